import argparse
import sys
from collections import Counter
from pathlib import Path

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError


class Command(DciCommand):
    """Match the rows of your own table against the index

    Gives the rows back in order, as CSV, with dci_match (same, possible or none), dci_id, dci_reason and
    dci_conflicts. It recognises the columns as `dci new` does, and changes nothing.
    """

    example = "dci reconcile our-sites.xlsx -o matched.csv"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, TSV, XLSX, JSON or GeoJSON file with one site a row")
        parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="a .csv file (default: standard output)")
        parser.add_argument("--connector", metavar="ID", help="read the columns by this connector's rules")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.in_worker import read_in_worker
        from dci_scrapy.authoring.resolve_target import has_database
        from dci_scrapy.authoring.tables.reconcile import answers, read_sheet, write_rows
        from dci_scrapy.cli.views.terminal import console, plain
        from dci_scrapy.export.files import replacing
        from dci_scrapy.extract.loader import get_connector
        from dci_scrapy.query.index_view import open_index

        assert self.settings is not None
        output = None if opts.output == Path("-") else opts.output
        if output:
            _check_output(output, opts.file)
        connector = get_connector(opts.connector, self.settings["DCI_CONFIG_DIR"]) if opts.connector else None
        sheet = read_in_worker(self.settings, opts.file, read_sheet, connector)
        if not has_database(self.settings):
            raise ConfigError("Nothing is published yet, so there is nothing to match. Run a connector first.")
        with open_index(self.settings) as index:
            answered = list(answers(sheet, index))
        if output:
            with replacing(output) as stream:
                write_rows(sheet.table, answered, stream)
        else:
            write_rows(sheet.table, answered, sys.stdout.buffer)

        terminal = console(stderr=True)
        for header, reason in sheet.unread.items():
            terminal.print(plain(f"Not compared: {header} ({reason})", "yellow"))
        counts = Counter(answer.match for answer in answered)
        disputed = sum(bool(answer.conflicts) for answer in answered)
        told = ", ".join(f"{counts[match]:,} {match}" for match in ("same", "possible", "none"))
        terminal.print(plain(f"{told}; {disputed:,} with conflicts"))


def _check_output(output: Path, source: Path) -> None:
    if output.suffix.lower() in (".xlsx", ".xls", ".ods", ".json", ".ndjson", ".geojson", ".tsv"):
        raise ConfigError(f"The rows are written as CSV, so name the file {output.with_suffix('.csv')}")
    if output.exists() and source.exists() and output.samefile(source):
        raise ConfigError(f"{output} is the file being read. Name another, so that it stays as it is.")
