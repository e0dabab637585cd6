"""Fetches for the browser, so that what a page loads meets the same guard, robots.txt and limits as the page."""

from dataclasses import replace

from playwright.async_api import Request as BrowserRequest
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.client import Call, Client
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.middlewares.redirects import MAX_HOPS, location
from dci_scrapy.middlewares.robots import check_allowed

_SET_BY_THE_CLIENT = frozenset({"host", "connection", "content-length", "accept-encoding"})
_CREDENTIALS = frozenset({"cookie", "authorization"})
_LARGEST = 20 * 2**20
_KEPT_SCRIPT_BYTES = 16 * 2**20


class Subrequests:
    def __init__(self, policy: FetchContext, client: Client) -> None:
        self._policy = policy
        self._client = client
        self._scripts: dict[str, Response] = {}
        self._script_bytes = 0

    async def navigate(self, asked: BrowserRequest) -> Response:
        """A load of the page itself: paced, and with its redirect left to the middlewares."""
        return await self._fetch(await self._call(asked), spaced=True)

    async def load(self, asked: BrowserRequest) -> Response:
        """Redirects are followed here, since Chromium would not ask about their targets."""
        if asked.url in self._scripts:
            return self._scripts[asked.url]
        call = await self._call(asked)
        for _ in range(MAX_HOPS + 1):
            response = await self._fetch(call, spaced=False)
            target = location(response)
            if target is None:
                self._keep(asked, response)
                return response
            call = _redirected(call, response.status, target)
        raise FetchFailed("redirect_loop", f"More than {MAX_HOPS} redirects from {asked.url}")

    async def _call(self, asked: BrowserRequest) -> Call:
        given = await asked.all_headers()
        headers = {name: value for name, value in given.items() if name not in _SET_BY_THE_CLIENT and name[0] != ":"}
        fetch = self._policy.fetch
        return Call(asked.url, headers, fetch.timeout_ms / 1000, _LARGEST, asked.method, asked.post_data_buffer)

    async def _fetch(self, call: Call, *, spaced: bool) -> Response:
        await check_allowed(self._policy.crawler, call.url)
        headers = {**call.headers, **self._policy.own_headers(origin_of(call.url))}
        return await self._client.fetch(replace(call, headers=headers), spaced=spaced)

    def _keep(self, asked: BrowserRequest, response: Response) -> None:
        """A site's bundles are fetched once a run, not once a page."""
        control = (response.headers.get("Cache-Control") or b"").lower()
        reusable = asked.resource_type == "script" and response.status == 200 and b"Set-Cookie" not in response.headers
        room = self._script_bytes + len(response.body) <= _KEPT_SCRIPT_BYTES
        if reusable and room and not any(word in control for word in (b"no-store", b"no-cache", b"private")):
            self._scripts[asked.url] = response.copy()
            self._script_bytes += len(response.body)


def _redirected(call: Call, status: int, target: str) -> Call:
    if origin_of(target) != origin_of(call.url):
        call = replace(call, headers={name: value for name, value in call.headers.items() if name not in _CREDENTIALS})
    return replace(call, url=target) if status in (307, 308) else replace(call, url=target, method="GET", body=None)
