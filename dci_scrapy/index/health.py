"""A connector's health after a run, with the reason in words."""

from typing import NamedTuple

from dci_scrapy.model.state import ConnectorState
from dci_scrapy.model.stats import Counts, HealthStats

SCHEMA_CHANGE_PAGES = SAMPLE_MIN = 5
BAD_RUNS_TO_QUARANTINE = 5
STATES = ("ok", "degraded", "failing", "blocked", "schema_change", "no_new_content", "never_run")
HEALTHY = ("ok", "never_run")


class Health(NamedTuple):
    state: str
    reason: str
    bad_runs: int  # failed or blocked, in a row


def judge(counts: Counts, signs: HealthStats, before: ConnectorState, failure: str | None, discovering: bool) -> Health:
    one_more = before.consecutive_failures + 1
    lost = signs.failed + signs.missing
    tried = signs.answered + lost + signs.blocked
    # A dead link, or a page that stays broken, is often all that is due. It must not speak for the whole site.
    anecdotal = lost + signs.blocked in (signs.repeats, signs.missing if tried < SAMPLE_MIN else None)
    weighed = tried + (signs.resting if anecdotal else 0)

    if signs.blocked and signs.blocked * 2 >= weighed:
        return Health("blocked", f"{signs.blocked} of {tried} requests were blocked", one_more)
    if signs.disallowed and not (tried or signs.resting):
        return Health("blocked", f"All {signs.disallowed} requests are disallowed", one_more)
    if failure:
        return Health("failing", failure, one_more)
    if lost and lost * 2 >= weighed:
        return Health("failing", f"{lost} of {tried} requests failed", one_more)
    if reason := _schema_change(counts, signs):
        return Health("schema_change", reason, 0)
    if (lost + signs.blocked) * 5 >= weighed > 0:
        return Health("degraded", f"{lost + signs.blocked} of {tried} requests failed or were blocked", 0)
    if discovering and not counts.discovered and not counts.fetched and before.discovered:
        return Health("no_new_content", f"Discovery found no URL, where it once found {before.discovered}", 0)
    if not tried and not signs.resting and before.health in ("blocked", "failing") and counts.discovered:
        return Health(before.health, before.health_reason or "", before.consecutive_failures)
    if signs.unaffordable:
        return Health("ok", f"The credit budget is spent; {signs.unaffordable} pages wait for the next", 0)
    return Health("ok", f"{signs.answered} of {tried} requests succeeded" if tried else "Nothing was due", 0)


def with_withheld(health: Health, withheld: int, productive: int) -> Health:
    """Pages that broke a few at a time are held by no run, but someone must hear of them."""
    if health.state == "ok" and withheld * 5 >= productive > 0:
        reason = f"{withheld} of {productive} pages keep earlier claims. Mend the rules, or run with --accept-losses"
        return health._replace(state="degraded", reason=reason)
    return health


def _schema_change(counts: Counts, signs: HealthStats) -> str | None:
    if signs.emptied >= SCHEMA_CHANGE_PAGES and signs.emptied * 2 > signs.read:
        return f"{signs.emptied} pages that gave records now give none"
    if signs.read >= SCHEMA_CHANGE_PAGES and not counts.accepted and not signs.confirmed:
        return f"{signs.read} pages were read and none gave a record"
    return None
