"""A person's decisions about runs and connectors: approve, discard, revert, quarantine and retire."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.extract.versions import rules_of
from dci_scrapy.index.identity import digest_of
from dci_scrapy.index.reverts import REMOVAL
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import PublishOptions, Revert
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import connectors, documents, leases, records, reverts, runs, snapshots, staging
from dci_scrapy.store.database import Database
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.runs import RunRow
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import batches

BY_HAND = "It was switched on by hand"


class Reverted(NamedTuple):
    """What a revert did."""

    snapshot: Snapshot
    withdrawn: int
    restored: int
    changed_since: int  # left alone, as a later run has stated them afresh


class _Undo(NamedTuple):
    """One record's change in a run. A version is None where the record did not exist."""

    before: StoredRecord | None
    after: StoredRecord | None
    live: StoredRecord | None


def held_proposal(conn: Connection, run: RunRow, current: Source | None = None) -> Changeset:
    """Returns what a held run would change. `current` describes its source as the YAML does now."""
    if run.review != "pending" or not run.terms:
        raise ConfigError(f"{run.id} does not await review: it is {run.review or run.status}")
    source = current or Source(**run.terms["source"])
    published = snapshots.sources_at(conn).get(source.id)
    if published and published.license_policy == "restricted":
        source = source._replace(license_policy="restricted")  # an approval lifts no restriction
    return Changeset(conn, run.id, source, PublishOptions(**run.terms["terms"]))


def would_change(changeset: Changeset) -> Iterator[dict[str, Any]]:
    """Yields each record that would be added, changed or removed, as `dci review --json` prints it."""
    for _, before, after in changeset.compared(changeset.plan.changes):
        fields = _changed_fields(before, after)
        if before and after and before.key == after.key and not fields:
            continue  # only its quotes would change
        record = after or before
        assert record
        yield {
            "change": _verb(before, after),
            "entityType": record.kind,
            "key": record.key,
            "name": record.get("name") or record.get("title"),
            "fields": fields,
        }


def _verb(before: Record | None, after: Record | None) -> str:
    if before is None:
        return "added"
    return "removed" if after is None else "changed"


def _changed_fields(before: Record | None, after: Record | None) -> dict[str, dict[str, Any]]:
    old = before.values() if before else {}
    new = after.values() if after else {}
    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return {name: {"from": old.get(name), "to": new.get(name)} for name in changed}


def approve(database: Database, run_id: str, current: Source | None = None) -> RunRow:
    """Publishes a held run, and lifts a quarantine that no person had set."""
    with _settling(database, run_id) as (conn, run):
        changeset = held_proposal(conn, run, current)
        writer = SnapshotWriter(conn)
        changeset.apply(writer)
        snapshot = writer.close("run", run.id, run.connector)
        staging.clear(conn, run.id)

        assert run.terms
        connectors.update(conn, run.connector, **run.terms["advance"], consecutive_failures=0)
        if connectors.get(conn, run.connector).quarantine != BY_HAND:
            connectors.update(conn, run.connector, quarantine=None)

        impact = changeset.impact
        counts = {"created": impact.created, "updated": impact.updated, "tombstoned": impact.removed, "quarantined": 0}
        told = {"counts": run.report["counts"] | counts, "snapshot": snapshot.id, "snapshotDigest": snapshot.digest}
        runs.update(
            conn,
            run.id,
            status="published",
            review="approved",
            snapshot=snapshot.id if snapshot.id == writer.number else None,
            removed=impact.removed,
            report=run.report | told,
        )
        return runs.get(conn, run.id)


def discard(database: Database, run_id: str) -> None:
    with _settling(database, run_id) as (conn, run):
        held_proposal(conn, run)
        staging.clear(conn, run.id)
        runs.update(conn, run.id, review="discarded")


def revert(database: Database, run_id: str) -> Reverted:
    """Publishes a snapshot without a run's changes, and keeps them out of later runs."""
    with _settling(database, run_id) as (conn, run):
        undos, changed_since = _undos(conn, run)
        writer = SnapshotWriter(conn)
        withdrawn = [undo.live.id for undo in undos if undo.live]
        writer.withdraw(withdrawn, "revert")

        restored = {}
        for undo in undos:
            if undo.before:
                restored[undo.before.lineage] = _restored(conn, undo.before, writer)
        for batch in batches(restored.values()):
            writer.add(batch)
        _keep_out(conn, run.connector, undos, restored)
        _drop_force_of_held_run(conn, run.connector)

        count = connectors.get(conn, run.connector).records + len(restored) - len(withdrawn)
        connectors.update(conn, run.connector, records=count)
        runs.update(conn, run.id, review="reverted", removed=0)
        snapshot = writer.close("revert", run.id, run.connector)
        return Reverted(snapshot, len(withdrawn), len(restored), changed_since)


