"""Finds the value that stands beside a label, in any layout."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dci_scrapy.extract.blocks import Block, Cell

_LONGEST_LABEL = 80
_NOTE = r"(?:\s*\([^()]{1,20}\))?[*†]?"  # a unit or a footnote mark after the label
_FIGURE_FIRST = r"[~<>≈+]?\s?\d[\d.,' ]*\+?(?:\s?[^\W\d]{1,4}[²2]?\+?)?"


class LabelledValue(NamedTuple):
    """The words beside a label."""

    value: str
    quote: str  # the label and the value, in the page's order
    label: str  # as the page writes it, with any unit in brackets


def values_beside(blocks: list[Block], label: str) -> Iterator[LabelledValue]:
    """Yield the value beside each occurrence of a label. Letter case and a closing colon do not matter.

    The value follows on the label's line, or is in the next cell of its row or column, or is in the
    neighbouring block that shares the smaller box with it. A tile's figure may come before its label.
    """
    words = r"\s+".join(map(re.escape, label.rstrip(": ").split()))
    alone = re.compile(rf"({words}{_NOTE})\s*:?", re.I)
    leading = re.compile(rf"({words}{_NOTE})(?:\s*[:=|]\s*|\s+[–—-]\s+|\s*\.{{3,}}\s*|\s+(?=[~<>≈]?\d))(.+)", re.I)
    trailing = re.compile(rf"({_FIGURE_FIRST})\s+({words}{_NOTE})", re.I)
    blocks = split_into_parts([block for block in blocks if block.landmark != "menu"])
    cells = _cell_texts(blocks)
    for number, block in enumerate(blocks):
        text = block.text
        if found := alone.fullmatch(text):
            beside = _in_table(block, cells) or _in_neighbour(blocks, number)
            if beside and beside[0]:
                value, comes_first = beside
                yield LabelledValue(value, f"{value} {text}" if comes_first else f"{text} {value}", found[1])
        elif found := leading.fullmatch(text):
            yield LabelledValue(found[2], text, found[1])
        elif len(text) <= _LONGEST_LABEL and (found := trailing.fullmatch(text)):
            yield LabelledValue(found[1], text, found[2])


def split_into_parts(blocks: list[Block]) -> list[Block]:
    """Give each short inline element of a row a block of its own. A number keeps its unit."""
    split = []
    for block in blocks:
        if not block.parts or max(map(len, block.parts)) > _LONGEST_LABEL:
            split.append(block)
            continue
        parts = [block.parts[0]]
        for part in block.parts[1:]:
            if parts[-1][-1].isdigit() and len(part) <= 3 and not part[0].isdigit():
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


def _in_table(label: Block, cells: dict[Cell, list[Block]]) -> tuple[str, bool] | None:
    """The value's text, and whether it comes before the label."""
    cell = label.box.cell
    if cell is None or len(cells[cell]) > 1:
        return None

    def text_at(rows: int, columns: int) -> str:
        other = Cell(cell.table, cell.row + rows, cell.column + columns)
        return "\n".join(block.text for block in cells.get(other, ()))

    right, below, above = text_at(0, 1), text_at(1, 0), text_at(-1, 0)
    right_is_heading = not right or not _has_digit(right)
    if cell.row == 0 and below and right_is_heading and (_has_digit(below) or cell.column > 0 or text_at(0, 2)):
        return below, False
    if cell.row == 1 and above[:1].isdigit() and right_is_heading:
        return above, True
    return right, False


def _in_neighbour(blocks: list[Block], number: int) -> tuple[str, bool] | None:
    label = blocks[number]
    before = blocks[number - 1] if number else None
    after = blocks[number + 1] if number + 1 < len(blocks) else None
    if after and (label.text.endswith(":") or label.box.tag == "dt"):
        is_next_label = after.text.endswith(":") or after.box.tag == "dt"
        if not is_next_label:
            return after.text, False
        if label.text.endswith(":"):
            return None
    if before and (after is None or label.shared_depth > after.shared_depth):
        return (before.text, True) if len(before.text) <= _LONGEST_LABEL else None
    if after is None:
        return None
    if before and label.shared_depth == after.shared_depth and _figures_lead(blocks, number):
        return before.text, True
    return after.text, False


def _figures_lead(blocks: list[Block], number: int) -> bool:
    """Tell whether a run of figures and labels, in turn, has each figure before its label."""

    def is_figure(at: int) -> bool:
        return 0 <= at < len(blocks) and len(blocks[at].text) < 20 and _has_digit(blocks[at].text[:2])

    if not is_figure(number - 1):
        return False
    for at in range(number + 1, number + 20, 2):
        if not is_figure(at):
            return True  # the run ends with a label
        if at + 1 >= len(blocks) or len(blocks[at + 1].text) > _LONGEST_LABEL / 2 or blocks[at + 1].heading:
            return False
    return False


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
