"""What the middlewares and the download handlers have in common."""

from collections.abc import Container
from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.context import FetchContext, policy_of


class Component:
    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def policy(self, request: Request) -> FetchContext:
        return policy_of(self.crawler, request.url)


def picked_headers(response: Response, names: Container[bytes]) -> dict[bytes, bytes]:
    """By lower-case name. One pass costs less than a single `Headers.get` that misses, and this runs for every page."""
    return {
        name.lower(): values[-1] for name, values in dict.items(response.headers) if name.lower() in names and values
    }


def again(request: Request, **changes: Any) -> Request:
    """The next attempt at one fetch: ahead of new ones, and never dropped as a duplicate, so that its spider hears."""
    return request.replace(dont_filter=True, priority=request.priority + 1, **changes)
