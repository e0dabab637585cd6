"""Turns a pointer into a claim, with DCI's own readers and the page's own words."""

import re
from functools import cached_property
from typing import Any, NamedTuple

import regex

from dci_scrapy.assist import figures, foreign_words, objections
from dci_scrapy.assist.figures import SQM_A_HECTARE, Passage
from dci_scrapy.assist.page_text import PageText, Span, plain_forms, tokens_of
from dci_scrapy.assist.reply import Pointer, Refused
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.values import Locale, field_reader
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.proposals import POINTED
from dci_scrapy.model.record import QUOTE_MAX, Basis, Claim, Qualifier
from dci_scrapy.model.rights import FACT_MAX, NEWS_QUOTE_MAX
from dci_scrapy.reading.language_of import language_of, shared_words
from dci_scrapy.reading.stories.page_text import publisher_country
from dci_scrapy.text import money, places
from dci_scrapy.text.numbers import decimal_mark

_MEASURED = ("Mw", "Sqm", "Ha")  # the endings of fields that hold a power or an area
_COUNTS = ("rackCount", "buildingCount", "phaseCount")
_MOST_WORDS = {"name": 12, "operatorName": 8, "address": 20, "code": 3, "postalCode": 3}
_MOST_WORDS_OF_A_PLACE = 6
_TOWN_FIELDS = ("city", "county", "regionName")
# A weak model points at a field's label, or repeats the field's own name.
_LABEL_WORDS = frozenset(
    [
        "name",
        "code",
        "operator",
        "address",
        "street",
        "city",
        "town",
        "county",
        "region",
        "state",
        "location",
        "site",
        "data",
        "center",
        "centre",
        "our",
    ]
)
_LETTER = re.compile(r"[^\W\d]")
_DIGIT = re.compile(r"\d")
_YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?![.,]?\d)")
_SPACED = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"
_INSIDE_A_WORD = regex.compile(rf"(?<={_SPACED}){_SPACED}|(?<=\d)-\d|(?<=\d-)\d")
_DEGREES = re.compile(r"(?:(?<!\d)[-−])?\d{1,3}[.,]\d+(?: ?°)?(?: ?[NSEW]\b)?")


class ReadValue(NamedTuple):
    """A value that stands on the page."""

    claim: Claim
    pointer: Pointer  # in the page's own words
    stage: str | None = None  # of a power, if its sentence gives one


class _Value(NamedTuple):
    value: Any
    qualifier: Qualifier | None = None
    basis: Basis = "stated"
    stage: str | None = None


