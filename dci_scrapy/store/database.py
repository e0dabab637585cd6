"""Connections and transactions, alike for SQLite and PostgreSQL."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from dci_scrapy.model.errors import ConfigError, StoreError
from dci_scrapy.store import sql
from dci_scrapy.store.migrations import migrate

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

SQLITE_WAIT_SECONDS = 900  # for another process's publish

# `temp_store` keeps the journal of each statement that inserts many rows off the disk.
_SQLITE_SESSION = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-48000; PRAGMA temp_store=MEMORY
"""
# Either side notices within a minute that the other's machine is gone, so that no lock outlives its holder.
_LIBPQ = {"connect_timeout": 10, "keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
# Every query is written for an index, with its joins in order. On statistics from before a large import, or from
# before a run staged anything, the planner would rather scan.
_POSTGRESQL_SESSION = """
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SET join_collapse_limit = 1
"""


class Database:
    """Hands out transactions on one SQLite file or PostgreSQL database."""

    def __init__(self, url: URL) -> None:
        self.name = url.render_as_string(hide_password=True)
        self.is_shared = url.get_backend_name() == "postgresql"
        self.engine = create_engine(
            url,
            **_engine_options(url),
            max_overflow=-1,
            hide_parameters=True,
            json_serializer=lambda value: orjson.dumps(value).decode(),
            json_deserializer=orjson.loads,
        )
        self._one_writer: AbstractContextManager[Any]
        if self.is_shared:
            self._one_writer = nullcontext()
            event.listen(self.engine, "connect", _tune_postgresql)
        else:
            self._one_writer = threading.RLock()  # SQLite's own wait is a sleep loop
            event.listen(self.engine, "connect", _tune_sqlite)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Gives one consistent view, however long it is held."""
        with self._connection() as conn:
            if self.is_shared:
                conn.execution_options(isolation_level="REPEATABLE READ")
            else:
                conn.exec_driver_sql("BEGIN")
            yield conn

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Gives a transaction, and commits it unless the block raises."""
        with self._one_writer, self._connection() as conn:
            if not self.is_shared:
                conn.exec_driver_sql("BEGIN IMMEDIATE")
            yield conn
            conn.commit()

    def lock(self, conn: Connection, name: str) -> None:
        sql.lock(conn, name)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as conn:
                yield conn
        except DBAPIError as error:
            cause = " ".join(str(error.orig).split())
            raise StoreError(f"The database {self.name} failed: {cause}") from error


def _engine_options(url: URL) -> dict[str, Any]:
    if url.get_backend_name() == "sqlite":
        # Each connection has a page cache of its own, so the one last used is taken again.
        return {"connect_args": {"timeout": SQLITE_WAIT_SECONDS}, "pool_use_lifo": True}
    return {
        "connect_args": {name: value for name, value in _LIBPQ.items() if name not in url.query},
        "client_encoding": "utf8",
        "executemany_mode": "values_plus_batch",
        "pool_pre_ping": True,
        "pool_size": 2,
    }


def _tune_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions begin where this module says
    deadline = time.monotonic() + SQLITE_WAIT_SECONDS
    while True:
        try:
            connection.executescript(_SQLITE_SESSION)
            return
        except sqlite3.OperationalError as error:
            # Of two processes that switch a new file to WAL, SQLite refuses one at once instead of making it wait.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _tune_postgresql(connection: Any, _record: object) -> None:
    connection.cursor().execute(_POSTGRESQL_SESSION)
    connection.commit()


def database_url(settings: "BaseSettings") -> URL:
    """Returns DCI_DATABASE_URL, or else the file `dci.sqlite3` in DCI_DATA_DIR."""
    given = settings.get("DCI_DATABASE_URL")
    if not given:
        return URL.create("sqlite", database=str(Path(settings["DCI_DATA_DIR"], "dci.sqlite3").absolute()))
    return parse_url(given)


def parse_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg2")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise ConfigError("The database URL must look like postgresql://user:password@host/name or sqlite:///file")


class _Opened(NamedTuple):
    database: Database
    file_id: int | None


_opened: dict[URL, _Opened] = {}
_opening = threading.Lock()


def connect(url: URL) -> Database:
    """Returns the process's one Database for this URL, with its schema up to date."""
    with _opening:
        opened = _opened.get(url)
        # A notebook or a server outlives a SQLite file that is deleted, or restored from a backup.
        if opened and opened.file_id == _file_id(url):
            return opened.database
        if opened:
            opened.database.engine.dispose()
        if url.get_backend_name() == "sqlite":
            _make_folder(Path(url.database or "").parent)
        database = Database(url)
        migrate(database)
        _opened[url] = _Opened(database, _file_id(url))
        return database


def _file_id(url: URL) -> int | None:
    """Returns the inode of a SQLite file, if there is one."""
    if url.get_backend_name() != "sqlite":
        return None
    try:
        return os.stat(url.database or "").st_ino
    except OSError:
        return None


def open_database(settings: "BaseSettings") -> Database:
    return connect(database_url(settings))


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot make the data folder {folder}: {error.strerror}") from None
