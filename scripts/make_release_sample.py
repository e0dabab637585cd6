"""Stores a small index with a released DCI, for the test that later releases must open it.

    git worktree add ../released <the release's commit>
    python -m scripts.make_release_sample ../released tests/production/releases/0.1.0.tar.gz

The sample has a dump for each kind of database, the archive, the connectors, the WARC files that
they were run from, and what the release printed. It needs PostgreSQL installed.
"""

import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import yaml
from warcio import StatusAndHeaders, WARCWriter

from tests.support.news import article, feed
from tests.support.operator import FIELDS, facility_page
from tests.support.servers import Postgres

PLAN = "Norvale to build a data center in Turin, Italy"
STORY = "Norvale will build the 48MW data center in Turin, the company told the city on Monday."
SURVEY = [
    {"key": "acme", "entityType": "operator", "name": "Acme"},
    {"key": "north", "entityType": "campus", "name": "Acme North Campus", "country": "US", "operator": "acme"},
    {"key": "ac0", "name": "Acme Hall 0", "code": "AC0", "operatorName": "Acme", "country": "US", "pue": 1.3},
    {"key": "mill", "name": "The Old Mill", "country": "US", "lat": 39.01, "lng": -77.45, "campus": "north"},
    {"key": "zrh", "name": "Zürich Süd", "country": "CH", "city": "Zürich", "itCapacityMw": "up to 4500 kW"},
]


class Release:
    """Runs the released `dci` in a folder, an hour later at each run."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        self.folder = folder
        self.hour = 0
        self.env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(checkout), "DCI_CONTACT": "ops@example.org"}

    def dci(self, *args: object) -> list[dict]:
        env = self.env | {"DCI_NOW": f"2026-06-01T{self.hour:02}:00:00+00:00"}
        command = [sys.executable, "-m", "dci_scrapy", *map(str, args)]
        output = subprocess.check_output(command, cwd=self.folder, env=env, text=True)
        return [json.loads(line) for line in output.splitlines() if line.startswith("{")]

    def run(self, connector: str, *args: str) -> dict:
        self.hour += 1
        return self.dci("run", connector, "--json", *args)[0]

    def write(self, name: str, text: str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def connector(self, name: str, kind: str, **keys: object) -> None:
        described = {"id": name, "name": name, "domain": f"{name}.example", "kind": kind}
        terms = {"license": "Test", "attribution": name}
        self.write(f"config/connectors/{name}.yaml", yaml.safe_dump(described | terms | keys))

    def dataset(self, name: str, rows: list[dict], **keys: object) -> dict:
        self.connector(name, "dataset", implementation="files", params={"paths": [f"../{name}.ndjson"]}, **keys)
        self.write(f"config/{name}.ndjson", "".join(json.dumps(row) + "\n" for row in rows))
        return self.run(name)

    def crawl(self, name: str, pages: dict[str, str]) -> dict:
        """Runs a connector from a WARC file of these pages."""
        with (self.folder / f"{name}.warc").open("wb") as file:
            writer = WARCWriter(file, gzip=False)
            for path, text in pages.items():
                content_type = "application/xml" if path.endswith(".xml") else "text/html"
                headers = StatusAndHeaders("200 OK", [("Content-Type", content_type)], protocol="HTTP/1.1")
                record = writer.create_warc_record(
                    f"https://{name}.example{path}",
                    "response",
                    payload=io.BytesIO(text.encode()),
                    http_headers=headers,
                    warc_headers_dict={"WARC-Date": f"2026-06-01T{self.hour + 1:02}:00:00Z"},
                )
                writer.write_record(record)
        return self.run(name, "--full", "--replay", f"{name}.warc")

    def operator(self, name: str, megawatts: list[int]) -> dict:
        extractor = {"kind": "facility", "match": ["/dc/"], "key": "{code}", "fields": FIELDS}
        defaults = {"operatorName": name.title(), "countryIso2": "US"}
        discovery = {"sitemap": ["/sitemap.xml"]}
        self.connector(name, "operator", discovery=discovery, extractors={"site": extractor}, defaults=defaults)
        first = 0 if name == "acme" else 10
        pages = {f"/dc/{n}": facility_page(n, mw=mw) for n, mw in enumerate(megawatts, first)}
        urls = "".join(f"<url><loc>https://{name}.example{path}</loc></url>" for path in pages)
        return self.crawl(name, pages | {"/sitemap.xml": f"<urlset>{urls}</urlset>"})


def make_history(release: Release) -> None:
    """Leaves one of everything that a database can hold."""
    release.operator("acme", [1, 2, 3])
    release.dci("snapshots", "--pin", 1)
    release.operator("acme", [1, 20, 3])
    release.dataset("survey", SURVEY)
    release.dci("matches", "--same", "acme:ac2", "survey:mill", "--note", "Renamed in 2025")
    release.dci("matches", "--different", "acme:ac1", "survey:zrh", "--note", "Two continents")
    release.dataset("fixes", [{"key": "acme:ac1", "city": "Reston", "postalCode": None}], priority=1)

    extractors = {"article": {"kind": "news_event", "parser": "news_article_v1"}}
    release.connector("paper", "news", discovery={"rss": ["/feed.xml"]}, extractors=extractors)
    items = feed(("https://paper.example/plan", PLAN, "Work starts soon"))
    release.crawl("paper", {"/feed.xml": items, "/plan": article(PLAN, STORY)})

    release.dataset("former", [{"key": "one", "name": "Closed Hall", "country": "US"}])
    release.dci("retire", "former")
    release.operator("beta", [5, 6])
    release.dci("revert", release.operator("beta", [5, 600])["runId"])
    release.dci("quarantine", "acme", "on")
    assert release.operator("acme", [9, 20, 3])["status"] == "quarantined"


def save_outputs(release: Release) -> None:
    snapshots = release.dci("snapshots", "--json")
    printed = {
        "snapshots": snapshots,
        "runs": release.dci("runs", "--json"),
        "exports": {
            each["snapshot"]: release.dci("export", "--provenance", "--snapshot", each["snapshot"])
            for each in snapshots
        },
    }
    release.write("printed.json", json.dumps(printed))


def save_dumps(release: Release) -> None:
    with closing(sqlite3.connect(release.folder / "data/dci.sqlite3")) as database:
        release.write("sqlite.sql", "\n".join(database.iterdump()))
    with Postgres() as server:
        url = server.new_database()
        release.dci("transfer", url, "archive")
        dump = subprocess.check_output([server.bin / "pg_dump", "--inserts", "--no-owner", url], text=True)
    statements = [line for line in dump.splitlines() if not line.startswith(("--", "\\"))]
    release.write("postgresql.sql", "\n".join(statements))
    shutil.rmtree(release.folder / "data")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main(checkout: str, output: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        release = Release(Path(checkout).absolute(), Path(folder))
        make_history(release)
        save_outputs(release)
        save_dumps(release)
        with tarfile.open(output, "w:gz") as sample:
            sample.add(folder, ".", filter=without_owner)


if __name__ == "__main__":
    main(*sys.argv[1:])
