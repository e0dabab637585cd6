"""Cuts a list that was saved as one line, such as "Orion 24 MW 900 m² Vega 12 MW 400 m²", into its entries."""

import re
from itertools import pairwise

from dci_scrapy.reading.sites.lines import Line

_NAME_BEFORE_POWER = re.compile(r"(?<!\S)((?:[A-ZÀ-Ý][\w'’-]{0,30}+ ){1,5}+)(?=\d[\d.,]{0,8}\+? ?MW\b)")
_LONGEST_ENTRY = 120  # characters after its name
_MOST_WORDS = 3


def with_runs_cut(lines: list[Line]) -> list[Line]:
    cut = []
    for line in lines:
        names = _names(line) if not line.is_short and line.text.count("MW") > 1 else []
        if not names:
            cut.append(line)
            continue
        edges = [0, *[edge for name in names for edge in name], len(line.text)]
        pieces = [line.text[start:end].strip() for start, end in pairwise(edges)]
        cut += [line.reworded(piece) for piece in pieces if piece]
    return cut


def _names(line: Line) -> list[tuple[int, int]]:
    """Where the names stand, if the line has several close together, each before a power and none in a sentence."""
    names: list[tuple[int, int]] = []
    for found in _NAME_BEFORE_POWER.finditer(line.text):
        start, end = found.span(1)
        labels = [term for term in line.terms.between(max(0, start - 30), end) if term.end > start]
        labels = [term for term in labels if term.name not in ("compass", "estate", "not_a_town", "landmark")]
        start = max([start, *[term.end + 1 for term in labels]])  # the last entry's label may have capitals too
        if start < end and line.text.count(" ", start, end) <= _MOST_WORDS:
            names.append((start, end))
    entries = [line.text[end:start] for (_, end), (start, _) in pairwise(names)]
    is_a_list = bool(entries) and all(len(entry) <= _LONGEST_ENTRY and not Line(entry).has("is") for entry in entries)
    is_distinct = len({line.text[start:end] for start, end in names}) == len(names)
    return names if is_a_list and is_distinct and not any(entry.endswith(". ") for entry in entries) else []
