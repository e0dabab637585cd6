"""What the paid fetchers share: a key, a reservation for every call, and the same rules for where they end up."""

import asyncio
import math
from dataclasses import dataclass
from typing import Any, NoReturn

import orjson
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch import credits
from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.client import Call, NotSent
from dci_scrapy.fetch.outcome import FetchFailed, Unavailable
from dci_scrapy.fetch.rate_limit import LONGEST_REST, Turn, obey_retry_after, pause, sleep
from dci_scrapy.fetch.responses import too_large
from dci_scrapy.fetch.retry_after import retry_after
from dci_scrapy.handlers.direct import HttpHandler
from dci_scrapy.middlewares.robots import check_allowed

_ATTEMPTS = 3
_GRACE_SECONDS = 5  # beyond the time-out that the provider is given

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reply:
    """A provider's own reply, whose status says nothing of the target's."""

    http: Response
    json: Json


class TryAgain(Exception):
    """A provider's passing fault."""


class PaidHandler(HttpHandler):
    name: str
    price: int  # what the next call is expected to cost

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        prefix = self.name.upper()
        self.key: str = (crawler.settings.get(f"{prefix}_API_KEY") or "").strip()
        self.base_url: str = crawler.settings.get(f"DCI_{prefix}_URL", "").strip().rstrip("/")
        self._closed_by = (
            None if self.key else ("key_missing", f"{prefix}_API_KEY is not set, so {self.name} is skipped")
        )
        # One call at a time: the next reservation then knows what the last one cost.
        self._calling = asyncio.Lock()

    def ask(self, request: Request) -> Call:
        raise NotImplementedError

    def cost(self, reply: Reply) -> int:
        raise NotImplementedError

    async def read(self, request: Request, reply: Reply) -> Response:
        """The target's reply. Raises TryAgain, or Unavailable for the next fetcher to take over."""
        raise NotImplementedError

    async def download_request(self, request: Request) -> Response:
        policy = self.policy(request)
        try:
            async with self._calling:
                if self._closed_by:
                    raise Unavailable(*self._closed_by)
                await self.client(request).check_address(origin_of(request.url))
                response = await self._scrape(request)
        except Unavailable as unavailable:
            if unavailable.code != "provider_error":
                policy.report_once(unavailable.code, unavailable.message)
            raise
        except FetchFailed as failure:
            if failure.code == "too_large":
                raise too_large(policy.max_bytes(request)) from None
            if failure.kind != "failed" or failure.code == "selector_missing":
                raise
            self.fail(failure.message)  # not the site's fault, and not to be paid for again
        await obey_retry_after(policy, response)
        if response.url != request.url:
            await check_allowed(self.crawler, response.url)
            await self.client(request).check_address(origin_of(response.url))
            request.meta["redirect_urls"] = [*request.meta.get("redirect_urls", ()), request.url]
        if len(response.body) > policy.max_bytes(request):
            raise too_large(policy.max_bytes(request))
        return response

    async def _scrape(self, request: Request) -> Response:
        attempt = 0
        while True:
            attempt += 1
            reply = await self._paid_call(request)
            try:
                return await self.read(request, reply)
            except TryAgain as fault:
                reason = str(fault)
            except (KeyError, TypeError, ValueError, AttributeError):
                self.fail("its reply is not in the documented form")
            asked = retry_after(reply.http)
            if attempt == _ATTEMPTS or (asked or 0) > LONGEST_REST:
                self.fail(reason)
            await (sleep(self.policy(request), asked) if asked else pause(self.crawler, self.base_url, 2**attempt))

    async def _paid_call(self, request: Request) -> Reply:
        policy, price = self.policy(request), self.price
        reservation = await credits.reserve(policy, self.name, price)
        cost = 0
        try:
            async with Turn(policy, origin_of(request.url)) as turn:
                cost = price  # unless the provider says otherwise: a call that got no answer may well be billed
                http = await self.client(request).call_provider(self.ask(request), turn)
            reply = Reply(http, _json_object(http.body))
            cost = self.cost(reply)
            self.price = max(price, cost)
            return reply
        except NotSent:
            cost = 0
            raise
        finally:
            await credits.settle(policy, reservation, cost)

    def call(self, request: Request, url: str, seconds: float, **parts: Any) -> Call:
        most = 3 * self.policy(request).max_bytes(request) + 2**20  # JSON escapes and base64 swell a body
        return Call(url, parts.pop("headers", {}), seconds + _GRACE_SECONDS, most, **parts)

    def fail(self, reason: str) -> NoReturn:
        # Providers quote the request in their errors.
        said = " ".join(reason.replace(self.key, "[key]").split())[:300]
        raise Unavailable("provider_error", f"{self.name} failed: {said}") from None

    def reject_key(self) -> NoReturn:
        self._close_for_run("key_rejected", f"{self.name} does not accept {self.name.upper()}_API_KEY")

    def run_dry(self) -> NoReturn:
        self._close_for_run("budget_spent", f"The {self.name} account has no credits left")

    def _close_for_run(self, code: str, message: str) -> NoReturn:
        self._closed_by = code, message
        raise Unavailable(code, message)


def member(value: Any, *path: str) -> Any:
    """What lies at this path of a JSON value, or None."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def credits_in(value: Any) -> int | None:
    try:
        return max(math.ceil(float(value)), 0)
    except (TypeError, ValueError, OverflowError):
        return None


def _json_object(body: bytes) -> Json:
    try:
        value = orjson.loads(body)
    except orjson.JSONDecodeError:
        return {}
    return value if isinstance(value, dict) else {}
