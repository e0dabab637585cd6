"""The filters that every question takes, as the user gave them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NamedTuple, Self

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS

# Each is a command's option, a Python keyword and a query parameter.
FILTERS = {
    "type": ", ".join(KINDS),
    "status": "such as operational or under_construction",
    "country": "a code or a name",
    "subdivision": "a state or province, such as US-TX, TX or Texas",
    "county": "a county, such as Loudoun or 'Washington County, OR'",
    "city": "a town, in any language",
    "market": "a name from markets.yaml",
    "operator": "a company, under any of its names and with those that it acquired",
    "search": "whole words of a name, company, address, postcode or place",
    "near": "LAT,LNG,KM: within this distance, by stated pins alone",
    "bbox": "WEST,SOUTH,EAST,NORTH: inside this box, by stated pins alone",
    "min_mw": "states a figure of at least this many megawatts",
    "sources": "choose the values again from these connectors alone",
    "snapshot": "an earlier snapshot",
}
GROUPINGS = ("company", "parent", "market", "country", "subdivision", "county", "status")
SORTS = ("id", "name", "mw", "company", "country", "town", "market", "status", "type")
MOST_VALUES = 100  # of one filter
LONGEST_VALUE = 500  # characters
_CHOICES_LISTED = 10
_LEAST_LIKENESS = 0.7
_FURTHEST_KM = 20_000


class Circle(NamedTuple):
    """The area that `near` names."""

    lat: float
    lng: float
    km: float


class Box(NamedTuple):
    """The area that `bbox` names. If `west` is the greater, it crosses the 180th meridian."""

    west: float
    south: float
    east: float
    north: float


@dataclass(frozen=True, slots=True)
class Filters:
    """An entity must fit every filter that is given, and any one of that filter's values."""

    type: tuple[str, ...] = ()
    status: tuple[str, ...] = ()
    country: tuple[str, ...] = ()
    subdivision: tuple[str, ...] = ()
    county: tuple[str, ...] = ()
    city: tuple[str, ...] = ()
    market: tuple[str, ...] = ()
    operator: tuple[str, ...] = ()
    search: str | None = None
    near: Circle | None = None
    bbox: Box | None = None
    min_mw: float | None = None
    sources: tuple[str, ...] = ()
    snapshot: int | None = None

    @classmethod
    def of(cls, **given: Any) -> Self:
        """Reads keywords, each a text, a number or a list. None and an empty list set no filter."""
        read: dict[str, Any] = {}
        for name, value in given.items():
            if name not in FILTERS:
                raise unknown("filter", name, FILTERS)
            texts = _texts(name, value)
            if not texts:
                continue
            if name == "search":
                read[name] = " ".join(texts)
            elif name == "near":
                read[name] = _circle(",".join(texts))
            elif name == "bbox":
                read[name] = _box(",".join(texts))
            elif name == "min_mw":
                read[name] = _megawatts(",".join(texts))
            elif name == "snapshot":
                read[name] = snapshot_number(",".join(texts))
            elif name == "sources":
                read[name] = tuple(part.lower() for part in split_at_commas(texts))
            else:
                read[name] = texts
        return cls(**read)


def split_at_commas(values: Iterable[str]) -> list[str]:
    """Returns the values of a filter that may be repeated, or hold several with commas between."""
    parts = []
    for value in values:
        parts += [part.strip() for part in value.split(",") if part.strip()] or [value]
    return parts


def snapshot_number(text: object) -> int:
    try:
        return int(str(text))
    except ValueError:
        raise ConfigError(f"A snapshot is a whole number, not {text!r}") from None


def nearest(value: str, known: Iterable[str]) -> str | None:
    """Returns the known name that a misspelt one most resembles, if any does."""
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(value.casefold(), spellings, n=1, cutoff=_LEAST_LIKENESS)
    return spellings[close[0]] if close else None


def unknown(what: str, value: str, known: Iterable[str] = (), instead: str = "") -> ConfigError:
    """Returns the error for a value that means nothing, with the nearest one that does."""
    names = list(known)
    meant = nearest(value, names)
    advice = ""
    if meant:
        advice = f"; did you mean {meant}?"
    elif instead:
        advice = f"; give {instead}"
    elif names:
        more = ", …" if len(names) > _CHOICES_LISTED else ""
        advice = f"; try one of {', '.join(names[:_CHOICES_LISTED])}{more}"
    return ConfigError(f"There is no {what} {value!r}{advice}")


def _texts(name: str, value: Any) -> tuple[str, ...]:
    if value is None:
        return ()
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    texts = tuple(str(each).strip() for each in ([value] if is_one else value))
    if len(texts) > MOST_VALUES or any(len(text) > LONGEST_VALUE for text in texts):
        raise ConfigError(
            f"`{name}` takes at most {MOST_VALUES} values of {LONGEST_VALUE} characters",
        )
    if not all(texts):
        raise ConfigError(f"`{name}` is empty. Give it a value, or leave it out.")
    return texts


def _circle(text: str) -> Circle:
    try:
        lat, lng, km = map(float, text.split(","))
    except ValueError:
        raise ConfigError(f"`near` is LAT,LNG,KM, such as 51.52,-0.63,10, not {text!r}") from None
    if not (abs(lat) <= 90 and abs(lng) <= 180 and 0 < km <= _FURTHEST_KM):
        limits = f"a latitude within ±90, a longitude within ±180 and up to {_FURTHEST_KM:,} km"
        raise ConfigError(f"`near` needs {limits}, not {text!r}")
    return Circle(lat, lng, km)


def _box(text: str) -> Box:
    try:
        west, south, east, north = map(float, text.split(","))
    except ValueError:
        raise ConfigError(
            f"`bbox` is WEST,SOUTH,EAST,NORTH, such as -0.7,51.4,0.2,51.7, not {text!r}",
        ) from None
    if not (abs(west) <= 180 and abs(east) <= 180 and -90 <= south <= north <= 90):
        raise ConfigError(
            f"`bbox` needs longitudes within ±180 and latitudes from south to north, not {text!r}",
        )
    return Box(west, south, east, north)


def _megawatts(text: str) -> float:
    try:
        number = float(text.lower().removesuffix("mw"))
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise ConfigError(f"`min_mw` is a number of megawatts, such as 20 or 2.5, not {text!r}")
    return number
