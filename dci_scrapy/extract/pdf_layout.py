"""Puts the text of a PDF's pages in reading order: columns one after the other, and tables row by row."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from dci_scrapy.extract.blocks import Block, Box, Cell, Layout

_HEADING_SIZE = 1.15  # times the height of the body text
_SECTION_GAP = 2.6  # in line heights; a wider gap across the page ends a set of columns
_PARAGRAPH_GAP = 1.7
_PROSE_WORDS = 4.5  # a column with more words than this in its average line is prose
_NARROW_PROSE_WORDS = 2  # are enough, if the lines run on in lower case
_FULL_LINE_WORDS = 9
_FULL_LINE_SHARE = 0.7  # of the next line's width
_LARGER_TYPE = 1.1
_SAME_TYPE = 0.1  # the share by which two heights may differ
_WIDEST_SPACE = 0.5  # in line heights
_SHORTEST_HEADING = 3  # characters
_BULLETS = "•▪■●◦‣·"
_DEEPEST_SPLIT = 3
_MOST_COLUMNS = 30
_STARTS_ITEM = re.compile(r"[•▪■●◦‣·*–-] |\(?\w{1,2}[.)] |[^\W\d][^:.,]{0,40}: ")
_SENTENCE_END = (".", "!", "?", ":")


@dataclass(slots=True)
class TextRun:
    """Words that stand together on one line. Heights are measured upwards."""

    text: str
    left: float
    right: float
    bottom: float
    height: float
    cell: Cell | None = None

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def width(self) -> float:
        return self.right - self.left

    def is_level_with(self, other: "TextRun") -> bool:
        overlap = min(self.top, other.top) - max(self.bottom, other.bottom)
        return overlap > min(self.height, other.height) / 2

    def is_continued_by(self, other: "TextRun", widest_space: float) -> bool:
        gap = other.left - self.right
        return self.is_level_with(other) and -self.height < gap < widest_space * min(self.height, other.height)


Row = list[TextRun]
Span = tuple[float, float]


def lay_out_pages(pages: list[list[TextRun]]) -> Layout:
    """Make blocks of all pages. Large type makes a heading, and the first page's largest the main one."""
    order = _ReadingOrder()
    by_page = [_paragraphs(list(order.of(runs))) for runs in pages]
    paragraphs = list(chain.from_iterable(by_page))
    smallest_heading = _body_height(paragraphs) * _HEADING_SIZE
    title = max(filter(_has_words, by_page[0]), key=lambda run: round(run.height), default=None)

    layout = Layout()
    root = Box("body")
    for number, paragraph in enumerate(paragraphs):
        box = Box("p", root, 1, number, number + 1, cell=paragraph.cell)
        if paragraph.height >= smallest_heading and _has_words(paragraph):
            box.heading = 1 if paragraph is title else 2
        layout.blocks.append(Block(paragraph.text, box))
    root.end = len(layout.blocks)
    return layout


def _body_height(paragraphs: list[TextRun]) -> int:
    """The height of the type that most of the text is set in."""
    lengths: Counter[int] = Counter()
    for paragraph in paragraphs:
        lengths[round(paragraph.height)] += len(paragraph.text)
    return lengths.most_common(1)[0][0]


def _has_words(run: TextRun) -> bool:
    """A large figure is a tile's value, and a large letter an initial."""
    return len(run.text) >= _SHORTEST_HEADING and not run.text[0].isdigit()


class _ReadingOrder:
    """Orders the runs of a page, and numbers the tables that it meets."""

    def __init__(self) -> None:
        self.tables = 0

    def of(self, runs: list[TextRun], depth: int = 0) -> Iterator[TextRun]:
        for band, columns in _bands(_rows(runs)):
            if len(columns) == 1 or depth == _DEEPEST_SPLIT:
                for row in band:
                    yield from row
            else:
                yield from self._side_by_side(band, columns, depth)

    def _side_by_side(self, band: list[Row], columns: list[Span], depth: int) -> Iterator[TextRun]:
        lefts = [left for left, _ in columns]
        by_column: list[list[TextRun]] = [[] for _ in columns]
        for row in band:
            for run in row:
                by_column[bisect_right(lefts, run.left) - 1].append(run)
        split = _end_of_first_text(band, by_column)
        if split:
            for side in (by_column[:split], by_column[split:]):
                yield from self.of([run for column in side for run in column], depth + 1)
            return
        self.tables += 1
        for number, row in enumerate(band):
            for run in row:
                run.cell = Cell(self.tables, number, bisect_right(lefts, run.left) - 1)
                yield run


def _rows(runs: list[TextRun]) -> list[Row]:
    """Group runs by line, from the top, and join those that were drawn apart but stand together."""
    lines: list[Row] = []
    for run in sorted(runs, key=lambda run: -run.bottom):
        if lines and lines[-1][0].is_level_with(run):
            lines[-1].append(run)
        else:
            lines.append([run])
    return list(map(_joined, lines))


def _joined(line: Row) -> Row:
    first, *others = sorted(line, key=lambda run: run.left)
    row = [first]
    for run in others:
        last = row[-1]
        if run.text == last.text and run.left < last.right:
            continue  # drawn twice, for a shadow or for bold type
        if last.is_continued_by(run, _WIDEST_SPACE) or last.text in _BULLETS:
            last.text += f" {run.text}"
            last.right = run.right
        else:
            row.append(run)
    return row


