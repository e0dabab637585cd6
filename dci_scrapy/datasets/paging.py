"""Walks the pages of an API: by number or offset, by next link, or as ArcGIS and Socrata page theirs.

A walk that cannot show that it reached the end raises Unreadable, so that nothing is removed.
"""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urljoin, urlsplit

from dci_scrapy.config.expressions import LINK_HEADER, compile_json_path, compile_path
from dci_scrapy.config.schema import Connector, Pagination
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.scopes import spread
from dci_scrapy.extract.tables.formats import json_items, json_of, list_path, read_tables
from dci_scrapy.extract.tables.items import check_for_error, has_more_rows, rows_in, stated_total
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable

MAX_PAGES = 1000
SOCRATA_PAGE_ROWS = 5000
ARCGIS_IDS_A_REQUEST = 100  # so that the URL stays within what servers accept

ARCGIS_LAYER = re.compile(r"(?P<layer>.+/(?:Feature|Map)Server/\d+)(?P<query>/query)?/?", re.IGNORECASE)
_SOCRATA = re.compile(r"/resource/[a-z0-9]{4}-[a-z0-9]{4}\.(?:json|geojson|csv)")
_NEXT_IN_LINK_HEADER = re.compile(r'<([^<>]+)>[^,<]*;\s*rel="?(?:[^",]* )?next\b', re.IGNORECASE)
_PAST_THE_END = (400, 404, 416)  # what servers answer for a page after the last
_URL_SHOWN_MAX = 200  # characters, in a message


class PageRequest(NamedTuple):
    """One request of a walk."""

    url: str
    locator: str  # its lasting name, which a cursor is not


Fetch = Callable[[PageRequest], Awaitable[Document]]


