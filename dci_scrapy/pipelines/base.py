"""What the three pipelines share."""

from typing import Any, Self

from scrapy.crawler import Crawler

from dci_scrapy.crawl.run import Run
from dci_scrapy.model.record import Record


class RecordPipeline:
    """A pipeline that works on a run's records, and passes any other item on."""

    def __init__(self, run: Run) -> None:
        self.run = run

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler.spider.run)  # type: ignore[union-attr]

    def process_item(self, item: Any) -> Any:
        if isinstance(item, Record):
            self.process_record(item)
        return item

    def process_record(self, record: Record) -> None:
        raise NotImplementedError
