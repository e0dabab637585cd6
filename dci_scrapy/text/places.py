"""The place resolver: countries, subdivisions, counties and towns by name, and towns by position.

A town's position says which town a pin is near. It never becomes a site's pin.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.text.gazetteer import place_key, rows

CELLS_A_DEGREE = 2
KM_A_DEGREE = 111.2
_LONGEST_NAME = 80
# The population rule: a town speaks for its name when it is this many times the size of any
# namesake. With no country to go by, it must also be large enough for a reader to know it.
_DOMINANCE = 10
_WELL_KNOWN = 15_000
# The United States repeats its town names, and its villages are in no list. There a name shows the
# state only from these sizes: the first for a name that is listed once, the second for any other.
_US_CITY = 50_000
_US_LARGE_CITY = 250_000
# Addresses in these countries give the state, so there a bare "Victoria" is likely to be one.
_STATES_IN_ADDRESSES = ("US", "CA", "AU")
_COUNTY_WORDS = ("County", "Parish", "Borough", "city")
_AFTER_TOWN = re.compile(r"[,(/]")
_RIVER = re.compile(r" (?:am|an der|im|in der|bei|upon|aan de|aan den) .+")


class Region(NamedTuple):
    """An ISO 3166-2 subdivision: a state, a province or the like."""

    country: str
    code: str
    name: str

    @property
    def subdivision(self) -> str:
        return f"{self.country}-{self.code}"


class County(NamedTuple):
    """A county of the United States, or its equivalent."""

    name: str
    subdivision: str
    fips: str


class City(NamedTuple):
    """A town of 1,000 people or more. `subdivision` is known in 18 countries."""

    name: str
    country: str
    region: str | None  # the state's code as addresses write it, in the US, Canada and Australia
    population: int
    subdivision: str | None = None
    lat: float = 0.0
    lng: float = 0.0


def country_code(name_or_code: str) -> str | None:
    """Returns the ISO 3166-1 alpha-2 code for a country's whole name or code."""
    found = _named("countries", name_or_code)
    return found[0][0] if found else None


def country_name(iso2: str) -> str | None:
    found = _named("countries", iso2)
    return found[0][1] if found else None


def regions_named(text: str) -> list[Region]:
    """Lists the subdivisions with this name, or this code where addresses use codes. The US comes first."""
    return [Region(*row) for row in _named("regions", text)]


def subdivision_code(text: str, country: str | None = None) -> str | None:
    """Returns `US-TX` for `US-TX`, `TX` or `Texas`, and None where the text could mean several places.

    With no country, a state of the US, Canada or Australia comes before a namesake elsewhere.
    """
    code = text.strip().upper()
    if country and subdivision_name(f"{country}-{code}"):
        return f"{country}-{code}"
    if subdivision_name(code):
        return code if country in (None, code[:2]) else None
    regions = [region for region in regions_named(text) if country in (None, region.country)]
    if not regions:
        return None
    if regions[0].country in _STATES_IN_ADDRESSES or len(regions) == 1:
        return regions[0].subdivision
    # Madrid is a province, and the community that holds it.
    holders = {top_subdivision(region.subdivision) for region in regions}
    return holders.pop() if len(holders) == 1 else None


def subdivision_name(code: str) -> str | None:
    found = rows("subdivisions", code)
    return found[0][0] if found else None


def top_subdivision(code: str) -> str:
    """Returns the first-level subdivision that is or holds this one: `ES-AR` for `ES-Z`."""
    found = rows("subdivisions", code)
    return found[0][1] if found else code


def area_country(name: str) -> str | None:
    """Returns the country of a well-known area that has no ISO code, such as Silicon Valley."""
    found = _named("areas", name)
    return found[0][0] if found else None


def counties_named(name: str) -> list[County]:
    """Lists the US counties with this whole name, such as `Loudoun County` or `Caddo Parish`."""
    return [County(*row) for row in _named("counties", name)]


def is_us_county(name: str) -> bool:
    return bool(counties_named(name))


def resolve_county(name: str, subdivision: str | None = None) -> County | None:
    """Returns the one US county that a name means, with or without the word "County"."""
    bare = re.sub(r" Co\.?$", "", name.strip())
    for spelling in (name, *(f"{bare} {word}" for word in _COUNTY_WORDS)):
        found = [county for county in counties_named(spelling) if subdivision in (None, county.subdivision)]
        if found:
            return found[0] if len(found) == 1 else None
    return None


def cities_named(name: str, min_population: int = 5000) -> list[City]:
    """Lists the towns with this whole name in any language, largest first."""
    if len(name) > _LONGEST_NAME:
        return []
    return [city for city in _cities(name) if city.population >= min_population]


def resolve_town(name: str, country: str | None = None, subdivision: str | None = None) -> City | None:
    """Returns the town that a name means, or None where a namesake could as well be meant."""
    if subdivision:
        country = subdivision[:2]
        subdivision = top_subdivision(subdivision)
    country = country or country_of_city(name)
    towns = [town for town in cities_named(name, 0) if town.country == country]
    if subdivision:
        towns = [town for town in towns if town.subdivision in (None, subdivision)]
    if not towns or any(_rivals(other, towns[0]) for other in towns[1:]):
        return None
    if country == "US" and not subdivision and not _shows_its_state(name, towns):
        return None
    return towns[0]


