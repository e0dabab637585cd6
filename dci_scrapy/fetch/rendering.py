"""One page in the browser: answers its requests, and takes its HTML once it has settled."""

import asyncio
from contextlib import suppress
from time import monotonic

from playwright.async_api import Error, Page, Route
from playwright.async_api import Request as BrowserRequest
from scrapy import Request
from scrapy.http import HtmlResponse, Response

from dci_scrapy.fetch.block_detection import SCRIPTS_MAY_CLEAR, obstacle
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.errors import FetchFailed, Unavailable
from dci_scrapy.fetch.meta import DISCOVERY, ROBOTS, purpose_of
from dci_scrapy.fetch.responses import (
    MAX_REDIRECTS,
    header_pairs,
    redirect_target,
    text_response,
    too_large,
)
from dci_scrapy.fetch.subrequests import Subrequests

MAX_SUBREQUESTS = 300
_LOADED_TYPES = frozenset({"script", "xhr", "fetch", "other"})  # nothing else can change the page's words
_POLL_SECONDS = 0.1
_QUIET_SECONDS = 0.5
_PATIENCE_SECONDS = 6  # with a page that stays a shell or a wall, or never stops asking
_PATIENT_SHARE_OF_TIMEOUT = 0.7


class Rendering:
    """Runs one fetched document in a browser page."""

    def __init__(
        self,
        page: Page,
        request: Request,
        document: Response,
        context: FetchContext,
        subrequests: Subrequests,
    ) -> None:
        self._page = page
        self._document = document
        self._subrequests = subrequests
        self._timeout = context.timeout(request)
        self._max_bytes = context.max_bytes(request)
        self._selector = context.awaited_selector(request)
        # A sitemap, a feed or robots.txt is wanted as it was sent. Only the wall before it is run.
        self._wants_source = purpose_of(request) in (DISCOVERY, ROBOTS)
        self._deadline = asyncio.timeout(self._timeout)
        self._ending: Response | FetchFailed | None = None  # what a navigation met that ends the rendering
        self._navigations = 0
        self._loads = 0
        self._navigating = False
        self._pending: dict[asyncio.Task[Response | None], float] = {}  # with when each began
        self._loaded_at = monotonic()
        self._active_at = monotonic()

    async def run(self) -> Response:
        """Returns the page as it stands once it has settled. Raises FetchFailed."""
        try:
            async with self._deadline:
                await self._page.context.route("**", self._route)
                with suppress(Error):  # a script may navigate away before the first load is done
                    await self._page.goto(self._document.url, wait_until="commit", timeout=0)
                return await self._wait_until_settled()
        except TimeoutError:
            late = f"within {self._timeout:g} seconds"
            if self._selector:
                raise FetchFailed("selector_missing", f"{self._selector} did not appear {late}") from None
            raise FetchFailed("render_timeout", f"The page did not finish rendering {late}") from None
        finally:
            for task in self._pending:
                task.cancel()

    async def _wait_until_settled(self) -> Response:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if isinstance(self._ending, FetchFailed):
                raise self._ending
            if self._ending is not None:
                return self._ending
            if self._navigating:
                continue
            try:
                response = await self._settled_page()
            except Error as error:
                if "navigat" not in error.message:
                    raise
                continue
            if response:
                return response

    async def _settled_page(self) -> Response | None:
        """Returns the page if there is no more to wait for."""
        now = monotonic()
        patience = min(_PATIENCE_SECONDS, self._timeout * _PATIENT_SHARE_OF_TIMEOUT)
        waited_enough = now - self._loaded_at > patience
        is_quiet = not self._pending and now - self._active_at > _QUIET_SECONDS
        if not is_quiet and not waited_enough:
            return None
        if self._selector and await self._page.locator(self._selector).count():
            return await self._snapshot()
        if not is_quiet and self._is_still_loading():
            return None

        response = await self._snapshot()
        if response is None:
            return None
        found = obstacle(response)
        code = found.code if found else None
        if self._selector and code in (None, "js_shell"):
            return None
        if code in SCRIPTS_MAY_CLEAR and not waited_enough:
            return None
        return response

    def _is_still_loading(self) -> bool:
        """Tells whether the page waits for something that it asked for at the start.

        Later requests may be polling.
        """
        return any(began - self._loaded_at < _PATIENCE_SECONDS / 2 for began in self._pending.values())

    async def _snapshot(self) -> Response | None:
        """Returns the page's present HTML, unless it navigated meanwhile."""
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
                await route.fulfill(status=response.status, headers=_joined_headers(response), body=response.body)
        del self._pending[task]
        self._active_at = monotonic()

    async def _response_to(self, asked: BrowserRequest) -> Response | None:
        if asked.is_navigation_request():
            return await self._navigate(asked) if self._is_main_frame(asked) else None
        if asked.resource_type == "stylesheet":  # empty, since a bundle may wait for it
            return Response(asked.url, headers={"Content-Type": "text/css"})
        if asked.resource_type not in _LOADED_TYPES or self._loads >= MAX_SUBREQUESTS:
            return None
        self._loads += 1
        return await self._subrequests.load(asked)

    def _is_main_frame(self, asked: BrowserRequest) -> bool:
        try:
            return asked.frame == self._page.main_frame
        except Error:  # a pop-up has no frame yet
            return False

    async def _navigate(self, asked: BrowserRequest) -> Response | None:
        """Answers a load of the page itself: first with the fetched document, then as its scripts ask."""
        self._navigations += 1
        if self._navigations == 1:
            return self._document
        if self._navigating or self._deadline.expired():
            return None
        # The wait for the host's turn is not the page's time.
        loop = asyncio.get_running_loop()
        seconds_left = (self._deadline.when() or 0) - loop.time()
        self._deadline.reschedule(None)
        self._navigating = True
        try:
            await self._load_next_document(asked)
        except FetchFailed as failure:
            self._ending = failure
        finally:
            self._navigating = False
            with suppress(RuntimeError):  # the rendering was cancelled meanwhile
                self._deadline.reschedule(loop.time() + seconds_left)
        return self._document if self._ending is None else None

    async def _load_next_document(self, asked: BrowserRequest) -> None:
        if self._navigations > MAX_REDIRECTS:
            raise FetchFailed("redirect_loop", f"The page's scripts navigated more than {MAX_REDIRECTS} times")
        document = await self._subrequests.navigate(asked, self._max_bytes)
        is_html = isinstance(document, HtmlResponse) and not redirect_target(document)
        if not is_html or (self._wants_source and obstacle(document) is None):
            self._ending = document
        else:
            self._document = document
            self._loaded_at = monotonic()


def _joined_headers(response: Response) -> dict[str, str]:
    """Gives one value a name, with cookies on separate lines, as Playwright takes them."""
    headers = {}
    for name, values in response.headers.items():
        separator = b"\n" if name.lower() == b"set-cookie" else b", "
        headers[name.decode("latin-1")] = separator.join(values).decode("latin-1")
    return headers
