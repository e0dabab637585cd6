"""Looks a site over with few requests: robots.txt, sitemaps, feeds, and a sample of each group of pages."""

from collections.abc import Callable
from urllib.parse import urljoin

from scrapy.http import Response

from dci_scrapy.authoring import words
from dci_scrapy.authoring.fetch import OneOffSpider, document_of
from dci_scrapy.authoring.samples import Sample, read_sample
from dci_scrapy.authoring.sampling import next_to_read
from dci_scrapy.authoring.site import Entry, Site
from dci_scrapy.crawl.discovery import SITEMAP_BYTES_MAX
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.sitemaps import read_sitemap
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.levels import CHROMIUM
from dci_scrapy.fetch.meta import DISCOVERY, LEVEL, MIN_LEVEL, PREMIUM, PURPOSE
from dci_scrapy.fetch.robots import robots_sitemaps
from dci_scrapy.model.errors import DciError, Unreadable

REQUESTS_MAX = 60  # beside robots.txt, redirects, retries and what a rendered page loads
SITEMAPS_MAX = 10
FEEDS_MAX = 2
_KEPT_FOR_RENDERING = 12
_USUAL_SITEMAPS = ("/sitemap.xml", "/sitemap_index.xml")
_LISTING = {PURPOSE: DISCOVERY, "download_maxsize": SITEMAP_BYTES_MAX}


