"""Figures as tables write them: a column's decimal mark, and the notes and signs around a number."""

import re
from collections.abc import Iterable
from typing import Any

from dci_scrapy.extract.measures import find_quantities
from dci_scrapy.extract.readings import MAX_TEXT, Reader, clean
from dci_scrapy.extract.tables.cells import Ambiguous, narrow
from dci_scrapy.extract.tables.table import Table
from dci_scrapy.extract.values import DIMENSIONS, MEASURES, SMALL_NUMBERS
from dci_scrapy.model.record import Qualifier
from dci_scrapy.text import numbers
from dci_scrapy.text.money import find_money
from dci_scrapy.text.units import spaced

ESTIMATE = re.compile(r"\b(?:est|estim[aée]\w*|gesch[aä]tzt\w*|modell?ed|calculated|guess\w*)\b", re.IGNORECASE)
APPROXIMATE = re.compile(rf"{ESTIMATE.pattern}|\bapprox\w*|\bcirca\b|~", re.IGNORECASE)

_QUALIFIERS_IN_HEADERS: dict[Qualifier, re.Pattern[str]] = {
    "at_least": re.compile(r"\b(?:low|lower|min|minimum)\b(?! voltage)"),
    "up_to": re.compile(r"\b(?:high|upper|max|maximum|up to)\b(?! voltage| density)"),
    "about": APPROXIMATE,
}
_SAMPLE_ROWS = 2000
_LONGEST_FIGURE_CELL = 30
_MARKED_FIGURE = re.compile(r"\d[\d.,]*[.,]\d+")
_FIGURE_CELL = re.compile(r"[-−~<>$€£]? ?\d[\d.,\s]*\+?(?: ?[^\W\d][\w²]{0,4})?")
_THOUSANDS_POINT = re.compile(r"\d\.\d{3}")
_NUMBER = re.compile(r"(?P<sign>[-+]?)(?P<figure>[\d.,'’\s]*\d)(?P<exponent>[eE][-+]?\d\d?)?")
_ACCOUNTING_MINUS = re.compile(r"^(?:\(([\d.,]+)\)|([\d.,]+)-)$")
_FOOTNOTE = re.compile(r"(?:(?<=[\dW])[¹²³⁴-⁹]|\s*[*†]+|\s*\[\d+\])$")
_ESTIMATE_NOTE = re.compile(r"\s*\(?\b(?:est|estimated?|approx|approximately)\b\.?\)?$", re.IGNORECASE)
_FIGURE_OR_RANGE = re.compile(rf"{numbers.DIGITS}(?:(?:{numbers.RANGE_LINK}){numbers.DIGITS})?")
_YEAR = re.compile(r"\b20\d\d\b")
_OTHER_FIGURE_OR_RATE = re.compile(r"\d|\b(?:per|each)\b|^\s*/|×", re.IGNORECASE)
_SAME_SIZE = 0.02  # two figures this near are one size in two units


def qualifier_in(heading: str) -> Qualifier | None:
    """Return what a header such as `Max MW` or `Est. size` says of all its figures."""
    words = spaced(heading)
    for qualifier, pattern in _QUALIFIERS_IN_HEADERS.items():
        if pattern.search(words):
            return qualifier
    return None


def column_decimal_mark(table: Table, position: int, has_small_unit: bool) -> str | None:
    """Return the mark that settles `1.125`: the one that the column's other cells show, or else the table's."""
    texts = _texts(table.column(position))
    mark = _agreed_mark(texts)
    if mark:
        return mark
    if has_small_unit:  # nobody counts racks, or measures a floor or a kilowatt, to three decimals
        return "," if any(map(_THOUSANDS_POINT.search, texts)) else "."
    others: list[str] = []
    for row in table.first_rows(_SAMPLE_ROWS):
        others += filter(_FIGURE_CELL.fullmatch, _texts(row.cells))
    mark = _agreed_mark(others)
    # Semicolons suggest a decimal comma, but prove none.
    if mark is None and table.delimiter != ";":
        return "."
    return mark


def _texts(cells: Iterable[Any]) -> list[str]:
    return [cell for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST_FIGURE_CELL]


def _agreed_mark(texts: list[str]) -> str | None:
    marks: set[str | None] = set()
    for text in texts:
        marks.update(map(_mark_of, _MARKED_FIGURE.findall(text)))
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None


def _mark_of(figure: str) -> str | None:
    """Return the decimal mark that a figure shows, if it can be read only one way."""
    if numbers.is_ambiguous(figure) or numbers.parse_figure(figure) is None:
        return None
    last = max(".,", key=figure.rfind)
    if figure.count(last) == 1:
        return last
    return "," if last == "." else "."  # a repeated mark groups thousands


def plain_figure(cell: str, reader: Reader | None, decimal: str | None) -> float | str | None:
    """Return a cell's number, or its text if that has words too, or None if it states no one figure.

    Raises Ambiguous where no decimal mark is known and one is needed.
    """
    if len(cell) > MAX_TEXT:
        return None
    text = _without_notes(cell)
    if decimal is None and any(map(numbers.is_ambiguous, _MARKED_FIGURE.findall(text))):
        raise Ambiguous(f"{cell!r} could have decimals or thousands; give the connector its `decimal` mark")
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text if _states_one_figure(text, reader, decimal) else None
    if reader in SMALL_NUMBERS or number["exponent"]:  # these have no thousands
        try:
            return float(text.replace(",", "."))
        except ValueError:
            return None
    value = numbers.parse_figure(number["figure"], decimal)
    if value is None:
        return None
    return -float(value) if number["sign"] == "-" else float(value)


def _without_notes(cell: str) -> str:
    """Return a cell without a footnote mark or "(est.)", and with an accountant's minus in front."""
    text = clean(narrow(cell))
    text = _FOOTNOTE.sub("", text)
    text = _ESTIMATE_NOTE.sub("", text)
    return _ACCOUNTING_MINUS.sub(r"-\1\2", text)


def _states_one_figure(text: str, reader: Reader | None, decimal: str | None) -> bool:
    """Whether a cell is free of other figures, unlike `2 x 20 MW` and `50 MW now, 200 MW later`."""
    if reader in SMALL_NUMBERS:
        return True
    if reader not in DIMENSIONS:
        return len(_FIGURE_OR_RANGE.findall(text)) <= 1
    if reader not in MEASURES:
        return len({found.amount for found in find_money(text)}) <= 1
    quantities = find_quantities(text, DIMENSIONS[reader], decimal)
    if not quantities:
        return True
    first = quantities[0].value
    rest = text
    for quantity in quantities:
        if abs(quantity.value - first) > first * _SAME_SIZE:
            return False
        rest = rest.replace(quantity.text, " ", 1)
    return _OTHER_FIGURE_OR_RATE.search(_YEAR.sub("", rest)) is None
