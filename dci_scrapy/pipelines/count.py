"""Counts the items that have passed every other pipeline."""

from typing import Any, Self

from scrapy.crawler import Crawler
from scrapy.statscollectors import StatsCollector


class CountPipeline:
    """Keeps Scrapy's `item_scraped_count`. Scrapy's own way, a signal, costs a task for each item."""

    def __init__(self, stats: StatsCollector) -> None:
        self.stats = stats

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler.stats)

    def process_item(self, item: Any) -> Any:
        self.stats.inc_value("item_scraped_count")
        return item
