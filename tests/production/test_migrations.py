import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store import views
from dci_scrapy.store.database import Database
from dci_scrapy.store.migrations import HEAD, migrate
from dci_scrapy.store.migrations.upgrade import revisions, upgrade
from dci_scrapy.store.tables import metadata
from tests.support.schema import schema_differences


def test_the_revisions_make_exactly_the_tables_that_the_code_uses(database):
    with database.write() as conn:
        upgrade(conn, None)
        context, found = MigrationContext.configure(conn), inspect(conn)
        assert schema_differences(conn) == []
        assert context.get_current_heads() == revisions().heads == (HEAD,)
        assert set(found.get_view_names()) == set(views.NAMES)
        for table in metadata.sorted_tables:
            assert found.get_pk_constraint(table.name)["constrained_columns"] == table.primary_key.columns.keys()
            assert [column["name"] for column in found.get_columns(table.name)] == table.columns.keys()


def test_workers_that_start_together_migrate_once(database):
    together = threading.Barrier(6)

    def start(_):
        worker = Database(database.engine.url)
        together.wait()
        migrate(worker)
        with worker.read() as conn:
            found = conn.exec_driver_sql("SELECT version_num FROM alembic_version").scalars().all()
        worker.engine.dispose()
        return found

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(start, range(6))) == [[HEAD]] * 6


def test_a_migration_that_fails_leaves_nothing(database):
    with pytest.raises(KeyboardInterrupt), database.write() as conn:
        upgrade(conn, None)
        raise KeyboardInterrupt
    with database.read() as conn:
        assert inspect(conn).get_table_names() == []


def test_a_database_from_a_newer_release_is_refused(database, database_url, workspace):
    migrate(database)
    with database.write() as conn:
        conn.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    stderr = workspace.dci("export", expect=2, DCI_DATABASE_URL=database_url).stderr
    assert "newer DCI" in stderr and "9999" in stderr


def test_another_programs_database_is_refused(database):
    with database.write() as conn:
        conn.exec_driver_sql("CREATE TABLE documents (title text)")
    with pytest.raises(ConfigError, match="another program's table `documents`"):
        migrate(database)


def test_alembic_is_not_imported_for_a_new_file_or_a_current_schema(database, database_url):
    if database.is_shared:
        migrate(database)
    program = (
        "import sys; from dci_scrapy.store.database import connect, parse_url\n"
        "connect(parse_url(sys.argv[1])); sys.exit('alembic' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, database_url], check=True)
