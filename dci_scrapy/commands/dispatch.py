import argparse
import sys
from typing import TYPE_CHECKING

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError, DciError

if TYPE_CHECKING:
    from dci_scrapy.ops.dispatching import DispatchEvent

_WORDING = {
    "sent": "{connector}: sent to {node} as {detail}",
    "would_send": "{connector}: would go to {node}",
    "queued": "{connector}: is on {node} already",
    "unsent": "{connector}: is due, but no node is up",
    "run_died": "{connector}: {detail} died, and counts as failed",
    "node_down": "{node} is passed over. {detail}",
}


class Command(DciCommand):
    """Send due connectors to the least busy scrapyd nodes

    Run it from a timer. It passes over dead nodes and connectors that are pending or running, and marks dead runs
    as failed. It exits 1 if no node is up.
    """

    example = "dci dispatch --node http://node1:6800 --node http://node2:6800 --dry-run"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("connectors", nargs="*", metavar="ID", help="only these connectors, if they are due")
        add("--node", action="append", default=[], metavar="URL", help="a node (default: DCI_SCRAPYD_URLS)")
        add("--dry-run", action="store_true", help="say what would go where, and change nothing")
        add("--json", action="store_true", help="print a line of JSON an event")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.extract.loader import is_path
        from dci_scrapy.ops.dispatching import dispatch
        from dci_scrapy.ops.nodes import configured_nodes

        nodes = configured_nodes(self.dci.settings, opts.node)
        if not nodes:
            raise ConfigError("Name the scrapyd nodes in DCI_SCRAPYD_URLS or with --node, as in http://node1:6800")
        if any(is_path(reference) for reference in opts.connectors):
            raise ConfigError("Nodes know a connector by its id, not by the path of a file on this machine")
        # One that cannot start is reported here, and not sent to fail on a node every minute.
        spiders, errors = self.dci.prepare(opts.connectors, {"due": True})
        for error in errors:
            print(f"error: {error}", file=sys.stderr)

        connectors = [spider.connector for spider in spiders]
        events = dispatch(connectors, nodes, self.dci.settings, dry_run=opts.dry_run)
        if opts.json:
            print_json_lines(event.as_json() for event in events)
        else:
            _print_events(events)
        if all(node.trouble for node in nodes):
            return DciError.exit_code
        if errors:
            return ConfigError.exit_code
        return 0


def _print_events(events: list["DispatchEvent"]) -> None:
    from dci_scrapy.cli.views.terminal import plain

    for event in events:
        line = _WORDING[event.event].format(**event._asdict())
        stream = sys.stderr if event.event in ("unsent", "node_down") else sys.stdout
        print(plain(line).plain, file=stream)  # a node's own words may hold control characters
    if not any(event.connector for event in events):
        print("Nothing is due.")
