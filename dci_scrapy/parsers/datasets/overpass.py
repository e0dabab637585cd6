"""OpenStreetMap elements, as Overpass returns them with `out center tags` or `out geom tags`."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.datasets.rows import Row
from dci_scrapy.parsers.datasets.wikidata import DATA_CENTER
from dci_scrapy.text.places import country_code, lies_in_country
from dci_scrapy.text.quantities import find_power

Element = dict[str, Any]

DATA_CENTER_VALUES = frozenset({"data_center", "data_centre", "datacenter", "datacentre"})
STATUS_BY_PREFIX = {
    "construction": "under_construction",
    "proposed": "planning",
    "planned": "planning",
    "disused": "closed",
    "abandoned": "closed",
    "demolished": "closed",
    "was": "closed",
}
TIERS = {"1": "I", "2": "II", "3": "III", "4": "IV", "I": "I", "II": "II", "III": "III", "IV": "IV"}

# `ref` also holds lists, nicknames, URLs and building numbers. Only one code, such as `FRA1` or
# `AMS-02`, is taken.
_SITE_CODE = re.compile(r"(?:[A-Za-z]{1,10}-?|[A-Z]{2,4} )\d{1,3}(?:[A-Za-z]|[-.]\d{1,2})?")
_DATE = re.compile(r"\d{4}(?:-\d\d){0,2}")
_WIKIDATA_ITEM = re.compile(r"Q\d+")
_COMPANY_ITEM_TAGS = ("operator:wikidata", "owner:wikidata", "brand:wikidata")
_UNCHARTED = ("AQ", "BV", "HM", "UM")  # with no towns, they have no extent to check a point against
_NUMBER_BEFORE_STREET = frozenset(["AU", "CA", "FR", "GB", "HK", "IE", "IN", "LU", "MY", "NZ", "PH", "SG", "US", "ZA"])


def elements_of(page: Page) -> list[Element]:
    """Returns the elements of a query that ran to its end.

    One that did not is still HTTP 200, with a remark.
    """
    reply = page.json if isinstance(page.json, dict) else {}
    remark = str(reply.get("remark") or "")
    if "runtime error" in remark:
        raise Unreadable("overpass_aborted", f"Overpass gave up: {remark}")
    elements = reply.get("elements")
    if not isinstance(elements, list) or not all(map(_is_element, elements)):
        raise Unreadable("unexpected_reply", "The reply has no `elements` list")
    return elements


def element_id(element: Element) -> str:
    return f"{element['type']}/{element['id']}"


def data_date(page: Page) -> datetime | None:
    """Returns the moment up to which the server had taken in OpenStreetMap's edits."""
    try:
        return datetime.fromisoformat(page.json["osm3s"]["timestamp_osm_base"]).replace(tzinfo=UTC)
    except (KeyError, TypeError, ValueError):
        return None


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    tagged = {element_id(element): element for element in elements_of(page) if element.get("tags")}
    queried_country = dict(parse_qsl(urlsplit(page.url).query)).get("country")
    uses_of_item = Counter(element["tags"].get("wikidata") for element in tagged.values())
    for osm_id, element in tagged.items():
        row = Row("osm", element | element["tags"], Record("facility", ctx.key(osm_id)))
        row.record.as_of = element.get("timestamp") or _date(row, "check_date")
        _read_names(row)
        _read_ids(row, osm_id, item_is_unique=uses_of_item[row.text("wikidata")] == 1)
        _read_pin(row, element)
        _read_country(row, queried_country)
        _read_address(row)
        _read_status(row)
        _read_dates(row)
        _read_figures(row)
        row.drop_implausible(ctx, page.doc.fetched_at)
        yield row.record


def _is_element(value: Any) -> bool:
    return isinstance(value, dict) and "type" in value and "id" in value


def _read_names(row: Row) -> None:
    row.copy_name("name", "name:en", "official_name", "short_name")
    if ";" not in row.text("operator"):
        row.copy("operatorName", "operator")
    if _SITE_CODE.fullmatch(row.text("ref")):
        row.copy("code", "ref")
    row.copy_website("website", "contact:website")


def _read_ids(row: Row, osm_id: str, item_is_unique: bool) -> None:
    operator_item = row.text("operator:wikidata")
    if _WIKIDATA_ITEM.fullmatch(operator_item) and ";" not in row.text("operator"):
        row.claim("operatorIds", {"wikidata": operator_item}, "operator:wikidata")
    # Mappers also put the company's item, or the class of all data centers, in `wikidata`.
    item = row.text("wikidata")
    not_the_site = (DATA_CENTER, *map(row.text, _COMPANY_ITEM_TAGS))
    if item_is_unique and _WIKIDATA_ITEM.fullmatch(item) and item not in not_the_site:
        row.claim("externalIds", {"osm": osm_id, "wikidata": item}, "id", "wikidata")
    else:
        row.claim("externalIds", {"osm": osm_id}, "id")


