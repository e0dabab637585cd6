"""The `params` that the dataset implementations take."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from dci_scrapy.config.types import Section
from dci_scrapy.parsers.datasets.worldbank import FIELD_BY_INDICATOR
from dci_scrapy.text.places import country_code


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+/?", url):
        raise ValueError("must be just a scheme and a host, such as https://example.org")
    return url


def _country(code: str) -> str:
    if country_code(code) != code.upper():
        raise ValueError(f"{code!r} is not an ISO 3166-1 alpha-2 country code")
    return code.upper()


def _indicator(code: str) -> str:
    if code not in FIELD_BY_INDICATOR:
        raise ValueError(f"{code!r} is not one of {', '.join(FIELD_BY_INDICATOR)}")
    return code


class ApiParams(Section):
    base_url: Annotated[str, AfterValidator(_origin)] | None = None


class OverpassParams(ApiParams):
    countries: list[Annotated[str, AfterValidator(_country)]] | None = Field(None, min_length=1)


class WorldBankParams(ApiParams):
    indicators: list[Annotated[str, AfterValidator(_indicator)]] = Field(list(FIELD_BY_INDICATOR), min_length=1)
