"""The World Bank: the latest value of each indicator, for every country."""

from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlencode

import orjson

from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.spiders.api import ApiSpider, page_of

PER_PAGE = 20_000
MAX_PAGES = 500


class WorldBankSpider(ApiSpider):
    name = "worldbank"

    async def replies(self) -> AsyncIterator[Document]:
        """One document, since each country's record draws on every reply."""
        self.locator = f"{self.base_url}/v2/country/all/indicator"
        self.updated: set[str] = set()
        rows, failed = [], set()
        for indicator in (None, *self.params.indicators):  # first the list that tells aggregates from countries
            try:
                rows += await self._rows(indicator)
            except (Unreadable, FetchFailed) as error:
                self.fail(error.code, error.message)
                failed.add(indicator)
        if failed >= set(self.params.indicators):
            return
        rows += await self._archived_rows(failed) if failed else []
        body = orjson.dumps([{"lastupdated": max(self.updated, default=None)}, rows])
        yield self.document(self.locator, body, {"content-type": "application/json"})
        self.enumerated = True

    async def _archived_rows(self, indicators: set[str | None]) -> list[dict[str, Any]]:
        """The Bank retires indicators. One that fails keeps its last values, and does not hold up the others."""
        last = await self.archived(self.locator)
        rows = orjson.loads(last.body)[1] if last else []
        return [row for row in rows if row.get("indicator", {}).get("id") in indicators]

    async def _rows(self, indicator: str | None) -> list[dict[str, Any]]:
        from dci_scrapy.parsers.datasets.worldbank import reply_of

        path, query = (f"country/all/indicator/{indicator}", {"mrnev": 1}) if indicator else ("country", {})
        rows = []
        for number in range(1, MAX_PAGES + 1):
            asked = urlencode({"format": "json", "per_page": PER_PAGE, "page": number, **query})
            page = page_of(await self.fetch(f"{self.base_url}/v2/{path}?{asked}"))
            try:
                header, found = reply_of(page)
            except Unreadable as error:
                raise Unreadable(error.code, f"{path}: {error.message}") from None
            rows += found
            self.updated.update(filter(None, [header.get("lastupdated")]))
            if number >= int(header.get("pages") or 1):
                return rows
        raise Unreadable("too_many_pages", f"{path} has more than {MAX_PAGES} pages")
