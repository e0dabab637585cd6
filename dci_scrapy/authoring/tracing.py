"""One document through every stage, with the reason for each step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scrapy.settings import Settings

from dci_scrapy.authoring.contests import Contest, contests_of
from dci_scrapy.authoring.resolve_target import (
    NoBody,
    StoredDocument,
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
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.extract.extraction import Processed, process
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import FETCHER, LEVEL
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.state import DocumentState
from dci_scrapy.ops.assisted_reading import process_as_run
from dci_scrapy.query.index_view import Published, open_index
from dci_scrapy.store import reading
from dci_scrapy.text.credentials import hide_credentials


class ExtractorUse(NamedTuple):
    """Whether an extractor read the document, and with what or why not."""

    name: str
    matched: bool
    why: str


@dataclass(slots=True)
class Trace:
    """All that is known of one document's way."""

    connector: Connector
    url: str
    stored: StoredDocument | None
    doc: Document | None = None
    trouble: str | None = None  # why there is no document
    level: int | None = None
    fetcher: str | None = None  # known only of a fetch made now
    done: Processed | None = None
    entities: dict[str, Published] = field(default_factory=dict)  # by the key of this document's record

    @property
    def version(self) -> str:
        return effective_version(self.connector)

    @property
    def state(self) -> DocumentState | None:
        return self.stored.state if self.stored else None

    @property
    def document_id(self) -> str | None:
        if self.state:
            return self.state.id
        return self.doc.id if self.doc else None

    def contests(self, field_name: str | None = None) -> list[Contest]:
        """Return what was weighed for every field, or for one. Raises ConfigError for an unknown field."""
        contests = contests_of(self.done.extraction) if self.done else []
        if field_name is None:
            return contests
        known = {contest.field for contest in contests}.union(*KINDS.values())
        if field_name not in known:
            raise ConfigError(f"There is no field {field_name}{suggest(field_name, known)}")
        return [contest for contest in contests if contest.field == field_name]


def trace(settings: Settings, reference: str, connector_name: str | None, *, live: bool, replay: str | None) -> Trace:
    """Find or fetch a document, and read it with today's rules. Nothing is stored."""
    traced = _identify(settings, reference, connector_name)
    try:
        if live or replay:
            traced.doc, response = fetch_now(settings, traced.connector, traced.url, replay, traced.state)
            traced.level = response.meta[LEVEL]
            traced.fetcher = response.meta[FETCHER]
        elif traced.stored:
            traced.doc = traced.stored.document(settings)
            traced.level = traced.stored.state.level
        else:
            traced.trouble = "No run has met this URL. Add --live to fetch it now."
    except FetchFailed as failure:
        traced.trouble = f"{failure.code}: {failure.message}"
    except NoBody as error:
        traced.trouble = f"{error}. Add --live to fetch it now."
    traced.url = hide_credentials(traced.url)

    if traced.doc and traced.stored:
        traced.done = process_as_run(settings, traced.connector, traced.doc)
    elif traced.doc:
        traced.done = process(traced.connector, traced.doc)
    if traced.document_id:
        traced.entities = entities_of(settings, traced.document_id)
    return traced


def _identify(settings: Settings, reference: str, connector_name: str | None) -> Trace:
    connector = permitted_connector(settings, connector_name) if connector_name else None
    stored = find_stored(settings, reference, connector)
    if stored:
        connector = connector or permitted_connector(settings, stored.state.connector)
        return Trace(connector, stored.state.url, stored)
    url = url_for(connector, reference)
    return Trace(connector or connector_for_url(settings, url), url, None)