class PointerReader:
    """Reads the pointers into one page."""

    def __init__(self, connector: Connector, text: PageText) -> None:
        self.text = text
        self.decimal = connector.decimal or decimal_mark(text.page.locale)
        self.locale = Locale(text.page.url, self.decimal)
        self.longest_quote = NEWS_QUOTE_MAX if connector.kind == "news" else QUOTE_MAX

    @cached_property
    def is_known_language(self) -> bool:
        return language_of(self.text.visible, self.text.page.lang) is not None

    def read(self, pointer: Pointer, kind: str) -> ReadValue:
        """Return the first place where the pointer holds. Raises the first place's Refused if it holds nowhere."""
        quotes = self.text.find(pointer.quote)
        if not quotes:
            raise Refused("quote_not_found", "the quote is not on the page")
        refusals = []
        for quote in quotes:
            for words in self.text.find(pointer.words, quote):
                try:
                    return self._read_at(pointer, kind, quote, words)
                except Refused as refusal:
                    refusals.append(refusal)
        if refusals:
            raise refusals[0]
        if _DIGIT.search(pointer.words) and pointer.words in self.text.words_at(quotes[0]):
            raise Refused("part_of_number", "the words are only a part of the page's figure")
        raise Refused("words_not_in_quote", "the words are not whole words of the quote")

    def _read_at(self, pointer: Pointer, kind: str, quote: Span, words: Span) -> ReadValue:
        text = self.text
        if not text.is_in_content(words):
            raise Refused("outside_content", "the words are in a menu, a footer or a form")
        if words.end - words.start > FACT_MAX:
            raise Refused("unreadable", "the words are too many for a value")
        objections.refuse_instruction(text.words_at(text.lines_around(quote)))

        is_bare_figure = quote == words and pointer.field.endswith(_MEASURED)
        context = text.row_around(quote) if is_bare_figure else quote
        try:
            found = self._value(pointer, kind, self._passage(context, words))
        except Refused as refusal:
            own = text.lines_around(words)
            has_two_labels = quote.start < own.start and own.end < quote.end
            if refusal.reason != "other_field" or not has_two_labels:
                raise
            # Labels may stand below their figures, and the one above is then the last figure's.
            found = self._value(pointer, kind, self._passage(Span(words.start, quote.end), words))
        own_quote = text.quote(quote, words, self.longest_quote)
        claim = Claim(found.value, POINTED, own_quote, "moderate", found.qualifier, found.basis)
        own_words = " ".join(text.words_at(words).split())
        value = str(found.value) if found.basis == "inferred" else ""
        unit = pointer.unit if figures.size_of(pointer.field, found.value) else ""
        return ReadValue(claim, Pointer(pointer.field, own_words, own_quote, unit, value), found.stage)

    def _passage(self, quote: Span, words: Span) -> Passage:
        """Return the words' whole lines, since a quote may stop short of "per rack", with their label's."""
        text = self.text
        own = text.lines_around(words)
        quoted = text.lines_around(quote)
        before = text.words_at(Span(quoted.start, own.start)).split("\n")[-2:-1]
        after = text.words_at(Span(own.end, quoted.end)).split("\n")[1:2]
        opening = "".join(f"{label.rstrip(':')}: " for label in before if _is_label(label))
        closing = "".join(f" {label}" for label in after if _is_label(label))
        # Two cells that end and begin with digits are not one number.
        lines = re.sub(r"(?<=\d)\n(?=\d)", ";", text.words_at(own)).replace("\n", " ")
        shift = len(opening) - own.start
        return Passage(
            opening + lines + closing,
            words.start + shift,
            words.end + shift,
            text.page.lang,
            self.is_known_language,
            self.decimal,
        )

    def _value(self, pointer: Pointer, kind: str, passage: Passage) -> _Value:
        name = pointer.field
        field = KINDS[kind][name]
        if name.endswith(_MEASURED):
            return _quantity(pointer, kind, passage)
        if name in (*_COUNTS, "pue"):
            figure, passage = figures.read_number(passage, is_count=name in _COUNTS)
            objections.check_figure(name, kind, figure, passage)
            return _Value(figure.value, figure.qualifier)
        if name == "investment":
            return _sum(passage, self._dollar())
        if name in ("lat", "lng"):
            return self._typed(kind, name, _degrees(passage))

        if _INSIDE_A_WORD.match(passage.text, passage.start) or _INSIDE_A_WORD.match(passage.text, passage.end):
            raise Refused("words_not_in_quote", "the words begin or end inside one of the page's")
        if field.choices or field.type == "country":
            return self._choice(pointer, kind, passage)
        if field.type == "date":
            return self._date(kind, name, plain_forms(passage.words))
        if not _could_be(name, passage.words):
            raise Refused("unreadable", f"the words are no {name}")
        return self._typed(kind, name, passage.words.strip(" ,;:"))

    def _dollar(self) -> str:
        """Say which dollar a bare `$` is: the publisher's own, if its country has one."""
        return str(shared_words()["dollars"].get(publisher_country(self.text.page), "USD"))

    def _typed(self, kind: str, name: str, words: str) -> _Value:
        reading = field_reader(kind, name)(words, self.locale)
        if reading is None:
            raise Refused("unreadable", f"the words are no {name}")
        return _Value(reading.value)

    def _date(self, kind: str, name: str, words: str) -> _Value:
        """Read a date. Of one in a language that DCI does not know, only the year can be read."""
        reading = field_reader(kind, name)(words, self.locale)
        years = _YEAR.findall(words)
        if len(years) != 1:
            raise Refused("unreadable", "the words must hold one year")
        return _Value(reading.value if reading else years[0])

    def _choice(self, pointer: Pointer, kind: str, passage: Passage) -> _Value:
        """Read a field that has a closed vocabulary. Only here may the model say what the words mean."""
        read = field_reader(kind, pointer.field)
        if pointer.field == "countryIso2":
            stated = places.country_code(passage.words) or foreign_words.country_named(passage.words, passage.language)
            meant = places.country_code(pointer.value.upper()) or places.country_code(pointer.value)
        else:
            stated_reading, meant_reading = read(passage.words, self.locale), read(pointer.value, self.locale)
            stated = stated_reading.value if stated_reading else None
            meant = meant_reading.value if meant_reading else None
        if stated and meant and stated != meant:
            raise Refused("value_contradicted", f"the words mean {stated}")
        if meant:
            return _Value(meant, basis="inferred")
        if stated and not pointer.value:
            return _Value(stated)
        raise Refused("unreadable", f"neither the words nor the value are a {pointer.field}")


def _could_be(field: str, words: str) -> bool:
    """Tell whether words have the form of a name, an address or a code, and not of a label or a sentence."""
    tokens = tokens_of(words)
    if len(words.split()) > _MOST_WORDS.get(field, _MOST_WORDS_OF_A_PLACE) or set(tokens) <= _LABEL_WORDS:
        return False
    if field == "postalCode":
        return bool(_DIGIT.search(words))
    if field in _TOWN_FIELDS and words.islower():
        return False
    return bool(_LETTER.search(words)) and (field != "address" or len(tokens) > 1)


def _is_label(line: str) -> bool:
    return bool(line) and not _DIGIT.search(line.replace("m2", "").replace("м2", ""))


def _quantity(pointer: Pointer, kind: str, passage: Passage) -> _Value:
    name = pointer.field
    figure, passage = figures.read_quantity(passage, "power" if name.endswith("Mw") else "area", pointer.unit)
    stage = objections.check_figure(name, kind, figure, passage)
    value = figure.value
    if name.endswith("Ha"):
        value = round(value / SQM_A_HECTARE, 3)
    elif name.endswith("Sqm"):
        value = round(value, 1)
    return _Value(value, figure.qualifier, stage=stage)


def _sum(passage: Passage, dollar: str) -> _Value:
    passage = figures.translated(passage)
    for found in money.find_money(passage.text, dollar):
        if passage.overlaps(found.start, found.end):
            passage.require_all_digits(found.start, found.end)
            is_word_left = _LETTER.search(passage.text, found.end, max(found.end, passage.end))
            if is_word_left and not passage.is_known_language:
                break  # it may be a word of size
            return _Value({"amount": found.amount, "currency": found.currency}, found.qualifier)
    raise Refused("unreadable", "no sum of money can be read in the words")


def _degrees(passage: Passage) -> str:
    """Return the page's whole coordinate, with any sign that the words leave out."""
    found = [each for each in _DEGREES.finditer(passage.text) if passage.overlaps(*each.span())]
    if len(found) != 1:
        raise Refused("unreadable", "the words must hold one coordinate, in decimal degrees")
    return found[0][0]
