import argparse

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError

SHOWN = 20


class Command(DciCommand):
    """List snapshots, or show one's provenance and rights report"""

    example = "dci snapshots 12"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        one = parser.add_mutually_exclusive_group()
        one.add_argument(
            "number",
            nargs="?",
            type=int,
            metavar="N",
            help="the snapshot to report on",
        )
        one.add_argument(
            "--pin",
            type=int,
            metavar="N",
            help="keep this snapshot from being pruned",
        )
        one.add_argument("--unpin", type=int, metavar="N", help="let it be pruned again")
        parser.add_argument(
            "--limit",
            type=int,
            metavar="N",
            help=f"list at most N (a table shows {SHOWN})",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON a snapshot")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.provenance import print_report, print_snapshots
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.index_view import open_index
        from dci_scrapy.query.provenance import ProvenanceReport, snapshot_json
        from dci_scrapy.store import snapshots

        if opts.pin is not None:
            self._pin(opts.pin, pinned=True, as_json=opts.json)
            return
        if opts.unpin is not None:
            self._pin(opts.unpin, pinned=False, as_json=opts.json)
            return
        with open_index(self.dci.settings, opts.number) as index:
            if opts.number is None:
                default_limit = None if opts.json else SHOWN
                history = snapshots.history(index.conn, max(opts.limit or 0, 0) or default_limit)
                found = [snapshot_json(snapshot) for snapshot in history]
            else:
                report = ProvenanceReport(index)
                report.take(index.entities())
                found = [report.as_json()]
        if opts.json:
            print_json_lines(found)
        elif opts.number is None:
            print_snapshots(found)
        else:
            print_report(found[0])

    def _pin(self, number: int, *, pinned: bool, as_json: bool) -> None:
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.publish.snapshot_writer import publishing
        from dci_scrapy.query.provenance import snapshot_json
        from dci_scrapy.store import history, snapshots
        from dci_scrapy.store.database import open_database

        if number == 0:
            raise ConfigError("Snapshot 0 is the empty index, which is never pruned")
        with publishing(open_database(self.dci.settings)) as conn:
            snapshot = snapshots.get(conn, number)._replace(pinned=pinned)
            history.set_pinned(conn, number, pinned=pinned)
        if as_json:
            print_json_lines([snapshot_json(snapshot)])
        else:
            print(f"Snapshot {number} is {'pinned' if pinned else 'no longer pinned'}.")
