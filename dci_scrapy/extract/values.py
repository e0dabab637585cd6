"""From what a source wrote to a field's typed value. Every reader gives None rather than a guess."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache, partial
from typing import Any

from dci_scrapy.extract import measures
from dci_scrapy.extract.page import absolute_url
from dci_scrapy.extract.readings import (
    MAX_TEXT,
    Locale,
    Reader,
    Reading,
    clean,
    is_number,
    read_float,
    read_text,
    reading_of,
    short_text,
)
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.text import dates, places, statuses
from dci_scrapy.text.units import Dimension

__all__ = ["MAX_TEXT", "TRANSFORMS", "Locale", "Reader", "Reading", "clean", "field_reader"]

_MAP_DEPTH = 3
_MOST_SPACES_IN_LINK = 5  # with more, it is a sentence
_DEGREES = re.compile(r"(?:[a-z]+:? )?([-−+]?\d{1,3}(?:[.,]\d+)?) ?°? ?([NSEW])?", re.IGNORECASE)
_DEGREES_AND_MINUTES = re.compile(
    r"(-?\d{1,3}) ?[°º] ?([0-5]?\d(?:\.\d+)?) ?['′’](?: ?([0-5]?\d(?:\.\d+)?) ?(?:[\"″”]|''))? ?([NSEW])?"
)
_PARTIAL_ISO = re.compile(r"\d{4}(-(Q[1-4]|H[12]|0[1-9]|1[0-2]))?")
# Nine or ten digits count seconds since 1970, and eleven to thirteen count milliseconds.
_EPOCH = re.compile(r"-?(?P<digits>[1-9]\d{8,12})(?:\.0)?")
_MOST_DIGITS_OF_SECONDS = 10
_THOUSANDS_POINT = re.compile(r"\D*[1-9]\d{0,2}\.\d{3}\D*")
_TIER = re.compile(r"(?:^|\btier[ -]?|\brated[ -]?)(IV|I{1,3}|[1-4])\b(?![.,]\d)", re.IGNORECASE)
_ROMAN = {"1": "I", "2": "II", "3": "III", "4": "IV"}
_TRUE = ("true", "yes", "y", "1", "1.0", "on", "✓", "✔", "ja", "oui", "sí", "wahr", "vrai")
_FALSE = ("false", "no", "n", "0", "0.0", "off", "✗", "✘", "nein", "non", "falsch", "faux")
_LIST_SEPARATOR = re.compile(r"[;|•\n]|,(?!\d)(?! ?(?i:inc|llc|ltd|corp|l\.?p)\b)")
# A link ends at a space, or at a bracket that it did not open, as in Markdown.
_LINK = re.compile(r"https?://(?:(?![,;]https?://)[^\s<>\"|()\[\]]|\([^\s()]*\))+")
# The coarsest first.
_PRECISION_WORDS = {
    "region": r"county|state|region|provin|countr|district|multi",
    "city": r"approx|estimat|inexact|not |non|imprecise|city|town|municip|local|zip|post|commune|ungef",
    "street": r"street|road|intersection|interpolat|block",
    "parcel": r"parcel|campus|site|polygon|propert",
    "exact": r"exact|precise|rooftop|building|address|genau",
}


def _label(value: Any, locale: Locale) -> Reading | None:
    """Read a short text, such as a name. A longer one is something else."""
    if isinstance(value, str) and len(value) > MAX_TEXT:
        return None
    return read_text(value, locale)


def _clean_lines(text: str) -> list[str]:
    lines = [clean(line) for line in text.splitlines()]
    return [line for line in lines if line]


def _paragraphs(value: Any, locale: Locale) -> Reading | None:
    """Read a long text, and keep its lines."""
    if not isinstance(value, str):
        return None
    return reading_of("\n".join(_clean_lines(value)))


def _address(value: Any, locale: Locale) -> Reading | None:
    """Read an address, with commas in place of its line breaks."""
    if isinstance(value, dict):  # a schema.org PostalAddress
        value = value.get("streetAddress")
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        return None
    if value.isprintable():  # so it is one line
        return reading_of(clean(value).rstrip(","))
    parts = [line.rstrip(",") for line in _clean_lines(value)]
    return reading_of(", ".join(filter(None, parts)))


def _lower(value: Any, locale: Locale) -> Reading | None:
    found = read_text(value, locale)
    if found is None:
        return None
    return Reading(found.value.lower())


def _int(value: Any, locale: Locale) -> Reading | None:
    if isinstance(value, str) and locale.decimal is None and _THOUSANDS_POINT.fullmatch(value):
        locale = locale._replace(decimal=",")  # a count has no decimals
    found = read_float(value, locale)
    if found is None or found.value != int(found.value):
        return None
    return found._replace(value=int(found.value))


def _ratio(value: Any, locale: Locale) -> Reading | None:
    """Read a figure that never reaches a thousand, so that either mark is a decimal one."""
    if isinstance(value, str):
        value = value.replace(",", ".")
    return read_float(value, locale._replace(decimal="."))


def _degrees(value: Any, locale: Locale) -> Reading | None:
    """Read a coordinate, in decimal degrees or with minutes and seconds."""
    if is_number(value):
        return Reading(value)
    text = short_text(value)
    decimal = _DEGREES.fullmatch(text)
    if decimal:
        number = float(decimal[1].replace(",", ".").replace("−", "-"))
        is_negative = (decimal[2] or "").upper() in ("S", "W")
        return Reading(-abs(number) if is_negative else number)
    sexagesimal = _DEGREES_AND_MINUTES.fullmatch(text)
    if sexagesimal is None:
        return None
    degrees, minutes, seconds, side = sexagesimal.groups()
    number = round(abs(int(degrees)) + float(minutes) / 60 + float(seconds or 0) / 3600, 6)
    is_negative = degrees.startswith("-") or side in ("S", "W")
    return Reading(-number if is_negative else number)


def _date(value: Any, locale: Locale) -> Reading | None:
    """Read a date in ISO form, as a Unix time or in words. It stays as vague as it was written."""
    if isinstance(value, dict | list):
        return None
    text = short_text(value) if isinstance(value, str) else str(value)[:40].removesuffix(".0")
    if _PARTIAL_ISO.fullmatch(text):
        return Reading(text)
    if len(text) == len("2028-03-14") and text[7] == "-":
        with suppress(ValueError):
            return Reading(date.fromisoformat(text).isoformat())
    epoch = _EPOCH.fullmatch(text)
    if epoch:
        ticks_a_second = 1 if len(epoch["digits"]) <= _MOST_DIGITS_OF_SECONDS else 1000
        return Reading(datetime.fromtimestamp(float(text) / ticks_a_second, UTC).date().isoformat())
    if isinstance(value, float) and not value.is_integer():
        return None
    return reading_of(dates.read_date(text))


def _country(value: Any, locale: Locale) -> Reading | None:
    """Read a country. Two letters that are no country are passed on, for validation to reject."""
    text = short_text(value.get("name") if isinstance(value, dict) else value)
    if len(text) == 2 and text.isascii():
        return Reading(places.country_code(text.upper()) or text.upper())
    return reading_of(places.country_code(text))


def _choice(
    choices: tuple[str, ...], from_words: Callable[[str], str | None] | None, value: Any, locale: Locale
) -> Reading | None:
    """Read one of a field's choices, or else the words that `from_words` knows for one."""
    text = short_text(value)
    if text in choices:
        return Reading(text)
    spelt = text.lower().replace(" ", "_").replace("-", "_")
    if spelt in choices:
        return Reading(spelt)
    return reading_of(from_words(text)) if from_words else None


