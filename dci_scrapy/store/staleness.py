"""Keeps track of which live records are stale, so that their claims can lose to fresh ones."""

from collections.abc import Iterable
from datetime import UTC, datetime

from sqlalchemy import Connection, exists, func, select

from dci_scrapy.store.records import STALE_AT
from dci_scrapy.store.sql import batches, insert, is_live, where_in
from dci_scrapy.store.tables import documents, records
from dci_scrapy.store.tables.index import stale_records

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)  # a range uses the index, where IS NOT NULL may not
# Written so that the planner does not start from it: nearly every record passes.
_HAS_NO_OWN_TIMES = func.coalesce(records.c.last_seen_at, None).is_(None)


def update(conn: Connection, now: datetime) -> list[int]:
    """Marks the records that have gone stale, unmarks those confirmed again, and returns both."""
    is_marked = exists().where(stale_records.c.record_id == records.c.id)
    unmarked = select(records.c.id).where(is_live(records), ~is_marked)
    # A record goes stale with its document, unless its page still answers but no longer gives it.
    # As a rule no document is stale. In one query, PostgreSQL would read every record to learn that.
    stale_documents = conn.scalars(select(documents.c.id).where(documents.c.stale_at < now)).all()
    with_document = where_in(conn, unmarked.where(_HAS_NO_OWN_TIMES), records.c.document_id, stale_documents)
    by_itself = conn.execute(unmarked.where(records.c.last_seen_at > _EPOCH, records.c.stale_at < now))
    newly_stale = [row.id for row in (*with_document, *by_itself)]

    is_still_stale = exists().where(
        records.c.id == stale_records.c.record_id,
        documents.c.id == records.c.document_id,
        is_live(records),
        now > STALE_AT,
    )
    confirmed = select(stale_records.c.record_id).where(~is_still_stale)
    no_longer = list(conn.scalars(confirmed)) if any_stale(conn) else []

    for batch in batches(no_longer):
        conn.execute(stale_records.delete().where(stale_records.c.record_id.in_(batch)))
    insert(conn, stale_records, [{"record_id": record_id} for record_id in newly_stale])
    return newly_stale + no_longer


def any_stale(conn: Connection) -> bool:
    return conn.scalar(select(stale_records.c.record_id).limit(1)) is not None


def stale_among(conn: Connection, record_ids: Iterable[int]) -> set[int]:
    found = where_in(conn, select(stale_records.c.record_id), stale_records.c.record_id, record_ids)
    return {row.record_id for row in found}
