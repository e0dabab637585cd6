"""PeeringDB, Overpass, Wikidata and the World Bank, through `dci run` against imitations on loopback."""

import json
from datetime import UTC, datetime

import pytest

from dci_scrapy import __version__
from tests.support.datasets import Overpass, PeeringDb, as_json, codes, exported
from tests.support.web import Answer

MARCH_1 = int(datetime(2026, 3, 1, tzinfo=UTC).timestamp())


def connect(workspace, site, implementation, **params):
    params.setdefault("baseUrl", site.url)
    workspace.connector("d", site.domain, kind="registry", mode="api", implementation=implementation, params=params)


@pytest.fixture
def peeringdb(workspace, site):
    service = PeeringDb(site)
    service.save("org", 1, name="Larkspur BV", country="NL")
    service.save("org", 2, name="A Private Person")
    service.save("campus", 1, name="Larkspur Park", org_id=1, country="NL")
    for number in (1, 2, 3):
        fields = {"org_id": 1, "campus_id": 1, "country": "NL", "tech_email": "kim@larkspur.example"}
        service.save("fac", number, name=f"Larkspur UTR{number}", **fields)
    service.save("org", 4, name="Leaving BV")
    service.save("fac", 3, org_id=4)
    service.save("ix", 1, name="Lark-IX", org_id=1, country="NL")
    service.save("ixfac", 1, ix_id=1, fac_id=1)
    service.save("ixfac", 2, ix_id=1, fac_id=2)
    connect(workspace, site, "peeringdb")
    return service


def test_peeringdb_changes_and_deletions_reach_the_index_that_a_full_run_makes(workspace, site, peeringdb):
    workspace.run("d", PEERINGDB_API_KEY="s3cret-key")
    assert {visit.headers["Authorization"] for visit in site.visits_to("/api")} == {"Api-Key s3cret-key"}
    assert not any(b"s3cret-key" in path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file())

    peeringdb.day = 2
    peeringdb.save("fac", 1, city="Utrecht")
    peeringdb.save("fac", 3, status="deleted")
    peeringdb.save("org", 2, city="Ede")
    peeringdb.save("org", 3, name="Newcomer BV")
    peeringdb.save("fac", 4, name="Newcomer GRQ1", org_id=3, country="NL")
    peeringdb.save("campus", 2, name="Not Yet Park", status="pending")
    peeringdb.save("ixfac", 2, status="deleted")
    run = workspace.run("d")

    assert site.visits_to("/api/fac")[-1].query == {"depth": "0", "since": str(MARCH_1)}
    assert [run["counts"][name] for name in ("created", "updated", "tombstoned")] == [2, 2, 2]
    index = exported(workspace)
    assert set(index) == {"d:fac/1", "d:fac/2", "d:fac/4", "d:campus/1", "d:ix/1", "d:org/1", "d:org/3"}
    assert index["d:fac/1"]["city"] == "Utrecht"
    assert "kim@" not in json.dumps(index)
    quiet = workspace.run("d")
    assert (quiet["status"], quiet["health"]) == ("published", "ok")
    assert quiet["snapshotDigest"] == run["snapshotDigest"] == workspace.run("d", "--full")["snapshotDigest"]


def test_peeringdb_keeps_its_records_and_cursor_through_a_refusal(workspace, site, peeringdb):
    workspace.run("d")
    peeringdb.day = 2
    peeringdb.save("fac", 3, status="deleted")
    site["/api/ix"] = as_json({"meta": {"error": "Request was throttled"}}, 429, **{"Retry-After": 3000})
    failed = workspace.run("d", expect=1)
    assert (failed["status"], failed["counts"]["tombstoned"]) == ("failed", 0)

    site["/api/ix"] = peeringdb.answer
    assert workspace.run("d")["counts"]["tombstoned"] == 2
    assert site.visits_to("/api/fac")[-1].query["since"] == str(MARCH_1)


