"""Statements that several tables need."""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar

from sqlalchemy import (
    Column,
    ColumnDefault,
    ColumnElement,
    Connection,
    Row,
    Select,
    Table,
    any_,
    bindparam,
    func,
    or_,
    select,
)
from sqlalchemy.types import NullType

from dci_scrapy.store.tables.columns import Moment, Words

T = TypeVar("T")
_Columns = tuple[Any, ...]
AnyRow = Row[*_Columns]
BATCH = 1000
_ROWS_A_STATEMENT = 250
_VALUES_A_QUERY = 10_000
_JSON_LIST = select(func.json_each(bindparam("listed")).table_valued("value"))
_ANY_IN_ARRAY = any_(bindparam("listed", type_=NullType()))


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
    """Returns the query's rows for any number of integers or texts."""
    rows: list[AnyRow] = []
    for is_listed, parameters in _listings(conn, column, values):
        rows += conn.execute(query.where(is_listed), parameters).all()
    return rows


def delete_in(conn: Connection, column: Column[Any], values: Iterable[Any]) -> None:
    """Deletes the rows that have any of these integers or texts in a column."""
    for is_listed, parameters in _listings(conn, column, values):
        conn.execute(column.table.delete().where(is_listed), parameters)


def _listings(
    conn: Connection, column: ColumnElement[Any], values: Iterable[Any]
) -> Iterator[tuple[ColumnElement[bool], dict[str, Any]]]:
    """Yields a test for each batch of values, and its one parameter. One for each value is far slower."""
    for batch in batches(values, _VALUES_A_QUERY):
        listed = list(_for_driver(conn, column, batch))
        if conn.dialect.name == "sqlite":
            yield column.in_(_JSON_LIST), {"listed": json.dumps(listed)}
        else:
            yield column == _ANY_IN_ARRAY, {"listed": listed}


def insert(conn: Connection, table: Table, rows: Sequence[dict[str, Any]], on_conflict: str = "") -> None:
    """Inserts rows that all have the same keys."""
    if rows:
        names = list(rows[0])
        insert_tuples(conn, table, [map(row.__getitem__, names) for row in rows], names, on_conflict)


def insert_tuples(
    conn: Connection, table: Table, rows: Sequence[Iterable[Any]], names: Sequence[str] = (), on_conflict: str = ""
) -> None:
    """Inserts rows that have a value for each of the named columns, or else for each of the table's.

    Many rows go in each statement, without SQLAlchemy's work on each value. Besides, SQLite's
    full-text index writes itself out after every statement.
    """
    if not rows:
        return
    columns = {}
    for name, values in zip(names or table.columns.keys(), zip(*rows, strict=True), strict=True):
        columns[name] = _for_driver(conn, table.c[name], values)
    for column in table.columns:
        if column.name not in columns and isinstance(column.default, ColumnDefault):
            columns[column.name] = _for_driver(conn, column, [column.default.arg] * len(rows))

    mark = "?" if conn.dialect.name == "sqlite" else "%s"
    row_marks = f"({', '.join([mark] * len(columns))})"
    for batch in batches(zip(*columns.values(), strict=True), _ROWS_A_STATEMENT):
        all_marks = ", ".join([row_marks] * len(batch))
        statement = f"INSERT INTO {table.name} ({_quoted(columns)}) VALUES {all_marks} {on_conflict}"
        conn.exec_driver_sql(statement, tuple(chain.from_iterable(batch)))


def upsert(conn: Connection, table: Table, rows: Sequence[dict[str, Any]], update: Collection[str] = ()) -> None:
    """Inserts the rows. One that exists has only its `update` columns changed."""
    on_conflict = "ON CONFLICT DO NOTHING"
    if update:
        key = _quoted(table.primary_key.columns.keys())
        changes = ", ".join(f'"{name}" = excluded."{name}"' for name in update)
        on_conflict = f"ON CONFLICT ({key}) DO UPDATE SET {changes}"
    insert(conn, table, rows, on_conflict)


def _for_driver(conn: Connection, column: ColumnElement[Any], values: Sequence[Any]) -> Iterable[Any]:
    """Converts one column's values as its type would convert each."""
    convert = column.type.dialect_impl(conn.dialect).bind_processor(conn.dialect)
    if convert is None:
        return values
    if isinstance(column.type, Words) and "\0" not in "".join(filter(None, values)):
        return values
    if isinstance(column.type, Moment):
        convert = cache(convert)  # rows that are written together share their times
    return map(convert, values)


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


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
