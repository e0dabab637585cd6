import argparse
import sys

from dci_scrapy.cli.running import RunningCommand
from dci_scrapy.model.errors import ConfigError

_WORDING = {
    "sent": "{connector}: sent to {node} as {detail}",
    "would_send": "{connector}: would go to {node}",
    "queued": "{connector}: is on {node} already",
    "unsent": "{connector}: is due, but no node is up",
    "run_died": "{connector}: {detail} died, and counts as failed",
    "node_down": "{node} is passed over. {detail}",
}


class Command(RunningCommand):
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
        from dci_scrapy.cli.views.terminal import plain, print_json_lines
        from dci_scrapy.config.loader import is_path
        from dci_scrapy.crawl.options import Options
        from dci_scrapy.crawl.preflight import choose_connectors
        from dci_scrapy.ops.dispatching import dispatch
        from dci_scrapy.ops.nodes import configured_nodes

        assert self.settings
        nodes = configured_nodes(self.settings, opts.node)
        if not nodes:
            raise ConfigError("Name the scrapyd nodes in DCI_SCRAPYD_URLS or with --node, as in http://node1:6800")
        if any(map(is_path, opts.connectors)):
            raise ConfigError("Nodes know a connector by its id, not by the path of a file on this machine")
        chosen, errors = choose_connectors(opts.connectors, Options(due=True), self.settings)
        chosen, unready = self.ready(chosen, {"due": True})  # on a node it would fail unseen, every minute
        for error in errors + unready:
            print(f"error: {error}", file=sys.stderr)

        events = dispatch(chosen, nodes, self.settings, dry_run=opts.dry_run)
        if opts.json:
            print_json_lines({name: part for name, part in event._asdict().items() if part} for event in events)
        else:
            for event in events:
                stream = sys.stderr if event.event in ("unsent", "node_down") else sys.stdout
                print(plain(_WORDING[event.event].format(**event._asdict())).plain, file=stream)
            if not any(event.connector for event in events):
                print("Nothing is due.")
        if all(node.trouble for node in nodes):
            return 1
        return ConfigError.exit_code if errors or unready else 0
