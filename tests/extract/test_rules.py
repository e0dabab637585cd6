import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.config import expressions
from dci_scrapy.extract import scopes
from dci_scrapy.extract.values import TRANSFORMS, Locale, field_reader
from dci_scrapy.model.kinds import KINDS
from tests.support.reading import URL, codes, read


def claim(body, field, rule, **more):
    done = read(f"<h1>Acme FRA1</h1>{body}", {"name": "h1", field: rule}, **more)
    return done.extraction.records[0].claims.get(field)


@pytest.mark.parametrize(
    ("field", "transform", "words", "value"),
    [
        ("itCapacityMw", "mw", "0.675MW Critical IT Load", 0.675),
        ("itCapacityMw", "mw", "1.125 MW", 1.125),
        ("itCapacityMw", "mw", "750 kW", 0.75),
        ("itCapacityMw", "mw", "12", 12),
        ("itCapacityMw", "mw", "12 MWh", None),
        ("itCapacityMw", "mw", "-5 MW", -5),
        ("itCapacityMw", "mw", "- 5 MW", 5),
        ("externalIds", None, "x77", {"acme": "x77"}),
        ("itCapacityMw", None, "1,200 MW", 1200),
        ("itCapacityMw", "float", "500 kW", 0.5),
        ("buildingSqm", "sqm", "45 000 m²", 45000),
        ("buildingSqm", "sqm", "1.2M sq ft", pytest.approx(111484, abs=1)),
        ("siteAreaHa", "ha", "100 acres", pytest.approx(40.47, abs=0.01)),
        ("openedOn", "date", "March 2021", "2021-03"),
        ("expectedOpening", None, "Q3 2028", "2028-Q3"),
        ("status", "status", "Under Construction", "under_construction"),
        ("status", None, "Ask us", None),
        ("facilityType", "type", "Hyperscale", "hyperscale"),
        ("countryIso2", "country", "Norway", "NO"),
        ("rackCount", "int", "1,200 racks", 1200),
        ("rackCount", "int", "2.5 racks", None),
        ("pue", "float", "PUE 1,125", 1.125),
        ("lat", "float", "52.123", None),  # read, then withheld for want of a longitude
        ("city", "trim", "  Sankt \n Leon ", "Sankt Leon"),
        ("code", "lower", "FRA1", "fra1"),
        ("website", "url", "../about", "https://acme.test/about"),
        ("website", "url", "javascript:alert(1)", None),
        ("isHyperscale", "bool", "No", False),
        ("isHyperscale", "bool", "Yes.", True),
        ("isHyperscale", "bool", "Perhaps", None),
        ("tier", None, "Tier 3 design", "III"),
        ("tier", None, "Tier III or Tier IV", None),
        ("certifications", None, "ISO 27001, SOC 2; PCI DSS", ["ISO 27001", "SOC 2", "PCI DSS"]),
        ("address", None, "1 Quay Road,<br>Unit 4", "1 Quay Road, Unit 4"),
    ],
)
def test_transforms(field, transform, words, value):
    found = claim(f"<p>{words}</p>", field, {"selector": "p", "transform": transform})
    assert (found and found.value) == value


def test_money_keeps_its_currency_and_is_never_taken_for_dollars():
    rule = {"selector": "p", "transform": "money"}
    done = read(
        "<h1>N</h1><p>€1.2 billion</p>", {"name": "h1", "investment": rule, "investmentUsd": rule}, kind="project"
    )
    assert done.accepted[0].values() == {"name": "N", "investment": {"amount": 1.2e9, "currency": "EUR"}}


def test_a_declared_decimal_mark_settles_a_tie():
    assert claim("<p>1.125 MW</p>", "statedMw", "p", decimal=",").value == 1125
    assert claim("<p>12.500 m²</p>", "buildingSqm", "p", decimal=",").value == 12500


