"""One run of a connector at a time, on any number of machines."""

import fcntl
import socket
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Connection, Row, func, select

from dci_scrapy.model.errors import DciError, StoreError
from dci_scrapy.store.database import Database
from dci_scrapy.store.sql import lock, upsert
from dci_scrapy.store.tables import leases

LEASE_TIME = timedelta(seconds=120)
RENEW_SECONDS = 20


class Busy(DciError):
    """Another run holds the connector."""


class Lease:
    """A row that expires, for other machines, and a file lock that dies with the process, for this one."""

    def __init__(self, database: Database, connector: str, run_id: str) -> None:
        self.database = database
        self.connector = connector
        self.run_id = run_id
        self._file = FileLock(Path(tempfile.gettempdir(), f"dci-{run_id}.lock"), thread_local=False)
        self._mine = (leases.c.connector == connector) & (leases.c.run_id == run_id)
        self._dead_files: list[str] = []

    def take(self, conn: Connection) -> None:
        holder = _pinned(conn, self.connector)
        if holder and _is_alive(holder, _now(conn)):
            raise Busy(f"{self.connector} is already running, as {holder.run_id} on {holder.host}")
        if holder and holder.host == socket.gethostname():
            self._dead_files.append(holder.lock_path)
        try:
            self._file.acquire()
        except OSError as error:
            raise StoreError(f"Cannot make the lock file {self._file.lock_file}: {error.strerror}") from None
        row = {
            "connector": self.connector,
            "run_id": self.run_id,
            "host": socket.gethostname(),
            "lock_path": self._file.lock_file,
            "expires_at": _now(conn) + LEASE_TIME,
        }
        upsert(conn, leases, [row], row)

    def renew(self, conn: Connection) -> None:
        """Extends the lease, and pins it so that nothing in this transaction is written by a former holder."""
        if not conn.execute(leases.update().where(self._mine).values(expires_at=_now(conn) + LEASE_TIME)).rowcount:
            raise DciError(f"This run lost its lease on {self.connector} to another, and publishes nothing")

    def release(self, conn: Connection) -> None:
        conn.execute(leases.delete().where(self._mine))

    def close(self, *, row_remains: bool = False) -> None:
        """Unlocks the file. While the row remains so does the file, which tells the next run not to wait."""
        self._file.release(force=True)
        if row_remains:
            return
        for path in [self._file.lock_file, *self._dead_files]:
            with suppress(OSError):
                Path(path).unlink()


def bar_new_runs(conn: Connection, connector: str) -> None:
    """Keeps any run of the connector from starting until this transaction ends."""
    lock(conn, f"lease {connector}")


def revoke_if_dead(conn: Connection, connector: str) -> bool:
    """Whether no run holds the connector now. One that had only stalled can no longer write."""
    holder = _pinned(conn, connector)
    if holder and _is_alive(holder, _now(conn)):
        return False
    conn.execute(leases.delete().where(leases.c.connector == connector))
    return True


def running(conn: Connection) -> dict[str, str]:
    """Returns connector → the run that holds it and still lives."""
    now = _now(conn)
    return {row.connector: row.run_id for row in conn.execute(select(leases)) if _is_alive(row, now)}


def _pinned(conn: Connection, connector: str) -> Row[Any] | None:
    bar_new_runs(conn, connector)
    return conn.execute(select(leases).where(leases.c.connector == connector).with_for_update()).first()


def _is_alive(lease: Row[Any], now: datetime) -> bool:
    if lease.host != socket.gethostname():
        return bool(lease.expires_at > now)
    try:
        with open(lease.lock_path, "rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)  # shared, or two who look would each see a holder
        return False
    except BlockingIOError:
        return True
    except OSError:  # another user's file, or another container's
        return bool(lease.expires_at > now)


def _now(conn: Connection) -> datetime:
    """Returns the time by the shared database's clock, since machines' clocks differ."""
    if conn.dialect.name == "postgresql":
        return conn.execute(select(func.clock_timestamp())).scalar_one()
    return datetime.now(UTC)
