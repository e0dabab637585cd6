"""A table's headers and rows, whatever file they came from, and the limits on their size."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from dci_scrapy.extract.large_bodies import is_large
from dci_scrapy.extract.packed_list import PackedList
from dci_scrapy.model.errors import Unreadable

MAX_ROWS = 250_000
MAX_COLUMNS = 1_000
MAX_CELLS = 10_000_000

_NOT_PART_OF_NAME = re.compile(r"[^\w$€£%#]|_")


class Row(NamedTuple):
    """One row, with a cell for each header. An empty cell is "" or None."""

    number: int  # as a spreadsheet shows it; in JSON, counted from 1
    cells: list[Any]
    item: Any = None  # the JSON object that it was made from
    fault: str = ""  # why its cells cannot be trusted
    is_data: bool = True  # false for a total, a footnote or a repeated header


@dataclass(slots=True)
class Table:
    """The rows under one header."""

    headers: list[str]
    rows: PackedList[Row]
    sheet: str = ""
    delimiter: str = ""  # of a CSV file
    units: dict[int, str] = field(default_factory=dict)  # by column, from a row of units or a field's alias
    preamble: list[str] = field(default_factory=list)  # the lines above the header
    has_fixed_columns: bool = True  # JSON may leave out a key that is null in every row
    is_cut_short: bool = False  # the server says that it has more rows
    spatial_reference: str = "4326"

    def position(self, column: str) -> int | None:
        """Return where a column is. Its exact name counts first, and then one that differs in case or spacing."""
        if column in self.headers:
            return self.headers.index(column)
        keys = [header_key(header) for header in self.headers]
        wanted = header_key(column)
        return keys.index(wanted) if wanted in keys else None

    def first_rows(self, count: int) -> list[Row]:
        return list(islice(self.rows, count))

    def column(self, position: int) -> list[Any]:
        """Return the cells of one column that are not empty."""
        cells = (row.cells[position] for row in self.rows if row.is_data and not row.fault)
        return [cell for cell in cells if not is_empty(cell)]

    def heading(self, position: int) -> str:
        """Return a column's header, with its unit where that is written apart."""
        if position in self.units:
            return f"{self.headers[position]} ({self.units[position]})"
        return self.headers[position]

    def place_of(self, row: Row) -> str:
        if self.sheet:
            return f"sheet {self.sheet}, row {row.number}"
        return f"row {row.number}"


def rows_for(body: bytes) -> PackedList[Row]:
    """Return an empty list for the rows of this body. A large one's are packed."""
    return PackedList(live=0 if is_large(body) else None)


def joined(tables: list[Table]) -> Table:
    """Return the rows of several tables as one, under all their headers."""
    headers: list[str] = []
    for table in tables:
        headers += [header for header in table.headers if header not in headers]
    rows: PackedList[Row] = PackedList()
    for table in tables:
        for row in table.rows:
            cells = dict(zip(table.headers, row.cells, strict=False))
            rows.append(row._replace(cells=[cells.get(header) for header in headers]))
    return replace(tables[0], headers=headers, rows=rows)


def is_empty(cell: Any) -> bool:
    return cell is None or cell == "" or cell == []


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Return what is left of a header without its case, spaces and punctuation."""
    return _NOT_PART_OF_NAME.sub("", unicodedata.normalize("NFKC", header).casefold())


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that is past a limit."""
    if rows > MAX_ROWS:
        raise Unreadable("too_many_rows", f"The table has more than {MAX_ROWS:,} rows; split it")
    if columns > MAX_COLUMNS:
        raise Unreadable("too_many_columns", f"The table has more than {MAX_COLUMNS:,} columns")
    if rows * columns > MAX_CELLS:
        raise Unreadable("too_many_cells", f"The table has more than {MAX_CELLS:,} cells; split it")
