"""robots.txt as RFC 9309 reads it: a 4xx allows everything, and no answer or a 5xx allows nothing for now."""

import asyncio
import math
from dataclasses import dataclass
from time import monotonic
from urllib.parse import urljoin

from protego import Protego
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http.request import NO_CALLBACK

from dci_scrapy.fetch.address_guard import Origin, origin_of
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.context import ROBOT_NAME, policy_of
from dci_scrapy.fetch.outcome import PURPOSE, ROBOTS, FetchFailed, explain
from dci_scrapy.fetch.rate_limit import obey_crawl_delay

MAX_BYTES = 512 * 1024  # the rest is not read
_KEEP_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class _Entry:
    rules: asyncio.Task[Protego | FetchFailed]
    expires: float


class RobotsMiddleware(Component):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._entries: dict[Origin, _Entry] = {}

    async def process_request(self, request: Request) -> None:
        if request.meta.get(PURPOSE) != ROBOTS:
            await self.check(request.url)

    async def check(self, url: str) -> None:
        if not policy_of(self.crawler, url).fetch.respect_robots:
            return
        origin = origin_of(url)
        if not (await self.rules(origin)).can_fetch(url, ROBOT_NAME):
            raise FetchFailed("robots_disallow", f"{origin}/robots.txt disallows {url}")

    async def rules(self, origin: Origin) -> Protego:
        entry = self._entries.get(origin)
        if entry is None or entry.expires < monotonic():
            entry = self._entries[origin] = _Entry(asyncio.create_task(self._read(origin)), monotonic() + _KEEP_SECONDS)
        rules = entry.rules.result() if entry.rules.done() else await asyncio.shield(entry.rules)
        if isinstance(rules, FetchFailed):
            raise FetchFailed(rules.code, rules.message)  # a new one, or its traceback would grow with every page
        return rules

    async def _read(self, origin: Origin) -> Protego | FetchFailed:
        url = f"{origin}/robots.txt"
        # A slot of its own: the pages that fill the host's may all be waiting for this.
        meta = {PURPOSE: ROBOTS, "download_maxsize": MAX_BYTES, "download_slot": url}
        try:
            response = await self.crawler.engine.download_async(Request(url, meta=meta, callback=NO_CALLBACK))
        except Exception as error:
            failure = explain(error)
            if failure.code == "redirect_loop":
                return Protego.parse("")
            if failure.code in ("address_refused", "replay_unreadable", "stopped"):
                return failure
            return FetchFailed("robots_unreachable", f"{url} could not be read: {failure.message}")
        if response.status >= 500 or response.status == 429:
            return FetchFailed("robots_unreachable", f"{url} answered {response.status}")
        rules = Protego.parse(response.body.decode("utf-8-sig", "replace") if response.status < 300 else "")
        policy = policy_of(self.crawler, url)
        delay = rules.crawl_delay(ROBOT_NAME)
        if delay and not math.isnan(delay) and policy.fetch.respect_robots:
            obey_crawl_delay(policy, origin, delay)
        return rules


def _middleware(crawler: Crawler) -> RobotsMiddleware:
    middleware = crawler.get_downloader_middleware(RobotsMiddleware)
    if middleware is None:
        raise FetchFailed("robots_unreachable", "RobotsMiddleware is switched off")
    return middleware


async def check_allowed(crawler: Crawler, url: str) -> None:
    """For a URL that passes no middleware: a browser's subrequest, or where a provider ended up."""
    policy_of(crawler, url).guard.check_name(origin_of(url))
    await _middleware(crawler).check(url)


async def robots_sitemaps(crawler: Crawler, url: str) -> list[str]:
    """The `Sitemap:` lines for this URL's host, from the one fetch of its robots.txt. Raises FetchFailed."""
    origin = origin_of(url)
    found = []
    for line in (await _middleware(crawler).rules(origin)).sitemaps:
        try:
            found.append(urljoin(f"{origin}/", line))
        except ValueError:
            continue
    return list(dict.fromkeys(found))
