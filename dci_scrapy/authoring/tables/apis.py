"""Reads enough of a table or an API on the web to draft it, and finds how it is paged."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from dci_scrapy.authoring.fetch import OneOffSpider, document_of
from dci_scrapy.config.expressions import LINK_HEADER, compile_json_path
from dci_scrapy.config.schema import Discovery, Extractor
from dci_scrapy.datasets.paging import ARCGIS_LAYER, Pager, PageRequest, is_paged_by_address, next_link
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.formats import is_markup, json_of
from dci_scrapy.extract.tables.items import check_for_error, child_path, stated_total
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.meta import API, PURPOSE
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable

PAGES_SAMPLED = 5

_DATA_ADDRESS = re.compile(r"\.(?:csv|tsv|xls[xmb]?|ods|(?:geo|nd)?json|jsonl)$|/(?:Feature|Map)Server\b", re.I)
_PAGE_ADDRESS = re.compile(r"^/?$|\.(?:html?|xml|rss|atom|gz)$", re.IGNORECASE)
_ARCGIS_SERVICE = re.compile(r".+/(?:Feature|Map)Server/?", re.IGNORECASE)
# The addresses that people copy from a browser, and where the data behind each is.
_BEHIND_A_PAGE = (
    (
        r"(https://docs\.google\.com/spreadsheets/d/[\w-]+)/(?:edit|view)\b.*?[#?&]gid=(\d+).*",
        r"\1/export?format=csv&gid=\2",
    ),
    (r"(https://docs\.google\.com/spreadsheets/d/[\w-]+)/(?:edit|view)\b.*", r"\1/export?format=xlsx"),
    (
        r"https://github\.com/([^/]+/[^/]+)/blob/(.+\.(?:csv|tsv|xlsx|json|geojson))",
        r"https://raw.githubusercontent.com/\1/\2",
    ),
    (r"(https?://[^/]+)/(?:d|resource)/([a-z0-9]{4}-[a-z0-9]{4})/?", r"\1/resource/\2.json"),
    (r"(https?://[^/]+)/[^/]+/[^/]+/([a-z0-9]{4}-[a-z0-9]{4})/(?:about_data|data_preview)", r"\1/resource/\2.json"),
)
_NEXT_KEY = re.compile(r"(?:@odata\.)?next_?(?:page_?)?(?:url|link|href|cursor|token)?|(?:end_?)?cursor|after", re.I)
_NEXT_AMONG_LINKS = "$.links[?@.rel == 'next'].href"
_ENVELOPE_DEPTH = 3
_OFFSET_PARAMETERS = ("offset", "skip", "start")
_PAGE_PARAMETERS = ("page", "pageNumber", "page_number", "p")
_PAGING_WORDS = re.compile(r"page|offset|limit|has_?more", re.IGNORECASE)


@dataclass
class Sampled:
    """The first pages of a listing."""

    url: str
    pages: list[Page]
    pagination: dict[str, Any] | None = None
    notes: list[str] = field(default_factory=list)


def data_address(url: str) -> str:
    """Return the address of the data behind a page of Google Sheets, GitHub or Socrata, or else the URL itself."""
    for pattern, replacement in _BEHIND_A_PAGE:
        found = re.fullmatch(pattern, url)
        if found:
            return found.expand(replacement)
    return url


class ApiSampler:
    """Makes the few requests that a draft needs."""

    def __init__(self, spider: OneOffSpider, on_request: Callable[[str], None]) -> None:
        self.spider = spider
        self.on_request = on_request
        self.replies: dict[str, Document] = {}

    async def first_pages(self, url: str) -> Sampled | None:
        """Return what is at a URL, or None if it is a web page, a sitemap or a feed."""
        path = urlsplit(url).path
        if _ARCGIS_SERVICE.fullmatch(path):
            url = await self._only_layer(url)
        if is_paged_by_address(url):
            return Sampled(url, await self._pages(url, None, "row"))
        if _PAGE_ADDRESS.search(path) and "?" not in url:
            return None
        must_be_data = _DATA_ADDRESS.search(path) is not None
        try:
            page = Page(await self._fetch(PageRequest(url, url)))
        except FetchFailed:
            if must_be_data:
                raise
            return None
        if not must_be_data and _is_web_page(page):
            return None
        if page.doc.status != 200:
            raise Unreadable("http_error", f"the server answered HTTP {page.doc.status}")
        return Sampled(url, [page])

    def remember(self, url: str, doc: Document) -> Page:
        """Take a reply that was fetched elsewhere, so that it is not asked for again."""
        self.replies[url] = doc
        return Page(doc)

    async def add_pages(self, sampled: Sampled, each: str, rows: int) -> None:
        """Try the ways of paging that the first reply suggests, and keep the one that gives further rows."""
        if is_paged_by_address(sampled.url):
            return
        first = sampled.pages[0]
        for pagination in _ways_to_page(sampled.url, first, rows):
            try:
                pages = await self._pages(sampled.url, pagination, each)
            except (Unreadable, FetchFailed):
                continue
            # A next link that is null today will be needed once the listing grows.
            if len(pages) > 1 or "template" not in pagination:
                sampled.pagination = pagination
                sampled.pages = pages
                return
        total = stated_total(json_of(first)) if first.format == "json" else None
        if total and total > rows:
            sampled.notes.append(f"The reply has {rows:,} of {total:,} rows. Give the draft `discovery.pagination`.")

    async def _pages(self, url: str, pagination: dict[str, Any] | None, each: str) -> list[Page]:
        changes = {
            "discovery": Discovery.model_validate({"pagination": pagination}),
            "extractors": {"sites": Extractor(each=each)},
        }
        pager = Pager(self.spider.connector.model_copy(update=changes), self._fetch, lambda locator: False)
        pages = []
        async for doc in pager.pages(url):
            pages.append(Page(doc))
            if len(pages) == PAGES_SAMPLED:
                break
        if not pages:
            raise Unreadable("not_a_table", "it has no rows")
        return pages

    async def _only_layer(self, url: str) -> str:
        """Return the address of an ArcGIS service's one layer."""
        address, mark, query = url.partition("?")
        described = f"{address}?{'&'.join(filter(None, (query, 'f=json')))}"
        service = json_of(Page(await self._fetch(PageRequest(described, described))))
        check_for_error(service)
        layers = service.get("layers") or [] if isinstance(service, dict) else []
        if len(layers) != 1:
            names = ", ".join(f"/{layer.get('id')} ({layer.get('name')})" for layer in layers[:20])
            raise Unreadable("not_a_table", f"it is a whole ArcGIS service; add a layer to its address: {names}")
        layer = f"{address.rstrip('/')}/{layers[0].get('id')}"
        if not ARCGIS_LAYER.fullmatch(layer):
            raise Unreadable("not_a_table", "its layer has no number")
        return layer + mark + query

    async def _fetch(self, request: PageRequest) -> Document:
        if request.url not in self.replies:
            self.on_request(request.url)
            response = await self.spider.download(request.url, {PURPOSE: API})
            self.replies[request.url] = document_of(self.spider.connector.id, response)
        return replace(self.replies[request.url], final_url=request.locator)


