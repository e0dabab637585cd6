"""From what a user typed (a URL, a document id or a file) to a document and its connector."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from scrapy.http import Response
from scrapy.settings import Settings
from sqlalchemy import Connection

from dci_scrapy.authoring.fetch import OneOffSpider, document_of, run_one_off
from dci_scrapy.authoring.saved_pages import saved_document
from dci_scrapy.config.rights import require_permission
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.secrets import with_typed_url
from dci_scrapy.crawl.documents import restored
from dci_scrapy.crawl.listing import Listing, usable_url
from dci_scrapy.crawl.options import read_options
from dci_scrapy.extract.loader import all_connectors, connector_files, get_connector
from dci_scrapy.fetch.meta import MIN_LEVEL
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, DciError, Unreadable
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store import documents, snapshots
from dci_scrapy.store.archive import archive_location, open_archive
from dci_scrapy.store.database import database_url, open_database
from dci_scrapy.store.documents import Capture
from dci_scrapy.text.credentials import hide_credentials
from dci_scrapy.text.hosts import host_of, same_site
from dci_scrapy.text.urls import is_loopback


@dataclass(slots=True)
class StoredDocument:
    """A document that a run has met, with its latest reply if that was archived."""

    state: DocumentState
    capture: Capture | None

    def document(self, settings: Settings) -> Document:
        """Return it with its archived body, or raise NoBody."""
        state = self.state
        if self.capture is None:
            why = f"its last fetch ended in {state.outcome}" if state.outcome else "it has not been fetched yet"
            raise NoBody(f"{state.url} has no archived body: {why}")
        body = open_archive(archive_location(settings)).get(self.capture.body_hash)
        if body is None:
            raise NoBody(f"The archive no longer has the body of {state.url}")
        return restored(state, self.capture, body)


class NoBody(DciError):
    """A document is known, but there is nothing of it to read."""


def web_address(given: str) -> str:
    """Return the canonical URL, with the scheme that people leave out."""
    text = given.strip()
    if "://" not in text:
        scheme = "http" if is_loopback(host_of(f"//{text}")) else "https"
        text = f"{scheme}://{text}"
    try:
        parts = urlsplit(text)
        has_host = parts.hostname and parts.port != 0 and " " not in parts.netloc
    except ValueError:
        has_host = False
    url = usable_url(text) if has_host else None
    if url is None:
        raise ConfigError(f"{given!r} is not an http or https URL")
    if parts.username is not None:
        raise ConfigError("A URL may not carry a login: only public pages are read")
    return url


def is_document_id(reference: str) -> bool:
    return reference.startswith("doc_") and reference[4:].isalnum()


def is_file(reference: str) -> bool:
    return "://" not in reference and os.path.isfile(reference)


def url_for(connector: Connector | None, reference: str) -> str:
    """Return the URL that a user means. A path counts as one on the connector's domain."""
    if connector and reference.startswith("/"):
        reference = connector.absolute(reference)
    return web_address(reference)


def has_database(settings: Settings) -> bool:
    """Whether there is a database. Opening a missing one would leave an empty file behind."""
    url = database_url(settings)
    return url.get_backend_name() != "sqlite" or Path(url.database or "").exists()


def find_stored(settings: Settings, reference: str, connector: Connector | None = None) -> StoredDocument | None:
    """Look up a document by its id or URL.

    Raises ConfigError for an unknown id, for a URL that several connectors have, and for a restricted source.
    """
    stored = _look_up(settings, reference, connector) if has_database(settings) else None
    if stored is None and is_document_id(reference):
        whose = f" of {connector.id}" if connector else ""
        raise ConfigError(f"There is no document {reference}{whose}")
    return stored


