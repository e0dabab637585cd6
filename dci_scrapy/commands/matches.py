import argparse
import sys

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.filters import add_filters, filters_of
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.query.filters import FILTERS

PAIRS_SHOWN = 20


class Command(DciCommand):
    """List the pairs of records that may be one thing, or decide on a pair

    Pairs come building by building, with the most megawatts first. A filter keeps those with a side that fits.
    An edited matching.yaml is applied
    first. A decision is kept in the database, with its author and time, and takes effect at once.
    """

    example = 'dci matches --same acme:fra1 osm:way/1 --note "Sold in 2024"'

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--same", nargs=2, metavar=("A", "B"), help="join two keys or entity ids")
        action.add_argument("--different", nargs=2, metavar=("A", "B"), help="keep them apart, or undo a merge")
        action.add_argument("--forget", nargs=2, metavar=("A", "B"), help="take back the decision on them")
        action.add_argument("--decisions", action="store_true", help="print every decision, as decisions.yaml")
        parser.add_argument("--note", default="", help="the reason, kept with the decision")
        parser.add_argument("--author", help="who decides; by default your login name")
        parser.add_argument(
            "--limit", type=int, help=f"list this many pairs (default: {PAIRS_SHOWN}; with --json, all)"
        )
        parser.add_argument("--json", action="store_true", help="one JSON object a line")
        add_filters(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.publish.rematch import apply_policy

        assert self.settings
        if opts.note and not (opts.same or opts.different):
            raise ConfigError("--note goes with --same or --different")
        if opts.limit is not None and opts.limit < 1:
            raise ConfigError("--limit must be 1 or more")
        if opts.same or opts.different or opts.forget:
            self._decide(opts)
        issues = apply_policy(self.settings).issues
        for issue in issues:
            print(f"warning: {issue.message}", file=sys.stderr)
        if opts.decisions:
            self._print_decisions(opts)
        elif not (opts.same or opts.different or opts.forget):
            self._list(opts)

    def _list(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.match_review import pair_as_json, print_pairs
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.ops.match_review import count_waiting, waiting_pairs
        from dci_scrapy.query.selection import open_selection

        assert self.settings
        if opts.snapshot:
            raise ConfigError("Pairs wait only in the latest snapshot, so --snapshot does not apply")
        is_filtered = any(getattr(opts, name) for name in FILTERS)
        with open_selection(self.settings, filters_of(opts)) as selection:
            index = selection.index
            rows = selection.entity_rows() if is_filtered else None
            if opts.json:
                print_json_lines(map(pair_as_json, waiting_pairs(index, rows, opts.limit)))
            else:
                shown = list(waiting_pairs(index, rows, opts.limit or PAIRS_SHOWN))
                print_pairs(shown, count_waiting(index, rows))

    def _print_decisions(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.config.matching_file import decisions_as_yaml
        from dci_scrapy.ops.match_review import decisions_in_force
        from dci_scrapy.store.database import open_database

        assert self.settings
        with open_database(self.settings).read() as conn:
            decisions = decisions_in_force(conn)
        if opts.json:
            print_json_lines(decision.model_dump(exclude_none=True) for decision in decisions)
        else:
            sys.stdout.buffer.write(decisions_as_yaml(decisions).encode())

    def _decide(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.ops.match_review import decide, forget

        assert self.settings
        if opts.forget:
            left, right = opts.forget
            action, (keys, ids) = "forget", forget(self.settings, left, right, opts.author)
        elif opts.same:
            left, right = opts.same
            action, (keys, ids) = "same", decide(self.settings, "same", left, right, opts.note, opts.author)
        else:
            left, right = opts.different
            action, (keys, ids) = "different", decide(self.settings, "different", left, right, opts.note, opts.author)

        if opts.same and len(ids) > 1:
            raise DciError(
                "The decision is recorded, but the records stay apart: "
                "a `different` decision or a key collision stands between them"
            )
        if opts.json:
            print_json_lines([{action: keys, "entities": ids}])
            return
        outcome = f"{keys[0]} and {keys[1]} are {'one entity' if len(ids) == 1 else 'apart'}: {', '.join(ids)}"
        console().print(plain(f"The decision is forgotten. {outcome}" if opts.forget else outcome), soft_wrap=True)
