"""Runs connectors in this process against a web that is a dictionary.

The spiders, pipelines, staging, publishing, archive and SQLite are the real ones. Only Scrapy's engine
and the network are replaced, which makes a run take milliseconds.
"""

import asyncio
import json
import os
import shutil
import sqlite3
from collections import deque
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from hashlib import md5
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urljoin

from scrapy import Request
from scrapy.exceptions import DropItem
from scrapy.http import Response
from scrapy.settings import Settings
from twisted.python.failure import Failure

from dci_scrapy.crawl.finish_run import Ending, conclude
from dci_scrapy.extensions.lifecycle import LifecycleExtension
from dci_scrapy.fetch import meta
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.ops.status import connector_statuses
from dci_scrapy.pipelines.normalize import NormalizePipeline
from dci_scrapy.pipelines.reconcile import ReconcilePipeline
from dci_scrapy.pipelines.validate import ValidatePipeline
from dci_scrapy.spiders.generic import GenericSpider
from dci_scrapy.store import reading, records, snapshots
from dci_scrapy.store.database import open_database
from tests.support.news import article, feed

START = datetime(2030, 1, 1, tzinfo=UTC)
ACME = "https://www.acme.example"
PAPER = "https://paper.example"
FIELDS = {
    "name": "h1",
    "code": ".code",
    "city": ".city",
    "itCapacityMw": {"selector": ".mw", "transform": "mw"},
    "pue": {"selector": ".pue", "transform": "float"},
    "statusText": ".status",
    "expectedOpening": ".opens",
}
CONSENT = "<html><head><title>Before you continue</title></head><body><button>Accept all</button></body></html>"


class Reply(NamedTuple):
    body: str = ""
    status: int = 200
    location: str | None = None
    refusal: str | None = None  # the code of a FetchFailed


def moved(location, status=301):
    return Reply(status=status, location=location)


def card(number, mw=None, pue=1.3, extra=""):
    efficiency = f"<p class=pue>{pue}</p>" if pue else ""
    place = f"<h1>Acme Hall {number}</h1><p class=code>AC{number}</p><p class=city>Town {number}</p>"
    return f"<section>{place}<p class=mw>{mw or number} MW</p>{efficiency}{extra}</section>"


def html(*parts):
    return f"<html><head><title>Acme</title></head><body>{''.join(parts)}</body></html>"


def hall(number, mw=None, pue=1.3, extra=""):
    return html(card(number, mw, pue, extra))


def headline(number, mw=60):
    town = ("Abilene", "Waco", "Lubbock", "Amarillo", "Odessa", "Tyler")[number % 6]
    return f"Norvale plans {mw + number}MW data center in {town}, Texas"


def story(title):
    return article(title, f"{title}, the company said.", "The project will cost $900 million.")


class Web(dict):
    """URL → a page's text or a Reply. It stands in for Scrapy's engine."""

    def __init__(self):
        self.served = []  # (URL, body) of each reply, with the body that a 304 stands for

    def list_pages(self, paths):
        entries = "".join(f"<url><loc>{urljoin(ACME, path)}</loc></url>" for path in paths)
        self[f"{ACME}/sitemap.xml"] = f"<urlset>{entries}</urlset>"

    def list_stories(self, titles):
        self[f"{PAPER}/feed"] = feed(*((urljoin(PAPER, path), title, "") for path, title in titles.items()))

    def asked(self):
        return [url for url, _ in self.served if not url.endswith((".xml", "/feed"))]

    def needs_backout(self):
        return False

    async def download_async(self, request):
        url, reasons = request.url, []
        while True:
            reply = self.get(url, Reply(status=404))
            reply = Reply(reply) if isinstance(reply, str) else reply
            self.served.append((url, reply.body))
            if reply.refusal or len(reasons) > 9:
                raise FetchFailed(reply.refusal or "redirect_loop", "Refused")
            if not reply.location:
                break
            url = urljoin(url, reply.location)
            reasons.append(reply.status)

        validators = {"etag": md5(reply.body.encode()).hexdigest()}
        is_unchanged = reply.status == 200 and not reasons and request.meta.get(meta.VALIDATORS) == validators
        request.meta.update({meta.VALIDATORS: validators, "redirect_reasons": reasons})
        if is_unchanged:
            return Response(url, status=304, request=request)
        return Response(url, status=reply.status, body=reply.body.encode(), request=request)


