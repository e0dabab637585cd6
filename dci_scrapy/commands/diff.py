import argparse

from dci_scrapy.cli.command import DciCommand

LISTED = 50


class Command(DciCommand):
    """List what was added, changed, merged and removed, and why

    With no argument, compares the latest snapshot with the one before it. Snapshot 0 is the empty index.
    """

    example = "dci diff --since 7d --json"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("start", nargs="?", type=int, metavar="A", help="the earlier snapshot")
        add("end", nargs="?", type=int, metavar="B", help="the later one; default: the latest")
        add("--since", metavar="DATE", help="such as 2027-01-31, 2027-01-31T08:00 (UTC) or 7d")
        add("--limit", type=int, default=LISTED, metavar="N", help=f"list N of each kind (default {LISTED}; 0 for all)")
        add("--json", action="store_true", help="print every change as a line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.diff import bounds, print_changes
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.changes import Comparison
        from dci_scrapy.query.index_view import IndexView
        from dci_scrapy.store.database import open_database

        assert self.settings
        with open_database(self.settings).read() as conn:
            start, end = bounds(conn, [number for number in (opts.start, opts.end) if number is not None], opts.since)
            comparison = Comparison(IndexView(conn, self.settings, start), IndexView(conn, self.settings, end))
            if opts.json:
                print_json_lines(comparison.changes())
            else:
                print_changes(comparison, max(opts.limit, 0))
