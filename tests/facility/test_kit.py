"""The kit, and the two bundled parsers that are built on it."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from dci_scrapy.extract.loader import get_connector
from dci_scrapy.kit import Context, Page, Registry
from dci_scrapy.model.document import Document

EQUINIX = "https://www.equinix.com/data-centers/europe-colocation/france-colocation/lyon-data-centers/ly1"
DIGITAL_REALTY = "https://www.digitalrealty.com/data-centers/emea/lyon/lys1"


def test_the_parser_in_the_manual_works():
    manual = (Path(__file__).parents[2] / "docs/facility-reader.md").read_text()
    module = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], module)
    module["register"](registry := Registry())
    body = b'<html><h1>Lyon LY1 Data Center</h1><div data-it-load="12+ MW"></div>'
    page = Page(Document("equinix", EQUINIX, EQUINIX, body, datetime(2026, 8, 21, tzinfo=UTC)))

    (site,) = module["parse"](page, Context(get_connector("equinix"), EQUINIX))

    assert "acme_facility_v1" in registry.parsers
    assert (site.get("code"), site.get("itCapacityMw"), site.claims["itCapacityMw"].qualifier) == (
        "LY1",
        12,
        "at_least",
    )


def test_equinix_takes_its_scripts_address_over_the_metro(read):
    script = """var latitude = '' || 0, longitude = '' || 0, address1 = '8 rue de l\\'Exemple' || '',
    city = 'V\\xE9nissieux' || '', postalCode = '69200' || '', country = 'France' || '';"""
    (site,) = read(f"<h1>Lyon LY1</h1><script>{script}</script>", EQUINIX, get_connector("equinix")).accepted
    assert [site.get(name) for name in ("address", "city", "countryIso2", "lat")] == [
        "8 rue de l'Exemple",
        "Vénissieux",
        "FR",
        None,
    ]


def digital_realty(read, data):
    script = json.dumps({"props": {"pageProps": {"data": data}}})
    html = f'<h1>Lyon LYS1</h1><script id="__NEXT_DATA__" type="application/json">{script}</script>'
    return read(html, DIGITAL_REALTY, get_connector("digitalrealty"))


@pytest.mark.parametrize(
    "value", [[], None, [{"value": ""}], [{"value": None}], [{}], {"value": 1}, [{"value": "n/a"}]]
)
def test_digital_realty_passes_over_empty_fields(read, value):
    names = ("latitude", "longitude", "address_location", "total_building_size_in_m2")
    done = digital_realty(read, {f"field_{name}": value for name in names})
    assert done.issues == []
    assert [(site.key, site.get("lat"), site.get("buildingSqm")) for site in done.accepted] == [
        ("digitalrealty:lys1", None, None)
    ]


def test_digital_realty_reads_no_facility_from_a_metros_page(read):
    assert digital_realty(read, {"field_page_type": [{"value": "Metro"}]}).accepted == []
