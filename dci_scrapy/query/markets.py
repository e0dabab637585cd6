"""Which market a site lies in. A market is the analyst's grouping, never a value that a source stated."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from dci_scrapy.config.markets import Market, region_codes
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.places import cities_named

NAMESAKE_RADII = 3  # a listed city this far outside the circle is another place of that name


def pin_of(values: Mapping[str, Any]) -> Pin | None:
    return Pin(values["lat"], values["lng"]) if "lat" in values and "lng" in values else None


class Markets:
    def __init__(self, markets: Mapping[str, Market]) -> None:
        self.markets = markets
        self._states = {
            name: {code for region in market.regions for code in region_codes(region, market.country)}
            for name, market in markets.items()
        }
        self._by_city: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_county: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_country: dict[str | None, list[str]] = defaultdict(list, {None: list(markets)})
        for name, market in markets.items():
            self._by_country[market.country].append(name)
            for place in market.cities + market.counties:
                self._by_city[market.country, place_key(place)].append(name)
            for place in market.counties:
                self._by_county[market.country, place_key(place)].append(name)

    def of(self, values: Mapping[str, Any]) -> str | None:
        country, city, region = values.get("countryIso2"), values.get("city", ""), values.get("regionName", "")
        point = None if values.get("geoPrecision") == "region" else pin_of(values)
        states = region_codes(region, country) if region and country else set()

        def is_possible(name: str) -> bool:
            return not (states and self._states[name]) or bool(states & self._states[name])

        listing = self._by_city.get((country or "", place_key(city)), [])
        listing = listing or self._by_county.get((country or "", place_key(region)), [])
        listed = [name for name in listing if is_possible(name)]
        if point:
            listed = [name for name in listed if (self._radii(name, point) or 0) <= NAMESAKE_RADII]
            if not listed:
                reach = {name: self._radii(name, point) for name in self._by_country[country] if is_possible(name)}
                inside = [(radii, name) for name, radii in reach.items() if radii is not None and radii <= 1]
                return min(inside)[1] if inside else None
        elif listed and not states and self._is_ambiguous(listed, city):
            return None
        return listed[0] if listed else None

    def _radii(self, name: str, point: Pin) -> float | None:
        circle = self.markets[name].around
        return point.metres_to(Pin(circle.lat, circle.lng)) / 1000 / circle.km if circle else None

    def _is_ambiguous(self, listed: list[str], city: str) -> bool:
        """With no state and no coordinates, a town's name must point one way."""
        states, country = self._states[listed[0]], self.markets[listed[0]].country
        if any(states and self._states[other] and not states & self._states[other] for other in listed):
            return True
        largest = next((town for town in cities_named(city) if town.country == country), None)
        return bool(states and largest and largest.region and largest.region not in states)