def _bands(rows: list[Row]) -> Iterator[tuple[list[Row], list[Span]]]:
    """Yield each stretch of rows that a gutter runs through, with its columns; and other rows alone."""
    band: list[Row] = []
    columns: list[Span] = []
    for row in rows:
        widened = _covered(columns, row)
        if band and not _stays_in_band(row, band, len(columns), len(widened)):
            yield band, columns
            band = []
            widened = _covered([], row)
        band.append(row)
        columns = widened
    if band:
        yield band, columns


def _stays_in_band(row: Row, band: list[Row], columns: int, columns_with_row: int) -> bool:
    if _is_far_below(band[-1], row):
        return False
    closes_a_gutter = columns_with_row == 1 or columns_with_row < columns
    if closes_a_gutter or columns_with_row > _MOST_COLUMNS:
        return False
    is_under_a_heading = columns == 1 and band[0][0].height > row[0].height * _LARGER_TYPE
    return not (is_under_a_heading and len(row) > 1)


def _is_far_below(above: Row, below: Row) -> bool:
    return above[0].bottom - below[0].bottom > _SECTION_GAP * max(above[0].height, below[0].height)


def _covered(spans: list[Span], row: Row) -> list[Span]:
    """The stretches of the page's width that hold text, with this row added."""
    merged: list[Span] = []
    for left, right in sorted([*spans, *((run.left, run.right) for run in row)]):
        if merged and left <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    return merged


def _end_of_first_text(band: list[Row], columns: list[list[TextRun]]) -> int:
    """How many columns belong together before a separate text begins. 0 if they are all one table."""
    if _is_prose(columns[0]):
        return 1
    for number, column in enumerate(columns[2:], 2):  # the second may be a table's long values
        if _is_prose(column) and _in_lower_case(column) >= len(column) / 3:
            return number

    full_rows = [row for row in band if len(row) > 1]
    are_out_of_step = len(full_rows) < len(band) / 2
    return 1 if are_out_of_step or all(map(_has_own_labels, columns)) else 0


def _in_lower_case(runs: list[TextRun]) -> int:
    """Count the runs that begin in lower case."""
    return len([run for run in runs if run.text[0].islower()])


def _has_own_labels(column: list[TextRun]) -> bool:
    return any(": " in run.text for run in column)


def _is_prose(column: list[TextRun]) -> bool:
    if len(column) <= 1:
        return False
    words_a_line = sum(run.text.count(" ") + 1 for run in column) / len(column)
    runs_on = _in_lower_case(column[1:]) >= len(column) / 2
    return words_a_line > (_NARROW_PROSE_WORDS if runs_on else _PROSE_WORDS)


def _paragraphs(lines: list[TextRun]) -> list[TextRun]:
    """Join the lines that each paragraph was wrapped into."""
    if not lines:
        return []
    groups = [[lines[0]]]
    for line, following in pairwise(lines):
        if not _runs_on(line, following):
            groups.append([])
        groups[-1].append(following)
    return [replace(group[0], text=_unwrapped(group)) for group in groups]


def _unwrapped(lines: list[TextRun]) -> str:
    """Mend the words that were hyphenated, but keep the hyphen of "IT-load" and "24-hour"."""
    pieces = []
    for line, following in pairwise(lines):
        text = line.text
        if not text.endswith("-") or text.endswith(" -"):
            pieces.append(f"{text} ")
        elif text[-2:-1].isalpha() and not text[-3:].isupper() and following.text[0].islower():
            pieces.append(text[:-1])
        else:
            pieces.append(text)
    return "".join([*pieces, lines[-1].text])


def _runs_on(line: TextRun, following: TextRun) -> bool:
    """Tell whether two lines belong to one paragraph."""
    is_same_type = abs(line.height - following.height) <= line.height * _SAME_TYPE
    if line.cell or following.cell or not is_same_type:
        return False

    drop = line.bottom - following.bottom
    is_next_column = drop < 0 and following.left > line.right
    if is_next_column:
        return following.text[0].islower() and not line.text.endswith(_SENTENCE_END)
    if not 0 < drop < _PARAGRAPH_GAP * line.height or _STARTS_ITEM.match(following.text):
        return False
    return _was_wrapped(line, following)


def _was_wrapped(line: TextRun, following: TextRun) -> bool:
    """Tell a line that ran out of room from an item of a list."""
    words = line.text.split()
    if line.text.endswith(("-", ",")):
        return True
    if following.text[0].islower() and len(words) > _NARROW_PROSE_WORDS:
        return True
    if len(words) > _FULL_LINE_WORDS and not line.text.endswith(_SENTENCE_END):
        return True
    if _STARTS_ITEM.match(line.text) or line.text.endswith(":"):
        return False

    in_lower_case = [word for word in words if word[0].islower()]
    is_a_sentence = len(words) > _PROSE_WORDS and len(in_lower_case) >= len(words) / 2
    return is_a_sentence and line.width > following.width * _FULL_LINE_SHARE
