"""Works out which result each reply for a page is, and takes it into the run."""

import asyncio
from collections import defaultdict
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from scrapy.http import Response

from dci_scrapy import clock
from dci_scrapy.crawl.documents import DocumentReader, DocumentResult, fields_of
from dci_scrapy.crawl.downloads import GONE_STATUSES, headers_of
from dci_scrapy.crawl.frontier import Frontier
from dci_scrapy.crawl.jobs import JobResult
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.crawl.ownership import is_same_company
from dci_scrapy.crawl.run import Run
from dci_scrapy.crawl.wrong_page import is_gate
from dci_scrapy.fetch import meta
from dci_scrapy.index import scheduling
from dci_scrapy.index.losses import is_gutted
from dci_scrapy.model import events
from dci_scrapy.model.document import Document
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import GONE_LIMIT, NO_BODY, DocumentState

TEMPORARY_REDIRECTS = (302, 303, 307)
FAILURES_BEFORE_STAND_IN = 2
STORIES_WITH_ONE_BODY = 3  # from which on that body is a wall

# The results that bring no body of the page's own.
Miss = events.Gone | events.Refused | events.NotThePage


class Responses:
    """Turns each reply into one result, applies that to its document, and hands on the records."""

    def __init__(self, run: Run, document_reader: DocumentReader, frontier: Frontier) -> None:
        self.run = run
        self.document_reader = document_reader
        self.frontier = frontier
        # Several URLs may lead to one document, which is read once. None means that it was read well.
        self._verdicts: dict[str, Miss | None] = {}
        self._under_way: dict[str, asyncio.Event] = {}
        self._silent_stories: dict[str, list[str]] = defaultdict(list)  # by body hash

    def request_meta(self, name: str) -> dict[str, Any]:
        """Returns what the downloader middlewares should know of this page."""
        state = self.run.documents[name]
        told: dict[str, Any] = {meta.PREMIUM: scheduling.premium_allowed(state)}
        if state.min_level is not None:
            told[meta.MIN_LEVEL] = state.min_level
        if scheduling.starts_afresh(state):
            return told
        if state.level is not None:
            told[meta.KNOWN_LEVEL] = state.level
        trusted = scheduling.trusts_validators(state, self.run.started_at, self.frontier.lastmod(name))
        if trusted and state.validators and state.body_hash and not state.moved_to:
            told[meta.VALIDATORS] = state.validators
        return told

    async def answered(self, name: str, response: Response, *, links: bool = False) -> DocumentResult | None:
        """Takes a reply. None means that the page must be asked for again, as the archive has lost its body."""
        state = self.run.documents[name]
        if response.status == 304 and state.validators:
            return await self._not_modified(state, links)
        final_url = state.url
        if response.url != state.url:
            final_url = usable_url(response.url) or state.url

        taken: DocumentResult | Miss | None = self._miss_before_reading(state, final_url, response.status, links)
        if taken is None and final_url != state.url:
            taken = await self._follow(state, final_url, response, links)
        elif taken is None:
            taken = await self._read_once(state, state, response, links)
        if isinstance(taken, DocumentResult):
            return taken
        return await self.missed(name, taken)

    async def missed(self, name: str, miss: Miss) -> DocumentResult:
        """Takes a fetch that brought no body of the page's own."""
        run = self.run
        before = run.documents[name]
        state = run.documents.apply(name, miss)
        has_feed_item = "title" in (state.meta or {}) and run.source.is_story(state)
        run.tally.result(before, miss, stood_in=has_feed_item and run.connector.kind != "operator")
        issue = self._report(state, miss)

        if has_feed_item and state.was_never_read and _needs_stand_in(state, miss):
            return await self._stand_in(state)
        if isinstance(miss, events.Gone):
            return DocumentResult(is_absent=True)
        return DocumentResult(trouble=issue)

    def note_shared_bodies(self) -> None:
        """Leaves to be fetched again the stories that all came as one and the same page, with no record."""
        for names in self._silent_stories.values():
            if len(names) < STORIES_WITH_ONE_BODY:
                continue
            wall = events.NotThePage("same_body", f"{len(names)} stories came as one and the same page")
            for name in names:
                before = self.run.documents[name]
                self.run.documents.apply(name, events.BodyLost())
                state = self.run.documents.apply(name, wall)
                self.run.tally.result(before, wall)
                self.document_reader.withdraw(state, "gone")
                self._report(state, wall)

    async def _not_modified(self, state: DocumentState, links: bool) -> DocumentResult | None:
        if state.id in self._verdicts:
            return DocumentResult()
        result = events.NotModified(self.frontier.lastmod(state.id))
        confirmed = self.run.documents.apply(state.id, result)
        self._verdicts[state.id] = None
        taken = await self.document_reader.take_archived(confirmed, links=links, is_answer=True)
        if taken is None:
            del self._verdicts[state.id]
            self.run.documents.apply(state.id, events.BodyLost())
            return None
        self.run.tally.result(state, result)
        return taken

    async def _follow(
        self, asked: DocumentState, final_url: str, response: Response, links: bool
    ) -> DocumentResult | Miss:
        """Takes a redirect. The reply belongs to the document at its end, if that is a page of this source."""
        documents = self.run.documents
        target = documents.track(final_url)
        is_listed_itself = bool(target.found_by) and not target.via
        if not is_listed_itself:
            target = documents.apply(target.id, events.Reached(asked))

        must_resemble = not (links or is_listed_itself or self.frontier.listing.names(final_url))
        taken = await self._read_once(target, asked, response, links, must_resemble=must_resemble)
        if not isinstance(taken, DocumentResult):
            if not (is_listed_itself or target.published_body):
                documents.apply(target.id, events.Dropped())
            return self._dead_end(asked, final_url) if isinstance(taken, events.Gone) else taken

        reasons = response.meta.get("redirect_reasons", ())
        temporary = any(reason in TEMPORARY_REDIRECTS for reason in reasons)
        documents.apply(asked.id, events.Redirected(target.id, temporary))
        return taken

    def _miss_before_reading(self, state: DocumentState, final_url: str, status: int, links: bool) -> Miss | None:
        """Returns what a reply means, if its address or its status shows that it is not the page."""
        miss = self._foreign_story(state) if final_url == state.url else self._leads_nowhere(state, final_url, links)
        if miss:
            return miss
        if status in GONE_STATUSES:
            return self._gone(state, "gone", f"The server answered {status}")
        if status >= 300:
            return events.Refused("http_error", f"The server answered {status}")
        return None

    def _leads_nowhere(self, asked: DocumentState, final_url: str, links: bool) -> Miss | None:
        """Returns what a redirect means, if its address alone shows that it is not the page."""
        is_outside_story = self._may_be_elsewhere(asked) and is_same_company(final_url, asked.url)
        is_foreign = not (is_outside_story or self.frontier.own_sites.include(final_url))
        is_unwanted = not links and (_is_home(final_url, asked.url) or self.frontier.listing.excludes(final_url))
        if not (is_foreign or is_unwanted):
            return None
        if is_gate(final_url):
            return events.NotThePage("consent_page", f"It redirects to {final_url}, which is not the page")
        if not is_foreign:
            return self._dead_end(asked, final_url)
        message = f"It redirects to {final_url}, which is another company's. If the site has moved, change `domain`"
        if self.run.source.is_story(asked):
            return events.NotThePage("offsite_redirect", message)
        return self._gone(asked, "offsite_redirect", message)

    def _may_be_elsewhere(self, state: DocumentState) -> bool:
        """Whether the URL may lie on another site, as a digest's items do. An operator speaks only on its own."""
        return self.run.connector.kind != "operator" and (state.found_by or "").startswith("feed")

    def _foreign_story(self, state: DocumentState) -> Miss | None:
        if not (state.found_by or "").startswith("feed") or self._may_be_elsewhere(state):
            return None
        if self.frontier.own_sites.include(state.url):
            return None
        return events.NotThePage("offsite_url", "The feed links to another company's page")

    async def _read_once(
        self, target: DocumentState, asked: DocumentState, response: Response, links: bool, must_resemble: bool = False
    ) -> DocumentResult | Miss:
        """Reads the reply as the target's body, unless another request has brought that already."""
        if target.id in self._under_way:
            await self._under_way[target.id].wait()
        if target.id in self._verdicts:
            return self._verdicts[target.id] or DocumentResult()

        self.frontier.mark_taken(target.id)
        self._under_way[target.id] = asyncio.Event()
        try:
            doc = self._document(target, response)
            reading = await self.document_reader.read(target, doc, links=links)
        finally:
            self._under_way.pop(target.id).set()
        miss = self._judge(target, asked, reading, must_resemble)
        self._verdicts[target.id] = miss
        return miss or self._take(target, asked, doc, reading, response)

    def _judge(
        self, target: DocumentState, asked: DocumentState, reading: JobResult, must_resemble: bool
    ) -> Miss | None:
        """Returns what the reply means, if its body is not the page."""
        extraction = reading.extraction
        if extraction is None:
            return None
        if reading.wrong_page:
            return reading.wrong_page
        if extraction.soft_404:
            return self._gone(asked, "soft_404", "The page says that it does not exist")
        if must_resemble and _is_dead_end(asked, target.url, reading):
            return self._dead_end(asked, target.url)
        if self._tells_another_story(target, extraction.records):
            return events.NotThePage("not_the_story", "This page has the headline of another item of the feed")
        if extraction.unreadable and target.was_never_read and "title" in (target.meta or {}):
            errors = [issue for issue in extraction.issues if issue.level == "error"]
            return events.NotThePage(errors[0].code, errors[0].message) if errors else None
        return None

    def _tells_another_story(self, state: DocumentState, records: list[Record]) -> bool:
        own_headline = (state.meta or {}).get("title")
        titles = {record.get("title") for record in records} - {None}
        if not (own_headline and titles) or own_headline in titles:
            return False
        return not titles.isdisjoint(self._headlines)

    @cached_property
    def _headlines(self) -> set[str]:
        """Those of all the feed items that the connector knows."""
        return {state.meta["title"] for state in self.run.documents if state.meta and "title" in state.meta}

    def _take(
        self, target: DocumentState, asked: DocumentState, doc: Document, reading: JobResult, response: Response
    ) -> DocumentResult:
        fetched = events.Fetched(
            reading.body_hash,
            reading.fingerprint,
            reading.gave,
            doc.fetched_at,
            validators=response.meta.get(meta.VALIDATORS) or None,
            level=response.meta.get(meta.LEVEL),
            lastmod=self.frontier.lastmod(asked.id) or self.frontier.lastmod(target.id),
            unreadable=bool(reading.extraction and reading.extraction.unreadable),
        )
        state = self.run.documents.apply(target.id, fetched)
        self.run.tally.result(target, fetched)
        is_silent = reading.gave != "records" and not reading.links and not is_index(state.page_type)
        if is_silent and target.was_never_read and not target.published_shape and self.run.source.is_story(state):
            self._silent_stories[reading.body_hash].append(state.id)
        return self.document_reader.take(state, doc, reading)

    async def _stand_in(self, state: DocumentState) -> DocumentResult:
        """Reads a story's feed item in place of its page."""
        doc = self._document(state)
        doc.meta["fromFeed"] = True
        reading = await self.document_reader.read(state, doc)
        state = self.run.documents.apply(state.id, events.Read(NO_BODY, reading.fingerprint, reading.gave))
        return self.document_reader.take(state, doc, reading)

    def _document(self, state: DocumentState, response: Response | None = None) -> Document:
        captured_at = response.meta.get(meta.CAPTURED_AT) if response else None
        return Document(
            connector=state.connector,
            url=state.via or state.url,
            final_url=state.url,
            body=response.body if response else b"",
            fetched_at=captured_at or clock.now(),
            status=response.status if response else 200,
            headers=headers_of(response) if response else {},
            group=state.group,
            page_type=state.page_type,
            meta=dict(state.meta or {}),
        )

    def _gone(self, state: DocumentState, code: str, message: str) -> events.Gone:
        return events.Gone(code, message, self.frontier.lastmod(state.id))

    def _dead_end(self, asked: DocumentState, final_url: str) -> events.Gone:
        return self._gone(asked, "soft_404", f"It redirects to {final_url}, which is no page like it")

    def _report(self, state: DocumentState, miss: Miss) -> Issue:
        if isinstance(miss, events.Gone):
            times = f"{min(state.gone, GONE_LIMIT)} of {GONE_LIMIT} times"
            issue = Issue(miss.code, "warning", f"{miss.message} ({times})", state.url)
        else:
            has_failed = isinstance(miss, events.Refused) and miss.kind == "failed"
            issue = Issue(miss.code, "error" if has_failed else "warning", miss.message, state.url)
        self.run.report(issue)
        if isinstance(miss, events.Gone) and state.gone == GONE_LIMIT:
            message = "It is taken to be gone, and is asked for only now and then while it is listed"
            self.run.report(Issue("document_quarantined", "info", message, state.url))
        return issue


def _needs_stand_in(story: DocumentState, miss: Miss) -> bool:
    """Whether to publish the feed item now. A first error may well pass, while a wall seldom does."""
    if isinstance(miss, events.Refused) and miss.kind in ("deferred", "budget"):
        return False
    is_error = isinstance(miss, events.Gone) or (isinstance(miss, events.Refused) and miss.kind == "failed")
    return not is_error or story.attempts >= FAILURES_BEFORE_STAND_IN


def _is_home(final_url: str, asked_url: str) -> bool:
    return not _path(final_url) and bool(_path(asked_url))


def _is_dead_end(asked: DocumentState, final_url: str, reading: JobResult) -> bool:
    """Whether a redirect leads to the list above the page or to a notice, as it does for a deleted page."""
    assert reading.extraction
    if _path(asked.url).startswith(f"{_path(final_url)}/") and is_index(reading.extraction.page_type):
        return True
    if asked.published_body == NO_BODY:
        return False  # a feed item is nothing to compare a page with
    had = fields_of(asked.published_shape)
    has = fields_of(reading.shape)
    return bool(had) and (not has or is_gutted(len(had - has), len(had)))


def _path(url: str) -> str:
    return urlsplit(url).path.rstrip("/")
