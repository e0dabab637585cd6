"""The World Bank: the latest value of each indicator, for every country."""

from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlencode

import orjson

from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.parsers.datasets.worldbank import latest_observations, reply_of
from dci_scrapy.spiders.api import ApiSpider, page_of

PER_PAGE = 20_000
MAX_PAGES = 500
FIRST_YEAR = 2000  # a range of years is asked for, since `mrnev=1` is reported to fail and to drop values

Rows = list[dict[str, Any]]


class WorldBankSpider(ApiSpider):
    """Gathers every indicator into one document, since each country's record draws on them all."""

    name = "worldbank"
    endpoints = ("/v2",)

    async def replies(self) -> AsyncIterator[Document]:
        self._update_dates: set[str] = set()
        locator = f"{self.base_url}/v2/country/all/indicator"
        rows = await self._rows_or_failure("country", {}) or []  # this list tells aggregates from countries
        failed = set()
        for indicator in self.params.indicators:
            years = {"date": f"{FIRST_YEAR}:{self.now.year}"}
            observations = await self._rows_or_failure(f"country/all/indicator/{indicator}", years)
            if observations is None:
                failed.add(indicator)
            else:
                rows += latest_observations(observations)
        if failed == set(self.params.indicators):
            return
        if failed:
            rows += await self._archived_rows(locator, failed)
        header = {"lastupdated": max(self._update_dates, default=None)}
        yield self.document(locator, orjson.dumps([header, rows]), {"content-type": "application/json"})
        self.enumerated = True

    async def _archived_rows(self, locator: str, indicators: set[str]) -> Rows:
        """Returns the last values of indicators that failed.

        The Bank retires some, which must not hold up the rest.
        """
        last = await self.archived(locator)
        if last is None:
            return []
        _, rows = orjson.loads(last.body)
        return [row for row in rows if row.get("indicator", {}).get("id") in indicators]

    async def _rows_or_failure(self, path: str, query: dict[str, str]) -> Rows | None:
        try:
            return await self._rows(path, query)
        except (Unreadable, FetchFailed) as error:
            self.fail(error.code, f"{path}: {error.message}")
            return None

    async def _rows(self, path: str, query: dict[str, str]) -> Rows:
        rows = []
        for number in range(1, MAX_PAGES + 1):
            asked = urlencode({"format": "json", "per_page": PER_PAGE, "page": number, **query}, safe=":")
            header, page_rows = reply_of(page_of(await self.fetch(f"{self.base_url}/v2/{path}?{asked}")))
            rows += page_rows
            if header.get("lastupdated"):
                self._update_dates.add(header["lastupdated"])
            if number >= int(header.get("pages") or 1):
                return rows
        raise Unreadable("too_many_pages", f"There are more than {MAX_PAGES} pages")
