"""The rules that make one project of several stories and trackers' rows.

No one value identifies a project: names and sizes change, a story may name only the tenant, and
trackers' pins lie kilometres apart. So each thing that two records have in common earns points, and
each difference costs some. The weights are set by hand, and docs/matching.md lists them.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.names import codes_differ, marks_differ, same_codes, spell
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.project_features import project_town_key
from dci_scrapy.index.matching.streets import differ
from dci_scrapy.text.places import cities_named, towns_near

POINTS_TO_JOIN = 6
POINTS_TO_REVIEW = 4.5
_STRONG = 9
_STRENGTHS = ((12, Strength.OVERWHELMING), (_STRONG, Strength.STRONG), (7.5, Strength.GOOD))

_POINTS_FOR_TOWN = {"small": 3.5, "large": 3, "metropolis": 2}
_POINTS_FOR_METRES = ((500, 5), (1500, 4.5), (8000, 3), (20_000, 2))
_WEAK_NAME = 1.5  # points
_ROUGH = 2000  # metres. Two pins are never taken to be closer, if one marks only the town.
_TOO_FAR = 50_000  # metres between two pins of one project
_SAME_DISTRICT = 5000
_SAME_ROW = 1000  # metres between one tracker's two rows for one project
_NEAR_TOWN_KM = 12
_WELL_KNOWN_TOWN = 20_000  # people

# Sizes, as the ratio of the larger to the smaller.
_EQUAL = 1.03
_ROUNDED = 1.25  # sources round, and count phases or equipment in or out
_ANOTHER_SCALE = 2.5

# Days between two stories.
_SAME_NEWS = 4
_SAME_SEASON = 180


class Clue(NamedTuple):
    """One thing for or against two records being one project."""

    points: float
    words: str = ""  # as the evidence shows it
    rule: RuleName | None = None  # it counts only while this rule is on
    difference: int = 0


_NO_CLUE = Clue(0)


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
    pair = _ProjectPair(left, right)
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
    if left.source == right.source or (metres is not None and metres > _ROUGH and not are_campuses):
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


def project_differences(left: Facts, right: Facts) -> int:
    found = _certain_differences(left, right)
    for clue in _ProjectPair(left, right).clues():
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
    if metres is not None and metres > _TOO_FAR:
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


class _ProjectPair:
    """Two projects' records, and the clues in them."""

    def __init__(self, left: Facts, right: Facts) -> None:
        self.left, self.right = left, right
        self.one, self.other = one, other = left.as_project(), right.as_project()
        self.metres = left.rough_metres_to(right)
        if self.metres is not None and not (left.pin and right.pin):
            self.metres = max(self.metres, _ROUGH)
        self.same_town = bool(one.place.town) and one.place.town == other.place.town
        self.same_county = bool(one.place.county) and one.place.county == other.place.county
        self.same_region = bool(one.place.region) and one.place.region == other.place.region
        # A tracker may give the developer only in the project's name.
        self.shared_parties = one.parties & (other.parties | other.words) | other.parties & one.words
        self.days = abs(one.day - other.day) if one.day and other.day else None

    def clues(self) -> list[Clue]:
        """Returns every clue. Those of the most telling rules come first."""
        return [
            self._party(),
            self._place(),
            self._citation(),
            self._name(),
            self._address(),
            *self._sizes(),
            self._only_story_in_town(),
            self._time(),
        ]

    def _party(self) -> Clue:
        one, other = self.one, self.other
        both_name_developers = one.developers and other.developers
        if not self.shared_parties:
            if both_name_developers:
                return Clue(-2.5, "other developers", difference=links.OPERATOR)
            return _NO_CLUE
        if both_name_developers and self.shared_parties.isdisjoint(one.developers | other.developers):
            return Clue(0.5, "a tenant in common", difference=links.OPERATOR)
        for facts in (self.left, self.right):
            if self.shared_parties & facts.as_project().developers:
                return Clue(3, f"party {facts.text('operatorName')}")
        return Clue(3, f"party {spell(self.shared_parties)}")

    def _place(self) -> Clue:
        """Returns the closest thing that the two have in common, or what sets them apart."""
        one, other = self.one.place, self.other.place
        shared = []
        if self.same_town:
            points = min(_POINTS_FOR_TOWN[one.town_size], _POINTS_FOR_TOWN[other.town_size])
            shared.append(Clue(points, f"in {self.left.text('city')}"))
        if self.same_county:
            county = self.left.text("county") or self.left.text("regionName") or self.left.text("city")
            shared.append(Clue(2.5 if differ(one.town, other.town) else 3, f"in {county}"))
        if self.metres is not None:
            return self._place_by_pins(shared)
        if shared:
            return max(shared, key=lambda clue: clue.points)
        for pinned, named in ((self.left, self.right), (self.right, self.left)):
            if pinned.rough_pin and named.as_project().place.town in _towns_around(pinned.rough_pin):
                return Clue(2.5, f"near {named.text('city')}")
        for placed, unplaced in ((self.one.place, self.other), (self.other.place, self.one)):
            named_after = {placed.town, placed.county} & unplaced.words
            if named_after and not unplaced.place.town:
                return Clue(3, f"named after {spell(named_after).title()}")
        if self.one.is_named_after_place and self.other.is_named_after_place and not self._may_be_suburb():
            return Clue(-2, "named after other places", difference=links.TOWN)
        if differ(one.county, other.county):
            return Clue(-2, "other counties", difference=links.TOWN)
        if differ(one.town, other.town) and not self._may_be_suburb():
            return Clue(-2.5, "other towns", difference=links.TOWN)
        if self.same_region:
            region = self.left.text("regionName") or self.right.text("regionName") or one.region
            return Clue(1, f"in {region}")
        return _NO_CLUE

    def _place_by_pins(self, shared: list[Clue]) -> Clue:
        assert self.metres is not None
        distance = f"{(self.left.rough_metres_to(self.right) or 0) / 1000:,.1f} km apart"
        by_name = max(shared, key=lambda clue: clue.points, default=_NO_CLUE)
        words = f"{by_name.words}, {distance}" if shared else distance
        for most, points in _POINTS_FOR_METRES:
            if self.metres <= most:
                return Clue(max(points, by_name.points), words)
        if shared:  # one pin may mark only the county
            return Clue(by_name.points - 0.5, words)
        return Clue(-1, distance, difference=links.TOWN)

    def _may_be_suburb(self) -> bool:
        """Tells whether one story may name the town, and the other the city that it is near."""
        is_loose = any(project.is_near or project.place.town_size == "metropolis" for project in (self.one, self.other))
        return is_loose and self.same_region

    def _citation(self) -> Clue:
        if self.left.citations.isdisjoint(self.right.citations):
            return _NO_CLUE
        if self.left.member.url == self.right.member.url:
            return _NO_CLUE  # one page may tell of several projects
        return Clue(3.5, "a source in common", "project_citation")

    def _name(self) -> Clue:
        one, other = self.one, self.other
        if same_codes(one.name, other.name):
            is_telling = one.name.codes[0].names_a_place and self.shared_parties
            return Clue(5 if is_telling else 2, f"code {spell(one.name.codes)}", "project_name")
        words = one.words - other.party_words - other.place.words - other.parties
        other_words = other.words - one.party_words - one.place.words - one.parties
        shared = words & other_words
        if shared:
            points = self._points_for_name(words, other_words)
            # A town's name, or one word of several, only adds to other evidence.
            rule: RuleName | None = "project_name" if points > _WEAK_NAME else None
            return Clue(points + self._same_marks(), f"name {spell(shared)}", rule)
        if differ(one.codename, other.codename):
            return Clue(-5, "other codenames", difference=links.NAME)
        if words and other_words:
            return Clue(-1.5, "other names", difference=links.NAME)
        return Clue(self._same_marks())

    def _points_for_name(self, words: frozenset[str], other_words: frozenset[str]) -> float:
        shared = words & other_words
        if self.one.codename in shared or self.other.codename in shared:
            return 4
        if _is_a_town(shared, self.left.country):  # neighbours are named after it too
            return _WEAK_NAME
        if words == other_words:
            return 4
        if shared in (words, other_words):
            return 3.5
        return 3 if len(shared) > 1 else _WEAK_NAME

    def _same_marks(self) -> float:
        """Gives points to `Alder II` and `Alder 2`, so that each prefers the other to `Alder`."""
        one, other = self.one.name, self.other.name
        return 1.5 if one.numbers and one.numbers == other.numbers else 0

    def _address(self) -> Clue:
        if self.left.street.is_same(self.right.street):
            return Clue(4, f"address {self.left.text('address')}", "project_address")
        if self.left.street.conflicts(self.right.street):
            return Clue(-1, "other addresses", difference=links.TOWN)
        return _NO_CLUE

    def _sizes(self) -> list[Clue]:
        """Compares megawatts, money, land and floor area. Only megawatts count much against."""
        clues = []
        for unit, size in self.one.sizes.items():
            other_size = self.other.sizes.get(unit)
            if not other_size:
                continue
            ratio = max(size, other_size) / min(size, other_size)
            if ratio <= _EQUAL:
                points = 2.5 if _is_round(size, unit) else 3
                clues.append(Clue(points, f"{size:,.10g} {unit}", "project_size"))
            elif ratio > _ROUNDED and unit == "MW":
                points = -2 if ratio > _ANOTHER_SCALE else -0.5
                clues.append(Clue(points, f"{size:g} and {other_size:g} MW", difference=links.SIZE))
            elif ratio > _ANOTHER_SCALE:
                words = f"{size:,.10g} and {other_size:,.10g} {unit}"
                clues.append(Clue(-1, words, difference=links.SIZE))
        return clues

    def _only_story_in_town(self) -> Clue:
        """Lets a story that names nobody join the project that its small town is talking about."""
        one, other = self.one, self.other
        if one.parties and other.parties:
            return _NO_CLUE
        if self.metres is not None:
            is_there = self.metres <= _POINTS_FOR_METRES[1][0]
            return Clue(1.5, "", "project_town") if is_there else _NO_CLUE
        is_small = one.place.town_size == other.place.town_size == "small"
        is_local = self.same_town or (self.same_county and not differ(one.place.town, other.place.town))
        if not (is_small and is_local):
            return _NO_CLUE
        return Clue(2 if self.same_town else 2.5, "", "project_town")

    def _time(self) -> Clue:
        if self.days is None or self.days > _SAME_SEASON:
            return _NO_CLUE
        words = f"told {self.days} days apart" if self.days > 1 else "told within a day"
        # Of two reports of one announcement, one often gives only the state.
        is_vague = any(not (each.place.town or each.place.county) for each in (self.one, self.other))
        if self.days <= _SAME_NEWS:
            return Clue(2 if is_vague and self.shared_parties else 1, words)
        return Clue(0.5, words)


def _is_round(size: float, unit: str) -> bool:
    """Tells whether many projects have this size, as with 300 MW or $1bn."""
    if unit == "ha":
        size = round(size * 2.471)  # as acres
    return float(f"{size:.0e}") == size


@lru_cache(maxsize=4096)
def _is_a_town(words: frozenset[str], country: str) -> bool:
    if len(words) > 2:
        return False
    towns = [town for order in permutations(words) for town in cities_named(" ".join(order), _WELL_KNOWN_TOWN)]
    return any(country in ("", town.country) for town in towns)


@lru_cache(maxsize=4096)
def _towns_around(pin: Pin) -> frozenset[str]:
    towns = towns_near(pin.lat, pin.lng, _NEAR_TOWN_KM)
    return frozenset(project_town_key(town.name, town.country) for _, town in towns)
