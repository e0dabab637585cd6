"""How the connectors are doing, in words. A source that the reader may not see is left out."""

from collections import defaultdict
from datetime import timedelta
from itertools import islice
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.index.health import HEALTHY
from dci_scrapy.ops.status import ConnectorStatus, connector_statuses
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.runs import barred_connectors
from dci_scrapy.store import history, runs
from dci_scrapy.store.runs import RunRow
from dci_scrapy.web.content.issues import issue_in_words

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

RUNS_A_CONNECTOR = 20
RECENT_RUNS = 30
CREDIT_DAYS = 30
_COUNTS_SHOWN = ("fetched", "blocked", "failed", "created", "updated", "tombstoned")


def health(index: IndexView, settings: "BaseSettings") -> Json:
    """Returns each connector's state, the latest runs, and the credits spent."""
    found, errors = connector_statuses(settings)
    barred = barred_connectors(index.conn, settings)
    shown = [each for each in found if each.state.id not in barred and each.parked != "restricted"]
    started = [each for each in shown if each.last_run or each.state.quarantine]
    started.sort(key=lambda each: not each.problems)
    names = {each.state.id for each in shown}
    latest = (run for run in runs.history(index.conn, limit=RECENT_RUNS * 10) if run.connector in names)
    return {
        "connectors": [_connector(index.conn, each) for each in started],
        "neverRun": [each.state.id for each in shown if not (each.last_run or each.state.quarantine)],
        "misconfigured": len(errors),
        "runs": [_run(run) for run in islice(latest, RECENT_RUNS)],
        "credits": _credits(index.conn),
    }


def outcome_of(run: RunRow) -> str:
    """Returns one word for a run. One that published nothing because it was blocked is `blocked`."""
    state = run.report.get("health", "ok")
    if run.status == "running" or state == "blocked":
        return "running" if run.status == "running" else state
    if run.status == "quarantined":
        return "held" if run.review == "pending" else run.review or "held"
    if run.status == "failed":
        return "failed"
    if run.review == "reverted":
        return "reverted"
    return "ok" if state in HEALTHY else state


def _connector(conn: Connection, status: ConnectorStatus) -> Json:
    state = status.state
    latest = list(runs.history(conn, state.id, RUNS_A_CONNECTOR))
    reasons = []
    if state.health != "ok":
        reasons.append(state.health_reason)
    if status.held_run:
        reasons += runs.get(conn, status.held_run).report["holds"]
    else:
        reasons.append(state.quarantine)
    return {
        "id": state.id,
        "states": status.problems or [status.parked or state.health],
        "needsAttention": bool(status.problems),
        "reasons": list(filter(None, reasons)),
        "heldRun": status.held_run,
        "records": state.records,
        "dueAt": None if status.parked else state.due_at,
        "runs": [{"startedAt": run.started_at, "outcome": outcome_of(run)} for run in reversed(latest)],
    }


def _run(run: RunRow) -> Json:
    """Returns a run's counts. An issue's own message stays out, as it may quote a page or a path."""
    counts = run.report.get("counts", {})
    issues = run.report.get("issueCounts", {})
    return {
        "id": run.id,
        "connector": run.connector,
        "startedAt": run.started_at,
        "outcome": outcome_of(run),
        "counts": {name: counts.get(name, 0) for name in _COUNTS_SHOWN},
        "credits": run.report.get("credits", 0),
        "issues": [{"words": issue_in_words(code), "count": count} for code, count in issues.items()],
    }


def _credits(conn: Connection) -> list[Json]:
    """Lists each of the last days, with what was spent on each provider."""
    today = clock.now().date()
    days = [str(today - timedelta(days=ago)) for ago in reversed(range(CREDIT_DAYS))]
    spent: dict[str, dict[str, int]] = defaultdict(dict)
    for day, provider, amount in history.credits_by_day(conn, days[0]):
        if provider != "model":  # whose ledger counts tokens
            spent[day][provider] = amount
    return [{"day": day, "spent": spent[day]} for day in days]
