"""Every handler's reply as an ordinary Scrapy response."""

from collections.abc import Container, Iterable
from functools import lru_cache
from urllib.parse import quote_from_bytes, urljoin

from scrapy.http import Response
from scrapy.responsetypes import responsetypes

from dci_scrapy.fetch.errors import FetchFailed

MAX_REDIRECTS = 10

HeaderPairs = Iterable[tuple[bytes, bytes]]

_REDIRECT_STATUSES = frozenset({301, 302, 303, 307, 308})
_PRINTABLE = bytes(range(0x21, 0x7F))
_TRANSFER_HEADERS = frozenset({b"content-encoding", b"transfer-encoding", b"content-length"})
_VALIDATOR_HEADERS = {b"etag": "etag", b"last-modified": "last_modified"}
_class_for_content_type = lru_cache(responsetypes.from_content_type)


def make_response(url: str, status: int, headers: HeaderPairs, body: bytes) -> Response:
    """Builds a response without the headers of the transfer, which are not true of the unpacked body."""
    kept = []
    content_type = None
    for name, value in headers:
        lower_name = name.lower()
        if lower_name == b"content-type" and content_type is None:
            content_type = value
        if lower_name not in _TRANSFER_HEADERS:
            kept.append((name, value))
    response_class = _class_for_content_type(content_type) if content_type else responsetypes.from_body(body)
    return response_class(url, status=status, headers=kept, body=body)


def text_response(url: str, status: int, headers: HeaderPairs, text: str) -> Response:
    """Builds a response from text that a browser has decoded: whatever the page declares, it is UTF-8."""
    pairs = []
    for name, value in headers:
        if name.lower() == b"content-type":
            value = value.partition(b";")[0] + b"; charset=utf-8"
        pairs.append((name, value))
    return make_response(url, status, pairs, text.encode(errors="replace"))


def too_large(max_bytes: int) -> FetchFailed:
    return FetchFailed("too_large", f"The body is larger than the limit of {max_bytes:,} bytes (fetch.maxBytes)")


def header_pairs(response: Response) -> list[tuple[bytes, bytes]]:
    pairs: list[tuple[bytes, bytes]] = []
    for name, values in response.headers.items():
        pairs += [(name, value) for value in values]
    return pairs


def picked_headers(response: Response, names: Container[bytes]) -> dict[bytes, bytes]:
    """Returns the last value of each of these headers, by its name in lower case."""
    # This runs for every page, and one pass costs less than a single `Headers.get` that misses.
    picked = {}
    for name, values in dict.items(response.headers):
        if values and name.lower() in names:
            picked[name.lower()] = values[-1]
    return picked


def validators_of(response: Response) -> dict[str, str]:
    """Returns what a later request needs in order to be conditional."""
    given = picked_headers(response, _VALIDATOR_HEADERS)
    return {_VALIDATOR_HEADERS[name]: value.decode() for name, value in given.items() if value and value.isascii()}


def redirect_target(response: Response) -> str | None:
    """Returns the absolute URL that a 3xx reply points to."""
    if response.status not in _REDIRECT_STATUSES:
        return None
    location = response.headers.get("Location")
    if not location:
        return None
    try:
        return urljoin(response.url, quote_from_bytes(location.strip(), _PRINTABLE))
    except ValueError:
        raise FetchFailed("invalid_url", f"{response.url} redirects to something that is not a URL") from None
