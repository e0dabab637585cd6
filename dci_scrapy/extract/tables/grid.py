"""Finds the table in a sheet as people lay it out: under a title, with units, totals and footnotes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from dci_scrapy.extract.packed_list import PackedList
from dci_scrapy.extract.readings import clean, is_bare_number
from dci_scrapy.extract.tables.table import Row, Table, is_empty
from dci_scrapy.text.units import unit_in

HEADER_SEARCH_ROWS = 100

IsKnownHeader = Callable[[str], bool]

_NARROWEST_WITH_NOTES = 3  # in a narrower table, a row with one cell is data
_LONGEST_UNIT = 16
_NO_UNIT = re.compile(r"[-–—]|[\[(].*[\])]|units?:?|text|°|deg(?:rees)?|%|#|year|date", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:grand |sub-? ?)?(?:totals?|sum|summe|gesamt\w*|totale|totaal|average)(?: *\(.*\))?:?|.+ (?:sub)?total:?",
    re.IGNORECASE,
)


def table_in(rows: Iterable[Row], is_known: IsKnownHeader) -> tuple[Table, Iterator[Row]]:
    """Return an empty table for a sheet's rows, none of which is blank, and those rows that belong in it.

    `is_known` tells the headers being looked for.
    """
    later = iter(rows)
    first = list(islice(later, HEADER_SEARCH_ROWS + 1))
    top = _header_position(first[:HEADER_SEARCH_ROWS], is_known)
    table = Table(_headers(first[top].cells, _cells_just_above(first, top)), PackedList())
    table.preamble = [" ".join(_texts(row.cells)).strip() for row in first[:top]]
    below = first[top + 1 :]
    if below and _is_row_of_units(below[0]):
        table.units = _units_in(below.pop(0))
    return table, _under_header(chain(below, later), first[top])


def _under_header(rows: Iterable[Row], header: Row) -> Iterator[Row]:
    """Yield each row with a cell for every column, and marked if it holds no data."""
    width = len(header.cells)
    for row in rows:
        if len(row.cells) < width:
            row.cells.extend([""] * (width - len(row.cells)))
        yield row._replace(is_data=False) if _is_furniture(row, header) else row


def _cells_just_above(rows: list[Row], position: int) -> list[Any]:
    """Return the cells of the row above, unless a blank row lay between."""
    if position and rows[position - 1].number == rows[position].number - 1:
        return rows[position - 1].cells
    return []


def _units_in(row: Row) -> dict[int, str]:
    """Return the units in a row of units, by their columns' positions."""
    units = {}
    for position, text in enumerate(_texts(row.cells)):
        if _names_a_unit(text):
            units[position] = text.strip("[]()")
    return units


def _texts(cells: list[Any]) -> list[str]:
    return ["" if is_empty(cell) else clean(str(cell)) for cell in cells]


def _header_position(rows: list[Row], is_known: IsKnownHeader) -> int:
    """Return the first row with the most known headers, of those that are about as wide as the table."""
    filled = [set(_texts(row.cells)) - {""} for row in rows]
    known = [sum(map(is_known, texts)) for texts in filled]
    if max(known) > 1:
        return known.index(max(known))
    widest = max(map(len, filled))
    wide = [position for position, texts in enumerate(filled) if len(texts) * 2 > widest]
    return max(wide, key=lambda position: known[position], default=0)


def _headers(cells: list[Any], cells_above: list[Any]) -> list[str]:
    """Name every column once. A row of groups above the header names the blank ones, and parts the repeated."""
    names = _texts(cells)
    groups = _texts(cells_above)
    if len(set(groups) - {""}) < 2:  # a title
        groups = []
    groups += [""] * (len(names) - len(groups))
    repeats = Counter(names)
    used: Counter[str] = Counter()
    headers = []
    group = ""
    for position, name in enumerate(names):
        group = groups[position] or group
        if not name:
            name = groups[position] or f"Column {position + 1}"
        elif repeats[name] > 1 and group:
            name = f"{group} {name}"
        used[name] += 1
        headers.append(name if used[name] == 1 else f"{name} #{used[name]}")
    return headers


def _names_a_unit(text: str) -> bool:
    if len(text) > _LONGEST_UNIT or re.match(r"[~<>$€£]? ?[1-9]", text):
        return False
    return any(unit_in(text, dimension) for dimension in ("power", "area", "money"))


def _is_row_of_units(row: Row) -> bool:
    return all(_NO_UNIT.fullmatch(text) or _names_a_unit(text) for text in _texts(row.cells) if text)


def _is_furniture(row: Row, header: Row) -> bool:
    """Whether a row is a total, a section's heading, a footnote, or the header again."""
    filled = [cell for cell in row.cells if cell != ""]
    if len(filled) <= 1:
        return len(row.cells) >= _NARROWEST_WITH_NOTES and not row.fault
    begins_alike = row.cells[:2] == header.cells[:2]  # a quick test, since every row meets it
    if begins_alike and row.cells[: len(header.cells)] == header.cells:
        return True
    if not isinstance(filled[0], str) or not _TOTAL.fullmatch(filled[0]):
        return False
    # A company may be called Total, but its row has other words too.
    return all(map(_is_a_figure, filled[1:]))


def _is_a_figure(cell: Any) -> bool:
    if not isinstance(cell, str):
        return True
    first_word = cell.split()[0]
    return is_bare_number(first_word.lstrip("$€£"))
