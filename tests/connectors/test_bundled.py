from pathlib import Path

import pytest

from dci_scrapy.authoring.connector_docs import outdated_files
from dci_scrapy.authoring.fixtures import find_fixtures, replay
from dci_scrapy.extract.loader import connector_files, get_connector, own_connectors

ROOT = Path(__file__).parents[2]
FIXTURES = find_fixtures(ROOT / "fixtures")


@pytest.mark.parametrize("fixture", FIXTURES, ids=str)
def test_fixture(fixture):
    verdict = replay(get_connector(fixture.connector), fixture)
    assert not verdict.failures, "\n".join(verdict.failures)
    if verdict.todo:
        pytest.xfail("; ".join(verdict.todo))


@pytest.mark.parametrize("name", connector_files())
def test_a_bundled_connector_is_valid_and_has_a_fixture_and_a_page(name):
    assert get_connector(name).id == name
    assert any(fixture.connector == name for fixture in FIXTURES)
    assert (ROOT / f"docs/connectors/{name}.md").is_file()


def test_the_generated_pages_are_current():
    outdated = outdated_files(own_connectors(ROOT / "config"), ROOT / "docs/connectors", ROOT / "config")
    assert [path.name for path in outdated] == [], "run `dci catalog`"
