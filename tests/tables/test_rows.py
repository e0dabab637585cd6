import csv
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.tables import table, workbook_limits
from dci_scrapy.extract.tables.geometry import pin_of
from tests.support.reading import codes, connector, document, read

FIELDS = {
    "name": {"column": "Site"},
    "city": {"column": "Town"},
    "itCapacityMw": {"column": "IT (MW)"},
    "buildingSqm": {"column": "Size", "unit": "sq ft"},
    "openedOn": {"column": "Opened"},
}
CLEAN = "Site,Town,IT (MW),Size,Opened\nHéron 1,Zürich,12.5,165230,2019-03-14\nWren,Bern,1200,22000,2011-06-02\n"
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def rows(body, fields=FIELDS, content_type="", **keys):
    body = json.dumps(body) if isinstance(body, list | dict) else body
    return read(body, fields, content_type, **{"each": "row"} | keys)


def facts(done):
    return {record.key: (record.kind, record.values()) for record in done.accepted}


def cell(field, header, text, **rule):
    written = io.StringIO()
    csv.writer(written).writerows([["Site", header], ["A", text]])
    [record] = rows(written.getvalue(), {"name": {"column": "Site"}, field: {"column": header, **rule}}).accepted
    claim = record.claims.get(field)
    return claim and ((claim.value, claim.qualifier) if claim.qualifier else claim.value)


def test_a_claim_quotes_header_and_cell_and_names_its_row():
    first, second = rows("Our sites\n\n" + CLEAN).accepted
    assert (first.key, first.get("buildingSqm")) == ("acme:héron-1/zürich", 15350.369299)
    assert first.claims["buildingSqm"][1:3] == ("row 4", "Size: 165230")
    assert second.kind == "campus"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Site;Town;IT (MW);Size;Opened\nHéron 1;Zürich;12,5;165.230;14.03.2019\nWren;Bern;1.200;22.000;02.06.2011",
        'SITE ,town,IT (MW),Size,Opened\nHéron 1,Zürich,12.5,"165,230",3/14/19\nWren,Bern,"1,200","22,000",6/2/11\n',
        '"Licence: CC BY.\n\nShare, adapt; credit us."\n\n' + CLEAN + ",,,,\nTotal,,1212.5,187230,\nSource: us\n",
        "Place,,Figures,,\n" + CLEAN.replace("\nH", "\n,,MW,sq ft,\nH").replace("\nW", "\n\n" + CLEAN[:30] + "W"),
        CLEAN.replace("Héron 1", '"Héron\n1"').replace("2019-03-14", "1552521600000").replace("2011-06-02", "40696"),
        CLEAN.replace("Héron", "He\u0301ron").replace("165230", "1.6523E+05"),
    ],
    ids=range(11),
)
def test_every_way_of_saving_gives_the_same_records(saved):
    done = rows(saved)
    assert (facts(done), codes(done.issues)) == (facts(rows(CLEAN)), [])


def test_a_workbook_gives_the_same_records(workbook):
    typed = [["Héron 1", "Zürich", 12.5, 165230, "date:2019-03-14"], ["Wren", "Bern", "1,200", 22000, "2011-06-02"]]
    done = rows(workbook({"About": [["Read me"]], "Sites": [["Our sites"], [], ROWS[0], *typed]}))
    assert facts(done) == facts(rows(CLEAN))
    assert done.accepted[0].claims["name"].method == "sheet Sites, row 4"


def test_a_merged_cell_gives_its_words_to_each_row_but_its_figure_to_one(workbook):
    body = workbook({"S": [ROWS[0], ["A", "Bern", 5, 100], ["B", None, None, 200]]}, merge=["B2:B3", "C2:C3"])
    assert [(each.get("city"), each.get("itCapacityMw")) for each in rows(body).accepted] == [
        ("Bern", 5),
        ("Bern", None),
    ]


