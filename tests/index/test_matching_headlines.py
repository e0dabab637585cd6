"""Stories are joined, or kept apart, by what their headlines and loose places hint at."""

import pytest

from dci_scrapy.model.record import Claim
from tests.support.members import groups, member, policy

MAY, JULY = "2026-05-01", "2026-07-01"
OLDS = {"city": "Olds", "regionName": "Alberta", "country": "CA"}
TOLEDO = {"city": "Toledo", "regionName": "Ohio", "country": "US"}
HANOVER = {"county": "Hanover County", "regionName": "Virginia", "country": "US"}


def story(number, headline, day, **fields):
    name = Claim("A data center", "test", headline, basis="inferred")
    return member(f"news:{number}", name, kind="project", page=str(number), as_of=day, **fields)


def are_joined(one, other, **options):
    return groups(one, other, **options) == [["news:1", "news:2"]]


@pytest.mark.parametrize(
    ("place", "headline", "joins"),
    [
        (OLDS, "Judge halts work on Olds data center", True),
        (OLDS, "Residents oppose data center in Olds", True),
        (OLDS, "Developer sues Olds over data center", True),
        (OLDS, "Olds rejects data center", True),
        (HANOVER, "Hanover supervisors reject Mill Road data center", True),
        (OLDS, "Railway asks Olds to design a data center", False),
        (OLDS, "Judge halts work on Olds Lake data center", False),
        (OLDS, "Didsbury data center is larger than the one in Olds", False),
        (TOLEDO, "Judge halts work on Toledo data center", False),
    ],
)
def test_a_story_with_no_place_joins_the_project_in_the_small_place_that_it_names(place, headline, joins):
    assert are_joined(story(1, "Plans filed", MAY, **place), story(2, headline, JULY)) is joins


def test_a_landmark_tells_a_project_from_others_in_its_city():
    first = story(1, "Former Alder store could become data center", MAY, **TOLEDO)
    same = story(2, "Plans for data center in old Alder building shelved", JULY, **TOLEDO)
    other = story(2, "Data center at former Birch plant shelved", JULY, **TOLEDO)
    assert are_joined(first, same)
    assert not are_joined(first, other)
    assert not are_joined(first, same, policy=policy(rules={"project_landmark": {"action": "off"}}))


@pytest.mark.parametrize(
    ("headline", "joins"),
    [
        ("Acme plans second Olds data center", False),
        ("Acme files for another campus in Olds", False),
        ("Acme starts second phase of Olds data center", True),
        ("Acme holds second meeting on Olds data center", True),
    ],
)
def test_a_later_story_of_another_project_stays_apart(headline, joins):
    first = story(1, "Acme plans Olds data center", MAY, operator="Acme", **OLDS)
    assert are_joined(first, story(2, headline, JULY, operator="Acme", **OLDS)) is joins


@pytest.mark.parametrize(
    ("headline", "joins"),
    [("Google is behind Olds data center", True), ("Google plans behind-the-meter data center in Olds", False)],
)
def test_the_company_behind_a_project_joins_its_developer(headline, joins):
    first = story(1, "Acme plans Olds data center", MAY, operator="Acme", **OLDS)
    assert are_joined(first, story(2, headline, JULY, operator="Google", **OLDS)) is joins


@pytest.mark.parametrize(("day", "joins"), [("2026-05-02", True), ("2026-05-09", False)])
def test_two_reports_of_one_vote_join_even_in_a_city(day, joins):
    first = story(1, "Council rejects data center", MAY, status="cancelled", **TOLEDO)
    second = story(2, "City says no to Acme", day, status="cancelled", operator="Acme", **TOLEDO)
    assert are_joined(first, second) is joins


@pytest.mark.parametrize(("state", "joins"), [("Kentucky", True), ("Ohio", False)])
def test_a_town_with_no_state_meets_the_same_announcement_in_its_likely_state(state, joins):
    town = story(1, "Acme plans campus", MAY, operator="Acme", city="Paducah")
    assert (
        are_joined(town, story(2, "Acme plans campus", MAY, operator="Acme", regionName=state, country="US")) is joins
    )


def test_a_township_with_no_state_is_not_the_town_of_its_name():
    township = story(1, "Voters overturn rezoning", MAY, city="Augusta Township")
    assert not are_joined(township, story(2, "Plans filed", JULY, city="Augusta", regionName="Georgia", country="US"))


@pytest.mark.parametrize(("town", "joins"), [("Norwalk", True), ("Dubuque", False)])
def test_a_codename_and_a_company_join_across_neighbouring_towns(town, joins):
    facts = {"kind": "project", "operator": "Acme", "regionName": "IA", "country": "US"}
    one = member("news:1", "Project Alder", page="1", city="Clive", **facts)
    assert are_joined(one, member("news:2", "Project Alder", page="2", city=town, **facts)) is joins


@pytest.mark.parametrize(
    ("headline", "joins"),
    [("Toledo residents sue Acme over data center", True), ("Toledo weighs data center next to Acme plant", False)],
)
def test_a_company_that_only_the_headline_names_is_a_party(headline, joins):
    first = story(1, "Acme plans Toledo data center", MAY, operator="Acme", **TOLEDO)
    assert are_joined(first, story(2, headline, JULY, **TOLEDO)) is joins


def test_the_story_that_reveals_a_company_connects_the_stories_before_and_after_it():
    before = story(1, "Acme plans Olds data center", MAY, operator="Acme", **OLDS)
    revealing = story(2, "Google is behind Olds data center", "2026-06-01", operator="Google", **OLDS)
    after = story(3, "Google pauses Olds data center", JULY, operator="Google", **OLDS)
    assert groups(before, revealing, after) == [["news:1", "news:2", "news:3"]]
