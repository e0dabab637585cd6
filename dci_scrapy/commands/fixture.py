import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Capture a page as a fixture

    Writes its body, and an expected.json of what is read from it today, to ./fixtures/<id>/ for you to review.
    The body comes from the archive if it is there, and is fetched if not. No file is overwritten.
    """

    example = "dci fixture databank https://www.databank.com/data-centers/dallas/love-field/ --name dfw6"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector", help="an id, or the path of a YAML file")
        parser.add_argument("document", metavar="URL|DOC_ID")
        parser.add_argument("--name", help="of the two files (default: the end of the URL)")
        parser.add_argument("--live", action="store_true", help="fetch it now, even if the archive has it")
        parser.add_argument("--replay", metavar="WARC", help="like --live, but answered from this file")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.save_fixture import capture
        from dci_scrapy.cli.views.documents import print_captured

        assert self.settings is not None
        captured = capture(self.settings, opts.connector, opts.document, opts.name, live=opts.live, replay=opts.replay)
        print_captured(captured, opts.connector)
