"""One run of one connector, from taking its lease to its report."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Any

from dci_scrapy import __version__, clock
from dci_scrapy.config.loader import refresh_mode
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl import due
from dci_scrapy.crawl.batch_writer import BatchWriter
from dci_scrapy.crawl.diagnostics import Diagnostics
from dci_scrapy.crawl.options import Options
from dci_scrapy.crawl.pool import most_workers, workers
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import ConnectorState, DocumentState
from dci_scrapy.model.stats import Counts, HealthStats
from dci_scrapy.publish.rematch import OLDER_COPY, apply_policy
from dci_scrapy.store import connectors, documents, runs, staging
from dci_scrapy.store.archive import archive_location
from dci_scrapy.store.database import open_database
from dci_scrapy.store.leases import Lease

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

CHECKPOINT_SHOWN = 500  # characters

logger = logging.getLogger("dci")


def _is_unexpected(record: logging.LogRecord) -> bool:
    """A store that fails inside a callback ends the run with its cause, and needs no traceback for each page."""
    return not (record.exc_info and isinstance(record.exc_info[1], DciError))


logging.getLogger("scrapy.core.scraper").addFilter(_is_unexpected)


class Run:
    def __init__(self, connector: Connector, options: Options, settings: "BaseSettings") -> None:
        self.connector = connector
        self.options = options
        self.settings = settings
        self.started_at = clock.now()
        self.id = f"run_{self.started_at:%Y%m%dT%H%M%S}_{secrets.token_hex(3)}"
        self.version = effective_version(connector)
        self.config_digest = due.config_digest(connector)
        self.refresh_mode = refresh_mode(connector)
        self.archive = None if options.dry_run else archive_location(settings)
        self.most_workers = most_workers(settings.get("DCI_WORKERS"), self.archive)
        self.counts = Counts()
        self.signs = HealthStats()
        self.diagnostics = Diagnostics(connector.id)
        self.report = self.diagnostics.report
        self.journal = BatchWriter(self.id, self.abort)
        self.on_abort: Callable[[], None] = lambda: None

        # As the last run left them. A dry run starts from nothing.
        self.lease: Lease | None = None
        self.state = ConnectorState(connector.id)
        self.documents: dict[str, DocumentState] = {}

        # What the spider learns.
        self.planned = 0  # documents that it means to take, for progress
        self.done = 0
        self.discovering = False
        self.complete = False  # it saw everything that the source has
        self.truncated = False  # it left due work undone
        self.checkpoint: dict[str, Any] | None = None
        self.next_check: datetime | None = None
        self.rests_until = self.started_at  # as the site asked with Retry-After
        self.failure: str | None = None
        self.last_error = ""
        self.aborted = False
        self.interrupted = False  # stopped by its user, which says nothing about the source
        self.previewed: list[Record] = []  # a dry run's records
        self.result: dict[str, Any] = {}

    @property
    def keys_move(self) -> bool:
        return bool(self.connector.implementation) and self.refresh_mode == "incremental"

    @property
    def is_feed(self) -> bool:
        return self.refresh_mode == "append"

    def is_story(self, tracked: DocumentState) -> bool:
        """A feed's item is history. It is never removed, and never goes stale."""
        return self.is_feed or (not self.connector.refresh_mode and (tracked.found_by or "").startswith("feed"))

    async def begin(self) -> None:
        if not self.options.dry_run:
            self.journal.open(await asyncio.to_thread(self._begin))

    def _begin(self) -> Lease:
        database = open_database(self.settings)
        if apply_policy(self.settings).refused:
            self.report(Issue("policy_outdated", "warning", OLDER_COPY))
        lease = Lease(database, self.connector.id, self.id)
        taken = False
        try:
            with database.write() as conn:
                lease.take(conn)
                taken = True
                runs.bury_dead(conn, self.connector.id)
                staging.clear_failed(conn, self.connector.id)
                runs.start(conn, self.id, self.connector.id, self.started_at, self.described())
                self.state = connectors.get(conn, self.connector.id)
                # Should this process die, the timer must send the connector again.
                connectors.update(conn, self.connector.id, due_at=self.started_at, retired=False)
        except BaseException:
            lease.close(row_remains=taken)
            raise
        self.lease = lease
        with database.read() as conn:
            self.documents = documents.of_connector(conn, self.connector.id)
        return lease

    def plan(self, documents: int) -> None:
        self.planned += documents
        if not self.connector.implementation:
            workers.expect(self.planned, self.most_workers)

    def accept(self, record: Record) -> None:
        self.counts.accepted += 1
        self.journal.stage_record(record)
        if self.options.dry_run:
            self.previewed.append(record)

    def reject(self, record: Record) -> None:
        """Its key was seen, so whatever is published under it stays."""
        self.counts.rejected += 1
        self.journal.stage_record(record, rejected=True)

    def note_refusal(self, kind: str, message: str) -> None:
        """Counts a request that brought nothing, by the kind of its FetchFailed."""
        self.counts.blocked += kind == "blocked"
        self.signs.blocked += kind == "blocked"
        self.signs.unaffordable += kind == "budget"
        self.signs.disallowed += kind == "disallowed"
        self.signs.deferred += kind == "deferred"
        if kind in ("failed", "deferred"):
            self.counts.failed += 1
            self.signs.failed += 1
            self.last_error = message

    def fail(self, code: str, message: str, url: str | None = None) -> None:
        """The run goes on, and what it does read is published. But it removes nothing, and ends as failed."""
        self.report(Issue(code, "error", message, url))
        self.failure = self.failure or message

    def abort(self, error: BaseException, code: str = "run_failed") -> None:
        """The run stops and publishes nothing."""
        if self.aborted:
            return
        if not isinstance(error, DciError):
            logger.error("%s: unexpected error", self.connector.id, exc_info=error)
        self.aborted = True
        self.failure = str(error) if isinstance(error, DciError) else f"Unexpected {type(error).__name__}: {error}"
        self.report(Issue(code, "error", self.failure))
        self.on_abort()

    def described(self) -> dict[str, Any]:
        """The part of the run's report that needs no verdict."""
        connector = self.connector
        told = {
            "counts": self.counts.as_json(),
            "credits": 0,
            "error": self.failure,
            "options": self.options.as_json(),
            "dciVersion": __version__,
            "version": connector.parser_version,
            "mappingVersion": self.version,
            "sourceNamespace": connector.namespace,
            "sourcePriority": connector.priority,
            "licensePolicy": connector.license_policy,
            "refreshMode": self.refresh_mode,
            "capabilities": self._capabilities(),
            "lastCheckpoint": _brief(self.state.checkpoint),
        }
        return {name: value for name, value in told.items() if value is not None} | self.diagnostics.as_json()

    def _capabilities(self) -> list[str]:
        able = {
            "discover": not self.connector.implementation or self.refresh_mode == "snapshot",
            "fetch": True,
            "map": True,
            "checkpoint": bool(self.checkpoint or self.state.checkpoint),
            "delete": not self.is_feed,
        }
        return [name for name, can in able.items() if can]


def _brief(checkpoint: dict[str, Any] | None) -> dict[str, Any] | None:
    """A checkpoint may hold a whole table, which no report needs again and again."""
    return checkpoint and {
        name: "…" if len(str(part)) > CHECKPOINT_SHOWN else part for name, part in checkpoint.items()
    }
