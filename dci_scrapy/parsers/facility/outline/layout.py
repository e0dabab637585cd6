"""A page as lines of text, without its menus and footers, and with the little of its structure that matters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.nesting import BLOCKS
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.walk import UNSEEN
from dci_scrapy.parsers.facility.lines import SHORT_LINE, Line

MAX_LINES = 5000
MAX_CHARACTERS = 200_000

_MAPS_A_LINE = 10
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_FURNITURE_TAGS = frozenset({"nav", "footer", "dialog"})
_FURNITURE_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "menubar"})
_FURNITURE_NAMES = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|global)[-_])?(?:footer|navbar|mega-?menu|cookie[\w-]*|onetrust[\w-]*)(?:\s|$)", re.I
)
_COUNTER = re.compile(r"data-(?:count(?:er)?(?:-?(?:to|value|end))?|target|to(?:-value)?|number|end|value|stop)")
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")  # soft hyphens and the like, which would split a word
_HOME_LINK = re.compile(r"/|https?://[^/]+/?")
_MAP_LINK = re.compile(r"maps?\b|openstreetmap|waze", re.I)

_Table = list[list[list[Line]]]  # rows of cells


@dataclass
class Layout:
    lines: list[Line] = field(default_factory=list)
    has_footer: bool = False  # the markup set one apart, so none is left among the lines
    is_cut: bool = False


def lay_out(page: Page) -> Layout:
    """From the main heading, if there is one: what comes before it is banners and menus."""
    walk = _Walk(page.url)
    if body := page.tree.body:
        walk.on_from(next(filter(_is_main_heading, body.css("h1")[:5]), body))
    return walk.layout


def _is_main_heading(node: LexborNode) -> bool:
    """Some sites put their logo in an <h1>."""
    link = node.css_first("a[href]")
    return bool(node.text().strip()) and (link is None or not _HOME_LINK.fullmatch(link.attributes["href"] or ""))


class _Walk:
    """One pass over the tree, without recursion."""

    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.layout = Layout()
        self.pieces: list[str] = []
        self.characters = 0
        self.shallowest = 0  # the least depth passed since the last text
        self.line_depth = 0  # of the line in hand, or 0 until it has text
        self.rank = self.links = 0
        self.has_own_words = False
        self.tables: list[_Table] = []  # those that are open

    def on_from(self, first: LexborNode) -> None:
        opened = [(above, "main" if above.tag == "main" else "div", False) for above in _ancestors(first)][::-1]
        node: LexborNode | None = first
        follows_element = False
        while (node is not None or opened) and not self.layout.is_cut:
            if node is None:
                node, tag, is_link = opened.pop()
                self._leave(tag, is_link, len(opened))
                if tag == "main" and any(line.has_figure for line in self.layout.lines):
                    self.layout.has_footer = True  # as is all that follows the main content
                    break
                follows_element = True
            elif (tag := node.tag or "") == "-text":
                self._write(node.text_content or "", len(opened))
                follows_element = False
            elif (tag not in UNSEEN or tag == "iframe") and not self._passes_over(node, tag):
                if follows_element and tag not in ("sup", "sub"):
                    self.pieces.append(" ")  # <b>DC1</b><b>22.5 MW</b> must not become "DC122.5 MW"
                opened.append((node, tag, self._enter(node, tag)))
                node, follows_element = node.first_child, False
                continue
            node = node.next
        self._end_line()

    def _passes_over(self, node: LexborNode, tag: str) -> bool:
        """True for furniture, and for an element whose content is in its attributes, which is taken here."""
        attributes = node.attributes
        if not attributes and tag not in _FURNITURE_TAGS:
            return tag == "iframe"
        names = f"{attributes.get('class') or ''} {attributes.get('id') or ''}"[:500] if tag in BLOCKS else ""
        is_furniture = tag in _FURNITURE_TAGS or attributes.get("role") in _FURNITURE_ROLES
        if is_furniture or (len(names) > 6 and tag not in ("body", "h1") and _names_furniture(names)):
            self.layout.has_footer |= tag == "footer" or "footer" in names or attributes.get("role") == "contentinfo"
            self._end_line()
            return True
        data = {name: value for name, value in attributes.items() if name[:5] == "data-" and value}
        if data and self._counts_up(node, data):
            return True
        if self.layout.lines and _is_map(tag, attributes, data) and len(self.layout.lines[-1].maps) < _MAPS_A_LINE:
            self.layout.lines[-1].maps += (node,)
        return tag == "iframe"

    def _counts_up(self, node: LexborNode, data: dict[str, str]) -> bool:
        """An animated counter shows 0 until a script runs it up to the figure in its attribute."""
        target = next((value for name, value in data.items() if value[0].isdigit() and _COUNTER.fullmatch(name)), None)
        only = node.first_child if target else None
        if only is None or only.next is not None or (only.text_content or "").strip() != "0":
            return False
        self._write(f" {target} ", self.shallowest)
        if node.tag in BLOCKS:
            self._end_line()
        return True

    def _enter(self, node: LexborNode, tag: str) -> bool:
        if tag in BLOCKS:
            self._end_line()
            self.rank = _HEADINGS.get(tag, self.rank)
            if tag == "table":
                self.tables.append([])
            elif self.tables and tag == "tr":
                self.tables[-1].append([])
            elif self.tables and self.tables[-1] and tag in ("td", "th"):
                self.tables[-1][-1].append([])
        is_link = tag == "a" and self._leads_away(node.attributes.get("href") or "")
        self.links += is_link
        return is_link

    def _leave(self, tag: str, is_link: bool, depth: int) -> None:
        self.links -= is_link
        if tag in BLOCKS:
            self._end_line()
            if tag in _HEADINGS:
                self.rank = 0
            elif tag == "table":
                _caption_cells(self.tables.pop())
        self.shallowest = min(self.shallowest, depth)

    def _leads_away(self, link: str) -> bool:
        stays = link.startswith(("#", "tel:", "mailto:", "javascript:")) or self.url.endswith(link.rstrip("/") or "?")
        return bool(link) and not stays and not _MAP_LINK.search(link)

    def _write(self, text: str, depth: int) -> None:
        self.pieces.append(text)
        if not text.isspace():
            self.has_own_words |= not self.links
            if not self.line_depth:
                self.line_depth = self.shallowest + 1
            self.shallowest = depth

    def _end_line(self) -> None:
        if self.line_depth and (text := _tidy("".join(self.pieces))):
            line = Line(text[: MAX_CHARACTERS - self.characters], self.rank, self.line_depth, not self.has_own_words)
            self.layout.lines.append(line)
            if self.tables and self.tables[-1] and self.tables[-1][-1]:
                self.tables[-1][-1][-1].append(line)
            self.characters += len(line.text)
            self.layout.is_cut = self.characters >= MAX_CHARACTERS or len(self.layout.lines) >= MAX_LINES
        self.pieces.clear()
        self.line_depth, self.has_own_words = 0, False


@lru_cache(maxsize=4096)  # a site's pages share their class names
def _names_furniture(names: str) -> bool:
    return _FURNITURE_NAMES.search(names) is not None


def _tidy(text: str) -> str:
    return " ".join((text if text.isascii() else _INVISIBLE.sub("", text)).split())


def _is_map(tag: str, attributes: dict[str, str | None], data: dict[str, str]) -> bool:
    if tag not in ("a", "iframe"):
        return "data-lat" in data or "data-latitude" in data
    return _MAP_LINK.search(f"{attributes.get('href')} {attributes.get('src')} {' '.join(data.values())}") is not None


def _ancestors(node: LexborNode) -> Iterator[LexborNode]:
    while (parent := node.parent) is not None and parent.tag != "html":
        yield (node := parent)


def _caption_cells(table: _Table) -> None:
    """In a grid, a cell means what its column's and its row's headings say. Labels beside values need no caption."""
    heads, *rows = [[" ".join(line.text for line in cell)[:SHORT_LINE] for cell in row] for row in table] or [[]]
    has_values_only = bool(rows) and all(text[:1].isdigit() for text in rows[0])
    if any(head[:1].isdigit() for head in heads) or len(heads) < (2 if has_values_only else 3):
        return
    for texts, cells in zip(rows, table[1:], strict=True):
        for column, (head, cell) in enumerate(zip(heads, cells, strict=False)):
            has_row_head = column > 0 and not texts[0][:1].isdigit()
            for line in cell:
                line.caption = f"{texts[0]} | {head}" if has_row_head else head
