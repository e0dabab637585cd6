"""CSV and TSV text, with whichever separator it was saved."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dci_scrapy.extract.large_bodies import text_pieces
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.grid import IsKnownHeader, table_in
from dci_scrapy.extract.tables.table import Row, Table, check_size, rows_for
from dci_scrapy.model.errors import Unreadable

DELIMITERS = ("\t", ";", ",", "|")  # where two fit equally well, the first is less often part of a cell
MAX_LINES = 1_100_000  # with blank ones, of which Excel may write a whole sheet's worth
MAX_CELL_CHARACTERS = 2**22  # room for a parcel's outline

_SAMPLE_CHARACTERS = 200_000
_COLUMNS_OF_A_SHEET = 16_384
_SAMPLE_ROWS = 200
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]')


def read_delimited(page: Page, is_known: IsKnownHeader) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    start = next(text_pieces(page))
    hint = _EXCEL_HINT.match(start)
    delimiter = hint[1] if hint else max(DELIMITERS, key=lambda each: _fit(start, each, is_known))
    lines = _Lines(page)
    table, rows = table_in(_rows(lines, delimiter), is_known)
    table.delimiter = delimiter
    table.rows = rows_for(page.doc.body)

    last = None  # it is added once the next is read, as only the last can be cut short
    for row in rows:
        if last:
            table.rows.append(last)
        last = row
        if any(row.cells[len(table.headers) :]):
            fault = f"it has more cells than the header; put a value that holds {delimiter!r} in quotes"
            last = row._replace(fault=fault)
    if last and last.is_data and _stops_within_a_row(lines.end, table):
        last = last._replace(fault="the file stops in the middle of it")
    if last:
        table.rows.append(last)
    return table


class _Lines:
    """A body's lines. Once they have been gone through, `end` has the end of its text."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.end = ""

    def __iter__(self) -> Iterator[str]:
        for piece in text_pieces(self._page):
            self.end = (self.end + piece[-_SAMPLE_CHARACTERS:])[-_SAMPLE_CHARACTERS:]
            yield from _lines(piece)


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


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Yield the rows that are not blank. Raises Unreadable if there is none."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    filled = widest = 0
    for number in range(1, MAX_LINES + 2):
        first_line = reader.line_num + 1
        try:
            cells = next(reader)
            if len(cells) > _COLUMNS_OF_A_SHEET:  # blank ones too
                check_size(0, len(cells))
            row = Row(number, list(map(str.strip, cells)))
        except StopIteration:
            break
        except csv.Error as error:
            if reader.line_num > first_line or "end of data" in str(error) or "limit" in str(error):
                message = f"The quote that opens on line {first_line} is not closed, or the file was cut short"
                raise Unreadable("invalid_table", message) from None
            row = Row(number, [""], fault="a quote inside a quoted cell must be doubled")
        if row.fault or any(row.cells):
            widest = max(widest, len(row.cells))
            check_size(filled, widest)  # the header is not counted
            filled += 1
            yield row
    else:
        raise Unreadable("too_many_rows", f"The file has more than {MAX_LINES:,} rows, most of them blank")
    if not filled:
        raise Unreadable("empty_file", "The file is empty, as a failed export leaves it")


def _stops_within_a_row(text: str, table: Table) -> bool:
    """Whether the last line has no line end, and fewer cells than the lines before it."""
    if text.endswith(("\n", "\r")):
        return False
    lines = text.splitlines()[-4:]
    *earlier, last = [line.count(table.delimiter) + 1 for line in lines]
    return not text.endswith('"') and last < len(table.headers) <= min(earlier, default=0)