def _undos(conn: Connection, run: RunRow) -> tuple[list[_Undo], int]:
    """Returns the run's changes that still stand as it left them, and how many others there are."""
    if run.review == "reverted":
        raise ConfigError(f"{run.id} is reverted already")
    if run.snapshot is None:
        raise ConfigError(f"{run.id} changed nothing in the index, so there is nothing to revert")
    if connectors.get(conn, run.connector).retired:
        raise ConfigError(f"{run.connector} is retired, so none of the changes of {run.id} is in the index")
    for needed in (run.snapshot - 1, run.snapshot):
        snapshots.get(conn, needed)  # refuses one that is pruned

    touched = records.touched_by(conn, run.connector, run.snapshot)
    made = {record.lineage: record for record in touched if record.valid_from == run.snapshot}
    ended = {record.lineage: record for record in touched if record.valid_to == run.snapshot}
    lineages = sorted(made.keys() | ended.keys())
    live = {record.lineage: record for record in records.live_by_lineage(conn, lineages)}
    others = records.live_rows(conn, run.connector, [], {record.key for record in ended.values()})
    # Where the run's record may have come back under another lineage.
    elsewhere = [
        row for row in others if row.lineage not in made or live[row.lineage].digest != made[row.lineage].digest
    ]
    taken_places = {(row.document_id, row.key) for row in elsewhere}
    taken_names = {(row.key, row.name) for row in elsewhere}

    former = _before_reverted_runs(conn, run.connector, ended)
    undos = []
    for lineage in lineages:
        undo = _Undo(former.get(lineage), made.get(lineage), live.get(lineage))
        if not (undo.before or undo.after):
            continue
        if _digest(undo.live) != _digest(undo.after) or (undo.live and undo.live.connector != run.connector):
            continue
        if undo.before and (undo.before.document_id, undo.before.key) in taken_places:
            continue
        if undo.before and not undo.after and (undo.before.key, undo.before.name) in taken_names:
            continue
        undos.append(undo)
    return undos, len(lineages) - len(undos)


def _before_reverted_runs(conn: Connection, connector: str, ended: dict[str, StoredRecord]) -> dict[str, StoredRecord]:
    """Returns these versions by lineage, but for one that a reverted run made, what that run had found."""
    former = dict(ended)
    reverted = [run.snapshot for run in runs.history(conn, connector) if run.review == "reverted" and run.snapshot]
    for snapshot in sorted(reverted, reverse=True):
        its_own = [lineage for lineage, record in former.items() if record.valid_from == snapshot]
        if not its_own:
            continue
        for lineage in its_own:
            del former[lineage]
        touched = records.touched_by(conn, connector, snapshot)
        replaced = {record.lineage: record for record in touched if record.valid_to == snapshot}
        former.update((lineage, replaced[lineage]) for lineage in its_own if lineage in replaced)
    return former


def _drop_force_of_held_run(conn: Connection, connector: str) -> None:
    """Keeps a `--force` that was given before a revert from ending it, once its run is approved."""
    held = runs.awaiting_review(conn).get(connector)
    terms = runs.get(conn, held).terms if held else None
    if held and terms:
        runs.update(conn, held, terms=terms | {"terms": terms["terms"] | {"force": False}})


def _digest(record: StoredRecord | None) -> str | None:
    return record.digest if record else None


def _restored(conn: Connection, former: StoredRecord, writer: SnapshotWriter) -> StoredRecord:
    """Returns a new version that says what a former one said, and that no fetch confirms."""
    _, stale_at = records.confirmations(conn, [former.id])[former.id]
    return former._replace(
        id=next(writer.record_ids),
        cause="revert",
        end_cause=None,
        valid_from=writer.number,
        valid_to=None,
        last_seen_at=former.last_seen_at or former.fetched_at,
        stale_at=stale_at,
    )


def _keep_out(conn: Connection, connector: str, undos: list[_Undo], restored: dict[str, StoredRecord]) -> None:
    """Remembers what was taken back, so that no later run publishes it again."""
    rules = _latest_rules(conn, connector)
    kept_out = []
    bodies: dict[str, str | None] = {}
    for before, _, live in undos:
        record = live or before
        assert record
        if live is None:
            digest = REMOVAL
        elif before and before.value_digest == live.value_digest:
            digest = live.digest  # only its date or its quotes had changed
        else:
            digest = live.value_digest
        restored_id = restored[record.lineage].id if before else None
        kept_out.append(Revert(connector, record.lineage, digest, record.document_id, record.key, restored_id, rules))
        bodies.update((each.document_id, each.body_hash) for each in (live, before) if each)

    # What an earlier revert of the same record put back is now taken back too.
    put_back = {revert.lineage: revert.restored_id for revert in kept_out}
    earlier = [revert for revert in reverts.of_connector(conn, connector) if revert.lineage in put_back]
    reverts.add(conn, [revert._replace(restored_id=put_back[revert.lineage]) for revert in earlier])
    reverts.add(conn, kept_out)
    documents.mark_reverted(conn, bodies)


