"""Installs the fetching stack.

A user's own DOWNLOADER_MIDDLEWARES and DOWNLOAD_HANDLERS sit beside it, and win.
"""

from scrapy.settings import BaseSettings

from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.context import connector_of

_MIDDLEWARES = {
    "dci_scrapy.middlewares.guard.GuardMiddleware": 50,
    "dci_scrapy.middlewares.robots.RobotsMiddleware": 100,
    "dci_scrapy.middlewares.escalation.EscalationMiddleware": 520,
    "dci_scrapy.middlewares.budget.BudgetMiddleware": 530,
    "dci_scrapy.middlewares.retries.RetryMiddleware": 550,
    "dci_scrapy.middlewares.redirects.RedirectMiddleware": 600,
    "scrapy.downloadermiddlewares.stats.DownloaderStats": 850,
    "scrapy.downloadermiddlewares.httpcache.HttpCacheMiddleware": 900,
}
_DIRECT_HANDLER = "dci_scrapy.handlers.direct.DirectHandler"
_NAMED_HANDLERS = {
    "chromium": "dci_scrapy.handlers.chromium.ChromiumHandler",
    "firecrawl": "dci_scrapy.handlers.firecrawl.FirecrawlHandler",
    "scrapfly": "dci_scrapy.handlers.scrapfly.ScrapflyHandler",
    "replay": "dci_scrapy.handlers.replay.ReplayHandler",
}
# Taken out of the base settings, since Scrapy imports even a component that is set to None.
_UNUSED = {
    "SPIDER_MIDDLEWARES_BASE": ("httperror", "referer", "urllength", "depth", "metacopy"),
    "EXTENSIONS_BASE": ("telnet", "remote_control", "throttle", "memdebug"),
}
_DEFAULTS = {
    "DOWNLOADER_MIDDLEWARE_RESPONSE_EXCEPTIONS": True,
    "DOWNLOAD_VERIFY_CERTIFICATES": True,
    "DOWNLOAD_DELAY_JITTER": 0,
    "RESPONSE_MAX_ACTIVE_SIZE": 4 * 2**20,  # each reply that waits for a worker is in memory twice
}
_FEWEST_IN_FLIGHT = 4
_IN_FLIGHT_WITHOUT_CONNECTOR = 16


class FetchAddon(Component):
    """Puts DCI's middlewares and handlers in place of Scrapy's stock ones."""

    def update_settings(self, settings: BaseSettings) -> None:
        settings["DOWNLOADER_MIDDLEWARES_BASE"].clear()
        settings["DOWNLOADER_MIDDLEWARES_BASE"].update(_MIDDLEWARES)
        _install_handlers(settings)
        _remove_unused_components(settings)
        in_flight = self._requests_in_flight()
        limits = {"CONCURRENT_REQUESTS": in_flight, "CONCURRENT_REQUESTS_PER_DOMAIN": in_flight}
        settings.setdict(_DEFAULTS | limits, "addon")

    def _requests_in_flight(self) -> int:
        """Lets few requests wait for their turn in the handlers.

        The rest then keep their order of priority, and start at the level that the first ones needed.
        """
        connector = connector_of(self.crawler)
        if connector is None:
            return _IN_FLIGHT_WITHOUT_CONNECTOR
        return max(_FEWEST_IN_FLIGHT, 2 * connector.fetch.concurrency)


def _install_handlers(settings: BaseSettings) -> None:
    settings["DOWNLOAD_HANDLERS_BASE"].clear()
    for scheme in ("http", "https"):
        if scheme not in settings["DOWNLOAD_HANDLERS"]:
            # Without a reactor, Scrapy would put its own handler back over any lower priority.
            settings["DOWNLOAD_HANDLERS"].set(scheme, _DIRECT_HANDLER, "project")
    settings["DOWNLOAD_HANDLERS_BY_NAME"].update(_NAMED_HANDLERS, "addon")


def _remove_unused_components(settings: BaseSettings) -> None:
    for setting, unused_modules in _UNUSED.items():
        for path in list(settings[setting]):
            module = path.split(".")[-2]
            if module in unused_modules:
                del settings[setting][path]
