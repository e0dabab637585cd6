"""One crawler's terms of fetching: whose connector it is, what it calls itself, and where it reports."""

import logging
import weakref
from functools import cached_property
from uuid import uuid4

from scrapy import Request
from scrapy.core.engine import EngineState
from scrapy.crawler import Crawler

from dci_scrapy import __version__
from dci_scrapy.config.schema import Connector, Fetch
from dci_scrapy.fetch.address_guard import AddressGuard, Origin, origin_of
from dci_scrapy.fetch.outcome import PAGE, PURPOSE
from dci_scrapy.model.issue import Issue

logger = logging.getLogger(__name__)

ROBOT_NAME = "DCI"
_CHROME = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/142.0.0.0 Safari/537.36"
_BROWSER_HEADERS = {
    "accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
    "accept-language": "en-US,en;q=0.9",
    "upgrade-insecure-requests": "1",
    "sec-fetch-dest": "document",
    "sec-fetch-mode": "navigate",
    "sec-fetch-site": "none",
}


def connector_of(crawler: Crawler) -> Connector | None:
    return getattr(crawler.spider, "connector", None) or crawler.settings.get("DCI_CONNECTOR")


class FetchContext:
    def __init__(self, crawler: Crawler, url: str) -> None:
        self._crawler = weakref.ref(crawler)  # or `_policies` would keep every crawler alive
        self.settings = crawler.settings
        connector = connector_of(crawler)
        self.connector_id = connector.id if connector else "default"
        self.fetch = connector.fetch if connector else Fetch.model_validate({"maxLevel": 1})
        self.guard = AddressGuard(connector.domain if connector else origin_of(url).site)
        self.replay = getattr(crawler.spider, "replay", None) or self.settings.get("DCI_REPLAY")
        self.paces_loopback = self.settings.getbool("DCI_PACE_LOOPBACK", True)
        self._own_headers = {name.lower(): value for name, value in self.fetch.headers.items()}
        self._speaks_https = False
        self._reported: set[str] = set()

    @property
    def crawler(self) -> Crawler:
        crawler = self._crawler()
        assert crawler is not None
        return crawler

    @property
    def stopping(self) -> bool:
        return self.crawler.engine.state in (EngineState.SPIDER_CLOSING, EngineState.STOPPING, EngineState.STOPPED)

    @cached_property
    def run_id(self) -> str:
        return getattr(self.crawler.spider, "run_id", None) or f"unrecorded_{uuid4().hex}"

    def awaited_selector(self, request: Request) -> str | None:
        """An index page has other content than the pages that the selector was written for."""
        return self.fetch.wait_for_selector if request.meta.get(PURPOSE, PAGE) == PAGE else None

    def timeout(self, request: Request) -> float:
        return float(request.meta.get("download_timeout") or self.fetch.timeout_ms / 1000)

    def max_bytes(self, request: Request) -> int:
        return int(request.meta.get("download_maxsize") or self.fetch.max_bytes)

    def headers(self, *, as_browser: bool) -> dict[str, str]:
        """Names are in lower case."""
        headers = dict(self.browser_headers if as_browser else self._bot_headers)
        if self.fetch.accept:
            headers["accept"] = self.fetch.accept
        return headers

    def own_headers(self, origin: Origin) -> dict[str, str]:
        """`fetch.headers` may hold a secret: only the own site gets them, and not in clear once it has spoken https."""
        if not self.guard.is_own_site(origin):
            return {}
        self._speaks_https |= origin.scheme == "https"
        return self._own_headers if origin.scheme == "https" or not self._speaks_https else {}

    @cached_property
    def _bot_headers(self) -> dict[str, str]:
        contact = " ".join((self.settings.get("DCI_CONTACT") or "").split())
        about = f"data center index; {contact}" if contact else "data center index"
        return {"user-agent": f"{ROBOT_NAME}/{__version__} ({about})", "accept": "*/*"}

    @cached_property
    def browser_headers(self) -> dict[str, str]:
        signed = self.fetch.user_agent == "bot"
        return {"user-agent": f"{_CHROME} {ROBOT_NAME}/{__version__}" if signed else _CHROME} | _BROWSER_HEADERS

    def report_once(self, code: str, message: str) -> None:
        if message in self._reported:
            return
        self._reported.add(message)
        if report := getattr(self.crawler.spider, "report", None):
            report(Issue(code, "warning", message))
        else:
            logger.warning("%s: %s", code, message)


_policies: weakref.WeakKeyDictionary[Crawler, FetchContext] = weakref.WeakKeyDictionary()


def policy_of(crawler: Crawler, url: str) -> FetchContext:
    """Made at the first request, whose host is the domain where there is no connector (plain `scrapy shell URL`)."""
    policy = _policies.get(crawler)
    if policy is None:
        policy = _policies[crawler] = FetchContext(crawler, url)
    return policy
