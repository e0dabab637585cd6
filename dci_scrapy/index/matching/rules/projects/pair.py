"""Two projects' records side by side, and the form that a clue about them takes."""

from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.policy import Policy

_ROUGH = 2000  # metres. Two pins are never taken to be closer, if one marks only the town.

_ACROSS_A_TOWN = 20_000  # metres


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
        self.same_town = are_in_one_town(left, right)
        self.same_county = agree(one.place.county, other.place.county)
        self.same_region = agree(one.place.region, other.place.region)
        self.is_small_place = one.place.town_size == other.place.town_size == "small"
        # Trackers' rows, in a place where a developer seldom has two projects.
        self.are_rural_rows = self.is_small_place and self.metres is not None
        # A tracker may give the developer only in the project's name.
        named_parties = (one.parties & other.possible_parties) | (other.parties & one.possible_parties)
        self.shared_parties = (one.parties & other.parties) | named_parties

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


def are_in_one_town(left: Facts, right: Facts) -> bool:
    """Tells whether two projects name one town, and not two namesakes in counties far apart."""
    one, other = left.as_project().place, right.as_project().place
    if not agree(one.town, other.town):
        return False
    if not differ(one.county, other.county):
        return True
    metres = left.rough_metres_to(right)
    return metres is None or metres <= _ACROSS_A_TOWN


def _metres_at_best(left: Facts, right: Facts) -> float | None:
    """Returns how close the two pins can be trusted to be."""
    metres = left.rough_metres_to(right)
    if metres is None or (left.pin and right.pin):
        return metres
    return max(metres, _ROUGH)
