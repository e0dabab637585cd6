"""The base of spiders for APIs and datasets. A subclass decides what to request, and nothing else."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from dci_scrapy import clock
from dci_scrapy.crawl.documents import restored
from dci_scrapy.crawl.reprocess import drain
from dci_scrapy.fetch import outcome
from dci_scrapy.index import scheduling
from dci_scrapy.model.document import Document, document_id
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.spiders.base import ConnectorSpider, download, headers_of
from dci_scrapy.store.archive import open_archive


class ImplementationSpider(ConnectorSpider):
    next_checkpoint: dict[str, Any] | None = None  # stored once the run is published whole
    enumerated = False  # everything that the source has was yielded, so that absence removes

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._seen: set[str] = set()

    def replies(self) -> AsyncIterator[Document]:
        """The documents to archive and map."""
        raise NotImplementedError

    @property
    def now(self) -> datetime:
        return self.run.started_at

    @property
    def checkpoint(self) -> dict[str, Any]:
        """As last published. A full run has none."""
        return {} if self.options.full else self.run.state.checkpoint or {}

    def fail(self, code: str, message: str, url: str | None = None) -> None:
        self.run.note_refusal("failed", message)
        self.run.fail(code, message, url)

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
        """A reply of any status. `locator` is its lasting name, where the request's URL is none."""
        locator = locator or url
        tracked = self.run.documents.get(document_id(self.connector.id, locator))
        known = await self.archived(locator) if conditional and tracked and tracked.validators else None
        asks = {outcome.PURPOSE: outcome.API, outcome.VALIDATORS: tracked.validators if known and tracked else None}
        response = await download(self.crawler, url, asks, method=method, body=body, headers=headers)
        if known and response.status == 304:
            return replace(self.document(locator, known.body, known.headers, meta), status=known.status)
        return replace(self.document(locator, response.body, headers_of(response), meta), status=response.status)

    def document(
        self, url: str, body: bytes, headers: dict[str, str] | None = None, meta: dict[str, Any] | None = None
    ) -> Document:
        return Document(self.connector.id, url, url, body, clock.now(), headers=headers or {}, meta=meta or {})

    async def archived(self, locator: str) -> Document | None:
        """The last reply that was yielded under this name."""
        tracked = self.run.documents.get(document_id(self.connector.id, locator))
        capture = tracked and (await self.intake.captures([tracked])).get(tracked.id)
        if not (tracked and capture and self.run.archive):
            return None
        body = await asyncio.to_thread(open_archive(self.run.archive).get, capture.body_hash)
        return None if body is None else restored(tracked, capture, body)

    async def work(self) -> AsyncIterator[Record]:
        self.run.discovering = True
        try:
            async for doc in self.replies():
                async for record in self._take(doc):
                    yield record
                if len(self._seen) == self.options.limit:
                    break
        except outcome.FetchFailed as failure:
            self.run.note_refusal(failure.kind, failure.message)
            self.run.fail(failure.code, failure.message)
        except Unreadable as error:
            self.fail(error.code, error.message)
        self.run.checkpoint = self.next_checkpoint

    async def _take(self, doc: Document) -> AsyncIterator[Record]:
        run, tracked = self.run, self.intake.track(doc.final_url)
        if tracked.id in self._seen:
            return
        self._seen.add(tracked.id)
        run.plan(1)
        run.counts.discovered += 1
        run.counts.fetched += 1
        if (doc.meta or None) != tracked.meta:
            tracked.meta, tracked.published_version = doc.meta or None, None
        tracked.found_by, tracked.listed = self.connector.implementation, True
        validators = {"etag": doc.headers.get("etag"), "last_modified": doc.headers.get("last-modified")}
        tracked.validators = {name: value for name, value in validators.items() if value} or None
        taken = await self.intake.fresh(tracked, doc)
        run.done += 1
        if taken.trouble:
            run.note_refusal("failed", taken.trouble.message)
            run.failure = run.failure or taken.trouble.message
            tracked.validators = None
        else:
            run.signs.answered += 1
        run.truncated |= taken.partial
        for record in drain(taken):
            yield record

    def settle(self) -> None:
        run = self.run
        run.complete = self.enumerated and not (run.failure or run.truncated or self.options.limited or run.is_feed)
        if run.complete:
            for tracked in run.documents.values():
                if tracked.id not in self._seen and (tracked.published_body or not tracked.gone):
                    tracked.listed, tracked.gone = False, scheduling.GONE_LIMIT
                    run.journal.save(tracked)
                    self.intake.withdraw(tracked)
