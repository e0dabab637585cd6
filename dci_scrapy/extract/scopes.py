"""Where a rule looks: a whole page, or one container of `each`, in HTML, XML or JSON."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape
from typing import Any

import orjson

from dci_scrapy.config.expressions import compile_path
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.extract.blocks import Block
from dci_scrapy.extract.markup import text_of, xml_selector, xml_text
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.script_data import list_named
from dci_scrapy.extract.structured import jsonld_nodes, read_json, types_of
from dci_scrapy.extract.walk import lay_out
from dci_scrapy.model.errors import Unreadable

RULE_SECONDS = 5  # of CPU for one extractor on one page, and as much again for each MB


@dataclass(slots=True)
class Scope:
    """Plain text or a PDF, in which only a regex or a label finds anything. `node` is None for the whole page."""

    page: Page
    deadline: float
    node: Any = None

    def check_time(self) -> None:
        if time.thread_time() > self.deadline:
            raise Unreadable("rules_timeout", "The rules took too long on this page; narrow their selectors")

    def select(self, selector: str) -> Iterator["Scope"]:
        return iter(())

    def text(self) -> str:
        return self.page.text

    def attribute(self, name: str) -> str | None:
        return None

    def blocks(self) -> list[Block]:
        """Return the visible text in which a label is looked for."""
        return self.page.blocks if self.node is None else []

    def as_page(self) -> Page:
        """Return the container as a page of its own, for a parser."""
        return self._page_of(self.text(), "text/plain")

    def _page_of(self, source: str, content_type: str) -> Page:
        headers = self.page.doc.headers | {"content-type": f"{content_type}; charset=utf-8"}
        return Page(replace(self.page.doc, body=source.encode(errors="replace"), headers=headers))

    def documents(self) -> Iterable[Any]:
        """Return the JSON that a path is tried on."""
        return ()

    def jsonld(self, type_name: str) -> list[Any]:
        """Return the container's own nodes of a type. It borrows the page's only if that has just one."""
        wanted = type_name.rpartition("/")[2].lower()
        if self.node is not None:
            own = [node for node in jsonld_nodes(list(self.documents())) if wanted in types_of(node)]
            if own:
                return own
        on_page = [node for node in self.page.jsonld if wanted in types_of(node)]
        return on_page if self.node is None or len(on_page) == 1 else []

    def containers(self, each: str) -> Iterable["Scope"]:
        if not each.startswith("$") and not isinstance(self, JsonScope):
            return self.select(each)
        find = compile_path(each)
        found = []
        for data in self.documents():
            found += [JsonScope(self.page, self.deadline, item) for item in spread(find(data))]
        return found


class HtmlScope(Scope):
    """An HTML page, or one element of it."""

    def select(self, selector: str) -> Iterator[Scope]:
        top = self.page.tree if self.node is None else self.node
        first = top.css_first(selector)
        if first is None:
            return
        # Most rules stop at the first, and the rest of the page is then never searched.
        yield HtmlScope(self.page, self.deadline, first)
        seen = {first.mem_id}
        for node in top.css(selector):
            if node.mem_id not in seen:
                seen.add(node.mem_id)
                yield HtmlScope(self.page, self.deadline, node)

    def text(self) -> str:
        if self.node is None:
            return self.page.text
        if self.node.tag == "meta":
            return self.attribute("content") or ""
        return text_of(self.node)

    def blocks(self) -> list[Block]:
        return self.page.blocks if self.node is None else lay_out(self.node).blocks

    def as_page(self) -> Page:
        markup = self.node.html or ""
        if self.node.tag == "tr":  # a row means little without its table's header
            markup = f"<table>{_header_row(self.node)}{markup}</table>"
        return self._page_of(f'<html lang="{escape(self.page.locale)}"><body>{markup}', "text/html")

    def attribute(self, name: str) -> str | None:
        return None if self.node is None else self.node.attributes.get(name.lower())

    def documents(self) -> Iterator[Any]:
        if self.node is None:
            yield from self.page.embedded_json
            nodes = self.page.jsonld  # first, since it decodes the blocks' entities
            yield from self.page.jsonld_blocks
            yield from nodes
        else:
            yield from filter(None, (read_json(script.text()) for script in self.node.css('script[type*="json" i]')))


class XmlScope(Scope):
    """An XML document, or one element of it. Namespaces are ignored."""

    def select(self, selector: str) -> Iterator[Scope]:
        top = self.page.xml if self.node is None else self.node
        return (XmlScope(self.page, self.deadline, element) for element in xml_selector(selector)(top))

    def text(self) -> str:
        return self.page.text if self.node is None else xml_text(self.node)

    def attribute(self, name: str) -> str | None:
        attributes = (self.page.xml if self.node is None else self.node).attrib
        local = name.rpartition(":")[2]
        return next((value for key, value in attributes.items() if key.rpartition("}")[2] == local), None)


class JsonScope(Scope):
    """A JSON document, or one value in it."""

    def text(self) -> str:
        if self.node is None:
            return self.page.source
        return self.node if isinstance(self.node, str) else orjson.dumps(self.node).decode()

    def documents(self) -> list[Any]:
        return [self.page.json if self.node is None else self.node]


_SCOPES = {"html": HtmlScope, "xml": XmlScope, "json": JsonScope}


def whole_page(page: Page, extractor: Extractor | None = None) -> Scope:
    """Return the scope of a page, or of the JSON in it that the extractor's `json` or `jsonList` names."""
    deadline = time.thread_time() + RULE_SECONDS * (1 + len(page.doc.body) / 2**20)
    if extractor and extractor.json_list:
        return JsonScope(page, deadline, list_named(page, extractor.json_list))
    if extractor and extractor.json_in:
        return JsonScope(page, deadline, _json_in_element(page, extractor.json_in))
    scope_class = _SCOPES.get(page.format, Scope)
    return scope_class(page, deadline)


def _json_in_element(page: Page, selector: str) -> Any:
    element = page.tree.css_first(selector)
    data = json_in_text(element.text()) if element else None
    if data is None:
        raise Unreadable("invalid_json", f"The page has no JSON in {selector}")
    return data


def json_in_text(text: str) -> Any:
    """Read the JSON in an element's text, or None. Objects with commas between them count as a list."""
    if text.lstrip().startswith("{"):
        several = read_json(f"[{text}]")
        if isinstance(several, list) and len(several) > 1:
            return several
    return read_json(text)


def spread(found: Iterable[Any]) -> Iterator[Any]:
    """Yield what a path found, with the items of a list in its place, and without nulls."""
    for value in found:
        items = value if isinstance(value, list) else [value]
        yield from (item for item in items if item is not None)


def _header_row(row: Any) -> str:
    """Return the markup of the row of headings above a table's row, if there is one."""
    table = row.parent
    while table is not None and table.tag != "table":
        table = table.parent
    first = table.css_first("tr") if table else None
    if first is None or first.mem_id == row.mem_id or first.css_first("td"):
        return ""
    return first.html or ""
