"""Queries on how the index got from one snapshot to another. Each costs in proportion to what changed."""

from collections.abc import Iterable

from sqlalchemy import Connection, func, or_, select, union

from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import is_live, where_in
from dci_scrapy.store.tables import credits, entities, snapshots, sources


def touched_ids(conn: Connection, start: int, end: int) -> list[str]:
    """Lists the entities of which a version began or ended after `start`, up to and including `end`."""
    begun = select(entities.c.id).where(entities.c.valid_from.between(start + 1, end))
    ended = select(entities.c.id).where(entities.c.valid_to.between(start + 1, end))
    return sorted(conn.scalars(union(begun, ended)))


def versions(conn: Connection, ids: Iterable[str], start: int, end: int) -> list[EntityRow]:
    """Lists these entities' versions that were valid at any snapshot from `start` to `end`, oldest first."""
    overlaps = (entities.c.valid_from + 0 <= end) & or_(
        is_live(entities),
        entities.c.valid_to + 0 > start,
    )
    found = where_in(conn, select(entities).where(overlaps), entities.c.id, ids)
    return sorted(EntityRow(*row) for row in found)


def snapshots_after(conn: Connection, start: int, end: int) -> dict[int, Snapshot]:
    found = conn.execute(select(snapshots).where(snapshots.c.id.between(start + 1, end)))
    return {row.id: Snapshot(*row) for row in found}


def redescribed_at(conn: Connection) -> set[int]:
    """Returns the snapshots at which a known source's priority or terms changed."""
    return set(conn.scalars(select(sources.c.valid_to).where(sources.c.valid_to.is_not(None))))


def set_pinned(conn: Connection, snapshot: int, *, pinned: bool) -> None:
    conn.execute(snapshots.update().where(snapshots.c.id == snapshot).values(pinned=pinned))


def credits_by_day(conn: Connection, first_day: str) -> list[tuple[str, str, int]]:
    """Lists each day and provider with the credits spent."""
    by = credits.c.day, credits.c.provider
    query = select(*by, func.sum(credits.c.amount)).where(credits.c.day >= first_day)
    query = query.group_by(*by).order_by(*by)
    return [(day, provider, int(amount)) for day, provider, amount in conn.execute(query)]
