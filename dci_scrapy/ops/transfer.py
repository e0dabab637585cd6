"""Copies an index, with its history and archive, to other stores. The original is only read."""

from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from dci_scrapy.model.errors import ConfigError, StoreError
from dci_scrapy.publish.snapshot_writer import publishing
from dci_scrapy.store import copying, leases, pruning, snapshots
from dci_scrapy.store.archive import Archive, archive_location, open_archive, parse_location
from dci_scrapy.store.database import connect, open_database, parse_url
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import batches

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

BODIES_AT_ONCE = 8
BODIES_PER_STEP = 64  # of the progress bar


class Transferred(NamedTuple):
    """What a transfer copied."""

    snapshot: Snapshot
    rows: int
    bodies: Counter[str]  # copied, present (there already) and missing (from the original)


def transfer(
    settings: "BaseSettings", database_url: str, archive_url: str, watched: Callable[[list[str]], Iterable[str]] = iter
) -> Transferred:
    """Copies the bodies, which can be resumed, and then the database in one transaction.

    `watched` wraps the list of digests, as a progress bar does.
    """
    url = parse_url(database_url)
    old_archive = open_archive(archive_location(settings))
    new_archive = open_archive(parse_location(archive_url))
    source = open_database(settings)
    with source.read() as original:
        if copying.is_empty(original):
            raise ConfigError(f"There is nothing to transfer: {source.name} is empty")
        running = sorted(leases.running(original))
        if running:
            raise leases.Busy(f"{', '.join(running)} is running. Transfer when it has finished.")
        target = connect(url)
        with target.read() as conn:
            _refuse_unless_empty(conn, target.name)

        bodies: Counter[str] = Counter()
        copy = partial(_copy_body, old_archive, new_archive)
        digests = sorted(pruning.referenced_bodies(original))
        with ThreadPoolExecutor(BODIES_AT_ONCE) as pool:
            for batch in batches(watched(digests), BODIES_PER_STEP):
                bodies.update(pool.map(copy, batch))

        with publishing(target) as conn:
            _refuse_unless_empty(conn, target.name)
            rows = copying.copy_tables(original, conn)
            return Transferred(snapshots.latest(conn), rows, bodies)


def _refuse_unless_empty(conn: Connection, name: str) -> None:
    if not copying.is_empty(conn):
        raise ConfigError(f"The database {name} is not empty, and a transfer never overwrites. Give it a new one.")


def _copy_body(source: Archive, target: Archive, digest: str) -> str:
    """Copies one body and reads it back. An archive gives only a body that matches its digest."""
    if target.get(digest) is not None:
        return "present"
    body = source.get(digest)
    if body is None:
        return "missing"
    target.put(digest, body)
    if target.get(digest) is None:
        raise StoreError(f"The new archive does not give back the body {digest} as it was written")
    return "copied"
