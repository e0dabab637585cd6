"""Which country, subdivision and US county a point lies in.

`scripts/build_boundaries.py` writes the table. Its outlines are cut along whole degrees, which
keeps a look-up short without a geometry library.
"""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from dci_scrapy.text.gazetteer import rows

STEPS_A_DEGREE = 4000  # a step is 28 m or less
_STEPS_A_BAND = 100
# County lines are exact to about 100 m. Other borders, and all coasts, may be out by 2 or 3 km.
_DOUBT_STEPS = 100
_AROUND = ((0, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))

_Edge = tuple[int, int, int, int]


class Area(NamedTuple):
    """A first-level subdivision, or a county of the United States."""

    country: str
    subdivision: str | None
    county: str | None


class _Outline:
    """The part of an area's border that lies in one cell, with its edges filed by latitude."""

    def __init__(self, country: str, subdivision: str, county: str, *rings: str) -> None:
        self.area = Area(country, subdivision or None, county or None)
        self._bands: dict[int, list[_Edge]] = defaultdict(list)
        for ring in rings:
            steps = list(map(int, ring.split()))
            points = zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)
            for (x1, y1), (x2, y2) in pairwise(points):
                for band in range(min(y1, y2) // _STEPS_A_BAND, max(y1, y2) // _STEPS_A_BAND + 1):
                    self._bands[band].append((x1, y1, x2, y2))

    def holds(self, x: float, y: float) -> bool:
        """Says whether a line drawn east from the point crosses an odd number of edges."""
        crossings = 0
        for x1, y1, x2, y2 in self._bands.get(int(y // _STEPS_A_BAND), ()):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                crossings += 1
        return crossings % 2 == 1


def areas_at(lat: float, lng: float) -> list[Area]:
    """Lists the areas that a point may lie in: one, unless it is too near a border to tell."""
    south, west = math.floor(lat), math.floor(lng)
    outlines = _outlines(south, west)
    x = (lng - west) * STEPS_A_DEGREE
    y = (lat - south) * STEPS_A_DEGREE
    for outline in outlines:
        if outline.area.county and outline.holds(x, y):
            return [outline.area]
    points = [(x + east * _DOUBT_STEPS, y + north * _DOUBT_STEPS) for east, north in _AROUND]
    return [each.area for each in outlines if any(each.holds(*point) for point in points)]


def county_centre(subdivision: str, county: str) -> tuple[float, float] | None:
    """Returns the latitude and longitude of a point well inside a US county."""
    found = rows("boundaries", f"{subdivision} {county}")
    if not found:
        return None
    lat, lng = found[0]
    return float(lat), float(lng)


@lru_cache(maxsize=512)
def _outlines(south: int, west: int) -> list[_Outline]:
    return [_Outline(*row) for row in rows("boundaries", f"{south} {west}")]