def _shows_its_state(name: str, namesakes: list[City]) -> bool:
    if any(region.country == "US" for region in regions_named(name)):  # Washington
        return subdivision_code(name, "US") == namesakes[0].subdivision
    least = _US_CITY if len(namesakes) == 1 else _US_LARGE_CITY
    return namesakes[0].population >= least


def country_of_city(name: str) -> str | None:
    """Returns the country of a city that nobody would confuse: Paris, but not Cambridge or Victoria."""
    cities = cities_named(name, 0)
    if not cities or cities[0].population < _WELL_KNOWN:
        return None
    largest = cities[0]
    other_meanings = {city.country for city in cities if _rivals(city, largest)}
    other_meanings |= {region.country for region in regions_named(name) if region.country in _STATES_IN_ADDRESSES}
    other_meanings.add(country_code(name) or largest.country)
    return largest.country if other_meanings == {largest.country} else None


@lru_cache(maxsize=8192)
def town_key(name: str, country: str | None = None) -> str:
    """Returns one key for all spellings of a town: Munich and München, `St. Louis, MO` and Saint Louis."""
    written = _AFTER_TOWN.split(name, maxsplit=1)[0].strip()
    towns = [town for town in cities_named(written, 0) if not country or town.country == country]
    if towns:
        written = _AFTER_TOWN.split(towns[0].name, maxsplit=1)[0]
    return _RIVER.sub("", place_key(written)).replace(" ", "")


def towns_near(lat: float, lng: float, max_km: float) -> list[tuple[float, City]]:
    """Lists the towns whose centres lie within `max_km` of a point, each with its distance, nearest first."""
    km_a_degree_east = KM_A_DEGREE * max(math.cos(math.radians(lat)), 0.05)
    south, west = cell_of(lat - max_km / KM_A_DEGREE, lng - max_km / km_a_degree_east)
    north, east = cell_of(lat + max_km / KM_A_DEGREE, lng + max_km / km_a_degree_east)
    columns = 360 * CELLS_A_DEGREE
    found = []
    for row in range(south, north + 1):
        for step in range((east - west) % columns + 1):
            for town in _towns_in_cell(row, (west + step) % columns):
                degrees_east = (town.lng - lng + 180) % 360 - 180
                km = math.hypot((town.lat - lat) * KM_A_DEGREE, degrees_east * km_a_degree_east)
                if km <= max_km:
                    found.append((km, town))
    return sorted(found, key=lambda pair: pair[0])


def nearest_town(lat: float, lng: float, max_km: float, country: str | None = None) -> City | None:
    for _, town in towns_near(lat, lng, max_km):
        if country in (None, town.country):
            return town
    return None


def lies_in_country(lat: float, lng: float, iso2: str) -> bool:
    """Returns False only for a point 50 km or more outside the country and its territories."""
    if not (abs(lat) <= 90 and abs(lng) <= 180):
        return False
    country = iso2.upper()
    row, column = cell_of(lat, lng)
    spans = _spans_of(country, row)
    if not spans:
        return not rows("extents", country)  # a country without towns has no known extent
    return any(column in span for span in spans)


@lru_cache(maxsize=4096)
def _spans_of(country: str, row: int) -> list[range]:
    """Returns the columns that a country covers in one row of cells."""
    found = rows("extents", f"{country} {row}")
    edges = [int(edge) for edge in found[0]] if found else []
    return [range(west, east + 1) for west, east in zip(edges[::2], edges[1::2], strict=True)]


def cell_of(lat: float, lng: float) -> tuple[int, int]:
    return math.floor(lat * CELLS_A_DEGREE), math.floor((lng + 180) * CELLS_A_DEGREE) % (360 * CELLS_A_DEGREE)


def _named(table: str, name: str) -> list[list[str]]:
    return _look_up(table, name) if len(name) <= _LONGEST_NAME else []


@lru_cache(maxsize=8192)
def _look_up(table: str, name: str) -> list[list[str]]:
    return rows(table, place_key(name))


@lru_cache(maxsize=8192)
def _cities(name: str) -> list[City]:
    key = place_key(name)
    return [_city(own_name or key.title(), *columns) for own_name, *columns in rows("cities", key)]


@lru_cache(maxsize=1024)
def _towns_in_cell(row: int, column: int) -> list[City]:
    return [_city(*columns) for columns in rows("cells", f"{row} {column}")]


def _city(name: str, country: str, state: str, population: str, lat: str, lng: str) -> City:
    region = state if state and country in _STATES_IN_ADDRESSES else None
    subdivision = f"{country}-{state}" if state else None
    return City(name, country, region, int(population), subdivision, float(lat), float(lng))


def _rivals(namesake: City, largest: City) -> bool:
    return namesake.population * _DOMINANCE > largest.population
