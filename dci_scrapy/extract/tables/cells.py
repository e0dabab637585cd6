"""One column's cells as claims, read by the conventions of that column."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

import orjson

from dci_scrapy.config.extractors import Rule, word_key
from dci_scrapy.extract.markup import parse_html, text_of
from dci_scrapy.extract.measures import find_quantities
from dci_scrapy.extract.readings import MAX_TEXT, Locale, Reader, clean, is_number
from dci_scrapy.extract.rules import LONGEST_HEADING, Found, Outcome, chosen_reader, narrowed, read_found, unit_for
from dci_scrapy.extract.tables import conventions
from dci_scrapy.extract.tables.table import Table, is_empty
from dci_scrapy.extract.values import DIMENSIONS, MEASURES, SMALL_NUMBERS, TRANSFORMS
from dci_scrapy.model.kinds import Field
from dci_scrapy.model.record import Claim, Qualifier
from dci_scrapy.text import numbers
from dci_scrapy.text.money import find_money
from dci_scrapy.text.units import Unit, spaced

ESTIMATE = re.compile(
    r"\b(?:est|estimat\w*|estim[ée]\w*|gesch[aä]tzt\w*|modell?ed|calculated|guess\w*)\b", re.IGNORECASE
)
APPROXIMATE = re.compile(rf"{ESTIMATE.pattern}|\bapprox\w*|\bcirca\b|~", re.IGNORECASE)
LOW_END = re.compile(r"\b(?:low|lower|min|minimum)\b(?! voltage)")
HIGH_END = re.compile(r"\b(?:high|upper|max|maximum|up to)\b(?! voltage| density)")

_PLACEHOLDER = re.compile(
    r"[-–—?.\s*]+|n/?[ad]\.?|n\.[acd]\.|k\. ?a\.|nan|<?null>?|none|nil|tb[acd]|#[a-z/0]+[!?]?"
    r"|(?:unknown|undisclosed|unspecified|unclear|unbekannt|inconnue?|desconocido)(?:\.| ?\(.*\))?"
    r"|not (?:known|available|applicable|disclosed|specified|stated|reported|provided|listed|public)"
    r"|no data|keine angaben?|to be (?:determined|confirmed|announced)",
    re.IGNORECASE,
)
_LONGEST_PLACEHOLDER = 100
_TAG = re.compile(r"</[a-z]+>|<br ?/?>", re.IGNORECASE)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x2212: ord("-")}
_DIGITS = re.compile(r"-?[1-9]\d{0,11}(?:\.\d{0,15}[1-9])?", re.ASCII)
_NAME = re.compile(r"[\w.,&'()/ -]{1,100}")
_PLAIN_FIGURE = re.compile(r"(?P<sign>[-+]?)(?P<figure>[\d.,'’\s]*\d)(?P<exponent>[eE][-+]?\d\d?)?")
_ACCOUNTING_MINUS = re.compile(r"\(([\d.,]+)\)|([\d.,]+)-")
_FOOTNOTE = re.compile(r"(?:(?<=[\dW])[¹²³⁴-⁹]|\s*[*†]+|\s*\[\d+\])$")
_ESTIMATE_NOTE = re.compile(r"\s*\(?\b(?:est|estimated?|approx|approximately)\b\.?\)?$", re.IGNORECASE)
_FIGURE_OR_RANGE = re.compile(rf"{numbers.DIGITS}(?:(?:{numbers.RANGE_LINK}){numbers.DIGITS})?")
_YEAR = re.compile(r"\b20\d\d\b")
_OTHER_FIGURE_OR_RATE = re.compile(r"\d|\b(?:per|each)\b|^\s*/|×", re.IGNORECASE)
_SAME_SIZE = 0.02  # two figures this near are one size in two units
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_DAY_NUMBERS = range(10_000, 80_000)  # from 1927 to 2119
_LAST_SHORT_YEAR = 50
_MOST_CACHED = 5000
_NOTHING = Outcome(None)


class Ambiguous(Exception):
    """A cell could be read in two ways. The message says how to settle it."""


def is_placeholder(cell: Any) -> bool:
    """Whether a cell says only that the value is not known."""
    if isinstance(cell, str):
        return not cell or (len(cell) <= _LONGEST_PLACEHOLDER and _PLACEHOLDER.fullmatch(cell) is not None)
    return is_empty(cell)


def cell_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        return ", ".join(cell)
    return "" if cell is None else orjson.dumps(cell).decode()


class Column:
    """Reads one column by one rule."""

    def __init__(
        self, table: Table, position: int, rule: Rule, field: Field | None, own: Reader | None, locale: Locale
    ) -> None:
        self.position = position
        self.heading = table.heading(position)
        self.rule = rule
        self.own = own
        self.read = chosen_reader(rule, own)
        self.type = field.type if field else "text"
        self.is_figure = self.type in ("number", "integer", "money")
        self.qualifier = rule.qualifier or _qualifier_in(self.heading)
        unit = unit_for(rule, own, self.heading)
        decimal = self._decimal_mark(table, unit, locale.decimal) if self.is_figure else locale.decimal
        self.locale = Locale(locale.url, decimal, unit)
        self.date_order = conventions.date_order(table.column(position)) if self.type == "date" else None
        has_plain_type = self.type in ("text", "number", "integer") and len(self.heading) <= LONGEST_HEADING
        self._has_plain_rule = has_plain_type and not (rule.regex or rule.map or (self.is_figure and self.qualifier))
        self._known: dict[tuple[type, Any], Outcome] = {}

    def outcome(self, cell: Any, unit: str = "") -> Outcome:
        """Read a cell, in the row's own `unit` if there is a column of units. Raises Ambiguous."""
        if unit or isinstance(cell, list | dict):
            return self._read_cell(cell, unit)
        key = (type(cell), cell)
        outcome = self._known.get(key)
        if outcome is None:
            outcome = self._read_plain_cell(cell) or self._read_cell(cell, unit)
            if len(self._known) < _MOST_CACHED:  # towns, operators and statuses repeat
                self._known[key] = outcome
        return outcome

    def _decimal_mark(self, table: Table, unit: Unit | None, declared: str | None) -> str | None:
        """Return the mark that settles `1.125`: the connector's, the column's, or else the table's."""
        if self.own in SMALL_NUMBERS:
            return "."
        cells = table.column(self.position)
        mark = declared or conventions.decimal_mark(cells)
        if mark:
            return mark
        # Nobody counts racks, or measures a floor or a kilowatt, to three decimals.
        is_small_unit = unit is not None and unit.name in ("sq ft", "m²", "kW", "W")
        if self.type == "integer" or is_small_unit or (unit is None and self.own is TRANSFORMS["sqm"]):
            has_points = any(isinstance(cell, str) and re.search(r"\d\.\d{3}", cell) for cell in cells)
            return "," if has_points else "."
        return conventions.table_decimal_mark(table) or (None if table.delimiter == ";" else ".")

    def _read_plain_cell(self, cell: Any) -> Outcome | None:
        """Read a short name or a plain figure, as most cells are, without the work that other cells need."""
        if not self._has_plain_rule or not isinstance(cell, str):
            return None
        value: str | float = cell
        if self.is_figure:
            if not _DIGITS.fullmatch(cell) or (self.locale.decimal != "." and "." in cell):
                return None
            value = float(cell) if "." in cell else int(cell)
        elif not _NAME.fullmatch(cell) or is_placeholder(cell):
            return None
        reading = self.read(value, self.locale)
        if reading is None:
            return None
        return Outcome(Claim(reading.value, "", f"{self.heading}: {cell}"), cell)

    def _read_cell(self, cell: Any, unit: str) -> Outcome:
        if isinstance(cell, list) and len(cell) == 1:
            cell = cell[0]
        if isinstance(cell, str):
            cell = _tidied(cell)
        if self._says_nothing(cell):
            return _NOTHING
        locale = self.locale
        text = cell_text(cell)
        if unit:
            row_unit = unit_for(self.rule.model_copy(update={"unit": unit}), self.own, "")
            locale = locale._replace(unit=row_unit or Unit(unit, "power", None))
            text = f"{text} {unit}"
        is_as_written = self.rule.regex is not None or (self.rule.map and word_key(cell) in self.rule.map)
        value = cell if is_as_written else self._typed(cell)
        if value is None:
            return Outcome(None, cell)
        if isinstance(value, float) and value.is_integer():  # so that 12, 12.0 and "12" are one value
            value = int(value)
        found = list(narrowed(self.rule, Found(value, text, self.heading)))
        if not found or (value == 0 and self._zero_is_unknown and not is_as_written):
            return _NOTHING
        outcome = read_found(self.rule, found, locale, self.read, "")
        if outcome.claim is None:
            return outcome if outcome.raw is None else Outcome(None, cell)
        if self.is_figure and outcome.claim.value == 0 and self._zero_is_unknown:
            return _NOTHING
        if not self.is_figure or outcome.claim.qualifier or self.own in SMALL_NUMBERS:
            return outcome
        qualifier = "about" if APPROXIMATE.search(text) else self.qualifier
        return Outcome(outcome.claim._replace(qualifier=qualifier), cell) if qualifier else outcome

    @property
    def _zero_is_unknown(self) -> bool:
        """No site has a size, a PUE or an opening date of 0, and none lies exactly on the equator."""
        return self.type in ("date", "integer") or self.own in DIMENSIONS or self.own in SMALL_NUMBERS

    def _says_nothing(self, cell: Any) -> bool:
        if not is_placeholder(cell):
            return False
        is_namibia = self.type == "country" and cell == "NA"
        return not is_namibia and word_key(cell) not in self.rule.map

    def _typed(self, cell: Any) -> Any:
        """Return a cell with the table's conventions applied, or None if it states no one value."""
        if isinstance(cell, list) and self.type != "list":
            return None
        if self.type == "date":
            return self._date(cell)
        if not isinstance(cell, str):
            return cell
        if self.is_figure:
            return self._figure(cell) if len(cell) <= MAX_TEXT else None
        if self.type == "country":
            return clean(cell.translate(_FULL_WIDTH)).removesuffix(".").removesuffix(" (the)")
        return cell

    def _figure(self, cell: str) -> float | str | None:
        text = cell if cell.isascii() else cell.translate(_FULL_WIDTH)
        plain = _PLAIN_FIGURE.fullmatch(text)
        if plain is None:
            text = _ESTIMATE_NOTE.sub("", _FOOTNOTE.sub("", clean(text)))
            negative = _ACCOUNTING_MINUS.fullmatch(text)
            plain = _PLAIN_FIGURE.fullmatch(f"-{negative[1] or negative[2]}" if negative else text)
        if plain is None:
            return text if self._states_one_figure(text) else None
        figure = plain["figure"]
        if self.own in SMALL_NUMBERS or plain["exponent"]:
            with suppress(ValueError):
                return float(plain[0].replace(",", "."))
            return None
        if self.locale.decimal is None and numbers.is_ambiguous(figure):
            raise Ambiguous(f"{cell!r} could have decimals or thousands; give the connector its `decimal` mark")
        value = numbers.parse_figure(figure, self.locale.decimal)
        if value is None:
            return None
        return -float(value) if plain["sign"] == "-" else float(value)

    def _states_one_figure(self, text: str) -> bool:
        """Whether a cell is free of other figures, unlike `2 x 20 MW` and `50 MW now, 200 MW later`."""
        if self.own in SMALL_NUMBERS:
            return True
        if self.own not in DIMENSIONS:
            return len(_FIGURE_OR_RANGE.findall(text)) <= 1
        if self.own not in MEASURES:
            return len({found.amount for found in find_money(text)}) <= 1
        found = find_quantities(text, DIMENSIONS[self.own], self.locale.decimal)
        if not found:
            return True
        for quantity in found:
            if abs(quantity.value - found[0].value) > found[0].value * _SAME_SIZE:
                return False
            text = text.replace(quantity.text, " ", 1)
        return _OTHER_FIGURE_OR_RATE.search(_YEAR.sub("", text)) is None

    def _date(self, cell: Any) -> Any:
        if isinstance(cell, str) and re.fullmatch(r"\d{1,5}(?:\.\d+)?", cell):
            cell = float(cell)
        if is_number(cell) and int(cell) in _DAY_NUMBERS:
            return (_SPREADSHEET_EPOCH + timedelta(days=int(cell))).isoformat()
        slashed = conventions.SLASHED_DATE.fullmatch(cell) if isinstance(cell, str) else None
        if slashed is None:
            return cell
        first, second, year = int(slashed[1]), int(slashed[3]), int(slashed[4])
        if year < 100:
            year += 2000 if year <= _LAST_SHORT_YEAR else 1900
        order = self.date_order or conventions.date_order([cell])
        if order is None and first != second:
            raise Ambiguous(f"{cell!r} could begin with the day or the month; write dates as YYYY-MM-DD")
        day, month = (first, second) if order == "day_first" else (second, first)
        try:
            return date(year, month, day).isoformat()
        except ValueError:
            return None


def _qualifier_in(heading: str) -> Qualifier | None:
    """Return what a header such as `Max MW` or `Est. size` says of all its figures."""
    words = spaced(heading)
    if LOW_END.search(words):
        return "at_least"
    if HIGH_END.search(words):
        return "up_to"
    return "about" if APPROXIMATE.search(words) else None


def _tidied(text: str) -> str:
    """Return a cell's text without the HTML that a map's pop-up leaves in it, unless that holds links."""
    if "<" in text and "href" not in text and _TAG.search(text):
        body = parse_html(text).body
        text = text_of(body) if body else ""
    return text
