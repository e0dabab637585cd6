"""Decides whether a request may use a paid fetcher."""

from scrapy import Request

from dci_scrapy.fetch import credits
from dci_scrapy.fetch.component import Component
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.errors import Unavailable
from dci_scrapy.fetch.levels import PAID_FETCHERS, Fetcher, may_pay

_PAID_BY_HANDLER = {fetcher.handler: fetcher for fetcher in PAID_FETCHERS}


class BudgetMiddleware(Component):
    """Refuses a paid attempt that has no key, no credits or no right to them.

    The refusal is `Unavailable`, so escalation goes on to the next fetcher. Credits are reserved
    later, by the handler, since each of its calls to a provider is billed.
    """

    async def process_request(self, request: Request) -> None:
        fetcher = _PAID_BY_HANDLER.get(request.meta.get("download_handler"))
        if fetcher is None:
            return
        context = self.context(request)
        try:
            await _check(context, request, fetcher)
        except Unavailable as refusal:
            self.crawler.stats.inc_value(f"dci/budget/{refusal.code}")
            context.report_once(refusal.code, refusal.message)
            raise


async def _check(context: FetchContext, request: Request, fetcher: Fetcher) -> None:
    if not credits.api_key(context.settings, fetcher.name):
        raise Unavailable(
            "key_missing",
            f"{fetcher.name.upper()}_API_KEY is not set, so {fetcher.name} is skipped",
        )
    if fetcher.level > context.fetch.max_level or not may_pay(request.meta):
        raise Unavailable("paid_not_allowed", f"This request may not use {fetcher.name}")
    if context.secrets.needs_secret(request.url):
        raise Unavailable("paid_not_allowed", f"A URL that needs a secret is never handed to {fetcher.name}")
    await credits.check(context, fetcher.name, fetcher.least_price)
