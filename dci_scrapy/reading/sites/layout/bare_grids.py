"""Finds grids that are made of plain boxes, or that lost their markup, by their labels' rhythm."""

from typing import NamedTuple

from dci_scrapy.extract.blocks import Cell
from dci_scrapy.reading.sites.figures import TELLING_LABELS, VAGUE_LABELS, find_quantities, unit_in
from dci_scrapy.reading.sites.layout.tiles import COUNTED, FITS, NO_FIT, fit, is_value
from dci_scrapy.reading.sites.lines import Line

PLACE_LABELS = ("address", "site_address", "town", "postcode", "country_label")
FIGURE_LABELS = (*TELLING_LABELS, *VAGUE_LABELS, *COUNTED)

_OTHER_LABELS = (*PLACE_LABELS, "status", "code_label", "name_label")
_NARROWEST = 2  # columns
_WIDEST = 9
_LONGEST_CELL = 120  # characters


class _Grid(NamedTuple):
    """A run of lines that fill a grid row by row."""

    start: int
    width: int
    rows: int
    empty_corner: int = 0  # 1 if the first row lacks its first cell

    @property
    def end(self) -> int:
        return self.start + self.width * self.rows - self.empty_corner


def mark_bare_grids(lines: list[Line]) -> None:
    """Give cells to the lines of each grid, as if it were a table."""
    finder = _Finder(lines)
    for number in sorted(finder.values):
        if number < finder.floor:
            continue
        grid = finder.labels_on_top(number) or finder.labels_on_left(number) or finder.labels_below(number)
        if grid is None:
            continue
        table = -number - 1  # apart from the numbers of real tables
        for place, line in enumerate(lines[grid.start : grid.end], grid.empty_corner):
            line.cell = Cell(table, *divmod(place, grid.width))
        finder.floor = grid.end


def is_label(line: Line) -> bool:
    """Tell whether a line could head a column of figures, places or statuses."""
    if not line.is_short or line.text[0].isdigit() or find_quantities(line.text):
        return False
    return line.has(*FIGURE_LABELS) or line.is_only(*_OTHER_LABELS) or bool(unit_in(line.text))


class _Finder:
    """Looks for a grid around the first value that no earlier grid has taken."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.floor = 0  # where the last grid ended
        self.values = set()
        for number, line in enumerate(lines):
            if line.cell is None and line.has_digit and is_value(line):
                self.values.add(number)

    def labels_on_top(self, value: int) -> _Grid | None:
        """The first figure's label lies one row's width before it, and so does every other's."""
        for width in range(_NARROWEST, min(_WIDEST, value - self.floor) + 1):
            label = self.lines[value - width]
            if not _could_head(self.lines[value - width + 1]) or not _could_head(label):
                return None
            grid = self._of_width(value, width) if _suits(label, self.lines[value]) else None
            if grid:
                return grid
        return None

    def _of_width(self, value: int, width: int) -> _Grid | None:
        """Try the first figure in each column in turn."""
        for column in range(width):
            start = value - width - column
            heads = self.lines[max(start, self.floor) : start + width]
            if len(heads) < width or not all(map(_could_head, heads)):
                return None
            closes_heads = is_label(heads[-1]) or heads[-1].has("topic")
            if column < width - 1 and not closes_heads:
                continue  # the heads end sooner, and this line is already the first row's

            rows = 0
            while self._is_a_row(heads, start + (rows + 1) * width):
                rows += 1
            first_figures = self.values.intersection(range(start + width, start + 2 * width))
            if rows > 1 or (rows == 1 and len(first_figures) > 1):
                return _Grid(start, width, rows + 1)
        return None

    def _is_a_row(self, heads: list[Line], start: int) -> bool:
        """Tell whether some cell from here on suits its head, and none is out of place."""
        cells = self.lines[start : start + len(heads)]
        if len(cells) < len(heads):
            return False
        has_a_figure = False
        for number, (head, cell) in enumerate(zip(heads, cells, strict=True), start):
            if len(cell.text) > _LONGEST_CELL or cell.text == head.text:
                return False
            if number in self.values and _suits(head, cell):
                has_a_figure = True
            elif _is_out_of_place(head, cell):
                return False
        return has_a_figure

    def labels_on_left(self, value: int) -> _Grid | None:
        """Names, then a label with one figure for each name, and then more such rows."""
        label = value - 1
        figures = self._run_of_values(value)
        count = len(figures)
        if label < self.floor or count < _NARROWEST or not _could_head(self.lines[label]):
            return None
        if not all(_suits(self.lines[label], figure) for figure in figures):
            return None

        width = count + 1
        while label - width - count >= self.floor and is_label(self.lines[label - width]):
            label -= width  # an earlier row of words, such as towns
        names = self.lines[max(label - count, self.floor) : label]
        if len(names) < count or not all(name.is_few_words and _could_head(name) for name in names):
            return None

        rows = 0
        while self._is_a_labelled_row(label + rows * width, width):
            rows += 1
        return _Grid(label - count, width, rows + 1, empty_corner=1)

    def _is_a_labelled_row(self, start: int, width: int) -> bool:
        row = self.lines[start : start + width]
        if len(row) < width:
            return False
        label, *cells = row
        if not _could_head(label) or not all(cell.is_short for cell in cells):
            return False
        return is_label(label) or all(map(is_value, cells))

    def labels_below(self, value: int) -> _Grid | None:
        """A row of figures, and then a label for each."""
        figures = self._run_of_values(value)
        width = len(figures)
        labels = self.lines[value + width : value + 2 * width]
        if width < _NARROWEST or len(labels) < width:
            return None
        if all(map(_could_head, labels)) and all(map(_suits, labels, figures)):
            return _Grid(value, width, rows=2)
        return None

    def _run_of_values(self, start: int) -> list[Line]:
        end = start
        while end in self.values and end - start < _WIDEST:
            end += 1
        return self.lines[start:end]


def _could_head(line: Line) -> bool:
    if not line.is_short or line.cell is not None:
        return False
    return not is_value(line) and not find_quantities(line.text)


def _suits(label: Line, value: Line) -> bool:
    if not find_quantities(value.text):
        return fit(label, value) == FITS
    return label.has(*FIGURE_LABELS) and fit(label, value) != NO_FIT


def _is_out_of_place(head: Line, cell: Line) -> bool:
    """Judge a cell that is not a figure of its head's kind. A blank such as "TBC" may stand anywhere."""
    if head.has(*TELLING_LABELS) and (cell.has_digit or not is_value(cell)):
        return True
    if find_quantities(cell.text):
        return True
    return is_label(cell) and not cell.has("site")
