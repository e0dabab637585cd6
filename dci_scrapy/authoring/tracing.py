"""One document through every stage, with the reason for each step."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scrapy.settings import Settings

from dci_scrapy.authoring.resolve_target import (
    NoBody,
    Stored,
    connector_for_url,
    fetch_now,
    find_stored,
    has_database,
    permitted_connector,
    url_for,
)
from dci_scrapy.config.expressions import matches_any
from dci_scrapy.config.extractors import Extractor, field_of
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.extract.extraction import Processed, process
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import FETCHER, LEVEL
from dci_scrapy.model.document import Document
from dci_scrapy.model.record import Record
from dci_scrapy.ops.assisted_reading import process_as_run
from dci_scrapy.query.index_view import Published, open_index
from dci_scrapy.store import reading
from dci_scrapy.text.credentials import hide_credentials


@dataclass(slots=True)
class Trace:
    connector: Connector
    url: str
    stored: Stored | None
    doc: Document | None = None
    trouble: str | None = None  # why there is no document
    level: int | None = None
    fetcher: str | None = None  # known only of a fetch made now
    done: Processed | None = None
    entities: dict[str, Published] = field(default_factory=dict)  # by the key of this document's record

    @property
    def version(self) -> str:
        return effective_version(self.connector)


def trace(settings: Settings, reference: str, connector_name: str | None, *, live: bool, replay: str | None) -> Trace:
    connector = permitted_connector(settings, connector_name) if connector_name else None
    stored = find_stored(settings, reference, connector)
    url = stored.tracked.url if stored else url_for(connector, reference)
    if connector is None:
        connector = (
            permitted_connector(settings, stored.tracked.connector) if stored else connector_for_url(settings, url)
        )
    traced = Trace(connector, hide_credentials(url), stored)
    try:
        if live or replay:
            traced.doc, response = fetch_now(settings, connector, url, replay, stored.tracked if stored else None)
            traced.level, traced.fetcher = response.meta[LEVEL], response.meta[FETCHER]
        elif stored:
            traced.doc, traced.level = stored.document(settings), stored.tracked.level
        else:
            traced.trouble = "No run has met this URL. Add --live to fetch it now."
    except FetchFailed as failure:
        traced.trouble = f"{failure.code}: {failure.message}"
    except NoBody as error:
        traced.trouble = f"{error}. Add --live to fetch it now."
    if traced.doc:
        traced.done = process_as_run(settings, connector, traced.doc) if stored else process(connector, traced.doc)
    if name := (stored and stored.tracked.id) or (traced.doc and traced.doc.id):
        traced.entities = entities_of(settings, name)
    return traced


def entities_of(settings: Settings, document_id: str) -> dict[str, Published]:
    """The published entities that a document's records are part of, by the records' keys."""
    if not has_database(settings):
        return {}
    with open_index(settings) as index:
        found = index.shown(reading.by_document(index.conn, index.snapshot.id, document_id))
    return {each.key: entity for entity in found for each in entity.citations if each.document_id == document_id}


def why_included(connector: Connector, url: str) -> str:
    """What discovery's filters say of this URL, as the file stands now."""
    discovery = connector.discovery
    if connector.implementation:
        return f"the {connector.implementation} spider chooses its own requests"
    if any(usable_url(connector.absolute(seed.url)) == url for seed in discovery.seeds):
        return "included as a seed"
    if pattern := _first_match(discovery.exclude, url):
        return f"left out, as it matches exclude {pattern}"
    if pattern := _first_match(discovery.include, url):
        return f"included, as it matches {pattern}"
    return "left out, as it matches no include pattern" if discovery.include else "included, as nothing filters it"


def why_typed(connector: Connector, doc: Document) -> str:
    rule = connector.discovery.rule_for(doc.final_url)
    if any(
        seed.page_type and connector.absolute(seed.url) in (doc.url, doc.final_url)
        for seed in connector.discovery.seeds
    ):
        return "from its seed"
    if rule and rule.page_type and doc.page_type in (None, rule.page_type):
        return f"from classify {rule.pattern}"
    return "as it was when last discovered" if doc.page_type else "judged from the URL and the headings"


def extractor_verdicts(connector: Connector, done: Processed) -> Iterator[tuple[str, bool, str]]:
    """Each extractor's name, whether it read the page, and with what or why not."""
    matched = done.extraction.extractors
    for name, extractor in connector.extractors.items():
        yield name, name in matched, _how(extractor, done) if name in matched else _why_not(extractor, done)
    for name in matched:
        if name not in connector.extractors:
            yield name, True, "the implementation's parser" if connector.implementation else "no other took this story"


def _how(extractor: Extractor, done: Processed) -> str:
    how = " and ".join(filter(None, [extractor.parser, "its rules" if extractor.fields else None]))
    records: list[Record] = done.extraction.records
    filled = {name for record in records for name in record.claims} | {issue.field for issue in done.issues}
    silent = [name for name in extractor.fields if field_of(name) not in filled and name not in extractor.key_parts]
    return f"read it with {how}" + (f"; nothing was found for {', '.join(silent)}" if silent else "")


def _why_not(extractor: Extractor, done: Processed) -> str:
    doc, page_type = done.page.doc, done.extraction.page_type
    if page_type is None or done.extraction.unreadable:
        return "not tried, as the page could not be read"
    if extractor.match and not any(matches_any(extractor.match, url) for url in (doc.url, doc.final_url)):
        return f"the URL does not match {' or '.join(extractor.match)}"
    if doc.meta.get("fromFeed") and (not extractor.page_types or page_type in extractor.page_types):
        return "only a feed item stands in for the page"
    return f"it does not take pages of type {page_type}"


def _first_match(patterns: list[str], url: str) -> str | None:
    return next((pattern for pattern in patterns if matches_any([pattern], url)), None)
