import argparse

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError


class Command(DciCommand):
    """Show the evidence for each of an entity's values

    Gives each value's source, date, method and quote, the claims that lost, and the rule behind each merge.
    """

    example = "dci explain databank:dfw6"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("entity", nargs="+", help="an id, a former id, a source's key, or words of a name")
        parser.add_argument("--snapshot", type=int, metavar="N", help="as it was in an earlier snapshot")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each entity that fits")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.explain import print_candidates, print_dossier
        from dci_scrapy.cli.views.terminal import print_json_lines
        from dci_scrapy.query.evidence import dossiers
        from dci_scrapy.query.index_view import open_index

        assert self.settings
        reference = " ".join(opts.entity)
        with open_index(self.settings, opts.snapshot) as index:
            found = index.find(reference)
            if not found:
                hint = (
                    "If it was removed, give an earlier --snapshot."
                    if index.snapshot.id
                    else "Nothing is published yet."
                )
                raise ConfigError(
                    f"No entity in snapshot {index.snapshot.id} has the id, key or name {reference!r}. {hint}"
                )
            if opts.json:
                print_json_lines(dossiers(index, found))
            elif len(found) > 1:
                print_candidates(found)
            else:
                print_dossier(next(dossiers(index, found)))
