"""One page in the browser: answers its requests, and takes its HTML once it has settled."""

import asyncio
from contextlib import suppress
from time import monotonic

from playwright.async_api import Error, Page, Route
from playwright.async_api import Request as BrowserRequest
from scrapy import Request
from scrapy.http import HtmlResponse, Response

from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.outcome import FetchFailed, Unavailable
from dci_scrapy.fetch.responses import header_pairs, text_response, too_large
from dci_scrapy.fetch.subrequests import Subrequests
from dci_scrapy.middlewares.redirects import MAX_HOPS, location

MAX_SUBREQUESTS = 300
_LOADED = frozenset({"script", "xhr", "fetch", "other"})  # nothing else can change the page's words
_POLL_SECONDS = 0.1
_QUIET_SECONDS = 0.5
_PATIENCE_SECONDS = 6  # with a page that stays a shell or a wall, or never stops asking


class Rendering:
    def __init__(
        self, page: Page, request: Request, document: Response, policy: FetchContext, subrequests: Subrequests
    ) -> None:
        self._page = page
        self._document = document
        self._subrequests = subrequests
        self._timeout = policy.timeout(request)
        self._max_bytes = policy.max_bytes(request)
        self._selector = policy.awaited_selector(request)
        self._deadline = asyncio.timeout(self._timeout)
        self._ending: Response | FetchFailed | None = None  # what a navigation met that ends the rendering
        self._navigations = self._loads = 0
        self._navigating = False
        self._pending: dict[asyncio.Task[Response | None], float] = {}  # with when each began
        self._loaded_at = self._active_at = monotonic()

    async def run(self) -> Response:
        try:
            async with self._deadline:
                await self._page.context.route("**", self._route)
                with suppress(Error):  # a script may navigate away before the first load is done
                    await self._page.goto(self._document.url, wait_until="commit", timeout=0)
                return await self._settled()
        except TimeoutError:
            late = f"within {self._timeout:g} seconds"
            if self._selector:
                raise FetchFailed("selector_missing", f"{self._selector} did not appear {late}") from None
            raise FetchFailed("render_timeout", f"The page did not finish rendering {late}") from None
        finally:
            for task in self._pending:
                task.cancel()

    async def _settled(self) -> Response:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if isinstance(self._ending, FetchFailed):
                raise self._ending
            if self._ending is not None:
                return self._ending
            if self._navigating:
                continue
            try:
                if response := await self._finished():
                    return response
            except Error as error:
                if "navigat" not in error.message:
                    raise

    async def _finished(self) -> Response | None:
        now = monotonic()
        impatient = now - self._loaded_at > min(_PATIENCE_SECONDS, self._timeout * 0.7)
        quiet = not self._pending and now - self._active_at > _QUIET_SECONDS
        if self._selector and await self._page.locator(self._selector).count():
            return await self._snapshot() if quiet or impatient else None
        # What the page asked for at the start is waited for. What it asks for later may be polling.
        loading = any(began - self._loaded_at < _PATIENCE_SECONDS / 2 for began in self._pending.values())
        if not quiet and (loading or not impatient):
            return None
        if (response := await self._snapshot()) is None:
            return None
        found = obstacle(response)
        if self._selector and (found is None or found.code == "js_shell"):
            return None
        return response if impatient or found is None or found.code not in ("js_shell", "bot_wall") else None

    async def _snapshot(self) -> Response | None:
        document = self._document
        html = await self._page.content()
        if self._navigating or document is not self._document:
            return None
        if not self._page.url.startswith("http"):  # Chromium's own blank or error page
            raise Unavailable("render_failed", "Chromium would not show the page")
        response = text_response(document.url, document.status, header_pairs(document), html)
        if len(response.body) > self._max_bytes:
            raise too_large(self._max_bytes)
        return response

    async def _route(self, route: Route) -> None:
        # A task of its own, so that it can be cancelled and the route still be answered.
        task = asyncio.create_task(self._response_to(route.request))
        self._pending[task] = monotonic()
        try:
            response = await task
        except (FetchFailed, Error, asyncio.CancelledError):
            response = None
        with suppress(Error):  # the page has closed meanwhile
            if response is None:
                await route.abort("aborted")
            else:
                await route.fulfill(status=response.status, headers=_joined(response), body=response.body)
        del self._pending[task]
        self._active_at = monotonic()

    async def _response_to(self, asked: BrowserRequest) -> Response | None:
        if asked.is_navigation_request():
            return await self._navigate(asked) if self._is_main_frame(asked) else None
        if asked.resource_type == "stylesheet":  # empty, since a bundle may wait for it
            return Response(asked.url, headers={"Content-Type": "text/css"})
        if asked.resource_type not in _LOADED or self._loads >= MAX_SUBREQUESTS:
            return None
        self._loads += 1
        return await self._subrequests.load(asked)

    def _is_main_frame(self, asked: BrowserRequest) -> bool:
        try:
            return asked.frame == self._page.main_frame
        except Error:  # a pop-up has no frame yet
            return False

    async def _navigate(self, asked: BrowserRequest) -> Response | None:
        self._navigations += 1
        if self._navigations == 1:
            return self._document
        if self._navigating or self._deadline.expired():
            return None
        # The wait for the host's turn is not the page's time.
        loop = asyncio.get_running_loop()
        left = (self._deadline.when() or 0) - loop.time()
        self._deadline.reschedule(None)
        self._navigating = True
        try:
            if self._navigations > MAX_HOPS:
                raise FetchFailed("redirect_loop", f"The page's scripts navigated more than {MAX_HOPS} times")
            document = await self._subrequests.navigate(asked)
            if location(document) or not isinstance(document, HtmlResponse):
                self._ending = document
            else:
                self._document, self._loaded_at = document, monotonic()
        except FetchFailed as failure:
            self._ending = failure
        finally:
            self._navigating = False
            with suppress(RuntimeError):  # the rendering was cancelled meanwhile
                self._deadline.reschedule(loop.time() + left)
        return self._document if self._ending is None else None


def _joined(response: Response) -> dict[str, str]:
    """Playwright takes one value a name, with cookies on separate lines."""
    return {
        name.decode("latin-1"): (b"\n" if name.lower() == b"set-cookie" else b", ").join(values).decode("latin-1")
        for name, values in response.headers.items()
    }
