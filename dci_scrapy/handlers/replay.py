"""Answers every request from a WARC file, and with a 404 where that has no record of the URL."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.outcome import PURPOSE, ROBOTS, FetchFailed
from dci_scrapy.fetch.responses import make_response, too_large
from dci_scrapy.text.urls import canonical_url

if TYPE_CHECKING:
    from warcio.archiveiterator import ArchiveIterator

_reading = asyncio.Lock()  # so that crawlers that start together index a file once


class ReplayHandler(Component):
    lazy = True

    async def download_request(self, request: Request) -> Response:
        policy = self.policy(request)
        path, max_bytes = Path(policy.replay), policy.max_bytes(request)
        async with _reading:
            response = await asyncio.to_thread(_recorded, path, request.url, max_bytes + 1)
        if len(response.body) > max_bytes and request.meta.get(PURPOSE) != ROBOTS:
            raise too_large(max_bytes)
        return response

    async def close(self) -> None:
        pass


def _recorded(path: Path, url: str, most: int) -> Response:
    offset = _offsets(path).get(canonical_url(url))
    if offset is None:
        return make_response(url, 404, [(b"Content-Type", b"text/plain")], b"Not in the WARC file")
    with _records(path, offset) as records:
        record = next(records)
        headers = [(name.encode(), value.encode()) for name, value in record.http_headers.headers]
        return make_response(url, _status(record), headers, record.content_stream().read(most))


@lru_cache(maxsize=4)
def _offsets(path: Path) -> dict[str, int]:
    """Where each URL's last full reply starts."""
    offsets = {}
    with _records(path) as records:
        for record in records:
            if record.rec_type == "response" and record.http_headers and _status(record) != 304:
                offsets[canonical_url(record.rec_headers["WARC-Target-URI"])] = records.get_record_offset()
    return offsets


@contextmanager
def _records(path: Path, offset: int = 0) -> Iterator["ArchiveIterator"]:
    from warcio.archiveiterator import ArchiveIterator
    from warcio.exceptions import ArchiveLoadFailed

    try:
        with path.open("rb") as file:
            file.seek(offset)
            yield ArchiveIterator(file)
    except (OSError, ValueError, EOFError, ArchiveLoadFailed) as error:
        reason = " ".join(str(error).split())[:200]
        raise FetchFailed("replay_unreadable", f"Cannot read the WARC file {path}: {reason}") from None


def _status(record: Any) -> int:
    return int(record.http_headers.get_statuscode())
