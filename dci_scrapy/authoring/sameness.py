"""Compares the records that different pages of one operator gave, to draft each site once."""

import re
from collections.abc import Iterable
from itertools import filterfalse

from dci_scrapy.authoring import words
from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.record import Record
from dci_scrapy.text.codes import code_key, find_codes
from dci_scrapy.text.companies import without_accents

_COMMON_WORDS = frozenset({"data", "center", "centre", "the", "sheet"})


def is_located(record: Record) -> bool:
    return not record.claims.keys().isdisjoint(("address", "postalCode", "lat"))


def is_sized(record: Record) -> bool:
    return any(name.endswith(("Mw", "Sqm")) for name in record.claims)


def codes_of(record: Record) -> set[str]:
    """Return the record's code and those in its name, each in one spelling."""
    text = f"{record.get('code') or ''} {record.get('name')}"
    return {code_key(code.text) for code in find_codes(text)}


def name_words(record: Record) -> set[str]:
    """Return the words of a site's name, without the operator's and those that any site's may have."""
    found = _words(record.get("name")) - _words(record.get("operatorName")) - _COMMON_WORDS
    return set(filterfalse(words.SITE_WORD.fullmatch, found))


def has_own_name(record: Record) -> bool:
    """Whether a site's name says more than its operator and its town."""
    return bool(name_words(record) - _words(record.get("city")))


def is_same_site(one: Record, other: Record) -> bool:
    """Whether two records are likely to describe one site."""
    if one.key == other.key:
        return True
    if codes_of(one) and codes_of(other):
        return codes_of(one) == codes_of(other)
    if any(_differ(one, other, field) for field in HEADLINE_POWER):
        return False
    if _agree(one, other, "address"):
        return _are_alike_at_one_address(one, other)
    if _differ(one, other, "address") and _differ(one, other, "postalCode"):
        return False
    return name_words(one) == name_words(other)


def _are_alike_at_one_address(one: Record, other: Record) -> bool:
    """Whether the power or the name agrees too. An address alone may be a campus's, or the head office's."""
    if any(_agree(one, other, field) for field in HEADLINE_POWER):
        return True
    if not (has_own_name(one) and has_own_name(other)):
        return True
    return name_words(one) <= name_words(other) or name_words(other) <= name_words(one)


def will_be_joined(one: Record, other: Record) -> bool:
    """Whether matching is sure to make one entity of two records of one site."""
    if _differ(one, other, "city"):
        return False
    if one.key == other.key:
        return True
    if one.kind != other.kind or codes_of(one) != codes_of(other):
        return False
    if codes_of(one):
        return True
    if name_words(one) != name_words(other) or _differ(one, other, "address"):
        return False
    return _agree(one, other, "address") or (has_own_name(one) and has_own_name(other))


def same_among(record: Record, others: Iterable[Record]) -> list[Record]:
    return [other for other in others if is_same_site(record, other)]


def adds_facts(record: Record, others: list[Record]) -> bool:
    """Whether a record states a figure, an address or a pin that none of the others does."""
    stated = set(record.claims)
    for other in others:
        stated -= other.claims.keys()
    return any(name.endswith(("Mw", "Sqm", "address", "lat", "rackCount", "pue")) for name in stated)


def _agree(one: Record, other: Record, field: str) -> bool:
    return bool(one.get(field)) and _spelled(one, field) == _spelled(other, field)


def _differ(one: Record, other: Record, field: str) -> bool:
    return bool(one.get(field) and other.get(field)) and not _agree(one, other, field)


def _spelled(record: Record, field: str) -> list[str]:
    return re.findall(r"\w+", without_accents(str(record.get(field))))


def _words(text: str | None) -> set[str]:
    return set(re.findall(r"\w+", without_accents(text or "")))
