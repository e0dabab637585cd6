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
from dci_scrapy.reading.sites.lines import SHORT_LINE, Line

# The side of a line that another lies on, as a step between their numbers.
BEFORE, NEITHER, AFTER = -1, 0, 1
# How well a neighbour suits a value as its label.
NO_FIT, MAY_FIT, FITS = 0, 1, 2
COUNTED = ("pue", "racks", "buildings", "opened", "opening", "company_count")

_NEIGHBOURHOOD = 8  # lines on either side that are taken to follow one pattern
_LONGEST_NUMBER = 20  # characters
_LONGEST_WORDED_VALUE = 9
_LONGEST_LABELLED_LINE = 160
_BARE_NUMBER = re.compile(r"(?:[~<>≈+≤]|[Uu]p to|[Oo]ver)? ?\d[\d.,'’ ]*(?:[kKM]|[Mm]illion|[Ll]akh)? ?\+?")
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
    """Tell whether a line is the rest of the number before it."""
    number = earlier[-1]
    if len(number.text) > _LONGEST_NUMBER or number.cell != line.cell or not _is_bare_number(number):
        return False
    if line.text in ("+", "K", "k", "M", "K+", "M+"):
        return True

    figures = find_quantities(f"{number.text} {line.text}")
    if not any(figure.start < len(number.text) for figure in figures):
        return False
    if len(earlier) == 1 or number.depth < line.depth:
        return True
    return number.depth == line.depth and not _has_unit_above(earlier)


def _has_unit_above(earlier: list[Line]) -> bool:
    """In "Square feet / 45,000 / Megawatts / 6", each unit comes before its number."""
    match earlier[-4:-1]:
        case [*_, unit] if not unit.is_short or unit.has_digit or not unit_in(unit.text):
            return False
        case [first, number, _] if _is_bare_number(number):
            return bool(unit_in(first.text[:SHORT_LINE]))
        case [number, _] if _is_bare_number(number):
            return False
    return True


def _is_bare_number(line: Line) -> bool:
    return _BARE_NUMBER.fullmatch(line.text) is not None


def is_value(line: Line) -> bool:
    """Tell whether a line is a figure that does not itself say what it is."""
    text = line.text
    if not _could_be_in_a_tile(line):
        return False
    if not line.has_digit or not _STARTS_WITH_NUMBER.match(text):
        return len(text) <= _LONGEST_WORDED_VALUE and _WORDED_VALUE.fullmatch(text) is not None
    if _has_own_label(line):
        return False
    if _is_bare_number(line) or find_quantities(text):
        return True
    return not text[:2].isalpha() and text.count(" ") <= 1  # such as a date


def _could_be_in_a_tile(line: Line) -> bool:
    return line.is_short and line.heading != 1 and not line.is_pair


def _has_own_label(line: Line) -> bool:
    """A vague label counts only before the number, as in "General capacity 11 MW"."""
    if line.has(*TELLING_LABELS, *COUNTED):
        return True
    if line.has("part") and Line(line.text.partition(" (")[0]).has("part"):  # unlike "36 MW (Phase 1: 12 MW)"
        return True
    if not line.text[0].isalpha():
        return False
    first_digit = next(at for at, character in enumerate(line.text) if character.isdigit())
    return line.terms.between(0, first_digit).has(*VAGUE_LABELS)


def fit(label: Line, value: Line) -> int:
    """Rate a line as a value's label: FITS if it says what kind of figure that is."""
    if not _could_be_in_a_tile(label) or label.text[0].isdigit() or _is_a_fact(label):
        return NO_FIT

    quantities = find_quantities(value.text)
    if quantities:
        return _fit_for_quantity(label, quantities[0].measure)
    if label.has(*COUNTED):
        return _fit_for_count(label, value)
    if not _is_bare_number(value):
        return NO_FIT
    if unit_in(label.text):
        return FITS
    return MAY_FIT if label.has(*TELLING_LABELS, *VAGUE_LABELS) else NO_FIT


