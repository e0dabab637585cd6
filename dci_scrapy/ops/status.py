"""How each connector is doing."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.due import discovery_interval
from dci_scrapy.extract.loader import all_connectors, get_connector
from dci_scrapy.index.health import HEALTHY
from dci_scrapy.index.scheduling import ran_ahead
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.query.runs import WITHHELD, barred_connectors
from dci_scrapy.store import connectors, leases, runs
from dci_scrapy.store.database import open_database
from dci_scrapy.store.runs import RunRow

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

# A connector is overdue one discovery interval past its due time, within these bounds.
GRACE_MIN = timedelta(hours=1)
GRACE_MAX = timedelta(days=1)


class ConnectorStatus(NamedTuple):
    """One line of `dci status`."""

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
            return ["overdue"] if self.overdue else []
        found = []
        if self.held_run:
            found.append("held")
        if self.state.quarantine:
            found.append("quarantined")
        if self.state.health not in HEALTHY:
            found.append(self.state.health)
        if self.overdue:
            found.append("overdue")
        return found

    def as_json(self) -> dict[str, Any]:
        state = self.state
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
            "lastRun": self.last_run.id if self.last_run else None,
            "lastRunAt": self.last_run.started_at if self.last_run else None,
            "dueAt": state.due_at,
            "overdue": self.overdue,
        }
        return {name: value for name, value in told.items() if value is not None}


def connector_statuses(settings: "BaseSettings") -> tuple[list[ConnectorStatus], list[ConfigError]]:
    """Returns the status of every connector that has a YAML file or a history, and the errors in those files."""
    configured, errors = all_connectors(settings["DCI_CONFIG_DIR"])
    with open_database(settings).read() as conn:
        states = connectors.every(conn)
        running = leases.running(conn)
        held = runs.awaiting_review(conn)
        barred = barred_connectors(conn, settings)
        last_runs = runs.latest_of_each(conn, states)

    now = clock.now()
    found = []
    for name in sorted(configured.keys() | states.keys()):
        connector = configured.get(name)
        state = states.get(name) or ConnectorState(name)
        last_run = last_runs.get(name)
        parked = _why_parked(connector, state, settings)
        if name in barred:
            parked = parked or "restricted"
            state.health_reason = state.health_reason and WITHHELD  # it may quote the source
        if parked == "disabled":
            state.health = "never_run"
            state.health_reason = "It has `enabled: false`"
        elif last_run and last_run.report.get("error") == runs.DIED:
            state.health = "failing"
            state.health_reason = runs.DIED
        # Records whose connector has no file, and which nobody else runs, are going stale unseen.
        is_expected = parked is None or (parked == "unconfigured" and state.records > 0)
        overdue = is_expected and name not in running and _is_overdue(connector, state, now)
        found.append(ConnectorStatus(state, parked, last_run, held.get(name), name in running, overdue))
    return found, errors


def known_connector(reference: str, settings: "BaseSettings") -> str:
    """Returns the id of a connector that has a history or a YAML file."""
    with open_database(settings).read() as conn:
        if reference in connectors.every(conn):
            return reference
    return get_connector(reference, settings["DCI_CONFIG_DIR"]).id


def current_source(connector: str, settings: "BaseSettings") -> Source | None:
    """Returns a source as its YAML describes it now, or None if there is no such file that can be read."""
    try:
        return get_connector(connector, settings["DCI_CONFIG_DIR"]).source
    except ConfigError:
        return None


def _why_parked(connector: Connector | None, state: ConnectorState, settings: "BaseSettings") -> str | None:
    if state.retired:
        return "retired"
    if connector is None:
        return "unconfigured"
    if not connector.enabled:
        return "disabled"
    if not is_permitted(connector.source, settings):
        return "restricted"
    return None


def _is_overdue(connector: Connector | None, state: ConnectorState, now: datetime) -> bool:
    if ran_ahead(state, now):
        return True
    if state.due_at is None:
        return False
    interval = discovery_interval(connector) if connector else None
    grace = max(GRACE_MIN, min(interval or GRACE_MAX, GRACE_MAX))
    return now > state.due_at + grace
