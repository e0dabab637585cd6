"""Fills Scrapy's feeds (`-o`, `-O`, FEEDS) with all of a connector's current records."""

from collections.abc import Iterator
from typing import Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FeedExporter

from dci_scrapy.crawl.run import Run
from dci_scrapy.extensions.lifecycle import run_ended
from dci_scrapy.model.record import Record
from dci_scrapy.spiders.base import ConnectorSpider
from dci_scrapy.store import records
from dci_scrapy.store.sql import batches

_LAST_COLUMNS = ("relations", "provenance")


class CurrentRecordsExporter(FeedExporter):
    """Writes the records when the run has ended, since a page that has not changed gives no items."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        exporter = super().from_crawler(crawler)
        crawler.signals.connect(exporter.run_ended, run_ended)
        return exporter

    async def item_scraped(self, item: Any, spider: Spider) -> None:
        if not isinstance(item, Record):
            await super().item_scraped(item, spider)

    async def close_spider(self, spider: Spider) -> None:
        """Leaves the feeds open for `run_ended`."""

    async def run_ended(self, spider: ConnectorSpider) -> None:
        try:
            self._name_csv_columns(spider.run)
            for record in _current_records(spider.run):
                await super().item_scraped(record, spider)
        finally:
            await super().close_spider(spider)

    def _name_csv_columns(self, run: Run) -> None:
        """Gives a CSV feed every field. Scrapy would take only those that the first record has."""
        unnamed = [options for options in self.feeds.values() if options["format"] == "csv" and not options["fields"]]
        if not unnamed:
            return
        names: dict[str, None] = {}
        for record in _current_records(run):
            names.update(dict.fromkeys(record.as_json()))
        for options in unnamed:
            options["fields"] = sorted(names, key=lambda name: name in _LAST_COLUMNS)


def _current_records(run: Run) -> Iterator[Record]:
    """Yields what is published, or what a dry run would publish."""
    if run.lease is None:
        yield from run.previewed
        return
    with run.lease.database.read() as conn:
        for batch in batches(records.live_ids(conn, run.connector.id)):
            for stored in sorted(records.by_ids(conn, batch)):
                yield stored.record()
