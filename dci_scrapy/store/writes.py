"""Tells cheaply whether any process has written to the database."""

import threading
from collections.abc import Hashable
from typing import Any

from dci_scrapy.store.database import Database


class WriteWatcher:
    """Gives a mark that is the same for as long as nothing is committed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._database: Database | None = None
        self._connection: Any = None

    def mark(self, database: Database) -> Hashable:
        if database.is_shared:
            with database.read() as conn:
                return conn.exec_driver_sql("SELECT txid_current_snapshot()::text").scalar_one()
        # SQLite counts the commits of other connections, so the mark needs one of its own.
        with self._lock:
            if database is not self._database:  # the file was replaced
                self._database = database
                self._connection = database.engine.raw_connection()
            (commits,) = self._connection.cursor().execute("PRAGMA data_version").fetchone()
            return database, commits
