"""Reads the figure that a model points at, in the page's own words around it.

Other languages' units and large numbers are first rewritten as DCI's readers know them. So the value
always comes from those readers, and from the page, whatever the model wrote.
"""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from dci_scrapy.assist import foreign_words
from dci_scrapy.assist.page_text import PageText, plain_forms
from dci_scrapy.assist.reply import Refused
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.model.record import Qualifier
from dci_scrapy.reading.sites.checks import objections
from dci_scrapy.reading.sites.figures import Figure, find_quantities, unit_in
from dci_scrapy.text import numbers

SQM_A_HECTARE = 10_000

_NUMBER = re.compile(rf"(?<![\d.,]){numbers.DIGITS}")
_DIGIT = re.compile(r"\d")
_DIGIT_OF_NUMBER = re.compile(r"(?<![mtм^])(?<![mм] )\d", re.IGNORECASE)  # and not the 2 of m2
_WORD_FOLLOWS = re.compile(r" ?[^\W\d]| ?%")
_LIKE_A_UNIT = re.compile(r"[wv]at|met|[^\x00-\u024f]", re.IGNORECASE)
_LONGEST_UNIT_NAME = 24
_SAME_FIGURE = 0.03  # pages round when they give an area in two units
_SMALLEST_SITE = {"power": 0.25, "area": 100}  # MW and m²; less is not worth a question


@dataclass(frozen=True, slots=True)
class Passage:
    """Some lines of a page, with the place in them of the words that the model points at."""

    text: str
    start: int
    end: int
    language: str  # as the page declares it
    is_known_language: bool
    decimal: str | None

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]

    def overlaps(self, start: int, end: int) -> bool:
        """Tell whether the pointed words have a character between these positions."""
        return start < self.end and self.start < end

    def rewritten(self, start: int, end: int, written: str) -> Self:
        """Replace a part of the text. Pointed words that reach into that part take in all of the new one."""
        shift = len(written) - (end - start)
        new_start, new_end = self.start, self.end
        if end <= self.start:
            new_start, new_end = self.start + shift, self.end + shift
        elif start < self.end or start == end == self.end:
            new_start, new_end = min(self.start, start), max(self.end, end) + shift
        return replace(self, text=self.text[:start] + written + self.text[end:], start=new_start, end=new_end)

    def require_all_digits(self, start: int, end: int) -> None:
        """Refuse words that leave out a digit of the figure between these positions."""
        if _DIGIT.search(self.text, start, self.start) or _DIGIT.search(self.text, self.end, end):
            raise Refused("part_of_number", "the words are only a part of the page's figure")


def read_quantity(passage: Passage, measure: str, named_unit: str) -> tuple[Figure, Passage]:
    """Return the power or area in the words, and the passage as it was read."""
    passage = translated(passage)
    figures = _figures_in_words(passage)
    if not figures:
        passage = _with_missing_unit(passage, named_unit)
        figures = _figures_in_words(passage)
    if not figures:
        raise Refused("unreadable", "no figure can be read in the words")

    fitting = [figure for figure in figures if figure.measure == measure]
    if named_unit:
        symbol = _symbol_of(named_unit, passage.language)
        fitting = [figure for figure in fitting if figure.unit == symbol]
    if not fitting:
        raise Refused("unit_contradicted", f"the page's unit is {figures[0].unit}")
    figure = next((each for each in fitting if each.unit in ("sqm", "ha")), fitting[0])
    if any(not is_same_figure(figure.value, other.value) for other in fitting):
        raise Refused("unreadable", "the words hold several figures")
    passage.require_all_digits(figure.start, _last_digit(passage.text, figure.start, figure.end))
    return figure._replace(qualifier=figure.qualifier or _foreign_qualifier(passage, figure)), passage


def read_number(passage: Passage, *, is_count: bool) -> tuple[Figure, Passage]:
    """Return the one number in the words, which must have no unit of power or area."""
    passage = translated(passage)
    if _figures_in_words(passage):
        raise Refused("unit_contradicted", "the page gives the figure as a power or an area")
    found = _numbers_in_words(passage)
    if len(found) != 1:
        raise Refused("unreadable", "the words must hold one number")
    start, end = found[0]
    passage.require_all_digits(start, end)
    written = passage.text[start:end]
    if is_count and numbers.is_ambiguous(written):
        written = re.sub(r"\D", "", written)
    value = numbers.parse_figure(written if is_count else written.replace(",", "."), ".")
    if value is None or passage.text[end:].lstrip().startswith("%") or (is_count and value % 1):
        raise Refused("unreadable", "no such number can be read in the words")

    figure = Figure("racks" if is_count else "pue", int(value) if is_count else float(value), start, end)
    qualifier = numbers.qualifier_of(passage.text, start, end) or _foreign_qualifier(passage, figure)
    if passage.text.startswith("+", end):
        qualifier = "at_least"
    return figure._replace(qualifier=qualifier), passage


def translated(passage: Passage) -> Passage:
    """Rewrite each figure that has a foreign unit or word of size: `1.2万キロワット` becomes `12000 kW`."""
    passage = replace(passage, text=plain_forms(passage.text))
    number = _NUMBER.search(passage.text)
    while number:
        start = numbers.own_start(passage.text, *number.span())
        end, written = _translation(passage, start, number.end())
        if written:
            if passage.overlaps(start, end):
                passage.require_all_digits(start, _last_digit(passage.text, start, end))
            passage = passage.rewritten(start, end, written)
        position = start + len(written) if written else number.end()
        number = _NUMBER.search(passage.text, position)
    return passage


