"""Lists of JSON objects as tables: GeoJSON, Esri JSON, and the replies of ordinary APIs."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from dci_scrapy.extract.packed_list import PackedList
from dci_scrapy.extract.readings import clean
from dci_scrapy.extract.tables.table import Row, Table, check_size, rows_for
from dci_scrapy.model.errors import Unreadable

_DEEPEST_KEY = 4
_FEWEST_KEYED_ROWS = 3
_PLAIN_KEY = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_FEATURE_KEYS = ("properties", "attributes")
_TOTAL_KEYS = ("total", "totalCount", "total_count", "totalResults", "totalItems", "numberMatched", "count")
_TOTAL_HOLDERS = ("meta", "pagination", "paging", "result")
_LONGEST_ERROR = 200
_LISTS_NAMED = 5  # in the message that asks which one is meant


def items_table(items: Iterable[Any], reply: Any = None, body: bytes = b"") -> Table:
    """Make a table of the JSON objects of a body. A nested key becomes a column such as `location.city`."""
    positions: dict[str, int] = {}
    rows = rows_for(body)
    has_short_rows = False
    for number, item in enumerate(items, 1):
        values = _flattened(_attributes(item), "", _DEEPEST_KEY)
        if not values.keys() <= positions.keys():
            has_short_rows = number > 1
            for name in values:
                positions.setdefault(name, len(positions))
        check_size(number, len(positions))
        rows.append(Row(number, list(map(values.get, positions)), item))
    if has_short_rows:
        rows = PackedList(_padded(rows.drain(), len(positions)), rows.live)
    table = Table(list(positions), rows, has_fixed_columns=False)
    if isinstance(reply, dict):
        total = stated_total(reply) or 0
        table.is_cut_short = has_more_rows(reply) or total > len(rows)
        table.spatial_reference = _spatial_reference(reply)
        _apply_esri_fields(table, reply.get("fields"))
    return table


def _padded(rows: Iterable[Row], width: int) -> Iterator[Row]:
    for row in rows:
        row.cells.extend([None] * (width - len(row.cells)))
        yield row


def rows_in(reply: Any) -> list[Any]:
    """Return the objects that are a reply's rows: its features, or its one list of objects."""
    check_for_error(reply)
    if isinstance(reply, list):
        return reply
    if is_feature(reply):
        return [reply]
    if isinstance(reply, dict) and isinstance(reply.get("features"), list):
        return reply["features"]
    lists = dict(lists_in(reply))
    filled = [path for path, items in lists.items() if items]
    if len(filled) > 1:
        choices = ", ".join(filled[:_LISTS_NAMED])
        raise Unreadable("not_a_table", f"The JSON has several lists; give one as `each`: {choices}")
    if not lists:
        raise Unreadable("not_a_table", "The JSON has no list of objects")
    return lists[filled[0]] if filled else []


def lists_in(data: Any, path: str = "$", depth: int = _DEEPEST_KEY) -> Iterator[tuple[str, list[Any]]]:
    """Yield each list of objects, with the JSONPath that gives its items."""
    if isinstance(data, list) and all(isinstance(item, dict) for item in data):
        yield f"{path}[*]", data
    elif _is_keyed_by_id(data):
        yield f"{path}.*", list(data.values())
    elif isinstance(data, dict) and depth:
        for key, value in data.items():
            yield from lists_in(value, child_path(path, key), depth - 1)


def _is_keyed_by_id(data: Any) -> bool:
    """Whether an object is a list in all but name: several objects, the first two with the same keys."""
    if not isinstance(data, dict) or len(data) < _FEWEST_KEYED_ROWS:
        return False
    values = list(data.values())
    return all(isinstance(value, dict) for value in values) and values[0].keys() == values[1].keys()


def child_path(path: str, key: str) -> str:
    if _PLAIN_KEY.fullmatch(key):
        return f"{path}.{key}"
    return f"{path}[{key!r}]"


