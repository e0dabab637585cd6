"""Brings a record to the data model: typed values, defaults, confidence, usable coordinates, and rights."""

import re
from collections.abc import Iterator
from functools import cache

from dci_scrapy.config.extractors import FIELD_ALIASES
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.keys import full_key
from dci_scrapy.extract.values import MAX_TEXT, Locale, Reader, clean, field_reader
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.plausibility import RecordProblem, is_off_earth, is_rounded, issue_about
from dci_scrapy.model.record import QUOTE_MAX, Claim, Confidence, Record, claim_of_parts
from dci_scrapy.model.rights import SUMMARY_MAX, restrict_to_facts, shorten
from dci_scrapy.text import places, statuses

_AUTHORITIES = frozenset({"operator", "government", "filing", "utility", "cloud_provider", "registry"})
_LONGEST = {"title": MAX_TEXT, "summary": SUMMARY_MAX, "description": MAX_TEXT}
_ISO_MOMENT = re.compile(r"\d{4}(?:-[\dQHTZ :.+-]{2,30})?", re.ASCII)
_SITES = ("facility", "campus", "project")
_NOTE_IN_NAME = re.compile(r"[(\[]([^()\[\]]{4,30})[)\]]|\s[-–—]\s([^-–—]{4,30})$")
# Other notes, such as "(Active)" or "(Existing)", are as often part of a name.
_STATUSES_IN_NAMES = ("announced", "planning", "under_construction", "stalled", "cancelled", "closed")
_NOT_NOTES = ("future", "pipeline", "development", "planning", "construction", "projet", "proyecto")
_NOTE_WORDS_MAX = 2
_NOTE_OF_A_PART = re.compile(r"\d|phase|expan")
_SHOWN_MAX = 60  # characters of a name or a value, in a message
_UNCLEANED_QUOTE_MAX = QUOTE_MAX * 8  # cleaning shortens a text, so more than is kept must be cleaned
_GEO = ("lat", "lng", "geoPrecision")


def normalize(record: Record, connector: Connector) -> list[Issue]:
    """Normalize a record in place. Doing it again changes nothing."""
    key = clean(str(record.key or ""))
    record.key = full_key(connector.namespace, key) if key else ""
    if not (isinstance(record.as_of, str) and _ISO_MOMENT.fullmatch(record.as_of)):
        record.as_of = None
    if record.deleted or record.kind not in KINDS:
        return []
    locale = Locale(record.origin.url if record.origin else connector.base_url, connector.decimal)
    confidence: Confidence = "high" if connector.kind in _AUTHORITIES else "moderate"

    problems = list(_read_claims(record, connector, locale, confidence))
    if record.kind in _SITES:
        _take_status_from_name(record)
    unreadable = {problem.field for problem in problems}
    _add_defaults(record, connector, locale, confidence, unreadable)
    if not record.claims.keys().isdisjoint(_GEO):
        problems += _settle_coordinates(record, connector)
    record.relations = [
        link._replace(target=clean(link.target).lower(), quote=_quote(link.quote)) for link in record.relations
    ]
    problems += _enforce_rights(record, connector)
    return [issue_about(record, problem) for problem in problems]


def _read_claims(
    record: Record, connector: Connector, locale: Locale, confidence: Confidence
) -> Iterator[RecordProblem]:
    """Read each claim as its field's type, and yield what cannot be read."""
    readers = _readers_of(record.kind)
    given = record.claims
    claims = record.claims = {}
    for name, (written, method, words, own_confidence, qualifier, basis) in given.items():
        if name not in readers and FIELD_ALIASES.get(name) in readers:
            name = FIELD_ALIASES[name]
            if name in given:
                continue
        if name not in readers:
            name = clean(str(name))[:_SHOWN_MAX]
            yield RecordProblem("unknown_field", "warning", f"{name} is not a field of {record.kind}", name)
            continue
        value = written
        if written is not None:
            reading = readers[name](written, locale)
            if reading is None:
                message = f"{name}: {_quote(str(written))[:_SHOWN_MAX]!r} cannot be read"
                yield RecordProblem("unreadable_value", "warning", message, name)
                continue
            value = shorten(reading.value, _LONGEST[name]) if name in _LONGEST else reading.value
            qualifier = qualifier or reading.qualifier
        elif not connector.is_correction:
            continue
        quote = _quote(words)
        if not quote and basis == "stated":
            quote = "null" if value is None else _quote(str(written))
        claims[name] = claim_of_parts((value, method, quote, own_confidence or confidence, qualifier, basis))


@cache
def _readers_of(kind: str) -> dict[str, Reader]:
    return {name: field_reader(kind, name) for name in KINDS[kind]}


