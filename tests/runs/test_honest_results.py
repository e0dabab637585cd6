"""A source that gives nothing never looks healthy, and outputs hold what they seem to."""

import csv
import io
import json
import subprocess
import sys

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from tests.runs.simulation import ACME, PAPER, Reply, hall, html
from tests.runs.test_pages_life import as_built, serve
from tests.support.news import article
from tests.support.operator import facility_page


def pages(page):
    def set_up(index):
        index.operator()
        index.web.list_pages(["/dc/1", "/dc/2"])
        index.web.update({f"{ACME}/dc/{number}": page(number) for number in (1, 2)})

    return set_up


def record_file(text):
    def set_up(index):
        (index.folder / "config/sites.json").write_text(text)
        index.connector("acme", domain="localhost", implementation="files", params={"paths": ["../sites.json"]})

    return set_up


def newsroom(feed=None, **stories):
    def set_up(index):
        index.paper("acme")
        index.web.list_stories({f"/{path}": title for path, title in stories.items()})
        index.web.update({f"{PAPER}/{path}": article(title, "So it is.") for path, title in stories.items()})
        if feed:
            index.web[f"{PAPER}/feed"] = feed

    return set_up


def sitemap_of_other_pages(index):
    index.operator(discovery={"sitemap": ["/sitemap.xml"], "include": ["/dc/"]})
    index.web.list_pages(["/about"])


def feed_missing_beside_a_seed(index):
    index.operator(discovery={"seeds": ["/dc/1"], "rss": ["/feed"]})
    index.web[f"{ACME}/dc/1"] = hall(1)


EMPTY = {
    "pages with no record": pages(lambda number: html(f"<p>Page {number}</p>")),
    "all rejected": pages(lambda number: hall(number, 50_000)),
    "all rows rejected": record_file('[{"key": "a", "name": "A", "itCapacityMw": 50000}]'),
    "no sitemap": lambda index: index.operator(),
    "nothing included": sitemap_of_other_pages,
    "missing feed": newsroom(Reply(status=404)),
    "a page in place of the feed": newsroom(html("<p>Welcome</p>")),
    "missing feed beside a seed": feed_missing_beside_a_seed,
}
QUIET = {
    "irrelevant stories": newsroom(a="The bakery wins a regional prize"),
    "a feed with no items": newsroom(),
    "an empty list": record_file("[]"),
    "nothing new": pages(hall),
}


@pytest.mark.parametrize("set_up", EMPTY.values(), ids=EMPTY)
def test_a_source_that_gives_nothing_is_never_ok(index, set_up):
    set_up(index)
    for options in ({"dry_run": True}, {}, {}, {"due": True}, {"task": "reprocess"}, {"days": 30}):
        assert index.run(**options)["health"] != "ok", options
    assert index.problems()


@pytest.mark.parametrize("set_up", QUIET.values(), ids=QUIET)
def test_a_source_with_nothing_to_say_is_ok(index, set_up):
    set_up(index)
    for options in ({"dry_run": True}, {}, {}, {"due": True}, {"task": "reprocess"}, {"days": 30}):
        assert index.run(**options)["health"] == "ok", options
    assert not index.problems()


def test_a_source_whose_records_all_come_to_be_rejected_is_not_ok(index):
    serve(index, 2)
    pages(lambda number: hall(number, 50_000))(index)
    assert [index.run(days=8)["health"] for _ in range(2)] == ["degraded"] * 2


@pytest.mark.parametrize("published_before", [False, True])
def test_pages_on_which_a_pipeline_raised_are_read_again_by_the_next_run(index, published_before):
    def pipeline(record):
        if record.get("code") == "AC2":
            raise RuntimeError("A bug")

    if published_before:
        serve(index, 2)
    pages(lambda number: hall(number, number * 10))(index)
    report = index.run(full=True, pipeline=pipeline)
    assert (report["health"], report["issueCounts"]) == ("degraded", {"pipeline_error": 1})
    assert index.power() == (as_built(2) if published_before else {}) | {"AC1": 10}
    assert (index.run(due=True)["health"], index.power()) == ("ok", {"AC1": 10, "AC2": 20})


