"""The conditions of `where` and `when`, tested on rows."""

from typing import Any

from dci_scrapy.config.expressions import search
from dci_scrapy.config.extractors import Condition, word_key
from dci_scrapy.extract.readings import Locale, read_float
from dci_scrapy.extract.tables.cells import cell_text
from dci_scrapy.extract.tables.table import Row, Table


class RowFilter:
    """Passes a row that meets every condition of any one alternative. With none, it passes every row."""

    def __init__(self, table: Table, alternatives: list[dict[str, Condition]], locale: Locale) -> None:
        self.locale = locale
        self.alternatives = []
        for conditions in alternatives:
            self.alternatives.append([(table.position(column), test) for column, test in conditions.items()])

    def passes(self, row: Row) -> bool:
        if not self.alternatives:
            return True
        for conditions in self.alternatives:
            if all(self._holds(test, None if at is None else row.cells[at]) for at, test in conditions):
                return True
        return False

    def _holds(self, test: Condition, cell: Any) -> bool:
        words = {word_key(item) for item in cell} if cell and isinstance(cell, list) else {word_key(cell)}
        if test.one_of is not None and words.isdisjoint(test.one_of):
            return False
        if not words.isdisjoint(test.none_of):
            return False
        if test.regex is not None and not search(test.regex, cell_text(cell)):
            return False
        if test.above is None and test.below is None:
            return True
        number = read_float(cell, self.locale)
        if number is None:
            return False
        if test.above is not None and number.value <= test.above:
            return False
        return test.below is None or number.value < test.below
