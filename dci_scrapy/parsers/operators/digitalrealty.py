"""Digital Realty's pages carry their facts in `__NEXT_DATA__`, coordinates included."""

from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.markup import parse_html
from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.facility.reader import parse as read_facility_page
from dci_scrapy.reading.sites.candidates.addresses import replace_address
from dci_scrapy.reading.sites.candidates.pins import read_pin, set_pin
from dci_scrapy.text.addresses import read_address
from dci_scrapy.text.quantities import find_areas

_METHOD = "digitalrealty:next-data"


def parse(page: Page, ctx: Context) -> list[Record]:
    """Read the page, and add the code, position, address and size from its data.

    `field_utility_power_capacity` is left alone: it has no unit, and the page does not show it.
    """
    data = _page_data(page)
    if _field(data, "page_type") not in ("", "Facility"):
        return []
    records = read_facility_page(page, ctx)
    if records and data:
        _add(records[0], data, ctx)
    return records


def _add(site: Record, data: dict[str, Any], ctx: Context) -> None:
    code = _field(data, "site_code_location")
    if code:
        site.key = ctx.key(code)
        site.set("code", code, _METHOD)
    set_pin(site, read_pin(_field(data, "latitude"), _field(data, "longitude"), _METHOD))
    lines = parse_html(_field(data, "address_location")).text(separator="\n").strip()
    replace_address(site, read_address(lines, site.get("countryIso2")), _METHOD, lines)
    for name, unit in (("total_building_size_in_ft2", "ft²"), ("total_building_size_in_m2", "m²")):
        for area in find_areas(f"{_field(data, name)} {unit}"):
            site.set("buildingSqm", round(area.value, 1) or None, _METHOD, f"field_{name}: {_field(data, name)}")


def _page_data(page: Page) -> dict[str, Any]:
    for block in page.embedded_json:
        match block:
            case {"props": {"pageProps": {"data": dict(data)}}}:
                return data
    return {}


def _field(data: dict[str, Any], name: str) -> str:
    match data.get(f"field_{name}"):
        case [{"value": str() | int() | float() as value}, *_] | (str() as value):
            return str(value)[:1000].strip()
    return ""
