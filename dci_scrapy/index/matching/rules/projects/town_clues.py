"""The rule `project_town`: a record with no party of its own joins the project that its town talks about."""

from dci_scrapy.index.matching.features.known import differ
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair

_NEXT_DOOR = 1500  # metres
_NEXT_DOOR_IN_A_HUB = 500
_SAME_DECISION = 2  # days between two reports of one vote
_DECIDED = ("approved", "cancelled", "stalled")


def town_clue(pair: ProjectPair) -> Clue:
    """Makes up for the party that two records lack in common, where few other projects could be meant."""
    if pair.shared_parties:
        return NO_CLUE
    if pair.one.parties and pair.other.parties:
        return _for_two_companies(pair)
    next_door = _NEXT_DOOR if pair.is_small_place else _NEXT_DOOR_IN_A_HUB
    if pair.metres is not None and pair.metres <= next_door:
        return Clue(points.ONLY_ONE_NEXT_DOOR, rule="project_town")
    if _tell_of_one_decision(pair):
        return Clue(points.ONLY_ONE_IN_TOWN, f"both {pair.left.text('status')}", "project_town")

    only_share_a_county = pair.same_county and not differ(pair.one.place.town, pair.other.place.town)
    if not pair.is_small_place or not (pair.same_town or only_share_a_county):
        return NO_CLUE
    if pair.one.is_story != pair.other.is_story:
        return Clue(points.TRACKED_IN_TOWN, rule="project_town")
    return Clue(points.ONLY_ONE_IN_TOWN, rule="project_town")


def _for_two_companies(pair: ProjectPair) -> Clue:
    """Allows for a company that builds in a small town through a shell or another developer."""
    one, other = pair.one, pair.other
    if not (pair.same_town and pair.is_small_place) or pair.have_rival_developers:
        return NO_CLUE
    if one.headline.reveals_a_company or other.headline.reveals_a_company:
        return Clue(points.REVEALED_IN_TOWN, "one tells who is behind it", "project_town")
    if one.is_developer_a_shell != other.is_developer_a_shell:
        return Clue(points.SHELL_IN_TOWN, rule="project_town")
    return NO_CLUE


def _tell_of_one_decision(pair: ProjectPair) -> bool:
    """Tells whether both report one town's vote. Even a city seldom decides on two projects at once."""
    days = pair.days_apart
    if not pair.same_town or days is None or days > _SAME_DECISION:
        return False
    status = pair.left.text("status")
    return status in _DECIDED and status == pair.right.text("status")
