"""What two projects have in common and how they differ, with the points for each.

The points are set by hand, and docs/matching.md lists them.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import same_codes, spell
from dci_scrapy.index.matching.features.place import project_town_key
from dci_scrapy.index.matching.features.project import Project
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.text.places import cities_named, towns_near

_POINTS_FOR_TOWN = {"small": 3.5, "large": 3, "metropolis": 2}
_POINTS_FOR_METRES = ((500, 5), (1500, 4.5), (8000, 3), (20_000, 2))
_POINTS_FOR_WEAK_NAME = 1.5
_NEXT_DOOR = 1500  # metres
_SAME_TOWN = 8000
_ROUGH = 2000  # metres. Two pins are never taken to be closer, if one marks only the town.

# A story may place a project in any town nearby, or in a city further off.
_NEARBY_KM = 12
_FURTHER_KM = 40
_CITY = 250_000  # people
_WELL_KNOWN_TOWN = 20_000

# Sizes, as the ratio of the larger to the smaller.
_EQUAL = 1.03
_ROUNDED = 1.25  # sources round, and count phases or equipment in or out
_ANOTHER_SCALE = 2.5
# The larger a figure, the fewer projects have it.
_POINTS_FOR_LARGE_SIZES = (("MW", 5000, 5.5), ("MW", 2000, 4), ("USD", 10e9, 4))
_ACRES_A_HECTARE = 2.471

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


class ProjectPair:
    """Two projects' records, and the clues in them."""

    def __init__(self, left: Facts, right: Facts, policy: Policy) -> None:
        self.left, self.right = left, right
        self.one, self.other = one, other = left.as_project(), right.as_project()
        self.likely_tenants = policy.config.tenant_keys
        self.metres = left.rough_metres_to(right)
        if self.metres is not None and not (left.pin and right.pin):
            self.metres = max(self.metres, _ROUGH)
        self.same_town = agree(one.place.town, other.place.town)
        self.same_county = agree(one.place.county, other.place.county)
        self.same_region = agree(one.place.region, other.place.region)
        # A tracker may give the developer only in the project's name.
        self.shared_parties = (one.parties & (other.parties | other.words)) | (other.parties & one.words)

    def clues(self) -> list[Clue]:
        """Returns every clue. Those of the most telling rules come first."""
        return [
            self._party(),
            self._place(),
            self._citation(),
            self._name(),
            self._address(),
            *self._sizes(),
            self._only_one_in_town(),
            self._time(),
        ]

    def _party(self) -> Clue:
        one, other = self.one, self.other
        both_name_developers = one.developers and other.developers
        if not self.shared_parties:
            if not both_name_developers:
                return _NO_CLUE
            may_be_tenant = [each.developers <= self.likely_tenants for each in (one, other)]
            points = -0.5 if may_be_tenant.count(True) == 1 else -1.5
            return Clue(points, "other developers", difference=links.OPERATOR)
        for facts in (self.left, self.right):
            if self.shared_parties & facts.as_project().developers:
                return Clue(3, f"party {facts.text('operatorName')}")
        if both_name_developers:
            return Clue(0.5, "a tenant in common", difference=links.OPERATOR)
        return Clue(3, f"party {spell(self.shared_parties)}")

    def _place(self) -> Clue:
        """Returns the closest thing that the two have in common, or what sets them apart."""
        by_name = self._town_or_county()
        if self.metres is not None:
            return self._by_pins(self.metres, by_name)
        return by_name or self._near_or_named_after() or self._region()

    def _town_or_county(self) -> Clue | None:
        one, other = self.one.place, self.other.place
        if self.same_town:
            points = min(_POINTS_FOR_TOWN[one.town_size], _POINTS_FOR_TOWN[other.town_size])
            return Clue(points, f"in {self.left.text('city')}")
        if not self.same_county:
            return None
        county = self.left.text("county") or self.left.text("regionName") or self.left.text("city")
        if one.town and other.town:
            return Clue(2.5, f"in {county}")
        # A story gives only the county where the site is out in the country.
        is_rural = any(each.is_story and not each.place.town for each in (self.one, self.other))
        return Clue(3.5 if is_rural and one.town_size == other.town_size == "small" else 3, f"in {county}")

    def _by_pins(self, metres: float, by_name: Clue | None) -> Clue:
        distance = f"{(self.left.rough_metres_to(self.right) or 0) / 1000:,.1f} km apart"
        words = f"{by_name.words}, {distance}" if by_name else distance
        for_name = by_name.points if by_name else 0
        if self.same_town and metres <= _SAME_TOWN:  # the pins bear the name out
            for_name += 0.5
        for most, points in _POINTS_FOR_METRES:
            if metres <= most:
                return Clue(max(points, for_name), words)
        if by_name:  # one pin may mark only the county
            return Clue(by_name.points - 0.5, words)
        return Clue(-1, distance, difference=links.TOWN)

    def _near_or_named_after(self) -> Clue | None:
        for placed, unplaced in ((self.left, self.right), (self.right, self.left)):
            place, other = placed.as_project().place, unplaced.as_project()
            if placed.rough_pin and other.place.town in _towns_around(placed.rough_pin):
                return Clue(_towns_around(placed.rough_pin)[other.place.town], f"near {unplaced.text('city')}")
            if agree(other.place.town, place.county):  # a story leaves out "County"
                return Clue(3, f"in {unplaced.text('city')}")
            named_after = {place.town, place.county} & other.words
            if named_after and not other.place.town:
                return Clue(3, f"named after {spell(named_after).title()}")
        return None

    def _region(self) -> Clue:
        one, other = self.one, self.other
        # One story may name the town, and the other the city that it is near.
        may_be_suburb = self.same_region and (one.is_loosely_placed or other.is_loosely_placed)
        if differ(one.place.county, other.place.county):
            return Clue(-2.5, "other counties", difference=links.TOWN)
        if differ(one.place.town, other.place.town) and not may_be_suburb:
            return Clue(-2.5, "other towns", difference=links.TOWN)
        if one.is_named_after_place and other.is_named_after_place and not may_be_suburb:
            return Clue(-2.5, "named after other places", difference=links.TOWN)
        if not self.same_region:
            return _NO_CLUE
        return Clue(1, f"in {self.left.text('regionName') or self.right.text('regionName') or one.place.region}")

    def _citation(self) -> Clue:
        if self.left.citations.isdisjoint(self.right.citations):
            return _NO_CLUE
        if self.left.source == self.right.source:
            return _NO_CLUE  # one page may tell of several projects
        return Clue(3.5, "a source in common", "project_citation")

    def _name(self) -> Clue:
        one, other = self.one, self.other
        if same_codes(one.name, other.name):
            is_telling = one.name.codes[0].names_a_place and self.shared_parties
            return Clue(5 if is_telling else 2, f"code {spell(one.name.codes)}", "project_name")

        # `Alder II` and `Alder 2` prefer each other to `Alder`.
        for_number = 1.5 if agree(one.name.numbers, other.name.numbers) else 0
        words, other_words = _own_words(one, other), _own_words(other, one)
        if words & other_words:
            points = self._points_for_name(words, other_words)
            # A town's name, or one word of several, only adds to other evidence.
            rule: RuleName | None = "project_name" if points > _POINTS_FOR_WEAK_NAME else None
            return Clue(points + for_number, f"name {spell(words & other_words)}", rule)
        if differ(one.codename, other.codename):
            return Clue(-5, "other codenames", difference=links.NAME)
        if words and other_words:
            return Clue(-1.5, "other names", difference=links.NAME)
        return Clue(for_number, f"number {spell(one.name.numbers)}")

    def _points_for_name(self, words: frozenset[str], other_words: frozenset[str]) -> float:
        shared = words & other_words
        if self.one.codename in shared or self.other.codename in shared:
            return 4.5
        if _is_a_town(shared, self.left.country):  # its neighbours are named after it too
            return _POINTS_FOR_WEAK_NAME
        if words == other_words:
            return 4.5
        if shared in (words, other_words):
            return 4
        return 3 if len(shared) > 1 else _POINTS_FOR_WEAK_NAME

    def _address(self) -> Clue:
        if self.left.street.is_same(self.right.street):
            return Clue(4, f"address {self.left.text('address')}", "project_address")
        if self.left.street.conflicts(self.right.street):
            return Clue(-1, "other addresses", difference=links.TOWN)
        return _NO_CLUE

    def _sizes(self) -> list[Clue]:
        """Compares megawatts, money, land and floor area. Sizes change together, so only one counts against."""
        units = [unit for unit in self.one.sizes if unit in self.other.sizes]
        clues = [_size(unit, self.one.sizes[unit], self.other.sizes[unit]) for unit in units]
        against = [clue for clue in clues if clue.points < 0]
        return [clue for clue in clues if clue.points > 0] + against[:1]

    def _only_one_in_town(self) -> Clue:
        """Lets a record that names nobody join the project that its small town is talking about."""
        one, other = self.one, self.other
        if one.parties and other.parties:
            return _NO_CLUE
        if self.metres is not None and self.metres <= _NEXT_DOOR:
            return Clue(1.5, rule="project_town")
        is_small = one.place.town_size == other.place.town_size == "small"
        is_local = self.same_town or (self.same_county and not differ(one.place.town, other.place.town))
        return Clue(2, rule="project_town") if is_small and is_local else _NO_CLUE

    def _time(self) -> Clue:
        one, other = self.one, self.other
        if one.day is None or other.day is None:
            return _NO_CLUE
        days = abs(one.day - other.day)
        words = f"told {days} days apart" if days > 1 else "told within a day"
        if days > _SAME_NEWS:
            return Clue(0.5, words) if days <= _SAME_SEASON else _NO_CLUE
        # Of two reports of one announcement, one often gives only the state.
        is_vague = not (one.place.is_local and other.place.is_local)
        return Clue(2 if is_vague and self.shared_parties else 1, words)


