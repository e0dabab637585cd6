"""What every reader of a value takes and gives, and the plainest readers: text and numbers."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from dci_scrapy.model.record import Qualifier
from dci_scrapy.text import numbers
from dci_scrapy.text.units import Unit

MAX_TEXT = 2000  # longer text is a block of the page, not one value

_UNPRINTABLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"  # a terminal's colour code
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_FIGURE = re.compile(numbers.FIGURE)
_BARE_NUMBER = re.compile(rf"[-−~<>]? ?{numbers.FIGURE}\+?")
_RANGE_END = re.compile(rf"(?:{numbers.RANGE_LINK})\d")


class Locale(NamedTuple):
    """What is known of a value's surroundings."""

    url: str  # what a relative link is relative to
    decimal: str | None = None
    unit: Unit | None = None  # of a bare figure


class Reading(NamedTuple):
    """A typed value, as read from a source's words."""

    value: Any
    qualifier: Qualifier | None = None
    words: str = ""  # the part of the text that states it, where that is not the whole


# Takes all three parts in one tuple, and half the time of `Reading(value)`.
_reading_of_parts = partial(tuple.__new__, Reading)

Reader = Callable[[Any, Locale], Reading | None]


def clean(text: str) -> str:
    """Return the text on one line, without control characters or half surrogates."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", text)
    elif "  " not in text:  # nearly all text, which is then not copied
        return text.strip()
    return " ".join(text.split())


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < numbers.LARGEST_FIGURE and not math.isnan(value)


def is_bare_number(text: str) -> bool:
    return _BARE_NUMBER.fullmatch(text.strip()) is not None


def short_text(value: Any) -> str:
    """Return the cleaned text, or nothing if this is not text of a value's length."""
    if isinstance(value, str) and len(value) <= MAX_TEXT:
        return clean(value)
    return ""


def reading_of(value: Any) -> Reading | None:
    if value is None or value == "":
        return None
    return Reading(value)


def read_text(value: Any, locale: Locale) -> Reading | None:
    if isinstance(value, str):
        text = unicodedata.normalize("NFC", clean(value))  # macOS stores an accent apart from its letter
        return _reading_of_parts((text, None, "")) if text else None
    if is_number(value):
        return Reading(str(value).removesuffix(".0"))
    return None


def read_float(value: Any, locale: Locale) -> Reading | None:
    if is_number(value):
        return Reading(value)
    text = short_text(value)
    number = numbers.read_number(text, locale.decimal)
    figure = _FIGURE.search(text)
    if figure is None or not is_number(number):
        return None
    return Reading(number, qualifier_at(text, *figure.span()), figure[0])


def qualifier_at(text: str, start: int, end: int) -> Qualifier | None:
    """Return what the words and signs around a figure make of it."""
    if text.startswith("+", end):
        return "at_least"
    if _RANGE_END.match(text, end):
        return "range_low"
    return numbers.qualifier_of(text, start, end)
