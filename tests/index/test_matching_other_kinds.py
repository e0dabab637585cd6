import pytest

from dci_scrapy.model.record import Claim
from tests.support.members import POLICY, groups, member, resolve, waiting


def story(number, name=None, **fields):
    name = name or Claim(f"Acme data center, story {number}", "test", basis="inferred")
    fields = {"operator": "Acme", "city": "Abilene", "country": "US"} | fields
    return member(f"news:{number}", name, kind="project", page=str(number), **fields)


def test_stories_about_one_project_make_a_timeline():
    (project,) = resolve(
        [
            story(1, status="under_construction", as_of="2026-05-01T09:00:00Z", mw=300),
            story(2, status="announced", as_of="2025-01-10", mw=300, priority=1),
            story(3, status="announced", as_of="2025-01-12"),
            story(4, status="approved", as_of="2025-09-01", certainty=0.0),
        ],
        POLICY,
    )
    assert project.values["status"] == "under_construction"
    assert project.values["timeline"] == [
        {"date": "2025-01-10", "status": "announced", "url": "https://news.example/2"},
        {"date": "2025-09-01", "status": "approved", "url": "https://news.example/4"},
        {"date": "2026-05-01", "status": "under_construction", "url": "https://news.example/1"},
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ({"name": "Project Alder", "mw": 100}, {"name": "Alder campus", "mw": 400}, True),
        ({"mw": 300, "regionName": "TX"}, {"mw": 300.0, "regionName": "Texas", "city": None}, True),
        ({"city": None, "regionName": "Taylor County"}, {"city": None, "regionName": "Taylor County"}, True),
        ({"operator": "Facebook"}, {"operator": "Meta Platforms, Inc."}, True),
        ({"name": "Project Alder", "mw": 300}, {"name": "Project Birch", "mw": 300}, False),
        ({"name": "Project Alder"}, {"name": "Project Alder", "city": "Tulsa"}, False),
        ({"mw": 50}, {"mw": 300}, False),
        ({"code": "ABI1"}, {"code": "ABI2"}, False),
        ({"regionName": "Texas"}, {"regionName": "Kansas"}, False),
        ({"city": None, "regionName": "Texas"}, {"city": None, "regionName": "Texas"}, False),
        ({}, {"operator": "Borealis"}, False),
        ({"operator": None}, {"operator": None}, False),
    ],
)
def test_two_stories(one, other, same):
    assert (len(groups(story(1, **one), story(2, **other))) == 1) == same


def test_a_story_that_fits_two_projects_waits_and_a_follow_up_is_dropped():
    named = story(1, "Project Alder"), story(2, "Project Birch")
    assert len(groups(*named, story(3))) == 3
    assert len(waiting(*named, story(3))) == 2
    assert groups(*named, story(3, certainty=0.0)) == [["news:1"], ["news:2"]]
    assert groups(story(1, certainty=0.0), story(2, certainty=0.0)) == []


def test_hundreds_of_stories_are_still_one_project():
    assert len(groups(*(story(number, mw=300 + number % 3) for number in range(400)))) == 1


def test_a_project_is_related_to_the_one_site_that_fits():
    def relations(project, *sites):
        return next(each.relations for each in resolve([project, *sites], POLICY) if each.kind == "project")

    sites = [member(f"{source}:abi2", "Acme ABI2", operator="Acme", city="Abilene") for source in "ba"]
    campus = member("a:alder", "Acme Alder Campus", kind="campus", operator="Acme", city="Abilene")
    assert relations(story(1, code="ABI2"), *sites, campus) == [("facility", "a:abi2")]
    assert relations(story(1, "Alder campus"), *sites, campus) == [("campus", "a:alder")]
    assert relations(story(1), *sites, campus) == []


@pytest.mark.parametrize(
    ("kind", "one", "other", "same"),
    [
        ("operator", {"name": "CenturyLink"}, {"name": "Lumen Technologies Inc"}, True),
        ("operator", {"name": "Interxion"}, {"name": "Digital Realty"}, False),
        ("operator", {"name": "Acme S.A."}, {"name": "ACME Data Centers"}, True),
        ("operator", {"name": "Acme", "country": "US"}, {"name": "Acme", "country": "PL"}, False),
        ("operator", {"name": "A", "externalIds": {"lei": "X1"}}, {"name": "B", "externalIds": {"lei": "x1"}}, True),
        ("country", {"country": "NO"}, {"country": "NO", "name": "Norway"}, True),
        ("country", {"country": "NO"}, {"country": "SE"}, False),
        ("cloud_region", {"providerName": "AWS", "code": "x-1"}, {"providerName": "Amazon", "code": "X-1"}, True),
        ("cloud_region", {"providerName": "AWS", "code": "x-1"}, {"providerName": "Alibaba", "code": "x-1"}, False),
        ("ixp", {"name": "Alder-IX", "city": "Reno"}, {"name": "Alder IX", "city": "Reno"}, True),
        ("ixp", {"name": "Alder-IX", "city": "Reno"}, {"name": "Alder IX", "city": "Tulsa"}, False),
        ("news_event", {"url": "https://www.n.example/a/?utm_source=x"}, {"url": "http://n.example/a"}, True),
        ("news_event", {"url": "https://n.example/a"}, {"url": "https://n.example/b"}, False),
    ],
)
def test_reference_kinds(kind, one, other, same):
    assert (len(groups(member("a:1", kind=kind, **one), member("b:1", kind=kind, **other))) == 1) == same


def test_kinds_do_not_mix_under_one_key_or_identifier():
    shared = {"externalIds": {"wikidata": "Q1"}}
    assert len(groups(member("a:1", "Acme", **shared), member("a:1", "Acme", kind="operator", page="2", **shared))) == 2


def test_namesakes_in_two_countries_are_not_bridged_by_an_alias():
    namesakes = [member(f"a:{country}", "Switch", kind="operator", country=country) for country in ("US", "CH")]
    assert len(groups(*namesakes, member("b:1", "Switch Communications", kind="operator"))) == 3
