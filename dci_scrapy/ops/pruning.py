"""Frees the database and the archive of old history."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.extract.loader import check_connectors
from dci_scrapy.index.holds import REMOVAL_WINDOW_DAYS
from dci_scrapy.model.errors import DciError
from dci_scrapy.publish.snapshot_writer import publishing
from dci_scrapy.store import leases, marks, model_replies, pruning, runs, suggestions
from dci_scrapy.store.archive import Archive, archive_location, body_hash, open_archive
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

GRACE = timedelta(days=1)  # a run archives a body a moment before the database hears of it

MOVED_ON = (
    "The archive has moved on without this database: another one has run on it, such as the "
    "original of a restored copy. Nothing was pruned, since that index needs bodies that this one "
    "does not know. If this database is the only one still in use, add --take-over."
)


@dataclass(frozen=True, slots=True)
class PruneOptions:
    """What to keep, and which safeguards to lift."""

    days: int
    article_days: int
    dry_run: bool = False
    all_orphans: bool = False  # delete unknown bodies even if they are most of the archive
    take_over: bool = False  # the same, even if another database has used the archive


@dataclass(slots=True)
class Pruned:
    """Counts what was deleted. An orphan is a body that the database does not know."""

    snapshots: int = 0
    runs: int = 0
    articles: int = 0
    bodies: int = 0
    orphans: int = 0
    bytes: int = 0
    strangers: int = 0  # orphans that were left, as they may be another index's


def prune(settings: "BaseSettings", options: PruneOptions) -> Pruned:
    """Prunes the database and then the archive, so that an interruption leaves only orphans."""
    database = open_database(settings)
    archive = open_archive(archive_location(settings))
    if not options.take_over and marks.foreign(database, archive):
        raise DciError(MOVED_ON)
    if not options.dry_run:
        if options.take_over:
            marks.take_over(database, archive)
        marks.delete_old(database, archive)
        runs.bury_all_dead(database)

    now = clock.now()
    with publishing(database) as conn:
        known = pruning.referenced_bodies(conn)
        pruned = _prune_database(conn, settings["DCI_CONFIG_DIR"], options, now)
        needed = pruning.referenced_bodies(conn)
        if options.dry_run:
            conn.rollback()

    if not (options.all_orphans or options.take_over):
        pruned.strangers = _count_strangers(archive, known, now)
    for digest, file in archive.contents():
        is_orphan = digest not in known
        if digest in needed or file.written_at > now - GRACE:
            continue
        if is_orphan and pruned.strangers:
            continue
        if not options.dry_run:
            archive.storage.delete(file.name)
        if is_orphan:
            pruned.orphans += 1
        else:
            pruned.bodies += 1
        pruned.bytes += file.size
    return pruned


def _prune_database(conn: Connection, config_dir: str, options: PruneOptions, now: datetime) -> Pruned:
    idle = _idle_connectors(conn)
    news = _news_among(conn, idle, config_dir)
    history_before = now - timedelta(days=options.days)
    articles_before = now - timedelta(days=options.article_days)
    # The hold on mass removals adds up what recent runs removed.
    runs_before = min(history_before, now - timedelta(days=REMOVAL_WINDOW_DAYS))

    pruned = Pruned()
    pruned.snapshots = pruning.drop_snapshots(conn, history_before)
    pruned.runs = pruning.drop_runs(conn, runs_before)
    pruned.articles = pruning.expire_articles(conn, articles_before, news, body_hash(b""))
    pruning.drop_captures(conn, history_before, idle)
    model_replies.drop_old(conn, max(history_before, articles_before))
    suggestions.drop_former(conn)
    return pruned


def _idle_connectors(conn: Connection) -> list[str]:
    """Returns those that are not running. A run keeps its documents in memory, so they must stay."""
    connectors = sorted(pruning.tracked_connectors(conn))
    for connector in connectors:
        leases.bar_new_runs(conn, connector)
    running = leases.running(conn)
    return [connector for connector in connectors if connector not in running]


def _news_among(conn: Connection, connectors: list[str], config_dir: str) -> list[str]:
    kinds = pruning.kinds_of_sources(conn)
    unpublished = [name for name in connectors if name not in kinds]
    if unpublished:
        configured, _errors = check_connectors(unpublished, config_dir)
        for connector in configured:
            kinds[connector.id] = connector.kind
    return [name for name in connectors if kinds.get(name) == "news"]


def _count_strangers(archive: Archive, known: set[str], now: datetime) -> int:
    """Counts the orphans if they are most of the archive, as they are to the wrong database."""
    ours = 0
    orphans = 0
    for digest, file in archive.contents():
        if digest in known:
            ours += 1
        elif digest is not None and file.written_at <= now - GRACE:
            orphans += 1
    if orphans > ours:
        return orphans
    return 0
