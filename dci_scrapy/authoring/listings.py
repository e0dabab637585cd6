"""Reads a website's sitemaps and feeds for a survey."""

import re
from urllib.parse import urljoin

from scrapy.http import Response

from dci_scrapy.authoring import words
from dci_scrapy.authoring.visitor import Visitor
from dci_scrapy.crawl.discovery import SITEMAP_BYTES_MAX
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.sitemaps import Sitemap, read_sitemap
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import DISCOVERY, PURPOSE
from dci_scrapy.fetch.robots import robots_sitemaps
from dci_scrapy.model.errors import Unreadable

SITEMAPS_MAX = 10
FEEDS_MAX = 2

_USUAL_SITEMAPS = ("/sitemap.xml", "/sitemap_index.xml")


class Listings:
    """Adds to the site the pages that its sitemaps and feeds list."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.site = visitor.site
        self._asked: set[str] = set()

    async def read_sitemaps(self) -> None:
        """Read those that robots.txt names, or else one at a usual address."""
        site = self.site
        try:
            named = await robots_sitemaps(self.visitor.spider.crawler, site.home)
        except FetchFailed:
            named = []
        usual = [urljoin(site.home, path) for path in _USUAL_SITEMAPS]
        for url in sorted(named, key=_sitemap_rank):
            await self.read_sitemap(url)
        for url in usual:
            if not site.sitemaps:
                await self.read_sitemap(url)
        site.sitemaps_are_usual = set(site.sitemaps) == set(named or usual[:1])

    async def read_sitemap(self, top: str) -> None:
        """Read a sitemap, and the likeliest of those that it lists."""
        waiting = [top]
        while waiting and len(self._asked) < SITEMAPS_MAX:
            url = waiting.pop(0)
            sitemap = await self._sitemap(url)
            if sitemap is None:
                continue
            if top not in self.site.sitemaps:
                self.site.sitemaps.append(top)
            links = [_absolute(url, link) for link, _ in sitemap.entries]
            if sitemap.is_index:
                waiting = sorted(waiting + links, key=_sitemap_rank)
                continue
            for link in links:
                self.site.add_from_sitemap(link)

    async def read_feeds(self) -> None:
        """Try the feeds that the pages offer, until one lists pages of this site."""
        offered = [url for sample in self.site.samples for url in sample.feeds]
        for url in offered:
            has_room = len(self._asked) < SITEMAPS_MAX + FEEDS_MAX and self.visitor.requests_left > 0
            if self.site.feeds or not has_room:
                return
            response = await self._fetch(url)
            if response:
                self.take_feed(url, response)

    def take_feed(self, url: str, response: Response) -> bool:
        """Add a feed's pages. Return whether the reply is a feed."""
        try:
            items = read_feed(response.body, response.url)
        except Unreadable:
            return False
        entries = [self.site.add(item.url, "feed") for item in items]
        if any(entries):
            self.site.feeds.append(url)
        return True

    async def _sitemap(self, link: str) -> Sitemap | None:
        response = await self._fetch(link)
        if response is None:
            return None
        try:
            return read_sitemap(response.body)
        except Unreadable:
            return None

    async def _fetch(self, link: str) -> Response | None:
        url = usable_url(link)
        if url is None or url in self._asked:
            return None
        self._asked.add(url)
        try:
            response = await self.visitor.download(url, {PURPOSE: DISCOVERY, "download_maxsize": SITEMAP_BYTES_MAX})
        except FetchFailed as failure:
            self.site.notes.append(f"{url}: {failure.message}")
            return None
        return response if response.status < 300 else None


def _absolute(sitemap_url: str, link: str) -> str:
    return urljoin(sitemap_url, link) if link.startswith("/") else link


def _sitemap_rank(url: str) -> tuple[bool, bool, bool]:
    """Rank first those that name sites, and last those of posts or of other languages."""
    parts = re.split(r"[-_/.]", url.split("/", 3)[-1].lower())
    languages = set(filter(words.LANGUAGE.fullmatch, parts))
    names_sites = words.SITE_WORD.search("-".join(parts))
    names_stories = any(map(words.STORY_FOLDER.fullmatch, parts))
    return bool(languages - {"en"}), not names_sites, names_stories
