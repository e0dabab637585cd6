import argparse
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dci_scrapy.cli.running import RunningCommand, warm_up_workers
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from dci_scrapy.crawl.run import Run

_PASSED_ON = ("task", "limit", "url", "group", "replay", "dry_run", "full", "force", "stale", "accept_losses", "due")


class Command(RunningCommand):
    """Run connectors, many at once

    Each discovers its pages, fetches those that are new or due, and publishes what changed.
    """

    example = "dci run databank equinix --dry-run --limit 5"
    finished: Sequence["Run"] = ()

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("connectors", nargs="*", metavar="CONNECTOR", help="an id, or the path of a YAML file")
        add("--all", action="store_true", help="every enabled connector")
        add("--due", action="store_true", help="only connectors that have something due: for a timer")
        add("--country", metavar="ISO2", help="only connectors that cover this country")
        add("--limit", metavar="N", help="fetch at most N pages")
        add("--url", help="fetch this one page, with no discovery")
        add("--group", help="only pages of this schedule group")
        add("--dry-run", action="store_true", help="print the records, and store nothing but credits spent")
        add("--full", action="store_true", help="fetch every known page, conditionally")
        add("--force", action="store_true", help="like --full, and extract unchanged pages too")
        add("--accept-losses", action="store_true", help="believe pages that now give nothing, or much less")
        add("--replay", metavar="WARC", help="answer every request from this file")
        add("--task", choices=("crawl", "reprocess"), help="reprocess reads the archive instead of fetching")
        add("--stale", action="store_true", help="reprocess only what older rules read")
        add("--record-verification", action="store_true", help="note a passing live dry run in docs/connectors/<id>.md")
        self.add_reporting_arguments(parser)

    def run_all(self, *args: Any) -> list["Run"]:
        self.finished = super().run_all(*args)
        return self.finished

    def execute(self, opts: argparse.Namespace) -> int:
        if not opts.due:  # most ticks of a timer read nothing
            warm_up_workers(self.settings)
        from dci_scrapy.crawl.options import read_options
        from dci_scrapy.crawl.preflight import choose_connectors

        if not (opts.connectors or opts.all or opts.due or opts.country):
            raise ConfigError("Name a connector, or give --all or --due. `dci status` lists them.")
        if opts.record_verification and not opts.dry_run:
            raise ConfigError("--record-verification goes with --dry-run")
        assert self.settings
        arguments = {name: getattr(opts, name) for name in _PASSED_ON}
        chosen, errors = choose_connectors(opts.connectors, read_options(arguments), self.settings, opts.country)
        chosen, unready = self.ready(chosen, arguments)
        errors += unready
        for error in errors:
            print(f"error: {error}", file=sys.stderr)
        if not (chosen or errors or opts.json):
            print("Nothing is due." if opts.due else "No connector fits.")
        status = self.run_and_report(chosen, arguments, opts)
        if opts.record_verification:
            from dci_scrapy.cli.views.verification import record_verifications

            status |= not record_verifications(self.finished)
        return status or (ConfigError.exit_code if errors else 0)
