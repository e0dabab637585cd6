"""Fetches for the browser, so that what a page loads meets the same guard, rules and limits as the page."""

from collections.abc import Sequence
from dataclasses import replace

from playwright.async_api import Request as BrowserRequest
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.client import Call, Client
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.responses import MAX_REDIRECTS, redirect_target
from dci_scrapy.fetch.robots import check_robots

_SET_BY_THE_CLIENT = frozenset({"host", "connection", "content-length", "accept-encoding"})
_CREDENTIAL_HEADERS = frozenset({"cookie", "authorization"})
_NOT_TO_BE_KEPT = (b"no-store", b"no-cache", b"private")
_MAX_BYTES = 20 * 2**20
_MAX_KEPT_SCRIPT_BYTES = 16 * 2**20


class ScriptCache:
    """Keeps a site's script bundles, so that they are fetched once a run and not once a page."""

    def __init__(self) -> None:
        self._responses: dict[str, Response] = {}
        self._size = 0

    def get(self, url: str) -> Response | None:
        return self._responses.get(url)

    def keep(self, url: str, response: Response) -> None:
        control = (response.headers.get("Cache-Control") or b"").lower()
        if response.status != 200 or b"Set-Cookie" in response.headers:
            return
        if any(word in control for word in _NOT_TO_BE_KEPT):
            return
        if self._size + len(response.body) <= _MAX_KEPT_SCRIPT_BYTES:
            self._responses[url] = response.copy()
            self._size += len(response.body)


class Subrequests:
    """Answers the requests of one rendered page.

    `came_from` lists the page's URL and those that led to it. `is_robots_file` says that the page
    is a wall in front of robots.txt, whose requests cannot wait for that file's rules.
    """

    def __init__(
        self,
        context: FetchContext,
        client: Client,
        scripts: ScriptCache,
        came_from: Sequence[str],
        *,
        is_robots_file: bool,
    ) -> None:
        self._context = context
        self._client = client
        self._scripts = scripts
        self._came_from = list(came_from)
        self._is_robots_file = is_robots_file

    async def navigate(self, asked: BrowserRequest, max_bytes: int) -> Response:
        """Loads the page itself again: in its host's turn, and with a redirect left to the middlewares."""
        call = replace(await self._call(asked), max_bytes=max_bytes, cut=self._is_robots_file)
        self._came_from.append(asked.url)
        return await self._fetch(call, spaced=True)

    async def load(self, asked: BrowserRequest) -> Response:
        """Loads a script or data.

        It follows redirects, since Chromium would not ask about their targets.
        """
        kept = self._scripts.get(asked.url)
        if kept:
            return kept
        call = await self._call(asked)
        for _ in range(MAX_REDIRECTS + 1):
            response = await self._fetch(call, spaced=False)
            target = redirect_target(response)
            if target is None:
                if asked.resource_type == "script":
                    self._scripts.keep(asked.url, response)
                return response
            call = _redirected(call, response.status, target)
        raise FetchFailed("redirect_loop", f"More than {MAX_REDIRECTS} redirects from {asked.url}")

    async def _call(self, asked: BrowserRequest) -> Call:
        headers = {}
        for name, value in (await asked.all_headers()).items():
            if name not in _SET_BY_THE_CLIENT and not name.startswith(":"):
                headers[name] = value
        return Call(
            asked.url,
            headers,
            timeout=self._context.fetch.timeout_ms / 1000,
            max_bytes=_MAX_BYTES,
            method=asked.method,
            body=asked.post_data_buffer,
            came_from=tuple(self._came_from),
        )

    async def _fetch(self, call: Call, *, spaced: bool) -> Response:
        origin = origin_of(call.url)
        self._context.guard.check_name(origin)
        if not self._is_robots_file:
            await check_robots(self._context, call.url, in_browser=True)
        headers = {**call.headers, **self._context.secrets.headers_for(origin, call.came_from)}
        return await self._client.fetch(replace(call, headers=headers), spaced=spaced)


def _redirected(call: Call, status: int, target: str) -> Call:
    headers = call.headers
    if origin_of(target) != origin_of(call.url):
        headers = {name: value for name, value in headers.items() if name not in _CREDENTIAL_HEADERS}
    hop = replace(call, url=target, headers=headers, came_from=(*call.came_from, call.url))
    if status in (307, 308):
        return hop
    return replace(hop, method="GET", body=None)
