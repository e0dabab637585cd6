"""Cuts a list that was saved as one line, such as "Orion 24 MW Vega 12 MW", into its entries."""

import re
from itertools import chain, pairwise

from dci_scrapy.reading.sites.lines import Line

_NAME_BEFORE_POWER = re.compile(r"(?<!\S)((?:[A-ZÀ-Ý][\w'’-]{0,30}+ ){1,5}+)(?=\d[\d.,]{0,8}\+? ?MW\b)")
_NAME_TERMS = ("compass", "estate", "not_a_town", "landmark")  # that a site's name may hold
_LONGEST_ENTRY = 120  # characters after its name
_LONGEST_LABEL = 30
_LONGEST_NAME = 3  # words


def with_runs_cut(lines: list[Line]) -> list[Line]:
    """Replace each such line with a line for each name, and one for the facts after it."""
    cut = []
    for line in lines:
        if line.is_short or line.text.count("MW") <= 1:
            cut.append(line)
        else:
            cut += _entries(line)
    return cut


def _entries(line: Line) -> list[Line]:
    names = _names(line)
    if not _is_a_list(line.text, names):
        return [line]
    edges = [0, *chain.from_iterable(names), len(line.text)]
    pieces = [line.text[start:end].strip() for start, end in pairwise(edges)]
    return list(map(line.reworded, filter(None, pieces)))


def _names(line: Line) -> list[tuple[int, int]]:
    """Find the start and end of each name that stands just before a power."""
    names = []
    for found in _NAME_BEFORE_POWER.finditer(line.text):
        start, end = found.span(1)
        for term in line.terms.between(start - _LONGEST_LABEL, end):
            if term.end > found.start(1) and term.name not in _NAME_TERMS:
                start = max(start, term.end + 1)  # the last entry's label may have capitals too
        if start < end and line.text.count(" ", start, end) <= _LONGEST_NAME:
            names.append((start, end))
    return names


def _is_a_list(text: str, names: list[tuple[int, int]]) -> bool:
    """Tell whether there are several different names, close together and in no sentence."""
    different = {text[start:end] for start, end in names}
    if len(names) <= 1 or len(different) < len(names):
        return False
    for (_, end), (next_start, _) in pairwise(names):
        facts = text[end:next_start]
        if len(facts) > _LONGEST_ENTRY or facts.endswith(". ") or Line(facts).has("is"):
            return False
    return True
