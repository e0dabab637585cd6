"""When each host may next be called, so that its rate limit holds across the nodes that share a database."""

import time

from sqlalchemy import Connection, extract, func, insert, select, update

from dci_scrapy.store.database import Database
from dci_scrapy.store.tables import hosts


def take_slot(database: Database, host: str, gap: float) -> float:
    """Returns the seconds to wait.

    With 0 the caller may send, and nobody else for `gap` seconds.
    """
    with database.write() as conn:
        now, next_at = _locked(database, conn, host)
        if next_at > now:
            return next_at - now
        _close_until(conn, host, now + gap)
        return 0


def rest(database: Database, host: str, seconds: float) -> None:
    """Keeps every node away from the host for so long."""
    with database.write() as conn:
        now, next_at = _locked(database, conn, host)
        _close_until(conn, host, max(next_at, now + seconds))


def _locked(database: Database, conn: Connection, host: str) -> tuple[float, float]:
    """Locks the host, and returns the database's time (nodes' clocks differ) and the next slot."""
    database.lock(conn, f"host {host}")
    next_at = conn.scalar(select(hosts.c.next_at).where(hosts.c.host == host)) or 0.0
    if not database.is_shared:
        return time.time(), next_at
    return float(conn.execute(select(extract("epoch", func.clock_timestamp()))).scalar_one()), next_at


def _close_until(conn: Connection, host: str, next_at: float) -> None:
    if not conn.execute(update(hosts).where(hosts.c.host == host).values(next_at=next_at)).rowcount:
        conn.execute(insert(hosts).values(host=host, next_at=next_at))
