"""Escalation, and the paid fetchers. There is no browser here, so L3 means Firecrawl."""

import logging

import pytest
from scrapy import Request

from dci_scrapy.fetch.browser import SharedBrowser
from dci_scrapy.fetch.errors import Unavailable
from dci_scrapy.handlers import paid
from tests.fetch.crawls import GOOD, SHELL, WALL, framed, outcome, robots
from tests.support.web import Answer

BUDGET_SPENT = ("budget", "budget_spent")


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    async def missing(*args):
        raise Unavailable("browser_missing", "No Chromium was found")

    monkeypatch.setattr(SharedBrowser, "_launch", missing)


@pytest.fixture
def walled(site, firecrawl, scrapfly):
    """Pages that only the providers can see."""
    paths = [f"/dc/{n}" for n in range(5)]
    for path in paths:
        site[path] = WALL
        firecrawl.sees(site.url + path, GOOD)
        scrapfly.sees(site.url + path, GOOD)
    return paths


def browsers_only(visit):
    return GOOD if visit.headers["User-Agent"].startswith("Mozilla/") else Answer(status=403)


def route(response):
    return response.meta["dci_level"], response.meta["dci_fetcher"]


@pytest.mark.parametrize(("user_agent", "signed"), [("bot", True), ("browser", False)])
def test_a_403_climbs_to_a_browser_identity(crawl, site, user_agent, signed):
    site["/dc"] = browsers_only
    assert route(crawl.one("/dc", userAgent=user_agent)) == (2, "browser_identity")
    assert ("DCI/" in site.visits[-1].headers["User-Agent"]) == signed


def test_max_level_is_a_ceiling(crawl, site):
    site["/dc"] = browsers_only
    assert outcome(crawl.one("/dc", maxLevel=1, meta={"dci_known_level": 3})) == ("blocked", "forbidden")


@pytest.mark.parametrize("start", [{"level": 2}, {"meta": {"dci_min_level": 2}}, {"meta": {"dci_known_level": 2}}])
def test_the_climb_starts_where_it_is_told(crawl, site, start):
    site["/dc"] = browsers_only
    assert (outcome(crawl.one("/dc", **start)), len(site.visits_to("/dc"))) == (200, 1)


def test_a_hosts_level_is_learned_and_a_cheaper_one_retried(crawl, site):
    site["/dc"] = lambda visit: GOOD if len(site.visits) > 10 else browsers_only(visit)
    levels = [response.meta["dci_level"] for response in crawl(*["/dc"] * 14, one_by_one=True)]
    assert levels == [2] * 11 + [1] * 3
    assert len(site.visits_to("/dc")) == 14 + 2


def test_a_lasting_429_climbs(crawl, site):
    site["/dc"] = lambda visit: GOOD if browsers_only(visit) == GOOD else Answer(status=429)
    assert route(crawl.one("/dc")) == (2, "browser_identity")
    assert len(site.visits_to("/dc")) == 4


def test_nothing_else_climbs(crawl, site, firecrawl, scrapfly):
    site["/beacon"] = GOOD + "<script src='/cdn-cgi/challenge-platform/a.js'></script><div class='g-recaptcha'></div>"
    site["/captcha"] = Answer("<h1>Are you human?</h1><div class='h-captcha'></div>", 403)
    site["/login"], site["/paid"], site["/down"] = Answer(status=401), Answer(status=402), Answer(status=500)
    site["/dropped"] = None
    results = crawl("/beacon", "/none", "/down", "/dropped", "/captcha", "/login", "/paid", maxLevel=4)
    blocked = [("blocked", code) for code in ("captcha", "login_required", "paywall")]
    assert list(map(outcome, results)) == [200, 404, 500, ("failed", "connection_failed"), *blocked]
    assert all(visit.headers["User-Agent"].startswith("DCI/") for visit in site.visits)
    assert firecrawl.visits == scrapfly.visits == []


@pytest.mark.parametrize("meta", [{"dci_purpose": "discovery"}, {"dci_purpose": "index"}, {"dci_premium": False}])
def test_some_requests_are_never_paid_for(crawl, walled, firecrawl, scrapfly, meta):
    assert outcome(crawl.one(walled[0], meta=meta, level=4, maxLevel=4)) == ("blocked", "bot_wall")
    assert firecrawl.visits == scrapfly.visits == []