@pytest.mark.parametrize(
    ("field", "header", "text", "rule", "value"),
    [
        ("statedMw", "Power (kW)", "1,500", {}, 1.5),
        ("statedMw", "Power (K W)", "1500", {}, 1.5),
        ("statedMw", "power_kw", "1500", {"unit": "MW"}, 1500),
        ("statedMw", "Power (kW)", "2 MW", {}, 2),
        ("statedMw", "Power", "12", {}, 12),
        ("statedMw", "Power (GW)", "0.1-0.2", {}, (100, "range_low")),
        ("statedMw", "MW", "100-200", {}, (100, "range_low")),
        ("statedMw", "MW", "up to 50", {}, (50, "up_to")),
        ("statedMw", "MW", "50+", {}, (50, "at_least")),
        ("statedMw", "MW", "50 (est.)", {}, (50, "about")),
        ("statedMw", "MW", "36¹", {}, 36),
        ("statedMw", "MW", "0", {}, None),
        ("statedMw", "MW", "Undisclosed", {}, None),
        ("statedMw", "MW", "2 x 20 MW", {}, None),
        ("statedMw", "MW", "50 MW now, 200 MW later", {}, None),
        ("statedMw", "MW", "30 MW per hall", {}, None),
        ("statedMw", "MW", "Phase 2", {}, None),
        ("statedMw", "MW", "50000", {}, None),
        ("statedMw", "Supply (MVA)", "20", {}, None),
        ("statedMw", "Energy (MWh)", "20", {}, None),
        ("buildingSqm", "sqft", "165,230", {}, 15350.369299),
        ("buildingSqm", "BLDGSQFT", "1.2M", {}, 111483.648),
        ("buildingSqm", "Area ('000 sq ft)", "100", {}, 9290.304),
        ("buildingSqm", "Area (m²)", "10,000 sq ft (929 m²)", {}, 929.0304),
        ("statedMw", "MW", "2024-01-05", {}, None),
        ("rackCount", "Racks", "200-400", {}, (200, "range_low")),
        ("rackCount", "Racks", "4 halls of 200", {}, None),
        ("siteAreaHa", "landAcres", "100", {}, 40.468564),
        ("siteAreaHa", "Plot (m2)", "25000", {}, 2.5),
        ("status", "Stage", "Proposed", {"map": {"proposed": "planning"}}, "planning"),
        ("status", "Stage", "Live", {"map": {"Proposed": "planning"}}, "operational"),
        ("status", "Stage", "Live", {"map": {"*": None}}, None),
        ("regionName", "State", "ND", {}, "ND"),
        ("openedOn", "Opened", "14-Mar-19", {}, "2019-03-14"),
        ("openedOn", "Opened", "Mar-19", {}, "2019-03"),
        ("openedOn", "Opened", "2019.0", {}, "2019"),
        ("countryIso2", "Country", "NA", {}, "NA"),
        (
            "citations",
            "Sources",
            "[a](https://a.test/x_(y)), b; https://b.test.",
            {},
            ["https://a.test/x_(y)", "https://b.test"],
        ),
    ],
)
def test_a_cell_is_read_in_its_unit_or_not_at_all(field, header, text, rule, value):
    assert cell(field, header, text, **rule) == value


@pytest.mark.parametrize(
    ("header", "text", "amount", "currency"),
    [("Cost ($M)", "1,200", 1.2e9, "USD"), ("Cost ($M)", "$3bn", 3e9, "USD"), ("Cost (EUR bn)", "€2", 2e9, "EUR")],
)
def test_a_sum_takes_its_columns_scale(header, text, amount, currency):
    fields = {"name": {"column": "Site"}, "investment": {"column": header}}
    [record] = rows(f'Site,{header}\nA,"{text}"\n', fields, kind="project").accepted
    assert record.get("investment") == {"amount": amount, "currency": currency}


def test_a_json_key_gives_the_unit_to_a_path_too():
    fields = {"name": "$.name", "statedMw": "$.power_kw", "buildingSqm": "$.size.sqFt"}
    [record] = rows([{"name": "A", "power_kw": 750, "size": {"sqFt": "1,000"}}], fields, each="$[*]").accepted
    assert (record.get("statedMw"), record.get("buildingSqm")) == (0.75, 92.90304)