class Survey:
    def __init__(self, errand: OneOffSpider, start: str, on_request: Callable[[str], None]) -> None:
        self.errand = errand
        self.site = Site(start)
        self.on_request = on_request
        self._seen: set[str] = set()  # sitemaps and feeds

    async def run(self) -> Site:
        site = self.site
        try:
            await robots_sitemaps(self.errand.crawler, site.start)
        except FetchFailed as failure:
            raise DciError(failure.message) from None
        await self._read_start()
        await self._read_sitemaps()
        await self._explore(REQUESTS_MAX - _KEPT_FOR_RENDERING)
        if not self._has_sites() and not self.errand.replay:
            await self._explore_rendered()
        await self._explore(REQUESTS_MAX)
        if next_to_read(site):
            site.notes.append(f"Stopped after {REQUESTS_MAX} requests, so some pages were not looked at.")
        site.notes += [issue.message for issue in self.errand.issues]
        return site

    async def _read_start(self) -> None:
        """The URL given may be a page, a sitemap or a feed, and may lead to another host."""
        site = self.site
        sample, response = await self._sample(site.start)
        if response and response.status < 300:
            site.start = sample.url
            if sample.trouble and not self._take_feed(site.start, response):
                await self._walk_sitemap(site.start)
        self._keep(site.add(site.start), sample)
        if (home := site.add(site.home)) and not home.sample:
            await self._read(home)

    async def _read_sitemaps(self) -> None:
        site = self.site
        try:
            named = await robots_sitemaps(self.errand.crawler, site.home)
        except FetchFailed:
            named = []
        usual = [urljoin(site.home, path) for path in _USUAL_SITEMAPS]
        for url in sorted(named, key=_sitemap_rank):
            await self._walk_sitemap(url)
        for url in usual:
            if not site.sitemaps:
                await self._walk_sitemap(url)
        site.sitemaps_are_usual = set(site.sitemaps) == set(named or usual[:1])

    async def _walk_sitemap(self, top: str) -> None:
        waiting = [top]
        while waiting and len(self._seen) < SITEMAPS_MAX:
            url = usable_url(waiting.pop(0))
            response = await self._listing(url) if url else None
            try:
                sitemap = read_sitemap(response.body) if response else None
            except Unreadable:
                continue
            if response is None or sitemap is None:
                continue
            if top not in self.site.sitemaps:
                self.site.sitemaps.append(top)
            links = [response.urljoin(link) if link.startswith("/") else link for link, _ in sitemap.entries]
            if sitemap.is_index:
                waiting = sorted(waiting + links, key=_sitemap_rank)
            for link in () if sitemap.is_index else links:
                self.site.add(link, "sitemap")

    async def _read_feeds(self, offered: list[str]) -> None:
        for url in offered:
            has_room = len(self._seen) < SITEMAPS_MAX + FEEDS_MAX and self.site.requests < REQUESTS_MAX
            if has_room and not self.site.feeds and (response := await self._listing(url)):
                self._take_feed(url, response)

    def _take_feed(self, url: str, response: Response) -> bool:
        try:
            items = read_feed(response.body, response.url)
        except Unreadable:
            return False
        entries = [self.site.add(item.url, "feed") for item in items]
        if any(entries):
            self.site.feeds.append(url)
        return True

    async def _explore(self, limit: int) -> None:
        site = self.site
        while site.requests < limit:
            await self._read_feeds([url for sample in site.samples for url in sample.feeds])
            if site.requests >= limit or (entry := next_to_read(site)) is None:
                return
            await self._read(entry)

    async def _explore_rendered(self) -> None:
        """A page with a menu and a footer does not look like a shell, though its content may come from a script."""
        site = self.site
        plain = [
            (entry, entry.sample)
            for entry in site.visited
            if entry.sample and entry.sample.has_scripts and entry.sample.level < CHROMIUM.level
        ]
        plain.sort(key=lambda pair: (pair[0].shape.is_of_sites, words.promise(pair[0].slug)), reverse=True)
        for entry, before in plain[:3]:
            after, _ = await self._sample(entry.url, render=True)
            has_new_links = any(site.owns(link) and not site.find(link) for link in after.links)
            if has_new_links or after.is_surely_a_site or len(after.sites) > len(before.sites):
                site.needs_rendering = True
                for other, _ in plain:
                    site.note(other, None)
                self._keep(entry, after)
                return

    def _has_sites(self) -> bool:
        return any(group.sites for group in self.site.groups.values())

    async def _read(self, entry: Entry) -> None:
        sample, _ = await self._sample(entry.url, render=self.site.needs_rendering)
        self._keep(entry, sample)

    def _keep(self, entry: Entry | None, sample: Sample) -> None:
        reached = self.site.add(sample.url)
        if entry and reached is not entry:
            self.site.note(entry, Sample(entry.url, f"it redirects to {sample.url}"))
        if reached:
            self.site.note(reached, sample)
            reached.listed_by |= entry.listed_by if entry else set()
            for link in sample.links:
                self.site.add(link)

    async def _sample(self, url: str, *, render: bool = False) -> tuple[Sample, Response | None]:
        try:
            response = await self._download(url, {MIN_LEVEL: CHROMIUM.level if render else 1})
        except FetchFailed as failure:
            return Sample(url, failure.message), None
        connector = self.errand.connector
        doc, names = document_of(connector.id, response), [sample.names for sample in self.site.samples]
        return read_sample(connector, doc, response.meta[LEVEL], names), response

    async def _listing(self, url: str) -> Response | None:
        if url in self._seen:
            return None
        self._seen.add(url)
        try:
            response = await self._download(url, _LISTING)
        except FetchFailed as failure:
            self.site.notes.append(f"{url}: {failure.message}")
            return None
        return response if response.status < 300 else None

    async def _download(self, url: str, meta: dict[str, object]) -> Response:
        self.site.requests += 1
        self.on_request(url)
        try:
            return await self.errand.download(url, meta | {PREMIUM: False})
        except FetchFailed as failure:
            if failure.code == "stopped":
                raise DciError("Stopped. Nothing was written.") from None
            raise


def _sitemap_rank(url: str) -> tuple[bool, bool, bool]:
    """Those that name sites come first, and those of posts or of other languages last."""
    name = url.split("/", 3)[-1].lower()
    parts = name.replace("_", "-").replace("/", "-").replace(".", "-").split("-")
    is_foreign = any(words.LANGUAGE.fullmatch(part) and part != "en" for part in parts)
    return is_foreign, not words.SITE_WORD.search("-".join(parts)), any(map(words.NEWS_SECTION.fullmatch, parts))
