import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.errors import ConfigError
from tests.support.datasets import by_key, read


def mapped(tags, **element):
    node = {"type": "node", "id": 1, "lat": 52.091, "lon": 5.122, "tags": {"telecom": "data_center"} | tags}
    [record] = read("osm", {"elements": [node | element]}).accepted
    return record


@pytest.mark.parametrize(
    ("tags", "field", "value"),
    [
        ({"operator": "Heron", "ref": "UTR1"}, "name", None),
        ({"name": "Data Centers in Utrecht"}, "name", None),
        ({"operator": "Heron;Lark"}, "operatorName", None),
        ({"ref": "AMS-02"}, "code", "AMS-02"),
        ({"ref": "Building 2"}, "code", None),
        ({"wikidata": "Q5"}, "externalIds", {"osm": "node/1", "wikidata": "Q5"}),
        ({"wikidata": "Q5", "operator:wikidata": "Q5"}, "externalIds", {"osm": "node/1"}),
        ({"operator:wikidata": "Q5"}, "operatorIds", {"wikidata": "Q5"}),
        ({"operator:wikidata": "Q5;Q6"}, "operatorIds", None),
        ({"telecom": "exchange; data_center"}, "status", "operational"),
        ({"telecom": "exchange", "planned:telecom": "datacentre"}, "status", "planning"),
        ({"building": "construction"}, "status", "under_construction"),
        ({"abandoned": "yes"}, "status", "closed"),
        ({"construction": "yes"}, "status", None),
        ({"start_date": "2019-05"}, "openedOn", "2019-05"),
        ({"start_date": "1944"}, "openedOn", None),
        ({"data_center:power": "750 kW"}, "statedMw", 0.75),
        ({"data_center:power": "16000 MW"}, "statedMw", None),
    ],
)
def test_osm_tags(tags, field, value):
    assert mapped(tags).get(field) == value


def test_whole_degrees_keep_the_site_but_are_not_exact():
    assert mapped({}, lat=52, lon=5).get("geoPrecision") == "region"


@pytest.mark.parametrize(("shard", "country"), [("NL", "NL"), ("AS", None), ("AQ", None)])
def test_the_queried_country_is_given_only_to_a_point_inside_it(shard, country):
    node = {"type": "node", "id": 1, "lat": 52.091, "lon": 5.122, "tags": {"telecom": "data_center"}}
    [record] = read("osm", {"elements": [node]}, f"https://overpass.test/api/interpreter?country={shard}").accepted
    assert (record.get("countryIso2"), record.get("lat")) == (country, 52.091)


TAGS = ["name", "operator", "ref", "website", "start_date", "opening_date", "addr:country", "data_center:power"]


@given(st.dictionaries(st.sampled_from(TAGS), st.text(max_size=12) | st.sampled_from(["Home", "9999", "0 MW", "ZZ"])))
def test_no_tag_costs_an_element_its_record(tags):
    assert mapped(tags).get("lat") == 52.091


def wikidata(*rows):
    def cell(value):
        return {"value": f"http://www.wikidata.org/entity/{value}" if value[0] == "Q" else value}

    site = {"dc": "Q1", "dcLabel": "Heron Hall"}
    bindings = [{name: cell(value) for name, value in (site | row).items()} for row in rows]
    return by_key(read("wikidata", {"results": {"bindings": bindings}}))


@pytest.mark.parametrize(
    ("rows", "field", "value"),
    [
        ([{"coord": "POINT(5.122100 52.091200)"}], "geoPrecision", "parcel"),
        ([{"coord": "POINT(5.120000 52.100000)"}], "geoPrecision", "city"),
        ([{"closed": "2019-01-01T00:00:00Z"}, {"closed": "2021-01-01T00:00:00Z"}], "status", "closed"),
        ([{"closed": "2040-01-01T00:00:00Z"}], "status", None),
        ([{"operator": "Q2", "operatorLabel": "Heron"}], "operatorIds", {"wikidata": "Q2"}),
        ([{"operator": "Q2", "operatorLabel": "Heron"}, {"operator": "Q3"}], "operatorName", None),
    ],
)
def test_wikidata_values(rows, field, value):
    assert wikidata(*rows)["q1"].get(field) == value


def test_an_operator_has_a_parent_only_where_wikidata_names_one():
    owned = {"operator": "Q2", "operatorLabel": "Heron", "parent": "Q3", "parentLabel": "Lark Holdings"}
    assert wikidata(owned)["q2"].get("parentName") == "Lark Holdings"
    assert wikidata(owned, owned | {"parent": "Q4", "parentLabel": "Wren"})["q2"].get("parentName") is None


def test_a_peeringdb_claim_quotes_its_field():
    row = {"id": 4, "campus_id": 2, "org_id": 3, "name": "A", "zipcode": "20147", "updated": "2026-03-01T00:00:00Z"}
    record = by_key(read("peeringdb", {"data": [row]}))["fac/4"]
    assert (record.claims["postalCode"].quote, record.as_of) == ('"zipcode": "20147"', "2026-03-01T00:00:00Z")
    assert [link[:2] for link in record.relations] == [
        ("operator", "peeringdb:org/3"),
        ("campus", "peeringdb:campus/2"),
    ]


@pytest.mark.parametrize(
    ("connector", "reply", "code"),
    [
        ("peeringdb", {"data": [], "meta": {"error": "Invalid API key"}}, "api_error"),
        ("peeringdb", {"data": [], "meta": {"truncated": "at 250 rows"}}, "truncated"),
        ("peeringdb", {}, "unexpected_reply"),
        ("osm", "<html>Busy</html>", "invalid_json"),
        ("osm", {"elements": [], "remark": "runtime error: Query run out of memory"}, "overpass_aborted"),
        ("wikidata", '{"results": {"bindings": [', "invalid_json"),
        ("wikidata", {"status": "ERROR", "exception": "Operation timed out"}, "query_timeout"),
        ("wikidata", {"status": "ERROR", "exception": "Invalid SPARQL query"}, "api_error"),
        ("worldbank", {}, "unexpected_reply"),
    ],
)
def test_a_failure_is_never_an_empty_listing(connector, reply, code):
    done = read(connector, reply)
    assert (done.extraction.unreadable, [issue.code for issue in done.issues]) == (True, [code])


@pytest.mark.parametrize(
    ("implementation", "params", "complaint"),
    [
        ("osm_overpass", {"countries": ["Germany"]}, "not an ISO 3166-1"),
        ("worldbank", {"indicators": ["GDP"]}, "not one of"),
        ("peeringdb", {"baseUrl": "example.org"}, "scheme and a host"),
        ("files", {}, "paths: is required"),
        ("github", {"repo": "https://github.com/a/b", "paths": "*.md"}, "owner/name"),
    ],
)
def test_wrong_params_are_named(workspace, implementation, params, complaint):
    with pytest.raises(ConfigError, match=complaint):
        get_connector(workspace.connector("d", "localhost", implementation=implementation, params=params))
