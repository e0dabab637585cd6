"""What two projects have in common, and how they differ. There is one function for each kind of clue."""

from functools import lru_cache
from itertools import permutations

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import same_codes, spell
from dci_scrapy.index.matching.features.project import Project
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair
from dci_scrapy.index.matching.rules.projects.place_clues import place_clue, towns_around
from dci_scrapy.text.places import cities_named

_NEXT_DOOR = 1500  # metres
_NEXT_DOOR_IN_A_HUB = 500
_WELL_KNOWN_TOWN = 20_000  # people. Nearly any word is the name of some smaller one.
_WORDS_OF_A_TOWN = 2
_ESTATE_WORDS = "business commerce digital energy hub industrial innovation logistics park tech technology"
_KINDS_OF_ESTATE = frozenset(_ESTATE_WORDS.split())
_BUILT = ("under_construction", "operational")

# Sizes, as the ratio of the larger to the smaller.
_EQUAL = 1.03
_ROUNDED = 1.25  # sources round, and count phases or equipment in or out
_ANOTHER_SCALE = 2.5
_MOST_PHASES = 5
_GIGAWATT = 1000
_ACRES_A_HECTARE = 2.471

# Days between two stories.
_SAME_NEWS = 4
_SAME_YEAR = 365


def clues_in(pair: ProjectPair) -> list[Clue]:
    """Returns every clue. Those of the most telling rules come first."""
    party, name = _party(pair), _name(pair)
    return [
        party,
        _second_party(pair),
        place_clue(pair),
        _citation(pair, may_be_neighbours=party.points < 0 or name.points < 0),
        name,
        _address(pair),
        *_sizes(pair),
        _only_one_in_town(pair),
        _status(pair),
        _time(pair),
    ]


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
    if not pair.same_region or (one.place.is_local and other.place.is_local):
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


def _name(pair: ProjectPair) -> Clue:
    """Compares site codes, and the words of two names that are not parties or places."""
    one, other = pair.one, pair.other
    if same_codes(one.name, other.name):
        is_telling = one.name.codes[0].names_a_place and pair.shared_parties
        earned = points.TELLING_CODE if is_telling else points.COMMON_CODE
        return Clue(earned, f"code {spell(one.name.codes)}", "project_name")

    for_number = points.SAME_NUMBER if agree(one.name.numbers, other.name.numbers) else 0
    words, other_words = _own_words(one, other), _own_words(other, one)
    shared = words & other_words
    if shared and _are_in_a_series(pair):
        return Clue(points.OTHER_NAMES, "named after other places", difference=links.NAME)
    if shared:
        for_words = _points_for_words(pair, words, other_words)
        if for_words <= points.WEAK_NAME:  # it only adds to other evidence, so no rule is named after it
            return Clue(for_words + for_number, f"name {spell(shared)}")
        return Clue(for_words + for_number, f"name {spell(shared)}", "project_name")
    if _have_one_plain_name(one, other):
        return Clue(points.SAME_PLAIN_NAME + for_number, f"name {' '.join(one.title)}", "project_name")
    return _other_names(pair, words, other_words) or Clue(for_number, f"number {spell(one.name.numbers)}")


def _are_in_a_series(pair: ProjectPair) -> bool:
    """Tells whether a shared word is only a programme's, as in `Alder Abilene` and `Alder Milam`."""
    one, other = pair.one, pair.other
    if one.codename or other.codename:
        return False
    if not differ(one.place.county, other.place.county):
        return False
    is_named_after_county = any(each.place.county in each.title for each in (one, other))
    return is_named_after_county or pair.are_named_after_other_places


def _have_one_plain_name(one: Project, other: Project) -> bool:
    """Tells whether both have a name such as `Alder Technology Park`, which is more than a description."""
    if one.title != other.title or not one.place_in_name:
        return False
    return not _KINDS_OF_ESTATE.isdisjoint(one.title)


def _other_names(pair: ProjectPair, words: frozenset[str], other_words: frozenset[str]) -> Clue | None:
    """Returns what two names cost, given that they share no word."""
    one, other = pair.one, pair.other
    if differ(one.codename, other.codename):
        return Clue(points.OTHER_CODENAMES, "other codenames", difference=links.NAME)
    if pair.are_named_after_other_places:
        return Clue(points.OTHER_NAMES, "named after other places", difference=links.NAME)
    if not differ(words, other_words) or _road_in_common(pair):
        return None
    has_codename = one.codename or other.codename
    if has_codename and not (one.place.is_local and other.place.is_local):
        return Clue(points.SECOND_NAME, "other names")  # a third record may well have both
    if has_codename or pair.are_rural_rows:
        return Clue(points.SECOND_NAME, "other names", difference=links.NAME)
    return Clue(points.OTHER_NAMES, "other names", difference=links.NAME)


def _own_words(project: Project, other: Project) -> frozenset[str]:
    """Returns the words of a name that are not the other record's parties or place."""
    return project.words - other.party_words - other.parties - other.place.words


