import json
import random
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from dci_scrapy import clock
from dci_scrapy.store import ledger
from dci_scrapy.store.database import open_database
from dci_scrapy.web import listing
from tests.support.analyst import HOSTILE

PAGES = ("explore", "capacity", "pipeline", "changes", "health", "sources")


@contextmanager
def opened(chromium, folder, width=1280):
    """Fails on any console message, and on any request that leaves the folder."""
    trouble = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": width, "height": 900}, offline=True)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("request", lambda request: request.url.startswith(folder.as_uri()) or trouble.append(request.url))
        page.goto((folder / "index.html").as_uri())
        yield page
        browser.close()
    assert trouble == []


def visit_every_page(page):
    for name in PAGES:
        page.click(f"nav a[href='#{name}']")
        expect(page.locator(f"[data-page={name}]")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        yield name, page.inner_text("main")


def test_an_analyst_explores_the_report_offline(desk, chromium, tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "CHUNK", 2)
    account = ledger.Account(str(clock.now().date()), "firecrawl", "acme", "run")
    ledger.reserve(open_database(desk.settings()), account, ledger.Budgets(99, None, 99), 42)
    desk.call("report", "-o", tmp_path)
    with opened(chromium, tmp_path) as page:
        rows, drawer = page.locator("#entities tbody tr"), page.locator("#evidence")
        expect(rows).to_have_count(6)
        expect(page.locator("#map .marker")).to_have_count(4)
        expect(page.locator("#map .marker.rough")).to_have_count(2)
        expect(page.locator("#unmapped")).to_have_text("2 not shown")
        assert page.locator("script[src*='evidence/']").count() == 0

        page.fill("[name=q]", "zurich")
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text("Interxion ZUR1")
        page.fill("[name=q]", "")
        page.select_option("[name=market]", "London")
        expect(rows).to_contain_text(["1 conflict"])
        expect(rows).to_have_count(1)
        page.click("#map .marker")
        expect(drawer).to_contain_text("20 lost: its source has priority 4, against 3")
        page.reload()
        expect(drawer).to_contain_text("Acme LON1")
        page.keyboard.press("Escape")

        page.select_option("[name=market]", "Sydney")
        expect(rows).to_contain_text([HOSTILE])
        page.hover("#map .marker")
        expect(page.locator(".leaflet-tooltip")).to_have_text(HOSTILE)
        rows.click()
        expect(drawer.locator("h2")).to_have_text(HOSTILE)
        expect(drawer).to_contain_text("javascript:window.hacked=1")
        links = page.eval_on_selector_all("a", "links => links.map(link => link.getAttribute('href'))")
        assert all(link.startswith(("#", "http://", "https://")) for link in links)
        page.click("#evidence >> text=Close")

        for width in (1280, 375):
            page.set_viewport_size({"width": width, "height": 800})
            texts = dict(visit_every_page(page))
            assert all(HOSTILE in texts[name] for name in ("explore", "pipeline", "changes", "sources"))
        assert "44 MW" in texts["capacity"]
        assert "2 of 5 sites state no figure" in texts["capacity"]
        assert "42" in texts["health"]
        assert "secret: 3 records" in texts["sources"]
        page.click("nav >> text=Capacity")
        page.click("#groupings >> text=Operator")
        assert page.evaluate("Chart.getChart('capacity-chart').data.labels") == ["Acme"]
        assert page.evaluate("window.hacked") is None
        assert page.locator("img[src=x]").count() == 0


def test_twenty_thousand_facilities_make_a_small_document(desk, chromium, tmp_path):
    desk.call("report", "-o", tmp_path)
    start, tag, rest = (tmp_path / "index.html").read_text().partition('id="data">')
    text, close, end = rest.partition("</script>")
    data, scatter = json.loads(text), random.Random(1).uniform
    blank = dict.fromkeys(listing.COLUMNS) | {"kind": "facility", "sources": 1}
    halls = (
        {"id": f"fac_{n}", "name": f"Hall {n}", "lat": scatter(-50, 60), "lng": scatter(-170, 170)}
        for n in range(20_000)
    )
    data["rows"] = [list((blank | hall).values()) for hall in halls]
    (tmp_path / "index.html").write_text(start + tag + json.dumps(data).replace("<", "\\u003c") + close + end)
    with opened(chromium, tmp_path) as page:
        page.click("[data-sort=name]")
        page.click("#next")
        expect(page.locator("#shown")).to_have_text("51–100 of 20,000")
        expect(page.locator("#entities tbody .link").first).to_have_text("Hall 50")
        assert 20 < page.locator("#map .marker").count() < 400
        assert page.locator("*").count() < 4000
        page.fill("[name=q]", "hall 19999")
        expect(page.locator("#shown")).to_have_text("1–1 of 1")


def test_the_report_of_an_empty_index_says_so(empty, chromium):
    empty.call("report")
    with opened(chromium, empty.folder / "data/report") as page:
        assert "Nothing is published yet" in dict(visit_every_page(page))["explore"]


def test_writing_again_drops_what_may_no_longer_be_shown(desk, tmp_path, monkeypatch):
    def mentions():
        return [path for path in tmp_path.rglob("*.*") if "Covert" in path.read_text()]

    monkeypatch.setattr(listing, "CHUNK", 1)
    (tmp_path / "notes.txt").write_text("mine")
    assert "first accept" in desk.call("report", "-o", tmp_path, "--include", "secret", expect=2).stderr
    desk.call("report", "-o", tmp_path, "--include", "secret", DCI_ACCEPT_LICENSES="secret")
    assert mentions()
    desk.call("report", "-o", tmp_path, DCI_ACCEPT_LICENSES="secret")
    assert mentions() == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dci_files", "index.html", "notes.txt"]


@pytest.mark.parametrize("target", ["", "index.html"])
def test_someone_elses_page_is_not_overwritten(desk, tmp_path, target):
    (tmp_path / "index.html").write_text("Our home page")
    desk.call("report", "-o", tmp_path / target, expect=2)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our home page"]
