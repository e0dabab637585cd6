"""Projects are told apart and joined by several kinds of evidence together."""

import pytest

from dci_scrapy.model.record import Claim
from tests.support.members import groups, member, policy, resolve, waiting

DESCRIBED = Claim("A data center", "test", basis="inferred")


def story(number, name=DESCRIBED, **fields):
    fields = {"operator": "Acme", "city": "Abilene", "regionName": "TX", "country": "US"} | fields
    stated = {field: value for field, value in fields.items() if value is not None}
    return member(f"news:{number}", name, kind="project", page=f"story/{number}", **stated)


def row(key, name, **fields):
    """A tracker's row. Its pin is `north` metres from one point."""
    fields = {"regionName": "VA", "country": "US", "north": 0, "geoPrecision": "exact"} | fields
    return member(key, name, kind="project", **fields)


def rules(*members, **options):
    return [join.rule for entity in resolve(members, **options) for join in entity.joins]


NOBODY = {"operator": None}
SLOUGH = {"city": "Slough", "regionName": None, "country": "GB"}
BUCKEYE = {"city": "Buckeye", "regionName": "AZ"}  # in a county that is a hub
MAY = {"as_of": "2026-05-01"}
OUTSIDE_DALLAS = Claim("Dallas", "test", qualifier="near")
ASHBURN = {"city": "Ashburn", "regionName": "VA"}
OLDS = {"city": "Olds", "regionName": "Alberta", "country": "CA"}


@pytest.mark.parametrize(
    ("rule", "one", "other"),
    [
        ("project_place", {}, {}),
        ("project_place", {"mw": 100}, {"mw": 120}),
        ("project_place", {"operator": "Facebook"}, {"operator": "Meta Platforms, Inc."}),
        ("project_place", {"operator": "Borealis Land Partners LLC"}, {"operator": "Borealis"}),
        ("project_place", {"partners": ["Borealis"]}, {"operator": "Borealis"}),
        ("project_place", {"tenants": ["Borealis"]}, {"operator": "Borealis"}),
        ("project_place", {"city": "Saline Township", "regionName": "MI"}, {"city": "Saline", "regionName": "MI"}),
        ("project_place", {"city": None, "county": "Taylor County"}, {"county": "Taylor"}),
        ("project_place", {"as_of": "2026-03-01"}, {"city": None, "as_of": "2026-03-02"}),
        ("project_place", {}, {"city": None, "county": "Taylor County"}),
        ("project_place", {"tenants": ["Cedar"], "as_of": "2026-03-01"}, {"tenants": ["Cedar"], "city": None, **MAY}),
        ("project_place", {"city": "Red Oak", "as_of": "2026-03-01"}, {"city": OUTSIDE_DALLAS, **MAY}),
        ("project_place", {"mw": Claim(60, "test", qualifier="at_least")}, {"mw": 400}),
        ("project_place", {}, {"operator": "Borealis", "sellers": ["Acme"]}),
        ("project_name", {"name": "Project Alder"}, {"name": "Project Alder", "city": None, **NOBODY}),
        ("project_name", {"name": "Project Alder", "mw": 100}, {"name": "Alder campus", "mw": 400}),
        ("project_name", {"name": "Project Alder", **NOBODY}, {"name": "Project Alder"}),
        ("project_name", {"name": "Alder Ridge"}, {"name": "Alder Ridge AI campus", "city": None, "regionName": None}),
        ("project_size", {"mw": 147, **NOBODY, **SLOUGH}, {"mw": 147, **NOBODY, **SLOUGH}),
        ("project_size", {"mw": 300}, {"mw": 300.0, "regionName": "Texas", "city": None}),
        ("project_size", {"siteAreaHa": 204.8}, {"siteAreaHa": 205, **NOBODY}),
        ("project_size", {"mw": 240, **OLDS}, {"mw": 240, "operator": "Microsoft", **OLDS}),
        ("project_address", {"address": "9 Oak Ave", **NOBODY}, {"address": "9 Oak Avenue"}),
        ("project_town", {"as_of": "2026-06-01", **OLDS}, {"as_of": "2026-08-01", **NOBODY, **OLDS}),
    ],
)
def test_each_kind_of_evidence_joins(rule, one, other):
    assert rules(story(1, **one), story(2, **other)) == [rule]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"name": "Project Alder", "mw": 300}, {"name": "Project Birch", "mw": 300}),
        ({"name": "Project Alder"}, {"name": "Project Alder", "city": "Temple"}),
        ({"mw": 50}, {"mw": 300}),
        ({"mw": 192}, {"mw": 192, "city": "Temple"}),
        ({"mw": 300, **MAY}, {"mw": 300, "city": None, "regionName": None, "as_of": "2026-03-01"}),
        ({**BUCKEYE, **MAY, **NOBODY}, {**BUCKEYE, **NOBODY, "as_of": "2026-03-01"}),
        ({"partners": ["Nvidia"]}, {"operator": "Borealis", "partners": ["Nvidia"]}),
        ({"code": "ABI1"}, {"code": "ABI2"}),
        ({}, {"regionName": "Kansas"}),
        ({"city": None}, {"city": None}),
        ({}, {"operator": "Borealis"}),
        ({"tenants": ["Cedar"]}, {"operator": "Borealis", "tenants": ["Cedar"]}),
        ({"as_of": "2026-06-01", **SLOUGH}, {"as_of": "2026-06-03", **NOBODY, **SLOUGH}),
        ({"as_of": "2026-06-01", **ASHBURN}, {"as_of": "2026-06-20", **NOBODY, **ASHBURN}),
        ({"as_of": "2024-06-01", **OLDS}, {"as_of": "2026-06-01", **NOBODY, **OLDS}),
        ({"city": "Houston", "as_of": "2026-05-01"}, {"city": "Houston", "as_of": "2026-06-01"}),
    ],
)
def test_what_only_resembles_stays_apart(one, other):
    assert len(groups(story(1, **one), story(2, **other))) == 2


