import pytest

from dci_scrapy.model.record import Claim, Doubts
from tests.support.members import POLICY, groups, member, policy, resolve, waiting

MAIN = {"address": "1 Main Street", "city": "Reno"}
PAGE = {"website": "https://acme.example/sites/alder"}


def acme(key, name="Acme", **fields):
    return member(key, name, **{"operator": "Acme"} | fields)


def rules(*members, policy=POLICY):
    return [join.rule for entity in resolve(members, policy) for join in entity.joins]


@pytest.mark.parametrize(
    ("rule", "one", "other"),
    [
        ("shared_identifier", {"externalIds": {"peeringdb": "fac/7"}}, {"externalIds": {"PeeringDB": 7}}),
        ("operator_and_code", {"name": "Acme FRA1"}, {"name": "Frankfurt (FRA-01)", "operator": "ACME GmbH"}),
        ("operator_and_code", {"code": "IAD2", "city": "Ashburn"}, {"name": "Acme IAD 2", "city": "Sterling"}),
        ("operator_and_code", {"name": "Acme DC2 / PAR2", "north": 0}, {"name": "Acme DC2", "north": 40}),
        ("operator_and_code", {"code": "US-POR1", "north": 0}, {"code": "POR01", "north": 200}),
        ("operator_and_code", {"name": "Acme LON4"}, {"name": "Acme LON4 (formerly LHR20)"}),
        ("operator_and_address", MAIN, {"name": "Old Mill", "operator": Claim("Acme", "t", basis="default"), **MAIN}),
        ("operator_and_name", {"name": "Acme Alder", "north": 0}, {"name": "Alder Data Centre", "north": 700}),
        ("operator_and_website", {"north": 0, **PAGE}, {"name": "Acme Alder", "north": 1200, **PAGE}),
        ("operator_and_distance", {"name": "Acme RNO1", "north": 0}, {"operator": "Acme Networks", "north": 200}),
        ("operator_and_distance", {"north": 0}, {"name": "Acme Reno", "operator": None, "north": 50}),
        (
            "operator_and_address",
            {"name": "Telx NYC1", "operator": "Telx", **MAIN},
            {"name": "JFK12", "operator": "Digital Realty Trust, L.P.", **MAIN},
        ),
        (
            "name_and_place",
            {"name": "Acme - Alder Building", "north": 0},
            {"name": "The Alder Building", "operator": None, "north": 60},
        ),
    ],
)
def test_each_rule_joins(rule, one, other):
    assert rules(acme("a:1", **one), acme("b:1", **other)) == [rule]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("350 E Cermak Rd, Suite 650", "350 East Cermak Road", True),
        ("11 N 1st St Ste 200", "11 North First Street", True),
        ("One Alder Blvd., 4th Floor", "1 Alder Boulevard", True),
        ("Level 3, 20 Ayer Rajah Crescent #05-08", "20 Ayer Rajah Cres", True),
        ("Kleyerstr. 90", "Kleyerstraße 90", True),
        ("Rue Émile Hugues, 49", "49 rue Emile Hugues", True),
        ("Alder House, 130-136 Oak Lane", "130 Oak Ln", True),
        ("11 N 1st St", "11 S 1st St", False),
        ("111 8th Ave", "111 8th St", False),
        ("2-1-5 Toyosu", "2-1-6 Toyosu", False),
        ("1 Main St, Suite 100", "1 Main St, Suite 200", False),
        ("12A Oak Lane", "12B Oak Lane", False),
        ("Alder Business Park", "Alder Business Park", False),
    ],
)
def test_addresses(one, other, same):
    pair = acme("a:1", address=one, postcode="89501-1234"), acme("b:1", address=other, postcode="89501")
    assert (len(groups(*pair)) == 1) == same


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Acme FRA1", "Acme FRA2"),
        ("Acme FRA1", "Acme FRA11"),
        ("Acme PA9", "Acme PA9X"),
        ("Acme Reno 1", "Acme Reno 2"),
        ("Acme Reno II", "Acme Reno III"),
        ("Acme Reno 2", "Acme RNO1"),
        ("Acme Building A", "Acme Building B"),
        ("Acme Reno North", "Acme Reno East"),
        ("Acme ATL1 DC1", "Acme ATL1 DC2"),
        ("Acme CH1/CH2/CH4", "Acme CH1"),
        ("Acme Reno Campus", "Acme RNO1"),
    ],
)
def test_siblings_at_one_address_stay_apart(one, other):
    assert len(groups(acme("a:1", one, north=0, **MAIN), acme("b:1", other, north=5, **MAIN))) == 2


def test_a_code_finds_its_sibling_and_a_record_that_fits_both_waits():
    first, second = acme("a:1", "Acme FRA1", **MAIN), acme("a:2", "Acme FRA2", **MAIN)
    coded, vague = acme("b:1", "Acme FRA-1", **MAIN), acme("c:1", "Acme Reno", **MAIN)
    assert groups(first, second, coded, vague) == [["a:1", "b:1"], ["a:2"], ["c:1"]]
    assert [pair[1:] for pair in waiting(first, second, coded, vague)] == [("a:1", "c:1"), ("a:2", "c:1")]


