import argparse
import sys
from typing import Any

from scrapy.commands import shell
from scrapy.exceptions import UsageError
from scrapy.utils.spider import DefaultSpider

from dci_scrapy import project
from dci_scrapy.api import DCI
from dci_scrapy.model.errors import DciError


class Command(shell.Command):
    """Scrapy's own command, with a connector's reading of the page. It records no run."""

    def syntax(self) -> str:
        return "[--connector ID] [url|doc id|file]"

    def short_desc(self) -> str:
        return "Interactive console, with a connector's reading of the page"

    def long_desc(self) -> str:
        return (
            "Scrapy's console. With --connector it adds doc, page, records, entities, issues, rule() and reload(). "
            "A URL is fetched as a crawl would, a document id is read from the archive, and no run is recorded. "
            "Example: scrapy shell --connector databank page.html -c 'entities'"
        )

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--connector", help="an id, or the path of a YAML file")
        parser.add_argument("--url", help="a file's URL (default: its canonical link)")
        parser.add_argument("--replay", metavar="WARC", help="answer every request from this file")
        super().add_options(parser)

    def process_options(self, args: list[str], opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.fetch import keep_log_quiet

        super().process_options(args, opts)
        assert self.settings is not None
        keep_log_quiet(self.settings, "WARNING")

    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.shell_target import shell_target

        if len(args) > 1 or (opts.connector and (opts.curl or opts.spider)):
            raise UsageError("Give one page. With --connector, leave out --curl and --spider.", print_help=False)
        assert self.crawler_process
        settings = self.crawler_process.settings
        project.keep_addons(settings)
        DCI.from_settings(settings).bring_up_to_date()
        target = args[0] if args else None
        try:
            start = shell_target(settings, target, opts.connector, opts.url, opts.replay)
            if start.connector or start.doc:
                crawler, loop = self._start_crawler()
                self.exitcode = start.run(crawler, loop, opts.code, redirect=not opts.no_redirect)
            else:
                super().run([start.url] if start.url else [], opts)
        except DciError as error:
            print(f"error: {error}", file=sys.stderr)
            self.exitcode = error.exit_code

    def _start_crawler(self) -> tuple[Any, Any]:
        """Returns a crawler and its loop, set up as Scrapy's own `run` does."""
        assert self.crawler_process
        crawler = self.crawler_process.create_crawler(DefaultSpider)
        crawler._apply_settings()
        if crawler.settings.getbool("TWISTED_REACTOR_ENABLED"):
            self._init_with_reactor(crawler)
            return crawler, None
        self._init_without_reactor(crawler)
        return crawler, self._get_reactorless_loop()
