"""A citable release: a zipped Frictionless data package, with licences, checksums and a citation."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import orjson
import yaml

from dci_scrapy import __version__
from dci_scrapy.export import Export, Row
from dci_scrapy.export.columns import Column, columns_of
from dci_scrapy.export.csv_format import write_csv, write_rows

_TYPES = {
    "number": "number",
    "money": "number",
    "integer": "integer",
    "bool": "boolean",
    "moment": "datetime",
}
_SOURCE_COLUMNS = [
    Column("connector", "text", "The source's id, as in the entities' `connectors`", "DCI"),
    Column("name", "text", "Its name", "DCI"),
    Column("license", "text", "Its licence", "DCI"),
    Column("attribution", "text", "The credit that it asks for", "DCI"),
]
_FIELD_COLUMNS = [
    Column("field", "text", "A column of entities.csv", "DCI"),
    Column("type", "text", "Its type. A date may be only a year, a quarter or a month.", "DCI"),
    Column(
        "origin",
        "text",
        "`stated` by a source, `derived` from stated values, or DCI's own",
        "DCI",
    ),
    Column("meaning", "text", "What it holds", "DCI"),
]
_REFERENCE_CREDIT = "Derived places use GeoNames (CC BY 4.0), Natural Earth and the US Census Bureau."


def write_datapackage(export: Export, stream: BinaryIO) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        resources = _write_tables(export, folder)
        descriptor = _descriptor(export) | {"resources": resources}
        (folder / "datapackage.json").write_bytes(
            orjson.dumps(descriptor, option=orjson.OPT_INDENT_2),
        )
        (folder / "CITATION.cff").write_text(_citation(export), "utf-8")
        (folder / "README.txt").write_text(_readme(export), "utf-8")
        sums = "".join(f"{_sha256(path)}  {path.name}\n" for path in sorted(folder.iterdir()))
        (folder / "SHA256SUMS").write_text(sums, "utf-8")
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
            for path in sorted(folder.iterdir()):
                archive.write(path, path.name)


def _write_tables(export: Export, folder: Path) -> list[Row]:
    """Writes the three tables, and returns their descriptions."""
    columns = columns_of(export)
    entities = _table(folder / "entities.csv", columns, lambda file: write_csv(export, file))

    source_rows = [[column.name for column in _SOURCE_COLUMNS]]
    for source in export.cited_sources():
        source_rows.append([source[column.name] for column in _SOURCE_COLUMNS])
    sources = _table(
        folder / "sources.csv",
        _SOURCE_COLUMNS,
        lambda file: write_rows(file, source_rows),
    )

    field_rows = [[column.name for column in _FIELD_COLUMNS]]
    field_rows += [[column.name, column.type, column.origin, column.about] for column in columns]
    fields = _table(
        folder / "fields.csv",
        _FIELD_COLUMNS,
        lambda file: write_rows(file, field_rows),
    )
    return [entities, sources, fields]


def _table(path: Path, columns: list[Column], write: Callable[[BinaryIO], None]) -> Row:
    with path.open("wb") as file:
        write(file)
    fields = []
    for column in columns:
        field_type = _TYPES.get(column.type, "string")
        fields.append({"name": column.name, "type": field_type, "description": column.about})
    return {
        "name": path.stem,
        "path": path.name,
        "profile": "tabular-data-resource",
        "format": "csv",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        "bytes": path.stat().st_size,
        "hash": f"sha256:{_sha256(path)}",
        "dialect": {"delimiter": ",", "quoteChar": '"', "doubleQuote": True},
        "schema": {"fields": fields, "primaryKey": [columns[0].name]},
    }


def _descriptor(export: Export) -> Row:
    snapshot = export.index.snapshot
    descriptor: Row = {
        "profile": "tabular-data-package",
        "name": f"dci-snapshot-{snapshot.id}",
        "title": _title(export),
        "description": f"Each row is under the licences of its own sources. {_REFERENCE_CREDIT}",
        "version": f"{snapshot.id}.0.0",
        "created": f"{_made_at(export):%Y-%m-%dT%H:%M:%SZ}",
        "dci": {
            "version": __version__,
            "snapshot": snapshot.id,
            "digest": snapshot.digest,
            "filters": _filters(export),
        },
    }
    sources = export.cited_sources()
    if sources:
        titles = dict.fromkeys(source["license"] for source in sources)
        descriptor["licenses"] = [{"name": _license_id(title), "title": title} for title in titles]
        descriptor["sources"] = [{"title": source["attribution"]} for source in sources]
    return descriptor


def _citation(export: Export) -> str:
    snapshot = export.index.snapshot
    citation: Row = {
        "cff-version": "1.2.0",
        "message": "If you use this data, cite it as below, and credit the sources in `references`.",
        "type": "dataset",
        "title": _title(export),
        "authors": [{"name": "DCI"}],
        "version": str(snapshot.id),
        "date-released": f"{_made_at(export):%Y-%m-%d}",
        "identifiers": [
            {"type": "other", "value": snapshot.digest, "description": "The snapshot's digest"},
        ],
    }
    references = [
        {
            "type": "data",
            "title": each["name"],
            "authors": [{"name": each["attribution"]}],
            "notes": each["license"],
        }
        for each in export.cited_sources()
    ]
    if references:
        citation["references"] = references
    return yaml.safe_dump(citation, allow_unicode=True, sort_keys=False)


def _readme(export: Export) -> str:
    lines = [
        _title(export),
        "",
        f"entities.csv has {export.written:,} rows, and fields.csv says what each column holds.",
        f"Filters: {orjson.dumps(_filters(export)).decode()}",
        "Check the files with `sha256sum -c SHA256SUMS`.",
        "",
        "Each row is under the licences of its own sources:",
        "",
    ]
    for source in export.cited_sources():
        lines.append(f"- {source['name']}: {source['attribution']} ({source['license']})")
    return "\n".join([*lines, "", _REFERENCE_CREDIT, ""])


def _title(export: Export) -> str:
    return f"DCI data center index, snapshot {export.index.snapshot.id}"


def _made_at(export: Export) -> datetime:
    """Returns the snapshot's time, so that a release is described alike whenever it is written."""
    return export.index.snapshot.created_at or datetime.fromtimestamp(0, UTC)


def _filters(export: Export) -> Row:
    """Returns the filters that were given, as JSON values."""
    given = {}
    for name, value in asdict(export.selection.conditions.filters).items():
        if value:
            given[name] = list(value) if isinstance(value, tuple) else value
    return given


def _license_id(title: str) -> str:
    """Returns `CC-BY-4.0` for `CC BY 4.0`, as a licence's name may hold no spaces."""
    return re.sub(r"[^A-Za-z0-9._]+", "-", title).strip("-") or "other"


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
