"""How each connector is doing."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from dci_scrapy import clock
from dci_scrapy.config.loader import all_connectors, get_connector
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.crawl.due import discovery_interval
from dci_scrapy.index.health import HEALTHY
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.store import connectors, leases, runs
from dci_scrapy.store.database import open_database
from dci_scrapy.store.runs import RunRow

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

OVERDUE_AFTER = (timedelta(hours=1), timedelta(days=1))  # one interval past due, within these bounds


class ConnectorStatus(NamedTuple):
    state: ConnectorState
    parked: str | None  # why timers skip it: disabled, restricted, retired or unconfigured
    last_run: RunRow | None
    held_run: str | None
    running: bool
    overdue: bool

    @property
    def problems(self) -> list[str]:
        """What a monitor should hear of."""
        if self.parked:
            return []
        found = {
            "held": self.held_run,
            "quarantined": self.state.quarantine,
            self.state.health: self.state.health not in HEALTHY,
            "overdue": self.overdue,
        }
        return [name for name, present in found.items() if present]

    def as_json(self) -> dict[str, Any]:
        state, last = self.state, self.last_run
        told = {
            "connector": state.id,
            "health": state.health,
            "healthReason": state.health_reason,
            "quarantine": bool(state.quarantine),
            "quarantineReason": state.quarantine,
            "consecutiveFailures": state.consecutive_failures,
            "entities": state.records,
            "parked": self.parked,
            "running": self.running,
            "heldRun": self.held_run,
            "lastRun": last and last.id,
            "lastRunAt": last and last.started_at,
            "dueAt": state.due_at,
            "overdue": self.overdue,
        }
        return {name: value for name, value in told.items() if value is not None}


def standings(settings: "BaseSettings") -> tuple[list[ConnectorStatus], list[ConfigError]]:
    """Of every connector that has a YAML file or a history, and the errors in those files."""
    configured, errors = all_connectors(settings["DCI_CONFIG_DIR"])
    with open_database(settings).read() as conn:
        states, running, held = connectors.every(conn), leases.running(conn), runs.awaiting_review(conn)
        last_runs = runs.latest_of_each(conn, states)
    now = clock.now()
    found = []
    for name in sorted(configured.keys() | states.keys()):
        connector, state, last = configured.get(name), states.get(name) or ConnectorState(name), last_runs.get(name)
        parked, overdue = "unconfigured", False
        if connector:
            restricted = not is_permitted(connector.source, settings)
            parked = "retired" if state.retired else "disabled" if not connector.enabled else "restricted" * restricted
            overdue = not parked and name not in running and _is_overdue(state, discovery_interval(connector), now)
        if parked == "disabled":
            state.health, state.health_reason = "never_run", "It has `enabled: false`"
        elif last and last.status == "failed" and last.report.get("error") == runs.DIED:
            state.health, state.health_reason = "failing", runs.DIED
        found.append(ConnectorStatus(state, parked or None, last, held.get(name), name in running, overdue))
    return found, errors


def known_connector(reference: str, settings: "BaseSettings") -> str:
    """The id of a connector that has a history or a YAML file."""
    with open_database(settings).read() as conn:
        if reference in connectors.every(conn):
            return reference
    return get_connector(reference, settings["DCI_CONFIG_DIR"]).id


def _is_overdue(state: ConnectorState, interval: timedelta | None, now: datetime) -> bool:
    shortest, longest = OVERDUE_AFTER
    return bool(state.due_at and now > state.due_at + max(shortest, min(interval or longest, longest)))
