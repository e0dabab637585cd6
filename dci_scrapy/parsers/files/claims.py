"""One written value as a claim. A person can mend a file, so what is ambiguous is refused and not passed over."""

import re
from functools import lru_cache
from typing import Any

from dci_scrapy.extract.values import Locale, Reader, Reading, field_reader
from dci_scrapy.model.record import Claim, clip_quote

METHOD = "file"

_DAY_OR_MONTH_FIRST = re.compile(r"\d\d?[/-]\d\d?[/-]\d{4}")
_DOTTED = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class BadEntry(Exception):
    """One entry cannot be read. The message says why."""


def claim_of(kind: str, name: str, written: Any, locale: Locale) -> Claim:
    reading = read_value(field_reader(kind, name), name, written, locale)
    value = reading.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    quote = clip_quote(written if isinstance(written, str) else str(reading.value))
    if value == quote:
        quote = value  # one string in memory, not two
    return Claim(value, METHOD, quote, qualifier=reading.qualifier)


# A large file repeats its cities, operators and statuses. One claim serves all the records that make it.
shared_claim = lru_cache(maxsize=20_000, typed=True)(claim_of)


def read_value(reader: Reader, name: str, written: Any, locale: Locale) -> Reading:
    reading = reader(written, locale)
    if reading is None:
        shown = repr(written)[:60] if isinstance(written, str | int | float) else "this value"
        raise BadEntry(f"{name}: {shown} cannot be read")
    if isinstance(written, str):
        if _DAY_OR_MONTH_FIRST.fullmatch(written) and reading.value == written[-4:]:
            raise BadEntry(f"{name}: {written!r} could be two days; write it as YYYY-MM-DD")
        if name.endswith("Sqm") and _DOTTED.fullmatch(written) and not locale.decimal:
            raise BadEntry(f"{name}: the dot in {written!r} could mark thousands; write a plain number")
    return reading
