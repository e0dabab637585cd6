"""Towns and countries named in a heading or a sentence, as opposed to a postal address."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.text import address_words, places
from dci_scrapy.text.place_names import PlaceName, find_places
from dci_scrapy.text.places import City

WELL_KNOWN = 15_000  # people; a smaller town's name is too often also a word or a brand
SIZEABLE = 100_000
LARGE_CITY = 500_000
MARKET_KM = 90  # a site this near to a city is sold under the city's name

_KM_A_DEGREE = 111
_NAMESAKES = 12  # that are compared
_FEDERATIONS = ("US", "CA", "AU")  # whose states a page names without their country
_LONGEST_CODE = 4  # letters
# Characters:
_LONGEST_NAME = 80
_LONGEST_QUALIFIER = 60  # after a town's name
_LONGEST_ENDING = 20  # such as " Business Park"
_LONGEST_COMPASS_WORD = 10
_NAME_RUN = re.compile(r"[^\W\d_][^\s,;:()|]*(?: (?:[A-ZÀ-Ž][^\s,;:()|]*|d[aeo]s?|del|am|im|upon|on|la|en|sur)){0,5}")
_BEFORE_REGION = re.compile(r", | \(| [-–|] |/| (?=[A-Z]{2,3}\b(?![-\d]| \d\d?\b))")
_FOLLOWED_BY_NUMBER = re.compile(r"-?\d")


class Town(NamedTuple):
    """A town as a page names it. `cities` are all that it could be, and none if the gazetteer lacks it."""

    name: str
    cities: tuple[City, ...] = ()
    region: str | None = None  # as the next words give it
    country: str | None = None  # where the next words say which is meant

    @property
    def countries(self) -> set[str]:
        return {city.country for city in self.cities}

    @property
    def population(self) -> int:
        return self.cities[0].population if self.cities else 0

    def could_be_in(self, country: str) -> bool:
        return not self.cities or country in self.countries

    def countries_near(self, other: "Town") -> set[str]:
        """The countries in which a town of this name lies in the same market as one of the other's."""
        return {city.country for city in self._cities_near(other)}

    def _cities_near(self, other: "Town") -> list[City]:
        found = []
        for city in self.cities[:_NAMESAKES]:
            if any(km_apart(city.lat, city.lng, rival) <= MARKET_KM for rival in other.cities[:_NAMESAKES]):
                found.append(city)
        return found

    def is_far_from(self, other: "Town") -> bool:
        return bool(self.cities and other.cities) and not self.countries_near(other)

    def lies_in(self, market: "Town") -> bool:
        """Tell whether this is a much smaller town near a city, whose name a heading may use."""
        if self.name == market.name:
            return False
        if not self.cities:
            return market.population > 0
        near = self._cities_near(market)
        return bool(near) and near[0].population < market.population / 2


def km_apart(lat: float, lng: float, city: City) -> float:
    east = (lng - city.lng) * math.cos(math.radians(lat))
    return math.hypot(lat - city.lat, east) * _KM_A_DEGREE


def town_named(name: str, country: str | None = None) -> Town:
    cities = [city for city in places.cities_named(name, 0) if country in (None, city.country)]
    return Town(name, tuple(cities), country=country)


def place_at(text: str, start: int) -> PlaceName | None:
    """The known name that begins at `start`."""
    run = _NAME_RUN.match(text, start, start + _LONGEST_NAME) if text[start : start + 1].isupper() else None
    return _leading_place(run[0]) if run else None


@lru_cache(maxsize=4096)
def _leading_place(run: str) -> PlaceName | None:
    found = find_places(run)
    return found[0] if found and found[0].start == 0 else None


def town_at(text: str, start: int) -> Town | None:
    """The town whose name begins at `start`, however small."""
    place = place_at(text, start)
    return _as_town(place, text[start + len(place.text) :][:_LONGEST_QUALIFIER]) if place else None


def town_after(line: Line, end: int) -> Town | None:
    """The town that follows a word, or else the city of "West London" or "Greater Tokyo"."""
    town = town_at(line.text, end + 1)
    compass = [
        term for term in line.terms.between(end, end + _LONGEST_COMPASS_WORD).named("compass") if term.start == end + 1
    ]
    city = town_at(line.text, compass[0].end + 1) if compass else None
    if city is None or city.population < LARGE_CITY:
        return town
    # North Las Vegas is a town of its own, but "East London" is seldom the one in South Africa.
    return town if town and (town.country or town.countries & city.countries) else city


