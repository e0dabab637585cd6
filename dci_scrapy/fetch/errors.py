"""The ways in which a fetch fails."""

from typing import Literal

from scrapy.exceptions import IgnoreRequest

from dci_scrapy.text.credentials import hide_credentials

Kind = Literal["blocked", "disallowed", "deferred", "budget", "failed"]

_KIND_BY_CODE: dict[str, Kind] = {
    "forbidden": "blocked",
    "rate_limited": "blocked",
    "bot_wall": "blocked",
    "js_shell": "blocked",
    "captcha": "blocked",
    "login_required": "blocked",
    "paywall": "blocked",
    "robots_disallow": "disallowed",
    "address_refused": "disallowed",
    "robots_unreachable": "deferred",
    "host_resting": "deferred",
    "stopped": "deferred",
    "budget_spent": "budget",
}


class FetchFailed(IgnoreRequest):
    """A request that gave no usable reply.

    A code that is not listed above is of the kind "failed".
    """

    def __init__(self, code: str, message: str, kind: Kind | None = None) -> None:
        message = hide_credentials(message)  # it may quote a redirect's signed URL
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.kind: Kind = kind or _KIND_BY_CODE.get(code, "failed")

    def __str__(self) -> str:
        return self.message


class Unavailable(FetchFailed):
    """This fetcher cannot be used (no browser, no key, no credits), so the next one is tried."""


def explain(exception: BaseException) -> FetchFailed:
    """Turns whatever a download raised into a FetchFailed."""
    if isinstance(exception, FetchFailed):
        return exception
    if isinstance(exception, IgnoreRequest):
        message = str(exception) or "A downloader middleware dropped the request"
        return FetchFailed("ignored", message, "disallowed")
    return FetchFailed("fetch_error", f"{type(exception).__name__}: {exception}")
