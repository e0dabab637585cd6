"""Figures as people write them: `1,200`, `12.500`, `45 000`, `2,5`, `1.2M`."""

import re
from decimal import Decimal
from functools import lru_cache

from dci_scrapy.model.record import Qualifier
from dci_scrapy.text.vocabulary import any_of, meanings, phrases, vocabulary

WORDS = vocabulary("figures")
SPACES = " \u00a0\u202f\u2009"
GAP = f"[{SPACES}]{{0,2}}"
LETTER = "A-Za-zÀ-ÖØ-öø-ž"
LARGEST_FIGURE = 10**18  # larger is a serial number or noise, and soon overflows 64 bits
# Takes a whole run of digits and separators, so that a typo is refused and never read in part.
DIGITS = rf"\d(?:\d|[.,'’](?=\d)|[{SPACES}](?=\d{{3}}(?!\d))){{0,24}}+(?![.,]?\d)"
FIGURE = rf"(?<![\d{LETTER}_])(?<!\d[.,'’/])(?:(?<![.)])\.)?{DIGITS}"
MAGNITUDES = {word: int(size) for word, size in meanings(WORDS["magnitudes"]).items()}
MAGNITUDE = any_of(MAGNITUDES)

_LOOK_BACK = 32
_NUMBERED = frozenset(phrases(WORDS["numbered"]))
_MEASURES = frozenset(phrases(WORDS["measures"]))
_BEFORE = meanings(WORDS["before"])
_AFTER = meanings(WORDS["after"])
_QUALIFIER_BEFORE = re.compile(rf"(?<![{LETTER}])({any_of(_BEFORE)})\s*(?:an? )?$")
_QUALIFIER_AFTER = re.compile(rf" ({any_of(_AFTER)})\b")
_OPENS_RANGE = re.compile(rf"\b{any_of(phrases(WORDS['range_openers']))} \D{{0,4}}$", re.I)
_RANGE_WORDS = frozenset(phrases(WORDS["range_words"]))
_RANGE_CLOSERS = frozenset(phrases(WORDS["range_closers"]))
RANGE_LINK = rf"{GAP}[-–—‑~]{GAP}|[ -]{any_of(_RANGE_WORDS | _RANGE_CLOSERS)}[ -]"

_GROUP_MARKS = str.maketrans(dict.fromkeys(f"{SPACES}'’", " "))
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([., ])\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")  # the second is Indian
_THREE_AFTER_ONE_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SCALE = any_of(word for word in MAGNITUDES if len(word) > 2)
_NUMBER = re.compile(
    rf"(?P<minus>(?<!\w)[-−])?(?P<figure>{FIGURE})"
    rf"(?:(?P<exponent>[eE][-+]?\d)|(?P<size>[kKM]|bn| (?i:{_SCALE}))(?!\w))?"
)


def read_number(text: str, decimal: str | None = None) -> float | None:
    """Read the first number in the text. Where only the convention could tell, and none is given, it is English."""
    found = _NUMBER.search(text)
    if not found or found["exponent"]:
        return None
    value = parse_figure(text[own_start(text, *found.span("figure")) : found.end("figure")], decimal)
    if value is None:
        return None
    return float(value * magnitude(found["size"]) * (-1 if found["minus"] else 1))


@lru_cache(maxsize=256)
def decimal_mark(locale: str) -> str | None:
    """The decimal mark of a language and region, such as `es-MX`. None if the locale is unknown."""
    if not locale or locale.lower() in ("en", "en-us", "en-gb"):
        return None  # templates declare English whatever the page's language, so it settles nothing
    from babel import Locale, UnknownLocaleError  # slow to import, and English pages do without it
    from babel.numbers import get_decimal_symbol

    for name in (locale, locale.partition("-")[0]):
        try:
            return get_decimal_symbol(Locale.parse(name, sep="-"))
        except (UnknownLocaleError, ValueError):
            continue
    return None


def parse_figure(figure: str, decimal: str | None = None) -> Decimal | None:
    """The value of digits and separators, or None if no convention allows them. `decimal` only settles a tie."""
    value = _figure_value(figure.translate(_GROUP_MARKS), decimal)
    return value if value is not None and value < LARGEST_FIGURE else None


def _figure_value(figure: str, decimal: str | None) -> Decimal | None:
    if is_ambiguous(figure):
        if (decimal or ".") in figure:
            return Decimal(figure.replace(",", "."))
        return Decimal(figure[:-4] + figure[-3:])
    if figure.isdecimal() or _GROUPED.fullmatch(figure):
        return Decimal(re.sub(r"\D", "", figure))
    mark = max(figure.rfind("."), figure.rfind(","))
    whole, fraction = figure[:mark], figure[mark + 1 :]
    if mark < 0 or figure[mark] in whole or not fraction.isdecimal():
        return None
    if whole and not whole.isdecimal() and not _GROUPED.fullmatch(whole):
        return None
    if figure[mark] == "," and len(fraction) == 3 and whole.isdecimal() and len(whole) > 3 and decimal != ",":
        return None  # 1200,000: more likely a lost comma than three decimals
    return Decimal(re.sub(r"\D", "", whole) + "." + fraction)


def is_ambiguous(figure: str) -> bool:
    """Whether the figure's one separator could mark either thousands or decimals."""
    return _THREE_AFTER_ONE_MARK.fullmatch(figure) is not None


def magnitude(word: str | None) -> int:
    return MAGNITUDES.get(word.strip().lower(), 1) if word else 1


def own_start(text: str, start: int, end: int) -> int:
    """Where a figure really starts, when a space may have tied it to a year or a name's number before it."""
    head, *groups = text[start:end].split(" ")
    if groups and not groups[0].startswith("0") and (len(head) > 3 or head[0] == "0" or is_numbering(text, start)):
        return start + len(head) + 1
    return start


def is_numbering(text: str, start: int) -> bool:
    """Whether the digits at `start` number something, as in `Phase 2` and `FRA-1`."""
    word = _word_before(text, start)
    return word.lower() in _NUMBERED or (word.endswith("-") and word.isupper())


def follows_name(text: str, start: int) -> bool:
    """Whether the digits at `start` could end a name, as in `London 1`."""
    word = _word_before(text, start)
    return word.isalpha() and word[0].isupper() and word.lower() not in _MEASURES and word.lower() not in _BEFORE


def is_range(text: str, start: int, link: str) -> bool:
    """Whether `link` makes the figure at `start` the low end of a range."""
    if link.strip(" -").lower() in _RANGE_CLOSERS:
        return _OPENS_RANGE.search(text, max(0, start - _LOOK_BACK), start) is not None
    is_spaced_dash = link[0] in SPACES and link.strip().lower() not in _RANGE_WORDS
    return not is_numbering(text, start) and not (is_spaced_dash and follows_name(text, start))


def qualifier_of(text: str, start: int, end: int) -> Qualifier | None:
    """What the words on either side of a figure make of it."""
    before = _QUALIFIER_BEFORE.search(text[max(0, start - _LOOK_BACK) : start].lower())
    if before:
        return _BEFORE[before[1]]  # type: ignore[return-value]
    after = _QUALIFIER_AFTER.match(text, end)
    return _AFTER[after[1]] if after else None  # type: ignore[return-value]


def _word_before(text: str, start: int) -> str:
    words = text[max(0, start - _LOOK_BACK) : start].rpartition("\n")[2].split()
    return words[-1].lstrip("([") if words else ""
