"""Follows redirects.

Each hop is a new request, which meets the guard, robots.txt and the rate limit.
"""

import re
from urllib.parse import urldefrag

from scrapy import Request
from scrapy.http import HtmlResponse, Response

from dci_scrapy.extract.markup import parse_html
from dci_scrapy.extract.page import absolute_url
from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.component import Component, next_attempt
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import API, ROBOTS, VALIDATORS, purpose_of
from dci_scrapy.fetch.responses import MAX_REDIRECTS, picked_headers, redirect_target
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.text.credentials import credentials_in

_LARGEST_REFRESH_PAGE = 8192  # bytes; a larger page has more to say than its <meta refresh>
_LONGEST_REFRESH_SECONDS = 5
_REFRESH = re.compile(r"\s*(?P<seconds>\d+(\.\d*)?)[\s;,]+(url\s*=)?(?P<url>.*)", re.IGNORECASE | re.DOTALL)
_HEADERS_FOR_ANY_HOST = frozenset({b"accept", b"accept-language", b"user-agent", b"content-type"})


class RedirectMiddleware(Component):
    """Follows a 3xx reply, a `Refresh` header, or a small page's `<meta refresh>`."""

    async def process_response(self, request: Request, response: Response) -> Request | Response:
        if request.meta.get("dont_redirect"):
            return response
        target = redirect_target(response) or _refresh_target(request, response)
        if target:
            return _next_hop(request, response, target)
        if "redirect_urls" in request.meta:
            return _under_lasting_url(response, request.meta["redirect_urls"])
        return response


def _refresh_target(request: Request, response: Response) -> str | None:
    """Returns the URL that a page sends its visitor on to within a few seconds."""
    if response.status != 200 or purpose_of(request) in (API, ROBOTS):
        return None
    header = picked_headers(response, (b"refresh",)).get(b"refresh", b"")
    refresh = _REFRESH.fullmatch(header.decode(errors="replace") or _meta_refresh(response))
    if refresh is None or float(refresh["seconds"]) > _LONGEST_REFRESH_SECONDS:
        return None
    target = absolute_url(response.url, refresh["url"].strip().strip("'\""))
    if target is None or urldefrag(target).url == urldefrag(response.url).url:
        return None
    return target


def _meta_refresh(response: Response) -> str:
    """Returns the content of a small page's `<meta http-equiv=refresh>`."""
    if len(response.body) > _LARGEST_REFRESH_PAGE or not isinstance(response, HtmlResponse):
        return ""
    if b"refresh" not in response.body.lower():
        return ""
    try:
        tree = parse_html(response.text)
    except Unreadable:
        return ""
    tree.strip_tags(["noscript"])  # that one is for visitors without scripts
    tag = tree.css_first("meta[http-equiv=refresh i]")
    if tag is None:
        return ""
    return tag.attributes.get("content") or ""


def _under_lasting_url(response: Response, earlier_urls: list[str]) -> Response:
    """Names a download by the URL that led to it, where its own is signed: that one is secret, and expires."""
    if isinstance(response, HtmlResponse) or not credentials_in(response.url):
        return response  # a page's links are relative to its own URL
    for url in reversed(earlier_urls):
        if not credentials_in(url):
            return response.replace(url=url)
    return response


def _next_hop(request: Request, response: Response, target: str) -> Request:
    earlier_urls = [*request.meta.get("redirect_urls", ()), request.url]
    if len(earlier_urls) > MAX_REDIRECTS:
        raise FetchFailed("redirect_loop", f"More than {MAX_REDIRECTS} redirects from {earlier_urls[0]}")
    source, destination = origin_of(request.url), origin_of(target)
    try:
        hop = next_attempt(request, url=target)
    except ValueError:
        raise FetchFailed("invalid_url", f"{request.url} redirects to something that is not a URL") from None
    if request.method != "HEAD" and response.status not in (307, 308):
        hop = hop.replace(method="GET", body=b"")
        hop.headers.pop("Content-Type", None)

    hop.meta["redirect_urls"] = earlier_urls
    hop.meta["redirect_reasons"] = [*request.meta.get("redirect_reasons", ()), response.status]
    hop.meta.pop("retry_times", None)
    hop.meta.pop(VALIDATORS, None)
    hop.headers.pop("If-None-Match", None)
    hop.headers.pop("If-Modified-Since", None)
    if source.site == destination.site and destination.scheme in (source.scheme, "https"):
        _pass_on_cookies(hop, response)
    else:
        _drop_private_headers(hop)
    return hop


def _pass_on_cookies(hop: Request, response: Response) -> None:
    """Sends a redirect's cookies back.

    There is no cookie jar, but some sites redirect until they come.
    """
    pairs = (hop.headers.get("Cookie") or b"").split(b";")
    pairs += [line.partition(b";")[0] for line in response.headers.getlist("Set-Cookie")]
    latest_by_name = {pair.partition(b"=")[0].strip(): pair.strip() for pair in pairs if b"=" in pair}
    if latest_by_name:
        hop.headers["Cookie"] = b"; ".join(latest_by_name.values())


def _drop_private_headers(hop: Request) -> None:
    for name in list(hop.headers):
        if name.lower() not in _HEADERS_FOR_ANY_HOST:
            del hop.headers[name]