def test_a_chain_of_neighbours_does_not_join_its_ends():
    chain = [
        acme("a:1", "FRA1", north=0),
        acme("b:1", north=200),
        acme("c:1", north=400),
        acme("d:1", "FRA2", north=600),
    ]
    assert len(groups(*chain)) == 4


def test_only_a_much_nearer_neighbour_is_preferred():
    site, near = acme("a:1", north=0), acme("b:1", north=20)
    assert groups(site, near, acme("b:2", north=-200)) == [["a:1", "b:1"], ["b:2"]]
    assert len(groups(site, near, acme("b:2", north=-80))) == 3


def test_a_record_torn_between_two_neighbours_does_not_settle_for_a_third():
    neighbours = [acme(f"b:{north}", north=north) for north in (20, -30, 240)]
    assert len(groups(acme("a:1", north=0), *neighbours)) == 4


def test_a_pin_on_the_street_reaches_further_than_an_exact_one():
    building = acme("b:1", north=350)
    assert rules(acme("a:1", north=0, geoPrecision="street"), building) == ["operator_and_grounds"]
    assert rules(acme("a:1", north=0, geoPrecision="exact"), building) == []


def test_a_name_may_hold_two_codes_beside_the_stated_one():
    assert len(groups(acme("a:1", "ATL1 DC2", code="ATL1"), acme("b:1", "ATL1 DC3", code="ATL1"))) == 2


def test_a_placeless_code_needs_a_place_in_common():
    assert len(groups(acme("a:1", "Acme DC1", city="Reno"), acme("b:1", "Acme DC1", city="Tulsa"))) == 2
    assert len(groups(acme("a:1", "Acme DC1", city="Reno"), acme("b:1", "Acme DC1", city="Reno"))) == 1


def test_another_operator_at_a_known_address_waits_and_no_nameless_building_bridges_them():
    old, new = acme("a:1", "Alder House", **MAIN), member("b:1", "Alder House", operator="Borealis", **MAIN)
    assert waiting(old, new) == [("other_operator", "a:1", "b:1")]
    assert len(groups(old, new, member("c:1", "Alder House", **MAIN))) == 3


def test_the_tenants_of_a_carrier_hotel_keep_their_pin_and_ask_for_no_review():
    tenants = [member(f"a:{name}", name, operator=name, north=0, **MAIN) for name in ("ash", "birch", "cedar")]
    entities = resolve([*tenants, member("b:1", "Birch Reno", operator="Birch", **MAIN)], POLICY)
    assert [(len(each.members), each.values["lat"]) for each in entities] == [(1, 39), (2, 39), (1, 39)]
    assert waiting(*(each for entity in entities for each in entity.members)) == []


def test_a_campus_stays_apart_from_its_building():
    campus, building = acme("a:1", "Acme FRA1", kind="campus", **MAIN), acme("b:1", "Acme FRA1", **MAIN)
    assert (len(groups(campus, building)), waiting(campus, building)) == (2, [])


def test_pages_that_share_only_a_name_stay_apart():
    assert len(groups(*(acme(f"a:{number}", "Our data center", city="Reno") for number in range(5)))) == 5


def test_a_pin_repeated_across_towns_is_withheld_and_joins_nothing():
    repeated = [acme(f"a:{town}", city=town, north=0) for town in ("reno", "tulsa")]
    entities = resolve([*repeated, acme("b:1", north=10)], POLICY)
    assert [("lat" in each.values, len(each.withheld)) for each in entities] == [(False, 1), (False, 1), (True, 0)]


def test_a_pin_that_marks_a_city_joins_only_if_it_lies_on_the_operators_site():
    rough = acme("a:1", north=0, geoPrecision="city")
    assert [each.values["lat"] for each in resolve([rough, acme("b:1", north=0, geoPrecision="city")])] == [39, 39]
    assert len(groups(rough, acme("b:1", north=200))) == len(groups(rough, member("b:1", north=0))) == 2
    assert len(groups(rough, acme("b:1", north=40))) == 1


def test_one_key_joins_unless_one_connector_gives_it_to_different_things():
    page = acme("a:1", "Reno Alder (RNO1)", **MAIN)
    assert rules(page, acme("a:1", "RNO1", page="index")) == ["same_key"]
    assert rules(page, acme("a:1", "Birch", city="Tulsa", source="b")) == ["same_key"]
    for other in ({"name": "Birch"}, {"city": "Tulsa"}, {"address": "9 Oak Ave"}, {"code": "RNO2"}):
        rival = acme("a:1", page="rival", **other)
        assert waiting(page, rival) == [("key_collision", "a:1", "a:1")]
        assert len(groups(page, rival, member("fix:1", same_as="a:1", pue=1.2))) == 2
        assert len(groups(page, rival, policy=policy(decisions=[{"same": ["a:1", "a:1"]}]))) == 1


