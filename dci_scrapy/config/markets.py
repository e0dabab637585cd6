"""`markets.yaml`: the user's definitions laid over the bundled ones."""

from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from dci_scrapy.config.types import Country, OneOrMany, Section, Text
from dci_scrapy.config.yaml_file import Problem, load_model
from dci_scrapy.resources import bundled
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.places import subdivision_code, top_subdivision

FILE_NAME = "markets.yaml"
RADIUS_MAX_KM = 500

Names = Annotated[tuple[Text, ...], OneOrMany]


class Circle(Section):
    """A centre and a radius."""

    lat: float = Field(ge=-90, le=90)
    lng: float = Field(ge=-180, le=180)
    km: float = Field(gt=0, le=RADIUS_MAX_KM)


class Market(Section):
    """The towns, counties and circle that make a market, within one country."""

    country: Country
    regions: Names = ()
    cities: Names = ()
    counties: Names = ()
    around: Circle | None = None

    @model_validator(mode="after")
    def _covers_something(self) -> Self:
        if not (self.cities or self.counties or self.around):
            raise ValueError("give `cities`, `counties` or `around`")
        return self

    def subdivisions(self) -> set[str]:
        """Returns the first-level ISO codes of its `regions`."""
        codes = [subdivision_code(region, self.country) for region in self.regions]
        return {top_subdivision(code) for code in codes if code}


class MarketsFile(Section):
    """A whole file. A name with nothing after it removes a bundled market."""

    markets: dict[Text, Market | None] = {}

    def over_bundled(self) -> dict[str, Market]:
        """Returns the markets in force by name, this file's first."""
        replaced = {place_key(name) for name in self.markets}
        in_force = dict(self.markets)
        for name, market in _bundled_file().markets.items():
            if place_key(name) not in replaced:
                in_force[name] = market
        return {name: market for name, market in in_force.items() if market}


def read_markets(path: Path | Traversable) -> MarketsFile:
    return load_model(path, MarketsFile, _unknown_regions)


@cache
def _bundled_file() -> MarketsFile:
    return read_markets(bundled("config") / FILE_NAME)


def _unknown_regions(file: MarketsFile) -> Iterator[Problem]:
    for name, market in file.markets.items():
        if market is None:
            continue
        for position, region in enumerate(market.regions):
            if not subdivision_code(region, market.country):
                message = f"{region!r} is not a state or province of {market.country}"
                yield Problem(("markets", name, "regions", position), message)
