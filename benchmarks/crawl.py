"""DCI with its whole pipeline beside its peers, on real pages."""

from benchmarks.server import serving
from benchmarks.timing import best_of, dci, peer, scrapy_version, scratch, show

SCRAPY = "Stock Scrapy spider"
CRAWLEE = "Crawlee ParselCrawler"
PEERS = {SCRAPY: "baseline", CRAWLEE: "parsel_crawler", "Bare floor": "floor"}
DECLARATIVE = {
    "kind": "facility",
    "minCertainty": 0,
    "fields": {
        "name": {"selector": "h1", "regex": r"^\W*(\w+(?: \w+)?)", "default": "Untitled"},
        "description": {"meta": "og:description"},
        "website": {"jsonPath": "$..url", "transform": "url"},
        "statedMw": {"regex": r"\b\d{1,2} ?(?:MW|megawatts)\b", "transform": "mw"},
    },
}
READER = {"kind": "facility", "parser": "facility_page_v1"}
# The folder on the server, and the extractor. Each page in `site` holds a facility.
CONNECTORS = {"declarative": ("dc", DECLARATIVE), "facility reader": ("site", READER)}


def write_connector(workspace, domain, pages, folder="dc", extractor=DECLARATIVE):
    discovery = {"sitemap": [f"/sitemap/{folder}/{pages}"], "maxUrlsPerRun": pages}
    keys = {"fetch": {"concurrency": 8}, "discovery": discovery, "extractors": {"facility": extractor}}
    workspace.connector("bench", domain, **keys, defaults={"operatorName": "Acme"})


def crawl_with_peer(name, domain, pages):
    result = peer(name, f"http://{domain}", pages)
    assert int(result.output) == pages, f"{name} read {result.output.strip()} of {pages} pages"
    return result


def first_run(workspace, pages):
    result = dci(workspace, "run", "bench", "--json")
    counts = result.report["counts"]
    assert counts["fetched"] == pages and counts["created"] > pages * 0.9, result.report
    return result


def crawl_with_dci(name, domain, pages):
    """Times a first run, reading its archive again, and a run with nothing due."""
    with scratch() as workspace:
        write_connector(workspace, domain, pages, *CONNECTORS[name])
        first = first_run(workspace, pages)
        again = dci(workspace, "reprocess", "bench", "--json")
        idle = best_of(2, lambda: dci(workspace, "run", "bench", "--json"))
        return first, again, idle


def compare(domain, pages):
    results = {title: crawl_with_peer(name, domain, pages) for title, name in PEERS.items()}
    for name in CONNECTORS:
        first, again, idle = crawl_with_dci(name, domain, pages)
        results[f"DCI, {name}"] = first
        results[f"dci reprocess, {name}"] = again

    for name, (folder, extractor) in CONNECTORS.items():
        with scratch() as workspace:
            write_connector(workspace, domain, pages, f"unshared/{folder}", extractor)
            results[f"DCI, {name}, no line shared"] = first_run(workspace, pages)

    rows = []
    for title, result in results.items():
        ratios = [results[other].seconds / result.seconds for other in (SCRAPY, CRAWLEE)]
        rows.append([title, pages / result.seconds, *ratios, result.cpu, result.megabytes])
    show(f"{pages:,} pages", ["Program", "Pages/s", "× Scrapy", "× Crawlee", "CPU s", "Peak MB"], rows)
    print(f"A run with nothing due: {idle.seconds:.2f} s, {idle.seconds / scrapy_version():.1f}× `scrapy version`\n")


def main(sizes=(1500, 15_000)):
    with serving() as domain:
        for pages in sizes:
            compare(domain, pages)
