import json

import pycountry
import pytest

from dci_scrapy.text.place_names import find_places
from dci_scrapy.text.places import (
    Region,
    cities_named,
    country_code,
    country_name,
    country_of_city,
    lies_in_country,
    nearest_town,
    regions_named,
    resolve_county,
    resolve_town,
    subdivision_code,
    town_key,
)

COUNTRIES = {
    "GB": ["UK", "U.K.", "England", "gbr", "Royaume-Uni", "Vereinigtes Königreich", "Reino Unido"],
    "US": ["USA", "U.S.", "United States of America", " the united states ", "États-Unis", "Estados Unidos"],
    "DE": ["Germany", "DEUTSCHLAND", "Allemagne", "Alemania"],
    "KR": ["Korea", "South Korea", "Korea, Republic of"],
    "AE": ["UAE"],
    "NO": ["NO", "Norge"],
    "NA": ["NA", "Namibia"],
    "TR": ["Türkiye", "Turkey"],
    None: ["", "Europe", "EMEA", "N/A", "New Mexico", "Atlantis"],
}


@pytest.mark.parametrize(("name", "code"), [(name, code) for code, names in COUNTRIES.items() for name in names])
def test_country_names(name, code):
    assert country_code(name) == code


def test_every_country_is_found_by_its_codes_and_names():
    for country in pycountry.countries:
        names = (country.alpha_2, country.alpha_3, country.name, country_name(country.alpha_2))
        assert {country_code(name) for name in names} == {country.alpha_2}


def test_regions_by_name_and_by_code():
    assert regions_named("virginia") == regions_named("VA")[:1] == [Region("US", "VA", "Virginia")]
    assert [region.country for region in regions_named("WA")] == ["US", "AU"]
    assert regions_named("Québec")[0].code == "QC"
    assert regions_named("Bavaria") == regions_named("Bayern") != []


@pytest.mark.parametrize(
    "names",
    [
        ("München", "Munich", "Muenchen", "MUNCHEN"),
        ("Köln", "Cologne"),
        ("St. Louis", "Saint Louis"),
        ("Bengaluru", "Bangalore"),
        ("Warsaw", "Warszawa", "Varsovie"),
        ("Frankfurt", "Frankfurt am Main"),
    ],
)
def test_one_city_under_several_names(names):
    assert len({cities_named(name)[0] for name in names}) == 1


def test_a_city_has_its_state():
    assert cities_named("Ashburn")[0][:3] == ("Ashburn", "US", "VA")
    assert cities_named("Toronto")[0].region == "ON"


@pytest.mark.parametrize(
    ("city", "country"),
    [
        *[("Paris", "FR"), ("London", "GB"), ("Frankfurt", "DE"), ("Slough", "GB"), ("Sydney", "AU")],
        *[("Dublin", "IE"), ("Melbourne", "AU"), ("Singapore", "SG"), ("Washington", "US"), ("Milan", "IT")],
        *[("Cambridge", None), ("Victoria", None), ("Birmingham", None), ("Ontario", None), ("Nowhere", None)],
    ],
)
def test_only_an_unambiguous_city_gives_a_country(city, country):
    assert country_of_city(city) == country


@pytest.mark.parametrize(
    ("lat", "lng", "country"),
    [
        (39.04, -77.49, "US"),
        (70.25, -148.4, "US"),  # Prudhoe Bay
        (13.45, 144.75, "US"),  # Guam
        (-20.9, 55.5, "FR"),  # Réunion
        (78.22, 15.65, "NO"),  # Svalbard
        (-26.7, 116.67, "AU"),  # the Murchison outback
        (74.7, -94.83, "CA"),  # Resolute
        (28.08, -16.5, "ES"),  # Tenerife
        (47.56, 7.59, "CH"),  # Basel, on two borders
        (-16.8, -179.99, "FJ"),
        (-77.85, 166.67, "AQ"),
    ],
)
def test_remote_and_border_sites_lie_in_their_country(lat, lng, country):
    assert lies_in_country(lat, lng, country)


@pytest.mark.parametrize(
    ("lat", "lng", "country"),
    [
        (-77.49, 39.04, "US"),
        (39.04, 77.49, "US"),
        (8.68, 50.11, "DE"),
        (51.51, -0.12, "DE"),
        (33.87, 151.2, "AU"),
        (53.35, 6.26, "IE"),
        (0, 0, "GH"),
        (151.2, -33.87, "AU"),
        (float("nan"), 0, "GB"),
    ],
)
def test_swapped_flipped_and_foreign_pins_do_not(lat, lng, country):
    assert not lies_in_country(lat, lng, country)


def test_no_real_facility_is_put_outside_its_country(corpus):
    facilities = json.loads((corpus / "apis/peeringdb/fac.json").read_bytes())["data"]
    pins = [(each["latitude"], each["longitude"], each["country"]) for each in facilities if each["latitude"]]
    assert pins
    assert [pin for pin in pins if not lies_in_country(*pin)] == []


@pytest.mark.parametrize(
    ("text", "country", "code"),
    [
        *[("TX", None, "US-TX"), ("Texas", "US", "US-TX"), ("us-tx", None, "US-TX"), ("WA", "AU", "AU-WA")],
        *[("Bavaria", None, "DE-BY"), ("Bavière", "DE", "DE-BY"), ("HE", "DE", "DE-HE"), ("Madrid", "ES", "ES-MD")],
        *[("Texas", "DE", None), ("US-TX", "CA", None), ("Limburg", None, None), ("Nowhere", None, None)],
    ],
)
def test_a_subdivision_has_one_code(text, country, code):
    assert subdivision_code(text, country) == code


def test_a_county_is_resolved_only_where_one_is_meant():
    assert resolve_county("Loudoun") == ("Loudoun County", "US-VA", "51107")
    assert resolve_county("Richland", "US-LA").name == "Richland Parish"
    assert resolve_county("Washington County") is None


def test_a_town_is_resolved_only_where_one_is_meant():
    assert resolve_town("München").subdivision == "DE-BY"
    assert resolve_town("Paris", subdivision="US-TX").population < 50_000
    assert resolve_town("Springfield", "US") is None
    assert resolve_town("Cambridge") is None


@pytest.mark.parametrize("name", ["Ellendale", "Harwood", "Evansville", "Washington"])
def test_a_us_town_that_may_be_another_needs_its_state(name):
    assert resolve_town(name, "US") is None


def test_a_us_city_or_a_town_with_its_state_is_resolved():
    assert resolve_town("Phoenix", "US").subdivision == "US-AZ"
    assert resolve_town("New York", "US").subdivision == "US-NY"
    assert resolve_town("Evansville", subdivision="US-IN").subdivision == "US-IN"


@pytest.mark.parametrize(
    "names",
    [("München", "Munich"), ("Frankfurt", "Frankfurt am Main", "Frankfurt/Main"), ("St. Louis, MO", "Saint Louis")],
)
def test_a_town_has_one_key(names):
    assert len({town_key(name) for name in names}) == 1


def test_the_nearest_town_lies_within_the_distance():
    assert nearest_town(51.51, -0.59, 5).name == "Slough"
    assert nearest_town(45.0, -30.0, 50) is None


def test_the_longest_names_are_found_in_text():
    text = "From St. Louis and Rio de Janeiro to Prince William County, Côte d'Ivoire and the U.S., AND Hanau's edge"
    names = ["St. Louis", "Rio de Janeiro", "Prince William County", "Côte d'Ivoire", "U.S.", "Hanau"]
    assert [place.text for place in find_places(text)] == names
