"""Two projects' records side by side, and the form that a clue about them takes."""

from typing import NamedTuple

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree
from dci_scrapy.index.matching.policy import Policy

_ROUGH = 2000  # metres. Two pins are never taken to be closer, if one marks only the town.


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
        self.same_town = agree(one.place.town, other.place.town)
        self.same_county = agree(one.place.county, other.place.county)
        self.same_region = agree(one.place.region, other.place.region)
        self.is_small_place = one.place.town_size == other.place.town_size == "small"
        # A tracker may give the developer only in the project's name.
        named_parties = (one.parties & other.words) | (other.parties & one.words)
        self.shared_parties = (one.parties & other.parties) | named_parties


def _metres_at_best(left: Facts, right: Facts) -> float | None:
    """Returns how close the two pins can be trusted to be."""
    metres = left.rough_metres_to(right)
    if metres is None or (left.pin and right.pin):
        return metres
    return max(metres, _ROUGH)
