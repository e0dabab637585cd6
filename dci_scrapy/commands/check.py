import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Replay fixtures, offline

    Reads each saved body as a crawl would, and reports every field that differs from its expected.json.
    With --model, sends the fixtures' pages to the configured model and scores its readings instead.
    """

    example = "dci check databank"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connectors", nargs="*", metavar="id", help="only these connectors' fixtures")
        parser.add_argument(
            "--fixtures", type=Path, metavar="DIR", help="one folder a connector (default: ./fixtures and the bundled)"
        )
        parser.add_argument("--model", action="store_true", help="score the model at DCI_MODEL_URL; costs tokens")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.fixtures import check_fixtures
        from dci_scrapy.cli.views.fixture_results import print_results

        assert self.settings is not None
        if opts.model:
            return self._score_model(opts)
        results = list(check_fixtures(opts.connectors, opts.fixtures, self.settings["DCI_CONFIG_DIR"]))
        print_results(results)
        return int(any(result.failures for result in results))

    def _score_model(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.model_check import score_model
        from dci_scrapy.cli.views.model_scores import print_scores

        assert self.settings is not None
        scores = score_model(self.settings, opts.connectors, opts.fixtures)
        print_scores(self.settings["DCI_MODEL"], scores)
        return int(not any(score.answered for score in scores.values()))
