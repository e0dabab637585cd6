"""A person's decisions about runs and connectors: approve, discard, revert, quarantine and retire."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.staged import PublishOptions
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import connectors, documents, leases, records, runs, snapshots, staging
from dci_scrapy.store.database import Database
from dci_scrapy.store.runs import RunRow
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import batches

BY_HAND = "It was switched on by hand"


class Reverted(NamedTuple):
    snapshot: Snapshot
    withdrawn: int
    restored: int
    changed_since: int  # left alone, as a later run has stated them afresh


def held_proposal(conn: Connection, run: RunRow) -> Changeset:
    if run.review != "pending" or not run.terms:
        raise ConfigError(f"{run.id} does not await review: it is {run.review or run.status}")
    return Changeset(conn, run.id, Source(**run.terms["source"]), PublishOptions(**run.terms["terms"]))


def approve(database: Database, run_id: str) -> RunRow:
    with _settling(database, run_id) as (conn, run):
        proposal, edition = held_proposal(conn, run), SnapshotWriter(conn)
        proposal.apply(edition)
        snapshot = edition.close("run", run.id, run.connector)
        staging.clear(conn, run.id)
        assert run.terms
        quarantine = connectors.get(conn, run.connector).quarantine
        lifted = {"quarantine": quarantine if quarantine == BY_HAND else None, "consecutive_failures": 0}
        connectors.update(conn, run.connector, **run.terms["advance"], **lifted)

        impact = proposal.impact
        counts = {"created": impact.created, "updated": impact.updated, "tombstoned": impact.removed, "quarantined": 0}
        told = {"counts": run.report["counts"] | counts, "snapshot": snapshot.id, "snapshotDigest": snapshot.digest}
        made = snapshot.id if snapshot.id == edition.number else None
        settled = {"status": "published", "review": "approved", "snapshot": made, "removed": impact.removed}
        runs.update(conn, run.id, **settled, report=run.report | told)
        return runs.get(conn, run.id)


def discard(database: Database, run_id: str) -> None:
    with _settling(database, run_id) as (conn, run):
        held_proposal(conn, run)
        staging.clear(conn, run.id)
        runs.update(conn, run.id, review="discarded")


def revert(database: Database, run_id: str) -> Reverted:
    with _settling(database, run_id) as (conn, run):
        if run.review == "reverted":
            raise ConfigError(f"{run.id} is reverted already")
        if run.snapshot is None:
            raise ConfigError(f"{run.id} changed nothing in the index, so there is nothing to revert")
        for needed in (run.snapshot - 1, run.snapshot):
            snapshots.get(conn, needed)  # refuses one that is pruned
        touched = records.touched_by(conn, run.connector, run.snapshot)
        made = {record.lineage: record for record in touched if record.valid_from == run.snapshot}
        ended = {record.lineage: record for record in touched if record.valid_to == run.snapshot}
        live = {record.lineage: record for record in records.live_by_lineage(conn, made.keys() | ended.keys())}

        def is_as_left(lineage: str) -> bool:
            now, then = live.get(lineage), made.get(lineage)
            return (now and now.digest) == (then and then.digest)

        withdrawn = [record for lineage, record in live.items() if is_as_left(lineage)]
        edition = SnapshotWriter(conn)
        edition.withdraw([record.id for record in withdrawn], "revert")
        standing = records.live_rows(conn, run.connector, {record.document_id for record in ended.values()})
        taken = {(row.document_id, row.key) for row in standing}
        restored = [
            record._replace(id=next(edition.record_ids), cause="revert", end_cause=None)
            for lineage, record in ended.items()
            if is_as_left(lineage) and (record.document_id, record.key) not in taken
        ]
        for batch in batches(restored):
            edition.add([record._replace(valid_from=edition.number, valid_to=None) for record in batch])
        documents.restore(conn, {record.document_id: record.body_hash for record in restored})
        count = connectors.get(conn, run.connector).records + len(restored) - len(withdrawn)
        connectors.update(conn, run.connector, records=count)
        runs.update(conn, run.id, review="reverted", removed=0)
        skipped = sum(not is_as_left(lineage) for lineage in made.keys() | ended.keys())
        return Reverted(edition.close("revert", run.id, run.connector), len(withdrawn), len(restored), skipped)


def set_quarantine(database: Database, connector: str, *, on: bool) -> None:
    with publishing(database) as conn:
        if on:
            connectors.update(conn, connector, quarantine=BY_HAND)
        else:
            connectors.update(conn, connector, quarantine=None, consecutive_failures=0, due_at=clock.now())
            if connector in runs.awaiting_review(conn):  # what was held has been seen, and is no new spike
                connectors.update(conn, connector, established=False)


def retire(database: Database, connector: str) -> int:
    """Withdraws all of a connector's records, and returns their number."""
    with publishing(database) as conn:
        _refuse_if_running(conn, connector)
        withdrawn = records.live_ids(conn, connector)
        if withdrawn:
            edition = SnapshotWriter(conn)
            edition.withdraw(withdrawn, "retire")
            edition.close("retire", connector=connector)
        runs.supersede_held(conn, connector)
        documents.unpublish_all(conn, connector)
        connectors.update(conn, connector, retired=True, records=0, established=False, checkpoint=None, due_at=None)
        return len(withdrawn)


@contextmanager
def _settling(database: Database, run_id: str) -> Iterator[tuple[Connection, RunRow]]:
    with publishing(database) as conn:
        run = runs.get(conn, run_id)
        _refuse_if_running(conn, run.connector)
        yield conn, run


def _refuse_if_running(conn: Connection, connector: str) -> None:
    leases.bar_new_runs(conn, connector)
    if running := leases.running(conn).get(connector):
        raise leases.Busy(f"{connector} is running, as {running}. Try again when it has finished.")
