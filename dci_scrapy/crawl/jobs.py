"""The work on one document that needs no database, and so can be done in a worker process."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import chain

from dci_scrapy.assist.amending import Amended, Given, amend
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.wrong_page import is_cut_off, wrong_page
from dci_scrapy.extract.extraction import Extraction, extract
from dci_scrapy.extract.large_bodies import is_large
from dci_scrapy.extract.links import links_on
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.events import NotThePage
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.model.state import Yield
from dci_scrapy.store.archive import body_hash, open_archive

JOB_SECONDS = 60
DATASET_SECONDS_PER_MB = 30  # a packed workbook holds some 20,000 rows in each
EMPTY_REPLY_BYTES_MAX = 1024  # a larger reply with no record is one that the rules do not fit


class NeedsWorker(Exception):
    """The job is not safe in a thread."""


@dataclass(slots=True)
class JobResult:
    """What a body gave. It has no `extraction` if the body is the one that is published."""

    body_hash: str
    extraction: Extraction | None = None
    fingerprint: str | None = None
    shape: str | None = None
    gave: Yield | None = None
    links: list[str] = field(default_factory=list)
    cut_off: bool = False
    wrong_page: NotThePage | None = None
    by_rules: bool = False  # today's rules read the published body just so
    amended: Amended | None = None  # its suggestions


@dataclass(slots=True)
class Job:
    """Archives a body or takes it from the archive, extracts from it, and sums up what it gave."""

    doc: Document
    is_page: bool
    archive: str | None  # None in a dry run
    archived: str | None = None  # hash of the document's body in the archive
    from_archive: bool = False  # `doc` lacks its body
    settled: str | None = None  # hash of a body that need not be extracted again
    wants_links: bool = False
    given: Given | None = None  # what bears on its suggestions; None if none are wanted

    def perform(self, connector: Connector, allow: Callable[[int], object] | None) -> JobResult | None:
        """Returns None if the archive no longer has the body.

        `allow` sets the seconds that the rest may take. It is None in a thread, which cannot be stopped.
        """
        doc = self._whole_document()
        if doc is None:
            return None
        page = Page(doc)
        if allow is None and page.is_pdf:
            raise NeedsWorker  # PDFium is not thread-safe, and bad input could crash it
        if allow and self._is_data(page):
            allow(JOB_SECONDS + DATASET_SECONDS_PER_MB * len(doc.body) // 2**20)

        reading = JobResult(self.archived if self.from_archive and self.archived else body_hash(doc.body))
        if self.archive and reading.body_hash != self.archived:
            open_archive(self.archive).put(reading.body_hash, doc.body)
        if reading.body_hash != self.settled:
            self._extract(connector, page, reading)
        if self.wants_links:
            reading.links = _links(page)
        return reading

    def _whole_document(self) -> Document | None:
        if not self.from_archive:
            return self.doc
        assert self.archive and self.archived
        body = open_archive(self.archive).get(self.archived)
        return None if body is None else replace(self.doc, body=body)

    def _extract(self, connector: Connector, page: Page, reading: JobResult) -> None:
        extraction = extract(connector, page, packs=self._is_data(page))
        if self.given is not None:
            reading.amended = amend(connector, page, extraction, self.given)
        extraction.candidates = []  # they serve `dci trace`, and are costly to send back
        reading.extraction = extraction
        reading.gave = self._yield_of(page, extraction)
        if self.is_page:
            reading.fingerprint = fingerprint(chain(extraction.records, extraction.packed), with_quotes=False)
            reading.shape = shape(chain(extraction.records, extraction.packed))
            reading.wrong_page = wrong_page(page, extraction)
            reading.cut_off = is_cut_off(page)
        else:
            reading.fingerprint = fingerprint(extraction.records, with_quotes=True)
            reading.shape = shape(extraction.records)  # of a dataset, only whether it has one counts
            if extraction.packed:
                reading.fingerprint += extraction.packed.digest()

    def _is_data(self, page: Page) -> bool:
        """Tells whether a document may have very many records. A site may link to a large table or list too."""
        return not self.is_page or (is_large(page.doc.body) and page.format not in ("html", "pdf"))

    def _yield_of(self, page: Page, extraction: Extraction) -> Yield:
        if extraction.records:
            return "records"
        if extraction.off_topic:
            return "nothing_to_say"
        if extraction.issues or extraction.partial:
            return "nothing"
        is_empty_list = not self.is_page and len(page.doc.body) <= EMPTY_REPLY_BYTES_MAX
        return "nothing_to_say" if is_empty_list or page.doc.body.strip() == b"[]" else "nothing"


def fingerprint(records: Iterable[Record], *, with_quotes: bool) -> str:
    """Returns a digest of what a document says. No change in data escapes it.

    A page's quotes are left out, so that no nonce or timestamp near a value moves it.
    """
    digest = blake2b(digest_size=12)
    for record in records:
        claims = [(name, claim if with_quotes else _without_quote(claim)) for name, claim in record.claims.items()]
        relations = [relation[:2] for relation in record.relations]
        said = (record.kind, record.key, record.deleted, record.as_of, record.certainty, record.doubts)
        digest.update(repr((said, claims, relations)).encode())
    return digest.hexdigest()


def shape(records: Iterable[Record]) -> str | None:
    """Returns the names of the fields that the records state."""
    stated: set[str] = set()
    for record in records:
        stated.update(name for name, claim in record.claims.items() if claim.basis == "stated")
    return " ".join(sorted(stated)) or None


def _without_quote(claim: Claim) -> tuple[object, ...]:
    return claim.value, claim.qualifier, claim.basis, claim.confidence


def _links(page: Page) -> list[str]:
    try:
        return links_on(page)
    except Unreadable:
        return []
