"""The rules that pages gained beside those for tables."""

import pytest

from tests.support.reading import read

FACILITY = "facility_page_v1"
PAGE = """<html lang="en"><h1>Acme FRA1 data center</h1><p>Kleyerstraße 90, 60326 Frankfurt am Main, Germany</p>
<dl><dt>IT load</dt><dd>12 MW</dd><dt>Cabinets</dt><dd>1,200</dd><dt>Hall (sq ft)</dt><dd>10,000</dd></dl>"""


def test_a_label_gives_the_value_beside_it_in_the_labels_unit():
    fields = {"name": "h1", "rackCount": {"label": "cabinets"}, "technicalSpaceSqm": {"label": "Hall"}}
    [record] = read(PAGE, fields).accepted
    assert (record.get("rackCount"), record.get("technicalSpaceSqm")) == (1200, 929.0304)
    assert record.claims["rackCount"][1:3] == ("label:cabinets", "Cabinets 1,200")


def test_a_label_under_each_stays_in_its_container():
    cards = "<div class=c><h2>A</h2><p>Cabinets: 10</p></div><div class=c><h2>B</h2><p>Ask us</p></div>"
    records = read(cards, {"name": "h2", "rackCount": {"label": "Cabinets"}}, each=".c").accepted
    assert [record.get("rackCount") for record in records] == [10, None]


def test_null_leaves_a_parsers_field_out():
    assert read(PAGE, {}, parser=FACILITY).accepted[0].get("itCapacityMw") == 12
    [record] = read(PAGE, {"itCapacityMw": None}, parser=FACILITY).accepted
    assert (record.get("itCapacityMw"), record.get("rackCount")) == (None, 1200)


def test_each_hands_a_parser_one_container_at_a_time():
    card = "<div class=c><h3>{}</h3><p>{} Teal Road, Ashburn, VA 20147</p><p>IT load: {} MW</p></div>"
    page = "<h1>Our sites</h1>" + card.format("Orion", 10, 5) + card.format("Vega", 20, 7)
    records = read(page, {}, parser=FACILITY, each=".c").accepted
    read_as = [(each.key.rpartition("/")[2], each.get("address"), each.get("itCapacityMw")) for each in records]
    assert read_as == [("orion", "10 Teal Road", 5), ("vega", "20 Teal Road", 7)]


@pytest.mark.parametrize("text", ['[{"n": "A"}, {"n": "B"}]', '{"n": "A"}, {"n": "B"},'])
def test_json_may_be_an_elements_text(text):
    records = read(f"<div id=d hidden>{text}</div>", {"name": "$.n"}, json="#d", each="$[*]").accepted
    assert [record.get("name") for record in records] == ["A", "B"]


def test_each_row_still_selects_elements_in_xml():
    [record] = read(
        "<?xml version='1.0'?><rows><row><n>A</n></row></rows>", {"name": "n"}, "text/xml", each="row"
    ).accepted
    assert record.get("name") == "A"


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("FRA1 (closed)", "closed"),
        ("FRA2 - Under Construction", "under_construction"),
        ("FRA3 (Phase 2 planned)", None),
    ],
)
def test_a_note_in_a_name_is_a_status(name, status):
    assert read(f"<h1>{name}</h1>", {"name": "h1"}).accepted[0].get("status") == status
