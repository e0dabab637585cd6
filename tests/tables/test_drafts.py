import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.authoring.tables.apis import data_address
from dci_scrapy.authoring.tables.drafting import TableDraft, usable_mapping
from dci_scrapy.config.checks import check_connector
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.extract.page import Page
from tests.support.reading import document


def drafted(body):
    """The records that a file gives under its own draft, read back from YAML."""
    page = Page(document(body, content_type=""))
    text = TableDraft("t", "localhost", {"files": ["t"]}, usable_mapping([page], "t"), [page]).text("acme")
    connector = Connector.model_validate(read_yaml(text, "draft"))
    assert not list(check_connector(connector))
    return process(connector, page.doc).accepted


def first_row(columns):
    """What the first row gives, where each column is a header and its cells."""
    written = io.StringIO()
    cells = [value if isinstance(value, list) else [value] * 2 for value in columns.values()]
    csv.writer(written).writerows([["Name", *columns], *zip(["A", "B"], *cells, strict=True)])
    values = drafted(written.getvalue())[0].values()
    return {name: value for name, value in values.items() if name not in ("name", "countryIso2")}


@pytest.mark.parametrize(
    ("columns", "values"),
    [
        ({"Critical Load kW": "4,500", "Utility Feed (MVA)": 10}, {"itCapacityMw": 4.5}),
        ({"Capacity": 12, "Size": 165230}, {}),
        ({"Capacity": ["1.2 GW", "300 MW"]}, {"statedMw": 1200}),
        ({"Capacity": ["40", "300 MW"]}, {}),
        ({"Power": [800, 26], "Unit": ["kW", "MW"]}, {"statedMw": 0.8}),
        ({"MW": 30, "Capacity type": ["IT", "Utility"]}, {"itCapacityMw": 30}),
        ({"Generator capacity (kW)": 6000, "kW per rack": 10, "Annual kWh": 9000}, {}),
        ({"MW 2025": 10, "MW 2026": 20}, {}),
        ({"Est. MW": 28, "MW reported": [30, ""]}, {"statedMw": 30}),
        ({"mw_high": 28, "mw_low": 18}, {"statedMw": 18}),
        ({"Raised floor SF": 1000, "Lot (ac)": 100}, {"technicalSpaceSqm": 92.90304, "siteAreaHa": 40.468564}),
        ({"Owner City": "Denver", "Mailing address": "1 Teal Rd", "HQ state": "CO"}, {}),
        ({"Location": ["Mesa, AZ", "Tulsa, OK"]}, {"city": "Mesa", "regionName": "AZ"}),
        ({"Locality": ["Loudoun County", "Manassas"]}, {"county": "Loudoun County"}),
        ({"Region": "EMEA", "State": "Fully operational"}, {"status": "operational"}),
        ({"Longitude W": 77, "AC units": 4, "Room 2": 9}, {}),
        ({"MW in 10-K": 30}, {"statedMw": 30}),
        ({"X": 125000.5, "Y": 480000.5}, {}),
        (
            {"GPS": "33.4123, -111.8312", "Notes": ["Coordinates are approximate.", "Fine."]},
            {"lat": 33.4123, "lng": -111.8312, "geoPrecision": "city"},
        ),
        (
            {"Stage": "Early planning", "Capex ($B)": 2},
            {"status": "planning", "investment": {"amount": 2e9, "currency": "USD"}},
        ),
    ],
)
def test_columns_are_mapped_or_left_out(columns, values):
    assert first_row(columns) == values


def test_rows_that_are_no_data_center_are_left_out_and_vague_stages_are_projects():
    text = "Name,Type,Status\nA,Colocation,Live\nB,Power plant,Live\nC,Hyperscale,Approved/Under construction\n"
    assert [(each.get("name"), each.kind, each.get("status")) for each in drafted(text)] == [
        ("A", "facility", "operational"),
        ("C", "project", None),
    ]


def test_a_first_column_of_names_needs_no_known_header():
    assert [each.get("name") for each in drafted("Kohde,Teho (MW)\nKajaani 1,4\nEspoo 2,9\n")] == [
        "Kajaani 1",
        "Espoo 2",
    ]


def test_the_sheets_of_sites_are_found_in_a_workbook(workbook):
    header = ["Site", "City", "MW"]
    sheets = {
        "Key": [["Name", "Meaning"], ["MW", "Power"]],
        "East": [header, ["A", "Reston", 1]],
        "West": [header, ["B", "Reno", 2]],
    }
    assert [record.get("name") for record in drafted(workbook(sheets))] == ["A", "B"]


HOSTILE = st.text("aZ :#'\"\n{}[],&*!|>%@`-?\\\x85\u2028", min_size=1, max_size=8)


@given(HOSTILE, HOSTILE)
def test_headers_and_cells_stay_text_in_a_draft(header, word):
    assert first_row({f"x{header}": 1, f"kW ({header})": "", "Status": ["Live", word]}).get("status") == "operational"


def test_a_browsers_address_leads_to_the_data():
    sheet = "https://docs.google.com/spreadsheets/d/1aB"
    assert data_address(f"{sheet}/edit?usp=sharing#gid=7") == f"{sheet}/export?format=csv&gid=7"
    assert (
        data_address("https://data.test/Energy/Sites/ab12-cd34/about_data")
        == "https://data.test/resource/ab12-cd34.json"
    )
    assert data_address("https://acme.test/data/site-list") == "https://acme.test/data/site-list"


# Each real file with its bundled connector, its rows that are data centers, and their megawatts.
REAL = [
    ("compute-atlas-facilities.json", "compute-atlas", 1034, 247_821),
    ("epoch-data-centers.csv", "epoch-ai", 50, 11_683),
    ("im3-atlas.csv", "im3-atlas", 1240, 0),
    ("dcwatch-first-16-rows.csv", "dcwatch", 16, 216),
    ("heisseluft-germany-10-rows.csv", "heisseluft", 10, 624),
    ("pwc-buildings.geojson", "prince-william-buildings", 211, 0),
    ("pwc-projects.geojson", "prince-william-campuses", 70, 0),
]


@pytest.mark.parametrize(("file", "connector", "rows", "megawatts"), REAL)
def test_a_real_tracker_is_read_whole_by_its_connector_and_by_a_draft(corpus, file, connector, rows, megawatts):
    body = (corpus / "datasets" / file).read_bytes()
    for records in (process(get_connector(connector), document(body, content_type="")).accepted, drafted(body)):
        largest = [
            max((value for name, value in each.values().items() if name.endswith("Mw")), default=0) for each in records
        ]
        assert (len(records), int(sum(largest))) == (rows, megawatts)
