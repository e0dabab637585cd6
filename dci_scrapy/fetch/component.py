"""What the middlewares and the download handlers have in common."""

from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler

from dci_scrapy.fetch.context import FetchContext, context_of


class Component:
    """A Scrapy component that knows its crawler's fetch settings."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def context(self, request: Request) -> FetchContext:
        return context_of(self.crawler, request.url)


def next_attempt(request: Request, **changes: Any) -> Request:
    """Copies a request so that it goes ahead of new ones, and is never dropped as a duplicate."""
    return request.replace(dont_filter=True, priority=request.priority + 1, **changes)
