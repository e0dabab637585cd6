"""A document, decoded and parsed at most once however many readers look at it."""

import re
from typing import Any, Literal, NamedTuple
from urllib.parse import urljoin

import orjson
from propcache.api import cached_property  # the standard one takes a lock in Python 3.11
from selectolax.lexbor import LexborHTMLParser
from w3lib.encoding import html_to_unicode

from dci_scrapy.extract.blocks import Block, Layout, layout_of_text
from dci_scrapy.extract.markup import parse_html, parse_xml, text_of, xml_text
from dci_scrapy.extract.pdf import read_pdf
from dci_scrapy.extract.structured import assigned_json, jsonld_nodes, read_json
from dci_scrapy.extract.visibility import classes_hidden_by_styles
from dci_scrapy.extract.walk import lay_out, visible_text
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue

Format = Literal["html", "json", "xml", "pdf", "workbook", "text"]

_LONGEST_BASE = 2000
_MOST_HEADINGS = 20
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # XLSX and XLS
_ROOT = re.compile(rb"<(?:(?P<html>!doctype html|html)|rss|feed|urlset|sitemapindex|kml)[\s>]", re.IGNORECASE)
_JSON_START = re.compile(rb'\{\s*["}]|\[\s*[\[\]{"]')


class Script(NamedTuple):
    """A <script> element."""

    kind: str  # its type, in lower case
    code: str
    id: str


