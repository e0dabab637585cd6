"""An export as one flat table, which CSV, XLSX and a data package share."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dci_scrapy.export import Export, Row, terms_of
from dci_scrapy.export.json_formats import to_json
from dci_scrapy.index.published import DERIVED, derived_column

_SOURCE_PARTS = {"connectors": "connector", "sourceKeys": "key", "sourceUrls": "url"}
_DERIVED_COLUMNS = {name: derived_column(name) for name in DERIVED}


class Column(NamedTuple):
    """A column of the table. `type` is a field's type, or `moment`."""

    name: str
    type: str
    about: str
    origin: str  # stated, derived or DCI


_FIRST = [
    Column("id", "text", "The entity's id, which it keeps through changes", "DCI"),
    Column("entityType", "text", "What kind of entity it is", "DCI"),
]
_LAST = [
    Column(
        "qualifiers",
        "list",
        "The fields whose value is a bound, such as `itCapacityMw at_least`",
        "DCI",
    ),
    Column("relations", "list", "Each link's type, and its target's id or key", "DCI"),
    Column("lastConfirmedAt", "moment", "When a source last stated these values", "DCI"),
    Column("stale", "bool", "No source has confirmed it lately", "DCI"),
    Column("connectors", "list", "Its sources", "DCI"),
    Column("sourceKeys", "list", "The keys of its source records", "DCI"),
    Column("sourceUrls", "list", "Where its source records were read", "DCI"),
    Column("license", "text", "Its sources' licences", "DCI"),
    Column("attribution", "text", "The credits that its sources ask for", "DCI"),
]


def columns_of(export: Export) -> list[Column]:
    columns = list(_FIRST)
    for name, field in export.fields.items():
        about = f"{field.about}: {', '.join(field.choices)}" if field.choices else field.about
        columns.append(Column(name, field.type, about, "stated"))
        if field.type == "money":
            columns.append(
                Column(f"{name}Currency", "text", f"The ISO 4217 currency of `{name}`", "stated"),
            )
    columns.append(Column("market", "text", "The same as `derivedMarket`", "derived"))
    for name, field in DERIVED.items():
        columns.append(Column(derived_column(name), field.type, field.about, "derived"))
    columns += _LAST
    if export.with_provenance:
        for name in export.fields:
            if name != "timeline":
                columns.append(Column(f"{name}.url", "url", f"Where `{name}` was stated", "DCI"))
                columns.append(
                    Column(f"{name}.quote", "text", f"The words that stated `{name}`", "DCI"),
                )
                columns.append(
                    Column(f"{name}.date", "text", f"When `{name}` was stated, or else read", "DCI"),
                )
    return columns


def flat_rows(export: Export, columns: list[Column]) -> Iterator[dict[int, Any]]:
    """Yields each row's values by the position of their column. Lists and maps become text."""
    positions = {column.name: position for position, column in enumerate(columns)}
    money = [column.name for column in columns if column.type == "money"]
    for rows in export.batches():
        for row in rows:
            flat = _flat(row, money)
            yield {positions[name]: _scalar(value) for name, value in flat.items() if name in positions}


def derived_columns(row: Row) -> Row:
    """Returns a row's derived values under the names of their columns."""
    derived = row.get("derived", {})
    flat = {_DERIVED_COLUMNS[name]: value for name, value in derived.items()}
    if "market" in derived:
        flat["market"] = derived["market"]
    return flat


def _flat(row: Row, money: list[str]) -> Row:
    flat = row | terms_of(row) | derived_columns(row)
    for name in money:
        if name in row:
            flat[name], flat[f"{name}Currency"] = row[name]["amount"], row[name]["currency"]
    for column, part in _SOURCE_PARTS.items():
        flat[column] = list(dict.fromkeys(source[part] for source in row["sources"]))
    flat["qualifiers"] = [f"{name} {qualifier}" for name, qualifier in row.get("qualifiers", {}).items()]
    flat["relations"] = [f"{each['type']} {each.get('id', each['key'])}" for each in row.get("relations", ())]
    for name, cited in row.get("provenance", {}).items():
        flat[f"{name}.url"] = cited["url"]
        flat[f"{name}.quote"] = cited.get("quote", "")
        flat[f"{name}.date"] = cited.get("asOf") or cited["fetchedAt"]
    return flat


def _scalar(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    if isinstance(value, list | dict):
        return to_json(value).decode()
    return value
