"""The review page, from the keyboard."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.analyst import Desk
from tests.support.fronts import TOKEN, browsing, serious_faults, serving, settle, show


def hall(key, name, operator, lat, **fields):
    return {"key": key, "name": name, "operatorName": operator, "countryIso2": "GB", "lat": lat, "lng": -1.55} | fields


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Two pairs of sites that may each be one, of which the second is the larger."""
    desk = Desk(tmp_path_factory.mktemp("review"))
    small, large = {"address": "1 Mill Lane", "city": "Leeds"}, {"address": "9 Quay Road", "city": "Durham"}
    desk.publish(
        "one",
        [
            hall("mill", "Mill Hall", "Acme", 53.8001, itCapacityMw=2, **small),
            hall("quay", "Quay Hall", "Acme", 54.7801, itCapacityMw=40, **large),
        ],
    )
    desk.publish(
        "two",
        [hall("mill", "Mill Hall", "Zenith", 53.8002, **small), hall("quay", "Quay Hall", "Zenith", 54.7802, **large)],
    )
    return desk


@pytest.fixture(scope="module")
def server(desk):
    with serving(desk.settings()) as client:
        yield client


@pytest.fixture(scope="module")
def page(browser, server):
    with browsing(browser, f"{server.url}#token={TOKEN}") as opened:
        yield opened


def press(page, key, notice):
    page.keyboard.press(key)
    expect(page.locator("#notice")).to_contain_text(notice)
    settle(page)


def count(server):
    return server.get("/api/entities")["total"]


def test_without_the_token_it_asks_for_it(browser, server):
    with browsing(browser, f"{server.url}#review") as page:
        for token in ("wrong", TOKEN):
            page.fill("[name=token]", token)
            page.keyboard.press("Enter")
            settle(page)
        expect(page.locator(".queue button")).to_have_count(2)


def test_pairs_are_decided_and_undone(page, server, desk):
    assert TOKEN not in page.url
    show(page, "review")
    expect(page.locator(".queue .group")).to_contain_text(["9 Quay Road, Durham", "1 Mill Lane, Leeds"])
    expect(page.locator(".sides tr", has_text="Operator").locator("td")).to_contain_text(["Acme", "Zenith"])
    expect(page.locator(".detail .marker")).to_have_text(["A", "B"])
    assert serious_faults(page) == []

    press(page, "s", "one entity now")
    assert count(server) == 3
    expect(page.locator(".queue [aria-current]")).to_contain_text("Mill Hall")
    expect(page.locator(".queue [aria-current]")).to_be_focused()
    page.keyboard.type("nsold in 2025\n")
    press(page, "d", "stay apart")
    expect(page.locator("#page")).to_contain_text("No pair waits")
    assert "sold in 2025" in desk.call("matches", "--decisions").stdout

    press(page, "u", "Undone")
    page.keyboard.press("u")
    expect(page.locator(".queue button")).to_have_count(2)
    assert count(server) == 4
    settle(page)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".sides thead")).to_contain_text("Mill Hall")
    page.keyboard.press("k")
    expect(page.locator(".sides thead")).to_contain_text("Quay Hall")


def test_a_value_is_corrected_and_an_entity_hidden(page, server):
    show(page, "review")
    page.keyboard.press("1")
    expect(page.locator("#panel-title")).to_be_focused()
    page.keyboard.press("c")
    expect(page.locator("[name=value]")).to_be_focused()
    page.keyboard.type("much\n")
    expect(page.locator(".refusal")).to_contain_text("cannot be read as a number")
    assert serious_faults(page) == []
    page.fill("[name=value]", "45 MW")
    page.fill("[name=source]", "https://acme.example/sheet.pdf")
    page.keyboard.press("Tab")
    page.keyboard.type("The data sheet")
    press(page, "Enter", "Quay Hall is corrected")
    expect(page.locator("#panel .fact").first).to_contain_text("45 MW (The data sheet)")
    corrected = server.get("/api/entities/one:quay")["fields"]["itCapacityMw"]
    assert (corrected["value"], corrected["url"]) == (45, "https://acme.example/sheet.pdf")

    page.keyboard.press("h")
    page.keyboard.type("Not a data center")
    press(page, "Enter", "Quay Hall is hidden")
    expect(page.locator("#panel")).to_be_hidden()
    server.get("/api/entities/one:quay", expect=404)

    show(page, "review", queue="corrections")
    expect(page.locator(".queue button")).to_contain_text(["Hidden", "IT load (MW): 45"])
    page.keyboard.press("x")
    expect(page.locator(".queue button")).to_have_count(1)
    settle(page)
    page.keyboard.press("x")
    expect(page.locator("#page")).to_contain_text("Nothing is corrected or hidden")
    assert server.get("/api/entities/one:quay")["fields"]["itCapacityMw"]["value"] == 40


def test_a_held_run_is_published_reverted_or_discarded(page, server, desk):
    def hold(name):
        with (desk.folder / "config/connectors/two.ndjson").open("a") as file:
            print(json.dumps({"key": name.lower(), "name": name, "countryIso2": "FR"}), file=file)
        assert desk.run("two")["status"] == "quarantined"
        show(page, "health")
        page.click("text=Review the run")
        expect(page.locator(".detail")).to_contain_text(name)

    desk.call("quarantine", "two", "on")
    hold("Loire")
    assert serious_faults(page) == []
    press(page, "a", "is published")
    assert count(server) == 5
    press(page, "u", "reverted")
    assert count(server) == 4

    hold("Rhone")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "x", "discarded")
    expect(page.locator("#page")).to_contain_text("No run is held")
    assert count(server) == 4


def test_a_suggestion_is_accepted_undone_and_rejected(page, server, desk, site):
    figures = "<p>IT capacity: up to 12 MW</p><p>IT capacity: up to 14 MW</p>"
    site["/dc/1"] = f"<h1>Acme YRK1</h1><p>Address: 5 Minster Road, York, YO1 7HH, United Kingdom</p>{figures}"
    rules = {"sites": {"kind": "facility", "parser": "facility_page_v1"}}
    desk.connector("acme", site.domain, discovery={"seeds": ["/dc/1"]}, extractors=rules)
    desk.run("acme")

    def power():
        return server.get("/api/entities", search="YRK1")["items"][0].get("itCapacityMw")

    show(page, "review", queue="suggestions")
    expect(page.locator(".sides .quote")).to_contain_text("up to 14 MW")
    assert serious_faults(page) == []
    press(page, "a", "accepted")
    assert power() == 14
    press(page, "u", "Undone")
    press(page, "x", "rejected")
    assert power() is None
    expect(page.locator(".queue button")).to_have_count(1)
