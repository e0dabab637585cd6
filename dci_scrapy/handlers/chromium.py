"""Level 3, free: the page is fetched like any other, and then run in local Chromium.

Scrapy imports every handler as a crawl starts, and Playwright takes half a second to import. So
the modules that need it are imported at the first page.
"""

from typing import TYPE_CHECKING

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import HtmlResponse, Response

from dci_scrapy.fetch.block_detection import SCRIPTS_MAY_CLEAR, obstacle
from dci_scrapy.fetch.errors import Unavailable
from dci_scrapy.fetch.meta import DISCOVERY, ROBOTS, purpose_of
from dci_scrapy.handlers.direct import HttpHandler

if TYPE_CHECKING:
    from dci_scrapy.fetch.browser import SharedBrowser
    from dci_scrapy.fetch.subrequests import ScriptCache


class ChromiumHandler(HttpHandler):
    """Renders pages in the process's shared browser."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._browser: SharedBrowser | None = None
        self._missing: Unavailable | None = None  # why the browser did not start
        self._scripts: ScriptCache | None = None

    async def download_request(self, request: Request) -> Response:
        await self._start_browser(request)
        document = await self.client(request).fetch(self.call_for(request, conditional=False))
        if not _is_worth_rendering(request, document):
            return document
        response = await self._render(request, document)
        if response.url != request.url:
            request.meta["redirect_urls"] = [*request.meta.get("redirect_urls", ()), request.url]
        return response

    async def _start_browser(self, request: Request) -> None:
        """Raises Unavailable if there is no browser. That is found out, and reported, once."""
        from dci_scrapy.fetch.browser import shared

        self._browser = shared
        if self._missing is None:
            try:
                await shared.start(self, self.crawler.settings)
                return
            except Unavailable as missing:
                self._missing = missing
                self.context(request).report_once(missing.code, missing.message)
        raise Unavailable(self._missing.code, self._missing.message)

    async def _render(self, request: Request, document: Response) -> Response:
        from playwright.async_api import Error

        from dci_scrapy.fetch.browser import shared
        from dci_scrapy.fetch.rendering import Rendering
        from dci_scrapy.fetch.subrequests import ScriptCache, Subrequests

        context = self.context(request)
        self._scripts = self._scripts or ScriptCache()
        came_from = [*request.meta.get("redirect_urls", ()), request.url]
        is_robots_file = purpose_of(request) == ROBOTS
        subrequests = Subrequests(
            context, self.client(request), self._scripts, came_from, is_robots_file=is_robots_file
        )
        try:
            async with shared.page(self, context.settings, context.browser_headers["user-agent"]) as page:
                return await Rendering(page, request, document, context, subrequests).run()
        except Error as error:
            raise Unavailable("render_failed", f"Chromium failed: {error.message.splitlines()[0]}") from None

    async def close(self) -> None:
        if self._browser:
            await self._browser.leave(self)
        await super().close()


def _is_worth_rendering(request: Request, document: Response) -> bool:
    """Redirects, errors and PDFs go back as they are, and a CAPTCHA's scripts are never run."""
    if not isinstance(document, HtmlResponse):
        return False
    found = obstacle(document)
    if found:
        return found.code in SCRIPTS_MAY_CLEAR
    return document.status in (200, 202) and purpose_of(request) not in (DISCOVERY, ROBOTS)
