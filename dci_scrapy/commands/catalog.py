import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError


class Command(DciCommand):
    """Refresh the generated connector pages and the JSON Schema

    Covers the connectors in your config folder. Text that people wrote in a page is kept.
    """

    example = "dci catalog --check"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file is out of date")
        parser.add_argument("--docs", type=Path, default="docs/connectors", metavar="DIR", help="default: %(default)s")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.connector_docs import outdated_files, write_files
        from dci_scrapy.extract.loader import own_connectors

        assert self.settings is not None
        config = Path(self.settings["DCI_CONFIG_DIR"])
        connectors = own_connectors(config)
        if not connectors:
            raise ConfigError(f"there are no connectors in {config / 'connectors'}")
        files = outdated_files(connectors, opts.docs, config)
        if not opts.check:
            write_files(files)
        for path in files:
            print(f"{'Out of date:' if opts.check else 'Wrote'} {path}")
        if not files:
            print("Everything is up to date.")
        return int(opts.check and bool(files))
