"""An Excel workbook with typed cells: the entities, their sources, and what each column means."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from dci_scrapy.export import Export
from dci_scrapy.export.columns import Column, columns_of, flat_rows
from dci_scrapy.model.errors import ConfigError

MOST_ROWS = 1_048_575  # Excel's limit, less the header
_WHOLE_DATE = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d")  # Excel has no earlier dates
_WIDE_COLUMNS = ("name", "title", "operatorName", "address", "derivedLabel", "derivedCompany")
_WIDE, _NARROW = 36, 19  # characters


def write_xlsx(export: Export, stream: BinaryIO) -> None:
    total = export.selection.count()
    if total > MOST_ROWS:
        raise ConfigError(
            f"A sheet holds {MOST_ROWS:,} rows, and {total:,} fit. Add a filter, or write CSV.",
        )
    columns = columns_of(export)
    book = _Book(stream)
    book.add_entities(columns, flat_rows(export, columns))
    parts = ("connector", "name", "license", "attribution")
    sources = [[source[part] for part in parts] for source in export.cited_sources()]
    book.add_texts("Sources", parts, sources)
    meanings = [(column.name, column.origin, column.about) for column in columns]
    book.add_texts("Fields", ("field", "origin", "meaning"), meanings)
    snapshot = export.index.snapshot
    book.add_texts("About", ("snapshot", "digest"), [(str(snapshot.id), snapshot.digest)])
    book.close()


class _Book:
    """Writes each row once and in order, so that memory does not grow with the rows."""

    def __init__(self, stream: BinaryIO) -> None:
        self.book = Workbook(
            stream,
            {"constant_memory": True, "remove_timezone": True, "use_zip64": True},
        )
        self.bold = self.book.add_format({"bold": True})
        self.day = self.book.add_format({"num_format": "yyyy-mm-dd"})
        self.moment = self.book.add_format({"num_format": "yyyy-mm-dd hh:mm"})

    def add_entities(self, columns: list[Column], rows: Iterable[dict[int, Any]]) -> None:
        sheet = self._sheet("Entities", [column.name for column in columns])
        for position, column in enumerate(columns):
            sheet.set_column(position, position, _WIDE if column.name in _WIDE_COLUMNS else _NARROW)
        number = 0
        for number, values in enumerate(rows, 1):
            for position, value in values.items():
                self._write(sheet, number, position, value, columns[position].type)
        sheet.autofilter(0, 0, number, len(columns) - 1)

    def add_texts(self, name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        sheet = self._sheet(name, header)
        sheet.set_column(0, len(header) - 1, _WIDE)
        for number, row in enumerate(rows, 1):
            for position, text in enumerate(row):
                self._write(sheet, number, position, text, "text")

    def close(self) -> None:
        try:
            self.book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError, such as a full disk

    def _sheet(self, name: str, header: Sequence[str]) -> Worksheet:
        sheet = self.book.add_worksheet(name)
        sheet.write_row(0, 0, header, self.bold)
        sheet.freeze_panes(1, 0)
        return sheet

    def _write(self, sheet: Worksheet, row: int, column: int, value: Any, field_type: str) -> None:
        if isinstance(value, bool):
            sheet.write_boolean(row, column, value)
        elif isinstance(value, int | float):
            sheet.write_number(row, column, value)
        elif isinstance(value, datetime):
            sheet.write_datetime(row, column, value, self.moment)
        elif field_type == "date" and _WHOLE_DATE.fullmatch(value):
            sheet.write_datetime(row, column, date.fromisoformat(value), self.day)
        elif value.startswith("<r>") and value.endswith(
            "</r>",
        ):  # XlsxWriter takes this for its own XML
            sheet.write_string(row, column, f"{value} ")
        elif value:
            sheet.write_string(row, column, value)
