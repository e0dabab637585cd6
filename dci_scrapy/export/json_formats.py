"""NDJSON and GeoJSON."""

from typing import Any, BinaryIO

import orjson

from dci_scrapy.export import Export, Row, terms_of


def to_json(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def write_ndjson(export: Export, stream: BinaryIO) -> None:
    for rows in export.batches():
        stream.write(b"\n".join(map(to_json, rows)) + b"\n")


def write_geojson(export: Export, stream: BinaryIO) -> None:
    """Writes an entity with no pin with a null geometry, so that every format holds the same rows."""
    stream.write(b'{"type":"FeatureCollection","dci":' + to_json(export.about()) + b',"features":[')
    for number, rows in enumerate(export.batches()):
        stream.write(
            (b",\n" if number else b"\n") + b",\n".join(to_json(_feature(row)) for row in rows),
        )
    stream.write(b"\n]}\n")


def _feature(row: Row) -> Row:
    point = None
    if "lat" in row and "lng" in row:
        point = {"type": "Point", "coordinates": [row["lng"], row["lat"]]}
    properties = row | terms_of(row)
    if "market" in row.get("derived", ()):
        properties["market"] = row["derived"]["market"]
    return {"type": "Feature", "id": row["id"], "geometry": point, "properties": properties}
