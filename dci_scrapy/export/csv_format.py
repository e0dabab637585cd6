"""CSV that a spreadsheet opens safely: numbers stay numbers, and text never becomes a formula."""

import codecs
import csv
from collections.abc import Iterator
from datetime import datetime
from typing import Any, BinaryIO

from dci_scrapy.export import Export, Row, terms_of
from dci_scrapy.export.json_formats import to_json

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_SOURCE_COLUMNS = {"connectors": "connector", "sourceKeys": "key", "sourceUrls": "url"}
_EVIDENCE_COLUMNS = ("url", "quote", "date")


def write_csv(export: Export, stream: BinaryIO) -> None:
    columns = list(_columns(export))
    batches = export.batches(export.markets)
    position = {name: number for number, name in enumerate(columns)}
    writer = csv.writer(codecs.getwriter("utf-8")(stream))
    writer.writerow(columns)
    for rows in batches:
        for row in rows:
            cells: list[object] = [""] * len(columns)
            for name, value in _flat(row, export).items():
                if name in position:
                    cells[position[name]] = _cell(value)
            writer.writerow(cells)


def _columns(export: Export) -> Iterator[str]:
    yield from ("id", "entityType")
    for name, field in export.fields.items():
        yield name
        if field.type == "money":
            yield f"{name}Currency"
    yield from ("market", "qualifiers", "relations", "lastConfirmedAt", "stale")
    yield from (*_SOURCE_COLUMNS, "license", "attribution")
    if export.with_provenance:
        yield from (f"{name}.{part}" for name in export.fields if name != "timeline" for part in _EVIDENCE_COLUMNS)


def _flat(row: Row, export: Export) -> Row:
    flat = row | terms_of(row)
    for name, value in row.items():
        if isinstance(value, dict) and name in export.fields and export.fields[name].type == "money":
            flat[name], flat[f"{name}Currency"] = value["amount"], value["currency"]
    for column, part in _SOURCE_COLUMNS.items():
        flat[column] = list(dict.fromkeys(source[part] for source in row["sources"]))
    flat["qualifiers"] = [f"{name} {qualifier}" for name, qualifier in row.get("qualifiers", {}).items()]
    flat["relations"] = [f"{each['type']} {each.get('id', each['key'])}" for each in row.get("relations", ())]
    for name, cited in row.get("provenance", {}).items():
        flat[f"{name}.url"], flat[f"{name}.quote"] = cited["url"], cited.get("quote", "")
        flat[f"{name}.date"] = cited.get("asOf") or cited["fetchedAt"]
    return flat


def _cell(value: Any) -> object:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("\t", "\r")) or value.lstrip().startswith(_FORMULA_STARTS) else value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return value
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%dT%H:%M:%SZ}"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return _cell("; ".join(value))
    return to_json(value).decode()
