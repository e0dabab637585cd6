"""One rule, applied to the rows of one table."""

import math

from dci_scrapy.config.extractors import Rule
from dci_scrapy.extract.fields import Target
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.rules import Outcome, chosen_reader, evaluate, read_found
from dci_scrapy.extract.scopes import JsonScope, spread
from dci_scrapy.extract.tables.cells import cell_text
from dci_scrapy.extract.tables.column import NOTHING, Column
from dci_scrapy.extract.tables.filters import RowFilter
from dci_scrapy.extract.tables.table import Row, Table, is_empty
from dci_scrapy.model.record import Claim, clip_quote

_NO_UNIT = "(no unit)"  # so that a bare figure is not read in the field's own


class RowRule:
    """Applies one rule to the rows of one table."""

    def __init__(self, name: str, rule: Rule, target: Target, table: Table, page: Page, locale: Locale) -> None:
        self.name = name
        self.rule = rule
        self.target = target
        self.table = table
        self.page = page
        self.locale = locale
        self.when = RowFilter(table, rule.when, locale) if rule.when else None
        self.unit_position = table.position(rule.unit_column) if rule.unit_column else None
        self.default = read_found(rule, [], locale, chosen_reader(rule, target.reader), "")
        self.columns = []
        for header in rule.column:
            position = table.position(header)
            if position is not None:
                self.columns.append(Column(table, position, rule, target.field, target.reader, locale))
        self.is_figure = any(column.is_figure for column in self.columns)
        is_simple = len(self.columns) == 1 and not (rule.when or rule.unit_column or rule.all)
        self.only_column = self.columns[0] if is_simple else None

    def outcome(self, row: Row) -> Outcome:
        """Apply the rule to a row. Raises Ambiguous."""
        if self.only_column:
            outcome = self.only_column.outcome(row.cells[self.only_column.position])
            return self.default if outcome.raw is None else outcome
        if self.when and not self.when.passes(row):
            return NOTHING
        if not self.rule.column:
            return self._read_item(row)
        unit = self._unit_of(row)
        outcomes = (column.outcome(row.cells[column.position], unit) for column in self.columns)
        if self.rule.all:
            return self._joined([outcome.claim for outcome in outcomes if outcome.claim])
        return next((outcome for outcome in outcomes if outcome.raw is not None), self.default)

    def has_remark(self, row: Row) -> bool:
        """Whether the row has anything in the rule's columns, where the whole cell is about the field."""
        cells = [row.cells[column.position] for column in self.columns]
        return self.rule.regex is None and not all(map(is_empty, cells))

    def _read_item(self, row: Row) -> Outcome:
        """Apply a path, a regex or a default to the row as a JSON object."""
        item = row.item or dict(zip(self.table.headers, row.cells, strict=False))
        scope = JsonScope(self.page, math.inf, item)
        return evaluate(self.rule, scope, self.locale, self.target.reader, many=self.target.is_list)

    def _unit_of(self, row: Row) -> str:
        if self.rule.unit_column is None:
            return ""
        cell = None if self.unit_position is None else row.cells[self.unit_position]
        return cell_text(cell).strip() or self.rule.unit or _NO_UNIT

    def _joined(self, claims: list[Claim]) -> Outcome:
        if not claims:
            return self.default
        values = list(spread(claim.value for claim in claims))
        quote = clip_quote("; ".join(claim.quote for claim in claims))
        return Outcome(claims[0]._replace(value=values, quote=quote), values)
