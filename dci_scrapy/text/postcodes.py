"""Finding a postcode among the other numbers of an address."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dci_scrapy.text import address_words as words
from dci_scrapy.text.address_words import WORDS
from dci_scrapy.text.places import country_code
from dci_scrapy.text.vocabulary import meanings

_FORMS = meanings(WORDS["postcodes"])
_ANY_FORM = r"\d{4}-\d{3}|\d\d-\d{3}|\d{3} \d\d|\d{4,6}"
_ZIP_ZONES = meanings(WORDS["zip_zones"])
_WITHOUT = words.countries("without_postcodes")
# Any form of the table, for finding where an address may stand. Three digits alone are too common.
_IN_TEXT_FORMS = [
    *(_FORMS[country] for country in ("GB", "CA", "IE", "BR", "JP", "PL", "US")),
    r"\d{4}-\d{3}|\d{3} \d\d\d?(?= [A-Z]|,|$)|\d{4} ?(?![KMG]W|SF)[A-Z]{2}|\d{4,7}",
]
_NOT_IN_A_FIGURE_OR_STANDARD = r"(?<![\w+.$€£/])(?<!\d,)(?<!ISO )(?<!IEC )(?<!EN )"
_IN_TEXT = re.compile(rf"{_NOT_IN_A_FIGURE_OR_STANDARD}(?:{'|'.join(_IN_TEXT_FORMS)})(?![\w%+]|[.,:-]\d)")
_MAY_HOLD_POSTCODE = re.compile(r"\d(?:\d\d|[A-Z]| [A-Z\d])")
_YEAR = re.compile(r"(?:19[5-9]|20[0-4])\d")
_IN_PHONE_NUMBER = re.compile(r"(?:\+\d[\d ()-]*|\(\d{1,4}\)[\d ]{0,6}|\b0\d{2,4} |\b\d{3}-)$")
_OPENS_SEGMENT = re.compile(r"(?:^|, |[A-Z]-)$")
_AFTER_STATE = re.compile(r"(?:NSW|ACT|Wales),? $")
_TOWN_FOLLOWS = re.compile(r" [A-ZÀ-Ý]\w")
_PREFIXED = re.compile(r"\b([A-Z]{1,3})-\d{3,5}\b")


class Split(NamedTuple):
    """An address's segments on either side of its postcode."""

    before: list[str]
    postcode: str | None = None
    after: tuple[str, ...] = ()
    touches_before: bool = False  # no comma in between
    touches_after: bool = False


def find_postcodes(text: str) -> list[re.Match[str]]:
    """Find what could be a postcode of any country in running text, but not a year or a telephone number."""
    if not _MAY_HOLD_POSTCODE.search(text):
        return []
    return [found for found in _IN_TEXT.finditer(text) if _could_be_postcode(found)]


def has_postcode(text: str) -> bool:
    """Tell whether a text has a postcode, and words or letters to go with it."""
    return any(len(found[0]) > 4 or len(text) > 8 for found in find_postcodes(text))


def _could_be_postcode(found: re.Match[str]) -> bool:
    text, (start, end) = found.string, found.span()
    if _YEAR.fullmatch(found[0]):  # also the form of postcodes in Sydney, Antwerp and Neuchâtel
        before = text[max(0, start - 8) : start]
        leads_town = _OPENS_SEGMENT.search(before) and _TOWN_FOLLOWS.match(text, end)
        return bool(leads_town or _AFTER_STATE.search(before))
    is_in_years = text[start - 1 : start] == "-" and _YEAR.fullmatch(text, max(0, start - 5), start - 1)
    return not is_in_years and not _IN_PHONE_NUMBER.search(text, max(0, start - 18), start)


def split_at_postcode(text: str, country: str | None) -> Split:
    """Divide an address at its last postcode of the country's form."""
    if country in _WITHOUT:
        return Split(segments(text))
    for found in reversed(list(_pattern(country).finditer(text))):
        before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
        if found["prefix"] and _prefix_country(found["prefix"]) != country:
            continue
        if found["code"].isdecimal() and _is_house_number(before, after, country):
            continue
        touches_before = bool(before) and not before.endswith(",")
        touches_after = bool(after) and not after.startswith(",")
        return Split(segments(before), found["code"], tuple(segments(after)), touches_before, touches_after)
    return Split(segments(text))


def segments(text: str) -> list[str]:
    parts = [part.strip(" -–:") for part in text.split(",")]
    return [part for part in parts if part]


def countries_by_form(text: str) -> Iterator[str]:
    """The countries whose postcodes look like nobody else's, if the text has one."""
    for country in ("GB", "CA", "IE", "NL", "BR"):
        if any(not found["code"].isdecimal() for found in _pattern(country).finditer(text)):
            yield country
    for prefix in _PREFIXED.findall(text):
        prefixed = _prefix_country(prefix)
        if prefixed:
            yield prefixed


def zip_fits(postcode: str, state: str) -> bool:
    return postcode.startswith(_ZIP_ZONES.get(state, "-"))


def _prefix_country(prefix: str) -> str | None:
    return WORDS["postcode_prefixes"].get(prefix) or (country_code(prefix) if len(prefix) == 2 else None)


@cache
def _pattern(country: str | None) -> re.Pattern[str]:
    form = _FORMS.get(country or "", _ANY_FORM)
    label = r"(?:(?:C\.? ?P\.?|CEP|PIN|〒):? ?|(?P<prefix>[A-Z]{1,3})-)?"
    return re.compile(rf"(?<![\w#/+-])(?<!\d\.){label}(?P<code>{form})(?![\w/+%]|[-.]\d)")


def _is_house_number(before: str, after: str, country: str | None) -> bool:
    left, right = before.rpartition(",")[2].strip(), after.partition(",")[0].strip()
    if left and words.is_unit_word(left.split()[-1]) and not (country == "US" and left.endswith("FL")):  # Florida
        return True
    if right and not left and not words.towns(right, country):
        if words.names_a_street(right) or words.names_premises(right):
            return True
        return "," not in before and "," in after and not words.has_house_number(before)  # 1950 Stemmons, Dallas
    # Avenida Central 1200, Lima
    is_street_alone = words.names_a_street(left) and not any(map(str.isdigit, before))
    return is_street_alone and not right and bool(after) and not words.region_code(left.split()[-1], country)
