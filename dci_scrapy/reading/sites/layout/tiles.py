"""Joins each short value to its label, in stat tiles, table rows and definition lists, whichever comes first."""

import re
from collections.abc import Iterator

from dci_scrapy.reading.sites.figures import (
    KINDS_OF_POWER,
    LABELS,
    TELLING_LABELS,
    VAGUE_LABELS,
    find_quantities,
    unit_in,
)
from dci_scrapy.reading.sites.lines import Line

BEFORE, AFTER = -1, 1
# How well a neighbour suits a value as its label.
NO_FIT, MAY_FIT, FITS = 0, 1, 2
COUNTED = ("pue", "racks", "buildings", "opened", "opening", "company_count")

_NEIGHBOURHOOD = 8  # lines on either side that are taken to follow one pattern
_BARE_NUMBER = re.compile(r"(?:[~<>≈+≤]|[Uu]p to|[Oo]ver)? ?\d[\d.,'’ ]*(?:[kKM]|[Mm]illion)? ?\+?")
_STARTS_WITH_NUMBER = re.compile(r"(?:[^\W\d]+\.? ){0,2}[~<>≈≤+QH]? ?\d")
_WORDED_VALUE = re.compile(r"2?N(?: ?\+ ?\d)?|Tier [IV\d]+[+*]?|TB[ACD]|[-–—]|[Nn]/[Aa]|Yes|No")
_REDUNDANCY = re.compile(r"\b(?:2N|N ?\+ ?\d)\b")  # a line with one is a fact of its own
_RATIO = re.compile(r"\b[12][.,]\d\d?\b")
_MODIFIERS = ("available", "full_build", "future", "live", "under_construction", "part", "company", "each", "total")


def with_units_attached(lines: list[Line]) -> list[Line]:
    """Join a number to a unit or a plus sign that the designer set in a block of its own."""
    joined: list[Line] = []
    for line in lines:
        if joined and line.is_short and _continues(joined, line):
            joined[-1] = joined[-1].reworded(f"{joined[-1].text} {line.text}")
            joined[-1].embeds += line.embeds
        else:
            joined.append(line)
    return joined


def _continues(earlier: list[Line], line: Line) -> bool:
    number = earlier[-1]
    if len(number.text) > 20 or number.cell != line.cell or not _BARE_NUMBER.fullmatch(number.text):
        return False
    if line.text in ("+", "K", "k", "M", "K+", "M+"):
        return True
    figures = find_quantities(f"{number.text} {line.text}")
    if not any(figure.start < len(number.text) for figure in figures):
        return False
    if len(earlier) < 2 or number.depth < line.depth:
        return True
    above = earlier[-2]  # in "Square feet / 45,000 / Megawatts / 6", each unit comes first
    has_unit_above = above.is_short and not above.has_digit and bool(unit_in(above.text))
    if has_unit_above and len(earlier) > 2 and _BARE_NUMBER.fullmatch(earlier[-3].text):
        has_unit_above = len(earlier) > 3 and bool(unit_in(earlier[-4].text[:70]))
    return not has_unit_above and number.depth == line.depth


def is_value(line: Line) -> bool:
    """Tell whether a line is a figure that does not itself say what it is."""
    if not line.is_short or line.heading == 1 or line.is_pair:
        return False
    if not _STARTS_WITH_NUMBER.match(line.text):
        return len(line.text) < 10 and _WORDED_VALUE.fullmatch(line.text) is not None
    if line.has(*TELLING_LABELS, *COUNTED, "part"):
        return False
    if line.text[0].isalpha() and line.terms.between(0, _first_digit(line.text)).has(*VAGUE_LABELS):
        return False  # "General capacity 11 MW" has its label, whatever heading stands above it
    if _BARE_NUMBER.fullmatch(line.text) or find_quantities(line.text):
        return True
    return not line.text[:2].isalpha() and line.text.count(" ") < 2


def _first_digit(text: str) -> int:
    return next(at for at, character in enumerate(text) if character.isdigit())


def fit(label: Line, value: Line) -> int:
    """Rate a line as a value's label: FITS if it says what kind of figure that is."""
    if not label.is_short or label.text[0].isdigit() or label.heading == 1 or label.is_pair:
        return NO_FIT
    if label.has_digit and (find_quantities(label.text) or _REDUNDANCY.search(label.text)):
        return NO_FIT
    quantities = find_quantities(value.text)
    if not quantities:
        if label.has(*COUNTED):
            if label.has("racks", "buildings", "company_count") and not _BARE_NUMBER.fullmatch(value.text):
                return NO_FIT
            return FITS if label.has("pue") == bool(_RATIO.search(value.text)) else NO_FIT
        if not _BARE_NUMBER.fullmatch(value.text):
            return NO_FIT
        return FITS if unit_in(label.text) else int(label.has(*TELLING_LABELS, *VAGUE_LABELS))
    *telling, vague = LABELS[quantities[0].measure]
    if label.has(*telling):
        return FITS
    return int(label.has(vague, *_MODIFIERS) or label.is_only(*KINDS_OF_POWER, "structure"))


def pair_values(lines: list[Line]) -> None:
    """Set `pair` on each value that has a label, and `is_label` on the label."""
    _Tiles(lines).pair()


