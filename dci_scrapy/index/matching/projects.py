"""The rules that make one project of several stories and trackers' rows.

No one value identifies a project: names and sizes change, a story may name only the tenant, and
trackers' pins lie kilometres apart. So each thing that two records have in common earns points, and
each difference costs some. `project_clues` gives the points, and this module adds them up.
"""

from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.names import codes_differ, marks_differ
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.project_clues import ProjectPair
from dci_scrapy.index.matching.streets import differ

POINTS_TO_JOIN = 6
POINTS_TO_REVIEW = 4.5
_STRONG = 9
_STRENGTHS = ((12, Strength.OVERWHELMING), (_STRONG, Strength.STRONG), (7.5, Strength.GOOD))


# In metres.
_SAME_ROW = 1000  # between one tracker's two rows for one project
_SAME_GROUNDS = 2000
_SAME_DISTRICT = 5000
_TOO_FAR = 50_000  # between two pins of one project


class Weighing(NamedTuple):
    """The sum of the clues in two records."""

    points: float  # of the clues whose rules may join
    rule: RuleName | None  # the most telling that has a clue, if more is shared than a party and a place
    evidence: str
    differences: int

    @property
    def is_sure(self) -> bool:
        return self.points >= POINTS_TO_JOIN


def weigh(left: Facts, right: Facts, policy: Policy) -> Weighing | None:
    """Weighs two projects or large sites. Returns None unless they are at least worth a review."""
    if _certain_differences(left, right):
        return None
    pair = ProjectPair(left, right, policy)
    clues, trusted = [], []
    for clue in pair.clues():
        action = policy.rule(clue.rule).action if clue.rule else "join"
        if clue.points and action != "off":
            clues.append(clue)
        if clue.points and action == "join":
            trusted.append(clue)
    if sum(clue.points for clue in clues) < POINTS_TO_REVIEW:
        return None

    points = sum(clue.points for clue in trusted)
    rules = [clue.rule for clue in (trusted if points >= POINTS_TO_JOIN else clues) if clue.rule]
    if not (rules or pair.shared_parties):
        return None  # a place alone identifies nothing
    evidence = ", ".join(clue.words for clue in clues if clue.words and clue.points > 0)
    against = ", ".join(clue.words for clue in clues if clue.words and clue.points < 0)
    differences = 0
    for clue in clues:
        differences |= clue.difference
    evidence = f"{evidence}; but {against}" if against else evidence
    return Weighing(points, rules[0] if rules else None, evidence, differences)


def project_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    weighing = weigh(left, right, policy)
    strength = weighing and _strength(weighing.points, left, right)
    if weighing and strength:
        rule = weighing.rule or "project_place"
        yield Finding(rule, strength, weighing.evidence, weighing.is_sure, outweighs=weighing.differences)


def campus_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    weighing = weigh_large_sites(left, right, policy)
    if weighing:
        rule = weighing.rule or "project_place"
        yield Finding(rule, Strength.SUFFICIENT, weighing.evidence, outweighs=weighing.differences)


def weigh_large_sites(left: Facts, right: Facts, policy: Policy) -> Weighing | None:
    """Returns the evidence, if it is sure, that two records are of one large site.

    Trackers give a hyperscaler's site as a project, a campus or a facility, and often with no exact pin.
    A company and a place are enough only if one of the names says no more than that.
    """
    metres = left.metres_to(right)
    are_campuses = left.kind == right.kind == "campus"
    if left.source == right.source or (metres is not None and metres > _SAME_GROUNDS and not are_campuses):
        return None
    weighing = weigh(left, right, policy)
    if weighing is None or not weighing.is_sure or weighing.rule == "project_town":
        return None
    if weighing.differences & (links.OPERATOR | links.NAME) and weighing.points < _STRONG:
        return None
    return weighing if weighing.rule or _place_is_enough(left, right) else None


def _place_is_enough(part: Facts, whole: Facts) -> bool:
    one, other = part.as_project(), whole.as_project()
    if one.is_story or any(each.name.codes or each.name.numbers for each in (one, other)):
        return False
    same_town = bool(part.town) and part.town == whole.town
    if part.kind == "project":  # one with a name of its own may be a new site beside the old
        return same_town and not one.words
    metres = part.rough_metres_to(whole)
    is_far = not same_town and metres is not None and metres > _SAME_DISTRICT
    if is_far and not (one.name.words and one.name.words == other.name.words):
        return False
    return not (one.words and other.words)


def project_differences(left: Facts, right: Facts, policy: Policy) -> int:
    """Returns the ways in which two projects differ, but for those that their own evidence outweighs."""
    certain = _certain_differences(left, right)
    if certain:
        return certain
    weighing = weigh(left, right, policy)
    if weighing and weighing.is_sure:
        return 0
    found = 0
    for clue in ProjectPair(left, right, policy).clues():
        found |= clue.difference
    return found


def project_agreements(left: Facts, right: Facts) -> int:
    """Returns the differences that this pair settles for the clusters that hold it.

    A project's records may give two sizes or two developers. One that agrees with either belongs.
    """
    one, other = left.project, right.project
    found = 0
    if one.developers & other.parties or other.developers & one.parties:
        found |= links.OPERATOR
    if one.words & other.words:
        found |= links.NAME
    if one.place.town and one.place.town == other.place.town:
        found |= links.TOWN
    if "MW" in one.sizes and one.sizes["MW"] == other.sizes.get("MW"):
        found |= links.SIZE
    return found


def may_be_one(left: Facts, right: Facts) -> bool:
    """Tells quickly whether two projects in one place have enough in common to be weighed."""
    one, other = left.as_project(), right.as_project()
    if not (one.parties and other.parties):
        return True
    return not one.tokens.isdisjoint(other.tokens)


def _strength(points: float, left: Facts, right: Facts) -> Strength | None:
    """Ranks a link by its points. Two follow-ups are linked only by strong evidence."""
    strength = Strength.SUFFICIENT
    for least, stronger in _STRENGTHS:
        if points >= least:
            strength = stronger
            break
    if strength <= Strength.STRONG or not (left.is_follow_up or right.is_follow_up):
        return strength
    # A follow-up comes last, so that it can neither bridge two projects nor put one in doubt.
    return None if left.is_follow_up and right.is_follow_up else Strength.FOLLOW_UP


def _certain_differences(left: Facts, right: Facts) -> int:
    """Returns the differences that no evidence outweighs."""
    metres = left.rough_metres_to(right)
    if differ(left.country, right.country):
        return links.PLACE
    if differ(left.as_project().place.region, right.as_project().place.region):
        return links.PLACE
    same_town = left.town and left.town == right.town  # then one pin is wrong
    if metres is not None and metres > _TOO_FAR and not same_town:
        return links.PLACE
    if codes_differ(left.name, right.name):
        return links.CODE
    if marks_differ(left.name, right.name):
        return links.MARKS
    return links.LISTED_APART if _are_listed_apart(left, right, metres) else 0


def _are_listed_apart(left: Facts, right: Facts, metres: float | None) -> bool:
    """Tells whether one tracker or one page has a row for each, under other names or pins."""
    if left.source != right.source:
        return False
    one, other = left.project, right.project
    if one.is_story and other.is_story and not (left.identifiers and right.identifiers):
        return left.member.url == right.member.url and differ(one.words, other.words)
    is_listed_twice = bool(one.words) and one.name == other.name and one.parties == other.parties
    return not is_listed_twice or (metres or 0) > _SAME_ROW
