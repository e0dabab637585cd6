"""Which connectors have something to do."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.index.identity import digest_of
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.store import connectors, leases
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

DISCOVERY_GROUPS = ("sitemap", "rss")


def config_digest(connector: Connector) -> str:
    return digest_of([effective_version(connector), connector.model_dump_json()])[:16]


def discovery_interval(connector: Connector) -> timedelta | None:
    """That of its `sitemap` or `rss` group, or else the shortest in its schedule."""
    groups = [group for group in DISCOVERY_GROUPS if group in connector.schedule] or connector.schedule or ["seed"]
    return min(filter(None, map(connector.interval, groups)), default=None)


def next_discovery(connector: Connector, discovered_at: datetime) -> datetime | None:
    interval = discovery_interval(connector)
    return discovered_at + interval if interval else None


def is_due(connector: Connector, state: ConnectorState, now: datetime) -> bool:
    """A new or edited connector is due at once."""
    return bool(state.due_at and state.due_at <= now) or state.config_digest != config_digest(connector)


def subscribed(candidates: Iterable[Connector], settings: "BaseSettings") -> list[Connector]:
    """The user's own, and the bundled ones that have been run. A timer starts on no other site unasked."""
    own = Path(settings["DCI_CONFIG_DIR"], "connectors").resolve()
    with open_database(settings).read() as conn:
        started = connectors.every(conn)
    return [each for each in candidates if each.id in started or (each.folder and each.folder.resolve() == own)]


def runnable(candidates: Iterable[Connector], settings: "BaseSettings", *, only_due: bool) -> list[Connector]:
    """Those that an unattended run may take: enabled, permitted, not retired and not running already."""
    with open_database(settings).read() as conn:
        states, running = connectors.every(conn), leases.running(conn)
    now = clock.now()
    chosen = []
    for connector in candidates:
        state = states.get(connector.id) or ConnectorState(connector.id)
        parked = not connector.enabled or state.retired or not is_permitted(connector.source, settings)
        if not parked and connector.id not in running and (not only_due or is_due(connector, state, now)):
            chosen.append(connector)
    return chosen
