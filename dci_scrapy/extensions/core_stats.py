"""Scrapy's core stats, but for the count of items, which `pipelines/count.py` keeps."""

from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.extensions.corestats import CoreStats


class CoreStatsWithoutItems(CoreStats):
    """Leaves `item_scraped` with no receiver, so that sending it costs no task."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = super().from_crawler(crawler)
        crawler.signals.disconnect(extension.item_scraped, signals.item_scraped)
        return extension
