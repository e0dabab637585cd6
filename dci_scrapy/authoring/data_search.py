"""Follows what a website's pages name, through their scripts, to the JSON that feeds a map of its sites."""

from contextlib import suppress

from dci_scrapy.authoring import words
from dci_scrapy.authoring.data_links import is_about_a_map, wordpress_lists
from dci_scrapy.authoring.data_lists import DataList
from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.sampling import main_language
from dci_scrapy.authoring.site import Entry
from dci_scrapy.authoring.tables.apis import ApiSampler, Sampled
from dci_scrapy.authoring.visitor import Visitor
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.extract.structured import read_json
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import API, PURPOSE
from dci_scrapy.model.errors import Unreadable

REQUESTS_MAX = 15
_REQUESTS_FOR_PAGING = 6
_SCRIPTS_A_PAGE = 4


class DataSearch:
    """Adds to the site the lists of sites that its pages load."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.site = visitor.site
        self._asked: set[str] = set()

    async def run(self) -> None:
        """Search from the pages read so far. It may be called again when there are more."""
        pages = [entry for entry in self.site.visited if self._may_have_a_map(entry)]
        pages.sort(key=lambda entry: words.site_likelihood(entry.slug), reverse=True)
        for entry in pages:
            await self._read_endpoints(entry.read.data_links.endpoints, entry.read)
        for entry in pages:
            await self._read_scripts(entry.read)
        for entry in pages:
            if entry.read.data_links.wordpress_api and not self.site.has_sites:
                await self._read_wordpress(entry.read.data_links.wordpress_api, entry.read)

    def _may_have_a_map(self, entry: Entry) -> bool:
        """Whether it is no story and no one site's page, and is in the main language."""
        shape = entry.shape
        if shape.is_news or shape.language != main_language(self.site):
            return False
        if shape.is_home:
            return True
        is_one_site = entry.read.is_surely_a_site and not entry.read.is_a_list
        return not is_one_site and words.may_list_sites(entry.slug)

    async def _read_endpoints(self, urls: list[str], loader: Sample) -> None:
        for url in urls:
            if self.site.is_company_s(url):
                await self._read(url, loader)
            elif is_about_a_map(url) and not self.site.has_sites:
                self.site.notes.append(f"Not read, as it is on another company's host: {url}")

    async def _read_scripts(self, loader: Sample) -> None:
        """Read the page's scripts. Once sites are found, only one that is named after a map is worth it."""
        for url in loader.data_links.scripts[:_SCRIPTS_A_PAGE]:
            is_wanted = is_about_a_map(url) or not self.site.has_sites
            if is_wanted and self.site.is_company_s(url):
                script = await self._read(url, loader)
                await self._read_endpoints(script.data_links.endpoints, loader)

    async def _read_wordpress(self, api: str, loader: Sample) -> None:
        url = f"{api}wp/v2/types"
        if not (self.site.is_company_s(url) and self._may_ask(url)):
            return
        with suppress(FetchFailed):
            response = await self.visitor.download(url, {PURPOSE: API})
            types = read_json(response.body.decode("utf-8-sig", "replace"))
            await self._read_endpoints(wordpress_lists(types, api), loader)

    async def _read(self, link: str, loader: Sample) -> Sample:
        url = usable_url(link)
        if url is None or not self._may_ask(url):
            return Sample(link)
        sample = await self.visitor.data(url, loader)
        if sample.trouble and is_about_a_map(url):
            self.site.notes.append(f"{url}: {sample.trouble}")
        sample.url = url  # a run starts from this address, wherever it redirects
        self.site.data.append(sample)
        self.site.add_links(sample)
        if sample.data_list:
            sample.data_list.url = url
            await self._find_paging(sample.data_list)
        return sample

    async def _find_paging(self, found: DataList) -> None:
        if found.mapping.json_list or self.visitor.requests_left < _REQUESTS_FOR_PAGING:
            return
        sampler = ApiSampler(self.visitor.spider, self.visitor.count)
        sampled = Sampled(found.url, [sampler.remember(found.url, found.doc)])
        with suppress(Unreadable, FetchFailed):
            await sampler.add_pages(sampled, found.mapping.each, len(found.mapping.table.rows))
        self.site.notes += sampled.notes
        if len(sampled.pages) > 1:
            found.pagination = sampled.pagination

    def _may_ask(self, url: str) -> bool:
        """Count a request, unless it was made before or there is no room for it."""
        if url in self._asked or len(self._asked) >= REQUESTS_MAX or self.visitor.requests_left <= 0:
            return False
        self._asked.add(url)
        return True
