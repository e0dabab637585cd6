"""The point that stands for a feature's geometry, in GeoJSON, Esri JSON or WKT."""

import math
import re
from itertools import pairwise
from typing import Any, NamedTuple

Position = tuple[float, float]
Ring = list[Position]

# WGS 84, and the datums that lie within two metres of it.
_IN_DEGREES = ("4326", "CRS84", "4269", "4258", "4283", "7844", "6318", "4979")
_WEB_MERCATOR = ("3857", "102100", "102113", "900913")
_EARTH_RADIUS_M = 6_378_137
_DECIMALS = 6
_WKT = re.compile(r"(?:SRID=4326;)?(?:MULTI)?(POINT|POLYGON) ?Z? ?\(", re.IGNORECASE)
_WKT_RING = re.compile(r"\(([^()]+)\)")


class Pin(NamedTuple):
    """A point, and whether it stands for an outline."""

    lat: float
    lng: float
    is_outline: bool


class UnusableGeometry(Exception):
    """The geometry is of no known form, or in a projection that is not converted."""


def is_geometry(cell: Any) -> bool:
    if isinstance(cell, dict):
        return "coordinates" in cell and "type" in cell
    return isinstance(cell, str) and _WKT.match(cell) is not None


def pin_of(geometry: Any, spatial_reference: str) -> Pin | None:
    """Return a point's position, or a point inside the largest part of a polygon. None for an empty geometry."""
    try:
        rings = [ring for ring in _rings(geometry) if ring]
    except (ValueError, TypeError, IndexError):
        raise UnusableGeometry("its coordinates are not numbers") from None
    if not rings:
        return None
    is_outline = len(rings[0]) > 1
    x, y = _inner_point(rings) if is_outline else rings[0][0]
    if not (math.isfinite(x) and math.isfinite(y)):  # Esri's way to write an empty point
        return None
    if spatial_reference in _WEB_MERCATOR:
        x = math.degrees(x / _EARTH_RADIUS_M)
        y = math.degrees(math.asin(math.tanh(y / _EARTH_RADIUS_M)))
    elif spatial_reference not in _IN_DEGREES:
        raise UnusableGeometry(f"its coordinates are in {spatial_reference}; export them in WGS 84 (EPSG:4326)")
    elif not is_outline:
        return Pin(y, x, False)
    return Pin(round(y, _DECIMALS), round(x, _DECIMALS), is_outline)


def _rings(geometry: Any) -> list[Ring]:
    """Return every ring of a polygon. A point is a ring of one position, and any other shape has none."""
    rings: list[Any] = []
    match geometry:
        case {"type": "Point", "coordinates": [x, y, *_]} | {"x": x, "y": y} if x is not None:
            rings = [[(x, y)]]
        case {"type": "MultiPoint", "coordinates": [point]} | {"points": [point]}:
            rings = [[point]]
        case {"type": "Polygon", "coordinates": outlines} | {"rings": outlines}:
            rings = outlines
        case {"type": "MultiPolygon", "coordinates": polygons}:
            for polygon in polygons:
                rings += polygon
        case str() if is_geometry(geometry):
            for text in _WKT_RING.findall(geometry):
                rings.append([pair.split() for pair in text.split(",")])
            if "POINT" in geometry[:30].upper() and sum(map(len, rings)) > 1:
                return []
    return [_positions(ring) for ring in rings]


def _positions(ring: list[Any]) -> Ring:
    return [(float(position[0]), float(position[1])) for position in ring]


def _inner_point(rings: list[Ring]) -> Position:
    """Return the middle of the widest stretch across the largest ring, at half its height.

    A centroid would fall outside an L-shaped parcel, or in a courtyard.
    """
    largest = max(rings, key=_area)
    xs, ys = zip(*largest, strict=True)
    y = (min(ys) + max(ys)) / 2
    crossings = []
    for ring in rings:
        for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]):
            if (y1 > y) != (y2 > y):
                crossings.append(x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    crossings.sort()
    stretches = zip(crossings[::2], crossings[1::2], strict=False)
    inside = [(west, east) for west, east in stretches if min(xs) <= (west + east) / 2 <= max(xs)]
    if not inside:  # an outline with no area
        return largest[0]
    west, east = max(inside, key=lambda stretch: stretch[1] - stretch[0])
    return (west + east) / 2, y


def _area(ring: Ring) -> float:
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]))) / 2
