"""Records that are not ordinary entities: a site with no name, and a story that only follows up a project."""

import json

import pytest

from dci_scrapy.authoring.saved_pages import FileResult
from dci_scrapy.config.expectations import Expected, differences
from dci_scrapy.extract.validating import validate
from dci_scrapy.model.record import FOLLOW_UP, Record
from tests.support.reading import codes, connector

NAMELESS = {"externalIds": {"osm": "way/1"}, "countryIso2": "NL"}


@pytest.mark.parametrize(
    ("kind", "fields", "errors"),
    [
        ("facility", NAMELESS, []),
        ("facility", {"countryIso2": "NL"}, ["missing_name"]),
        ("facility", {"externalIds": {"osm": "way/1"}}, ["missing_name"]),
        ("campus", NAMELESS, ["missing_name"]),
    ],
)
def test_only_a_facility_with_an_id_and_a_place_may_lack_a_name(kind, fields, errors):
    record = Record(kind, "acme:1")
    for name, value in fields.items():
        record.set(name, value, "test")
    assert codes(validate(record, connector())) == errors


def test_a_nameless_facility_is_exported_and_explained(workspace):
    (workspace.folder / "config/connectors/sites.json").write_text(json.dumps([{"key": "a"} | NAMELESS]))
    workspace.connector("map", "localhost", kind="dataset", implementation="files", params={"paths": ["sites.json"]})
    workspace.run("map")
    [entity] = workspace.rows("export")
    assert "name" not in entity and entity["externalIds"] == NAMELESS["externalIds"]
    assert "way/1" in workspace.dci("explain", "map:a").stdout


def test_a_follow_up_is_listed_apart_from_projects():
    record = Record("project", "acme:1", certainty=FOLLOW_UP).set("name", "Heron", "test")
    shown = FileResult("a.html", None, [record], []).as_json()
    assert shown["entities"] == [] and shown["followUps"][0]["followUp"] is True
    apart = Expected.model_validate({"counts": {"project": 0}, "followUps": [{"name": "Heron"}]})
    assert not list(differences(apart, [record], None))
    assert list(differences(Expected.model_validate({"projects": [{"name": "Heron"}]}), [record], None))