@pytest.mark.parametrize("text", ["Site;IT (MW);Opened\nA;1,125;\n", "Site;IT (MW);Opened\nA;;03/04/2020\n"])
def test_what_could_be_read_two_ways_is_named_and_left_out(text):
    done = rows(text, {name: FIELDS[name] for name in ("name", "itCapacityMw", "openedOn")})
    assert (done.accepted[0].values(), codes(done.issues)) == ({"name": "A"}, ["ambiguous_value"])


def test_rows_are_filtered_and_given_their_kind():
    text = (
        "Name,Type,Stage,MW est.,Opens\nA,DC,Live,5,2020\nB,DC,Proposed,9,2029\nC,Gas plant,Live,9,\nD,Park,Live,9,\n"
    )
    fields = {"name": {"column": "Name"}, "status": {"column": "Stage"}, "statedMw": {"column": "MW est."}}
    keys = {"where": {"Type": {"not": "gas plant"}}, "kindFrom": {"column": "Type", "map": {"Park": "campus"}}}
    built, planned, park = rows(text, fields | {"openedOn": {"column": "Opens"}}, unbuilt="project", **keys).accepted
    assert [built.kind, planned.kind, park.kind] == ["facility", "project", "campus"]
    assert (planned.get("plannedPowerMw"), planned.get("expectedOpening")) == (9, "2029")
    assert (built.get("isEstimate"), built.claims["statedMw"].qualifier) == (True, "about")


@pytest.mark.parametrize(
    ("remark", "precision"),
    [("Exact", "exact"), ("approximate", "city"), ("Unknown", "city"), ("3", "city"), ("county centroid", "region")],
)
def test_a_pin_is_never_finer_than_its_source_says(remark, precision):
    fields = {name: {"column": name} for name in ("name", "lat", "lng", "geoPrecision")}
    [record] = rows(f"name,lat,lng,geoPrecision\nA,47.3712,8.5412,{remark}\n", fields).accepted
    assert record.get("geoPrecision") == precision


def test_an_address_in_one_cell_is_split_and_a_lost_zero_restored():
    fields = {"name": {"column": "N"}, "address": {"column": "A"}, "postalCode": {"column": "Z"}}
    text = 'N,A,Z,C\nOne,"12 Teal Rd, Ashburn, VA 20147",,US\nTwo,1 Wren St,2110,US\n'
    one, two = rows(text, fields | {"country": {"column": "C"}}).accepted
    assert [one.get(name) for name in ("address", "city", "postalCode")] == ["12 Teal Rd", "Ashburn", "20147"]
    assert two.get("postalCode") == "02110"


def test_a_default_country_is_not_given_to_a_row_that_lies_elsewhere():
    fields = {name: {"column": name} for name in ("name", "city", "regionName")}
    rules = connector(extractors={"sites": {"each": "row", "fields": fields}}, defaults={"country": "US"})
    text = "name,city,regionName\nA &amp; B,Mesa,AZ\nC,Markham,Ontario\nD,Osaka,\nE,Paris,TX\n"
    records = process(rules, document(text, content_type="")).accepted
    assert [(each.get("name"), each.get("countryIso2")) for each in records] == [
        ("A & B", "US"),
        ("C", None),
        ("D", None),
        ("E", "US"),
    ]


L_SHAPE = [[8, 47], [8.04, 47], [8.04, 47.01], [8.01, 47.01], [8.01, 47.04], [8, 47.04], [8, 47]]


@pytest.mark.parametrize(
    ("reply", "pin"),
    [
        (
            {
                "features": [
                    {
                        "type": "Feature",
                        "properties": {"n": "A"},
                        "geometry": {"type": "Polygon", "coordinates": [L_SHAPE]},
                    }
                ]
            },
            (47.02, 8.005, "parcel"),
        ),
        (
            {
                "spatialReference": {"wkid": 102100},
                "features": [{"attributes": {"n": "A"}, "geometry": {"x": -8625858, "y": 4727948}}],
            },
            (39.043797, -77.487401, "exact"),
        ),
        (
            {
                "spatialReference": {"wkid": 2283},
                "features": [{"attributes": {"n": "A"}, "geometry": {"x": 11.5, "y": 6.5}}],
            },
            (None, None, None),
        ),
        ("n,shape\nA,POINT (8.5412 47.3712)\n", (47.3712, 8.5412, "exact")),
    ],
    ids=["polygon", "web mercator", "state plane", "wkt"],
)
def test_a_geometry_gives_the_pin(reply, pin):
    [record] = rows(reply, {"name": {"column": "n"}}).accepted
    assert (record.get("lat"), record.get("lng"), record.get("geoPrecision")) == pytest.approx(pin, abs=1e-4)


