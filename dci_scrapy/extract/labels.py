"""Finds the value that stands beside a label, in any layout."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dci_scrapy.extract.blocks import Block, Cell

_LONGEST_LABEL = 80
_LONGEST_FIGURE = 19  # characters
_LONGEST_UNIT = 3
_MOST_TILES = 10  # that are looked at, to see which of figure and label comes first
_NOTE = r"(?:\s*\([^()]{1,20}\))?[*†]?"  # a unit or a footnote mark after the label
_SEPARATOR = r"(?:\s*[:=|]\s*|\s+[–—-]\s+|\s*\.{3,}\s*|\s+(?=[~<>≈]?\d))"
_FIGURE_FIRST = r"[~<>≈+]?\s?\d[\d.,' ]*\+?(?:\s?[^\W\d]{1,4}[²2]?\+?)?"


class LabelledValue(NamedTuple):
    """The words beside a label."""

    value: str
    quote: str  # the label and the value, in the page's order
    label: str  # as the page writes it, with any unit in brackets


class _Beside(NamedTuple):
    """A value in another block than its label."""

    text: str
    comes_first: bool = False


def values_beside(blocks: list[Block], label: str) -> Iterator[LabelledValue]:
    """Yield the value beside each occurrence of a label. Letter case and a closing colon do not matter.

    The value follows on the label's line, or is in the next cell of its row or column, or is in the
    neighbouring block that shares the smaller box with it. A tile's figure may come before its label.
    """
    words = r"\s+".join(map(re.escape, label.rstrip(": ").split()))
    written = rf"(?P<label>{words}{_NOTE})"
    alone = re.compile(rf"{written}\s*:?", re.I)
    leading = re.compile(rf"{written}{_SEPARATOR}(?P<value>.+)", re.I)
    trailing = re.compile(rf"(?P<value>{_FIGURE_FIRST})\s+{written}", re.I)

    blocks = split_into_parts([block for block in blocks if block.landmark != "menu"])
    cells = _cell_texts(blocks)
    for number, block in enumerate(blocks):
        text = block.text
        found = alone.fullmatch(text)
        if found:
            beside = _in_table(block, cells) or _in_neighbour(blocks, number)
            if beside and beside.text:
                quote = f"{beside.text} {text}" if beside.comes_first else f"{text} {beside.text}"
                yield LabelledValue(beside.text, quote, found["label"])
            continue

        found = leading.fullmatch(text)
        if found is None and len(text) <= _LONGEST_LABEL:
            found = trailing.fullmatch(text)
        if found:
            yield LabelledValue(found["value"], text, found["label"])


def split_into_parts(blocks: list[Block]) -> list[Block]:
    """Give each short inline element of a row a block of its own. A number keeps its unit."""
    split = []
    for block in blocks:
        if not block.parts or max(map(len, block.parts)) > _LONGEST_LABEL:
            split.append(block)
            continue
        parts = [block.parts[0]]
        for part in block.parts[1:]:
            may_be_a_unit = len(part) <= _LONGEST_UNIT and not part[0].isdigit()
            if may_be_a_unit and parts[-1][-1].isdigit():
                parts[-1] += f" {part}"
            else:
                parts.append(part)
        split.append(Block(parts[0], block.box, block.shared_depth, block.link))
        split.extend(Block(part, block.box, block.box.depth, block.link) for part in parts[1:])
    return split


def _cell_texts(blocks: list[Block]) -> dict[Cell, list[Block]]:
    cells: dict[Cell, list[Block]] = {}
    for block in blocks:
        if block.box.cell:
            cells.setdefault(block.box.cell, []).append(block)
    return cells


def _in_table(label: Block, cells: dict[Cell, list[Block]]) -> _Beside | None:
    """Take the next cell of the row, unless the label is one of a row of labels."""
    cell = label.box.cell
    if cell is None or len(cells[cell]) > 1:
        return None

    def text_at(rows: int, columns: int) -> str:
        other = Cell(cell.table, cell.row + rows, cell.column + columns)
        return "\n".join(block.text for block in cells.get(other, ()))

    right, below, above = text_at(0, 1), text_at(1, 0), text_at(-1, 0)
    if _has_digit(right):
        return _Beside(right)
    is_among_several = cell.column > 0 or bool(text_at(0, 2))
    if cell.row == 0 and below and (_has_digit(below) or is_among_several):
        return _Beside(below)
    if cell.row == 1 and above[:1].isdigit():
        return _Beside(above, comes_first=True)
    return _Beside(right)


def _in_neighbour(blocks: list[Block], number: int) -> _Beside | None:
    label = blocks[number]
    before = blocks[number - 1] if number else None
    if number + 1 == len(blocks):
        return _value_before(before)

    after = blocks[number + 1]
    if _introduces(label) and not _introduces(after):
        return _Beside(after.text)
    if label.text.endswith(":"):
        return None  # its value is missing

    if before and label.shared_depth > after.shared_depth:
        return _value_before(before)
    if label.shared_depth == after.shared_depth and _figures_lead(blocks, number):
        return _value_before(before)
    return _Beside(after.text)


def _introduces(block: Block) -> bool:
    return block.text.endswith(":") or block.box.tag == "dt"


def _value_before(block: Block | None) -> _Beside | None:
    if block is None or len(block.text) > _LONGEST_LABEL:
        return None
    return _Beside(block.text, comes_first=True)


def _figures_lead(blocks: list[Block], label: int) -> bool:
    """Tell whether a run of figures and labels, in turn, has each figure before its label."""
    if not _is_figure(blocks, label - 1):
        return False
    for figure in range(label + 1, label + 2 * _MOST_TILES, 2):
        if not _is_figure(blocks, figure):
            return True  # the run ends with a label
        if not _may_be_label(blocks, figure + 1):
            return False
    return False


def _is_figure(blocks: list[Block], number: int) -> bool:
    if not 0 <= number < len(blocks):
        return False
    text = blocks[number].text
    return len(text) <= _LONGEST_FIGURE and _has_digit(text[:2])


def _may_be_label(blocks: list[Block], number: int) -> bool:
    if number >= len(blocks):
        return False
    return len(blocks[number].text) <= _LONGEST_LABEL / 2 and not blocks[number].heading


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
