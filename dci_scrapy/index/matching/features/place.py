"""Where a project is: its town, county and state, and how many projects such a town may have."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from dci_scrapy.index.matching.features.names import MAX_LENGTH, NONE
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.text import places
from dci_scrapy.text.boundaries import areas_at, county_centre
from dci_scrapy.text.companies import plain_words

TownSize = Literal["small", "large", "metropolis"]
SMALL_TOWN = 100_000  # people. Few such towns have two projects at once.
_METROPOLIS = 1_500_000  # here, even one developer often has several
_LONGEST_STATE_CODE = 3  # letters. At the end of a name, `IN` or `OR` is as likely a word.
# Gazetteers differ by this much on where a centre is.
_CENTRE_OF_A_TOWN_KM = 2
_CENTRE_OF_A_CITY_KM = 5

_COUNTY = re.compile(r" (?:county|parish|co\.?)$", re.IGNORECASE)
_COUNTY_IN_NAME = re.compile(r"((?:[\w.']{1,20} ){1,3})(?:County|Parish)\b")
_TOWNSHIP = re.compile(r" (?:township|twp\.?)$", re.IGNORECASE)
_KIND_OF_TOWN = re.compile(
    r"^(?:city|town|village|borough) of | (?:charter )?(?:township|twp\.?|borough|city)$",
    re.IGNORECASE,
)


class Place(NamedTuple):
    """Where a project is. An unknown part is empty."""

    town: str = ""
    county: str = ""
    region: str = ""  # a first-level ISO subdivision
    town_size: TownSize = "small"
    words: frozenset[str] = NONE  # those that only name the place
    centre: Pin | None = None  # of its town
    likely_region: str = ""  # its own, or else that of the largest town of that name
    is_township: bool = False

    @property
    def is_local(self) -> bool:
        """Whether more is known of it than its state."""
        return bool(self.town or self.county)


@lru_cache(maxsize=8192)
def read_place(city: str, county: str, region_name: str, country: str | None, hubs: frozenset[str]) -> Place:
    """Reads a place as a record gives it. A town or a county among `hubs` is never small."""
    region = places.subdivision_code(region_name, country) if region_name else None
    if _COUNTY.search(city):
        city, county = "", county or city
    if not (region or county) and _may_be_a_county(region_name, country):
        county = region_name  # a county or a district is as close as many stories come

    town = places.resolve_town(city, country, region) if city else None
    if city and region and town is None:  # stories shorten Boulder City to Boulder
        town = places.resolve_town(f"{city} City", country, region)
    region = region or _implied_region(town, county, country)
    region = places.top_subdivision(region) if region else ""
    largest = town or _largest_namesake(city, country, region)
    population = largest.population if largest else 0

    keys = (project_town_key(city, country), county_key(county))
    centre = Pin(town.lat, town.lng) if town else None
    is_hub = not hubs.isdisjoint(keys)
    if centre and town and town.country == "US" and not (is_hub or county):
        is_hub = not hubs.isdisjoint(counties_at(centre))
    size = _town_size(population, is_hub=is_hub)
    state_name = places.subdivision_name(region) or ""
    state_code = region.partition("-")[2]
    written = f"{city} {county} {region_name} {state_name} {state_code}"
    return Place(
        *keys,
        region=region,
        town_size=size,
        words=frozenset(plain_words(written[:MAX_LENGTH])),
        centre=centre,
        likely_region=region or (largest and largest.subdivision) or "",
        is_township=bool(_TOWNSHIP.search(city)),
    )


def _may_be_a_county(name: str, country: str | None) -> bool:
    """Tells `Loudoun` from an area such as `Bay Area`, which spans several counties."""
    return country != "US" or places.is_us_county(f"{_COUNTY.sub('', name)} County") or places.is_us_county(name)


@lru_cache(maxsize=4096)
def counties_at(pin: Pin) -> frozenset[str]:
    """Returns the key of the US county that a point lies in, or of each that it may lie in."""
    return frozenset(county_key(area.county) for area in areas_at(*pin) if area.county)


def region_in_name(name: str, country: str | None) -> str:
    """Returns the state that a name such as "Acme New Mexico" ends in, if it does."""
    if country is None:
        return ""
    words = name.split()
    for ending in (" ".join(words[-2:]), " ".join(words[-1:])):
        if len(ending) > _LONGEST_STATE_CODE and places.subdivision_code(ending, country):
            return ending
    return ""


def county_in_name(name: str, place: Place) -> str:
    """Returns the county in "Milam County Data Center" or at the end of "Acme Milam", if its state has it."""
    if not place.region.startswith("US-"):
        return ""
    named = _COUNTY_IN_NAME.search(name[:MAX_LENGTH])
    if named:
        words = named[1].split()
        spellings = (" ".join(words[start:]) for start in range(len(words)))
        return next((each for each in spellings if places.resolve_county(each, place.region)), "")
    last_word = name.strip().rpartition(" ")[2]
    if not last_word or "Project " in name:  # a codename may be any word
        return ""
    if places.resolve_town(last_word, "US", place.region):
        return ""  # the town may be meant, and Houston is not in Houston County
    is_county = places.resolve_county(last_word, place.region)
    return last_word if is_county and project_town_key(last_word, "US") != place.town else ""


@lru_cache(maxsize=4096)
def county_key(county: str) -> str:
    """Returns one key for `Loudoun` and `Loudoun County`."""
    return "".join(plain_words(_COUNTY.sub("", county)))


def project_town_key(city: str, country: str | None) -> str:
    """Returns one key for `Saline` and `Saline Township`, which stories use for the same place."""
    return places.town_key(_KIND_OF_TOWN.sub("", city), country)


@lru_cache(maxsize=4)
def hub_keys(names: tuple[str, ...]) -> frozenset[str]:
    """Returns the key of each of the policy's `hubs`, which are towns and counties."""
    keys = set()
    for name in names:
        if _COUNTY.search(name):
            keys.add(county_key(name))
        else:
            keys.add(project_town_key(name, None))
    return frozenset(keys)


