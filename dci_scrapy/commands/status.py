import argparse
import sys

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Show each connector's health, records and next run"""

    example = "dci status --check || page-the-team"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true", help="print a line of JSON a connector")
        form.add_argument("--prometheus", action="store_true", help="print Prometheus metrics")
        parser.add_argument("--check", action="store_true", help="exit 1 if any is held, unhealthy or overdue")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.cli.views.runs import print_status
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.ops.metrics import metrics
        from dci_scrapy.ops.status import connector_statuses

        assert self.settings
        found, errors = connector_statuses(self.settings)
        for error in errors:
            print(f"error: {error}", file=sys.stderr)
        troubled = [status for status in found if status.problems]
        if opts.json:
            print_json_lines(status.as_json() for status in found)
        elif opts.prometheus:
            sys.stdout.write(metrics(found))
        elif opts.check and not troubled:
            print("No connector is held, unhealthy or overdue.")
        else:
            print_status(troubled if opts.check else found)
        if opts.check and (troubled or errors):
            return 1
        return 0
