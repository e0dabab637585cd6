"""The campuses on Google's map of its own data centers."""

import re
from collections.abc import Iterator
from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import read_json
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.datasets.rows import Row
from dci_scrapy.text.places import cities_named, country_code, regions_named

_DATA_ELEMENT = "#data-centers-data"
_PART_OF_A_STATE = re.compile(r"^(?:Central|(?:North|South)?(?:[Ee]ast|[Ww]est)?(?:ern)?) ")
_COUNTY = re.compile(r".+ (?:County|Parish)")
_AREA = re.compile(r"Lowcountry|.+ (?:Region|Province|Prefecture|District)")
# A name that a town shares with its province means the town only if that is well known.
_POPULATION_OF_A_WELL_KNOWN_TOWN = 100_000


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    for marker in _markers(_page_data(page)):
        key = ctx.key("-".join(marker["location"].split()))
        row = Row("json", marker, Record("campus", key))
        row.copy("name", "location")
        row.claim("status", "planning" if marker["inDevelopment"] else "operational", "inDevelopment")
        _read_place(row)
        # The page does not say that a pin marks the buildings. It marks the place that is named.
        precision = "city" if row.record.get("city") else "region"
        row.locate(marker.get("latitude"), marker.get("longitude"), precision, "latitude", "longitude")
        yield row.record


def _page_data(page: Page) -> Any:
    """Reads the hidden element whose text is the map's objects, with commas between and no brackets."""
    element = page.tree.css_first(_DATA_ELEMENT)
    if element is None:
        return page.embedded_json
    return read_json(f"[{element.text()}]")


def _markers(value: Any) -> Iterator[dict[str, Any]]:
    """Yields the objects that describe a place. Those nested in one are its text blocks."""
    if isinstance(value, list):
        for each in value:
            yield from _markers(each)
    elif isinstance(value, dict):
        location = value.get("location")
        if isinstance(location, str) and location.strip() and isinstance(value.get("inDevelopment"), bool):
            yield value
        else:
            yield from _markers(list(value.values()))


def _read_place(row: Row) -> None:
    """Reads a location, which ends in a US state or in a country."""
    *smaller, last = [name.strip() for name in row.text("location").split(",")]
    state = _us_state(last)
    country = "US" if state else country_code(last)
    row.claim("countryIso2", country, "location", basis="inferred" if state else "stated")
    row.claim("regionName", state, "location")
    if not smaller or country is None:
        return
    name = smaller[0]
    is_county = _COUNTY.fullmatch(name)
    if is_county and state:
        row.claim("county", name, "location")
    elif not state and _means_a_subdivision(name, country):
        row.claim("regionName", name, "location")
    elif not is_county and not _AREA.fullmatch(name):
        row.claim("city", name, "location")


def _us_state(text: str) -> str | None:
    """Returns the state in `Georgia` or `Northern Virginia`."""
    for name in (text, _PART_OF_A_STATE.sub("", text)):
        if any(region.country == "US" and region.name == name for region in regions_named(name)):
            return name
    return None


def _means_a_subdivision(name: str, country: str) -> bool:
    if not any(region.country == country for region in regions_named(name)):
        return False
    return not any(town.country == country for town in cities_named(name, _POPULATION_OF_A_WELL_KNOWN_TOWN))
