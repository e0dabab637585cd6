import csv

import pytest

from dci_scrapy.config.companies import directory_of
from dci_scrapy.index.derived.markets import Markets
from dci_scrapy.index.derived.places import approximate_position, locate
from dci_scrapy.index.derived.profile import Profiler
from dci_scrapy.index.published import Published
from dci_scrapy.query.reader import IndexReader
from dci_scrapy.store.database import open_database
from dci_scrapy.store.entities import Citation
from dci_scrapy.text.companies import same_company, short_name
from tests.support.analyst import Desk, site

DIRECTORY = directory_of("{}")


def derived(reader, key, **options):
    return reader.explain(key, **options)["derived"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"lat": 39.03, "lng": -77.48}, ("US", "US-VA", "Loudoun County", "Ashburn")),
        ({"lat": 51.5249, "lng": -0.6378}, ("GB", "GB-ENG", None, "Slough")),
        ({"lat": 55.76, "lng": 37.62, "city": "Moskva"}, ("RU", "RU-MOW", None, "Moscow")),
        ({"lat": 38.9, "lng": -116.0}, ("US", "US-NV", "Nye County", None)),  # far from any town
        ({"lat": 30.0, "lng": -40.0}, (None, None, None, None)),
        ({"lat": 48.573, "lng": 7.802}, (None, None, None, None)),  # on the Rhine
        ({"lat": 39.8, "lng": -98.6, "geoPrecision": "region", "countryIso2": "US"}, ("US", None, None, None)),
        ({"lat": 32.78, "lng": -96.8, "geoPrecision": "city", "city": "Dallas"}, ("US", "US-TX", None, "Dallas")),
        ({"countryIso2": "US", "county": "Loudoun"}, ("US", "US-VA", "Loudoun County", None)),
        ({"countryIso2": "US", "county": "Washington County"}, ("US", None, None, None)),
        ({"countryIso2": "US", "city": "Springfield"}, ("US", None, None, "Springfield")),
        ({"countryIso2": "DE", "city": "München"}, ("DE", "DE-BY", None, "Munich")),
        ({"countryIso2": "US", "regionName": "TX", "lat": 39.0158, "lng": -77.459}, ("US", "US-TX", None, None)),
    ],
)
def test_a_place_has_only_the_parts_that_are_clear(values, expected):
    place = locate(values)
    assert (place.country, place.subdivision, place.county, place.town) == expected


def test_a_town_that_is_only_near_is_not_the_sites():
    assert locate({"countryIso2": "US", "city": "Abilene", "regionName": "TX"}, is_only_near=True).town is None


def test_a_small_american_town_shows_no_state():
    assert locate({"city": "Harwood", "countryIso2": "US"}).subdivision is None


def test_a_hollow_marker_is_at_the_town_or_county():
    assert approximate_position({"country": "DE", "town": "Munich"}) == pytest.approx((48.14, 11.58), abs=0.02)
    county = {"subdivision": "US-VA", "county": "Loudoun County"}
    assert approximate_position(county) == pytest.approx((39.1, -77.6), abs=0.15)
    assert approximate_position({"country": "US", "subdivision": "US-VA"}) is None


