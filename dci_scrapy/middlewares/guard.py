"""Refuses other schemes and private addresses before anything is sent. Names are checked again as they are resolved."""

import logging

from scrapy import Request

from dci_scrapy.fetch.address_guard import origin_of
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.outcome import PURPOSE, ROBOTS, FetchFailed

logger = logging.getLogger(__name__)


class GuardMiddleware(Component):
    async def process_request(self, request: Request) -> None:
        self.policy(request).guard.check_name(origin_of(request.url))

    def process_exception(self, request: Request, exception: Exception) -> None:
        # Being outermost, this sees every final failure. Scrapy's shell and `fetch` would pass over them in silence.
        unheard = not hasattr(self.crawler.spider, "report") and request.meta.get(PURPOSE) != ROBOTS
        if unheard and isinstance(exception, FetchFailed):
            logger.warning("%s: %s (%s)", exception.code, exception.message, request.url)
