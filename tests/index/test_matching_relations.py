"""Records of one site that sources file as a project, a campus or buildings are related, or joined."""

import pytest

from tests.support.members import groups, member, policy, resolve, waiting
from tests.support.published import Published

PLACE = {"operator": "Acme", "city": "Kuna", "county": "Ada", "regionName": "ID", "country": "US"}
CITED = {"citations": ["https://press.test/plans"]}


def site(key, name, kind="facility", **fields):
    stated = {field: value for field, value in (PLACE | fields).items() if value is not None}
    return member(key, name, kind=kind, **stated)


def relations(*members, **options):
    """Lists (key, relation, target key) for every relation."""
    found = []
    for entity in resolve(members, **options):
        found += [(entity.members[0].record.key, *relation) for relation in entity.relations]
    return sorted(found)


def test_a_row_for_a_whole_town_does_not_chain_two_campuses():
    whole_town = site("a:1", "Acme Kuna Data Center", "campus", north=7500, geoPrecision="city", **CITED)
    east = site("b:1", "Acme Kuna (East)", "campus")
    mapped = site("c:1", "Acme Kuna", "campus", north=0, geoPrecision="parcel")
    assert not any({"b:1", "c:1"} <= set(group) for group in groups(whole_town, east, mapped))
    assert ("b:1", "campus", "a:1") in relations(whole_town, east, mapped)


def test_a_building_belongs_to_the_nearest_campus_whose_land_reaches_it():
    large = site("map:large", "Alder Park", "campus", north=0, siteAreaHa=150)
    small = site("map:small", "Birch Park", "campus", north=1100, siteAreaHa=20)
    halls = [site(f"map:{metres}", f"Acme KUN{metres}", north=metres) for metres in (500, 800, 2000)]
    assert relations(large, small, *halls) == [("map:500", "campus", "map:large"), ("map:800", "campus", "map:small")]


def test_an_outline_that_names_no_company_holds_any_building_inside_it():
    outline = site("map:park", None, "campus", operator=None, north=0, siteAreaHa=14)
    inside, outside = site("map:1", "Acme KUN1", north=200), site("map:2", "Acme KUN2", north=350)
    assert relations(outline, inside, outside) == [("map:1", "campus", "map:park")]


@pytest.mark.parametrize(
    ("campus", "building", "belongs"),
    [
        ("Acme Campus (DC1-DC15)", "Acme DC11", True),
        ("Acme Campus (DC1-DC15)", "Acme DC21", False),
        ("Acme KUN02", "Acme KUN02B", True),
        ("Acme KUN02", "Acme KUN03B", False),
    ],
)
def test_a_campus_holds_the_buildings_that_its_codes_cover(campus, building, belongs):
    assert bool(relations(site("a:1", campus, "campus"), site("b:1", building))) == belongs


def test_a_trackers_facility_meets_another_trackers_project_without_a_company():
    project = site("a:1", "Helios Ridge Campus", "project", north=0, **CITED)
    facility = site("b:1", "Helios Ridge", operator=None, north=4000, citations=["https://press.test/open"])
    assert relations(project, facility) == [("a:1", "facility", "b:1")]


def test_a_running_site_that_names_no_company_does_not_stand_for_a_project_in_its_town():
    town = {"city": "Remington", "county": None, "regionName": "VA"}
    project = site("a:1", "Acme Remington", "project", north=0, **town, **CITED)
    mine = site(
        "b:1", "Remington Data Center", operator=None, north=4000, **town, citations=["https://press.test/mine"]
    )
    assert relations(project, mine) == []


def test_two_trackers_facilities_join_only_on_strong_evidence():
    one = site("a:1", "Acme Helios Ridge", north=0, **CITED)
    assert len(groups(one, site("b:1", "Helios Ridge Farm", north=4000, **CITED))) == 1
    assert len(groups(one, site("b:1", "Acme", north=4000, citations=["https://press.test/open"]))) == 2


def test_a_project_is_not_related_to_a_sibling_through_its_nameless_record():
    built = site("a:4", "Acme VA4", north=0), site("map:1", None, north=5)
    assert relations(site("a:5", "Acme VA5", "project", north=20), *built) == []


@pytest.mark.parametrize(("status", "is_related"), [("operational", True), ("announced", False)])
def test_a_story_of_an_opening_is_about_the_companys_campus_in_that_town(status, is_related):
    story = site("news:1", None, "project", status=status)
    assert bool(relations(story, site("a:1", "Acme Kuna", "campus"))) == is_related


def test_a_row_with_no_pin_that_is_named_after_a_campus_is_related_to_it():
    row = site("b:1", "Acme Kuna Idaho", "project")
    assert relations(row, site("a:1", "Acme Kuna", "campus")) == [("b:1", "campus", "a:1")]


def test_a_project_that_another_source_lists_building_by_building_is_their_whole():
    whole = site("plans:1", "Alder Ridge", "project", north=0)
    halls = [site(f"halls:{n}", f"Alder Ridge {n}", "project", north=100 * n) for n in (1, 2, 3)]
    assert relations(whole, *halls) == [(f"halls:{n}", "project", "plans:1") for n in (1, 2, 3)]
    assert (len(groups(whole, *halls)), waiting(whole, *halls)) == (4, [])
    assert groups(whole, halls[0]) == [["halls:1", "plans:1"]]
    assert relations(whole, *halls, policy=policy(rules={"project_part": {"action": "off"}})) == []


@pytest.mark.parametrize(
    ("other", "entities"),
    [({"north": 8}, 1), ({"north": 0}, 2), ({"north": 40}, 2), ({"north": 8, "operator": "Birch"}, 2)],
)
def test_one_map_may_have_a_point_and_an_outline_for_one_building(other, entities, tmp_path):
    mapped = [site("map:1", "Acme KUN1", city=None, north=0), site("map:2", None, city=None, **other)]
    index = Published(tmp_path)
    index.publish(mapped, [], [])
    assert len(groups(*mapped)) == len(index.entities()) == entities


def test_a_compass_point_and_a_postcode_identify_a_building_without_a_house_number():
    street = {"address": "Alder Avenue", "postcode": "83634"}
    mapped = [site(f"map:{n}", f"Acme {name}", **street) for n, name in enumerate(("North", "North Two", "East"))]
    listed = site("list:1", "Acme - Kuna (Riverside North)", address="14 Alder Avenue", postcode="83634")
    assert ["list:1", "map:0"] in groups(*mapped, listed)
