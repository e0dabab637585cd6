"""The places that a page describes for machines, in JSON-LD, microdata or an application's own JSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from dci_scrapy.extract.markup import text_of
from dci_scrapy.extract.measures import UNIT_CODES
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.reading.sites.lines import find_terms

MAX_APP_OBJECTS = 20_000
MAX_PLACES = 300

_MOST_PROPERTIES = 200
_MOST_LISTED_PROPERTIES = 50
_MOST_SCOPES = 60
_MOST_NODES = 10 * MAX_PLACES
_FEWEST_KEYS = 3  # of an application's object that describes a place
_LONGEST_KEY = 60
_LONGEST_NAME = 200
_LONGEST_VALUE = 300
_FIGURE_LABELS = ("it_power", "utility_power", "hall_area", "building_area", "pue")
_PLACES = {"place", "datacenter", "civicstructure", "landmarksorhistoricalbuildings"}
_BUSINESSES = {"localbusiness", "professionalservice"}
_COMPANIES = {"organization", "corporation"}
_NAME_KEYS = ("name", "title", "code", "sitecode", "slug")
_ADDRESS_KEYS = (
    ("streetaddress", "street", "address1", "addressline1"),
    ("addresslocality", "city", "town"),
    ("addressregion", "state", "province"),
    ("postalcode", "postcode", "zip", "zipcode"),
    ("addresscountry", "country", "countrycode"),
)
_LOCATION_KEYS = ("lat", "latitude", "address", "geo", "coordinates", "location", "city")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


@dataclass
class Place:
    """One object of structured data that has a location. Most websites describe their head office so."""

    method: str
    kind: str  # place, business, company, or data for an application's object
    names: list[str]
    address: list[str]  # street, town, region, postcode, country; any may be empty
    position: tuple[str, str] | None
    properties: list[tuple[str, str]]
    is_main: bool = False  # the page says that it is about this place

    @property
    def is_an_office(self) -> bool:
        return any(find_terms(name).has("office") for name in self.names)

    @property
    def is_empty(self) -> bool:
        return not (any(self.address) or self.position or self.properties)


def find_structured_places(page: Page) -> list[Place]:
    if not page.is_html:
        return []
    found = [*_from_jsonld(page), *_from_microdata(page), *islice(_from_application(page), MAX_PLACES)]
    return [place for place in found[:MAX_PLACES] if not place.is_empty]


def _kind(types: set[str]) -> str:
    for kind, names in (("place", _PLACES), ("business", _BUSINESSES), ("company", _COMPANIES)):
        if types & names:
            return kind
    return ""


def _from_jsonld(page: Page) -> Iterator[Place]:
    topics = []  # what the page says that it is about
    located = []
    for node in page.jsonld[:_MOST_NODES]:
        types = types_of(node)
        if "webpage" in types:
            topics += [node.get("about"), node.get("mainEntity")]
        if _kind(types):
            located.append((node, _kind(types)))

    has_one_place = [kind for _, kind in located].count("place") == 1
    for node, kind in located[:MAX_PLACES]:
        place = _read(_with_plain_keys(node), "json-ld", kind)
        if kind == "place":
            is_a_topic = any(topic is node for topic in topics)
            place.is_main = is_a_topic or (has_one_place and not place.names)
        yield place


def _from_microdata(page: Page) -> Iterator[Place]:
    for scope in page.tree.css("[itemtype]")[:_MOST_SCOPES]:
        kind = _kind(types_of({"@type": scope.attributes["itemtype"]}))
        if kind not in ("place", "business"):
            continue
        node: dict[str, str] = {}
        for item in scope.css("[itemprop]:not([itemscope])")[:_MOST_PROPERTIES]:
            name = item.attributes["itemprop"] or ""
            if not node.get(name) and name != "description":
                node[name] = item.attributes.get("content") or text_of(item).replace("\n", ", ")
        place = _read(_with_plain_keys(node), "microdata", kind)
        place.is_main = kind == "place" and not place.names
        yield place


def _from_application(page: Page) -> Iterator[Place]:
    for node in islice(_objects(page.embedded_json), MAX_APP_OBJECTS):
        if len(node) >= _FEWEST_KEYS and not node.keys().isdisjoint(_LOCATION_KEYS):
            yield _read(_with_plain_keys(node), "app-json", "data")


def _objects(blocks: list[Any]) -> Iterator[dict[str, Any]]:
    waiting = list(blocks)
    for item in waiting:  # grows as it goes, so that the shallowest come first
        if isinstance(item, dict):
            yield item
        inner = item.values() if isinstance(item, dict) else item
        waiting.extend([value for value in inner if isinstance(value, dict | list)])


def _read(node: dict[str, Any], method: str, kind: str) -> Place:
    inner = [_with_plain_keys(node.get(key)) for key in ("address", "geo", "coordinates", "location")]
    inner += [_with_plain_keys(inner[-1].get(key)) for key in ("address", "geo")]
    flat = dict(node)
    for part in inner:
        flat |= part
    address = [_first_text(flat, keys) for keys in _ADDRESS_KEYS]
    if isinstance(node.get("address"), str) and not address[0]:
        address[0] = _text(node["address"])
    lat = _first_text(flat, ("latitude", "lat"))
    lng = _first_text(flat, ("longitude", "lng", "lon"))
    names = [name[:_LONGEST_NAME] for name in [_text(node.get(key)) for key in _NAME_KEYS] if name]
    return Place(method, kind, names, address, (lat, lng) if lat and lng else None, list(_properties(node)))


def _properties(node: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield schema.org's additional properties, and each key that is named as a figure's label."""
    listed = node.get("additionalproperty")
    items = listed if isinstance(listed, list) else [listed]
    for item in items[:_MOST_LISTED_PROPERTIES]:
        if not isinstance(item, dict):
            continue
        name, value = _text(item.get("name")), _text(item.get("value"))
        unit = _text(item.get("unitText")) or UNIT_CODES.get(_text(item.get("unitCode")), "")
        if name and value:
            yield name, f"{value} {unit}".strip()

    for key, given in islice(node.get("", {}).items(), _MOST_PROPERTIES):
        name, value = _CAMEL_HUMP.sub(" ", key[:_LONGEST_KEY]), _text(given)
        if value and find_terms(name).has(*_FIGURE_LABELS):
            yield name, value


def _with_plain_keys(node: Any) -> dict[str, Any]:
    """`postal_code` and `postalCode` become `postalcode`. The original is kept under the empty key."""
    if isinstance(node, list) and node:
        node = node[0]
    if not isinstance(node, dict):
        return {}
    return {key.lower().replace("_", ""): value for key, value in node.items()} | {"": node}


def _first_text(node: dict[str, Any], keys: tuple[str, ...]) -> str:
    for key in keys:
        text = _text(node.get(key))
        if text:
            return text
    return ""


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("name")
    is_scalar = isinstance(value, str | int | float) and not isinstance(value, bool)
    return " ".join(str(value)[:_LONGEST_VALUE].split()) if is_scalar else ""
