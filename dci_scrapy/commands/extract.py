import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Show what a connector reads from saved pages

    Extracts, normalizes and validates each file as a crawl would. Nothing is fetched or stored.
    """

    example = "dci extract databank page.html --url https://www.databank.com/data-centers/dallas/love-field/"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector", help="an id, or the path of a YAML file")
        parser.add_argument("files", nargs="+", metavar="FILE", help="a saved body: HTML, JSON, XML or PDF")
        parser.add_argument("--url", help="the page's URL (default: its canonical link)")
        parser.add_argument("--json", action="store_true", help="one line of JSON for each file")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.authoring.saved_pages import extract_files
        from dci_scrapy.cli.views.records import print_announcement, print_issues, print_records
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.extract.loader import get_connector

        assert self.settings is not None
        connector = get_connector(opts.connector, self.settings["DCI_CONFIG_DIR"])
        out, failed = console(), False
        for result in extract_files(connector, opts.files, opts.url):
            failed |= result.failed
            if opts.json:
                print_json_lines([result.as_json()])
                continue
            out.print(plain(result.file, "bold"), plain(result.url, "dim"), soft_wrap=True)
            print_records(out, result.records)
            if result.announcement:
                print_announcement(out, result.announcement)
            print_issues(out, result.issues)
            if not result.records:
                out.print("No records.")
            out.print()
        return int(failed)
