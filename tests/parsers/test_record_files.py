import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.document import Document
from dci_scrapy.parsers.files.repository import matches, may_hold, throttled_for
from tests.support.datasets import by_key, read

FILES = get_connector("corrections").model_copy(update={"id": "f", "priority": 3})
SITE = {"key": "a", "name": "Zürich 1", "countryIso2": "CH", "itCapacityMw": 4.5, "openedOn": "2021-03-14"}
FRONT_MATTER = "---\n" + "".join(f"{name}: {value}\n" for name, value in SITE.items()) + "---\n"


def file(name, body, connector=FILES):
    return read(connector, body, f"file:{name}")


def errors(done):
    return [issue.message for issue in done.issues if issue.level == "error"]


def relations(record):
    return [relation[:2] for relation in record.relations]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps([SITE], indent=1, ensure_ascii=False)),
        ("a.json", json.dumps({"records": [SITE]})),
        ("A.NDJSON", json.dumps(SITE, ensure_ascii=False)),
        ("a.jsonl", json.dumps([SITE], indent=1)),
        ("a.csv", ",".join(SITE) + "\n" + ",".join(map(str, SITE.values()))),
        ("a.tsv", "Our sites\n\n" + "\t".join(SITE) + "\n" + "\t".join(map(str, SITE.values()))),
        ("a.ndjson", json.dumps(SITE | {"name": "\x1b[32mZürich 1\x1b[0m"})),
        ("a.md", FRONT_MATTER),
    ],
)
def test_every_way_of_saving_reads_alike(name, text, newline, encoding):
    [record] = file(name, f"\n{text}\n\n".replace("\n", newline).encode(encoding)).accepted
    assert {"key": "a"} | record.values() == SITE


def test_names_and_values_may_be_spelt_as_people_type_them():
    typed = {"Key": " A ", "NAME": "Zürich 1", "country": "Switzerland", "it_capacity_mw": "4500 kW"}
    [record] = file("a.json", typed | {"Opened On": "14 March 2021", "city": "", "entityType": "Facility"}).accepted
    assert (record.key, {"key": "a"} | record.values()) == ("f:a", SITE)


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (b'{"key": "b", ', "not JSON"),
        (b"// ours", "no comments"),
        (b"[1]", "must be an object"),
        (b'{"name": "B"}', "`key` is required"),
        (b'{"key": "A", "name": "Again"}', "already used on line 1"),
        (b'{"key": "b", "name": "B", "entityType": "shed"}', "'shed' is not one of"),
        (b'{"key": "b", "name": "B", "itCapacityMw": "lots"}', "itCapacityMw: 'lots'"),
        (b'{"key": "b", "name": "B", "openedOn": "01/02/2024"}', "openedOn: '01/02/2024'"),
        (b'{"key": "b", "name": "B", "campus": "[[open"}', "must be a reference"),
        (b'{"key": "b", "name": "Z\xfcrich"}', "not UTF-8"),
        (b'{"key": "b", "name": "B", "buildingSqm": "12.500"}', "could mark thousands"),
        (b"[" * 5000, "not JSON"),
    ],
    ids=range(12),
)
def test_a_bad_line_is_named_and_costs_only_itself(bad, why):
    done = file("in/a.ndjson", b'{"key": "a", "name": "A"}\n\n' + bad + b'\n{"key": "c", "name": "C"}')
    [message] = errors(done)
    assert message.startswith("in/a.ndjson:3: ")
    assert why in message
    assert (list(by_key(done)), done.extraction.partial) == (["a", "c"], True)


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.json", '[\n{"key": "a", "name": "], {"},\n\n {"key": "b", "name": "B", "pue": 9}]', 4),
        ("a.json", '{"note": [1],\n"records": [\n{"key": "a", "name": "A", "certifications": ["x", "y"]},\n7]}', 4),
        ("a.json", '[\n{"key": "a"}\n{"key": "b"}]', 3),
        ("a.json", '[\n{"key": "a"}]', 2),
        ("a.ndjson", "", 1),
        ("a.md", "\n---\nkey: a\nkey: b\n---\n", 4),
        ("a.md", "---\nkey: a\n", 1),
    ],
)
def test_errors_name_the_line(name, text, line):
    assert errors(file(name, text))[0].startswith(f"{name}:{line}: ")


