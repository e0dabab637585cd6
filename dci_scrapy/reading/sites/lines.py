"""The lines of a page, which every later stage reads and annotates."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from dci_scrapy.extract.blocks import TAB_ANCESTORS, TAB_CLASS, Block, Box, Cell, Embed, Layout, has_class
from dci_scrapy.extract.labels import split_into_parts
from dci_scrapy.model.record import QUOTE_MAX
from dci_scrapy.reading.sites.wording import FIGURE, Wording, wording_of
from dci_scrapy.reading.vocabulary import Terms

MAX_LINES = 5000
MAX_CHARACTERS = 200_000
SHORT_LINE = 70  # up to here a line is a label, a value or a heading; beyond, prose

_FEW_WORDS = 4
_LONGEST_WORD = 30
_BELOW_ALL_HEADINGS = 7
_QUOTE_MARGIN = 70
_RUN_ON = 200  # characters, from which a line may hold headings that lost their markup
_LONGEST_PARAGRAPH = 1000
_MOST_EMBEDS = 10  # of one line
_MOST_PIECES = 3  # inline elements that one line may be set in
_CARD_ANCESTORS = 3
_EMBED_ANCESTORS = 12
_CARD_CLASS = re.compile(r"card|tile|item", re.IGNORECASE)


class Zone(StrEnum):
    """The part of the page that a line lies in. Each is a feature of the candidates found there."""

    CONTENT = "in_content"
    ABOVE = "above_heading"  # banners and menus
    JUST_ABOVE = "just_above_heading"
    ASIDE = "after_main"
    SITES = "under_our_sites"
    ELSEWHERE = "under_other_topic"  # other locations, news
    COMPANY = "under_company_heading"
    FOOTER = "in_footer"


@dataclass(slots=True, eq=False)
class Line:
    """A block, a sentence of one, or a value joined to its label."""

    text: str
    box: Box | None = None
    depth: int = 0  # of the smallest box that holds both this line and the one before
    heading: int = 0
    link: str = ""  # where it leads, if all of it is a link
    cell: Cell | None = None
    first_part: str = ""  # the first of several inline elements
    is_sentence: bool = False  # one of several in a paragraph
    is_pair: bool = False  # a value joined to its label
    is_key: bool = False  # it heads a table's row or column, or a tab
    embeds: tuple[Embed, ...] = ()  # the maps and map links that go with it
    # Set by later stages:
    number: int = 0
    zone: Zone = Zone.CONTENT
    owner: str = ""  # the key of the site whose region it lies in; empty for the page's subject
    is_title: bool = False  # it heads a region
    is_label: bool = False
    label: "Line | None" = None  # the neighbour that the markup sets beside this value
    pair: "Line | None" = None  # this value with its label
    is_short: bool = field(init=False)
    has_digit: bool = field(init=False)
    wording: Wording = field(init=False, repr=False)
    _sentences: "list[Line] | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        self.wording = wording_of(self.text)
        self.is_short = len(self.text) <= SHORT_LINE and not self.is_sentence
        self.has_digit = self.wording.has_digit

    @property
    def terms(self) -> Terms:
        return self.wording.terms

    def has(self, *names: str) -> bool:
        """Tell whether the line holds a term of one of these names."""
        return not self.wording.term_names.isdisjoint(names)

    def is_only(self, *names: str) -> bool:
        """Tell whether the whole line, but for punctuation, is one such term."""
        return self.wording.is_only(*names)

    @property
    def word_count(self) -> int:
        return self.text.count(" ") + 1

    @property
    def rank(self) -> int:
        """The heading's level, with plain text below all headings."""
        return self.heading or _BELOW_ALL_HEADINGS

    @property
    def tag(self) -> str:
        """The element around the line's first words."""
        return self.box.tag if self.box else ""

    def word_before(self, position: int) -> str:
        """Return the word that ends before a position; empty if there is none."""
        words = self.text[max(0, position - _LONGEST_WORD) : position].split()
        return words[-1] if words else ""

    @property
    def is_few_words(self) -> bool:
        return self.is_short and self.word_count <= _FEW_WORDS

    @property
    def is_prose(self) -> bool:
        """Sentences, as opposed to a menu run together, in which most words have a capital."""
        return not self.is_short and self.wording.is_mostly_lower_case

    @property
    def has_figure(self) -> bool:
        """A quick sign of a power, an area or a PUE."""
        return self.wording.has_figure

    @property
    def leads_away(self) -> bool:
        return bool(self.link) and not self.link.startswith(("#", "tel:", "mailto:", "javascript:"))

    @property
    def landmark(self) -> str:
        return self.box.landmark if self.box else ""

    def sentences(self) -> "list[Line]":
        if self.is_pair or len(self.text) <= SHORT_LINE:
            return [self]
        if self._sentences is None:
            self._sentences = [Line(text, is_sentence=True) for text in self.wording.sentences]
        return self._sentences or [self]

    def quote(self, start: int, end: int) -> str:
        """Whole words around a span, as many as a claim may keep."""
        text = self.text
        if len(text) <= QUOTE_MAX:
            return text
        margin = max(0, min(_QUOTE_MARGIN, (QUOTE_MAX - (end - start)) // 2))
        first, last = 0, len(text)
        if start > margin:
            first = text.find(" ", start - margin, start) + 1 or start
        if end + margin < len(text):
            last = max(end, text.rfind(" ", end, end + margin))
        return text[first:last]

    def reworded(self, text: str, *, is_pair: bool = False) -> "Line":
        """A line in the same place, with other words."""
        line = Line(text, self.box, self.depth, self.heading, self.link, self.cell, is_pair=is_pair)
        line.embeds = self.embeds
        return line


def find_terms(text: str) -> Terms:
    """Find the terms of every language's `site` section. The result is shared, so leave it as it is."""
    return wording_of(text).terms


def lines_of(layout: Layout) -> tuple[list[Line], bool]:
    """Make lines of the blocks outside menus. Also return whether the page was too long to take whole."""
    embeds = _embeds_by_block(layout)
    is_all_menu = any(block.heading == 1 and block.landmark == "menu" and not block.link for block in layout.blocks)
    lines: list[Line] = []
    allowance = MAX_CHARACTERS
    depth = 0
    for number, block in enumerate(layout.blocks):
        depth = min(depth, block.shared_depth)
        if block.box.landmark == "menu" and not is_all_menu and not _is_tab(block):
            continue
        if allowance <= 0 or len(lines) >= MAX_LINES:
            return lines[:MAX_LINES], True
        pieces = _pieces(block, allowance)
        pieces[0].depth = depth
        pieces[-1].embeds = tuple(embeds.get(number, ())[:_MOST_EMBEDS])
        lines += pieces
        allowance -= len(block.text)
        depth = block.box.depth
    return lines[:MAX_LINES], allowance < 0 or len(lines) > MAX_LINES


def _embeds_by_block(layout: Layout) -> dict[int, list[Embed]]:
    """An embed goes with the first block inside it, or else with the nearest block in the smallest box."""
    found: dict[int, list[Embed]] = {}
    for embed in layout.embeds:
        number = embed.position
        if _goes_with_earlier_block(embed, len(layout.blocks)):
            number -= 1
        found.setdefault(number, []).append(embed)
    return found


def _goes_with_earlier_block(embed: Embed, block_count: int) -> bool:
    holder: Box | None = embed.box
    for _ in range(_EMBED_ANCESTORS):
        if holder is None or holder.end > holder.first:
            break
        holder = holder.parent
    if holder is None:
        return embed.position >= block_count
    follows_text = holder.first < embed.position and embed.box.tag != "a"
    return follows_text or embed.position >= holder.end


def _is_tab(block: Block) -> bool:
    """Tabs are often marked as a menu, but they name the panels that follow."""
    if block.link and not block.link.startswith("#"):
        return False
    return has_class(block.box, TAB_CLASS, TAB_ANCESTORS)


def _pieces(block: Block, allowance: int) -> list[Line]:
    box = block.box
    if block.parts and not box.heading and _is_a_row_of_boxes(block.parts):
        parts = split_into_parts([block])
        return [Line(part.text, box, max(box.depth - 1, 0), 0, block.link, box.cell) for part in parts]
    line = Line(block.text[:allowance], box, box.depth, box.heading, block.link, box.cell)
    if block.parts:
        line.first_part = block.parts[0]
    return _split_run_on(line) if len(line.text) > _RUN_ON else [line]


def _is_a_row_of_boxes(parts: tuple[str, ...]) -> bool:
    """Tiles and tabs are often bare inline elements. An address or a sentence in pieces is still one line."""
    if any(part[0] in ",.;)" or part[-1] in ",(" or len(part) > SHORT_LINE for part in parts):
        return False
    with_figures = sum([FIGURE.search(part) is not None for part in parts])
    if len(parts) > _MOST_PIECES:
        return True
    if with_figures:
        return len(parts) == _MOST_PIECES and with_figures > 1
    return all(part[0].isupper() for part in parts)


def _split_run_on(line: Line) -> list[Line]:
    """Text saved without its markup runs headings into the sentences around them."""
    text = line.text
    cuts = [0]
    if not text.endswith((".", "!", "?")) or len(text) > _LONGEST_PARAGRAPH:
        for term in line.terms.named("elsewhere").longest():
            if text[term.start].isupper() and text[term.end + 1 : term.end + 2].isupper():
                cuts += [term.start, term.end]
    if len(cuts) == 1:
        return [line]
    pieces = [text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]
    return [line.reworded(piece) for piece in pieces if piece]


def is_in_a_card(line: Line) -> bool:
    """Tell whether a line of a <footer> belongs to a card or an article, and so not to the page."""
    box = line.box
    while box is not None and box.landmark == "footer":
        box = box.parent
    for _ in range(_CARD_ANCESTORS):
        if box is None:
            return False
        if box.tag in ("article", "section", "li", "details", "aside") or _CARD_CLASS.search(box.classes):
            return True
        box = box.parent
    return False
