"""Chooses the fetcher for each attempt, and goes up a level only on a refusal, a wall or a shell."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.block_detection import WORTH_ESCALATING, obstacle
from dci_scrapy.fetch.component import Component, next_attempt
from dci_scrapy.fetch.errors import FetchFailed, Unavailable
from dci_scrapy.fetch.levels import (
    CHOSEN_FETCHER,
    CHROMIUM,
    IDENTITY,
    REPLAY,
    Fetcher,
    FetchPlan,
    fetcher_of,
    plan_fetch,
)
from dci_scrapy.fetch.meta import (
    API,
    DISCOVERY,
    FETCHER,
    LEVEL,
    PAGE,
    ROBOTS,
    VALIDATORS,
    purpose_of,
)
from dci_scrapy.fetch.responses import validators_of

_ESCALATION = "_dci_escalation"
_SET_UP_CODES = ("browser_missing", "key_missing", "key_rejected", "paid_not_allowed")
_ESCALATIONS_TO_LEARN = 2  # pages of a host that must need a level before the rest start there
_CHEAP_TRY_EVERY = 10  # pages


@dataclass(frozen=True, slots=True)
class Escalation:
    """How far one fetch has come.

    It travels in the request's meta, through retries and redirects.
    """

    remaining: FetchPlan
    asked_site: bool = False  # a free, conditional request has been made
    is_probe: bool = False  # this attempt is that request, made only because a paid one would follow
    validators: dict[str, str] = field(default_factory=dict)  # from the site's own reply
    failure: FetchFailed | None = None  # what to report if nothing works


@dataclass(slots=True)
class HostLevel:
    """The level that a host's pages have lately needed."""

    level: int = 1
    streak: int = 0
    pages_started: int = 0

    def starting_level(self) -> int:
        if self.streak < _ESCALATIONS_TO_LEARN:
            return 1
        self.pages_started += 1
        if self.pages_started % _CHEAP_TRY_EVERY == 0:
            return 1
        return self.level

    def learn(self, level: int, *, escalated: bool) -> None:
        if escalated or level < self.level:
            self.streak = self.streak + 1 if level == self.level else 1
            self.level = level


class EscalationMiddleware(Component):
    """Takes each request through its plan of fetchers, until one brings the page."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._host_levels: defaultdict[str, HostLevel] = defaultdict(HostLevel)

    async def process_request(self, request: Request) -> None:
        if _ESCALATION in request.meta:
            return
        context = self.context(request)
        if context.fetch.render_js and context.fetch.max_level < CHROMIUM.level:
            context.report_once("render_not_allowed", "fetch.renderJs has no effect unless fetch.maxLevel is 3 or 4")
        if context.replay:
            plan = FetchPlan((REPLAY,))
        elif purpose_of(request) == PAGE:
            plan = plan_fetch(context.fetch, request.meta, self._host_level(request).starting_level())
        else:
            plan = plan_fetch(context.fetch, request.meta)
        _assign_next_fetcher(request, Escalation(plan))

    async def process_response(self, request: Request, response: Response) -> Request | Response:
        escalation: Escalation | None = request.meta.get(_ESCALATION)
        if escalation is None:  # an earlier middleware answered
            return response
        found = _obstacle(request, response, escalation)
        if found is None and _will_do(response, escalation):
            return self._deliver(request, response, escalation)
        if found and found.code not in WORTH_ESCALATING:
            raise found
        fetcher = fetcher_of(request)
        if not fetcher.paid:
            escalation = _after_free_attempt(escalation, fetcher, response, found)
        return _escalate(request, escalation, found)

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        escalation: Escalation | None = request.meta.get(_ESCALATION)
        if escalation is None or not isinstance(exception, FetchFailed):
            return None
        if isinstance(exception, Unavailable):
            return _escalate(request, escalation, exception)
        # A site that drops our own connection may still answer a provider.
        if escalation.is_probe and exception.kind == "failed" and exception.code != "too_large":
            return _escalate(request, escalation, None)
        return None

    def _deliver(self, request: Request, response: Response, escalation: Escalation) -> Response:
        """Tells the spider, in the meta, which fetcher worked and what to store for next time."""
        fetcher = fetcher_of(request)
        request.meta[VALIDATORS] = _validators_to_store(request, response, escalation)
        request.meta[FETCHER] = fetcher.name
        request.meta[LEVEL] = fetcher.level
        if response.status == 304 and escalation.is_probe:  # no proof that the page can be had so cheaply
            request.meta[LEVEL] = escalation.remaining.fetchers[0].level
        if response.status == 200 and purpose_of(request) == PAGE:
            self._host_level(request).learn(fetcher.level, escalated=escalation.failure is not None)
        self.crawler.stats.inc_value(f"dci/fetcher/{fetcher.name}")
        _clear_fetcher(request)
        del request.meta[_ESCALATION]
        return response

    def _host_level(self, request: Request) -> HostLevel:
        return self._host_levels[origin_of(request.url).site]


def _obstacle(request: Request, response: Response, escalation: Escalation) -> FetchFailed | None:
    """Names what stands in the page's way, as far as it matters for this request's purpose."""
    purpose = purpose_of(request)
    if purpose in (API, ROBOTS):  # their readers judge the reply
        return None
    # Where no more is to be had, a page that is read for its links still has those of its menus.
    menus_will_do = purpose != PAGE and CHROMIUM not in escalation.remaining.fetchers
    found = obstacle(response, menus_will_do=menus_will_do)
    if found and found.code == "js_shell" and purpose == DISCOVERY:
        return None
    return found


def _will_do(response: Response, escalation: Escalation) -> bool:
    """Tells whether an unobstructed reply ends the fetch. A probe's may not."""
    if not escalation.is_probe or response.status == 304:
        return True
    return not escalation.remaining.needs_rendering and response.status < 500