def _precision_in_words(text: str) -> str | None:
    """Return what a source's word for a pin's accuracy promises, erring on the coarse side."""
    words = text.lower()
    for precision, pattern in _PRECISION_WORDS.items():
        if re.search(pattern, words):
            return precision
    return None


def _tier(value: Any, locale: Locale) -> Reading | None:
    """Read a tier as a Roman numeral, unless the text names several."""
    written = _TIER.findall(short_text(str(value).removesuffix(".0")))
    tiers = {_ROMAN.get(tier, tier.upper()) for tier in written}
    return Reading(tiers.pop()) if len(tiers) == 1 else None


def _url(value: Any, locale: Locale) -> Reading | None:
    """Read a link, and make it absolute."""
    link = short_text(value)
    if link.count(" ") > _MOST_SPACES_IN_LINK:
        return None
    if link.startswith(("https://", "http://")):
        return Reading(link.replace(" ", "%20"))
    if link.startswith("www."):
        return Reading(f"https://{link}")
    if " " in link and "/" not in link:
        return None
    return reading_of(absolute_url(locale.url, link.replace(" ", "%20")))


def _links(value: Any, locale: Locale) -> Reading | None:
    """Read every web address in a text or a list, and nothing of the words around them."""
    items = value if isinstance(value, list | tuple) else [value]
    text = " ".join(item for item in items if isinstance(item, str))
    links = [clean(link).rstrip(".,;:'") for link in _LINK.findall(text) if len(link) <= MAX_TEXT]
    return Reading(list(dict.fromkeys(links))) if links else None