def _look_up(settings: Settings, reference: str, connector: Connector | None) -> StoredDocument | None:
    spellings = _spellings(reference, connector)
    with open_database(settings).read() as conn:
        state = _only_state(conn, spellings, connector)
        if state is None:
            return None
        if state.moved_to:
            state = next(iter(documents.find(conn, state.moved_to)), state)
        capture = documents.latest_captures(conn, [state.id]).get(state.id)
        published = snapshots.sources_at(conn).get(state.connector)
    if published:
        require_permission(published, settings)
    if connector is None and state.connector in connector_files(settings["DCI_CONFIG_DIR"]):
        permitted_connector(settings, state.connector)
    return StoredDocument(state, capture)


def _spellings(reference: str, connector: Connector | None) -> list[str]:
    """Return the forms in which the database may have a document that was typed so."""
    if is_document_id(reference) or reference.startswith("file:"):
        return [reference]
    url = url_for(connector, reference)
    return [reference, url, url.removesuffix("/"), f"{url}/", hide_credentials(url)]


def _only_state(conn: Connection, spellings: list[str], connector: Connector | None) -> DocumentState | None:
    by_connector: dict[str, DocumentState] = {}
    for spelling in spellings:
        for state in documents.find(conn, spelling):
            by_connector.setdefault(state.connector, state)
    if connector:
        return by_connector.get(connector.id)
    if len(by_connector) > 1:
        raise ConfigError(f"Several connectors have this URL. Name one with --connector: {', '.join(by_connector)}")
    return next(iter(by_connector.values()), None)


def permitted_connector(settings: Settings, reference: str) -> Connector:
    connector = get_connector(reference, settings["DCI_CONFIG_DIR"])
    require_permission(connector.source, settings)
    return connector


def connector_for_url(settings: Settings, url: str) -> Connector:
    """Return the connector of this site; of several, the one whose patterns ask for the URL."""
    connectors, _ = all_connectors(settings["DCI_CONFIG_DIR"])
    on_site = [connector for connector in connectors.values() if _crawls_site_of(connector, url)]
    named = [each for each in on_site if Listing(each).names(url)]
    fitting = named or [each for each in on_site if Listing(each).wants(url)] or on_site
    if not fitting:
        raise ConfigError(f"No connector reads {urlsplit(url).netloc}. Name one with --connector, or try `dci new`.")
    if len(fitting) > 1:
        ids = ", ".join(each.id for each in fitting)
        raise ConfigError(f"Several connectors read this site. Name one with --connector: {ids}")
    require_permission(fitting[0].source, settings)
    return fitting[0]


def _crawls_site_of(connector: Connector, url: str) -> bool:
    if connector.implementation or not same_site(url, connector.base_url):
        return False
    return urlsplit(connector.base_url).port in (None, urlsplit(url).port)


def read_file(connector: Connector, name: str, url: str | None) -> Document:
    try:
        return saved_document(connector, Path(name), url)
    except Unreadable as error:
        raise ConfigError(error.message) from None


def request_meta(connector: Connector, url: str) -> dict[str, object]:
    """Return the level at which a crawl would start this URL."""
    seeds = [seed for seed in connector.discovery.seeds if usable_url(connector.absolute(seed.url)) == url]
    rules = [*seeds, connector.discovery.rule_for(url)]
    return {MIN_LEVEL: next((rule.min_level for rule in rules if rule and rule.min_level), 1)}


def fetch_now(
    settings: Settings, connector: Connector, url: str, replay: str | None, state: DocumentState | None = None
) -> tuple[Document, Response]:
    """Fetch a URL, or raise FetchFailed. What discovery knew of the page, such as its feed item, goes with it."""
    if connector.implementation:
        raise ConfigError(f"{connector.id} chooses its own requests, so only its archived replies can be read")
    read_options({"replay": replay})
    connector, url = with_typed_url(connector, url)

    async def fetch(spider: OneOffSpider) -> Response:
        return await spider.download(url, request_meta(connector, url))

    response = run_one_off(settings, connector, replay, fetch)
    doc = document_of(connector.id, response)
    if state:
        doc = replace(doc, meta=state.meta or {})
    return doc, response
