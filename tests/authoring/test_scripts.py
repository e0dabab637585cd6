"""The lists and the addresses that are found in scripts."""

import json
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dci_scrapy.authoring.data_links import data_links_on
from dci_scrapy.authoring.data_lists import best_list
from dci_scrapy.authoring.samples import trial_connector
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.script_data import list_named
from dci_scrapy.model.errors import Unreadable
from tests.support.reading import document


def page_with(markup, url="https://acme.example/about/"):
    return Page(document(f"<html><body>{markup}", url))


def script(text):
    return f"<script>{text}</script>"


WAYS = [
    lambda text: script(f"function draw() {{ let sites = {text}; }}"),
    lambda text: script(f"const sites = JSON.parse({json.dumps(text)})"),
    lambda text: f'<script id="sites" type="application/json">{text}</script>',
    lambda text: f'<x-map sites="{escape(text)}"></x-map>',
    lambda text: script(f"self.__next_f.push([1,{json.dumps('4:{' + json.dumps('sites') + ':' + text + '}')}])"),
]
NAMES = st.text("aZ 1é'\"(),.-/{}[]:", min_size=1, max_size=12)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(WAYS), st.lists(NAMES, min_size=1, max_size=3, unique=True))
def test_a_list_is_the_same_wherever_the_page_puts_it(way, names):
    rows = [{"name": name, "mw": 1.5} for name in names]
    assert list_named(page_with(way(json.dumps(rows))), "sites") == rows


def test_code_is_never_taken_for_a_value():
    page = page_with(script("sites = [{name: 'Oslo', city: town, mw: total(1), at: new L.LatLng(59.9, 10.7)}]"))
    assert list_named(page, "sites") == [
        {"name": "Oslo", "city": None, "mw": None, "at": {"lat": "59.9", "lng": "10.7"}}
    ]


@pytest.mark.parametrize("text", ["sites = [{name: 'Oslo'", "others = [{a: 1}]", "sites=[{a:1}];" * 501])
def test_a_missing_broken_or_endless_list_is_refused(text):
    with pytest.raises(Unreadable):
        list_named(page_with(script(text)), "sites")


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ("var api = '/api/v2'; fetch(api + '/sites')", ["/api/v2/sites"]),
        ("d3.json('pins.geojson?v=4')", ["/about/pins.geojson"]),
        ("fetch('/api/logout'); fetch('/manifest.json'); img.src = '/api/map/pin.png'", []),
    ],
)
def test_the_addresses_that_a_script_names(text, paths):
    assert data_links_on(page_with(script(text))).endpoints == [f"https://acme.example{path}" for path in paths]


@pytest.mark.parametrize(("name", "is_of_sites"), [("locations", True), ("offices", False), ("speakers", False)])
def test_only_a_list_of_sites_is_drafted(name, is_of_sites):
    rows = [{"name": "Fjord", "lat": 59.91, "lng": 10.75}, {"name": "Bryggen", "lat": 60.39, "lng": 5.32}]
    page = page_with(script(f"var {name} = {json.dumps(rows)}"))
    assert bool(best_list(page, trial_connector("acme.example"))) == is_of_sites
