"""Which market a site lies in. A market is the analyst's grouping, and no source states it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product

from dci_scrapy.config.markets import Market
from dci_scrapy.index.derived.places import Place, Values, local_pin
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.text import places
from dci_scrapy.text.gazetteer import place_key

NAMESAKE_RADII = 3  # a listed city this far outside the circle is another place of that name
_HIGHEST_LATITUDE = 88  # at which the length of a degree is taken
_MARGIN = 0.1  # degrees

_Listed = dict[tuple[str | None, str], list[str]]  # (country, place) → the markets that list it


class Markets:
    """Places sites in markets. Of two markets that list one town, the earlier takes it."""

    def __init__(self, markets: Mapping[str, Market]) -> None:
        self.markets = markets
        self._by_degrees: dict[tuple[str | None, int, int], list[str]] = defaultdict(list)
        self._by_town: _Listed = defaultdict(list)
        self._by_county: _Listed = defaultdict(list)
        self._subdivisions: dict[str, set[str]] = {}
        for name, market in markets.items():
            for lat, lng in _whole_degrees(market):
                self._by_degrees[market.country, lat, lng].append(name)
            self._subdivisions[name] = market.subdivisions()
            for town in market.cities + market.counties:
                self._by_town[market.country, places.town_key(town, market.country)].append(name)
            for county in market.counties:
                self._by_county[market.country, place_key(county)].append(name)
        self._rank = {name: position for position, name in enumerate(markets)}

    def of(self, values: Values, place: Place) -> str | None:
        """Returns the market that lists the site's town or county, or whose circle holds it."""
        pin = local_pin(values)
        listing = [name for name in self._listing(values, place) if self._reaches(name, place)]
        if pin:
            for name in listing:
                if (self._radii(name, pin) or 0) <= NAMESAKE_RADII:
                    return name
            return self._encircling(pin, place)
        if not listing:
            return None
        if not place.subdivision and self._is_ambiguous(listing, values.get("city", "")):
            return None
        return listing[0]

    def _listing(self, values: Values, place: Place) -> list[str]:
        """Lists the markets that name the site's town, and then those that name its county."""
        town_names = filter(None, (values.get("city"), place.town))
        county_names = filter(None, (values.get("county"), values.get("regionName"), place.county))
        towns = [places.town_key(name, place.country) for name in town_names]
        counties = [place_key(name) for name in county_names]
        by_town = self._naming(self._by_town, towns, place.country)
        return by_town + self._naming(self._by_county, counties, place.country)

    def _naming(self, listed: _Listed, keys: list[str], country: str | None) -> list[str]:
        found: set[str] = set()
        for key in keys:
            found.update(listed.get((country, key), ()))
        return sorted(found, key=self._rank.__getitem__)

    def _reaches(self, name: str, place: Place) -> bool:
        subdivisions = self._subdivisions[name]
        return not subdivisions or not place.subdivision or place.subdivision in subdivisions

    def _encircling(self, pin: Pin, place: Place) -> str | None:
        inside = []
        for name in self._by_degrees.get((place.country, math.floor(pin.lat), math.floor(pin.lng)), ()):
            radii = self._radii(name, pin)
            if radii is not None and radii <= 1 and self._reaches(name, place):
                inside.append((radii, name))
        return min(inside)[1] if inside else None

    def _radii(self, name: str, pin: Pin) -> float | None:
        """Returns the pin's distance from a market's centre, in radii of its circle."""
        circle = self.markets[name].around
        if circle is None:
            return None
        return pin.metres_to(Pin(circle.lat, circle.lng)) / 1000 / circle.km

    def _is_ambiguous(self, listing: list[str], city: str) -> bool:
        """Says whether a town's name, with no state or pin beside it, could point elsewhere."""
        subdivisions = self._subdivisions[listing[0]]
        if not subdivisions:
            return False
        for other in listing[1:]:
            if self._subdivisions[other] and subdivisions.isdisjoint(self._subdivisions[other]):
                return True
        for town in places.cities_named(city):  # the largest first
            if town.country == self.markets[listing[0]].country:
                return town.subdivision is not None and town.subdivision not in subdivisions
        return False


def _whole_degrees(market: Market) -> Iterable[tuple[int, int]]:
    """Returns the squares of whole degrees that a market's circle may touch, each by its south-west corner."""
    circle = market.around
    if circle is None:
        return ()
    north = circle.km / places.KM_A_DEGREE
    narrowest = math.cos(math.radians(min(abs(circle.lat) + north, _HIGHEST_LATITUDE)))
    return product(_degrees_within(north, circle.lat), _degrees_within(north / narrowest + _MARGIN, circle.lng))


def _degrees_within(reach: float, centre: float) -> range:
    return range(math.floor(centre - reach), math.floor(centre + reach) + 1)