def test_an_exception_in_a_users_pipeline_reaches_the_report(acme):
    (acme.workspace.folder / "mine.py").write_text(
        "class Broken:\n    def process_item(self, item):\n        assert item.key != 'acme:ac1'\n        return item\n"
    )
    settings = ("-s", 'ITEM_PIPELINES={"mine.Broken": 300}')
    report = acme.run(*settings, PYTHONPATH=str(acme.workspace.folder))
    assert (report["health"], report["issueCounts"], len(acme.index())) == ("degraded", {"pipeline_error": 1}, 2)
    assert (acme.run()["health"], len(acme.index()), acme.fetched()) == ("ok", 3, [])


def test_a_nearly_whole_run_does_not_count_towards_quarantine(index):
    for number in range(9):
        (index.folder / f"config/{number}.json").write_text(json.dumps([{"key": f"k{number}", "name": "A hall"}]))
    (index.folder / "config/broken.json").write_text("[{")
    index.connector("acme", domain="localhost", implementation="files", params={"paths": ["../*.json"]})
    reports = [index.run() for _ in range(6)]
    assert {(report["status"], report["health"]) for report in reports} == {("failed", "degraded")}
    assert index.problems() == ["degraded"] and len(index.records()) == 9


def test_a_feed_holds_all_current_records_every_time(acme):
    acme.put("/dc/0", facility_page(0).replace('class="power"', ""))

    def crawl(*arguments):
        acme.workspace.dci("crawl", "generic", "-a", "connector=acme", "-O", "out.csv", *arguments)
        with (acme.workspace.folder / "out.csv").open() as file:
            return {row["key"]: row["itCapacityMw"] for row in csv.DictReader(file)}

    expected = {"acme:ac0": "", "acme:ac1": "2.0", "acme:ac2": "3.0"}
    assert crawl("-a", "dry_run=1") == crawl() == crawl() == expected
    acme.put("/dc/1", facility_page(1, mw=9))
    assert crawl("-a", "full=1") == expected | {"acme:ac1": "9.0"}


def test_replayed_evidence_has_the_date_of_its_capture(acme):
    path = acme.workspace.folder / "site.warc.gz"
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=True)
        for address, answer in acme.site.pages.items():
            head = StatusAndHeaders("200 OK", [], protocol="HTTP/1.1")
            body, date = io.BytesIO(answer.body.encode()), {"WARC-Date": "2024-03-05T10:00:00Z"}
            url = acme.site.url + address
            writer.write_record(
                writer.create_warc_record(url, "response", body, http_headers=head, warc_headers_dict=date)
            )
    for options in ([], ["--full"], ["--task", "reprocess"]):
        acme.run("--replay", path, *options)
        assert acme.index()["acme:ac1"]["lastConfirmedAt"] == "2024-03-05T10:00:00Z"
    assert '"fetchedAt":"2024-03-05T10:00:00Z"' in acme.workspace.dci("explain", "acme:ac1", "--json").stdout


def test_publishing_does_not_depend_on_the_health_extension(acme):
    acme.workspace.dci("run", "acme", "-s", 'EXTENSIONS={"dci_scrapy.extensions.health.HealthExtension": null}')
    assert len(acme.index()) == 3


def test_importing_a_run_changes_no_global_state():
    program = """
import gc, logging
from itemadapter import ItemAdapter
def state():
    return gc.get_threshold(), list(ItemAdapter.ADAPTER_CLASSES), logging.getLogger("scrapy.core.scraper").filters[:]
before = state()
import dci_scrapy.extensions.addon, dci_scrapy.extensions.feeds, dci_scrapy.pipelines.validate, dci_scrapy.crawl.worker
assert state() == before
"""
    subprocess.run([sys.executable, "-c", program], check=True)
