"""Datasets that YAML alone describes: local files, tables by URL, and paged APIs."""

from collections.abc import AsyncIterator

from dci_scrapy.datasets.paging import Pager, PageRequest
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.spiders.files import local_documents, require_folder
from dci_scrapy.spiders.implementation import ImplementationSpider


class TableSpider(ImplementationSpider):
    """Yields each file in `discovery.files`, and each page of each seed."""

    name = "tables"

    def check(self) -> None:
        require_folder(self, self.connector.discovery.files)

    async def replies(self) -> AsyncIterator[Document]:
        discovery = self.connector.discovery
        async for doc in local_documents(self, discovery.files):
            yield doc
        pager = Pager(self.connector, self._fetch_page, self._was_read)
        for seed in discovery.seeds:
            url = self.connector.absolute(seed.url)
            try:
                async for doc in pager.pages(url):
                    yield doc
            except (Unreadable, FetchFailed) as error:
                self.fail(error.code, error.message, url)
        self.enumerated = True

    async def _fetch_page(self, request: PageRequest) -> Document:
        # A next link may be in a header, which a 304 need not repeat.
        is_conditional = self.connector.discovery.pagination is None and request.url == request.locator
        return await self.fetch(request.url, locator=request.locator, conditional=is_conditional)

    def _was_read(self, locator: str) -> bool:
        state = self.run.documents.at(locator)
        return state is not None and not state.gone
