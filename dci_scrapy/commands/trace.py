import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Follow one document through every stage

    Shows why it was included, how it was fetched and classed, which extractors read it, each value with the source's
    words, the candidates that the reader weighed, what was dropped, and which entity it joined. It reads with
    today's rules, and stores nothing.
    """

    example = "dci trace https://www.databank.com/data-centers/dallas/love-field/ --live"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("document", metavar="URL|DOC_ID")
        parser.add_argument("--live", action="store_true", help="fetch it now, in place of reading the archive")
        parser.add_argument("--connector", help="an id or a YAML file (default: the one that has this URL)")
        parser.add_argument("--replay", metavar="WARC", help="like --live, but answered from this file")
        parser.add_argument("--field", metavar="NAME", help="show only this field, with every candidate and feature")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.tracing import as_json, trace
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.cli.views.trace import print_field, print_trace

        assert self.settings is not None
        traced = trace(self.settings, opts.document, opts.connector, live=opts.live, replay=opts.replay)
        if opts.json:
            print_json_lines([as_json(traced, opts.field)])
        elif opts.field:
            print_field(traced, opts.field)
        else:
            print_trace(traced)
        return int(traced.doc is None)