def _bool(value: Any, locale: Locale) -> Reading | None:
    word = short_text(str(value)).lower().rstrip(".!")
    if word in _TRUE:
        return Reading(True)
    return Reading(False) if word in _FALSE else None


def _list(value: Any, locale: Locale) -> Reading | None:
    """Read a list, or a text with separators, and keep each item once."""
    items = _LIST_SEPARATOR.split(value) if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        return None
    readings = [read_text(item, locale) for item in items]
    texts = [reading.value for reading in readings if reading]
    return Reading(list(dict.fromkeys(texts))) if texts else None


def _map(value: Any, locale: Locale, depth: int = _MAP_DEPTH) -> Reading | None:
    if not isinstance(value, dict) or not depth:
        return None
    entries = {}
    for name, item in value.items():
        if isinstance(item, dict):
            found = _map(item, locale, depth - 1)
        elif isinstance(item, bool) or is_number(item):
            found = Reading(item)
        elif isinstance(item, list | tuple):
            found = _list(item, locale)
        else:
            found = read_text(item, locale)
        if found:
            entries[clean(str(name))] = found.value
    return Reading(entries) if entries else None


_SITE = KINDS["facility"]
TRANSFORMS: dict[str, Reader] = {
    "mw": measures.read_megawatts,
    "sqm": measures.read_square_metres,
    "ha": measures.read_hectares,
    "money": measures.read_money,
    "date": _date,
    "status": partial(_choice, _SITE["status"].choices, statuses.read_status),
    "type": partial(_choice, _SITE["facilityType"].choices, statuses.read_facility_type),
    "country": _country,
    "int": _int,
    "float": read_float,
    "trim": read_text,
    "lower": _lower,
    "url": _url,
    "bool": _bool,
}
MEASURES: tuple[Reader, ...] = (TRANSFORMS["mw"], TRANSFORMS["sqm"], TRANSFORMS["ha"])
SMALL_NUMBERS: tuple[Reader, ...] = (_degrees, _ratio)
DIMENSIONS: dict[Reader, Dimension] = {
    measures.read_megawatts: "power",
    measures.read_square_metres: "area",
    measures.read_hectares: "area",
    measures.read_money: "money",
    measures.read_dollars: "money",
}
_BY_NAME: dict[str, Reader] = {
    "lat": _degrees,
    "lng": _degrees,
    "geoPrecision": partial(_choice, _SITE["geoPrecision"].choices, _precision_in_words),
    "pue": _ratio,
    "tier": _tier,
    "address": _address,
    "citations": _links,
    "text": _paragraphs,
    "title": read_text,
    "summary": read_text,
    "description": read_text,
    "investmentUsd": measures.read_dollars,
    "status": TRANSFORMS["status"],
    "facilityType": TRANSFORMS["type"],
}
_BY_TYPE: dict[str, Reader] = TRANSFORMS | {
    "text": _label,
    "number": read_float,
    "integer": _int,
    "list": _list,
    "map": _map,
}


@cache
def field_reader(kind: str, name: str) -> Reader:
    """Return how a field is read when no transform is named. It leaves a value that is already read as it is."""
    field = KINDS[kind][name]
    if name in _BY_NAME:
        return _BY_NAME[name]
    if field.choices:
        return partial(_choice, field.choices, None)
    for unit in ("Mw", "Sqm", "Ha"):
        if field.type == "number" and name.endswith(unit):
            return TRANSFORMS[unit.lower()]
    return _BY_TYPE[field.type]
