"""The one clue that two projects' places give: the closest thing they share, or what parts them."""

from functools import lru_cache

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import NONE, spell
from dci_scrapy.index.matching.features.place import counties_at, county_key, marks_its_place, project_town_key
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair
from dci_scrapy.text.places import towns_near

_SAME_TOWN = 8000  # metres
_NEXT_DOOR = 3000
# A story may place a project in any town nearby, or in a city further off.
_NEARBY_KM = 12
_FURTHER_KM = 40
_OUTSKIRTS_KM = 70  # of a city that a story puts it outside, or of a metropolis
_NEIGHBOURS_KM = 20  # between two towns, one of which may be only the postal town
_CITY = 250_000  # people


def place_clue(pair: ProjectPair) -> Clue:
    """Goes by pins if both have one, and else by the most exact place that both name."""
    by_name = _town_or_county(pair)
    if pair.metres is not None:
        return _by_pins(pair, pair.metres, by_name)
    if by_name:
        return by_name
    for placed, other in ((pair.left, pair.right), (pair.right, pair.left)):
        indirect = _by_neighbourhood(placed, other)
        if indirect:
            return indirect
    return _region(pair)


def _town_or_county(pair: ProjectPair) -> Clue | None:
    one, other = pair.one.place, pair.other.place
    if pair.same_town:
        least = min(points.TOWN[one.town_size], points.TOWN[other.town_size])
        return Clue(least, f"in {pair.left.text('city') or pair.right.text('city')}")
    if not pair.same_county:
        return _county_by_pins(pair)

    words = f"in {_county_as_written(pair)}"
    # Out in the country, one tracker gives the township and another the postal town.
    if one.town and other.town and not (pair.are_rural_rows or pair.is_party_and_county_enough):
        return Clue(points.COUNTY_OF_TWO_TOWNS, words)
    for project in (pair.one, pair.other):
        if pair.is_small_place and project.is_story and not project.place.town:
            return Clue(points.RURAL_COUNTY, words)
    return Clue(points.COUNTY, words)


def _county_by_pins(pair: ProjectPair) -> Clue | None:
    """Finds that two rows are in one county by their pins, where a tracker has no column for it."""
    if pair.metres is None or differ(pair.one.place.county, pair.other.place.county):
        return None
    if _counties_of_row(pair.left).isdisjoint(_counties_of_row(pair.right)):
        return None
    is_enough = pair.are_rural_rows or pair.is_party_and_county_enough
    return Clue(points.COUNTY if is_enough else points.COUNTY_OF_TWO_TOWNS, "in one county")


def _counties_of_row(facts: Facts) -> frozenset[str]:
    county = facts.as_project().place.county
    if county:
        return frozenset([county])
    return counties_at(facts.rough_pin) if facts.rough_pin else NONE


def _by_pins(pair: ProjectPair, metres: float, by_name: Clue | None) -> Clue:
    """Returns the points for the pins or for the place's name, whichever are more."""
    as_pinned = pair.left.rough_metres_to(pair.right)
    assert as_pinned is not None
    distance = f"{as_pinned / 1000:,.1f} km apart"
    for_pins = _points_for_metres(metres)
    if by_name is None:
        if for_pins:
            return Clue(for_pins, distance)
        if _is_pinned_to_a_city_nearby(pair, metres):
            return Clue(points.NEARBY_CITY, distance)
        if differ(pair.one.place.county, pair.other.place.county):
            return Clue(points.OTHER_PLACE, f"other counties, {distance}", difference=links.TOWN)
        return Clue(points.PINS_FAR_APART, distance, difference=links.TOWN)

    for_name = by_name.points
    if metres > _NEXT_DOOR and _are_across_a_hub(pair):
        for_pins = min(for_pins, points.COUNTY_OF_TWO_TOWNS)
        for_name = min(for_name, points.COUNTY_OF_TWO_TOWNS)
    if not for_pins:
        name_two_towns = not pair.same_town and differ(pair.one.place.town, pair.other.place.town)
        if name_two_towns or not pair.has_a_centre_pin:
            for_name -= points.PINS_BEAR_OUT_NAME
    elif pair.same_town and metres <= _SAME_TOWN:
        for_name += points.PINS_BEAR_OUT_NAME
    elif metres > _SAME_TOWN and not any((pair.same_town, pair.is_small_place, pair.shared_parties)):
        # Across a busy county, some other project has the same size by chance.
        for_name = min(for_name, points.COUNTY_OF_TWO_TOWNS)
    return Clue(max(for_pins, for_name), f"{by_name.words}, {distance}")


def _is_pinned_to_a_city_nearby(pair: ProjectPair, metres: float) -> bool:
    """Tells whether one row gives only the city that the other lies outside, and is pinned to its centre."""
    if metres > _FURTHER_KM * 1000:
        return False
    for placed, other in ((pair.left, pair.right), (pair.right, pair.left)):
        place = other.as_project().place
        is_at_centre = other.rough_pin and marks_its_place(other.rough_pin, place)
        if is_at_centre and placed.rough_pin and place.town in towns_around(placed.rough_pin):
            return True
    return False