def _take_status_from_name(record: Record) -> None:
    """Read a note such as "(closed)" in a name as the status, unless the source states one."""
    name = record.claims.get("name")
    held = record.claims.get("status")
    if name is None or not name.value or (held and held.basis == "stated"):
        return
    for note in _NOTE_IN_NAME.finditer(name.value):
        status = _status_in_note(note[1] or note[2])
        if status in _STATUSES_IN_NAMES:
            record.claims["status"] = name._replace(value=status, quote=_quote(name.value))
            return


def _status_in_note(note: str) -> str | None:
    """Return the status that a note gives to the whole site, if it says nothing more."""
    words = note.strip().lower()
    if len(words.split()) > _NOTE_WORDS_MAX or words in _NOT_NOTES or _NOTE_OF_A_PART.search(words):
        return None
    if words == "defunct":
        return "closed"
    return statuses.read_status(words)


def _quote(words: str) -> str:
    """Return a source's words, cleaned and cut to the length of a quote."""
    if len(words) <= QUOTE_MAX:
        return clean(words)
    return clean(words[:_UNCLEANED_QUOTE_MAX])[:QUOTE_MAX].rstrip()


def _add_defaults(
    record: Record, connector: Connector, locale: Locale, confidence: Confidence, unreadable: set[str | None]
) -> None:
    """Fill the fields on which the page is silent. One that said something unreadable was not silent."""
    for name, value in connector.defaults.items():
        name = FIELD_ALIASES.get(name, name)
        if value is None or name not in KINDS[record.kind] or name in record.claims or name in unreadable:
            continue
        reading = field_reader(record.kind, name)(value, locale)
        if reading is None:
            continue
        is_foreign = name == "countryIso2" and connector.reads_tables and _lies_abroad(record, reading.value)
        if not is_foreign:
            record.claims[name] = Claim(reading.value, "default", "", confidence, None, "default")


def _lies_abroad(record: Record, country: str) -> bool:
    """Whether a row's state, or else its town, is known only in other countries, as a table may outgrow its default."""
    countries = {region.country for region in places.regions_named(record.get("regionName") or "")}
    town = record.get("city") or ""
    if not countries and places.country_of_city(town):
        countries = {city.country for city in places.cities_named(town, 0)}
    return bool(countries) and country not in countries


def _settle_coordinates(record: Record, connector: Connector) -> Iterator[RecordProblem]:
    """Withhold a pin that cannot be right, and say how precise a good one is."""
    claims = record.claims
    lat, lng = record.get("lat"), record.get("lng")
    if lat is None and lng is None:
        if "lat" in claims or "lng" in claims:  # a correction that blanks one blanks both
            claims["lat"] = claims["lng"] = claims.get("lat") or claims["lng"]
        if not connector.is_correction:
            claims.pop("geoPrecision", None)
        return
    fault = _coordinate_fault(lat, lng, record.get("countryIso2"))
    if fault:
        for name in _GEO:
            claims.pop(name, None)
        code, why = fault
        yield RecordProblem(code, "warning", f"The coordinates {lat}, {lng} {why}, and are withheld", "lat")
    elif "geoPrecision" not in claims:
        precision = _precision(lat, lng, record.kind, connector)
        claims["geoPrecision"] = claims["lat"]._replace(value=precision, qualifier=None, basis="inferred")


def _coordinate_fault(lat: float | None, lng: float | None, country: str | None) -> tuple[str, str] | None:
    """Return an issue's code and the end of its message, if the pin cannot be right."""
    if lat is None or lng is None:
        return "coordinates_incomplete", "are not a pair"
    if is_off_earth(lat, lng):
        return "coordinates_invalid", "are not on Earth"
    if lat == 0 and lng == 0:
        return "coordinates_invalid", "are a placeholder"
    if country and places.country_code(country) and not places.lies_in_country(lat, lng, country):
        return "coordinates_outside_country", f"lie outside {country}"
    return None


def _precision(lat: float, lng: float, kind: str, connector: Connector) -> str:
    """Infer a pin's precision. An operator's own is exact, and another source's no finer than its decimals."""
    if lat == int(lat) and lng == int(lng):
        return "region"
    are_rounded = is_rounded(lat) and is_rounded(lng)
    is_first_hand = connector.kind == "operator" or connector.is_correction
    if kind == "cloud_region" or (are_rounded and not is_first_hand):
        return "city"
    return "exact"


def _enforce_rights(record: Record, connector: Connector) -> Iterator[RecordProblem]:
    """Remove the prose that the source's rights do not let us keep, and yield a warning for each field."""
    removed = []
    if connector.kind == "news":
        removed = list(restrict_to_facts(record))
    elif "text" in record.claims and not connector.keeps_text:
        del record.claims["text"]
        removed = ["text"]
    for name in removed:
        yield RecordProblem(
            "rights_blocked", "warning", f"{name} is not kept: this source's prose may not be stored", name
        )
