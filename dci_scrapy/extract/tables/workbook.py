"""Workbooks of Excel and LibreOffice: XLSX, XLS, XLSB and ODS."""

import io
import re
import zipfile
import zlib
from datetime import date, datetime
from typing import IO, Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotLoaded,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from dci_scrapy.extract.packed_list import PackedList
from dci_scrapy.extract.tables.grid import IsKnownHeader, table_in
from dci_scrapy.extract.tables.table import MAX_CELLS, Row, Table, check_size
from dci_scrapy.model.errors import Unreadable

MAX_UNPACKED_BYTES = 256 * 2**20

_CHUNK_BYTES = 2**20
_LONGEST_CELL_TAG = 100
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,60}><(?!/)')
_SIGNIFICANT_DIGITS = 15  # all that a spreadsheet shows of a number


def read_workbook(body: bytes, is_known: IsKnownHeader, sheets: list[str]) -> list[Table]:
    """Return a table for each sheet named, or for each visible one."""
    try:
        _check_sizes(body)
        with CalamineWorkbook.from_filelike(io.BytesIO(body)) as workbook:
            tables = _tables(workbook, is_known, sheets)
    except PasswordError:
        raise Unreadable("invalid_table", "The workbook has a password; save a copy without one") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        if "cell limit" in str(error).lower():
            raise _too_wide_a_span() from None
        message = f"This is a damaged workbook, or an archive that must be unpacked first ({error})"
        raise Unreadable("invalid_table", message) from None
    if not tables:
        raise Unreadable("empty_file", "The workbook has no cells")
    return tables


def _check_sizes(body: bytes) -> None:
    """Refuse a small file that would fill the memory, before the library opens it."""
    if not body.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(body)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            message = f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB; save its table as CSV"
            raise Unreadable("too_large", message)
        for member in archive.infolist():
            # Reading a member to its end also finds one that is larger than it claims.
            with archive.open(member) as stream:
                if _cells_spanned(stream) > MAX_CELLS:
                    raise _too_wide_a_span()


def _cells_spanned(stream: IO[bytes]) -> int:
    """Return the size of the rectangle around a sheet's values, all of which the library holds in memory."""
    rows = columns = 0
    tail = b""
    for chunk in iter(lambda: stream.read(_CHUNK_BYTES), b""):
        filled = _FILLED_CELL.findall(tail + chunk)
        tail = chunk[-_LONGEST_CELL_TAG:]
        if filled:
            rows = max(rows, int(filled[-1][1]))
            columns = max(columns, *map(_column_number, {letters for letters, _ in filled}))
    return rows * columns


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


def _too_wide_a_span() -> Unreadable:
    message = f"A sheet spans more than {MAX_CELLS:,} cells; split it, or look for a stray value far from the table"
    return Unreadable("too_many_cells", message)


def _tables(workbook: CalamineWorkbook, is_known: IsKnownHeader, wanted: list[str]) -> list[Table]:
    for name in wanted:
        if name not in workbook.sheet_names:
            raise Unreadable("missing_sheet", f"There is no sheet {name!r}, only {', '.join(workbook.sheet_names)}")
    visible = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    tables = []
    cells = 0
    for name in wanted or visible:
        sheet = _sheet(workbook, name)
        check_size(sheet.height - 1, sheet.width)
        cells += sheet.height * sheet.width
        if cells > MAX_CELLS:
            raise Unreadable("too_many_cells", f"The workbook has more than {MAX_CELLS:,} cells; name a `sheet`")
        rows = _rows(sheet)
        if rows:
            table, its_rows = table_in(rows, is_known)
            table.rows = PackedList(its_rows)
            table.sheet = name
            tables.append(table)
    return tables


def _sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # in ODS
        return workbook.get_sheet_by_name(name, load_merged_cells=False)


def _rows(sheet: CalamineSheet) -> list[Row]:
    if sheet.start is None:
        return []
    grid = [list(map(_plain, cells)) for cells in sheet.to_python(skip_empty_area=True)]
    top, left = sheet.start
    for (first_row, column), (last_row, _) in _merged_ranges(sheet):
        _fill_down(grid, first_row - top, last_row - top, column - left)
    numbered = enumerate(grid, top + 1)
    return [Row(number, cells) for number, cells in numbered if cells.count("") < len(cells)]


def _merged_ranges(sheet: CalamineSheet) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    try:
        return sheet.merged_cell_ranges
    except (MergedCellsNotSupported, MergedCellsNotLoaded):
        return []


def _fill_down(grid: list[list[Any]], first_row: int, last_row: int, column: int) -> None:
    """Give a merged cell's words to each of its rows. A figure stays in the first, or it would count twice."""
    if not (0 <= first_row < len(grid) and 0 <= column < len(grid[0])):
        return
    value = grid[first_row][column]
    if isinstance(value, str) and not value.lstrip("~<>$€£ ")[:1].isdigit():
        for cells in grid[first_row + 1 : last_row + 1]:
            cells[column] = value


def _plain(cell: Any) -> Any:
    """Return a cell as text, a number or a truth value."""
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else float(f"{cell:.{_SIGNIFICANT_DIGITS}g}")
    if isinstance(cell, datetime):
        return cell.date().isoformat()
    if isinstance(cell, date):
        return cell.isoformat()
    return cell if isinstance(cell, int) else str(cell)