def _read_pin(row: Row, element: Element) -> None:
    precision = "exact" if element["type"] == "node" or row.text("building") else "parcel"
    center, box = element.get("center"), element.get("bounds")
    if center:
        row.locate(center.get("lat"), center.get("lon"), precision, "center")
    elif box:  # its middle is the point that `out center` would have given
        lat = round((box["minlat"] + box["maxlat"]) / 2, 7)
        lng = round((box["minlon"] + box["maxlon"]) / 2, 7)
        row.locate(lat, lng, precision, "bounds")
    else:
        row.locate(element.get("lat"), element.get("lon"), precision, "lat", "lon")


def _read_country(row: Row, queried_country: str | None) -> None:
    stated = country_code(row.text("addr:country"))
    if stated:
        row.claim("countryIso2", stated, "addr:country")
    elif queried_country and _may_lie_in(row.record, queried_country):
        quote = f'area["ISO3166-1"="{queried_country}"]'
        row.record.set("countryIso2", queried_country, "osm:area", quote, basis="inferred")


def _may_lie_in(record: Record, country: str) -> bool:
    """Tells whether the pin allows this country.

    The pin is stated, so where they disagree it stays.
    """
    if country in _UNCHARTED:
        return False
    return record.get("lat") is None or lies_in_country(record.get("lat"), record.get("lng"), country)


def _read_address(row: Row) -> None:
    street_tag = row.first_filled("addr:street", "addr:place")
    if street_tag:
        tags = [street_tag]
        if row.text("addr:housenumber"):
            position = 0 if row.record.get("countryIso2") in _NUMBER_BEFORE_STREET else 1
            tags.insert(position, "addr:housenumber")
        row.claim("address", " ".join(map(row.text, tags)), *tags)
    row.copy("city", "addr:city", "addr:town")
    row.copy("regionName", "addr:state", "addr:province")
    row.copy("postalCode", "addr:postcode")


def _read_status(row: Row) -> None:
    naming_tags = [tag for tag in row.fields if _names_a_data_center(row.fields[tag])]
    for tag, status in _lifecycle_marks(row, naming_tags):
        if status:
            row.claim("status", status, tag)
            return
    is_building_site = row.text("construction") or row.text("landuse") in (
        "brownfield",
        "greenfield",
    )
    if naming_tags and not is_building_site:
        # By OpenStreetMap's convention, a tag with no lifecycle prefix describes what is there
        # today.
        row.claim("status", "operational", naming_tags[0], basis="inferred")


def _names_a_data_center(value: Any) -> bool:
    """Tells whether a tag's value, or one of its several, is that of a data center."""
    return isinstance(value, str) and any(part.strip() in DATA_CENTER_VALUES for part in value.split(";"))


def _lifecycle_marks(row: Row, naming_tags: list[str]) -> Iterator[tuple[str, str | None]]:
    """Yields each tag that may state a stage of life, with that stage, the most telling first."""
    for tag in naming_tags:
        yield tag, STATUS_BY_PREFIX.get(tag.partition(":")[0])
    for tag in ("building", "landuse"):
        yield tag, STATUS_BY_PREFIX.get(row.text(tag))
    for tag in ("disused", "abandoned"):
        if row.text(tag) == "yes":
            yield tag, "closed"


def _read_dates(row: Row) -> None:
    if row.record.get("status") in ("planning", "under_construction"):
        row.claim("expectedOpening", _date(row, "opening_date"), "opening_date")
    elif not row.text("building"):  # on a building, `start_date` dates the walls
        row.claim("openedOn", _date(row, "start_date"), "start_date")


def _read_figures(row: Row) -> None:
    powers = find_power(row.text("data_center:power"), ".")
    if len(powers) == 1:
        row.claim("statedMw", powers[0].value, "data_center:power", qualifier=powers[0].qualifier)
    tier_tag = row.first_filled("data_center:tier", "datacenter:tier")
    if tier_tag:
        row.claim("tier", TIERS.get(row.text(tier_tag)), tier_tag)


def _date(row: Row, tag: str) -> str | None:
    return row.text(tag) if _DATE.fullmatch(row.text(tag)) else None
