"""Judges a finished run: its health, whether it is held, and when its connector is next due."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.crawl import due
from dci_scrapy.crawl.run import Run
from dci_scrapy.index import holds
from dci_scrapy.index.health import BAD_RUNS_TO_QUARANTINE, Contents, Health, judge, unchanged_health, with_contents
from dci_scrapy.index.scheduling import CLOCK_SLACK, DAY
from dci_scrapy.model.staged import Coverage
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.store import runs

RETRY_AFTER = timedelta(minutes=15)
RETRY_AFTER_NEARLY_WHOLE = timedelta(hours=6)
RETRY_DOUBLINGS_MAX = 10


class RunVerdict(NamedTuple):
    """What becomes of a run."""

    status: str  # published, quarantined or failed
    holds: list[str]  # why nothing is published
    quarantine: str | None  # why the connector's quarantine is on from now


def health_of(run: Run, coverage: Coverage, state: ConnectorState) -> Health:
    if run.stopped_by_user:
        return unchanged_health(state)
    health = judge(run.counts, run.tally.stats, coverage, state, run.failure)
    if health.state != "ok":
        return health
    if run.options.reprocess and state.health in ("blocked", "failing"):
        return unchanged_health(state)  # reading the archive says nothing about the site
    if state.health == "no_new_content" and not coverage.discovered:
        return unchanged_health(state)  # only reading the listings can show that they are back
    return health


def health_with_contents(run: Run, health: Health, records: int, unconfirmed: int) -> Health:
    """Returns the health once it is known how many records the connector has."""
    gave = Counter(state.gave for state in run.documents if state.gave and not state.is_given_up)
    contents = Contents(
        records=records,
        unconfirmed=unconfirmed,
        documents_read=gave.total(),
        documents_with_records=gave["records"],
        documents_with_nothing_to_say=gave["nothing_to_say"],
        may_list_nothing=run.source.is_feed,
    )
    return with_contents(health, contents, run.tally.stats)


def verdict_of(
    conn: Connection, run: Run, state: ConnectorState, health: Health, changeset: Changeset | None
) -> RunVerdict:
    """`changeset` is None for a run that was aborted."""
    quarantine = state.quarantine
    if not quarantine and health.bad_runs >= BAD_RUNS_TO_QUARANTINE and health.bad_runs > state.consecutive_failures:
        quarantine = f"{health.bad_runs} runs in a row failed or were blocked"
    if changeset is None:
        return RunVerdict("failed", [], quarantine)

    impact = changeset.impact
    if not quarantine and state.established and not run.options.full:
        quarantine = holds.spike(impact)
    reasons: list[str | None] = []
    if quarantine:
        reasons.append(f"The connector is quarantined. {quarantine}")
    if health.state == "schema_change":
        reasons.append(f"The site seems to have changed. {health.reason}")
    if impact.removed:
        since = run.started_at - timedelta(days=holds.REMOVAL_WINDOW_DAYS)
        lately_removed = runs.removed_between(conn, state.id, since, run.started_at + CLOCK_SLACK)
        reasons.append(holds.mass_removal(impact, state.records, lately_removed))
    # What was found unchanged was re-read too. A dataset answers for all its records, and a page for about one.
    reread = changeset.plan.reread + run.tally.stats.confirmed if run.source.has_pages else state.records
    reasons.append(holds.mass_change(impact, reread))

    held = [reason for reason in reasons if reason]
    if run.failure:
        return RunVerdict("failed", held, quarantine)
    return RunVerdict("quarantined" if held else "published", held, quarantine)


def due_at(run: Run, coverage: Coverage, health: Health, *, has_new_doubts: bool) -> datetime | None:
    """Returns when the connector has something to do again, or None for never."""
    stats = run.tally.stats
    discovered_at = run.state.discovered_at
    if coverage.discovered or discovered_at is None:
        discovered_at = run.started_at
    times = [due.next_discovery(run.connector, discovered_at)]

    if run.failure or stats.interrupted or (coverage.next_check and stats.deferred):
        times.append(clock.now() + _retry_wait(health))
    elif coverage.next_check and stats.unaffordable:
        times.append((run.started_at + DAY).replace(hour=0, minute=0, second=0, microsecond=0))
    else:
        times.append(coverage.next_check)
    if has_new_doubts:
        times.append(clock.now() + DAY)
    return min((time for time in times if time), default=None)


def _retry_wait(health: Health) -> timedelta:
    if health.state == "degraded" and not health.bad_runs:
        return RETRY_AFTER_NEARLY_WHOLE
    return min(RETRY_AFTER * (1 << min(health.bad_runs, RETRY_DOUBLINGS_MAX)), DAY)
