"""L1 and L2: a plain request, as a bot or with a browser's identity."""

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.client import Call, Client
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.levels import rung_of
from dci_scrapy.fetch.outcome import PURPOSE, ROBOTS, VALIDATORS

_CONDITIONS = {"etag": "if-none-match", "last_modified": "if-modified-since"}


class HttpHandler(Component):
    """A download handler with connections of its own, opened at its first request."""

    lazy = True

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._client: Client | None = None

    def client(self, request: Request) -> Client:
        if self._client is None:
            self._client = Client(self.policy(request))
        return self._client

    def call_for(self, request: Request, *, conditional: bool) -> Call:
        policy, meta = self.policy(request), request.meta
        headers = policy.headers(as_browser=rung_of(request).level > 1) | policy.own_headers(origin_of(request.url))
        is_robots = meta.get(PURPOSE) == ROBOTS
        if is_robots:
            headers["accept"] = "*/*"
        if conditional and (validators := meta.get(VALIDATORS)):
            headers |= {header: validators[name] for name, header in _CONDITIONS.items() if validators.get(name)}
        if request.headers:
            headers |= {name.lower(): value for name, value in request.headers.to_tuple_list()}
        limits = policy.timeout(request), policy.max_bytes(request)
        return Call(request.url, headers, *limits, request.method, request.body, meta.get("proxy"), cut=is_robots)

    async def close(self) -> None:
        if self._client:
            await self._client.close()


class DirectHandler(HttpHandler):
    async def download_request(self, request: Request) -> Response:
        return await self.client(request).fetch(self.call_for(request, conditional=True))