def test_states_and_counties_agree_with_the_im3_atlas(corpus):
    with (corpus / "datasets/im3-atlas.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    places = [locate({"lat": float(row["lat"]), "lng": float(row["lon"])}) for row in rows]
    pairs = list(zip(rows, places, strict=True))
    assert sum(place.subdivision == f"US-{row['state_abb']}" for row, place in pairs) >= 0.995 * len(rows)
    assert sum(place.county == row["county"] for row, place in pairs) >= 0.98 * len(rows)


@pytest.mark.parametrize(
    ("name", "company"),
    [
        ("OVHcloud Paris", "OVHcloud"),
        ("Colt FRA3", "Colt"),
        ("Orange Polska S.A.", "Orange"),
        ("NTT Europe Ltd", "NTT"),
        ("Orange County Data Center", None),
        ("Apple Valley DC", None),
        ("Switch House", None),
        ("Canberra Data Center", None),
        ("365 Main", None),
    ],
)
def test_a_longer_name_gives_its_company_only_where_that_is_clear(name, company):
    found = DIRECTORY.named_in(name)
    assert (found and DIRECTORY.name_of(found.key)) == company


@pytest.mark.parametrize(
    ("left", "right", "is_same"),
    [
        ("Edge ConneX, Inc.", "EdgeConneX", True),
        ("AWS", "Amazon Data Services", True),
        ("Interxion", "Digital Realty", True),
        ("Acme", "Acme Communications", True),
        ("Acme", "Acme 2", False),
        ("Ark Data Centres", "ark data centers", False),
        ("Verizon", "Verizon Media", False),
    ],
)
def test_same_company(left, right, is_same):
    assert same_company(left, right, DIRECTORY) == same_company(right, left, DIRECTORY) == is_same


def test_a_short_name_drops_only_legal_forms():
    names = ["Acme (UK) Ltd.", "Glasfaser Ruhr GmbH & Co. KG", "Euro Group", "AG"]
    assert list(map(short_name, names)) == ["Acme", "Glasfaser Ruhr", "Euro Group", "AG"]


def test_a_company_has_one_name_and_says_where_that_is_from(public):
    assert derived(public, "main:dfw")["company"] == derived(public, "main:aus")["company"] == "EdgeWorks"
    assert derived(public, "main:mu1")["methods"]["company"] == "stated by main"
    assert derived(public, "main:iad")["methods"]["company"] == "company list"
    assert derived(public, "main:ovh", snapshot=1)["methods"]["company"] == "site name"
    assert derived(public, "main:muc")["parent"] == "Digital Realty"
    assert derived(public, "main:arkuk")["company"] != derived(public, "main:arkus")["company"]
    assert public.explain("main:mu1")["fields"]["operatorName"]["value"] == "Equinix (Germany) GmbH"


def test_the_views_have_the_same_derived_values_as_an_export(world, licensed):
    names = ("label", "company", "parent", "country", "subdivision", "county", "town", "market")
    columns = ", ".join(f"derived_{name}" for name in names)
    with open_database(world.settings()).read() as conn:
        rows = conn.exec_driver_sql(f"SELECT id, {columns} FROM all_entities").all()
    exported = [(each["id"], *map(each["derived"].get, names)) for each in licensed.entities()]
    assert sorted(map(tuple, rows)) == exported


def test_what_sources_say_of_a_company_comes_first_in_any_order_of_runs(tmp_path):
    item = {"wikidata": "Q900001"}
    sites = [
        site("1", "FABLE", "F1", "Leeds", "GB", operatorIds=item),
        {"key": "2", "name": "Hall Two", "countryIso2": "GB", "operatorIds": item},
        site("3", "Interxion", "LON1", "London", "GB"),
    ]
    companies = [
        {"key": "f", "entityType": "operator", "name": "Fablegrid plc", "externalIds": item, "parentName": "Tale SA"},
        {"key": "i", "entityType": "operator", "name": "Interxion", "parentName": "Tale"},
    ]
    answers = []
    for order in ([("sites", sites), ("companies", companies)], [("companies", companies), ("sites", sites)]):
        desk = Desk(tmp_path / order[0][0])
        for name, records in order:
            desk.publish(name, records)
        reader = IndexReader(desk.settings())
        answers.append({each["name"]: each["derived"] for each in reader.entities(type="facility", operator="Tale")})
        with open_database(desk.settings()).read() as conn:
            in_view = conn.exec_driver_sql("SELECT derived_company, derived_parent FROM facilities ORDER BY 1").all()
        assert in_view == [("Fablegrid", "Tale"), ("Fablegrid", "Tale"), ("Interxion", "Tale")]
    assert answers[0] == answers[1]
    assert [answers[0][name]["company"] for name in ("FABLE F1", "Hall Two")] == ["Fablegrid", "Fablegrid"]
    assert answers[0]["Interxion LON1"]["methods"]["parent"] == "stated by companies"


def test_an_edit_to_the_markets_needs_no_run_and_makes_no_snapshot(tmp_path):
    desk = Desk(tmp_path)
    desk.publish("main", [site("1", "Acme", "A1", "Slough", "GB")])
    own = tmp_path / "config/markets.yaml"

    def market(**settings):
        page = IndexReader(desk.settings(**settings)).page()
        return page["snapshot"], page["items"][0]["derived"]["market"]

    own.write_text("markets: {Thames Valley: {country: GB, cities: [Slough]}}")
    assert market() == (1, "Thames Valley")
    assert market(DCI_CONFIG_DIR=str(tmp_path / "colleague")) == (1, "Thames Valley")
    own.unlink()
    assert market() == (1, "London")


@pytest.mark.parametrize(
    ("values", "label"),
    [
        ({"operatorName": "Equinix, Inc.", "lat": 51.5249, "lng": -0.6378}, "Equinix site in Slough"),
        ({"operatorName": "Equinix", "code": "LD4"}, "Equinix LD4"),
        ({"operatorName": "Unknown", "lat": 38.9, "lng": -116.0}, "Data center in Nye County"),
        ({}, "Data center"),
    ],
)
def test_a_site_with_no_name_gets_a_label(values, label):
    citation = Citation(1, "fac_1", "osm", "osm:way/1", "", "")
    entity = Published("fac_1", "facility", values, {}, [citation], {}, [], [], {}, [], 1)
    assert Profiler(DIRECTORY, Markets({})).profile(entity).label == label
