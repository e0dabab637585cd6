"""Level 4: Scrapfly, rendered. `asp` is never sent, since it solves CAPTCHAs."""

from base64 import b64decode
from typing import NoReturn
from urllib.parse import urlencode

from scrapy import Request
from scrapy.http import Response
from yarl import URL

from dci_scrapy.fetch.client import Call
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.levels import SCRAPFLY
from dci_scrapy.fetch.responses import make_response, text_response
from dci_scrapy.handlers.paid import Json, PaidHandler, ProviderReply, TryAgain, credits_in, member

_HIGHEST_PRICE = 30  # a residential proxy and rendering
_SHORTEST_TIMEOUT = 30  # seconds that Scrapfly accepts
_LONGEST_TIMEOUT = 150
_PASSING_FAULTS = frozenset({429, 500, 502, 503, 504})
_TARGETS_OWN_ERROR = "BAD_UPSTREAM_RESPONSE"
_EMPTY_ACCOUNT_CODES = frozenset(
    {"QUOTA_LIMIT_REACHED", "BALANCE_REQUIRED_FOR_EXTRA", "MAX_API_CREDIT_BUDGET_EXCEEDED"}
)


class ScrapflyHandler(PaidHandler):
    """Asks Scrapfly for a rendered page, at no more than the credits that were reserved."""

    fetcher = SCRAPFLY

    def provider_call(self, request: Request) -> Call:
        context = self.context(request)
        seconds = min(max(context.timeout(request), _SHORTEST_TIMEOUT), _LONGEST_TIMEOUT)
        query = {
            "key": self.key,
            "url": request.url,
            "render_js": "true",
            "cost_budget": self.price,
            "retry": "false",
            "timeout": int(seconds * 1000),
            "country": (context.fetch.country or "").lower(),
            "wait_for_selector": context.awaited_selector(request),
        }
        given = {name: value for name, value in query.items() if value}
        return self.call(request, f"{self.base_url}/scrape?{urlencode(given)}", seconds)

    def cost(self, reply: ProviderReply) -> int:
        # Some failures are billed, so the status decides only where no cost is reported.
        for reported in (
            reply.http.headers.get("X-Scrapfly-Api-Cost"),
            member(reply.json, "context", "cost", "total"),
        ):
            cost = credits_in(reported)
            if cost is not None:
                return cost
        return self.price if reply.http.status == 200 else 0

    async def read(self, request: Request, reply: ProviderReply) -> Response:
        error = member(reply.json, "result", "error") or {}
        full_code = error.get("code") or reply.json.get("code") or ""  # such as ERR::SCRAPE::…
        code = str(full_code).rpartition("::")[2]
        if reply.http.status != 200 or code not in ("", _TARGETS_OWN_ERROR) or "result" not in reply.json:
            self._raise_for_error(reply, code, error)
        result = reply.json["result"]
        url = result.get("url") or request.url
        status = int(result["status_code"])
        content = result["content"] or ""
        headers = _target_headers(result)
        if result.get("format") == "binary":
            return make_response(url, status, headers, b64decode(content))
        if result.get("format") in ("clob", "blob"):
            return make_response(url, status, headers, await self._large_body(request, content))
        return text_response(url, status, headers, content)

    def _raise_for_error(self, reply: ProviderReply, code: str, error: Json) -> NoReturn:
        status = reply.http.status
        message = error.get("message") or reply.json.get("message") or ""
        reason = f"HTTP {status} {code} {message}"
        if status == 401:
            self.stop_for_wrong_key()
        if status == 402 or code in _EMPTY_ACCOUNT_CODES:
            self.stop_for_empty_account()
        if code == "DOM_SELECTOR_NOT_FOUND":
            raise FetchFailed("selector_missing", "fetch.waitForSelector never matched")
        if code == "COST_BUDGET_LIMIT":
            if self.price < _HIGHEST_PRICE:
                self.price = _HIGHEST_PRICE
                raise TryAgain(reason)
        elif error.get("retryable", status in _PASSING_FAULTS):
            raise TryAgain(reason)
        self.fail(reason)

    async def _large_body(self, request: Request, link: str) -> bytes:
        """Collects a body of over 5 MB, which comes as a link that needs the key."""
        if not link.startswith(f"{self.base_url}/"):
            self.fail("it links to a large body on another host, which is not given the key")
        url = str(URL(link).update_query(key=self.key))
        call = self.call(request, url, self.context(request).timeout(request))
        reply = await self.client(request).call_provider(call)
        if reply.status != 200:
            self.fail(f"HTTP {reply.status} for a large body")
        return reply.body


def _target_headers(result: Json) -> list[tuple[bytes, bytes]]:
    given = {"content-type": result.get("content_type") or "text/html"}
    for name, value in (result.get("response_headers") or {}).items():
        given[name.lower()] = value
    pairs = []
    for name, value in given.items():
        values = value if isinstance(value, list) else [value]
        pairs += [(name.encode(), str(each).encode()) for each in values]
    return pairs
