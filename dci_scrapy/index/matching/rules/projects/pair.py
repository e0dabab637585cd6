"""Two projects' records side by side, and the form that a clue about them takes."""

from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import COMMON_FIRST_WORDS, GENERIC
from dci_scrapy.index.matching.features.place import Place, marks_its_place
from dci_scrapy.index.matching.features.project import Project
from dci_scrapy.index.matching.policy import Policy

# Two pins are never taken to be closer than so many metres, if one is not exact.
_ROUGH = 2000  # it marks the centre of a town or a county
_APPROXIMATE = 1000  # it was put near the site

_ACROSS_A_TOWN = 20_000  # metres
_FEWEST_INITIALS = 3


class Clue(NamedTuple):
    """One thing for or against two records being one project."""

    points: float
    words: str = ""  # as the evidence shows it
    rule: RuleName | None = None  # it counts only while this rule is on
    difference: int = 0


NO_CLUE = Clue(0)


class ProjectPair:
    """The comparisons of two projects that several clues need."""

    def __init__(self, left: Facts, right: Facts, policy: Policy) -> None:
        self.left = left
        self.right = right
        self.policy = policy
        one = self.one = left.as_project()
        other = self.other = right.as_project()
        self.metres = _metres_at_best(left, right)
        self.same_town = are_in_one_town(left, right) or self._is_named_after_town() or _is_town_in_headline(one, other)
        self.same_county = _have_one_county(one, other)
        self.same_region = _are_in_one_region(one.place, other.place)
        self.are_both_local = one.place.is_local and other.place.is_local
        self.is_small_place = one.place.town_size == other.place.town_size == "small"
        # Trackers' rows, in a place where a developer seldom has two projects.
        self.are_rural_rows = self.is_small_place and self.metres is not None
        # A tracker may give the developer only in the project's name.
        named_parties = (one.parties & other.possible_parties) | (other.parties & one.possible_parties)
        self.shared_parties = (one.parties & other.parties) | named_parties
        if not self.shared_parties and _have_one_developer(one, other):
            self.shared_parties = one.developers

    def _is_named_after_town(self) -> bool:
        """Tells whether a row gives its postal town, and has the other's town in its name."""
        if self.metres is None or self.metres > _ACROSS_A_TOWN:
            return False
        one, other = self.one, self.other
        return one.place.town in other.possible_parties or other.place.town in one.possible_parties

    @property
    def days_apart(self) -> int | None:
        """The days between two stories, if both have a date."""
        if self.one.day is None or self.other.day is None:
            return None
        return abs(self.one.day - self.other.day)

    @property
    def has_a_centre_pin(self) -> bool:
        """Whether a project's pin may mark only a town or a county, so that distance says little."""
        return _may_mark_a_centre(self.left) or _may_mark_a_centre(self.right)

    @property
    def is_party_and_county_enough(self) -> bool:
        """Whether they share a company that seldom builds twice in a county, and a pin is a guess."""
        if not self.shared_parties or self.shared_parties & self.policy.config.tenant_keys:
            return False
        sizes = (self.one.place.town_size, self.other.place.town_size)
        return "metropolis" not in sizes and self.has_a_centre_pin

    @property
    def have_rival_developers(self) -> bool:
        """Whether each names another developer, and neither may be the other's tenant or shell."""
        one, other = self.one, self.other
        if not (one.developers and other.developers):
            return False
        if self.shared_parties & (one.developers | other.developers):
            return False
        tenants = self.policy.config.tenant_keys
        is_one_a_tenant = (one.developers <= tenants) != (other.developers <= tenants)
        return not is_one_a_tenant and one.is_developer_a_shell == other.is_developer_a_shell

    @property
    def are_named_after_other_places(self) -> bool:
        """Whether each name has a place that the other's is not, as `Acme Heath` and `Acme Hebron` do."""
        one, other = self.one, self.other
        if not (one.place_in_name and other.place_in_name):
            return False
        if differ(one.place.county, other.place.county):
            return one.place_in_name.isdisjoint(other.place_in_name)
        is_one_elsewhere = one.place_in_name.isdisjoint(other.place.words)
        is_other_elsewhere = other.place_in_name.isdisjoint(one.place.words)
        return is_one_elsewhere and is_other_elsewhere and self.metres is not None


def _have_one_developer(one: Project, other: Project) -> bool:
    """Tells whether one developer's name is the start of the other's, or its initials."""
    short, long = sorted((one.developer_words, other.developer_words), key=len)
    if not short or not (one.developers and other.developers):
        return False
    if short == long:
        return True
    if len(long) >= _FEWEST_INITIALS and short == ("".join(word[0] for word in long),):
        return True
    telling = set(short) - COMMON_FIRST_WORDS - GENERIC - one.place.words - other.place.words
    is_a_sibling = any(word.isdigit() for word in long[len(short) :])
    return bool(telling) and long[: len(short)] == short and not is_a_sibling


def _is_town_in_headline(one: Project, other: Project) -> bool:
    """Tells whether one states a town, and the other only names it in its headline."""
    hinted = one.headline.place or other.headline.place
    return bool(hinted) and hinted in (one.place.town, other.place.town)


def _have_one_county(one: Project, other: Project) -> bool:
    """Tells whether one states a county that the other states too, or names in its headline."""
    if one.place.county:
        return one.place.county in (other.place.county, other.headline.place)
    return agree(other.place.county, one.headline.place)


def _are_in_one_region(one: Place, other: Place) -> bool:
    """Tells whether one states a region that the other states too, or that its town suggests."""
    return bool(one.region or other.region) and one.likely_region == other.likely_region


def are_in_one_town(left: Facts, right: Facts) -> bool:
    """Tells whether two projects name one town, and not two namesakes in counties far apart."""
    one, other = left.as_project().place, right.as_project().place
    if not agree(one.town, other.town):
        return False
    township = one if one.is_township else other
    if one.is_township != other.is_township and not township.region:
        return False  # many a township is named after a city in another state
    if not differ(one.county, other.county):
        return True
    metres = left.rough_metres_to(right)
    return metres is None or metres <= _ACROSS_A_TOWN


def _metres_at_best(left: Facts, right: Facts) -> float | None:
    """Returns how close the two pins can be trusted to be."""
    metres = left.rough_metres_to(right)
    if metres is None or metres >= _ROUGH:
        return metres
    if left.pin and right.pin:
        return _ROUGH if _may_mark_a_centre(left) or _may_mark_a_centre(right) else metres
    if left.site_pin and right.site_pin:
        return max(metres, _APPROXIMATE)
    return _ROUGH


def _may_mark_a_centre(facts: Facts) -> bool:
    """Tells whether a project with no address is pinned to its town's name, even if it claims to be exact."""
    if facts.kind != "project" or facts.rough_pin is None or facts.street.house:
        return False
    is_placed_exactly = facts.text("geoPrecision") in ("parcel", "street")
    return not is_placed_exactly and marks_its_place(facts.rough_pin, facts.project.place)