def test_what_is_only_probable_waits_and_shows_its_evidence():
    one, other = story(1, mw=100), story(2, mw=200)
    assert waiting(one, other) == [("project_place", "news:1", "news:2")]
    (project,) = resolve([story(1, "Project Alder", mw=100), story(2, "Project Alder", mw=200)])
    assert project.joins[0].evidence == "party Acme, in Abilene, name alder; but 100 and 200 MW"


def test_a_rule_that_is_off_counts_for_nothing_and_one_under_review_waits():
    pair = story(1, mw=147, **NOBODY), story(2, mw=147, **NOBODY)
    off, review = (policy(rules={"project_size": {"action": action}}) for action in ("off", "review"))
    assert (rules(*pair, policy=off), waiting(*pair, policy=off)) == ([], [])
    assert waiting(*pair, policy=review) == [("project_size", "news:1", "news:2")]


def test_a_story_that_fits_two_projects_waits_and_a_follow_up_is_dropped():
    named = story(1, "Project Alder"), story(2, "Project Birch")
    assert len(groups(*named, story(3))) == 3
    assert len(waiting(*named, story(3))) == 2
    assert groups(*named, story(3, certainty=0.0)) == [["news:1"], ["news:2"]]
    assert groups(story(1, certainty=0.0), story(2, certainty=0.0)) == []


def test_two_follow_ups_that_agree_on_a_planned_size_found_a_project():
    lease = story(1, certainty=0.0, city=None, mw=352, as_of="2026-05-07")
    loan = story(2, "Alder Point", certainty=0.0, city=None, mw=352, as_of="2026-06-08")
    assert (groups(lease), groups(lease, loan)) == ([], [["news:1", "news:2"]])
    assert groups(story(1, certainty=0.0, mw=12.5), story(2, "Alder Point", certainty=0.0, mw=12.5)) == []


def test_a_story_that_names_only_a_small_town_joins_the_project_that_a_tracker_has_there():
    tracked = row("a:1", "Alder", operator="Acme", city="Remington")
    assert rules(story(1, city="Remington", regionName="VA", **NOBODY), tracked) == ["project_town"]


def test_the_megawatts_of_a_phase_do_not_displace_those_of_the_whole():
    whole = story(1, mw=400, as_of="2026-01-01")
    for least, chosen in ((60, 400), (500, 500)):
        later = story(2, mw=Claim(least, "test", qualifier="at_least"), as_of="2026-05-01")
        assert [project.values["plannedPowerMw"] for project in resolve([whole, later])] == [chosen]


def test_a_row_joins_two_stories_that_differ_only_in_a_size_that_it_settles():
    tracked = row("a:1", "Alder", operator="Acme", city="Remington", mw=10_000)
    whole = story(1, city=None, regionName="VA", mw=10_000)
    lease = story(2, "Alder", city="Remington", regionName="VA", mw=4250)
    assert groups(tracked, whole, lease) == [["a:1", "news:1", "news:2"]]


def test_a_company_that_another_story_calls_the_tenant_is_not_the_operator():
    builder = story(1, tenants=["Oracle"], as_of="2026-01-01")
    (project,) = resolve([builder, story(2, operator="Oracle Corp.", as_of="2026-05-01")])
    assert project.values["operatorName"] == "Acme"


def test_a_thousand_stories_are_still_one_project():
    assert len(groups(*(story(number, mw=300 + number % 3) for number in range(1000)))) == 1


