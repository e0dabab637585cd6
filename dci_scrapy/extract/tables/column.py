"""One column's cells as claims, read by the conventions of that column."""

import re
from typing import Any

from dci_scrapy.config.extractors import Rule, word_key
from dci_scrapy.extract.readings import Locale, Reader, clean
from dci_scrapy.extract.rules import LONGEST_HEADING, Found, Outcome, chosen_reader, narrowed, read_found, unit_for
from dci_scrapy.extract.tables import dates, figures
from dci_scrapy.extract.tables.cells import cell_text, is_placeholder, narrow, unwrapped
from dci_scrapy.extract.tables.table import Table
from dci_scrapy.extract.values import DIMENSIONS, SMALL_NUMBERS, TRANSFORMS
from dci_scrapy.model.kinds import Field
from dci_scrapy.model.record import Claim, claim_of_parts
from dci_scrapy.text.units import Unit

NOTHING = Outcome(None)

_DIGITS = re.compile(r"-?[1-9]\d{0,11}(?:\.\d{0,15}[1-9])?", re.ASCII)
_NAME = re.compile(r"[\w.,&'()/ -]{1,100}")
_SMALL_UNITS = ("sq ft", "m²", "kW", "W")
_MOST_CACHED = 5000  # towns, operators and statuses repeat
_LONGEST_CACHED = 100  # characters
_NESTED = (list, dict)


class Column:
    """Reads one column by one rule. `own` is the reader of the field that it fills."""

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
        self.locale = locale._replace(unit=unit_for(rule, own, self.heading))
        self.qualifier = None
        self.date_order = None
        if self.own in SMALL_NUMBERS:
            self.locale = self.locale._replace(decimal=".")
        elif self.is_figure:
            self.qualifier = rule.qualifier or figures.qualifier_in(self.heading)
            self.locale = self.locale._replace(decimal=locale.decimal or self._decimal_mark(table))
        elif self.type == "date":
            self.date_order = dates.date_order(table.column(position))
        # No site has a size, a PUE or an opening date of 0, and none lies exactly on the equator.
        self._zero_is_unknown = self.type in ("date", "integer") or own in (*DIMENSIONS, *SMALL_NUMBERS)
        has_plain_type = self.type in ("text", "number", "integer") and len(self.heading) <= LONGEST_HEADING
        self._has_plain_rule = has_plain_type and not (rule.regex or rule.map or self.qualifier)
        self._known: dict[tuple[type, Any], Outcome] = {}

    def outcome(self, cell: Any, unit: str = "") -> Outcome:
        """Read a cell, in the row's own `unit` if there is a column of units. Raises Ambiguous."""
        if unit or isinstance(cell, _NESTED):
            return self._read_cell(cell, unit)
        key = (type(cell), cell)
        outcome = self._known.get(key)
        if outcome is None:
            outcome = self._read_plain_cell(cell) or self._read_cell(cell, unit)
            if len(self._known) < _MOST_CACHED and len(str(cell)) <= _LONGEST_CACHED:
                self._known[key] = outcome
        return outcome

    def _decimal_mark(self, table: Table) -> str | None:
        unit = self.locale.unit
        has_small_unit = unit.name in _SMALL_UNITS if unit else self.own is TRANSFORMS["sqm"]
        return figures.column_decimal_mark(table, self.position, has_small_unit or self.type == "integer")

    def _read_plain_cell(self, cell: Any) -> Outcome | None:
        """Read a short name or a plain figure, as most cells are, without the work that other cells need."""
        if not self._has_plain_rule or not isinstance(cell, str):
            return None
        value = self._plain_value(cell)
        reading = None if value is None else self.read(value, self.locale)
        if reading is None:
            return None
        return Outcome(claim_of_parts((reading.value, "", f"{self.heading}: {cell}", None, None, "stated")), cell)

    def _plain_value(self, cell: str) -> str | float | None:
        if not self.is_figure:
            return cell if _NAME.fullmatch(cell) and not is_placeholder(cell) else None
        if not _DIGITS.fullmatch(cell):
            return None
        if "." not in cell:
            return int(cell)
        return float(cell) if self.locale.decimal == "." else None

    def _read_cell(self, cell: Any, unit: str) -> Outcome:
        cell = unwrapped(cell)
        is_mapped = word_key(cell) in self.rule.map
        is_namibia = self.type == "country" and cell == "NA"
        if is_placeholder(cell) and not (is_mapped or is_namibia):
            return NOTHING
        value = cell if is_mapped or self.rule.regex else self._typed(cell)
        if value is None:
            return Outcome(None, cell)
        if value == 0 and self._zero_is_unknown and not is_mapped:
            return NOTHING
        if isinstance(value, float) and value.is_integer():  # so that 12, 12.0 and "12" are one value
            value = int(value)

        text = f"{cell_text(cell)} {unit}".rstrip()
        found = list(narrowed(self.rule, Found(value, text, self.heading)))
        if not found:
            return NOTHING
        claim, raw = read_found(self.rule, found, self._locale_for(unit), self.read, "")
        if claim is None:
            return NOTHING if raw is None else Outcome(None, cell)
        return self._settled_figure(claim, text) if self.is_figure else Outcome(claim, cell)

    def _locale_for(self, unit: str) -> Locale:
        if not unit:
            return self.locale
        known = unit_for(Rule(unit=unit), self.own, "")
        return self.locale._replace(unit=known or Unit(unit, "power", factor=None))

    def _settled_figure(self, claim: Claim, text: str) -> Outcome:
        """Drop a figure such as `0 MW`, and give any other the qualifier that its cell or header has."""
        if claim.value == 0 and self._zero_is_unknown:
            return NOTHING
        if claim.qualifier or self.own in SMALL_NUMBERS:
            return Outcome(claim, text)
        qualifier = "about" if figures.APPROXIMATE.search(text) else self.qualifier
        return Outcome(claim._replace(qualifier=qualifier), text)

    def _typed(self, cell: Any) -> Any:
        """Return a cell with the table's conventions applied, or None if it states no one value."""
        if isinstance(cell, list) and self.type != "list":
            return None
        if self.type == "date":
            return dates.plain_date(cell, self.date_order)
        if not isinstance(cell, str):
            return cell
        if self.is_figure:
            return figures.plain_figure(cell, self.own, self.locale.decimal)
        if self.type == "country":
            return clean(narrow(cell)).removesuffix(".").removesuffix(" (the)")
        return cell
