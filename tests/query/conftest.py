import pytest

from dci_scrapy.query.reader import IndexReader
from tests.support.analyst import Desk, site
from tests.support.servers import Postgres, shared

LIVE = {"status": "operational", "capacityStage": "live"}
SITES = [
    site("ld4", "Equinix, Inc.", "LD4", "Slough", "GB", lat=51.523, lng=-0.636, itCapacityMw=20, **LIVE)
    | {"address": "2 Buckingham Avenue", "postalCode": "SL1 4NB"},
    site("mu1", "Equinix (Germany) GmbH", "MU1", "München", "DE", itCapacityMw=5, status="operational"),
    site("muc", "Interxion", "MUC2", "Munich", "DE", itCapacityMw=8, status="closed"),
    site("iad", "AWS", "IAD71", "Ashburn", "US", regionName="Virginia", totalPowerMw=60, status="under_construction"),
    {"key": "pin", "name": "Amazon Data Services", "countryIso2": "US", "lat": 39.0312, "lng": -77.4811},
    site("dfw", "EDGE WORKS LLC", "DFW1", "Plano", "US", regionName="TX"),
    site("aus", "EdgeWorks Inc", "AUS1", "Austin", "US", regionName="Texas"),
    site("ewr", "Zenith", "EWR1", "Newark", "US", regionName="NJ"),
    site("arkuk", "Ark Data Centres", "A9", "Farnborough", "GB"),
    site("arkus", "ark data centers", "CID1", "Marion", "US", regionName="IA"),
    {"key": "ovh", "name": "OVHcloud Paris", "countryIso2": "FR"},
    {"key": "fiji", "name": "Taveuni 東京センター", "countryIso2": "FJ", "lat": -16.8, "lng": 179.99},
    {"key": "story", "entityType": "news_event", "title": "Two sites change hands", "url": "https://example.org/a"}
    | {"mentions": {"operators": ["Zenith", "AWS"], "countriesIso2": ["DE", "SE"]}},
]
# Only this source says Covert, Reading and 77.7. It wins every disagreement.
SECRET = [
    site("1", "Equinix", "LD4", "Slough", "GB", name="Covert One", itCapacityMw=77.7, **LIVE),
    site("2", "Zenith", "EWR1", "Newark", "US", lat=40.735, lng=-74.172, address="1 Covert Street"),
    site("3", "Covert", "RDG1", "Reading", "GB", itCapacityMw=77.7),
    {"key": "4", "entityType": "operator", "name": "Edgeworks", "parentName": "Covert Capital"},
]


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def world(request, tmp_path_factory):
    """Four snapshots: `main`, `secret`, `extra`, and `main` again with LD4 at 24 MW and no OVHcloud."""
    desk = Desk(tmp_path_factory.mktemp("world"))
    if request.param == "postgresql":
        desk.env["DCI_DATABASE_URL"] = shared(Postgres).new_database()
    desk.publish("main", SITES, priority=3)
    desk.publish("secret", SECRET, priority=2, licensePolicy="restricted")
    desk.publish(
        "extra", [site("1", "Equinix", "LD4", "Slough", "GB", name="Paddock LD4", itCapacityMw=3, **LIVE)], priority=4
    )
    later = [SITES[0] | {"itCapacityMw": 24}, *SITES[1:]]
    desk.publish("main", [each for each in later if each["key"] != "ovh"], priority=3)
    return desk


@pytest.fixture
def public(world):
    return IndexReader(world.settings())


@pytest.fixture
def licensed(world):
    return IndexReader(world.settings(DCI_ACCEPT_LICENSES="secret"))
