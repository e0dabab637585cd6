"""CSV and TSV text, with whichever separator it was saved."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dci_scrapy.extract.tables.grid import IsKnownHeader, table_in
from dci_scrapy.extract.tables.table import Row, Table, check_size
from dci_scrapy.model.errors import Unreadable

DELIMITERS = ("\t", ";", ",", "|")  # where two fit equally well, the first is less often part of a cell
MAX_LINES = 1_100_000  # with blank ones, of which Excel may write a whole sheet's worth
MAX_CELL_CHARACTERS = 2**22  # room for a parcel's outline

_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ROWS = 200
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]')


def read_delimited(text: str, is_known: IsKnownHeader) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    hint = _EXCEL_HINT.match(text)
    delimiter = hint[1] if hint else max(DELIMITERS, key=lambda each: _fit(text, each, is_known))
    rows = _rows(text, delimiter)
    if not rows:
        raise Unreadable("empty_file", "The file is empty, as a failed export leaves it")
    table = table_in(rows, is_known)
    table.delimiter = delimiter
    for index, row in enumerate(table.rows):
        if any(row.cells[len(table.headers) :]):
            fault = f"it has more cells than the header; put a value that holds {delimiter!r} in quotes"
            table.rows[index] = row._replace(fault=fault)
    if table.rows and _stops_within_a_row(text, table):
        table.rows[-1] = table.rows[-1]._replace(fault="the file stops in the middle of it")
    return table


def _lines(text: str) -> Iterator[str]:
    """Yield each line with its end, without the copy of the whole text that StringIO would make."""
    return (line[0] for line in _LINE.finditer(text))


def _fit(text: str, delimiter: str, is_known: IsKnownHeader) -> tuple[int, int, int]:
    """Rate a delimiter by the known headers that it gives, and then by how many rows it gives one width.

    `csv.Sniffer` is misled by a title above the header, and by decimal commas.
    """
    sample = _lines(text[:_SAMPLE_CHARACTERS])
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(csv.reader(sample, delimiter=delimiter, skipinitialspace=True), _SAMPLE_ROWS))
    rows = [cells for cells in rows if len(cells) > 1]
    if not rows:
        return 0, 0, int(delimiter == ",")
    known = max(sum(map(is_known, set(cells))) for cells in rows)
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return known, count, width


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    number = 0
    widest = 0
    while True:
        number += 1
        first_line = reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return rows
        except csv.Error as error:
            if reader.line_num > first_line or "end of data" in str(error) or "limit" in str(error):
                message = f"The quote that opens on line {first_line} is not closed, or the file was cut short"
                raise Unreadable("invalid_table", message) from None
            rows.append(Row(number, [""], fault="a quote inside a quoted cell must be doubled"))
        else:
            if any(cells):
                rows.append(Row(number, cells))
                widest = max(widest, len(cells))
        check_size(len(rows) - 1, widest)
        if number > MAX_LINES:
            raise Unreadable("too_many_rows", f"The file has more than {MAX_LINES:,} rows, most of them blank")


def _stops_within_a_row(text: str, table: Table) -> bool:
    """Whether the last line has no line end, and fewer cells than the lines before it."""
    if text.endswith(("\n", "\r")) or not table.rows[-1].is_data:
        return False
    lines = text[-_SAMPLE_CHARACTERS:].splitlines()[-4:]
    *earlier, last = [line.count(table.delimiter) + 1 for line in lines]
    return not text.endswith('"') and last < len(table.headers) <= min(earlier, default=0)
