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
_SAME_DISTRICT = 5000  # beyond this, one company may have two sites in a town
_AROUND_A_TOWN = 10_000  # from a pin at its centre


def large_site_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    """Yields a finding if two campuses, or two trackers' facilities, may be one."""
    is_campus = left.kind == "campus"
    if left.source == right.source or not (is_campus or _are_both_tracked(left, right)):
        return
    weighing = weigh(left, right, policy)
    if weighing is None or not weighing.is_sure:
        return
    # A company may have many buildings in a town, so two facilities need strong evidence.
    is_sure = _is_convincing(weighing, left, right) and (is_campus or weighing.points >= points.STRONG)
    yield Finding(
        weighing.rule_name,
        Strength.SUFFICIENT,
        weighing.evidence,
        is_sure,
        outweighs=weighing.differences | links.TOWN,
    )


def weigh_large_sites(part: Facts, whole: Facts, policy: Policy) -> Weighing | None:
    """Returns the evidence that two sources' records of different kinds are of one site, if it is sure."""
    if part.source == whole.source:
        return None
    # A project's pin is often a guess, and so is any pin in a tracker.
    may_be_misplaced = part.kind == "project" or _are_both_tracked(part, whole)
    is_pinned_apart = are_pinned_apart(part, whole)
    if is_pinned_apart and not may_be_misplaced:
        return None
    weighing = weigh(part, whole, policy)
    if weighing is None or not _is_convincing(weighing, part, whole):
        return None
    if is_pinned_apart and weighing.points < points.GOOD:
        return None
    return weighing


def are_pinned_apart(part: Facts, whole: Facts) -> bool:
    """Tells whether two exact pins are too far apart for one site."""
    metres = part.metres_to(whole)
    return metres is not None and metres > _SAME_GROUNDS


def are_in_two_districts(one: Facts, other: Facts) -> bool:
    """Tells whether two pins lie far apart, and neither marks only the centre of a town or a county."""
    metres = one.rough_metres_to(other)
    if metres is None or metres <= _SAME_DISTRICT:
        return False
    return bool(one.site_pin and other.site_pin)


def _are_both_tracked(one: Facts, other: Facts) -> bool:
    return one.is_tracked and other.is_tracked


def _is_convincing(weighing: Weighing, part: Facts, whole: Facts) -> bool:
    """Tells whether the evidence will do for a site, which needs more than a story does."""
    if not weighing.is_sure or weighing.rule == "project_town":
        return False
    if weighing.differences & links.NAME:
        return weighing.points >= points.STRONG
    if weighing.differences & links.OPERATOR and not _may_be_landlord_and_tenant(weighing):
        needed = points.GOOD if weighing.rule == "project_name" else points.STRONG
        return weighing.points >= needed
    return bool(weighing.rule) or _place_is_enough(part, whole)


def _may_be_landlord_and_tenant(weighing: Weighing) -> bool:
    """Tells whether one developer is a tenant or a shell, and more than a size connects the two."""
    return weighing.developers_may_agree and weighing.rule in ("project_citation", "project_name")


def _place_is_enough(part: Facts, whole: Facts) -> bool:
    """Tells whether a company and a place identify the site: one name must say no more than that."""
    one, other = part.as_project(), whole.as_project()
    metres = part.rough_metres_to(whole)
    if one.name.is_marked or other.name.is_marked:
        return False
    if part.kind == whole.kind and are_in_two_districts(part, whole):
        return False
    same_town = agree(part.town, whole.town)
    if part.kind == "project":
        return _is_project_of(part, whole, same_town)
    if one.words - other.place.words and other.words - one.place.words:
        return False
    if same_town or agree(one.name.words, other.name.words) or metres is None:
        return True
    is_roughly_pinned = not (part.site_pin and whole.site_pin)
    is_rural = one.place.town_size == other.place.town_size == "small"
    return metres <= (_AROUND_A_TOWN if is_roughly_pinned and is_rural else _SAME_DISTRICT)


def _is_project_of(project: Facts, site: Facts, same_town: bool) -> bool:
    """Tells whether a project is a site that its company has in the same town, and not a new one."""
    plan = project.project
    is_built = project.text("status") == "operational"
    # A row is named after its campus. But a story may be of a new site, and any project of a new building.
    if plan.is_story and (site.kind == "facility" or not project.label):
        return same_town and is_built and not plan.words
    metres = project.rough_metres_to(site)
    is_there = same_town or (metres is not None and metres <= _SAME_DISTRICT)
    # One with a name of its own may be a new site beside the old.
    return is_there and not plan.words
