import argparse

from dci_scrapy.cli.running import RunningCommand, warm_up_workers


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
        warm_up_workers(self.settings, 2)
        from dci_scrapy.crawl.options import read_options
        from dci_scrapy.crawl.preflight import admit

        assert self.settings
        arguments = {"task": "reprocess", "stale": opts.stale, "limit": opts.limit, "group": opts.group}
        return self.run_and_report([admit(opts.connector, read_options(arguments), self.settings)], arguments, opts)
