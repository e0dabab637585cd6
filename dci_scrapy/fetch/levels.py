"""The ladder's rungs, and which of them a request may try, in order. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scrapy import Request

from dci_scrapy.config.schema import Fetch
from dci_scrapy.fetch import outcome

RUNG = "_dci_rung"


@dataclass(frozen=True, slots=True)
class Fetcher:
    name: str
    level: int
    handler: str | None = None  # None is the scheme's own
    paid: bool = False


BOT = Fetcher("direct", 1)
IDENTITY = Fetcher("browser_identity", 2)
CHROMIUM = Fetcher("chromium", 3, "chromium")
FIRECRAWL = Fetcher("firecrawl", 3, "firecrawl", paid=True)
SCRAPFLY = Fetcher("scrapfly", 4, "scrapfly", paid=True)
LADDER = (BOT, IDENTITY, CHROMIUM, FIRECRAWL, SCRAPFLY)
REPLAY = Fetcher("replay", 1, "replay")

_HIGHEST = {outcome.PAGE: 4, outcome.INDEX: 3, outcome.DISCOVERY: 2, outcome.API: 1, outcome.ROBOTS: 1}


@dataclass(frozen=True, slots=True)
class Plan:
    rungs: tuple[Fetcher, ...]
    spare: tuple[Fetcher, ...] = ()  # free rungs below the start, for when nothing above can be used
    direct_will_do: bool = True  # whether a good page that was not rendered may be delivered


def plan(fetch: Fetch, meta: Mapping[str, Any], learned: int = 1) -> Plan:
    purpose = meta.get(outcome.PURPOSE, outcome.PAGE)
    highest = min(fetch.max_level, _HIGHEST[purpose])
    lowest = max(fetch.level, meta.get(outcome.MIN_LEVEL) or 1, CHROMIUM.level if fetch.render_js else 1)
    start = min(max(lowest, meta.get(outcome.KNOWN_LEVEL) or 1, learned), highest)
    may_pay = purpose == outcome.PAGE and meta.get(outcome.PREMIUM) is not False
    allowed = [rung for rung in LADDER if rung.level <= highest and (may_pay or not rung.paid)]
    start = min(start, allowed[-1].level)
    spare = (CHROMIUM,) if fetch.render_js else (CHROMIUM, IDENTITY)
    return Plan(
        rungs=tuple(rung for rung in allowed if rung.level >= start),
        spare=tuple(rung for rung in spare if rung.level < start),
        direct_will_do=lowest <= IDENTITY.level,
    )


def rung_of(request: Request) -> Fetcher:
    return request.meta.get(RUNG, BOT)