def _after_free_attempt(
    escalation: Escalation, fetcher: Fetcher, response: Response, found: FetchFailed | None
) -> Escalation:
    """Keeps the site's own validators, and drops the fallbacks that this attempt has shown to fail."""
    if response.status == 200 and (found is None or found.code == "js_shell"):
        escalation = replace(escalation, validators=validators_of(response))
    if found:
        fallbacks = tuple(other for other in escalation.remaining.fallbacks if other.level > fetcher.level)
        escalation = replace(escalation, remaining=replace(escalation.remaining, fallbacks=fallbacks))
    return escalation


def _escalate(request: Request, escalation: Escalation, failure: FetchFailed | None) -> Request:
    """Returns the attempt with the next fetcher, or raises the failure that says most."""
    to_report = max(failure, escalation.failure, key=_importance)
    may_fall_back = isinstance(failure, Unavailable) and escalation.remaining.fallbacks
    if not escalation.remaining.fetchers and not may_fall_back:
        assert to_report is not None
        raise FetchFailed(to_report.code, to_report.message)
    attempt = next_attempt(request)
    attempt.meta.pop("retry_times", None)
    _assign_next_fetcher(attempt, replace(escalation, failure=to_report))
    return attempt


def _importance(failure: FetchFailed | None) -> int:
    """Ranks a spent budget first, as credits might have fetched the page, and a missing key last."""
    if failure is None:
        return 0
    if failure.code in _SET_UP_CODES:
        return 1
    return 3 if failure.kind == "budget" else 2


def _assign_next_fetcher(request: Request, escalation: Escalation) -> None:
    plan = escalation.remaining
    is_probe = bool(plan.fetchers) and plan.fetchers[0].paid and not escalation.asked_site
    if is_probe:
        fetcher = IDENTITY
    elif plan.fetchers:
        fetcher = plan.fetchers[0]
        plan = FetchPlan(plan.fetchers[1:], plan.fallbacks, plan.needs_rendering)
    else:
        fetcher = plan.fallbacks[0]
        plan = FetchPlan((), plan.fallbacks[1:], plan.needs_rendering)
    asked_site = escalation.asked_site or fetcher.handler is None
    request.meta[_ESCALATION] = Escalation(plan, asked_site, is_probe, escalation.validators, escalation.failure)

    _clear_fetcher(request)
    request.meta[CHOSEN_FETCHER] = fetcher
    if fetcher.handler:
        request.meta["download_handler"] = fetcher.handler


def _clear_fetcher(request: Request) -> None:
    """Forgets the last attempt's fetcher. A handler that the user named for the request stays."""
    previous = request.meta.pop(CHOSEN_FETCHER, None)
    if previous and previous.handler:
        request.meta.pop("download_handler", None)


def _validators_to_store(request: Request, response: Response, escalation: Escalation) -> dict[str, str]:
    fetcher = fetcher_of(request)
    if response.status == 304:
        return (request.meta.get(VALIDATORS) or {}) | validators_of(response)
    if fetcher is CHROMIUM or response.status != 200:  # a shell stays the same while its data changes
        return {}
    if fetcher.paid and escalation.validators:
        return escalation.validators
    return validators_of(response)
