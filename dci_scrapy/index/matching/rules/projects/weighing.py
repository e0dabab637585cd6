"""Adds up the clues in two projects' records, and says what keeps two projects apart."""

from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import NONE, codes_differ, marks_differ
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.clues import clues_in
from dci_scrapy.index.matching.rules.projects.pair import Clue, ProjectPair, are_in_one_town

_STRENGTHS = (
    (points.OVERWHELMING, Strength.OVERWHELMING),
    (points.STRONG, Strength.STRONG),
    (points.GOOD, Strength.GOOD),
)

# In metres.
_SAME_ROW = 1000  # between one tracker's two rows for one project
_TOO_FAR = 50_000  # between two pins of one project


class Weighing(NamedTuple):
    """The sum of the clues in two records."""

    points: float  # of the clues whose rules may join
    rule: RuleName | None  # the most telling that has a clue, if more is shared than a party and a place
    evidence: str
    differences: int
    developers_may_agree: bool  # they are not plainly two rival developers

    @property
    def is_sure(self) -> bool:
        return self.points >= points.TO_JOIN

    @property
    def rule_name(self) -> str:
        """The rule that a join is named after."""
        return self.rule or "project_place"


def project_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    """Yields the finding for two projects, if they may be one."""
    weighing = weigh(left, right, policy)
    if weighing is None:
        return
    yield Finding(
        weighing.rule_name,
        _strength(weighing.points, left, right),
        weighing.evidence,
        weighing.is_sure,
        outweighs=weighing.differences,
    )


def weigh(left: Facts, right: Facts, policy: Policy) -> Weighing | None:
    """Weighs two projects or large sites. Returns None unless they are at least worth a review."""
    if _certain_differences(left, right):
        return None
    pair = ProjectPair(left, right, policy)
    return _add_up(pair, clues_in(pair))


def _add_up(pair: ProjectPair, clues: list[Clue]) -> Weighing | None:
    counted, trusted = _sort_clues(clues, pair.policy)
    if _points(counted) < points.TO_REVIEW:
        return None
    total = _points(trusted)
    rule = _first_rule(trusted if total >= points.TO_JOIN else counted)
    if rule is None and not pair.shared_parties:
        return None  # a place alone identifies nothing
    return Weighing(total, rule, _evidence(counted), _differences(counted), not pair.have_rival_developers)


def _sort_clues(clues: list[Clue], policy: Policy) -> tuple[list[Clue], list[Clue]]:
    """Returns the clues whose rules are not off, and of those the ones whose rules may join."""
    counted, trusted = [], []
    for clue in clues:
        if not clue.points:
            continue
        action = policy.rule(clue.rule).action if clue.rule else "join"
        if action != "off":
            counted.append(clue)
        if action == "join":
            trusted.append(clue)
    return counted, trusted


def _points(clues: list[Clue]) -> float:
    return sum(clue.points for clue in clues)


def _first_rule(clues: list[Clue]) -> RuleName | None:
    for clue in clues:
        if clue.rule:
            return clue.rule
    return None


def _differences(clues: list[Clue]) -> int:
    found = 0
    for clue in clues:
        found |= clue.difference
    return found


def _evidence(clues: list[Clue]) -> str:
    """Lists what speaks for one project, and then what speaks against."""
    supporting, opposing = [], []
    for clue in clues:
        if clue.points < 0:
            opposing.append(clue.words)
        elif clue.words:
            supporting.append(clue.words)
    if opposing:
        return f"{', '.join(supporting)}; but {', '.join(opposing)}"
    return ", ".join(supporting)


def project_differences(left: Facts, right: Facts, policy: Policy) -> int:
    """Returns the ways in which two projects differ, but for those that their own evidence outweighs."""
    certain = _certain_differences(left, right)
    if certain:
        return certain
    pair = ProjectPair(left, right, policy)
    clues = clues_in(pair)
    weighing = _add_up(pair, clues)
    if weighing and weighing.is_sure:
        return 0
    return _differences(clues)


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
    if agree(one.place.town, other.place.town):
        found |= links.TOWN
    if agree(one.sizes.get("MW"), other.sizes.get("MW")):
        found |= links.SIZE
    return found


def may_be_one(left: Facts, right: Facts) -> bool:
    """Tells quickly whether two projects in one place have enough in common to be weighed."""
    one, other = left.as_project(), right.as_project()
    if not (one.parties and other.parties):
        return True
    if one.headline.reveals_a_company or other.headline.reveals_a_company:
        return True
    return not one.tokens.isdisjoint(other.tokens)


def _strength(total: float, left: Facts, right: Facts) -> Strength:
    """Ranks a link by its points."""
    strength = Strength.SUFFICIENT
    for least, stronger in _STRENGTHS:
        if total >= least:
            strength = stronger
            break
    if strength <= Strength.STRONG or not (left.is_follow_up or right.is_follow_up):
        return strength
    # A follow-up comes last, so that it can neither bridge two projects nor put one in doubt.
    if left.is_follow_up and right.is_follow_up and strength > Strength.GOOD:
        return Strength.TWO_FOLLOW_UPS
    return Strength.FOLLOW_UP


def _certain_differences(left: Facts, right: Facts) -> int:
    """Returns the differences that no evidence outweighs."""
    metres = left.rough_metres_to(right)
    if differ(left.country, right.country):
        return links.PLACE
    if differ(left.as_project().place.region, right.as_project().place.region):
        return links.PLACE
    if metres is not None and metres > _TOO_FAR and not _name_one_place(left, right):
        return links.PLACE
    if codes_differ(left.name, right.name):
        return links.CODE
    if _are_marked_as_siblings(left, right):
        return links.MARKS
    if _are_listed_apart(left, right, metres):
        return links.LISTED_APART
    return 0


def _are_marked_as_siblings(left: Facts, right: Facts) -> bool:
    """Compares the marks in two names. `Acme Phase 3` and `Alder Park 1` count different things."""
    if not marks_differ(left.name, right.name):
        return False
    one, other = left.as_project(), right.as_project()
    if one.is_phase == other.is_phase or one.words & other.words or one.words == other.words:
        return True
    return marks_differ(left.name._replace(numbers=NONE), right.name._replace(numbers=NONE))


def _name_one_place(left: Facts, right: Facts) -> bool:
    """Tells whether both give one town or county. If their pins are far apart, one is then wrong."""
    same_county = agree(left.as_project().place.county, right.as_project().place.county)
    return same_county or are_in_one_town(left, right)


def _are_listed_apart(left: Facts, right: Facts, metres: float | None) -> bool:
    """Tells whether one tracker or one page has a row for each, under other names or pins."""
    if left.source != right.source:
        return False
    one, other = left.project, right.project
    are_numbered_rows = left.identifiers and right.identifiers
    if one.is_story and other.is_story and not are_numbered_rows:
        return left.member.url == right.member.url and differ(one.words, other.words)
    if left.street.conflicts(right.street):
        return True
    if not one.words or (one.name, one.parties) != (other.name, other.parties):
        return True
    return metres is not None and metres > _SAME_ROW
