"""Borders and towns for the map, from the tables that derive places, so that no tile is needed."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any

from dci_scrapy.text import places
from dci_scrapy.text.boundaries import STEPS_A_DEGREE
from dci_scrapy.text.gazetteer import all_rows, rows

BLOCK_DEGREES = 4  # the map loads its detail in squares of this size
_MARGIN_DEGREES = 1  # of detail that a report holds around each site
_LARGE_CITY = 250_000  # people

Block = tuple[int, int]  # its southern and western edge


def block(south: int, west: int) -> dict[str, Any]:
    """Returns the outlines of each one-degree cell, and the towns, the largest first."""
    cells, towns = [], []
    for lat, lng in product(range(south, south + BLOCK_DEGREES), range(west, west + BLOCK_DEGREES)):
        areas = [rings for _country, _subdivision, _county, *rings in rows("boundaries", f"{lat} {lng}")]
        cells.append([lat, lng, areas])
        first_row, first_column = places.cell_of(lat, lng)
        for up, across in product(range(places.CELLS_A_DEGREE), repeat=2):
            towns += [_town(*town) for town in rows("cells", f"{first_row + up} {first_column + across}")]
    return {"steps": STEPS_A_DEGREE, "cells": cells, "towns": _largest_first(towns)}


@cache
def large_cities() -> list[list[Any]]:
    """Returns the towns that the map names before any detail is loaded."""
    found = []
    for _cell, name, country, state, population, lat, lng in all_rows("cells"):
        if int(population) >= _LARGE_CITY:
            found.append(_town(name, country, state, population, lat, lng))
    return _largest_first(found)


def blocks_around(positions: Iterable[tuple[float, float]]) -> set[Block]:
    """Returns the blocks that hold these positions, or lie close to one."""
    found = set()
    for lat, lng in {(math.floor(lat), math.floor(lng)) for lat, lng in positions}:
        for north, east in product((-_MARGIN_DEGREES, _MARGIN_DEGREES), repeat=2):
            found.add((_edge(lat + north), _edge(lng + east)))
    return {each for each in found if is_block(*each)}


def is_block(south: int, west: int) -> bool:
    is_on_earth = -90 - BLOCK_DEGREES < south < 90 and -180 <= west < 180
    return is_on_earth and south == _edge(south) and west == _edge(west)


def _edge(degrees: int) -> int:
    return degrees // BLOCK_DEGREES * BLOCK_DEGREES


def _town(name: str, _country: str, _state: str, population: str, lat: str, lng: str) -> list[Any]:
    return [name, float(lat), float(lng), int(population)]


def _largest_first(towns: list[list[Any]]) -> list[list[Any]]:
    return sorted(towns, key=lambda town: -town[3])