class _Tiles:
    """Decides on which side of each value its label lies."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.values = {number for number, line in enumerate(lines) if is_value(line)}

    def pair(self) -> None:
        for number in sorted(self.values):
            line = self.lines[number]
            if not line.has_digit:
                continue
            by_markup = side_by_markup(self.lines, number)
            if by_markup:
                line.label = self.lines[number + by_markup]
            labels = [number + side for side in self._label_sides(number, by_markup)]
            for at in labels:
                self.lines[at].is_label = True
            words = " ".join([self.lines[at].text for at in sorted([number, *labels])])
            line.pair = line.reworded(words, is_pair=True)

    def _label_sides(self, number: int, by_markup: int) -> list[int]:
        side = by_markup or self._side_by_wording(number) or self._usual_side(number)
        first_fit, other_fit = self._fit(number, side), self._fit(number, -side)
        if first_fit and by_markup:
            return [side]
        if self._is_in_a_row_of_values(number):
            return []
        sides = [side] if first_fit else []
        # In "Phase 1 / 20MW / IT load" both neighbours count, unless the farther one labels something else.
        other = number - side
        is_taken = other - side in self.values or (by_markup and side_by_markup(self.lines, other) == -side)
        if other_fit and first_fit + other_fit < 2 * FITS and not is_taken:
            is_next_heading = side == BEFORE and first_fit and other_fit == MAY_FIT
            if not is_next_heading or self.lines[other].text[0].islower():
                sides.append(-side)
        return sides

    def _is_in_a_row_of_values(self, number: int) -> bool:
        """A grid that lost its markup lists all its labels and then all its values."""
        labels = self.lines[max(0, number - 2) : number]
        if len(labels) < 2 or number + 1 not in self.values or labels[0].is_label:
            return False
        return all(line.is_few_words and not line.has_digit and line.has(*TELLING_LABELS) for line in labels)

    def _side_by_wording(self, number: int) -> int:
        if not 0 < number < len(self.lines) - 1:
            return 0
        before, after = self.lines[number - 1], self.lines[number + 1]
        is_term = before.box is not None and before.box.tag in ("dt", "th")
        if (before.text.endswith(":") or is_term) and self._fit(number, BEFORE):
            return BEFORE
        if after.text[0].islower() and before.text[0].isupper() and self._fit(number, AFTER):
            return AFTER
        return 0

    def _usual_side(self, number: int) -> int:
        """Where the labels lie that best suit the values that alternate with them, or else all values nearby."""
        for values in (self._chain(number), [at for at in self._run(number) if at in self.values]):
            lead = sum([self._fit(at, AFTER) - self._fit(at, BEFORE) for at in values])
            if lead:
                return AFTER if lead > 0 else BEFORE
        return BEFORE

    def _chain(self, number: int) -> list[int]:
        """The values that follow each other with one short line between."""
        chain = [number]
        for step in (-2, 2):
            for at in range(number + step, number + step * _NEIGHBOURHOOD, step):
                if at not in self.values:
                    break
                between = self.lines[at - step // 2]
                if not between.is_short or between.has("own_section", "in_numbers", "about"):
                    break
                chain.append(at)
        return chain

    def _run(self, number: int) -> Iterator[int]:
        yield number
        for side in (BEFORE, AFTER):
            for at in range(number + side, number + side * _NEIGHBOURHOOD, side):
                if not (0 <= at < len(self.lines) and self.lines[at].is_short):
                    break
                yield at

    def _fit(self, number: int, side: int) -> int:
        at = number + side
        if not 0 <= at < len(self.lines) or at in self.values:
            return NO_FIT
        label = self.lines[at]
        if side == AFTER and ":" in label.text:
            return NO_FIT
        return fit(label, self.lines[number])


def side_by_markup(lines: list[Line], number: int) -> int:
    """The side of the neighbour that shares the smaller box with a line; 0 if the markup does not tell."""
    if not 0 < number < len(lines) - 1:
        return 0
    difference = lines[number + 1].depth - lines[number].depth
    return (difference > 0) - (difference < 0)


def worded_values(lines: list[Line], *names: str) -> Iterator[tuple[str, str]]:
    """Yield the words given under a label such as "Status", each with a quote."""
    for number, line in enumerate(lines):
        if len(line.text) > 160 or not line.has(*names):
            continue
        label = line.terms.named(*names).longest()[0]
        if label.start:
            continue
        rest = line.text[label.end :].strip()
        if len(rest) > 1 and rest[0] in ":–-":
            yield rest[1:].strip(), line.text
        elif rest and line.first_part == line.text[: label.end]:
            yield rest, line.text
        elif rest in ("", ":"):
            side = AFTER if rest or line.heading else side_by_markup(lines, number) or _side_of_values(lines, number)
            if 0 <= number + side < len(lines):
                value = lines[number + side].text
                yield value, " ".join([line.text, value][::side])


def _side_of_values(lines: list[Line], number: int) -> int:
    """Where a label's value lies, going by the figures two lines away."""
    for at in (number - 2, number + 2):
        pair = lines[at - 1].pair if 0 < at < len(lines) and lines[at].is_label else None
        if pair and pair.text.endswith(lines[at].text) and not lines[number - 1].is_label:
            is_a_value = number and lines[number - 1].is_few_words and lines[number - 1].pair is None
            return BEFORE if is_a_value else AFTER
    return AFTER
