"""A page's words, as a model is shown them and as its quotes are looked up."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, NamedTuple

import regex

from dci_scrapy.extract.blocks import Block
from dci_scrapy.extract.page import Page

SENT_CHARACTERS = 12_000
DATA_CHARACTERS = 2_000  # of those, for structured data
SEARCHED_CHARACTERS = 200_000

_MOST_OCCURRENCES = 20
_MOST_CELLS = 2000
_LONGEST_DATUM = 200
_BARRIER = "\x1e"  # a line that no quote can run across
_SURROUNDINGS = ("menu", "footer", "form", "dialog")
_NOT_ABOUT_A_SITE = ("BreadcrumbList", "ListItem", "WebSite", "ImageObject", "SearchAction", "Person")
# These scripts put no space between words, or none before an ending, so each character is a token.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー㎡㎾㎿"
_TOKEN = regex.compile(rf"\d+(?:[.,'’]\d+)*|[{_UNSPACED}{_BARRIER}²]|[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+", regex.V1)
_INSIDE_A_NUMBER = regex.compile(r"(?<=\d) \d{3}(?!\d)")
_OPENING = regex.compile(r"[\p{P}\p{S}]{1,3} ?")
_CLOSING = regex.compile(r"[\p{P}\p{S}]{1,3}$")
_OTHER_FORMS = regex.compile(r"[[\p{Nd}\uff01-\uff5e٫٬]--[0-9]]", regex.V1)


class Span(NamedTuple):
    """Characters of the page's text, from `start` up to but without `end`."""

    start: int
    end: int


