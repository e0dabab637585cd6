"""The one path from an archived document to checked records. Crawls, fixtures and every tool take it."""

import logging
import traceback
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple

from dci_scrapy.config.expressions import matches_any
from dci_scrapy.config.schema import Connector, Extractor
from dci_scrapy.extract.classify import classify, is_challenge, is_soft_404
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.declarative import parse_records, read_records
from dci_scrapy.extract.keys import full_key
from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.extract.packed_list import RECORDS_HELD_LIVE, PackedList
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.registry import registry
from dci_scrapy.extract.tables.formats import is_markup
from dci_scrapy.extract.tables.records import read_rows
from dci_scrapy.extract.validating import validate
from dci_scrapy.extract.values import clean
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import ANNOUNCEMENTS
from dci_scrapy.model.record import Origin, Record
from dci_scrapy.text.urls import url_fingerprint

FALLBACK_PARSER = "news_fallback_v1"

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Extraction:
    """All that one document gave, before its records are normalized and validated."""

    records: list[Record] = field(default_factory=list)
    packed: PackedList[Record] = field(default_factory=PackedList)  # those after `records`, with no origin
    issues: list[Issue] = field(default_factory=list)
    announcement: dict[str, Any] | None = None
    page_type: str | None = None
    extractors: list[str] = field(default_factory=list)  # those that matched
    partial: bool = False  # some of the document was not read, so its silence removes nothing
    unreadable: bool = False
    soft_404: bool = False
    off_topic: bool = False  # a story that was read properly and is about something else
    candidates: list[tuple[str, Any]] = field(default_factory=list)  # all that parsers weighed, by record key
    suggestions: list[Any] = field(default_factory=list)  # readings that fell just short


class Processed(NamedTuple):
    """A document's records, sorted into those that may be published and those that may not."""

    page: Page
    extraction: Extraction
    accepted: list[Record]
    rejected: list[Record]
    issues: list[Issue]  # of all three stages


def process(connector: Connector, doc: Document) -> Processed:
    page = Page(doc)
    return sort_records(connector, page, extract(connector, page))


def sort_records(connector: Connector, page: Page, extraction: Extraction) -> Processed:
    """Normalize and validate what a page gave."""
    done = Processed(page, extraction, [], [], list(extraction.issues))
    for record in extraction.records:
        issues = normalize(record, connector) + validate(record, connector)
        if any(issue.level == "error" for issue in issues):
            done.rejected.append(record)
        else:
            done.accepted.append(record)
        done.issues.extend(issues)
    return done


def extract(connector: Connector, page: Page, *, packs: bool = False) -> Extraction:
    """Read a document. This never raises: one that cannot be read gives a named issue and no records.

    With `packs`, all but the first records of a long document are in `packed`.
    """
    found = Extraction()
    try:
        read = _read_reply if connector.implementation else _read_page
        kept: PackedList[Record] = PackedList(live=RECORDS_HELD_LIVE if packs else None)
        found.packed = _one_for_each_key(connector, page, found, read(connector, page, found), kept)
        found.records, found.packed.head = found.packed.head, []
    except Unreadable as error:
        _give_up(found, Issue(error.code, "error", error.message, page.url))
    except MemoryError:
        _give_up(found, Issue("out_of_memory", "error", "Reading it took more memory than there is", page.url))
    except (Exception, SystemExit) as error:  # a parser's bug costs one document, not the run
        logger.debug("Reading %s failed", page.url, exc_info=True)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__}: {str(error)[:160]} ({PurePath(frame.filename).name}:{frame.lineno})"
        _give_up(found, Issue("parser_error", "error", clean(message), page.url))
    found.issues += page.issues
    found.off_topic = found.announcement is not None and not (found.records or found.partial or found.unreadable)
    origin = Origin(page.doc.id, page.url, page.doc.fetched_at)
    for record in found.records:
        record.origin = origin
    return found


def _give_up(found: Extraction, issue: Issue) -> None:
    found.records, found.unreadable = [], True
    found.issues.append(issue)


def _read_reply(connector: Connector, page: Page, found: Extraction) -> Iterator[Record]:
    parser = registry().implementations[connector.implementation or ""].parser
    found.page_type = page.doc.page_type
    return _run(parser, Extractor(parser=parser, params=connector.params), connector, page, found)


