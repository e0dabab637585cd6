import argparse
from itertools import islice

from dci_scrapy.cli.command import DciCommand

LISTED = 20


class Command(DciCommand):
    """Show the evidence for each of an entity's values

    Gives each value's source, date, method and quote, the claims that lost, and the rule behind
    each merge.
    """

    example = "dci explain databank:dfw6"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("entity", nargs="+", help="an id, a former id, a source's key, or words to search for")
        add("--snapshot", type=int, metavar="N", help="as it was in an earlier snapshot")
        add("--json", action="store_true", help="print a line of JSON for each entity that fits")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.explain import print_candidates, print_dossier
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.evidence import dossiers
        from dci_scrapy.query.finding import find
        from dci_scrapy.query.index_view import open_index

        with open_index(self.dci.settings, opts.snapshot) as index:
            found = find(index, " ".join(opts.entity))
            if opts.json:
                for entities in found.batches:
                    print_json_lines(dossiers(index, entities))
            elif found.total > 1:
                print_candidates(list(islice(found.entities(), LISTED)), found.total)
            else:
                print_dossier(next(dossiers(index, list(found.entities()))))
