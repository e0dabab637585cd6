"""Passes a dataset's records through Scrapy's item pipelines, many in each turn of the event loop.

The engine takes several turns for each item that a spider yields, which costs more than the pipelines do.
"""

import asyncio
from collections.abc import Iterator
from itertools import islice

from scrapy.crawler import Crawler

from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.run import Run
from dci_scrapy.model.record import Record

RECORDS_A_TURN = 2000
RECORDS_AT_ONCE = 100  # in pipelines that wait for something


async def pass_through_pipelines(crawler: Crawler, run: Run, taken: DocumentResult) -> None:
    """Returns once all of a document's records are staged or dropped."""
    if not taken.records:
        return
    origin = taken.records[0].origin
    assert origin
    run.writer.unfinished.add(origin.document_id)  # it stays so if Scrapy closes the spider meanwhile
    count = len(taken.records) + len(taken.packed)
    records = taken.drain()
    for _ in range(0, count, RECORDS_A_TURN):
        waiting = islice(records, RECORDS_A_TURN)
        lanes = [_pass_each(crawler, waiting) for _ in range(min(count, RECORDS_AT_ONCE))]
        await asyncio.gather(*lanes)
        await run.writer.catch_up()
    run.writer.unfinished.remove(origin.document_id)


async def _pass_each(crawler: Crawler, records: Iterator[Record]) -> None:
    scraper = crawler.engine.scraper
    for record in records:
        await scraper.start_itemproc_async(record, response=None)