def test_peeringdb_sites_follow_a_renamed_organisation_and_a_deleted_campus(workspace, peeringdb):
    workspace.run("d")
    peeringdb.day = 2
    peeringdb.save("org", 4, name="Staying BV")
    peeringdb.save("campus", 1, status="deleted")
    peeringdb.tables["fac"][3].pop("campus_id")  # a campus holds only its own organisation's facilities
    changed = workspace.run("d")
    assert exported(workspace)["d:fac/3"]["operatorName"] == "Staying BV"
    assert changed["counts"]["updated"] == 4
    assert workspace.run("d")["snapshotDigest"] == changed["snapshotDigest"]
    assert workspace.run("d", "--full")["counts"]["updated"] == 0


@pytest.mark.parametrize("trial", [["--dry-run"], ["--limit", "9"]], ids=["dry", "limited"])
def test_a_peeringdb_trial_leaves_the_whole_listing_to_the_real_run(workspace, site, peeringdb, trial):
    workspace.dci("run", "d", *trial)
    assert all({"limit", "id__in"} & set(visit.query) for visit in site.visits_to("/api"))
    workspace.run("d")
    assert site.visits_to("/api/fac")[-1].query == {"depth": "0"}
    assert len(exported(workspace)) == 7


def node(number, lat, lon, tags=None):
    return {"type": "node", "id": number, "lat": lat, "lon": lon, "tags": tags or {"telecom": "data_center"}}


def test_overpass_finds_each_way_of_tagging_on_a_mirror_under_a_path(workspace, site):
    service = Overpass(site, "/osm")
    taggings = [
        {"building": "data_centre"},
        {"building": "yes", "building:use": "office;data_center"},
        {"telecom": "data_centre;exchange"},
        {"industrial": "datacenter"},
        {"planned:telecom": "data_center"},
        {"telecom": "exchange"},
    ]
    service.countries["NL"] = [node(n, 52.011 + n / 10, 5.122, tags) for n, tags in enumerate(taggings)]
    connect(workspace, site, "osm_overpass", countries=["NL"], baseUrl=f"{site.url}/osm/api/interpreter")
    workspace.run("d")
    statuses = {key: entity["status"] for key, entity in exported(workspace).items()}
    assert statuses == {f"d:node/{n}": "operational" for n in range(4)} | {"d:node/4": "planning"}


