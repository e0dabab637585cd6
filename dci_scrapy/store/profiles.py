"""Entities' profiles, the sets of sources that they were made from, and how current they are."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, MetaData, Table, bindparam, exists, select

from dci_scrapy.index.derived.profile import Profile
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.lookup import Lookup
from dci_scrapy.store.sql import AnyRow, batches, insert_tuples, is_live, upsert, valid_at, where_in
from dci_scrapy.store.tables import entities
from dci_scrapy.store.tables.search import company_names, derivation, profiles, source_sets

_COLUMNS = ("number", "entity_row", "id", "source_set", "valid_from", "valid_to", *Profile._fields)
_temporary_numbers = count(1)
_ENTITY_VERSIONS = Lookup(select(*(entities.c[name] for name in EntityRow._fields)), entities.c.row)


class State(NamedTuple):
    """How far the profiles have got, and what they were made with."""

    snapshot: int = 0
    inputs: str = ""
    own_markets: str = "{}"
    markets_origin: str = ""


class SourceSet(NamedTuple):
    """The connectors that an entity has records of, and those of them that a profile shows."""

    connectors: frozenset[str]
    shown: frozenset[str]

    @property
    def is_whole(self) -> bool:
        return self.connectors == self.shown


class Visible(NamedTuple):
    """A table of profiles, and the test for those of them that one reader sees."""

    table: Table
    where: ColumnElement[bool]


def state(conn: Connection) -> State:
    row = conn.execute(select(*(derivation.c[name] for name in State._fields))).first()
    return State(*row) if row else State()


def set_state(conn: Connection, new: State) -> None:
    upsert(conn, derivation, [{"id": 1, **new._asdict()}], State._fields)


def known_source_sets(conn: Connection, *, only_partial: bool = False) -> dict[SourceSet, int]:
    query = select(source_sets.c.id, source_sets.c.connectors, source_sets.c.shown)
    if only_partial:
        query = query.where(~source_sets.c.is_whole)
    return {
        SourceSet(frozenset(connectors.split()), frozenset(shown.split())): number
        for number, connectors, shown in conn.execute(query)
    }


def add_source_set(conn: Connection, number: int, new: SourceSet) -> None:
    connectors, shown = " ".join(sorted(new.connectors)), " ".join(sorted(new.shown))
    conn.execute(
        source_sets.insert().values(
            id=number,
            connectors=connectors,
            shown=shown,
            is_whole=new.is_whole,
        ),
    )


def seen_at(snapshot: int | None, unseen_sets: Collection[int]) -> Visible:
    """Returns the stored profiles of a snapshot, or the live ones, but for those of some source sets."""
    return _seen_at(snapshot, tuple(sorted(unseen_sets)))


@lru_cache(maxsize=32)  # the same object each time, so that statements made from it can be kept too
def _seen_at(snapshot: int | None, unseen_sets: tuple[int, ...]) -> Visible:
    where = is_live(profiles) if snapshot is None else valid_at(profiles, snapshot)
    if unseen_sets:
        where &= profiles.c.source_set.not_in(unseen_sets)
    return Visible(profiles, where)


def temporary_table(conn: Connection) -> Table:
    """Makes an empty table for profiles. It goes when the reading transaction is rolled back."""
    columns = [Column(column.name, column.type) for column in profiles.columns]
    table = Table(
        f"profiles_{next(_temporary_numbers)}",
        MetaData(),
        *columns,
        prefixes=["TEMPORARY"],
    )
    table.create(conn)
    return table


def entities_begun_after(conn: Connection, snapshot: int) -> Iterator[list[EntityRow]]:
    rows = conn.scalars(select(entities.c.row).where(entities.c.valid_from > snapshot)).all()
    return entity_batches(conn, sorted(rows))


def entities_with_sets(
    conn: Connection,
    numbers: Iterable[int],
    snapshot: int | None = None,
) -> list[int]:
    """Lists the entity versions that have a profile of these source sets, in a snapshot or ever."""
    query = select(profiles.c.entity_row)
    if snapshot is not None:
        query = query.where(valid_at(profiles, snapshot))
    return sorted(row for (row,) in where_in(conn, query, profiles.c.source_set, numbers))


def entity_batches(conn: Connection, rows: Iterable[int]) -> Iterator[list[EntityRow]]:
    """Yields these versions of entities, in the order given."""
    for batch in batches(rows):
        found = {row[0]: EntityRow._make(row) for row in _ENTITY_VERSIONS.rows(conn, batch)}
        yield [found[row] for row in batch if row in found]


def add(conn: Connection, rows: list[tuple[Any, ...]], table: Table = profiles) -> None:
    insert_tuples(conn, table, rows, _COLUMNS)


def end_those_ended_after(conn: Connection, snapshot: int) -> list[AnyRow]:
    """Ends the profiles of the entity versions that have ended, and returns what they say of companies."""
    ended = conn.execute(
        select(entities.c.row, entities.c.valid_to).where(entities.c.valid_to > snapshot),
    ).all()
    if not ended:
        return []
    ending = profiles.update().where(profiles.c.entity_row == bindparam("ended"), is_live(profiles))
    conn.execute(
        ending.values(valid_to=bindparam("at")),
        [{"ended": row, "at": at} for row, at in ended],
    )
    said = select(profiles.c.kind, profiles.c.company_key, profiles.c.wikidata)
    return where_in(conn, said, profiles.c.entity_row, [row for row, _ in ended])


def clear(conn: Connection) -> None:
    for table in (profiles, source_sets, company_names):
        conn.execute(table.delete())


def drop_orphans(conn: Connection) -> None:
    """Deletes the profiles of entity versions that were pruned."""
    conn.execute(profiles.delete().where(~exists().where(entities.c.row == profiles.c.entity_row)))
