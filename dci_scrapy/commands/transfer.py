import argparse
from functools import partial

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Copy this index, its history and its archive to other stores

    The new database must be empty. Everything is verified by digest, and the original is left as it is.
    If it is interrupted, call it again: bodies that have arrived are not sent twice.
    """

    example = "dci transfer postgresql://dci@db.example.org/dci s3://dci/raw"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("database", metavar="DATABASE_URL", help="postgresql://… or sqlite:///file")
        parser.add_argument("archive", metavar="ARCHIVE_URL", help="s3://bucket/prefix, or a folder")
        parser.add_argument("--json", action="store_true", help="print the result as a line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from rich.progress import track

        from dci_scrapy.cli.views.terminal import console, print_json_lines
        from dci_scrapy.ops.transfer import transfer

        stderr = console(stderr=True)
        progress_bar = partial(
            track, description="Bodies", console=stderr, transient=True, disable=not stderr.is_terminal
        )
        snapshot, rows, bodies = transfer(self.dci.settings, opts.database, opts.archive, progress_bar)
        if opts.json:
            result = {
                "snapshot": snapshot.id,
                "snapshotDigest": snapshot.digest,
                "entities": snapshot.entities,
                "rows": rows,
                "bodies": {name: bodies[name] for name in ("copied", "present", "missing")},
            }
            print_json_lines([result])
            return
        print(f"Archive: {bodies['copied']:,} bodies copied and verified, {bodies['present']:,} there already.")
        if bodies["missing"]:
            print(f"{bodies['missing']:,} were lost or damaged in the original. Runs fetch them again when needed.")
        print(f"Database: {rows:,} rows copied and verified.")
        print(f"Snapshot {snapshot.id} has {snapshot.entities:,} entities and the digest {snapshot.digest[:12]}.")
        print("To use the copy, set DCI_DATABASE_URL and DCI_ARCHIVE_URL to it, and check them with `dci doctor`.")