def test_a_shell_in_place_of_a_sitemap_is_left_to_the_spider(crawl, site):
    site["/sitemap.xml"] = SHELL
    assert route(crawl.one("/sitemap.xml", meta={"dci_purpose": "discovery"}, maxLevel=4)) == (1, "direct")


def test_an_index_page_that_cannot_be_rendered_still_gives_its_menus(crawl, site):
    site["/dc"] = framed("<div id='root'></div>")
    assert route(crawl.one("/dc", meta={"dci_purpose": "index"})) == (1, "direct")
    assert outcome(crawl.one("/dc")) == ("blocked", "js_shell")


def test_render_js_under_too_low_a_ceiling_is_pointed_out(crawl, site):
    site["/dc"] = GOOD
    assert (outcome(crawl.one("/dc", renderJs=True)), crawl.issue_codes) == (200, ["render_not_allowed"])


def test_what_is_missing_is_reported_once_and_the_page_is_blocked(crawl, site):
    site["/dc"] = SHELL
    assert {outcome(result) for result in crawl("/dc", "/dc", maxLevel=4)} == {("blocked", "js_shell")}
    assert crawl.issue_codes == ["browser_missing", "key_missing", "key_missing"]


def test_firecrawl_delivers_the_targets_page(crawl, site, firecrawl):
    site["/dc"] = WALL
    page = Answer("<meta charset='latin1'><h1>Zürich</h1>", content_type="text/html; charset=iso-8859-1")
    firecrawl.sees(f"{site.url}/dc", page, final_url=f"{site.url}/dc/")
    response = crawl.one("/dc", maxLevel=3, country="de", waitForSelector="h1", headers={"X-Token": "s"})
    assert (response.url, response.css("h1::text").get(), route(response)) == (
        f"{site.url}/dc/",
        "Zürich",
        (3, "firecrawl"),
    )
    (call,) = firecrawl.calls
    assert (call["maxAge"], call["proxy"], call["location"]) == (0, "basic", {"country": "DE"})
    assert call["actions"] == [{"type": "wait", "selector": "h1"}]
    assert "headers" not in call and "X-Token" not in firecrawl.visits[0].headers
    assert crawl.credits == 1


def test_a_refusal_sent_as_200_climbs_to_scrapfly(crawl, site, walled, firecrawl, scrapfly):
    firecrawl.sees(site.url + walled[0], Answer("No", 403))
    response = crawl.one(walled[0], maxLevel=4, country="DE", waitForSelector="h1")
    assert (response.text, route(response), crawl.credits) == (GOOD, (4, "scrapfly"), 7)
    (call,) = scrapfly.calls
    assert [call[name] for name in ("render_js", "cost_budget", "country", "wait_for_selector")] == [
        "true",
        "6",
        "de",
        "h1",
    ]
    assert "asp" not in call


@pytest.mark.parametrize("level", [3, 4])
def test_the_targets_own_answer_comes_through_a_provider(crawl, site, walled, firecrawl, scrapfly, level):
    pdf = Answer(b"%PDF-1.7 \xff", content_type="application/pdf")
    site["/robots.txt"] = robots("User-agent: *\nDisallow: /private")
    provider = firecrawl if level == 3 else scrapfly
    provider.sees(site.url + walled[0], Answer("Gone", 404))
    provider.sees(site.url + walled[1], Answer("Oops", 500))
    provider.sees(site.url + walled[2], pdf)
    provider.sees(site.url + walled[3], GOOD, final_url=f"{site.url}/private/a")
    provider.sees(site.url + walled[4], Answer(WALL.body))
    results = crawl(*walled, level=level, maxLevel=level)
    assert list(map(outcome, results)) == [404, 500, 200, ("disallowed", "robots_disallow"), ("blocked", "bot_wall")]
    assert (results[2].body, len(provider.calls), crawl.credits) == (pdf.body, 5, provider.charged)


