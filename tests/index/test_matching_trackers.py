"""Two trackers' rows for one project are joined, and their rows for its neighbours are not."""

import pytest

from dci_scrapy.model.record import Claim
from tests.support.members import groups, member, resolve

ARTICLE = "https://press.test/plans-in-the-county"
OTHER_ARTICLE = "https://press.test/vote"
RURAL = {"city": "Remington", "county": "Orange", "regionName": "VA"}
HUB = {"city": "Heath", "county": "Licking", "regionName": "OH"}


def row(key, name, kind="project", **fields):
    """A tracker's row. Its pin is `north` metres from one point."""
    fields = {"operator": "Acme", "country": "US", "north": 0, "geoPrecision": "exact"} | RURAL | fields
    return member(key, name, kind=kind, **{field: value for field, value in fields.items() if value is not None})


def are_joined(one, other):
    one, other = {"name": "Data Center"} | one, {"name": "Data Center", "north": 5000} | other
    return len(groups(row("first:1", **one), row("second:1", **other))) == 1


def megawatts(low, high):
    return {"plannedPowerMw": Claim(low, "test", quote=f"mw: {low}-{high}", qualifier="range_low")}


# Pins at the centre of Indianapolis, and at a site 10 km east of it.
INDIANAPOLIS = {"north": None, "city": "Indianapolis", "county": "Marion", "regionName": "IN"}
CENTRE = INDIANAPOLIS | {"lat": 39.768, "lng": -86.158}
SUBURB = INDIANAPOLIS | {"city": "Warren Township", "lat": 39.77, "lng": -86.04}

SAME = {
    "a suburb, and the centre of its city": (SUBURB, CENTRE),
    "a county in a name": (
        {"name": "Acme campus"},
        {"name": "Orange County Data Center", "city": None, "county": None, "north": 15_000},
    ),
    "two names for a rural site": ({"name": "Alder Ridge"}, {"name": "Hunter Property"}),
    "a township and a postal town": ({}, {"city": "Bealeton", "north": 12_000}),
    "a shell company and the same land": (
        {"siteAreaHa": 117, "city": None},
        {"operator": "Birch Holdings LLC", "siteAreaHa": 117, "north": 1000},
    ),
    "a name of common words": (
        {"name": "Remington Technology Park"},
        {"name": "Remington Technology Park (withdrawn)", "operator": "Birch Holdings LLC"},
    ),
    "a developer of two words in the other's name": (
        {"operator": "Red Alder"},
        {"name": "Red Alder Remington", "operator": "Birch Holdings LLC"},
    ),
    "a tenant in the other's name": ({"operator": "Google"}, {"name": "Remington campus (with Google)"}),
    "a name after the other's road": (
        {"name": "Alder Ridge", "address": "900 Lucky Hill Rd", **HUB},
        {"name": "Lucky Hill Road Data Center", **HUB},
    ),
    "a developer's initials": ({"operator": "Red Alder Energy Partners"}, {"operator": "RAEP"}),
    "a developer named after one's town": (
        {"operator": "Remington 25 Developer LLC"},
        {"operator": "Remington 25 Developer LLC", "city": "Bealeton"},
    ),
    "a first phase and the whole": ({"mw": 200}, {"mw": 900}),
    "the other's town in a name": (
        {"operator": None, "name": "Remington Data Center", "city": "Bealeton"},
        {"name": "Acme campus"},
    ),
    "an address in a name": ({"name": "Acme (900 Lucky Hill Rd)", **HUB}, {"address": "900 Lucky Hill Road", **HUB}),
    "the top of a range": (megawatts(60, 240), {"mw": 240}),
    "within a range": (megawatts(60, 240), {"mw": 200}),
    "one wrong pin in one county": ({"name": "Alder Ridge"}, {"name": "Alder Ridge", "city": None, "north": 90_000}),
    "a compass point of the town": (
        {"name": "Acme West Memphis", "city": "West Memphis", "county": None, "regionName": "AR"},
        {"name": "Acme East Campus", "city": "West Memphis", "county": None, "regionName": "AR"},
    ),
}

