"""The work on one document that needs no database: archive it, extract from it, and sum up what it gave."""

from dataclasses import dataclass, field, replace
from hashlib import blake2b

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import Extraction, extract
from dci_scrapy.extract.links import links_on
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.store.archive import body_hash, open_archive


@dataclass(slots=True)
class Job:
    doc: Document
    archive: str | None  # None in a dry run
    archived: str | None = None  # hash of the document's body in the archive
    from_archive: bool = False  # `doc` lacks its body
    settled: str | None = None  # hash of a body that need not be extracted again
    wants_links: bool = False


@dataclass(slots=True)
class Reading:
    body_hash: str
    extraction: Extraction | None = None
    fingerprint: str | None = None
    shape: str | None = None
    links: list[str] = field(default_factory=list)


def perform(connector: Connector, job: Job) -> Reading | None:
    """None if the archive no longer has the body."""
    doc = job.doc
    if job.from_archive:
        assert job.archive and job.archived
        body = open_archive(job.archive).get(job.archived)
        if body is None:
            return None
        doc, reading = replace(doc, body=body), Reading(job.archived)
    else:
        reading = Reading(body_hash(doc.body))
        if job.archive and reading.body_hash != job.archived:
            open_archive(job.archive).put(reading.body_hash, doc.body)

    page = Page(doc)
    if reading.body_hash != job.settled:
        reading.extraction = extract(connector, page)
        reading.fingerprint = fingerprint(reading.extraction.records)
        reading.shape = shape(reading.extraction.records)
    if job.wants_links:
        try:
            reading.links = links_on(page)
        except Unreadable:
            reading.links = []
    return reading


def fingerprint(records: list[Record]) -> str:
    """Of what a page says, not of its bytes: no nonce or timestamp moves it, and no change in data escapes it."""
    digest = blake2b(digest_size=12)
    for record in records:
        claims = [(name, claim.value, claim.qualifier, claim.basis) for name, claim in record.claims.items()]
        relations = [relation[:2] for relation in record.relations]
        digest.update(repr((record.kind, record.key, record.deleted, claims, relations)).encode())
    return digest.hexdigest()


def shape(records: list[Record]) -> str | None:
    stated = {name for record in records for name, claim in record.claims.items() if claim.basis == "stated"}
    return " ".join(sorted(stated)) or None
