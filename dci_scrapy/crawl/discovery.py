"""Walks a connector's sitemaps and feeds into a listing."""

import asyncio
from collections import deque
from urllib.parse import urljoin

from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.crawl.listing import Found, Listing, same_site, usable_url
from dci_scrapy.crawl.responses import GONE
from dci_scrapy.crawl.run import Run
from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.sitemaps import read_sitemap
from dci_scrapy.fetch import outcome
from dci_scrapy.middlewares.robots import robots_sitemaps
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.spiders.base import download

SITEMAPS_MAX = 1000
SITEMAP_BYTES_MAX = 64 * 2**20


class Discovery:
    def __init__(self, crawler: Crawler, run: Run, listing: Listing) -> None:
        self.crawler = crawler
        self.run = run
        self.listing = listing
        self.connector = run.connector

    async def read_sitemaps(self) -> None:
        waiting = deque(await self._first_sitemaps())
        seen: set[str] = set()
        while waiting:
            url = usable_url(waiting.popleft())
            if url is None or url in seen:
                continue
            if len(seen) == SITEMAPS_MAX:
                self._gap("too_many_sitemaps", f"Only the first {SITEMAPS_MAX} sitemaps were read", url)
                return
            seen.add(url)
            waiting.extend((await self._read_sitemap(url))[:SITEMAPS_MAX])

    async def read_feeds(self) -> None:
        for url in map(self.connector.absolute, self.connector.discovery.rss):
            if response := await self._download(url):
                content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
                try:
                    items = await asyncio.to_thread(read_feed, response.body, response.url, content_type)
                except Unreadable as error:
                    self._gap(error.code, error.message, url)
                    continue
                for item in items:
                    self.listing.add(item.url, Found(f"feed {url}", hints=item.hints))

    async def _first_sitemaps(self) -> list[str]:
        given = self.connector.discovery.sitemap
        if given is not True:
            return [self.connector.absolute(url) for url in given or []]
        home = self.connector.absolute("/")
        try:
            named = await robots_sitemaps(self.crawler, home)
        except outcome.FetchFailed as failure:
            self._refused(failure, home)
            return []
        return [self.connector.absolute(url) for url in named or ["/sitemap.xml"]]

    async def _read_sitemap(self, url: str) -> list[str]:
        """Lists its pages, or returns its sitemaps if it is an index."""
        response = await self._download(url)
        if response is None:
            return []
        try:
            sitemap = read_sitemap(response.body)
        except Unreadable as error:
            self._gap(error.code, error.message, url)
            return []
        if sitemap.malformed:
            self.run.report(Issue("sitemap_malformed", "warning", "A URL in the sitemap has a bare ampersand", url))
        if sitemap.truncated:
            self._gap("sitemap_truncated", "The sitemap breaks off before its end", url)
        entries = [
            (urljoin(response.url, link) if link[:1] == "/" != link[1:2] else link, at) for link, at in sitemap.entries
        ]
        if sitemap.is_index:
            return [link for link, _ in entries]

        home, by, elsewhere = self.connector.absolute("/"), f"sitemap {url}", []
        for link, lastmod in entries:
            if link.startswith(home) or same_site(link, home) or same_site(link, response.url):
                self.listing.add(link, Found(by, lastmod))
            else:
                elsewhere.append(link)
        if elsewhere:
            message = f"{len(elsewhere)} URLs on other sites were left out, such as {elsewhere[0][:200]}"
            self.run.report(Issue("offsite_url", "warning", message, url))
        return []

    async def _download(self, url: str) -> Response | None:
        asks = {outcome.PURPOSE: outcome.DISCOVERY, "download_maxsize": SITEMAP_BYTES_MAX}
        try:
            response = await download(self.crawler, url, asks)
        except outcome.FetchFailed as failure:
            self._refused(failure, url)
            return None
        if response.status >= 300 and response.status not in GONE:
            self._refused(outcome.FetchFailed("http_error", f"The server answered {response.status}", "failed"), url)
            return None
        self.run.signs.listings += 1
        if response.status >= 300:
            self._gap("listing_not_found", f"The server answered {response.status}", url)
            return None
        return response

    def _refused(self, failure: outcome.FetchFailed, url: str) -> None:
        self._gap(failure.code, failure.message, url)
        self.run.note_refusal(failure.kind, failure.message)

    def _gap(self, code: str, message: str, url: str) -> None:
        self.listing.whole = False
        self.run.report(Issue(code, "warning", message, url))