def _are_across_a_hub(pair: ProjectPair) -> bool:
    """Tells whether they share no town, in an area where one company may build in several."""
    one, other = pair.one.place, pair.other.place
    if pair.same_town or "small" in (one.town_size, other.town_size) or pair.is_party_and_county_enough:
        return False
    # A building on a map seldom has a town.
    return differ(one.town, other.town) or pair.left.kind == pair.right.kind


def _points_for_metres(metres: float) -> float:
    for most, earned in points.PINS_WITHIN:
        if metres <= most:
            return earned
    return 0


def _by_neighbourhood(placed: Facts, other: Facts) -> Clue | None:
    """Finds the other record's town or county around this one, or this one's place in the other's name."""
    place = placed.as_project().place
    project = other.as_project()
    town = project.place.town
    if placed.rough_pin:
        around = towns_around(placed.rough_pin)
        if town in around:
            return _near(other, around[town])
    outskirts = _by_outskirts(placed, other)
    if outskirts:
        return outskirts
    if not town and _lies_in(placed, project.place.county):
        return Clue(points.COUNTY, f"in {project.place.county.title()}")
    if agree(town, place.county):  # a story leaves out "County"
        return Clue(points.COUNTY, f"in {other.text('city')}")
    named_after = {place.town, place.county} & project.words
    if named_after and not town:
        return Clue(points.NAMED_AFTER_PLACE, f"named after {spell(named_after).title()}")
    return None


def _by_outskirts(placed: Facts, other: Facts) -> Clue | None:
    """Finds this record around a town that the other is only said to be near, or around its metropolis."""
    project = other.as_project()
    if not project.is_loosely_placed:
        return None
    position, centre = _position(placed), project.place.centre
    is_small = project.place.town_size == "small"
    if _is_within(position, centre, _NEARBY_KM if is_small else _FURTHER_KM):
        return _near(other, points.NEARBY_CITY)
    if not is_small and _is_within(position, centre, _OUTSKIRTS_KM):
        return Clue(points.NEARBY_CITY, f"near {other.text('city')}")
    return None


def _near(placed_by_town: Facts, earned: float) -> Clue:
    project = placed_by_town.as_project()
    if project.is_near:  # it says itself that it lies outside
        earned = max(earned, points.OUTSIDE_CITY)
    earned = min(earned, points.TOWN[project.place.town_size])
    return Clue(earned, f"near {placed_by_town.text('city')}")


def _position(facts: Facts) -> Pin | None:
    return facts.rough_pin or facts.as_project().place.centre


def _is_within(one: Pin | None, other: Pin | None, km: float) -> bool:
    return one is not None and other is not None and one.metres_to(other) <= km * 1000


def _lies_in(facts: Facts, county: str) -> bool:
    """Tells whether a record that states no county lies in this one, by its pin or its town."""
    project = facts.as_project()
    if project.place.county or project.is_loosely_placed or not county:
        return False
    position = _position(facts)
    return position is not None and county in counties_at(position)


def _region(pair: ProjectPair) -> Clue:
    """Returns the clue for two records that share no town or county."""
    conflict = _conflict(pair)
    if conflict and _is_within(_position(pair.left), _position(pair.right), _NEIGHBOURS_KM):
        return Clue(points.NEIGHBOURING_TOWNS, "neighbouring towns", difference=links.TOWN)
    if conflict:
        return Clue(points.OTHER_PLACE, conflict, difference=links.TOWN)
    if not pair.same_region:
        return NO_CLUE
    written = pair.left.text("regionName") or pair.right.text("regionName") or pair.one.place.region
    return Clue(points.STATE, f"in {written}")


def _conflict(pair: ProjectPair) -> str:
    """Says how the two are put in different places, if they are."""
    one, other = pair.one, pair.other
    if differ(one.place.county, other.place.county):
        return "other counties"
    # One story may name the town, and the other the city that it is near.
    if pair.same_region and (one.is_loosely_placed or other.is_loosely_placed):
        here, there = _position(pair.left), _position(pair.right)
        is_far = here and there and not _is_within(here, there, 2 * _OUTSKIRTS_KM)
        return "other towns" if is_far else ""
    if differ(one.place.town, other.place.town):
        return "other towns"
    if one.place_in_name and other.place_in_name:
        return "named after other places"
    return ""


def _county_as_written(pair: ProjectPair) -> str:
    """Returns the county of both, which a record may give as its region or its town, or in its name."""
    county = pair.one.place.county or pair.other.place.county
    for field in ("county", "regionName", "city"):
        for facts in (pair.left, pair.right):
            if county_key(facts.text(field)) == county:
                return facts.text(field)
    return county.title()


@lru_cache(maxsize=4096)
def towns_around(pin: Pin) -> dict[str, float]:
    """Returns the points for each town by which a story may place a project with this pin."""
    around: dict[str, float] = {}
    for km, town in towns_near(pin.lat, pin.lng, _FURTHER_KM):
        if km <= _NEARBY_KM:
            around[project_town_key(town.name, town.country)] = points.NEARBY_TOWN
        elif town.population >= _CITY:
            around.setdefault(project_town_key(town.name, town.country), points.NEARBY_CITY)
    return around