def test_a_misspelt_field_is_reported_once():
    done = file("a.ndjson", "".join(json.dumps(SITE | {"key": key, "rackCont": 3}) + "\n" for key in "ab"))
    assert [issue.message for issue in done.issues] == [
        "a.ndjson:1: 'rackCont' is not a field of facility; did you mean rackCount?"
    ]


def test_references_become_relations():
    text = """---
key: a
name: A
operator: "[[Acme|Acme Ltd]]"
campus: [[park]]
sameAs: [osm:way/1, "[[peeringdb:fac/2]]"]
---
Near [[b#power|the annex]]. `[[ -f code ]]` and ![[plan.png]] are no links.
"""
    [record] = file("a.md", text).accepted
    assert record.get("operatorName") == "Acme Ltd"
    assert relations(record) == [
        ("operator", "f:acme"),
        ("campus", "f:park"),
        ("same_as", "osm:way/1"),
        ("same_as", "peeringdb:fac/2"),
        ("mentions", "f:b"),
    ]


def test_only_a_correction_blanks_a_field():
    fix = {"key": "DataBank:DFW6", "name": "DFW6", "pue": None}
    [record] = file("a.json", fix, "corrections").accepted
    assert (record.key, relations(record)) == ("corrections:databank:dfw6", [("same_as", "databank:dfw6")])
    assert record.values() == {"name": "DFW6", "pue": None}
    assert file("a.json", fix).accepted[0].values() == {"name": "DFW6"}


def test_an_exported_qualifier_survives():
    [record] = file("a.json", SITE | {"id": "fac_1", "qualifiers": {"itCapacityMw": "at_least"}}).accepted
    assert record.claims["itCapacityMw"].qualifier == "at_least"


@pytest.mark.parametrize("name", ["a.json", "a.ndjson"])
def test_a_replacement_character_is_valid_text(name):
    [record] = file(name, json.dumps(SITE | {"name": "Z\ufffdrich"}, ensure_ascii=False)).accepted
    assert record.get("name") == "Z\ufffdrich"


def test_a_table_needs_no_keys_and_names_a_bad_row():
    text = "Name;City;IT Capacity MW;qualifiers\nA;Bern;4,5;itCapacityMw at_least\nB;Chur;lots;\n"
    done = file("a.csv", text)
    [record] = done.accepted
    assert (record.key, record.get("itCapacityMw")) == ("f:a/bern", 4.5)
    assert record.claims["itCapacityMw"].provenance().items() >= {"method": "row 2", "qualifier": "at_least"}.items()
    assert errors(done) == ["a.csv:3: itCapacityMw: 'lots' cannot be read"]


def test_a_table_of_corrections_blanks_only_with_null():
    [record] = file("a.csv", "key,pue,city,rackCount\ndatabank:dfw6,null,,40\n", "corrections").accepted
    assert record.values() == {"pue": None, "rackCount": 40}


def test_a_readme_is_no_record():
    assert file("sites/README.md", "# Our sites").issues == []


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 3000) | st.text("a1 [],.|:", max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("ab", max_size=1), inner, max_size=2),
    max_leaves=4,
)
NAMES = st.sampled_from(["key", "entityType", "name", "lat", "tier", "operator", "campus", "openedOn", "externalIds"])


@given(st.dictionaries(NAMES, VALUES))
def test_no_entry_takes_its_neighbours_down(fields):
    done = file("a.json", [{"key": "b"} | fields, SITE | {"key": "sound"}])
    assert "sound" in by_key(done)


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("*.md", "a.md", True),
        ("*.md", "sites/a.md", False),
        ("sites/**/*.md", "sites/a.md", True),
        ("./sites/**/*.md", "sites/nl/ede/a.md", True),
        ("**/*.md", ".github/a.md", False),
    ],
)
def test_globs_over_a_repository(pattern, path, expected):
    assert matches(pattern, path) is expected


def test_only_folders_that_could_match_are_walked():
    assert [may_hold("sites/*/a.md", path) for path in ("sites", "sites/nl", "other")] == [True, True, False]


@pytest.mark.parametrize(
    ("status", "headers", "body", "wait"),
    [
        (403, {"retry-after": "7", "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1500"}, b"", 7),
        (429, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1500"}, b"", 501),
        (403, {}, b"You have exceeded a secondary rate limit", 60),
        (403, {"x-ratelimit-remaining": "9"}, b"Resource not accessible", None),
    ],
)
def test_github_rate_limits(status, headers, body, wait):
    assert throttled_for(Document("g", "", "", body, None, status, headers), now=1000) == wait
