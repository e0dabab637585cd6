"""Where a rule looks: a whole page, or one container of `each`, in HTML, XML or JSON."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from dci_scrapy.config.expressions import compile_jmespath, compile_json_path
from dci_scrapy.extract.markup import text_of, xml_selector, xml_text
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import jsonld_nodes, read_json, types_of
from dci_scrapy.model.errors import Unreadable

RULE_SECONDS = 5  # of CPU for one extractor on one page, and as much again for each MB


@dataclass(slots=True)
class Scope:
    """Plain text, in which only a regex finds anything. `node` is None for the whole page."""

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

    def documents(self) -> Iterable[Any]:
        """The JSON that a path is tried on."""
        return ()

    def jsonld(self, type_name: str) -> list[Any]:
        """The container's own nodes of a type. It borrows the page's only if that has just one."""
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
        find = compile_json_path(each) if each.startswith("$") else compile_jmespath(each)
        return [JsonScope(self.page, self.deadline, item) for data in self.documents() for item in spread(find(data))]


class HtmlScope(Scope):
    def select(self, selector: str) -> Iterator[Scope]:
        top = self.page.tree if self.node is None else self.node
        first = top.css_first(selector)
        if first is None:
            return
        yield HtmlScope(
            self.page, self.deadline, first
        )  # most rules stop here, and the rest of the page is never searched
        seen = {first.mem_id}
        for node in top.css(selector):
            if node.mem_id not in seen:
                seen.add(node.mem_id)
                yield HtmlScope(self.page, self.deadline, node)

    def text(self) -> str:
        if self.node is None:
            return self.page.text
        return (self.attribute("content") or "") if self.node.tag == "meta" else text_of(self.node)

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
    def text(self) -> str:
        if self.node is None:
            return self.page.source
        return self.node if isinstance(self.node, str) else orjson.dumps(self.node).decode()

    def documents(self) -> list[Any]:
        return [self.page.json if self.node is None else self.node]


def whole_page(page: Page) -> Scope:
    deadline = time.thread_time() + RULE_SECONDS * (1 + len(page.doc.body) / 2**20)
    return {"html": HtmlScope, "xml": XmlScope, "json": JsonScope}.get(page.format, Scope)(page, deadline)


def spread(found: Iterable[Any]) -> Iterator[Any]:
    """A path that leads to a list finds its items."""
    for value in found:
        yield from (item for item in (value if isinstance(value, list) else [value]) if item is not None)
