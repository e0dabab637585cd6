"""Whether a connector may run at all."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dci_scrapy.config.loader import all_connectors, get_connector
from dci_scrapy.config.rights import require_permission
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl import due
from dci_scrapy.crawl.options import Options
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish.rematch import local_policy
from dci_scrapy.store.archive import archive_location
from dci_scrapy.store.database import database_url

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


def admit(reference: str | Connector, options: Options, settings: "BaseSettings") -> Connector:
    connector = reference if isinstance(reference, Connector) else get_connector(reference, settings["DCI_CONFIG_DIR"])
    require_permission(connector.source, settings)
    if not (connector.enabled or options.dry_run):
        raise ConfigError(f"{connector.id} has `enabled: false`. Enable it, or try it with a dry run.")
    if options.url and connector.implementation:
        raise ConfigError(f"{connector.id} chooses its own requests, so it takes no `url`")
    discovery = connector.discovery
    groups = {
        "default",
        "seed",
        *(seed.group for seed in discovery.seeds),
        *(rule.group for rule in discovery.classify),
    }
    if options.group and options.group not in groups:
        raise ConfigError(f"{connector.id} has no group {options.group!r}; it has {', '.join(sorted(groups))}")
    if options.reprocess and options.dry_run:
        raise ConfigError("Reprocessing has no dry run. To preview it, quarantine the connector and review the run.")
    check_settings(settings)
    return connector


def choose_connectors(
    references: Sequence[str], options: Options, settings: "BaseSettings", country: str | None = None
) -> tuple[list[Connector], list[ConfigError]]:
    """Those named, or else all that a timer may run. One that is wrong is reported, and does not stop the rest."""
    check_settings(settings)
    configured, errors = ({}, []) if references else all_connectors(settings["DCI_CONFIG_DIR"])
    unattended = [each for each in configured.values() if not country or _covers(each, country.upper())]
    if not references:
        unattended = due.subscribed(unattended, settings) if options.due else unattended
        unattended = due.runnable(unattended, settings, only_due=options.due)
    chosen: dict[str, Connector] = {}
    for reference in references or unattended:
        try:
            connector = admit(reference, options, settings)
            chosen[connector.id] = connector
        except ConfigError as error:
            errors.append(error)
    named = [each for each in chosen.values() if not country or _covers(each, country.upper())]
    return due.runnable(named, settings, only_due=True) if references and options.due else named, errors


def _covers(connector: Connector, country: str) -> bool:
    return connector.coverage.is_global or country in connector.coverage.countries


def check_settings(settings: "BaseSettings") -> None:
    """Finds before the first request what would otherwise fail a run at its end."""
    archive_location(settings)
    database_url(settings)
    local_policy(settings)


def only_connector_of(implementation: str, settings: "BaseSettings") -> Connector:
    """What a spider runs when it is called by its own name with no connector."""
    if implementation == "generic":
        raise ConfigError("Name a connector, as in `scrapy crawl generic -a connector=databank`")
    found = [
        each for each in all_connectors(settings["DCI_CONFIG_DIR"])[0].values() if each.implementation == implementation
    ]
    if len(found) != 1:
        raise ConfigError(f"Name a connector with `-a connector=<id>`: {len(found)} use {implementation}")
    return found[0]
