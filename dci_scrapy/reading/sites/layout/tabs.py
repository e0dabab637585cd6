"""Moves each tab's name from the row of tabs to the top of its panel."""

import re
from itertools import pairwise

from dci_scrapy.extract.blocks import Box, has_class
from dci_scrapy.reading.sites.lines import Line

_MOST_TABS = 40
_MOST_WRAPPERS = 8  # boxes between the row of tabs and the panels
_MOST_ROWS = 20
_LONGEST_TAB = 50  # characters
_MARKED_ANCESTORS = 3  # boxes around a tab, one of which has its class
_TAB_CLASS = re.compile(r"(?<![a-z])tab(?!le)|pill|switcher", re.IGNORECASE)


def with_tabs_in_place(lines: list[Line]) -> list[Line]:
    """Reorder the lines so that tabs read like headed sections."""
    placed: list[Line] = []
    number = rows = 0
    while number < len(lines):
        tabs = _row_of_tabs(lines, number)
        end = number + max(len(tabs), 1)
        edges = []
        if len(tabs) > 1 and rows < _MOST_ROWS:
            rows += 1
            edges = _panel_edges(lines, end, len(tabs))

        if edges:
            placed += _interleaved(tabs, [lines[start:stop] for start, stop in pairwise(edges)])
            number = edges[-1]
        else:
            placed += lines[number:end]
            number = end
    return placed


def _interleaved(tabs: list[Line], panels: list[list[Line]]) -> list[Line]:
    """Put each tab before its panel, at the depths that a heading and its section would have."""
    outer_depth = tabs[0].depth
    panel_depth = panels[1][0].depth
    lines = []
    for tab, panel in zip(tabs, panels, strict=True):
        tab.depth = panel_depth
        tab.is_key = True
        tab.link = ""
        panel[0].depth = panel_depth + 1
        lines += [tab, *panel]
    tabs[0].depth = outer_depth
    return lines


def _row_of_tabs(lines: list[Line], start: int) -> list[Line]:
    """Return the like tabs that begin here, if any."""
    if not _is_tab(lines[start]):
        return []
    tabs = [lines[start]]
    for line in lines[start + 1 : start + _MOST_TABS]:
        leaves_the_row = len(tabs) > 1 and line.depth != tabs[-1].depth
        if leaves_the_row or not _is_tab(line) or not _are_alike(line.box, tabs[0].box):
            break
        tabs.append(line)
    return tabs


def _are_alike(one: Box | None, other: Box | None) -> bool:
    if one is None or other is None:
        return False
    return (one.tag, one.depth) == (other.tag, other.depth)


def _is_tab(line: Line) -> bool:
    if line.box is None or len(line.text) > _LONGEST_TAB or line.leads_away:
        return False
    if len(line.link) > 1 or line.tag in ("button", "label"):
        return True
    return has_class(line.box, _TAB_CLASS, _MARKED_ANCESTORS) and not line.has_figure


def _panel_edges(lines: list[Line], first: int, count: int) -> list[int]:
    """Return the first line of each of `count` panels, and the end of the last; or else nothing."""
    if first >= len(lines):
        return []
    for depth in range(lines[first].depth, lines[first].depth + _MOST_WRAPPERS):
        starts, end = _boxes_at(lines, first, depth, count + 1)
        if len(starts) < count or not _are_panels(lines, starts[:count], depth):
            continue
        if len(starts) == count:
            return [*starts, end]
        if not _are_panels(lines, starts, depth):  # what follows the panels lies in their box
            return starts
    return []


def _boxes_at(lines: list[Line], first: int, depth: int, most: int) -> tuple[list[int], int]:
    """Return the first line of each neighbouring box at a depth, and where the search ended."""
    starts = [first]
    end = first + 1
    while end < len(lines) and lines[end].depth >= depth and len(starts) < most:
        if lines[end].depth == depth:
            starts.append(end)
        end += 1
    return starts, end


def _are_panels(lines: list[Line], starts: list[int], depth: int) -> bool:
    """Tell whether all are hidden or marked as panels, but for an open one before the last."""
    unmarked = [start for start in starts if not _is_in_a_panel(lines[start], depth)]
    if not unmarked:
        return True
    last = lines[starts[-1]].box
    return len(unmarked) == 1 and last is not None and last.is_folded


def _is_in_a_panel(line: Line, depth: int) -> bool:
    box = line.box
    while box is not None and box.depth > depth + 1:
        box = box.parent
    return box is not None and (box.is_folded or box.is_panel)