def _is_web_page(page: Page) -> bool:
    """Whether a reply is for people to read. An error counts, unless it is in JSON."""
    if is_markup(page) or page.is_pdf:
        return True
    if page.is_html and "<" in page.source[:1024]:
        return True
    return page.doc.status != 200 and page.format != "json"


def _ways_to_page(url: str, first: Page, rows: int) -> Iterator[dict[str, Any]]:
    """Yield values for `discovery.pagination`, the surest first."""
    if next_link(first, LINK_HEADER):
        yield {"next": LINK_HEADER}
    reply = json_of(first) if first.format == "json" else None
    envelope = dict(_scalars(reply, "$", _ENVELOPE_DEPTH))
    for path, (key, value) in envelope.items():
        if _NEXT_KEY.fullmatch(key) or (key == "offset" and isinstance(value, str)):
            yield from _ways_by_next(path, key, value)
    if any(compile_json_path(_NEXT_AMONG_LINKS)(reply or {})):
        yield {"next": _NEXT_AMONG_LINKS}
    yield from _ways_by_number(url, reply, rows)


def _ways_by_number(url: str, reply: Any, rows: int) -> Iterator[dict[str, Any]]:
    """Yield templates with an offset or a page number, if the URL or the reply speaks of more rows."""
    envelope = dict(_scalars(reply, "$", _ENVELOPE_DEPTH))
    given = dict(parse_qsl(urlsplit(url).query))
    said = [*given, *(key for key, _ in envelope.values())]
    if not any(map(_PAGING_WORDS.search, said)) and (stated_total(reply) or 0) <= rows:
        return
    by_offset = [name for name in _OFFSET_PARAMETERS if name in said]
    by_page = [name for name in _PAGE_PARAMETERS if name in said]
    for name in dict.fromkeys([*by_offset, *by_page, "page", "offset"]):
        if name in _OFFSET_PARAMETERS:
            yield {"template": f"&{name}={{n}}", "start": 0, "step": rows}
            continue
        stated = [given.get(name), *(value for key, value in envelope.values() if key == name)]
        yield {"template": f"&{name}={{n}}", "start": 0 if 0 in stated or "0" in stated else 1}


def _ways_by_next(path: str, key: str, value: Any) -> Iterator[dict[str, Any]]:
    """Yield the ways to use a key such as `next`, which may hold a link, a number or a cursor."""
    if value is None:
        if not re.search("cursor|token|after", key, re.IGNORECASE):
            yield {"next": path}
        return
    if isinstance(value, str) and value.startswith(("http", "/", "?")):
        yield {"next": path}
        return
    if type(value) is int:
        names = ["page", "offset"]
    elif "token" in key.lower():
        names = ["page_token" if "_" in key else "pageToken", key]
    else:
        names = [key if key in ("after", "offset") else "cursor", "after"]
    for name in names:
        yield {"next": path, "template": f"&{name}={{n}}"}


def _scalars(data: Any, path: str, depth: int) -> Iterator[tuple[str, tuple[str, Any]]]:
    """Yield the path, key and value of everything in a reply that is outside its lists."""
    if not isinstance(data, dict) or not depth:
        return
    for key, value in data.items():
        if isinstance(value, dict) and "href" in value:
            yield child_path(path, key), (key, value["href"])
        elif isinstance(value, dict):
            yield from _scalars(value, child_path(path, key), depth - 1)
        elif not isinstance(value, list):
            yield child_path(path, key), (key, value)
