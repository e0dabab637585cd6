"""Published records."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import ColumnElement, Connection, case, func, select

from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.record import Origin, Record
from dci_scrapy.model.staged import Row
from dci_scrapy.store import statements
from dci_scrapy.store.lookup import Lookup
from dci_scrapy.store.sql import batches, insert_tuples, is_live, where_in
from dci_scrapy.store.tables import documents, links, records

TARGET_MAX = 600  # longer than any key, and within the 2,704 bytes that a PostgreSQL index takes


# When a record's source last stated it, and when it goes stale. Both need `records` joined to `documents`.
CONFIRMED_AT = func.coalesce(records.c.last_seen_at, documents.c.confirmed_at)
STALE_AT = case((records.c.last_seen_at.is_(None), documents.c.stale_at), else_=records.c.stale_at)
_CONFIRMATIONS = Lookup(
    select(records.c.id, CONFIRMED_AT, STALE_AT).join_from(records, documents, documents.c.id == records.c.document_id),
    records.c.id,
)


class StoredRecord(NamedTuple):
    """One published version of a record: a row of the table `records`."""

    id: int
    lineage: str
    connector: str
    document_id: str
    key: str
    kind: str
    name: str | None
    url: str
    statement: str
    digest: str
    value_digest: str
    body_hash: str | None
    fetched_at: datetime
    version: str
    cause: str
    end_cause: str | None
    valid_from: int
    valid_to: int | None
    last_seen_at: datetime | None = None
    stale_at: datetime | None = None

    @property
    def ref(self) -> str:
        return f"{self.key}@{self.document_id}"

    def record(self) -> Record:
        origin = Origin(self.document_id, self.url, self.fetched_at)
        return statements.decode(self.kind, self.key, self.statement, origin)

    def member(self, source: Source) -> Member:
        return Member(self.ref, source, self.url, self.record())


class Sighting(NamedTuple):
    """What a version of a record describes and where, by which it is known again under another key."""

    id: int
    lineage: str
    url: str
    kind: str
    name: str | None

    @property
    def site(self) -> str:
        """The website, or the local file."""
        return urlsplit(self.url).netloc or self.url

    @property
    def thing(self) -> tuple[str, str, str | None]:
        return self.site, self.kind, self.name


_SIGHTINGS = select(*(records.c[name] for name in Sighting._fields))
_ROWS = select(*(records.c[name] for name in Row._fields)).where(is_live(records))
_LIVE = select(records).where(is_live(records))
# A range, which the planner answers from the index.
_IS_UNCONFIRMED = (records.c.last_seen_at > datetime(1, 1, 2, tzinfo=UTC)) & is_live(records)


def live_rows(conn: Connection, connector: str, document_ids: Iterable[str], keys: Iterable[str] = ()) -> list[Row]:
    """Returns the connector's live records that are in these documents or have one of these keys."""
    found = where_in(conn, _ROWS, records.c.document_id, document_ids)
    found += where_in(conn, _ROWS.where(_is_from(connector)), records.c.key, keys)
    return list({row.id: Row(*row) for row in found}.values())


def live_named(conn: Connection, connector: str, names: Iterable[str]) -> list[Row]:
    query = _ROWS.where(records.c.connector == connector)
    return [Row(*row) for row in where_in(conn, query, records.c.name, names)]


def live_sightings(conn: Connection, connector: str) -> list[Sighting]:
    return [
        Sighting(*row) for row in conn.execute(_SIGHTINGS.where(records.c.connector == connector, is_live(records)))
    ]


def retired_sightings(conn: Connection, connectors: Iterable[str]) -> list[Sighting]:
    """Returns the records that these connectors had when they were retired."""
    query = _SIGHTINGS.where(records.c.valid_to > 0, records.c.end_cause == "retire")
    return [Sighting(*row) for row in where_in(conn, query, records.c.connector, connectors)]


def past_sightings(conn: Connection, document_ids: Iterable[str]) -> list[Sighting]:
    """Returns every version that these documents ever gave, the oldest first."""
    return sorted(Sighting(*row) for row in where_in(conn, _SIGHTINGS, records.c.document_id, document_ids))


def keys_ever_published(conn: Connection, connector: str, keys: Iterable[str]) -> set[str]:
    return {row.key for row in where_in(conn, select(records.c.key).where(_is_from(connector)), records.c.key, keys)}


def by_ids(conn: Connection, ids: Iterable[int]) -> list[StoredRecord]:
    return [StoredRecord(*row) for row in where_in(conn, select(records), records.c.id, ids)]


