"""The base of spiders for APIs and datasets. A subclass decides what to request, and nothing else."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from dci_scrapy import clock
from dci_scrapy.crawl.documents import DocumentResult, restored
from dci_scrapy.crawl.downloads import download, headers_of, refusal_of
from dci_scrapy.fetch import meta as request_meta
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.index.scheduling import ran_ahead
from dci_scrapy.model import events
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import Coverage
from dci_scrapy.spiders.base import ConnectorSpider
from dci_scrapy.store.archive import open_archive


class ImplementationSpider(ConnectorSpider):
    """Archives, reads and stages each document that `replies` yields."""

    next_checkpoint: dict[str, Any] | None = None  # stored once the run is published whole
    enumerated = False  # everything that the source has was yielded, so that absence removes

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._seen: set[str] = set()
        self._kept: list[str] = []
        self._read_in_part = False

    def replies(self) -> AsyncIterator[Document]:
        """Yields the documents to archive and map."""
        raise NotImplementedError

    @property
    def now(self) -> datetime:
        return self.run.started_at

    @property
    def checkpoint(self) -> dict[str, Any]:
        """The one that was last published. A full run has none, nor has the run after a wrong clock."""
        state = self.run.state
        if self.options.full or ran_ahead(state, self.now):
            return {}
        return state.checkpoint or {}

    def fail(self, code: str, message: str, url: str | None = None) -> None:
        """Lets the run go on and publish what it does read. But it removes nothing, and ends as failed."""
        self._refused(events.Refused(code, message), url)

    async def fetch(
        self,
        url: str,
        *,
        method: str = "GET",
        body: bytes | str | None = None,
        headers: dict[str, str] | None = None,
        locator: str | None = None,
        meta: dict[str, Any] | None = None,
        conditional: bool = False,
    ) -> Document:
        """Returns a reply of any status. `locator` is its lasting name, where the request's URL is none."""
        locator = locator or url
        told: dict[str, Any] = {request_meta.PURPOSE: request_meta.API}
        state = self.run.documents.at(locator)
        known = None
        if conditional and state and state.validators:
            known = await self.archived(locator)
            told[request_meta.VALIDATORS] = state.validators if known else None

        response = await download(self.crawler, url, told, method=method, body=body, headers=headers)
        if known and response.status == 304:
            return replace(self.document(locator, known.body, known.headers, meta), status=known.status)
        doc = self.document(locator, response.body, headers_of(response), meta)
        fetched_at = response.meta.get(request_meta.CAPTURED_AT) or doc.fetched_at
        return replace(doc, status=response.status, fetched_at=fetched_at)

    def document(
        self, url: str, body: bytes, headers: dict[str, str] | None = None, meta: dict[str, Any] | None = None
    ) -> Document:
        return Document(self.connector.id, url, url, body, clock.now(), headers=headers or {}, meta=meta or {})

    async def archived(self, locator: str) -> Document | None:
        """Returns the last reply that was yielded under this name."""
        state = self.run.documents.at(locator)
        if state is None or self.run.archive is None:
            return None
        capture = (await self.document_reader.captures([state])).get(state.id)
        if capture is None:
            return None
        body = await asyncio.to_thread(open_archive(self.run.archive).get, capture.body_hash)
        return None if body is None else restored(state, capture, body)

    def answered_at(self, locator: str) -> datetime | None:
        """Returns when a readable reply last came under this name, if the archive still has it."""
        state = self.run.documents.at(locator)
        if state is None or state.outcome != "ok" or not state.body_hash:
            return None
        return state.attempted_at

    def keep(self, locator: str) -> None:
        """Counts an earlier reply as part of this run, without asking for it again."""
        state = self.run.documents.at(locator)
        if state and state.id not in self._seen:
            self._seen.add(state.id)
            self._kept.append(state.id)

    async def work(self) -> AsyncIterator[DocumentResult]:
        await self.document_reader.note_lost_bodies([state for state in self.run.documents if not state.is_given_up])
        try:
            async for doc in self.replies():
                yield await self._take(doc)
                if self.options.limit and len(self._seen) >= self.options.limit:
                    break
        except FetchFailed as failure:
            self._refused(refusal_of(failure))
        except Unreadable as error:
            self.fail(error.code, error.message)
        for name in self._kept:
            yield await self._take_kept(name)

    def settle(self, *, finished: bool) -> Coverage:
        run = self.run
        truncated = self._read_in_part or not finished
        is_whole = not (run.failure or truncated or self.options.limited or run.source.is_feed)
        complete = self.enumerated and is_whole
        if complete:
            for state in run.documents:
                if state.id not in self._seen and (state.published_body or not state.gone):
                    self.document_reader.withdraw(run.documents.apply(state.id, events.Dropped()), "gone")
        checkpoint = self.next_checkpoint if finished else None
        return Coverage(discovered=True, complete=complete, truncated=truncated, checkpoint=checkpoint)

    async def _take(self, doc: Document) -> DocumentResult:
        run = self.run
        before = run.documents.track(doc.final_url)
        if before.id in self._seen:
            return DocumentResult()
        self._seen.add(before.id)
        run.plan(1)
        run.tally.discovered(1)

        state = run.documents.apply(before.id, events.Listed(self.name, meta=doc.meta))
        reading = await self.document_reader.read(state, doc)
        unreadable = bool(reading.extraction and reading.extraction.unreadable)
        fetched = events.Fetched(
            reading.body_hash,
            reading.fingerprint,
            reading.gave,
            doc.fetched_at,
            validators=None if unreadable else _validators(doc),
            unreadable=unreadable,
        )
        run.tally.result(before, fetched)
        taken = self.document_reader.take(run.documents.apply(state.id, fetched), doc, reading)
        run.tally.finish_one()
        if taken.trouble:
            run.documents.apply(state.id, events.Refused(taken.trouble.code, taken.trouble.message))
            run.fail(taken.trouble.message)
        self._read_in_part |= taken.partial
        return taken

    async def _take_kept(self, name: str) -> DocumentResult:
        """Reads a kept reply from the archive, unless it is published as it is."""
        state = self.run.documents[name]
        self.run.tally.kept()
        taken = await self.document_reader.take_archived(state)
        if taken is None or taken.trouble:
            self.run.documents.apply(name, events.BodyLost())
            self.fail("body_not_archived", "An earlier reply cannot be read. The next run asks for it", state.url)
            return DocumentResult()
        self._read_in_part |= taken.partial
        return taken

    def _refused(self, refused: events.Refused, url: str | None = None) -> None:
        self.run.tally.refusal(refused)
        self.report(Issue(refused.code, "error", refused.message, url))
        self.run.fail(refused.message)


def _validators(doc: Document) -> dict[str, str] | None:
    found = {"etag": doc.headers.get("etag"), "last_modified": doc.headers.get("last-modified")}
    return {name: value for name, value in found.items() if value} or None
