"""A crawl of whole stories, beside a Scrapy spider that runs trafilatura on each and stores nothing."""

from benchmarks.crawl import crawl_with_peer
from benchmarks.server import serving
from benchmarks.timing import dci, scratch, show


def crawl_with_dci(domain, pages):
    discovery = {
        "sitemap": [f"/sitemap/dc/{pages}"],
        "maxUrlsPerRun": pages,
        "classify": [{"pattern": ".", "group": "article", "pageType": "news_article"}],
    }
    extractors = {"article": {"kind": "news_event", "parser": "news_article_v1"}}
    with scratch() as workspace:
        workspace.connector(
            "paper", domain, kind="news", fetch={"concurrency": 8}, discovery=discovery, extractors=extractors
        )
        result = dci(workspace, "run", "paper", "--json")
    counts = result.report["counts"]
    assert counts["fetched"] == pages and counts["created"] > pages / 2, result.report
    return result


def main(sizes=(1500,)):
    with serving() as domain:
        for pages in sizes:
            theirs = crawl_with_peer("with_trafilatura", domain, pages)
            results = {"Scrapy with trafilatura": theirs, "DCI": crawl_with_dci(domain, pages)}
            rows = [
                [title, pages / each.seconds, theirs.seconds / each.seconds, each.cpu, each.megabytes]
                for title, each in results.items()
            ]
            show(f"{pages:,} stories", ["Program", "Pages/s", "× the peer", "CPU s", "Peak MB"], rows)
