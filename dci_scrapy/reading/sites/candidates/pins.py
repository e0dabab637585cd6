"""Coordinates that the page itself gives: in its text, its meta tags or its maps."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.text import places

_DEGREES = r"-?\d{1,3}\.\d{2,20}"
_LAT, _LNG = rf"(?P<lat>{_DEGREES})", rf"(?P<lng>{_DEGREES})"
_PAIR = re.compile(rf"(?<![\d.]){_LAT}°?(?:[,;] ?| / ){_LNG}")
_EACH_LABELLED = re.compile(rf"\blat\w*\W{{1,3}}?{_LAT}\W{{1,4}}(?:lon|lng)\w*\W{{1,3}}?{_LNG}", re.IGNORECASE)
_ANGLE = r"""\d{1,3}(?:\.\d{2,20} ?°|° ?\d\d?(?:\.\d{1,9})?['′’](?: ?\d\d?(?:\.\d{1,9})?["″”])?) ?"""
_WITH_COMPASS = re.compile(rf"(?<![\d.-])(?P<lat>{_ANGLE}[NS])[,; /]{{1,3}}(?P<lng>{_ANGLE}[EW])\b")
# A map's address may hold an earlier search or a route's start too, so the last marker is the site's.
_MARKERS = [
    re.compile(rf"!3d{_LAT}!4d{_LNG}"),
    re.compile(rf"!2m2!1d{_LNG}!2d{_LAT}(?!.*!1m[05])"),
    re.compile(rf"[?&;](?:q|query|destination|daddr|markers?)=(?:loc:|[^&]{{0,60}}\|)?{_LAT},[ +]?{_LNG}"),
    re.compile(rf"/(?:place|search)/{_LAT},[ +]?{_LNG}"),
    re.compile(rf"/dir/[^/]*/{_LAT},[ +]?{_LNG}(?=/@|/?$|/? |/?\?|/data)"),
    re.compile(rf"mlat={_LAT}&mlon={_LNG}"),
    re.compile(rf"(?:^geo:|waze\.com/ul\?ll=|sp=point\.){_LAT}[,_]{_LNG}"),
]
_VIEWS = [
    re.compile(rf"!1d(?P<metres>\d+)[\d.]*!2d{_LNG}!3d{_LAT}"),
    re.compile(rf"/@{_LAT},{_LNG},(?:(?P<zoom>\d+)[\d.]*z|(?P<metres>\d+)m)"),
    re.compile(rf"#map=(?P<zoom>\d+)/{_LAT}/{_LNG}"),
    re.compile(rf"[?&](?:ll|center)={_LAT},{_LNG}"),
]
_IN_SCRIPT = [
    re.compile(rf"(?:LatLng\(|\.marker\(\[)\s{{0,9}}{_LAT},\s{{0,9}}{_LNG}"),
    re.compile(rf"\blat\W{{1,4}}?{_LAT}\W{{1,40}}lng\W{{1,4}}?{_LNG}"),
]
_MOST_SCRIPTS = 100
_LONGEST_SCRIPT = 20_000
_LONGEST_LINK = 2000
_LONGEST_LABEL_LINE = 299
_LINE_OPENING = 200  # characters
_LINES_OF_PAIR = 4  # two labels and two values
_ZOOM = re.compile(r"[?&](?:z|zoom)=(\d+)")
_STREET_ZOOM = 15
_STREET_VIEW_METRES = 15_000  # as Google's frames give it at that zoom
_TOWN_ZOOM = 11  # a map that shows more than this has no site at its middle
_TOWN_AS_PLACE = re.compile(r"/place/([^/\d]+),[+ ][^/\d]+/")
_META_PAIRS = (("place:location:latitude", "place:location:longitude"), ("og:latitude", "og:longitude"))
_SAME_SITE = 0.005  # degrees, about 500 m


class Pin(NamedTuple):
    """A position, with how it was read."""

    lat: float
    lng: float
    method: str
    quote: str
    precision: str | None = None

    def is_near(self, other: "Pin") -> bool:
        return max(abs(self.lat - other.lat), abs(self.lng - other.lng)) < _SAME_SITE


def read_pin(lat: str, lng: str, method: str) -> Pin | None:
    """Return None unless both are decimal degrees. Whole degrees are a placeholder or a country's middle."""
    lat, lng = lat.strip(), lng.strip()
    if not all(re.fullmatch(r"[-+]?\d{1,3}[.,]\d{1,20}", degrees) for degrees in (lat, lng)):
        return None
    pin = Pin(float(lat.replace(",", ".")), float(lng.replace(",", ".")), method, f"{lat}, {lng}")
    is_whole = pin.lat.is_integer() and pin.lng.is_integer()
    return pin if abs(pin.lat) <= 90 and abs(pin.lng) <= 180 and not is_whole else None


def set_pin(record: Record, pin: Pin | None) -> None:
    if pin:
        record.set("lat", pin.lat, pin.method, pin.quote).set("lng", pin.lng, pin.method, pin.quote)
        record.set("geoPrecision", pin.precision, pin.method, pin.quote, basis="inferred")


def pins_in(lines: list[Line]) -> Iterator[tuple[Pin, Line]]:
    """Yield the positions in some lines' text and maps, each with its line."""
    for number, line in enumerate(lines):
        pins = [_from_map(embed.node) for embed in line.embeds]
        if "°" in line.text:
            pins.append(_with_compass_points(line.text))
        if len(line.text) <= _LONGEST_LABEL_LINE and line.has("coordinates"):
            pins.append(_under_label(lines, number))
        yield from ((pin, line) for pin in pins if pin)


def pin_in_meta(page: Page) -> Pin | None:
    pairs = [(page.meta(lat) or "", page.meta(lng) or "") for lat, lng in _META_PAIRS]
    for name in ("geo.position", "icbm"):
        lat, _, lng = (page.meta(name) or "").replace(";", ",").partition(",")
        pairs.append((lat, lng))
    pins = [read_pin(lat, lng, "meta") for lat, lng in pairs if lat]
    return next(filter(None, pins), None)


def pin_in_scripts(page: Page) -> Pin | None:
    """Find the one marker that the page's own scripts put on a map. A map of several sites has several."""
    found = []
    for _, code, _ in page.scripts[:_MOST_SCRIPTS]:
        if len(code) <= _LONGEST_SCRIPT and ("Marker" in code or ".marker(" in code):
            found += [_matched(match, "map-script", "exact") for form in _IN_SCRIPT for match in form.finditer(code)]
    pins = [pin for pin in found if pin]
    return pins[0] if len({(pin.lat, pin.lng) for pin in pins}) == 1 else None


def _matched(found: re.Match[str] | None, method: str, precision: str | None = None) -> Pin | None:
    if found is None:
        return None
    pin = read_pin(found["lat"], found["lng"], method)
    return pin._replace(quote=found[0], precision=precision) if pin else None


def _under_label(lines: list[Line], number: int) -> Pin | None:
    after = " ".join([later.text[:_LINE_OPENING] for later in lines[number : number + _LINES_OF_PAIR]])
    around = " ".join([near.text[:_LINE_OPENING] for near in lines[max(0, number - 1) : number + 2]])
    return _matched(_EACH_LABELLED.search(after) or _PAIR.search(around), "reader:label")


def _with_compass_points(text: str) -> Pin | None:
    found = _WITH_COMPASS.search(text)
    if not found:
        return None
    pin = read_pin(_decimal_degrees(found["lat"]), _decimal_degrees(found["lng"]), "reader:label")
    return pin and pin._replace(quote=found[0])


def _decimal_degrees(written: str) -> str:
    parts = re.findall(r"\d+(?:\.\d+)?", written)
    degrees = sum(float(part) / 60**place for place, part in enumerate(parts))
    return f"{-degrees if written[-1] in 'SW' else degrees:.6f}"


def _from_map(node: LexborNode) -> Pin | None:
    attributes = {name.removeprefix("data-"): value or "" for name, value in node.attributes.items()}
    lat = attributes.get("lat") or attributes.get("latitude")
    lng = next(filter(None, map(attributes.get, ("lng", "lon", "long", "longitude"))), None)
    zoom = attributes.get("zoom", "")[:2].rstrip(".")
    if zoom.isdecimal() and int(zoom) < _TOWN_ZOOM:
        return None
    if lat and lng:
        return read_pin(lat, lng, "map")
    pair = attributes.get("latlng") or attributes.get("coordinates")
    if pair:
        return _matched(_PAIR.fullmatch(pair.strip()), "map")
    link = next(filter(None, map(attributes.get, ("lazy-src", "src", "href"))), "")
    return _from_link(unquote(link[:_LONGEST_LINK]))


def _from_link(link: str) -> Pin | None:
    """A marker is the site's point. The middle of a view is near it only if the view is close."""
    for pattern in _MARKERS:
        markers = list(pattern.finditer(link))
        if markers:
            return None if _marks_a_town(link) else _matched(markers[-1], "map-link", "exact")
    if "/dir/" in link:
        return None
    for pattern in _VIEWS:
        view = pattern.search(link)
        if view and _is_close(view):
            return _matched(view, "map-link", "street")
    return None


def _marks_a_town(link: str) -> bool:
    place = _TOWN_AS_PLACE.search(link)
    return place is not None and bool(places.cities_named(place[1].replace("+", " ")))


def _is_close(view: re.Match[str]) -> bool:
    parts = view.groupdict()
    if parts.get("metres"):
        return int(parts["metres"]) <= _STREET_VIEW_METRES
    in_query = _ZOOM.search(view.string)
    zoom = parts.get("zoom") or (in_query and in_query[1])
    return not zoom or int(zoom) >= _STREET_ZOOM