class Index:
    """A data folder and a config folder, with a clock."""

    def __init__(self, folder, web):
        self.folder, self.web = folder, web
        folders = {"DCI_DATA_DIR": str(folder / "data"), "DCI_CONFIG_DIR": str(folder / "config")}
        self.settings = Settings({**folders, "DCI_WORKERS": "0"})
        self.database = open_database(self.settings)
        self._empty = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(folder / "data/dci.sqlite3")) as file:
            file.backup(self._empty)
        self.reset()

    def reset(self):
        """Empties it. The engine stays, with the statements that it has compiled."""
        with closing(sqlite3.connect(self.folder / "data/dci.sqlite3")) as file:
            self._empty.backup(file)
        for name in ("config", "data/archive"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        (self.folder / "config/connectors").mkdir(parents=True)
        self.now = START

    def close(self):
        self._empty.close()
        self.database.engine.dispose()

    def wait(self, days):
        self.now += timedelta(days=days)
        os.environ["DCI_NOW"] = self.now.isoformat()

    def connector(self, id, **keys):
        required = {"id": id, "name": id, "kind": "operator", "license": "Test", "attribution": id}
        (self.folder / f"config/connectors/{id}.yaml").write_text(json.dumps(required | keys))

    def operator(self, id="acme", extractor=None, **keys):
        rules = {"kind": "facility", "match": ["/dc/"], "key": "{code}", "fields": FIELDS} | (extractor or {})
        usual = {
            "domain": "www.acme.example",
            "discovery": {"sitemap": ["/sitemap.xml"]},
            "extractors": {"facility": {name: value for name, value in rules.items() if value is not None}},
            "defaults": {"operatorName": "Acme", "countryIso2": "US"},
        }
        self.connector(id, **usual | keys)

    def paper(self, id="paper", **keys):
        usual = {
            "domain": "paper.example",
            "kind": "news",
            "schedule": {"rss": "2h", "default": "never"},
            "discovery": {"rss": ["/feed"]},
            "extractors": {"article": {"kind": "news_event", "parser": "news_article_v1"}},
        }
        self.connector(id, **usual | keys)

    def forget(self, id):
        (self.folder / f"config/connectors/{id}.yaml").unlink()

    def run(self, id="acme", *, days=0.01, stop=False, pipeline=None, **options):
        """Waits, runs, and returns the report. With `stop`, the run is interrupted at its end."""
        self.wait(days)
        self.web.served.clear()
        spider = GenericSpider.prepared(self.settings, {"connector": id, **options})
        spider.crawler = SimpleNamespace(engine=self.web)
        return asyncio.run(self._crawl(spider, stop, pipeline))

    async def _crawl(self, spider, stop, pipeline):
        run = spider.run
        lifecycle = LifecycleExtension(spider.crawler, spider)
        steps = [kind(run).process_item for kind in (NormalizePipeline, ValidatePipeline, ReconcilePipeline)]
        steps[1:1] = [pipeline] if pipeline else []
        await lifecycle.spider_opened()
        run.call_on_abort(None)

        async def process(record, response=None):
            try:
                with suppress(DropItem):
                    for step in steps:
                        step(record)
            except RuntimeError:
                lifecycle.item_error(record, Failure())

        self.web.scraper = SimpleNamespace(start_itemproc_async=process)
        waiting = deque([output async for output in spider.start()])
        while waiting:
            output = waiting.popleft()
            if isinstance(output, Request):
                waiting.extend(await self._fetch(spider, output))
            else:
                await process(output)

        if stop:
            run.stop()
        coverage = lifecycle.settle(finished=True)
        await run.writer.close()
        report = conclude(run, Ending(coverage))
        assert "Unexpected" not in report.get("error", ""), report["error"]
        return report

    async def _fetch(self, spider, request):
        try:
            response = await self.web.download_async(request)
        except FetchFailed:
            failure = Failure()
            failure.request = request
            return await spider.failed(failure)
        return await spider.parse(response)

    def records(self, connector=None):
        """The live records: their values, with `key`, `url`, `connector`, `confirmed` and `stale`."""
        with self.database.read() as conn:
            stored = records.by_ids(conn, records.live_ids(conn, connector))
            times = records.confirmations(conn, [each.id for each in stored])
        found = []
        for each in stored:
            confirmed, stale_at = times.get(each.id, (None, None))
            told = {"key": each.key, "url": each.url, "connector": each.connector, "kind": each.kind}
            stale = stale_at is not None and stale_at < self.now
            found.append(each.record().values() | told | {"confirmed": confirmed, "stale": stale})
        return found

    def entities(self, kind="facility"):
        with self.database.read() as conn:
            batches = reading.entity_batches(conn, snapshots.latest(conn).id, [kind])
            return [json.loads(row.fields) | {"id": row.id} for batch in batches for row in batch]

    def power(self):
        """Code → megawatts. Fails if a site is published twice."""
        sites = self.entities()
        found = {site.get("code"): site.get("itCapacityMw") for site in sites}
        assert len(found) == len(sites)
        return found

    def site(self, code):
        [found] = [site for site in self.entities() if site.get("code") == code]
        return found

    def record(self, code):
        [found] = [record for record in self.records() if record.get("code") == code]
        return found

    def problems(self, id="acme"):
        """What `dci status --check` would complain of."""
        [standing] = [each for each in connector_statuses(self.settings)[0] if each.state.id == id]
        return standing.problems
