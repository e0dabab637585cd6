"""Connectors' standing in Prometheus's text format, as for node_exporter's textfile collector."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from dci_scrapy.index.health import HEALTHY, STATES
from dci_scrapy.ops.status import ConnectorStatus


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None


_GAUGES: dict[str, tuple[str, Callable[[ConnectorStatus], float | None]]] = {
    "healthy": ("1 if its health is ok or never_run", lambda each: each.state.health in HEALTHY),
    "records": ("Live records", lambda each: each.state.records),
    "quarantined": ("1 if its runs are not published", lambda each: bool(each.state.quarantine)),
    "held": ("1 if a run awaits review", lambda each: bool(each.held_run)),
    "overdue": ("1 if a run is long due", lambda each: each.overdue),
    "running": ("1 while it runs", lambda each: each.running),
    "consecutive_failures": ("Failed or blocked runs in a row", lambda each: each.state.consecutive_failures),
    "due_timestamp_seconds": ("When it is next due", lambda each: _seconds(each.state.due_at)),
    "last_run_timestamp_seconds": (
        "When it last started",
        lambda each: each.last_run and _seconds(each.last_run.started_at),
    ),
    "last_run_credits": (
        "Credits that its last run spent",
        lambda each: each.last_run and each.last_run.report["credits"],
    ),
}


def metrics(standings: Sequence[ConnectorStatus]) -> str:
    return "".join(f"{line}\n" for line in _lines([each for each in standings if not each.parked]))


def _lines(standings: Sequence[ConnectorStatus]) -> Iterator[str]:
    """A connector's id is letters, digits and hyphens, so no label needs escaping."""
    yield from _head("health", "1 for the state that it is in")
    for each in standings:
        for state in STATES:
            labels = f'connector="{each.state.id}",state="{state}"'
            yield f"dci_connector_health{{{labels}}} {int(each.state.health == state)}"
    for name, (about, value_of) in _GAUGES.items():
        yield from _head(name, about)
        for each in standings:
            if (value := value_of(each)) is not None:
                yield f'dci_connector_{name}{{connector="{each.state.id}"}} {int(value)}'


def _head(name: str, about: str) -> tuple[str, str]:
    return f"# HELP dci_connector_{name} {about}", f"# TYPE dci_connector_{name} gauge"
