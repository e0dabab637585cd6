"""Level 3, after the local browser: Firecrawl's v2 scrape endpoint."""

import re
from base64 import b64decode
from typing import NoReturn

import orjson
from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.client import Call
from dci_scrapy.fetch.levels import FIRECRAWL
from dci_scrapy.fetch.responses import make_response, text_response
from dci_scrapy.handlers.paid import Json, PaidHandler, ProviderReply, TryAgain, credits_in, member

_SHORTEST_TIMEOUT = 1  # seconds that Firecrawl accepts
_LONGEST_TIMEOUT = 300
_PASSING_FAULTS = frozenset({408, 500, 502, 503, 504})
_RATE_WINDOW_SECONDS = 60
_STATED_WAIT = re.compile(r"retry after (\d{1,6}) ?s", re.IGNORECASE)
_PDF_IN_BASE64 = "JVBERi"


class FirecrawlHandler(PaidHandler):
    """Asks Firecrawl for a page's raw HTML, with nothing that would cost more than one credit."""

    fetcher = FIRECRAWL

    def provider_call(self, request: Request) -> Call:
        context = self.context(request)
        seconds = min(max(context.timeout(request), _SHORTEST_TIMEOUT), _LONGEST_TIMEOUT)
        options: Json = {
            "url": request.url,
            "formats": ["rawHtml"],  # `html` loses the head, and the JSON-LD with it
            "maxAge": 0,
            "storeInCache": False,
            "skipTlsVerification": False,
            "proxy": "basic",  # the default turns to anti-bot proxies unasked
            "parsers": [],  # or a PDF is billed by the page
            "timeout": int(seconds * 1000),
        }
        if context.fetch.country:
            options["location"] = {"country": context.fetch.country.upper()}
        selector = context.awaited_selector(request)
        if selector:
            options["actions"] = [{"type": "wait", "selector": selector}]
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json"}
        url = f"{self.base_url}/v2/scrape"
        return self.call(request, url, seconds, headers=headers, method="POST", body=orjson.dumps(options))

    def cost(self, reply: ProviderReply) -> int:
        reported = credits_in(member(reply.json, "data", "metadata", "creditsUsed"))
        if reported is not None:
            return reported
        succeeded = reply.http.status == 200 and reply.json.get("success") is not False
        return FIRECRAWL.least_price if succeeded else 0

    async def read(self, request: Request, reply: ProviderReply) -> Response:
        if not reply.json.get("success"):
            self._raise_for_error(reply)
        metadata = reply.json["data"]["metadata"]
        content = reply.json["data"].get("rawHtml") or ""
        url = metadata.get("url") or request.url
        status = int(metadata["statusCode"])
        if not content and status < 300:
            self.fail(str(metadata.get("error") or "it sent no page"))
        if content.startswith(_PDF_IN_BASE64):  # some servers give an unparsed PDF no content type
            return make_response(url, status, [(b"Content-Type", b"application/pdf")], b64decode(content))
        content_type = metadata.get("contentType") or "text/html"
        return text_response(url, status, [(b"Content-Type", content_type.encode())], content)

    def _raise_for_error(self, reply: ProviderReply) -> NoReturn:
        status = reply.http.status
        reason = f"HTTP {status} {reply.json.get('error') or ''}"
        if status == 401:
            self.stop_for_wrong_key()
        if status == 402:
            self.stop_for_empty_account()
        if status == 429:
            stated = _STATED_WAIT.search(reason)
            stated_wait = int(stated[1]) + 1 if stated else None  # it is rounded, perhaps down
            raise TryAgain(reason, stated_wait=stated_wait, usual_wait=_RATE_WINDOW_SECONDS)
        if status in _PASSING_FAULTS:
            raise TryAgain(reason)
        self.fail(reason)
