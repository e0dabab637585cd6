"""The end of a run: judges it, and publishes or holds it, in one transaction."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.crawl import due
from dci_scrapy.crawl.run import Run
from dci_scrapy.index import holds
from dci_scrapy.index.health import BAD_RUNS_TO_QUARANTINE, Health, judge, with_withheld
from dci_scrapy.index.scheduling import MISSED_CHECKS_TO_STALE
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.staged import PublishOptions
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import connectors, documents, records, runs, snapshots, staging
from dci_scrapy.store.database import Database

RETRY_AFTER = timedelta(minutes=15)
RETRY_AFTER_MAX = timedelta(days=1)
UNRESOLVED_LISTED = 100


class Verdict(NamedTuple):
    status: str
    health: Health
    holds: list[str]
    quarantine: str | None


def conclude(run: Run, credits: int) -> dict[str, Any]:
    """The run's report, whatever goes wrong."""
    if run.lease is None:
        return _unrecorded(run, credits)
    report = None
    try:
        report = _recorded(run, run.lease.database, credits)
    finally:
        run.lease.close(row_remains=report is None)
    return report or _unrecorded(run, credits)


def _recorded(run: Run, database: Database, credits: int) -> dict[str, Any] | None:
    if not run.aborted:
        try:
            with publishing(database) as conn:
                return _conclude(conn, run, credits)
        except Exception as error:
            run.counts.created = run.counts.updated = run.counts.tombstoned = 0
            run.abort(error, "publish_failed")
    with suppress(DciError), publishing(database) as conn:  # only to record the failure
        return _conclude(conn, run, credits)
    return None


def _conclude(conn: Connection, run: Run, credits: int) -> dict[str, Any]:
    assert run.lease
    run.lease.renew(conn)
    state = connectors.get(conn, run.connector.id)  # its quarantine may have been set meanwhile
    health = _health(run, state)
    terms = _terms(run, health)
    proposal = None if run.aborted else Changeset(conn, run.id, run.connector.source, terms)
    verdict = _verdict(conn, run, state, health, proposal)

    told: dict[str, Any] = {}
    row: dict[str, Any] = {}
    if proposal and not verdict.holds:
        row, told = _publish(conn, run, proposal)
        health = with_withheld(health, *documents.count_withheld(conn, run.connector.id))
        verdict = verdict._replace(health=health)
    if verdict.status == "quarantined":
        assert proposal
        runs.supersede_held(conn, run.connector.id)
        run.counts.quarantined = len(proposal.plan.changes)
        row = {"review": "pending", "terms": {"terms": terms._asdict(), "source": run.connector.source._asdict()}}
        row["terms"]["advance"] = _advance(run)
    else:
        staging.clear(conn, run.id)

    _remember(conn, run, verdict)
    run.counts.rights_blocked += _barred_records(conn, run)
    snapshot = snapshots.latest(conn)
    told |= {"snapshot": snapshot.id, "snapshotDigest": snapshot.digest, "holds": verdict.holds}
    report = run.described() | told | {"health": health.state, "healthReason": health.reason, "credits": credits}
    runs.update(conn, run.id, status=verdict.status, ended_at=clock.now(), report=report, **row)
    run.lease.release(conn)
    return runs.get(conn, run.id).as_json()


def _health(run: Run, state: ConnectorState) -> Health:
    if run.interrupted:
        return Health(state.health, state.health_reason or "", state.consecutive_failures)
    health = judge(run.counts, run.signs, state, run.failure, run.discovering)
    if run.options.reprocess and health.state == "ok" and state.health in ("blocked", "failing"):
        # Reading the archive says nothing about the site.
        return Health(state.health, state.health_reason or "", state.consecutive_failures)
    return health


def _terms(run: Run, health: Health) -> PublishOptions:
    partial = run.failure or run.truncated or run.options.limited or health.state == "blocked"
    return PublishOptions(
        version=run.version,
        pages=not run.connector.implementation,
        feed=run.is_feed,
        keys_move=run.keys_move,
        complete=run.complete,
        may_remove=not partial,
        reprocess=run.options.reprocess,
        accept_losses=run.options.accept_losses,
    )


