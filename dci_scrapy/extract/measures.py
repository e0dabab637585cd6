"""Readers of power, area and money. A figure's own unit counts first, and then the unit of its column."""

import re
from decimal import Decimal
from typing import Any

from dci_scrapy.extract.readings import Locale, Reading, is_bare_number, is_number, read_float, short_text
from dci_scrapy.text import money, quantities
from dci_scrapy.text.units import Dimension

_SQM_PER_HA = 10_000
_DECIMALS = 6
# The UN/CEFACT codes that schema.org's `unitCode` holds.
UNIT_CODES = {"MTK": "m²", "FTK": "sq ft", "HAR": "ha", "ACR": "acres", "MAW": "MW", "KWT": "kW"}
_HAS_SCALE = re.compile(r"\d\+? ?[^\W\d]")
_CURRENCY_WORD = re.compile(r"\b[A-Z]{3}\b")


def read_megawatts(value: Any, locale: Locale) -> Reading | None:
    return _read_quantity(value, locale, "power", 1)


def read_square_metres(value: Any, locale: Locale) -> Reading | None:
    return _read_quantity(value, locale, "area", 1)


def read_hectares(value: Any, locale: Locale) -> Reading | None:
    return _read_quantity(value, locale, "area", _SQM_PER_HA)


def find_quantities(text: str, dimension: Dimension, decimal: str | None) -> list[quantities.Quantity]:
    if dimension == "power":
        return quantities.find_power(text, decimal)
    return quantities.find_areas(text, decimal)


def _read_quantity(value: Any, locale: Locale, dimension: Dimension, field_size: int) -> Reading | None:
    """Read the first quantity. `field_size` is the field's own unit, in MW or m²."""
    if isinstance(value, dict):  # a schema.org QuantitativeValue
        unit = value.get("unitText") or UNIT_CODES.get(str(value.get("unitCode")), "of no known unit")
        if is_number(value.get("value")):
            locale = locale._replace(decimal=".")
        value = f"{value.get('value')} {unit}"
    bare = _read_bare_figure(value, locale)
    if bare is not None:
        return _converted(bare, locale, field_size)
    text = short_text(value)
    for found in find_quantities(text, dimension, locale.decimal):
        sign = -1 if text[: found.start] in ("-", "−") else 1  # for validation to reject
        return Reading(sign * round(found.value / field_size, _DECIMALS), found.qualifier, found.text)
    return None


def _read_bare_figure(value: Any, locale: Locale) -> Reading | None:
    """Read a figure that has no unit: `12`, `about 50`, `1.2M` or `100-200`."""
    if is_number(value):
        return Reading(value)
    text = short_text(value)
    if is_bare_number(text):
        return read_float(text, locale)
    # The reader of quantities knows ranges, magnitudes and qualifiers, and MW leaves the number as it is.
    with_unit = f"{text} MW"
    for found in quantities.find_power(with_unit, locale.decimal):
        before = text[: found.start]
        is_qualified = found.qualifier is not None and not re.search(r"\d", before)
        if found.end == len(with_unit) and (not before or is_qualified):
            return Reading(found.value, found.qualifier, text[found.start :])
    return None


def _converted(bare: Reading, locale: Locale, field_size: int) -> Reading | None:
    """Bring a bare figure to the field's unit. With no unit known, it is taken to be in that unit already."""
    if locale.unit is None or locale.unit.factor == field_size:
        return bare
    if locale.unit.factor is None:
        return None
    value = Decimal(str(bare.value)) * locale.unit.factor / field_size
    return bare._replace(value=round(float(value), _DECIMALS))


def read_money(value: Any, locale: Locale) -> Reading | None:
    if isinstance(value, dict):
        amount = value.get("amount")
        currency = short_text(value.get("currency")).upper()
        if is_number(amount) and re.fullmatch("[A-Z]{3}", currency):
            return Reading({"amount": amount, "currency": currency})
        return None
    column_currency = locale.unit.currency if locale.unit else None
    dollar = column_currency if column_currency and column_currency.endswith("D") else "USD"
    for found in money.find_money(short_text(value), dollar):
        stated = _scaled(Reading(found.amount, found.qualifier, found.text), locale)
        return _in_currency(stated, found.currency)
    bare = _read_bare_figure(value, locale)
    if bare is None or column_currency is None:
        return None
    return _in_currency(_scaled(bare, locale), column_currency)


def read_dollars(value: Any, locale: Locale) -> Reading | None:
    is_bare = is_number(value) or is_bare_number(short_text(value))
    if is_bare and (locale.unit is None or locale.unit.currency is None):
        bare = read_float(value, locale)
        return bare and _scaled(bare, locale)
    found = read_money(value, locale)
    if found is None or found.value["currency"] != "USD":
        return None
    return found._replace(value=found.value["amount"])


def _scaled(amount: Reading, locale: Locale) -> Reading | None:
    """Apply the column's scale, as in `USD million`, unless the sum has one of its own."""
    if _HAS_SCALE.search(_CURRENCY_WORD.sub("", amount.words)):
        return amount
    return _converted(amount, locale, 1)


def _in_currency(amount: Reading | None, currency: str) -> Reading | None:
    if amount is None:
        return None
    return amount._replace(value={"amount": amount.value, "currency": currency})
