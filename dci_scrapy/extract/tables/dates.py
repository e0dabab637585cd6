"""Dates as spreadsheets write them: `03/04/24`, `14-Mar-19`, or a number of days."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, Literal

from dci_scrapy.extract.readings import is_number
from dci_scrapy.extract.tables.cells import Ambiguous

DateOrder = Literal["day_first", "month_first"]

_IN_NUMBERS = re.compile(
    r"(?P<first>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)(?:,? \d\d?:\d\d.*)?"
)
_WITH_MONTH_NAME = re.compile(r"(?:(?P<day>\d\d?)-)?(?P<month>[^\W\d]{3,4})-(?P<year>\d\d)")
_SHORT_NUMBER = re.compile(r"\d{1,5}(?:\.\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_DAY_NUMBERS = range(10_000, 80_000)  # from 1927 to 2119
_LAST_SHORT_YEAR = 50
_MONTHS = 12


def date_order(cells: Iterable[Any]) -> DateOrder | None:
    """Return whether dates such as 03/04/2024 begin with the day, or None if no cell tells."""
    orders: set[DateOrder] = set()
    for cell in cells:
        found = _IN_NUMBERS.fullmatch(str(cell))
        if found is None:
            continue
        if int(found["second"]) > _MONTHS:
            orders.add("month_first")
        elif int(found["first"]) > _MONTHS or found["mark"] == ".":
            orders.add("day_first")
    return orders.pop() if len(orders) == 1 else None


def plain_date(cell: Any, order: DateOrder | None) -> Any:
    """Return a cell in a form that the reader of dates knows, or None if it is no date. Raises Ambiguous."""
    text = str(cell)
    if _SHORT_NUMBER.fullmatch(text):
        cell = float(text)
    if is_number(cell):
        return _from_day_number(cell)
    in_numbers = _IN_NUMBERS.fullmatch(text)
    if in_numbers:
        return _from_numbers(in_numbers, order or date_order([text]))
    named = _WITH_MONTH_NAME.fullmatch(text)
    if named:
        return f"{named['day'] or ''} {named['month']} {_full_year(named['year'])}".strip()
    return cell


def _from_day_number(number: float) -> str | float:
    if int(number) not in _DAY_NUMBERS:  # a year, or a count of seconds
        return number
    return (_SPREADSHEET_EPOCH + timedelta(days=int(number))).isoformat()


def _from_numbers(written: re.Match[str], order: DateOrder | None) -> str | None:
    day, month = int(written["first"]), int(written["second"])
    if order is None and day != month:
        raise Ambiguous(f"{written[0]!r} could begin with the day or the month; write dates as YYYY-MM-DD")
    if order == "month_first":
        day, month = month, day
    try:
        return date(_full_year(written["year"]), month, day).isoformat()
    except ValueError:
        return None


def _full_year(digits: str) -> int:
    year = int(digits)
    if len(digits) == 4:
        return year
    century = 2000 if year <= _LAST_SHORT_YEAR else 1900
    return century + year