ABILENE = {"city": "Abilene", "regionName": "TX"}
DES_MOINES = {"city": "West Des Moines", "county": "Polk", "regionName": "IA"}
DIFFERENT = {
    "one article on two developers": ({"citations": [ARTICLE]}, {"operator": "Birch", "citations": [ARTICLE]}),
    "named after two towns": (
        {"name": "Acme Remington"},
        {"name": "Acme Bealeton", "city": "Bealeton"},
    ),
    "two towns of a hub": (HUB, HUB | {"city": "Hebron"}),
    "a programme's sites in two counties": (
        {"name": "Alder Abilene", "county": "Taylor", **ABILENE},
        {"name": "Alder Shackelford", "county": None, "north": None, "geoPrecision": None, **ABILENE},
    ),
    "namesake townships": (
        {"city": "Washington Township", "county": "Berks", "regionName": "PA"},
        {"city": "Washington Township", "county": "Erie", "regionName": "PA", "north": 300_000},
    ),
    "one built and one cancelled": ({"status": "under_construction"}, {"status": "cancelled", "operator": None}),
    "a nameless neighbour in a hub": (HUB, HUB | {"operator": None, "north": 1200}),
    "the same land across a busy county": (
        HUB | {"siteAreaHa": 33.4},
        HUB | {"siteAreaHa": 33.4, "operator": None, "city": None, "north": 9600},
    ),
    "one design of hall across a hub": (
        HUB | {"buildingSqm": 18_109},
        HUB | {"buildingSqm": 18_109, "operator": None, "city": None},
    ),
    "one developer across a hub": (HUB, HUB | {"city": None}),
    "a word in common, in counties far apart": (
        {"name": "Alder Ridge"},
        {"name": "Alder Campus", "city": None, "county": "Louisa", "north": 31_000},
    ),
    "two pins at a city's centre": (CENTRE, CENTRE | {"operator": None}),
    "a hyperscaler in a suburb and in its city": (SUBURB | {"operator": "Google"}, CENTRE | {"operator": "Google"}),
    "two cells with one remark": ({"operator": "Acme (via Alder LLC)"}, {"operator": "Birch (via Cedar LLC)"}),
    "beyond a range": (megawatts(20, 40), {"mw": 240}),
    "the east and west of a codename": (
        {"name": "Project Alder East", **DES_MOINES},
        {"name": "Project Alder West", **DES_MOINES},
    ),
}


@pytest.mark.parametrize("case", SAME)
def test_rows_of_one_project_are_joined(case):
    assert are_joined(*SAME[case])


@pytest.mark.parametrize("case", DIFFERENT)
def test_rows_of_two_projects_stay_apart(case):
    assert not are_joined(*DIFFERENT[case])


def test_two_shared_articles_outweigh_other_developers():
    cited = {"citations": [ARTICLE, OTHER_ARTICLE]}
    assert are_joined(cited, cited | {"operator": "Birch"})


def test_a_project_is_related_to_its_campus_though_their_pins_lie_apart():
    project = row("first:1", "Alder Ridge Campus (planned)")
    campus = row("second:1", "Alder Ridge Farm", kind="campus", city="Bealeton", north=5000)
    (entity,) = [each for each in resolve([project, campus]) if each.kind == "project"]
    assert ("campus", "second:1") in entity.relations


def test_a_campus_under_its_landlord_and_under_its_tenant_is_one():
    landlord = row("first:1", "Acme Alder Ridge", kind="campus")
    tenant = row("second:1", "Fluidstack Alder Ridge", kind="campus", operator="Fluidstack", north=5000)
    assert len(groups(landlord, tenant)) == 1


@pytest.mark.parametrize(("metres", "relations"), [(100, [("campus", "first:1")]), (300, [])])
def test_a_nameless_building_belongs_to_the_campus_around_it(metres, relations):
    campus = row("first:1", "Alder Ridge", kind="campus")
    building = row("first:2", Claim("A data center", "test", basis="inferred"), "facility", operator=None, north=metres)
    (entity,) = [each for each in resolve([campus, building]) if each.kind == "facility"]
    assert entity.relations == relations
