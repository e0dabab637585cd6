"""Asks for a site's pages, and takes in whatever comes back."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from scrapy.http import Response

from dci_scrapy import clock
from dci_scrapy.crawl.documents import NO_BODY, DocumentResult
from dci_scrapy.crawl.frontier import Frontier
from dci_scrapy.crawl.jobs import Reading
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.fetch import outcome
from dci_scrapy.index import scheduling
from dci_scrapy.index.changes import is_gutted
from dci_scrapy.model.document import Document
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.state import DocumentState
from dci_scrapy.spiders.base import headers_of

GONE = (404, 410)


class Visits:
    def __init__(self, agenda: Frontier) -> None:
        self.agenda = agenda
        self.intake = agenda.intake
        self.run = agenda.run
        self._read: set[str] = set()
        self._dead_ends: set[str] = set()
        self._under_way: dict[str, asyncio.Event] = {}

    def asks(self, tracked: DocumentState) -> dict[str, Any]:
        """What the downloader middlewares should know of this page."""
        remembered = not scheduling.starts_afresh(tracked)
        trusted = scheduling.trusts_validators(tracked, self.run.started_at, self.agenda.lastmods.get(tracked.id))
        conditional = remembered and trusted and tracked.body_hash and not tracked.moved_to
        asks = {
            outcome.MIN_LEVEL: tracked.min_level,
            outcome.KNOWN_LEVEL: tracked.level if remembered else None,
            outcome.VALIDATORS: tracked.validators if conditional else None,
            outcome.PREMIUM: scheduling.premium_allowed(tracked),
        }
        return {name: value for name, value in asks.items() if value is not None}

    async def answered(
        self, tracked: DocumentState, response: Response, *, links: bool = False
    ) -> DocumentResult | None:
        """None means that the page must be asked for again, as the archive has lost what the server calls unchanged."""
        if response.status == 304 and tracked.validators:
            return await self._not_modified(tracked, links)
        if response.status in GONE:
            return self._gone(tracked, "gone", f"The server answered {response.status}")
        if response.status >= 300:
            failure = outcome.FetchFailed("http_error", f"The server answered {response.status}")
            return await self.refused(tracked, failure)
        final_url = tracked.url if response.url == tracked.url else usable_url(response.url) or tracked.url
        if final_url != tracked.url:
            return await self._redirected(tracked, final_url, response, links)
        taken = await self._read_once(tracked, tracked, response, links)
        return self._gone(tracked, "soft_404", "The page says that it does not exist") if taken.soft_404 else taken

    async def _redirected(
        self, tracked: DocumentState, final_url: str, response: Response, links: bool
    ) -> DocumentResult:
        """The reply belongs to the document at the end, if that is a page at all. The URL asked only points at it."""
        nowhere = f"It redirects to {final_url}, which is no page like it"
        listing = self.agenda.listing
        if not links and (_is_home(final_url, tracked.url) or listing.excludes(final_url)):
            return self._gone(tracked, "soft_404", nowhere)
        target = self.intake.track(final_url)
        is_own = bool(target.found_by) and not target.via
        if not is_own:
            _inherit(target, tracked)
        is_proper = links or is_own or listing.names(final_url)
        is_dead_end = None if is_proper else partial(_is_dead_end, tracked, final_url)
        taken = await self._read_once(target, tracked, response, links, is_dead_end)
        if taken.soft_404:
            if not (is_own or target.published_body):
                self.never_due(target)
            return self._gone(tracked, "soft_404", nowhere)

        if tracked.published_body:  # unless the target carries its records on, this counts towards their removal
            scheduling.note_gone(tracked, clock.now(), "redirected")
        else:
            scheduling.note_answer(tracked, clock.now(), changed=None)
        tracked.moved_to, tracked.validators = target.id, None
        self.run.journal.save(tracked)
        return taken

    async def _read_once(
        self,
        target: DocumentState,
        asked: DocumentState,
        response: Response,
        links: bool,
        is_dead_end: Callable[[Reading], bool] | None = None,
    ) -> DocumentResult:
        """Several URLs may lead to one document at the same moment."""
        if under_way := self._under_way.get(target.id):
            await under_way.wait()
        if target.id in self._read:
            return DocumentResult(soft_404=target.id in self._dead_ends)
        self._read.add(target.id)
        self.agenda.taken.add(target.id)
        self._under_way[target.id] = asyncio.Event()
        try:
            doc = self._document(target, response.body, status=response.status, headers=headers_of(response))
            lastmod = self.agenda.lastmods.get(asked.id)
            taken = await self.intake.fresh(target, doc, lastmod=lastmod, links=links, is_dead_end=is_dead_end)
        finally:
            self._under_way.pop(target.id).set()
        if taken.soft_404:
            self._dead_ends.add(target.id)
            return taken
        target.moved_to, target.level = None, response.meta.get(outcome.LEVEL)
        target.validators = response.meta.get(outcome.VALIDATORS) or None
        self.run.journal.save(target)
        self._count_answer()
        self.run.counts.failed += bool(taken.trouble)
        return taken

    async def refused(self, tracked: DocumentState, failure: outcome.FetchFailed) -> DocumentResult:
        run = self.run
        run.report(
            Issue(failure.code, "error" if failure.kind == "failed" else "warning", failure.message, tracked.url)
        )
        repeat = bool(tracked.errors or tracked.gone)
        if failure.kind in ("blocked", "failed"):
            scheduling.note_error(tracked, clock.now(), failure.code)
        elif failure.kind == "disallowed":
            scheduling.note_attempt(tracked, clock.now(), failure.code)
        run.journal.save(tracked)

        has_stand_in = "title" in (tracked.meta or {}) and run.connector.kind != "operator"
        if has_stand_in and failure.kind in ("blocked", "disallowed"):
            # Working from the feed is how such a publisher is read, so it is no sign of ill health.
            run.counts.blocked += failure.kind == "blocked"
            run.signs.answered += 1
            if (tracked.body_hash or tracked.published_body) in (None, NO_BODY):
                stand_in = self._document(tracked, b"", meta={**(tracked.meta or {}), "fromFeed": True})
                return await self.intake.fresh(tracked, stand_in)
            return DocumentResult()
        run.note_refusal(failure.kind, failure.message)
        run.signs.repeats += repeat and failure.kind in ("blocked", "failed")
        return DocumentResult(trouble=Issue(failure.code, "error", failure.message, tracked.url))

    def never_due(self, tracked: DocumentState) -> DocumentResult:
        """For a URL that is no page, such as a page number past the last."""
        tracked.gone = scheduling.GONE_LIMIT
        scheduling.note_attempt(tracked, clock.now(), "gone")
        self.run.journal.save(tracked)
        return DocumentResult(soft_404=True)

    async def _not_modified(self, tracked: DocumentState, links: bool) -> DocumentResult | None:
        if tracked.id in self._read:
            return DocumentResult()
        lastmod = self.agenda.lastmods.get(tracked.id)
        scheduling.note_answer(tracked, clock.now(), changed=False, lastmod=lastmod, same_bytes=True)
        taken = await self.intake.archived(tracked, links=links)
        if taken is None:
            tracked.body_hash = tracked.validators = None
            return None
        self._read.add(tracked.id)
        self._count_answer()
        return taken

    def _gone(self, tracked: DocumentState, code: str, message: str) -> DocumentResult:
        run = self.run
        if tracked.listed:
            run.counts.failed += 1
            run.signs.missing += 1
            run.signs.repeats += bool(tracked.errors or tracked.gone)
        tracked.moved_to = None
        scheduling.note_gone(tracked, clock.now(), code, self.agenda.lastmods.get(tracked.id))
        run.journal.save(tracked)
        run.report(Issue(code, "warning", f"{message} ({tracked.gone} of {scheduling.GONE_LIMIT} times)", tracked.url))
        if tracked.gone == scheduling.GONE_LIMIT:
            run.report(
                Issue("document_quarantined", "info", "It is not asked for again unless listed anew", tracked.url)
            )
        return DocumentResult(soft_404=True)

    def _document(self, tracked: DocumentState, body: bytes, **reply: Any) -> Document:
        hints: dict[str, Any] = {"group": tracked.group, "page_type": tracked.page_type, "meta": tracked.meta or {}}
        return Document(tracked.connector, tracked.via or tracked.url, tracked.url, body, clock.now(), **hints | reply)

    def _count_answer(self) -> None:
        self.run.counts.fetched += 1
        self.run.signs.answered += 1


def _inherit(target: DocumentState, asked: DocumentState) -> None:
    target.via, target.found_by, target.meta = asked.via or asked.url, asked.found_by, asked.meta
    target.group, target.page_type, target.listed = asked.group, asked.page_type, asked.listed
    target.priority, target.min_level = asked.priority, asked.min_level


def _is_home(final_url: str, asked_url: str) -> bool:
    return not _path(final_url) and bool(_path(asked_url))


def _is_dead_end(asked: DocumentState, final_url: str, reading: Reading) -> bool:
    """Sites answer for a deleted page with a redirect to the list above it, or to a notice."""
    assert reading.extraction
    if _path(asked.url).startswith(f"{_path(final_url)}/") and is_index(reading.extraction.page_type):
        return True
    had, has = (set((shape or "").split()) for shape in (asked.published_shape, reading.shape))
    return bool(had) and (not has or is_gutted(len(had - has), len(had)))


def _path(url: str) -> str:
    return urlsplit(url).path.rstrip("/")
