"""Each bundled operator's URL patterns take its facility pages and leave the rest of its site."""

import json

import pytest

from dci_scrapy.config.expressions import matches_any
from dci_scrapy.crawl.listing import Listing
from dci_scrapy.extract.loader import connector_files, get_connector

# For each operator: the path of a facility's page, then paths that look like one and are not.
PATHS = {
    "airtrunk": ["/location/syd9-sydney-south/", "/location/australia/", "/ja/location/syd9-sydney-south/"],
    "ark": ["/locations/heron-park", "/locations"],
    "atnorth": ["/nordic-data-centers/sweden-data-centers/kiruna-swe09/", "/nordic-data-centers/sweden-data-centers/"],
    "cloudhq": ["/campus/osl-campus/", "/campuses/"],
    "cologix": ["/data-centers/halifax/hfx1/", "/data-centers/halifax/", "/fr/data-centers/halifax/hfx1/"],
    "colt": [
        "/en-GB/our-locations/data-centre-locations-europe/leeds-1",
        "/en-GB/our-locations/data-centre-locations-europe",
        "/de-DE/our-locations/data-centre-locations-europe/leeds-1",
    ],
    "coresite": ["/data-center/tu1-tulsa-ok", "/data-center-locations/tulsa"],
    "cyrusone": ["/data-centers/emea/leeds-uk-lds1", "/data-centers/emea"],
    "databank": ["/data-centers/tulsa/heron-road/", "/data-centers/tulsa/"],
    "digitalrealty": ["/data-centers/emea/leeds/lba10", "/data-centers/emea/leeds"],
    "edgeconnex": ["/locations/emea/leeds-uk/", "/locations/emea/"],
    "equinix": [
        "/data-centers/europe-colocation/norway-colocation/oslo-data-centers/os1",
        "/data-centers/europe-colocation/norway-colocation/oslo-data-centers",
    ],
    "ironmountain": [
        "/data-centers/locations/tulsa-data-center",
        "/data-centers/locations",
        "/de-de/data-centers/locations/tulsa-data-center",
    ],
    "kao": ["/locations/leeds/", "/locations/"],
    "nextdc": ["/data-centres/hobart-data-centres/h1-hobart", "/data-centres/hobart-data-centres"],
    "ntt": [
        "/en-us/services-and-products/global-data-centers/global-locations/emea/leeds-1-data-center",
        "/en-us/services-and-products/global-data-centers/global-locations/emea/leeds-data-centers",
    ],
    "puredc": ["/london-heron-quay", "/contact", "/london-campus-wins-an-award-for-design"],
    "qts": ["/data-centers/tulsa/", "/data-centers/feed/", "/data-centers/tulsa-es/"],
    "stack": ["/locations/emea/leeds/lds01/", "/locations/emea/leeds/"],
    "switch": ["/austin/", "/sustainability/", "/news/austin/"],
    "tierpoint": ["/data-centers/maine/bangor/", "/data-centers/maine/"],
    "vantage": ["/data-center-locations/emea/leeds-uk/", "/fr/data-center-locations/emea/leeds-uk/"],
}


def is_read(connector, url):
    return Listing(connector).wants(url) and any(matches_any(each.match, url) for each in connector.extractors.values())


def with_and_without_slash(url):
    return [url.rstrip("/"), url.rstrip("/") + "/"]


def test_every_operator_on_the_reader_is_listed_here():
    connectors = map(get_connector, connector_files())
    on_reader = {
        each.id for each in connectors for rule in each.extractors.values() if rule.parser == "facility_page_v1"
    }
    assert on_reader <= PATHS.keys()


@pytest.mark.parametrize("name", PATHS)
def test_a_facility_page_is_read_and_its_lookalikes_are_not(name):
    connector = get_connector(name)
    facility, *others = map(connector.absolute, PATHS[name])
    assert all(is_read(connector, url) for url in with_and_without_slash(facility))
    assert [url for other in others for url in with_and_without_slash(other) if is_read(connector, url)] == []


@pytest.mark.parametrize("name", PATHS)
def test_every_real_facility_url_is_read(name, corpus):
    rows = map(json.loads, (corpus / "operators/facility-urls.jsonl").read_text().splitlines())
    urls = [url for row in rows if row["operator"] == name for url in with_and_without_slash(row["url"])]
    connector = get_connector(name)
    assert urls
    assert [url for url in urls if not is_read(connector, url)] == []
