"""The clues in what two projects are called: their names, codes, addresses and landmarks."""

from functools import lru_cache
from itertools import permutations

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import same_codes, spell
from dci_scrapy.index.matching.features.project import Project
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair
from dci_scrapy.index.matching.rules.projects.place_clues import towns_around
from dci_scrapy.text.places import cities_named

_WELL_KNOWN_TOWN = 20_000  # people. Nearly any word is the name of some smaller one.
_WORDS_OF_A_TOWN = 2
_ESTATE_WORDS = "business commerce digital energy hub industrial innovation logistics park tech technology"
_KINDS_OF_ESTATE = frozenset(_ESTATE_WORDS.split())


def name_clue(pair: ProjectPair) -> Clue:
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
    if has_codename and not pair.are_both_local:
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
    if agree(pair.one.codename, pair.other.codename) and not pair.are_both_local:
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


def address_clue(pair: ProjectPair) -> Clue:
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


def landmark_clue(pair: ProjectPair) -> Clue:
    """Finds a spot that one's headline shares with the other's headline or name, such as a former mall."""
    one, other = pair.one, pair.other
    shared = one.headline.landmarks & (other.headline.landmarks | other.words)
    shared |= other.headline.landmarks & one.words
    if shared and (pair.same_town or pair.same_county):
        return Clue(points.LANDMARK, f"landmark {spell(shared)}", "project_landmark")
    return NO_CLUE
