"""Typed Parquet, which is also GeoParquet."""

import struct
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from dci_scrapy.export import Export, Row, terms_of
from dci_scrapy.export.columns import derived_columns
from dci_scrapy.export.json_formats import to_json
from dci_scrapy.index.published import DERIVED, derived_column
from dci_scrapy.store.sql import batches

ROW_GROUP_BATCHES = 10

_MOMENT = pa.timestamp("us", tz="UTC")
_TYPES = {  # the others are text: a date may be only a year or a quarter, and a map is JSON
    "number": pa.float64(),
    "integer": pa.int64(),
    "bool": pa.bool_(),
    "list": pa.list_(pa.string()),
    "money": pa.struct({"amount": pa.float64(), "currency": pa.string()}),
}
_GEO = {
    "version": "1.1.0",
    "primary_column": "geometry",
    "columns": {"geometry": {"encoding": "WKB", "geometry_types": ["Point"]}},
}


def write_parquet(export: Export, stream: BinaryIO) -> None:
    schema = _schema(export)
    maps = [name for name, field in export.fields.items() if field.type == "map"]
    maps.append(derived_column("methods"))
    with pq.ParquetWriter(stream, schema, compression="zstd") as writer:
        parts = (_record_batch(rows, schema, maps) for rows in export.batches())
        for group in batches(parts, ROW_GROUP_BATCHES):
            writer.write_table(pa.Table.from_batches(group, schema))


def _texts(*names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names, pa.string())


def _schema(export: Export) -> pa.Schema:
    cited = _texts("connector", "key", "url")
    columns = _texts("id", "entityType")
    for name, field in export.fields.items():
        columns[name] = _TYPES.get(field.type, pa.string())
    columns |= _texts("market", *map(derived_column, DERIVED))
    columns["qualifiers"] = pa.map_(pa.string(), pa.string())
    columns["relations"] = pa.list_(pa.struct(_texts("type", "key", "id")))
    columns["lastConfirmedAt"] = _MOMENT
    columns["stale"] = pa.bool_()
    columns["sources"] = pa.list_(pa.struct(cited | _texts("license", "attribution")))
    columns |= _texts("license", "attribution")
    if export.with_provenance:
        claim = _texts("asOf", "method", "confidence", "quote", "qualifier", "basis")
        columns["provenance"] = pa.map_(
            pa.string(),
            pa.struct(cited | {"fetchedAt": _MOMENT} | claim),
        )
    columns["geometry"] = pa.binary()
    return pa.schema(columns, metadata={"dci": to_json(export.about()), "geo": to_json(_GEO)})


def _record_batch(rows: list[Row], schema: pa.Schema, maps: list[str]) -> pa.RecordBatch:
    prepared = [_prepared(row, maps) for row in rows]
    return pa.RecordBatch.from_struct_array(pa.array(prepared, pa.struct(schema)))


def _prepared(row: Row, maps: list[str]) -> Row:
    prepared = {"stale": False} | row | terms_of(row) | derived_columns(row)
    for name in maps:
        if name in prepared:
            prepared[name] = to_json(prepared[name])
    if "lat" in row and "lng" in row:
        prepared["geometry"] = struct.pack(
            "<BIdd",
            1,
            1,
            row["lng"],
            row["lat"],
        )  # a little-endian WKB point
    return prepared
