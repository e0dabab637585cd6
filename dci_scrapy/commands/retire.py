import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Withdraw all of a connector's claims, and stop scheduling it

    Earlier snapshots keep them. Running the connector by name brings it back.
    """

    example = "dci retire databank"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.ops.status import known_connector
        from dci_scrapy.publish.decisions import retire
        from dci_scrapy.store.database import open_database

        assert self.settings
        name = known_connector(opts.connector, self.settings)
        print(f"Retired {name}: {retire(open_database(self.settings), name)} records withdrawn.")