def keys_of(conn: Connection, ids: Iterable[int]) -> list[str]:
    return [key for (key,) in where_in(conn, select(records.c.key), records.c.id, ids)]


def live_by_lineage(conn: Connection, lineages: Iterable[str]) -> list[StoredRecord]:
    return [StoredRecord(*row) for row in where_in(conn, _LIVE, records.c.lineage, lineages)]


def live_by_document(conn: Connection, document_id: str) -> list[StoredRecord]:
    return [StoredRecord(*row) for row in conn.execute(_LIVE.where(records.c.document_id == document_id))]


def live_ids(conn: Connection, connector: str | None = None) -> list[int]:
    query = select(records.c.id).where(is_live(records)).order_by(records.c.id)
    return list(conn.scalars(query.where(records.c.connector == connector) if connector else query))


def touched_by(conn: Connection, connector: str, snapshot: int) -> list[StoredRecord]:
    """Returns the versions that this snapshot began or ended."""
    touched = (records.c.valid_from == snapshot) | (records.c.valid_to == snapshot)
    query = select(records).where(records.c.connector == connector, touched)
    return [StoredRecord(*row) for row in conn.execute(query)]


def confirmations(conn: Connection, ids: Iterable[int]) -> dict[int, tuple[datetime | None, datetime | None]]:
    """Returns when the source last stated each record, and when it goes stale."""
    found = _CONFIRMATIONS.rows(conn, ids)
    return {record_id: (confirmed_at, stale_at) for record_id, confirmed_at, stale_at in found}


def stop_confirming(conn: Connection, ids: Iterable[int]) -> None:
    """Gives these records their documents' times as they are now, which later fetches do not renew."""
    its_document = documents.c.id == records.c.document_id
    confirmed_at = select(documents.c.confirmed_at).where(its_document).scalar_subquery()
    stale_at = select(documents.c.stale_at).where(its_document).scalar_subquery()
    update = records.update().where(func.coalesce(records.c.last_seen_at, None).is_(None))
    update = update.values(last_seen_at=func.coalesce(confirmed_at, records.c.fetched_at), stale_at=stale_at)
    for batch in batches(ids):
        conn.execute(update.where(records.c.id.in_(batch)))


def resume_confirming(conn: Connection, ids: Iterable[int]) -> None:
    """Lets these records share their documents' times again."""
    unconfirmed = set(conn.scalars(select(records.c.id).where(_IS_UNCONFIRMED)))
    for batch in batches(unconfirmed.intersection(ids)):
        conn.execute(records.update().where(records.c.id.in_(batch)).values(last_seen_at=None, stale_at=None))


def count_unconfirmed(conn: Connection, connector: str) -> int:
    """Counts the live records that their documents have stopped stating, through no person's decision."""
    # Two queries, as a planner would start a join from all of the documents.
    by_document = Counter(conn.scalars(select(records.c.document_id).where(_IS_UNCONFIRMED, _is_from(connector))))
    at_fault = select(documents.c.id).where(documents.c.withheld_for.in_(("loss", "unreadable", "rejected")))
    return sum(by_document[name] for (name,) in where_in(conn, at_fault, documents.c.id, by_document))


def add(conn: Connection, new: Sequence[StoredRecord], targets: Iterable[tuple[int, str]]) -> None:
    insert_tuples(conn, records, new, StoredRecord._fields)
    cut = {(record_id, target[:TARGET_MAX]) for record_id, target in targets}
    insert_tuples(conn, links, list(cut))


def end(conn: Connection, ids: Iterable[int], snapshot: int, cause: str) -> None:
    for batch in batches(ids):
        conn.execute(records.update().where(records.c.id.in_(batch)).values(valid_to=snapshot, end_cause=cause))


def unresolved(conn: Connection, *, from_id: int = 0, limit: int | None = None) -> list[tuple[str, str]]:
    """Returns (key, target) of each relation whose target no live record has."""
    target = records.alias()
    arrived = select(target.c.id).where(target.c.key == links.c.target, is_live(target)).exists()  # type: ignore[arg-type]
    query = (
        select(records.c.key, links.c.target)
        .join_from(links, records, links.c.record_id == records.c.id)
        .where(links.c.record_id >= from_id, is_live(records), ~arrived)
    )
    return [(key, wanted) for key, wanted in conn.execute(query.order_by(links.c.record_id).limit(limit))]


def _is_from(connector: str) -> ColumnElement[bool]:
    """Written so that the planner prefers the far narrower index on `key`."""
    return records.c.connector + "" == connector
