"""The figures in a line, before anything is known of what they describe."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from dci_scrapy.model.record import Qualifier
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.text.quantities import find_areas, find_power

Measure = Literal["power", "area", "pue", "racks", "buildings"]

# The vocabulary's terms that can label each measure.
LABELS = {
    "power": ("it_power", "utility_power", "other_power", "some_power"),
    "area": ("hall_area", "building_area", "land_area", "other_area", "some_area"),
}
VAGUE_LABELS = ("some_power", "some_area")
TELLING_LABELS = tuple(name for name in (*LABELS["power"], *LABELS["area"]) if name not in VAGUE_LABELS)
KINDS_OF_POWER = {"for_it": "it_power", "from_grid": "utility_power"}
SAME_AREA = 0.03  # pages round when they give an area in two units

_LONGEST_CACHED = 200
_CONVERSION_GAP = 10  # characters between an area and the same in another unit
_DIGIT = re.compile(r"\d")
_ABBREVIATED_UNIT = re.compile(r" \((?:[kMG]W|SF|sq\.? ?(?:ft|m)\.?)\)")  # "9 megawatts (MW) of IT load"
_NUMBER = re.compile(
    r"(?<![\w.,/+-])\d(?:[\d.,'’]{0,12}\d)?(?: \d{3})*(?: ?(?:[kKM]|[Mm]illion|[Tt]housand)\b)?"
    r"(?![\w%/]|[.,]\d)(?: ?\+)?"
)
_WORD_START = re.compile(r"(?<![^\s(\[])[^\W\d]")
_RATIO = r"(?<![\d.,])(?P<figure>[12][.,]\d{1,3})(?![\d%]|[.,]\d| ?(?:[MkG]W|%|(?:[-–]|to|and) ?1[.,]))"
_RATIO_AFTER = re.compile(rf"(?:[^\d.;!]|\.(?! [A-Z])){{0,60}}?(?<!\d[-–]){_RATIO}")
_RATIO_BEFORE = re.compile(rf"(?<!\d[-–])(?<!\d[-–] )(?<!\d [-–] )(?<!\d to ){_RATIO}(?: [^\W\d]+){{0,3}} \(?$")
_COUNT = r"(?<![\w.,/+-])(?P<figure>[1-9]\d{0,2}(?:[.,' ]\d{3})?|[1-9]\d{3,4})(?P<plus> ?\+)?"
_COUNT_BEFORE = re.compile(rf"{_COUNT} (?:(?i:server|it|total|standard|high.density|colocation) )?$")
_COUNT_AFTER = re.compile(rf" ?:? (?:of |up to )?{_COUNT}(?=\.?$|[,.;] | [A-Z][a-z]| and )")
_COUNT_OVER_LABEL = re.compile(rf"{_COUNT} [^\d]+$")


class Figure(NamedTuple):
    """A number and what it measures. Power is in MW and area in m², whatever `unit` the page wrote."""

    measure: Measure
    value: float
    start: int
    end: int
    qualifier: Qualifier | None = None
    unit: str = ""


def find_figures(line: Line, decimal: str | None) -> list[Figure]:
    """List a line's figures in order. An area given in two units is one figure."""
    if not _DIGIT.search(line.text):
        return []
    quantities = find_quantities(line.text, decimal) or _with_unit_in_label(line, decimal)
    figures = [*quantities, *_ratios(line), *_counts(line)]
    figures.sort(key=lambda figure: figure.start)
    kept: list[Figure] = []
    for figure in figures:
        abbreviation = _ABBREVIATED_UNIT.match(line.text, figure.end)
        if abbreviation:
            figure = figure._replace(end=abbreviation.end())
        if kept and _restates(kept[-1], figure):
            metric = figure if figure.unit in ("sqm", "ha") else kept[-1]
            kept[-1] = metric._replace(start=kept[-1].start, end=figure.end, qualifier=kept[-1].qualifier)
        elif not kept or figure.start >= kept[-1].end:
            kept.append(figure)
    return kept


