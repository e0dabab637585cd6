"""A large file's rows and records are packed, and its text is read in pieces. It gives what a small one would."""

import json
import pickle

import pytest

from dci_scrapy.extract import keys, large_bodies
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.extract.packed_list import PACK_SIZE, PackedList
from dci_scrapy.extract.tables import sites
from dci_scrapy.model.record import Record
from tests.support import datasets, reading


@pytest.mark.parametrize("live", [None, 0, PACK_SIZE])
@pytest.mark.parametrize("count", [0, PACK_SIZE, PACK_SIZE + 1, PACK_SIZE * 3 + 7])
def test_records_come_out_whole_and_in_order(count, live):
    given = [Record("facility", f"acme:{number}").set("name", f"Hall {number}", "file") for number in range(count)]
    packed = pickle.loads(pickle.dumps(PackedList(given, live)))

    assert len(packed) == count
    assert list(packed) == given
    assert list(packed.drain()) == given
    assert not packed


def site(number):
    """Some sites lie in two counties, some are listed twice, and the later ones have one more column."""
    row = {"name": f"Hall {number % 700}", "county": "Kent" if number % 3 else "Essex", "countryIso2": "GB"}
    row |= {"lat": 51 + number % 700 / 1000, "lng": 0.5}
    return row | {"city": "Zürich" if number > 1000 else None}


def as_csv(rows):
    lines = [",".join(rows[0]), *(",".join(str(value or "") for value in each.values()) for each in rows)]
    return "\r\n".join(lines)


SITES = [site(number) for number in range(1500)]
SPARSE = [{name: value for name, value in each.items() if value} for each in SITES]
KEYED = [each | {"key": str(number % 1490)} for number, each in enumerate(SITES)]
FIELDS = {name: {"column": name} for name in SITES[0]}
FILES = get_connector("corrections").model_copy(update={"id": "f", "priority": 3})
READINGS = {
    "a table": lambda: reading.read(as_csv(SITES), FIELDS, "", each="row"),
    "a table in Latin-1": lambda: reading.read(as_csv(SITES).encode("latin-1"), FIELDS, "", each="row"),
    "a reply": lambda: reading.read(json.dumps({"a": {"b": SPARSE}, "total": 2000}), FIELDS, "", each="$.a.b[*]"),
    "a reply of lines": lambda: reading.read("\n".join(map(json.dumps, SPARSE)), FIELDS, "", each="row"),
    "a reply that is cut short": lambda: reading.read(json.dumps(SPARSE)[:-9], FIELDS, "", each="row"),
    "a JSON file": lambda: datasets.read(FILES, json.dumps({"records": KEYED}, indent=1), "file:a.json"),
    "a CSV file": lambda: datasets.read(FILES, as_csv(SITES).encode("utf-8-sig"), "file:a.csv"),
}


@pytest.mark.parametrize("name", READINGS)
def test_a_large_body_gives_what_a_small_one_would(name, monkeypatch):
    small = READINGS[name]()
    assert small.extraction.unreadable if "cut short" in name else len(small.accepted) > 600
    monkeypatch.setattr(large_bodies, "LARGE_BYTES", 1000)
    monkeypatch.setattr(large_bodies, "PIECE_BYTES", 1000)
    monkeypatch.setattr(keys, "RECORDS_HELD_LIVE", 10)
    monkeypatch.setattr(sites, "RECORDS_HELD_LIVE", 10)
    large = READINGS[name]()
    assert [each.as_json() for each in large.accepted] == [each.as_json() for each in small.accepted]
    assert large.issues == small.issues