def _is_a_fact(line: Line) -> bool:
    return line.has_digit and bool(find_quantities(line.text) or _REDUNDANCY.search(line.text))


def _fit_for_quantity(label: Line, measure: str) -> int:
    *telling, vague = LABELS[measure]
    if label.has(*telling):
        return FITS
    if label.has(vague, *_MODIFIERS) or label.is_only(*KINDS_OF_POWER, "structure"):
        return MAY_FIT
    return NO_FIT


def _fit_for_count(label: Line, value: Line) -> int:
    """A count is a bare number, and only a PUE is a ratio."""
    if label.has("racks", "buildings", "company_count") and not _is_bare_number(value):
        return NO_FIT
    is_a_ratio = _RATIO.search(value.text) is not None
    return FITS if label.has("pue") == is_a_ratio else NO_FIT


def pair_values(lines: list[Line]) -> None:
    """Set `pair` on each value that has a label, and `is_label` on the label."""
    tiles = _Tiles(lines)
    for number in sorted(tiles.values):
        if lines[number].has_digit:
            tiles.pair(number)


class _Tiles:
    """Decides on which side of each value its label lies."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.values = {number for number, line in enumerate(lines) if is_value(line)}

    def pair(self, number: int) -> None:
        line = self.lines[number]
        by_markup = side_by_markup(self.lines, number)
        if by_markup:
            line.label = self.lines[number + by_markup]

        words = [line.text]
        for side in self._label_sides(number, by_markup):
            label = self.lines[number + side]
            label.is_label = True
            words.insert(0 if side == BEFORE else len(words), label.text)
        line.pair = line.reworded(" ".join(words), is_pair=True)

    def _label_sides(self, number: int, by_markup: int) -> list[int]:
        side = by_markup or self._side_by_wording(number) or self._usual_side(number)
        first_fit = self._fit(number, side)
        if first_fit and by_markup:
            return [side]
        if self._is_in_a_row_of_values(number):
            return []

        sides = [side] if first_fit else []
        if self._other_side_counts(number, side, first_fit) and not self._is_taken(number, side, by_markup):
            sides.append(-side)
        return sides

    def _other_side_counts(self, number: int, side: int, first_fit: int) -> bool:
        """In "Phase 1 / 20MW / IT load" both neighbours count."""
        other_fit = self._fit(number, -side)
        if other_fit == NO_FIT or first_fit == other_fit == FITS:
            return False
        may_be_next_heading = side == BEFORE and first_fit != NO_FIT and other_fit == MAY_FIT
        return not may_be_next_heading or self.lines[number + AFTER].text[0].islower()

    def _is_taken(self, number: int, side: int, by_markup: int) -> bool:
        """Tell whether the neighbour on the other side labels the line beyond it."""
        other = number - side
        if other - side in self.values:
            return True
        return by_markup != NEITHER and side_by_markup(self.lines, other) == -side

    def _is_in_a_row_of_values(self, number: int) -> bool:
        """A grid that lost its markup lists all its labels and then all its values."""
        match self.lines[max(0, number - 2) : number]:
            case [first, second] if number + AFTER in self.values and not first.is_label:
                return _is_a_bare_label(first) and _is_a_bare_label(second)
        return False

    def _side_by_wording(self, number: int) -> int:
        """A label before its value may end in a colon, and one after it may be in lower case."""
        if not 0 < number < len(self.lines) - 1:
            return NEITHER
        before, after = self.lines[number + BEFORE], self.lines[number + AFTER]
        introduces = before.text.endswith(":") or before.tag in ("dt", "th")
        if introduces and self._fit(number, BEFORE):
            return BEFORE
        completes = after.text[0].islower() and before.text[0].isupper()
        if completes and self._fit(number, AFTER):
            return AFTER
        return NEITHER

    def _usual_side(self, number: int) -> int:
        """Find the side that best suits the values that alternate with this one, or else all nearby."""
        for values in (self._chain(number), self._run(number)):
            after = sum([self._fit(value, AFTER) for value in values])
            before = sum([self._fit(value, BEFORE) for value in values])
            if after != before:
                return AFTER if after > before else BEFORE
        return BEFORE

    def _chain(self, number: int) -> list[int]:
        """List the values that follow each other with one short line between."""
        chain = [number]
        for side in (BEFORE, AFTER):
            step = 2 * side
            for value in range(number + step, number + step * _NEIGHBOURHOOD, step):
                if value not in self.values:
                    break
                between = self.lines[value - side]
                if not between.is_short or between.has("own_section", "in_numbers", "about"):
                    break
                chain.append(value)
        return chain

    def _run(self, number: int) -> list[int]:
        """List the values among the short lines around this one."""
        run = {number}
        for side in (BEFORE, AFTER):
            for other in range(number + side, number + side * _NEIGHBOURHOOD, side):
                if not 0 <= other < len(self.lines) or not self.lines[other].is_short:
                    break
                run.add(other)
        return sorted(run & self.values)

    def _fit(self, number: int, side: int) -> int:
        neighbour = number + side
        if not 0 <= neighbour < len(self.lines) or neighbour in self.values:
            return NO_FIT
        label = self.lines[neighbour]
        if side == AFTER and ":" in label.text:
            return NO_FIT
        return fit(label, self.lines[number])


def _is_a_bare_label(line: Line) -> bool:
    return line.is_few_words and not line.has_digit and line.has(*TELLING_LABELS)


def side_by_markup(lines: list[Line], number: int) -> int:
    """Return the side of the neighbour that shares the smaller box with a line."""
    if not 0 < number < len(lines) - 1:
        return NEITHER
    with_previous, with_next = lines[number].depth, lines[number + 1].depth
    if with_previous == with_next:
        return NEITHER
    return AFTER if with_next > with_previous else BEFORE


def worded_values(lines: list[Line], *names: str) -> Iterator[tuple[str, str]]:
    """Yield the words given under a label such as "Status", each with a quote."""
    for number, line in enumerate(lines):
        if len(line.text) > _LONGEST_LABELLED_LINE or not line.has(*names):
            continue
        label = line.terms.named(*names).longest()[0]
        if label.start > 0:
            continue

        rest = line.text[label.end :].strip()
        if rest in ("", ":"):
            yield from _value_beside(lines, number)
        elif len(rest) > 1 and rest[0] in ":–-":
            yield rest[1:].strip(), line.text
        elif line.first_part == line.text[: label.end]:
            yield rest, line.text


def _value_beside(lines: list[Line], number: int) -> Iterator[tuple[str, str]]:
    """Yield the neighbour of a line that is only a label, if it has one on the right side."""
    label = lines[number]
    side = AFTER
    if not label.text.endswith(":") and not label.heading:
        side = side_by_markup(lines, number) or _side_of_values(lines, number)
    if 0 <= number + side < len(lines):
        value = lines[number + side].text
        yield value, f"{label.text} {value}" if side == AFTER else f"{value} {label.text}"


def _side_of_values(lines: list[Line], number: int) -> int:
    """Find the side of a label's value, going by the tiles before and after it."""
    previous = lines[number - 1]
    is_free = number > 0 and previous.is_few_words and not previous.is_label and previous.pair is None
    if is_free and (_closes_a_tile(lines, number - 2) or _closes_a_tile(lines, number + 2)):
        return BEFORE
    return AFTER


def _closes_a_tile(lines: list[Line], number: int) -> bool:
    """Tell whether a line is the label of the value before it."""
    if not 0 < number < len(lines) or not lines[number].is_label:
        return False
    pair = lines[number - 1].pair
    return pair is not None and pair.text.endswith(lines[number].text)
