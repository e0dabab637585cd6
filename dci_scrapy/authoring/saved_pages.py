"""Saved bodies as documents, for reading a page without fetching it."""

import mimetypes
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from dci_scrapy import clock
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.text.urls import canonical_url

_TYPES = mimetypes.MimeTypes()  # Python's own table, the same on every machine
for _suffix, _type in {
    ".md": "text/markdown",
    ".ndjson": "application/x-ndjson",
    ".jsonl": "application/x-ndjson",
    ".geojson": "application/geo+json",
    ".rss": "application/xml",
    ".atom": "application/xml",
}.items():
    _TYPES.add_type(_type, _suffix)


class FileResult(NamedTuple):
    """What `dci extract` read from one file."""

    file: str
    url: str | None
    records: list[Record]
    issues: list[Issue]
    announcement: dict[str, Any] | None = None
    failed: bool = False  # the file could not be read at all

    def as_json(self) -> dict[str, Any]:
        follow_ups = [record.as_json() for record in self.records if record.is_follow_up]
        return {
            "file": self.file.encode(errors="replace").decode(),
            "url": self.url,
            "issues": [issue.as_json() for issue in self.issues],
            "entities": [record.as_json() for record in self.records if not record.is_follow_up],
            **({"followUps": follow_ups} if follow_ups else {}),
            "announcement": self.announcement,
        }


def saved_document(connector: Connector, path: Path | Traversable, url: str | None = None) -> Document:
    """Read a saved body. Its URL is the one given, else its canonical link, else its name on the domain."""
    try:
        with path.open("rb") as file:
            body = file.read(connector.fetch.max_bytes + 1)
    except OSError as error:
        raise Unreadable("file_unreadable", f"{path}: {error.strerror}") from None
    if len(body) > connector.fetch.max_bytes:
        raise Unreadable("too_large", f"{path} is larger than fetch.maxBytes ({connector.fetch.max_bytes:,})")
    stand_in = connector.absolute(quote(path.name, errors="replace"))
    headers = {"content-type": _TYPES.guess_type(stand_in)[0] or ""}
    doc = Document(connector.id, stand_in, stand_in, body, clock.now(), headers=headers)
    if url is None and not connector.implementation:
        page = Page(doc)
        with suppress(Unreadable):  # extraction will name the fault
            url = page.canonical or page.absolute(page.meta("og:url") or "")
    try:
        url = connector.absolute(url or stand_in)
        return replace(doc, url=url, final_url=canonical_url(url))
    except ValueError as error:
        raise Unreadable("invalid_url", f"{url} is not a URL: {error}") from None


def extract_files(connector: Connector, names: list[str], url: str | None) -> Iterator[FileResult]:
    for name in names:
        try:
            doc = saved_document(connector, Path(name), url)
        except Unreadable as error:
            yield FileResult(name, url, [], [Issue(error.code, "error", error.message)], failed=True)
            continue
        done = process(connector, doc)
        found = done.extraction
        if not found.extractors and not done.issues:
            message = f"No extractor matches this URL and its page type, {found.page_type}"
            done.issues.append(Issue("no_extractor", "info", message, doc.final_url))
        yield FileResult(name, doc.url, done.accepted, done.issues, found.announcement)
