"""Dates with only the parts that the text gives: `2028`, `2028-H2`, `2028-Q3`, `2028-03` or `2028-03-14`."""

import re
from datetime import UTC, date, datetime, timedelta, timezone
from typing import NamedTuple

from dci_scrapy.text.numbers import is_numbering
from dci_scrapy.text.vocabulary import any_of, meanings, phrases, vocabulary


class FoundDate(NamedTuple):
    """A date, and where it stands in its text."""

    value: str
    start: int
    end: int
    text: str


_WORDS = vocabulary("dates")
_MONTHS = {name: int(number) for name, number in meanings(_WORDS["months"]).items()}
_ORDINALS = meanings(_WORDS["ordinals"])
_ZONES = {name: int(minutes) for name, minutes in meanings(_WORDS["zones"]).items()}
_LOOK_BACK = 48


def _words(name: str) -> str:
    return any_of(phrases(_WORDS[name]))


_MONTH = rf"(?P<month>{any_of(_MONTHS)})\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er|º|\.)?"
_OF = rf"(?:,?\s{{1,2}}(?:{_words('links')}\s)?|[-/])"
_PERIOD = r"(?P<period>[QT][1-4]|H[12]|[1-4][QT]|[12]H)"
_PERIOD_IN_WORDS = rf"(?P<ordinal>{any_of(_ORDINALS)})[\s-](?:(?P<quarter>{_words('quarter')})|{_words('half')})"

# Every date has a year, so the year is found first and the rest is looked for on either side of it.
_YEAR = re.compile(r"(?:19|20)\d\d(?!\d)|(?<=[QH][1-4])\s?['’]\d\d\b|(?<=\b[1-4][QH])[23]\d\b")
_BEFORE_YEAR = re.compile(
    rf"(?<![\w.:/])(?:{_PERIOD}(?:{_OF}|\s?CY\s?)?|{_PERIOD_IN_WORDS}{_OF}"
    rf"|(?P<first>\d\d?)(?P<mark>[./-])(?P<second>\d\d?)(?P=mark)|(?P<month_number>0[1-9]|1[0-2])/"
    rf"|(?:{_DAY}{_OF})?{_MONTH}(?:\s{{1,2}}{_DAY.replace('<day>', '<late_day>')})?(?:{_OF}|,))\Z",
    re.I,
)
_AFTER_YEAR = re.compile(
    r"(?P<mark>[-/.])(?P<month_number>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d)"
    r"|-(?P<only_month>0[1-9]|1[0-2])(?![\d-])|[ -]?(?P<period>Q[1-4]|H[12])\b(?!\s(?:19|20)\d\d)"
)
_NOT_BEFORE_YEAR = re.compile(rf"(?:[^\W_]|\d[.,:]|(?<!\w)(?!en\s)(?i:{_words('not_before_year')})\s?)\Z")
_NOT_AFTER_YEAR = re.compile(rf"[^\W_]|[.,]\d|\+?[\s-]?{_words('not_after_year')}(?!\w)", re.I)
_FISCAL = re.compile(rf"\b{_words('fiscal')}\s\Z", re.I)
_RANGE_START = re.compile(r"(?<![A-PR-Z])\d[-–]\Z")

_CLOCK = re.compile(
    r"(?<![\d:+])\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[AaPp]\.?[Mm]\b\.?)?(?:\sUhr)?"
    r"\s?\(?(?:[A-Z]{1,4}\b)?\s?(?:[-+]\d\d?:?(?:\d\d)?(?!\d))?"
)
_NAMED_OFFSET = re.compile(r"[A-Z]{3,4}\s?(?=[-+]\d)")  # dateutil reads GMT+2 as two hours west
_SHORT_YEAR = re.compile(r"^((?:\w{3}, )?\d\d? [A-Za-z]{3} )([0-6]\d \d\d:)")
_LONGEST_TIMESTAMP = 120


def find_dates(text: str) -> list[FoundDate]:
    found: list[FoundDate] = []
    for year in _YEAR.finditer(text):
        floor = found[-1].end if found else 0
        if year.start() < floor:
            continue
        read = _read_around(year, max(floor, year.start() - _LOOK_BACK))
        if read:
            value, start, end = read
            found.append(FoundDate(value, start, end, text[start:end]))
    return found