class Pager:
    """Yields every page of one seed. `was_read` tells whether an earlier run got a page of that name."""

    def __init__(self, connector: Connector, fetch: Fetch, was_read: Callable[[str], bool]) -> None:
        self.connector = connector
        self.fetch = fetch
        self.was_read = was_read
        pagination = connector.discovery.pagination
        self.max_pages = pagination.max if pagination and "max" in pagination.model_fields_set else MAX_PAGES

    async def pages(self, seed: str) -> AsyncIterator[Document]:
        count = 0
        async for doc in self._walk(seed):
            count += 1
            if count > self.max_pages:
                raise _cut_short(f"it has more than {self.max_pages:,} pages; raise discovery.pagination.max")
            yield doc

    def _walk(self, seed: str) -> AsyncIterator[Document]:
        pagination = self.connector.discovery.pagination
        if pagination and pagination.next:
            return self._by_link(seed, pagination)
        if pagination:
            return self._by_number(seed, pagination)
        if not is_paged_by_address(seed):
            return self._single(seed)
        if ARCGIS_LAYER.fullmatch(urlsplit(seed).path):
            return self._arcgis(seed)
        return self._socrata(seed)

    async def _get(self, url: str) -> Document:
        return _answered(await self.fetch(PageRequest(url, url)))

    async def _single(self, url: str) -> AsyncIterator[Document]:
        yield await self._get(url)

    async def _by_number(self, seed: str, pagination: Pagination) -> AsyncIterator[Document]:
        """Count pages, or rows where `step` is above 1, until a page is empty or the stated total is reached."""
        number = pagination.start
        progress = _Progress()
        while not progress.is_complete:
            url = with_template(seed, pagination.template, number)
            doc = await self.fetch(PageRequest(url, url))
            may_have_ended = progress.rows and not progress.expects_more
            if doc.status in _PAST_THE_END and may_have_ended and (progress.was_short or not self.was_read(url)):
                return
            page = Page(_answered(doc))
            rows = self._rows(page)
            if progress.is_repeat(rows):
                if progress.was_short and may_have_ended:  # some servers give the last page again
                    return
                raise _cut_short(f"{url} repeats an earlier page; check discovery.pagination")
            if not rows:
                progress.require_end()
                if not progress.rows:
                    yield doc
                return
            progress.add(rows, page)
            yield _paged(doc)
            # A server may give fewer rows than were asked for, and none must be skipped.
            number += min(pagination.step, len(rows))

    async def _by_link(self, seed: str, pagination: Pagination) -> AsyncIterator[Document]:
        """Follow each page's next link or cursor, until a page has none."""
        request = PageRequest(seed, seed)
        asked = {seed}
        progress = _Progress()
        while True:
            page = Page(_answered(await self.fetch(request)))
            rows = self._rows(page)
            progress.add(rows, page)
            yield _paged(page.doc)
            link = next_link(page, pagination.next or "")
            if not link:
                break
            locator = f"{seed}#page={len(asked) + 1}"
            if pagination.template:
                request = PageRequest(with_template(seed, pagination.template, quote(link, safe="")), locator)
            else:
                request = PageRequest(urljoin(request.url, link), locator)
            if urlsplit(request.url).netloc != urlsplit(seed).netloc:
                raise _cut_short("its next link leads to another host")
            if request.url in asked:
                if rows:
                    raise _cut_short("its next link leads to a page that was already read")
                break
            asked.add(request.url)
        progress.require_end()

    def _socrata(self, seed: str) -> AsyncIterator[Document]:
        """Page a Socrata dataset by `$limit` and `$offset`."""
        given = _parameters(seed)
        if "$order" not in given and "$group" not in given:  # without an order, pages may overlap
            seed = _with_parameters(seed, {"$order": ":id"})
        size = given.get("$limit", "")
        step = max(2, int(size)) if size.isdecimal() else SOCRATA_PAGE_ROWS
        pagination = Pagination(template=f"&$limit={step}&$offset={{n}}", start=0, step=step)
        return self._by_number(seed, pagination)

    async def _arcgis(self, seed: str) -> AsyncIterator[Document]:
        """Read a layer from its address, or go on with a query that the seed spells out."""
        layer: dict[str, Any] = {}
        if not urlsplit(seed).path.lower().rstrip("/").endswith("/query"):
            layer = await self._arcgis_description(seed)
        url = _arcgis_query(seed, layer)
        coded = [field for field in _fields_of(layer) if field.get("domain")]
        can_page = _capabilities_of(layer).get("supportsPagination", True)
        pages = self._arcgis_by_offset(url) if can_page else self._arcgis_by_ids(url, layer)
        async for doc in pages:
            yield _paged(doc, {"fields": coded} if coded else {})

    async def _arcgis_description(self, seed: str) -> dict[str, Any]:
        """Return what a layer says of itself. The query works without it, and names any real fault."""
        url = _with_parameters(seed, {"f": "json"})
        page = Page(await self.fetch(PageRequest(url, url)))
        if page.doc.status == 200 and page.format == "json" and isinstance(page.json, dict):
            return page.json
        return {}

    async def _arcgis_by_offset(self, first_url: str) -> AsyncIterator[Document]:
        """Repeat a query with a growing `resultOffset`, while the server says that it left rows out."""
        url = first_url
        progress = _Progress()
        while True:
            page = Page(await self._get(url))
            reply = json_of(page)
            rows = _Rows(rows_in(reply))
            has_more = has_more_rows(reply)
            if progress.is_repeat(rows) or (has_more and not rows):
                raise _cut_short("the server has more rows, but does not give them; use the layer's own address")
            progress.add(rows, page)
            yield page.doc
            if not has_more:
                return
            url = _with_parameters(first_url, {"resultOffset": progress.rows})

    async def _arcgis_by_ids(self, url: str, layer: dict[str, Any]) -> AsyncIterator[Document]:
        """Read an old server, which cannot skip rows but lists all their ids."""
        listing = Page(await self._get(_with_parameters(url, {"returnIdsOnly": "true"}))).json
        check_for_error(listing)
        if not isinstance(listing, dict) or "objectIds" not in listing:
            raise _cut_short("the server does not list its rows' ids")
        ids = sorted(listing["objectIds"] or ())
        size = min(ARCGIS_IDS_A_REQUEST, layer.get("maxRecordCount") or ARCGIS_IDS_A_REQUEST)
        for start in range(0, len(ids), size):
            wanted = ids[start : start + size]
            batch = _with_parameters(url, {"objectIds": ",".join(map(str, wanted))})
            page = Page(_answered(await self.fetch(PageRequest(batch, f"{url}#page={start // size + 1}"))))
            if len(rows_in(json_of(page))) < len(wanted):
                raise _cut_short("the server left out rows that it had listed")
            yield page.doc

    def _rows(self, page: Page) -> "_Rows":
        """Sum up all the rows of a page, whether or not an extractor keeps them."""
        for extractor in self.connector.extractors.values():
            if extractor.each and not extractor.reads_rows:
                selected = json_items(page, extractor).rows
                if page.format != "json" or "[?" not in extractor.each:
                    return _Rows(row.item for row in selected)
                return _Rows(spread(compile_path(list_path(extractor.each))(json_of(page))))
        return _Rows(row.cells for row in read_tables(page, lambda header: False)[0].rows)


class _Rows:
    """The number of a page's rows, and their digest. The rows themselves may not fit in memory."""

    def __init__(self, rows: Iterable[Any]) -> None:
        digest = sha256()
        self._count = 0
        for row in rows:
            digest.update(ascii(row).encode())
            self._count += 1
        self.digest = digest.digest()

    def __len__(self) -> int:
        return self._count


