import argparse

from dci_scrapy.cli.command import DciCommand

_STYLES = {"ok": "green", "warning": "yellow", "error": "bold red"}


class Command(DciCommand):
    """Check the set-up, and say how to mend it

    Looks at the configuration, database, archive, archived bodies, browser, API keys, contact and
    scrapyd nodes. It exits 1 on an error, not on a warning. No source or paid service is contacted.
    """

    example = "dci doctor"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print a line of JSON a check")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines, table
        from dci_scrapy.ops.doctor import run_checks

        results = list(run_checks(self.dci.settings))
        if opts.json:
            print_json_lines(result._asdict() for result in results)
        else:
            rows = []
            for result in results:
                text = plain(result.found)
                if result.mend:
                    text += plain(f"\n{result.mend}", "cyan")
                rows.append((result.check, plain(result.status, _STYLES[result.status]), text))
            console().print(table(["Check", "Status", "Found"], rows))
        if any(result.status == "error" for result in results):
            return 1
        return 0
