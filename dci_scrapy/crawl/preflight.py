"""Checks, before the first request, whether a connector may run at all."""

from typing import TYPE_CHECKING

from dci_scrapy.config.rights import require_permission
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.options import Options
from dci_scrapy.extract.loader import all_connectors, get_connector
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish.rematch import local_policy
from dci_scrapy.store.archive import archive_location
from dci_scrapy.store.database import database_url

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


def admit(reference: str | Connector, options: Options, settings: "BaseSettings") -> Connector:
    """Returns the connector, or raises ConfigError if it cannot run with these options."""
    if isinstance(reference, Connector):
        connector = reference
    else:
        connector = get_connector(reference, settings["DCI_CONFIG_DIR"])
    require_permission(connector.source, settings)
    if not (connector.enabled or options.dry_run):
        raise ConfigError(f"{connector.id} has `enabled: false`. Enable it, or try it with a dry run.")
    if options.url and (connector.implementation or connector.reads_tables):
        raise ConfigError(f"{connector.id} chooses its own requests, so it takes no `url`")
    groups = _schedule_groups(connector)
    if options.group and options.group not in groups:
        raise ConfigError(f"{connector.id} has no group {options.group!r}; it has {', '.join(groups)}")
    if options.reprocess and options.dry_run:
        raise ConfigError("Reprocessing has no dry run. To preview it, quarantine the connector and review the run.")
    return connector


def check_settings(settings: "BaseSettings") -> None:
    """Raises ConfigError for a setting that would otherwise fail a run at its end."""
    archive_location(settings)
    database_url(settings)
    local_policy(settings)


def only_connector_of(implementation: str, settings: "BaseSettings") -> Connector:
    """Returns what a spider runs when it is called by its own name, with no connector."""
    if implementation == "generic":
        raise ConfigError("Name a connector, as in `scrapy crawl generic -a connector=databank`")
    connectors, _errors = all_connectors(settings["DCI_CONFIG_DIR"])
    found = [each for each in connectors.values() if each.implementation == implementation]
    if len(found) != 1:
        raise ConfigError(f"Name a connector with `-a connector=<id>`: {len(found)} use {implementation}")
    return found[0]


def _schedule_groups(connector: Connector) -> list[str]:
    groups = {"default", "seed"}
    groups.update(seed.group for seed in connector.discovery.seeds)
    groups.update(rule.group for rule in connector.discovery.classify)
    return sorted(groups)
