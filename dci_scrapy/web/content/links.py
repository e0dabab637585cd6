"""The page that a person can read for a record, where DCI itself read an API or a data file."""

import re
from typing import TYPE_CHECKING

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

# Datasets with a page for each record, by the form of the record's key.
_RECORD_PAGES = (
    (re.compile(r"osm:((?:node|way|relation)/\d+)"), "https://www.openstreetmap.org/{}"),
    (re.compile(r"peeringdb:((?:fac|ix|campus|org)/\d+)"), "https://www.peeringdb.com/{}"),
    (re.compile(r"wikidata:q(\d+)"), "https://www.wikidata.org/wiki/Q{}"),
)
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
# Their records give their own addresses, though they are fetched as data.
_WITH_OWN_PAGES = ("files", "edgar")


class Links:
    """Finds readable pages, with the help of the connectors' files."""

    def __init__(self, settings: "BaseSettings") -> None:
        self._config_dir = settings["DCI_CONFIG_DIR"]
        self._connectors: dict[str, Connector | None] = {}

    def readable(self, connector_id: str, key: str, url: str) -> str | None:
        """Returns the record's own page, or else its dataset's. A local file has neither."""
        for pattern, template in _RECORD_PAGES:
            match = pattern.fullmatch(key)
            if match:
                return template.format(match[1])
        if not web_address(url):
            return None
        connector = self._connector(connector_id)
        if connector is None or connector.mode not in ("api", "dataset"):
            return url
        if connector.implementation in _WITH_OWN_PAGES:
            return url
        return web_address(connector.homepage) or f"{connector.base_url}/"

    def _connector(self, connector_id: str) -> Connector | None:
        if connector_id not in self._connectors:
            try:
                self._connectors[connector_id] = get_connector(connector_id, self._config_dir)
            except ConfigError:  # a colleague's source, or a correction
                self._connectors[connector_id] = None
        return self._connectors[connector_id]


def web_address(url: object) -> str | None:
    """Returns the URL if it is one of the web, which `file:` and `javascript:` are not."""
    if isinstance(url, str) and _WEB_ADDRESS.fullmatch(url):
        return url
    return None
