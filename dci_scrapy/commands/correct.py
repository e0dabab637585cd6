import argparse
from typing import TYPE_CHECKING, Any

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.entity import HIDDEN
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from dci_scrapy.ops.corrections import Correction


class Command(DciCommand):
    """Correct or hide an entity at once, or take that back

    A correction beats every source until it is undone, and follows its entity through moves and
    merges. FIELD= blanks a field. With --undo, name the fields to take back, or none for all.
    """

    example = 'dci correct acme:fra1 itCapacityMw=12 --source https://acme.example/fra1.pdf --note "Data sheet"'

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("entity", nargs="?", metavar="ID|KEY", help="an entity's id, or one of its keys")
        parser.add_argument("values", nargs="*", metavar="FIELD=VALUE")
        parser.add_argument("--hide", action="store_true", help="keep the entity out of every output")
        parser.add_argument("--undo", action="store_true", help="take back its corrections, or with --hide only that")
        parser.add_argument("--source", metavar="URL", help="where the right value is stated")
        parser.add_argument("--note", default="", help="the reason, kept with the correction")
        parser.add_argument("--author", help="who corrects; by default your login name")
        parser.add_argument("--list", action="store_true", help="list every correction and hidden entity")
        parser.add_argument("--json", action="store_true", help="one JSON object a line")

    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        # argparse leaves over the FIELD=VALUE arguments that follow an option.
        opts.values += [each for each in args if not each.startswith("-")]
        super().run([each for each in args if each.startswith("-")], opts)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, plain, print_json_lines
        from dci_scrapy.ops import corrections

        assert self.settings
        if opts.list:
            self._list(opts)
            return
        if not opts.entity or not (opts.values or opts.hide or opts.undo):
            raise ConfigError("Name an entity, and give FIELD=VALUE, --hide or --undo")

        if opts.undo:
            fields = [each.partition("=")[0] for each in opts.values]
            done = corrections.undo(self.settings, opts.entity, [*fields, HIDDEN] if opts.hide else fields)
        else:
            done = corrections.correct(
                self.settings,
                opts.entity,
                _assignments(opts.values),
                hide=opts.hide,
                source=opts.source,
                note=opts.note,
                author=opts.author,
            )
        if opts.json:
            print_json_lines(_as_json(each) | {"undone": opts.undo} for each in done.corrections)
            return
        changes = ", ".join(map(_described, done.corrections))
        taken_back = "took back " if opts.undo else ""
        line = f"{done.name} ({done.entity_id}): {taken_back}{changes}. Snapshot {done.snapshot}."
        console().print(plain(line), soft_wrap=True)

    def _list(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, print_json_lines, table
        from dci_scrapy.ops.corrections import all_corrections
        from dci_scrapy.store.database import open_database

        assert self.settings
        with open_database(self.settings).read() as conn:
            found = all_corrections(conn)
        if opts.json:
            print_json_lines(map(_as_json, found))
        elif found:
            rows = [
                (each.entity_id, _described(each), each.author, each.at[:10], each.note, each.source) for each in found
            ]
            console().print(table(["Entity", "Correction", "By", "On", "Note", "Source"], rows))
        else:
            print("Nothing is corrected or hidden.")


def _assignments(arguments: list[str]) -> dict[str, str]:
    values = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            raise ConfigError(f"{argument!r} is not FIELD=VALUE. Put quotes around a value that has spaces")
        values[name.strip()] = value
    return values


def _described(correction: "Correction") -> str:
    from dci_scrapy.text.wording import spell

    if correction.field == HIDDEN:
        return "hidden"
    return (
        f"{correction.field} blanked" if correction.value is None else f"{correction.field} = {spell(correction.value)}"
    )


def _as_json(correction: "Correction") -> dict[str, Any]:
    told = correction._asdict()
    return {"id": told.pop("entity_id"), **told}
