"""Converts sums to US dollars, by the dated table in `rates.yaml`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from dci_scrapy.reading.stories.story import Finding

SIGNIFICANT_FIGURES = 3  # as many as the rates have


def in_dollars(money: Finding) -> Finding | None:
    """Return the sum in US dollars, or None if the table lacks its currency."""
    amount, currency = money.value["amount"], money.value["currency"]
    if currency == "USD":
        return money._replace(value=amount)
    table = _rates()
    if currency not in table["per_dollar"]:
        return None
    dollars = float(f"{amount / float(table['per_dollar'][currency]):.{SIGNIFICANT_FIGURES}g}")
    return money._replace(value=round(dollars), method=f"{money.method}:rates_{table['period']}")


@cache
def _rates() -> Any:
    return yaml.load((files(__package__) / "rates.yaml").read_bytes(), yaml.BaseLoader)