def as_json(traced: Trace, field_name: str | None) -> dict[str, Any]:
    """Return the trace as `dci trace --json` prints it."""
    told: dict[str, Any] = {
        "url": traced.url,
        "documentId": traced.document_id,
        "connector": traced.connector.id,
        "included": why_included(traced),
        "level": traced.level,
        "trouble": traced.trouble,
        "entities": {key: entity.id for key, entity in traced.entities.items()},
    }
    done = traced.done
    if done is None:
        return told
    return told | {
        "status": done.page.doc.status,
        "pageType": done.extraction.page_type,
        "extractors": [use._asdict() for use in extractor_uses(traced.connector, done)],
        "records": [record.as_json() for record in done.accepted],
        "rejected": [record.as_json() for record in done.rejected],
        "announcement": done.extraction.announcement,
        "fields": [contest.as_json() for contest in traced.contests(field_name)],
        "suggestions": [suggestion._asdict() for suggestion in done.extraction.suggestions],
        "issues": [issue.as_json() for issue in done.issues],
    }


def entities_of(settings: Settings, document_id: str) -> dict[str, Published]:
    """Return the published entities that a document's records are part of, by the records' keys."""
    if not has_database(settings):
        return {}
    with open_index(settings) as index:
        found = index.shown(reading.by_document(index.conn, index.snapshot.id, document_id))
    by_key: dict[str, Published] = {}
    for entity in found:
        by_key |= {each.key: entity for each in entity.citations if each.document_id == document_id}
    return by_key


def why_included(traced: Trace) -> str:
    """Say what discovery's filters make of the URL, as the file stands now."""
    connector = traced.connector
    discovery = connector.discovery
    url = traced.url
    if traced.state and traced.state.via:
        url = traced.state.via
    if connector.implementation:
        return f"the {connector.implementation} spider chooses its own requests"
    if url in [usable_url(connector.absolute(seed.url)) for seed in discovery.seeds]:
        return "included as a seed"
    for pattern in discovery.exclude:
        if matches_any([pattern], url):
            return f"left out, as it matches exclude {pattern}"
    for pattern in discovery.include:
        if matches_any([pattern], url):
            return f"included, as it matches {pattern}"
    if discovery.include:
        return "left out, as it matches no include pattern"
    return "included, as nothing filters it"


def why_typed(connector: Connector, doc: Document) -> str:
    """Say where the document's page type came from."""
    for seed in connector.discovery.seeds:
        if seed.page_type and connector.absolute(seed.url) in (doc.url, doc.final_url):
            return "from its seed"
    rule = connector.discovery.rule_for(doc.final_url)
    if rule and rule.page_type and doc.page_type in (None, rule.page_type):
        return f"from classify {rule.pattern}"
    if doc.page_type:
        return "as it was when last discovered"
    return "judged from the URL and the headings"


def extractor_uses(connector: Connector, done: Processed) -> Iterator[ExtractorUse]:
    matched = done.extraction.extractors
    for name, extractor in connector.extractors.items():
        if name in matched:
            yield ExtractorUse(name, True, _how_it_read(extractor, done))
        else:
            yield ExtractorUse(name, False, _why_it_did_not(extractor, done))
    why = "the implementation's parser" if connector.implementation else "no other took this story"
    for name in matched:
        if name not in connector.extractors:
            yield ExtractorUse(name, True, why)


def _how_it_read(extractor: Extractor, done: Processed) -> str:
    means = [extractor.parser] if extractor.parser else []
    if extractor.fields:
        means.append("its rules")
    how = f"read it with {' and '.join(means)}"
    answered = {issue.field for issue in done.issues}
    for record in done.extraction.records:
        answered.update(record.claims)
    silent = [name for name in extractor.fields if field_of(name) not in answered and name not in extractor.key_parts]
    if silent:
        return f"{how}; nothing was found for {', '.join(silent)}"
    return how


def _why_it_did_not(extractor: Extractor, done: Processed) -> str:
    doc = done.page.doc
    page_type = done.extraction.page_type
    if page_type is None or done.extraction.unreadable:
        return "not tried, as the page could not be read"
    fits_url = matches_any(extractor.match, doc.url) or matches_any(extractor.match, doc.final_url)
    if extractor.match and not fits_url:
        return f"the URL does not match {' or '.join(extractor.match)}"
    takes_type = not extractor.page_types or page_type in extractor.page_types
    if takes_type and doc.meta.get("fromFeed"):
        return "only a feed item stands in for the page"
    return f"it does not take pages of type {page_type}"
