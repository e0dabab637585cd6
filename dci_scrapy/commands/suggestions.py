import argparse
from typing import Any

from dci_scrapy.cli.command import DciCommand

SHOWN = 50  # in a table, unless --limit says otherwise
_OUTCOMES = {
    "accepted": "Accepted and published",
    "rejected": "Rejected",
    "waiting": "Waiting again",
    "published": "Published again",
}


class Command(DciCommand):
    """List suggested values, or accept or reject one

    A suggestion is a model's reading, or one that fell just short of a reader's threshold. It is in
    no export until it is accepted. It is then published for as long as its page has the quote.
    """

    example = "dci suggestions --accept sug_3f9a1c0b77de"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connector", nargs="?", help="list only this connector's")
        decision = parser.add_mutually_exclusive_group()
        several: dict[str, Any] = {"metavar": "ID", "nargs": "+", "action": "extend"}
        decision.add_argument("--accept", help="publish these, at once", **several)
        decision.add_argument("--reject", help="keep these out for good", **several)
        decision.add_argument("--undo", help="take back the decisions about these", **several)
        parser.add_argument(
            "--state",
            choices=["waiting", "published", "accepted", "rejected"],
            default="waiting",
            help="which to list; `published` ones skipped review (default: waiting)",
        )
        parser.add_argument(
            "--limit", type=int, metavar="N", help=f"list at most N (default: {SHOWN}; all with --json)"
        )
        parser.add_argument("--author", help="who decides; by default your login name")
        parser.add_argument("--json", action="store_true", help="one JSON object a line")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.ops import suggestions

        assert self.settings
        if not (opts.accept or opts.reject or opts.undo):
            self._list(opts)
            return
        decide = suggestions.accept if opts.accept else suggestions.reject if opts.reject else suggestions.undo
        for suggestion_id in opts.accept or opts.reject or opts.undo:
            row = decide(self.settings, suggestion_id, opts.author)
            if opts.json:
                print_json_lines([row])
                continue
            said = f"{_OUTCOMES[row['state']]}: {row['name']}, {row['field']} = {_value(row)}"
            console().print(plain(f"{said}. Snapshot {row['snapshot']}."), soft_wrap=True)

    def _list(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.extract.loader import get_connector
        from dci_scrapy.model.errors import ConfigError
        from dci_scrapy.ops.suggestions import in_state
        from dci_scrapy.query.index_view import open_index

        assert self.settings
        if opts.limit is not None and opts.limit < 1:
            raise ConfigError("--limit must be 1 or more")
        with open_index(self.settings) as index:
            connector = opts.connector
            if connector and connector not in index.sources:
                connector = get_connector(connector, self.settings["DCI_CONFIG_DIR"]).id
            rows = in_state(index, opts.state, connector)
        if opts.json:
            print_json_lines(rows[: opts.limit])
            return
        if not rows:
            print(f"No suggestion is {opts.state}.")
            return

        shown = rows[: opts.limit or SHOWN]
        out = console()
        for row in shown:
            is_new = "" if row["entityId"] else f" (a new {row['kind']})"
            heading = plain(row["id"], "bold") + plain(f"  {row['name']}{is_new}: {row['field']} = {_value(row)}")
            out.print(heading, soft_wrap=True)
            out.print(plain(f"  “{row['quote']}”"), soft_wrap=True)
            where = row["url"] or "no longer on its page"
            out.print(plain(f"  {where}, by the {row['by']}\n", "dim"), soft_wrap=True)
        print(f"{len(shown)} of {len(rows)} shown. Settle one with `dci suggestions --accept ID` or `--reject ID`.")


def _value(row: dict[str, Any]) -> str:
    value = row["value"]
    if isinstance(value, dict):
        value = f"{value['amount']:,.0f} {value['currency']}"
    elif isinstance(value, float):
        value = f"{value:.10g}"
    qualifier = f" ({row['qualifier'].replace('_', ' ')})" if "qualifier" in row else ""
    beside = "".join(f", {name} = {each}" for name, each in row.get("with", {}).items())
    return f"{value}{qualifier}{beside}"
