"""The pairs of live records that wait for a person's decision."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, select

from dci_scrapy.model.entity import Join
from dci_scrapy.store import entities
from dci_scrapy.store.sql import delete_in, insert, where_in
from dci_scrapy.store.tables.index import memberships, waiting_pairs

_SIDES = (waiting_pairs.c.left_record, waiting_pairs.c.right_record)


class PairRow(NamedTuple):
    """Two records that may be one thing, and why."""

    left_record: int
    right_record: int
    left_source: str
    right_source: str
    rule: str
    evidence: str
    building: str
    megawatts: float


def replace(conn: Connection, record_ids: Collection[int], new: Sequence[PairRow]) -> None:
    """Puts `new` in place of every pair that has one of these records."""
    for side in _SIDES:
        delete_in(conn, side, record_ids)
    insert(conn, waiting_pairs, [pair._asdict() for pair in new])


def of_records(conn: Connection, record_ids: Collection[int]) -> list[PairRow]:
    """Returns every pair that has one of these records, on either side."""
    found = {PairRow(*row) for side in _SIDES for row in where_in(conn, select(waiting_pairs), side, record_ids)}
    return sorted(found)


def by_record(
    conn: Connection, record_ids: Collection[int], sources: Collection[str]
) -> dict[int, list[tuple[Join, str]]]:
    """Returns each record's pairs, with itself on the left and with the other entity's id.

    A pair's evidence quotes both records, so both must be of `sources`.
    """
    rows = [row for row in of_records(conn, record_ids) if row.left_source in sources and row.right_source in sources]
    holders = {}
    for entity in entities.with_records(conn, {record_id for row in rows for record_id in row[:2]}):
        holders.update({each.record_id: (each.ref, entity.id) for each in entity.citations()})
    found = defaultdict(list)
    for row in rows:
        for own, other in ((row.left_record, row.right_record), (row.right_record, row.left_record)):
            other_ref, other_id = holders[other]
            found[own].append((Join(holders[own][0], other_ref, row.rule, row.evidence), other_id))
    return found


def count(conn: Connection, sources: Collection[str], entity_rows: Select[Any] | None = None) -> int:
    query = select(func.count()).select_from(waiting_pairs).where(*_selected(sources, entity_rows))
    return conn.scalar(query) or 0


def in_order(
    conn: Connection,
    sources: Collection[str],
    entity_rows: Select[Any] | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[PairRow]:
    """Returns pairs building by building, with the most megawatts first.

    Both records are of `sources`. With `entity_rows`, at least one belongs to one of those entities.
    """
    columns = waiting_pairs.c
    at_stake = func.max(columns.megawatts).over(partition_by=columns.building)
    query = select(waiting_pairs).where(*_selected(sources, entity_rows))
    query = query.order_by(at_stake.desc(), columns.building, columns.megawatts.desc(), *_SIDES)
    return [PairRow(*row) for row in conn.execute(query.limit(limit).offset(offset))]


def _selected(sources: Collection[str], entity_rows: Select[Any] | None) -> list[ColumnElement[bool]]:
    columns = waiting_pairs.c
    conditions: list[ColumnElement[bool]] = [columns.left_source.in_(sources), columns.right_source.in_(sources)]
    if entity_rows is not None:
        members = select(memberships.c.record_id).where(memberships.c.entity_row.in_(entity_rows))
        conditions.append(columns.left_record.in_(members) | columns.right_record.in_(members))
    return conditions
