import csv
import io
import json
import struct
import subprocess
from pathlib import Path
from zipfile import ZipFile

import frictionless
import openpyxl
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.export import Export
from dci_scrapy.export.csv_format import cell


def keys(rows):
    return sorted(row["sources"][0]["key"] for row in rows)


def csv_rows(desk, *args):
    text = desk.call("export", "--format", "csv", *args).stdout
    return {row["sourceKeys"].split(";")[0]: row for row in csv.DictReader(io.StringIO(text, newline=""))}


def test_an_empty_index_prints_nothing_and_still_makes_valid_files(empty):
    assert empty.call("export", "--operator", "Nobody").stdout == ""
    assert json.loads(empty.call("export", "--format", "geojson").stdout)["features"] == []
    empty.call("export", "-o", empty.folder / "none.parquet")
    assert pq.read_table(empty.folder / "none.parquet").num_rows == 0


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (["--type", "Project"], ["acme:mesa"]),
        (["--country", "gb,Switzerland"], ["acme:lon1", "acme:zrh1"]),
        (["--market", "london"], ["acme:lon1"]),
        (["--market", "northern-virginia", "--market", "Zurich"], ["acme:iad1", "acme:zrh1"]),
        (["--operator", "ACME, Inc."], ["acme:iad1", "acme:lon1"]),
        (["--operator", "Digital Realty Trust"], ["acme:zrh1"]),
        (["--operator", "Equinix"], []),
        (["--status", "Under construction"], ["acme:zrh1"]),
        (["--operator", "Acme", "--country", "US"], ["acme:iad1"]),
    ],
)
def test_filters(desk, filters, expected):
    assert keys(desk.lines("export", *filters)) == expected


@pytest.mark.parametrize(
    ("option", "value", "hint"),
    [
        ("--type", "facilities", "did you mean facility?"),
        ("--type", "", "`type` is empty"),
        ("--status", "operatinal", "did you mean operational?"),
        ("--country", "Germny", "did you mean Germany?"),
        ("--market", "Londn", "did you mean London?"),
        ("--operator", "Acne", "did you mean Acme?"),
        ("--operator", "Covert", "There is no operator"),
        ("--sources", "acne", "acme"),
        ("--snapshot", "9", "the latest is 3"),
    ],
)
def test_a_wrong_filter_is_named_and_writes_nothing(desk, option, value, hint):
    refused = desk.call("export", "--format", "csv", option, value, expect=2)
    assert hint in refused.stderr
    assert refused.stdout == ""


@pytest.mark.parametrize("form", ["ndjson", "csv", "geojson", "parquet"])
def test_every_format_credits_its_sources_and_omits_a_restricted_one(desk, tmp_path, form):
    path = tmp_path / f"out.{form.upper()}"
    done = desk.call("export", "--provenance", "-o", path)
    text = (
        str(pq.read_table(path).to_pylist()) + str(pq.read_metadata(path).metadata)
        if form == "parquet"
        else path.read_text()
    )
    assert f"as {form}" in done.stderr
    assert "3 records from secret" in done.stderr
    assert all(words in text for words in ("acme licence", "By acme", "By registry", "20MW+"))
    assert not any(words in text for words in ("Covert", "secret", "77.7"))


def test_accepted_terms_and_named_sources_decide_the_values(desk):
    def london(*args, **settings):
        [row] = desk.lines("export", "--market", "London", *args, **settings)
        return row["itCapacityMw"], [source["connector"] for source in row["sources"]]

    assert london() == (24, ["acme", "registry"])
    assert london(DCI_ACCEPT_LICENSES="secret") == (77.7, ["secret", "acme", "registry"])
    assert london("--sources", "registry") == (20, ["registry"])
    assert london("--snapshot", 1) == (24, ["acme"])


def test_provenance_cites_the_record_that_won(desk):
    [row] = desk.lines("export", "--market", "London", "--provenance")
    cited = row["provenance"]
    assert (cited["itCapacityMw"]["key"], cited["rackCount"]["key"]) == ("acme:lon1", "registry:1")
    assert cited["rackCount"]["url"].endswith("registry.ndjson")
    flat = csv_rows(desk, "--provenance")
    assert flat["acme:iad1"]["itCapacityMw.quote"] == "20MW+"
    assert flat["acme:mesa"]["plannedPowerMw.date"] == "2026-03-01"


def test_csv_keeps_numbers_as_numbers_and_formulas_as_text(desk):
    rows = csv_rows(desk)
    london, formula, project = rows["acme:lon1"], rows["acme:formula"], rows["acme:mesa"]
    assert (london["lng"], london["certifications"], london["market"]) == ("-0.63", "ISO 27001; SOC 2", "London")
    assert [formula[name] for name in ("name", "description", "coolingType")] == ["'=HYPERLINK(1)", "'@cmd", "'-2+3"]
    assert (float(project["investment"]), project["investmentCurrency"]) == (1.4e9, "USD")
    assert rows["acme:iad1"]["qualifiers"] == "itCapacityMw at_least"


