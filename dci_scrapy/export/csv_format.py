"""CSV that a spreadsheet opens safely: numbers stay numbers, and text never becomes a formula."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import IO, Any

from dci_scrapy.export import Export
from dci_scrapy.export.columns import columns_of, flat_rows
from dci_scrapy.text.spreadsheets import spreadsheet_text


def write_csv(export: Export, stream: IO[bytes]) -> None:
    columns = columns_of(export)
    writer = csv.writer(codecs.getwriter("utf-8")(stream))
    writer.writerow(column.name for column in columns)
    for values in flat_rows(export, columns):
        cells: list[object] = [""] * len(columns)
        for position, value in values.items():
            cells[position] = cell(value)
        writer.writerow(cells)


def write_rows(stream: IO[bytes], rows: Iterable[Sequence[Any]]) -> None:
    csv.writer(codecs.getwriter("utf-8")(stream)).writerows(map(cell, row) for row in rows)


def cell(value: Any) -> object:
    if isinstance(value, str):
        return spreadsheet_text(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%dT%H:%M:%SZ}"
    return value
