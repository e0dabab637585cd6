import argparse
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import DciError


class Command(DciCommand):
    """Draft a connector from a site, a table or an API

    For a site it reads robots.txt, sitemaps, feeds and a sample of pages: at most 60 requests, one a second, and no
    paid fetcher. For a CSV, XLSX or JSON file, an API or an ArcGIS layer, it maps the columns that it recognises.
    Then it writes a connector that runs as it is. It never overwrites a file.
    """

    example = "dci new https://www.operator.example --id operator"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "url",
            metavar="URL|FILE",
            help="a site's home page or list of locations, a sitemap, a feed, a table or an API",
        )
        parser.add_argument("--id", help="the connector's id (default: from the domain or the file's name)")
        parser.add_argument("--replay", metavar="WARC", help="answer every request from this file")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.connector_docs import ensure_schema
        from dci_scrapy.authoring.new import DraftedTable, new_connector
        from dci_scrapy.cli.views.drafts import print_draft, request_counter, why_nothing
        from dci_scrapy.cli.views.table_drafts import print_table_draft

        assert self.settings is not None
        with request_counter() as on_request:
            drafted = new_connector(self.settings, opts.url, opts.id, opts.replay, on_request)
        if isinstance(drafted, DraftedTable):
            print_table_draft(drafted, opts.replay)
        else:
            print_draft(drafted, opts.replay)
            if drafted.path is None:
                raise DciError(why_nothing(drafted.plan))
        ensure_schema(Path(self.settings["DCI_CONFIG_DIR"]))