@pytest.mark.parametrize(
    ("body", "field", "pattern", "value", "qualifier"),
    [
        ("Power: 750 kW", "statedMw", r"Power: (\d+)", 0.75, None),
        ("10,000 sq ft", "buildingSqm", r"([\d,]+) sq", pytest.approx(929, abs=1), None),
        ("up to 30 MW", "statedMw", r"(\d+ MW)", 30, "up_to"),
        ("20MW+ in all", "statedMw", r"(\d+MW)", 20, "at_least"),
        ("500+ racks", "rackCount", r"(\d+)\+? racks", 500, "at_least"),
    ],
)
def test_a_captured_figure_keeps_its_unit_and_qualifier(body, field, pattern, value, qualifier):
    found = claim(f"<p>{body}</p>", field, {"regex": pattern})
    assert (found.value, found.qualifier, found.quote) == (value, qualifier, body)


def test_a_regex_that_catches_part_of_a_figure_gives_nothing():
    assert claim("<p>1.125 MW</p>", "statedMw", {"regex": r"(\d+) MW"}) is None


def test_a_quote_is_the_words_around_the_value():
    filler = "more words " * 60
    for rule in ("p", {"regex": r"\d+ MW"}):
        found = claim(f"<p>{filler}it offers 36 MW of IT load {filler}</p>", "itCapacityMw", rule)
        assert "it offers 36 MW of IT load" in found.quote
        assert len(found.quote) <= 200


def test_an_unreadable_first_match_is_not_replaced_by_another_or_by_the_default():
    done = read("<h1>A</h1><p>Ask us</p><p>Open</p>", {"name": "h1", "status": {"selector": "p", "default": "closed"}})
    assert (done.accepted[0].get("status"), codes(done.issues)) == (None, ["unreadable_value"])


def test_selector_options():
    body = '<meta property="og:locality" content="Hanau"><i data-c="FRA1">x</i><ul><li>SOC 2<li>ISO 9001<li>SOC 2</ul>'
    assert claim(body, "city", {"meta": "OG:locality"})[:3] == ("Hanau", "meta:OG:locality", "Hanau")
    assert claim(body, "code", {"selector": "i", "attr": "data-c"}).value == "FRA1"
    assert claim(body, "code", {"selector": "li", "regex": r"(?<kind>iso) (\d+)", "group": 2}).value == "9001"
    assert claim(body, "code", {"selector": "li", "regex": r"(?<kind>iso) \d", "group": "kind"}).value == "ISO"
    assert claim(body, "code", {"selector": "li", "regex": "iso", "regexFlags": ""}) is None
    assert claim(body, "certifications", {"selector": "li", "all": True}).value == ["SOC 2", "ISO 9001"]
    assert claim(body, "rackCount", {"selector": "li", "all": True}) is None
    assert claim(body, "tier", {"selector": "b", "default": 3}).basis == "default"


def test_almost_valid_jsonld_is_read_beside_a_broken_block():
    geo = '{"latitude": "52.300", "longitude": 4.9}'
    place = '{"@graph": [{"@type": ["schema:Place"], "name": "A &amp; B\n", "geo": ' + geo + ",}]}"
    body = (
        '<script type="application/ld+json">{"@type": </script>'
        f'<script type="application/ld+json">/*<![CDATA[*/ {place}; /*]]>*/</script>'
    )
    paths = {"name": "$.name", "lat": "$.geo.latitude", "lng": "$.geo.longitude"}
    done = read(body, {name: {"jsonld": "Place", "jsonPath": path} for name, path in paths.items()})
    assert done.accepted[0].values() == {"name": "A & B", "lat": 52.3, "lng": 4.9, "geoPrecision": "exact"}
    assert codes(done.issues) == ["invalid_jsonld"]


def test_embedded_json():
    body = (
        '<script id="__NEXT_DATA__" type="application/json">{"site": {"mw": 1.125, "certs": ["A", "B"]}}</script>'
        """<script>window.__STATE__ = {"city": "Hanau"};</script><div data-p='{"racks": 40}'></div>"""
    )
    assert claim(body, "statedMw", "$.site.mw", decimal=",").value == 1.125
    assert claim(body, "certifications", {"jmespath": "site.certs"}).value == ["A", "B"]
    assert claim(body, "city", "$..city").value == "Hanau"
    assert claim(body, "rackCount", {"selector": "div", "attr": "data-p", "jsonPath": "$.racks"}).value == 40


