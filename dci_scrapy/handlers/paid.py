"""What the paid fetchers share: a reservation for every call, retries, and checks on where they end up."""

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
from dci_scrapy.fetch.errors import FetchFailed, Unavailable
from dci_scrapy.fetch.levels import Fetcher
from dci_scrapy.fetch.rate_limit import LONGEST_REST, Turn, obey_retry_after, pause, sleep
from dci_scrapy.fetch.responses import too_large
from dci_scrapy.fetch.retry_after import retry_after
from dci_scrapy.fetch.robots import check_robots
from dci_scrapy.handlers.direct import HttpHandler

_ATTEMPTS = 3
_GRACE_SECONDS = 5  # beyond the time-out that the provider is given
_LONGEST_REASON = 300  # characters
# JSON escapes and base64 swell a body, and the provider adds its own fields.
_REPLY_SWELLING = 3
_REPLY_OVERHEAD_BYTES = 2**20

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class ProviderReply:
    """A provider's own reply, whose status says nothing of the target's."""

    http: Response
    json: Json


class TryAgain(Exception):
    """A provider's passing fault."""

    def __init__(self, reason: str, *, stated_wait: float | None = None, usual_wait: float | None = None) -> None:
        super().__init__(reason)
        self.stated_wait = stated_wait  # seconds that the provider's message asks for
        self.usual_wait = usual_wait  # seconds that such a fault lasts, where it names none


class PaidHandler(HttpHandler):
    """Gets a page from a provider. `BudgetMiddleware` has already allowed the request."""

    fetcher: Fetcher

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self.name = self.fetcher.name
        self.price = self.fetcher.least_price  # what the next call is expected to cost
        self.key = credits.api_key(crawler.settings, self.name)
        self.base_url: str = crawler.settings.get(f"DCI_{self.name.upper()}_URL", "").strip().rstrip("/")
        self._closed_by: Unavailable | None = None
        # One call at a time: the next reservation then knows what the last one cost.
        self._calling = asyncio.Lock()

    def provider_call(self, request: Request) -> Call:
        """Builds the call that asks the provider for this request's page."""
        raise NotImplementedError

    def cost(self, reply: ProviderReply) -> int:
        """Returns the credits that the provider billed for this reply."""
        raise NotImplementedError

    async def read(self, request: Request, reply: ProviderReply) -> Response:
        """Returns the target's reply.

        Raises TryAgain, or Unavailable for the next fetcher to take over.
        """
        raise NotImplementedError

    async def download_request(self, request: Request) -> Response:
        context = self.context(request)
        response = await self._download(request)
        await obey_retry_after(context, response)
        if response.url != request.url:
            await self._check_final_url(request, response.url)
            request.meta["redirect_urls"] = [*request.meta.get("redirect_urls", ()), request.url]
        if len(response.body) > context.max_bytes(request):
            raise too_large(context.max_bytes(request))
        return response

    async def _download(self, request: Request) -> Response:
        """Waits for the provider to be free, and tells its failures from the site's."""
        context = self.context(request)
        try:
            async with self._calling:
                if self._closed_by:
                    raise Unavailable(self._closed_by.code, self._closed_by.message)
                await self.client(request).check_address(origin_of(request.url))
                return await self._call_with_retries(request)
        except Unavailable as unavailable:
            if unavailable.code != "provider_error":
                context.report_once(unavailable.code, unavailable.message)
            raise
        except FetchFailed as failure:
            if failure.code == "too_large":
                raise too_large(context.max_bytes(request)) from None
            if failure.kind != "failed" or failure.code == "selector_missing":
                raise
            self.fail(failure.message)  # not the site's fault, and not to be paid for again

    async def _check_final_url(self, request: Request, url: str) -> None:
        """Applies the guard and robots.txt to where the provider's redirects ended."""
        context = self.context(request)
        context.guard.check_name(origin_of(url))
        await check_robots(context, url)
        await self.client(request).check_address(origin_of(url))

    async def _call_with_retries(self, request: Request) -> Response:
        attempt = 0
        while True:
            attempt += 1
            reply = await self._paid_call(request)
            try:
                return await self.read(request, reply)
            except TryAgain as fault:
                await self._wait_to_retry(request, reply, fault, attempt)
            except (KeyError, TypeError, ValueError, AttributeError):
                self.fail("its reply is not in the documented form")

    async def _wait_to_retry(self, request: Request, reply: ProviderReply, fault: TryAgain, attempt: int) -> None:
        asked_seconds = retry_after(reply.http)
        if asked_seconds is None:
            asked_seconds = fault.stated_wait
        if attempt == _ATTEMPTS or (asked_seconds or 0) > LONGEST_REST:
            self.fail(str(fault))
        if asked_seconds is None:
            await pause(self.crawler, self.base_url, fault.usual_wait or 2**attempt)
        else:
            await sleep(self.context(request), asked_seconds)

    async def _paid_call(self, request: Request) -> ProviderReply:
        """Reserves the price, calls the provider in the site's turn, and settles at what was billed."""
        context, price = self.context(request), self.price
        reservation = await credits.reserve(context, self.name, price)
        cost = 0
        try:
            async with Turn(context, origin_of(request.url)) as turn:
                cost = price  # a call that gets no answer may well be billed
                http = await self.client(request).call_provider(self.provider_call(request), turn)
            reply = ProviderReply(http, _json_object(http.body))
            cost = self.cost(reply)
            self.price = max(price, cost)
            return reply
        except NotSent:
            cost = 0
            raise
        finally:
            await credits.settle(context, reservation, cost)

    def call(self, request: Request, url: str, seconds: float, **parts: Any) -> Call:
        """Builds a call with room for the provider's own time and wrapping."""
        max_bytes = _REPLY_SWELLING * self.context(request).max_bytes(request) + _REPLY_OVERHEAD_BYTES
        return Call(url, parts.pop("headers", {}), seconds + _GRACE_SECONDS, max_bytes, **parts)

    def fail(self, reason: str) -> NoReturn:
        """Gives this page up, for the next fetcher to take over."""
        without_key = reason.replace(self.key, "[key]")  # providers quote the request in their errors
        said = " ".join(without_key.split())[:_LONGEST_REASON]
        raise Unavailable("provider_error", f"{self.name} failed: {said}") from None

    def stop_for_wrong_key(self) -> NoReturn:
        self._stop_for_run("key_rejected", f"{self.name} does not accept {self.name.upper()}_API_KEY")

    def stop_for_empty_account(self) -> NoReturn:
        self._stop_for_run("budget_spent", f"The {self.name} account has no credits left")

    def _stop_for_run(self, code: str, message: str) -> NoReturn:
        self._closed_by = Unavailable(code, message)
        raise Unavailable(code, message)


def member(value: Any, *path: str) -> Any:
    """Returns what lies at this path of a JSON value, or None."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def credits_in(value: Any) -> int | None:
    """Reads a number of credits that a provider reports, rounded up."""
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
