"""Begins a run when its spider opens, and publishes or holds it when the spider closes."""

import asyncio
from datetime import timedelta
from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.http import Response
from twisted.python.failure import Failure

from dci_scrapy import clock
from dci_scrapy.crawl.finish_run import Ending, conclude
from dci_scrapy.crawl.pool import workers
from dci_scrapy.fetch.meta import CREDITS_STAT
from dci_scrapy.fetch.rate_limit import rest_left
from dci_scrapy.garbage import keep_start_up
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Coverage
from dci_scrapy.spiders.base import ConnectorSpider
from dci_scrapy.spiders.generic import DOCUMENT
from dci_scrapy.store.leases import Busy

# A Scrapy signal, sent with `spider` and `report` once a run is published, held or failed.
run_ended = object()


class LifecycleExtension:
    """Ties a run to Scrapy's signals. Without it nothing is published."""

    def __init__(self, crawler: Crawler, spider: ConnectorSpider) -> None:
        self.crawler = crawler
        self.spider = spider
        self.run = spider.run
        self._stopping: asyncio.Task[None] | None = None

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        assert isinstance(crawler.spider, ConnectorSpider)
        extension = cls(crawler, crawler.spider)
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        crawler.signals.connect(extension.spider_error, signals.spider_error)
        crawler.signals.connect(extension.item_error, signals.item_error)
        crawler.signals.connect(extension.spider_closed, signals.spider_closed)
        return extension

    async def spider_opened(self) -> None:
        keep_start_up()
        workers.join()
        try:
            await self.run.begin()
        except Busy as error:
            self.run.abort(error, "already_running")
        except Exception as error:
            self.run.abort(error)
        self.run.call_on_abort(self._stop_crawling)

    def spider_error(self, failure: Failure, response: Response | Failure | None) -> None:
        request = getattr(response, "request", None)
        if isinstance(failure.value, DciError) or request is None or DOCUMENT not in request.meta:
            self.run.abort(failure.value or DciError("The spider failed"))
            return
        asked = self.run.documents[request.meta[DOCUMENT]]
        self._lose("spider_error", failure, self.run.documents.trail(asked)[-1].id, request.url)

    def item_error(self, item: Any, failure: Failure) -> None:
        if isinstance(item, Record) and item.origin:
            self._lose("pipeline_error", failure, item.origin.document_id, item.origin.url)

    async def spider_closed(self, reason: str) -> None:
        run = self.run
        run.call_on_abort(None)
        if reason == "shutdown":
            run.stop()
        coverage = self.settle(finished=reason == "finished")
        await asyncio.gather(run.writer.close(), workers.leave())

        rest = timedelta(seconds=rest_left(run.connector.base_url))
        credits = self.crawler.stats.get_value(CREDITS_STAT, 0)
        ending = Ending(coverage, credits, clock.now() + rest if rest else None)
        report = await asyncio.to_thread(conclude, run, ending)
        self.crawler.stats.set_value("finish_reason_error", report["status"] == "failed")
        await self.crawler.signals.send_catch_log_async(run_ended, spider=self.spider, report=report)

    def settle(self, *, finished: bool) -> Coverage:
        """Lets the spider stage its withdrawals, and returns how much of its source it saw."""
        if self.run.aborted or self.run.options.reprocess:
            return Coverage(truncated=not finished)
        try:
            return self.spider.settle(finished=finished)
        except Exception as error:
            self.run.abort(error)
            return Coverage()

    def _lose(self, code: str, failure: Failure, document_id: str, url: str) -> None:
        """Lets a fault in our code, or in a user's component, cost one document until the next run."""
        self.run.tally.exception(document_id)
        self.run.report(Issue(code, "error", f"{type(failure.value).__name__}: {failure.value}", url))

    def _stop_crawling(self) -> None:
        closing = self.crawler.engine.close_spider_async(reason="failed", error=True, mode="fast")
        self._stopping = asyncio.create_task(closing)
