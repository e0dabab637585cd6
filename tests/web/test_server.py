import base64
import re
import signal
import socket
from urllib.parse import quote

import jsonschema
import pytest
from lxml import etree

from dci_scrapy.export import FORMATS
from dci_scrapy.publish.snapshot_writer import publishing
from dci_scrapy.store.database import open_database
from dci_scrapy.web.server import access
from tests.support.analyst import HOSTILE, Desk
from tests.support.fronts import TOKEN, Client, serving
from tests.support.servers import Postgres, shared
from tests.web.conftest import SITES

BEARER = {"Authorization": f"Bearer {TOKEN}"}
PASSWORD = {"Authorization": "Basic " + base64.b64encode(f"feed:{TOKEN}".encode()).decode()}
ATOM = {"a": "http://www.w3.org/2005/Atom"}


def test_the_command_prints_a_link_with_the_token_and_stops_on_ctrl_c(world):
    process = world.start("serve", "--port", 0)
    try:
        port, token = re.fullmatch(r"Open http://127.0.0.1:(\d+)/#token=(\S{32})\n", process.stdout.readline()).groups()
        client = Client(int(port))
        assert client.get("/api/entities")["total"] == len(SITES)
        assert client.get("/pages/review/pairs", headers={"Authorization": f"Bearer {token}"})["total"] == 0
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == ""
        assert process.returncode == 0
    finally:
        process.kill()


def test_a_port_in_use_and_a_wrong_tile_address_are_explained(world):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --host or --port" in world.call("serve", "--port", taken.getsockname()[1], expect=2).stderr
    assert "--tiles takes a URL" in world.call("serve", "--tiles", "javascript:{z}{x}{y}", expect=2).stderr


@pytest.mark.parametrize(
    ("route", "path"),
    [
        ("/api/entities", "/api/entities?provenance=true"),
        ("/api/entities/{reference}", "/api/entities/main:ld4"),
        ("/api/summary", "/api/summary?by=county"),
        ("/api/changes", "/api/changes?start=0"),
    ],
)
def test_replies_fit_the_schema(server, route, path):
    schema = server.get("/openapi.json")
    declared = schema["paths"][route]["get"]["responses"]["200"]["content"]["application/json"]["schema"]
    assert "$ref" in declared
    jsonschema.validate(server.get(path), declared | {"components": schema["components"]})


def test_evidence_changes_and_downloads_are_those_of_the_commands(world, server):
    assert [server.get(f"/api/entities/{quote('main:ld4')}")] == world.lines("explain", "main:ld4", "--json")
    assert server.get("/api/changes", since="7d", city="Slough")["items"] == world.lines(
        "diff", "--since=7d", "--city=Slough", "--json"
    )
    for name, form in FORMATS.items():
        reply = server.request(f"/api/export.{name}", market="London")
        assert reply.headers["Content-Type"] == form.media_type
        assert reply.headers["Content-Disposition"].endswith(f'{form.extensions[0]}"')
        if form.is_text:
            assert reply.body.decode() == world.call("export", "--format", name, "--market=London").stdout


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/api/entities?contry=DE", 422, "no parameter 'contry'"),
        ("/api/entities?market=Londn", 400, "did you mean London"),
        ("/api/entities?country=", 400, "is empty"),
        ("/api/entities?limit=1001", 422, "1000"),
        ("/api/entities?cursor=x", 400, "no cursor"),
        ("/api/entities?snapshot=99999999999999999999", 400, "snapshot"),
        ("/api/entities?search=%00", 400, "search"),
        ("/api/entities/main:none", 404, "No entity"),
        ("/api/entities/equinix", 400, "entities fit"),
        ("/api/summary?by=colour", 400, "no grouping"),
        ("/api/changes?since=soon", 400, "not a date"),
        ("/api/changes?cursor=x", 422, "cursor"),
        ("/api/export.pdf", 400, "no format"),
        ("/api/export.csv?sort=size", 400, "no sort"),
        pytest.param("/api/entities?search=" + "a" * 20_000, 414, "bytes", id="long"),
    ],
)
def test_a_wrong_request_gets_a_message(server, path, status, message):
    assert message in server.get(path, expect=status)["detail"]


def test_cursors_stay_in_their_snapshot_and_totals_move_on(own_world):
    with serving(own_world.settings()) as server:
        paths = {"/api/entities": {}, "/api/changes": {"start": 0}}
        whole = {path: server.get(path, **query)["items"] for path, query in paths.items()}
        pages = {path: [server.get(path, limit=8, **query)] for path, query in paths.items()}
        sites = server.get("/api/summary")["items"][0]["sites"]

        server.decide(kind="correction", entity="main:ewr", hide=True)
        assert server.get("/api/summary")["items"][0]["sites"] == sites - 1
        for path, found in pages.items():
            while found[-1]["next"]:
                found.append(server.get(path, limit=8, cursor=found[-1]["next"]))
            assert [item for page in found for item in page["items"]] == whole[path]


def test_a_repeated_question_sees_a_new_restriction_at_once(own_world):
    with serving(own_world.settings()) as server:
        for _ in range(2):
            assert server.get("/api/entities", search="LD4")["items"][0]["pue"] == 1.3
        with (own_world.folder / "config/connectors/registry.yaml").open("a") as file:
            file.write("licensePolicy: restricted\n")
        assert "pue" not in server.get("/api/entities", search="LD4")["items"][0]


