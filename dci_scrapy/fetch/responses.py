"""Every handler's reply as an ordinary Scrapy response."""

from collections.abc import Iterable
from functools import lru_cache

from scrapy.http import Response
from scrapy.responsetypes import responsetypes

from dci_scrapy.fetch.outcome import FetchFailed

_TRANSFER_HEADERS = frozenset({b"content-encoding", b"transfer-encoding", b"content-length"})
_class_for = lru_cache(responsetypes.from_content_type)


def make_response(url: str, status: int, headers: Iterable[tuple[bytes, bytes]], body: bytes) -> Response:
    """The headers that describe the transfer are left out: they are not true of the decoded body."""
    kept = [pair for pair in headers if pair[0].lower() not in _TRANSFER_HEADERS]
    content_type = next((value for name, value in kept if name.lower() == b"content-type"), None)
    kind = _class_for(content_type) if content_type else responsetypes.from_body(body)
    return kind(url, status=status, headers=kept, body=body)


def too_large(max_bytes: int) -> FetchFailed:
    return FetchFailed("too_large", f"The body is larger than the limit of {max_bytes:,} bytes (fetch.maxBytes)")


def text_response(url: str, status: int, headers: Iterable[tuple[bytes, bytes]], text: str) -> Response:
    """For a body that a browser has decoded already: whatever the page declares, these bytes are UTF-8."""
    pairs = [
        (name, value.partition(b";")[0] + b"; charset=utf-8" if name.lower() == b"content-type" else value)
        for name, value in headers
    ]
    return make_response(url, status, pairs, text.encode(errors="replace"))


def header_pairs(response: Response) -> list[tuple[bytes, bytes]]:
    return [(name, value) for name, values in response.headers.items() for value in values]
