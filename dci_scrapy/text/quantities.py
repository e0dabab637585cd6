"""Power in megawatts and area in square metres."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from dci_scrapy.model.record import Qualifier
from dci_scrapy.text import numbers
from dci_scrapy.text.numbers import DIGITS, FIGURE, GAP, LETTER, RANGE_LINK, WORDS
from dci_scrapy.text.vocabulary import any_of, meanings


class Quantity(NamedTuple):
    """A power in MW or an area in m², with the unit and the words that the text used."""

    value: float
    unit: str
    start: int
    end: int
    text: str
    qualifier: Qualifier | None = None


_FACTORS = {
    "kW": Decimal("0.001"),
    "MW": Decimal(1),
    "GW": Decimal(1000),
    "sqm": Decimal(1),
    "sqft": Decimal("0.09290304"),
    "ha": Decimal(10_000),
    "acre": Decimal("4046.8564224"),
}
_UNIT_FILLER = re.compile(r"[\s.-]")
_UNITS = {_UNIT_FILLER.sub("", name): unit for name, unit in meanings(WORDS["power"] | WORDS["area"]).items()}
_SPELLED = meanings(WORDS["spelled"])
_LOOK_BACK = 90

_WORD_END = rf"(?![{LETTER}\d])"
_NOT_ENERGY = r"(?![ -]?(?:hours?|hrs?|h|stunden?|heures?|horas?)\b)"
_POWER = re.compile(rf"(?<![{LETTER}]){any_of(meanings(WORDS['power']))}{_WORD_END}{_NOT_ENERGY}", re.I)
_AREA_UNIT = any_of(meanings(WORDS["area"])).replace(r"\ ", r"\.?[\s-]?")
# "m 2" is a split superscript only when the 2 does not begin a number of its own.
_AREA = re.compile(rf"(?<![{LETTER}]){_AREA_UNIT}{_WORD_END}(?!(?<=\s2)[.,]\d)", re.I)
_POWER_HINTS = ("mw", "kw", "gw", "wat", "vatio", "vátio")
_AREA_HINT = re.compile(r"[²㎡]|[mtis][\s^]?2|s\.?f|s[qm]|qm|ha\b|acre|hect|hekt|[qc]uadra|carr[eé]")

_SIZE = any_of(word for word, size in numbers.MAGNITUDES.items() if size <= 1_000_000)
_PLUS = r"\+|[ -]plus"
_GLOSS = r"(?:gross|net|total|rentable|usable|leasable|raised|contiguous|critical|it|de)"
_AMOUNT = re.compile(
    rf"(?:(?P<low>{FIGURE})(?:{GAP}(?P<low_size>{_SIZE}))?(?P<link>{RANGE_LINK}))??"
    rf"(?:(?P<figure>{FIGURE})|(?<![\w-])(?P<spelled>{any_of(_SPELLED)})(?=[ -]))"
    rf"(?:{GAP}(?P<early_plus>{_PLUS}))?(?:(?:{GAP}|-)(?P<size>{_SIZE})(?:{GAP}(?P<late_plus>{_PLUS}))?)?"
    rf"(?: {_GLOSS}(?= ))?(?:{GAP}|[-‑–]|\n)\Z",
    re.I,
)
# A plus that leads to another figure is a sum: 10MW + 5MW.
_TRAILING_PLUS = re.compile(rf"\+(?!\d)|{GAP}\+(?!{GAP}{DIGITS})|-plus\b")
_LARGER_NUMBER = re.compile(r"(?:ty|hundred|thousand|point|and(?: an?)?|vingt|cent|et|y)\s$", re.I)
_DASH = re.compile(rf"{GAP}[-–—]{GAP}")


def may_hold_quantity(text: str) -> bool:
    """Tell quickly whether a text has anything like a unit of power or area."""
    lowered = text.lower()
    return any(hint in lowered for hint in _POWER_HINTS) or _AREA_HINT.search(lowered) is not None


def find_power(text: str, decimal: str | None = None) -> list[Quantity]:
    """Find every power figure, in MW. Energy (MWh), apparent power (MVA) and voltage are not power."""
    lowered = text.lower()
    return _find(_POWER, text, decimal) if any(hint in lowered for hint in _POWER_HINTS) else []


def find_areas(text: str, decimal: str | None = None) -> list[Quantity]:
    """Find every area, in m²."""
    return _find(_AREA, text, decimal) if _AREA_HINT.search(text.lower()) else []


def _find(units: re.Pattern[str], text: str, decimal: str | None) -> list[Quantity]:
    found: list[Quantity] = []
    for quantity in _quantities(units, text, decimal):
        if found and _closes_range(text, found[-1], quantity):
            start = found[-1].start
            found[-1] = found[-1]._replace(end=quantity.end, text=text[start : quantity.end], qualifier="range_low")
        else:
            found.append(quantity)
    return found


def _closes_range(text: str, low: Quantity, high: Quantity) -> bool:
    """`20MW-30MW` is a range. `from 20MW to 30MW` is more often growth, so it stays two figures."""
    is_larger = high.value > low.value * 1.1  # otherwise the same size in another unit
    return is_larger and low.qualifier != "range_low" and _DASH.fullmatch(text, low.end, high.start) is not None


def _quantities(units: re.Pattern[str], text: str, decimal: str | None) -> Iterator[Quantity]:
    """Finds each unit, which is rare, and only then looks behind it for a figure."""
    floor = 0
    for unit in units.finditer(text):
        amount = _AMOUNT.search(text, max(floor, unit.start() - _LOOK_BACK), unit.start())
        floor = unit.end()
        quantity = _read(text, amount, unit, decimal) if amount else None
        if quantity:
            yield quantity


def _read(text: str, amount: re.Match[str], written: re.Match[str], decimal: str | None) -> Quantity | None:
    unit = _UNITS.get(_UNIT_FILLER.sub("", written[0].lower()))
    if unit is None or _is_something_else(text, amount, written[0]):
        return None
    size = numbers.magnitude(amount["size"])
    if amount["spelled"]:
        start, value = amount.start("spelled"), Decimal(_SPELLED.get(amount["spelled"].lower(), 0)) * size
    else:
        start = numbers.own_start(text, *amount.span("figure"))
        stated = _value(text, start, amount.end("figure"), unit, size, decimal)
        if stated is None:
            return None
        value = stated
    plus = _TRAILING_PLUS.match(text, written.end())
    end = plus.end() if plus else written.end()
    qualifier = numbers.qualifier_of(text, start, end)
    if qualifier is None and (plus or amount["early_plus"] or amount["late_plus"]):
        qualifier = "at_least"
    if amount["low"] and numbers.is_range(text, amount.start("low"), amount["link"]):
        low_start = numbers.own_start(text, *amount.span("low"))
        low_size = numbers.magnitude(amount["low_size"] or amount["size"])
        low = _value(text, low_start, amount.end("low"), unit, low_size, decimal)
        if low and low < value:
            start, value, qualifier = low_start, low, "range_low"
    return Quantity(round(float(value * _FACTORS[unit]), 6), unit, start, end, text[start:end], qualifier)


def _is_something_else(text: str, amount: re.Match[str], unit: str) -> bool:
    if amount["spelled"]:
        start = amount.start("spelled")
        return len(unit) < 4 or _LARGER_NUMBER.search(text, max(0, start - 12), start) is not None
    start = amount.start("figure")
    if start and text[start - 1] in "$€£¥":
        return True
    is_year = re.fullmatch(r"(?:19|20)\d\d ", text[start : amount.end()]) is not None
    if is_year and unit.lower() in ("ha", "sf", "sm"):
        return True  # "en 2024 ha abierto"
    # A label's number: "Phase 1 MW", "FRA-1 MW", and "Salle 2 500 m²", which may be 500 or 2,500.
    if not numbers.is_numbering(text, start):
        return False
    figure = text[start : amount.end()]
    if _UNITS[_UNIT_FILLER.sub("", unit.lower())] == "sqm":
        return re.fullmatch(r"\d\d? [1-9]\d\d ?", figure) is not None
    return re.fullmatch(r"1\s", figure) is not None


def _value(text: str, start: int, end: int, unit: str, size: int, decimal: str | None) -> Decimal | None:
    figure = text[start:end]
    if numbers.is_ambiguous(figure) and size == 1:
        if unit in ("sqm", "sqft", "kW"):  # nobody measures a floor or a kilowatt to three decimals
            decimal = "," if "." in figure else "."
        elif decimal is None and "." in figure and figure.endswith("00"):
            return None
    if unit in ("MW", "GW") and re.fullmatch(r"\d\d? [1-9]\d\d", figure) and numbers.follows_name(text, start):
        return None  # "London 1 120 MW"
    value = numbers.parse_figure(figure, decimal)
    return None if value is None else value * size
