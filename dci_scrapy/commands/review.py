import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Show what a held run would change, and approve or discard it"""

    example = "dci review run_20270102T080000_5f2c1a --approve"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("run", help="a run, or a connector that has one held")
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--approve", action="store_true", help="publish it, with no new fetch")
        action.add_argument("--discard", action="store_true", help="drop it")
        action.add_argument("--json", action="store_true", help="print every change as a line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.review import print_review
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.config.rights import require_permission
        from dci_scrapy.ops.status import current_source
        from dci_scrapy.publish import decisions
        from dci_scrapy.store import restrictions, runs
        from dci_scrapy.store.database import open_database

        assert self.settings
        database = open_database(self.settings)
        with database.read() as conn:
            run = runs.get(conn, runs.awaiting_review(conn).get(opts.run, opts.run))
            source = current_source(run.connector, self.settings)
            changeset = decisions.held_proposal(conn, run, source)
            if not opts.discard:
                require_permission(restrictions.applied_to(conn, changeset.source), self.settings)
            if opts.json:
                print_json_lines(decisions.would_change(changeset))
            elif not (opts.approve or opts.discard):
                print_review(run, changeset)

        if opts.discard:
            decisions.discard(database, run.id)
            print(f"Discarded {run.id}. The index is unchanged.")
        elif opts.approve:
            report = decisions.approve(database, run.id, source).report
            changes = "{created} added, {updated} changed, {tombstoned} removed".format(**report["counts"])
            print(f"Published {run.id} in snapshot {report['snapshot']}: {changes}.")
