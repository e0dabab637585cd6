"""One crawler's fetch settings: whose connector it is, what it sends, and where it reports."""

import logging
import weakref
from functools import cached_property
from uuid import uuid4

from scrapy import Request
from scrapy.core.engine import EngineState
from scrapy.crawler import Crawler

from dci_scrapy.config.schema import Connector, Fetch
from dci_scrapy.fetch import identity
from dci_scrapy.fetch.address_guard import AddressGuard, origin_of
from dci_scrapy.fetch.levels import BOT, fetcher_of
from dci_scrapy.fetch.meta import API, PAGE, ROBOTS, purpose_of
from dci_scrapy.fetch.secrets import Secrets
from dci_scrapy.model.issue import Issue

logger = logging.getLogger(__name__)

_STOPPING = (EngineState.SPIDER_CLOSING, EngineState.STOPPING, EngineState.STOPPED)


def connector_of(crawler: Crawler) -> Connector | None:
    return getattr(crawler.spider, "connector", None) or crawler.settings.get("DCI_CONNECTOR")


class FetchContext:
    """What every middleware and handler of one crawler needs to know.

    Without a connector, as in `scrapy shell URL`, the domain is the host of `first_url`.
    """

    def __init__(self, crawler: Crawler, first_url: str) -> None:
        self._crawler = weakref.ref(crawler)  # or `_contexts` would keep every crawler alive
        self.settings = crawler.settings
        connector = connector_of(crawler)
        if connector:
            self.connector_id = connector.id
            self.fetch = connector.fetch
            self.guard = AddressGuard(connector.domain)
            self.secrets = Secrets(connector.url_secrets, self.fetch.headers, self.guard)
        else:
            self.connector_id = "default"
            self.fetch = Fetch.model_validate({"maxLevel": 1})
            self.guard = AddressGuard(origin_of(first_url).site)
            self.secrets = Secrets((), {}, self.guard)
        self.replay = getattr(crawler.spider, "replay", None) or self.settings.get("DCI_REPLAY")
        self.paces_loopback = self.settings.getbool("DCI_PACE_LOOPBACK", True)

        contact = " ".join((self.settings.get("DCI_CONTACT") or "").split())
        self._bot_headers = identity.bot_headers(contact)
        self._api_headers = identity.api_headers(contact)
        self.browser_headers = identity.browser_headers(signed=self.fetch.user_agent == "bot")
        self._reported: set[str] = set()

    @property
    def crawler(self) -> Crawler:
        crawler = self._crawler()
        assert crawler is not None
        return crawler

    @property
    def stopping(self) -> bool:
        return self.crawler.engine.state in _STOPPING

    @cached_property
    def run_id(self) -> str:
        return getattr(self.crawler.spider, "run_id", None) or f"unrecorded_{uuid4().hex}"

    def awaited_selector(self, request: Request) -> str | None:
        """Returns `waitForSelector`, but not for a listing, which has other content than its pages."""
        return self.fetch.wait_for_selector if purpose_of(request) == PAGE else None

    def timeout(self, request: Request) -> float:
        return float(request.meta.get("download_timeout") or self.fetch.timeout_ms / 1000)

    def max_bytes(self, request: Request) -> int:
        return int(request.meta.get("download_maxsize") or self.fetch.max_bytes)

    def identity_headers(self, request: Request) -> dict[str, str]:
        """Returns the headers of this request's level, by their names in lower case."""
        purpose = purpose_of(request)
        if fetcher_of(request).level > BOT.level:
            headers = dict(self.browser_headers)
        elif purpose == API:
            headers = dict(self._api_headers)
        else:
            headers = dict(self._bot_headers)
        if self.fetch.accept and purpose != ROBOTS:
            headers["accept"] = self.fetch.accept
        return headers

    def report_once(self, code: str, message: str) -> None:
        """Adds a warning to the run, unless it has this one already."""
        if message in self._reported:
            return
        self._reported.add(message)
        report = getattr(self.crawler.spider, "report", None)
        if report:
            report(Issue(code, "warning", message))
        else:
            logger.warning("%s: %s", code, message)


_contexts: weakref.WeakKeyDictionary[Crawler, FetchContext] = weakref.WeakKeyDictionary()


def context_of(crawler: Crawler, url: str) -> FetchContext:
    """Returns the crawler's context, which is made at its first request."""
    context = _contexts.get(crawler)
    if context is None:
        context = _contexts[crawler] = FetchContext(crawler, url)
    return context
