"""Discovers a site's pages and reads those that are due. For a connector with an implementation, that one runs."""

from collections.abc import AsyncIterator
from typing import Any

from scrapy import Request, signals
from scrapy.http import Response
from twisted.python.failure import Failure

from dci_scrapy.crawl.discovery import Discovery
from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.frontier import Frontier
from dci_scrapy.crawl.index_pages import IndexPages
from dci_scrapy.crawl.listing import URLS_MAX, Found, usable_url
from dci_scrapy.crawl.reprocess import reread
from dci_scrapy.crawl.responses import Visits
from dci_scrapy.fetch import outcome
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import DocumentState
from dci_scrapy.spiders.base import ConnectorSpider

DOCUMENT = "dci_document"


class GenericSpider(ConnectorSpider):
    name = "generic"

    def check(self) -> None:
        if self.options.url and not usable_url(self.connector.absolute(self.options.url)):
            raise ConfigError(f"{self.options.url} is not an http or https URL")
        self.agenda = Frontier(self.run, self.intake)
        self.visits = Visits(self.agenda)

    async def work(self) -> AsyncIterator[Request | Record]:
        if self.options.url:
            self.run.plan(1)
            yield self._request(self._named_page(self.options.url))
            return
        if self.agenda.should_discover():
            async for record in self._discover():
                yield record

        due = self.agenda.to_fetch()
        self.run.plan(len(due))
        waiting = self.agenda.unpublished()
        self.agenda.taken.update(tracked.id for tracked in waiting)
        async for tracked, taken in reread(self.run, self.intake, waiting):
            if taken is None:
                tracked.body_hash = tracked.validators = None
                self.run.plan(1)
            for output in self._outputs(tracked, taken):
                yield output
        for tracked in due:
            if self.crawler.engine.needs_backout():
                await self.crawler.signals.wait_for(signals.scheduler_empty)
            yield self._request(tracked)

    async def parse(self, response: Response, **kwargs: Any) -> list[Request | Record]:
        tracked = self.run.documents[response.meta[DOCUMENT]]
        taken = await self.visits.answered(tracked, response)
        self.run.done += taken is not None
        await self.run.journal.catch_up()
        return self._outputs(tracked, taken)

    async def failed(self, failure: Failure) -> list[Request | Record]:
        tracked = self.run.documents[failure.request.meta[DOCUMENT]]  # type: ignore[attr-defined]
        self.run.done += 1
        if self.run.aborted:
            return []
        return self._outputs(tracked, await self.visits.refused(tracked, outcome.explain(failure.value)))

    def settle(self) -> None:
        run, signs = self.run, self.run.signs
        self.agenda.settle()
        unanswered = signs.failed and not (signs.answered or signs.missing or signs.listings)
        if unanswered and signs.repeats < signs.failed + (not signs.resting):
            run.fail("source_unreachable", f"No request succeeded. {run.last_error}")

    async def _discover(self) -> AsyncIterator[Record]:
        listing = self.agenda.listing
        self.run.discovering = True
        for seed in self.connector.discovery.seeds:
            listing.add(self.connector.absolute(seed.url), Found("seed", seed=seed))
        discovery = Discovery(self.crawler, self.run, listing)
        await discovery.read_sitemaps()
        await discovery.read_feeds()
        async for record in IndexPages(self.crawler, self.visits).read():
            yield record

        self.run.counts.discovered = len(listing.found)
        for url, found in listing.found.items():
            self.agenda.enlist(url, found)
        self.agenda.close_listing()
        if listing.overflowed:
            self.report(Issue("too_many_urls", "warning", f"Only the first {URLS_MAX} URLs were taken"))
        for url in listing.too_slow:
            self.report(Issue("regex_timeout", "error", "A discovery pattern took too long on this URL", url))

    def _named_page(self, given: str) -> DocumentState:
        url = usable_url(self.connector.absolute(given)) or given
        tracked = self.intake.track(url)
        self.run.counts.discovered = 1
        return tracked if tracked.found_by else self.agenda.enlist(url, Found("asked for by name"))

    def _outputs(self, tracked: DocumentState, taken: DocumentResult | None) -> list[Request | Record]:
        if taken is None:
            return [self._request(tracked)]
        siblings = self.agenda.siblings(tracked) if taken.says_less else []
        if siblings:
            self.run.plan(len(siblings))
        return [*taken.records, *map(self._request, siblings)]

    def _request(self, tracked: DocumentState) -> Request:
        meta = self.visits.asks(tracked) | {DOCUMENT: tracked.id}
        return Request(tracked.url, self.parse, errback=self.failed, meta=meta, dont_filter=True)