class Page:
    """A fetched document, with each view of it made on first use."""

    def __init__(self, doc: Document) -> None:
        self.doc = doc
        self.url = doc.final_url
        self.issues: list[Issue] = []

    @cached_property
    def format(self) -> Format:
        """By the first bytes where they are plain, since servers mislabel; otherwise by the content type."""
        if self.doc.body.startswith(_WORKBOOK_STARTS):
            return "workbook"
        start = self.doc.body[:1024].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # UTF-16 too
        declared = self.doc.content_type.partition(";")[0].lower()
        if start.startswith(b"%PDF-"):
            return "pdf"
        if _JSON_START.match(start):
            return "json"
        root = _ROOT.search(start) if start.startswith(b"<") else None
        if root:
            return "html" if root["html"] else "xml"
        if start.startswith(b"<?xml") and "html" not in declared:
            return "xml"
        labels: tuple[Format, ...] = ("html", "json", "xml", "pdf")
        for label in labels:
            if label in declared:
                return label
        return "html" if start.startswith(b"<") else "text"

    @property
    def is_html(self) -> bool:
        return self.format == "html"

    @property
    def is_pdf(self) -> bool:
        return self.format == "pdf"

    @cached_property
    def source(self) -> str:
        """The body as text."""
        return html_to_unicode(self.doc.content_type, self.doc.body)[1]

    @cached_property
    def tree(self) -> LexborHTMLParser:
        """Shared by every reader of this page, so none may change it."""
        return parse_html(self.source)

    @cached_property
    def json(self) -> Any:
        try:
            return orjson.loads(self.source)
        except orjson.JSONDecodeError as error:
            code = "too_deep" if "depth" in error.msg else "invalid_json"
            raise Unreadable(code, f"The body cannot be read as JSON: {error}") from None

    @cached_property
    def xml(self) -> Any:
        """The root, as an lxml element."""
        return parse_xml(self.doc.body)

    @cached_property
    def layout(self) -> Layout:
        """What a visitor sees, whether the document is HTML, a PDF or plain text."""
        if self.is_pdf:
            return read_pdf(self.doc.body)
        if not self.is_html:
            return layout_of_text(self.text)
        if self.tree.body is None:
            return Layout()
        return lay_out(self.tree.body, classes_hidden_by_styles(self.tree))

    @property
    def blocks(self) -> list[Block]:
        """The visible paragraphs, headings and cells, in reading order. Plain menus are left out."""
        return self.layout.blocks

    @cached_property
    def text(self) -> str:
        """The visible text, one line a block."""
        if self.is_html:
            return visible_text(self.tree.body, classes_hidden_by_styles(self.tree)) if self.tree.body else ""
        if self.is_pdf:
            return self.layout.text
        return xml_text(self.xml) if self.format == "xml" else self.source

    @cached_property
    def title(self) -> str:
        """An HTML page's <title>. A PDF's title property is not read: it is often another document's."""
        node = self.tree.css_first("title") if self.is_html else None
        if node is None or (node.parent is not None and node.parent.tag == "svg"):
            return ""
        return " ".join(node.text().split())

    @cached_property
    def h1(self) -> str:
        """An HTML page's first main heading that has words."""
        for node in self.tree.css("h1")[:_MOST_HEADINGS] if self.is_html else ():
            words = text_of(node)
            if words:
                return words.replace("\n", " ")
        return ""

    @cached_property
    def locale(self) -> str:
        """The declared language with any region, such as `es-MX`; empty if there is none."""
        root = self.tree.root if self.is_html else None
        declared = root.attributes.get("lang") if root else None
        declared = declared or self.doc.headers.get("content-language", "")
        return declared.partition(",")[0].strip().replace("_", "-")

    @property
    def lang(self) -> str:
        """The declared language without its region, such as `de`; empty if there is none."""
        return self.locale.partition("-")[0].lower()

    @cached_property
    def canonical(self) -> str | None:
        link = self.tree.css_first('link[rel~="canonical" i][href]') if self.is_html else None
        return self.absolute(link.attributes["href"] or "") if link else None

    def absolute(self, link: str) -> str | None:
        """None unless the link leads to an http or https address."""
        return absolute_url(self.url, link)

    def meta(self, name: str) -> str | None:
        """The content of the first `<meta>` with this name, property or itemprop."""
        return next(iter(self.metas.get(name.lower(), ())), None)

    @cached_property
    def metas(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.tree.css("meta[content]") if self.is_html else ():
            attributes = node.attributes
            content = (attributes["content"] or "").strip()
            for name in {attributes.get(label) for label in ("name", "property", "itemprop")}:
                if name and content:
                    found.setdefault(name.strip().lower(), []).append(content)
        return found

    @cached_property
    def scripts(self) -> list[Script]:
        """Those that the page holds, and does not only link to."""
        found = []
        for node in self.tree.tags("script") if self.is_html else ():
            attributes = node.attributes
            if "src" not in attributes:
                kind = (attributes.get("type") or "").lower()
                found.append(Script(kind, node.text(), attributes.get("id") or ""))
        return found

    @cached_property
    def jsonld_blocks(self) -> list[Any]:
        scripts = [code for kind, code, _ in self.scripts if "ld+json" in kind]
        blocks = [read_json(script) for script in scripts if script.strip()]
        unreadable = blocks.count(None)
        if unreadable:
            message = f"{unreadable} of {len(blocks)} JSON-LD blocks could not be read"
            self.issues.append(Issue("invalid_jsonld", "warning", message, self.url))
        return [block for block in blocks if block is not None]

    @cached_property
    def jsonld(self) -> list[dict[str, Any]]:
        """Every typed node, nested ones included, in the page's order."""
        return list(jsonld_nodes(self.json if self.format == "json" else self.jsonld_blocks))

    @cached_property
    def embedded_json(self) -> list[Any]:
        """An application's data: JSON script blocks such as `__NEXT_DATA__`, and `window.x = {…}`."""
        blocks = []
        for kind, code, _ in self.scripts:
            if "ld+json" not in kind:
                blocks.append(read_json(code) if "json" in kind else assigned_json(code))
        return [block for block in blocks if isinstance(block, dict | list)]


def base_url(outer: str, declared: str | None) -> str:
    """What a document says that its links are relative to. A huge one would be copied into every link."""
    url = absolute_url(outer, declared or "")
    return url if url and len(url) <= _LONGEST_BASE else outer


def absolute_url(base: str, link: str) -> str | None:
    try:
        url = urljoin(base, link.strip())
    except ValueError:
        return None
    return url if link.strip() and url.lower().startswith(("http://", "https://")) else None
