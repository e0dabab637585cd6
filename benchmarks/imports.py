"""Importing and matching a CSV file of sites, beside Splink linking the same rows."""

import random

from benchmarks.crowds import word
from benchmarks.sites import facility, table_connector, write_table
from benchmarks.timing import dci, peer, scratch, show_timings


def uneven_site(number):
    """Returns a site among others as real lists have them: a few towns and operators have most."""
    chance = random.Random(number)
    town = int(chance.paretovariate(0.2)) % 20_000
    operator = word(int(chance.paretovariate(0.2)) % 5000)
    centre = random.Random(town)
    coded = f"{operator} {word(town)[:3].upper()}{chance.randrange(1, 400)}"
    return facility(number) | {
        "name": chance.choice([coded, f"{word(number)} Data Center"]),
        "operatorName": operator,
        "code": "",
        "address": f"{chance.randrange(1, 9000)} {word(chance.randrange(300))} Road",
        "city": word(town + 9000),
        "lat": round(centre.uniform(33, 42) + chance.gauss(0, 0.1), 5),
        "lng": round(centre.uniform(-110, -85) + chance.gauss(0, 0.1), 5),
    }


def imported(workspace, sites, count, expected):
    """Writes the sites to the connector's file, and times a run that gives the expected count."""
    path = write_table(workspace.folder / "sites.csv", sites)
    table_connector(workspace, path)
    result = dci(workspace, "run", "bulk", "--json")
    assert result.report["counts"][count] == expected, result.report
    return result


def compare(size):
    results = {}
    with scratch() as workspace:
        sites = [facility(number) for number in range(size)]
        results["dci run"] = imported(workspace, sites, "created", size)
        results["Splink, linking only"] = theirs = peer("splink_linker", workspace.folder / "sites.csv")
        assert int(theirs.output) == size, theirs.output
        results["Again, with nothing changed"] = imported(workspace, sites, "unchanged", 1)
        sites[0]["itCapacityMw"] += 1
        results["Again, with one cell changed"] = imported(workspace, sites, "updated", 1)
    with scratch() as workspace:
        results["Other rows, in uneven towns"] = imported(workspace, map(uneven_site, range(size)), "created", size)
    show_timings(f"{size:,} rows of CSV", results)


def main(sizes=(10_000, 100_000)):
    for size in sizes:
        compare(size)
