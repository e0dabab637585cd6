"""The fetchers of each level, and which of them a request may try, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scrapy import Request

from dci_scrapy.config.schema import Fetch
from dci_scrapy.fetch.meta import (
    API,
    DISCOVERY,
    INDEX,
    KNOWN_LEVEL,
    MIN_LEVEL,
    PAGE,
    PREMIUM,
    PURPOSE,
    ROBOTS,
)

CHOSEN_FETCHER = "_dci_chosen_fetcher"  # the meta key of the Fetcher for this attempt


@dataclass(frozen=True, slots=True)
class Fetcher:
    """One way to get a page."""

    name: str
    level: int
    handler: str | None = None  # the download handler's name; None is the scheme's own
    least_price: int = 0  # credits

    @property
    def paid(self) -> bool:
        return self.least_price > 0


BOT = Fetcher("direct", 1)
IDENTITY = Fetcher("browser_identity", 2)
CHROMIUM = Fetcher("chromium", 3, "chromium")
FIRECRAWL = Fetcher("firecrawl", 3, "firecrawl", least_price=1)
SCRAPFLY = Fetcher("scrapfly", 4, "scrapfly", least_price=6)  # a datacenter proxy and rendering
REPLAY = Fetcher("replay", 1, "replay")

FREE_FETCHERS = (BOT, IDENTITY, CHROMIUM)
PAID_FETCHERS = (FIRECRAWL, SCRAPFLY)

_HIGHEST_LEVEL = {PAGE: 4, INDEX: 3, DISCOVERY: 3, API: 1}


@dataclass(frozen=True, slots=True)
class FetchPlan:
    """The fetchers that a request has yet to try."""

    fetchers: tuple[Fetcher, ...]
    fallbacks: tuple[Fetcher, ...] = ()  # free ones below the start, for when none above is available
    needs_rendering: bool = False  # a good page that was not rendered will not do


def may_pay(meta: Mapping[str, Any]) -> bool:
    """Tells whether a request is one that credits may be spent on."""
    return meta.get(PURPOSE, PAGE) == PAGE and meta.get(PREMIUM) is not False


def plan_fetch(fetch: Fetch, meta: Mapping[str, Any], host_level: int = 1) -> FetchPlan:
    """Chooses a request's fetchers. `host_level` is the level that its host's pages have needed."""
    purpose = meta.get(PURPOSE, PAGE)
    least_level = meta.get(MIN_LEVEL) or 1
    if purpose == ROBOTS:  # its reader tries one level after another
        return FetchPlan((FREE_FETCHERS[least_level - 1],))

    candidates = FREE_FETCHERS + PAID_FETCHERS if may_pay(meta) else FREE_FETCHERS
    ceiling = min(fetch.max_level, _HIGHEST_LEVEL[purpose])
    allowed = [fetcher for fetcher in candidates if fetcher.level <= ceiling]

    least_level = max(least_level, fetch.level, CHROMIUM.level if fetch.render_js else 1)
    if purpose == DISCOVERY:  # a sitemap has no scripts, whatever the pages need
        least_level = min(least_level, IDENTITY.level)
    start = max(least_level, meta.get(KNOWN_LEVEL) or 1, host_level)
    start = min(start, allowed[-1].level)

    fallbacks = (CHROMIUM,) if fetch.render_js else (CHROMIUM, IDENTITY)
    return FetchPlan(
        fetchers=tuple(fetcher for fetcher in allowed if fetcher.level >= start),
        fallbacks=tuple(fetcher for fetcher in fallbacks if fetcher.level < start),
        needs_rendering=least_level > IDENTITY.level,
    )


def fetcher_of(request: Request) -> Fetcher:
    return request.meta.get(CHOSEN_FETCHER, BOT)
