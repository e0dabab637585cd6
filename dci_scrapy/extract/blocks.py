"""A document as a visitor sees it: blocks of text, in reading order, each with its place in the layout."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborNode

TAB_CLASS = re.compile(r"tab(?!le)|pill", re.IGNORECASE)
TAB_ANCESTORS = 4  # boxes around a tab, one of which has its class


@dataclass(slots=True, eq=False)
class Box:
    """An element of the layout. It holds the blocks from `first` up to, but without, `end`."""

    tag: str
    parent: "Box | None" = None
    depth: int = 0
    first: int = 0
    end: int = 0
    classes: str = ""
    landmark: str = ""  # menu, header, footer, aside, form or dialog; empty in the content
    is_folded: bool = False  # in a closed tab or accordion, which a visitor can open
    heading: int = 0  # 1 inside an <h1>, and so on
    link: str = ""  # where the link around it leads
    cell: "Cell | None" = None
    is_panel: bool = False  # marked as a tab's or an accordion's content, whether open or closed


def has_class(box: Box | None, pattern: re.Pattern[str], levels: int) -> bool:
    """Tell whether a box, or one of the nearest around it, has a class that matches."""
    for _ in range(levels):
        if box is None:
            return False
        if box.classes and _matches(pattern, box.classes):
            return True
        box = box.parent
    return False


@lru_cache(maxsize=8192)  # a website's pages share their class names
def _matches(pattern: re.Pattern[str], classes: str) -> bool:
    return pattern.search(classes) is not None


class Cell(NamedTuple):
    """A position in a table. Tables are numbered through the document."""

    table: int
    row: int
    column: int


@dataclass(slots=True, eq=False)
class Block:
    """A paragraph, heading, list item, table cell or line."""

    text: str
    box: Box
    shared_depth: int = 0  # the depth of the smallest box that holds this block and the one before
    link: str = ""  # where it leads, if all of its text is in a link
    parts: tuple[str, ...] = ()  # its text in pieces, if it is only a row of inline elements

    @property
    def heading(self) -> int:
        """1 for a main heading, down to 6; 0 for any other text."""
        return self.box.heading

    @property
    def landmark(self) -> str:
        """`menu`, `header`, `footer`, `aside`, `form` or `dialog`; empty in the content."""
        return self.box.landmark


class Embed(NamedTuple):
    """An element that may hold a map: a link, a frame, or one with coordinates as attributes."""

    node: LexborNode
    box: Box
    position: int  # how many blocks come before it


class SetAside(NamedTuple):
    """A menu or the like that is read only on request. Menus are nearly half of a typical page."""

    position: int  # how many blocks come before it
    read: Callable[[], str]  # its visible text


@dataclass(slots=True)
class Layout:
    """All that one pass over a document finds. The text of `set_aside` is in no block."""

    blocks: list[Block] = field(default_factory=list)
    embeds: list[Embed] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)

    @property
    def text(self) -> str:
        """One line a block, with what was set aside in its place."""
        lines = [block.text for block in self.blocks]
        for part in reversed(self.set_aside):
            lines.insert(part.position, part.read())
        return "\n".join(filter(None, lines))


def layout_of_text(text: str) -> Layout:
    """Make a block of each line of plain text."""
    box = Box("body")
    lines = [" ".join(line.split()) for line in text.splitlines()]
    blocks = [Block(line, box) for line in lines if line]
    box.end = len(blocks)
    return Layout(blocks)
