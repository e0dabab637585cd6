import argparse

from dci_scrapy.cli.running import RunningCommand, exit_status, warm_up_workers
from dci_scrapy.model.errors import ConfigError, DciError


class Command(RunningCommand):
    """Run connectors, many at once

    Each discovers its pages, fetches those that are new or due, and publishes what changed.
    """

    example = "dci run databank equinix --dry-run --limit 5"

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

    def execute(self, opts: argparse.Namespace) -> int:
        if not (opts.connectors or opts.all or opts.due or opts.country):
            raise ConfigError("Name a connector, or give --all or --due. `dci status` lists them.")
        if opts.record_verification and not opts.dry_run:
            raise ConfigError("--record-verification goes with --dry-run")
        if not opts.due:  # most ticks of a timer read nothing
            warm_up_workers(self.dci.settings)
        from dci_scrapy.crawl.options import Options

        options = {name: value for name, value in vars(opts).items() if name in Options.model_fields}
        prepared = self.dci.prepare(opts.connectors, options, opts.country)
        if not (prepared.spiders or prepared.errors or opts.json):
            print("Nothing is due." if opts.due else "No connector fits.")
        runs = self.crawl_and_report(prepared, opts)
        if opts.record_verification:
            from dci_scrapy.cli.views.verification import record_verifications

            if not record_verifications(runs):
                return DciError.exit_code
        return exit_status(prepared, runs)
