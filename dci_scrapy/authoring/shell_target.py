"""What a shell starts with: a connector or none, and a URL, a stored document or a file."""

from asyncio import AbstractEventLoop
from pathlib import Path
from typing import NamedTuple

from scrapy.crawler import Crawler
from scrapy.settings import Settings
from scrapy.shell import Shell

from dci_scrapy.authoring import resolve_target
from dci_scrapy.authoring.samples import trial_connector
from dci_scrapy.authoring.shell import ConnectorShell, response_of
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.options import read_options
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError

_SAVED_PAGES = (".html", ".htm", ".json", ".xml", ".pdf")


class Opening(NamedTuple):
    reference: str | None  # the connector's id or path
    connector: Connector | None
    url: str | None = None
    doc: Document | None = None

    def run(self, crawler: Crawler, loop: AbstractEventLoop | None, code: str | None, *, redirect: bool) -> int:
        """The exit status: 1 if code was to run on a page that could not be fetched."""
        if self.reference and self.connector:
            shell = ConnectorShell(crawler, self.reference, self.connector, code=code, loop=loop)
            shell.start(url=self.url, response=shell.open(self.doc) if self.doc else None, redirect=redirect)
            return int(bool(code and self.url) and shell.doc is None)
        Shell(crawler, code=code, loop=loop).start(response=response_of(self.doc) if self.doc else None)
        return 0


def opening(
    settings: Settings, page: str | None, reference: str | None, url: str | None, replay: str | None
) -> Opening:
    """Also tells the downloader middlewares, through the settings, whose terms to fetch on."""
    if replay:
        settings.set("DCI_REPLAY", read_options({"replay": replay}).replay, "cmdline")
    connector = resolve_target.permitted_connector(settings, reference) if reference else None
    found = Opening(reference, connector)
    if page and resolve_target.is_document_id(page):
        stored = resolve_target.find_stored(settings, page, connector)
        assert stored
        reference = reference or stored.tracked.connector
        found = Opening(
            reference, resolve_target.permitted_connector(settings, reference), doc=stored.document(settings)
        )
    elif page and _is_file(page, connector):
        found = found._replace(doc=resolve_target.read_file(connector or trial_connector("localhost"), page, url))
    elif page:
        found = found._replace(url=resolve_target.url_for(connector, page))
    if url and not found.doc:
        raise ConfigError("--url gives the address of a file")
    settings.set("DCI_CONNECTOR", found.connector, "cmdline")
    return found


def _is_file(page: str, connector: Connector | None) -> bool:
    """Or meant as one, so that a mistyped name is not taken for a host."""
    is_bare_name = "/" not in page and Path(page).suffix.lower() in _SAVED_PAGES
    return resolve_target.is_file(page) or is_bare_name or page.startswith(("./", "../") if connector else (".", "/"))
