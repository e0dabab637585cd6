"""What differs between the back ends, or between machines, and must make no difference."""

import os
import random
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from benchmarks.sites import facility, write_records
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store import connectors, documents, hosts, records, runs, tables
from dci_scrapy.store.archive import Archive, body_hash
from dci_scrapy.store.bucket import Bucket
from dci_scrapy.store.leases import Busy, Lease
from dci_scrapy.store.migrations import migrate
from tests.support.operator import Operator, facility_page
from tests.support.servers import Postgres, shared
from tests.support.web import Answer

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


@pytest.fixture
def database(database):
    migrate(database)
    return database


@pytest.fixture
def begin(database):
    taken = []

    def begin(run_id):
        lease = Lease(database, "acme", run_id)
        taken.append(lease)
        with database.write() as conn:
            lease.take(conn)
            runs.start(conn, run_id, "acme", LONG_AGO, {})
        return lease

    yield lambda name: begin(f"{name}-{secrets.token_hex(4)}")
    for lease in taken:
        lease.close()


def move_lease(database, **values):
    with database.write() as conn:
        conn.execute(tables.leases.update().values(host="another-machine", **values))


def test_of_runs_that_start_together_one_gets_the_lease(begin):
    together = threading.Barrier(5)

    def wins(number):
        together.wait()
        try:
            return bool(begin(number))
        except Busy:
            return False

    with ThreadPoolExecutor(5) as pool:
        assert sum(pool.map(wins, range(5))) == 1


def test_another_machines_lease_is_waited_out_and_its_run_then_cannot_write(database, begin):
    stalled = begin("stalled")
    move_lease(database)
    with pytest.raises(Busy, match="another-machine"):
        begin("early")
    assert runs.bury_all_dead(database) == []

    move_lease(database, expires_at=LONG_AGO)
    assert [run.id for run in runs.bury_all_dead(database)] == [stalled.run_id]
    with pytest.raises(DciError, match="lost its lease"), database.write() as conn:
        stalled.renew(conn)
    assert begin("next")


def test_a_run_that_lost_its_lease_publishes_nothing(on_each, database, site):
    acme = Operator(on_each, site)

    def meanwhile(visit):
        move_lease(database, run_id="the-next-run")
        return facility_page(2)

    site["/dc/2"] = meanwhile
    assert "lost its lease" in acme.run(expect=1)["error"]
    assert acme.index() == {}


def test_a_hosts_slot_goes_to_one_of_several_nodes(database):
    with ThreadPoolExecutor(5) as pool:
        waits = sorted(pool.map(lambda _: hosts.take_slot(database, "acme.example", 600), range(5)))
    assert waits[0] == 0 and waits[1] > 300


def test_a_nul_or_an_endless_key_from_a_source_is_stored(database):
    endless = "acme:" + "".join(chr(code) for code in random.Random(1).choices(range(0x20000, 0x2A000), k=5000))
    odd = DocumentState("doc_1", "acme", f"https://acme.example/{endless}", lastmod="2030\0", meta={"title": "a\0b"})
    with database.write() as conn:
        documents.save(conn, [odd])
        connectors.update(conn, "acme", health_reason="The server said \0")
        records.add(conn, [], [(1, endless), (1, f"{endless}x")])
        stored = documents.find(conn, odd.url)[0]
    assert (stored.lastmod, stored.meta) == ("2030\ufffd", odd.meta)


def test_a_bucket_gives_back_its_bodies_and_knows_which_it_lacks(production, monkeypatch):
    for name, value in production.items():
        monkeypatch.setenv(name, value)
    archive = Archive(Bucket(f"{production['DCI_ARCHIVE_URL']}/with space+é"))
    bodies = {body_hash(body): body for body in (b"one", b"", random.Random(1).randbytes(300_000))}
    for digest, body in bodies.items():
        archive.put(digest, body)
    archive.put_mark("abc123")
    assert {digest: archive.get(digest) for digest, _ in archive.contents()} == bodies
    assert archive.missing([*bodies, body_hash(b"lost")]) == {body_hash(b"lost")}
    assert archive.marks() == {"abc123"}


def test_a_bucket_takes_its_keys_and_endpoint_from_a_profile(production, monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    profile = tmp_path / "config"
    profile.write_text(
        "[profile index]\n"
        f"aws_access_key_id = {production['AWS_ACCESS_KEY_ID']}\n"
        f"aws_secret_access_key = {production['AWS_SECRET_ACCESS_KEY']}\n"
        f"endpoint_url = {production['AWS_ENDPOINT_URL']}\n"
    )
    monkeypatch.setenv("AWS_CONFIG_FILE", str(profile))
    monkeypatch.setenv("AWS_PROFILE", "index")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    bucket = Bucket(production["DCI_ARCHIVE_URL"])
    bucket.write("a/b", b"body")
    assert bucket.read("a/b") == b"body"


def test_an_upload_is_signed_for_the_region_that_the_bucket_names(production, site, monkeypatch):
    for name, value in production.items():
        monkeypatch.setenv(name, f"http://{site.domain}" if "ENDPOINT" in name else value)
    site["/raw"] = Answer(b"", status=403, headers={"x-amz-bucket-region": "eu-west-2"})
    site["/raw/a"] = Answer(b"", headers={"etag": "1"})
    Bucket("s3://raw").write("a", b"body")
    assert "/eu-west-2/s3/aws4_request" in site.visits[-1].headers["authorization"]


def test_a_refused_upload_names_the_cause_in_one_line(production, monkeypatch):
    for name, value in (production | {"AWS_SECRET_ACCESS_KEY": "mistyped"}).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(DciError, match=r"^The archive s3://\S+ failed: SignatureDoesNotMatch: [^\n<]+$"):
        Bucket(production["DCI_ARCHIVE_URL"]).write("a/b", b"body")


def test_a_small_publish_on_postgresql_does_not_read_the_whole_index(workspace, production):
    keys = {"kind": "dataset", "implementation": "files", "params": {"paths": ["*.ndjson"]}}
    workspace.connector("bulk", "example.org", **keys)
    write_records(workspace, "most", (facility(number, 5) for number in range(1, 1000)))
    read = []
    for power in (5, 6):
        write_records(workspace, "one", [facility(0, power)])
        report = workspace.run("bulk", **production)
        read.append(shared(Postgres).rows_read(production["DCI_DATABASE_URL"]))
    assert report["counts"]["updated"] == 1 and 0 < read[1] - read[0] < 500


def test_connectors_that_publish_together_give_the_embedded_digest(workspace, new_site, production):
    names = [Operator(workspace, new_site(), f"op{number}").id for number in range(4)]
    for name in names:  # they describe the same sites, so each publish rewrites the others' entities
        path = workspace.folder / f"config/connectors/{name}.yaml"
        path.write_text(path.read_text().replace(name.title(), "Acme"))
    for stores in ({}, production):
        assert {report["status"] for report in workspace.rows("run", *names, "--json", **stores)} == {"published"}
    embedded, served = (workspace.rows("snapshots", "--json", **stores)[0] for stores in ({}, production))
    assert (served["digest"], served["entities"]) == (embedded["digest"], 3)
