"""What only a website's other pages can settle: its template's figures and addresses, and a site's identity."""

import json

import pytest

from dci_scrapy.model.templates import settle_doubts

TOWNS = {
    "Tulsa": "30 Juniper Road, Tulsa, OK 74103",
    "Boise": "2210 W Alder Street, Boise, ID 83702",
    "Omaha": "4410 Prairie Drive, Omaha, NE 68137",
}
PROSE = "<p>Our engineers look after your colocation here at all hours of the day and night.</p>"


@pytest.fixture
def settle(read):
    def across(body_of, head_of=lambda town: ""):
        records = []
        for town in TOWNS:
            html = f"<title>{town} Data Center</title>{head_of(town)}<h1>{town} Data Center</h1>{PROSE}{body_of(town)}"
            records += read(html, f"https://norvale.example/{town.lower()}").accepted
        return settle_doubts(records)

    return across


def values(records, name):
    return [record.get(name) for record in records]


@pytest.mark.parametrize("heading", ["By the numbers", "Built to last", "Scale you can count on"])
def test_a_block_that_every_page_repeats_is_no_sites(settle, heading):
    sites = settle(lambda town: f"<p>{TOWNS[town]}</p><h2>{heading}</h2><div><b>19 MW</b><p>Capacity</p></div>")
    assert values(sites, "statedMw") == [None] * 3
    assert values(sites, "city") == list(TOWNS)


def test_a_sites_own_figure_beats_the_companys_block(settle):
    own = {"Tulsa": 4, "Boise": 6, "Omaha": 8}
    block = "<h2>By the numbers</h2><div><b>191 MW</b><p>Total IT capacity</p></div>"
    sites = settle(
        lambda town: f"<p>The facility has {own[town]} MW of IT capacity, which is fed by two routes.</p>{block}"
    )
    assert values(sites, "itCapacityMw") == [4, 6, 8]


def test_like_buildings_keep_the_figure_that_they_share(settle):
    sites = settle(lambda town: f"<p>{TOWNS[town]}</p><h2>Specifications</h2><p>IT load: 12 MW</p>")
    assert values(sites, "itCapacityMw") == [12] * 3


def business(address):
    street, town, state_and_zip = address.split(", ")
    parts = {"streetAddress": street, "addressLocality": town, "postalCode": state_and_zip[3:], "addressCountry": "US"}
    node = {"@type": "Organization", "name": "Norvale", "address": parts}
    return f'<script type="application/ld+json">{json.dumps(node)}</script>'


def test_an_address_under_the_companys_name_is_the_sites_if_it_differs_from_page_to_page(settle):
    suburbs = {**TOWNS, "Tulsa": "820 Alder Parkway, Owasso, OK 74055"}
    sites = settle(lambda town: "<p>IT load: 4 MW</p>", lambda town: business(suburbs[town]))
    assert values(sites, "postalCode") == ["74055", "83702", "68137"]
    assert values(sites, "city") == ["Owasso", "Boise", "Omaha"]


@pytest.mark.parametrize(
    ("body", "head"),
    [("", business(TOWNS["Tulsa"])), (f"<h2>Address</h2><p>{TOWNS['Tulsa']}</p>", "")],
    ids=["in data", "in text"],
)
def test_an_address_that_every_page_repeats_is_an_office(settle, body, head):
    sites = settle(lambda town: f"<p>IT load: {len(TOWNS[town])} MW</p>{body}", lambda town: head)
    assert values(sites, "address") == [None] * 3
    assert values(sites, "city") == list(TOWNS)


def test_language_versions_have_one_key(read):
    links = "".join(
        f'<link rel="alternate" hreflang="{language}" href="/{language}/{path}">'
        for language, path in (("de", "standorte/muenchen"), ("en", "locations/munich"))
    )
    german = f"<html lang=de>{links}<h1>Rechenzentrum München</h1><p>IT-Leistung: 4 MW</p>"
    english = f"<html lang=en>{links}<h1>Munich Data Center</h1><p>IT load: 4 MW</p>"
    (one,) = read(german, "https://norvale.example/de/standorte/muenchen").accepted
    (other,) = read(english, "https://norvale.example/en/locations/munich").accepted
    assert one.key == other.key


def test_a_card_has_the_key_of_the_page_that_it_leads_to(read):
    cards = "".join(f'<div><h3><a href="/{town.lower()}">{town}</a></h3><p>IT load: 4 MW</p></div>' for town in TOWNS)
    listed = read(f"<h1>Our data centers</h1>{cards}", "https://norvale.example/locations").accepted
    (own,) = read("<h1>Tulsa Data Center</h1><p>IT load: 4 MW</p>", "https://norvale.example/tulsa").accepted
    assert (listed[0].key, listed[0].get("website")) == (own.key, own.get("website"))
    assert len({record.key for record in listed}) == 3
