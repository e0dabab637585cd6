"""Decides whether a normalized record may be published. Any error rejects it."""

from collections.abc import Iterator

from dci_scrapy.config.schema import Connector
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.plausibility import (
    IDENTIFIED_BY,
    MAX_NAME,
    RecordProblem,
    has_place,
    implausibilities,
    issue_about,
    lacks_identity,
)
from dci_scrapy.model.record import Record
from dci_scrapy.text import places

MAX_KEY = 500

_PLACED = ("facility", "campus", "project", "cloud_region", "ixp")


def validate(record: Record, connector: Connector) -> list[Issue]:
    """Return a record's errors and warnings."""
    return [issue_about(record, problem) for problem in _problems(record, connector)]


def _problems(record: Record, connector: Connector) -> Iterator[RecordProblem]:
    if not record.key.partition(":")[2]:
        yield RecordProblem("missing_key", "error", "The record has no key")
    elif len(record.key) > MAX_KEY:
        yield RecordProblem("key_too_long", "error", f"The key is longer than {MAX_KEY} characters")
    if record.deleted:
        return
    if record.kind not in KINDS:
        yield RecordProblem("unknown_kind", "error", f"{record.kind!r} is not a kind of entity")
        return
    for problem in implausibilities(record, record.origin.fetched_at if record.origin else None):
        # A table's cell is never a page's title, whatever it looks like.
        is_odd_name = problem.code == "title_like_name" and len(record.get("name")) <= MAX_NAME
        if not (is_odd_name and connector.reads_tables):
            yield problem
    yield from _country(record.get("countryIso2"), connector)
    if connector.is_correction:  # it may carry just a key and one field
        return
    if lacks_identity(record) and not (connector.reads_tables and _is_known_by_place(record)):
        names = IDENTIFIED_BY.get(record.kind, ("name",))
        yield RecordProblem("missing_name", "error", f"The {record.kind} has no {' or '.join(names)}", names[0])
    if record.kind in _PLACED and not has_place(record):
        yield RecordProblem("no_location", "warning", f"The {record.kind} has neither a country nor coordinates")


def _is_known_by_place(record: Record) -> bool:
    """Whether a row without a name still tells its site, by a pin, an address, or an operator and a place."""
    if record.kind not in ("facility", "campus", "project"):
        return False
    if record.get("lat") is not None or record.get("address"):
        return True
    names_a_place = record.get("city") or record.get("county") or record.get("regionName")
    has_operator_or_id = record.get("operatorName") or record.get("externalIds")
    return bool(names_a_place and has_operator_or_id)


def _country(code: str | None, connector: Connector) -> Iterator[RecordProblem]:
    covered = connector.coverage.countries
    if code is None:
        return
    if places.country_code(code) != code:
        yield RecordProblem("invalid_country", "error", f"{code!r} is not an ISO 3166 country code", "countryIso2")
    elif covered and code not in covered and not connector.coverage.is_global:
        yield RecordProblem("outside_coverage", "warning", f"{code} is not in coverage.countries", "countryIso2")
