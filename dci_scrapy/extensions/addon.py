"""Installs a run's pipelines and extensions, beside any that the user lists."""

import logging
from typing import Self

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.settings import Settings

from dci_scrapy.pipelines.item import register_adapter

PIPELINES = {
    "dci_scrapy.pipelines.normalize.NormalizePipeline": 100,
    "dci_scrapy.pipelines.validate.ValidatePipeline": 500,
    "dci_scrapy.pipelines.reconcile.ReconcilePipeline": 900,
    "dci_scrapy.pipelines.count.CountPipeline": 1_000_000,
}
EXTENSIONS = {
    "scrapy.extensions.corestats.CoreStats": None,
    "dci_scrapy.extensions.core_stats.CoreStatsWithoutItems": 0,
    "dci_scrapy.extensions.lifecycle.LifecycleExtension": 500,
    "dci_scrapy.extensions.health.HealthExtension": 510,
    "scrapy.extensions.feedexport.FeedExporter": None,
    "dci_scrapy.extensions.feeds.CurrentRecordsExporter": 0,
}
_DEFAULTS = {
    "CONCURRENT_ITEMS": 1,  # a page gives a record or two, and each slot costs a task
    "SCHEDULER_MEMORY_QUEUE": "scrapy.squeues.FifoMemoryQueue",
    "SCHEDULER_PRIORITY_QUEUE": "scrapy.pqueues.ScrapyPriorityQueue",
    "DUPEFILTER_CLASS": "scrapy.dupefilters.BaseDupeFilter",  # the frontier asks for each document once
    "WARN_ON_GENERATOR_RETURN_VALUE": False,
}


class RunAddon:
    """Applies to a crawler whose spider belongs to a run."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not hasattr(crawler.spider, "run"):
            raise NotConfigured
        return cls()

    def update_settings(self, settings: Settings) -> None:
        settings["ITEM_PIPELINES_BASE"].update(PIPELINES)
        settings["EXTENSIONS_BASE"].update(EXTENSIONS)
        settings.setdict(_DEFAULTS, "addon")
        if settings["LOG_LEVEL"] not in ("DEBUG", logging.DEBUG):  # or a record is built for each page, and thrown away
            settings["LOG_LEVELS"].setdefault("scrapy.core", "INFO")
        register_adapter()
