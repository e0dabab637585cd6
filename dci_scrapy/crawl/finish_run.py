"""The end of a run: publishes or holds it, and writes its report, in one transaction."""

from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.crawl import due
from dci_scrapy.crawl.run import Run
from dci_scrapy.crawl.verdict import RunVerdict, due_at, health_of, health_with_contents, verdict_of
from dci_scrapy.extract.loader import connector_files
from dci_scrapy.garbage import release_memory
from dci_scrapy.index.health import Health
from dci_scrapy.index.holds import Impact
from dci_scrapy.index.scheduling import MISSED_CHECKS_TO_STALE, is_ahead
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import Coverage, PublishOptions
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.publish.renames import take_over_from_renamed
from dci_scrapy.publish.second_core import second_core
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import connectors, documents, marks, records, runs, snapshots, staging
from dci_scrapy.store.archive import open_archive
from dci_scrapy.store.leases import Lease

UNRESOLVED_LISTED = 100
CHANGES_FOR_SECOND_CORE = 10_000  # fewer do not repay its start


class Ending(NamedTuple):
    """What the crawl knows only once it is over."""

    coverage: Coverage = Coverage()
    credits: int = 0
    rests_until: datetime | None = None  # as the site asked with Retry-After


def conclude(run: Run, ending: Ending) -> dict[str, Any]:
    """Ends the run and returns its report, whatever goes wrong."""
    report = None
    if run.lease:
        try:
            report = _record(run, run.lease, ending)
        finally:
            run.lease.close(row_remains=report is None)
    run.end(report or _unrecorded(run, ending))
    return run.result


def _record(run: Run, lease: Lease, ending: Ending) -> dict[str, Any] | None:
    """Returns None if the database cannot even record that the run failed."""
    if not run.aborted:
        try:
            if run.archive and run.counts.fetched:
                marks.leave(lease.database, open_archive(run.archive))
            with publishing(lease.database) as conn:
                return _Conclusion(conn, run, ending).write(lease)
        except Exception as error:
            run.tally.published(Impact())
            run.abort(error, "publish_failed")
    with suppress(DciError), publishing(lease.database) as conn:
        return _Conclusion(conn, run, ending).write(lease)
    return None


def _unrecorded(run: Run, ending: Ending) -> dict[str, Any]:
    """Returns the report of a dry run, or of one that could not reach the database."""
    health = health_of(run, ending.coverage, run.state)
    health = health_with_contents(run, health, records=run.counts.accepted, unconfirmed=0)
    return {
        "runId": run.id,
        "connector": run.connector.id,
        "status": "failed" if run.failure else "dry_run",
        "startedAt": run.started_at,
        **run.described(ending.coverage.checkpoint),
        "endedAt": clock.now(),
        "health": health.state,
        "healthReason": health.reason,
        "credits": ending.credits,
    }


