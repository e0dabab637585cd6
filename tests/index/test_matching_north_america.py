"""The forms in which OpenStreetMap and PeeringDB write North American sites, with fictional facts."""

import pytest

from dci_scrapy.index.matching import resolving
from dci_scrapy.model.entity import Member, Source
from tests.support.datasets import read
from tests.support.members import POLICY

# A row is `name | org_name | address1`, and a building is `name | operator | address`.
TOWER = "Heron Realty RNO (60 Alder) | Heron Realty, Inc. | 60 Alder St"
CODED = "Larkspur - Reno/Sparks (RNO02) | Larkspur Corp. | 2151 N. First St, Suite 4"


def outcome(metres, building, *listings):
    """`joined` or `waits` if so for the building and the first listing, else `apart`."""
    name, operator, address = map(str.strip, building.split("|"))
    number, _, street = address.partition(" ")
    tags = {"building": "yes", "name": name, "operator": operator, "addr:housenumber": number, "addr:street": street}
    centre = {"lat": 39.521 + metres / 111_195, "lon": -119.812}
    way = {"type": "way", "id": 1, "center": centre, "tags": tags | {"addr:country": "US"}}
    place = {"campus_id": None, "city": "Reno", "country": "US", "latitude": 39.521, "longitude": -119.812}
    rows = [
        {"id": number, **dict(zip(("name", "org_name", "address1"), listing.split(" | "), strict=True)), **place}
        for number, listing in enumerate(listings, 1)
    ]
    members = [
        Member(record.key, Source(source, source, "registry", 3, "", "", "open", False), "", record)
        for source, reply in (("osm", {"elements": [way]}), ("peeringdb", {"data": rows}))
        for record in read(source, reply).accepted
    ]
    assert len(members) == len(listings) + 1
    (entities, waiting, _), pair = resolving.resolve(members, POLICY), {"osm:way/1", "peeringdb:fac/1"}
    if any(pair <= {each.ref for each in entity.members} for entity in entities):
        return "joined"
    return "waits" if any({r.left, r.right} == pair for r, _, _ in waiting) else "apart"


@pytest.mark.parametrize(
    ("expected", "metres", "building", "listing"),
    [
        ("joined", 40, "60 Alder Street | |", TOWER),
        ("joined", 40, "Heron Realty RNO10 | | 60 Alder Street", TOWER),
        ("joined", 40, "Heron Reality Reno | Heron Reality |", TOWER),
        ("joined", 320, "| Heron Realty |", TOWER),
        ("joined", 120, "Larkspur | | 2151 North 1st Street", CODED),
        ("joined", 120, "Lark Spur Data Center | |", CODED),
        ("joined", 120, "Larkspur Sparks 2 | Larkspur |", CODED),
        ("joined", 120, "| Larkspur | 2151 Old Mill Road", CODED),
        ("joined", 60, "RNO2 | |", CODED),
        ("joined", 20, "2151 North First | |", CODED),
        ("joined", 20, "151 Birch Street West | |", "Wren (151 Birch St W) | Wren | 151 Birch St W"),
        ("joined", 90, "Wren | | 34 Saint Birch Drive", "Wren Reno | Wren | 34 St. Birch Dr"),
        ("joined", 20, "One Birch | | 624 South Oak Avenue", "Wren - Reno (RN1) One Birch | Wren | 624 S Oak Ave"),
        ("joined", 60, "CenturyLink | |", "Level(3) Reno | Lumen Technologies Inc | 5 Oak Ave"),
        ("waits", 60, "Wren Reno | Wren | 60 Alder Street", TOWER),
        ("waits", 60, "Wren RNO2 | |", CODED),
        ("waits", 60, "Wren Data Center | Wren |", "Wren Reno | Oak Holdings LLC | 5 Oak Ave"),
        ("joined", 10, "| | 60 Alder Street", TOWER),
        ("waits", 25, "| | 60 Alder Street", TOWER),
        ("apart", 30, "Heron Realty (75 Alder) | Heron Realty |", TOWER),
        ("apart", 90, "Heron Realty 1210 Birch Drive | Heron Realty |", TOWER),
        ("apart", 320, "| Heron Realty | 9 Birch Drive", TOWER),
        ("apart", 60, "Larkspur RNO03 | Larkspur |", CODED),
        ("apart", 60, "Digital Wren | |", "Digital Heron Reno | Digital Heron | 5 Oak Ave"),
        ("apart", 90, "Wren RN4 | Wren |", "Wren RN1-RN15,RN21 - Reno | Wren | 5 Oak Ave"),
    ],
)
def test_a_building_and_a_listing(expected, metres, building, listing):
    assert outcome(metres, building, listing) == expected


def test_a_carrier_hotel_joins_only_the_listing_that_is_named_after_it():
    hotel = "60 Alder Street | | 60 Alder Street"
    tenants = "Wren Reno (RN1) | Wren | 60 Alder St, Suite 900", "Finch Reno | Finch | 60 Alder St"
    assert outcome(20, hotel, TOWER, *tenants) == "joined"
    assert outcome(20, hotel, *tenants, TOWER) != "joined"
    assert outcome(20, hotel, *tenants) == "waits"