def _read_page(connector: Connector, page: Page, found: Extraction) -> Iterator[Record]:
    if not page.doc.meta.get("fromFeed"):
        if is_challenge(page):
            raise Unreadable("challenge_page", "This is a bot challenge, not the page that was asked for")
        if page.doc.status in (404, 410) or is_soft_404(page):
            found.soft_404 = True
            found.issues.append(Issue("soft_404", "warning", "The page says that it was not found", page.url))
            return
        if page.doc.status >= 400:
            raise Unreadable("http_error", f"The reply has status {page.doc.status}")
    found.page_type = page.doc.page_type or _hinted_type(connector, page.doc)
    if found.page_type is None:
        is_data = connector.reads_tables and not (is_markup(page) or page.is_pdf)
        found.page_type = "data" if is_data else classify(page)
    matched = dict(_matching(connector, page.doc, found.page_type))
    if not matched and found.page_type in ANNOUNCEMENTS and FALLBACK_PARSER in registry().parsers:
        matched = {FALLBACK_PARSER: Extractor(kind="news_event", parser=FALLBACK_PARSER)}
    first_kind = next((extractor.kind for extractor in matched.values()), None)
    for name, extractor in matched.items():
        key_suffix = "" if extractor.kind == first_kind else f"/{extractor.kind}"
        yield from _run(name, extractor, connector, page, found, key_suffix)


def _hinted_type(connector: Connector, doc: Document) -> str | None:
    """Return the type that discovery would have given, so that a saved file is read as its crawl would be."""
    for seed in connector.discovery.seeds:
        if seed.page_type and connector.absolute(seed.url) in (doc.url, doc.final_url):
            return seed.page_type
    rule = connector.discovery.rule_for(doc.final_url)
    return rule.page_type if rule else None


def _matching(connector: Connector, doc: Document, page_type: str) -> Iterator[tuple[str, Extractor]]:
    for name, extractor in connector.extractors.items():
        parser = registry().parsers[extractor.parser] if extractor.parser else None
        page_types: Sequence[str] = extractor.page_types
        if parser and not page_types and not extractor.each:  # with `each`, a list of sites is read too
            page_types = parser.page_types
        if page_types and page_type not in page_types:
            continue
        reads_news = parser is not None and (parser.name.startswith("news_") or extractor.kind == "news_event")
        if doc.meta.get("fromFeed") and not reads_news:
            continue
        if not extractor.match or any(matches_any(extractor.match, url) for url in {doc.final_url, doc.url}):
            yield name, extractor


def _run(
    name: str, extractor: Extractor, connector: Connector, page: Page, found: Extraction, key_suffix: str = ""
) -> Iterator[Record]:
    found.extractors.append(name)
    ctx = Context(connector, page.url, extractor.params, found.issues)
    page_key = ctx.key(url_fingerprint(page.url) + key_suffix)
    if extractor.parser:
        parse = registry().parsers[extractor.parser].load()
        yield from parse_records(parse, extractor, page, ctx, page_key)
    elif _is_for_rows(extractor, connector, page):
        yield from read_rows(extractor, page, ctx)
    else:
        yield from read_records(extractor, page, ctx, page_key)
    found.candidates += ctx.candidates
    found.suggestions += ctx.suggestions
    found.partial |= ctx.partial
    if ctx.announcement is not None:
        found.announcement = ctx.announcement


def _is_for_rows(extractor: Extractor, connector: Connector, page: Page) -> bool:
    """Whether the extractor reads a table. In XML, `each: row` with selectors means the `<row>` elements."""
    if extractor.columns:
        return True
    if extractor.reads_rows:
        return not is_markup(page)
    return (
        connector.reads_tables and extractor.each is not None and (extractor.reads_json_items or page.format == "json")
    )


def _one_for_each_key(
    connector: Connector, page: Page, found: Extraction, records: Iterable[Record], kept: PackedList[Record]
) -> PackedList[Record]:
    """Return `kept` with the records in it, of which those that share a key and agree are merged."""
    keys: set[str] = set()
    repeats: dict[str, list[Record]] = defaultdict(list)
    keyless = []
    for record in records:
        if not str(record.key or "").strip():
            keyless.append(record)  # for validation to reject
            continue
        record.key = full_key(connector.namespace, str(record.key))
        if record.key in keys:
            repeats[record.key].append(record)
        else:
            keys.add(record.key)
            kept.append(record)
    if repeats:
        merged = (_merged(first, repeats.get(first.key, []), page, found) for first in kept.drain())
        kept = PackedList(merged, kept.live)
    for record in keyless:
        kept.append(record)
    return kept


def _merged(first: Record, repeats: list[Record], page: Page, found: Extraction) -> Record:
    """Return a record with what others of its key add. One that disagrees with it is left out."""
    for record in repeats:
        difference = _difference(first, record)
        if difference:
            message = f"Two records on this page have this key but a different {difference}; the second is left out"
            found.issues.append(Issue("key_collision", "error", message, page.url, record.key))
            found.partial = True
        else:
            stated = {name: claim for name, claim in first.claims.items() if claim.basis != "default"}
            first.claims |= record.claims | stated
            first.relations += [relation for relation in record.relations if relation not in first.relations]
    return first


def _difference(first: Record, second: Record) -> str | None:
    if (first.kind, first.deleted) != (second.kind, second.deleted):
        return "kind"
    for name, claim in first.claims.items():
        other = second.claims.get(name)
        if other and other.value != claim.value and "default" not in (claim.basis, other.basis):
            return name
    return None
