"""The unit that a column's header, a JSON key or a label names, as in `Power (kW)` or `area_sqft`."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from dci_scrapy.text.numbers import WORDS
from dci_scrapy.text.vocabulary import phrases

Dimension = Literal["power", "area", "money"]


class Unit(NamedTuple):
    """A unit, and what one of it is in MW, in m², or in its currency."""

    name: str
    dimension: Dimension
    factor: Decimal | None  # None if figures in it cannot be converted, as with MWh or MVA
    currency: str | None = None


_SQUARE = r"(?:sq|sqr|square)\.? ?"
# Headers often run words together (`BLDGSQFT`), so a distinctive unit needs no boundary before it.
_UNITS: dict[Dimension, list[tuple[str, str, str]]] = {
    "power": [
        ("kW", "0.001", r"kw(?:e|s|it)?\b|kilo ?(?:watts?|vatios?)"),
        ("MW", "1", r"mw(?:e|s|it|ac|el)?\b|m[eé]ga ?(?:watts?|vatios?)"),
        ("GW", "1000", r"\bgws?\b|giga ?(?:watts?|vatios?)"),
        ("W", "0.000001", r"(?<!kilo )(?<!mega )(?<!giga )\bwatts?\b|(?:^|power |load |capacity )[(\[]?w[)\]]?$"),
    ],
    "area": [
        ("sq ft", "0.09290304", rf"{_SQUARE}(?:ft|feet|foot|footage|f)\b|\b[gnrkm]?sf\b|\bsft\b|\b(?:ft|pi) ?\^?2\b"),
        ("m²", "1", rf"{_SQUARE}(?:m|mt|mtrs?|meters?|metres?)\b|\bm ?\^?2\b|\bqm\b|quadratmeter|tres carr"),
        ("ha", "10000", r"\bha\b|hect[aá]re|hektar"),
        ("acres", "4046.8564224", r"acres?\b|acreage|\(ac\)|(?:^|area |size |land |lot |site |parcel )ac$"),
        ("km²", "1000000", rf"km ?\^?2\b|{_SQUARE}(?:km|kilomet)"),
        ("sq mi", "2589988.110336", rf"\bmi ?\^?2\b|{_SQUARE}(?:mi|miles?)\b"),
        ("sq yd", "0.83612736", rf"\byd ?\^?2\b|{_SQUARE}(?:yds?|yards?)\b"),
    ],
}
_RATE = r"\b(?:per|pro|par|por) \w|\b(?:[kmg]?w|ft|sf|m2) ?/ ?\w|%|percent|\bpct\b|densit"
_NOT_CONVERTIBLE = {
    "power": re.compile(rf"[kmgt]w ?h(?:rs?)?\b|watt ?hours?|\b[kmg]v\b|[kmg]va\b|\bamps?\b|btu|\bhp\b|{_RATE}"),
    "area": re.compile(rf"\btsubo\b|\brai\b|\bpyeong\b|{_RATE}"),
    "money": re.compile(_RATE),
}
_THOUSAND = r"thousands?|\b1[,.]?000s?\b|\b000s?\b|\bk\b|\bk(?=sf\b|sq|€|usd|eur)|\btsd\b|tausend|milliers"
_MILLION = r"million|millones|\bmio\b|\bmln\b|\bmsf\b|\bm{1,2} (?=sf\b|sq)"
_SCALES = [
    ("billion", 10**9, re.compile(r"billions?\b|\bbn\b|\bmrd\b|milliard")),
    ("million", 10**6, re.compile(_MILLION)),
    ("thousand", 10**3, re.compile(_THOUSAND)),
]
# Beside a currency, these letters can only be a scale.
_MONEY_SCALES = [
    ("billion", 10**9, re.compile(r"\bb\b|\bbil\b|\bbusd\b|\busdb\b|\bmds?\b")),
    ("million", 10**6, re.compile(r"\bm[mn]?\b|\bmil\b|\bm(?:usd|eur)\b|\busdm\b")),
    ("crore", 10**7, re.compile(r"\bcrores?\b|\bcr\b")),
    ("trillion", 10**12, re.compile(r"trillion|\btn\b")),
]
_CURRENCY_PATTERNS = {
    "AUD": r"\b(?:a|au|aus)\$|australian dollar",
    "CAD": r"\b(?:c|ca|can)\$|canadian dollar",
    "SGD": r"\b(?:s|sg)\$|singapore dollar",
    "HKD": r"\bhk\$",
    "NZD": r"\bnz\$",
    "BRL": r"\br\$",
    "EUR": r"€|\beuros?\b|\b[km]eur\b",
    "GBP": r"£|sterling",
    "INR": r"₹",
    "USD": r"\b[kmb]usd\b|\busd[mb]\b",
}
_CURRENCY_CODES = phrases(WORDS["currency"]["codes"])
_SPLIT_PREFIX = re.compile(r"\b([kmg]) (?=wh?\b|va\b)")  # what a change of case makes of kW
_WORD_BREAK = re.compile(r"(?<=[a-z]{2})(?=[A-Z])(?!(?<=k)[WV])|(?<=[a-z])(?=k[WV])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|_")


def spaced(header: str) -> str:
    """Return a header in lower case with its words apart: `itLoad_kW` gives `it load kw`."""
    plain = unicodedata.normalize("NFKC", header)
    return " ".join(_WORD_BREAK.sub(" ", plain).lower().split())


@lru_cache(maxsize=4096)
def unit_in(header: str, dimension: Dimension) -> Unit | None:
    """Return the unit of this dimension that a header names, or None if it names none."""
    text = _SPLIT_PREFIX.sub(r"\1", spaced(header[:300]))
    if _NOT_CONVERTIBLE[dimension].search(text):
        return Unit(header, dimension, None)
    if dimension == "money":
        return _currency_in(text)
    named = [(name, factor) for name, factor, pattern in _UNITS[dimension] if re.search(pattern, text)]
    if not named:
        return None
    if len(named) > 1:
        return Unit(header, dimension, None)
    name, factor = named[0]
    for word, size, pattern in _SCALES:
        # Power has its own prefixes, so there a stray "K" or "1,000" is no scale.
        if pattern.search(text) and (dimension == "area" or word in text):
            return Unit(f"{word} {name}", dimension, Decimal(factor) * size)
    return Unit(name, dimension, Decimal(factor))


def dimension_of(field: str) -> Dimension | None:
    """Return what a field of the data model measures."""
    if field.endswith("Mw"):
        return "power"
    if field.endswith(("Sqm", "Ha")):
        return "area"
    if field in ("investment", "investmentUsd", "price", "gdpUsd"):
        return "money"
    return None


def _currency_in(text: str) -> Unit | None:
    currency = _currency_code(text)
    for word, size, pattern in [*_SCALES, *_MONEY_SCALES]:
        if pattern.search(text):
            return Unit(f"{currency or ''} {word}".strip(), "money", Decimal(size), currency)
    return Unit(currency, "money", Decimal(1), currency) if currency else None


def _currency_code(text: str) -> str | None:
    words = re.findall("[a-z]+", text)
    for code in _CURRENCY_CODES:
        if code.lower() in words:
            return code
    for code, pattern in _CURRENCY_PATTERNS.items():
        if re.search(pattern, text):
            return code
    return "USD" if "$" in text or "dollar" in text else None
