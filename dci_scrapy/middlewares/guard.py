"""Refuses other schemes and private addresses before anything is sent."""

import logging

from scrapy import Request

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import ROBOTS, purpose_of
from dci_scrapy.text.credentials import hide_credentials

logger = logging.getLogger(__name__)


class GuardMiddleware(Component):
    """Checks each URL's host as it is written. The client checks it again as it resolves."""

    async def process_request(self, request: Request) -> None:
        self.context(request).guard.check_name(origin_of(request.url))

    def process_exception(self, request: Request, exception: Exception) -> None:
        """Logs a final failure where no run reports it: Scrapy's `shell` and `fetch` would say nothing."""
        if hasattr(self.crawler.spider, "report") or purpose_of(request) == ROBOTS:
            return
        if isinstance(exception, FetchFailed):
            logger.warning("%s: %s (%s)", exception.code, exception.message, hide_credentials(request.url))