@pytest.mark.parametrize("each", ["$.sites[*]", "$.sites", "sites", "sites[?id > `0`]"])
@pytest.mark.parametrize("content_type", ["application/json", "text/html"])
def test_each_on_json(each, content_type):
    body = json.dumps({"sites": [{"id": 7, "n": "One"}, {"id": 8, "n": "Two"}]})
    fields = {"id": "$.id", "name": {"jmespath": "n"}, "externalIds.acme": "$.id"}
    done = read(body, fields, content_type, each=each, key="{id}")
    assert [(record.key, record.values()) for record in done.accepted] == [
        ("acme:7", {"name": "One", "externalIds": {"acme": "7"}}),
        ("acme:8", {"name": "Two", "externalIds": {"acme": "8"}}),
    ]


def test_each_on_xml_ignores_namespaces():
    body = '\ufeff\n<all xmlns="urn:a" xmlns:g="urn:g"><Site id="A1"><n>One</n><g:mw>4</g:mw></Site></all>'
    fields = {"name": "n", "code": {"attr": "id"}, "statedMw": "mw"}
    [record] = read(body, fields, "application/xml", each="Site", key="acme:{code}").accepted
    assert (record.key, record.values()) == ("acme:a1", {"name": "One", "code": "A1", "statedMw": 4})


def cards(*sites):
    return "".join(f"<div><h2>{name}</h2><b>{code}</b><i>{city}</i></div>" for name, code, city in sites)


CARD = {"name": "h2", "code": "b", "city": "i"}


def test_default_keys_survive_reordering():
    sites = [("North", "", "Oslo"), ("North", "", "Bergen"), ("South", "S1", "Oslo")]
    first, second = (
        {record.key: record.values() for record in read(cards(*order), CARD, each="div").accepted}
        for order in (sites, sites[::-1])
    )
    assert first == second
    assert len(first) == 3


def test_records_that_lack_a_key_part_do_not_collide():
    done = read(cards(("A", "", "Oslo"), ("B", "", "Oslo")), CARD, each="div", key="acme:{code}")
    assert len({record.key for record in done.accepted}) == 2
    assert codes(done.issues) == ["key_incomplete"] * 2


def test_one_key_for_two_records_is_a_collision_but_a_repeat_is_not():
    sites = cards(("A", "X1", "Oslo"), ("A", "X1", "Oslo"), ("B", "x1", "Oslo"))
    done = read(sites, CARD, each="div", key="acme:{code}")
    assert ([record.get("name") for record in done.accepted], codes(done.issues)) == (["A"], ["key_collision"])
    assert done.extraction.partial


def test_url_keys_and_certainty():
    assert read("<h2>A</h2>", CARD, key="{url}").accepted[0].key == f"acme:{URL}"
    done = read(cards(("A", "", ""), ("B", "B1", "")), CARD, each="div", minCertainty=0.5)
    assert [(record.get("name"), round(record.certainty, 2)) for record in done.accepted] == [("B", 0.67)]


def test_a_backtracking_regex_costs_one_document(monkeypatch):
    monkeypatch.setattr(expressions, "REGEX_SECONDS", 0.02)
    done = read(f"<h1>{'a' * 80}!</h1>", {"name": {"regex": "^(a|aa)+$"}})
    assert (codes(done.issues), done.extraction.unreadable) == (["regex_timeout"], True)


def test_slow_rules_cost_one_document(monkeypatch):
    monkeypatch.setattr(scopes, "RULE_SECONDS", -1)
    assert codes(read("<h1>A</h1>", {"name": "h1"}).issues) == ["rules_timeout"]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123456789 .,-+MWkm²sqft$€\x00\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["value", "amount", "name"]), inner),
    max_leaves=5,
)


@given(VALUES)
def test_no_value_crashes_a_reader_and_reading_twice_changes_nothing(value):
    locale = Locale(URL)
    for transform in TRANSFORMS.values():
        transform(value, locale)
    for kind, fields in KINDS.items():
        for name in fields:
            if reading := field_reader(kind, name)(value, locale):
                assert field_reader(kind, name)(reading.value, locale).value == reading.value
                json.dumps(reading.value, allow_nan=False, ensure_ascii=False).encode()
