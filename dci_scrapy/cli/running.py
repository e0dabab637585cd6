"""Starts runs in this process, and reports how they ended."""

import argparse
import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from scrapy.crawler import AsyncCrawlerProcess
from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.crawl.spawning import warm_up
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from dci_scrapy.config.schema import Connector
    from dci_scrapy.crawl.run import Run


class _Process(AsyncCrawlerProcess):
    async def stop(self, *, mode: Any = "fast") -> None:
        """A stopped run publishes nothing, so Ctrl-C need not wait for replies that are under way."""
        await super().stop(mode="fast" if mode == "graceful" else mode)


def warm_up_workers(settings: BaseSettings | None, count: int = 1) -> None:
    if settings and not settings.get("DCI_WORKERS"):
        warm_up(count)


class RunningCommand(DciCommand):
    def add_reporting_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print each run's report as a line of JSON")
        parser.add_argument("-v", "--verbose", action="store_true", help="show the log and every issue")

    def ready(
        self, connectors: Sequence["Connector"], arguments: dict[str, Any]
    ) -> tuple[list["Connector"], list[ConfigError]]:
        """Those whose spider agrees to start, and why the others do not."""
        from dci_scrapy.spiders.generic import GenericSpider

        assert self.settings
        able, errors = [], []
        for connector in connectors:
            try:
                able.append(GenericSpider.prepared(self.settings, arguments | {"connector": connector}).connector)
            except ConfigError as error:
                errors.append(error)
        return able, errors

    def run_all(
        self, connectors: Sequence["Connector"], arguments: dict[str, Any], opts: argparse.Namespace
    ) -> list["Run"]:
        from dci_scrapy.cli.views.progress import progress_bars
        from dci_scrapy.spiders.generic import GenericSpider

        assert self.settings
        level_given = self.settings.getpriority("LOG_LEVEL") == SETTINGS_PRIORITIES["cmdline"]
        if not (opts.verbose or opts.logfile or level_given):
            self.settings.set("LOG_LEVEL", "ERROR", "cmdline")
            logging.getLogger("dci").addFilter(lambda record: bool(record.exc_info))  # the closing report says the rest
        self.settings.set("SPIDER_MODULES", [], "cmdline")  # no spider is looked up by name
        process = _Process(self.settings)
        crawlers = [process.create_crawler(GenericSpider) for _ in connectors]
        for crawler, connector in zip(crawlers, connectors, strict=True):
            process.crawl(crawler, connector=connector, **arguments)
        with progress_bars(crawlers):
            process.start()
        return [run for crawler in crawlers if (run := getattr(crawler.spider, "run", None)) and run.result]

    def run_and_report(
        self, connectors: Sequence["Connector"], arguments: dict[str, Any], opts: argparse.Namespace
    ) -> int:
        from dci_scrapy.cli.views.runs import print_runs

        runs = self.run_all(connectors, arguments, opts) if connectors else []
        print_runs(runs, as_json=opts.json, verbose=opts.verbose)
        return int(len(runs) < len(connectors) or any(run.result["status"] == "failed" for run in runs))
