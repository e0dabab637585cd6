import argparse
import sys

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError, DciError


class Command(DciCommand):
    """List the pairs of records that may be one thing, or decide on a pair

    An edited matching.yaml is applied first. A decision is written to matching.yaml and takes effect at once.
    """

    example = 'dci matches --same acme:fra1 osm:way/1 --note "Sold in 2024"'

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        verdicts = parser.add_mutually_exclusive_group()
        verdicts.add_argument("--same", nargs=2, metavar=("A", "B"), help="join two keys or entity ids")
        verdicts.add_argument("--different", nargs=2, metavar=("A", "B"), help="keep them apart, or undo a merge")
        parser.add_argument("--note", default="", help="the reason, kept with the decision")
        parser.add_argument("--json", action="store_true", help="one JSON object a line")

    def execute(self, opts: argparse.Namespace) -> None:
        if opts.same or opts.different:
            self._decide(opts)
        elif opts.note:
            raise ConfigError("--note goes with --same or --different")
        else:
            self._list(opts)

    def _list(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.match_review import pair_as_json, print_pairs
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.ops.match_review import waiting_pairs
        from dci_scrapy.publish.rematch import OLDER_COPY, apply_policy
        from dci_scrapy.query.index_view import open_index

        assert self.settings
        if apply_policy(self.settings).refused:
            print(f"warning: {OLDER_COPY}", file=sys.stderr)
        with open_index(self.settings) as index:
            if opts.json:
                print_json_lines(map(pair_as_json, waiting_pairs(index)))
            else:
                print_pairs(list(waiting_pairs(index)))

    def _decide(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.ops.match_review import decide

        assert self.settings
        left, right = opts.same or opts.different
        keys, ids = decide(self.settings, "same" if opts.same else "different", left, right, opts.note)
        if opts.same and len(ids) > 1:
            raise DciError(
                "The decision is recorded, but the records stay apart: "
                "a `different` decision or a key collision stands between them"
            )
        if opts.json:
            print_json_lines([{"same" if opts.same else "different": keys, "entities": ids}])
        else:
            outcome = "one entity" if opts.same else "apart"
            console().print(plain(f"{keys[0]} and {keys[1]} are {outcome}: {', '.join(ids)}"), soft_wrap=True)
