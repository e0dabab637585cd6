"""Release 0.1.0 stored a seed's URL as it was typed."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from dci_scrapy.model.document import document_id
from dci_scrapy.store.migrations.credentials import hide_stored_credentials
from dci_scrapy.store.migrations.versions import r0001_first_schema
from tests.production.conftest import database, database_url  # noqa: F401

SEED = "https://acme.test/a?page=1&token=s3cret"
RECORD_FILE = "https://ann:s3cret@acme.test/b.json"
PUBLIC_LINK = "https://acme.test/c.pdf?token=public"  # the site's own, and needed to fetch it
FILLERS = {str: "x", int: 1, float: 1.0, bool: True, datetime: datetime(2026, 1, 1, tzinfo=UTC)}


def insert(conn, table, **values):
    for column in table.columns:
        if column.name not in values and not column.nullable:
            values[column.name] = {} if isinstance(column.type, sa.JSON) else FILLERS[column.type.python_type]
    conn.execute(table.insert().values(values))


def test_credentials_leave_the_first_schema_and_documents_keep_their_records(database):  # noqa: F811
    with database.write() as conn:
        with Operations.context(MigrationContext.configure(conn)):
            r0001_first_schema.upgrade()
        schema = sa.MetaData()
        schema.reflect(conn)
        tables = schema.tables
        for number, (url, found_by) in enumerate(
            [(SEED, "seed"), (RECORD_FILE, "files"), (PUBLIC_LINK, f"link on {SEED}")]
        ):
            name = document_id("acme", url)
            insert(conn, tables["documents"], id=name, connector="acme", url=url, found_by=found_by)
            insert(conn, tables["captures"], document_id=name, headers={"link": f"<{url}>"})
            insert(conn, tables["records"], id=number, document_id=name, url=url, statement=json.dumps({"url": url}))
        insert(conn, tables["runs"], report={"issues": [{"url": "https://acme.test/feed?api_key=s3cret2"}]})

        hide_stored_credentials(conn)

        assert "s3cret" not in str([conn.execute(table.select()).all() for table in tables.values()])
        public = ["https://acme.test/a?page=1&token=REDACTED", "https://acme.test/b.json", PUBLIC_LINK]
        expected = {(document_id("acme", url), url) for url in public}
        assert set(conn.execute(sa.text("SELECT id, url FROM documents"))) == expected
        assert set(conn.execute(sa.text("SELECT document_id, url FROM records"))) == expected
        assert list(conn.scalars(sa.text("SELECT document_id FROM captures"))) == [document_id("acme", PUBLIC_LINK)]
