"""Chooses the fetcher for each attempt, and climbs only when the reply is a refusal, a wall or a shell."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch import outcome
from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.block_detection import CLIMBABLE, obstacle
from dci_scrapy.fetch.component import Component, again, picked_headers
from dci_scrapy.fetch.levels import CHROMIUM, IDENTITY, REPLAY, RUNG, Fetcher, Plan, plan, rung_of
from dci_scrapy.fetch.outcome import FetchFailed, Unavailable

_CLIMB = "_dci_climb"
_UNEQUIPPED = ("browser_missing", "key_missing", "key_rejected")
_VALIDATORS = {b"etag": "etag", b"last-modified": "last_modified"}
_CLIMBS_TO_LEARN = 2
_CHEAP_TRY_EVERY = 10


@dataclass(frozen=True, slots=True)
class Escalation:
    """How far one fetch has come. It travels in the request's meta, through retries and redirects."""

    ahead: Plan
    asked_origin: bool = False  # a free, conditional request has been made
    probing: bool = False  # this attempt is that request, made only because a paid one would follow
    validators: dict[str, str] = field(default_factory=dict)  # from the origin's own reply
    setback: FetchFailed | None = None  # what to report if nothing works


@dataclass(slots=True)
class HostLevel:
    """The level that a host's pages have lately needed."""

    level: int = 1
    streak: int = 0
    asked: int = 0

    def start(self) -> int:
        if self.streak < _CLIMBS_TO_LEARN:
            return 1
        self.asked += 1
        return self.level if self.asked % _CHEAP_TRY_EVERY else 1

    def learn(self, level: int, *, climbed: bool) -> None:
        if climbed or level < self.level:
            self.streak = self.streak + 1 if level == self.level else 1
            self.level = level


class EscalationMiddleware(Component):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._habits: defaultdict[str, HostLevel] = defaultdict(HostLevel)

    async def process_request(self, request: Request) -> None:
        if _CLIMB in request.meta:
            return
        policy = self.policy(request)
        if policy.fetch.render_js and policy.fetch.max_level < CHROMIUM.level:
            policy.report_once("render_not_allowed", "fetch.renderJs has no effect unless fetch.maxLevel is 3 or 4")
        learned = self._habit(request).start() if _purpose(request) == outcome.PAGE else 1
        self._step(request, Escalation(Plan((REPLAY,)) if policy.replay else plan(policy.fetch, request.meta, learned)))

    async def process_response(self, request: Request, response: Response) -> Request | Response:
        climb: Escalation | None = request.meta.get(_CLIMB)
        if climb is None:  # an earlier middleware answered
            return response
        found = _obstacle(request, response, climb)
        if found and found.code not in CLIMBABLE:
            raise found
        enough = not climb.probing or response.status == 304 or (climb.ahead.direct_will_do and response.status < 500)
        if found is None and enough:
            return self._deliver(request, response, climb)
        if response.status == 200 and not rung_of(request).paid and (found is None or found.code == "js_shell"):
            climb = replace(climb, validators=validators_of(response))
        if found and not rung_of(request).paid:
            spare = tuple(rung for rung in climb.ahead.spare if rung.level > rung_of(request).level)
            climb = replace(climb, ahead=replace(climb.ahead, spare=spare))
        return self._climb(request, climb, found)

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        climb: Escalation | None = request.meta.get(_CLIMB)
        if climb is None or not isinstance(exception, FetchFailed):
            return None
        if isinstance(exception, Unavailable):
            return self._climb(request, climb, exception)
        if climb.probing and exception.kind == "failed" and exception.code != "too_large":
            return self._climb(request, climb, None)
        return None

    def _climb(self, request: Request, climb: Escalation, setback: FetchFailed | None) -> Request:
        climb = replace(climb, setback=_more_telling(climb.setback, setback))
        if not climb.ahead.rungs and not (climb.ahead.spare and isinstance(setback, Unavailable)):
            assert climb.setback is not None
            raise FetchFailed(climb.setback.code, climb.setback.message)
        attempt = again(request)
        attempt.meta.pop("retry_times", None)
        self._step(attempt, climb)
        return attempt

    def _step(self, request: Request, climb: Escalation) -> None:
        ahead = climb.ahead
        probing = bool(ahead.rungs) and ahead.rungs[0].paid and not climb.asked_origin
        if probing:
            rung = IDENTITY
        elif ahead.rungs:
            rung, ahead = ahead.rungs[0], Plan(ahead.rungs[1:], ahead.spare, ahead.direct_will_do)
        else:
            rung, ahead = ahead.spare[0], Plan((), ahead.spare[1:], ahead.direct_will_do)
        asked_origin = climb.asked_origin or rung.handler is None
        request.meta[_CLIMB] = Escalation(ahead, asked_origin, probing, climb.validators, climb.setback)
        _use(request, rung)

    def _deliver(self, request: Request, response: Response, climb: Escalation) -> Response:
        rung, meta = rung_of(request), request.meta
        unchanged = response.status == 304
        if unchanged:
            meta[outcome.VALIDATORS] = (meta.get(outcome.VALIDATORS) or {}) | validators_of(response)
        elif rung is CHROMIUM or response.status != 200:
            meta[outcome.VALIDATORS] = {}
        else:
            meta[outcome.VALIDATORS] = (rung.paid and climb.validators) or validators_of(response)
        # A probe's 304 does not show that the page could be had so cheaply.
        meta[outcome.LEVEL] = climb.ahead.rungs[0].level if unchanged and climb.probing else rung.level
        meta[outcome.FETCHER] = rung.name
        if response.status == 200 and _purpose(request) == outcome.PAGE:
            self._habit(request).learn(rung.level, climbed=climb.setback is not None)
        self.crawler.stats.inc_value(f"dci/fetcher/{rung.name}")
        _use(request, None)
        del meta[_CLIMB]
        return response

    def _habit(self, request: Request) -> HostLevel:
        return self._habits[origin_of(request.url).site]


def validators_of(response: Response) -> dict[str, str]:
    given = picked_headers(response, _VALIDATORS)
    return {_VALIDATORS[name]: value.decode() for name, value in given.items() if value and value.isascii()}


def _use(request: Request, rung: Fetcher | None) -> None:
    """A handler that the user named for this request stays, unless a rung needs its own."""
    previous = request.meta.pop(RUNG, None)
    if previous and previous.handler:
        request.meta.pop("download_handler", None)
    if rung:
        request.meta[RUNG] = rung
        if rung.handler:
            request.meta["download_handler"] = rung.handler


def _purpose(request: Request) -> str:
    return request.meta.get(outcome.PURPOSE, outcome.PAGE)


def _obstacle(request: Request, response: Response, climb: Escalation) -> FetchFailed | None:
    purpose = _purpose(request)
    if purpose in (outcome.API, outcome.ROBOTS):
        return None
    # Where no more is to be had, a page that is read for its links still has those of its menus.
    found = obstacle(response, menus_will_do=purpose != outcome.PAGE and CHROMIUM not in climb.ahead.rungs)
    return None if found and found.code == "js_shell" and purpose == outcome.DISCOVERY else found


def _more_telling(earlier: FetchFailed | None, later: FetchFailed | None) -> FetchFailed | None:
    """A spent budget says most, since credits might have fetched the page; a missing browser or key says least."""

    def weight(failure: FetchFailed | None) -> int:
        if failure is None:
            return 0
        if failure.code in _UNEQUIPPED:
            return 1
        return 3 if failure.kind == "budget" else 2

    return later if weight(later) >= weight(earlier) else earlier
