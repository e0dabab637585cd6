"""Takes documents into a run: has each archived and read, compares it with what is published, and stages it."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from dci_scrapy.crawl import due
from dci_scrapy.crawl.jobs import Job, Reading
from dci_scrapy.crawl.pool import workers
from dci_scrapy.crawl.run import Run
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.index import scheduling
from dci_scrapy.model.document import Document, document_id
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import DocumentAction
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store import documents
from dci_scrapy.store.archive import body_hash
from dci_scrapy.store.documents import Capture
from dci_scrapy.store.staging import StagedDocument

NO_BODY = body_hash(b"")


@dataclass(slots=True)
class DocumentResult:
    records: list[Record] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    soft_404: bool = False
    says_less: bool = False  # it no longer gives a field that it gave
    trouble: Issue | None = None  # why it could not be read
    partial: bool = False


class Intake:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.productive: set[str] = set()  # documents that gave records in this run

    def track(self, url: str) -> DocumentState:
        name = document_id(self.run.connector.id, url)
        if name not in self.run.documents:
            self.run.documents[name] = DocumentState(name, self.run.connector.id, url)
        return self.run.documents[name]

    async def fresh(
        self,
        tracked: DocumentState,
        doc: Document,
        *,
        lastmod: str | None = None,
        links: bool = False,
        is_dead_end: Callable[[Reading], bool] | None = None,
    ) -> DocumentResult:
        """A body that has just arrived. One that `is_dead_end` is taken as a soft 404."""
        run = self.run
        archived = None if run.options.force else tracked.body_hash
        job = Job(doc, run.archive, archived, settled=self._settled(tracked), wants_links=links)
        reading = await self._perform(job)
        assert reading
        if reading.body_hash != archived:
            run.journal.capture(Capture(tracked.id, reading.body_hash, doc.status, doc.headers, doc.fetched_at))
        if reading.extraction and (reading.extraction.soft_404 or (is_dead_end and is_dead_end(reading))):
            return DocumentResult(soft_404=True)
        if not doc.meta.get("fromFeed"):
            same_bytes = reading.body_hash == tracked.body_hash
            says_the_same = same_bytes or (reading.fingerprint or tracked.published_fingerprint) == tracked.fingerprint
            changed = not says_the_same if tracked.body_hash else None
            scheduling.note_answer(tracked, doc.fetched_at, changed=changed, lastmod=lastmod, same_bytes=same_bytes)
        return self._take(tracked, doc, reading)

    async def archived(
        self, tracked: DocumentState, capture: Capture | None = None, *, links: bool = False
    ) -> DocumentResult | None:
        """The body that the archive holds. None if it is no longer there."""
        if tracked.body_hash == self._settled(tracked) is not None and not links:
            self.unchanged(tracked)
            return DocumentResult()
        capture = capture or (await self.captures([tracked])).get(tracked.id)
        reading = None
        if capture:
            doc = restored(tracked, capture)
            job = Job(doc, self.run.archive, capture.body_hash, True, self._settled(tracked), links)
            reading = await self._perform(job)
        if reading is None:
            return None
        return self._take(tracked, doc, reading)

    async def captures(self, wanted: Iterable[DocumentState]) -> dict[str, Capture]:
        def load() -> dict[str, Capture]:
            assert self.run.lease
            with self.run.lease.database.read() as conn:
                return documents.latest_captures(conn, [tracked.id for tracked in wanted])

        return await asyncio.to_thread(load) if self.run.lease else {}

    def withdraw(self, tracked: DocumentState, action: Literal["gone", "moved"] = "gone") -> None:
        """Stages the end of a document's records."""
        self.run.journal.stage_document(StagedDocument(tracked.id, action, tracked.url, tracked.moved_to))

    def _settled(self, tracked: DocumentState) -> str | None:
        """The hash of the body whose reading is published, unless this run must read it again anyway."""
        options = self.run.options
        # A whole listing is compared key by key, as later replies may have overtaken this one's records.
        relisting = self.run.keys_move and (options.full or not self.run.state.checkpoint)
        again = options.force or options.reprocess or relisting or (options.accept_losses and tracked.withheld)
        return None if again or tracked.published_version != self.run.version else tracked.published_body

    async def _perform(self, job: Job) -> Reading | None:
        try:
            return await workers.perform(self.run.connector, job, self.run.most_workers)
        except Unreadable as error:  # it took its worker down
            issue = Issue(error.code, "error", error.message, job.doc.final_url)
            digest = job.archived if job.from_archive and job.archived else body_hash(job.doc.body)
            return Reading(digest, Extraction(issues=[issue], unreadable=True))

    def _take(self, tracked: DocumentState, doc: Document, reading: Reading) -> DocumentResult:
        run, extraction = self.run, reading.extraction
        read = (reading.body_hash, reading.fingerprint or tracked.published_fingerprint)
        if read != (tracked.body_hash, tracked.fingerprint) or not run.options.reprocess:
            tracked.body_hash, tracked.fingerprint = read
            run.journal.save(tracked)
        run.diagnostics.read(tracked.url, reading.body_hash)
        if extraction is None:
            self.unchanged(tracked)
            return DocumentResult(links=reading.links)

        action: DocumentAction = "unreadable" if extraction.unreadable else "partial" if extraction.partial else "read"
        if action == "read" and self._settled(tracked) and reading.fingerprint == tracked.published_fingerprint:
            action = "same"
        if not (action == "unreadable" and run.connector.implementation):
            said = (reading.body_hash, reading.fingerprint, reading.shape, doc.fetched_at)
            staged = StagedDocument(tracked.id, action, tracked.url, None, *said, *self._confirmation(tracked))
            run.journal.stage_document(staged)
        if action == "same":
            self.unchanged(tracked)
            return DocumentResult(links=reading.links)
        return self._extracted(tracked, reading, extraction)

    def _extracted(self, tracked: DocumentState, reading: Reading, extraction: Extraction) -> DocumentResult:
        run = self.run
        run.counts.extracted += 1
        run.counts.candidates += len(extraction.records)
        for issue in extraction.issues:
            run.report(issue)
        taken = DocumentResult(extraction.records, reading.links, partial=extraction.partial)
        if extraction.unreadable:
            taken.trouble = next((issue for issue in extraction.issues if issue.level == "error"), None)
            taken.trouble = taken.trouble or Issue("unreadable", "error", "The document cannot be read", tracked.url)
        if extraction.records:
            self.productive.add(tracked.id)
        if run.connector.implementation:
            return taken

        had = set((tracked.published_shape or "").split())
        taken.says_less = not had <= set((reading.shape or "").split())
        if extraction.records:
            run.signs.read += 1
        elif not had:
            no_news = reading.links or is_index(extraction.page_type) or extraction.off_topic
            run.signs.read += bool(extraction.extractors and not no_news)
        elif not run.options.accept_losses:
            run.signs.read += 1
            run.signs.emptied += 1
            message = "The page gave records, and now gives none"
            run.report(Issue("page_yields_nothing", "warning", message, tracked.url))
        return taken

    def unchanged(self, tracked: DocumentState) -> None:
        self.run.counts.unchanged += 1
        if not tracked.withheld:
            self.run.signs.confirmed += bool(tracked.published_shape)
            confirmed_at, stale_at = self._confirmation(tracked)
            if confirmed_at:
                tracked.confirmed_at, tracked.stale_at = confirmed_at, stale_at
        self.run.journal.save(tracked)

    def _confirmation(self, tracked: DocumentState) -> tuple[datetime | None, datetime | None]:
        """When the source last showed this body, and when it will have missed three checks."""
        connector = self.run.connector
        if self.run.is_story(tracked):
            return tracked.attempted_at, None
        if tracked.outcome != "ok":
            return None, None
        interval = due.discovery_interval(connector) if connector.implementation else connector.interval(tracked.group)
        return tracked.attempted_at, scheduling.stale_at(tracked, interval)


def restored(tracked: DocumentState, capture: Capture, body: bytes = b"") -> Document:
    """The Document that a capture was, but for its body unless that is given."""
    meta = dict(tracked.meta or {})
    if capture.body_hash == NO_BODY and "title" in meta:
        meta["fromFeed"] = True
    return Document(
        tracked.connector,
        tracked.via or tracked.url,
        tracked.url,
        body,
        capture.fetched_at,
        capture.status,
        capture.headers,
        tracked.group,
        tracked.page_type,
        meta,
    )
