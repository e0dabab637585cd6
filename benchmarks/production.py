"""PostgreSQL and S3 beside SQLite and a folder, with the servers on the same machine."""

import os
import time
from pathlib import Path

from benchmarks.crawl import write_connector
from benchmarks.server import serving
from benchmarks.sites import facility, records_connector, write_records
from benchmarks.timing import dci, scratch, show
from tests.support.servers import S3, Postgres, new_stores

RECORDS = 100_000


def cpu_seconds(pid):
    """Of a server and all its children, past and present."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def crawl(domain, pages, stores, servers):
    with scratch() as workspace:
        write_connector(workspace, domain, pages)
        before = [cpu_seconds(server.process.pid) for server in servers]
        result = dci(workspace, "run", "bench", "--json", **stores)
        assert result.report["counts"]["fetched"] == pages, result.report
        servers[0].wait_until_idle()
        time.sleep(0.5)  # a session's time is added to its server's only once it is reaped
        return result, [cpu_seconds(server.process.pid) - then for server, then in zip(servers, before, strict=True)]


def publishing(postgres, stores, size):
    """Rows read show whether a publish costs in proportion to what changed."""
    with scratch() as workspace:
        records_connector(workspace)
        write_records(workspace, "most", (facility(number, 5) for number in range(10, size)))
        for title, power in ((f"Import {size:,} records", 5), ("Publish 10 changes", 6)):
            write_records(workspace, "ten", (facility(number, power) for number in range(10)))
            before = postgres.rows_read(stores["DCI_DATABASE_URL"])
            result = dci(workspace, "run", "bulk", "--json", **stores)
            yield title, result.seconds, result.cpu, postgres.rows_read(stores["DCI_DATABASE_URL"]) - before


def main(sizes=(15_000, RECORDS)):
    pages, records = (*sizes, RECORDS)[:2]
    with serving() as domain, Postgres(durable=True) as postgres, S3() as s3:
        backends = {"SQLite and a folder": {}, "PostgreSQL and S3": new_stores(postgres, s3)}
        results = {name: crawl(domain, pages, stores, (postgres, s3)) for name, stores in backends.items()}
        embedded, shared = (result for result, _ in results.values())
        assert embedded.report["snapshotDigest"] == shared.report["snapshotDigest"]
        rows = [
            (name, each.seconds, pages / each.seconds, embedded.seconds / each.seconds, each.cpu, *servers)
            for name, (each, servers) in results.items()
        ]
        show(f"{pages} pages", ["Stores", "Seconds", "Pages/s", "× embedded", "CPU s: DCI", "PostgreSQL", "S3"], rows)
        print(f"By DCI's own CPU time: {embedded.cpu / shared.cpu:.2f}× embedded\n")
        if records:
            steps = publishing(postgres, new_stores(postgres, s3), records)
            show("On PostgreSQL", ["Step", "Seconds", "CPU s: DCI", "Rows read"], steps)
