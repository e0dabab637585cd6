"""Imitations of the dataset services, from their documented contracts, and a way to read one reply."""

import base64
import hashlib
import json
import re
from datetime import UTC, datetime
from urllib.parse import parse_qs

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.document import Document
from tests.support.web import Answer


def read(connector, body, url=None):
    """One reply through extraction, normalizing and validation, with no `meta`."""
    connector = connector if isinstance(connector, Connector) else get_connector(connector)
    url = url or f"{connector.base_url}/saved"
    body = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
    return process(connector, Document(connector.id, url, url, body, datetime(2026, 9, 1, tzinfo=UTC)))


def by_key(done):
    return {record.key.partition(":")[2]: record for record in done.accepted}


def exported(workspace, **env):
    return {source["key"]: entity for entity in workspace.rows("export", **env) for source in entity["sources"]}


def codes(run):
    return {issue["code"] for issue in run["issues"]}


def as_json(value, status=200, **headers):
    return Answer(json.dumps(value), status, "application/json", headers)


class PeeringDb:
    def __init__(self, site):
        self.tables = {listing: {} for listing in ("fac", "campus", "org", "ix", "ixfac")}
        self.day = 1
        for listing in self.tables:
            site[f"/api/{listing}"] = self.answer

    def save(self, listing, id, **fields):
        row = self.tables[listing].setdefault(id, {"id": id, "status": "ok"})
        row.update(fields, updated=f"2026-03-{self.day:02}T00:00:00Z")

    def answer(self, visit):
        rows = list(self.tables[visit.path.rpartition("/")[2]].values())
        if since := int(visit.query.get("since", 0)):
            rows = [row for row in rows if datetime.fromisoformat(row["updated"]).timestamp() > since]
        else:
            rows = [row for row in rows if row["status"] == "ok"]
        for name, ids in visit.query.items():
            if name.endswith("__in"):
                rows = [row for row in rows if str(row[name.removesuffix("__in")]) in ids.split(",")]
        rows = rows[: int(visit.query.get("limit", len(rows)))]
        return as_json({"data": [self._with_derived_fields(row) for row in rows], "meta": {}})

    def _with_derived_fields(self, row):
        """The server fills these in from other tables, and leaves the row's `updated` alone."""
        row = dict(row)
        if "org_id" in row:
            row["org_name"] = self.tables["org"][row["org_id"]]["name"]
        if "campus_id" in row and self.tables["campus"][row["campus_id"]]["status"] == "deleted":
            row["campus_id"] = None
        return row


class Overpass:
    def __init__(self, site, path=""):
        self.countries = {}
        self.asked = []
        self.allowances = []  # the seconds and bytes that each query declared
        self.data_date = "2026-03-01T00:00:00Z"
        self.troubles = {}  # country → answers to give before a good one
        site[f"{path}/api/interpreter"] = self.answer

    def answer(self, visit):
        query = parse_qs(visit.body.decode())["data"][0]
        country = re.search(r'"ISO3166-1"="(\w\w)"', query)[1]
        self.asked.append(country)
        self.allowances.append(tuple(map(int, re.search(r"timeout:(\d+)\]\[maxsize:(\d+)", query).groups())))
        if self.troubles.get(country):
            return self.troubles[country].pop(0)
        found = [element for element in self.countries.get(country, []) if self._selects(query, element["tags"])]
        return as_json({"osm3s": {"timestamp_osm_base": self.data_date}, "elements": found})

    @staticmethod
    def _selects(query, tags):
        for key, sign, value in re.findall(r'nwr\["([^"]+)"([=~])"([^"]+)"\]', query):
            if key in tags and (tags[key] == value if sign == "=" else re.search(value, tags[key])):
                return True
        return False


class GitHub:
    def __init__(self, site, files):
        self.site = site
        self.truncated = False
        self.offers_raw = True
        self.commit(files)

    def commit(self, files):
        git = "/repos/team/sites/git"
        entries = {}
        for path, text in files.items():
            sha = hashlib.sha1(text.encode()).hexdigest()
            wrapped = as_json({"encoding": "base64", "content": base64.encodebytes(text.encode()).decode()})
            self.site[f"/repos/team/sites/contents/{path}"] = Answer(text) if self.offers_raw else wrapped
            self.site[f"{git}/blobs/{sha}"] = wrapped
            entries[path] = {"type": "blob", "sha": sha}
            if folder := path.rpartition("/")[0]:
                entries[folder] = {"type": "tree", "sha": folder}
        for folder in {"", *(path for path, entry in entries.items() if entry["type"] == "tree")}:
            inside = {path: entry for path, entry in entries.items() if path.rpartition("/")[0] == folder}
            tree = [entry | {"path": path.rpartition("/")[2]} for path, entry in inside.items()]
            self.site[f"{git}/trees/{folder or 'HEAD'}"] = as_json({"tree": tree, "truncated": False})
        whole = [entry | {"path": path} for path, entry in entries.items()]
        reply = {"tree": whole[:1] if self.truncated else whole, "truncated": self.truncated}
        etag = hashlib.sha1(json.dumps([whole, self.truncated]).encode()).hexdigest()
        self.site[f"{git}/trees/HEAD?recursive=1"] = as_json(reply, ETag=f'"{etag}"')
