"""The country, subdivision, county and town of an entity, from its stated place or its pin."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.text import places
from dci_scrapy.text.boundaries import Area, areas_at, county_centre
from dci_scrapy.text.places import City

TOWN_WITHIN_KM = 5  # a pin further than this from every town's centre gives no town
NAMESAKE_BEYOND_KM = 60  # a town this far from the pin is another town of that name

Values = Mapping[str, Any]


@dataclass(slots=True)
class Place:
    """Where an entity is. `methods` says, for each part, what it was taken from."""

    country: str | None = None
    subdivision: str | None = None
    county: str | None = None
    town: str | None = None
    methods: dict[str, str] = field(default_factory=dict)

    def offer(self, part: str, value: str | None, method: str) -> None:
        """Takes a value for a part that has none yet."""
        if value and getattr(self, part) is None:
            setattr(self, part, value)
            self.methods[part] = method


def pin_of(values: Values) -> Pin | None:
    if "lat" in values and "lng" in values:
        return Pin(values["lat"], values["lng"])
    return None


def local_pin(values: Values) -> Pin | None:
    """Returns the pin, unless it marks only the middle of a region."""
    if values.get("geoPrecision") == "region":
        return None
    return pin_of(values)


def locate(values: Values, *, is_only_near: bool = False) -> Place:
    """Works out an entity's place. With `is_only_near`, the stated city is not the site's own."""
    place = Place()
    pin = local_pin(values)
    areas = areas_at(*pin) if pin else []
    place.offer("country", values.get("countryIso2"), "stated")
    place.offer("country", _only({area.country for area in areas}), "pin")
    areas = [area for area in areas if area.country == place.country]

    _take_stated_region(place, values)
    place.offer("subdivision", _only({area.subdivision for area in areas}), "pin")
    _take_stated_county(place, values)
    if values.get("geoPrecision") != "city":  # a town may span several counties
        counties = {area.county for area in areas if area.subdivision == place.subdivision}
        place.offer("county", _only(counties), "pin")

    if "city" in values and not is_only_near:
        _take_stated_town(place, values["city"], pin, areas)
    elif pin:
        place.offer("town", _town_at(pin, place), "pin")
    return place


def approximate_position(derived: Values, city: str | None = None) -> Pin | None:
    """Returns where a map may draw a hollow marker for an entity that has no pin.

    It is the middle of the entity's town, or else of its county. It must reach no export, filter
    or match.
    """
    name = derived.get("town") or city
    if name:
        town = places.resolve_town(name, derived.get("country"), derived.get("subdivision"))
        if town:
            return Pin(town.lat, town.lng)
    if "county" in derived:
        centre = county_centre(derived.get("subdivision", ""), derived["county"])
        if centre:
            return Pin(*centre)
    return None


def _only(candidates: set[str] | set[str | None]) -> str | None:
    if len(candidates) == 1:
        return next(iter(candidates))
    return None


def _take_stated_region(place: Place, values: Values) -> None:
    if not place.country or "regionName" not in values:
        return
    code = places.subdivision_code(values["regionName"], place.country)
    if code:
        place.offer("subdivision", places.top_subdivision(code), "stated")


def _take_stated_county(place: Place, values: Values) -> None:
    if place.country != "US":
        return
    name = values.get("county")
    for other_field in ("regionName", "city"):  # where sources put a county for want of a better
        if not name and places.is_us_county(values.get(other_field, "")):
            name = values[other_field]
    county = places.resolve_county(name, place.subdivision) if name else None
    if county:
        place.offer("county", county.name, "stated")
        place.offer("subdivision", county.subdivision, "county")


def _take_stated_town(place: Place, city: str, pin: Pin | None, areas: list[Area]) -> None:
    """Gives the town its one spelling, and takes the subdivision from it if nothing else told."""
    if place.country == "US" and city.endswith((" County", " Parish")):
        return
    town = _town_named(city, place, pin)
    if town is None:
        place.offer("town", city, "stated")
        # All of its namesakes may lie in one subdivision. But a US village may be in no list.
        if pin is None and place.country != "US":
            namesakes = [each for each in places.cities_named(city, 0) if each.country == place.country]
            place.offer("subdivision", _only({each.subdivision for each in namesakes}), "town")
        return
    place.offer("town", town.name, "stated")
    if not areas or town.subdivision in {area.subdivision for area in areas}:
        place.offer("subdivision", town.subdivision, "town")


def _town_named(city: str, place: Place, pin: Pin | None) -> City | None:
    if not place.country:
        return None
    name = city.partition(",")[0]
    if pin is None:
        return places.resolve_town(name, place.country, place.subdivision)
    for town in places.cities_named(name, 0):
        km = pin.metres_to(Pin(town.lat, town.lng)) / 1000
        if town.country == place.country and km <= NAMESAKE_BEYOND_KM:
            return town
    return None


def _town_at(pin: Pin, place: Place) -> str | None:
    """Returns the town that a pin most likely lies in, of those on its side of any border.

    Distance is measured in each town's own radius, which grows with the root of its population.
    So a pin in Slough gets Slough, and not the suburb whose centre is nearer.
    """
    candidates = []
    for km, town in places.towns_near(pin.lat, pin.lng, TOWN_WITHIN_KM):
        subdivisions = {place.subdivision, town.subdivision} - {None}
        if town.country == place.country and len(subdivisions) <= 1:
            candidates.append((km / math.sqrt(town.population + 1), town.name))
    return min(candidates)[1] if candidates else None