def test_overpass_is_asked_for_more_room_only_where_needed_and_a_lagging_mirror_removes_nothing(workspace, site):
    service = Overpass(site)
    service.countries["NL"] = [node(1, 52.091, 5.122), node(2, 52.391, 4.892)]
    service.troubles["NL"] = [as_json({"elements": [], "remark": "runtime error: Query run out of memory"})]
    connect(workspace, site, "osm_overpass", countries=["BE", "NL"])
    workspace.run("d")
    assert [size // 2**20 for _, size in service.allowances] == [128, 128, 512]

    service.data_date = "2026-01-01T00:00:00Z"
    service.countries["NL"].pop()
    assert "stale_mirror" in codes(workspace.run("d", expect=1))
    assert len(exported(workspace)) == 2


def test_overpass_timeout_fails_one_shard_and_removes_nothing(workspace, site):
    service = Overpass(site)
    border = node(9, 51.2501, 4.9502)
    service.countries = {"BE": [node(1, 50.851, 4.352), node(2, 50.641, 5.572), border], "NL": [border]}
    service.troubles = {"NL": [Answer("<p>No slot</p>", 429)]}
    connect(workspace, site, "osm_overpass", countries=["NL", "be"])
    first = workspace.run("d")
    assert (first["counts"]["created"], codes(first)) == (3, set())

    timeout = {"elements": [node(1, 50.851, 4.352)], "remark": "runtime error: Query timed out"}
    service.troubles = {"BE": [as_json(timeout)] * 2}
    service.countries["NL"].append(node(3, 52.091, 5.122))
    failed = workspace.run("d", expect=1)
    assert (failed["status"], codes(failed)) == ("failed", {"overpass_aborted"})
    index = exported(workspace)
    countries = {key: entity["countryIso2"] for key, entity in index.items()}
    assert countries == {"d:node/1": "BE", "d:node/2": "BE", "d:node/9": "BE", "d:node/3": "NL"}

    connect(workspace, site, "osm_overpass", countries=["NL"])
    workspace.run("d")
    after = exported(workspace)
    assert set(after) == {"d:node/9", "d:node/3"}
    assert after["d:node/9"]["id"] == index["d:node/9"]["id"]


def test_overpass_asks_again_only_for_the_country_that_was_refused(workspace, site):
    service = Overpass(site)
    countries = ["BE", "DE", "ES", "FR", "IT", "NL"]
    service.countries = {"BE": [node(1, 50.851, 4.352)], "NL": [node(2, 52.091, 5.122)]}
    service.troubles["NL"] = [Answer("<p>Too busy</p>", 504)] * 14
    connect(workspace, site, "osm_overpass", countries=countries)

    def asked_at(time):
        service.asked.clear()
        workspace.start("run", "d", DCI_NOW=f"2026-03-{time}:00Z").communicate(timeout=120)
        return sorted(set(service.asked))

    assert asked_at("01T00") == countries
    assert [asked_at(f"01T0{hour}") for hour in range(1, 6)] == [["NL"]] * 5
    assert asked_at("08T00") == countries  # the others' turn has come again
    assert asked_at("08T01") == ["NL"]
    assert set(exported(workspace)) == {"d:node/1", "d:node/2"}
    assert asked_at("08T02") == countries


def test_overpass_stops_asking_a_server_that_refuses_everything(workspace, site):
    site["/api/interpreter"] = Answer("Not acceptable", 406)
    connect(workspace, site, "osm_overpass")
    assert "service_down" in codes(workspace.run("d", expect=1))
    agents = [visit.headers["User-Agent"] for visit in site.visits_to("/api")]
    assert agents == [f"DCI/{__version__} ops@example.org"] * 5


def test_wikidata_reply_that_breaks_off_removes_nothing(workspace, site):
    item = {"dc": {"value": "http://www.wikidata.org/entity/Q9"}, "dcLabel": {"value": "Heron Hall"}}
    site["/sparql"] = as_json({"results": {"bindings": [item]}})
    connect(workspace, site, "wikidata")
    workspace.dci("crawl", "wikidata", "-a", "connector=d")
    site["/sparql"] = Answer('{"results": {"bindings": [{"dc"\njava.util.concurrent.TimeoutException')
    assert "query_timeout" in codes(workspace.run("d", expect=1))
    site["/sparql"] = as_json({"status": "ERROR", "exception": "Operation timed out. Last operation: Join"}, 429)
    assert {"query_timeout", "contact_missing"} <= codes(workspace.run("d", expect=1, DCI_CONTACT=""))
    assert exported(workspace)["d:q9"]["externalIds"] == {"wikidata": "Q9"}


def test_worldbank_gathers_pages_and_indicators_and_outlives_one_that_fails(workspace, site):
    def observed(indicator, country, value):
        return {"indicator": {"id": indicator}, "country": {"id": country, "value": country}, "date": "2024"} | value

    def population(visit):
        country = {"1": "NA", "2": "EU"}[visit.query["page"]]
        return as_json([{"pages": 2}, [observed("SP.POP.TOTL", country, {"value": 5})]])

    gdp = "/v2/country/all/indicator/NY.GDP.MKTP.CD"
    site["/v2/country"] = as_json([{"pages": 1}, [{"iso2Code": "EU", "region": {"id": "NA"}}]])
    site["/v2/country/all/indicator/SP.POP.TOTL"] = population
    site["/v2/country/all/indicator/IT.NET.USER.ZS"] = as_json([{"pages": 0}, None])
    site[gdp] = as_json([{"pages": 1}, [observed("NY.GDP.MKTP.CD", "NA", {"value": 7.5})]])
    connect(workspace, site, "worldbank", indicators=["SP.POP.TOTL", "IT.NET.USER.ZS", "NY.GDP.MKTP.CD"])
    workspace.run("d")
    site[gdp] = as_json([{"message": [{"id": "120", "value": "Not valid"}]}])
    site["/v2/country/all/indicator/IT.NET.USER.ZS"] = as_json([{}, [observed("IT.NET.USER.ZS", "NA", {"value": 62})]])
    assert "api_error" in codes(workspace.run("d", expect=1))
    [namibia] = workspace.rows("export")
    assert (namibia["population"], namibia["gdpUsd"], namibia["gdpUsdYear"]) == (5, 7.5, 2024)
    assert namibia["internetUsersPct"] == 62
