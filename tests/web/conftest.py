import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from dci_scrapy.web import write_report
from tests.support.analyst import HOSTILE, Desk, site
from tests.support.fronts import browsing, serving
from tests.support.web import Answer, Website

expect.set_options(timeout=20_000)

LIVE = {"status": "operational", "capacityStage": "live"}
STORY = "https://news.example/{}"
ON_CAMPUS = {"campus": "[[park]]", **LIVE}
SITES = [
    site("ld4", "Equinix, Inc.", "LD4", "Slough", "GB", lat=51.523, lng=-0.636, itCapacityMw=24, **LIVE)
    | {"address": "2 Buckingham Avenue", "postalCode": "SL1 4NB", "rackCount": 900},
    site("ld5", "Equinix (UK) Ltd", "LD5", "Slough", "GB", lat=51.519, lng=-0.615, itCapacityMw="20MW+", **LIVE),
    {"key": "pin", "name": "Trading Estate Hall", "countryIso2": "GB", "lat": 51.512, "lng": -0.592},
    site("nopin", "Zenith", "SL9", "Slough", "GB", status="closed", itCapacityMw=4),
    site("park", "Acme", "PARK", "London", "GB", entityType="campus", itCapacityMw=50, **LIVE),
    site("hall", "Acme", "H1", "London", "GB", lat=51.511, lng=-0.002, itCapacityMw=12, **ON_CAMPUS),
    site("mu1", "Equinix (Germany) GmbH", "MU1", "München", "DE", itCapacityMw=5, status="operational"),
    site("iad", "AWS", "IAD71", "Ashburn", "US", regionName="Virginia", totalPowerMw=60, status="under_construction")
    | {"county": "Loudoun"},
    site("pdx", "Amazon Data Services, Inc.", "PDX1", "Portland", "US", regionName="OR"),
    site("pwm", "Zenith", "PWM1", "Portland", "US", regionName="Maine"),
    site("dfw", "Zenith", "DFW1", "Plano", "US", regionName="TX"),
    site("aus", "Zenith", "AUS1", "Austin", "US", regionName="Texas"),
    site("ewr", "Zenith", "EWR1", "Newark", "US", regionName="NJ"),
    site("arkuk", "Ark Data Centres", "A9", "Farnborough", "GB"),
    site("arkus", "ark data centers", "CID1", "Marion", "US", regionName="IA"),
    {"key": "formula", "name": "=HYPERLINK(1)", "description": 'Two\n"lines"', "campus": "[[nowhere]]"},
    {"key": "evil", "name": HOSTILE, "operatorName": HOSTILE, "countryIso2": "AU", "lat": -33.9, "lng": 151.2}
    | {"description": "javascript:window.hacked=1", "statedMw": 3},
    {"key": "mesa", "entityType": "project", "name": f"Mesa {HOSTILE}", "operatorName": "Acme", "status": "approved"}
    | {"plannedPowerMw": 120, "city": "Mesa", "regionName": "AZ", "countryIso2": "US"},
    {"key": "plan", "entityType": "news_event", "title": "Acme plans a campus in Mesa", "url": STORY.format("plan")}
    | {
        "publishedAt": "2026-03-01",
        "project": "[[mesa]]",
        "mentions": {"operators": ["Acme"], "countriesIso2": ["US"]},
    },
    {"key": "vote", "entityType": "news_event", "title": f"Council agrees {HOSTILE}", "url": STORY.format("vote")}
    | {"publishedAt": "2026-06-09", "project": "[[mesa]]", "mentions": {"countriesIso2": ["US"]}},
    {"key": "deal", "entityType": "news_event", "title": "Two sites change hands", "url": STORY.format("deal")}
    | {"publishedAt": "2026-05-01", "mentions": {"operators": ["Zenith"], "countriesIso2": ["DE", "SE"]}},
]
REGISTRY = [
    {"name": "Equinix LD4", "owner": "Equinix", "code": "LD4", "city": "Slough", "mw": 20, "pue": 1.3},
]
# Only the restricted source says these.
SECRETS = ("Covert", "77.7", "hush", "Didcot")
RESTRICTED = [
    site("1", "Equinix", "LD4", "Slough", "GB", name="Covert One", itCapacityMw=77.7, **LIVE),
    site("2", "Covert", "DID1", "Didcot", "GB", itCapacityMw=77.7),
    {"key": "3", "entityType": "news_event", "title": "Covert buys Mesa", "url": STORY.format("hush")}
    | {"project": "[[main:mesa]]"},
]


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    """Four sources: a file, an API, a restricted file that wins where it is accepted, and a site that blocks."""
    desk, web = Desk(tmp_path_factory.mktemp("world")), Website()
    desk.publish("main", [SITES[0] | {"itCapacityMw": 22}, *SITES[1:]], priority=3, name=HOSTILE)

    web["/api/query"] = Answer(json.dumps(REGISTRY), content_type="application/json")
    columns = {"name": "name", "operatorName": "owner", "code": "code", "city": "city", "itCapacityMw": "mw"}
    fields = {field: {"column": column} for field, column in (columns | {"pue": "pue"}).items()}
    desk.connector(
        "registry",
        web.domain,
        name="The Registry",
        kind="dataset",
        mode="dataset",
        priority=4,
        homepage="https://registry.example/about",
        defaults={"countryIso2": "GB"},
        discovery={"seeds": ["/api/query?where=1"]},
        extractors={"sites": {"each": "row", "key": "{code}", "fields": fields}},
    )
    assert desk.run("registry")["counts"]["created"] == 1

    web["/dc/1"] = Answer("Forbidden", 403)
    rules = {"sites": {"fields": {"name": "h1"}}}
    desk.connector("walled", web.domain, discovery={"seeds": ["/dc/1"]}, extractors=rules, fetch={"maxLevel": 1})
    assert "blocked" in desk.start("run", "walled").communicate()[0]
    web.stop()

    desk.publish("hush", RESTRICTED, priority=2, licensePolicy="restricted")
    desk.publish("main", SITES, priority=3, name=HOSTILE)
    return desk


@pytest.fixture
def own_world(world, tmp_path):
    """A copy of the world that a test may change."""
    desk = Desk(tmp_path / "desk")
    shutil.copytree(world.folder, desk.folder, dirs_exist_ok=True)
    return desk


@pytest.fixture(scope="session")
def server(world):
    with serving(world.settings()) as client:
        yield client


@pytest.fixture(scope="session")
def report(world, tmp_path_factory):
    return write_report(world.settings(), tmp_path_factory.mktemp("report"))


@pytest.fixture(scope="module")
def browser(chromium):
    """Lasts for a module only, since Playwright keeps an event loop running in this thread."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module", params=["report", "server"])
def front(request):
    """The address of the pages, in a folder or on a server."""
    found = request.getfixturevalue(request.param)
    return found.as_uri() if request.param == "report" else found.url


@pytest.fixture(scope="module")
def page(browser, front):
    with browsing(browser, front) as opened:
        yield opened
