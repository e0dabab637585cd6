"""Compares a database with the tables that the code declares."""

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dci_scrapy.store.tables import metadata


def schema_differences(conn):
    """The full-text index is made in each database's own SQL, so no table declares it."""

    def is_declared(name, *_):
        return not (name or "").startswith("profile_words")

    return compare_metadata(MigrationContext.configure(conn, opts={"include_name": is_declared}), metadata)
