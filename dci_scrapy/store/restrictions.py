"""The sources that someone has marked `restricted`. A mark outlasts other people's files."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from dci_scrapy import clock
from dci_scrapy.model.entity import Source
from dci_scrapy.store.sql import upsert
from dci_scrapy.store.tables.search import restrictions


def origins(conn: Connection) -> dict[str, str]:
    """Returns, for each marked connector, the origin of the file that marked it."""
    return dict(conn.execute(select(restrictions.c.connector, restrictions.c.origin)).all())


def applied_to(conn: Connection, source: Source) -> Source:
    """Returns the source as it must be stored: restricted if it is marked, whatever a file says."""
    if source.id in origins(conn):
        return source._replace(license_policy="restricted")
    return source


def mark(conn: Connection, connector: str, origin: str) -> None:
    upsert(
        conn,
        restrictions,
        [{"connector": connector, "origin": origin, "marked_at": clock.now()}],
    )


def lift(conn: Connection, connectors: Iterable[str]) -> None:
    conn.execute(restrictions.delete().where(restrictions.c.connector.in_(list(connectors))))
