"""Peak memory on a very long listing, a large API reply and a large file of records.

Sizes are given as URLs and megabytes: `python -m benchmarks memory 500000 100`.
"""

import json

from benchmarks.sites import COLUMNS, facility, records_connector, write_records
from benchmarks.timing import dci, scratch, show_timings
from tests.support.operator import Operator
from tests.support.web import Answer, Website

URLS_A_SITEMAP = 50_000
RECORDS_A_MEGABYTE = 1000
NOTE = "Words that make a record as long as those of a real service. " * 13


def long_listing(urls):
    site = Website()
    with scratch() as workspace:
        Operator(workspace, site, pages=20)
        sitemaps = ""
        for first in range(0, urls, URLS_A_SITEMAP):
            numbers = range(first, min(first + URLS_A_SITEMAP, urls))
            entries = "".join(f"<url><loc>{site.url}/dc/{number}</loc></url>" for number in numbers)
            site[f"/{first}.xml"] = Answer(f"<urlset>{entries}</urlset>")
            sitemaps += f"<sitemap><loc>{site.url}/{first}.xml</loc></sitemap>"
        site["/sitemap.xml"] = Answer(f"<sitemapindex>{sitemaps}</sitemapindex>")
        result = dci(workspace, "run", "acme", "--limit", "20", "--json")
    site.stop()
    assert result.report["counts"]["discovered"] == urls, result.report
    return result


def long_records(megabytes):
    return [facility(number) | {"description": NOTE} for number in range(megabytes * RECORDS_A_MEGABYTE)]


def imported(workspace, records):
    result = dci(workspace, "run", "bulk", "--json")
    assert result.report["counts"]["created"] == len(records), result.report
    return result


def api_reply(records):
    site = Website()
    site["/sites"] = Answer(json.dumps({"sites": records}), content_type="application/json")
    fields = {field: {"column": field} for field in COLUMNS if field != "key"}
    with scratch() as workspace:
        workspace.connector(
            "bulk",
            site.url.removeprefix("http://"),
            kind="dataset",
            fetch={"maxBytes": 120 * 2**20},
            discovery={"seeds": ["/sites"]},
            extractors={"sites": {"each": "$.sites[*]", "fields": fields}},
        )
        result = imported(workspace, records)
    site.stop()
    return result


def record_file(records):
    with scratch() as workspace:
        records_connector(workspace)
        write_records(workspace, "all", records)
        return imported(workspace, records)


def main(sizes=(500_000, 100)):
    urls, megabytes = sizes
    results = {}
    if urls:
        results[f"A listing of {urls:,} URLs"] = long_listing(urls)
    if megabytes:
        records = long_records(megabytes)
        results[f"An API reply of {megabytes} MB"] = api_reply(records)
        results[f"A record file of {megabytes} MB"] = record_file(records)
    show_timings("Large inputs", results)
