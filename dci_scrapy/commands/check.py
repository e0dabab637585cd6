import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Replay fixtures, offline

    Reads each saved body as a crawl would, and reports every field that differs from its expected.json.
    """

    example = "dci check databank"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connectors", nargs="*", metavar="id", help="only these connectors' fixtures")
        parser.add_argument(
            "--fixtures", type=Path, metavar="DIR", help="one folder a connector (default: ./fixtures and the bundled)"
        )

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.fixtures import check_fixtures
        from dci_scrapy.cli.views.fixture_results import print_verdicts

        assert self.settings is not None
        verdicts = list(check_fixtures(opts.connectors, opts.fixtures, self.settings["DCI_CONFIG_DIR"]))
        print_verdicts(verdicts)
        return int(any(verdict.failures for verdict in verdicts))