def check_for_error(reply: Any) -> None:
    """Refuse a reply that reports an error, as ArcGIS and Socrata do even with status 200."""
    if not isinstance(reply, dict) or not reply.get("error"):
        return
    report = reply["error"] if isinstance(reply["error"], dict) else reply
    said = [report.get(name) for name in ("code", "message", "error")]
    words = " ".join(str(part) for part in said if part and part is not True)
    raise Unreadable("api_error", f"The service reports an error: {clean(words)[:_LONGEST_ERROR]}")


def has_more_rows(reply: Any) -> bool:
    """Whether ArcGIS says that it left rows out. In GeoJSON it may say so under `properties`."""
    if not isinstance(reply, dict):
        return False
    places = (reply, reply.get("properties"))
    return any(isinstance(place, dict) and place.get("exceededTransferLimit") for place in places)


def stated_total(reply: Any) -> int | None:
    """Return the number of rows that a reply says the whole listing has."""
    if not isinstance(reply, dict):
        return None
    holders = [reply]
    for key in _TOTAL_HOLDERS:
        if isinstance(reply.get(key), dict):
            holders.append(reply[key])
    for key in _TOTAL_KEYS:
        for holder in holders:
            if type(holder.get(key)) is int:
                return holder[key]
    return None


def is_feature(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    is_esri = "attributes" in item and item.keys() <= {"attributes", "geometry", "centroid"}
    return is_esri or item.get("type") == "Feature"


def _attributes(item: Any) -> dict[str, Any]:
    if not isinstance(item, dict):
        return {"value": item}
    if not is_feature(item):
        return item
    attributes = {"id": item["id"]} if "id" in item else {}
    for key in _FEATURE_KEYS:
        if isinstance(item.get(key), dict):
            attributes |= item[key]
    return attributes


def _flattened(item: dict[str, Any], prefix: str, depth: int) -> dict[str, Any]:
    """Return an object's values by dotted name. A list of objects gives a list for each of their keys."""
    flat: dict[str, Any] = {}
    for key, value in item.items():
        name = prefix + key
        if isinstance(value, str):
            flat[name] = value.strip()
        elif not depth or not isinstance(value, dict | list):
            flat[name] = value
        elif isinstance(value, dict):
            is_shape = "coordinates" in value and "type" in value
            flat |= {name: value} if is_shape else _flattened(value, f"{name}.", depth - 1)
        elif value and all(isinstance(part, dict) for part in value):
            for part in value:
                for inner_name, inner in _flattened(part, f"{name}.", depth - 1).items():
                    if isinstance(flat.setdefault(inner_name, []), list):
                        flat[inner_name].append(inner)
        else:
            flat[name] = value
    return flat


def _spatial_reference(reply: dict[str, Any]) -> str:
    """Return the EPSG code, or whatever else the reply calls its coordinate system."""
    match reply:
        case {"spatialReference": {"latestWkid": code}} | {"spatialReference": {"wkid": code}}:
            return str(code)
        case {"spatialReference": {"wkt": _}}:
            return "a custom projection"
        case {"crs": {"properties": {"name": str(name)}}}:
            return name.rpartition(":")[2]
    return "4326"


def _apply_esri_fields(table: Table, fields: Any) -> None:
    """Put names in place of coded values, and keep each alias, which often has the unit."""
    names: dict[int, dict[str, Any]] = {}  # by position, and then by code
    for described in fields if isinstance(fields, list) else ():
        if not isinstance(described, dict) or described.get("name") not in table.headers:
            continue
        position = table.headers.index(described["name"])
        alias = described.get("alias")
        if isinstance(alias, str) and alias != described["name"]:
            table.units[position] = clean(alias)
        match described:
            case {"domain": {"codedValues": list(coded)}} if position not in names:
                entries = [entry for entry in coded if isinstance(entry, dict)]
                names[position] = {str(entry.get("code")): entry.get("name") for entry in entries}
    if names:
        table.rows = PackedList(_decoded(table.rows.drain(), names), table.rows.live)


def _decoded(rows: Iterable[Row], names: dict[int, dict[str, Any]]) -> Iterator[Row]:
    for row in rows:
        for position, by_code in names.items():
            row.cells[position] = by_code.get(str(row.cells[position]), row.cells[position])
        yield row
