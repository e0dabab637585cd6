"""Reads index pages for their links, page after page."""

from collections import deque
from collections.abc import AsyncIterator

from scrapy.crawler import Crawler

from dci_scrapy.config.schema import Pagination, Seed
from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.downloads import GONE_STATUSES, download, refusal_of
from dci_scrapy.crawl.frontier import Frontier
from dci_scrapy.crawl.listing import ListedUrl, usable_url
from dci_scrapy.crawl.responses import Responses
from dci_scrapy.fetch import meta
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model import events
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import DocumentState
from dci_scrapy.text.hosts import same_site

INDEX_PAGES_MAX = 1000


class IndexPages:
    """Adds to the listing the links that `follow` takes, from seeds and from their numbered pages."""

    def __init__(self, crawler: Crawler, frontier: Frontier, responses: Responses) -> None:
        self.crawler = crawler
        self.frontier = frontier
        self.responses = responses
        self.run = frontier.run
        self.listing = frontier.listing
        self.rules = frontier.run.connector.discovery
        self._waiting: deque[str] = deque()
        self._fingerprints: set[str | None] = set()
        self._novelties = 0  # links and records not met before
        self._pages = 0

    async def read(self) -> AsyncIterator[Record]:
        """Yields the records that the index pages hold themselves."""
        if not (self.rules.follow or self.rules.pagination):
            return
        self._waiting.extend(url for url, found in self.listing.found.items() if self._is_index(url, found))
        while self._waiting and self._has_room():
            url = self._waiting.popleft()
            found = self.listing.found[url]
            taken = await self._visit(self.frontier.enlist(url, found))
            for record in taken.drain():
                yield record
            if found.seed and self.rules.pagination and not (taken.trouble or taken.is_absent):
                async for record in self._paginate(url, found.seed, self.rules.pagination):
                    yield record

    async def _paginate(self, first: str, seed: Seed, pagination: Pagination) -> AsyncIterator[Record]:
        for count in range(pagination.max):
            number = pagination.start + count * pagination.step
            url = usable_url(page_url(first, pagination.template, number))
            if url is None or not self._has_room():
                return
            found = self.listing.found.setdefault(url, ListedUrl(f"page {number} of {first}", seed=seed))
            known = self._novelties
            taken = await self._visit(self.frontier.enlist(url, found), may_be_absent=True)
            if taken.is_absent:
                del self.listing.found[url]
            for record in taken.drain():
                yield record
            if self._novelties == known and not _may_repeat_the_seed(number, taken):
                return
        self.listing.note_gap()
        self.run.report(Issue("pagination_capped", "info", f"Only {pagination.max} pages were read", first))

    async def _visit(self, state: DocumentState, *, may_be_absent: bool = False) -> DocumentResult:
        self._pages += 1
        self.frontier.mark_taken(state.id)
        self.run.plan(1)
        await self.frontier.document_reader.note_lost_bodies([state])
        taken = await self._fetch(state.id, may_be_absent)
        if taken is None:  # the archive could not give the body that the server called unchanged
            taken = await self._fetch(state.id, may_be_absent) or DocumentResult()
        self.run.tally.finish_one()
        if taken.trouble or (taken.is_absent and not may_be_absent):
            self.listing.note_gap()

        page = self.run.documents.trail(self.run.documents[state.id])[-1]
        self._list_links(taken.links, page.url, ListedUrl(f"link on {state.url}"))
        # A list that holds the records itself goes on for as long as its pages say different things.
        lists_records = not self.rules.follow and page.outcome == "ok" and page.gave == "records"
        if lists_records and page.fingerprint not in self._fingerprints:
            self._fingerprints.add(page.fingerprint)
            self._novelties += 1
        return taken

    def _list_links(self, links: list[str], page_url: str, found: ListedUrl) -> None:
        home = self.run.connector.absolute("/")
        for link in links:
            url = usable_url(link)
            if url is None:
                continue
            if not (same_site(url, page_url) or same_site(url, home) or self.rules.is_hosted_file(url)):
                continue
            if self.listing.follows(url) and self.listing.add(url, found):
                self._novelties += 1
                if self._is_index(url, found):
                    self._waiting.append(url)

    async def _fetch(self, name: str, may_be_absent: bool) -> DocumentResult | None:
        documents = self.run.documents
        told = self.responses.request_meta(name) | {meta.PURPOSE: meta.INDEX}
        try:
            response = await download(self.crawler, documents[name].url, told)
        except FetchFailed as failure:
            return await self.responses.missed(name, refusal_of(failure))
        if may_be_absent and response.status in GONE_STATUSES:  # past the last page, which is no fault
            if not documents[name].published_body:
                documents.apply(name, events.Dropped())
                return DocumentResult(is_absent=True)
            documents.apply(name, events.Unlisted(check_now=False))
        return await self.responses.answered(name, response, links=True)

    def _is_index(self, url: str, found: ListedUrl) -> bool:
        """Whether the page's links are read: it is typed as an index, or is a seed of no other type."""
        rule = self.listing.classify(url)
        page_type = rule.page_type if rule else None
        if found.seed:
            page_type = found.seed.page_type or page_type
            return page_type is None or is_index(page_type)
        return is_index(page_type)

    def _has_room(self) -> bool:
        if self._pages < INDEX_PAGES_MAX:
            return True
        self.listing.note_gap()
        self.run.report(Issue("too_many_index_pages", "warning", f"Only {INDEX_PAGES_MAX} index pages were read"))
        return False


def _may_repeat_the_seed(number: int, taken: DocumentResult) -> bool:
    """Whether a page that brought nothing new may be the first page under another name."""
    if number > 1 or taken.trouble:
        return False
    return number == 1 or not taken.is_absent


def page_url(first: str, template: str, number: int) -> str:
    """Returns the URL of a numbered page."""
    suffix = template.replace("{n}", str(number))
    if suffix.startswith(("?", "&")):
        joiner = "&" if "?" in first else "?"
        return first + joiner + suffix[1:]
    path, mark, query = first.partition("?")
    return f"{path.rstrip('/')}/{suffix.lstrip('/')}{mark}{query}"
