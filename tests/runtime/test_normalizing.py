import json

import pytest

from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.extract.validating import validate
from dci_scrapy.model.record import Claim, Origin, Record
from tests.support.reading import FETCHED, URL, codes, connector

ACME = connector()
FIXES = connector(implementation="files", priority=1)
PROSE = "The developer told the council that work would go on through the winter. " * 12


def checked(kind="facility", source=ACME, **values):
    claims = {name: value if isinstance(value, Claim) else Claim(value, "test") for name, value in values.items()}
    record = Record(kind, "FRA1", claims, origin=Origin("doc_1", URL, FETCHED))
    return record, codes(normalize(record, source) + validate(record, source))


def test_values_are_typed_and_what_cannot_be_is_dropped():
    record, issues = checked(name=" A\0\ud800 \u202eB", statedMw="20MW+", pue="low", colour="red", country="Germany")
    assert (record.key, record.values()) == ("acme:fra1", {"name": "A B", "statedMw": 20, "countryIso2": "DE"})
    assert record.claims["statedMw"] == Claim(20, "test", "20MW+", "high", "at_least")
    assert issues == ["unreadable_value", "unknown_field"]


def test_normalizing_twice_changes_nothing():
    record, _ = checked(name="A", statedMw="750 kW", lat="50.1", lng="8.7", tier=3, openedOn="May 2020")
    once = record.as_json()
    assert normalize(record, ACME) == []
    assert record.as_json() == once


def test_defaults_fill_only_silence_and_only_fields_of_the_kind():
    source = connector(kind="dataset", defaults={"countryIso2": "NO", "status": "operational", "providerName": "X"})
    record, _ = checked(source=source, name="A", status="ask us")
    assert record.values() == {"name": "A", "countryIso2": "NO"}
    assert record.claims["countryIso2"] == Claim("NO", "default", "", "moderate", None, "default")


def test_only_a_correction_blanks_a_field_or_lacks_a_name():
    record, issues = checked(source=FIXES, pue=None, lat=None)
    assert (record.values(), issues) == ({"pue": None, "lat": None, "lng": None}, [])
    record, issues = checked(pue=None)
    assert (record.values(), issues) == ({}, ["missing_name"])


def test_a_deletion_passes():
    record = Record("facility", "Fac/1", deleted=True)
    assert normalize(record, ACME) + validate(record, ACME) == []
    assert (record.key, record.claims) == ("acme:fac/1", {})


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ({"lat": -77.49, "lng": 39.04}, "coordinates_outside_country"),
        ({"lat": 0, "lng": 0}, "coordinates_invalid"),
        ({"lat": 139.04, "lng": -77.49}, "coordinates_invalid"),
        ({"lat": 39.04}, "coordinates_incomplete"),
    ],
)
def test_bad_coordinates_are_withheld_and_the_facility_stays(position, code):
    record, issues = checked(name="A", countryIso2="US", geoPrecision="exact", **position)
    assert (record.values(), issues) == ({"name": "A", "countryIso2": "US"}, [code])


@pytest.mark.parametrize(
    ("kind", "lat", "lng", "precision"),
    [
        ("operator", 39.04, -77.49, "exact"),
        ("dataset", 39.04, -77.49, "city"),
        ("dataset", 39.0412, -77.4933, "exact"),
        ("operator", 39, -77, "region"),
    ],
)
def test_precision_is_inferred(kind, lat, lng, precision):
    claim = checked(source=connector(kind=kind), name="A", lat=lat, lng=lng)[0].claims["geoPrecision"]
    assert (claim.value, claim.basis) == (precision, "inferred")


def test_a_publishers_prose_is_not_kept_in_any_field():
    news = connector(kind="news")
    event, _ = checked("news_event", news, title="T", summary=PROSE, text=PROSE, mentions={"cities": [PROSE]})
    assert event.claims.keys() == {"title", "summary"}
    assert 380 < len(event.get("summary")) <= 400
    quote = f"{PROSE[:130]} a 1.2 GW campus {PROSE}"
    project, issues = checked(
        "project",
        news,
        name="P",
        description=PROSE,
        address=PROSE,
        website=f"/a {PROSE}",
        plannedPowerMw=Claim(1200, "test", quote),
    )
    assert issues == ["unreadable_value", "rights_blocked", "rights_blocked"]
    assert "a 1.2 GW campus" in project.claims["plannedPowerMw"].quote
    assert PROSE[:130] not in json.dumps(project.as_json())


@pytest.mark.parametrize(
    ("kind", "keep", "kept"), [("government", True, True), ("government", False, False), ("operator", True, False)]
)
def test_text_needs_keep_text_and_a_public_source(kind, keep, kept):
    source = connector(kind=kind, extractors={"a": {"parser": "news_article_v1", "params": {"keepText": keep}}})
    assert ("text" in checked("news_event", source, title="T", text=PROSE)[0].claims) is kept


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"itCapacityMw": 0}, ["implausible_mw"]),
        ({"plannedPowerMw": -5}, ["implausible_mw"]),
        ({"statedMw": 1000}, []),
        ({"statedMw": 1001}, ["facility_too_large"]),
        ({"statedMw": 10_000, "name": "North Campus"}, []),
        ({"statedMw": 10_001, "kind": "campus"}, ["implausible_mw"]),
        ({"plannedPowerMw": 5000, "kind": "project"}, []),
        ({"pue": 0.99}, ["implausible_pue"]),
        ({"pue": 3}, []),
        ({"buildingSqm": 500_001}, ["building_too_large"]),
        ({"buildingSqm": 500_001, "kind": "campus"}, []),
        ({"lat": 39, "lng": -77, "geoPrecision": "exact"}, ["integer_coordinates"]),
        ({"name": "Data Centers in Virginia | Acme"}, ["title_like_name"]),
        ({"name": "Data Centres in London"}, ["title_like_name"]),
        ({"name": "Acme Data Centers VA1"}, []),
        ({"openedOn": "1949"}, ["implausible_date"]),
        ({"openedOn": "1950"}, []),
        ({"expectedOpening": "2038-Q3"}, []),
        ({"expectedOpening": "2038-Q4"}, ["implausible_date"]),
        ({"openedOn": "2039", "kind": "cloud_region"}, ["implausible_date"]),
        ({"countryIso2": "ZZ", "kind": "ixp"}, ["invalid_country"]),
        ({"kind": "news_event"}, ["unknown_field", "missing_name"]),
        ({"kind": "country"}, ["missing_name"]),
        ({"kind": "moon"}, ["unknown_kind"]),
        ({"itCapacityMw": 9, "totalPowerMw": 8}, ["it_exceeds_total"]),
        ({"countryIso2": "FR", "source": connector(coverage={"countries": ["de"]})}, ["outside_coverage"]),
    ],
)
def test_plausibility(values, expected):
    assert checked(**{"name": "Acme FRA1"} | values)[1] == expected


def test_a_facility_with_no_place_is_only_a_warning():
    assert [(issue.code, issue.level) for issue in validate(checked(name="A")[0], ACME)] == [("no_location", "warning")]
