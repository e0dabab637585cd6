import argparse

from dci_scrapy.cli.running import RunningCommand, exit_status, warm_up_workers


class Command(RunningCommand):
    """Extract again from the archive, offline and on all cores"""

    example = "dci reprocess databank --stale"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector", help="an id, or the path of a YAML file")
        parser.add_argument("--stale", action="store_true", help="only documents that older rules read")
        parser.add_argument("--limit", metavar="N", help="at most N documents")
        parser.add_argument("--group", help="only documents of this schedule group")
        self.add_reporting_arguments(parser)

    def execute(self, opts: argparse.Namespace) -> int:
        warm_up_workers(self.dci.settings, count=2)
        options = {"task": "reprocess", "stale": opts.stale, "limit": opts.limit, "group": opts.group}
        prepared = self.dci.prepare([opts.connector], options)
        runs = self.crawl_and_report(prepared, opts)
        return exit_status(prepared, runs)
