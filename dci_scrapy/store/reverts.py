"""The changes that people have taken back."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from dci_scrapy.model.staged import Revert
from dci_scrapy.store.sql import upsert
from dci_scrapy.store.tables.crawling import reverts


def add(conn: Connection, new: Iterable[Revert]) -> None:
    upsert(conn, reverts, [revert._asdict() for revert in new], ("document_id", "key", "restored_id", "rules"))


def of_connector(conn: Connection, connector: str) -> list[Revert]:
    return [Revert(*row) for row in conn.execute(select(reverts).where(reverts.c.connector == connector))]


def replace_all(conn: Connection, connector: str, in_force: Iterable[Revert]) -> None:
    conn.execute(reverts.delete().where(reverts.c.connector == connector))
    add(conn, in_force)