@lru_cache(maxsize=4096)
def marks_a_centre(pin: Pin) -> bool:
    """Tells whether a pin may be just what a geocoder gives for the name of a town or a county."""
    for km, town in places.towns_near(*pin, _CENTRE_OF_A_CITY_KM):
        if km <= _CENTRE_OF_A_TOWN_KM or town.population >= SMALL_TOWN:
            return True
    return _is_at_centre_of_county(pin)


def marks_its_place(pin: Pin, place: Place) -> bool:
    """Tells whether a pin lies at the centre of a record's own town or, if it names none, of a county."""
    if not place.town:
        return bool(place.county) and _is_at_centre_of_county(pin)
    km = _CENTRE_OF_A_TOWN_KM if place.town_size == "small" else _CENTRE_OF_A_CITY_KM
    return place.centre is not None and pin.metres_to(place.centre) <= km * 1000


def _is_at_centre_of_county(pin: Pin) -> bool:
    for area in areas_at(*pin):
        centre = county_centre(area.subdivision or "", area.county or "")
        if centre and pin.metres_to(Pin(*centre)) <= _CENTRE_OF_A_CITY_KM * 1000:
            return True
    return False


def _implied_region(town: places.City | None, county: str, country: str | None) -> str | None:
    """Returns the state that a town or a county lies in. Without a country, a name is too uncertain."""
    if country is None:
        return None
    if town and town.subdivision:
        return town.subdivision
    if county and country == "US":
        known = places.resolve_county(county)
        return known.subdivision if known else None
    return None


def _largest_namesake(city: str, country: str | None, region: str) -> places.City | None:
    """Returns the largest town that an ambiguous name could mean."""
    for town in places.cities_named(city):
        is_in_country = country in (None, town.country)
        is_in_region = not region or town.subdivision in (None, region)
        if is_in_country and is_in_region:
            return town
    return None


def _town_size(population: int, *, is_hub: bool) -> TownSize:
    if population >= _METROPOLIS:
        return "metropolis"
    if population >= SMALL_TOWN or is_hub:
        return "large"
    return "small"
