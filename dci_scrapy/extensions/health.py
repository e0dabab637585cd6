"""Makes a run's health known: in Scrapy's stats, in the log, and to the team's webhook."""

import logging
from typing import Any, Self

from scrapy.crawler import Crawler

from dci_scrapy.extensions.lifecycle import run_ended
from dci_scrapy.ops.webhook import notify
from dci_scrapy.spiders.base import ConnectorSpider

logger = logging.getLogger("dci")


class HealthExtension:
    """Reports each run that has ended. `index/health.py` does the judging, as holds depend on it."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls(crawler)
        crawler.signals.connect(extension.run_ended, run_ended)
        return extension

    async def run_ended(self, spider: ConnectorSpider, report: dict[str, Any]) -> None:
        stats = self.crawler.stats
        stats.set_value("dci/health", report["health"])
        for name, count in report["counts"].items():
            stats.set_value(f"dci/{name}", count)
        logger.info("%s: %s, %s. %s", report["connector"], report["status"], report["health"], report["healthReason"])

        url = self.crawler.settings.get("DCI_WEBHOOK_URL")
        if url and spider.run.lease:
            await notify(url, report, spider.run.state.health)
