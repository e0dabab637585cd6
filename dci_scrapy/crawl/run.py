"""One run of one connector: what it is, and the parts that keep its state."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from dci_scrapy import __version__, clock
from dci_scrapy.config.rights import require_permission
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl import due
from dci_scrapy.crawl.assistant import Assistant
from dci_scrapy.crawl.batch_writer import BatchWriter
from dci_scrapy.crawl.diagnostics import Diagnostics
from dci_scrapy.crawl.options import Options
from dci_scrapy.crawl.pool import most_workers, workers
from dci_scrapy.crawl.source_types import source_type
from dci_scrapy.crawl.tally import Tally
from dci_scrapy.crawl.tracker import Tracker
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.model.stats import Counts
from dci_scrapy.publish.rematch import apply_policy
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.store import connectors, documents, restrictions, runs, staging
from dci_scrapy.store.archive import archive_location
from dci_scrapy.store.database import open_database
from dci_scrapy.store.leases import Lease

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

CHECKPOINT_SHOWN = 500  # characters

logger = logging.getLogger("dci")


class Run:
    """Others read a run's attributes, and change it only through its methods and those of its parts."""

    def __init__(self, connector: Connector, options: Options, settings: "BaseSettings") -> None:
        self.connector = connector
        self.options = options
        self.settings = settings
        self.source = source_type(connector)
        self.started_at = clock.now()
        self.id = f"run_{self.started_at:%Y%m%dT%H%M%S}_{secrets.token_hex(3)}"
        self.version = effective_version(connector)
        self.config_digest = due.config_digest(connector)
        self.archive = None if options.dry_run else archive_location(settings)
        self.most_workers = most_workers(settings.get("DCI_WORKERS"), self.archive)

        self.tally = Tally()
        self.diagnostics = Diagnostics(connector.id)
        self.writer = BatchWriter(self.id, self.abort)
        self.documents = Tracker(connector.id, self.writer)
        self.assistant = Assistant(self)

        # Set by `begin`. A dry run has no lease, and starts from nothing.
        self.lease: Lease | None = None
        self.state = ConnectorState(connector.id)

        self.failure: str | None = None
        self.aborted = False
        self.stopped_by_user = False  # which says nothing about the source
        self.previewed: list[Record] = []  # a dry run's records
        self.result: dict[str, Any] = {}  # its report, once it has ended
        self._on_abort: Callable[[], None] | None = None

    @property
    def counts(self) -> Counts:
        return self.tally.counts

    @property
    def planned(self) -> int:
        return self.tally.planned

    @property
    def done(self) -> int:
        return self.tally.done

    async def begin(self) -> None:
        """Takes the connector's lease, records the run, and loads what the last one left."""
        if not self.options.dry_run:
            self.writer.open(await asyncio.to_thread(self._begin))

    def plan(self, count: int) -> None:
        """Notes that this many more documents will be taken."""
        self.tally.plan(count)
        if self.source.has_pages:
            workers.expect(self.planned, self.most_workers)

    def report(self, issue: Issue) -> None:
        self.diagnostics.report(issue)

    def accept(self, record: Record) -> None:
        self.tally.accepted()
        self.writer.stage_record(record)
        if self.options.dry_run:
            self.previewed.append(record)

    def reject(self, record: Record) -> None:
        """Stages only the record's key, so that whatever is published under it stays."""
        self.tally.rejected()
        self.writer.stage_record(record, rejected=True)

    def fail(self, message: str) -> None:
        """Lets the run go on and publish what it does read. But it removes nothing, and ends as failed."""
        self.failure = self.failure or message

    def abort(self, error: BaseException, code: str = "run_failed") -> None:
        """Stops the run, which then publishes nothing."""
        if self.aborted:
            return
        self.aborted = True
        if isinstance(error, DciError):
            self.failure = str(error)
        else:
            logger.error("%s: unexpected error", self.connector.id, exc_info=error)
            self.failure = f"Unexpected {type(error).__name__}: {error}"
        self.report(Issue(code, "error", self.failure))
        if self._on_abort:
            self._on_abort()

    def stop(self) -> None:
        """Aborts the run at its user's wish."""
        if not self.aborted:
            self.stopped_by_user = True
            self.abort(DciError("The run was stopped. The next one carries on from what it fetched."), "interrupted")

    def call_on_abort(self, callback: Callable[[], None] | None) -> None:
        self._on_abort = callback

    def end(self, report: dict[str, Any]) -> None:
        self.result = report

    def described(self, checkpoint: dict[str, Any] | None = None) -> dict[str, Any]:
        """Returns the part of the run's report that needs no verdict."""
        connector = self.connector
        checkpoint = checkpoint or self.state.checkpoint
        capabilities = {
            "discover": self.source.enumerates,
            "fetch": True,
            "map": True,
            "checkpoint": bool(checkpoint),
            "delete": not self.source.is_feed,
        }
        told = {
            "counts": self.counts.as_json(),
            "credits": 0,
            "modelTokens": self.assistant.tokens or None,
            "error": self.failure,
            "options": self.options.as_json(),
            "dciVersion": __version__,
            "version": connector.parser_version,
            "mappingVersion": self.version,
            "sourceNamespace": connector.namespace,
            "sourcePriority": connector.priority,
            "licensePolicy": connector.license_policy,
            "refreshMode": self.source.refresh_mode,
            "capabilities": [name for name, able in capabilities.items() if able],
            "lastCheckpoint": _brief(checkpoint) if checkpoint else None,
        }
        return {name: value for name, value in told.items() if value is not None} | self.diagnostics.as_json()

    def _begin(self) -> Lease:
        database = open_database(self.settings)
        for issue in apply_policy(self.settings).issues:
            self.report(issue)
        bring_up_to_date(self.settings, needs_markets=False)
        lease = Lease(database, self.connector.id, self.id)
        taken = False
        try:
            with database.write() as conn:
                lease.take(conn)
                taken = True
                self._record_start(conn)
        except BaseException:
            lease.close(row_remains=taken)
            raise
        self.lease = lease
        with database.read() as conn:
            self.documents.load(documents.of_connector(conn, self.connector.id))
            self.assistant.load(database, conn)
        return lease

    def _record_start(self, conn: Connection) -> None:
        name = self.connector.id
        # A colleague may have restricted the source in a file that this machine lacks.
        require_permission(restrictions.applied_to(conn, self.connector.source), self.settings)
        state = connectors.get(conn, name)
        if state.retired and (self.options.reprocess or self.options.due):
            raise ConfigError(f"{name} is retired. `dci run {name}` brings it back.")
        runs.bury_dead(conn, name)
        staging.clear_failed(conn, name)
        runs.start(conn, self.id, name, self.started_at, self.described())
        self.state = state
        # Should this process die, the timer must send the connector again.
        connectors.update(conn, name, due_at=self.started_at, ran_at=self.started_at, retired=False)


def _brief(checkpoint: dict[str, Any]) -> dict[str, Any]:
    """Leaves out the long parts of a checkpoint, which may hold a whole table."""
    return {name: "…" if len(str(part)) > CHECKPOINT_SHOWN else part for name, part in checkpoint.items()}
