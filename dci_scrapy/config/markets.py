"""`markets.yaml`: the user's definitions laid over the bundled ones."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from dci_scrapy.config.types import Country, OneOrMany, Section, Text
from dci_scrapy.config.yaml_file import Problem, load_model
from dci_scrapy.resources import bundled
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.places import regions_named

FILE_NAME = "markets.yaml"
RADIUS_MAX_KM = 500

Names = Annotated[tuple[Text, ...], OneOrMany]


class Circle(Section):
    lat: float = Field(ge=-90, le=90)
    lng: float = Field(ge=-180, le=180)
    km: float = Field(gt=0, le=RADIUS_MAX_KM)


class Market(Section):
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


class MarketsFile(Section):
    markets: dict[Text, Market | None] = {}  # a name with nothing after it removes a bundled market


def region_codes(name: str, country: str) -> set[str]:
    return {region.code for region in regions_named(name) if region.country == country}


def load_markets(config_dir: Path | str) -> dict[str, Market]:
    """By name, the user's own first."""
    own_file = Path(config_dir) / FILE_NAME
    own = _load(own_file) if own_file.exists() else {}
    replaced = set(map(place_key, own))
    shipped = {
        name: each for name, each in _load(bundled("config") / FILE_NAME).items() if place_key(name) not in replaced
    }
    return {name: market for name, market in (own | shipped).items() if market}


def _load(path: Path | Traversable) -> dict[str, Market | None]:
    return load_model(path, MarketsFile, _unknown_regions).markets


def _unknown_regions(file: MarketsFile) -> Iterator[Problem]:
    for name, market in file.markets.items():
        for position, region in enumerate(market.regions) if market else ():
            if market and not region_codes(region, market.country):
                message = f"{region!r} is not a state or province of {market.country}"
                yield Problem(("markets", name, "regions", position), message)
