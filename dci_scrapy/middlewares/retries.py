"""Tries again after a passing fault, once the whole host has rested."""

from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.fetch.component import Component, again
from dci_scrapy.fetch.levels import rung_of
from dci_scrapy.fetch.outcome import API, PURPOSE, FetchFailed
from dci_scrapy.fetch.rate_limit import LONGEST_REST, is_paced, rest
from dci_scrapy.fetch.retry_after import retry_after

_PASSING = frozenset({408, 500, 502, 503, 504, 520, 521, 522, 523, 524})
_MAY_ASK_FOR_REST = _PASSING | {403, 429}
_FIRST_BACKOFF = 1  # seconds, doubled each time
_FIRST_BACKOFF_AFTER_429 = 5


class RetryMiddleware(Component):
    async def process_response(self, request: Request, response: Response) -> Request | Response:
        status = response.status
        if status not in _MAY_ASK_FOR_REST:
            return response
        policy, origin = self.policy(request), origin_of(request.url)
        if policy.replay:
            return response
        asked = retry_after(response)  # the handler has begun this rest, before the next request could take its turn
        if asked is not None and asked > LONGEST_REST:
            raise FetchFailed("host_resting", f"{origin.site} answered {status} and asks for {asked:.0f} seconds' rest")
        if asked is None and not _worth_retrying(request, response):
            return response
        if rung_of(request).paid or not self._may_retry(request):  # a provider bills each of the target's errors
            return response
        if asked is None and is_paced(policy, origin):
            first = _FIRST_BACKOFF_AFTER_429 if status == 429 else _FIRST_BACKOFF
            await rest(policy, origin, min(first * 2 ** request.meta.get("retry_times", 0), LONGEST_REST))
        return self._retry(request)

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        if not isinstance(exception, FetchFailed) or not self._may_retry(request):
            return None
        # A time-out is dear: it gets one more try, and none where an API's query may have been too heavy.
        slow = exception.code == "timeout" and not request.meta.get("retry_times") and request.meta.get(PURPOSE) != API
        return self._retry(request) if slow or exception.code == "connection_failed" else None

    def _may_retry(self, request: Request) -> bool:
        meta, settings = request.meta, self.crawler.settings
        if meta.get("dont_retry") or not settings.getbool("RETRY_ENABLED"):
            return False
        return meta.get("retry_times", 0) < meta.get("max_retry_times", settings.getint("RETRY_TIMES"))

    def _retry(self, request: Request) -> Request:
        self.crawler.stats.inc_value("retry/count")
        return again(request, meta=request.meta | {"retry_times": request.meta.get("retry_times", 0) + 1})


def _worth_retrying(request: Request, response: Response) -> bool:
    if request.meta.get(PURPOSE) == API:  # its spider knows what the service wants after a 429 or a failed query
        return response.status in _PASSING and request.method == "GET"
    found = obstacle(response)
    return found is None or found.code == "rate_limited"
