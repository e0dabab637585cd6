"""Runs real crawlers with the fetch add-on inside the test process, on one event loop in a thread."""

import asyncio
import os
import threading

import pytest

from dci_scrapy.fetch import rate_limit
from tests.fetch.crawls import Crawls
from tests.support.providers import Firecrawl, Scrapfly


@pytest.fixture(scope="package")
def loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield loop
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture
def crawl(loop, site, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    rate_limit._hosts_by_loop.clear()  # a port may come round again
    return Crawls(loop, site, tmp_path)


@pytest.fixture
def firecrawl(crawl):
    yield from _configured(Firecrawl(), crawl)


@pytest.fixture
def scrapfly(crawl):
    yield from _configured(Scrapfly(), crawl)


def _configured(provider, crawl):
    crawl.settings |= provider.settings
    yield provider
    provider.stop()