def test_trackers_rows_join_their_best_match_though_their_pins_are_kilometres_apart():
    first = [
        row("a:alder", "Alder Technology Park", operator="Acme", county="Louisa", mw=600),
        row("a:birch", "Birch Creek Campus", operator="Acme", county="Louisa", north=3000),
    ]
    second = [
        row("b:1", "Acme Birch Creek", county="Louisa County", north=9000),
        row("b:2", "Acme Data Center", operator="Acme Holdings", county="Louisa", mw=600, north=5000),
        row("b:3", "Cedar Hub", operator="Borealis", county="Louisa", north=100),
    ]
    assert groups(*first, *second) == [["a:alder", "b:2"], ["a:birch", "b:1"], ["b:3"]]


def test_a_row_joins_the_story_that_it_cites():
    cited = ["http://www.news.example/story/1/?utm_source=x"]
    citing = row("a:1", "Alder", operator="Borealis", city="Abilene", regionName="TX", citations=cited)
    assert rules(story(1, **NOBODY), citing) == ["project_citation"]


def test_a_partner_in_a_trackers_cell_is_a_party():
    venture = Claim("Borealis", "row 2", "operator: Borealis / Acme")
    assert rules(story(1), row("a:1", "Alder", operator=venture, city="Abilene", regionName="TX")) == ["project_place"]


def test_a_tracker_that_lists_two_rows_means_two_projects():
    assert len(groups(*(row(f"a:{n}", "Acme Data Center", operator="Acme", city="Louisa") for n in (1, 2)))) == 2


def relations(*members):
    return {each.members[0].record.key: each.relations for each in resolve(members) if each.relations}


def test_a_project_is_related_to_the_one_site_that_fits():
    sites = [member(f"{source}:abi2", "Acme ABI2", operator="Acme", city="Abilene") for source in "ba"]
    campus = member("a:alder", "Acme Alder Campus", kind="campus", operator="Acme", city="Abilene")
    assert relations(story(1, code="ABI2"), *sites) == {"news:1": [("facility", "a:abi2")]}
    assert relations(story(1, "Alder campus"), *sites, campus) == {"news:1": [("campus", "a:alder")]}
    assert relations(story(1), *sites, campus) == {}


def test_one_trackers_campus_holds_anothers_facility_with_no_pin():
    campus = member("a:1", "Acme Papillion", kind="campus", operator="Acme", address="1 Gold Rd, Papillion, NE 68138")
    facility = member("b:1", "Acme Papillion Data Center", operator="Acme", city="Papillion")
    assert relations(campus, facility) == {"b:1": [("campus", "a:1")]}


@pytest.mark.parametrize(
    ("told", "status", "steps"),
    [
        ("announced approved cancelled", "cancelled", 3),
        ("planning stalled approved", "approved", 3),
        ("under_construction announced", "under_construction", 1),
        ("under_construction planning", "under_construction", 1),
        ("approved planning", "planning", 2),
        ("cancelled planning", "planning", 2),
        ("announced announced operational", "operational", 2),
    ],
)
def test_the_status_follows_the_latest_event(told, status, steps):
    stories = [story(n, status=each, as_of=f"2026-0{n}-01") for n, each in enumerate(told.split(), 1)]
    (project,) = resolve(stories)
    assert (project.values["status"], len(project.values["timeline"])) == (status, steps)


def test_a_timeline_dates_each_change_by_the_first_story_that_told_it():
    (project,) = resolve(
        [
            story(1, status="under_construction", as_of="2026-05-01T09:00:00Z", mw=300),
            story(2, status="announced", as_of="2025-01-10", mw=300, priority=1),
            story(3, status="announced", as_of="2025-01-12"),
            story(4, status="approved", as_of="2025-09-01", certainty=0.0),
        ]
    )
    assert project.values["timeline"] == [
        {"date": "2025-01-10", "status": "announced", "url": "https://news.example/story/2"},
        {"date": "2025-09-01", "status": "approved", "url": "https://news.example/story/4"},
        {"date": "2026-05-01", "status": "under_construction", "url": "https://news.example/story/1"},
    ]


def test_a_first_phase_does_not_make_the_whole_operational():
    whole = story(1, "Project Alder", status="under_construction", mw=2000, as_of="2026-01-01")
    phase = story(2, "Project Alder", status="operational", liveCapacityMw=200, as_of="2026-05-01")
    (project,) = resolve([whole, phase])
    assert [project.values[name] for name in ("status", "plannedPowerMw", "liveCapacityMw")] == [
        "under_construction",
        2000,
        200,
    ]


def test_a_power_contract_does_not_resize_the_project():
    contract = story(2, "Project Alder", mw=80, as_of="2026-05-01", certainty=0.0)
    (project,) = resolve([story(1, "Project Alder", mw=300, as_of="2026-01-01"), contract])
    assert project.values["plannedPowerMw"] == 300


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [("Acme Phase 3", "Alder Park 1", 1), ("Alder Phase 3", "Alder Park 1", 2), ("Acme Phase 3", "Acme Phase 1", 2)],
)
def test_the_number_of_a_phase_is_not_compared_with_that_in_another_name(one, other, count):
    assert len(groups(story(1, one, mw=240), story(2, other, mw=240))) == count
