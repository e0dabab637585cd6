"""Reads each host's robots.txt once, as RFC 9309 says.

A 4xx allows everything, and no answer, a 5xx or a 429 allows nothing for now. Where the file is
refused to the bot, it is asked for again with the other free fetchers, so that a page is never
fetched at a level at which the rules could have been read and were not.
"""

import asyncio
import math
import weakref
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from urllib.parse import urljoin

from protego import Protego
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK

from dci_scrapy.fetch.address_guard import Server, origin_of
from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.fetch.context import FetchContext, context_of
from dci_scrapy.fetch.errors import FetchFailed, explain
from dci_scrapy.fetch.identity import ROBOT_NAME
from dci_scrapy.fetch.levels import BOT, CHROMIUM, IDENTITY
from dci_scrapy.fetch.meta import MIN_LEVEL, PURPOSE, ROBOTS
from dci_scrapy.fetch.rate_limit import obey_crawl_delay

MAX_BYTES = 512 * 1024  # the rest is not read
_KEEP_SECONDS = 24 * 3600
_REFUSAL_CODES = ("forbidden", "bot_wall", "captcha")
_NOT_ACCEPTABLE = 406  # how some servers refuse a User-Agent
# These failures are not the file's, and keep their own names.
_OWN_FAULTS = ("address_refused", "replay_unreadable", "secret_missing", "stopped")


@dataclass(frozen=True, slots=True)
class _Entry:
    """One host's rules, or the reading of them that is under way."""

    rules: asyncio.Task[Protego | FetchFailed]
    expires: float


_entries: weakref.WeakKeyDictionary[FetchContext, dict[Server, _Entry]] = weakref.WeakKeyDictionary()


async def check_robots(context: FetchContext, url: str, *, in_browser: bool = False) -> None:
    """Raises FetchFailed unless robots.txt allows this URL, or the connector need not ask.

    `in_browser` says that the caller holds a page of the browser, and so must not wait for another.
    """
    if not context.fetch.respect_robots:
        return
    origin = origin_of(url)
    rules = await _rules(context, origin, may_render=not in_browser)
    if not rules.can_fetch(url, ROBOT_NAME):
        raise FetchFailed("robots_disallow", f"{origin}/robots.txt disallows {url}")


async def robots_sitemaps(crawler: Crawler, url: str) -> list[str]:
    """Returns the `Sitemap:` lines of this URL's host. Raises FetchFailed."""
    origin = origin_of(url)
    rules = await _rules(context_of(crawler, url), origin, may_render=True)
    sitemaps = []
    for line in rules.sitemaps:
        with suppress(ValueError):
            sitemaps.append(urljoin(f"{origin}/", line))
    return list(dict.fromkeys(sitemaps))


async def _rules(context: FetchContext, origin: Server, *, may_render: bool) -> Protego:
    entries = _entries.setdefault(context, {})
    entry = entries.get(origin)
    if entry is None or entry.expires < monotonic():
        reading = asyncio.create_task(_read(context, origin, may_render))
        entry = entries[origin] = _Entry(reading, monotonic() + _KEEP_SECONDS)
    if not entry.rules.done():
        await asyncio.shield(entry.rules)
    rules = entry.rules.result()
    if isinstance(rules, FetchFailed):
        raise FetchFailed(rules.code, rules.message)  # a new one, or its traceback would grow with every page
    return rules


async def _read(context: FetchContext, origin: Server, may_render: bool) -> Protego | FetchFailed:
    url = f"{origin}/robots.txt"
    try:
        response = await _download_past_refusals(context, url, may_render)
    except FetchFailed as failure:
        if failure.code == "redirect_loop":
            return Protego.parse("")
        if failure.code in _OWN_FAULTS:
            return FetchFailed(failure.code, failure.message)
        return FetchFailed("robots_unreachable", f"{url} could not be read: {failure.message}")

    refusal = _refusal(response)
    if response.status >= 500 and refusal:
        return FetchFailed(refusal, f"{url} is behind a wall that no free fetcher passes (HTTP {response.status})")
    if response.status >= 500 or response.status == 429:
        return FetchFailed("robots_unreachable", f"{url} answered {response.status}")
    if refusal or response.status >= 300:
        return Protego.parse("")

    rules = Protego.parse(response.body.decode("utf-8-sig", "replace"))
    delay = rules.crawl_delay(ROBOT_NAME)
    if delay and not math.isnan(delay) and context.fetch.respect_robots:
        obey_crawl_delay(context, origin, delay)
    return rules


async def _download_past_refusals(context: FetchContext, url: str, may_render: bool) -> Response:
    """Returns the reply of the first free level that is not refused, or else of the last one."""
    highest = BOT.level if context.replay else context.fetch.max_level
    response = await _download(context, url, BOT.level)
    if highest >= IDENTITY.level and _refusal(response):
        response = await _download(context, url, IDENTITY.level)
    # The browser sends the same request as level 2, so it helps only where scripts must be run.
    if highest >= CHROMIUM.level and may_render and _refusal(response) == "bot_wall":
        with suppress(FetchFailed):  # no browser, or a wall that never settles: the refusal stands
            response = await _download(context, url, CHROMIUM.level)
    return response


async def _download(context: FetchContext, url: str, level: int) -> Response:
    meta = {
        PURPOSE: ROBOTS,
        MIN_LEVEL: level,
        "download_maxsize": MAX_BYTES,
        "download_slot": url,  # the pages that fill the host's slot may all be waiting for this
    }
    try:
        return await context.crawler.engine.download_async(Request(url, meta=meta, callback=NO_CALLBACK))
    except Exception as error:
        raise explain(error) from None


def _refusal(response: Response) -> str | None:
    """Names the way in which a reply refuses the file.

    A 429 asks for patience, whatever its body.
    """
    if response.status == 429:
        return None
    if response.status == _NOT_ACCEPTABLE:
        return "forbidden"
    found = obstacle(response)
    return found.code if found and found.code in _REFUSAL_CODES else None