def _verdict(conn: Connection, run: Run, state: ConnectorState, health: Health, proposal: Changeset | None) -> Verdict:
    quarantine = state.quarantine
    if not quarantine and health.bad_runs >= BAD_RUNS_TO_QUARANTINE and health.bad_runs > state.consecutive_failures:
        quarantine = f"{health.bad_runs} runs in a row failed or were blocked"
    if proposal is None:
        return Verdict("failed", health, [], quarantine)

    impact = proposal.impact
    # What was found unchanged was re-read too. A dataset answers for all its records, and a page for about one.
    impact.reread = state.records if run.connector.implementation else impact.reread + run.signs.confirmed
    if not quarantine and state.established and not run.options.full:
        quarantine = holds.spike(impact)
    since = run.started_at - timedelta(days=holds.REMOVAL_WINDOW_DAYS)
    reasons = [
        quarantine and f"The connector is quarantined. {quarantine}",
        health.state == "schema_change" and f"The site seems to have changed. {health.reason}",
        impact.removed and holds.mass_removal(impact, state.records, runs.removed_since(conn, state.id, since)),
        holds.mass_change(impact),
    ]
    held = [reason for reason in reasons if isinstance(reason, str)]
    return Verdict("failed" if run.failure else "quarantined" if held else "published", health, held, quarantine)


def _publish(conn: Connection, run: Run, proposal: Changeset) -> tuple[dict[str, Any], dict[str, Any]]:
    proposal.spare_suspects()
    edition = SnapshotWriter(conn)
    proposal.apply(edition)
    snapshot = edition.close("run", run.id, run.connector.id)
    if not run.failure or proposal.plan.changes:
        runs.supersede_held(conn, run.connector.id)
    if advance := _advance(run):
        connectors.update(conn, run.connector.id, **advance)
        run.state.checkpoint = advance.get("checkpoint", run.state.checkpoint)
    if run.keys_move and advance:
        interval = due.discovery_interval(run.connector)
        stale_at = run.started_at + interval * MISSED_CHECKS_TO_STALE if interval else None
        documents.confirm_all(conn, run.connector.id, run.started_at, stale_at)

    impact = proposal.impact
    run.counts.created, run.counts.updated, run.counts.tombstoned = impact.created, impact.updated, impact.removed
    for issue in [*proposal.issues, *edition.issues]:
        run.report(issue)
    unresolved = records.unresolved(conn, from_id=edition.first_record_id, limit=UNRESOLVED_LISTED)
    row = {"removed": impact.removed, "snapshot": snapshot.id if snapshot.id == edition.number else None}
    return row, {"unresolvedTargets": sorted({target for _, target in unresolved})}


def _advance(run: Run) -> dict[str, Any]:
    """What a whole, clean run changes in its connector's state once it is published."""
    if run.failure or run.options.limited or run.options.reprocess:
        return {}
    advance: dict[str, Any] = {} if run.checkpoint is None else {"checkpoint": run.checkpoint}
    waiting = run.truncated or run.signs.unaffordable or run.signs.deferred
    if not waiting and (run.counts.accepted or run.state.records):
        advance["established"] = True
    return advance


def _remember(conn: Connection, run: Run, verdict: Verdict) -> None:
    health = verdict.health
    values: dict[str, Any] = {
        "health": health.state,
        "health_reason": health.reason or None,
        "consecutive_failures": health.bad_runs,
        "quarantine": verdict.quarantine,
        "due_at": run.state.due_at,
    }
    if not (run.options.limited or run.options.reprocess or run.interrupted):
        values |= {"due_at": _due_at(run, health), "config_digest": run.config_digest}
        if run.discovering and not run.failure:
            values |= {"discovered_at": run.started_at, "discovered": run.counts.discovered or run.state.discovered}
    connectors.update(conn, run.connector.id, **values)


def _due_at(run: Run, health: Health) -> datetime | None:
    retry_at = clock.now() + min(RETRY_AFTER * 2 ** min(health.bad_runs, 10), RETRY_AFTER_MAX)
    discovered_at = run.started_at if run.discovering else run.state.discovered_at or run.started_at
    discovery_at = due.next_discovery(run.connector, discovered_at)
    pages_at = run.next_check
    if run.failure or (pages_at and run.signs.deferred):
        pages_at = retry_at
    elif pages_at and run.signs.unaffordable:
        pages_at = (run.started_at + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
    due_at = min(filter(None, (discovery_at, pages_at)), default=None)
    return due_at and max(due_at, run.rests_until)


def _barred_records(conn: Connection, run: Run) -> int:
    """Records that stay out of every output, as their source's terms are not accepted here."""
    barred = [source.id for source in snapshots.sources_at(conn).values() if not is_permitted(source, run.settings)]
    return sum(connectors.get(conn, connector).records for connector in barred)


def _unrecorded(run: Run, credits: int) -> dict[str, Any]:
    """The report of a dry run, or of one that could not reach the database."""
    health = judge(run.counts, run.signs, run.state, run.failure, run.discovering)
    status = "failed" if run.failure else "dry_run"
    told = {"runId": run.id, "connector": run.connector.id, "status": status, "startedAt": run.started_at}
    judged = {"endedAt": clock.now(), "health": health.state, "healthReason": health.reason, "credits": credits}
    return told | run.described() | judged
