"""Puts the text of a PDF's pages in reading order: columns one after the other, and tables row by row."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from dci_scrapy.extract.blocks import Block, Box, Cell, Layout

_HEADING_SIZE = 1.15  # times the height of the body text
_SECTION_GAP = 2.6  # in line heights; a wider gap across the page ends a set of columns
_PARAGRAPH_GAP = 1.7
_PROSE_WORDS = 4.5  # a column with more words than this in its average line is prose
_FULL_LINE_WORDS = 9
_DEEPEST_SPLIT = 3
_MOST_COLUMNS = 30
_STARTS_ITEM = re.compile(r"[•▪■●◦‣·*–-] |\(?\w{1,2}[.)] |[^\W\d][^:.,]{0,40}: ")
_SENTENCE_END = (".", "!", "?", ":")


@dataclass(slots=True)
class Run:
    """Words that stand together on one line. Heights are measured upwards."""

    text: str
    left: float
    right: float
    bottom: float
    height: float
    cell: Cell | None = None

    def is_level_with(self, other: "Run") -> bool:
        overlap = min(self.bottom + self.height, other.bottom + other.height) - max(self.bottom, other.bottom)
        return overlap > min(self.height, other.height) / 2

    def is_continued_by(self, other: "Run", widest_space: float) -> bool:
        gap = other.left - self.right
        return self.is_level_with(other) and -self.height < gap < widest_space * min(self.height, other.height)


Row = list[Run]
Span = tuple[float, float]


def lay_out_pages(pages: list[list[Run]]) -> Layout:
    """Make blocks of all pages. Large type makes a heading, and the first page's largest the main one."""
    order = _ReadingOrder()
    paragraphs = [list(_paragraphs(list(order.of(runs)))) for runs in pages]
    sizes: Counter[int] = Counter()
    for page in paragraphs:
        for paragraph in page:
            sizes[round(paragraph.height)] += len(paragraph.text)
    smallest_heading = sizes.most_common(1)[0][0] * _HEADING_SIZE
    titles = [paragraph for paragraph in paragraphs[0] if _has_words(paragraph)]
    title = max(titles, key=lambda paragraph: round(paragraph.height), default=None)

    layout = Layout()
    root = Box("body")
    for page in paragraphs:
        for paragraph in page:
            number = len(layout.blocks)
            box = Box("p", root, 1, number, number + 1, cell=paragraph.cell)
            if paragraph.height >= smallest_heading and _has_words(paragraph):
                box.heading = 1 if paragraph is title else 2
            layout.blocks.append(Block(paragraph.text, box))
    root.end = len(layout.blocks)
    return layout


def _has_words(run: Run) -> bool:
    """A large figure is a tile's value, and a large letter an initial."""
    return len(run.text) > 2 and not run.text[0].isdigit()


class _ReadingOrder:
    """Orders the runs of a page, and numbers the tables that it meets."""

    def __init__(self) -> None:
        self.tables = 0

    def of(self, runs: list[Run], depth: int = 0) -> Iterator[Run]:
        for band, columns in _bands(_rows(runs)):
            if len(columns) == 1 or depth == _DEEPEST_SPLIT:
                for row in band:
                    yield from row
            else:
                yield from self._side_by_side(band, columns, depth)

    def _side_by_side(self, band: list[Row], columns: list[Span], depth: int) -> Iterator[Run]:
        lefts = [left for left, _ in columns]
        by_column: list[list[Run]] = [[] for _ in columns]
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


def _rows(runs: list[Run]) -> list[Row]:
    """Group runs by line, from the top, and join those that were drawn apart but stand together."""
    lines: list[Row] = []
    for run in sorted(runs, key=lambda run: -run.bottom):
        if lines and lines[-1][0].is_level_with(run):
            lines[-1].append(run)
        else:
            lines.append([run])
    rows = []
    for line in lines:
        row: Row = []
        for run in sorted(line, key=lambda run: run.left):
            if row and row[-1].text == run.text and run.left < row[-1].right:
                continue  # drawn twice, for a shadow or for bold type
            if row and (row[-1].is_continued_by(run, 0.5) or row[-1].text in "•▪■●◦‣·"):
                row[-1].text += f" {run.text}"
                row[-1].right = run.right
            else:
                row.append(run)
        rows.append(row)
    return rows


