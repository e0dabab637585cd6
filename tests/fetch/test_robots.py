import pytest

from dci_scrapy.fetch.robots import robots_sitemaps
from tests.fetch.crawls import GOOD, SHELL, WALL, gaps, in_turn, outcome, robots
from tests.support.web import Answer, redirect

DISALLOWED = ("disallowed", "robots_disallow")


def test_a_disallowed_page_is_not_requested(crawl, site):
    site["/robots.txt"] = robots("User-agent: *\nDisallow: /private\nAllow: /private/*.json$")
    site["/dc"] = site["/private/a"] = site["/private/a.json"] = GOOD
    assert list(map(outcome, crawl("/dc", "/private/a", "/private/a.json"))) == [200, DISALLOWED, 200]
    assert sorted(visit.path for visit in site.visits) == ["/dc", "/private/a.json", "/robots.txt"]


@pytest.mark.parametrize(
    "rules",
    [
        b"\xef\xbb\xbfUser-agent: *\r\nDisallow: /\r\n",
        b"User-agent: *\nAllow: /\n\nuser-agent: dci\ndisallow: /",
        b"# \xff\xfe caf\xe9\nUser-agent: *\nDisallow: /",
        b"User-agent: *\nDisallow: /\n" + b"# padding\n" * 200_000,
    ],
    ids=["byte-order mark", "our own group", "not UTF-8", "huge"],
)
def test_a_prohibition_holds_however_it_is_saved(crawl, site, rules):
    site["/robots.txt"] = robots(rules)
    assert outcome(crawl.one("/dc", maxBytes=10)) == DISALLOWED


@pytest.mark.parametrize("answer", [Answer(status=503), Answer(status=429), None], ids=["503", "429", "dropped"])
def test_an_unreachable_robots_file_defers_every_page(crawl, site, answer):
    site["/robots.txt"] = answer
    assert {outcome(result) for result in crawl("/a", "/b")} == {("deferred", "robots_unreachable")}
    assert [visit.path for visit in site.visits] == ["/robots.txt"] * 3


@pytest.mark.parametrize(
    "answer",
    [Answer("Disallow: /", 404), Answer("User-agent: *\nDisallow: /", 403), SHELL, redirect("/robots.txt")],
    ids=["404", "403", "the home page", "a loop"],
)
def test_no_rules_allow_everything_and_cost_nothing(crawl, site, firecrawl, answer):
    site["/robots.txt"] = answer
    site["/dc"] = GOOD
    assert outcome(crawl.one("/dc", maxLevel=4)) == 200
    assert firecrawl.calls == []


def test_a_passing_fault_and_a_redirect_still_lead_to_the_rules(crawl, site):
    site["/robots.txt"] = in_turn(Answer(status=500), redirect("/rules.txt"))
    site["/rules.txt"] = robots("User-agent: *\nDisallow: /")
    assert outcome(crawl.one("/dc")) == DISALLOWED


def test_a_redirect_does_not_escape_the_rules(crawl, site):
    site["/robots.txt"] = robots("User-agent: *\nDisallow: /private")
    site["/dc/a"] = redirect("/private/a")
    site["/dc/b"] = "<meta http-equiv='refresh' content='0; url=/private/b'>"
    assert list(map(outcome, crawl("/dc/a", "/dc/b"))) == [DISALLOWED, DISALLOWED]
    assert site.visits_to("/private") == []


def test_crawl_delay_outranks_a_faster_rate(crawl, site):
    site["/robots.txt"] = robots("User-agent: *\nCrawl-delay: 0.4")
    crawl("/a", "/b", "/c", rpm=600, concurrency=8)
    assert len(site.visits) == 4
    assert min(gaps(site.visits)) >= 0.4


def test_a_crawl_delay_of_a_day_defers(crawl, site):
    site["/robots.txt"] = robots("User-agent: *\nCrawl-delay: 86400")
    assert outcome(crawl.one("/a")) == ("deferred", "host_resting")


def test_sitemap_lines_come_from_the_same_fetch(crawl, site):
    site["/robots.txt"] = robots(f"Sitemap: {site.url}/a.xml\nsitemap: /b.xml\nSitemap: {site.url}/a.xml")
    _, sitemaps = crawl("/dc", script=lambda crawler: robots_sitemaps(crawler, site.url))
    assert sitemaps == [f"{site.url}/a.xml", f"{site.url}/b.xml"]
    assert len(site.visits_to("/robots.txt")) == 1


def test_an_api_with_its_own_policy_does_not_ask(crawl, site):
    site["/api"] = "{}"
    crawl("/api", respectRobots=False, maxLevel=1, apiPolicy="https://api.test/policy")
    assert [visit.path for visit in site.visits] == ["/api"]


@pytest.mark.parametrize("refusal", [Answer(status=403), Answer(status=406), WALL, Answer(WALL.body, 503), WALL.body])
def test_rules_that_are_refused_to_the_bot_are_read_as_a_browser_and_obeyed(crawl, site, refusal):
    def browsers_only(answer):
        return lambda visit: answer if visit.headers["User-Agent"].startswith("Mozilla/") else refusal

    site["/robots.txt"] = browsers_only(robots("User-agent: *\nDisallow: /private"))
    site["/dc"] = site["/private"] = browsers_only(GOOD)
    assert list(map(outcome, crawl("/dc", "/private", level=2))) == [200, DISALLOWED]
    assert site.visits_to("/private") == []


def test_a_challenge_that_answers_429_defers_and_one_that_answers_503_blocks(crawl, site):
    site["/robots.txt"] = Answer(WALL.body, 429)
    assert outcome(crawl.one("/dc", maxLevel=4)) == ("deferred", "robots_unreachable")
    site["/robots.txt"] = Answer(WALL.body, 503)
    assert outcome(crawl.one("/dc")) == ("blocked", "bot_wall")
    assert site.visits_to("/dc") == []
