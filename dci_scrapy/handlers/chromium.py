"""L3, free: the page is fetched like any other, and then run in local Chromium.

Scrapy imports every handler as a crawl starts, so the modules that need Playwright are imported at the first page.
"""

from typing import TYPE_CHECKING

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import HtmlResponse, Response

from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.fetch.outcome import Unavailable
from dci_scrapy.handlers.direct import HttpHandler

if TYPE_CHECKING:
    from dci_scrapy.fetch.browser import SharedBrowser
    from dci_scrapy.fetch.subrequests import Subrequests


class ChromiumHandler(HttpHandler):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._browser: SharedBrowser | None = None
        self._missing: Unavailable | None = None
        self._subrequests: Subrequests | None = None

    async def download_request(self, request: Request) -> Response:
        from playwright.async_api import Error

        from dci_scrapy.fetch.browser import shared
        from dci_scrapy.fetch.rendering import Rendering
        from dci_scrapy.fetch.subrequests import Subrequests

        policy, client = self.policy(request), self.client(request)
        await self._start(shared, request)
        document = await client.fetch(self.call_for(request, conditional=False))
        if not _worth_rendering(document):
            return document
        self._subrequests = self._subrequests or Subrequests(policy, client)
        try:
            async with shared.page(self, policy.settings, policy.browser_headers["user-agent"]) as page:
                response = await Rendering(page, request, document, policy, self._subrequests).run()
        except Error as error:
            raise Unavailable("render_failed", f"Chromium failed: {error.message.splitlines()[0]}") from None
        if response.url != request.url:
            request.meta["redirect_urls"] = [*request.meta.get("redirect_urls", ()), request.url]
        return response

    async def _start(self, browser: "SharedBrowser", request: Request) -> None:
        self._browser = browser
        if self._missing is None:
            try:
                await browser.start(self, self.crawler.settings)
                return
            except Unavailable as missing:
                self._missing = missing
                self.policy(request).report_once(missing.code, missing.message)
        raise Unavailable(self._missing.code, self._missing.message)

    async def close(self) -> None:
        if self._browser:
            await self._browser.leave(self)
        await super().close()


def _worth_rendering(document: Response) -> bool:
    """Redirects, errors and PDFs go back as they are, and a CAPTCHA's scripts are never run."""
    if not isinstance(document, HtmlResponse):
        return False
    found = obstacle(document)
    return found.code in ("js_shell", "bot_wall") if found else document.status in (200, 202)