@lru_cache(maxsize=2048)
def towns_in(name: str) -> tuple[Town, ...]:
    """The towns in a heading or a title, without the letters of a code and without ", Georgia"."""
    towns: list[Town] = []
    for place in find_places(name):
        may_be_letters = place.text.isupper() and len(place.text) <= _LONGEST_CODE
        town = _as_town(place, name[place.end :])
        if town is None or (may_be_letters and _FOLLOWED_BY_NUMBER.match(name, place.end)):
            continue
        is_a_region = bool(towns) and towns[-1].region == town.name
        if not is_a_region and not _is_in_a_continent(place, name):
            towns.append(town)
    return tuple(towns)


def _is_in_a_continent(place: PlaceName, name: str) -> bool:
    """As the town of Latina is in "América Latina"."""
    continents = find_terms(name).named("continent")
    return any(term.start <= place.start < term.end for term in continents)


def known_town_in(name: str) -> Town | None:
    for town in towns_in(name):
        if town.country or town.population >= WELL_KNOWN:
            return town
    return None


def countries_in(text: str) -> list[tuple[str, PlaceName]]:
    """Find the countries that a text names. Georgia is left out, as it is more often the state."""
    found = []
    for place in find_places(text):
        is_in_a_name = text[: place.start].endswith(("Little ", "New ", "Long ")) or place.text == "Island"
        if place.known.country and not federations_of(place) and not is_in_a_name:
            found.append((place.known.country, place))
    return found


def federations_of(place: PlaceName) -> set[str]:
    """The countries that have a state of this name."""
    return {region.country for region in place.known.regions}.intersection(_FEDERATIONS)


def country_of_area(place: PlaceName) -> str | None:
    """The country of a country, or of a state, county or area that only one country has."""
    known = place.known
    if find_terms(place.text).has("compass") and " " not in place.text:
        return None
    states = federations_of(place)
    if known.country:
        return None if states else known.country
    countries = states or {region.country for region in known.regions}
    if known.counties and place.text.endswith((" County", " Parish")):
        return "US"
    if not known.towns and address_words.region_code(place.text, "GB"):
        return "GB"
    return countries.pop() if len(countries) == 1 else known.area_country


def is_wide_area(name: str, *, with_markets: bool = True) -> bool:
    """Tell whether a name is a country, a state or a continent, and nothing more. Singapore is also a city.

    A market, such as Silicon Valley, may also lend its name to one campus.
    """
    place = place_at(name, 0)
    if place is None or place.text != name or towns_in(name):
        return Line(name).is_only("continent")
    return with_markets or place.known.country is not None


def _as_town(place: PlaceName, rest: str) -> Town | None:
    cities = place.known.towns
    if not cities or Line(place.text).is_only("not_a_town", "continent"):
        return None
    is_large = cities[0].population >= LARGE_CITY
    is_an_area = federations_of(place) or place.known.country
    region, country = _qualifier(rest, {city.country for city in cities})
    if is_an_area and not is_large and not region:
        return None  # Virginia and Holland are also towns, but a page rarely means those
    endings = ("landmark",) if is_large else ("landmark", "estate")
    if any(term.start == 1 for term in find_terms(rest[:_LONGEST_ENDING]).named(*endings)) or rest.startswith(
        " County"
    ):
        return None
    if country:
        cities = [city for city in cities if city.country == country]
    return Town(place.text, tuple(cities), region, country)


def _qualifier(rest: str, countries: set[str]) -> tuple[str | None, str | None]:
    """The region and country that ", Georgia" or ", Germany" gives, if the town is found there."""
    separator = _BEFORE_REGION.match(rest)
    if separator is None:
        return None, None
    run = _NAME_RUN.match(rest, separator.end())
    words = run[0].rstrip(".").split() if run and run[0][0].isupper() else []
    for count in range(len(words), 0, -1):
        name = " ".join(words[:count])
        for region in places.regions_named(name):
            if region.country in countries:
                return name, region.country
        if "GB" in countries and address_words.region_code(name, "GB") and not places.country_code(name):
            return name, "GB"
        country = places.country_code(name)
        if country in countries:
            return None, country
    return None, None
