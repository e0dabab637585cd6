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


class ShellTarget(NamedTuple):
    """The connector and the page that a shell opens with."""

    reference: str | None  # the connector's id or path
    connector: Connector | None
    url: str | None = None
    doc: Document | None = None

    def run(self, crawler: Crawler, loop: AbstractEventLoop | None, code: str | None, *, redirect: bool) -> int:
        """Run the shell. The exit status is 1 if code was to run on a page that could not be fetched."""
        if self.reference is None or self.connector is None:
            response = response_of(self.doc) if self.doc else None
            Shell(crawler, code=code, loop=loop).start(response=response)
            return 0
        shell = ConnectorShell(crawler, self.reference, self.connector, code=code, loop=loop)
        response = shell.open(self.doc) if self.doc else None
        shell.start(url=self.url, response=response, redirect=redirect)
        if code and self.url and shell.doc is None:
            return 1
        return 0


def shell_target(
    settings: Settings, page: str | None, reference: str | None, url: str | None, replay: str | None
) -> ShellTarget:
    """Resolve the command's arguments, and tell the downloader middlewares whose terms to fetch on."""
    if replay:
        settings.set("DCI_REPLAY", read_options({"replay": replay}).replay, "cmdline")
    connector = resolve_target.permitted_connector(settings, reference) if reference else None
    target = ShellTarget(reference, connector)
    if page:
        target = _with_page(target, settings, page, url)
    if url and not target.doc:
        raise ConfigError("--url gives the address of a file")
    settings.set("DCI_CONNECTOR", target.connector, "cmdline")
    return target


def _with_page(target: ShellTarget, settings: Settings, page: str, url: str | None) -> ShellTarget:
    connector = target.connector
    if resolve_target.is_document_id(page):
        stored = resolve_target.find_stored(settings, page, connector)
        assert stored
        reference = target.reference or stored.state.connector
        connector = resolve_target.permitted_connector(settings, reference)
        return ShellTarget(reference, connector, doc=stored.document(settings))
    if _is_meant_as_a_file(page, connector):
        doc = resolve_target.read_file(connector or trial_connector("localhost"), page, url)
        return target._replace(doc=doc)
    return target._replace(url=resolve_target.url_for(connector, page))


def _is_meant_as_a_file(page: str, connector: Connector | None) -> bool:
    """Whether this names a file, even a missing one, so that a mistyped name is not taken for a host."""
    if resolve_target.is_file(page):
        return True
    if "/" not in page and Path(page).suffix.lower() in _SAVED_PAGES:
        return True
    if connector:  # then `/path` is a page on its domain
        return page.startswith(("./", "../"))
    return page.startswith((".", "/"))
