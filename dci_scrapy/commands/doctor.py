import argparse

from dci_scrapy.cli.command import DciCommand

_STYLES = {"ok": "green", "warning": "yellow", "error": "bold red"}


class Command(DciCommand):
    """Check the set-up, and say how to mend it

    Looks at the configuration, database, archive, browser, API keys, contact and scrapyd nodes. It exits 1 on an
    error, not on a warning. No source and no paid service is contacted.
    """

    example = "dci doctor"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print a line of JSON a check")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines, table
        from dci_scrapy.ops.doctor import checkup

        assert self.settings
        findings = list(checkup(self.settings))
        if opts.json:
            print_json_lines(finding._asdict() for finding in findings)
        else:
            rows = [
                (check, plain(status, _STYLES[status]), plain(found) + plain(mend and f"\n{mend}", "cyan"))
                for check, status, found, mend in findings
            ]
            console().print(table(["Check", "Status", "Found"], rows))
        return int(any(finding.status == "error" for finding in findings))