@pytest.mark.parametrize("level", [3, 4])
def test_unchanged_content_costs_nothing(crawl, site, walled, firecrawl, scrapfly, level):
    site[walled[0]] = Answer(SHELL, headers={"ETag": '"a"'})
    first = crawl.one(walled[0], level=level, maxLevel=4)
    assert (first.text, first.meta["dci_validators"]) == (GOOD, {"etag": '"a"'})
    second = crawl.one(walled[0], level=level, maxLevel=4, meta={"dci_validators": {"etag": '"a"'}})
    assert (second.status, second.meta["dci_level"], crawl.credits) == (304, level, 0)
    assert len(firecrawl.calls + scrapfly.calls) == 1


def test_a_remembered_paid_level_is_dropped_once_the_wall_is(crawl, site, walled):
    site[walled[0]] = GOOD
    response = crawl.one(walled[0], maxLevel=4, meta={"dci_known_level": 4})
    assert (route(response), crawl.credits) == ((2, "browser_identity"), 0)


def test_a_spent_run_budget_is_its_own_outcome_and_stops_only_paid_fetchers(crawl, site, walled, firecrawl):
    site["/open"] = GOOD
    results = crawl(*walled, "/open", level=3, maxLevel=3, maxCreditsPerRun=2, one_by_one=True)
    assert list(map(outcome, results)) == [200, 200, *[BUDGET_SPENT] * 3, 200]
    assert (firecrawl.charged, crawl.issue_codes.count("budget_spent")) == (2, 1)


def test_daily_budgets_span_runs_and_end_at_midnight(crawl, walled, firecrawl, monkeypatch):
    crawl.settings["DCI_FIRECRAWL_DAILY_BUDGET"] = "4"
    spent = []
    for day, id in [(1, "a"), (1, "a"), (1, "b"), (2, "a")]:
        monkeypatch.setenv("DCI_NOW", f"2030-01-0{day}T23:00Z")
        crawl(*walled, id=id, maxLevel=3, maxCreditsPerDay=3)
        spent.append(crawl.credits)
    assert (spent, firecrawl.charged) == ([3, 0, 1, 3], 7)


def test_a_dearer_page_is_reserved_in_full_before_it_is_bought(crawl, walled, scrapfly):
    scrapfly.price = 25
    results = crawl(*walled, level=4, maxLevel=4, maxCreditsPerRun=60, one_by_one=True)
    assert list(map(outcome, results)) == [200, 200, *[BUDGET_SPENT] * 3]
    assert crawl.credits == scrapfly.charged == 50


def test_a_providers_passing_faults_are_retried_for_free(crawl, walled, firecrawl, scrapfly):
    firecrawl.faults = [firecrawl.error(429, "Slow down", {"Retry-After": "0"}), Answer("<h1>Bad gateway</h1>", 502)]
    assert (route(crawl.one(walled[0], maxLevel=4)), crawl.credits) == ((3, "firecrawl"), 1)
    scrapfly.faults = [scrapfly.error("TOO_MANY_CONCURRENT_REQUEST", 429, retryable=True)]
    assert (outcome(crawl.one(walled[0], level=4, maxLevel=4)), crawl.credits) == (200, 6)


@pytest.mark.parametrize(
    ("fault", "charged"),
    [(Answer('{"success": false, "error": "No"}'), 0), (Answer('{"success": true, "data": 1}'), 1), (None, 1)],
    ids=["failure as 200", "undocumented", "no answer"],
)
def test_a_failed_provider_hands_over_to_the_next(crawl, walled, firecrawl, fault, charged):
    firecrawl.faults = [fault]
    assert (route(crawl.one(walled[0], maxLevel=4)), crawl.credits) == ((4, "scrapfly"), charged + 6)


def test_a_billed_failure_is_charged(crawl, walled, scrapfly):
    scrapfly.faults = [scrapfly.error("DOM_SELECTOR_NOT_FOUND", 422, cost=6)]
    assert (outcome(crawl.one(walled[0], level=4, maxLevel=4)), crawl.credits) == (("failed", "selector_missing"), 6)


