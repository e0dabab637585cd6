import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Publish a snapshot without one run's changes

    Each stays out until its page says something else, the connector's rules change, or a run has --force.
    """

    example = "dci revert run_20270102T080000_5f2c1a"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("run")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.publish.decisions import revert
        from dci_scrapy.store.database import open_database

        assert self.settings
        done = revert(open_database(self.settings), opts.run)
        print(f"Snapshot {done.snapshot.id}: {done.withdrawn} records withdrawn, {done.restored} restored.")
        if done.changed_since:
            print(f"{done.changed_since} records stay as they are, since later runs changed them again.")