def test_a_correction_joins_its_target_whatever_it_says_and_is_nothing_alone():
    correction = member("fix:1", same_as="a:1", code="RNO2", operator="Borealis")
    (entity,) = resolve([acme("a:1", "Acme RNO1", kind="campus"), correction], POLICY)
    assert (entity.kind, entity.values["code"], entity.relations) == ("campus", "RNO2", [])
    assert resolve([correction], POLICY) == []


def test_a_different_decision_holds_through_a_chain():
    three = [acme(f"{source}:1", **MAIN) for source in "abc"]
    decided = policy(decisions=[{"different": ["A:1", "b:1"]}])
    assert len(groups(*three, policy=decided)) == 3
    assert [pair[1:] for pair in waiting(*three, policy=decided)] == [("a:1", "c:1"), ("b:1", "c:1")]


def test_a_same_decision_overrides_the_rules_and_later_records_still_join():
    sold, bought = acme("a:1", "FRA1"), member("b:1", "FFM7", operator="Borealis")
    later = member("c:1", "Borealis FFM7", operator="Borealis")
    decided = policy(decisions=[{"same": ["a:1", "b:1"]}])
    assert rules(sold, bought, later, policy=decided) == ["decision", "operator_and_code"]


def test_a_policy_changes_rules_and_operators():
    pair = acme("a:1", north=0), acme("b:1", north=200)
    assert waiting(*pair, policy=policy(rules={"operator_and_distance": {"action": "review"}}))
    assert not rules(*pair, policy=policy(rules={"operator_and_distance": {"withinMetres": 100}}))
    sale = acme("a:1", **MAIN), member("b:1", "Borealis", operator="Borealis", **MAIN)
    assert rules(*sale, policy=policy(operators={"Borealis": {"acquired": ["Acme"]}})) == ["operator_and_address"]
    assert rules(*sale, policy=policy(rules={"other_operator": {"action": "join"}})) == ["other_operator"]
    assert not waiting(*sale, policy=policy(rules={"other_operator": {"action": "off"}}))


def test_a_town_is_the_same_in_any_language():
    street = {"address": "Wamslerstraße 8", "country": "DE"}
    assert rules(acme("a:1", city="Munich", **street), acme("b:1", city="München", **street))
    assert rules(acme("a:1", "Acme Munich 2", city="Munich"), acme("b:1", "Acme München 2", city="München"))


def test_a_status_in_a_name_is_no_part_of_it():
    assert rules(acme("a:1", "Acme Alder (closed)", north=0), acme("b:1", "Acme Alder", north=700))


def test_a_nameless_building_is_the_one_site_on_its_spot():
    building = member("b:1", north=5)
    assert rules(acme("a:1", north=0), building) == ["same_spot"]
    assert len(groups(acme("a:1", north=0), member("a:2", "Birch", operator="Birch", north=0), building)) == 3


def test_a_carrier_is_a_tenant_of_the_one_building_at_its_address():
    host, carrier = acme("a:1", **MAIN), member("b:1", "Cogent Reno", operator="Cogent Communications", **MAIN)
    assert [each.relations for each in resolve([host, carrier])] == [[], [("building", "a:1")]]
    assert waiting(host, carrier) == []
    apart = policy(decisions=[{"different": ["a:1", "b:1"]}])
    assert [each.relations for each in resolve([host, carrier], apart)] == [[], []]


def own_page(key, name, page, **fields):
    found = acme(key, name, page=page, **fields)
    return found._replace(source=found.source._replace(kind="operator"))


def test_a_card_and_the_sites_own_page_are_one_site():
    card = own_page("a:card", "Acme Alder", "sites", city="Reno")
    assert len(groups(card, own_page("a:page", "Acme Alder", "sites/alder", **MAIN))) == 1
    assert len(groups(card, own_page("a:other", "Acme Birch", "sites/birch", **MAIN))) == 2


def test_a_page_in_two_languages_is_one_site():
    pages = [own_page("a:en", "Harbour site", "en-gb/sites/7"), own_page("a:de", "Standort Hafen", "de/sites/7")]
    pages.append(own_page("a:8", "Harbour site", "en-gb/sites/8", address="2 Oak Ave"))
    for page in pages:
        page.record.doubts = Doubts({}, {}, {})
    pages[0].record.set("address", "1 Main St", "test")
    assert groups(*pages) == [["a:8"], ["a:de", "a:en"]]


def test_one_name_on_one_street_needs_no_house_number():
    street = {"address": "Coriander Avenue", "city": "London"}
    sites = [acme("a:1", "Acme", **street), acme("a:2", "Acme East", **street)]
    assert groups(*sites, acme("b:1", "Acme East", **street)) == [["a:1"], ["a:2", "b:1"]]
    assert groups(sites[0], acme("b:1", "Acme", **street)) == [["a:1", "b:1"]]


def test_a_card_is_the_site_of_the_page_that_it_links_to():
    page = own_page("a:tul1", "Orion Data Center (TUL1)", "dc/orion", city="Owasso")
    page.record.doubts = Doubts({}, {}, {})
    orion, vega = (own_page(f"a:{name}", name, "dc", city="Tulsa", website=page.url) for name in ("orion", "vega"))
    assert rules(page, orion) == ["same_page"]
    assert len(groups(page, orion, vega)) == 3
