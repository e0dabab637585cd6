"""Walks a connector's sitemaps and feeds into a listing."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar
from urllib.parse import urljoin

from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.crawl.downloads import GONE_STATUSES, download, refusal_of
from dci_scrapy.crawl.listing import ListedUrl, Listing, usable_url
from dci_scrapy.crawl.ownership import OwnSites
from dci_scrapy.crawl.run import Run
from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.sitemaps import Sitemap, read_sitemap
from dci_scrapy.fetch import meta
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.robots import robots_sitemaps
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.events import Refused
from dci_scrapy.model.issue import Issue

SITEMAPS_MAX = 1000
SITEMAP_BYTES_MAX = 64 * 2**20

Parsed = TypeVar("Parsed")

# A large sitemap gives few different dates, so its entries share these.
_found = lru_cache(maxsize=4096)(ListedUrl)


class Discoverer:
    """Reads the sitemaps and feeds that a connector names."""

    def __init__(self, crawler: Crawler, run: Run, listing: Listing, own_sites: OwnSites) -> None:
        self.crawler = crawler
        self.run = run
        self.listing = listing
        self.own_sites = own_sites
        self.connector = run.connector

    async def read(self) -> str | None:
        """Fills the listing. Returns `sitemap` or `feed` if none of those that the YAML names could be read."""
        rules = self.connector.discovery
        sitemaps_read = await self._read_sitemaps()
        feeds_read = 0
        for url in rules.rss:
            feeds_read += await self._read_feed(self.connector.absolute(url))

        if rules.rss and not feeds_read:
            return "feed"
        # `sitemap: true` only hopes for one, which matters little where seeds or feeds give the pages.
        is_needed = rules.sitemap is not True or not (rules.seeds or rules.rss)
        if rules.sitemap and is_needed and not sitemaps_read:
            return "sitemap"
        return None

    async def _read_sitemaps(self) -> int:
        """Returns how many lists of pages it read."""
        waiting = deque(await self._first_sitemaps())
        seen: set[str] = set()
        read = 0
        while waiting:
            url = usable_url(waiting.popleft())
            if url is None or url in seen:
                continue
            if len(seen) == SITEMAPS_MAX:
                self._gap("too_many_sitemaps", f"Only the first {SITEMAPS_MAX} sitemaps were read", url)
                break
            seen.add(url)
            sitemap = await self._read_sitemap(url)
            if sitemap and sitemap.is_index:
                self.listing.note_sitemap_index()
                waiting.extend(link for link, _ in sitemap.entries[:SITEMAPS_MAX])
            elif sitemap:
                self._list_pages(url, sitemap)
                read += 1
        return read

    async def _first_sitemaps(self) -> list[str]:
        given = self.connector.discovery.sitemap
        if given is not True:
            return [self.connector.absolute(url) for url in given or []]
        home = self.connector.absolute("/")
        try:
            named = await robots_sitemaps(self.crawler, home)
        except FetchFailed as failure:
            self._refused(refusal_of(failure), home)
            return []
        return [self.connector.absolute(url) for url in named or ["/sitemap.xml"]]

    async def _read_sitemap(self, url: str) -> Sitemap | None:
        response = await self._download(url)
        if response is None:
            return None
        sitemap = await self._parse(read_sitemap, response, url)
        if sitemap is None:
            return None
        if sitemap.malformed:
            self.run.report(Issue("sitemap_malformed", "warning", "A URL in the sitemap has a bare ampersand", url))
        if sitemap.truncated:
            self._gap("sitemap_truncated", "The sitemap breaks off before its end", url)
        sitemap.entries = [(_absolute(link, response.url), lastmod) for link, lastmod in sitemap.entries]
        return sitemap

    def _list_pages(self, url: str, sitemap: Sitemap) -> None:
        found_by = f"sitemap {url}"
        elsewhere = []
        for link, lastmod in sitemap.entries:
            if self.own_sites.include(link):
                self.listing.add(link, _found(found_by, lastmod))
            else:
                elsewhere.append(link)
        if elsewhere:
            message = f"{len(elsewhere)} URLs on other sites were left out, such as {elsewhere[0][:200]}"
            self.run.report(Issue("offsite_url", "warning", message, url))

    async def _read_feed(self, url: str) -> bool:
        """Lists a feed's items, and returns whether it could be read."""
        response = await self._download(url)
        items = await self._parse(read_feed, response, url) if response else None
        if items is None:
            return False
        # A feed may be served by another company, such as FeedBurner, or be replaced by a buyer's.
        if response and not self.own_sites.include(response.url):
            own_items = [item for item in items if self.own_sites.include(item.url)]
            if items and not own_items:
                self._gap("offsite_redirect", f"It redirects to {response.url}, which is another company's feed", url)
                return False
            items = own_items
        for item in items:
            self.listing.add(item.url, ListedUrl(f"feed {url}", hints=item.hints))
        return True

    async def _parse(self, read: Callable[[bytes, str, str], Parsed], response: Response, url: str) -> Parsed | None:
        """Returns what `read` makes of the reply, or None if it cannot be read."""
        content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
        try:
            return await asyncio.to_thread(read, response.body, response.url, content_type)
        except Unreadable as error:
            self._gap(error.code, error.message, url)
            return None

    async def _download(self, url: str) -> Response | None:
        told = {meta.PURPOSE: meta.DISCOVERY, "download_maxsize": SITEMAP_BYTES_MAX}
        try:
            response = await download(self.crawler, url, told)
        except FetchFailed as failure:
            self._refused(refusal_of(failure), url)
            return None
        answer = f"The server answered {response.status}"
        if response.status >= 300 and response.status not in GONE_STATUSES:
            self._refused(Refused("http_error", answer), url)
            return None
        self.run.tally.listing_answered()
        if response.status in GONE_STATUSES:
            self._gap("listing_not_found", answer, url)
            return None
        return response

    def _refused(self, refused: Refused, url: str) -> None:
        self._gap(refused.code, refused.message, url)
        self.run.tally.refusal(refused)

    def _gap(self, code: str, message: str, url: str) -> None:
        self.listing.note_gap()
        self.run.report(Issue(code, "warning", message, url))


def _absolute(link: str, base: str) -> str:
    """Completes a path, which some sitemaps give although the standard wants whole URLs."""
    if link.startswith("/") and not link.startswith("//"):
        return urljoin(base, link)
    return link
