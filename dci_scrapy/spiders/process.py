"""Crawls with spiders that were prepared, and so checked, before Scrapy starts."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess, Crawler

from dci_scrapy.crawl.run import Run
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.spiders.base import ConnectorSpider


class FastStoppingProcess(AsyncCrawlerProcess):
    """Does not wait for replies after Ctrl-C, since a stopped run publishes nothing."""

    async def stop(self, *, mode: Any = "fast") -> None:
        if mode == "graceful":
            mode = "fast"
        await super().stop(mode=mode)


def crawl_prepared(
    process: AsyncCrawlerProcess,
    spiders: Sequence[ConnectorSpider],
    watch: Callable[[list[Crawler]], AbstractContextManager[Any]] = nullcontext,
) -> list[Run]:
    """Crawls with all at once, and returns the runs that have a report.

    Raises ConfigError if none could start, as when a pipeline cannot be imported.
    """
    crawlers = [process.create_crawler(_class_that_gives(spider)) for spider in spiders]
    tasks = [process.crawl(crawler) for crawler in crawlers]
    with watch(crawlers):
        process.start()

    runs = [spider.run for spider in spiders if spider.run.result]
    if not runs:
        _raise_first_error(tasks)
    return runs


def _class_that_gives(spider: ConnectorSpider) -> type[Spider]:
    """Returns a stand-in for the spider's class, since Scrapy takes a class and makes the spider."""

    class Prepared(Spider):
        name = spider.name
        custom_settings = spider.custom_settings

        @classmethod
        def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Any:
            spider._set_crawler(crawler)
            return spider

    return Prepared


def _raise_first_error(tasks: Sequence["asyncio.Task[None]"]) -> None:
    for task in tasks:
        if not task.done() or task.cancelled():
            continue
        error = task.exception()
        if error:
            raise ConfigError(f"The crawl could not start: {type(error).__name__}: {error}") from error
