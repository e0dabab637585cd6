"""What two projects have in common, and how they differ. There is one function for each kind of clue."""

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.names import spell
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.name_clues import address_clue, landmark_clue, name_clue
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair
from dci_scrapy.index.matching.rules.projects.place_clues import place_clue
from dci_scrapy.index.matching.rules.projects.size_clues import size_clues
from dci_scrapy.index.matching.rules.projects.town_clues import town_clue

_BUILT = ("under_construction", "operational")
# Days between two stories.
_SAME_NEWS = 4
_SAME_YEAR = 365


def clues_in(pair: ProjectPair) -> list[Clue]:
    """Returns every clue. Those of the most telling rules come first."""
    party, name = _party(pair), name_clue(pair)
    clues = [
        party,
        _second_party(pair),
        place_clue(pair),
        _citation(pair, may_be_neighbours=party.points < 0 or name.points < 0),
        name,
        address_clue(pair),
        *size_clues(pair),
    ]
    if pair.one.is_story or pair.other.is_story:
        return [*clues, landmark_clue(pair), town_clue(pair), _another(pair), _time(pair)]
    return [*clues, town_clue(pair), _status(pair)]


def _party(pair: ProjectPair) -> Clue:
    """Compares developers and tenants. One record's developer may be the other's tenant."""
    # The record with fewer developers is the more likely to have the shared one as its operator.
    for facts in sorted((pair.left, pair.right), key=lambda facts: len(facts.project.developers)):
        if pair.shared_parties & facts.as_project().developers:
            return Clue(points.PARTY, f"party {facts.text('operatorName') or spell(pair.shared_parties)}")
    if pair.one.developers and pair.other.developers:
        return _other_developers(pair)
    if pair.shared_parties:
        return Clue(points.PARTY, f"party {spell(pair.shared_parties)}")
    return NO_CLUE


def _other_developers(pair: ProjectPair) -> Clue:
    if pair.shared_parties:
        return Clue(points.ONLY_A_TENANT, "a tenant in common", difference=links.OPERATOR)
    earned = points.OTHER_DEVELOPERS if pair.have_rival_developers else points.TENANT_OR_SHELL
    return Clue(earned, "other developers", difference=links.OPERATOR)


def _second_party(pair: ProjectPair) -> Clue:
    """Makes up for a missing town, as two companies seldom have two projects together in a state."""
    one, other = pair.one, pair.other
    if not pair.same_region or pair.are_both_local:
        return NO_CLUE
    if len(pair.shared_parties) > 1 and pair.shared_parties & (one.developers | other.developers):
        return Clue(points.SECOND_PARTY, "a second party")
    return NO_CLUE


def _citation(pair: ProjectPair, *, may_be_neighbours: bool) -> Clue:
    """Looks for pages that both cite. One article often tells of all the projects in a county."""
    shared = pair.left.citations & pair.right.citations
    if not shared or pair.left.source == pair.right.source:
        return NO_CLUE
    if len(shared) > 1:
        return Clue(points.CITATION, f"{len(shared)} sources in common", "project_citation")
    # A story's record is of the project that its page is mainly about.
    is_about_one = pair.one.is_story or pair.other.is_story
    if may_be_neighbours and not is_about_one:
        return Clue(points.CITATION_OF_NEIGHBOURS, "a source in common", "project_citation")
    return Clue(points.CITATION, "a source in common", "project_citation")


def _status(pair: ProjectPair) -> Clue:
    """Counts against two trackers' rows if one is being built and the other was given up.

    Stories are not compared so, as each tells of one moment.
    """
    statuses = {pair.left.text("status"), pair.right.text("status")}
    if "cancelled" in statuses and not statuses.isdisjoint(_BUILT):
        return Clue(points.BUILT_AND_CANCELLED, "only one is cancelled")
    return NO_CLUE


def _another(pair: ProjectPair) -> Clue:
    """Counts against two stories if the later one calls its project a second, or another."""
    days = pair.days_apart
    if days is None or days <= _SAME_NEWS:
        return NO_CLUE
    earlier, later = sorted((pair.one, pair.other), key=lambda story: story.day or 0)
    if later.headline.tells_of_another and not earlier.headline.tells_of_another:
        return Clue(points.ANOTHER, "the later story tells of another", difference=links.NAME)
    return NO_CLUE


def _time(pair: ProjectPair) -> Clue:
    """Compares the dates of two stories."""
    days = pair.days_apart
    if days is None or days > _SAME_YEAR:
        return NO_CLUE
    words = f"told {days} days apart" if days > 1 else "told within a day"
    if days > _SAME_NEWS:
        return Clue(points.SAME_YEAR, words)
    # Of two reports of one announcement, one often gives only the state.
    if pair.shared_parties and not pair.are_both_local:
        return Clue(points.SAME_ANNOUNCEMENT, words)
    return Clue(points.SAME_NEWS, words)
