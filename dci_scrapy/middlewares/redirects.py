"""Each hop of a redirect is a new request, so that it meets the guard, robots.txt and the pace like the first."""

from urllib.parse import quote_from_bytes, urljoin

from scrapy import Request
from scrapy.http import HtmlResponse, Response
from w3lib.html import get_meta_refresh

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.component import Component, again
from dci_scrapy.fetch.outcome import API, PAGE, PURPOSE, ROBOTS, VALIDATORS, FetchFailed

MAX_HOPS = 10
_STATUSES = frozenset({301, 302, 303, 307, 308})
_STUB_BYTES = 2048  # a page that is larger has more to say than its <meta refresh>
_STUB_SECONDS = 5
_HARMLESS = frozenset({b"accept", b"accept-language", b"user-agent", b"content-type"})
_PRINTABLE = bytes(range(0x21, 0x7F))


class RedirectMiddleware(Component):
    async def process_response(self, request: Request, response: Response) -> Request | Response:
        if request.meta.get("dont_redirect"):
            return response
        target = location(response) or _refresh(request, response)
        return follow(request, response, target) if target else response


def location(response: Response) -> str | None:
    if response.status not in _STATUSES or not (given := response.headers.get("Location")):
        return None
    try:
        return urljoin(response.url, quote_from_bytes(given.strip(), _PRINTABLE))
    except ValueError:
        raise FetchFailed("invalid_url", f"{response.url} redirects to something that is not a URL") from None


def _refresh(request: Request, response: Response) -> str | None:
    if len(response.body) > _STUB_BYTES or response.status != 200 or not isinstance(response, HtmlResponse):
        return None
    if request.meta.get(PURPOSE, PAGE) in (API, ROBOTS) or b"refresh" not in response.body.lower():
        return None
    try:
        seconds, url = get_meta_refresh(response.text, response.url)
    except ValueError:
        return None
    return url if url != response.url and (seconds or 0) <= _STUB_SECONDS else None


def follow(request: Request, response: Response, target: str) -> Request:
    hops = [*request.meta.get("redirect_urls", ()), request.url]
    if len(hops) > MAX_HOPS:
        raise FetchFailed("redirect_loop", f"More than {MAX_HOPS} redirects from {hops[0]}")
    source, destination = origin_of(request.url), origin_of(target)
    try:
        hop = again(request, url=target)
    except ValueError:
        raise FetchFailed("invalid_url", f"{request.url} redirects to something that is not a URL") from None
    if request.method != "HEAD" and response.status not in (307, 308):
        hop = hop.replace(method="GET", body=b"")
        hop.headers.pop("Content-Type", None)
    hop.meta["redirect_urls"] = hops
    hop.meta["redirect_reasons"] = [*request.meta.get("redirect_reasons", ()), response.status]
    for key in (VALIDATORS, "retry_times"):
        hop.meta.pop(key, None)
    for name in ("If-None-Match", "If-Modified-Since"):
        hop.headers.pop(name, None)
    if source.site == destination.site and destination.scheme in (source.scheme, "https"):
        _keep_cookies(hop, response)
    else:
        for private in [name for name in hop.headers if name.lower() not in _HARMLESS]:
            del hop.headers[private]
    return hop


def _keep_cookies(hop: Request, response: Response) -> None:
    """There is no cookie jar, but some sites redirect until their cookie comes back."""
    pairs = (hop.headers.get("Cookie") or b"").split(b";")
    pairs += [line.partition(b";")[0] for line in response.headers.getlist("Set-Cookie")]
    latest = {pair.partition(b"=")[0].strip(): pair.strip() for pair in pairs if b"=" in pair}
    if latest:
        hop.headers["Cookie"] = b"; ".join(latest.values())
