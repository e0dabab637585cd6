"""Real Chromium, started once for the module."""

import asyncio

import pytest
from scrapy.settings import Settings

from dci_scrapy.fetch import rendering
from dci_scrapy.fetch.browser import shared
from tests.fetch.crawls import GOOD, SHELL, WALL, framed, gaps, outcome, robots, script
from tests.support.web import Answer, redirect

FILL = "fetch('/data').then(reply => reply.text()).then(html => root.innerHTML = html)"


@pytest.fixture(scope="module", autouse=True)
def browser(loop, chromium):
    user = object()
    yield asyncio.run_coroutine_threadsafe(shared.start(user, Settings({"DCI_BROWSER_PATH": chromium})), loop).result(
        90
    )
    asyncio.run_coroutine_threadsafe(shared.leave(user), loop).result(90)
    assert shared.browser is None


@pytest.fixture
def app(site):
    site["/dc"] = Answer(SHELL, headers={"ETag": '"shell"'})
    site["/app.js"], site["/data"] = script(FILL), GOOD
    return site


def running(source):
    return f"<div id='root'></div><script>{source}</script>"


def test_a_shell_is_rendered_for_free_and_its_304_is_not_trusted(crawl, app, firecrawl, browser):
    first = crawl.one("/dc", maxLevel=4, headers={"X-Token": "s"})
    assert (first.css("h1::text").get(), first.meta["dci_fetcher"], first.meta["dci_level"]) == (
        "Harbour One",
        "chromium",
        3,
    )
    assert (first.meta["dci_validators"], firecrawl.visits) == ({}, [])
    assert app.visits_to("/data")[0].headers["X-Token"] == "s"
    app["/data"] = GOOD.replace("12 MW", "24 MW")
    again = crawl.one("/dc", maxLevel=4, meta={"dci_known_level": 3, "dci_validators": {"etag": '"shell"'}})
    assert "24 MW" in again.text
    assert shared.browser is browser


@pytest.mark.parametrize("purpose", ["page", "index"])
def test_a_shell_with_its_menus_is_rendered(crawl, app, purpose):
    app["/dc"] = framed("<div id='root'></div>")
    assert "12 MW" in crawl.one("/dc", maxLevel=3, meta={"dci_purpose": purpose}).text


def test_rendered_loads_are_paced_and_scripts_are_fetched_once(crawl, app):
    crawl.settings |= {"DCI_PACE_LOOPBACK": "1", "DCI_BROWSER_PAGES": 1}
    results = crawl("/dc", "/dc", renderJs=True, maxLevel=3, rpm=300, concurrency=1, one_by_one=True)
    assert all("12 MW" in response.text for response in results)
    assert (len(app.visits_to("/dc")), len(app.visits_to("/app.js"))) == (2, 1)
    assert gaps(app.visits[:2])[0] >= 0.2


def test_subrequests_meet_robots_and_the_guard(crawl, app, new_site):
    other = new_site()
    app["/robots.txt"] = robots("User-agent: *\nDisallow: /private")
    app["/to-private"], app["/to-other"] = redirect("/private/b"), redirect(f"{other.url}/b")
    app["/data"], app["/moved-data"] = redirect("/moved-data"), GOOD
    app["/worker.js"] = script(f"fetch('{other.url}/worker'); new WebSocket('ws://{other.domain}/worker')")
    app["/dc"] = f"""<link rel='preconnect' href='{other.url}'><link rel='prefetch' href='{other.url}/prefetch'>
        <img src='/photo.jpg'><iframe src='{other.url}/frame'></iframe>""" + running(f"""
        for (const url of ['/private/a', '/to-private', '/to-other', '{other.url}/a']) fetch(url).catch(() => 0);
        new WebSocket('ws://{other.domain}/socket'); new Worker('/worker.js');
        navigator.sendBeacon('{other.url}/beacon'); window.open('{other.url}/popup'); {FILL}""")
    assert "12 MW" in crawl.one("/dc", level=3, maxLevel=3).text
    assert other.visits == app.visits_to("/private") == app.visits_to("/photo") == []


def test_no_kind_of_redirect_escapes_the_rules(crawl, app, new_site):
    other = new_site()
    app["/robots.txt"] = robots("User-agent: *\nDisallow: /private")
    app["/http"] = redirect("/private/a")
    app["/script"], app["/both"] = running("location = '/private/a'"), running("location = '/http'")
    app["/away"], app["/fine"] = running(f"location = '{other.url}'"), running("location = '/dc'")
    *refused, fine = crawl("/http", "/script", "/both", "/away", "/fine", level=3, maxLevel=3)
    assert [failure.code for failure in refused] == ["robots_disallow"] * 3 + ["address_refused"]
    assert (fine.url, fine.meta["redirect_urls"]) == (f"{app.url}/dc", [f"{app.url}/fine"]) and "12 MW" in fine.text
    assert other.visits == app.visits_to("/private") == []


