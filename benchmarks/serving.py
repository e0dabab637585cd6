"""`dci serve` against Datasette, on the same 100,000 entities.

    python -m benchmarks.serving [FOLDER]

FOLDER keeps the two databases for the next time. DATASETTE names the program, if it is not on the path.
Each server is one process, asked by one client, in turns, so that both meet the same load.
"""

import json
import os
import re
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.queries import SIZE, build
from benchmarks.timing import show
from dci_scrapy import DCI
from tests.support.workspace import BIN, Workspace

QUESTIONS = 40  # of each kind, all different
REPEATS = 5
PAGE = 50
START_SECONDS = 120
# Datasette at its fastest: with indexes, and with no facets or suggestions.
DATASETTE_PAGE = {"_size": PAGE, "_shape": "objects", "_nofacet": 1, "_nosuggest": 1}
DATASETTE_TOTALS = """select company, count(*) as sites, count(mw) as withPower, sum(mw) as mw,
    group_concat(iif(mw is null, null, id)) as entities from entities where market = :market group by company"""
FLAT_TABLE = """
    create table entities (id text primary key, name, company, address, town, market, country, status, mw real,
                           lat, lng, derived, sources);
    create index by_market on entities (market, id);
"""
FULL_TEXT = """
    create virtual table entities_fts using fts5 (name, company, address, town, market, content="entities");
    insert into entities_fts (entities_fts) values ('rebuild');
    analyze;
"""


def write_flat_copy(index, path):
    """Writes the entities as the table that a user of Datasette would make."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(FLAT_TABLE)
        for entity in index.entities():
            derived = entity["derived"]
            row = [entity["id"], entity["name"], derived.get("company"), entity["address"]]
            row += [derived.get("town"), derived.get("market"), derived.get("country"), entity["status"]]
            row += [entity.get("itCapacityMw"), entity.get("lat"), entity.get("lng")]
            row += [json.dumps(derived), json.dumps(entity["sources"])]
            database.execute(f"insert into entities values ({', '.join('?' * len(row))})", row)
        database.executescript(FULL_TEXT)


def questions(flat_copy):
    """Returns, for each kind of question, pairs of a path for DCI and one for Datasette."""
    with closing(sqlite3.connect(flat_copy)) as database:
        markets = Counter(market for (market,) in database.execute("select market from entities") if market)
    kinds = {"a filtered page": [], "a search": [], "a market's totals by company": []}
    pages, searches, totals = kinds.values()
    for number, (market, _) in enumerate(markets.most_common(QUESTIONS)):
        words = f"{['mill', 'lake', 'oak', 'bay'][number % 4]} {re.sub(r'[^A-Za-z ]', ' ', market).lower()}"
        pages.append(
            (
                f"/api/entities?{urlencode({'market': market, 'min_mw': 10, 'limit': PAGE})}",
                f"/flat/entities.json?{urlencode({'market': market, 'mw__gte': 10} | DATASETTE_PAGE)}",
            )
        )
        searches.append(
            (
                f"/api/entities?{urlencode({'search': words, 'limit': PAGE})}",
                f"/flat/entities.json?{urlencode({'_search': words} | DATASETTE_PAGE)}",
            )
        )
        totals.append(
            (
                f"/api/summary?{urlencode({'market': market, 'by': 'company'})}",
                f"/flat.json?{urlencode({'sql': DATASETTE_TOTALS, 'market': market, '_shape': 'objects'})}",
            )
        )
    return kinds


@contextmanager
def started(command, **options):
    """Starts a server on a free port, and gives a connection to it."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--port", str(port)], **quiet, **options) as process:
        try:
            yield connected(port)
        finally:
            process.terminate()


def connected(port):
    deadline = time.monotonic() + START_SECONDS
    while True:
        connection = HTTPConnection("127.0.0.1", port)
        try:
            connection.connect()
            return connection
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def seconds_of(connection, path):
    start = time.perf_counter()
    connection.request("GET", path)
    reply = connection.getresponse()
    body = reply.read()
    assert reply.status == 200, (path, body)
    return time.perf_counter() - start


def compare(servers, pairs):
    """Asks each pair in turn. Returns DCI's median and slowest ms, and each server's requests a second."""
    own, other = [], []
    for own_path, other_path in pairs:
        own.append(seconds_of(servers[0], own_path))
        other.append(seconds_of(servers[1], other_path))
    rates = [len(own) / sum(own), len(other) / sum(other)]
    return [statistics.median(own) * 1000, max(own) * 1000, *rates, rates[0] / rates[1]]


def measure(folder):
    flat_copy = folder / "flat.db"
    if not flat_copy.exists():
        build(Workspace(folder))
        write_flat_copy(DCI(folder / "data", folder / "config"), flat_copy)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DCI_")}
    datasette = os.environ.get("DATASETTE", "datasette")
    rows = []
    with (
        started([BIN / "dci", "serve"], cwd=folder, env=environment) as own,
        started([datasette, flat_copy]) as other,
    ):
        for kind, (warm_up, *pairs) in questions(flat_copy).items():
            own.close(), other.close()  # a server drops a connection that has idled
            seconds_of(own, warm_up[0]), seconds_of(other, warm_up[1])
            rows.append([kind, "for the first time", *compare((own, other), pairs)])
            rows.append([kind, "again", *compare((own, other), pairs * REPEATS)])
    columns = ["Question", "Asked", "Median ms", "Slowest ms", "DCI a second", "Datasette a second", "Ratio"]
    show(f"HTTP on {SIZE:,} entities, at a load of {os.getloadavg()[0]:.1f}", columns, rows)


def main(folder=None):
    if folder:
        measure(Path(folder).absolute())
        return
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary))


if __name__ == "__main__":
    main(*sys.argv[1:])
