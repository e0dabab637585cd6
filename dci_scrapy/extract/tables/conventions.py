"""How a table writes its numbers and dates, as told by the cells that can be read only one way."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from dci_scrapy.extract.tables.table import Table
from dci_scrapy.text import numbers

DateOrder = Literal["day_first", "month_first"]

SLASHED_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?:,? \d\d?:\d\d.*)?")

_SAMPLE_ROWS = 2000
_LONGEST_FIGURE_CELL = 30
_FIGURE = re.compile(r"\d[\d.,]*[.,]\d+")
_FIGURE_CELL = re.compile(r"[-−~<>$€£]? ?\d[\d.,\s]*\+?(?: ?[^\W\d][\w²]{0,4})?")
_MONTHS = 12


def decimal_mark(cells: Iterable[Any]) -> str | None:
    """Return the decimal mark on which these cells agree, or None if they do not tell."""
    marks: set[str | None] = set()
    for cell in cells:
        if isinstance(cell, str) and len(cell) <= _LONGEST_FIGURE_CELL:
            marks.update(map(_mark_of, _FIGURE.findall(cell)))
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None


def table_decimal_mark(table: Table) -> str | None:
    """Return the decimal mark of all the table's columns of figures."""
    cells: list[str] = []
    for row in table.rows[:_SAMPLE_ROWS]:
        cells += [cell for cell in row.cells if isinstance(cell, str) and _FIGURE_CELL.fullmatch(cell)]
    return decimal_mark(cells)


def _mark_of(figure: str) -> str | None:
    if numbers.is_ambiguous(figure) or numbers.parse_figure(figure) is None:
        return None
    last = "." if figure.rfind(".") > figure.rfind(",") else ","
    if figure.count(last) == 1:
        return last
    return "," if last == "." else "."  # a repeated mark groups thousands


def date_order(cells: Iterable[Any]) -> DateOrder | None:
    """Return whether dates such as 03/04/2024 begin with the day, or None if no cell tells."""
    orders: set[DateOrder] = set()
    for cell in cells:
        found = SLASHED_DATE.fullmatch(cell) if isinstance(cell, str) else None
        if found is None:
            continue
        if int(found[3]) > _MONTHS:
            orders.add("month_first")
        elif int(found[1]) > _MONTHS or found[2] == ".":
            orders.add("day_first")
    return orders.pop() if len(orders) == 1 else None
