"""L3, after the local browser: Firecrawl's v2 scrape endpoint."""

from base64 import b64decode

import orjson
from scrapy import Request
from scrapy.http import Response

from dci_scrapy.fetch.client import Call
from dci_scrapy.fetch.responses import make_response, text_response
from dci_scrapy.handlers.paid import Json, PaidHandler, Reply, TryAgain, credits_in, member

_PASSING = frozenset({408, 429, 500, 502, 503, 504})


class FirecrawlHandler(PaidHandler):
    name = "firecrawl"
    price = 1

    def ask(self, request: Request) -> Call:
        policy = self.policy(request)
        seconds = min(max(policy.timeout(request), 1), 300)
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
        if policy.fetch.country:
            options["location"] = {"country": policy.fetch.country.upper()}
        if selector := policy.awaited_selector(request):
            options["actions"] = [{"type": "wait", "selector": selector}]
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json"}
        url = f"{self.base_url}/v2/scrape"
        return self.call(request, url, seconds, headers=headers, method="POST", body=orjson.dumps(options))

    def cost(self, reply: Reply) -> int:
        reported = credits_in(member(reply.json, "data", "metadata", "creditsUsed"))
        if reported is not None:
            return reported
        return 1 if reply.http.status == 200 and reply.json.get("success") is not False else 0

    async def read(self, request: Request, reply: Reply) -> Response:
        status = reply.http.status
        if status == 401:
            self.reject_key()
        if status == 402:
            self.run_dry()
        if not reply.json.get("success"):
            reason = f"HTTP {status} {reply.json.get('error') or ''}"
            if status in _PASSING:
                raise TryAgain(reason)
            self.fail(reason)
        data = reply.json["data"]
        about, content = data["metadata"], data.get("rawHtml") or ""
        url, target_status = about.get("url") or request.url, int(about["statusCode"])
        if not content and target_status < 300:
            self.fail(str(about.get("error") or "it sent no page"))
        content_type = about.get("contentType") or "text/html"
        headers = [(b"Content-Type", content_type.encode())]
        if "pdf" in content_type and not content.startswith("<"):
            return make_response(url, target_status, headers, b64decode(content))
        return text_response(url, target_status, headers, content)
