from dci_scrapy.index.field_selection import choose, ranked, why_outranked
from dci_scrapy.model.record import Claim
from tests.support.members import member


def values(*members, withheld=()):
    return choose(members, dict.fromkeys(withheld, "a reason")).values


def test_the_order_of_claims():
    best_first = [
        member("fix:1", pue=1.0),
        member("z:1", pue=Claim(1.1, "t", confidence="low"), priority=1),
        member("y:1", pue=Claim(1.2, "t", confidence="high")),
        member("x:1", pue=1.3, as_of="2026-02-01"),
        member("w:1", pue=1.4, as_of="2025"),
        member("a:1", pue=1.5, page="a"),
        member("a:1", pue=1.6, page="b"),
        member("b:1", pue=1.7),
        member("c:1", pue=Claim(1.8, "t", basis="inferred"), priority=1),
        member("d:1", pue=Claim(1.9, "t", basis="default"), priority=1),
    ]
    assert [stated.member for stated in ranked(best_first[::-1], "pue")] == best_first


def test_a_correction_blanks_a_field_and_leaves_the_rest():
    site = member("a:1", "Acme", pue=1.2, north=0, geoPrecision="exact", address="1 Mian St", postcode="89501")
    fix = member("fix:1", same_as="a:1", pue=None, lat=None, address="1 Main St")
    assert values(site, fix) == {"name": "Acme", "address": "1 Main St", "postalCode": "89501"}


def test_coordinates_come_whole_and_never_from_a_withheld_pin():
    first, second = member("a:1", lat=1.0, lng=2.0), member("b:1", lat=3.0, lng=4.0, geoPrecision="exact")
    assert values(first, second) == {"lat": 1.0, "lng": 2.0}
    assert values(first, second, withheld=[first.ref]) == {"lat": 3.0, "lng": 4.0, "geoPrecision": "exact"}
    assert values(first, withheld=[first.ref]) == {}


def test_a_street_never_gets_another_sources_postcode_or_town():
    town = member("a:1", city="Washington", postcode="20001", regionName="VA")
    street = member("b:1", address="1 Main St", city="Ashburn")
    assert values(town, street) == {"address": "1 Main St", "city": "Ashburn", "regionName": "VA"}


def test_a_sum_keeps_its_own_conversion():
    dollars = {"investment": {"amount": 5, "currency": "USD"}, "investmentUsd": 5}
    euros = {"investment": {"amount": 9, "currency": "EUR"}, "investmentUsd": 10, "isEstimate": True}
    assert values(member("a:1", kind="project", **dollars), member("b:1", kind="project", **euros)) == dollars


def test_an_indicator_keeps_its_own_year():
    other = member("b:1", kind="country", population=6, populationYear=2020)
    assert values(member("a:1", kind="country", population=5), other) == {"population": 5}


def test_power_figures_of_different_stages_never_mix():
    live = member("a:1", itCapacityMw=10, capacityStage="live")
    built_out = member("b:1", itCapacityMw=90, totalPowerMw=120, capacityStage="full_build")
    also_live = member("c:1", totalPowerMw=14, capacityStage="live")
    assert values(live, built_out) == {"itCapacityMw": 10, "capacityStage": "live"}
    assert values(live, built_out, also_live) == {"itCapacityMw": 10, "totalPowerMw": 14, "capacityStage": "live"}
    assert values(member("a:1", itCapacityMw=10), built_out) == {"itCapacityMw": 10}


def test_a_corrected_figure_keeps_the_stage_that_it_corrects():
    site = member("a:1", itCapacityMw=900, totalPowerMw=120, capacityStage="full_build")
    corrected = values(site, member("fix:1", same_as="a:1", itCapacityMw=90))
    assert corrected == {"itCapacityMw": 90, "totalPowerMw": 120, "capacityStage": "full_build"}


def test_identifiers_are_united():
    first, second = member("a:1", externalIds={"osm": "way/1"}), member("b:1", externalIds={"osm": "way/2", "lei": "X"})
    assert values(first, second) == {"externalIds": {"lei": "X", "osm": "way/1"}}


def test_a_stale_claim_loses_to_a_fresh_one_but_not_to_a_default():
    stale = member("a:1", pue=1.1, tier="III", priority=1)._replace(is_stale=True)
    fresh = member("b:1", pue=1.2, tier=Claim("II", "t", basis="default"))
    assert values(stale, fresh) == {"pue": 1.2, "tier": "III"}
    assert why_outranked("pue", *ranked([stale, fresh], "pue")[::-1]) == "its source has not confirmed it lately"


def test_a_users_sheet_takes_nothing_away():
    known = member("b:1", operator="Digital Realty", address="1 Main Street", postcode="89501", north=0, priority=4)
    sheet = member("a:1", operator="DLR", address="1 Main St", north=900, geoPrecision="city")
    assert values(known, sheet) == known.record.values() | {"address": "1 Main St"}


def test_a_dataset_of_the_last_priority_only_fills_gaps():
    own = member("a:1", operator=Claim("Acme", "t", basis="default"), city=Claim("Reno", "t", basis="inferred"))
    sheet = member("b:1", operator="Acme Inc", city="RENO", pue=1.3, priority=5)
    assert values(own, sheet) == {"operatorName": "Acme", "city": "Reno", "pue": 1.3}
