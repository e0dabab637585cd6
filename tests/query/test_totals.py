import pytest

from dci_scrapy.index.derived.power import figures_of
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.query.double_counting import Counted, Overlaps
from dci_scrapy.query.filters import GROUPINGS
from dci_scrapy.query.index_view import open_index
from dci_scrapy.query.reader import IndexReader
from dci_scrapy.query.totals import counting_rules
from tests.support.analyst import Desk, site

LIVE = {"capacityStage": "live"}


def entity(id, kind="facility", links=(), owner=None, pin=None, **values):
    return Counted(id, kind, owner, ("US", "Mesa"), pin, figures_of(kind, values, {}), list(links))


def megawatts(*entities):
    overlaps = Overlaps({each.id: each for each in entities}, {})
    totals = {}
    for each in entities:
        for figure in each.figures:
            if not overlaps.is_left_out(each, figure):
                basis = f"{figure.kind}/{figure.stage}"
                totals[basis] = totals.get(basis, 0) + figure.mw
    return totals


@pytest.mark.parametrize(
    ("kind", "values", "expected"),
    [
        ("facility", {"itCapacityMw": 10, "totalPowerMw": 15, **LIVE}, {"it/live": 10, "total/live": 15}),
        ("facility", {"itCapacityMw": 7, "status": "operational"}, {"it/live": 7}),
        ("campus", {"itCapacityMw": 7, "status": "operational"}, {"it/unstated": 7}),
        ("facility", {"itCapacityMw": 7}, {"it/unstated": 7}),
        ("facility", {"statedMw": 2, "liveCapacityMw": 2, **LIVE}, {"unspecified/live": 2}),
        (
            "facility",
            {"itCapacityMw": 9, "liveCapacityMw": 3, "status": "operational"},
            {"it/unstated": 9, "unspecified/live": 3},
        ),
        ("facility", {"itCapacityMw": 5, "status": "closed", **LIVE}, {"it/closed": 5}),
        ("project", {"plannedPowerMw": 90, "status": "stalled"}, {"announced/stalled": 90}),
        ("project", {"plannedPowerMw": 2000, "status": "operational"}, {"announced/unstated": 2000}),
        (
            "project",
            {"plannedPowerMw": 2000, "liveCapacityMw": 200, "status": "operational"},
            {"announced/full_build": 2000, "announced/live": 200},
        ),
    ],
)
def test_each_figure_has_its_kind_and_stage(kind, values, expected):
    assert megawatts(entity("a", kind, **values)) == expected


def test_a_campus_and_its_buildings_count_once():
    buildings = [entity(name, links=[("campus", "park")], itCapacityMw=20, **LIVE) for name in "ab"]
    assert megawatts(entity("park", "campus", itCapacityMw=50, **LIVE), *buildings) == {"it/live": 50}
    assert megawatts(entity("park", "campus", statedMw=50), *buildings) == {"unspecified/unstated": 50}
    assert megawatts(entity("park", "campus"), *buildings) == {"it/live": 40}
    planned = entity("park", "campus", itCapacityMw=300, capacityStage="full_build")
    assert megawatts(planned, *buildings) == {"it/live": 40, "it/full_build": 300}
    working = entity("c", links=[("campus", "park")], itCapacityMw=20, status="operational")
    assert megawatts(planned, working) == {"it/live": 20, "it/full_build": 300}


def test_a_campus_covers_its_operators_buildings_beside_it_with_no_link():
    def at(id, kind, owner, lat, mw):
        return entity(id, kind, owner=owner, pin=Pin(lat, -111.0), itCapacityMw=mw)

    sites = [at("on", "facility", "acme", 33.001, 1), at("far", "facility", "acme", 33.2, 2)]
    sites += [at("rival", "facility", "zenith", 33.001, 4), at("park", "campus", "acme", 33.0, 100)]
    assert megawatts(*sites) == {"it/unstated": 106}


def test_campuses_that_contain_each_other_count_once():
    one = entity("one", "campus", [("campus", "two"), ("campus", "one")], itCapacityMw=10)
    assert megawatts(one, entity("two", "campus", [("campus", "one")], itCapacityMw=10)) == {"it/unstated": 10}


def test_a_project_counts_until_its_site_states_a_figure():
    project = entity("plan", "project", [("facility", "hall")], plannedPowerMw=60, status="approved")
    assert megawatts(project, entity("hall")) == {"announced/planned": 60}
    assert megawatts(project, entity("hall", itCapacityMw=48, **LIVE)) == {"it/live": 48}
    on_campus = entity("hall", links=[("campus", "park")])
    assert megawatts(project, on_campus, entity("park", "campus", statedMw=90)) == {"unspecified/unstated": 90}
    whole = entity("plan", "project", [("campus", "park")], plannedPowerMw=60)
    built = entity("hall", links=[("campus", "park")], itCapacityMw=20, **LIVE)
    assert megawatts(whole, built, entity("park", "campus")) == {"it/live": 20}


