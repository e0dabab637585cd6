import argparse
import logging
import sys
from typing import Any

from scrapy.commands import crawl
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.exceptions import UsageError

from dci_scrapy import project
from dci_scrapy.api import DCI, Prepared
from dci_scrapy.cli.running import exit_status, set_up_process, warm_up_workers
from dci_scrapy.garbage import collect_less
from dci_scrapy.model.errors import ConfigError, DciError

logger = logging.getLogger("dci")


class Command(crawl.Command):
    """Scrapy's own command, but a wrong call is a message and exit status 2, not a traceback."""

    def long_desc(self) -> str:
        return "Run one connector. Example: scrapy crawl generic -a connector=databank -a limit=5 -o items.jsonl"

    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        assert self.crawler_process and self.settings
        if len(args) != 1:
            raise UsageError("Name one spider, as in: scrapy crawl generic -a connector=databank")
        collect_less()
        project.keep_addons(self.settings)
        set_up_process(self.settings, verbose=True)
        warm_up_workers(self.settings)
        from dci_scrapy.spiders.base import ConnectorSpider

        name = args[0]
        loader = self.crawler_process.spider_loader
        if name not in loader.list():
            raise UsageError(f"there is no spider {name!r}; try: scrapy crawl generic -a connector={name}")
        spider_class = loader.load(name)
        if not issubclass(spider_class, ConnectorSpider):
            super().run(args, opts)
            return

        try:
            self.exitcode = self._crawl(spider_class, opts.spargs)
        except DciError as error:
            self._fail(opts.spargs, str(error))
            self.exitcode = error.exit_code
        except Exception as error:  # such as a team's spider that cannot be imported
            logger.exception("Unexpected error")
            self._fail(opts.spargs, f"{type(error).__name__}: {error}")
            self.exitcode = DciError.exit_code

    def _crawl(self, spider_class: Any, arguments: dict[str, Any]) -> int:
        """Returns the exit status, or raises whatever kept the crawl from starting."""
        from dci_scrapy.crawl.preflight import check_settings
        from dci_scrapy.spiders.process import crawl_prepared

        assert self.settings
        if not isinstance(self.crawler_process, AsyncCrawlerProcess):
            raise ConfigError("DCI needs Scrapy's asyncio reactor. Leave TWISTED_REACTOR as it is.")
        check_settings(self.settings)
        DCI.from_settings(self.settings).bring_up_to_date()
        spider = spider_class.prepared(self.settings, arguments)
        runs = crawl_prepared(self.crawler_process, [spider])
        return exit_status(Prepared([spider], errors=[]), runs)

    def _fail(self, arguments: dict[str, Any], cause: str) -> None:
        """Reports a crawl that did not start. A scrapyd job also leaves a failed run."""
        assert self.settings
        print(f"error: {cause}", file=sys.stderr)
        if self.settings.get("LOG_FILE"):
            logger.error("The job did not run. %s", cause)
        if "_job" in arguments and arguments.get("connector"):
            from dci_scrapy.ops.failed_start import record_failed_start

            try:
                record_failed_start(self.settings, arguments["connector"], cause)
            except DciError as error:
                logger.error("The failure was not recorded: %s", error)
