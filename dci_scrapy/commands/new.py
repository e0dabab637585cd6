import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import DciError


class Command(DciCommand):
    """Draft a connector from a site's address

    Reads robots.txt, sitemaps, feeds and a sample of pages: at most 60 requests, one a second, and no paid fetcher.
    Then it writes a connector that runs as it is. It never overwrites a file.
    """

    example = "dci new https://www.operator.example --id operator"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("url", help="the home page, or better the list of locations; a sitemap or a feed will do")
        parser.add_argument("--id", help="the connector's id (default: from the domain)")
        parser.add_argument("--replay", metavar="WARC", help="answer every request from this file")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.connector_docs import ensure_schema
        from dci_scrapy.authoring.new import new_connector
        from dci_scrapy.cli.views.drafts import print_draft, request_counter, why_nothing

        assert self.settings is not None
        with request_counter() as on_request:
            drafted = new_connector(self.settings, opts.url, opts.id, opts.replay, on_request)
        print_draft(drafted, opts.replay)
        if drafted.path is None:
            raise DciError(why_nothing(drafted.plan))
        ensure_schema(Path(self.settings["DCI_CONFIG_DIR"]))
