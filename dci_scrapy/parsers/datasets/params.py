"""The `params` that the dataset implementations take."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from dci_scrapy.config.types import Section
from dci_scrapy.parsers.datasets.worldbank import FIELD_BY_INDICATOR
from dci_scrapy.text.places import country_code


def _service_url(url: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+(/[^?#\s]*)?", url):
        raise ValueError("must be a scheme and a host, with a path at most, such as https://example.org/osm")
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
    """What every API takes: the address of a mirror or a server of one's own."""

    base_url: Annotated[str, AfterValidator(_service_url)] | None = None


class OverpassParams(ApiParams):
    """The countries to ask for; by default all."""

    countries: list[Annotated[str, AfterValidator(_country)]] | None = Field(None, min_length=1)


class WorldBankParams(ApiParams):
    """The indicators to ask for; by default all that have a field."""

    indicators: list[Annotated[str, AfterValidator(_indicator)]] = Field(list(FIELD_BY_INDICATOR), min_length=1)