def test_a_courtyard_is_not_the_inside():
    outer, hole = [[0, 0], [9, 0], [9, 9], [0, 9]], [[1, 1], [7, 1], [7, 8], [1, 8]]
    assert pin_of({"rings": [outer, hole]}, "4326") == (4.5, 8, True)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (CLEAN.replace("IT (MW)", "IT (kW)"), "missing_column"),
        ("<html><h1>Sign in</h1></html>", "not_a_table"),
        ({"error": {"code": 498, "message": "Invalid token"}}, "api_error"),
        (CLEAN + '"Tern,Chur,1,2,2020\nPlover,Zug,1,2,2020\n', "invalid_table"),
        (b"PK\x03\x04 cut short", "invalid_table"),
        ("", "empty_file"),
        ("Site," * 1001, "too_many_columns"),
    ],
    ids=range(7),
)
def test_a_table_that_cannot_be_trusted_gives_nothing_and_says_why(body, code):
    done = rows(body)
    assert (done.extraction.unreadable, codes(done.issues)) == (True, [code])


@pytest.mark.parametrize(
    "body",
    [
        CLEAN + "Tern, Inc,Chur,1,2,2020\n",
        CLEAN + "Tern,Chur,1",
        {"exceededTransferLimit": True, "features": [{"attributes": dict(zip(*ROWS[:2], strict=True))}]},
        {"total": 90, "data": [dict(zip(*ROWS[:2], strict=True))]},
    ],
    ids=["stray comma", "cut short", "more rows", "larger total"],
)
def test_a_table_that_is_not_whole_is_partial(body):
    done = rows(body)
    assert done.extraction.partial
    assert facts(done).items() <= facts(rows(CLEAN)).items()


def test_limits_are_refused_by_name(monkeypatch, workbook):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 2**21)
    monkeypatch.setattr(workbook_limits, "MAX_UNPACKED_BYTES", 2**20)
    assert codes(rows(packed.getvalue()).issues) == ["too_large"]
    stray = workbook({"S": [*ROWS, *[[]] * 20_000, [None] * 600 + ["x"]]})
    assert codes(rows(stray).issues) == ["too_many_cells"]
    monkeypatch.setattr(table, "MAX_ROWS", 1)
    assert codes(rows(CLEAN).issues) == codes(rows(workbook({"S": ROWS})).issues) == ["too_many_rows"]


NAMES = st.sampled_from(["A", "B", "a"])
SITES = st.lists(st.tuples(NAMES, st.sampled_from(["Bern", "Zug"]), st.integers(1, 3)), unique=True, min_size=1)


@given(SITES, st.randoms(use_true_random=False))
def test_rows_without_ids_all_get_keys_that_outlast_sorting(sites, random):
    def read_in_order():
        return facts(rows(CLEAN[:30] + "".join(f"{name},{town},{mw},,\n" for name, town, mw in sites)))

    before = read_in_order()
    random.shuffle(sites)
    assert read_in_order() == before
    assert len(before) == len(sites)


@given(st.lists(st.lists(st.text('1.,-"; \nMW~(e', max_size=8), max_size=6), max_size=4), st.sampled_from(",;\t"))
def test_no_cell_breaks_the_reader(cells, delimiter):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows([ROWS[0], *cells, ROWS[1]])
    done = rows(written.getvalue())
    assert "parser_error" not in codes(done.issues)
    assert "Héron 1" in [record.get("name") for record in done.accepted]
