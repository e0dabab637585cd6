"""The pages in Chromium. Each test runs on a report and on a server."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.analyst import HOSTILE
from tests.support.fronts import browsing, listed_ids, serious_faults, settle, show

VIEWS = [
    ("explore", {}),
    ("capacity", {}),
    ("company", {}),
    ("company", {"operator": "Acme"}),
    ("market", {"market": "London"}),
    ("pipeline", {}),
    ("news", {}),
    ("changes", {}),
    ("health", {}),
    ("sources", {}),
    ("capacity", {"total": "it.live"}),
    ("explore", {"contry": "DE"}),
]


def names(page):
    return page.locator("#entities tbody a.name")


def open_entity(page, search):
    show(page, "explore", search=search)
    names(page).first.click()
    expect(page.locator("#panel")).to_be_visible()
    return page.locator("#panel")


def test_the_company_filter_agrees_with_export(page, world):
    show(page, "explore", sort="id")
    page.fill("[name=operator]", "AWS")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_count(2)
    assert listed_ids(page) == [entity["id"] for entity in world.lines("export", "--operator=AWS")]
    show(page, "explore", search="Ark", sort="name")
    expect(names(page)).to_have_text(["Ark Data Centres A9", "ark data centers CID1"])


def test_search_finds_a_town_a_street_a_postcode_and_a_state(page):
    show(page, "explore")
    for words, count in (("Slough", 4), ("buckingham avenue", 1), ("Texas", 2), ("sl14nb", 1), ("TX", 2)):
        page.fill("[name=search]", words)
        expect(page.locator("#count")).to_have_text(str(count))
    expect(page.locator("[name=search]")).to_be_focused()
    expect(page.locator("[data-stat=Sites] strong")).to_have_text("2")
    expect(page.locator("#map .marker.hollow")).to_have_count(2)


def test_the_rows_can_be_downloaded(page, world):
    def downloaded():
        with page.expect_download() as download:
            page.click("[data-format=csv]")
        with download.value.path().open(newline="") as file:
            return list(csv.DictReader(file))

    show(page, "explore", market="London", sort="name")
    assert [row["id"] for row in downloaded()] == listed_ids(page)
    show(page, "explore", search="hyperlink")
    (row,) = downloaded()
    assert (row["name"], row["attribution"]) == ("'=HYPERLINK(1)", "By main")
    assert row["description"] == world.lines("export", "--search=hyperlink")[0]["description"]


def test_a_markets_total_opens_the_sites_behind_it(page):
    show(page, "explore")
    page.select_option("[name=market]", "London")
    page.click("nav >> text=Capacity")
    expect(page.locator(".totals tbody th")).to_contain_text(["All", "Acme", "Equinix"])
    page.locator(".totals tr", has_text="Equinix").get_by_role("button", name="44").click()
    expect(page.locator("#added tr")).to_contain_text(["24 MW", "20 MWa bound", "Total44 MW"])
    page.keyboard.press("Escape")
    page.locator(".totals tr", has_text="Acme").get_by_role("button", name="50").click()
    expect(page.locator("#left-out tr")).to_contain_text(["Acme H1"])
    page.click("#left-out a")
    expect(page.locator("#panel")).to_contain_text("Part of the campus Acme PARK")
    page.click("#panel >> text=Close")
    expect(page.locator("#panel")).to_be_hidden()


def test_zooming_to_a_town_shows_it_and_the_table_follows(page):
    show(page, "explore", country="GB")
    for width in (1200, 1280):  # which is no move of the map
        page.set_viewport_size({"width": width, "height": 900})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert "bbox" not in page.url
    page.evaluate("void siteMap.map.setView([51.515, -0.6], 13, { animate: false })")
    expect(names(page)).to_have_count(3)
    expect(page.locator("[data-stat=Sites] strong")).to_have_text("3")
    expect(page.locator("#map .town", has_text="Slough")).to_have_count(1)
    expect(page.locator("#map .leaflet-control-scale")).to_contain_text("m")
    expect(page.locator("#map .marker.cluster")).to_have_count(0)
    expect(page.locator("#map .marker:not(.hollow)")).to_have_count(3)
    expect(page.locator("#map .marker.hollow")).to_have_accessible_name("Zenith SL9 (no pin; somewhere in Slough)")
    page.uncheck("#follow")
    expect(names(page)).to_have_count(7)

    # Ashburn lies near a county's border, which only the detail has.
    show(page, "explore", map="39.0,-77.4,10")
    has_border = """() => [...document.querySelectorAll("#map .detail canvas")].some((canvas) => {
      const pixels = canvas.getContext("2d").getImageData(0, 0, 256, 256).data;
      return pixels.some((red, at) => at % 4 === 0 && pixels[at + 3] && red < 200);
    })"""
    page.wait_for_selector("#map .detail canvas.leaflet-tile-loaded")
    assert page.evaluate(has_border)


def test_the_address_keeps_the_view_and_back_closes_the_evidence(page):
    show(page, "capacity")
    page.click(".switch >> text=Country")
    expect(page.locator("h2")).to_contain_text(["By country"])
    page.click("nav >> text=Explore")
    page.click("[data-sort=name]")
    page.click("[data-sort=name]")
    expect(names(page).first).to_have_text("Zenith SL9")
    names(page).first.click()
    expect(page.locator("#panel-title")).to_have_text("Zenith SL9")

    page.reload()
    expect(page.locator("#panel-title")).to_have_text("Zenith SL9")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    expect(names(page).first).to_have_text("Zenith SL9")
    for _ in range(3):
        page.go_back()
    expect(page.locator("h2")).to_contain_text(["By country"])


@pytest.mark.parametrize("wrong", ["contry=DE", "country=Narnia", "status=open", "sort=size", "min_mw=much", "page=0"])
def test_an_unknown_filter_gets_a_message_and_no_rows(page, wrong):
    name, value = wrong.split("=")
    show(page, "explore", **{name: value})
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"{name}|{value}"))
    assert listed_ids(page) == []


def test_news_can_be_filtered_by_country(page):
    show(page, "news")
    expect(page.locator(".story time")).to_have_text(["2026-06-09", "2026-05-01", "2026-03-01"])
    page.select_option("[name=country]", "SE")
    expect(page.locator(".story")).to_have_count(1)
    expect(page.get_by_role("link", name="Two sites change hands", exact=True)).to_have_attribute(
        "href", "https://news.example/deal"
    )


def test_a_project_has_a_dated_timeline_of_linked_headlines(page):
    timeline = open_entity(page, "mesa").locator(".timeline")
    expect(timeline.locator("time")).to_have_text(["2026-03-01", "2026-06-09"])
    expect(timeline.locator("a")).to_have_text(["Acme plans a campus in Mesa", f"Council agrees {HOSTILE}"])
    expect(timeline.locator("a").first).to_have_attribute("href", "https://news.example/plan")


def test_evidence_gives_key_facts_first_in_plain_words(page):
    panel = open_entity(page, "LD4")
    first = panel.locator(".fact").first
    expect(first).to_contain_text("IT load (MW)24")
    expect(first.get_by_text("20 is not used: its source has priority 4, against 3")).to_be_visible()
    link = panel.locator("[data-field=pue] a")
    expect(link).to_have_text("The Registry")
    expect(link).to_have_attribute("href", "https://registry.example/about")
    assert not re.search("/api/query|column:|reader:|file:", panel.inner_html())


def test_a_company_and_a_market_have_a_page(page):
    show(page, "company")
    page.get_by_role("link", name="Acme", exact=True).click()
    expect(page.locator("h1")).to_have_text("Acme")
    expect(page.locator("#stages")).to_contain_text("0 of 1 site state no figure")  # a campus and its hall
    expect(page.locator(".pair .entries li")).to_contain_text(["120 MW", "Acme plans a campus in Mesa"])
    page.locator(".totals").get_by_role("link", name="London").click()
    expect(page.locator("h1")).to_have_text("London")
    expect(names(page)).to_have_count(6)


def test_the_keyboard_reaches_every_marker_and_row_and_keeps_its_place(page):
    show(page, "explore", search="slough", sort="name")
    expect(page.locator("#map .marker")).to_have_count(4)
    page.focus("#map")
    reached = []
    for _ in range(40):
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.dataset.focus"))
    for entity_id in listed_ids(page):
        assert {f"marker {entity_id}", f"entity {entity_id}"} <= set(reached)

    for control in (page.locator("#map .marker").first, names(page).last):
        control.press("Enter")
        expect(page.locator("#panel-title")).to_be_focused()
        page.keyboard.press("Escape")
        expect(control).to_be_focused()
    page.press("[data-sort=name]", "Enter")
    expect(names(page).first).to_have_text("Zenith SL9")
    expect(page.locator("[data-sort=name]")).to_be_focused()

    show(page, "explore")
    page.locator("#map .cluster").first.press("Enter")
    expect(page).to_have_url(re.compile("bbox="))
    settle(page)
    assert page.evaluate("document.querySelector('#map').contains(document.activeElement)")


def test_a_blocked_run_looks_blocked_and_issues_are_in_words(page):
    show(page, "health")
    row = page.locator("[data-connector=walled]")
    expect(row.locator(".pill")).to_have_text("Blocked")
    expect(row.locator(".strip i")).to_have_css("background-color", "rgb(217, 45, 32)")
    expect(page.get_by_role("group", name="Latest runs").locator("tr", has_text="walled")).to_contain_text(
        re.compile("Blocked.*The site")
    )
    assert "_" not in page.inner_text("#page")


def test_scraped_text_stays_text(page):
    for name in ("explore", "pipeline", "news", "sources"):
        show(page, name)
        assert HOSTILE in page.inner_text("#page"), name
    show(page, "explore", country="AU")
    page.hover("#map .marker")
    expect(page.locator(".tip")).to_have_text(HOSTILE)
    page.click("#map .marker")
    expect(page.locator("#panel")).to_contain_text("javascript:window.hacked=1")
    links = page.eval_on_selector_all("a", "links => links.map(link => link.getAttribute('href'))")
    assert all(link.startswith(("#", "https://")) for link in links)
    assert page.evaluate("window.hacked") is None
    assert page.locator("img[src=x]").count() == 0


def test_no_page_has_a_serious_fault_of_accessibility_or_outgrows_a_phone(browser, front):
    is_served = front.startswith("http")  # the pages are the same, so each front takes one half
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True, "color_scheme": "dark"}
    with browsing(browser, front, **phone if is_served else {}) as page:
        for name, parameters in VIEWS:
            show(page, name, **parameters)
            assert serious_faults(page) == [], name
            assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], name
        open_entity(page, "LD4")
        assert serious_faults(page) == []
