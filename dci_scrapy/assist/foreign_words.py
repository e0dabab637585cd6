"""Names of units, large numbers and countries in languages for which DCI has no vocabulary."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import regex
import yaml
from babel import Locale, UnknownLocaleError
from babel.numbers import format_compact_decimal
from babel.units import format_unit

from dci_scrapy.model.record import Qualifier

OTHER_UNIT = "other"

_CLDR_UNITS = {
    **dict.fromkeys(("energy-kilowatt-hour", "electric-volt", "electric-ampere", "power-watt"), OTHER_UNIT),
    **dict.fromkeys(("length-meter", "length-kilometer", "duration-year", "duration-hour"), OTHER_UNIT),
    **dict.fromkeys(("area-square-kilometer", "concentr-percent"), OTHER_UNIT),
    "power-kilowatt": "kW",
    "power-megawatt": "MW",
    "power-gigawatt": "GW",
    "area-square-meter": "sqm",
    "area-square-foot": "sqft",
    "area-hectare": "ha",
    "area-acre": "acre",
}
_PLURAL_SAMPLES = (1, 2, 5, 11, 100, 1.5)  # between them, every plural form of every language
_MAGNITUDES = (10**3, 10**6, 10**9)
_NUMBER = re.compile(r"\d+(?:[.,٫]\d+)*|[\u200e\u200f]")
_LATIN = regex.compile(r"\p{Latin}")
_SPACED_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Hebrew}]"
_NAME_END = rf"(?:(?<!{_SPACED_LETTER})|(?!{_SPACED_LETTER}|²))"
_QUALIFIER_REACH = 16  # characters


class Names:
    """Finds the longest of some names at a position in a text."""

    def __init__(self, meanings: dict[str, Any]) -> None:
        self.meanings = {name.lower(): meaning for name, meaning in meanings.items() if name}
        longest_first = sorted(self.meanings, key=len, reverse=True)
        choices = "|".join(map(regex.escape, longest_first))
        self._at = regex.compile(rf"\s?({choices}){_NAME_END}", regex.IGNORECASE)
        self._word = regex.compile(rf"(?<!{_SPACED_LETTER})({choices}){_NAME_END}", regex.IGNORECASE)

    def at(self, text: str, position: int) -> tuple[Any, int] | None:
        """Return the meaning of the name that begins here, after at most one space, and where it ends."""
        found = self._at.match(text, position)
        return (self.meanings.get(found[1].lower()), found.end()) if found else None

    def among(self, text: str) -> list[Any]:
        return [self.meanings.get(name.lower()) for name in self._word.findall(text)]


@lru_cache(maxsize=8)
def units(language: str) -> Names:
    """The names of units, each with its symbol as DCI writes it, or OTHER_UNIT."""
    meanings: dict[str, str] = {}
    for unit, symbol in _CLDR_UNITS.items():
        for locale in _locales(language):
            meanings |= dict.fromkeys(_unit_names(unit, locale), symbol)
    for symbol, names in _listed()["units"].items():
        meanings |= dict.fromkeys(names, symbol)
    return Names(meanings)


def _unit_names(unit: str, locale: Locale) -> Iterator[str]:
    for count in _PLURAL_SAMPLES:
        yield _without_number(format_unit(count, unit, "long", locale=locale))
    short = _without_number(format_unit(5, unit, "short", locale=locale))
    if len(short) > 1 or not short.isalpha():  # one letter is too often a word
        yield short


@lru_cache(maxsize=8)
def magnitudes(language: str) -> Names:
    """Words such as `тыс.` and `万`, each with its size. Latin ones clash, so only the page's language's count."""
    meanings: dict[str, int] = {}
    for locale in _locales(language):
        for name, size in _magnitude_names(locale):
            if locale.language == language or not _LATIN.search(name):
                meanings[name] = size
    for size, names in _listed()["magnitudes"].items():
        meanings |= dict.fromkeys(names, size)
    return Names(meanings)


def _magnitude_names(locale: Locale) -> Iterator[tuple[str, int]]:
    for size in _MAGNITUDES:
        for count in (1, 2, 5):
            for length in ("short", "long"):
                written = format_compact_decimal(count * size, format_type=length, locale=locale)
                name = _without_number(written)
                if _NUMBER.findall(written) == [str(count)] and len(name) > 1:
                    yield name, size


def country_named(words: str, language: str) -> str | None:
    return _countries(language).get(words.casefold())


@lru_cache(maxsize=8)
def _countries(language: str) -> dict[str, str]:
    codes: dict[str, str] = {}
    for locale in _locales(language):
        codes |= {name.casefold(): code for code, name in locale.territories.items() if code.isalpha()}
    return codes


def qualifier_of(text: str, start: int, end: int) -> Qualifier | None:
    """Tell what the words on either side of a figure make of it."""
    before = text[max(0, start - _QUALIFIER_REACH) : start].lower()
    for qualifier, words in _listed()["before"].items():
        if regex.search(rf"(?<!{_SPACED_LETTER})(?:{'|'.join(words)}) ?$", before):
            return qualifier
    for qualifier, words in _listed()["after"].items():
        if text[end:].lstrip(" ").startswith(tuple(words)):
            return qualifier
    return None


def objections(clause: str) -> list[str]:
    """Name what these words say against their figure being a whole site's."""
    against = _listed()["against"]
    return [name for name, patterns in against.items() if re.search("|".join(patterns), clause, re.IGNORECASE)]


def _without_number(written: str) -> str:
    return " ".join(_NUMBER.sub("", written).split())


def _locales(language: str) -> Iterable[Locale]:
    """Yield the page's own last, so that its meaning of a name stands."""
    for code in [*_listed()["languages"].split(), language]:
        with suppress(UnknownLocaleError, ValueError):
            yield Locale.parse(code)


@cache
def _listed() -> dict[str, Any]:
    return dict(yaml.safe_load((files(__package__) / "foreign_words.yaml").read_bytes()))
