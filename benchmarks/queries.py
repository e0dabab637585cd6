"""Pages, searches and totals on 100,000 entities, asked in one process as a server asks them.

python -m benchmarks.queries [postgresql://…]
"""

import random
import statistics
import sys
import time

from benchmarks.sites import records_connector, write_records
from benchmarks.timing import dci, scratch, show
from dci_scrapy import DCI
from dci_scrapy.config.markets import MarketsFile

SIZE = 100_000
COMPANIES = ("Equinix, Inc.", "Digital Realty", "Interxion", "AWS", "NTT Global Data Centers EMEA")
QUESTIONS = {
    "a page, with no filter": ("page", {}),
    "a page of one market": ("page", {"market": "London"}),
    "a page of one country's facilities": ("page", {"country": "US", "type": "facility"}),
    "a page of one company": ("page", {"operator": "Digital Realty"}),
    "a page of 50 MW and more, largest first": ("page", {"min_mw": 50, "sort": "-mw"}),
    "a page by name": ("page", {"sort": "name"}),
    "a page within 10 km": ("page", {"near": "51.5,-0.1,10"}),
    "a search for a company in a town": ("page", {"search": "equinix slough"}),
    "a search for a name": ("page", {"search": "hall 777"}),
    "a search that finds a quarter": ("page", {"search": "oak road"}),
    "a search that finds all": ("page", {"search": "hall"}),
    "a market's totals": ("summary", {"market": "London"}),
    "a market's totals by company": ("summary", {"market": "London", "by": "company"}),
    "the world's totals by market": ("summary", {"by": "market"}),
}


def facility(number, markets):
    """Returns a site in a market's circle. A tenth are big companies', and half state their power."""
    chance = random.Random(number)
    market = chance.choice(markets)
    spread = market.around.km / 200
    site = {
        "key": f"site-{number}",
        "name": f"Hall {number}",
        "operatorName": chance.choice(COMPANIES) if number % 10 == 0 else f"Operator {number % 701}",
        "code": f"S{number}",
        "address": f"{number} {chance.choice(['Mill', 'Lake', 'Oak', 'Bay'])} Road",
        "city": chance.choice(market.cities),
        "countryIso2": market.country,
        "lat": round(market.around.lat + chance.uniform(-spread, spread), 5),
        "lng": round(market.around.lng + chance.uniform(-spread, spread), 5),
        "status": "operational",
    }
    if chance.random() < 0.5:
        site["itCapacityMw"] = chance.randint(1, 60)
    return site


def build(workspace, size=SIZE):
    markets = [each for each in MarketsFile().over_bundled().values() if each.around and each.cities]
    records_connector(workspace)
    write_records(workspace, "sites", (facility(number, markets) for number in range(size)))
    dci(workspace, "run", "bulk", "--json")


def measure(index):
    """Yields each question with the size of its answer and the median milliseconds of 9 askings."""
    for name, (method, options) in QUESTIONS.items():
        options = options | {"limit": 50} if method == "page" else options
        seconds = []
        for _ in range(9):
            start = time.perf_counter()
            answer = getattr(index, method)(**options)
            seconds.append(time.perf_counter() - start)
        size = answer["total"] if method == "page" else sum(row["sites"] for row in answer)
        yield name, size, statistics.median(seconds) * 1000


def main(sizes=(SIZE,), database_url=None):
    [size] = sizes
    with scratch() as workspace:
        settings = {"DCI_DATABASE_URL": database_url} if database_url else {}
        workspace.env |= settings
        build(workspace, size)
        index = DCI(workspace.folder / "data", workspace.folder / "config", settings)
        show(f"Questions to {size:,} entities", ["Question", "Entities", "ms"], list(measure(index)))


if __name__ == "__main__":
    main((SIZE,), *sys.argv[1:])
