"""A connector's health after a run, with the reason in words."""

from typing import NamedTuple

from dci_scrapy.model.staged import Coverage
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.model.stats import Counts, HealthStats

STATES = ("ok", "degraded", "failing", "blocked", "schema_change", "no_new_content", "never_run")
HEALTHY = ("ok", "never_run")

SCHEMA_CHANGE_PAGES = 5
SAMPLE_MIN = 5  # requests, below which dead links say nothing of a site
BAD_RUNS_TO_QUARANTINE = 5
FAILING_SHARE = 0.5
DEGRADED_SHARE = 0.2


class Health(NamedTuple):
    """One of `STATES`, and why."""

    state: str
    reason: str
    bad_runs: int = 0  # failed or blocked, in a row


class Contents(NamedTuple):
    """What a connector has to show after a run, whichever run read it."""

    records: int
    unconfirmed: int  # of those, records that their documents no longer state
    documents_read: int
    documents_with_records: int  # whether or not those were valid
    documents_with_nothing_to_say: int
    may_list_nothing: bool  # as a feed or a search may


def unchanged_health(state: ConnectorState) -> Health:
    return Health(state.health, state.health_reason or "", state.consecutive_failures)


def judge(
    counts: Counts, stats: HealthStats, coverage: Coverage, before: ConnectorState, failure: str | None
) -> Health:
    """Returns the health that this run's requests and readings show."""
    one_more = before.consecutive_failures + 1
    lost = stats.failed + stats.missing
    bad = lost + stats.blocked
    tried = stats.answered + bad
    # A dead link, or a page that stays broken, is often all that is due. It must not speak for the site.
    is_anecdotal = bad == stats.repeats or (bad == stats.missing and tried < SAMPLE_MIN)
    weighed = tried
    if is_anecdotal:
        weighed += coverage.resting
    knows_nothing = not tried and not coverage.resting

    if stats.blocked and stats.blocked >= weighed * FAILING_SHARE:
        return Health("blocked", f"{stats.blocked} of {tried} requests were blocked", one_more)
    if stats.disallowed and knows_nothing:
        return Health("blocked", f"All {stats.disallowed} requests are disallowed", one_more)
    if failure and 0 < bad <= tried * DEGRADED_SHARE:
        return Health("degraded", f"{bad} of {tried} requests failed. {failure}")
    if failure:
        return Health("failing", failure, one_more)
    if lost and lost >= weighed * FAILING_SHARE:
        return Health("failing", f"{lost} of {tried} requests failed", one_more)
    if stats.interrupted:
        return Health("degraded", f"An exception cost {stats.interrupted} documents. The next run reads them again")

    schema_change = _schema_change(counts, stats)
    if schema_change:
        return Health("schema_change", schema_change)
    if bad and bad >= weighed * DEGRADED_SHARE:
        return Health("degraded", f"{bad} of {tried} requests failed or were blocked")
    if coverage.discovered and before.discovered and not (counts.discovered or counts.fetched):
        return Health("no_new_content", f"Discovery found no URL, where it once found {before.discovered}")
    if coverage.missing_listings:
        return Health("no_new_content", f"No {coverage.missing_listings} could be read. Check the URLs in `discovery`")
    if before.health in ("blocked", "failing") and counts.discovered and knows_nothing:
        return unchanged_health(before)  # nothing was asked, so nothing is known to be better
    if stats.unaffordable:
        return Health("ok", f"The credit budget is spent; {stats.unaffordable} pages wait for the next")
    if tried:
        return Health("ok", f"{stats.answered} of {tried} requests succeeded")
    return Health("ok", "Nothing was due")


def with_contents(health: Health, contents: Contents, stats: HealthStats) -> Health:
    """Returns the health of a connector whose requests went well, given what it has to show for them."""
    if health.state != "ok":
        return health
    if contents.records:
        if contents.unconfirmed < contents.records * DEGRADED_SHARE:
            return health
        reason = f"{contents.unconfirmed} of {contents.records} records are no longer stated by their pages"
        return Health("degraded", f"{reason}. Mend the rules, or run with --accept-losses")

    if contents.documents_with_records:
        return Health("degraded", "None of its records is published: all were rejected or taken back")
    if contents.documents_with_nothing_to_say:
        return health
    if contents.documents_read:
        return Health("degraded", f"None of the {contents.documents_read} documents that it read gave a record")
    if contents.may_list_nothing or stats.unaffordable:
        return health
    return Health("no_new_content", "It has found no page to read")


def _schema_change(counts: Counts, stats: HealthStats) -> str | None:
    """Returns why the pages seem to have changed their layout, if they do."""
    if stats.emptied >= SCHEMA_CHANGE_PAGES and stats.emptied * 2 > stats.read:
        return f"{stats.emptied} pages that gave records now give none"
    if stats.read >= SCHEMA_CHANGE_PAGES and not (counts.accepted or stats.confirmed):
        return f"{stats.read} pages were read and none gave a record"
    return None