def find_quantities(text: str, decimal: str | None = None) -> tuple[Figure, ...]:
    """Find the powers and areas that have their unit beside them."""
    if len(text) < _LONGEST_CACHED:
        return _cached_quantities(text, decimal)
    return _quantities(text, decimal)


def _quantities(text: str, decimal: str | None) -> tuple[Figure, ...]:
    if not _DIGIT.search(text):
        return ()
    power = [Figure("power", q.value, q.start, q.end, q.qualifier, q.unit) for q in find_power(text, decimal)]
    areas = [Figure("area", q.value, q.start, q.end, q.qualifier, q.unit) for q in find_areas(text, decimal)]
    return *power, *areas


_cached_quantities = lru_cache(maxsize=2048)(_quantities)  # a label is looked at once for each value near it


@lru_cache(maxsize=2048)
def unit_in(label: str) -> str:
    """The unit that a label such as "IT capacity (MW)" names, as written; empty if it names none."""
    for word in _WORD_START.finditer(label):
        for figure in _quantities(f"2 {label[word.start() :]}", None):
            if figure.start == 0:
                return label[word.start() : word.start() + figure.end - 2]
    return ""


def same_size(one: Figure, other: Figure) -> bool:
    tolerance = SAME_AREA if one.measure == "area" else 1e-6
    return one.measure == other.measure and abs(one.value - other.value) <= one.value * tolerance


def _restates(first: Figure, second: Figure) -> bool:
    is_conversion = first.measure == "area" and first.unit != second.unit
    return is_conversion and second.start - first.end < _CONVERSION_GAP and same_size(first, second)


def _with_unit_in_label(line: Line, decimal: str | None) -> tuple[Figure, ...]:
    """As in "IT capacity (MW): 20"."""
    text = line.text
    is_set_out = line.is_pair or (line.is_short and (":" in text or ") " in text or line.first_part))
    if not is_set_out:
        return ()
    numbers = list(_NUMBER.finditer(text))
    in_names = {term.end for term in line.terms.named("part")}  # the 1 of "Phase 1 capacity (MW): 20"
    numbers = [number for number in numbers if number.end() not in in_names]
    if len(numbers) != 1:
        return ()
    number = numbers[0]
    unit = unit_in(f"{text[: number.start()]} {text[number.end() :]}"[:120])
    if not unit:
        return ()
    figures = _quantities(f"{number[0]} {unit}", decimal)
    return tuple(figure._replace(start=number.start(), end=number.end()) for figure in figures)


def _ratios(line: Line) -> Iterator[Figure]:
    if not line.has("pue"):
        return
    text = line.text
    for term in line.terms.named("pue"):
        found = _RATIO_BEFORE.search(text, max(0, term.start - 45), term.start)
        found = found or _RATIO_AFTER.match(text, term.end)
        if not found:
            continue
        start, end = found.span("figure")
        bounds = line.terms.between(start - 14, start)
        qualifier: Qualifier | None = None
        if bounds.has("ceiling") or text[max(0, start - 2) : start].strip() in ("<", "≤"):
            qualifier = "up_to"
        elif bounds.has("floor"):
            qualifier = "at_least"
        yield Figure("pue", float(found["figure"].replace(",", ".")), start, end, qualifier)


def _counts(line: Line) -> Iterator[Figure]:
    if not line.has("racks", "buildings"):
        return
    text = line.text
    for term in line.terms.named("racks", "buildings").longest():
        found = _COUNT_BEFORE.search(text, max(0, term.start - 24), term.start)
        if not found and (line.is_pair or text.startswith((":", " :", " of "), term.end)):
            found = _COUNT_AFTER.match(text, term.end)
        if not found and line.is_pair and term.name == "racks":
            found = _COUNT_OVER_LABEL.match(text)
        if found:
            count = int(re.sub(r"\D", "", found["figure"]))
            measure: Measure = "racks" if term.name == "racks" else "buildings"
            yield Figure(measure, count, *found.span("figure"), "at_least" if found["plus"] else None)
