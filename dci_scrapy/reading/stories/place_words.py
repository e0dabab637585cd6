"""Makes one word of each place whose name has several, such as "Council Bluffs"."""

from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.place_names import PlaceName, is_well_known, look_up, place_at

_PLACE = frozenset({"name", "place"})
_REACH = 4  # words within which such a name has its next capital: "Rosbach vor der Höhe"


def join_places(text: str, words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for index, word in enumerate(words):
        if joined and word.start < joined[-1].end:
            continue
        if word.text[:1].isupper() and not word.has("developer", "in", "near", "site", "sites", "acronym"):
            word = _whole_place(text, word, words[index + 1 : index + 1 + _REACH]) or word
        joined.append(word)
    return joined


def join_villages(text: str, words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Make one name of a village that is in no list, such as "La Puebla de Alfindén"."""
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        if lexicon.head_first and _ends_with_village(joined, lexicon):
            start = joined[-3].start
            joined[-3:] = [Word(text[start : word.end], start, word.end, frozenset({"name"}))]
    return joined


def _ends_with_village(words: list[Word], lexicon: Lexicon) -> bool:
    if len(words) < 4 or words[-1].terms != {"name"}:
        return False
    preposition, first, link, last = words[-4:]
    if not (preposition.has("in") and first.has("name") and link.has("of")):
        return False
    return not _is_listed_locally(first, lexicon) and not _is_listed_locally(last, lexicon)


def _is_listed_locally(name: Word, lexicon: Lexicon) -> bool:
    known = look_up(name.text)
    if known is None:
        return False
    return is_well_known(name.text) or not known.countries.isdisjoint(lexicon.countries)


def _whole_place(text: str, first: Word, ahead: list[Word]) -> Word | None:
    if not any(word.text[:1].isupper() for word in ahead) or text.startswith("The ", first.start, len("The ")):
        return None
    place = place_at(text, first.start)
    if place is None or place.end <= first.end or text[place.end : place.end + 1].isalnum():
        return None
    if _runs_into_authority(place, first, ahead) or _is_part_of_a_city(place, first):
        return None
    is_landscape = any(word.end == place.end and word.has("landscape") for word in ahead)
    return Word(place.text, place.start, place.end, _PLACE | {"ends in landscape"} if is_landscape else _PLACE)


def _runs_into_authority(place: PlaceName, first: Word, ahead: list[Word]) -> bool:
    """The "Bessemer City Council" is not that of Bessemer City."""
    last = [word for word in ahead if word.end >= place.end][:2]
    if len(last) < 2 or not last[0].has("town") or not last[1].has("authority"):
        return False
    is_its_own_name = any(town.name == place.text for town in place.known.towns[:1])
    is_large_town = is_its_own_name and is_well_known(place.text)
    return look_up(first.text) is not None and not is_large_town


def _is_part_of_a_city(place: PlaceName, first: Word) -> bool:
    """The name "East London" is far more often a part of London than the town in South Africa."""
    rest = look_up(place.text[len(first.text) + 1 :]) if first.has("compass") else None
    if not rest or not rest.towns or not place.known.towns or place.known.regions:
        return False
    city, town = rest.towns[0], place.known.towns[0]
    return city.population > 10 * town.population and city.country not in place.known.countries
