"""Real replies of the dataset services, and the providers' real region lists."""

import gzip
import json
from collections import Counter

import pytest

from dci_scrapy.model.document import Document
from dci_scrapy.parsers.files.repository import throttled_for
from tests.support.datasets import by_key, read


@pytest.fixture
def saved(corpus):
    return lambda name: (corpus / "apis" / name).read_bytes()


def test_every_overpass_element_is_a_facility_and_the_timeout_a_failure(corpus):
    for path in (corpus / "apis/overpass/europe").glob("*.json"):
        done = read("osm", path.read_bytes())
        assert done.extraction.unreadable == (path.stem == "RU")
        assert set(by_key(done)) == {f"{e['type']}/{e['id']}" for e in json.loads(path.read_bytes())["elements"]}
        assert all(record.get("lat") for record in done.accepted)


def test_osm_construction_and_proposals(saved):
    records = read("osm", saved("overpass/us_construction_proposed.json")).accepted
    assert Counter(record.get("status") for record in records) == {"under_construction": 15, "planning": 1}


@pytest.mark.parametrize(
    ("listing", "kind", "count"),
    [("fac", "facility", 287), ("org", "operator", 25), ("ix", "ixp", 25), ("campus", "campus", 10)],
)
def test_peeringdb_listings_are_told_apart_without_a_url(saved, listing, kind, count):
    done = read("peeringdb", saved(f"peeringdb/{listing}.json"))
    assert (Counter(record.kind for record in done.accepted), done.issues) == ({kind: count}, [])


def test_every_ixfac_row_is_a_relation(saved):
    links = json.loads(saved("peeringdb/ixfac.json"))["data"]
    exchanges = read("peeringdb", json.loads(saved("peeringdb/ix.json")) | {"ixfac": links}).accepted
    found = {(ix.key, link.target) for ix in exchanges for link in ix.relations if link.predicate == "facility"}
    assert found == {(f"peeringdb:ix/{link['ix_id']}", f"peeringdb:fac/{link['fac_id']}") for link in links}


def test_wikidata_rows_are_gathered_by_item(saved):
    sites = by_key(read("wikidata", saved("wikidata/sparql_datacenters_us.json")))
    assert len(sites) == 12
    assert (sites["q227873"].get("lat"), sites["q227873"].get("lng")) == (40.7108, -74.0012)
    assert (sites["q138001063"].get("operatorName"), sites["q51078337"].get("operatorName")) == ("Meta", None)


@pytest.mark.parametrize(
    ("connector", "name", "codes"),
    [
        ("wikidata", "api_error_maxlag", ["api_error"]),
        ("wikidata", "wbgetentities_error", ["api_error"]),
        ("wikidata", "wbgetentities_missing", ["unexpected_reply"]),
        ("wikidata", "wbgetentities_Q1", ["unexpected_reply"]),
        ("worldbank", "error_120", ["api_error"]),
        ("worldbank", "country_EUU", []),
        ("worldbank", "population_aggregates", []),
    ],
)
def test_replies_that_hold_no_record(saved, connector, name, codes):
    done = read(connector, saved(f"{connector}/{name}.json"))
    assert (done.extraction.records, [issue.code for issue in done.issues]) == ([], codes)


def test_world_bank_countries(saved):
    albania = by_key(read("worldbank", saved("worldbank/population_3_countries.json")))["al"]
    assert (albania.get("population"), albania.get("populationYear")) == (2970017, 2007)
    done = read("worldbank", gzip.decompress(saved("worldbank/gdp_all_countries.json.gz")))
    assert not done.issues
    assert len(done.accepted) > 200
    assert {"na", "xk", "zh", "1w", "eu", "xc", "xd", "oe"} & set(by_key(done)) == {"na", "xk"}


def test_recorded_github_replies_are_not_taken_for_throttling(saved):
    exchanges = json.loads(saved("github/contents.json")) + json.loads(saved("github/link_pagination.json"))
    docs = [Document("g", "", "", b"", None, each["status"], each["headers"]) for each in exchanges]
    assert [throttled_for(doc, now=0) for doc in docs] == [None] * 7


@pytest.mark.parametrize(
    ("connector", "name", "count", "key", "expected"),
    [
        ("aws", "aws_regions_excerpt.md", 34, "us-west-1", {"regionName": "California", "zoneCount": 3}),
        ("aws", "aws_regions_excerpt.md", 34, "ca-central-1", {"countryIso2": "CA", "city": None}),
        ("azure", "azure_regions_list.md", 57, "westus2", {"regionName": "Washington", "city": None}),
        ("azure", "azure_regions_list.md", 57, "francecentral", {"city": "Paris", "isRestricted": None}),
        ("gcp", "gcp_zones_excerpt.html", 5, "europe-north1", {"countryIso2": "FI", "zoneCount": 3}),
        ("gcp", "gcp_region_picker.json", 40, "africa-south1", {"countryIso2": "ZA", "lat": None}),
        ("oracle", "oracle_regions_excerpt.html", 45, "us-sanjose-1", {"countryIso2": "US", "regionName": "CA"}),
        ("ibm", "ibm_locations.md", 13, "us-east", {"city": "Washington DC", "zoneCount": 3}),
        ("alibaba", "alibaba_regions_2021.md", 24, "eu-west-1", {"city": "London", "countryIso2": "GB"}),
        ("tencent", "tencent_regions.md", 18, "ap-hongkong", {"countryIso2": "HK", "zoneCount": 3}),
        ("alibaba", "alibaba_regions_2026_excerpt.html", 4, "cn-beijing", {"city": "Beijing", "zoneCount": 12}),
        ("tencent", "tencent_regions_2026_excerpt.html", 4, "ap-chengdu", {"city": "Chengdu", "zoneCount": 2}),
        ("meta", "meta_locations_excerpt.html", 12, "georgia/stanton-springs", {"countryIso2": "US"}),
    ],
)
def test_region_lists(saved, connector, name, count, key, expected):
    records = by_key(read(connector, saved(f"cloud/{name}")))
    assert len(records) == count
    assert all(record.get("countryIso2") for record in records.values())
    assert {field: records[key].get(field) for field in expected} == expected


def test_googles_map(saved):
    body = saved("cloud/google_locations_2026_excerpt.html")
    records = read("google", body, "https://datacenters.google/locations/").accepted
    assert Counter(record.get("status") for record in records) == {"planning": 4, "operational": 3}
    assert Counter(record.get("countryIso2") for record in records) == {"US": 5, "IN": 1, "UY": 1}
    assert [sum(bool(record.get(name)) for record in records) for name in ("city", "county", "lat")] == [2, 3, 3]


def test_wikidata_points_are_the_same_in_capitals(saved):
    reply = saved("wikidata/sparql_datacenters_us.json")
    blazegraph, qlever = (read("wikidata", body).accepted for body in (reply, reply.replace(b"Point(", b"POINT(")))
    assert [record.values() for record in qlever] == [record.values() for record in blazegraph]
    assert all(record.get("lat") for record in qlever)
