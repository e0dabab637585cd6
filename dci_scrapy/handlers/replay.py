"""Answers every request from a WARC file, and with a 404 where that has no record of the URL."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.codings import decode_content
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import CAPTURED_AT, ROBOTS, purpose_of
from dci_scrapy.fetch.responses import make_response, too_large
from dci_scrapy.text.credentials import hide_credentials
from dci_scrapy.text.urls import canonical_url

if TYPE_CHECKING:
    from warcio.archiveiterator import ArchiveIterator

_LONGEST_REASON = 200  # characters
_indexing = Lock()  # so that crawlers that start together index a file once


class _Capture(NamedTuple):
    response: Response
    captured_at: datetime | None


class ReplayHandler(Component):
    """Gives a WARC file's last reply for each URL, with the date on which it was captured."""

    lazy = True

    async def download_request(self, request: Request) -> Response:
        context = self.context(request)
        max_bytes = context.max_bytes(request)
        spellings = [request.url]
        with suppress(FetchFailed):  # a replay needs no secrets, though its file may hold them
            spellings.insert(0, context.secrets.private_url(request.url))
        capture = await asyncio.to_thread(_find_capture, Path(context.replay), spellings, max_bytes)
        if len(capture.response.body) > max_bytes and purpose_of(request) != ROBOTS:
            raise too_large(max_bytes)
        request.meta[CAPTURED_AT] = capture.captured_at
        return context.secrets.without_secrets(capture.response)

    async def close(self) -> None:
        pass


def _find_capture(path: Path, spellings: list[str], max_bytes: int) -> _Capture:
    """Reads the reply to the first of a URL's spellings that the file has.

    The last one is public.
    """
    url = spellings[-1]
    with _indexing:
        offsets = _offsets(path, _last_change(path))
    for spelling in spellings:
        offset = offsets.get(canonical_url(spelling))
        if offset is not None:
            with _records(path, offset) as records:
                return _read_capture(next(records), url, max_bytes)
    return _Capture(make_response(url, 404, [(b"Content-Type", b"text/plain")], b"Not in the WARC file"), None)


def _read_capture(record: Any, url: str, max_bytes: int) -> _Capture:
    headers = [(name.encode(), value.encode()) for name, value in record.http_headers.headers]
    codings = [value.decode() for name, value in headers if name.lower() == b"content-encoding"]
    # Without this header warcio undoes only the chunking, and the codings are undone as in a fetch.
    while record.http_headers.remove_header("Content-Encoding"):
        pass
    body = record.content_stream().read(max_bytes + 1)
    with suppress(FetchFailed):  # some recorders store the unpacked body under the server's headers
        body = decode_content(body, ",".join(codings), max_bytes)
    return _Capture(make_response(url, _status(record), headers, body), _capture_date(record))


def _capture_date(record: Any) -> datetime | None:
    try:
        date = datetime.fromisoformat(record.rec_headers.get_header("WARC-Date") or "")
    except ValueError:
        return None
    return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)


def _last_change(path: Path) -> int:
    return path.stat().st_mtime_ns if path.exists() else 0


@lru_cache(maxsize=4)
def _offsets(path: Path, last_change: int) -> dict[str, int]:
    """Finds where each URL's last full reply starts, under its own spelling and its public one."""
    offsets = {}
    with _records(path) as records:
        for record in records:
            if record.rec_type == "response" and record.http_headers and _status(record) != 304:
                url = record.rec_headers["WARC-Target-URI"]
                offset = records.get_record_offset()
                offsets[canonical_url(url)] = offset
                offsets[canonical_url(hide_credentials(url))] = offset
    return offsets


@contextmanager
def _records(path: Path, offset: int = 0) -> Iterator["ArchiveIterator"]:
    # Scrapy imports every handler as a crawl starts, and few crawls are replays.
    from warcio.archiveiterator import ArchiveIterator
    from warcio.exceptions import ArchiveLoadFailed

    try:
        with path.open("rb") as file:
            file.seek(offset)
            yield ArchiveIterator(file)
    except (OSError, ValueError, EOFError, ArchiveLoadFailed) as error:
        reason = " ".join(str(error).split())[:_LONGEST_REASON]
        raise FetchFailed("replay_unreadable", f"Cannot read the WARC file {path}: {reason}") from None


def _status(record: Any) -> int:
    return int(record.http_headers.get_statuscode())
