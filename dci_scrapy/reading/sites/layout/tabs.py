"""Moves each tab's name from the row of tabs to the top of its panel."""

import re

from dci_scrapy.extract.blocks import Box
from dci_scrapy.reading.sites.lines import Line

_MOST_TABS = 40
_MOST_WRAPPERS = 8  # boxes between the row of tabs and the panels
_MOST_ROWS = 20
_TAB_CLASS = re.compile(r"(?<![a-z])tab(?!le)|pill|switcher", re.IGNORECASE)


def with_tabs_in_place(lines: list[Line]) -> list[Line]:
    placed: list[Line] = []
    number = rows = 0
    while number < len(lines):
        end = _end_of_tabs(lines, number)
        rows += end - number > 1
        starts = _panel_starts(lines, end, end - number) if end - number > 1 and rows <= _MOST_ROWS else []
        if not starts:
            end = max(end, number + 1)
            placed += lines[number:end]
            number = end
            continue
        outer_depth, panel_depth = lines[number].depth, lines[starts[1]].depth
        for tab, start, stop in zip(lines[number:end], starts, starts[1:], strict=False):
            tab.depth = outer_depth if start == end else panel_depth
            tab.is_key, tab.link = True, ""
            lines[start].depth = panel_depth + 1
            placed += [tab, *lines[start:stop]]
        number = starts[-1]
    return placed


def _end_of_tabs(lines: list[Line], start: int) -> int:
    """Where a row of like tabs that begins here ends."""
    first = lines[start].box
    if first is None or not _is_tab(lines[start]):
        return start
    end = start + 1
    while end < len(lines) and end - start < _MOST_TABS:
        box = lines[end].box
        is_alike = box is not None and (box.tag, box.depth) == (first.tag, first.depth)
        if not is_alike or not _is_tab(lines[end]) or (end > start + 1 and lines[end].depth != lines[end - 1].depth):
            break
        end += 1
    return end


def _is_tab(line: Line) -> bool:
    if line.box is None or len(line.text) > 50 or line.leads_away:
        return False
    if len(line.link) > 1 or line.box.tag in ("button", "label"):
        return True
    box: Box | None = line.box
    for _ in range(3):
        if box is None:
            break
        if box.classes and _TAB_CLASS.search(box.classes):
            return not line.has_figure
        box = box.parent
    return False


def _panel_starts(lines: list[Line], first: int, count: int) -> list[int]:
    """The first line of each of `count` neighbouring boxes, and the end of the last. Empty if there are none."""
    if first >= len(lines):
        return []
    for depth in range(lines[first].depth, lines[first].depth + _MOST_WRAPPERS):
        starts = [first]
        end = first + 1
        while end < len(lines) and lines[end].depth >= depth and len(starts) <= count:
            if lines[end].depth == depth:
                starts.append(end)
            end += 1
        if len(starts) == count and _are_panels(lines, starts, depth):
            return [*starts, end]
        if len(starts) == count + 1 and _are_panels(lines, starts[:-1], depth):
            if not _are_panels(lines, starts, depth):  # what follows the panels lies in their box
                return starts
    return []


def _are_panels(lines: list[Line], starts: list[int], depth: int) -> bool:
    """All but the open one are hidden, or all are marked as panels."""
    marked = 0
    for start in starts:
        box = lines[start].box
        while box is not None and box.depth > depth + 1:
            box = box.parent
        if box is not None and (box.is_folded or box.is_panel):
            marked += 1
        elif start == starts[-1] and marked < len(starts) - 1:
            return False
    last = lines[starts[-1]].box
    has_open_first = marked == len(starts) - 1 and last is not None and last.is_folded
    return marked == len(starts) or has_open_first
