"""Levels 1 and 2: a plain request, as a bot or with a browser's identity."""

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.client import Call, Client
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.meta import ROBOTS, VALIDATORS, purpose_of

_HEADER_BY_VALIDATOR = {"etag": "if-none-match", "last_modified": "if-modified-since"}


class HttpHandler(Component):
    """A download handler with connections of its own, opened at its first request."""

    lazy = True

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._client: Client | None = None

    def client(self, request: Request) -> Client:
        if self._client is None:
            self._client = Client(self.context(request))
        return self._client

    def call_for(self, request: Request, *, conditional: bool) -> Call:
        """Turns a Scrapy request into a call to its site."""
        context = self.context(request)
        came_from = request.meta.get("redirect_urls", ())
        headers = context.identity_headers(request)
        headers |= context.secrets.headers_for(origin_of(request.url), came_from)
        if conditional:
            headers |= _conditions(request.meta.get(VALIDATORS) or {})
        if request.headers:
            headers |= {name.lower(): value for name, value in request.headers.to_tuple_list()}
        return Call(
            request.url,
            headers,
            timeout=context.timeout(request),
            max_bytes=context.max_bytes(request),
            method=request.method,
            body=request.body,
            proxy=request.meta.get("proxy"),
            cut=purpose_of(request) == ROBOTS,
            came_from=came_from,
        )

    async def close(self) -> None:
        if self._client:
            await self._client.close()


class DirectHandler(HttpHandler):
    """Sends the request from this machine."""

    async def download_request(self, request: Request) -> Response:
        return await self.client(request).fetch(self.call_for(request, conditional=True))


def _conditions(validators: dict[str, str]) -> dict[str, str]:
    return {header: validators[name] for name, header in _HEADER_BY_VALIDATOR.items() if validators.get(name)}
