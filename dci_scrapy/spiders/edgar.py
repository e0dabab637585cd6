"""Walks EDGAR's full-text search from the last published day, and fetches each document that it lists."""

import re
from collections.abc import AsyncIterator
from datetime import date, timedelta
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlencode

import orjson

from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.identity import email_in
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue
from dci_scrapy.parsers.news.params import EdgarParams
from dci_scrapy.spiders.implementation import ImplementationSpider

SEARCH_HOST = "https://efts.sec.gov"
DOCUMENT_HOST = "https://www.sec.gov"
HIT_CAP = 10_000
OVERLAP = timedelta(days=2)  # filings reach the search index some time after their date

_TICKERS_AND_CIK = re.compile(r"\s+\(.*")


class EdgarSpider(ImplementationSpider):
    """Yields each filed document that the connector's query finds."""

    name = "news_edgar_fts"

    @cached_property
    def params(self) -> EdgarParams:
        return EdgarParams.model_validate(self.connector.params)

    def check(self) -> None:
        if not (self.settings.get("DCI_CONTACT") or "").strip():
            raise ConfigError("The SEC requires a contact address in the User-Agent. Set DCI_CONTACT to yours.")

    async def replies(self) -> AsyncIterator[Document]:
        if not email_in(self.settings["DCI_CONTACT"]):
            message = "The SEC may refuse a contact that is no e-mail address. Put yours in DCI_CONTACT."
            self.report(Issue("contact_missing", "warning", message))
        today = self.now.date()
        seen = set()
        async for hit in self._hits(self._first_day(today), today):
            try:
                url, meta = self._describe(hit)
            except (KeyError, IndexError, TypeError, ValueError):
                self.fail("api_error", "EDGAR listed a document without its filer, file name or date.")
                continue
            if url in seen:
                continue
            seen.add(url)
            document = await self._filing(url, meta)
            if document:
                yield document
        self.next_checkpoint = {"through": today.isoformat()}

    def _first_day(self, today: date) -> date:
        through = self.checkpoint.get("through")
        if through:
            return min(today, date.fromisoformat(through) - OVERLAP)
        return self.params.start_date or today - timedelta(days=self.params.lookback_days)

    async def _hits(self, first: date, last: date) -> AsyncIterator[dict[str, Any]]:
        """Yields every hit of these days, halving a range that has more than the search will list."""
        ranges = [(first, last)]
        while ranges:
            start, end = ranges.pop()
            page = await self._search(start, end, 0)
            if page is None:
                continue
            if _is_capped(page) and start < end:
                middle = start + (end - start) // 2
                ranges += [(middle + timedelta(days=1), end), (start, middle)]
                continue
            if _is_capped(page):
                self.fail(
                    "result_cap",
                    f"Over {HIT_CAP:,} documents match on {start} alone. Narrow `params.query`.",
                )
            async for hit in self._hits_of_all_pages(page, start, end):
                yield hit

    async def _hits_of_all_pages(self, first_page: dict[str, Any], start: date, end: date) -> AsyncIterator[Any]:
        page: dict[str, Any] | None = first_page
        offset = 0
        while page:
            for hit in page["hits"]:
                yield hit
            offset += len(page["hits"])
            if offset >= min(page["total"]["value"], HIT_CAP):
                return
            if not page["hits"]:
                self.fail(
                    "api_error",
                    f"EDGAR's results for {start} to {end} stopped short after {offset}.",
                )
                return
            page = await self._search(start, end, offset)

    async def _search(self, start: date, end: date, offset: int) -> dict[str, Any] | None:
        query = {
            "q": self.params.query,
            "dateRange": "custom",
            "startdt": start,
            "enddt": end,
            "from": offset,
        }
        if self.params.forms:
            query["forms"] = ",".join(self.params.forms)
        reply = await self._get(f"{self._host(SEARCH_HOST)}/LATEST/search-index?{urlencode(query, quote_via=quote)}")
        if reply is None:
            return None
        page = _results_in(reply.body)
        if page is None:
            self.fail(
                "api_error",
                f"EDGAR answered the search for {start} to {end} with an error instead of results.",
            )
        return page

    async def _filing(self, url: str, meta: dict[str, str]) -> Document | None:
        """Returns a filed document.

        It never changes, so one in the archive is not asked for again.
        """
        archived = None if self.options.full else await self.archived(url)
        if archived and archived.status == 200:
            return archived
        return await self._get(url, meta)

    async def _get(self, url: str, meta: dict[str, str] | None = None) -> Document | None:
        """Fetches a search page, or with `meta` a filing.

        Reports a failure, and then returns None.
        """
        try:
            reply = await self.fetch(url, meta=meta)
        except FetchFailed as error:
            if meta and error.code == "too_large":  # it will never shrink, so the walk must get past it
                self.report(Issue(error.code, "warning", error.message, url))
            else:
                self.fail(error.code, error.message, url)
            return None
        if reply.status == 200:
            return reply
        if meta and reply.status in (
            404,
            410,
        ):  # withdrawn since it was indexed; waiting would not bring it back
            self.report(
                Issue(
                    "filing_gone",
                    "warning",
                    f"EDGAR lists this document but answers {reply.status}.",
                    url,
                )
            )
        else:
            self.fail("http_error", f"EDGAR answered {reply.status}.", url)
        return None

    def _describe(self, hit: dict[str, Any]) -> tuple[str, dict[str, str]]:
        """Returns a hit's URL, and the hints that its parser is given."""
        source = hit["_source"]
        accession, file = hit["_id"].split(":", 1)
        folder = quote(accession.replace("-", ""), safe="")
        path = f"{int(source['ciks'][0])}/{folder}/{quote(file)}"
        display_names = source.get("display_names") or [""]
        filer = _TICKERS_AND_CIK.sub("", display_names[0])
        kinds = dict.fromkeys(kind for kind in (source.get("form"), source.get("file_type")) if kind)
        meta = {
            "title": f"{filer}: {', '.join(kinds)}",
            "published": source["file_date"],
            "filer": filer,
        }
        return f"{self._host(DOCUMENT_HOST)}/Archives/edgar/data/{path}", meta

    def _host(self, usual: str) -> str:
        return (self.params.base_url or usual).rstrip("/")


def _results_in(body: bytes) -> dict[str, Any] | None:
    """Returns a reply's page of hits, or None for an error, which also comes as HTTP 200."""
    try:
        reply = orjson.loads(body)
        page = reply["hits"]
        is_whole = isinstance(page["total"]["value"], int) and isinstance(page["hits"], list)
    except (ValueError, KeyError, TypeError):
        return None
    return page if is_whole and not reply.get("timed_out") else None


def _is_capped(page: dict[str, Any]) -> bool:
    return page["total"].get("relation") == "gte" or page["total"]["value"] > HIT_CAP
