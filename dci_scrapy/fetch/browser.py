"""The process's one Chromium, started at the first page that needs it and closed after its last user."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from playwright.async_api import Browser, Error, Page
from scrapy.settings import BaseSettings
from scrapy_playwright.handler import Config
from scrapy_playwright.provider import PlaywrightBrowserProvider

from dci_scrapy.fetch.errors import Unavailable

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_DEFAULT_PAGES = 4
_CLOSING_SECONDS = 10
# Every request is answered from outside the browser. With these it can reach nothing by itself, not
# even by WebSocket.
_NO_NETWORK = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
]


def browser_path(settings: BaseSettings) -> str | None:
    """Finds the Chromium to run. None leaves it to Playwright's own download."""
    if settings.get("DCI_BROWSER_PATH"):
        return settings["DCI_BROWSER_PATH"]
    for name in _NAMES:
        path = shutil.which(name)
        if path:
            return path
    return None


class SharedBrowser:
    """One Chromium for all of its users, which are the handlers of the crawlers in a process."""

    def __init__(self) -> None:
        self.browser: Browser | None = None
        self._provider: PlaywrightBrowserProvider | None = None
        self._users: set[object] = set()
        self._changing = asyncio.Lock()
        self._pages = asyncio.Semaphore(_DEFAULT_PAGES)

    async def start(self, user: object, settings: BaseSettings) -> Browser:
        """Returns the browser, and starts it if it has not started or has crashed."""
        async with self._changing:
            if not self._users:
                self._pages = asyncio.Semaphore(settings.getint("DCI_BROWSER_PAGES") or _DEFAULT_PAGES)
            self._users.add(user)
            if self.browser is None or not self.browser.is_connected():
                await self._stop()
                self.browser = await self._launch(settings)
            return self.browser

    @asynccontextmanager
    async def page(self, user: object, settings: BaseSettings, user_agent: str) -> AsyncIterator[Page]:
        """Opens a page in a browser context of its own, so that nothing of it outlives it."""
        async with self._pages:
            browser = await self.start(user, settings)
            context = await browser.new_context(user_agent=user_agent, service_workers="block", accept_downloads=False)
            try:
                yield await context.new_page()
            finally:
                with suppress(Error, TimeoutError):
                    await asyncio.wait_for(context.close(), _CLOSING_SECONDS)

    async def leave(self, user: object) -> None:
        """Closes the browser if this was its last user."""
        async with self._changing:
            self._users.discard(user)
            if not self._users:
                await self._stop()

    async def _launch(self, settings: BaseSettings) -> Browser:
        config = Config.from_settings(settings)
        config.cdp_url = config.connect_url = None  # a remote browser would have a network of its own
        options, path = config.launch_options, browser_path(settings)
        config.launch_options = {"executable_path": path, "handle_sigint": False} | options
        config.launch_options["args"] = [*_NO_NETWORK, *options.get("args", ())]
        self._provider = PlaywrightBrowserProvider(config)
        try:
            await self._provider.start()
            return await self._provider.launch_browser()
        except (Error, OSError) as error:
            await self._stop()
            cause = f"{path} did not start ({str(error).splitlines()[0]})" if path else "No Chromium was found"
            advice = "Install Chromium, or set DCI_BROWSER_PATH"
            raise Unavailable("browser_missing", f"{cause}, so pages are not rendered locally. {advice}") from None

    async def _stop(self) -> None:
        for part in (self.browser, self._provider):
            if part is not None:
                # After a Ctrl-C or a crash the driver may be gone, and Playwright then raises a
                # bare Exception.
                with suppress(Exception):
                    await asyncio.wait_for(part.close(), _CLOSING_SECONDS)
        self.browser = self._provider = None


shared = SharedBrowser()
