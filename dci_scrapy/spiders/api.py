"""What the spiders of public APIs share: checked params, the service's address, and its pause between calls."""

import os
import time
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from dci_scrapy.extract.page import Page
from dci_scrapy.extract.registry import registry
from dci_scrapy.fetch.rate_limit import pause
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.spiders.implementation import ImplementationSpider


class ApiSpider(ImplementationSpider):
    pause_seconds = 0.0  # between calls, however high `fetch.rpm` is
    secret_name: str | None = None  # the environment variable that holds the service's key, if it takes one

    _free_at = 0.0

    @cached_property
    def params(self) -> Any:
        model = resolve_name(registry().implementations[self.name].params or "")
        return model.model_validate(self.connector.params)

    @cached_property
    def base_url(self) -> str:
        return (self.params.base_url or self.connector.base_url).rstrip("/")

    @property
    def secret(self) -> str:
        return os.environ.get(self.secret_name or "", "").strip()

    def check(self) -> None:
        if not (self.secret.isascii() and self.secret.isprintable()):
            raise ConfigError(f"{self.secret_name} holds a character that no key has")

    def rest(self, seconds: float) -> None:
        """Delays the next call."""
        self._free_at = max(self._free_at, time.monotonic() + seconds)

    async def fetch(self, url: str, **how: Any) -> Document:
        await pause(self.crawler, url, self._free_at - time.monotonic())
        try:
            return await super().fetch(url, **how)
        finally:
            self.rest(self.pause_seconds)


def page_of(doc: Document) -> Page:
    """A reply that the spider must look into, as its parser will see it."""
    if doc.status != 200:
        raise Unreadable("http_error", f"{doc.final_url[:200]} answered HTTP {doc.status}{_explanation(doc)}")
    return Page(doc)


def _explanation(doc: Document) -> str:
    """A service's own words can echo a key, so only its request to wait is passed on."""
    wait = doc.headers.get("retry-after", "")
    return f", and asks for a pause of {wait} s" if wait.isdecimal() else ""
