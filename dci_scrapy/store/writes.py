"""Tells cheaply whether any process has written to the database."""

import threading
from collections.abc import Hashable
from typing import Any

from sqlalchemy import Connection

from dci_scrapy.store.database import Database

_POSTGRESQL_MARK = "SELECT txid_current_snapshot()::text"
# The commits of other connections, and the rows that this one has changed.
_SQLITE_MARK = "SELECT data_version, total_changes() FROM pragma_data_version"


def kept_until_write(conn: Connection) -> dict[Hashable, Any]:
    """Returns a place for what a reader finds, which is emptied when anything is written.

    `conn` must come from `Database.read`, as a rollback would go unnoticed.
    """
    statement = _SQLITE_MARK if conn.dialect.name == "sqlite" else _POSTGRESQL_MARK
    mark = tuple(conn.exec_driver_sql(statement).one())
    if conn.info.get("write mark") != mark:
        conn.info["write mark"] = mark
        conn.info["kept"] = {}
    kept: dict[Hashable, Any] = conn.info["kept"]
    return kept


class WriteWatcher:
    """Gives a mark that is the same for as long as nothing is committed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._database: Database | None = None
        self._connection: Any = None

    def mark(self, database: Database) -> Hashable:
        if database.is_shared:
            with database.read() as conn:
                return conn.exec_driver_sql(_POSTGRESQL_MARK).scalar_one()
        # SQLite counts the commits of other connections, so the mark needs one of its own.
        with self._lock:
            if database is not self._database:  # the file was replaced
                self._database = database
                self._connection = database.engine.raw_connection()
            (commits,) = self._connection.cursor().execute("PRAGMA data_version").fetchone()
            return database, commits