def _bands(rows: list[Row]) -> Iterator[tuple[list[Row], list[Span]]]:
    """Yield each stretch of rows that an unbroken gutter runs through, with its columns; and other rows alone."""
    start = 0
    while start < len(rows):
        end = start + 1
        columns = _covered([], rows[start])
        while end < len(rows) and not _is_far_below(rows[end - 1], rows[end]):
            widened = _covered(columns, rows[end])
            if not 1 < len(widened) <= _MOST_COLUMNS or len(widened) < len(columns):
                break
            if len(columns) == 1 and len(rows[end]) > 1 and rows[start][0].height > rows[end][0].height * 1.1:
                break  # a heading above the columns
            columns = widened
            end += 1
        yield rows[start:end], columns
        start = end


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


def _end_of_first_text(band: list[Row], columns: list[list[Run]]) -> int:
    """How many columns belong together before a separate text begins. 0 if they are all one table."""
    if _is_prose(columns[0]):
        return 1
    for number, column in enumerate(columns[2:], 2):
        if _is_prose(column) and sum(run.text[0].islower() for run in column) * 3 >= len(column):
            return number
    full_rows = sum(len(row) > 1 for row in band)
    has_own_labels = all(any(": " in run.text for run in column) for column in columns)
    return 1 if full_rows * 2 < len(band) or has_own_labels else 0


def _is_prose(column: list[Run]) -> bool:
    words = sum(run.text.count(" ") + 1 for run in column)
    runs_on = sum(run.text[0].islower() for run in column[1:]) * 2 >= len(column)
    return len(column) > 1 and (words > _PROSE_WORDS * len(column) or (runs_on and words > 2 * len(column)))


def _paragraphs(lines: list[Run]) -> Iterator[Run]:
    """Join the lines that a paragraph was wrapped into, and mend the words that were hyphenated."""
    start = 0
    for end in range(1, len(lines) + 1):
        if end < len(lines) and _runs_on(lines[end - 1], lines[end]):
            continue
        pieces = [lines[start].text]
        for line in lines[start + 1 : end]:
            before = pieces[-1]
            if not before.endswith("-") or before.endswith(" -"):
                pieces.append(" ")
            elif before[-2:-1].isalpha() and line.text[0].islower() and not before[-3:].isupper():
                pieces[-1] = before[:-1]
            pieces.append(line.text)
        first = lines[start]
        yield Run("".join(pieces), first.left, first.right, first.bottom, first.height, first.cell)
        start = end


def _runs_on(line: Run, following: Run) -> bool:
    if line.cell or following.cell or abs(line.height - following.height) > line.height / 10:
        return False
    drop = line.bottom - following.bottom
    is_next_column = drop < 0 and following.left > line.right
    if is_next_column:
        return following.text[0].islower() and not line.text.endswith(_SENTENCE_END)
    if not 0 < drop < _PARAGRAPH_GAP * line.height or _STARTS_ITEM.match(following.text):
        return False
    words = line.text.split()
    if line.text.endswith(("-", ",")) or (following.text[0].islower() and len(words) > 2):
        return True
    if len(words) > _FULL_LINE_WORDS and not line.text.endswith(_SENTENCE_END):
        return True
    is_sentence = len(words) > _PROSE_WORDS and sum(word[0].islower() for word in words) * 2 >= len(words)
    is_full = line.right - line.left > (following.right - following.left) * 0.7
    return is_sentence and is_full and not _STARTS_ITEM.match(line.text) and not line.text.endswith(":")
