import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Hold all of a connector's runs for review, or stop doing so"""

    example = "dci quarantine databank on"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector")
        parser.add_argument("switch", nargs="?", type=str.lower, choices=("on", "off"), help="without it, says which")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.ops.status import known_connector
        from dci_scrapy.publish.decisions import set_quarantine
        from dci_scrapy.store import connectors
        from dci_scrapy.store.database import open_database

        assert self.settings
        database = open_database(self.settings)
        name = known_connector(opts.connector, self.settings)
        if opts.switch:
            set_quarantine(database, name, on=opts.switch == "on")
        with database.read() as conn:
            reason = connectors.get(conn, name).quarantine
        if reason:
            print(f"Quarantine is on for {name}: its runs are held. {reason}.")
        else:
            print(f"Quarantine is off for {name}.")
