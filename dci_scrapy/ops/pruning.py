"""Frees the database and the archive of old history."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.loader import check_connectors
from dci_scrapy.index.holds import REMOVAL_WINDOW_DAYS
from dci_scrapy.publish.snapshot_writer import publishing
from dci_scrapy.store import leases, pruning, runs
from dci_scrapy.store.archive import Archive, archive_location, body_hash, open_archive
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

GRACE = timedelta(days=1)  # a run archives a body a moment before the database hears of it


@dataclass(slots=True)
class Pruned:
    snapshots: int = 0
    runs: int = 0
    articles: int = 0
    bodies: int = 0
    orphans: int = 0
    bytes: int = 0
    strangers: int = 0  # orphans that were left, as they may be another index's


def prune(settings: "BaseSettings", days: int, article_days: int, *, dry_run: bool, all_orphans: bool) -> Pruned:
    """The database goes first, so an interruption leaves only orphans, which the next pruning takes."""
    database, archive = open_database(settings), open_archive(archive_location(settings))
    now, pruned = clock.now(), Pruned()
    if not dry_run:
        runs.bury_all_dead(database)
    with publishing(database) as conn:
        known = pruning.referenced_bodies(conn)
        idle = _idle_connectors(conn)
        news = _news_among(conn, idle, settings["DCI_CONFIG_DIR"])

        pruned.snapshots = pruning.drop_snapshots(conn, now - timedelta(days))
        pruned.runs = pruning.drop_runs(conn, now - timedelta(max(days, REMOVAL_WINDOW_DAYS)))  # holds count on these
        pruned.articles = pruning.expire_articles(conn, now - timedelta(article_days), news, body_hash(b""))
        pruning.drop_captures(conn, now - timedelta(days), idle)
        needed = pruning.referenced_bodies(conn)
        if dry_run:
            conn.rollback()
    if not all_orphans:
        pruned.strangers = _strangers(archive, known, now)
    for digest, item in archive.contents():
        if digest in needed or item.written_at > now - GRACE or (pruned.strangers and digest not in known):
            continue
        if not dry_run:
            archive.shelf.delete(item.name)
        pruned.bodies += digest in known
        pruned.orphans += digest not in known
        pruned.bytes += item.size
    return pruned


def _idle_connectors(conn: Connection) -> list[str]:
    """A run keeps its documents in memory, so those of a connector that is running are left for the next time."""
    tracked = sorted(pruning.tracked_connectors(conn))
    for connector in tracked:
        leases.bar_new_runs(conn, connector)
    running = leases.running(conn)
    return [connector for connector in tracked if connector not in running]


def _news_among(conn: Connection, connectors: list[str], config_dir: str) -> list[str]:
    kinds = pruning.kinds_of_sources(conn)
    if unpublished := [name for name in connectors if name not in kinds]:
        kinds |= {each.id: each.kind for each in check_connectors(unpublished, config_dir)[0]}
    return [name for name in connectors if kinds.get(name) == "news"]


def _strangers(archive: Archive, known: set[str], now: datetime) -> int:
    """The number of orphans if they are most of the archive, as they would be to the wrong database; else 0."""
    ours = orphans = 0
    for digest, item in archive.contents():
        ours += digest in known
        orphans += digest is not None and digest not in known and item.written_at <= now - GRACE
    return orphans if orphans > ours else 0