def test_a_bad_key_or_an_empty_account_is_asked_only_once(crawl, walled, firecrawl, scrapfly):
    crawl.settings["FIRECRAWL_API_KEY"] = "fc-wrong"
    scrapfly.faults = [scrapfly.error("QUOTA_LIMIT_REACHED", 429)]
    assert {outcome(result) for result in crawl(*walled, maxLevel=4)} == {BUDGET_SPENT}
    assert (len(firecrawl.visits), len(scrapfly.visits), crawl.credits) == (1, 1, 0)
    assert crawl.issue_codes == ["browser_missing", "key_rejected", "budget_spent"]


def test_a_large_body_is_collected_from_scrapfly_alone(crawl, walled, scrapfly, new_site):
    scrapfly.large_object_host = scrapfly
    assert crawl.one(walled[0], level=4, maxLevel=4).text == GOOD
    scrapfly.large_object_host = stranger = new_site()
    assert outcome(crawl.one(walled[0], level=4, maxLevel=4)) == ("failed", "provider_error")
    assert stranger.visits == []


def test_no_key_shows_anywhere(crawl, walled, firecrawl, scrapfly, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    firecrawl.faults = [firecrawl.error(400, f"Bad token {firecrawl.key}")] * 4
    echo = scrapfly.error("CONFIG_ERROR", 400, message=f"Bad request key={scrapfly.key}")
    scrapfly.faults = [echo, None, Answer("garbled", headers={"Content-Encoding": "gzip"})]
    results = crawl(*walled, maxLevel=4)
    assert sorted(str(outcome(result)) for result in results) == [str(("failed", "provider_error"))] * 3 + ["200"] * 2
    shown = [caplog.text, crawl.issues, crawl.crawler.stats.get_stats()]
    shown += [vars(r) if isinstance(r, Exception) else (r.meta, r.headers, r.body, r.request.headers) for r in results]
    shown += [path.read_bytes() for path in tmp_path.iterdir()]
    assert "Bad request key=[key]" in str(shown)
    assert "0123456789secret" not in str(shown)


@pytest.mark.parametrize(
    ("message", "seconds"), [("Rate limit exceeded. Please retry after 47s", 48), ("Slow down", 60)]
)
def test_firecrawls_rate_limit_is_waited_out(crawl, walled, firecrawl, monkeypatch, message, seconds):
    waits = []

    async def wait(*arguments):
        waits.append(arguments[-1])

    monkeypatch.setattr(paid, "sleep", wait)
    monkeypatch.setattr(paid, "pause", wait)
    firecrawl.faults = [firecrawl.error(429, message)]
    assert (outcome(crawl.one(walled[0], maxLevel=3)), waits) == (200, [seconds])


def test_a_pdf_from_firecrawl_is_known_without_a_content_type(crawl, site, walled, firecrawl):
    firecrawl.sees(site.url + walled[0], Answer(b"%PDF-1.7 \xff", content_type=None))
    assert crawl.one(walled[0], maxLevel=3).body == b"%PDF-1.7 \xff"


@pytest.mark.parametrize(
    ("code", "status"), [("BALANCE_REQUIRED_FOR_EXTRA", 429), ("MAX_API_CREDIT_BUDGET_EXCEEDED", 429), ("PAY", 402)]
)
def test_scrapflys_empty_account_is_a_spent_budget(crawl, walled, scrapfly, code, status):
    scrapfly.faults = [scrapfly.error(code, status)]
    assert {outcome(result) for result in crawl(*walled, level=4, maxLevel=4)} == {BUDGET_SPENT}
    assert len(scrapfly.calls) == 1


def test_the_budget_middleware_refuses_before_a_handler_is_reached(crawl, site, walled, firecrawl):
    assert outcome(crawl.one(walled[0], maxLevel=3, maxCreditsPerRun=0)) == BUDGET_SPENT
    assert crawl.crawler.stats.get_value("dci/budget/budget_spent") == 1
    named_by_hand = Request(site.url + walled[0], meta={"download_handler": "firecrawl"})
    assert outcome(crawl.one(named_by_hand, maxLevel=2)) == ("failed", "paid_not_allowed")
    assert firecrawl.visits == []
