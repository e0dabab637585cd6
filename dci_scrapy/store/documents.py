"""Tracked documents, and the replies captured for them."""

from collections.abc import Iterable
from dataclasses import fields
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select

from dci_scrapy.model.state import DocumentState
from dci_scrapy.store.sql import upsert, where_in
from dci_scrapy.store.tables import captures, documents

_NAMES = [field.name for field in fields(DocumentState)]
_values = attrgetter(*_NAMES)
_SELECT = select(*(documents.c[name] for name in _NAMES))
# Only a publish may say what is published.
_SAVED = [name for name in _NAMES if not name.startswith("published_") and name not in ("id", "withheld")]


class Capture(NamedTuple):
    document_id: str
    body_hash: str
    status: int
    headers: dict[str, str]
    fetched_at: datetime


def of_connector(conn: Connection, connector: str) -> dict[str, DocumentState]:
    return {row[0]: DocumentState(*row) for row in conn.execute(_SELECT.where(documents.c.connector == connector))}


def find(conn: Connection, reference: str) -> list[DocumentState]:
    """By document id or URL. Several connectors may track one URL."""
    found = _SELECT.where(documents.c.id == reference if reference.startswith("doc_") else documents.c.url == reference)
    return [DocumentState(*row) for row in conn.execute(found.order_by(documents.c.connector))]


def save(conn: Connection, tracked: Iterable[DocumentState]) -> None:
    upsert(conn, documents, [dict(zip(_NAMES, _values(doc), strict=True)) for doc in tracked], _SAVED)


def save_captures(conn: Connection, new: Iterable[Capture]) -> None:
    upsert(conn, captures, [capture._asdict() for capture in new])


def latest_captures(conn: Connection, document_ids: Iterable[str]) -> dict[str, Capture]:
    latest = (captures.c.document_id == documents.c.id) & (captures.c.body_hash == documents.c.body_hash)
    rows = where_in(conn, select(captures).join_from(documents, captures, latest), documents.c.id, document_ids)
    return {row.document_id: Capture(*row) for row in rows}


def fading(conn: Connection, connector: str, *, unlisted: bool) -> dict[str, bool]:
    """Documents that may have moved elsewhere, and whether each was found gone."""
    doubtful = or_(documents.c.gone > 0, ~documents.c.listed) if unlisted else documents.c.gone > 0
    query = select(documents.c.id, documents.c.gone).where(
        documents.c.connector == connector, documents.c.published_body.is_not(None), doubtful
    )
    return {name: gone > 0 for name, gone in conn.execute(query)}


def confirm_all(conn: Connection, connector: str, at: datetime, stale_at: datetime | None) -> None:
    """A clean incremental run vouches for the replies that it did not need to repeat."""
    conn.execute(
        documents.update().where(documents.c.connector == connector).values(confirmed_at=at, stale_at=stale_at)
    )


def unpublish_all(conn: Connection, connector: str) -> None:
    blank = {name: None for name in _NAMES if name.startswith("published_")}
    conn.execute(documents.update().where(documents.c.connector == connector).values(**blank, withheld=False))


def restore(conn: Connection, bodies: dict[str, str | None]) -> None:
    """Their claims are again those of these bodies, so an unchanged reply does not confirm them."""
    if bodies:
        published = func.coalesce(documents.c.published_body, bindparam("body"))
        update = documents.update().where(documents.c.id == bindparam("restored"))
        rows = [{"restored": name, "body": body} for name, body in bodies.items()]
        conn.execute(update.values(withheld=True, gone=0, published_body=published), rows)


def count_withheld(conn: Connection, connector: str) -> tuple[int, int]:
    """Documents that keep the claims of an earlier body, and documents that have claims."""
    query = select(func.count().filter(documents.c.withheld), func.count()).where(
        documents.c.connector == connector, documents.c.published_shape.is_not(None)
    )
    withheld, productive = conn.execute(query).one()
    return withheld, productive
