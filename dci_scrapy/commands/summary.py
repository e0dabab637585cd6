import argparse

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.filters import add_filters, filters_of
from dci_scrapy.query.filters import GROUPINGS

SHOWN = 25


class Command(DciCommand):
    """Count sites and projects, and add up their megawatts

    A total holds one kind of power at one stage, and counts nothing twice. The JSON lists the
    entities behind each figure, and those left out.
    """

    example = "dci summary --market London --by company"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("--by", type=str.lower, choices=GROUPINGS, help="a row for each group")
        add(
            "--limit",
            type=int,
            default=SHOWN,
            metavar="N",
            help=f"groups in the table (default {SHOWN}; 0 for all)",
        )
        add("--json", action="store_true", help="print every group as a line of JSON")
        add_filters(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.provenance import print_rights_note
        from dci_scrapy.cli.views.summary import print_summary
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.selection import open_selection
        from dci_scrapy.query.totals import summarise

        with open_selection(self.dci.settings, filters_of(opts)) as selection:
            rows = summarise(selection, opts.by)
            if opts.json:
                print_json_lines(rows)
            else:
                print_summary(rows, opts.by, max(opts.limit, 0))
            print_rights_note(selection)