class PageText:
    """The title, visible blocks and structured data of a page, one a line."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @cached_property
    def visible(self) -> str:
        """The title and the blocks, without menus, footers, forms and dialogs."""
        lines = [self.page.title, *[block.text for block in self._blocks]]
        return "\n".join(lines)[:SEARCHED_CHARACTERS]

    @cached_property
    def data(self) -> str:
        """The page's JSON-LD, as lines of `name: value`."""
        lines = [line for node in self.page.jsonld for line in _data_lines(node)]
        return "\n".join(lines)[:SEARCHED_CHARACTERS]

    def to_send(self) -> str:
        data = _first_lines(self.data, DATA_CHARACTERS)
        visible = _first_lines(self.visible, SENT_CHARACTERS - len(data))
        return f"{visible}\n{data}".strip()

    @cached_property
    def text(self) -> str:
        """All that a quote may come from. The page's surroundings come last."""
        surroundings = [block.text for block in self.page.blocks if block.landmark in _SURROUNDINGS]
        surroundings += [menu.read() for menu in self.page.layout.set_aside]
        return f"{self._content}\n{_BARRIER}\n" + "\n".join(surroundings)[:SEARCHED_CHARACTERS]

    def is_in_content(self, span: Span) -> bool:
        return span.start < len(self._content)

    def find(self, words: str, within: Span | None = None) -> list[Span]:
        """Find these words as whole tokens. Case, spacing and punctuation between tokens may differ."""
        wanted = tokens_of(words)
        if not wanted:
            return []
        spans, joined, offsets = self._tokens
        first, end = 0, len(spans)
        if within:
            first = bisect_left(spans, (within.start,))
            end = bisect_left(spans, (within.end,))
        needle = f" {' '.join(wanted)} "
        found: list[Span] = []
        position = joined.find(needle, offsets[first], offsets[end] + 1)
        while position >= 0 and len(found) < _MOST_OCCURRENCES:
            number = bisect_left(offsets, position)
            span = Span(spans[number].start, spans[number + len(wanted) - 1].end)
            found.append(self._with_punctuation(span, words))
            position = joined.find(needle, position + 1, offsets[end] + 1)
        return found

    def still_has(self, quote: str) -> bool:
        """Tell whether the content has a quote, other than as the tail of a longer number: `500 m²` of `12 500 m²`."""
        for span in filter(self.is_in_content, self.find(quote)):
            if not (
                _INSIDE_A_NUMBER.match(self.text, max(0, span.start - 1)) or _INSIDE_A_NUMBER.match(self.text, span.end)
            ):
                return True
        return False

    def lines_around(self, span: Span) -> Span:
        """Widen a span to whole lines."""
        end = self.text.find("\n", span.end)
        return Span(self.text.rfind("\n", 0, span.start) + 1, len(self.text) if end < 0 else end)

    def row_around(self, span: Span) -> Span:
        """Widen a span in a table's cell to the cells on either side, which say what its figure is."""
        position = bisect_right(self._starts, span.start) - 1
        if not 0 <= position < len(self._blocks) or span.start >= len(self.visible):
            return span
        cell = self._blocks[position].box.cell
        for neighbour in (position - 1, position + 1):
            other = self._blocks[neighbour].box.cell if 0 <= neighbour < len(self._blocks) else None
            # The cell after a row's second is as often the label of the next value.
            is_own = cell and other and other[:2] == cell[:2] and (neighbour < position or cell.column == 0)
            if is_own:
                span = Span(min(span.start, self._starts[neighbour]), max(span.end, self._starts[neighbour] + 1))
        return span

    def words_at(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def quote(self, span: Span, around: Span, most: int) -> str:
        """Return the page's own words for a span, cut at whole tokens to `most` characters around a part."""
        start = max(span.start, min(around.start - most // 2, span.end - most), around.end - most)
        end = min(span.end, start + most)
        spans = self._tokens[0]
        if start > span.start:
            start = min(around.start, spans[bisect_left(spans, (start,))].start)
        if end < span.end:
            last = bisect_right(spans, end, key=lambda token: token.end) - 1
            end = max(around.end, spans[last].end)
        return " ".join(self.text[start:end].split())[:most]

    def _with_punctuation(self, span: Span, words: str) -> Span:
        """Take in the marks at either end of the words, such as `$` or `)`, where the page has them too."""
        opening, closing = _OPENING.match(words), _CLOSING.search(words)
        start, end = span
        if opening and self.text.endswith(opening[0], 0, start):
            start -= len(opening[0])
        if closing and self.text.startswith(closing[0], end):
            end += len(closing[0])
        return Span(start, end)

    @cached_property
    def _blocks(self) -> list[Block]:
        return [block for block in self.page.blocks if block.landmark not in _SURROUNDINGS]

    @cached_property
    def _starts(self) -> list[int]:
        """Where each block begins in the text."""
        return list(accumulate([len(block.text) + 1 for block in self._blocks], initial=len(self.page.title) + 1))

    @cached_property
    def _content(self) -> str:
        passages = [self.visible, self.data, *islice(_under_headers(self.page.blocks), _MOST_CELLS)]
        return f"\n{_BARRIER}\n".join(passages)

    @cached_property
    def _tokens(self) -> tuple[list[Span], str, list[int]]:
        """Each token's span, all tokens with a space around each, and where in that each one's space is."""
        spans, words, offsets = [], [], [0]
        for token in _TOKEN.finditer(plain_forms(self.text)):
            spans.append(Span(*token.span()))
            words.append(_folded(token[0]))
            offsets.append(offsets[-1] + len(words[-1]) + 1)
        return spans, f" {' '.join(words)} ", offsets


def tokens_of(words: str) -> list[str]:
    return [_folded(token) for token in _TOKEN.findall(plain_forms(words)) if token != _BARRIER]


def plain_forms(text: str) -> str:
    """Write other scripts' digits, and full-width letters, in ASCII. Every character keeps its position."""
    return _OTHER_FORMS.sub(_plain_form, text)


def _plain_form(found: regex.Match[str]) -> str:
    character = found[0]
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return {"٫": ".", "٬": ","}.get(character) or unicodedata.normalize("NFKC", character)


def _folded(token: str) -> str:
    return unicodedata.normalize("NFC", token).casefold().replace("’", "'").replace("²", "2")


def _first_lines(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return text[:most].rpartition("\n")[0] or text[:most]


def _data_lines(node: dict[str, Any]) -> Iterator[str]:
    if node.get("@type") in _NOT_ABOUT_A_SITE:
        return
    for name, value in node.items():
        if name.startswith("@") or isinstance(value, bool) or not isinstance(value, str | int | float):
            continue
        words = " ".join(str(value).split())
        if words and len(words) <= _LONGEST_DATUM and not words.startswith("http"):
            yield f"{name}: {words}"


def _under_headers(blocks: list[Block]) -> Iterator[str]:
    """Yield each cell of a table below the head of its column, which is its neighbour to a visitor."""
    heads: dict[tuple[int, int], Block] = {}
    for block in blocks:
        cell = block.box.cell
        if cell is None or block.landmark in _SURROUNDINGS:
            continue
        head = heads.setdefault((cell.table, cell.column), block)
        is_a_label = not any(character.isdecimal() for character in head.text)
        if head.box.cell != cell and is_a_label and len(head.text + block.text) <= _LONGEST_DATUM:
            yield f"{head.text}\n{block.text}"
