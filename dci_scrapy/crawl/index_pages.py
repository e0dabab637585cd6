"""Reads index pages for their links, page after page."""

from collections import deque
from collections.abc import AsyncIterator

from scrapy.crawler import Crawler

from dci_scrapy.config.schema import Pagination, Seed
from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.listing import Found, same_site, usable_url
from dci_scrapy.crawl.responses import GONE, Visits
from dci_scrapy.fetch import outcome
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import DocumentState
from dci_scrapy.spiders.base import download

INDEX_PAGES_MAX = 1000


class IndexPages:
    def __init__(self, crawler: Crawler, visits: Visits) -> None:
        self.crawler = crawler
        self.visits = visits
        self.agenda = visits.agenda
        self.listing = visits.agenda.listing
        self.run = visits.run
        self.discovery = visits.run.connector.discovery
        self._waiting: deque[str] = deque()
        self._fingerprints: set[str | None] = set()
        self._novelties = 0  # links and records not met before
        self._pages = 0

    async def read(self) -> AsyncIterator[Record]:
        if not (self.discovery.follow or self.discovery.pagination):
            return
        self._waiting.extend(url for url, found in self.listing.found.items() if self._is_index(url, found))
        while self._waiting and self._has_room():
            url = self._waiting.popleft()
            found = self.listing.found[url]
            taken = await self._visit(self.agenda.enlist(url, found))
            for record in taken.records:
                yield record
            if found.seed and self.discovery.pagination and not (taken.trouble or taken.soft_404):
                async for record in self._paginate(url, found.seed, self.discovery.pagination):
                    yield record

    async def _paginate(self, first: str, seed: Seed, pagination: Pagination) -> AsyncIterator[Record]:
        for number in range(pagination.start, pagination.start + pagination.max):
            url = usable_url(page_url(first, pagination.template, number))
            if url is None or not self._has_room():
                return
            found = self.listing.found.setdefault(url, Found(f"page {number} of {first}", seed=seed))
            known = self._novelties
            tracked = self.agenda.enlist(url, found)
            taken = await self._visit(tracked, may_be_absent=True)
            if taken.soft_404:
                del self.listing.found[url]
            for record in taken.records:
                yield record
            repeats_the_seed = number <= 1 and not taken.trouble and not (taken.soft_404 and number < 1)
            if self._novelties == known and not repeats_the_seed:
                return
        self.listing.whole = False
        self.run.report(Issue("pagination_capped", "info", f"Only {pagination.max} pages were read", first))

    async def _visit(self, tracked: DocumentState, *, may_be_absent: bool = False) -> DocumentResult:
        self._pages += 1
        self.agenda.taken.add(tracked.id)
        self.run.plan(1)
        taken = (
            await self._fetch(tracked, may_be_absent) or await self._fetch(tracked, may_be_absent) or DocumentResult()
        )
        self.run.done += 1
        if taken.trouble or (taken.soft_404 and not may_be_absent):
            self.listing.whole = False
        page = self.run.documents[tracked.moved_to or tracked.id].url
        for link in filter(None, map(usable_url, taken.links)):
            internal = same_site(link, page) or same_site(link, self.run.connector.absolute("/"))
            found = Found(f"link on {tracked.url}")
            if internal and self.listing.follows(link) and self.listing.add(link, found):
                self._novelties += 1
                if self._is_index(link, found):
                    self._waiting.append(link)
        # A list that holds the records themselves goes on for as long as its pages say different things.
        lists_records = not self.discovery.follow and (
            tracked.id in self.visits.intake.productive or tracked.published_shape
        )
        if lists_records and tracked.outcome == "ok" and tracked.fingerprint not in self._fingerprints:
            self._fingerprints.add(tracked.fingerprint)
            self._novelties += 1
        return taken

    async def _fetch(self, tracked: DocumentState, may_be_absent: bool) -> DocumentResult | None:
        asks = self.visits.asks(tracked) | {outcome.PURPOSE: outcome.INDEX}
        try:
            response = await download(self.crawler, tracked.url, asks)
        except outcome.FetchFailed as failure:
            return await self.visits.refused(tracked, failure)
        if may_be_absent and response.status in GONE:
            tracked.listed = False  # past the last page, which is no fault
            if not tracked.published_body:
                return self.visits.never_due(tracked)
        return await self.visits.answered(tracked, response, links=True)

    def _is_index(self, url: str, found: Found) -> bool:
        rule = self.listing.classify(url)
        page_type = (found.seed.page_type if found.seed else None) or (rule.page_type if rule else None)
        return is_index(page_type) or bool(found.seed and not page_type)

    def _has_room(self) -> bool:
        if self._pages >= INDEX_PAGES_MAX:
            self.listing.whole = False
            self.run.report(Issue("too_many_index_pages", "warning", f"Only {INDEX_PAGES_MAX} index pages were read"))
        return self._pages < INDEX_PAGES_MAX


def page_url(first: str, template: str, number: int) -> str:
    suffix = template.replace("{n}", str(number))
    if suffix.startswith(("?", "&")):
        return first + ("&" if "?" in first else "?") + suffix[1:]
    path, mark, query = first.partition("?")
    return f"{path.rstrip('/')}/{suffix.lstrip('/')}{mark}{query}"