def _translation(passage: Passage, start: int, end: int) -> tuple[int, str]:
    """Return where the figure that begins with this number ends, and its translation if it needs one."""
    text = passage.text
    if text[end : end + _LONGEST_UNIT_NAME].isascii() and passage.is_known_language:
        return end, ""
    if any(figure.start == 0 for figure in find_quantities("2" + text[end : end + _LONGEST_UNIT_NAME])):
        return end, ""
    units, magnitudes = foreign_words.units(passage.language), foreign_words.magnitudes(passage.language)
    written = text[start:end]

    # Japanese, Chinese and Korean write 12,000 as 1万2000, and 30,000,000 as 3千万.
    total = Decimal(0)
    last = numbers.parse_figure(written, passage.decimal)
    while last and not units.at(text, end):
        magnitude = magnitudes.at(text, end)
        if not magnitude:
            break
        size, end = magnitude
        last *= size
        rest = _NUMBER.match(text, end)
        if rest:
            total += last
            last, end = numbers.parse_figure(rest[0], passage.decimal), rest.end()
        if last is None:
            raise Refused("unreadable", "a figure beside the words cannot be read")
        written = _plain_number(total + last, passage.decimal)

    unit = units.at(text, end)
    if unit and unit[0] != foreign_words.OTHER_UNIT:
        return unit[1], f"{written} {unit[0]} "
    return end, "" if written == text[start:end] else written


def _plain_number(value: Decimal, decimal: str | None) -> str:
    return f"{value.normalize():f}".replace(".", decimal or ".")


def _with_missing_unit(passage: Passage, named_unit: str) -> Passage:
    """Put a unit after the words' number: the model's name for an unknown one, or that of its label."""
    found = _numbers_in_words(passage)
    if not found:
        return passage
    start, end = found[-1]
    passage.require_all_digits(start, end)
    units = foreign_words.units(passage.language)
    name = passage.text[end : passage.end].strip()
    if units.at(passage.text, end) or units.among(name):
        raise Refused("unit_contradicted", "the page has another unit, or words before it that DCI cannot read")

    if name:
        is_ordinary_word = passage.is_known_language and not _LIKE_A_UNIT.search(name)
        symbol = _symbol_of(named_unit, passage.language)
        if not symbol or is_ordinary_word or len(name) > _LONGEST_UNIT_NAME or unit_in(name):
            raise Refused("unit_missing", "the words name no unit of power or area")
        return passage.rewritten(end, passage.end, f" {symbol} ")

    label = passage.text[:start] + " " + passage.text[end:]
    in_label = {_symbol_of(unit_in(label), passage.language), *units.among(label)} - {"", foreign_words.OTHER_UNIT}
    if len(in_label) != 1 or _WORD_FOLLOWS.match(passage.text, end) or _has_own_figure(passage):
        raise Refused("unit_missing", "neither the words nor their label name a unit")
    return passage.rewritten(end, end, f" {in_label.pop()} ")


def _has_own_figure(passage: Passage) -> bool:
    """Tell whether a unit in the passage belongs to another number."""
    return bool(find_quantities(passage.text, passage.decimal))


def _symbol_of(name: str, language: str) -> str:
    """Return DCI's symbol for a unit of power or area, or "" if it knows no such unit."""
    if not name:
        return ""
    for figure in find_quantities(f"2 {name}"):
        return figure.unit
    symbol = foreign_words.units(language).meanings.get(name.lower(), "")
    return "" if symbol == foreign_words.OTHER_UNIT else symbol


def _figures_in_words(passage: Passage) -> list[Figure]:
    figures = []
    for figure in find_quantities(passage.text, passage.decimal):
        if passage.overlaps(figure.start, _last_digit(passage.text, figure.start, figure.end)):
            figures.append(figure)
    return figures


def _numbers_in_words(passage: Passage) -> list[tuple[int, int]]:
    spans = []
    for number in _NUMBER.finditer(passage.text):
        start = numbers.own_start(passage.text, *number.span())
        if passage.overlaps(start, number.end()):
            spans.append((start, number.end()))
    return spans


def _last_digit(text: str, start: int, end: int) -> int:
    """Return where the number between these positions ends, or `end` if it is spelled out."""
    digits = [digit.end() for digit in _DIGIT_OF_NUMBER.finditer(text, start, end)]
    return digits[-1] if digits else end


def _foreign_qualifier(passage: Passage, figure: Figure) -> Qualifier | None:
    if passage.is_known_language:
        return None
    return foreign_words.qualifier_of(passage.text, figure.start, figure.end)


def is_same_figure(one: float, other: float) -> bool:
    return abs(one - other) <= one * _SAME_FIGURE


def size_of(field: str, value: object) -> tuple[str, float] | None:
    """Return a value's measure and its size in MW or m², if its field holds a power or an area."""
    if not isinstance(value, int | float):
        return None
    if field.endswith("Mw"):
        return "power", value
    if field.endswith("Sqm"):
        return "area", value
    return ("area", value * SQM_A_HECTARE) if field.endswith("Ha") else None


def has_unassigned_figure(text: PageText, extraction: Extraction) -> bool:
    """Tell whether the page has a power or an area that no record took, and that nothing on its line rules out."""
    taken: list[tuple[str, float]] = []
    for record in extraction.records:
        taken += filter(None, [size_of(name, value) for name, value in record.values().items()])
    decimal = numbers.decimal_mark(text.page.locale)
    for line in text.visible.splitlines():
        for figure in find_quantities(line, decimal):
            is_taken = any(kind == figure.measure and is_same_figure(size, figure.value) for kind, size in taken)
            if is_taken or figure.value < _SMALLEST_SITE[figure.measure]:
                continue
            if not objections(line, line[figure.start : figure.end], decimal):
                return True
    return False
