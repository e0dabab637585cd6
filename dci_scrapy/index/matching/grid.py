"""Distances, and the map cells through which neighbours find each other."""

from math import cos, floor, hypot, radians
from typing import NamedTuple

_METRES_A_DEGREE = 111_195
_NARROWEST = 0.05  # so that cells stay finite at the poles


class Pin(NamedTuple):
    """A position in degrees."""

    lat: float
    lng: float

    def metres_to(self, other: "Pin") -> float:
        """Measures on a flat map, which is exact enough at the distances that matter here."""
        east = (self.lng - other.lng) * _narrowing((self.lat + other.lat) / 2)
        return hypot(self.lat - other.lat, east) * _METRES_A_DEGREE


def cell_of(pin: Pin, reach: int) -> str:
    """Names the cell that holds a pin, in a grid whose cells are twice `reach` metres wide."""
    side = 2 * reach / _METRES_A_DEGREE
    row = floor(pin.lat / side)
    column = floor(pin.lng * _narrowing(row * side) / side)
    return f"cell {reach} {row} {column}"


def cells_around(pin: Pin, reach: int, metres: float = 0) -> list[str]:
    """Names every cell that has a point within `reach` of a pin (four, as a rule), or within `metres`."""
    side = 2 * reach / _METRES_A_DEGREE
    north = max(reach, metres) / _METRES_A_DEGREE
    east = north / _narrowing(abs(pin.lat) + north)
    cells = []
    for row in range(floor((pin.lat - north) / side), floor((pin.lat + north) / side) + 1):
        scale = _narrowing(row * side) / side
        for column in range(floor((pin.lng - east) * scale), floor((pin.lng + east) * scale) + 1):
            cells.append(f"cell {reach} {row} {column}")
    return cells


def _narrowing(lat: float) -> float:
    """Returns the length of a degree of longitude, as a share of its length at the equator."""
    return max(cos(radians(lat)), _NARROWEST)
