"""Finds the names of known places in running text, in any language that capitalises them.

Whether a name is meant as a place ("Reading", "Mobile") is for the caller to judge from its context.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.text import places
from dci_scrapy.text.gazetteer import has_longer_key, place_key
from dci_scrapy.text.places import City, County, Region

_MOST_WORDS = 6
_LONGEST_CODE = 3
# Other short words in capitals are far more often companies or terms than countries.
_COUNTRY_ABBREVIATIONS = ("us", "usa", "uk", "uae", "eua", "eeuu", "ee uu", "ksa")
_TABLES = ("cities", "regions", "countries", "counties", "areas")
_WORD = re.compile(r"(?:[A-Z]\.){2,}|(?:St|Ste|Ft|Mt|EE|UU)\.|[^\W\d_]+")
_JOINERS = (" ", "-", "'", "’", "–")


class Known(NamedTuple):
    """Everything that one name may mean."""

    country: str | None
    regions: list[Region]
    counties: list[County]
    towns: list[City]
    area_country: str | None

    @property
    def countries(self) -> set[str]:
        """The countries that have a place of this name."""
        found = {self.country, self.area_country, "US" if self.counties else None}
        found.update(region.country for region in self.regions)
        found.update(town.country for town in self.towns)
        return {country for country in found if country}


class PlaceName(NamedTuple):
    """A known name and where it stands in the text."""

    text: str
    start: int
    end: int
    known: Known


@lru_cache(maxsize=16384)
def look_up(name: str) -> Known | None:
    """Returns what a whole name may mean in running text, where codes such as `TX` do not count."""
    key = place_key(name)
    if key in _COUNTRY_ABBREVIATIONS:
        return Known(places.country_code(name), [], [], [], None) if name.isupper() else None
    if len(key) <= _LONGEST_CODE:
        towns = [] if name.isupper() else places.cities_named(name, 0)
        regions = [region for region in places.regions_named(name) if region.name == name]
        known = Known(None, regions, [], towns, places.area_country(name))
    else:
        known = Known(
            places.country_code(name),
            places.regions_named(name),
            places.counties_named(name),
            places.cities_named(name, 0),
            places.area_country(name),
        )
    return known if any(known) else None


def find_places(text: str) -> list[PlaceName]:
    """Lists the known names in a text, from left to right, taking the longest name at each word."""
    words = [word.span() for word in _WORD.finditer(text)]
    found: list[PlaceName] = []
    for index, (start, _) in enumerate(words):
        if not text[start].isupper() or (found and start < found[-1].end):
            continue
        name = _longest_name(text, words[index : index + _MOST_WORDS])
        if name:
            found.append(name)
    return found


def _longest_name(text: str, words: list[tuple[int, int]]) -> PlaceName | None:
    start = words[0][0]
    longest = None
    for word_start, end in words:
        if word_start > start and text[word_start - 1] not in _JOINERS:
            break
        written = text[start:end]
        known = look_up(written) if text[word_start].isupper() else None
        if known:
            longest = PlaceName(written, start, end, known)
        # The key of "Côte d'Ivoire" has no space where the text has an apostrophe.
        if text[end : end + 1] not in ("'", "’") and not _may_go_on(written):
            break
        if text[end : end + 1] not in _JOINERS:
            break
    return longest


@lru_cache(maxsize=16384)
def _may_go_on(written: str) -> bool:
    key = place_key(f"{written} x").removesuffix(" x")  # short forms are spelled out only in longer names
    return any(has_longer_key(table, key) for table in _TABLES)
