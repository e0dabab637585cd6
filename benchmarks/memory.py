"""Peak memory on a very long listing, a large API reply and a large file of records.

Sizes are given as URLs and megabytes: `python -m benchmarks memory 500000 100`.
"""

import csv
import json
import random

from benchmarks.crowds import word
from benchmarks.sites import facility, records_connector
from benchmarks.timing import dci, scratch, show_timings
from tests.support.operator import Operator
from tests.support.web import Answer, Website

URLS_A_SITEMAP = 50_000
RECORDS_A_MEGABYTE = 1000
NOTE_WORDS = 130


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
    """Returns records of 1 KB. Their notes differ, so that they compress no better than prose."""
    chance = random.Random(1)
    words = [word(number)[: chance.randrange(2, 9)] for number in range(5000)]
    records = []
    for number in range(megabytes * RECORDS_A_MEGABYTE):
        records.append(facility(number) | {"description": " ".join(chance.choices(words, k=NOTE_WORDS)) + " 東京"})
    return records


def imported(workspace, records):
    result = dci(workspace, "run", "bulk", "--json")
    assert result.report["counts"]["created"] == len(records), result.report
    return result


def api_reply(records):
    site = Website()
    site["/sites"] = Answer(json.dumps({"sites": records}, ensure_ascii=False), content_type="application/json")
    fields = {field: {"column": field} for field in records[0] if field != "key"}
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


def write_ndjson(file, records):
    file.writelines(f"{json.dumps(record, ensure_ascii=False)}\n" for record in records)


def write_json(file, records):
    json.dump({"records": records}, file, ensure_ascii=False)


def write_csv(file, records):
    writer = csv.DictWriter(file, records[0])
    writer.writeheader()
    writer.writerows(records)


WRITERS = {"ndjson": write_ndjson, "json": write_json, "csv": write_csv}


def record_file(records, ending):
    with scratch() as workspace:
        records_connector(workspace, ending=ending)
        with (workspace.folder / f"config/connectors/bulk-all.{ending}").open("w", newline="") as file:
            WRITERS[ending](file, records)
        return imported(workspace, records)


def main(sizes=(500_000, 100)):
    urls, megabytes = sizes
    results = {}
    if urls:
        results[f"A listing of {urls:,} URLs"] = long_listing(urls)
    if megabytes:
        records = long_records(megabytes)
        results[f"An API reply of {megabytes} MB"] = api_reply(records)
        for ending in WRITERS:
            results[f"A record file of {megabytes} MB, {ending.upper()}"] = record_file(records, ending)
    show_timings("Large inputs", results)
