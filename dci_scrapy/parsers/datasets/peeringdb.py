"""PeeringDB's facilities, campuses, organisations and exchanges.

Contact fields and free-text notes are never read.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.large_bodies import json_value
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Predicate, Record
from dci_scrapy.parsers.datasets.rows import Row

KINDS = {"fac": "facility", "campus": "campus", "org": "operator", "ix": "ixp"}

_LISTING_IN_URL = re.compile(r"/(fac|campus|org|ixfac|ix)(?:-0\.json|/\d*)?(?:\?|$)")
# For a saved reply with no URL: the first of these fields that a row has tells its listing.
_LISTING_BY_FIELD = {
    "ix_id": "ixfac",
    "campus_id": "fac",
    "proto_ipv6": "ix",
    "org_name": "campus",
    "name": "org",
}


def rows_of(page: Page) -> list[dict[str, Any]]:
    """Returns the rows of a whole, successful reply. Raises Unreadable for any other."""
    reply = json_value(page)
    if not isinstance(reply, dict):
        reply = {}
    meta = reply.get("meta") or {}
    if meta.get("error"):
        raise Unreadable("api_error", f"PeeringDB answered: {meta['error']}")
    if meta.get("truncated"):
        raise Unreadable("truncated", f"PeeringDB cut the list short: {meta['truncated']}")
    rows = reply.get("data")
    if not isinstance(rows, list) or not all(isinstance(row, dict) and "id" in row for row in rows):
        raise Unreadable("unexpected_reply", "The reply has no `data` list of PeeringDB rows")
    return rows


def is_live(row: dict[str, Any]) -> bool:
    """Tells whether a row is in the plain listing.

    `since` also reports deleted and pending ones.
    """
    return row.get("status", "ok") == "ok"


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    rows = rows_of(page)
    reply = json_value(page)
    # An `ixfac` row is no entity. The spider files these rows beside the exchanges that they belong
    # to.
    links = defaultdict(list)
    for link in reply.get("ixfac", ()):
        links[link.get("ix_id")].append(link)
    in_url = _LISTING_IN_URL.search(page.url)
    for fields in rows:
        listing = in_url[1] if in_url else _listing_by_fields(fields)
        if listing in KINDS:
            yield _record(listing, fields, links[fields["id"]], ctx)
    for number in reply.get("dropped", ()):  # organisations that the spider found to run nothing any more
        yield Record("operator", ctx.key("org", number), deleted=True)


def _listing_by_fields(fields: dict[str, Any]) -> str:
    for name, listing in _LISTING_BY_FIELD.items():
        if name in fields:
            return listing
    return ""


def _record(listing: str, fields: dict[str, Any], links: list[dict[str, Any]], ctx: Context) -> Record:
    record = Record(KINDS[listing], ctx.key(listing, fields["id"]), as_of=fields.get("updated"))
    if not is_live(fields):
        record.deleted = True
        return record
    row = Row("peeringdb", fields, record)
    row.claim("externalIds", {"peeringdb": f"{listing}/{fields['id']}"}, "id")
    row.copy_name("name", "name_long", "aka")
    row.copy("operatorName", "org_name")
    row.copy("city", "city")
    row.copy("regionName", "state")
    row.copy("countryIso2", "country")
    row.copy_website("website")
    if listing != "org":  # an organisation's address may be somebody's home
        _place(row)
    _relate(record, "operator", "org", fields, ctx)
    _relate(record, "campus", "campus", fields, ctx)
    for link in links:
        _relate(record, "facility", "fac", link, ctx)
    return record


def _place(row: Row) -> None:
    lines = [name for name in ("address1", "address2") if row.text(name)]
    if lines:
        row.claim("address", ", ".join(map(row.text, lines)), *lines)
    row.copy("postalCode", "zipcode")
    # PeeringDB derives its points from the street address.
    row.locate(row.fields.get("latitude"), row.fields.get("longitude"), "street", "latitude", "longitude")


def _relate(record: Record, predicate: Predicate, listing: str, fields: dict[str, Any], ctx: Context) -> None:
    name = f"{listing}_id"
    target = fields.get(name)
    if target:
        record.relate(predicate, ctx.key(listing, target), f"peeringdb:{name}", f'"{name}": {target}')
