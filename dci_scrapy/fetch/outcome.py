"""What a spider may ask of a fetch, and what it gets back.

Request meta, all optional:

- PURPOSE: PAGE (the default) may climb the whole ladder. INDEX (a page read for its links) uses free levels only, local
  rendering included. DISCOVERY (sitemaps, feeds) is neither paid for nor rendered. API is never escalated nor given a
  browser identity, and any status comes back once `Retry-After` has been honoured.
- MIN_LEVEL: the lowest level to use. KNOWN_LEVEL: the level that worked last time, and so the first to try.
- PREMIUM: False forbids paid fetchers.
- VALIDATORS: `{"etag": …, "last_modified": …}` for a conditional GET. They are not forwarded across a redirect. A free
  304 ends the fetch before any credit is spent. Local rendering does not ask: a shell's 304 says nothing of its data.
- Scrapy's own `download_timeout`, `download_maxsize`, `dont_redirect`, `dont_retry`, `max_retry_times` and `proxy`.

Response meta: LEVEL and FETCHER that worked, VALIDATORS to store for next time (empty after local rendering), and
`redirect_urls` if there were any. The URL and status are the target's, never a provider's; the body is the bytes after
transfer decoding. 304, 404, 410 and 5xx (after retries) are responses. Anything refused or failed is an exception that
`explain` names.
"""

from typing import Literal

from scrapy.exceptions import IgnoreRequest

PURPOSE = "dci_purpose"
MIN_LEVEL = "dci_min_level"
KNOWN_LEVEL = "dci_known_level"
PREMIUM = "dci_premium"
VALIDATORS = "dci_validators"
LEVEL = "dci_level"
FETCHER = "dci_fetcher"

PAGE = "page"
INDEX = "index"
DISCOVERY = "discovery"
API = "api"
ROBOTS = "robots"  # set by the robots middleware only

CREDITS_STAT = "dci/credits"

Kind = Literal["blocked", "disallowed", "deferred", "budget", "failed"]

_CODES: dict[Kind, tuple[str, ...]] = {
    "blocked": ("forbidden", "rate_limited", "bot_wall", "js_shell", "captcha", "login_required", "paywall"),
    "disallowed": ("robots_disallow", "address_refused"),
    "deferred": ("robots_unreachable", "host_resting", "stopped"),
    "budget": ("budget_spent",),
}


class FetchFailed(IgnoreRequest):
    """A request that gave no usable reply. Any code not listed above is of the kind "failed"."""

    def __init__(self, code: str, message: str, kind: Kind | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.kind: Kind = kind or next((name for name, codes in _CODES.items() if code in codes), "failed")

    def __str__(self) -> str:
        return self.message


class Unavailable(FetchFailed):
    """This fetcher cannot be used (no browser, no key, no credits), so the next one is tried."""


def explain(exception: BaseException) -> FetchFailed:
    if isinstance(exception, FetchFailed):
        return exception
    if isinstance(exception, IgnoreRequest):
        return FetchFailed("ignored", str(exception) or "A downloader middleware dropped the request", "disallowed")
    return FetchFailed("fetch_error", f"{type(exception).__name__}: {exception}")