class _Progress:
    """What the pages so far say of whether a listing has ended."""

    def __init__(self) -> None:
        self.rows = 0
        self.was_short = False  # the last page had fewer rows than an earlier one
        self._largest_page = 0
        self._total: int | None = None
        self._says_more = False
        self._seen: set[bytes] = set()

    @property
    def is_complete(self) -> bool:
        return self._total is not None and self.rows >= self._total

    @property
    def expects_more(self) -> bool:
        return self._says_more or (self._total is not None and self.rows < self._total)

    def require_end(self) -> None:
        """Raise Unreadable if the service says that it has more rows than it gave."""
        if self.expects_more:
            raise _cut_short(f"it ends after {self.rows:,} rows, though the service says that it has more")

    def is_repeat(self, rows: _Rows) -> bool:
        return bool(rows) and rows.digest in self._seen

    def add(self, rows: _Rows, page: Page) -> None:
        self._seen.add(rows.digest)
        self.rows += len(rows)
        self.was_short = len(rows) < self._largest_page
        self._largest_page = max(self._largest_page, len(rows))
        reply = json_of(page) if page.format == "json" else None
        self._says_more = has_more_rows(reply)
        total = stated_total(reply)
        if total is not None and total > len(rows):  # otherwise it may count this page alone
            self._total = total


def is_paged_by_address(url: str) -> bool:
    """Whether a URL is an ArcGIS layer's or a Socrata dataset's, which need no `pagination`."""
    path = urlsplit(url).path
    if ARCGIS_LAYER.fullmatch(path):
        return True
    return _SOCRATA.fullmatch(path) is not None and "$query" not in _parameters(url)


def next_link(page: Page, path: str) -> str:
    """Return the link or cursor of the next page, or "" on the last."""
    if path == LINK_HEADER:
        found = _NEXT_IN_LINK_HEADER.search(page.doc.headers.get("link", ""))
        return found[1] if found else ""
    for value in compile_json_path(path)(json_of(page)):
        if isinstance(value, dict):
            value = value.get("href")
        if value and type(value) in (str, int):
            return str(value)
    return ""


def with_template(seed: str, template: str, value: int | str) -> str:
    """Return a seed's URL with a pagination template filled in."""
    suffix = template.replace("{n}", str(value))
    if suffix.startswith(("?", "&")):
        pairs = [pair.partition("=") for pair in suffix[1:].split("&")]
        return _with_parameters(seed, {name: text for name, _, text in pairs})
    path, mark, query = seed.partition("?")
    return f"{path.rstrip('/')}/{suffix.lstrip('/')}{mark}{query}"


def _with_parameters(url: str, parameters: dict[str, Any]) -> str:
    """Set query parameters. The rest is left exactly as written, since it may hold a secret's name."""
    address, _, query = url.partition("?")
    kept = []
    for pair in query.split("&"):
        name = pair.partition("=")[0].replace("%24", "$")
        if pair and name not in parameters:
            kept.append(pair)
    added = [f"{name}={value}" for name, value in parameters.items()]
    return f"{address}?{'&'.join(kept + added)}"


def _parameters(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))


def _arcgis_query(seed: str, layer: dict[str, Any]) -> str:
    """Return the query for all of a layer, in WGS 84. What the seed gives, such as a `where`, is kept."""
    address, mark, query = seed.partition("?")
    address = address.rstrip("/")
    if not address.lower().endswith("/query"):
        address += "/query"
    given = _parameters(seed)
    wanted = {"where": "1%3D1", "outFields": "*"}
    if given.get("f") != "geojson":  # which is in WGS 84 already
        wanted["outSR"] = "4326"
    ids = [field["name"] for field in _fields_of(layer) if field.get("type") == "esriFieldTypeOID"]
    if ids and _capabilities_of(layer).get("supportsOrderBy"):
        wanted["orderByFields"] = quote(ids[0])
    missing = {name: value for name, value in wanted.items() if name not in given}
    if given.get("f") not in ("json", "pjson", "geojson"):
        missing["f"] = "json"
    return _with_parameters(address + mark + query, missing)


def _fields_of(layer: dict[str, Any]) -> list[dict[str, Any]]:
    return layer.get("fields") or []


def _capabilities_of(layer: dict[str, Any]) -> dict[str, Any]:
    return layer.get("advancedQueryCapabilities") or {}


def _answered(doc: Document) -> Document:
    """Return the document, or raise Unreadable if its status is not 200."""
    if doc.status != 200:
        raise Unreadable("http_error", f"{doc.final_url[:_URL_SHOWN_MAX]} answered HTTP {doc.status}")
    return doc


def _paged(doc: Document, meta: dict[str, Any] | None = None) -> Document:
    """Mark a document as one page of several."""
    return replace(doc, meta={"paged": True, **(meta or {})})


def _cut_short(why: str) -> Unreadable:
    return Unreadable("listing_cut_short", f"The listing is not whole, so nothing is removed: {why}")
