"""An index stored by release 0.1.0 opens whole, and carries on. See scripts/make_release_sample.py."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest
from sqlalchemy import inspect

from dci_scrapy import DCI
from dci_scrapy.store import pruning, views
from dci_scrapy.store.archive import open_archive
from tests.support.schema import schema_differences

SAMPLE = Path(__file__).with_name("releases") / "0.1.0.tar.gz"
NOW = "2026-06-01T12:00:00+00:00"


class Released:
    def __init__(self, workspace, printed):
        self.workspace = workspace
        self.printed = printed
        self.last = printed["exports"][max(printed["exports"], key=int)]
        self.dci = DCI(config_dir=workspace.folder / "config", settings=self.stores())

    def stores(self):
        return {name: self.workspace.env[name] for name in ("DCI_DATABASE_URL", "DCI_ARCHIVE_URL")}

    def export(self, *args):
        return self.workspace.rows("export", "--provenance", *args)


@pytest.fixture
def released(workspace, database_url, monkeypatch):
    folder = workspace.folder
    with tarfile.open(SAMPLE) as sample:
        sample.extractall(folder, filter="data")
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as conn:
            conn.executescript((folder / "sqlite.sql").read_text())
    else:
        with closing(psycopg2.connect(database_url)) as conn, conn:
            conn.cursor().execute((folder / "postgresql.sql").read_text())
    workspace.env |= {"DCI_DATABASE_URL": database_url, "DCI_ARCHIVE_URL": str(folder / "archive"), "DCI_NOW": NOW}
    monkeypatch.setenv("DCI_NOW", NOW)
    return Released(workspace, json.loads((folder / "printed.json").read_text()))


def assert_holds(new, old, where="output"):
    """A later release may add keys to a mapping. Everything else must be as it was."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{where}.{name} is lost"
            assert_holds(new[name], value, f"{where}.{name}")
    elif isinstance(old, list):
        assert len(new) == len(old), f"{where} had {len(old)} items, and has {len(new)}"
        for number, (new_item, old_item) in enumerate(zip(new, old, strict=True)):
            assert_holds(new_item, old_item, f"{where}[{number}]")
    else:
        assert new == old, where


def members(entities):
    return {entity["id"]: sorted(source["key"] for source in entity["sources"]) for entity in entities}


def test_every_value_quote_snapshot_run_and_body_is_as_the_release_left_it(released, database):
    workspace, printed = released.workspace, released.printed
    assert_holds(released.export(), released.last, "export")
    for number, entities in printed["exports"].items():
        assert_holds(list(released.dci.entities(snapshot=int(number), provenance=True)), entities, f"snapshot {number}")
    assert_holds(workspace.rows("runs", "--json"), printed["runs"], "runs")
    snapshots = workspace.rows("snapshots", "--json")
    assert_holds(snapshots[-len(printed["snapshots"]) :], printed["snapshots"], "snapshots")

    [former_id] = [name for name, keys in members(printed["exports"]["3"]).items() if keys == ["survey:mill"]]
    assert released.dci.explain(former_id)["id"] == released.dci.explain("acme:ac2")["id"] != former_id
    assert [entity["name"] for entity in released.dci.entities(country="CH")] == ["Zürich Süd"]
    assert [entity["name"] for entity in released.dci.entities(search="zurich")] == ["Zürich Süd"]

    archive = open_archive(str(workspace.folder / "archive"))
    with database.read() as conn:
        assert schema_differences(conn) == []
        assert set(inspect(conn).get_view_names()) == set(views.NAMES)
        assert conn.exec_driver_sql("SELECT count(*) FROM all_entities").scalar() == len(released.last)
        digests = pruning.referenced_bodies(conn)
    assert digests == {digest for digest, _ in archive.contents()}
    assert all(archive.get(digest) is not None for digest in digests)


def test_its_decisions_hold_and_its_connectors_carry_on(released):
    workspace = released.workspace
    status = {row["connector"]: row for row in released.dci.status()}
    assert (status["former"]["parked"], status["acme"]["quarantine"]) == ("retired", True)
    workspace.dci("review", status["acme"]["heldRun"], "--approve")
    workspace.dci("quarantine", "acme", "off")

    # A colleague who has never had the decisions in a file runs the sources again.
    (workspace.folder / "config/matching.yaml").unlink()
    reports = [workspace.run(name, "--full", "--replay", f"{name}.warc") for name in ("acme", "paper")]
    reports += workspace.rows("run", "survey", "fixes", "--force", "--json")
    reports += workspace.rows("reprocess", "acme", "--json")
    for report in reports:
        counts = report["counts"]
        assert (report["status"], counts["created"], counts["tombstoned"]) == ("published", 0, 0), report

    now = released.export()
    assert members(now) == members(released.last)
    by_name = {entity.get("name"): entity for entity in now}
    assert by_name["Acme Hall 0"]["itCapacityMw"] == 9
    assert by_name["Acme Hall 11"]["itCapacityMw"] == 6
    assert (by_name["Acme Hall 1"]["city"], by_name["Acme Hall 1"].get("postalCode")) == ("Reston", None)
    assert "Renamed in 2025" in workspace.dci("explain", "survey:mill").stdout
    assert_holds(released.export("--snapshot", 1)[0]["provenance"], released.printed["exports"]["1"][0]["provenance"])