def test_buildings_stand_for_their_campus_as_sites_and_share_its_figure():
    park, hall = entity("park", "campus", itCapacityMw=50), entity("hall", links=[("campus", "park")])
    both = Overlaps({"park": park, "hall": hall}, {})
    assert both.is_counted_elsewhere(park) and not both.is_counted_elsewhere(hall)
    assert both.has_power(hall) and not Overlaps({"hall": hall}, {"park": park}).has_power(hall)
    assert not Overlaps({"park": park}, {"hall": hall}).is_counted_elsewhere(park)


def test_a_part_of_a_project_counts_in_its_whole():
    part = entity("part", "project", [("project", "whole")], plannedPowerMw=60, status="approved")
    whole = entity("whole", "project", plannedPowerMw=200, status="approved")
    assert Overlaps({"part": part, "whole": whole}, {}).is_counted_elsewhere(part)
    assert megawatts(part, whole) == {"announced/planned": 200}
    assert megawatts(part, entity("whole", "project")) == {"announced/planned": 60}


def test_a_tenants_room_is_part_of_its_building():
    room = entity("room", links=[("building", "host")], itCapacityMw=1, **LIVE)
    host = entity("host", itCapacityMw=10, **LIVE)
    assert megawatts(room, host) == {"it/live": 10}
    assert Overlaps({"room": room}, {"host": host}).is_counted_elsewhere(room)
    assert not Overlaps({"room": room}, {}).is_counted_elsewhere(room)


def test_a_summary_names_the_entities_behind_each_figure(public):
    ids = {key: public.explain(f"main:{key}")["id"] for key in ("ld4", "mu1", "muc")}
    [row] = public.summary(operator="Equinix")
    live = next(each for each in row["power"] if (each["kind"], each["stage"]) == ("it", "live"))
    assert (row["sites"], row["withPower"], live["mw"]) == (2, 2, 29)
    assert (live["entities"], live["inferred"]) == (sorted([ids["ld4"], ids["mu1"]]), [ids["mu1"]])

    [germany] = public.summary(country="DE")
    assert (germany["sites"], germany["ended"]) == (1, 1)
    [closed] = public.summary(status="closed")
    assert [(each["stage"], each["entities"]) for each in closed["power"]] == [("closed", [ids["muc"]])]


@pytest.mark.parametrize("by", [each for each in GROUPINGS if each != "status"])
def test_the_groups_add_up_to_the_whole(public, by):
    def in_all(rows):
        return sum(row["sites"] for row in rows), sum(each["mw"] for row in rows for each in row["power"])

    assert in_all(public.summary(by=by)) == in_all(public.summary()) == (10, 89)


def test_totals_follow_published_relations(tmp_path):
    desk = Desk(tmp_path)
    park = {"key": "park", "entityType": "campus", "name": "Aire Park", "countryIso2": "GB", "itCapacityMw": 50}
    hall = site("hall", "Acme", "LBA1", "Leeds", "GB", itCapacityMw=20, campus="[[park]]")
    plan = {"key": "plan", "entityType": "project", "name": "Aire", "plannedPowerMw": 60, "facility": "[[hall]]"}
    desk.publish("acme", [park, hall, plan])
    reader = IndexReader(desk.settings())
    hall_id, plan_id = reader.explain("acme:hall")["id"], reader.explain("acme:plan")["id"]

    [row] = desk.lines("summary", "--json")
    assert [(each["mw"], each["leftOut"]) for each in row["power"]] == [(50, [hall_id]), (0, [plan_id])]
    park_id = reader.explain("acme:park")["id"]
    assert (row["sites"], row["projects"], row["countedElsewhere"]) == (1, 0, [park_id, plan_id])
    assert reader.summary(type="campus")[0]["sites"] == 1
    assert reader.summary(type="facility")[0]["power"][0]["mw"] == 20
    assert reader.summary(type="project")[0]["power"][0]["leftOut"] == [plan_id]
    with open_index(desk.settings()) as index:
        rules = counting_rules(index)
    assert rules[hall_id]["figures"][0]["coveredBy"] == rules[hall_id]["campuses"] == [park_id]
    assert (rules[plan_id]["elsewhere"], rules[plan_id]["figures"][0]["leftOut"]) == (True, True)
    assert "not to count twice: 3 entities" in desk.call("summary").stdout
