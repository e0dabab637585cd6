"""Connectors' status in Prometheus's text format, as for node_exporter's textfile collector."""

from collections.abc import Sequence

from dci_scrapy.index.health import HEALTHY, STATES
from dci_scrapy.ops.status import ConnectorStatus

_GAUGES = {
    "healthy": "1 if its health is ok or never_run",
    "records": "Live records",
    "quarantined": "1 if its runs are not published",
    "held": "1 if a run awaits review",
    "overdue": "1 if a run is long due",
    "running": "1 while it runs",
    "consecutive_failures": "Failed or blocked runs in a row",
    "due_timestamp_seconds": "When it is next due",
    "last_run_timestamp_seconds": "When it last started",
    "last_run_credits": "Credits that its last run spent",
}


def metrics(statuses: Sequence[ConnectorStatus]) -> str:
    """Returns the gauges of each connector that a timer may run."""
    # An id is letters, digits and hyphens, so no label needs escaping.
    active = {status.state.id: status for status in statuses if not status.parked}
    lines = _heading("health", "1 for the state that it is in")
    for connector, status in active.items():
        for state in STATES:
            labels = f'connector="{connector}",state="{state}"'
            lines.append(f"dci_connector_health{{{labels}}} {int(status.state.health == state)}")

    values_by_connector = {connector: _gauge_values(status) for connector, status in active.items()}
    for name, description in _GAUGES.items():
        lines += _heading(name, description)
        for connector, values in values_by_connector.items():
            if name in values:
                lines.append(f'dci_connector_{name}{{connector="{connector}"}} {int(values[name])}')
    return "\n".join(lines) + "\n"


def _gauge_values(status: ConnectorStatus) -> dict[str, float]:
    state = status.state
    values: dict[str, float] = {
        "healthy": state.health in HEALTHY,
        "records": state.records,
        "quarantined": bool(state.quarantine),
        "held": bool(status.held_run),
        "overdue": status.overdue,
        "running": status.running,
        "consecutive_failures": state.consecutive_failures,
    }
    if state.due_at:
        values["due_timestamp_seconds"] = state.due_at.timestamp()
    if status.last_run:
        values["last_run_timestamp_seconds"] = status.last_run.started_at.timestamp()
        values["last_run_credits"] = status.last_run.report["credits"]
    return values


def _heading(name: str, description: str) -> list[str]:
    return [f"# HELP dci_connector_{name} {description}", f"# TYPE dci_connector_{name} gauge"]
