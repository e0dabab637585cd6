import argparse
from contextlib import suppress

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Answer an assistant's questions over the Model Context Protocol

    It offers the tools search, evidence, totals and changes on standard input and output, and
    changes nothing. The assistant's own settings start it.
    """

    example = "dci mcp --public"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--public", action="store_true", help="leave out restricted sources, even if accepted")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.config.rights import for_publication
        from dci_scrapy.web.assistant import serve_on_stdio

        settings = self.dci.settings
        with suppress(KeyboardInterrupt):
            serve_on_stdio(for_publication(settings) if opts.public else settings)