def _points_for_words(pair: ProjectPair, words: frozenset[str], other_words: frozenset[str]) -> float:
    """Returns what two names earn, given that they share a word."""
    shared = words & other_words
    are_both_local = pair.one.place.is_local and pair.other.place.is_local
    if agree(pair.one.codename, pair.other.codename) and not are_both_local:
        return points.SAME_CODENAME
    if shared & {pair.one.codename, pair.other.codename}:
        return points.SAME_NAME
    if _is_a_town(shared, pair.left.country) or _is_a_town_nearby(shared, pair):
        # Its neighbours are named after it too, and in a hub they are many.
        return points.WEAK_NAME if pair.is_small_place or pair.metres is None else 0
    if words == other_words:
        # Rivals may well build in one business park.
        is_telling = len(words) > 1 and not pair.have_rival_developers
        return points.SAME_LONG_NAME if is_telling else points.SAME_NAME
    if shared in (words, other_words):
        return points.NAME_WITHIN_NAME
    if len(shared) > 1:
        return points.SEVERAL_WORDS
    return points.WEAK_NAME


@lru_cache(maxsize=4096)
def _is_a_town(words: frozenset[str], country: str | None) -> bool:
    if len(words) > _WORDS_OF_A_TOWN:
        return False
    for in_order in permutations(words):
        for town in cities_named(" ".join(in_order), _WELL_KNOWN_TOWN):
            if country in (None, town.country):
                return True
    return False


def _is_a_town_nearby(words: frozenset[str], pair: ProjectPair) -> bool:
    pin = pair.left.rough_pin or pair.right.rough_pin
    if pin is None or len(words) > _WORDS_OF_A_TOWN:
        return False
    return any("".join(in_order) in towns_around(pin) for in_order in permutations(words))


def _address(pair: ProjectPair) -> Clue:
    if pair.left.street.is_same(pair.right.street):
        return Clue(points.ADDRESS, f"address {pair.left.text('address')}", "project_address")
    road = _road_in_common(pair)
    if road:
        return Clue(points.SAME_ROAD, f"on {road.title()}")
    if pair.left.street.conflicts(pair.right.street):
        return Clue(points.OTHER_ADDRESS, "other addresses", difference=links.TOWN)
    return NO_CLUE


def _road_in_common(pair: ProjectPair) -> str:
    """Returns a road that one's address shares with the other's address or name.

    A large site has many numbers on its road, and trackers often name it after the road.
    """
    for facts, other in permutations((pair.left, pair.right)):
        road = facts.street.name
        if not (road and facts.street.house) or road in facts.as_project().place.words:
            continue
        if road in (other.street.name, "".join(other.as_project().title)):
            return road
    return ""


def _sizes(pair: ProjectPair) -> list[Clue]:
    """Compares megawatts, money, land and floor area. They change together, so only one counts against."""
    supporting, opposing = [], []
    for unit, size in pair.one.sizes.items():
        if unit not in pair.other.sizes:
            continue
        if unit == "MW":
            clue = _in_the_country(pair, _megawatts(pair.one, pair.other))
        else:
            clue = _size(unit, size, pair.other.sizes[unit])
        if clue.points > points.REPEATED_DESIGN and _may_repeat_a_design(pair, unit):
            clue = clue._replace(points=points.REPEATED_DESIGN)
        if clue.points < 0:
            opposing.append(clue)
        else:
            supporting.append(clue)
    return supporting + opposing[:1]


def _may_repeat_a_design(pair: ProjectPair, unit: str) -> bool:
    """Tells whether equal sizes say little: a hub has many like halls, and a developer like sites."""
    if unit == "m²" and not pair.is_small_place:
        return True
    if not pair.shared_parties:
        return False
    share_a_place = any((pair.same_town, pair.same_county, pair.same_region, pair.metres is not None))
    # Outside the United States, a company has few projects in a country.
    share_a_country = agree(pair.left.country, pair.right.country) and pair.left.country != "US"
    is_commonplace = not (share_a_place or share_a_country) and _is_round(pair.one.sizes[unit], unit)
    return is_commonplace or pair.are_named_after_other_places


def _in_the_country(pair: ProjectPair, megawatts: Clue) -> Clue:
    """Softens a difference in megawatts where there is seldom a second project."""
    smaller, larger = sorted((pair.one.sizes["MW"], pair.other.sizes["MW"]))
    may_be_a_phase = larger <= smaller * _MOST_PHASES
    if pair.are_rural_rows and may_be_a_phase and megawatts.points == points.OTHER_SCALE:
        return megawatts._replace(points=points.OTHER_SCALE_IN_THE_COUNTRY)
    are_huge = smaller >= _GIGAWATT
    is_close = points.CHANGED_SIZE <= megawatts.points < points.TWO_GIGAWATT_SIZES
    if are_huge and is_close and pair.same_town and pair.is_small_place:
        return Clue(points.TWO_GIGAWATT_SIZES, megawatts.words or "over 1 GW", "project_size")
    return megawatts