class _Conclusion:
    """The steps of the closing transaction."""

    def __init__(self, conn: Connection, run: Run, ending: Ending) -> None:
        self.conn = conn
        self.run = run
        self.ending = ending
        self.coverage = ending.coverage
        self.name = run.connector.id
        self._columns: dict[str, Any] = {}  # of the run's row
        self._told: dict[str, Any] = {}  # for its report
        self._has_new_doubts = False

    def write(self, lease: Lease) -> dict[str, Any]:
        conn, run = self.conn, self.run
        lease.renew(conn)
        state = connectors.get(conn, self.name)  # its quarantine may have been set meanwhile
        health = health_of(run, self.coverage, state)
        changeset = None if run.aborted else self._changeset(health)
        verdict = verdict_of(conn, run, state, health, changeset)

        if changeset and not verdict.holds:
            self._publish(changeset)
        if changeset and verdict.status == "quarantined":
            self._hold(changeset)
        else:
            staging.clear(conn, run.id)
        if changeset:
            run.assistant.save(conn)
            live = connectors.get(conn, self.name).records + (run.counts.accepted if verdict.holds else 0)
            health = health_with_contents(run, health, live, records.count_unconfirmed(conn, self.name))

        self._remember(health, verdict)
        report = self._report(health, verdict)
        runs.update(conn, run.id, status=verdict.status, ended_at=clock.now(), report=report, **self._columns)
        lease.release(conn)
        return runs.get(conn, run.id).as_json()

    def _changeset(self, health: Health) -> Changeset:
        run = self.run
        staging.mark_partial(self.conn, run.id, run.tally.interrupted | run.writer.unfinished)
        is_partial = run.failure or self.coverage.truncated or run.options.limited or health.state == "blocked"
        options = PublishOptions(
            version=run.version,
            pages=run.source.has_pages,
            feed=run.source.is_feed,
            keys_move=run.source.keys_move,
            complete=self.coverage.complete,
            may_remove=not (is_partial or run.tally.interrupted),
            reprocess=run.options.reprocess,
            accept_losses=run.options.accept_losses,
            force=run.options.force,
        )
        return Changeset(self.conn, run.id, run.connector.source, options)

    def _publish(self, changeset: Changeset) -> None:
        changeset.hold_back_doubts()
        is_large = len(changeset.plan.changes) >= CHANGES_FOR_SECOND_CORE
        if is_large:
            release_memory()  # that of reading
        if is_large and self.run.most_workers > 1:
            with second_core() as map_batches:
                self._write_snapshot(changeset, SnapshotWriter(self.conn, map_batches))
        else:
            self._write_snapshot(changeset, SnapshotWriter(self.conn))

    def _write_snapshot(self, changeset: Changeset, writer: SnapshotWriter) -> None:
        conn, run = self.conn, self.run
        changeset.apply(writer)
        advance = self._advance()
        if advance:
            connectors.update(conn, self.name, **advance)
        if advance and run.source.keys_move:
            interval = due.discovery_interval(run.connector)
            stale_at = run.started_at + interval * MISSED_CHECKS_TO_STALE if interval else None
            documents.confirm_all(conn, self.name, run.started_at, stale_at)
        snapshot = writer.close("run", run.id, self.name)
        if not run.failure or changeset.plan.changes:
            runs.supersede_held(conn, self.name)

        impact = changeset.impact
        run.tally.published(impact)
        for issue in [*changeset.issues, *writer.issues, *self._take_over(changeset.options)]:
            run.report(issue)
        self._has_new_doubts = changeset.has_new_doubts
        self._columns = {"removed": impact.removed, "snapshot": snapshot.id if snapshot.id == writer.number else None}
        unresolved = records.unresolved(conn, from_id=writer.first_record_id, limit=UNRESOLVED_LISTED)
        self._told = {"unresolvedTargets": sorted({target for _, target in unresolved})}

    def _take_over(self, options: PublishOptions) -> list[Issue]:
        if self.run.failure:
            return []
        configured = connector_files(self.run.settings["DCI_CONFIG_DIR"])
        return take_over_from_renamed(self.conn, self.name, self._folder(), configured, options)

    def _hold(self, changeset: Changeset) -> None:
        runs.supersede_held(self.conn, self.name)
        self.run.tally.held(len(changeset.plan.changes))
        terms = {"terms": changeset.options._asdict(), "source": changeset.source._asdict(), "advance": self._advance()}
        self._columns = {"review": "pending", "terms": terms}

    def _advance(self) -> dict[str, Any]:
        """Returns what a whole, clean run changes in its connector's state once it is published."""
        run = self.run
        stats = run.tally.stats
        if run.failure or run.options.limited or run.options.reprocess or stats.interrupted:
            return {}
        advance: dict[str, Any] = {}
        if self.coverage.checkpoint is not None:
            advance["checkpoint"] = self.coverage.checkpoint
        has_work_left = self.coverage.truncated or stats.unaffordable or stats.deferred
        if not has_work_left and (run.counts.accepted or run.state.records):
            advance["established"] = True
        return advance

    def _remember(self, health: Health, verdict: RunVerdict) -> None:
        """Saves the connector's health and its next due time."""
        run = self.run
        values: dict[str, Any] = {
            "health": health.state,
            "health_reason": health.reason or None,
            "consecutive_failures": health.bad_runs,
            "quarantine": verdict.quarantine,
            "due_at": run.state.due_at,
            "ran_at": run.state.ran_at,
            "folder": self._folder(),
            "renamed_to": None,
        }
        if not (run.options.limited or run.options.reprocess or run.stopped_by_user):
            due_time = due_at(run, self.coverage, health, has_new_doubts=self._has_new_doubts)
            values["due_at"] = due_time and max(due_time, self.ending.rests_until or run.started_at)
            values["ran_at"] = run.started_at
            values["config_digest"] = run.config_digest
            if self.coverage.discovered and not run.failure:
                values["discovered_at"] = run.started_at
                values["discovered"] = run.counts.discovered or run.state.discovered
            elif is_ahead(run.state.discovered_at, run.started_at):
                values["discovered_at"] = None
        connectors.update(self.conn, self.name, **values)

    def _report(self, health: Health, verdict: RunVerdict) -> dict[str, Any]:
        run = self.run
        run.tally.rights_blocked(self._barred_records())
        snapshot = snapshots.latest(self.conn)
        return {
            **run.described(connectors.get(self.conn, self.name).checkpoint),
            **self._told,
            "snapshot": snapshot.id,
            "snapshotDigest": snapshot.digest,
            "holds": verdict.holds,
            "health": health.state,
            "healthReason": health.reason,
            "credits": self.ending.credits,
        }

    def _barred_records(self) -> int:
        """Counts the records that stay out of every output, as their source's terms are not accepted here."""
        sources = snapshots.sources_at(self.conn).values()
        barred = [source.id for source in sources if not is_permitted(source, self.run.settings)]
        return sum(connectors.get(self.conn, connector).records for connector in barred)

    def _folder(self) -> str | None:
        folder = self.run.connector.folder
        return str(folder.absolute()) if folder else None
