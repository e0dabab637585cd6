import json

import pytest

from dci_scrapy.authoring.connector_docs import NOT_VERIFIED, outdated_files, write_files
from dci_scrapy.authoring.fixtures import find_fixtures, replay
from tests.support.reading import URL, connector

FIELDS = {"name": "h1", "statedMw": "p", "externalIds.own": "b"}
ACME = connector(extractors={"main": {"fields": FIELDS, "key": "one"}})


@pytest.fixture
def check(tmp_path):
    folder = tmp_path / "acme"
    folder.mkdir()

    def write_and_replay(expected, body="<h1>One</h1><p>0.675MW</p><b>7</b>"):
        if body:
            (folder / "one.v2.html").write_text(body)
        if expected is not None:
            text = expected if isinstance(expected, str) else json.dumps({"url": URL} | expected)
            (folder / "one.v2.expected.json").write_bytes(text.encode())
        [fixture] = find_fixtures(tmp_path)
        return replay(ACME, fixture)

    return write_and_replay


def facility(**fields):
    return {"facilities": [{"key": "acme:one", **fields}]}


def test_comments_nulls_and_dotted_paths(check):
    text = (
        '\ufeff{"url": "https://acme.test/a", // a "note"\r\n"counts": {"facility": 1, "project": 0}, /* more */'
        '"facilities": [{"key": "acme:one", "statedMw": 0.675, "pue": null, "externalIds.own": "7",},]}'
    )
    assert check(text)[1:] == ([], [])


def test_each_differing_field_is_reported(check):
    assert check(facility(name="Two", statedMw=None, city="Oslo") | {"counts": {"facility": 2}}).failures == [
        "counts.facility: expected 2, got 1",
        'acme:one name: expected "Two", got "One"',
        "acme:one statedMw: expected null, got 0.675",
        'acme:one city: expected "Oslo", got null',
    ]


def test_todo_is_a_strict_expected_failure(check):
    verdict = check(facility(_todo={"pue": 1.2, "_reason": "in an image"}))
    assert verdict[1:] == ([], ["acme:one pue: expected 1.2, got null (in an image)"])
    assert "move it out of _todo" in check(facility(_todo={"pue": 1.2, "statedMw": 0.675})).failures[0]


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ({"facilites": []}, "did you mean facilities?"),
        ({"counts": {"facilities": 1}}, "counts.facilities"),
        (facility(statedMW=None), "did you mean statedMw?"),
        ({"facilities": [{"key": "acme:two"}]}, "there is no such facility (found: acme:one)"),
        ({"announcement": {"class": "NEW_BUILD"}}, "no news parser"),
        ({"issues": ["soft_404"]}, "soft_404 was not reported"),
        ('{\n"url": }', "expected.json:2: "),
        ('{"note": "a", "note": "b"}', "note is given twice"),
        ("[" * 100_000, "recursion"),
        (None, "has no one.v2.expected.json"),
    ],
    ids=range(10),
)
def test_a_faulty_fixture_fails(check, expected, words):
    assert words in check(expected).failures[0]


def test_expectations_need_a_body(check):
    assert "needs one body" in check({}, body=None).failures[0]


def test_a_validation_error_fails_unless_it_is_the_point(check):
    body = "<h1>One</h1><p>50,000 MW</p>"
    assert "implausible_mw" in check({}, body).failures[0]
    assert check({"issues": ["implausible_mw"]}, body).failures == []
    assert check({"status": 404, "counts": {"facility": 0}}).failures == []


def test_the_catalog_keeps_what_people_wrote(tmp_path):
    page = tmp_path / "acme.md"
    page.write_text("# Acme\n\nOur notes.\n")
    write_files(outdated_files([ACME], tmp_path, tmp_path))
    assert NOT_VERIFIED in page.read_text()
    assert outdated_files([ACME], tmp_path, tmp_path) == {}

    page.write_text(page.read_text() + "\nVerification (live, 2026-09-11): 5 pages.\n")
    write_files(outdated_files([connector(license="New | terms")], tmp_path, tmp_path))
    text = page.read_text()
    assert text.startswith("# Acme\n\nOur notes.\n")
    assert text.endswith("5 pages.\n")
    assert "New \\| terms" in text
    assert NOT_VERIFIED not in text
    assert "2026-09-11" in (tmp_path / "README.md").read_text()