def carry_reverts(conn: Connection, former_id: str, heir: str, rules: str) -> None:
    """Takes back again what a renamed connector has just published, and a person had reverted under its former id."""
    standing = reverts.of_connector(conn, former_id)
    if not standing:
        return
    by_digest = {revert.digest: revert for revert in standing}
    digests = _digests_by_values(conn, standing)
    writer = SnapshotWriter(conn)
    carried = []
    repeated = set()  # the digests of the reverts that the heir has stated again
    bodies = {}
    count = connectors.get(conn, heir).records
    for live in records.by_ids(conn, records.live_ids(conn, heir)):
        revert = by_digest.get(digests.get(_values_of(live), live.digest))
        if revert is None:
            continue
        if revert.digest in repeated:  # two pages gave it, and the earlier version is put back once
            revert = revert._replace(restored_id=None)
        repeated.add(revert.digest)
        earlier = records.by_ids(conn, [revert.restored_id] if revert.restored_id else [])
        if revert.restored_id and not earlier:
            continue  # it was pruned, so there is nothing to put back
        if earlier and earlier[0].url != live.url and _values_of(earlier[0]) == _values_of(live):
            continue  # only a move was reverted, and the new id has never seen the former page
        writer.withdraw([live.id], "revert")
        place: dict[str, Any] = {name: getattr(live, name) for name in ("connector", "document_id", "key", "lineage")}
        restored = [_restored(conn, record, writer)._replace(**place) for record in earlier]
        writer.add(restored)
        count += len(restored) - 1
        digest = live.digest if revert.digest == live.digest else live.value_digest
        restored_id = restored[0].id if restored else None
        carried.append(revert._replace(**place, digest=digest, restored_id=restored_id, rules=rules))
        bodies[live.document_id] = live.body_hash
    if not carried:
        return
    reverts.replace_all(conn, former_id, [revert for revert in standing if revert.digest not in repeated])
    reverts.add(conn, carried)
    documents.mark_reverted(conn, bodies)
    connectors.update(conn, heir, records=count)
    writer.close("revert", connector=heir)


def _digests_by_values(conn: Connection, standing: list[Revert]) -> dict[str, str]:
    """Returns what each reverted statement says → its digest, which a rename changes if it names another record."""
    wanted = {revert.digest for revert in standing}
    past = records.past_sightings(conn, {revert.document_id for revert in standing})
    versions = records.by_ids(conn, [sighting.id for sighting in past])
    return {_values_of(version): version.value_digest for version in versions if version.value_digest in wanted}


def _values_of(stored: StoredRecord) -> str:
    return digest_of([stored.kind, stored.record().values()])


def _latest_rules(conn: Connection, connector: str) -> str:
    for run in runs.history(conn, connector):
        if "mappingVersion" in run.report:
            return rules_of(run.report["mappingVersion"])
    return ""


def set_quarantine(database: Database, connector: str, *, on: bool) -> None:
    with publishing(database) as conn:
        if on:
            connectors.update(conn, connector, quarantine=BY_HAND)
            return
        connectors.update(conn, connector, quarantine=None, consecutive_failures=0, due_at=clock.now())
        if connector in runs.awaiting_review(conn):  # what was held has been seen, and is no new spike
            connectors.update(conn, connector, established=False)


def retire(database: Database, connector: str) -> int:
    """Withdraws all of a connector's records, and returns their number."""
    with publishing(database) as conn:
        _refuse_if_running(conn, connector)
        withdrawn = records.live_ids(conn, connector)
        if withdrawn:
            writer = SnapshotWriter(conn)
            writer.withdraw(withdrawn, "retire")
            writer.close("retire", connector=connector)
        runs.supersede_held(conn, connector)
        documents.unpublish_all(conn, connector)
        connectors.update(conn, connector, retired=True, records=0, established=False, checkpoint=None, due_at=None)
        return len(withdrawn)


@contextmanager
def _settling(database: Database, run_id: str) -> Iterator[tuple[Connection, RunRow]]:
    """Opens the transaction in which a decision about a run is made."""
    with publishing(database) as conn:
        run = runs.get(conn, run_id)
        _refuse_if_running(conn, run.connector)
        yield conn, run


def _refuse_if_running(conn: Connection, connector: str) -> None:
    leases.bar_new_runs(conn, connector)
    running = leases.running(conn).get(connector)
    if running:
        raise leases.Busy(f"{connector} is running, as {running}. Try again when it has finished.")
