import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Write a static site with a map, evidence, capacity, changes and health

    Open its index.html in a browser. It needs no server and no network, and the folder can be published as it is.
    """

    example = "dci report -o /srv/www/dci"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("-o", "--output", metavar="DIR", help="default: DCI_DATA_DIR/report")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.web import write_report

        assert self.settings
        folder = Path(opts.output or Path(self.settings["DCI_DATA_DIR"], "report")).expanduser()
        print(write_report(self.settings, folder).absolute())
