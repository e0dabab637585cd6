"""Finds the names of known places in running text, in any language that capitalises them.

Whether a name is meant as a place ("Reading", "Mobile") is for the caller to judge from its context.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.text import places
from dci_scrapy.text.gazetteer import has_longer_key, place_key
from dci_scrapy.text.places import City, County, Region

_WELL_KNOWN = 50_000  # people
_KNOWN_REGIONS = ("US", "CA", "AU", "GB", "DE", "FR", "ES", "BR", "MX", "IN", "MY")  # as the news writes of them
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


def is_well_known(name: str) -> bool:
    """Says whether a name is a place even where nothing marks it as one. Oracle is only a small town."""
    known = look_up(name)
    if known is None:
        return False
    if known.country or known.counties or known.area_country:
        return True
    if any(region.country in _KNOWN_REGIONS for region in known.regions):
        return True
    return bool(known.towns) and known.towns[0].population >= _WELL_KNOWN


def find_places(text: str) -> list[PlaceName]:
    """Lists the known names in a text, from left to right, taking the longest name at each word."""
    found: list[PlaceName] = []
    for word in _WORD.finditer(text):
        if not word[0][0].isupper() or (found and word.start() < found[-1].end):
            continue
        name = place_at(text, word.start())
        if name:
            found.append(name)
    return found


def place_at(text: str, start: int) -> PlaceName | None:
    """Returns the longest known name that begins at `start`."""
    longest = None
    word = _WORD.match(text, start)
    for _ in range(_MOST_WORDS):
        if word is None:
            break
        end = word.end()
        written = text[start:end]
        known = look_up(written) if word[0][0].isupper() else None
        if known:
            longest = PlaceName(written, start, end, known)
        joiner = text[end : end + 1]
        # The key of "Côte d'Ivoire" has no space where the text has an apostrophe.
        if joiner not in _JOINERS or (joiner not in "'’" and not _may_go_on(written)):
            break
        word = _WORD.match(text, end + 1)
    return longest


@lru_cache(maxsize=16384)
def _may_go_on(written: str) -> bool:
    key = place_key(f"{written} x").removesuffix(" x")  # short forms are spelled out only in longer names
    return any(has_longer_key(table, key) for table in _TABLES)
