"""Installs the fetching stack. A user's own DOWNLOADER_MIDDLEWARES and DOWNLOAD_HANDLERS sit beside it, and win."""

from scrapy.settings import BaseSettings

from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.context import connector_of

_MIDDLEWARES = {
    "dci_scrapy.middlewares.guard.GuardMiddleware": 50,
    "dci_scrapy.middlewares.robots.RobotsMiddleware": 100,
    "dci_scrapy.middlewares.escalation.EscalationMiddleware": 520,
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


class FetchAddon(Component):
    def update_settings(self, settings: BaseSettings) -> None:
        settings["DOWNLOADER_MIDDLEWARES_BASE"].clear()
        settings["DOWNLOADER_MIDDLEWARES_BASE"].update(_MIDDLEWARES)
        settings["DOWNLOAD_HANDLERS_BASE"].clear()
        for scheme in {"http", "https"} - set(settings["DOWNLOAD_HANDLERS"]):
            # Without a reactor, Scrapy would put its own handler back over any lower priority.
            settings["DOWNLOAD_HANDLERS"].set(scheme, _DIRECT_HANDLER, "project")
        settings["DOWNLOAD_HANDLERS_BY_NAME"].update(_NAMED_HANDLERS, "addon")
        for name, modules in _UNUSED.items():
            for path in [path for path in settings[name] if path.split(".")[-2] in modules]:
                del settings[name][path]

        # Hosts are paced in the handlers. Few requests wait there, so that the rest keep their order of priority and
        # start at the level that the first ones turned out to need.
        connector = connector_of(self.crawler)
        in_flight = max(4, 2 * connector.fetch.concurrency) if connector else 16
        limits = {"CONCURRENT_REQUESTS": in_flight, "CONCURRENT_REQUESTS_PER_DOMAIN": in_flight}
        settings.setdict(_DEFAULTS | limits, "addon")
