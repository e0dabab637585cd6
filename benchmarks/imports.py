"""Importing and matching a CSV file of sites, beside Splink linking the same rows."""

from benchmarks.sites import facility, table_connector, write_table
from benchmarks.timing import dci, peer, scratch, show_timings


def compare(size):
    with scratch() as workspace:
        path = write_table(workspace.folder / "sites.csv", map(facility, range(size)))
        table_connector(workspace, path)
        ours = dci(workspace, "run", "bulk", "--json")
        assert ours.report["counts"]["created"] == size, ours.report
        theirs = peer("splink_linker", path)
        assert int(theirs.output) == size, theirs.output
    show_timings(f"{size:,} rows of CSV", {"dci run": ours, "Splink, linking only": theirs})


def main(sizes=(10_000, 100_000)):
    for size in sizes:
        compare(size)