def test_failed_pages_are_bounded_and_leave_nothing_open(crawl, app, browser, monkeypatch):
    monkeypatch.setattr(shared, "_pages", asyncio.Semaphore(1))
    app["/never"], app["/spins"] = running("root.innerHTML = '<p>No heading here</p>'"), running("for (;;);")
    hopeless = [crawl._request(path, {"download_timeout": 1}) for path in ("/never", "/never", "/spins")]
    *failures, good = crawl(*hopeless, "/dc", level=3, maxLevel=3, waitForSelector="h1")
    assert list(map(outcome, failures)) == [("failed", "selector_missing")] * 3
    assert "12 MW" in good.text
    assert browser.contexts == []


def test_late_content_is_waited_for_and_endless_polling_is_not(crawl, app, monkeypatch):
    app["/late"] = running(f"setTimeout(() => {FILL}, 1200)")
    assert "12 MW" in crawl.one("/late", level=3, maxLevel=3).text
    monkeypatch.setattr(rendering, "_PATIENCE_SECONDS", 1)
    app["/polls"] = GOOD + running("setInterval(() => fetch('/data'), 200)")
    assert "12 MW" in crawl.one("/polls", level=3, maxLevel=3).text


def test_a_page_keeps_its_cookies_and_its_encoding(crawl, site):
    gate = Answer(running("document.cookie = 'js=1'; location.reload()"), headers={"Set-Cookie": "http=1; HttpOnly"})
    page = Answer("<h1>Zürich</h1>".encode("latin-1"), content_type="text/html; charset=iso-8859-1")
    site["/dc"] = lambda visit: page if visit.headers.get("Cookie") == "http=1; js=1" else gate
    assert crawl.one("/dc", level=3, maxLevel=3).css("h1::text").get() == "Zürich"


def test_what_is_no_page_is_not_rendered_and_a_rendered_page_has_a_size_limit(crawl, site):
    site["/plan.pdf"] = Answer(b"%PDF-1.7", content_type="application/pdf")
    site["/swells"] = running("root.textContent = 'x '.repeat(5000)")
    pdf, gone, swollen = crawl("/plan.pdf", "/none", "/swells", level=3, maxLevel=3, maxBytes=5000)
    assert (pdf.body, gone.status, outcome(swollen)) == (b"%PDF-1.7", 404, ("failed", "too_large"))


def test_chromiums_blank_page_is_never_taken_for_the_sites(crawl, site):
    site["/dc"] = Answer(GOOD, headers={"Content-Disposition": "attachment"})
    assert outcome(crawl.one("/dc", renderJs=True, maxLevel=3)) == ("failed", "render_failed")


def test_a_wall_that_stays_up_goes_to_firecrawl(crawl, site, firecrawl, monkeypatch):
    monkeypatch.setattr(rendering, "_PATIENCE_SECONDS", 0.5)
    site["/dc"] = WALL
    firecrawl.sees(f"{site.url}/dc", GOOD)
    assert crawl.one("/dc", maxLevel=3, waitForSelector="h1").meta["dci_fetcher"] == "firecrawl"


def test_a_spent_budget_leaves_the_browser(crawl, app, scrapfly):
    assert crawl.one("/dc", level=4, maxLevel=4, maxCreditsPerRun=0).meta["dci_fetcher"] == "chromium"
    assert scrapfly.visits == []


def test_the_browser_is_started_again_after_it_has_gone(crawl, app, browser, chromium):
    asyncio.run_coroutine_threadsafe(browser.close(), crawl.loop).result(60)
    crawl.settings["DCI_BROWSER_PATH"] = chromium
    assert "12 MW" in crawl.one("/dc", level=3, maxLevel=3).text


def test_robots_and_sitemaps_are_read_behind_a_wall_that_scripts_pass(crawl, site, firecrawl):
    def behind_wall(answer):
        wall = "<title>Just a moment...</title><script>document.cookie = 'passed=1'; location.reload()</script>"
        return lambda visit: answer if "passed" in visit.headers.get("Cookie", "") else Answer(wall, 403)

    sitemap = f"<urlset><url><loc>{site.url}/dc?a=1&amp;b=2</loc></url></urlset>"
    site["/robots.txt"] = behind_wall(robots("User-agent: *\nDisallow: /private"))
    site["/sitemap.xml"] = behind_wall(Answer(sitemap))  # mislabelled as HTML, as many are
    listing, private = crawl("/sitemap.xml", "/private.xml", meta={"dci_purpose": "discovery"}, maxLevel=4)
    assert (listing.text, listing.meta["dci_fetcher"]) == (sitemap, "chromium")
    assert outcome(private) == ("disallowed", "robots_disallow")
    assert firecrawl.visits == []
