"""Documents' states, and the replies captured for them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, or_, select

from dci_scrapy.index.moves import Fading
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store.sql import BATCH, batches, upsert, where_in
from dci_scrapy.store.tables import captures, documents

_SELECT = select(*(documents.c[name] for name in DocumentState._fields))
# Only a publish may say what is published.
_PUBLISHED = [name for name in DocumentState._fields if name.startswith(("published_", "withheld_"))]
_SAVED = [name for name in DocumentState._fields if name != "id" and name not in _PUBLISHED]
# Values that many documents have in common, and that are kept in memory once.
_SHARED = [DocumentState._fields.index(name) for name in ("connector", "group", "found_by", "published_version")]


class Capture(NamedTuple):
    """The reply in which a body first arrived."""

    document_id: str
    body_hash: str
    status: int
    headers: dict[str, str]
    fetched_at: datetime


def of_connector(conn: Connection, connector: str) -> Iterator[DocumentState]:
    shared: dict[Any, Any] = {}
    query = _SELECT.where(documents.c.connector == connector)
    for row in conn.execute(query, execution_options={"yield_per": BATCH}):
        values = list(row)
        for position in _SHARED:
            values[position] = shared.setdefault(values[position], values[position])
        yield DocumentState._make(values)


def find(conn: Connection, reference: str) -> list[DocumentState]:
    """Returns the documents with this id or URL. Several connectors may track one URL."""
    column = documents.c.id if reference.startswith("doc_") else documents.c.url
    query = _SELECT.where(column == reference).order_by(documents.c.connector)
    return [DocumentState(*row) for row in conn.execute(query)]


def save(conn: Connection, states: Iterable[DocumentState]) -> None:
    upsert(conn, documents, [state._asdict() for state in states], _SAVED)


def save_captures(conn: Connection, new: Iterable[Capture]) -> None:
    upsert(conn, captures, [capture._asdict() for capture in new])


def latest_captures(conn: Connection, document_ids: Iterable[str]) -> dict[str, Capture]:
    latest = (captures.c.document_id == documents.c.id) & (captures.c.body_hash == documents.c.body_hash)
    rows = where_in(conn, select(captures).join_from(documents, captures, latest), documents.c.id, document_ids)
    return {row.document_id: Capture(*row) for row in rows}


def fading(conn: Connection, connector: str, *, unlisted: bool) -> dict[str, Fading]:
    """Returns the published documents that may have moved elsewhere."""
    is_fading = documents.c.gone > 0
    if unlisted:
        is_fading = or_(is_fading, ~documents.c.listed)
    query = select(documents.c.id, documents.c.gone).where(
        documents.c.connector == connector, documents.c.published_body.is_not(None), is_fading
    )
    return {name: Fading.LATELY_GONE if gone else Fading.UNLISTED for name, gone in conn.execute(query)}


def count_published(conn: Connection, connector: str) -> tuple[int, int]:
    """Counts the documents that have records, and those of them whose loss is in doubt."""
    query = select(func.count(), func.count().filter(documents.c.withheld_for == "loss"))
    query = query.where(documents.c.connector == connector, documents.c.published_shape.is_not(None))
    productive, doubted = conn.execute(query).one()
    return productive, doubted


def confirm_all(conn: Connection, connector: str, at: datetime, stale_at: datetime | None) -> None:
    """Confirms every reply of a source that has just said what changed since its last run."""
    update = documents.update().where(documents.c.connector == connector)
    conn.execute(update.values(confirmed_at=at, stale_at=stale_at))


def unpublish_all(conn: Connection, connector: str) -> None:
    conn.execute(documents.update().where(documents.c.connector == connector).values(dict.fromkeys(_PUBLISHED)))


def read_again(conn: Connection, connector: str) -> None:
    """Makes the connector's next run read all its documents again."""
    conn.execute(documents.update().where(documents.c.connector == connector).values(published_version=None))


def mark_reverted(conn: Connection, bodies: dict[str, str | None]) -> None:
    """Notes that a revert touched these documents. One that had been emptied gets the given body back."""
    reverted = {"withheld_for": "revert", "withheld_since": None, "published_version": None}
    for batch in batches(bodies):
        conn.execute(documents.update().where(documents.c.id.in_(batch)).values(reverted))
    emptied = select(documents.c.id).where(documents.c.published_body.is_(None))
    for (name,) in where_in(conn, emptied, documents.c.id, bodies):
        conn.execute(documents.update().where(documents.c.id == name).values(published_body=bodies[name]))
