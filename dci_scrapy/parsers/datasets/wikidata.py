"""Wikidata's data centers and their operators, from the SPARQL results of QLever or Blazegraph."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.datasets.rows import Row

DATA_CENTER = "Q671224"

# Query variable → name in `externalIds`, and the prefix that its value takes there.
SITE_IDS = {
    "osmNode": ("osm", "node/"),
    "osmWay": ("osm", "way/"),
    "osmRelation": ("osm", "relation/"),
}
OPERATOR_IDS = {"operatorLei": ("lei", ""), "operatorCik": ("cik", "")}

_ITEM = re.compile(r"https?://www\.wikidata\.org/entity/(Q\d+)")
# A label may be the item's bare id, and "unknown value" arrives as a blank node.
_NO_VALUE = re.compile(r"Q\d+|t\d+|https?://www\.wikidata\.org/\.well-known/genid/.*")
# Longitude comes first. A point on another globe starts with that globe's URI, and so does not
# match.
_POINT = re.compile(r"point ?\((?P<lng>-?\d+(?:\.\d+)?) (?P<lat>-?\d+(?:\.\d+)?)\)", re.IGNORECASE)
_DECIMALS_OF_A_PARCEL = 3  # about 100 m
_OPENING_YEAR = re.compile(r"(19[5-9]\d|20\d\d)-")
# Blazegraph appends a Java trace to its reply. QLever answers 429 or 408 with a JSON error.
_TIMEOUT = re.compile(rb'TimeoutException|"exception"\s*:\s*"[^"]{0,200}(timed out|timeout)', re.IGNORECASE)

Binding = dict[str, str]


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    bindings = _bindings(page)
    sites = _by_item(bindings, "dc")
    if bindings and not sites:
        raise Unreadable("unexpected_reply", "No result binds `?dc` to an item")
    for item, rows in sites.items():
        yield _site(item, rows, ctx, page.doc.fetched_at)
    for item, rows in _by_item(bindings, "operator").items():
        operator = _operator(item, rows, ctx)
        if item not in sites and operator.get("name"):
            yield operator


def refuse_timeout(body: bytes) -> None:
    """Raises Unreadable if the reply says that the query ran out of time."""
    if _TIMEOUT.search(body):
        raise Unreadable("query_timeout", "The query ran out of time, and Wikidata broke off its reply")


def _bindings(page: Page) -> list[Binding]:
    refuse_timeout(page.doc.body)
    reply = page.json if isinstance(page.json, dict) else {}
    error = reply.get("error")
    if isinstance(error, dict):
        raise Unreadable("api_error", f"Wikidata answered {error.get('code')}: {error.get('info')}")
    if "exception" in reply:
        raise Unreadable("api_error", f"Wikidata answered: {reply['exception']}")
    try:
        return [_values_of(result) for result in reply["results"]["bindings"]]
    except (KeyError, TypeError, AttributeError):
        raise Unreadable("unexpected_reply", "The reply holds no SPARQL results") from None


def _values_of(result: dict[str, Any]) -> Binding:
    values = {}
    for variable, cell in result.items():
        if cell.get("type") != "bnode" and not _NO_VALUE.fullmatch(cell["value"]):
            values[variable] = cell["value"]
    return values


def _by_item(bindings: list[Binding], variable: str) -> dict[str, list[Binding]]:
    grouped = defaultdict(list)
    for row in bindings:
        item = _ITEM.fullmatch(row.get(variable, ""))
        if item:
            grouped[item[1]].append(row)
    return grouped


def _agreed(rows: list[Binding]) -> dict[str, Any]:
    """Returns the variables that have one value.

    An item has a row for each combination of its values.
    """
    values = defaultdict(set)
    for row in rows:
        for name, value in row.items():
            values[name].add(value)
    return {name: found.pop() for name, found in values.items() if len(found) == 1}


def _site(item: str, rows: list[Binding], ctx: Context, now: datetime) -> Record:
    fields = _agreed(rows)
    # A site may have a date of closure and one of demolition, and either may still lie ahead.
    closing_dates = [row["closed"] for row in rows if "closed" in row]
    fields["closed"] = min(closing_dates, default="")
    row = Row("wikidata", fields, Record("facility", ctx.key(item)))
    row.copy_name("dcLabel")
    row.copy("countryIso2", "countryCode")
    row.copy("postalCode", "postalCode")
    row.copy_website("website")
    _read_ids(row, item, "dc", SITE_IDS)
    _read_pin(row)
    _read_operators(row, rows, ctx)
    # Wikidata pads a year to 1 January, so only the year is certain.
    year = _OPENING_YEAR.match(row.text("opened"))
    if year:
        row.claim("openedOn", year[1], "opened")
    if closing_dates and row.text("closed") <= now.isoformat():
        row.claim("status", "closed", "closed")
    return row.record


def _read_pin(row: Row) -> None:
    point = _POINT.fullmatch(row.text("coord"))
    if point is None:
        return
    # QLever pads every number to six decimals.
    decimals = max(len(number.partition(".")[2].rstrip("0")) for number in point.groups())
    precision = "parcel" if decimals >= _DECIMALS_OF_A_PARCEL else "city"
    row.locate(float(point["lat"]), float(point["lng"]), precision, "coord")


def _read_operators(row: Row, rows: list[Binding], ctx: Context) -> None:
    operators = _by_item(rows, "operator")
    if len(operators) <= 1:
        row.copy("operatorName", "operatorLabel")
    if len(operators) == 1:
        row.claim("operatorIds", {"wikidata": min(operators)}, "operator")
    for item, stated in sorted(operators.items()):
        if "operatorLabel" in stated[0]:
            row.record.relate("operator", ctx.key(item), "wikidata:operator", stated[0]["operator"])


def _operator(item: str, rows: list[Binding], ctx: Context) -> Record:
    row = Row("wikidata", _agreed(rows), Record("operator", ctx.key(item)))
    row.copy("name", "operatorLabel")
    row.copy_website("operatorWebsite")
    if row.text("parent"):  # it has exactly one
        row.copy("parentName", "parentLabel")
    _read_ids(row, item, "operator", OPERATOR_IDS)
    return row.record


def _read_ids(row: Row, item: str, item_variable: str, schemes: dict[str, tuple[str, str]]) -> None:
    ids = {"wikidata": item}
    variables = [item_variable]
    for variable, (scheme, prefix) in schemes.items():
        if row.text(variable):
            ids[scheme] = prefix + row.text(variable)
            variables.append(variable)
    row.claim("externalIds", ids, *variables)
