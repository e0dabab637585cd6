"""Looks a website over with few requests: its listings, a sample of each group of pages, its PDFs and its maps."""

from collections.abc import Callable

from dci_scrapy.authoring import words
from dci_scrapy.authoring.data_search import DataSearch
from dci_scrapy.authoring.fetch import OneOffSpider
from dci_scrapy.authoring.in_worker import Worker
from dci_scrapy.authoring.listings import Listings
from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.sampling import next_sheet, next_to_read
from dci_scrapy.authoring.site import Entry, Site
from dci_scrapy.authoring.visitor import REQUESTS_MAX, Visitor
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.levels import CHROMIUM
from dci_scrapy.fetch.robots import robots_sitemaps
from dci_scrapy.model.errors import DciError

# The requests that each stage leaves for those after it.
_KEPT_FOR_MAPS_AND_SHEETS = 36
_KEPT_FOR_MORE_PAGES = 20
_KEPT_FOR_RENDERING = 12
_KEPT_FOR_LATE_FINDS = 3

_PAGES_RENDERED = 3


class Survey:
    """Finds out where a website describes its sites."""

    def __init__(self, spider: OneOffSpider, worker: Worker, start: str, on_request: Callable[[str], None]) -> None:
        self.spider = spider
        self.site = Site(start)
        self.visitor = Visitor(spider, worker, self.site, on_request)
        self.listings = Listings(self.visitor)
        self.data_search = DataSearch(self.visitor)

    async def run(self) -> Site:
        site = self.site
        try:
            await robots_sitemaps(self.spider.crawler, site.start)
        except FetchFailed as failure:
            raise DciError(failure.message) from None
        await self._read_start()
        await self.listings.read_sitemaps()

        await self._read_pages(_KEPT_FOR_MAPS_AND_SHEETS)
        await self.data_search.run()
        await self._read_sheets(_KEPT_FOR_MORE_PAGES)
        await self._read_pages(_KEPT_FOR_RENDERING)
        if not site.has_sites and not self.spider.replay:
            await self._try_rendering()
        await self._read_pages(_KEPT_FOR_LATE_FINDS)
        await self.data_search.run()
        await self._read_sheets(0)
        await self._read_pages(0)

        if next_to_read(site):
            site.notes.append(f"Stopped after {REQUESTS_MAX} requests, so some pages were not looked at.")
        site.notes += [issue.message for issue in self.spider.issues]
        return site

    async def _read_start(self) -> None:
        """Read the URL given, which may be a page, a sitemap or a feed, and may lead to another host."""
        site = self.site
        sample, response = await self.visitor.page(site.start)
        if response and response.status < 300:
            site.start = sample.url
            if sample.trouble and not self.listings.take_feed(site.start, response):
                await self.listings.read_sitemap(site.start)
        self._keep(site.add(site.start), sample)
        home = site.add(site.home)
        if home and not home.sample:
            await self._read(home)

    async def _read_pages(self, kept: int) -> None:
        while self.visitor.requests_left > kept:
            await self.listings.read_feeds()
            entry = next_to_read(self.site)
            if entry is None or self.visitor.requests_left <= kept:
                return
            await self._read(entry)

    async def _read_sheets(self, kept: int) -> None:
        while self.visitor.requests_left > kept:
            sheet = next_sheet(self.site)
            if sheet is None:
                return
            sheet.sample, _ = await self.visitor.page(sheet.url)

    async def _try_rendering(self) -> None:
        """Render a few pages. One with a menu and a footer looks whole, though a script may fill it in."""
        site = self.site
        scripted = [entry for entry in site.visited if entry.read.has_scripts and entry.read.level < CHROMIUM.level]
        scripted.sort(key=lambda entry: (entry.shape.is_of_sites, words.site_likelihood(entry.slug)), reverse=True)
        for entry in scripted[: min(_PAGES_RENDERED, self.visitor.requests_left)]:
            rendered, _ = await self.visitor.page(entry.url, render=True)
            if self._says_more(rendered, entry.read):
                site.needs_rendering = True
                for other in scripted:
                    site.set_sample(other, None)
                self._keep(entry, rendered)
                return

    def _says_more(self, rendered: Sample, plain: Sample) -> bool:
        if rendered.is_surely_a_site or len(rendered.sites) > len(plain.sites):
            return True
        new_links = set(rendered.links) - set(plain.links)
        return any(self.site.owns(link) and not self.site.find(link) for link in new_links)

    async def _read(self, entry: Entry) -> None:
        sample, _ = await self.visitor.page(entry.url, render=self.site.needs_rendering)
        self._keep(entry, sample)

    def _keep(self, asked: Entry | None, sample: Sample) -> None:
        """Give a sample to the page that it came from, which after a redirect is not the one asked for."""
        reached = self.site.add(sample.url)
        if asked and reached is not asked:
            self.site.set_sample(asked, Sample(asked.url, f"it redirects to {sample.url}"))
        if reached is None:
            return
        self.site.set_sample(reached, sample)
        self.site.add_links(sample)
        if asked:
            reached.listed_by |= asked.listed_by
