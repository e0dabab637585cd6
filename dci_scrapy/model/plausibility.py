"""What cannot be true of a record, and what is only odd. An error rejects the record."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from dci_scrapy.model.issue import Issue, Level
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.record import Record

MAX_MW = 10_000
MAX_FACILITY_MW = 1_000
MAX_FACILITY_SQM = 500_000
EARLIEST_OPENING = 1950
MAX_YEARS_AHEAD = 12
MAX_NAME = 200
MAX_PUE = 3
IDENTIFIED_BY = {"news_event": ("title",), "country": ("countryIso2",), "cloud_region": ("name", "code")}

_ROUNDED_DECIMALS = 2  # of a degree, which is about a kilometre
_CAMPUS = re.compile(r"campus|\bdata ?cent(?:er|re) park\b", re.IGNORECASE)
_TITLE_LIKE = re.compile(
    r"\s\|\s|\?$"
    r"|\b(?:data ?cent(?:er|re)s|colocation (?:services|solutions|providers)) (?:in|near|across)\s"
    r"|^(?:(?:our|all) )?(?:data ?cent(?:er|re)s|locations|facilities|home|contact us|about us)$",
    re.IGNORECASE,
)
_POSITIVE = ("buildingSqm", "technicalSpaceSqm", "siteAreaHa", "rackCount", "investmentUsd")
_PARTS_AND_WHOLES = (
    ("it_exceeds_total", "itCapacityMw", "totalPowerMw"),
    ("hall_exceeds_building", "technicalSpaceSqm", "buildingSqm"),
)
_FIRST_MONTH = {"Q1": "01", "Q2": "04", "Q3": "07", "Q4": "10", "H1": "01", "H2": "07"}


class RecordProblem(NamedTuple):
    """Something wrong or odd about a record, before it is tied to a document as an issue."""

    code: str
    level: Level
    message: str
    field: str | None = None


def issue_about(record: Record, problem: RecordProblem) -> Issue:
    url = record.origin.url if record.origin else None
    return Issue(problem.code, problem.level, problem.message, url, record.key or None, problem.field)


def has_place(record: Record) -> bool:
    return record.get("countryIso2") is not None or record.get("lat") is not None


def is_off_earth(lat: float, lng: float) -> bool:
    return abs(lat) > 90 or abs(lng) > 180


def is_rounded(degrees: float) -> bool:
    """Tell whether a coordinate has too few decimals to mark a building."""
    return round(degrees, _ROUNDED_DECIMALS) == degrees


def lacks_identity(record: Record) -> bool:
    """Tell whether a record lacks a name. A facility needs none if a dataset has an id and a place for it."""
    if record.kind == "facility" and record.get("externalIds") and has_place(record):
        return False
    return not any(map(record.get, IDENTIFIED_BY.get(record.kind, ("name",))))


def implausibilities(record: Record, now: datetime | None) -> Iterator[RecordProblem]:
    """Check a normalized record. `now` is when its document was fetched."""
    types = _checked_types(record.kind)
    values = {name: claim.value for name, claim in record.claims.items() if claim.value is not None}
    for name in filter(types.__contains__, values):
        value = values[name]
        if types[name] == "date":
            yield from _date(name, value, now)
        elif types[name] == "money":
            if value["amount"] <= 0:
                yield RecordProblem("implausible_value", "error", f"{name} must be above 0", name)
        else:
            fault = _figure_fault(name, value, record)
            if fault:
                code, why = fault
                yield RecordProblem(code, "error", f"{name} is {value:,.10g}; {why}", name)
    yield from _name(values.get("name", ""), record.kind)
    yield from _position(values)
    yield from _proportions(values)


@cache
def _checked_types(kind: str) -> dict[str, str]:
    """Return the type of each field whose values are checked one by one. Coordinates are checked together."""
    types = {name: field.type for name, field in KINDS[kind].items() if name not in ("lat", "lng")}
    return {name: each for name, each in types.items() if each in ("number", "integer", "date", "money")}


def _figure_fault(name: str, value: float, record: Record) -> tuple[str, str] | None:
    """Return an issue's code and the end of its message, if a figure cannot be right."""
    if name.endswith("Mw"):
        if not 0 < value <= MAX_MW:
            return "implausible_mw", f"it must be above 0 and at most {MAX_MW:,}"
        if value > MAX_FACILITY_MW and _is_one_building(record):
            return "facility_too_large", f"only a campus can pass {MAX_FACILITY_MW:,}"
    elif name == "pue" and not 1 <= value <= MAX_PUE:
        return "implausible_pue", f"it must be from 1 to {MAX_PUE}"
    elif name in ("buildingSqm", "technicalSpaceSqm") and value > MAX_FACILITY_SQM and _is_one_building(record):
        return "building_too_large", f"only a campus can pass {MAX_FACILITY_SQM:,}"
    elif name in _POSITIVE and value <= 0:
        return "implausible_value", "it must be above 0"
    return None


def _is_one_building(record: Record) -> bool:
    return record.kind == "facility" and not _CAMPUS.search(record.get("name") or "")


def _date(name: str, value: str, now: datetime | None) -> Iterator[RecordProblem]:
    if name in ("openedOn", "expectedOpening") and value < str(EARLIEST_OPENING):
        yield RecordProblem("implausible_date", "error", f"{name} is {value}, before {EARLIEST_OPENING}", name)
    year, dash, rest = value.partition("-")
    earliest = year + dash + _FIRST_MONTH.get(rest, rest)
    if now and earliest > f"{now.year + MAX_YEARS_AHEAD}-{now.month:02}-{now.day:02}":
        yield RecordProblem("implausible_date", "error", f"{name} is {value}, over {MAX_YEARS_AHEAD} years ahead", name)


def _name(name: str, kind: str) -> Iterator[RecordProblem]:
    if len(name) > MAX_NAME:
        yield RecordProblem("title_like_name", "error", f"The name is longer than {MAX_NAME} characters", "name")
    elif kind in ("facility", "campus") and _TITLE_LIKE.search(name):
        yield RecordProblem("title_like_name", "error", f"{name!r} is a page's title, not a site's name", "name")


def _position(values: dict[str, Any]) -> Iterator[RecordProblem]:
    lat, lng = values.get("lat"), values.get("lng")
    if lat is None or lng is None:
        return
    if is_off_earth(lat, lng):
        yield RecordProblem("coordinates_invalid", "error", f"{lat}, {lng} is not on Earth", "lat")
    elif values.get("geoPrecision") == "exact" and lat == int(lat) and lng == int(lng):
        yield RecordProblem("integer_coordinates", "error", f"{lat:g}, {lng:g} are whole degrees, so not exact", "lat")


def _proportions(values: dict[str, Any]) -> Iterator[RecordProblem]:
    """Warn of a part that is larger than its whole."""
    for code, part, whole in _PARTS_AND_WHOLES:
        if part in values and whole in values and values[part] > values[whole]:
            yield RecordProblem(
                code, "warning", f"{part} ({values[part]:g}) is above {whole} ({values[whole]:g})", part
            )
