"""Workbooks of Excel and LibreOffice: XLSX, XLS, XLSB and ODS."""

import io
import zipfile
import zlib
from datetime import date, datetime
from typing import Any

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
from dci_scrapy.extract.tables.workbook_limits import check_workbook, too_wide_a_span
from dci_scrapy.model.errors import Unreadable

MAX_SHEETS = 250

_SIGNIFICANT_DIGITS = 15  # all that a spreadsheet shows of a number


def read_workbook(body: bytes, is_known: IsKnownHeader, sheets: list[str]) -> list[Table]:
    """Return a table for each sheet named, or for each visible one."""
    try:
        check_workbook(body)
        with CalamineWorkbook.from_filelike(io.BytesIO(body)) as workbook:
            tables = _tables(workbook, is_known, sheets)
    except PasswordError:
        raise Unreadable("invalid_table", "The workbook has a password; save a copy without one") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        if "cell limit" in str(error).lower():
            raise too_wide_a_span() from None
        message = f"This is a damaged workbook, or an archive that must be unpacked first ({error})"
        raise Unreadable("invalid_table", message) from None
    if not tables:
        raise Unreadable("empty_file", "The workbook has no cells")
    return tables


def _tables(workbook: CalamineWorkbook, is_known: IsKnownHeader, wanted: list[str]) -> list[Table]:
    for name in wanted:
        if name not in workbook.sheet_names:
            raise Unreadable("missing_sheet", f"There is no sheet {name!r}, only {', '.join(workbook.sheet_names)}")
    visible = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    if len(wanted or visible) > MAX_SHEETS:
        raise Unreadable("too_many_sheets", f"The workbook has more than {MAX_SHEETS} sheets; name a `sheet`")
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
    merged_cells = 0
    for (first_row, column), (last_row, _) in _merged_ranges(sheet):
        merged_cells += min(abs(last_row - first_row), len(grid))
        if merged_cells > MAX_CELLS:  # which only ranges that overlap can reach
            raise Unreadable("too_many_cells", f"A sheet merges more than {MAX_CELLS:,} cells")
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
