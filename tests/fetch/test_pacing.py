import asyncio
import threading
import time
from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scrapy.http import Response

from dci_scrapy.fetch import rate_limit
from dci_scrapy.fetch.retry_after import retry_after
from tests.fetch.crawls import GOOD, gaps, in_turn, outcome, robots
from tests.support.web import Answer, redirect

API = {"dci_purpose": "api"}


def refusal(headers):
    return Response("https://acme.test/", status=429, headers=headers)


@pytest.fixture
def paced(crawl):
    crawl.settings["DCI_PACE_LOOPBACK"] = "1"
    return crawl


def test_every_request_keeps_the_gap_and_waiting_is_no_time_out(paced, site):
    site["/moved"] = redirect("/a")
    site["/flaky"] = in_turn(None, GOOD)
    results = paced("/moved", "/flaky", *(f"/{n}" for n in range(10)), rpm=600, concurrency=8, timeoutMs=1000)
    assert list(map(outcome, results)) == [404, 200] + [404] * 10
    assert len(site.visits) == 15
    assert min(gaps(site.visits)) >= 0.1


def test_connectors_on_one_host_share_the_stricter_rate(paced, site):
    slow = paced.start("/a", "/b", "/c", id="slow", rpm=300)
    fast = paced.start("/d", "/e", id="fast", rpm=600)
    paced.wait(slow)
    paced.wait(fast)
    slow_ends = site.visits.index(site.visits_to("/c")[0])
    assert min(gaps(site.visits[2 : slow_ends + 1])) >= 0.2


def test_a_finished_connectors_limits_bind_nobody(paced, site):
    site["/robots.txt"] = robots("User-agent: *\nCrawl-delay: 86400")
    assert outcome(paced.one("/a", id="slow")) == ("deferred", "host_resting")
    del site["/robots.txt"]
    assert outcome(paced.one("/a", id="fast", rpm=600)) == 404


@pytest.mark.parametrize("concurrency", [1, 3])
def test_concurrency_is_used_and_never_passed(crawl, site, concurrency):
    together, inside, most = threading.Barrier(concurrency), [], []

    def page(visit):
        inside.append(visit)
        together.wait(30)
        time.sleep(0.05)
        most.append(len(inside))
        inside.remove(visit)
        return GOOD

    site["/dc"] = page
    assert {outcome(result) for result in crawl(*["/dc"] * 6, concurrency=concurrency)} == {200}
    assert max(most) == concurrency


@pytest.mark.parametrize(
    "spelling", [lambda: "1", lambda: formatdate(time.time() + 2.5, usegmt=True)], ids=["s", "date"]
)
def test_retry_after_rests_the_whole_host_and_costs_nothing(crawl, site, firecrawl, spelling):
    site["/a"] = lambda visit: GOOD if site.visits[2:] else Answer(status=429, headers={"Retry-After": spelling()})
    site["/b"] = GOOD
    first, second = crawl("/a", "/b", maxLevel=4, one_by_one=True)
    assert (first.meta["dci_level"], second.status, firecrawl.calls) == (1, 200, [])
    assert gaps(site.visits[1:])[0] >= 1


def test_a_rest_holds_back_requests_that_were_already_waiting(crawl, site):
    site["/dc"] = in_turn(Answer(status=503, headers={"Retry-After": "1"}), GOOD)
    assert {outcome(result) for result in crawl("/dc", "/dc", "/dc", concurrency=1)} == {200}
    assert gaps(site.visits_to("/dc"))[0] >= 1


def test_a_long_retry_after_defers_the_host(crawl, site):
    site["/a"] = Answer(status=429, headers={"Retry-After": "3600"})
    assert {outcome(result) for result in crawl("/a", "/b", one_by_one=True)} == {("deferred", "host_resting")}
    assert [visit.path for visit in site.visits] == ["/robots.txt", "/a"]


def test_an_api_gets_any_status_and_never_a_browser_identity(crawl, site):
    site["/limited"] = in_turn(Answer(status=403, headers={"Retry-After": "0"}), "{}")
    site["/busy"], site["/forbidden"] = Answer(status=429), Answer(status=403)
    assert list(map(outcome, crawl("/limited", "/busy", "/forbidden", meta=API, level=2))) == [200, 429, 403]
    assert len(site.visits_to("/busy")) == 1
    assert all(visit.headers["User-Agent"].startswith("DCI/") for visit in site.visits)


def test_a_service_pause_is_lifted_on_loopback_only_when_asked(crawl, site, monkeypatch):
    slept = []

    async def sleep(policy, seconds):
        slept.append(seconds)

    monkeypatch.setattr(rate_limit, "sleep", sleep)
    crawl(script=lambda crawler: rate_limit.pause(crawler, site.url, 1))
    crawl(script=lambda crawler: rate_limit.pause(crawler, "https://api.test/", 2))
    crawl.settings["DCI_PACE_LOOPBACK"] = "1"
    crawl(script=lambda crawler: rate_limit.pause(crawler, site.url, 3))
    assert slept == [2, 3]


def test_stopping_does_not_wait_for_turns(crawl, site):
    site["/robots.txt"] = robots("User-agent: *\nCrawl-delay: 500")
    started = crawl.start("/a", "/b")
    while not site.visits:
        time.sleep(0.01)
    asyncio.run_coroutine_threadsafe(crawl.crawler.stop_async(), crawl.loop)
    assert ("deferred", "stopped") in [outcome(result) for result in crawl.wait(started) if result]
    assert len(site.visits) == 1


def test_a_date_is_read_against_the_servers_clock():
    assert retry_after(refusal({"Retry-After": formatdate(1030, usegmt=True), "Date": formatdate(1000)})) == 30


@given(st.binary(max_size=40) | st.from_regex(r"-?[0-9]{1,400}(\.[0-9])?", fullmatch=True))
def test_any_retry_after_is_a_bounded_wait_or_nothing(value):
    assert 0 <= (retry_after(refusal({"Retry-After": value})) or 0) <= 24 * 3600
