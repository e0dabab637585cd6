import argparse

from dci_scrapy.cli.command import DciCommand

SHOWN = 20


class Command(DciCommand):
    """List runs, newest first, or show one run's issues"""

    example = "dci runs databank --json"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("id", nargs="?", help="a connector, or a run")
        parser.add_argument("--limit", type=int, metavar="N", help=f"at most N runs (a table shows {SHOWN})")
        parser.add_argument("--json", action="store_true", help="print each run's whole report as a line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.runs import print_history
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.ops.status import known_connector
        from dci_scrapy.store import runs
        from dci_scrapy.store.database import open_database

        assert self.settings
        one_run = bool(opts.id and opts.id.startswith("run_"))
        connector = known_connector(opts.id, self.settings) if opts.id and not one_run else None
        with open_database(self.settings).read() as conn:
            limit = max(0, opts.limit or 0) or (None if opts.json else SHOWN)
            found = [runs.get(conn, opts.id)] if one_run else runs.history(conn, connector, limit)
            if opts.json:
                print_json_lines(run.as_json() for run in found)
            else:
                print_history([run.as_json() for run in found], verbose=one_run)
