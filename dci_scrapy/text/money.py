"""Sums of money, in the currency that the text names. Nothing is converted."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from dci_scrapy.model.record import Qualifier
from dci_scrapy.text import numbers
from dci_scrapy.text.numbers import DIGITS, FIGURE, GAP, LETTER, MAGNITUDE, RANGE_LINK, WORDS
from dci_scrapy.text.vocabulary import any_of, meanings, phrases


class Money(NamedTuple):
    """A sum, and where it stands in its text."""

    amount: float
    currency: str
    start: int
    end: int
    text: str
    qualifier: Qualifier | None = None


_CODES = phrases(WORDS["currency"]["codes"])
_SIGNS = meanings(WORDS["currency_signs"]) | {code: code for code in _CODES} | {"$": "$", "$ CA": "CAD", "$ US": "USD"}
# Several countries have a peso or a franc, so only a caller that knows the country can use these.
SHARED_NAMES = {"pesos": "peso", "francs": "franc"}
_NAMES = meanings(WORDS["currency_names"]) | SHARED_NAMES
_MEXICAN_MILLIONS = {"mdd": "USD", "mdp": "MXN"}  # millones de dólares, and de pesos
_SPELLED = meanings(WORDS["spelled"])
_SPELLED |= {"a": "1", "eine": "1", "einer": "1", "um": "1", "três": "3", "quatro": "4", "sete": "7", "sept": "7"}
_SPELLED |= {"oito": "8", "nove": "9", "dez": "10", "elf": "11", "une": "1", "una": "1"}
# These are also words, weights or room numbers, so they mean money only beside "million" or the like.
_NEED_MAGNITUDE = frozenset({"won", "pounds", "pfund", "rand", "dong", "COP", "TRY", "PHP", "RM", "SAR", "NIS", "RON"})
# A shared sign, and the currency that a word after the sum may narrow it to: "$5 billion AUD".
_MORE_EXACTLY = {("JPY", "CNY"), ("$", "peso")}
_MORE_EXACTLY |= {("$", code) for code in _CODES if code[-1] == "D" or code in ("MXN", "CLP", "COP")}

_SIGN = any_of(_SIGNS)
_WORD_END = rf"(?![{LETTER}\d²])"
_SIZE = rf"(?i:{MAGNITUDE})"
_TO_SIZE = rf"(?:{GAP}|-)"
_UNIT_LAST = rf"(?:{GAP}|-)(?:de |d['’])?(?P<sign>{_SIGN}|(?i:{any_of(_NAMES)})){_WORD_END}(?!{GAP}\d)"
_SIGN_FIRST = re.compile(
    rf"(?:(?<![{LETTER}])|(?=[$€£]))(?P<sign>{_SIGN}){GAP}(?P<figure>{DIGITS})\+?"
    rf"(?:{_TO_SIZE}(?P<size>{_SIZE}){_WORD_END})?"
    rf"(?:(?P<link>{RANGE_LINK})(?P<high_sign>{_SIGN})?(?P<high>{DIGITS}){_TO_SIZE}(?P<high_size>{_SIZE}){_WORD_END})?"
    rf"(?:\+|-plus)?(?: (?:de )?(?P<named>{any_of(_CODES)}|(?i:{any_of(_NAMES)})){_WORD_END}(?!{GAP}[$\d]))?"
)
_SIGN_LAST = re.compile(
    rf"(?P<figure>{FIGURE})(?:(?P<link>{RANGE_LINK})(?P<high>{DIGITS}))?(?:{_TO_SIZE}(?P<size>{_SIZE}))?{_UNIT_LAST}"
)
# "drei Milliarden Euro", and the Mexican "4 mil 800 millones de dólares".
_IN_WORDS = re.compile(
    rf"\b(?:(?P<spelled>(?i:{any_of(_SPELLED)}))|(?:(?P<thousands>\d{{1,3}}) )?mil (?P<rest>\d{{1,3}}))[ -]"
    rf"(?P<size>(?i:{any_of(word for word, size in numbers.MAGNITUDES.items() if size >= 10**6 and len(word) > 4)}))"
    rf"{_UNIT_LAST}"
)
_MEXICAN = re.compile(
    r"(?:\$ ?)?\b(?:(?P<thousand>(?:(?P<thousands>\d{1,3}) )?mil) )?"
    r"(?:(?P<figure>\d{1,3}(?:,\d{3})*(?:\.\d{1,2})?|\d{4,6}) )?(?<=[\dl] )(?P<unit>(?i:mdd|mdp))\b"
)
_DIGIT = re.compile(r"\d")
_LARGE_NUMBER_WORD = re.compile(r"[mb]il[lh]", re.I)
_PART_OF_NUMBER = re.compile(r"(?:ty|\b(?:hundred|point|half|of|and|vingt|cent|et|y|e)) $|-$", re.I)
_CONTINENTAL_SIZE = re.compile(r"mio|mrd|milliard|millionen|millon|millón|mil mil|mds?$|[mb]ilh|[mb]i$", re.I)
# Spanish counts in thousands of millions, and each country groups them with its own mark.
_COUNTS_MILLIONS = re.compile(r"millones|milh[õo]es", re.I)
_PLUS = re.compile(r"\+|-plus")


def find_money(text: str, dollar: str = "USD") -> list[Money]:
    """Find every sum. `dollar` is the currency that a bare `$` means.

    With `dollar="$"` the caller settles shared names itself, and gets `$`, `peso` and `franc` as currencies.
    """
    sums = list(_sums_in_words(text, dollar)) if _LARGE_NUMBER_WORD.search(text) else []
    if _DIGIT.search(text):
        sums += [*_sums(_SIGN_FIRST, text, dollar), *_sums(_SIGN_LAST, text, dollar)]
    if "md" in text.lower():
        sums[:0] = _mexican_sums(text)
    found: list[Money] = []
    for money in sorted(sums, key=lambda money: money.start):
        if not found or money.start >= found[-1].end:
            found.append(money)
    return found


def _sums_in_words(text: str, dollar: str) -> Iterator[Money]:
    for match in _IN_WORDS.finditer(text):
        start, end = match.span()
        if not match["spelled"]:
            value = Decimal(match["thousands"] or 1) * 1000 + Decimal(match["rest"])
        elif _PART_OF_NUMBER.search(text, max(0, start - 12), start):
            continue
        else:
            value = Decimal(_SPELLED[match["spelled"].lower()])
        currency = _currency(match["sign"], dollar)
        if currency:
            amount = float(value * numbers.magnitude(match["size"]))
            yield Money(amount, currency, start, end, match[0], numbers.qualifier_of(text, start, end))


def _mexican_sums(text: str) -> Iterator[Money]:
    """Read "4 mil 800 mdd" and "1,500 mdp"."""
    for match in _MEXICAN.finditer(text):
        start, end = match.span()
        is_cut_short = text.endswith((".", ","), 0, start)
        if is_cut_short or not (match["figure"] or match["thousand"]):
            continue
        millions = Decimal((match["figure"] or "0").replace(",", ""))
        if match["thousand"]:
            millions += 1000 * int(match["thousands"] or 1)
        currency = _MEXICAN_MILLIONS[match["unit"].lower()]
        yield Money(float(millions * 10**6), currency, start, end, match[0], numbers.qualifier_of(text, start, end))


def _sums(pattern: re.Pattern[str], text: str, dollar: str) -> Iterator[Money]:
    match = pattern.search(text)
    while match:
        money = _read(match, dollar)
        if money:
            yield money
        # What looked like the top of a range may be a second sum.
        match = pattern.search(text, money.end if money else match.end())


def _read(match: re.Match[str], dollar: str) -> Money | None:
    text, parts = match.string, match.groupdict()
    sign_first = match.re is _SIGN_FIRST
    figure_start = match.start("figure") if sign_first else numbers.own_start(text, *match.span("figure"))
    start, end = match.start() if sign_first else figure_start, match.end()
    size = parts["size"] or ""
    figure = text[figure_start : match.end("figure")]
    decimal = _decimal_mark(match, figure)
    value = numbers.parse_figure(figure, decimal)
    qualifier = numbers.qualifier_of(text, start, end)
    if qualifier is None and _PLUS.search(match[0]):
        qualifier = "at_least"

    if parts["high"]:
        high = numbers.parse_figure(parts["high"], decimal)
        if _is_range(match, start, value, high):
            size, qualifier = size or parts.get("high_size") or "", "range_low"
        elif sign_first:
            end = match.end("size" if size else "figure")
        else:
            start, value = match.start("high"), high

    needs_magnitude = parts["sign"] in _NEED_MAGNITUDE or parts["sign"].lower() in _NEED_MAGNITUDE
    currency = _currency(parts["sign"], dollar, parts.get("named"))
    if value is None or currency is None or (needs_magnitude and not size):
        return None
    amount = float(value * numbers.magnitude(size))
    if amount >= numbers.LARGEST_FIGURE:
        return None
    return Money(amount, currency, start, end, text[start:end], qualifier)


def _decimal_mark(match: re.Match[str], figure: str) -> str | None:
    """Tell from the words of a sum which mark sets off its decimals."""
    size = match["size"] or ""
    if numbers.is_ambiguous(figure) and (not size or _COUNTS_MILLIONS.fullmatch(size)):
        return "," if "." in figure else "."  # no price has three decimals
    if _CONTINENTAL_SIZE.match(size or match.groupdict().get("high_size") or ""):
        return ","
    if match.re is _SIGN_LAST and (match["sign"] == "€" or " de " in match[0] or " d'" in match[0]):
        return ","
    return None


def _is_range(match: re.Match[str], start: int, low: Decimal | None, high: Decimal | None) -> bool:
    """Tell `$2-3bn` from `from $2bn to $3bn`, which is growth."""
    parts = match.groupdict()
    high_size = parts.get("high_size") or parts["size"]
    low_size = parts["size"] or high_size
    if not low or not high or low * numbers.magnitude(low_size) >= high * numbers.magnitude(high_size):
        return False
    if parts["size"] and parts.get("high_sign") and "to" in parts["link"]:
        return False
    return numbers.is_range(match.string, start, parts["link"])


def _currency(written: str, dollar: str, named_after: str | None = None) -> str | None:
    currency = _SIGNS.get(written) or _NAMES.get(written.lower())
    if named_after and (currency, _currency(named_after, "$")) in _MORE_EXACTLY:
        return _currency(named_after, dollar)
    if currency in SHARED_NAMES.values() and dollar != "$":
        return None
    return dollar if currency == "$" else currency
