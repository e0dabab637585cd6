"""The commands that a model's user meets, in real processes."""

import json

import pytest

from tests.assist.test_runs import COUNTRY, NAME, POWER, page
from tests.support.scripted_model import KEY, point, reply


@pytest.fixture
def connect(workspace, site, model):
    site["/dc/kzn"] = page()
    site.list_in_sitemap(["/dc/kzn"])
    model.says = reply([NAME, POWER, COUNTRY, point("totalPowerMw", "30 МВт")])

    def connect(assist):
        extractors = {"site": {"match": ["/dc/"], "parser": "facility_page_v1", "assist": assist}}
        workspace.connector("acme", site.domain, discovery={"sitemap": ["/sitemap.xml"]}, extractors=extractors)

    return connect


def test_a_suggestion_is_listed_accepted_and_cited(workspace, site, model, connect):
    connect("review")
    report = workspace.run("acme", **model.settings, DCI_WORKERS="1")
    assert report["issueCounts"]["model_quote_not_found"] == 1
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert not any("Authorization" in visit.headers for visit in site.visits)
    first = workspace.rows("suggestions", "--json")[0]
    assert (first["field"], first["value"], first["url"]) == ("itCapacityMw", 12, f"{site.url}/dc/kzn")
    assert "“ИТ-мощность 12 МВт”" in workspace.dci("suggestions").stdout
    assert f"waits as {first['id']}" in workspace.dci("trace", f"{site.url}/dc/kzn").stdout

    assert "Accepted" in workspace.dci("suggestions", "--accept", first["id"]).stdout
    [entity] = workspace.rows("export")
    assert entity["itCapacityMw"] == 12
    explained = workspace.dci("explain", entity["id"], "--json").stdout
    assert "model:accepted" in explained
    assert "ИТ-мощность 12 МВт" in explained
    assert "no suggestion" in workspace.dci("suggestions", "--reject", "sug_1", expect=2).stderr
    stored = [path for path in (workspace.folder / "data").rglob("*") if path.is_file()]
    assert not any(KEY.encode() in path.read_bytes() for path in stored)


def test_a_fixture_holds_its_pointers_and_scores_a_model(workspace, site, model, connect):
    connect("publish")
    workspace.run("acme", **model.settings)
    workspace.dci("fixture", "acme", f"{site.url}/dc/kzn")
    path = workspace.folder / "fixtures/acme/kzn.expected.json"
    expected = json.loads(path.read_text())
    assert expected["facilities"][0]["itCapacityMw"] == 12
    assert "30 МВт" not in path.read_text()
    workspace.dci("check", "acme", DCI_DATA_DIR="elsewhere")
    assert len(model.requests) == 1

    expected["facilities"][0] |= {"countryIso2": "KZ", "city": "Казань", "pue": 1.2}
    path.write_text(json.dumps(expected))
    printed = workspace.dci("check", "acme", "--model", **model.settings).stdout
    assert "precision 0.50, recall 0.25, 700 tokens a page" in printed
    assert "countryIso2 = 'RU', expected 'KZ'" in printed
    assert "DCI_MODEL_URL" in workspace.dci("check", "acme", "--model", expect=2).stderr
