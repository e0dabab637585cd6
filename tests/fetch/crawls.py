import asyncio
from itertools import pairwise

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerRunner

from dci_scrapy.config.schema import Connector, Fetch
from dci_scrapy.fetch.errors import FetchFailed, explain
from tests.support.web import Answer

GOOD = "<title>Harbour One</title><h1>Harbour One</h1><p>12 MW of critical power.</p>"
SHELL = "<title>App</title><div id='root'></div><script src='/app.js'></script>"
WALL = Answer("<title>Just a moment...</title><script>window._cf_chl_opt = {}</script>", 403)


class Collector(Spider):
    name = "collector"

    async def start(self):
        if self.script:
            self.results.append(await self.script(self.crawler))
        for index, request in enumerate(self.requests):
            if self.one_by_one:
                try:
                    self.results[index] = await self.crawler.engine.download_async(request)
                except Exception as error:
                    self.results[index] = explain(error)
            else:
                yield request.replace(errback=self.failed, cb_kwargs={"index": index}, dont_filter=True)

    def parse(self, response, index):
        self.results[index] = response

    def failed(self, failure):
        self.results[failure.request.cb_kwargs["index"]] = explain(failure.value)

    def report(self, issue):
        self.issues.append(issue)


class Crawls:
    """`crawl("/a", "/b", maxLevel=3)` gives each path's response or FetchFailed. Keywords are `fetch` keys."""

    def __init__(self, loop, site, folder):
        self.loop, self.site = loop, site
        self.domain = site.domain
        self.issues = []
        self.crawler = None
        self.settings = {
            "ADDONS": {"dci_scrapy.middlewares.addon.FetchAddon": 100},
            "TWISTED_REACTOR_ENABLED": False,
            "DCI_DATA_DIR": str(folder),
            "DCI_PACE_LOOPBACK": "0",
            "DCI_CONTACT": "ops@example.org",
            "DCI_FIRECRAWL_DAILY_BUDGET": "500",
            "DCI_SCRAPFLY_DAILY_BUDGET": "1000",
        }

    def __call__(self, *targets, **options):
        return self.wait(self.start(*targets, **options))

    def one(self, target, **options):
        return self(target, **options)[0]

    def start(self, *targets, **options):
        return asyncio.run_coroutine_threadsafe(self._crawl(targets, **options), self.loop)

    def wait(self, started):
        return started.result(timeout=120)

    @property
    def credits(self):
        return self.crawler.stats.get_value("dci/credits", 0)

    @property
    def issue_codes(self):
        return [issue.code for issue in self.issues]

    async def _crawl(
        self, targets, meta=None, one_by_one=False, script=None, replay=None, id="acme", connector=None, **fetch
    ):
        connector = connector or Connector.model_construct(id=id, domain=self.domain, fetch=Fetch.model_validate(fetch))
        requests = [self._request(target, meta) for target in targets]
        results = [None] * len(requests)
        runner = AsyncCrawlerRunner(self.settings)
        self.crawler = runner.create_crawler(Collector)
        given = {"connector": connector, "replay": replay, "script": script, "one_by_one": one_by_one}
        await runner.crawl(self.crawler, requests=requests, results=results, issues=self.issues, **given)
        return results

    def _request(self, target, meta):
        if isinstance(target, Request):
            return target
        return Request(self.site.url + target if target.startswith("/") else target, meta=meta)


def outcome(result):
    """A status, or a failure's kind and code."""
    return (result.kind, result.code) if isinstance(result, FetchFailed) else result.status


def gaps(visits):
    return [later - earlier for earlier, later in pairwise(sorted(visit.time for visit in visits))]


def in_turn(*answers):
    """A page that gives these answers one after another, and then keeps to the last."""
    left = list(answers)
    return lambda visit: left.pop(0) if len(left) > 1 else left[0]


def framed(content):
    """With the menu and the footer that a server sends on every page."""
    links = "".join(f"<a href='/{n}'>Section {n}</a>" for n in range(5))
    footer = f"<footer>{links}<address>1 Office Plaza, Denver</address><p>{'All rights reserved. ' * 12}</p></footer>"
    return f"<header>Acme<nav>{links}</nav></header>{content}{footer}<script src='/app.js'></script>"


def robots(text):
    return Answer(text, content_type="text/plain")


def script(source):
    return Answer(source, content_type="text/javascript")