def _own_words(project: Project, other: Project) -> frozenset[str]:
    """Returns the words of a name that are not the other record's parties or place."""
    return project.words - other.party_words - other.parties - other.place.words


def _size(unit: str, size: float, other_size: float) -> Clue:
    ratio = max(size, other_size) / min(size, other_size)
    both = f"{_figure(size)} and {_figure(other_size)} {unit}"
    if ratio <= _EQUAL:
        rare = [points for its_unit, least, points in _POINTS_FOR_LARGE_SIZES if unit == its_unit and size >= least]
        points = max(rare, default=3)
        return Clue(points - 0.5 if _is_round(size, unit) else points, f"{_figure(size)} {unit}", "project_size")
    if ratio <= _ROUNDED:
        return Clue(0.5, both)
    if ratio > _ANOTHER_SCALE:
        return Clue(-2 if unit == "MW" else -0.5, both, difference=links.SIZE)
    return Clue(-0.5, both, difference=links.SIZE) if unit == "MW" else _NO_CLUE


def _figure(size: float) -> str:
    return f"{size:,.1f}".removesuffix(".0")


def _is_round(size: float, unit: str) -> bool:
    """Tells whether many projects have this size, as with 300 MW, 100 acres or $1bn."""
    if unit == "ha":
        size = round(size * _ACRES_A_HECTARE)
    return float(f"{size:.0e}") == size


@lru_cache(maxsize=4096)
def _is_a_town(words: frozenset[str], country: str | None) -> bool:
    if len(words) > 2:
        return False
    for order in permutations(words):
        if any(country in (None, town.country) for town in cities_named(" ".join(order), _WELL_KNOWN_TOWN)):
            return True
    return False


@lru_cache(maxsize=4096)
def _towns_around(pin: Pin) -> dict[str, float]:
    """Returns the points for each town by which a story may place a project with this pin."""
    points: dict[str, float] = {}
    for km, town in towns_near(pin.lat, pin.lng, _FURTHER_KM):
        if km <= _NEARBY_KM:
            points[project_town_key(town.name, town.country)] = 3
        elif town.population >= _CITY:
            points.setdefault(project_town_key(town.name, town.country), 2)
    return points
