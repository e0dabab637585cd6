import gzip
import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from tests.fetch.crawls import GOOD, SHELL, outcome


@pytest.fixture(params=[True, False], ids=["gzip", "plain"])
def warc(request, site, tmp_path):
    replies = {
        "/robots.txt": ("200 OK", {}, b"User-agent: *\nDisallow: /private\nCrawl-delay: 500"),
        "/dc/": ("200 OK", {"Content-Encoding": "gzip"}, gzip.compress(GOOD.encode())),
        "/unpacked": ("200 OK", {"Content-Encoding": "gzip"}, GOOD.encode()),
        "/twice": ("200 OK", {"Content-Encoding": "gzip, gzip"}, gzip.compress(gzip.compress(GOOD.encode()))),
        "/keyed?token=recorded": ("200 OK", {}, GOOD.encode()),
        "/dc": ("301 Moved", {"Location": "/dc/"}, b""),
        "/other/": ("200 OK", {}, GOOD.encode()),
        "/shell": ("200 OK", {}, SHELL.encode()),
        "/busy": ("429 Busy", {"Retry-After": "3600"}, b""),
    }
    path = tmp_path / "site.warc"
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=request.param)
        for target, (status, headers, body) in replies.items():
            head = StatusAndHeaders(status, [("Content-Type", "text/html"), *headers.items()], "HTTP/1.1")
            parts = {"http_headers": head, "warc_headers_dict": {"WARC-Date": "2019-05-06T07:08:09Z"}}
            writer.write_record(writer.create_warc_record(site.url + target, "response", BytesIO(body), **parts))
    return path


def test_replay_answers_from_the_file_alone(crawl, site, firecrawl, warc):
    crawl.settings["DCI_PACE_LOOPBACK"] = "1"
    results = crawl("/dc", "/other", "/private", "/shell", "/busy", replay=warc, rpm=1, level=3, maxLevel=4)
    assert list(map(outcome, results)) == [
        200,
        404,
        ("disallowed", "robots_disallow"),
        ("blocked", "js_shell"),
        ("blocked", "rate_limited"),
    ]
    assert (results[0].url, results[0].text) == (f"{site.url}/dc/", GOOD)
    assert site.visits == firecrawl.visits == []


def test_replay_keeps_the_size_limit(crawl, warc):
    assert outcome(crawl.one("/dc/", replay=warc, maxBytes=10)) == ("failed", "too_large")


def test_a_file_that_is_no_warc_is_named(crawl, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    failure = crawl.one("/dc", replay=tmp_path / "notes.txt")
    assert failure.code == "replay_unreadable" and "notes.txt" in failure.message


def test_a_replayed_page_is_unpacked_and_carries_its_captures_date(crawl, warc):
    for response in crawl("/dc", "/unpacked", "/twice", "/keyed?token=REDACTED", replay=warc):
        assert response.text == GOOD
        assert response.meta["dci_captured_at"] == datetime(2019, 5, 6, 7, 8, 9, tzinfo=UTC)


def test_replayed_evidence_is_dated_by_its_capture(workspace, site, warc):
    rules = {"site": {"kind": "facility", "fields": {"name": {"selector": "h1"}}}}
    workspace.connector("acme", site.domain, discovery={"seeds": ["/dc/"]}, extractors=rules)
    workspace.run("acme", "--replay", warc)
    (entity,) = workspace.rows("export")
    evidence = workspace.dci("explain", entity["id"], "--json").stdout
    assert set(re.findall(r'"fetchedAt": ?"(.{10})', evidence)) == {"2019-05-06"}
