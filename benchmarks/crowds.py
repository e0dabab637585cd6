"""Matching where records crowd: one more among many alike, and a long list of pairs to review.

Sizes are given as projects, dense sites and waiting pairs: `python -m benchmarks crowds 50000 6000 44000`.
"""

import random
import sqlite3
from contextlib import closing

from benchmarks.sites import records_connector, write_records
from benchmarks.timing import best_of, dci, scrapy_version, scratch, show

SMALL_INDEX = 100
STATES = ("TX", "VA", "OH", "GA", "AZ")


def word(number):
    """Returns an invented name, the same one for the same number."""
    chance = random.Random(number)
    syllables = [chance.choice("bcdfgklmnprstv") + chance.choice("aeiou") for _ in range(4)]
    return "".join(syllables).title()


def project(number):
    """Returns what a story says of a project: one of 200 companies, in one of 2,503 towns."""
    company, town = word(number % 200), number % 2503
    return {
        "entityType": "project",
        "key": f"project-{number}",
        "name": f"{company} data center",
        "operatorName": company,
        "city": word(town + 1000),
        "regionName": STATES[town % len(STATES)],
        "countryIso2": "US",
        "plannedPowerMw": random.Random(number).choice((50, 100, 200, 300, 450)),
        "status": "announced",
    }


def dense_site(number):
    """Returns a site of one of 20 companies, in a square of 7 km."""
    chance = random.Random(number)
    company = word(number % 20)
    return {
        "key": f"site-{number}",
        "name": f"{company} {word(number + 99)}",
        "operatorName": company,
        "city": "Ashburn",
        "countryIso2": "US",
        "lat": round(39 + chance.random() * 0.06, 5),
        "lng": round(-77.5 + chance.random() * 0.08, 5),
    }


def tenant(number, source):
    """Returns a site that shares its address with the other source's, but not its operator."""
    company = word(number % 500 + (1000 if source == "first" else 2000))
    return {
        "key": f"site-{number}",
        "name": f"{word(number + 9000)} Hall",
        "operatorName": company,
        "address": f"{number % 900 + 1} {word(number // 900 + 5000)} Road",
        "city": word(number % 2000 + 3000),
        "countryIso2": "US",
    }


def add_one_more(make_record, size):
    """Times a run that adds one record to an index of this many."""
    with scratch() as workspace:
        records_connector(workspace)
        write_records(workspace, "most", map(make_record, range(size)))
        dci(workspace, "run", "bulk")
        records_connector(workspace, "more")
        numbers = iter(range(size, size + 3))

        def add():
            number = next(numbers)
            write_records(workspace, number, [make_record(number)], "more")
            added = dci(workspace, "run", "more", "--json")
            assert added.report["counts"]["created"] == 1, added.report
            return added

        return best_of(3, add)


def list_pairs(size):
    """Times `dci matches`, and returns that with the number of pairs that wait."""
    with scratch() as workspace:
        for source in ("first", "second"):
            records_connector(workspace, source)
            write_records(workspace, "all", (tenant(number, source) for number in range(size)), source)
            dci(workspace, "run", source)
        with closing(sqlite3.connect(workspace.folder / "data/dci.sqlite3")) as database:
            [waiting] = database.execute("SELECT count(*) FROM waiting_pairs").fetchone()
        assert waiting > size / 2, f"only {waiting} pairs wait"
        return best_of(3, lambda: dci(workspace, "matches")), waiting


def main(sizes=(50_000, 6000, 44_000)):
    projects, sites, pairs = sizes
    rows = []
    for name, make_record, size in (("projects", project, projects), ("dense sites", dense_site, sites)):
        small, large = add_one_more(make_record, SMALL_INDEX), add_one_more(make_record, size)
        ratio = f"{large.seconds / small.seconds:.1f}× among {SMALL_INDEX}"
        rows.append([f"One more among {size:,} {name}", large.seconds, ratio, large.cpu, small.cpu])
    listed, waiting = list_pairs(pairs)
    ratio = f"{listed.seconds / scrapy_version():.1f}× scrapy version"
    rows.append([f"dci matches, {waiting:,} pairs", listed.seconds, ratio, listed.cpu, ""])
    show("Crowds", ["Work", "Seconds", "Ratio", "CPU s", f"Among {SMALL_INDEX}"], rows)
