import argparse

from dci_scrapy.cli.command import DciCommand

SHOWN = 20


class Command(DciCommand):
    """List runs, newest first, or show one run's issues"""

    example = "dci runs databank --json"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("id", nargs="?", help="a connector, or a run")
        parser.add_argument(
            "--limit",
            type=int,
            metavar="N",
            help=f"at most N runs (a table shows {SHOWN})",
        )
        parser.add_argument(
            "--json",
            action="store_true",
            help="print each run's whole report as a line of JSON",
        )

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.runs import print_history
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.ops.status import known_connector
        from dci_scrapy.query.runs import run_reports

        settings = self.dci.settings
        is_one_run = bool(opts.id and opts.id.startswith("run_"))
        if is_one_run:
            reports = run_reports(settings, run_id=opts.id)
        else:
            connector = known_connector(opts.id, settings) if opts.id else None
            default_limit = None if opts.json else SHOWN
            reports = run_reports(settings, connector, max(opts.limit or 0, 0) or default_limit)
        if opts.json:
            print_json_lines(reports)
        else:
            print_history(reports, verbose=is_one_run)
