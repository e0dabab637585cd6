"""`dci new`, then `dci run`, publish each site once, however the operator shows them."""

import pytest

from tests.authoring.operators import OPERATORS


def assert_published(workspace, sites, fields):
    rows = workspace.rows("export")
    published = [tuple(map(row.get, fields)) for row in rows]
    facts = [{"city": site.town, "itCapacityMw": site.mw, "lat": site.lat} for site in sites]
    assert sorted(published, key=str) == sorted((tuple(map(each.get, fields)) for each in facts), key=str)
    assert {row["operatorName"] for row in rows} == {"Larkspur Digital"}


@pytest.mark.parametrize("kind", OPERATORS)
def test_every_site_is_published_once(workspace, site, kind):
    put, sites, fields = OPERATORS[kind]
    put(site)
    print(workspace.dci("new", site.url, "--id", "larkspur").stdout)
    print((workspace.folder / "config/connectors/larkspur.yaml").read_text().partition("discovery:")[2])
    report = workspace.run("larkspur")
    assert [issue for issue in report["issues"] if issue["level"] != "info"] == []
    assert (report["status"], report["health"]) == ("published", "ok")
    assert_published(workspace, sites, fields)
