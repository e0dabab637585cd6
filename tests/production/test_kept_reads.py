"""What readers keep must go with the first write, whoever makes it."""

import pytest

from dci_scrapy.store import restrictions
from dci_scrapy.store.database import Database, parse_url
from dci_scrapy.store.migrations import migrate
from dci_scrapy.store.writes import kept_until_write


def marked(database):
    with database.read() as conn:
        return kept_until_write(conn).setdefault("marked", restrictions.origins(conn))


@pytest.mark.parametrize("writer", ["this process", "another process"])
def test_a_write_empties_what_was_kept(database, database_url, writer):
    migrate(database)
    other = Database(parse_url(database_url))
    assert marked(database) == marked(database) == {}
    with (database if writer == "this process" else other).write() as conn:
        restrictions.mark(conn, "registry", "here")
    other.engine.dispose()
    assert marked(database) == {"registry": "here"}


def test_what_is_read_during_a_write_does_not_outlast_it(database, database_url):
    migrate(database)
    other = Database(parse_url(database_url))
    with database.read() as conn:
        kept = kept_until_write(conn)
        with other.write() as writing:
            restrictions.mark(writing, "registry", "here")
        kept["marked"] = restrictions.origins(conn)
        assert kept["marked"] == {}
    other.engine.dispose()
    assert marked(database) == {"registry": "here"}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)  # any database of a server moves its mark
def test_it_is_kept_while_nothing_is_written(database):
    migrate(database)
    assert marked(database) is marked(database)
