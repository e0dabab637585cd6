"""Opens a run with its spider, and closes it: health, holds, publishing and the exit status."""

import asyncio
import logging
from datetime import timedelta
from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.http import Response
from twisted.python.failure import Failure

from dci_scrapy import clock
from dci_scrapy.crawl.finish_run import conclude
from dci_scrapy.crawl.pool import workers
from dci_scrapy.fetch.outcome import CREDITS_STAT
from dci_scrapy.fetch.rate_limit import rest_left
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.ops.webhook import notify
from dci_scrapy.spiders.base import ConnectorSpider
from dci_scrapy.store.leases import Busy

logger = logging.getLogger("dci")


class HealthExtension:
    def __init__(self, crawler: Crawler, spider: ConnectorSpider) -> None:
        self.crawler = crawler
        self.spider = spider
        self.run = spider.run
        self._stopping: asyncio.Task[None] | None = None

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        assert isinstance(crawler.spider, ConnectorSpider)
        extension = cls(crawler, crawler.spider)
        for name in ("spider_opened", "spider_error", "item_error", "spider_closed"):
            crawler.signals.connect(getattr(extension, name), getattr(signals, name))
        return extension

    async def spider_opened(self) -> None:
        workers.join()
        try:
            await self.run.begin()
        except Exception as error:
            self.run.abort(error, "already_running" if isinstance(error, Busy) else "run_failed")
        self.run.on_abort = self._stop

    def spider_error(self, failure: Failure, response: Response | None) -> None:
        if isinstance(failure.value, DciError):
            self.run.abort(failure.value)
        else:
            self._lose("spider_error", failure, getattr(response, "url", None))

    def item_error(self, item: Any, failure: Failure) -> None:
        if isinstance(item, Record) and item.origin:
            self.run.reject(item)
            self._lose("pipeline_error", failure, item.origin.url)

    async def spider_closed(self, reason: str) -> None:
        run = self.run
        run.on_abort = lambda: None
        if reason == "shutdown" and not run.aborted:
            run.interrupted = True
            run.abort(DciError("The run was stopped. The next one carries on from what it fetched."), "interrupted")
        run.truncated |= reason != "finished"
        if not (run.aborted or run.options.reprocess):
            self.spider.settle()
        await asyncio.gather(run.journal.close(), workers.leave())
        if resting := rest_left(run.connector.base_url):
            run.rests_until = clock.now() + timedelta(seconds=resting)
        health_before = run.state.health
        run.result = await asyncio.to_thread(conclude, run, self.crawler.stats.get_value(CREDITS_STAT, 0))

        for name, count in run.result["counts"].items():
            self.crawler.stats.set_value(f"dci/{name}", count)
        self.crawler.stats.set_value("finish_reason_error", run.result["status"] == "failed")
        logger.info(
            "%s: %s, %s. %s", run.connector.id, *(run.result[part] for part in ("status", "health", "healthReason"))
        )
        if run.lease and (url := self.crawler.settings.get("DCI_WEBHOOK_URL")):
            await notify(url, run.result, health_before)

    def _lose(self, code: str, failure: Failure, url: str | None) -> None:
        """A fault in our code, or in a user's component, costs one document. Its silence must remove nothing."""
        self.run.truncated = True
        self.run.counts.failed += 1
        self.run.report(Issue(code, "error", f"{type(failure.value).__name__}: {failure.value}", url))

    def _stop(self) -> None:
        closing = self.crawler.engine.close_spider_async(reason="failed", error=True, mode="fast")
        self._stopping = asyncio.create_task(closing)
