"""What the spiders of public APIs share: checked params, the service's address, and its pause between calls."""

import os
import time
from functools import cached_property
from pkgutil import resolve_name
from typing import Any
from urllib.parse import quote, quote_plus

from dci_scrapy.extract.page import Page
from dci_scrapy.extract.registry import registry
from dci_scrapy.fetch.rate_limit import pause
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.parsers.datasets.params import ApiParams
from dci_scrapy.spiders.implementation import ImplementationSpider
from dci_scrapy.text.credentials import REDACTED, hide_credentials

_LONGEST_URL_SHOWN = 200


class ApiSpider(ImplementationSpider):
    """The base of a spider for one API. A subclass yields that API's replies from `replies`."""

    pause_seconds = 0.0  # between calls, however high `fetch.rpm` is
    secret_name: str | None = None  # the environment variable that holds the service's key, if it takes one
    endpoints: tuple[str, ...] = ()  # paths that the spider adds itself, should `baseUrl` end in one

    _next_call_at = 0.0

    @cached_property
    def params(self) -> Any:
        """The connector's `params`, as the implementation's model or else as ApiParams."""
        model_name = registry().implementations[self.name].params
        if model_name:
            return resolve_name(model_name).model_validate(self.connector.params)
        return ApiParams.model_validate({"baseUrl": self.connector.params.get("baseUrl")})

    @cached_property
    def base_url(self) -> str:
        """The service's address, with no closing slash."""
        url = (getattr(self.params, "base_url", None) or self.connector.base_url).rstrip("/")
        for endpoint in self.endpoints:
            url = url.removesuffix(endpoint)
        return url

    @property
    def secret(self) -> str:
        return os.environ.get(self.secret_name or "", "").strip()

    def check(self) -> None:
        if not (self.secret.isascii() and self.secret.isprintable()):
            raise ConfigError(f"{self.secret_name} holds a character that no key has")

    def rest(self, seconds: float) -> None:
        """Delays the next call."""
        self._next_call_at = max(self._next_call_at, time.monotonic() + seconds)

    async def fetch(self, url: str, **how: Any) -> Document:
        """Makes one call, after the service's pause. The reply's URL never holds `secret`."""
        how["locator"] = self._without_secret(how.get("locator") or url)
        await pause(self.crawler, url, self._next_call_at - time.monotonic())
        try:
            return await super().fetch(url, **how)
        finally:
            self.rest(self.pause_seconds)

    def _without_secret(self, url: str) -> str:
        if not self.secret:
            return url
        for spelling in (self.secret, quote(self.secret, safe=""), quote_plus(self.secret)):
            url = url.replace(f"={spelling}", f"={REDACTED}").replace(f"/{spelling}", f"/{REDACTED}")
        return url


def page_of(doc: Document) -> Page:
    """Opens a reply as its parser will see it. Raises Unreadable unless its status is 200."""
    if doc.status == 200:
        return Page(doc)
    message = f"{hide_credentials(doc.final_url)[:_LONGEST_URL_SHOWN]} answered HTTP {doc.status}"
    # A service's own words can repeat a key, so only its request to wait is passed on.
    wait = doc.headers.get("retry-after", "")
    if wait.isdecimal():
        message += f", and asks for a pause of {wait} s"
    raise Unreadable("http_error", message)
