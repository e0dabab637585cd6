"""What the commands that crawl share: the process's set-up, and the closing report."""

import argparse
import logging
import sys
from typing import TYPE_CHECKING

from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings

from dci_scrapy.api import Prepared
from dci_scrapy.cli.command import DciCommand
from dci_scrapy.crawl.spawning import warm_up
from dci_scrapy.model.errors import ConfigError, DciError

if TYPE_CHECKING:
    from dci_scrapy.crawl.run import Run


class RunningCommand(DciCommand):
    """A command that crawls in its own process."""

    updates_index_first = False  # DCI.prepare does, once the workers are warming up

    def add_reporting_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("--json", action="store_true", help="print each run's report as a line of JSON")
        add("-v", "--verbose", action="store_true", help="show the log and every issue")

    def crawl_and_report(self, prepared: Prepared, opts: argparse.Namespace) -> list["Run"]:
        """Says why some connectors cannot run, crawls with the others, and prints their reports."""
        for error in prepared.errors:
            print(f"error: {error}", file=sys.stderr)
        if not prepared.spiders:
            return []
        from dci_scrapy.cli.views.progress import progress_bars
        from dci_scrapy.cli.views.runs import print_runs

        set_up_process(self.dci.settings, verbose=opts.verbose)
        runs = self.dci.crawl_in_this_process(prepared.spiders, progress_bars)
        print_runs(runs, as_json=opts.json, verbose=opts.verbose)
        return runs


def exit_status(prepared: Prepared, runs: list["Run"]) -> int:
    """Returns 1 if a run failed, or else 2 if a connector could not run, or else 0."""
    succeeded = [run for run in runs if run.result["status"] != "failed"]
    if len(succeeded) < len(prepared.spiders):
        return DciError.exit_code
    if prepared.errors:
        return ConfigError.exit_code
    return 0


def warm_up_workers(settings: BaseSettings, count: int = 1) -> None:
    """Starts workers early, so that they import while this process does."""
    if not settings.get("DCI_WORKERS"):
        warm_up(count)


def set_up_process(settings: BaseSettings, *, verbose: bool) -> None:
    """Keeps the log to what the closing report does not say, unless the user asks for more."""
    logging.getLogger("scrapy.core.scraper").addFilter(_is_unexpected)
    level_given = settings.getpriority("LOG_LEVEL") == SETTINGS_PRIORITIES["cmdline"]
    if verbose or level_given or settings.get("LOG_FILE"):
        return
    settings.set("LOG_LEVEL", "ERROR", "cmdline")
    logging.getLogger("dci").addFilter(_has_traceback)


def _has_traceback(record: logging.LogRecord) -> bool:
    return bool(record.exc_info)


def _is_unexpected(record: logging.LogRecord) -> bool:
    """A store that fails in a callback ends the run with its cause, and needs no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], DciError))
