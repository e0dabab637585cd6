from dci_scrapy.query.index_view import Published
from dci_scrapy.query.markets import Markets
from dci_scrapy.web.capacity import Capacity
from dci_scrapy.web.places import Placer
from tests.support.members import POLICY

LIVE = {"capacityStage": "live"}


def entity(id, kind="facility", links=(), **values):
    relations = [{"type": relation, "key": target, "id": target} for relation, target in links]
    return Published(id, kind, {"name": id, **values}, {}, [], {}, relations, [], [], {}, 0)


def totals(*entities):
    placer = Placer(Markets({}), POLICY)
    return Capacity([placer.place(each) for each in entities]).as_json(placer.owner_names())


def megawatts(*entities):
    return {basis: mw for basis, (mw, _) in totals(*entities)["all"]["cells"].items()}


def test_kinds_and_stages_are_never_added_together():
    assert megawatts(
        entity("a", itCapacityMw=10, totalPowerMw=15, **LIVE),
        entity("b", itCapacityMw=5, **LIVE),
        entity("c", itCapacityMw=100, capacityStage="full_build", liveCapacityMw=30),
        entity("d", itCapacityMw=7, status="operational", plannedPowerMw=9),
        entity("e", statedMw=2, liveCapacityMw=2, **LIVE),
        entity("f", itCapacityMw=50, status="closed", **LIVE),
    ) == {"it/live": 15, "total/live": 15, "it/full_build": 100, "it/unstated": 7} | {
        "unspecified/live": 32,
        "unspecified/planned": 9,
    }


def test_a_campus_and_its_buildings_count_once():
    buildings = [entity(name, links=[("campus", "park")], itCapacityMw=20, **LIVE) for name in "ab"]
    assert megawatts(entity("park", "campus", itCapacityMw=50, **LIVE), *buildings) == {"it/live": 50}
    assert megawatts(entity("park", "campus", statedMw=50), *buildings) == {"unspecified/unstated": 50}
    assert megawatts(entity("park", "campus"), *buildings) == {"it/live": 40}
    planned = entity("park", "campus", itCapacityMw=300, capacityStage="full_build")
    assert megawatts(planned, *buildings) == {"it/live": 40, "it/full_build": 300}


def test_a_campus_covers_its_operators_buildings_beside_it_with_no_link():
    def at(id, kind, operator, lat, mw):
        return entity(id, kind, operatorName=operator, city="Mesa", lat=lat, lng=-111.0, itCapacityMw=mw)

    sites = [at("on", "facility", "Acme Inc.", 33.001, 1), at("far", "facility", "Acme", 33.2, 2)]
    sites += [at("rival", "facility", "Zenith", 33.001, 4), at("park", "campus", "Acme", 33.0, 100)]
    assert megawatts(*sites) == {"it/unstated": 106}
    assert totals(*sites)["buildingsLeftOut"] == 1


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


def test_an_operator_has_one_row_which_counts_its_silent_sites():
    sites = [entity("a", operatorName="Interxion", itCapacityMw=3), entity("b", operatorName="Digital Realty Trust")]
    [row] = totals(*sites)["groups"]["operator"]
    assert (row["name"], row["sites"], row["sitesSilent"]) == ("Digital Realty", 2, 1)
