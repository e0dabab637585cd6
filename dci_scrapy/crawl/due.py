"""Which connectors a command takes, and which of them have something to do."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.secrets import secret_fingerprint
from dci_scrapy.extract.loader import check_connectors, is_users_own
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.index.identity import digest_of
from dci_scrapy.index.scheduling import ran_ahead
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.store import connectors, leases, runs
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

DISCOVERY_GROUPS = ("sitemap", "rss")


def config_digest(connector: Connector) -> str:
    """Returns a digest that changes with the connector's YAML, its secrets and its parsers' code."""
    parts = [effective_version(connector), connector.model_dump_json(), *secret_fingerprint(connector)]
    return digest_of(parts)[:16]


def discovery_interval(connector: Connector) -> timedelta | None:
    """Returns the interval of its `sitemap` or `rss` group, or else the shortest in its schedule."""
    groups = [group for group in DISCOVERY_GROUPS if group in connector.schedule]
    if not groups:
        groups = list(connector.schedule) or ["seed"]
    intervals = [connector.interval(group) for group in groups]
    return min((interval for interval in intervals if interval), default=None)


def next_discovery(connector: Connector, discovered_at: datetime) -> datetime | None:
    interval = discovery_interval(connector)
    if not interval:
        return None
    return discovered_at + interval


def is_due(connector: Connector, state: ConnectorState, now: datetime) -> bool:
    """Whether its time has come. A new or edited connector is due at once."""
    if state.due_at and state.due_at <= now:
        return True
    if ran_ahead(state, now):
        return True
    return state.config_digest != config_digest(connector)


def choose(
    references: Sequence[str], settings: "BaseSettings", *, only_due: bool, country: str | None = None
) -> tuple[list[Connector], list[ConfigError]]:
    """Returns the connectors named, or else all that may run, and the errors in their files."""
    chosen, errors = check_connectors(list(references), settings["DCI_CONFIG_DIR"])
    if country:
        chosen = [connector for connector in chosen if _covers(connector, country.upper())]
    if references and not only_due:
        return chosen, errors
    if references:
        # One that is named but may not run stays, so that the user is told why.
        refused = [connector for connector in chosen if not _is_allowed(connector, settings)]
        return refused + runnable(chosen, settings, only_due=True), errors
    if only_due:
        chosen = subscribed(chosen, settings)
    return runnable(chosen, settings, only_due=only_due), errors


def subscribed(candidates: Iterable[Connector], settings: "BaseSettings") -> list[Connector]:
    """Returns those that the user wrote or has run. A timer visits no other site unasked."""
    with open_database(settings).read() as conn:
        last_runs = runs.latest_of_each(conn, connectors.every(conn))
    config_dir = settings["DCI_CONFIG_DIR"]
    return [each for each in candidates if each.id in last_runs or is_users_own(each, config_dir)]


def runnable(candidates: Iterable[Connector], settings: "BaseSettings", *, only_due: bool) -> list[Connector]:
    """Returns those that are enabled, permitted, not retired and not running already."""
    with open_database(settings).read() as conn:
        states = connectors.every(conn)
        running = leases.running(conn)
    now = clock.now()
    chosen = []
    for connector in candidates:
        state = states.get(connector.id) or ConnectorState(connector.id)
        if not _is_allowed(connector, settings) or state.retired or connector.id in running:
            continue
        if only_due and not is_due(connector, state, now):
            continue
        chosen.append(connector)
    return chosen


def _is_allowed(connector: Connector, settings: "BaseSettings") -> bool:
    return connector.enabled and is_permitted(connector.source, settings)


def _covers(connector: Connector, country: str) -> bool:
    return connector.coverage.is_global or country in connector.coverage.countries
