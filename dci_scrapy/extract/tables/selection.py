"""Which of a document's tables an extractor reads."""

from dci_scrapy.config.extractors import Extractor
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.formats import json_items, read_tables
from dci_scrapy.extract.tables.table import Table, header_key
from dci_scrapy.model.errors import Unreadable

_HEADERS_SHOWN = 12
_FEW = 0.25  # of the columns


def tables_for(extractor: Extractor, page: Page) -> list[Table]:
    """Return the tables that have the extractor's columns. Raises Unreadable if one that was meant lacks any.

    Reading on without a column that was renamed would blank its field in every record.
    """
    needed = extractor.columns
    tables = _all_tables(extractor, page)
    missing = [_missing_columns(table, needed) for table in tables]
    fewest = min(map(len, missing))
    whole = []
    for table, names in zip(tables, missing, strict=True):
        if not names:
            whole.append(table)
        # A sheet that lacks most of the columns holds something else, if another has more of them.
        elif extractor.sheet or len(names) <= max(fewest, len(needed) * _FEW):
            raise Unreadable("missing_column", _why_missing(table, names[0]))
    return whole


def _all_tables(extractor: Extractor, page: Page) -> list[Table]:
    if not extractor.reads_rows:
        return [json_items(page, extractor)]
    keys: set[str] = set()
    for alternatives in extractor.columns:
        keys.update(map(header_key, alternatives))
    return read_tables(page, lambda header: header_key(header) in keys, extractor.sheet)


def _missing_columns(table: Table, needed: list[list[str]]) -> list[str]:
    missing = []
    for alternatives in needed:
        if all(table.position(name) is None for name in alternatives):
            missing.append(alternatives[0])
    lacks_all = bool(table.rows) and len(missing) == len(needed)
    return missing if table.has_fixed_columns or lacks_all else []


def _why_missing(table: Table, column: str) -> str:
    where = f"Sheet {table.sheet}" if table.sheet else "The table"
    shown = ", ".join(header[:40] for header in table.headers[:_HEADERS_SHOWN])
    hint = suggest(column, table.headers) or f"; its columns begin: {shown}"
    return f"{where} has no column {column!r}{hint}"
