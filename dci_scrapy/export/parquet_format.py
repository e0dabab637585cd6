"""Typed Parquet, which is also GeoParquet."""

import struct
from itertools import chain
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from dci_scrapy.export import Export, Row, terms_of
from dci_scrapy.export.json_formats import to_json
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
    made = (
        pa.RecordBatch.from_struct_array(pa.array([_prepared(row, maps) for row in rows], pa.struct(schema)))
        for rows in export.batches(export.markets)
    )
    with pq.ParquetWriter(stream, schema, compression="zstd") as writer:
        for group in batches(made, ROW_GROUP_BATCHES):
            writer.write_table(pa.Table.from_batches(group, schema))


def _texts(*names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names, pa.string())


def _schema(export: Export) -> pa.Schema:
    cited = _texts("connector", "key", "url")
    claim = cited | {"fetchedAt": _MOMENT} | _texts("asOf", "method", "confidence", "quote", "qualifier", "basis")
    columns = chain(
        _texts("id", "entityType").items(),
        ((name, _TYPES.get(field.type, pa.string())) for name, field in export.fields.items()),
        {
            "market": pa.string(),
            "qualifiers": pa.map_(pa.string(), pa.string()),
            "relations": pa.list_(pa.struct(_texts("type", "key", "id"))),
            "lastConfirmedAt": _MOMENT,
            "stale": pa.bool_(),
            "sources": pa.list_(pa.struct(cited | _texts("license", "attribution"))),
            **_texts("license", "attribution"),
            **({"provenance": pa.map_(pa.string(), pa.struct(claim))} if export.with_provenance else {}),
            "geometry": pa.binary(),
        }.items(),
    )
    return pa.schema(columns, metadata={"dci": to_json(export.about()), "geo": to_json(_GEO)})


def _prepared(row: Row, maps: list[str]) -> Row:
    prepared = {"stale": False} | row | terms_of(row) | {name: to_json(row[name]) for name in maps if name in row}
    if "lat" in row and "lng" in row:
        prepared["geometry"] = struct.pack("<BIdd", 1, 1, row["lng"], row["lat"])  # a little-endian WKB point
    return prepared