def _megawatts(one: Project, other: Project) -> Clue:
    """Compares megawatts. Of a range, the end counts that is nearer the other's figure.

    A phase or a lease may be any part of a larger figure.
    """
    smaller, larger = sorted((one, other), key=lambda project: project.sizes["MW"])
    low, high, figure = smaller.sizes["MW"], smaller.most_mw, larger.sizes["MW"]
    if smaller.is_mw_of_a_part and figure > low * _ROUNDED:
        return NO_CLUE
    if not high or figure <= low * _EQUAL:
        return _size("MW", one.sizes["MW"], other.sizes["MW"])
    if figure * _EQUAL < high:
        return Clue(points.SIMILAR_SIZE, f"{_figure(figure)} and {_figure(low)} to {_figure(high)} MW")
    return _size("MW", high, figure)


def _size(unit: str, size: float, other_size: float) -> Clue:
    """Compares two figures. Money and land are often of a part, so they count little against."""
    ratio = max(size, other_size) / min(size, other_size)
    if ratio <= _EQUAL:
        return Clue(_points_for_equal(unit, size), f"{_figure(size)} {unit}", "project_size")
    both = f"{_figure(size)} and {_figure(other_size)} {unit}"
    if ratio <= _ROUNDED:
        return Clue(points.SIMILAR_SIZE, both)
    is_power = unit == "MW"
    is_another_scale = ratio > _ANOTHER_SCALE
    if is_power and is_another_scale:
        return Clue(points.OTHER_SCALE, both, difference=links.SIZE)
    if is_power or is_another_scale:
        return Clue(points.CHANGED_SIZE, both, difference=links.SIZE)
    return NO_CLUE


def _points_for_equal(unit: str, size: float) -> float:
    """Returns more for a figure that few projects have."""
    earned: float = points.SIZE
    for its_unit, least, for_large in points.LARGE_SIZES:
        if unit == its_unit and size >= least:
            earned = max(earned, for_large)
    if _is_round(size, unit):
        earned += points.ROUND_SIZE
    return earned


def _is_round(size: float, unit: str) -> bool:
    """Tells whether a size has one significant digit, as 300 MW, 100 acres and $1bn have."""
    if unit == "ha":
        size = round(size * _ACRES_A_HECTARE)
    return float(f"{size:.0e}") == size


def _figure(size: float) -> str:
    return f"{size:,.1f}".removesuffix(".0")


def _only_one_in_town(pair: ProjectPair) -> Clue:
    """Lets a record that names nobody, or only a shell, join the project that its small town is talking about."""
    if pair.shared_parties:
        return NO_CLUE
    if pair.one.parties and pair.other.parties:
        has_one_shell = pair.one.is_developer_a_shell != pair.other.is_developer_a_shell
        if has_one_shell and pair.same_town and pair.is_small_place:
            return Clue(points.SHELL_IN_TOWN, rule="project_town")
        return NO_CLUE
    next_door = _NEXT_DOOR if pair.is_small_place else _NEXT_DOOR_IN_A_HUB
    if pair.metres is not None and pair.metres <= next_door:
        return Clue(points.ONLY_ONE_NEXT_DOOR, rule="project_town")
    only_share_a_county = pair.same_county and not differ(pair.one.place.town, pair.other.place.town)
    if not pair.is_small_place or not (pair.same_town or only_share_a_county):
        return NO_CLUE
    if pair.one.is_story != pair.other.is_story:
        return Clue(points.TRACKED_IN_TOWN, rule="project_town")
    return Clue(points.ONLY_ONE_IN_TOWN, rule="project_town")


def _status(pair: ProjectPair) -> Clue:
    """Counts against two trackers' rows if one is being built and the other was given up."""
    if pair.one.is_story or pair.other.is_story:
        return NO_CLUE  # a story tells of one moment
    statuses = {pair.left.text("status"), pair.right.text("status")}
    if "cancelled" in statuses and not statuses.isdisjoint(_BUILT):
        return Clue(points.BUILT_AND_CANCELLED, "only one is cancelled")
    return NO_CLUE


def _time(pair: ProjectPair) -> Clue:
    """Compares the dates of two stories."""
    one, other = pair.one, pair.other
    if one.day is None or other.day is None:
        return NO_CLUE
    days = abs(one.day - other.day)
    if days > _SAME_YEAR:
        return NO_CLUE
    words = f"told {days} days apart" if days > 1 else "told within a day"
    if days > _SAME_NEWS:
        return Clue(points.SAME_YEAR, words)
    # Of two reports of one announcement, one often gives only the state.
    are_both_local = one.place.is_local and other.place.is_local
    if pair.shared_parties and not are_both_local:
        return Clue(points.SAME_ANNOUNCEMENT, words)
    return Clue(points.SAME_NEWS, words)
