"""Splits a table whose headers are field names into entries, one a row."""

from collections.abc import Iterator
from typing import Any

from dci_scrapy.config.extractors import AS_OF, Rule
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.structured import read_json
from dci_scrapy.extract.tables.cells import Ambiguous, cell_text, is_placeholder
from dci_scrapy.extract.tables.column import Column
from dci_scrapy.extract.tables.formats import read_tables
from dci_scrapy.extract.tables.table import Row, Table
from dci_scrapy.extract.values import field_reader
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.parsers.files.claims import BadEntry
from dci_scrapy.parsers.files.layouts import FileEntry
from dci_scrapy.parsers.files.names import field_name, is_field_name
from dci_scrapy.parsers.files.references import PREDICATE_BY_FIELD

_EXTENSIONS = (".csv", ".tsv", ".tab")
_CONTENT_TYPES = ("text/csv", "text/tab-separated-values")
_IDENTIFYING = ("key", "name", "title")
_BLANKS_A_FIELD = "null"


def is_table(name: str, page: Page) -> bool:
    is_delimited = name.lower().endswith(_EXTENSIONS) or page.doc.content_type.startswith(_CONTENT_TYPES)
    return is_delimited or page.format == "workbook"


def tables_of(name: str, page: Page) -> list[Table]:
    """Return the file's tables of records. A workbook's other sheets are passed over."""
    try:
        tables = read_tables(page, is_field_name)
    except Unreadable as error:
        raise Unreadable(error.code, f"{name}: {error.message}") from None
    tables = [table for table in tables if any(field_name(header) in _IDENTIFYING for header in table.headers)]
    if not tables:
        message = f"{name}: no column is headed `key` or `name`. For a table with headers of its own, use `dci new`"
        raise Unreadable("missing_column", message)
    return tables


class SheetReader:
    """Reads a table's rows as entries, in which each field of the data model is a claim already."""

    def __init__(self, table: Table, locale: Locale) -> None:
        self.table = table
        self.names = [field_name(header) for header in table.headers]
        self.has_keys = "key" in self.names
        self.columns: dict[int, Column] = {}
        self.currency_positions: dict[int, int] = {}
        for position, name in enumerate(self.names):
            kind = next((kind for kind, fields in KINDS.items() if name in fields), None)
            if kind and KINDS[kind][name].type != "map":
                reader = field_reader(kind, name)
                self.columns[position] = Column(table, position, Rule(), KINDS[kind][name], reader, locale)
            if f"{name}Currency" in table.headers:  # as `dci export` writes a sum
                self.currency_positions[position] = table.headers.index(f"{name}Currency")

    def entries(self) -> Iterator[FileEntry]:
        for row in self.table.rows.drain():
            if row.fault:
                yield FileEntry(row.number, fault=row.fault)
            elif row.is_data:
                try:
                    yield FileEntry(row.number, self._fields(row))
                except BadEntry as error:
                    yield FileEntry(row.number, fault=str(error))

    def _fields(self, row: Row) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for position, name in enumerate(self.names):
            cell = row.cells[position]
            if cell == _BLANKS_A_FIELD:
                fields[name] = None
            elif position in self.columns and "[[" not in cell_text(cell):
                fields[name] = self._claim(row, position) or ""
            elif not is_placeholder(cell) and position not in self.currency_positions.values():
                fields[name] = _plain_value(name, cell)
        return fields

    def _claim(self, row: Row, position: int) -> Any:
        name = self.names[position]
        cell = row.cells[position]
        currency = self.currency_positions.get(position)
        unit = "" if currency is None else cell_text(row.cells[currency])
        try:
            claim, raw = self.columns[position].outcome(cell, unit)
        except Ambiguous as error:
            raise BadEntry(f"{name}: {error}") from None
        if claim is None and raw is not None:
            raise BadEntry(f"{name}: {cell_text(cell)[:60]!r} cannot be read")
        return claim and claim._replace(method=self.table.place_of(row))


def _plain_value(name: str, cell: Any) -> Any:
    """Return what a cell stands for in JSON, where it holds a list or a map."""
    if not isinstance(cell, str) or name in ("key", AS_OF):
        return cell
    if name in PREDICATE_BY_FIELD and name != "operator":
        return [part.strip() for part in cell.split(";") if part.strip()]
    if name == "qualifiers":
        pairs = [part.split() for part in cell.split(";")]
        return {pair[0]: pair[-1] for pair in pairs if pair}
    return read_json(cell) or cell if cell.startswith("{") else cell
