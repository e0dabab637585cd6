import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.filters import add_filters, filters_of
from dci_scrapy.export import FORMATS, Export, format_of
from dci_scrapy.export.files import replacing
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.filters import SORTS


class Command(DciCommand):
    """Write the index as NDJSON, CSV, GeoJSON, Parquet, XLSX or a data package

    Every row carries its sources' licences and attributions.
    """

    example = 'dci export --type facility --market "Northern Virginia" --provenance -o nova.csv'

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add(
            "-o",
            "--output",
            metavar="FILE",
            help="in place of standard output; kept if the export fails",
        )
        add(
            "--format",
            type=str.lower,
            choices=FORMATS,
            help="default: by the file's extension, else ndjson",
        )
        add("--provenance", action="store_true", help="add each value's URL, quote and date")
        add("--sort", default="id", metavar="KEY", help=f"{', '.join(SORTS)}; --sort=-mw reverses")
        add_filters(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.provenance import print_rights_note
        from dci_scrapy.query.selection import open_selection
        from dci_scrapy.text.wording import counted

        path = None if opts.output in (None, "-") else Path(opts.output).expanduser()
        form = opts.format or format_of(path)
        if path is None and not FORMATS[form].is_text and sys.stdout.isatty():
            raise ConfigError(f"{form} is not text: give -o FILE")
        with open_selection(self.dci.settings, filters_of(opts)) as selection:
            export = Export(selection, sort=opts.sort, with_provenance=opts.provenance)
            with replacing(path) if path else nullcontext(sys.stdout.buffer) as stream:
                export.write(form, stream)
            if path:
                what = f"{counted(export.written, 'entity')} of snapshot {selection.index.snapshot.id}"
                print(f"Wrote {what} to {path}, as {form}.", file=sys.stderr)
            print_rights_note(selection)