def read_date(text: str) -> str | None:
    """Read the first date in the text."""
    compact = re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text.strip())
    if compact:
        return _day(*compact.groups())
    return next((found.value for found in find_dates(text)), None)


def read_timestamp(text: str) -> datetime | None:
    """Read a moment in UTC from a whole date. No time means midnight, and no zone UTC. An unknown zone gives None."""
    from dateutil import parser  # slow to import, and most commands read no timestamp

    text = _SHORT_YEAR.sub(r"\g<1>20\2", " ".join(text[:_LONGEST_TIMESTAMP].split()))
    clock = _CLOCK.search(text)
    # The day is read here, as dateutil knows only English months and would guess at 01/02/2025.
    day = read_date(" ".join(_CLOCK.sub(" ", text, count=1).split()))
    if day is None or len(day) != len("2028-03-14"):
        return None
    written = _NAMED_OFFSET.sub("", clock[0].replace("Uhr", "").replace("(", "")) if clock else ""
    try:
        moment = parser.parse(f"{day} {written}", tzinfos=_zone)
    except (ValueError, OverflowError):
        return None
    return moment.astimezone(UTC).replace(microsecond=0)


def _zone(name: str | None, offset: int | None) -> timezone:
    """Give dateutil the zone of an offset in seconds, or of an abbreviation."""
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name and name not in _ZONES:
        raise ValueError(f"unknown time zone {name}")
    return timezone(timedelta(minutes=_ZONES[name or "UTC"]))


def _read_around(found: re.Match[str], floor: int) -> tuple[str, int, int] | None:
    """Read the date that a year belongs to, with its start and end."""
    text, (start, end) = found.string, found.span()
    year = found[0] if found[0].isdecimal() and len(found[0]) == 4 else f"20{found[0][-2:]}"
    after = _AFTER_YEAR.match(text, end)
    stands_alone = not _NOT_BEFORE_YEAR.search(text, max(0, start - 8), start)
    if after and after["day"] and stands_alone:
        day = _day(year, after["month_number"], after["day"])
        return (day, start, after.end()) if day else None
    if (_NOT_AFTER_YEAR.match(text, end) and not after) or _FISCAL.search(text, floor, start):
        return None
    before = _BEFORE_YEAR.search(text, floor, start)
    if before:
        value = _from_parts(year, before)
        return (value, before.start(), end) if value else None
    if not stands_alone:
        return None
    if after and after["period"]:
        return f"{year}-{after['period']}", start, after.end()
    if after and after["only_month"]:
        return f"{year}-{after['only_month']}", start, after.end()
    return year, start, end


def _from_parts(year: str, parts: re.Match[str]) -> str | None:
    """Join a year with the quarter, half, month or day written before it."""
    text, start = parts.string, parts.start()
    ends_a_range = _RANGE_START.search(text, max(0, start - 4), start) is not None  # Q1-Q2, 3-5 March
    if parts["period"]:
        period = parts["period"].upper()
        letter = "H" if "H" in period else "Q"
        return year if ends_a_range else f"{year}-{letter}{period.strip('QTH')}"
    if parts["ordinal"]:
        number = _ORDINALS.get(parts["ordinal"].lower(), "")
        if parts["quarter"] and number:
            return f"{year}-Q{number}"
        return f"{year}-H{number}" if number in ("1", "2") else year
    if parts["first"]:
        readings = {_day(year, parts["second"], parts["first"])}
        if parts["mark"] != "." or readings == {None}:  # full stops are the European way, day first
            readings.add(_day(year, parts["first"], parts["second"]))
        days = [day for day in readings if day]
        if len(days) > 1:
            return year
        return days[0] if days else None
    month = parts["month_number"] or _MONTHS.get(parts["month"].lower())
    if month is None:
        return year
    day = parts["late_day"] or parts["day"]
    if day and not ends_a_range and not (parts["day"] and is_numbering(text, start)):
        return _day(year, month, day)
    return f"{year}-{int(month):02}"


def _day(year: str, month: str | int, day: str) -> str | None:
    try:
        return date(int(year), int(month), int(day)).isoformat()
    except ValueError:
        return None
