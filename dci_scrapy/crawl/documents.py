"""Takes documents into a run: has each archived and read, compares it with what is published, and stages it."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from dci_scrapy.crawl.jobs import Job, JobResult
from dci_scrapy.crawl.pool import workers
from dci_scrapy.crawl.run import Run
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.extract.large_bodies import is_large
from dci_scrapy.extract.packed_list import PackedList
from dci_scrapy.index import scheduling
from dci_scrapy.model import events
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import DocumentAction
from dci_scrapy.model.state import NO_BODY, DocumentState
from dci_scrapy.store import documents
from dci_scrapy.store.archive import body_hash, open_archive
from dci_scrapy.store.documents import Capture
from dci_scrapy.store.staging import StagedDocument


@dataclass(slots=True)
class DocumentResult:
    """What a spider gets of a document: records for the pipelines, and what bears on its next requests."""

    records: list[Record] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    is_absent: bool = False  # the source has no such page
    says_less: bool = False  # it has just stopped giving a field that it gave
    trouble: Issue | None = None  # why it could not be fetched or read
    partial: bool = False
    packed: PackedList[Record] = field(default_factory=PackedList)  # a dataset's records that follow `records`

    def drain(self) -> Iterator[Record]:
        """Yields all of its records, and lets go of the packed ones."""
        yield from self.records
        for record in self.packed.drain():
            record.origin = self.records[0].origin
            yield record


class DocumentReader:
    """Reads bodies and stages what they give. Its callers say what each fetch meant."""

    def __init__(self, run: Run) -> None:
        self.run = run

    async def read(self, state: DocumentState, doc: Document, *, links: bool = False) -> JobResult:
        """Archives and reads a body that has just arrived. The document's state stays as it is."""
        run = self.run
        archived = None if run.options.force else state.body_hash
        settled = self._settled(state, is_answer=True)
        job = Job(doc, run.source.has_pages, run.archive, archived, settled=settled, wants_links=links)
        reading = await self._read_through_archive(job) if is_large(doc.body) else None
        reading = reading or await run.assistant.read(job, self._perform)
        assert reading
        await self._ask_if_by_rules(state, doc, reading)
        if reading.body_hash != archived:
            run.writer.capture(Capture(state.id, reading.body_hash, doc.status, doc.headers, doc.fetched_at))
        return reading

    async def take_archived(
        self, state: DocumentState, capture: Capture | None = None, *, links: bool = False, is_answer: bool = False
    ) -> DocumentResult | None:
        """Takes the body that the archive holds. Returns None if that is lost, or is not the page."""
        run = self.run
        settled = self._settled(state, is_answer=is_answer)
        if settled and state.body_hash == settled and not links:
            self.unchanged(state)
            return DocumentResult()

        capture = capture or (await self.captures([state])).get(state.id)
        if capture is None:
            return None
        doc = restored(state, capture)
        job = Job(doc, run.source.has_pages, run.archive, capture.body_hash, True, settled, links)
        reading = await run.assistant.read(job, self._perform)
        if reading is None or reading.wrong_page:
            return None
        await self._ask_if_by_rules(state, doc, reading)
        state = run.documents.apply(state.id, events.Read(reading.body_hash, reading.fingerprint, reading.gave))
        return self.take(state, doc, reading)

    def take(self, state: DocumentState, doc: Document, reading: JobResult) -> DocumentResult:
        """Stages a reading of the document's latest body, unless it says what is published."""
        run = self.run
        run.diagnostics.read(state.url, reading.body_hash)
        extraction = reading.extraction
        if extraction is None:
            self.unchanged(state)
            return DocumentResult(links=reading.links)

        run.assistant.take(state, reading)
        action = self._action(state, reading, extraction)
        # A dataset's unreadable reply fails its run, and is left to be read again by the next.
        if action != "unreadable" or run.source.has_pages:
            self._stage(state, doc, reading, action)
        if action == "same":
            self.unchanged(state)
            return DocumentResult(links=reading.links)

        run.tally.extracted(len(extraction.records) + len(extraction.packed))
        for issue in extraction.issues:
            run.report(issue)
        taken = DocumentResult(extraction.records, reading.links, partial=extraction.partial, packed=extraction.packed)
        if extraction.unreadable:
            taken.trouble = trouble_of(extraction, state.url)
        if run.source.has_pages:
            may_empty = run.options.accept_losses or run.source.is_story(state)
            run.tally.page_read(state, extraction, has_links=bool(reading.links), may_empty=may_empty)
            taken.says_less = not state.withheld and not fields_of(state.published_shape) <= fields_of(reading.shape)
        return taken

    def unchanged(self, state: DocumentState) -> None:
        """Confirms a document whose latest body says what is published."""
        self.run.tally.unchanged(state)
        interval = None if self.run.source.is_story(state) else self.run.source.interval(state)
        self.run.documents.apply(state.id, events.Confirmed(interval))

    def withdraw(self, state: DocumentState, action: Literal["gone", "moved"], home: str | None = None) -> None:
        """Stages the end of a document's records. `home` is the document that may carry them on."""
        is_story = self.run.source.is_story(state)
        self.run.writer.stage_document(StagedDocument(state.id, action, state.url, home, is_story=is_story))

    async def captures(self, wanted: Iterable[DocumentState]) -> dict[str, Capture]:
        """Returns the replies in which these documents' latest bodies arrived."""
        lease = self.run.lease
        if lease is None:
            return {}

        def load() -> dict[str, Capture]:
            with lease.database.read() as conn:
                return documents.latest_captures(conn, [state.id for state in wanted])

        return await asyncio.to_thread(load)

    async def note_lost_bodies(self, wanted: list[DocumentState]) -> None:
        """Finds which of these documents' bodies the archive has lost, so that fetching them stores them again."""
        hashes = {state.body_hash for state in wanted if state.body_hash}
        if not (hashes and self.run.archive):
            return
        lost = await asyncio.to_thread(open_archive(self.run.archive).missing, hashes)
        for state in wanted:
            if state.body_hash in lost:
                self.run.documents.apply(state.id, events.BodyLost())

    def _settled(self, state: DocumentState, *, is_answer: bool = False) -> str | None:
        """Returns the hash of the body whose reading is published, unless this run must read it again anyway."""
        run = self.run
        options = run.options
        if options.force or options.reprocess or (options.accept_losses and state.withheld):
            return None
        # A whole listing is compared key by key, as later replies may have overtaken this one's records.
        if run.source.keys_move and (options.full or not run.state.checkpoint):
            return None
        if run.assistant.awaits_model(state):
            return None
        # What stopped its reading, such as a busy machine, may have passed.
        if is_answer and state.withheld_for == "unreadable":
            return None
        return state.settled_body(run.version)

    async def _read_through_archive(self, job: Job) -> JobResult | None:
        """Lets the worker take a large body from the archive, as sending it would copy it several times."""
        if job.archive is None:
            return None
        digest = await asyncio.to_thread(body_hash, job.doc.body)
        if digest != job.archived:
            await asyncio.to_thread(open_archive(job.archive).put, digest, job.doc.body)
        elif digest == job.settled and not job.wants_links:
            return JobResult(digest)
        without_body = replace(job, doc=replace(job.doc, body=b""), archived=digest, from_archive=True)
        return await self.run.assistant.read(without_body, self._perform)

    async def _perform(self, job: Job) -> JobResult | None:
        try:
            return await workers.perform(self.run.connector, job, self.run.most_workers)
        except Unreadable as error:  # it took its worker down
            issue = Issue(error.code, "error", error.message, job.doc.final_url)
            digest = job.archived if job.from_archive and job.archived else body_hash(job.doc.body)
            return JobResult(digest, Extraction(issues=[issue], unreadable=True), gave="nothing")

    async def _ask_if_by_rules(self, state: DocumentState, doc: Document, reading: JobResult) -> None:
        """Tells a change of rules from a change of the page, when the bytes are new as well.

        Many pages never have the same bytes twice. So today's rules read the published body too.
        """
        run = self.run
        has_new_rules = state.published_version not in (None, run.version)
        if not (has_new_rules and run.source.has_pages and state.published_shape and reading.extraction):
            return
        if reading.body_hash == state.published_body or reading.fingerprint == state.published_fingerprint:
            return
        job = Job(replace(doc, body=b""), True, run.archive, state.published_body, from_archive=True)
        former = await self._perform(job)
        reading.by_rules = former is not None and former.fingerprint == reading.fingerprint

    def _action(self, state: DocumentState, reading: JobResult, extraction: Extraction) -> DocumentAction:
        if extraction.unreadable:
            return "unreadable"
        if extraction.partial:
            return "partial"
        if self._settled(state) and reading.fingerprint == state.published_fingerprint:
            return "same"
        return "read"

    def _stage(self, state: DocumentState, doc: Document, reading: JobResult, action: DocumentAction) -> None:
        source = self.run.source
        is_story = source.is_story(state)
        staged = StagedDocument(
            state.id,
            action,
            state.url,
            body_hash=reading.body_hash,
            fingerprint=reading.fingerprint,
            shape=reading.shape,
            fetched_at=doc.fetched_at,
            confirmed_at=state.seen_at,
            stale_at=None if is_story else scheduling.stale_at(state, source.interval(state)),
            hints=state.hints,
            is_story=is_story,
            cut_off=reading.cut_off,
            announced=self._is_announced(state, reading),
        )
        self.run.writer.stage_document(staged)

    def _is_announced(self, state: DocumentState, reading: JobResult) -> bool:
        """Whether something besides the body shows that the document's records were meant to change."""
        extraction = reading.extraction
        if not (extraction and state.published_shape) or extraction.unreadable:
            return False
        if reading.by_rules:
            return True
        headline = (state.meta or {}).get("title")
        if not headline or state.hints == state.published_hints:
            return False
        return any(record.get("title") == headline for record in extraction.records)


def trouble_of(extraction: Extraction, url: str) -> Issue:
    """Returns why a document could not be read."""
    errors = [issue for issue in extraction.issues if issue.level == "error"]
    return errors[0] if errors else Issue("unreadable", "error", "The document cannot be read", url)


def fields_of(shape: str | None) -> set[str]:
    return set((shape or "").split())


def restored(state: DocumentState, capture: Capture, body: bytes = b"") -> Document:
    """Returns the Document that a capture was, but for its body unless that is given."""
    meta = dict(state.meta or {})
    if capture.body_hash == NO_BODY and "title" in meta:
        meta["fromFeed"] = True
    return Document(
        connector=state.connector,
        url=state.via or state.url,
        final_url=state.url,
        body=body,
        fetched_at=capture.fetched_at,
        status=capture.status,
        headers=capture.headers,
        group=state.group,
        page_type=state.page_type,
        meta=meta,
    )
