"""Statements that several tables need."""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import chain, islice
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, bindparam, func, or_, select

T = TypeVar("T")
_Columns = tuple[Any, ...]
AnyRow = Row[*_Columns]
BATCH = 1000
_ROWS_A_STATEMENT = 250
_FEW = 50  # up to this many values, a parameter for each is no slower


def batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    """Yields the items in lists of at most this size."""
    remaining = iter(items)
    while True:
        batch = list(islice(remaining, size))
        if not batch:
            return
        yield batch


def where_in(
    conn: Connection, query: Select[*_Columns], column: ColumnElement[Any], values: Iterable[Any]
) -> list[AnyRow]:
    """Returns the query's rows for any number of integers or texts, past the limit on parameters."""
    is_sqlite = conn.dialect.name == "sqlite"
    rows: list[AnyRow] = []
    for batch in batches(values, 10 * BATCH if is_sqlite else BATCH):
        if is_sqlite and len(batch) > _FEW:
            # One JSON parameter is several times quicker than a parameter for each value.
            listed = select(func.json_each(json.dumps(batch)).table_valued("value"))
            rows += conn.execute(query.where(column.in_(listed))).all()
        else:
            listing = query.where(column.in_(bindparam("listed", expanding=True)))
            rows += conn.execute(listing, {"listed": batch}).all()
    return rows


def insert(conn: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """Inserts rows that all have the same keys. A column that they leave out gets no default."""
    if not rows:
        return
    names = list(rows[0])
    columns = []
    for name in names:
        values = [row[name] for row in rows]
        convert = table.c[name].type.dialect_impl(conn.dialect).bind_processor(conn.dialect)
        columns.append(map(convert, values) if convert else values)
    _insert_values(conn, table, names, zip(*columns, strict=True))


def insert_tuples(conn: Connection, table: Table, rows: Sequence[tuple[Any, ...]]) -> None:
    """Inserts whole rows of plain numbers and texts."""
    _insert_values(conn, table, table.columns.keys(), rows)


def _insert_values(conn: Connection, table: Table, names: list[str], rows: Iterable[tuple[Any, ...]]) -> None:
    """Inserts many rows with each statement, and without SQLAlchemy's work on each value.

    SQLite's full-text index writes itself out after every statement, so a statement a row is slow.
    """
    mark = "?" if conn.dialect.name == "sqlite" else "%s"
    row_marks = f"({', '.join([mark] * len(names))})"
    quoted_names = ", ".join(f'"{name}"' for name in names)
    for batch in batches(rows, _ROWS_A_STATEMENT):
        all_marks = ", ".join([row_marks] * len(batch))
        statement = f"INSERT INTO {table.name} ({quoted_names}) VALUES {all_marks}"
        conn.exec_driver_sql(statement, tuple(chain.from_iterable(batch)))


def upsert(conn: Connection, table: Table, rows: Sequence[dict[str, Any]], update: Collection[str] = ()) -> None:
    """Inserts the rows. One that exists has only its `update` columns changed."""
    if not rows:
        return
    statement = import_module(f"sqlalchemy.dialects.{conn.dialect.name}").insert(table)
    if update:
        changes = {name: statement.excluded[name] for name in update}
        statement = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
    else:
        statement = statement.on_conflict_do_nothing()
    conn.execute(statement, rows)


def lock(conn: Connection, name: str) -> None:
    """Holds a named lock until the transaction ends. A SQLite writer is alone already.

    So that none waits in a circle, `publish` is taken before a lease, and a lease before any other row.
    """
    if conn.dialect.name == "postgresql":
        conn.execute(select(func.pg_advisory_xact_lock(zlib.crc32(f"dci {name}".encode()))))


def next_number(conn: Connection, column: ColumnElement[Any]) -> int:
    """Returns one more than the column's highest value. Safe only under the publishing lock."""
    return (conn.scalar(select(func.max(column))) or 0) + 1


def is_live(table: Table) -> ColumnElement[bool]:
    """Whether a version is the current one."""
    # Nearly every row is live, so a planner with no statistics must not start from this test.
    # PostgreSQL also takes an equality that it cannot judge to be rare.
    return func.coalesce(table.c.valid_to, 0) <= 0


def valid_at(table: Table, snapshot: int) -> ColumnElement[bool]:
    """Whether a version is part of this snapshot. `+ 0` keeps the planner off those columns' indexes."""
    return (table.c.valid_from + 0 <= snapshot) & or_(is_live(table), table.c.valid_to + 0 > snapshot)
