"""Copies one database into another, which may be of the other kind."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import orjson
from sqlalchemy import Connection, Table, func, select

from dci_scrapy.index.identity import EMPTY_DIGEST, combine
from dci_scrapy.model.errors import StoreError
from dci_scrapy.store import tables
from dci_scrapy.store.sql import BATCH, insert

# Leases and pacing describe the processes of the moment, not the index.
COPIED = [table for table in tables.metadata.sorted_tables if table not in (tables.leases, tables.hosts)]


def is_empty(conn: Connection) -> bool:
    return not any(conn.execute(select(table).limit(1)).first() for table in COPIED)


def copy_tables(source: Connection, target: Connection) -> int:
    """Copies every table, reads it back to compare digests, and returns the number of rows."""
    total = 0
    for table in COPIED:
        digest = EMPTY_DIGEST
        for rows in _batches(source, table):
            insert(target, table, rows)
            digest = combine(digest, map(_digest, rows))
            total += len(rows)
        if _table_digest(target, table) != digest:
            raise StoreError(f"The copy of the table {table.name} differs from its original, so nothing was kept")
    if target.dialect.name == "postgresql":
        _update_sequences(target)
    return total


def _batches(conn: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    with conn.execute(select(table), execution_options={"yield_per": BATCH}) as result:
        for rows in result.mappings().partitions(BATCH):
            yield [dict(row) for row in rows]


def _table_digest(conn: Connection, table: Table) -> str:
    digest = EMPTY_DIGEST
    for rows in _batches(conn, table):
        digest = combine(digest, map(_digest, rows))
    return digest


def _digest(row: dict[str, Any]) -> str:
    return sha256(orjson.dumps(list(row.values()), option=orjson.OPT_SORT_KEYS)).hexdigest()


def _update_sequences(conn: Connection) -> None:
    """Moves PostgreSQL's sequences past the copied rows' numbers, and renews its statistics."""
    for table in COPIED:
        column = table.autoincrement_column
        if column is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            conn.execute(select(func.setval(sequence, func.coalesce(func.max(column), 0) + 1, False)))
        conn.exec_driver_sql(f"ANALYZE {table.name}")
