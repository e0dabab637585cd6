"""Backup and restore as the manual describes them, and what a copy may do to a shared archive."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta

from tests.support.operator import Operator, facility_page
from tests.support.servers import Postgres, shared

NEXT_WEEK = {"DCI_NOW": (datetime.now(UTC) + timedelta(days=7)).isoformat()}


def restored_copy(workspace):
    """Backs the database up, restores it elsewhere, and returns the copy's environment."""
    url = workspace.env["DCI_DATABASE_URL"]
    if url.startswith("sqlite"):
        copy = workspace.folder / "backup.sqlite3"
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as conn:
            conn.execute(f"VACUUM INTO '{copy}'")
        return {"DCI_DATABASE_URL": f"sqlite:///{copy}"}
    server, dump = shared(Postgres), workspace.folder / "dci.dump"
    copy = server.new_database()
    subprocess.run([server.bin / "pg_dump", "--format=custom", f"--file={dump}", url], check=True)
    subprocess.run([server.bin / "pg_restore", "--no-owner", f"--dbname={copy}", dump], check=True)
    return {"DCI_DATABASE_URL": copy}


def bodies_check(workspace, **options):
    rows = workspace.rows("doctor", "--json", **options)
    return [row for row in rows if row["check"] == "bodies"][-1]


def test_a_restored_copy_does_not_prune_an_archive_that_has_moved_on(on_each, site):
    acme = Operator(on_each, site)
    acme.run()
    backed_up = on_each.rows("export", "--provenance")
    copy = restored_copy(on_each)
    assert on_each.rows("export", "--provenance", **copy) == backed_up
    on_each.dci("prune", **copy, **NEXT_WEEK)

    acme.put("/dc/1", facility_page(1, mw=50))
    acme.run("--full")
    on_each.dci("prune", **NEXT_WEEK)
    assert "moved on" in on_each.dci("prune", "--all-orphans", expect=1, **copy, **NEXT_WEEK).stderr
    # A run of its own does not make the copy the archive's owner.
    acme.run("--url", "/dc/0", **copy)
    assert "moved on" in on_each.dci("prune", expect=1, **copy, **NEXT_WEEK).stderr
    assert on_each.rows("reprocess", "acme", "--json")[0]["counts"]["extracted"] == 3

    # Once the original is really lost, the copy takes over, and catches up.
    assert on_each.rows("prune", "--take-over", "--json", **copy, **NEXT_WEEK)[0]["orphans"] == 1
    assert acme.run("--full", **copy)["counts"]["updated"] == 1
    on_each.dci("prune", **copy, **NEXT_WEEK)
    on_each.dci("prune", expect=1, **NEXT_WEEK)


def test_doctor_notices_lost_bodies_and_a_fetch_archives_them_again(acme):
    workspace = acme.workspace
    acme.put("/dc/2", lambda visit: facility_page(2))  # with no ETag
    (workspace.folder / "config/own.ndjson").write_text('{"key": "one", "name": "Quarry Lane", "country": "GB"}')
    workspace.connector("own", "example.org", kind="dataset", implementation="files", params={"paths": ["../*.ndjson"]})
    workspace.dci("run", "acme", "own")
    shutil.rmtree(workspace.folder / "data/archive")

    check = bodies_check(workspace, expect=1)
    assert "4 of 4" in check["found"] and "dci run acme own --full" in check["mend"]
    workspace.dci("run", "acme", "own", "--full")
    assert len(list(workspace.folder.glob("data/archive/*/*.zst"))) == 4
