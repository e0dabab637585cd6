"""Weighs two records of a large site by the points for projects.

Trackers give a hyperscaler's site as a project, a campus or a facility, and often with no exact pin.
"""

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.weighing import Weighing, weigh

# In metres.
_SAME_GROUNDS = 2000  # between a building's exact pin and its campus's
_SAME_DISTRICT = 5000  # beyond this, one company may have two sites in a county


def campus_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    """Yields a finding if two campuses are surely one."""
    weighing = weigh_large_sites(left, right, policy)
    if weighing:
        yield Finding(weighing.rule_name, Strength.SUFFICIENT, weighing.evidence, outweighs=weighing.differences)


def weigh_large_sites(part: Facts, whole: Facts, policy: Policy) -> Weighing | None:
    """Returns the evidence that two sources' records are of one large site, if it is sure."""
    if part.source == whole.source:
        return None
    are_pinned_apart = _are_pinned_apart(part, whole)
    if are_pinned_apart and part.kind != "project":
        return None
    weighing = weigh(part, whole, policy)
    if weighing is None or not _is_convincing(weighing):
        return None
    if are_pinned_apart and weighing.points < points.STRONG:  # a project's pin is often a guess
        return None
    if weighing.rule or _place_is_enough(part, whole):
        return weighing
    return None


def _are_pinned_apart(part: Facts, whole: Facts) -> bool:
    if part.kind == whole.kind:  # a campus's pin is often its town's, whatever its source says
        return False
    metres = part.metres_to(whole)
    return metres is not None and metres > _SAME_GROUNDS


def _is_convincing(weighing: Weighing) -> bool:
    """Tells whether the evidence will do for a site, which needs more than a story does."""
    if weighing.rule == "project_town":
        return False
    if weighing.differences & links.NAME:
        return weighing.points >= points.STRONG
    if weighing.differences & links.OPERATOR:  # one source may give the landlord, and one the tenant
        needed = points.GOOD if weighing.rule == "project_name" else points.STRONG
        return weighing.points >= needed
    return weighing.is_sure


def _place_is_enough(part: Facts, whole: Facts) -> bool:
    """Tells whether a company and a place identify the site: one name must say no more than that."""
    one, other = part.as_project(), whole.as_project()
    if any((one.is_story, one.name.is_numbered, other.name.is_numbered)):
        return False
    same_town = agree(part.town, whole.town)
    if part.kind == "project":  # one with a name of its own may be a new site beside the old
        return same_town and not one.words
    if one.words and other.words:
        return False
    if same_town or agree(one.name.words, other.name.words):
        return True
    metres = part.rough_metres_to(whole)
    return metres is None or metres <= _SAME_DISTRICT
