"""One crawl and one import, each started in every way that users can."""

import sys

from benchmarks.crawl import CONNECTORS, write_connector
from benchmarks.server import serving
from benchmarks.sites import facility, table_connector, write_table
from benchmarks.timing import scratch, show, timed
from tests.support.workspace import BIN

INTERFACES = {
    "dci run": [BIN / "dci", "run", "bench"],
    "scrapy crawl": [BIN / "scrapy", "crawl", "generic", "-a", "connector=bench", "-L", "ERROR"],
    "Python": [sys.executable, "-c", "from dci_scrapy import DCI; assert DCI().run('bench')['status'] == 'published'"],
}


def seconds(command, add_connector):
    with scratch() as workspace:
        add_connector(workspace)
        env = workspace.env | {"SCRAPY_SETTINGS_MODULE": "dci_scrapy.settings"}
        return timed(command, cwd=workspace.folder, env=env).seconds


def main(sizes=(1000, 10_000)):
    pages, rows = sizes
    with serving() as domain:

        def crawl(workspace):
            write_connector(workspace, domain, pages, *CONNECTORS["facility reader"])

        def table(workspace):
            path = write_table(workspace.folder / "sites.csv", map(facility, range(rows)))
            table_connector(workspace, path, "bench")

        results = [[name, seconds(command, crawl), seconds(command, table)] for name, command in INTERFACES.items()]
    show("Seconds", ["Started by", f"{pages:,} pages with the reader", f"{rows:,} rows of CSV"], results)
