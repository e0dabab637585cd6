"""`dci new`, `dci run` and `dci reconcile` on tables and APIs, as a user runs them."""

import csv
import io

import pytest

from tests.tables.services import Api, reply, sites

SHEET = """Site name,Operator,Address,City,State,Zip,Owner city,Stage,IT load (kW),Size
Larkspur DFW1,Larkspur Hosting,12 Teal Road,Dallas,TX,75201,Denver,Live,"4,500",165230
Heron PHX2,Heron Digital,40 Wren Street,Mesa,AZ,85201,Denver,Proposed,"90,000",20000
Tern OMA1,Tern Data,7 Ibis Avenue,Omaha,NE,68102,Denver,Live,750,1000
"""


def by_name(workspace):
    return {row["name"]: row for row in workspace.rows("export")}


@pytest.fixture
def indexed(workspace):
    (workspace.folder / "our [2026] sites.csv").write_text(SHEET)
    workspace.dci("new", "our [2026] sites.csv", "--id", "ours")
    workspace.run("ours")
    return workspace


def test_a_drafted_file_runs_and_follows_its_edits(indexed):
    before = by_name(indexed)
    dallas = before["Larkspur DFW1"]
    assert (dallas["itCapacityMw"], dallas["city"], dallas["countryIso2"]) == (4.5, "Dallas", "US")
    assert "buildingSqm" not in dallas
    assert (before["Heron PHX2"]["entityType"], before["Heron PHX2"]["plannedPowerMw"]) == ("project", 90)

    sheet = indexed.folder / "our [2026] sites.csv"
    header, *rows = SHEET.replace("4,500", "6,000").replace("Proposed", "Live").splitlines()
    sheet.write_text("\n".join(["Our sites", header, *reversed(rows)]))
    indexed.run("ours", "--accept-losses")
    after = by_name(indexed)
    assert (after["Larkspur DFW1"]["id"], after["Larkspur DFW1"]["itCapacityMw"]) == (dallas["id"], 6)
    assert [after[name]["entityType"] for name in before] == ["facility"] * 3
    [explained] = indexed.rows("explain", dallas["id"], "--json")
    assert explained["fields"]["itCapacityMw"].items() >= {"method": "row 5", "quote": "IT load (kW): 6,000"}.items()

    sheet.write_text(SHEET.replace("IT load (kW)", "Load"))
    assert "no column 'IT load (kW)'" in indexed.dci("run", "ours", "--json", expect=1).stdout
    assert by_name(indexed)["Larkspur DFW1"]["itCapacityMw"] == 6


def test_reconcile_gives_the_rows_back_and_stores_nothing(indexed):
    theirs = "Facility;Company;Street;Town;Country;MW\nDFW1;Larkspur Hosting, Inc.;12 Teal Rd;Dallas;USA;9,5\n"
    theirs += "Kista 1;Plover;Torshamnsgatan 4;Stockholm;Sweden;2\nOMA1;Tern Data;7 Ibis Ave;Omaha;USA;0,75\n"
    (indexed.folder / "theirs.csv").write_text(theirs)
    published, runs = by_name(indexed), indexed.rows("runs", "--json")
    rows = list(csv.DictReader(io.StringIO(indexed.dci("reconcile", "theirs.csv").stdout)))
    assert [(row["Facility"], row["MW"], row["dci_match"], row["dci_id"]) for row in rows] == [
        ("DFW1", "9,5", "same", published["Larkspur DFW1"]["id"]),
        ("Kista 1", "2", "none", ""),
        ("OMA1", "0,75", "same", published["Tern OMA1"]["id"]),
    ]
    assert [row["dci_conflicts"] for row in rows] == [
        "statedMw: 9.5 in the file, 4.5 (itCapacityMw) in the index",
        "",
        "",
    ]
    assert all(row["dci_reason"] for row in rows)
    assert (by_name(indexed), indexed.rows("runs", "--json")) == (published, runs)
    assert "stays as it is" in indexed.dci("reconcile", "theirs.csv", "-o", "theirs.csv", expect=2).stderr


@pytest.mark.parametrize("style", ["offset", "number", "link", "header", "cursor", "socrata", "arcgis"])
def test_an_api_is_drafted_from_its_address(workspace, site, style):
    api = Api(site, style)
    workspace.dci("new", api.url, "--id", "api")
    workspace.run("api")
    published = by_name(workspace)
    assert {name: row["statedMw"] for name, row in published.items()} == {f"Hall {n}": 1.5 * n for n in range(1, 8)}
    if style == "arcgis":
        assert (published["Hall 1"]["lng"], published["Hall 1"]["status"]) == (-101.1234, "operational")


def test_a_listing_cut_short_removes_nothing_and_a_whole_one_does(workspace, site):
    api = Api(site, "offset")
    fields = {"id": "$.id", "name": "$.name", "city": "$.city"}
    workspace.connector(
        "api",
        site.domain,
        mode="api",
        fetch={"headers": {"Authorization": "Bearer ${DCI_SECRET_API}"}},
        discovery={"seeds": [api.path], "pagination": {"template": "&offset={n}", "start": 0, "step": 3}},
        extractors={"sites": {"each": "$.data[*]", "key": "{id}", "fields": fields}},
    )
    workspace.env["DCI_SECRET_API"] = "a-long-test-secret"
    workspace.run("api")
    assert {visit.headers["Authorization"] for visit in site.visits_to("/api")} == {"Bearer a-long-test-secret"}

    api.rows = [*sites(8)[7:], *sites(7)]  # a new first row pushes Hall 3 onto the page that fails
    api.fault = reply({"error": {"message": "Try later"}})
    workspace.run("api", expect=1)
    assert len(by_name(workspace)) == 8

    api.rows, api.fault = api.rows[:-1], None
    workspace.run("api")
    assert sorted(by_name(workspace)) == [f"Hall {n}" for n in (1, 2, 3, 4, 5, 6, 8)]


@pytest.mark.parametrize(
    ("text", "status", "why"),
    [(None, 2, "no file sites.csv"), ("a,b\n1,2\n", 1, "no column names"), ("Name,MW\n" + "A,1\n" * 5, 1, "history")],
)
def test_what_cannot_be_drafted_is_named_and_writes_nothing(workspace, text, status, why):
    if text:
        (workspace.folder / "sites.csv").write_text(text)
    assert why in workspace.dci("new", "sites.csv", expect=status).stderr
    assert not list((workspace.folder / "config/connectors").iterdir())


def test_a_drafted_sheet_only_fills_gaps(workspace, site):
    site["/dfw1"] = "<h1>DFW1</h1><p>12 Teal Road</p><i>Dallas</i><b>75201</b><u>6 MW</u>"
    fields = {"name": "h1", "code": "h1", "address": "p", "city": "i", "postalCode": "b", "itCapacityMw": "u"}
    defaults = {"operatorName": "Digital Realty", "countryIso2": "US"}
    extractors = {"site": {"fields": fields}}
    workspace.connector("own", site.domain, discovery={"seeds": ["/dfw1"]}, extractors=extractors, defaults=defaults)
    workspace.run("own")
    [before] = workspace.rows("export")
    sheet = "Site,Operator,Address,City,Country,IT MW,Racks\nDLR DFW1,DLR,12 TEAL RD,DALLAS,US,5,400\n"
    (workspace.folder / "mine.csv").write_text(sheet)
    workspace.dci("new", "mine.csv")
    workspace.run("mine")
    [after] = workspace.rows("export")
    assert {name: after[name] for name in [*fields, *defaults]} == {name: before[name] for name in [*fields, *defaults]}
    assert after["rackCount"] == 400
