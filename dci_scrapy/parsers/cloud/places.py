"""Where a cloud region is, from the provider's own words."""

import re

from dci_scrapy.model.record import Record
from dci_scrapy.text.places import cities_named, country_code, country_of_city, regions_named

_COMPASS_POINT = re.compile(r"^(?:North|South|East|West)(?:east|west)? (?=China$|US$)| (?:East|West)$")
_AROUND_A_STATE = re.compile(r"^N\. | State$")
# Here a bare name such as Washington, Victoria or Quebec means the state; elsewhere Berlin or
# Madrid means the city.
_STATES_BEFORE_TOWNS = ("US", "CA", "AU")


def locate(record: Record, method: str, place: str, geography: str = "", *, town_first: bool = False) -> None:
    """Claims a region's country, state and town.

    `place` lists names from small to large. With `town_first`, its format says that it starts with a town.
    """
    names = [name.strip() for name in place.split(",")]
    country = _claim_stated_country(record, method, names, place, geography)
    country = country or _claim_inferred_country(record, method, names[0], place, geography)
    if country is None:
        return
    for name in names:
        # "Canada (Central)" gives a direction, though some town bears that name.
        if country_code(name) == country or name == "Central":
            break
        state = _AROUND_A_STATE.sub("", name)
        is_state = any(region.country == country for region in regions_named(state))
        may_be_town = name == names[0] and not name.endswith(" County")
        if may_be_town and (town_first or _means_a_town(name, country, is_state)):
            record.set("city", name, method, place)
        elif is_state:
            record.set("regionName", state, method, place)


def _means_a_town(name: str, country: str, is_state: bool) -> bool:
    if is_state and country in _STATES_BEFORE_TOWNS:
        return False
    return any(city.country == country for city in cities_named(name))


def _claim_stated_country(record: Record, method: str, names: list[str], place: str, geography: str) -> str | None:
    quote_by_name = dict.fromkeys(names, place)
    quote_by_name.setdefault(_COMPASS_POINT.sub("", geography), geography)
    for name, quote in quote_by_name.items():
        country = country_code(name)
        if country and (country == "US" or not _is_in_the_us(record, geography)):  # where Georgia is a state
            record.set("countryIso2", country, method, quote)
            return country
    return None


def _claim_inferred_country(record: Record, method: str, town: str, place: str, geography: str) -> str | None:
    """Goes by the region's code (`us-…`, `jp-osa`), or else by the town alone."""
    code = record.get("code") or ""
    countries_in_code = {city.country for city in cities_named(town)} & set(code.upper().split("-"))
    country: str | None
    if _is_in_the_us(record, geography):
        country = "US"
    elif countries_in_code:
        country = min(countries_in_code)
    else:
        country = country_of_city(town)
    record.set("countryIso2", country, method, f"{place} {code}", basis="inferred")
    return country


def _is_in_the_us(record: Record, geography: str) -> bool:
    return (record.get("code") or "").startswith("us-") or country_code(geography) == "US"
