"""Makes a survey's requests, counts them, and has each reply read in the worker."""

from collections.abc import Callable
from typing import Any

from scrapy.http import Response

from dci_scrapy.authoring.fetch import OneOffSpider, document_of
from dci_scrapy.authoring.in_worker import Worker
from dci_scrapy.authoring.samples import Sample, read_data, read_page
from dci_scrapy.authoring.site import Site
from dci_scrapy.fetch import meta
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.levels import CHROMIUM
from dci_scrapy.model.errors import DciError, Unreadable

REQUESTS_MAX = 60  # beside robots.txt, redirects, retries and what a rendered page loads


class Visitor:
    """Fetches and reads the documents of one website."""

    def __init__(self, spider: OneOffSpider, worker: Worker, site: Site, on_request: Callable[[str], None]) -> None:
        self.spider = spider
        self.worker = worker
        self.site = site
        self.on_request = on_request

    @property
    def requests_left(self) -> int:
        return REQUESTS_MAX - self.site.requests

    async def page(self, url: str, *, render: bool = False) -> tuple[Sample, Response | None]:
        """Read an HTML page or a PDF. The reply is None if there was none."""
        try:
            response = await self.download(url, {meta.MIN_LEVEL: CHROMIUM.level if render else 1})
        except FetchFailed as failure:
            sample = Sample(url, failure.message)
            if failure.code == "js_shell" and self.requests_left > 0:
                await self._note_scripts(sample)
            return sample, None
        return await self._read(response, read_page), response

    async def _note_scripts(self, shell: Sample) -> None:
        """Note what an empty page's scripts load. One that is only a map has no text even when rendered."""
        try:
            response = await self.download(shell.url, {meta.PURPOSE: meta.DISCOVERY})
        except FetchFailed:
            return
        unrendered = await self._read(response, read_page)
        shell.data_links = unrendered.data_links
        shell.names = unrendered.names

    async def data(self, url: str, loader: Sample) -> Sample:
        """Read the JSON or the script that the page `loader` names."""
        try:
            response = await self.download(url, {meta.PURPOSE: meta.API})
        except FetchFailed as failure:
            return Sample(url, failure.message)
        return await self._read(response, read_data, loader)

    async def download(self, url: str, request_meta: dict[str, Any]) -> Response:
        """Fetch a URL with no paid fetcher, or raise FetchFailed."""
        self.count(url)
        try:
            return await self.spider.download(url, request_meta | {meta.PREMIUM: False})
        except FetchFailed as failure:
            if failure.code == "stopped":
                raise DciError("Stopped. Nothing was written.") from None
            raise

    def count(self, url: str) -> None:
        self.site.requests += 1
        self.on_request(url)

    async def _read(self, response: Response, reader: Callable[..., Sample], *arguments: Any) -> Sample:
        connector = self.spider.connector
        doc = document_of(connector.id, response)
        if doc.status >= 300:
            return Sample(doc.final_url, f"the server answered {doc.status}")
        names = [sample.names for sample in self.site.samples]
        try:
            sample = await self.worker.call(reader, connector, doc, names, *arguments)
        except Unreadable as error:
            return Sample(doc.final_url, error.message)
        sample.level = response.meta[meta.LEVEL]
        return sample
