"""L4: Scrapfly, rendered. `asp` is never sent, since it solves CAPTCHAs."""

from base64 import b64decode
from urllib.parse import urlencode

from scrapy import Request
from scrapy.http import Response
from yarl import URL

from dci_scrapy.fetch.client import Call
from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.fetch.responses import make_response, text_response
from dci_scrapy.handlers.paid import Json, PaidHandler, Reply, TryAgain, credits_in, member

_HIGHEST_PRICE = 30  # a residential proxy and rendering
_PASSING = frozenset({429, 500, 502, 503, 504})


class ScrapflyHandler(PaidHandler):
    name = "scrapfly"
    price = 6  # a datacenter proxy and rendering

    def ask(self, request: Request) -> Call:
        policy = self.policy(request)
        seconds = min(max(policy.timeout(request), 30), 150)
        query = {
            "key": self.key,
            "url": request.url,
            "render_js": "true",
            "cost_budget": self.price,
            "retry": "false",
            "timeout": int(seconds * 1000),
            "country": (policy.fetch.country or "").lower(),
            "wait_for_selector": policy.awaited_selector(request),
        }
        given = {name: value for name, value in query.items() if value}
        return self.call(request, f"{self.base_url}/scrape?{urlencode(given)}", seconds)

    def cost(self, reply: Reply) -> int:
        """Some failures are billed, so the status does not decide."""
        for reported in (reply.http.headers.get("X-Scrapfly-Api-Cost"), member(reply.json, "context", "cost", "total")):
            if (cost := credits_in(reported)) is not None:
                return cost
        return self.price if reply.http.status == 200 else 0

    async def read(self, request: Request, reply: Reply) -> Response:
        error = member(reply.json, "result", "error") or {}
        code = str(error.get("code") or reply.json.get("code") or "").rpartition("::")[2]
        if reply.http.status != 200 or code not in ("", "BAD_UPSTREAM_RESPONSE") or "result" not in reply.json:
            self._refuse(reply, code, error)
        result = reply.json["result"]
        url, status, content = result.get("url") or request.url, int(result["status_code"]), result["content"] or ""
        headers = _headers(result)
        if result.get("format") == "binary":
            return make_response(url, status, headers, b64decode(content))
        if result.get("format") in ("clob", "blob"):
            return make_response(url, status, headers, await self._large_object(request, content))
        return text_response(url, status, headers, content)

    def _refuse(self, reply: Reply, code: str, error: Json) -> None:
        status = reply.http.status
        reason = f"HTTP {status} {code} {error.get('message') or reply.json.get('message') or ''}"
        if status == 401:
            self.reject_key()
        if code == "QUOTA_LIMIT_REACHED":
            self.run_dry()
        if code == "DOM_SELECTOR_NOT_FOUND":
            raise FetchFailed("selector_missing", "fetch.waitForSelector never matched")
        if code == "COST_BUDGET_LIMIT":
            if self.price < _HIGHEST_PRICE:
                self.price = _HIGHEST_PRICE
                raise TryAgain(reason)
        elif error.get("retryable", status in _PASSING):
            raise TryAgain(reason)
        self.fail(reason)

    async def _large_object(self, request: Request, address: str) -> bytes:
        """A body of over 5 MB comes as a link, which needs the key."""
        if not address.startswith(f"{self.base_url}/"):
            self.fail("it links to a large body on another host, which is not given the key")
        call = self.call(request, str(URL(address).update_query(key=self.key)), self.policy(request).timeout(request))
        reply = await self.client(request).call_provider(call)
        if reply.status != 200:
            self.fail(f"HTTP {reply.status} for a large body")
        return reply.body


def _headers(result: Json) -> list[tuple[bytes, bytes]]:
    given = {"content-type": result.get("content_type") or "text/html"}
    given |= {name.lower(): value for name, value in (result.get("response_headers") or {}).items()}
    return [
        (name.encode(), str(value).encode())
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
