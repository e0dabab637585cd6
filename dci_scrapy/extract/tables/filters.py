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
        return any(self._meets_all(conditions, row) for conditions in self.alternatives)

    def _meets_all(self, conditions: list[tuple[int | None, Condition]], row: Row) -> bool:
        for position, test in conditions:
            cell = None if position is None else row.cells[position]  # a missing column is empty
            if not (_has_its_words(test, cell) and self._is_in_its_range(test, cell)):
                return False
        return True

    def _is_in_its_range(self, test: Condition, cell: Any) -> bool:
        """Test `above` and `below`. A cell that is no number fails either."""
        if test.above is None and test.below is None:
            return True
        number = read_float(cell, self.locale)
        if number is None:
            return False
        if test.above is not None and number.value <= test.above:
            return False
        return test.below is None or number.value < test.below


def _has_its_words(test: Condition, cell: Any) -> bool:
    """Test `is`, `not` and `regex`. Of a list, any item counts."""
    items = cell if cell and isinstance(cell, list) else [cell]
    words = set(map(word_key, items))
    if test.one_of is not None and words.isdisjoint(test.one_of):
        return False
    if not words.isdisjoint(test.none_of):
        return False
    return test.regex is None or bool(search(test.regex, cell_text(cell)))
