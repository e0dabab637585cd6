import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError


class Command(DciCommand):
    """Write the published index as NDJSON, CSV, GeoJSON or Parquet

    Every row carries its sources' licences and attributions. A filter may be given several times.
    """

    example = 'dci export --type facility --market "Northern Virginia" --provenance -o nova.csv'

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        formats = ("ndjson", "csv", "geojson", "parquet")
        add("-o", "--output", metavar="FILE", help="replaced only if the export succeeds; default: standard output")
        add("--format", type=str.lower, choices=formats, help="default: by the file's extension, else ndjson")
        for name, about in {
            "--type": "facility, campus, operator, project, cloud_region, ixp, news_event or country",
            "--country": "a code or a name",
            "--market": "a name from markets.yaml",
            "--operator": "a company, under any of its names and with those that it acquired",
            "--status": "such as operational or under_construction",
            "--sources": "choose the values again from these connectors alone",
        }.items():
            add(name, action="append", default=[], help=about)
        add("--snapshot", type=int, metavar="N", help="an earlier snapshot")
        add("--provenance", action="store_true", help="add each value's URL, quote and date")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.format import counted, rights_note
        from dci_scrapy.export import Export, format_of
        from dci_scrapy.export.files import replacing
        from dci_scrapy.query.index_view import open_index
        from dci_scrapy.query.selection import Filters, listed

        assert self.settings
        path = None if opts.output in (None, "-") else Path(opts.output).expanduser()
        form = opts.format or format_of(path)
        if form == "parquet" and path is None and sys.stdout.isatty():
            raise ConfigError("Parquet is not text: give -o FILE")
        filters = Filters(opts.type, opts.country, opts.market, opts.operator, opts.status)
        with open_index(self.settings, opts.snapshot, [name.lower() for name in listed(opts.sources)]) as index:
            export = Export(index, filters, self.settings["DCI_CONFIG_DIR"], with_provenance=opts.provenance)
            with replacing(path) if path else nullcontext(sys.stdout.buffer) as stream:
                export.write(form, stream)
            if path:
                what = f"{counted(export.written, 'entity')} of snapshot {index.snapshot.id}"
                print(f"Wrote {what} to {path}, as {form}.", file=sys.stderr)
            if blocks := index.rights_blocks(export.selection.kinds):
                print(rights_note(blocks), file=sys.stderr)
