"""Which connectors `dci run --due` and `dci dispatch` take. Nothing here is crawled."""

import shutil
from datetime import UTC, datetime

import pytest

from dci_scrapy import DCI
from dci_scrapy.crawl import due
from dci_scrapy.extract import loader
from dci_scrapy.store import connectors, runs
from dci_scrapy.store.database import open_database
from tests.support.servers import PROJECT


def test_the_list_of_bundled_connectors_is_whole():
    in_folder = {path.stem for path in (PROJECT / "config/connectors").glob("*.yaml")}
    assert loader.bundled_ids() == in_folder, "Bring config/bundled.txt up to date"


@pytest.fixture
def settings(workspace):
    """Of a folder that has a copy of each bundled connector, and one of the user's."""
    shutil.copytree(PROJECT / "config", workspace.folder / "config", dirs_exist_ok=True)
    workspace.connector("ours", "example.org", kind="dataset", implementation="files", params={"paths": ["*.json"]})
    return DCI(workspace.folder / "data", workspace.folder / "config").settings


def taken(settings):
    chosen, errors = due.choose([], settings, only_due=True)
    assert errors == []
    return [connector.id for connector in chosen]


def test_in_a_checkout_a_timer_takes_what_the_user_wrote_or_has_run(settings, workspace, monkeypatch):
    monkeypatch.setattr(loader, "bundled", lambda name: workspace.folder / name)
    assert taken(settings) == ["ours"]
    with open_database(settings).write() as conn:
        connectors.update(conn, "equinix", quarantine="Set by hand, and never run")
        connectors.update(conn, "databank", health="ok")
        runs.start(conn, "run_1", "databank", datetime.now(UTC), {})
    assert taken(settings) == ["databank", "ours"]


def test_a_copy_of_a_bundled_connector_is_the_users_own_once_edited(settings, workspace):
    assert taken(settings) == ["ours"]
    with (workspace.folder / "config/connectors/equinix.yaml").open("a") as file:
        file.write("parserVersion: ours\n")
    assert taken(settings) == ["equinix", "ours"]
