"""What is particular to the report: its folder, its size, and its silence on the network."""

import json
import random

import pytest
from playwright.sync_api import expect

from dci_scrapy import clock
from dci_scrapy.store import ledger
from dci_scrapy.store.database import open_database
from dci_scrapy.web import report as reporting
from tests.support.analyst import Desk
from tests.support.fronts import browsing, show


def test_it_works_offline_and_loads_evidence_on_demand(own_world, browser, tmp_path, monkeypatch):
    monkeypatch.setattr(reporting, "ENTITIES_A_FILE", 2)
    account = ledger.Account(str(clock.now().date()), "firecrawl", "main", "run")
    ledger.reserve(open_database(own_world.settings()), account, ledger.Budgets(99, None, 99), 42)
    own_world.call("report", "-o", tmp_path, "--tiles", "https://tiles.example/{z}/{x}/{y}.png")
    with browsing(browser, (tmp_path / "index.html").as_uri(), offline=True) as page:
        expect(page.locator("#tiles")).not_to_be_checked()
        assert page.locator("script[src*='evidence/']").count() == 0
        page.click("#entities >> text=Zenith EWR1")
        expect(page.locator("#panel")).to_contain_text("Newark")
        assert page.locator("script[src*='evidence/']").count() == 1

        show(page, "health")
        expect(page.locator("#page")).to_contain_text("firecrawl 42")
        show(page, "sources")
        expect(page.locator("#page")).to_contain_text("3 records of restricted sources")
        show(page, "changes")
        expect(page.locator(".change").first).to_contain_text("IT load (MW): 22 → 24")
        show(page, "explore", snapshot=1)
        expect(page.get_by_role("alert")).to_contain_text("cannot filter by 'snapshot'")


def test_twenty_thousand_facilities_make_a_small_document(report, browser):
    start, tag, rest = report.read_text().partition('id="data">')
    text, close, end = rest.partition("</script>")
    data, scatter = json.loads(text), random.Random(1).uniform
    data["names"]["words"] = ["hall", *map(str, range(20_000))]
    data["rows"] = [
        {"id": f"fac_{n:05}", "kind": "facility", "name": f"Hall {n}", "sortName": f"hall {n:05}", "words": [0, n + 1]}
        | {"lat": scatter(-50, 60), "lng": scatter(-170, 170)}
        for n in range(20_000)
    ]
    large = report.with_name("large.html")
    large.write_text(start + tag + json.dumps(data).replace("<", "\\u003c") + close + end)
    with browsing(browser, large.as_uri()) as page:
        page.click("[data-sort=name]")
        page.click("text=Next")
        expect(page.locator("#shown")).to_have_text("51–100 of 20,000")
        expect(page.locator("[data-focus=Next]")).to_be_focused()
        page.reload()
        expect(page.locator("#entities a.name").first).to_have_text("Hall 50")
        assert 20 < page.locator("#map .marker").count() < 400
        assert page.locator("*").count() < 4000
        page.fill("[name=search]", "hall 19999")
        expect(page.locator("#shown")).to_have_text("1–1 of 1")


def test_the_report_of_an_empty_index_says_so(tmp_path, browser):
    Desk(tmp_path).call("report")
    with browsing(browser, (tmp_path / "data/report/index.html").as_uri()) as page:
        assert "Nothing is published yet" in page.inner_text("#page")
        for name in page.evaluate("Object.keys(PAGES)"):
            show(page, name)
            assert page.inner_text("#problem") == ""


def test_writing_again_drops_what_may_no_longer_be_shown(world, tmp_path):
    def mentions():
        return [path for path in tmp_path.rglob("*.*") if b"Covert" in path.read_bytes()]

    (tmp_path / "notes.txt").write_text("mine")
    assert "first accept" in world.call("report", "-o", tmp_path, "--include", "hush", expect=2).stderr
    world.call("report", "-o", tmp_path, "--include", "hush", DCI_ACCEPT_LICENSES="hush")
    assert mentions()
    world.call("report", "-o", tmp_path, DCI_ACCEPT_LICENSES="hush")
    assert mentions() == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dci_files", "index.html", "notes.txt"]


@pytest.mark.parametrize("target", ["", "index.html"])
def test_someone_elses_page_is_not_overwritten(world, tmp_path, target):
    (tmp_path / "index.html").write_text("Our home page")
    world.call("report", "-o", tmp_path / target, expect=2)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our home page"]