def test_on_postgresql_a_repeated_question_sees_a_new_run_at_once(tmp_path):
    desk = Desk(tmp_path)
    desk.env["DCI_DATABASE_URL"] = shared(Postgres).new_database()
    with serving(desk.settings()) as server:
        assert [server.get("/api/entities")["total"] for _ in range(2)] == [0, 0]
        desk.publish("main", SITES)
        assert server.get("/api/entities")["total"] == len(SITES)
        for name in ("about", "rows", "points", "stories", "changes", "health", "provenance", "review/pairs"):
            assert server.get(f"/pages/{name}", headers=BEARER)


def test_it_answers_while_a_run_publishes(own_world):
    with serving(own_world.settings()) as server:
        before = server.get("/api/entities")
        with publishing(open_database(own_world.settings())) as conn:
            conn.exec_driver_sql("DELETE FROM profiles")
            assert server.get("/api/entities") == before
            assert server.get("/api/summary", market="London")["items"][0]["sites"] == 4
            conn.rollback()


def test_the_feed_follows_a_filter_and_keeps_scraped_text_as_text(server):
    def entries(**query):
        reply = server.request("/api/changes.atom", **query)
        assert reply.headers["Content-Type"].startswith("application/atom+xml")
        return etree.fromstring(reply.body).findall("a:entry", ATOM)

    (evil,) = entries(country="AU")
    title = evil.find("a:title", ATOM)
    assert (title.text, title.get("type"), len(title)) == (f"Added: {HOSTILE}", "text", 0)
    (changed,) = entries(start=3, market="London")
    assert "IT load (MW): 22 → 24" in changed.findtext("a:content", namespaces=ATOM)
    assert changed.find("a:link", ATOM).get("href").startswith(f"{server.url}#explore?entity=fac_")
    ids = [entry.findtext("a:id", namespaces=ATOM) for entry in entries()]
    assert len(set(ids)) == len(ids) == len(SITES) + 2  # LD4 gained a source, and then changed
    assert ids[0] == changed.findtext("a:id", namespaces=ATOM)


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("[::1]:8000", 200), ("rebound.example", 400), ("localhost.example", 400), ("[", 400)],
)
def test_it_answers_only_to_its_own_name(server, host, status):
    assert server.request("/api/summary", headers={"Host": host}).status == status
    assert server.request("/", headers={"Host": host}).status == status


def test_every_write_needs_the_token(server):
    hiding = {"kind": "correction", "entity": "main:ewr", "hide": True}
    server.decide(expect=401, token="wröng", **hiding)
    server.decide(expect=401, token="", **hiding)
    assert server.request("/api/decisions", "POST", "{}").status == 401
    assert server.request("/api/decisions", "POST", "{}", PASSWORD).status == 401
    assert server.request("/api/decisions", "POST", " " * 70_000, BEARER).status == 413
    server.get("/pages/review/pairs", expect=401)
    assert "kind" in server.decide(expect=422, verdict="same")["detail"]
    assert "not a field" in server.decide(expect=400, **hiding | {"values": {"colour": 1}})["detail"]
    assert server.get("/api/entities")["total"] == len(SITES)


@pytest.mark.parametrize("rules", [{"host": "0.0.0.0"}, {"other_names": ("dci.example",)}])
def test_where_others_reach_it_reading_needs_the_token(world, rules):
    with serving(world.settings(), **rules) as server:
        for path in ("/api/entities", "/api/export.csv", "/api/changes.atom", "/pages/about", "/openapi.json"):
            assert server.request(path).status == 401
            assert server.request(path, headers=BEARER).status == 200
        assert server.request("/api/changes.atom", headers=PASSWORD).status == 200
        assert b"Equinix" not in server.request("/").body
        named = server.request("/", headers={"Host": "dci.example"})
        assert named.status == (200 if "other_names" in rules else 400)


def test_a_request_that_came_through_a_proxy_needs_the_token(server):
    server.get("/api/entities", expect=401, headers={"X-Forwarded-For": "127.0.0.2"})


def test_a_public_server_limits_requests_without_the_token(world, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS_A_MINUTE", 3)
    with serving(world.settings(), host="0.0.0.0", is_public=True) as server:
        replies = [server.request("/api/summary") for _ in range(8)]  # a new minute may begin among them
        assert replies[0].status == 200
        assert any(reply.status == 429 and reply.headers["Retry-After"] for reply in replies)
        server.get("/api/summary", headers=BEARER)


def test_undoing_a_correction_restores_the_one_that_it_replaced(own_world):
    with serving(own_world.settings()) as server:

        def power():
            field = server.get("/api/entities/main:ld4")["fields"]["itCapacityMw"]
            return field["value"], field["url"]

        stated = power()
        correction = {"kind": "correction", "entity": "main:ld4"}
        first = server.decide(**correction, values={"itCapacityMw": "30 MW"}, source="https://a.example/")
        second = server.decide(**correction, values={"itCapacityMw": 31}, source="https://b.example/")
        assert power() == (31, "https://b.example/")
        for step in second["undo"]:
            server.decide(**step)
        assert power() == (30, "https://a.example/")
        for step in first["undo"]:
            server.decide(**step)
        assert power() == stated
