"""Holds back each request until its host's robots.txt has allowed it."""

from scrapy import Request

from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.meta import ROBOTS, purpose_of
from dci_scrapy.fetch.robots import check_robots


class RobotsMiddleware(Component):
    """Applies the rules that `fetch/robots.py` reads."""

    async def process_request(self, request: Request) -> None:
        if purpose_of(request) != ROBOTS:
            await check_robots(self.context(request), request.url)
