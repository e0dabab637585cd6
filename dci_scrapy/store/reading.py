"""Queries on the index as it stood at one snapshot."""

from collections.abc import Collection, Iterable, Iterator

from sqlalchemy import ColumnElement, Connection, func, select

from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.sql import BATCH, valid_at, where_in
from dci_scrapy.store.tables import entities, memberships, records

_WITH_RECORDS = records.join(memberships, memberships.c.record_id == records.c.id).join(
    entities,
    entities.c.row == memberships.c.entity_row,
)


def entity_batches(
    conn: Connection,
    snapshot: int,
    kinds: Collection[str] = (),
) -> Iterator[list[EntityRow]]:
    """Yields a snapshot's entities in order of id."""
    query = select(entities).where(valid_at(entities, snapshot)).order_by(entities.c.id)
    if kinds:
        query = query.where(entities.c.kind.in_(kinds))
    with conn.execute(query, execution_options={"yield_per": BATCH}) as result:
        for rows in result.partitions(BATCH):
            yield [EntityRow(*row) for row in rows]


def by_id(conn: Connection, snapshot: int, entity_id: str) -> EntityRow | None:
    """Returns the entity with this id, or the one that it was merged into."""
    begun = select(entities).where(entities.c.valid_from + 0 <= snapshot)
    latest = begun.order_by(entities.c.row.desc()).limit(1)
    seen: set[str] = set()
    while entity_id not in seen:
        seen.add(entity_id)
        found = conn.execute(latest.where(entities.c.id == entity_id)).first()
        if found is None:
            return None
        row = EntityRow(*found)
        if row.valid_to is None or row.valid_to > snapshot:
            return row
        entity_id = row.merged_into or entity_id
    return None


def by_key(conn: Connection, snapshot: int, key: str) -> list[EntityRow]:
    return _with_record(conn, snapshot, records.c.key == key)


def by_document(conn: Connection, snapshot: int, document_id: str) -> list[EntityRow]:
    return _with_record(conn, snapshot, records.c.document_id == document_id)


def _with_record(conn: Connection, snapshot: int, test: ColumnElement[bool]) -> list[EntityRow]:
    query = select(entities).select_from(_WITH_RECORDS).where(test, valid_at(entities, snapshot))
    return sorted({EntityRow(*row) for row in conn.execute(query)})


def ids_of_keys(
    conn: Connection,
    snapshot: int,
    keys: Iterable[str],
    connectors: Collection[str],
) -> dict[str, str]:
    """Returns the entity of each key that one of these connectors gave."""
    query = select(records.c.key, records.c.connector, entities.c.id).select_from(_WITH_RECORDS)
    found = where_in(conn, query.where(valid_at(entities, snapshot)), records.c.key, keys)
    ids: dict[str, str] = {}
    for key, connector, entity_id in sorted(found):
        if connector in connectors:
            ids.setdefault(key, entity_id)
    return ids


def record_counts(
    conn: Connection,
    snapshot: int,
    connectors: Collection[str],
    kinds: Collection[str] = (),
) -> dict[str, int]:
    query = select(records.c.connector, func.count()).where(valid_at(records, snapshot))
    query = query.group_by(records.c.connector)
    if kinds:
        query = query.where(records.c.kind.in_(kinds))
    return dict(sorted(map(tuple, where_in(conn, query, records.c.connector, connectors))))
