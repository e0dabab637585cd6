"""Publishing into and reading an index of 1,000 to 100,000 entities, each by a whole command."""

from functools import partial

from benchmarks.sites import facility, records_connector, write_records, write_table
from benchmarks.timing import best_of, dci, scrapy_version, scratch, show

QUICK_COMMANDS = (
    ("validate",),
    ("status",),
    ("runs",),
    ("explain", "bulk:site-500"),
    ("explain", "Hall 777"),
    ("diff",),
    ("matches",),
    ("summary", "--county", "Denver"),
    ("export", "--search", "hall 777", "-o", "found.csv"),
)
LONG_COMMANDS = (
    ("summary", "--by", "company"),
    ("reconcile", "1000-rows.csv", "-o", "answers.csv"),
    ("snapshots", "1"),
    ("export", "-o", "all.ndjson"),
    ("export", "-o", "all.parquet"),
    ("export", "-o", "all.xlsx"),
    ("export", "--provenance", "-o", "all.csv"),
    ("report",),
)


def change_ten(workspace, power):
    write_records(workspace, "ten", (facility(number, power) for number in range(10)))
    changed = dci(workspace, "run", "bulk", "--json")
    assert changed.report["counts"]["updated"] == 10, changed.report
    return changed


def measure(size):
    with scratch() as workspace:
        records_connector(workspace)
        write_records(workspace, "most", map(facility, range(10, size)))
        write_records(workspace, "ten", map(facility, range(10)))
        write_table(workspace.folder / "1000-rows.csv", map(facility, range(1000)))
        imported = dci(workspace, "run", "bulk", "--json")
        assert imported.report["counts"]["created"] == size, imported.report

        powers = iter(range(6, 20))
        results = {"import": imported}
        results["publish 10 changes"] = best_of(3, lambda: change_ten(workspace, next(powers)))
        for command in QUICK_COMMANDS:
            results[" ".join(command)] = best_of(3, partial(dci, workspace, *command))
        for command in LONG_COMMANDS:
            results[" ".join(command)] = dci(workspace, *command)
        return results


def main(sizes=(1000, 10_000, 100_000)):
    measured = [measure(size) for size in sizes]
    yardstick = scrapy_version()
    rows = []
    for name, largest in measured[-1].items():
        seconds = [each[name].seconds for each in measured]
        rows.append([name, *seconds, largest.seconds / yardstick, largest.cpu, largest.megabytes])
    columns = ["Seconds for", *(f"{size:,}" for size in sizes), "× version", "CPU s", "Peak MB"]
    show(f"Entities (`scrapy version` takes {yardstick:.2f} s)", columns, rows)
