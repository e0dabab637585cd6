import argparse
from dataclasses import replace

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.filters import add_filters, filters_of
from dci_scrapy.model.errors import ConfigError

LISTED = 50


class Command(DciCommand):
    """List what was added, changed, merged and removed, and why

    With no argument, compares the latest snapshot with the one before it. Snapshot 0 is the empty
    index. With filters, lists the entities that fit them before or after.
    """

    example = "dci diff --since 7d --market London"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("start", nargs="?", type=int, metavar="A", help="the earlier snapshot")
        add("end", nargs="?", type=int, metavar="B", help="the later one; default: the latest")
        add("--since", metavar="DATE", help="such as 2027-01-31, 2027-01-31T08:00 (UTC) or 7d")
        add(
            "--limit",
            type=int,
            default=LISTED,
            metavar="N",
            help=f"list N of each kind (default {LISTED}; 0 for all)",
        )
        add("--json", action="store_true", help="print every change as a line of JSON")
        add_filters(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.diff import print_changes
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.changes import open_comparison

        filters = filters_of(opts)
        if opts.end is not None:
            if filters.snapshot is not None:
                raise ConfigError("--snapshot names the later snapshot. Give it or B, not both.")
            filters = replace(filters, snapshot=opts.end)
        with open_comparison(self.dci.settings, filters, opts.start, opts.since) as comparison:
            if opts.json:
                print_json_lines(comparison.changes())
            else:
                print_changes(comparison, max(opts.limit, 0))
