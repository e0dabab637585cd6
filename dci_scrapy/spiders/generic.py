"""Discovers a site's pages and reads those that are due. For a dataset, that dataset's own spider runs."""

from collections.abc import AsyncIterator
from typing import Any

from scrapy import Request, signals
from scrapy.http import Response
from twisted.python.failure import Failure

from dci_scrapy.crawl.discovery import Discoverer
from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.downloads import refusal_of
from dci_scrapy.crawl.frontier import BY_NAME, Frontier
from dci_scrapy.crawl.index_pages import IndexPages
from dci_scrapy.crawl.item_flow import pass_through_pipelines
from dci_scrapy.crawl.listing import URLS_MAX, ListedUrl, usable_url
from dci_scrapy.crawl.reprocess import reread
from dci_scrapy.crawl.responses import Responses
from dci_scrapy.fetch.errors import explain
from dci_scrapy.model import events
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Coverage
from dci_scrapy.model.state import DocumentState
from dci_scrapy.spiders.base import ConnectorSpider

DOCUMENT = "dci_document"  # the key in a request's meta of its document's id


class GenericSpider(ConnectorSpider):
    """Crawls any website that a connector's YAML describes."""

    name = "generic"

    def check(self) -> None:
        if self.options.url and not usable_url(self.connector.absolute(self.options.url)):
            raise ConfigError(f"{self.options.url} is not an http or https URL")
        self.frontier = Frontier(self.run, self.document_reader)
        self.responses = Responses(self.run, self.document_reader, self.frontier)

    async def work(self) -> AsyncIterator[Request | Record]:
        run = self.run
        if self.options.url:
            due = [self._named_page(self.options.url)]
            unpublished = []
        else:
            if self.frontier.should_discover():
                async for record in self._discover():
                    yield record
            due = self.frontier.to_fetch()
            unpublished = self.frontier.to_reread()
        run.plan(len(due))
        await self.document_reader.note_lost_bodies(due)

        async for state, taken in reread(run, self.document_reader, unpublished):
            if taken is None:
                run.documents.apply(state.id, events.BodyLost())
                run.plan(1)
                yield self._request(state.id)
                continue
            for record in taken.drain():
                yield record
        for state in due:
            if self.crawler.engine.needs_backout():
                await self.crawler.signals.wait_for(signals.scheduler_empty)
            yield self._request(state.id)

    async def parse(self, response: Response, **kwargs: Any) -> list[Request | Record]:
        name = response.meta[DOCUMENT]
        taken = await self.responses.answered(name, response)
        await self.run.writer.catch_up()
        if taken is None:
            return [self._request(name)]
        return await self._outputs(name, taken)

    async def failed(self, failure: Failure) -> list[Request | Record]:
        if self.run.aborted:
            return []
        name = failure.request.meta[DOCUMENT]  # type: ignore[attr-defined]
        taken = await self.responses.missed(name, refusal_of(explain(failure.value)))
        return await self._outputs(name, taken)

    def settle(self, *, finished: bool) -> Coverage:
        self.responses.note_shared_bodies()
        coverage = self.frontier.settle()
        if self._is_unreachable(coverage):
            message = f"No request succeeded. {self.run.tally.last_error}"
            self.report(Issue("source_unreachable", "error", message))
            self.run.fail(message)
        return coverage._replace(truncated=coverage.truncated or not finished)

    def _is_unreachable(self, coverage: Coverage) -> bool:
        stats = self.run.tally.stats
        if not stats.failed or self.run.counts.fetched or stats.answered or stats.missing or stats.listings:
            return False
        # Pages that were broken already say nothing of a site whose other pages were not due.
        return stats.repeats < stats.failed or not coverage.resting

    async def _discover(self) -> AsyncIterator[Record]:
        frontier = self.frontier
        listing = frontier.listing
        for seed in self.connector.discovery.seeds:
            listing.add(self.connector.absolute(seed.url), ListedUrl("seed", seed=seed))
        missing_listings = await Discoverer(self.crawler, self.run, listing, frontier.own_sites).read()
        async for record in IndexPages(self.crawler, frontier, self.responses).read():
            yield record

        self.run.tally.discovered(len(listing.found))
        for url, found in listing.found.items():
            frontier.enlist(url, found)
            await self.run.writer.catch_up()
        frontier.close_listing(missing_listings)
        if listing.overflowed:
            self.report(Issue("too_many_urls", "warning", f"Only the first {URLS_MAX} URLs were taken"))
        for url in listing.too_slow:
            self.report(Issue("regex_timeout", "error", "A discovery pattern took too long on this URL", url))

    def _named_page(self, given: str) -> DocumentState:
        url = usable_url(self.connector.absolute(given)) or given
        self.run.tally.discovered(1)
        state = self.run.documents.track(url)
        if state.found_by:
            return state
        return self.frontier.enlist(url, ListedUrl(BY_NAME))

    async def _outputs(self, name: str, taken: DocumentResult) -> list[Request | Record]:
        self.run.tally.finish_one()
        outputs: list[Request | Record] = []
        if taken.packed:
            await pass_through_pipelines(self.crawler, self.run, taken)
        else:
            outputs += taken.records
        if taken.says_less:
            siblings = self.frontier.siblings(name)
            self.run.plan(len(siblings))
            outputs += [self._request(sibling.id) for sibling in siblings]
        return outputs

    def _request(self, name: str) -> Request:
        meta = self.responses.request_meta(name) | {DOCUMENT: name}
        return Request(self.run.documents[name].url, self.parse, errback=self.failed, meta=meta, dont_filter=True)
