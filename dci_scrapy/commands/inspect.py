import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Show what is stored of one document

    Its fetch state and its published records, or its archived body.
    """

    example = "dci inspect https://www.databank.com/data-centers/dallas/love-field/ --body > page.html"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("document", metavar="URL|DOC_ID")
        parser.add_argument("--connector", help="where several have this URL")
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--body", action="store_true", help="the archived body; byte for byte unless to a terminal")
        form.add_argument("--json", action="store_true", help="one line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.inspecting import as_json, published_records, stored_document
        from dci_scrapy.cli.views.documents import print_body, print_stored
        from dci_scrapy.cli.views.terminal import print_json_lines

        assert self.settings is not None
        stored = stored_document(self.settings, opts.document, opts.connector)
        if opts.body:
            print_body(stored.document(self.settings))
        elif opts.json:
            print_json_lines([as_json(stored, published_records(self.settings, stored))])
        else:
            print_stored(stored, published_records(self.settings, stored))
