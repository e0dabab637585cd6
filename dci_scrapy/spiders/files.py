"""Record files, from disk or by URL."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from dci_scrapy.datasets.local_files import files_matching, read_local_file
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.spiders.api import ApiSpider, page_of
from dci_scrapy.spiders.implementation import ImplementationSpider


class FilesSpider(ApiSpider):
    """Reads the files and URLs in `params.paths`."""

    name = "files"

    def check(self) -> None:
        require_folder(self, self._patterns())

    async def replies(self) -> AsyncIterator[Document]:
        async for doc in local_documents(self, self._patterns()):
            yield doc
        for url in dict.fromkeys(filter(_is_url, self.params.paths)):
            try:
                yield page_of(await self.fetch(url, conditional=True)).doc
            except (Unreadable, FetchFailed) as error:
                self.fail(error.code, error.message, url)
        self.enumerated = True

    def _patterns(self) -> list[str]:
        return [path for path in self.params.paths if not _is_url(path)]


def require_folder(spider: ImplementationSpider, patterns: list[str]) -> None:
    connector = spider.connector
    if patterns and connector.folder is None:
        raise ConfigError(f"{connector.id} names local files, so its YAML must lie in a folder on this machine")


async def local_documents(spider: ImplementationSpider, patterns: list[str]) -> AsyncIterator[Document]:
    """Yield each file that the patterns match. One that cannot be read fails the run, and the rest are still read."""
    paths: dict[str, Path] = {}
    for pattern in patterns:
        try:
            found = files_matching(pattern, spider.connector.folder or Path())
        except Unreadable as error:
            spider.fail(error.code, error.message)
            continue
        for locator, path in found.items():
            if paths.setdefault(locator, path) != path:
                spider.fail("duplicate_name", f"Two different files go by the name {locator}", locator)
    for locator, path in paths.items():
        try:
            yield spider.document(locator, await asyncio.to_thread(read_local_file, locator, path))
        except Unreadable as error:
            spider.fail(error.code, error.message, locator)


def _is_url(pattern: str) -> bool:
    return pattern.lower().startswith(("http://", "https://"))
