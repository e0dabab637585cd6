"""Brings a database to this release's schema.

To change the schema: edit `tables/`, add a revision to `versions/` with the next number, and raise HEAD.
"""

from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store.tables import metadata

if TYPE_CHECKING:
    from dci_scrapy.store.database import Database

HEAD = "0006"

_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def migrate(database: "Database") -> None:
    """Creates or upgrades the schema in one transaction. Of several workers, the rest wait."""
    with database.read() as conn:
        if _revision(conn) == HEAD:
            return
    with database.write() as conn:
        database.lock(conn, "migrate")
        found = _revision(conn)
        if found == HEAD:
            return
        _refuse_if_not_ours(conn, database.name, found)
        if found is None and not database.is_shared:
            _create(conn)
        else:
            from dci_scrapy.store.migrations.upgrade import upgrade

            upgrade(conn, found)


def _revision(conn: Connection) -> str | None:
    if not inspect(conn).has_table(_version.name):
        return None
    return conn.scalar(select(_version.c.version_num))


def _refuse_if_not_ours(conn: Connection, name: str, found: str | None) -> None:
    if found is None:
        taken = sorted(metadata.tables.keys() & inspect(conn).get_table_names())
        if taken:
            raise ConfigError(f"The database {name} has another program's table `{taken[0]}`. Give DCI one of its own.")
        return
    is_earlier = found.isdecimal() and len(found) == len(HEAD) and found < HEAD
    if not is_earlier:
        raise ConfigError(
            f"The database {name} was written by a newer DCI: its schema is {found}, and this release knows {HEAD}. "
            "Upgrade DCI."
        )


def _create(conn: Connection) -> None:
    """Makes what the revisions would, without importing Alembic, which would slow a first run."""
    from dci_scrapy.store import views

    metadata.create_all(conn, checkfirst=False)
    views.create(conn)
    _version.create(conn)
    conn.execute(_version.insert().values(version_num=HEAD))
