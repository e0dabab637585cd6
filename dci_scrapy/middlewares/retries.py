"""Tries again after a passing fault, once the whole host has rested."""

from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.fetch.component import Component, next_attempt
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.levels import fetcher_of
from dci_scrapy.fetch.meta import API, purpose_of
from dci_scrapy.fetch.rate_limit import LONGEST_REST, is_paced, rest
from dci_scrapy.fetch.retry_after import retry_after

_PASSING_FAULTS = frozenset({408, 500, 502, 503, 504, 520, 521, 522, 523, 524})
_MAY_ASK_FOR_REST = _PASSING_FAULTS | {403, 429}
_FIRST_BACKOFF_SECONDS = 1  # doubled each time
_FIRST_BACKOFF_SECONDS_AFTER_429 = 5


class RetryMiddleware(Component):
    """Retries at the same level, as `RETRY_TIMES` and `Retry-After` allow."""

    async def process_response(self, request: Request, response: Response) -> Request | Response:
        if response.status not in _MAY_ASK_FOR_REST or self.context(request).replay:
            return response
        # The handler has begun this rest already, before the next request could take its turn.
        asked_seconds = retry_after(response)
        if asked_seconds is not None and asked_seconds > LONGEST_REST:
            site = origin_of(request.url).site
            message = f"{site} answered {response.status} and asks for {asked_seconds:.0f} seconds' rest"
            raise FetchFailed("host_resting", message)
        if fetcher_of(request).paid or not self._may_retry(request):  # a provider bills each attempt
            return response
        if asked_seconds is None:
            if not _is_worth_retrying(request, response):
                return response
            await self._back_off(request, response)
        return self._retry(request)

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        if not isinstance(exception, FetchFailed) or not self._may_retry(request):
            return None
        if exception.code == "connection_failed":
            return self._retry(request)
        # A time-out is dear: it gets one more try, and none where an API's query may be too heavy.
        if exception.code == "timeout" and _retries_of(request) == 0 and purpose_of(request) != API:
            return self._retry(request)
        return None

    async def _back_off(self, request: Request, response: Response) -> None:
        context, origin = self.context(request), origin_of(request.url)
        if is_paced(context, origin):
            first = _FIRST_BACKOFF_SECONDS_AFTER_429 if response.status == 429 else _FIRST_BACKOFF_SECONDS
            await rest(context, origin, min(first * 2 ** _retries_of(request), LONGEST_REST))

    def _may_retry(self, request: Request) -> bool:
        settings = self.crawler.settings
        if request.meta.get("dont_retry") or not settings.getbool("RETRY_ENABLED"):
            return False
        return _retries_of(request) < request.meta.get("max_retry_times", settings.getint("RETRY_TIMES"))

    def _retry(self, request: Request) -> Request:
        self.crawler.stats.inc_value("retry/count")
        return next_attempt(request, meta=request.meta | {"retry_times": _retries_of(request) + 1})


def _retries_of(request: Request) -> int:
    return request.meta.get("retry_times", 0)


def _is_worth_retrying(request: Request, response: Response) -> bool:
    if purpose_of(request) == API:  # its spider knows what the service wants after a 429 or a failed query
        return response.status in _PASSING_FAULTS and request.method == "GET"
    found = obstacle(response)
    return found is None or found.code == "rate_limited"
