"""The lines of a page, which every later stage reads and annotates."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from dci_scrapy.extract.blocks import TAB_ANCESTORS, TAB_CLASS, Block, Box, Cell, Embed, Layout, has_class
from dci_scrapy.extract.labels import split_into_parts
from dci_scrapy.model.record import QUOTE_MAX
from dci_scrapy.reading.sentences import split_sentences
from dci_scrapy.reading.vocabulary import Terms, vocabulary

MAX_LINES = 5000
MAX_CHARACTERS = 200_000
SHORT_LINE = 70  # up to here a line is a label, a value or a heading; beyond, prose

_FEW_WORDS = 4
_LONGEST_WORD = 30
_BELOW_ALL_HEADINGS = 7
_QUOTE_MARGIN = 70
_LONGEST_CACHED = 400
_LONGEST_ABBREVIATION = 20
_RUN_ON = 200  # characters, from which a line may hold headings that lost their markup
_LONGEST_PARAGRAPH = 1000
_MOST_EMBEDS = 10  # of one line
_MOST_PIECES = 3  # inline elements that one line may be set in
_CARD_ANCESTORS = 3
_EMBED_ANCESTORS = 12
_PROSE_SAMPLE = 3000  # characters
_LOWER_CASE_SHARE = 1 / 3  # of the words of prose, at least
_LONGEST_UNIT_LINE = 29  # characters of a line such as "MW IT load", whose number stands apart
_LOWER_CASE_WORD = re.compile(r" [a-zß-ÿа-я]")
_DIGIT = re.compile(r"\d")
_UNIT = r"(?:[kMG]W\b|[kM]Watt|m[eé]ga[wv]at|m ?[²2]|sq|sf\b|ft|acre|he[ck]tar)"
_FIGURE = re.compile(rf"(?:\d\+? ?|^){_UNIT}|PUE|^[<~ ]{{0,2}}\d{{1,3}}[.,]\d{{1,3}}\+?$", re.IGNORECASE)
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
    _has_figure: bool | None = field(default=None, repr=False)
    _is_prose: bool | None = field(default=None, repr=False)
    _terms: Terms | None = field(default=None, repr=False)
    _names: frozenset[str] = field(default=frozenset(), repr=False)
    _sentences: "list[Line] | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        self.is_short = len(self.text) <= SHORT_LINE and not self.is_sentence
        self.has_digit = _DIGIT.search(self.text) is not None

    @property
    def terms(self) -> Terms:
        if self._terms is None:
            self._terms, self._names = _look_up(self.text)
        return self._terms

    def has(self, *names: str) -> bool:
        """Tell whether the line holds a term of one of these names."""
        if self._terms is None:
            self._terms, self._names = _look_up(self.text)
        return not self._names.isdisjoint(names)

    def is_only(self, *names: str) -> bool:
        """Tell whether the whole line, but for punctuation, is one such term."""
        if not self.has(*names):
            return False
        length = len(self.text.strip(" :.?*"))
        return any(term.end - term.start >= length for term in self.terms.named(*names))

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
        if self.is_short:
            return False
        if self._is_prose is None:
            opening = self.text[:_PROSE_SAMPLE]
            self._is_prose = len(_LOWER_CASE_WORD.findall(opening)) > opening.count(" ") * _LOWER_CASE_SHARE
        return self._is_prose

    @property
    def has_figure(self) -> bool:
        """A quick sign of a power, an area or a PUE."""
        if self._has_figure is None:
            is_possible = self.has_digit or len(self.text) <= _LONGEST_UNIT_LINE
            self._has_figure = is_possible and _FIGURE.search(self.text) is not None
        return self._has_figure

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
            texts = _sentence_texts(self.text)
            self._sentences = self._cut(texts) if len(texts) > 1 else []
        return self._sentences or [self]

    def _cut(self, texts: list[str]) -> "list[Line]":
        """Make lines of this one's sentences, which share the terms that it has already found."""
        sentences = []
        start = 0
        for text in texts:
            sentence = Line(text, is_sentence=True)
            if self._terms is not None:
                sentence._terms = self._terms.between(start, start + len(text)).moved(-start)
                sentence._names = frozenset([term.name for term in sentence._terms])
            sentences.append(sentence)
            start += len(text) + 1
        return sentences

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


def _sentence_texts(text: str) -> list[str]:
    """Split as English would, and mend the breaks after other languages' abbreviations."""
    texts: list[list[str]] = []
    for piece in split_sentences(text):
        last_word = texts[-1][-1].rpartition(" ")[2] if texts else ""
        if len(last_word) <= _LONGEST_ABBREVIATION and Line(last_word.rpartition("-")[2]).is_only("abbreviation"):
            texts[-1].append(piece)
        else:
            texts.append([piece])
    return [" ".join(pieces) for pieces in texts]


def find_terms(text: str) -> Terms:
    """Find the terms of every language's `site` section. The result is shared, so leave it as it is."""
    return _look_up(text)[0]


def _look_up(text: str) -> tuple[Terms, frozenset[str]]:
    return _cached_terms(text) if len(text) <= _LONGEST_CACHED else _terms_and_names(text)


def _terms_and_names(text: str) -> tuple[Terms, frozenset[str]]:
    terms = vocabulary("site").find(text)
    return terms, frozenset([term.name for term in terms])


_cached_terms = lru_cache(maxsize=4096)(_terms_and_names)  # a website's pages share most of their lines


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
    with_figures = sum([_FIGURE.search(part) is not None for part in parts])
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
