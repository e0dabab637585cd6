import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.tiles import add_tiles
from dci_scrapy.query.filters import split_at_commas


class Command(DciCommand):
    """Write a static site with a map, evidence, capacity, changes and health

    Open its index.html in a browser. It needs no server and no network. The folder is made to be
    published, so restricted sources stay out of it unless --include names them.
    """

    example = "dci report -o /srv/www/dci"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("-o", "--output", metavar="DIR", help="default: DCI_DATA_DIR/report")
        add("--include", action="append", default=[], metavar="IDS", help="restricted sources to publish too")
        add_tiles(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.config.rights import for_publication
        from dci_scrapy.web import write_report
        from dci_scrapy.web.shell import Tiles

        settings = for_publication(self.dci.settings, split_at_commas(opts.include))
        folder = Path(opts.output or Path(settings["DCI_DATA_DIR"], "report")).expanduser()
        print(write_report(settings, folder, Tiles.of(opts.tiles, opts.tiles_credit)).absolute())