@given(st.text(" \t\r\n=+-@a1'"))
def test_no_text_cell_can_start_a_formula(text):
    assert not cell(text).lstrip().startswith(tuple("=+-@"))
    assert cell(text).endswith(text)


def test_geojson_puts_longitude_first_and_keeps_entities_with_no_position(desk):
    features = json.loads(desk.call("export", "--format", "geojson").stdout)["features"]
    geometries = {each["properties"]["name"]: each["geometry"] for each in features}
    assert len(features) == len(desk.lines("export"))
    assert geometries["Acme LON1"] == {"type": "Point", "coordinates": [-0.63, 51.52]}
    assert geometries["Acme IAD1"] is None


def test_parquet_is_typed(desk, tmp_path):
    desk.call("export", "-o", tmp_path / "all.parquet")
    rows = {row["sources"][0]["key"]: row for row in pq.read_table(tmp_path / "all.parquet").to_pylist()}
    london = rows["acme:lon1"]
    assert (london["rackCount"], london["certifications"]) == (3200, ["ISO 27001", "SOC 2"])
    assert struct.unpack("<BIdd", london["geometry"]) == (1, 1, -0.63, 51.52)
    assert rows["acme:mesa"]["investment"] == {"amount": 1.4e9, "currency": "USD"}
    assert json.loads(rows["acme:mesa"]["timeline"])[0]["status"] == "announced"
    assert (rows["acme:formula"]["name"], rows["acme:formula"]["postalCode"]) == ("=HYPERLINK(1)", "01234")


def test_a_failed_export_leaves_the_old_file(desk, tmp_path, monkeypatch):
    def fill_the_disk(self, form, stream):
        stream.write(b"half a row")
        raise OSError(28, "No space left on device")

    path = tmp_path / "out.csv"
    path.write_text("yesterday")
    monkeypatch.setattr(Export, "write", fill_the_disk)
    assert "No space left" in desk.call("export", "-o", path, expect=1).stderr
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("out.csv", "yesterday")]
    assert "is a folder" in desk.call("export", "-o", tmp_path, expect=2).stderr


@pytest.mark.parametrize("name", ["a.gpkg", "a.json", "a.csv.gz"])
def test_an_unknown_extension_is_refused(desk, tmp_path, name):
    assert ".geojson" in desk.call("export", "-o", tmp_path / name, expect=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_workbook_has_typed_cells_and_its_sources(desk, tmp_path):
    desk.call("export", "--provenance", "-o", tmp_path / "all.xlsx")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    header, *cells = book["Entities"].rows
    rows = [{title.value: each for title, each in zip(header, row, strict=True)} for row in cells]
    by_key = {row["sourceKeys"].value.split(";")[0]: row for row in rows}
    london, formula = by_key["acme:lon1"], by_key["acme:formula"]
    assert (london["itCapacityMw"].value, london["derivedSubdivision"].value) == (24, "GB-ENG")
    assert london["lastConfirmedAt"].is_date
    assert (formula["name"].value, formula["name"].data_type) == ("=HYPERLINK(1)", "s")
    assert formula["postalCode"].value == "01234"
    assert [row[0] for row in book["Sources"].values] == ["connector", "acme", "registry"]
    assert "Covert" not in str([list(sheet.values) for sheet in book])


@pytest.mark.parametrize("filters", [["--provenance"], ["--country", "NZ"]])
def test_a_data_package_is_valid_and_citable(desk, tmp_path, monkeypatch, filters):
    desk.call("export", *filters, "-o", tmp_path / "release.zip")
    with ZipFile(tmp_path / "release.zip") as archive:
        archive.extractall(tmp_path / "release")
    monkeypatch.chdir(tmp_path / "release")
    report = frictionless.validate("datapackage.json")
    assert report.valid, report
    assert report.tasks[0].stats.get("rows", 0) == len(desk.lines("export", *filters))
    subprocess.run(["sha256sum", "--quiet", "-c", "SHA256SUMS"], check=True)
    assert yaml.safe_load(Path("CITATION.cff").read_text())["version"] == "3"
    assert not any("Covert" in path.read_text() for path in Path().iterdir())


def test_every_table_has_the_derived_values_as_columns(desk, tmp_path):
    desk.call("export", "-o", tmp_path / "all.parquet")
    in_parquet = next(row for row in pq.read_table(tmp_path / "all.parquet").to_pylist() if row["code"] == "ZUR1")
    for row in (in_parquet, csv_rows(desk)["acme:zrh1"]):
        found = [row[f"derived{name}"] for name in ("Company", "Parent", "Subdivision", "Market")]
        assert found == ["Interxion", "Digital Realty", "CH-ZH", "Zurich"]
