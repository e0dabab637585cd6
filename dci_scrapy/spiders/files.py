"""Record files, from disk or by URL. No other spider reads a local path."""

import asyncio
import glob
import os
from collections.abc import AsyncIterator
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.spiders.api import ApiSpider, page_of

MAX_FILE_BYTES = 128 * 2**20


class FilesSpider(ApiSpider):
    name = "files"

    def check(self) -> None:
        if self.connector.folder is None and not all(map(_is_url, self.params.paths)):
            raise ConfigError(
                f"{self.connector.id} names local files, so its YAML must lie in a folder on this machine"
            )

    async def replies(self) -> AsyncIterator[Document]:
        for locator, source in self._sources().items():
            try:
                yield await (self._read(locator, source) if isinstance(source, Path) else self._download(source))
            except (Unreadable, FetchFailed) as error:
                self.fail(error.code, error.message, locator)
        self.enumerated = True

    def _sources(self) -> dict[str, Path | str]:
        sources: dict[str, Path | str] = {}
        for pattern in self.params.paths:
            found: dict[str, Path | str] = {pattern: pattern} if _is_url(pattern) else {**self._matches(pattern)}
            if not found:
                self.fail("no_files", f"{pattern} matches no file; a path is relative to the connector's YAML")
            for locator, source in found.items():
                if sources.setdefault(locator, source) != source:
                    self.fail("duplicate_name", f"Two different files go by the name {locator}", locator)
        return sources

    def _matches(self, pattern: str) -> dict[str, Path]:
        """Each file by a name that does not depend on where the folder lies, as the name is published."""
        folder, wanted = self.connector.folder or Path(), Path(pattern).expanduser()
        root = Path(*takewhile(_is_fixed, wanted.parent.parts)) if wanted.is_absolute() else folder
        paths = sorted(folder / name for name in glob.iglob(str(wanted), root_dir=folder, recursive=True))
        named = ((Path(os.path.relpath(path, root)).as_posix(), path) for path in paths if not path.is_dir())
        return {f"file:{quote(name, errors='surrogateescape')}": path.resolve() for name, path in named}

    async def _read(self, locator: str, path: Path) -> Document:
        name = locator.removeprefix("file:")
        if not path.is_file():
            raise Unreadable("file_unreadable", f"{name} is a broken link, or no ordinary file")
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise Unreadable("too_large", f"{name} is larger than {MAX_FILE_BYTES // 2**20} MB; split it")
            return self.document(locator, await asyncio.to_thread(path.read_bytes))
        except OSError as error:
            raise Unreadable("file_unreadable", f"{name}: {error.strerror}") from None

    async def _download(self, url: str) -> Document:
        return page_of(await self.fetch(url, conditional=True)).doc


def _is_url(pattern: str) -> bool:
    return pattern.lower().startswith(("http://", "https://"))


def _is_fixed(part: str) -> bool:
    return not glob.has_magic(part)
