"""Rewrites grids as plain lines: each row's or column's name, and then its cells, each with its label.

After this a table of sites reads like a list of cards. Grids are also found where the markup has none.
"""

from itertools import groupby

from dci_scrapy.extract.blocks import Cell
from dci_scrapy.reading.sites.figures import TELLING_LABELS, VAGUE_LABELS, find_quantities, unit_in
from dci_scrapy.reading.sites.layout.tiles import COUNTED, FITS, NO_FIT, fit, is_value
from dci_scrapy.reading.sites.lines import Line

Entry = dict[int, list[Line]]  # a row's cells by column, or a column's by row

_WIDEST_BARE_GRID = 9
_MOST_LINES_A_CELL = 6
_PLACE_LABELS = ("address", "site_address", "town", "postcode", "country_label")
_OTHER_LABELS = (*_PLACE_LABELS, "status", "code_label", "name_label")
_FIGURE_LABELS = (*TELLING_LABELS, *VAGUE_LABELS, *COUNTED)
_STAGES = ("total", "live", "future", "full_build", "available", "under_construction", "potential")


def with_tables_rewritten(lines: list[Line]) -> list[Line]:
    _mark_bare_grids(lines)
    rewritten: list[Line] = []
    for table, group in groupby(lines, key=lambda line: line.cell and line.cell.table):
        cells = list(group)
        rewritten += cells if table is None else _rewrite(cells)
    return rewritten


def _rewrite(lines: list[Line]) -> list[Line]:
    rows: dict[int, Entry] = {}
    for line in lines:
        assert line.cell is not None
        rows.setdefault(line.cell.row, {}).setdefault(line.cell.column, []).append(line)
    grid = [rows[number] for number in sorted(rows)]
    first = next((number for number, row in enumerate(grid) if len(row) > 1), len(grid))
    captions = [line for row in grid[:first] for cell in row.values() for line in cell]
    grid = grid[first:]
    is_for_layout = any(len(cell) > _MOST_LINES_A_CELL for row in grid for cell in row.values())
    if len(grid) < 2 or is_for_layout:
        return lines
    entries = _alternating(grid) or _by_rows(grid) or _by_columns(grid)
    if not any(entries):
        return lines
    depth = max(line.depth for line in lines)
    rewritten = captions
    for entry in filter(None, entries):
        for line in entry:
            line.depth, line.cell = depth + 1, None
        entry[0].depth = depth
        rewritten += entry
    rewritten[0].depth = lines[0].depth
    return rewritten


def _text(cell: list[Line]) -> str:
    return " ".join([line.text for line in cell])


def _is_label(cell: list[Line] | None) -> bool:
    if not cell:
        return False
    label = cell[0] if len(cell) == 1 else Line(_text(cell))
    if not label.is_short or label.text[0].isdigit() or find_quantities(label.text):
        return False
    return label.has(*_FIGURE_LABELS) or label.is_only(*_OTHER_LABELS) or bool(unit_in(label.text))


def _has_values(entry: Entry) -> bool:
    return any(cell[0].text[0].isdigit() or find_quantities(cell[0].text) for cell in entry.values())


def _alternating(grid: list[Entry]) -> list[list[Line]]:
    """Rows of figures, each over or under a row of their labels."""
    entries = []
    for upper, lower in zip(grid[::2], grid[1::2], strict=False):
        values, labels = (upper, lower) if _has_values(upper) else (lower, upper)
        is_all_values = all(is_value(cell[0]) for cell in values.values())
        if len(grid) % 2 or not is_all_values or _has_values(labels) or values.keys() != labels.keys():
            return []
        for column, cell in values.items():
            label = _text(labels[column])
            if _is_label(labels[column]):
                words = f"{label}: {_text(cell)}" if labels is upper else f"{_text(cell)} {label}"
                entries.append([cell[0].reworded(words, is_pair=True)])
            else:
                entries.append([*labels[column], *cell])
    return entries


def _by_rows(grid: list[Entry]) -> list[list[Line]]:
    head = grid[0]
    on_top = sum(map(_is_label, head.values()))
    on_left = sum([_is_label(row.get(0)) for row in grid])
    if _has_values(head) or not on_top or on_top <= on_left:
        return []
    return [_entry(head, row) for row in grid[1:]]


def _by_columns(grid: list[Entry]) -> list[list[Line]]:
    columns: dict[int, Entry] = {}
    for number, row in enumerate(grid):
        for column, cell in row.items():
            columns.setdefault(column, {})[number] = cell
    labels, *others = [columns[number] for number in sorted(columns)]
    is_headed = not _has_values(grid[0]) and (0 not in labels or not _is_label(labels[0]) or len(others) > 1)
    has_more_labels = any(sum(map(_is_label, list(column.values())[1:])) * 2 > len(column) for column in others)
    if len(others) < 2 or not is_headed or has_more_labels or not any(map(_is_label, labels.values())):
        return []
    return [_entry(labels, column) for column in others]


def _entry(labels: Entry, cells: Entry) -> list[Line]:
    """The lines of one row or column: its name, if it has one, and then "label: value" for each cell."""
    named = [at for at in cells if at in labels and Line(_text(labels[at])).is_only("name_label")]
    key_at = named[0] if named else min(cells)
    key = cells[key_at][0]
    has_key = key_at <= min(labels) or bool(named)
    has_key = has_key and not find_quantities(key.text) and any(map(str.isalpha, key.text))
    is_stage = has_key and key.has(*_STAGES, *_FIGURE_LABELS) and not key.has("site", "campus", "part")
    lines = []
    if has_key and not is_stage:
        key.is_key = True
        lines += cells[key_at]
    for at, cell in cells.items():
        if has_key and at == key_at:
            continue
        if at not in labels:
            lines += cell
            continue
        label = _text(labels[at]).rstrip(":")
        value = ", ".join([line.text for line in cell]) if Line(label).has(*_PLACE_LABELS) else _text(cell)
        line = cell[0].reworded(f"{key.text} | {label}: {value}" if is_stage else f"{label}: {value}", is_pair=True)
        line.heading = 0
        lines.append(line)
    return lines


def _mark_bare_grids(lines: list[Line]) -> None:
    """Give cells to the lines of grids that are made of plain boxes, or that lost their markup."""
    values = [line.cell is None and line.has_digit and is_value(line) for line in lines]
    done = 0
    for number in range(len(lines)):
        if number < done or not values[number]:
            continue
        grid = _grid_with_labels_on_top(lines, values, number, done)
        grid = grid or _grid_with_labels_on_left(lines, values, number, done)
        grid = grid or _values_over_labels(lines, values, number)
        for at, row, column in grid:
            lines[at].cell = Cell(-number - 1, row, column)
            done = at + 1


Places = list[tuple[int, int, int]]  # of a grid's lines: each line's number, row and column


def _suits(label: Line, value: Line) -> bool:
    if not find_quantities(value.text):
        return fit(label, value) == FITS
    return label.has(*_FIGURE_LABELS) and fit(label, value) != NO_FIT


def _could_head(line: Line) -> bool:
    return line.is_short and line.cell is None and not is_value(line) and not find_quantities(line.text)


def _grid_with_labels_on_top(lines: list[Line], values: list[bool], first_value: int, floor: int) -> Places:
    """The first figure's label lies one row's width before it, and so does every other figure's."""
    for width in range(2, min(_WIDEST_BARE_GRID, first_value - floor) + 1):
        label = lines[first_value - width]
        if not _could_head(lines[first_value - width + 1]) or not _could_head(label):
            return []
        if not _suits(label, lines[first_value]):
            continue
        for column in range(width):
            start = first_value - width - column
            heads = lines[max(start, floor) : start + width]
            if len(heads) < width or not all(map(_could_head, heads)):
                break
            if column < width - 1 and not _is_label([heads[-1]]) and not heads[-1].has("topic"):
                continue  # the heads end sooner, and this line is already the first row's
            rows = _count_rows(lines, values, start, width)
            figures = sum(values[start + width : start + 2 * width])
            if rows > 1 or (rows and figures > 1):
                return [(start + at, at // width, at % width) for at in range((rows + 1) * width)]
    return []


def _count_rows(lines: list[Line], values: list[bool], start: int, width: int) -> int:
    heads = lines[start : start + width]
    for row, first in enumerate(range(start + width, len(lines) + 1, width)):
        cells = lines[first : first + width]
        if len(cells) < width or any(len(cell.text) > 120 for cell in cells):
            return row
        suited = 0
        for column, (head, cell) in enumerate(zip(heads, cells, strict=True)):
            if cell.text == head.text or (head.has(*TELLING_LABELS) and not is_value(cell)):
                return row
            is_a_figure = find_quantities(cell.text) or (head.has(*TELLING_LABELS) and cell.has_digit)
            if values[first + column] and _suits(head, cell):
                suited += 1
            elif is_a_figure or (_is_label([cell]) and not cell.has("site")):
                return row
        if not suited:
            return row
    return 0


def _grid_with_labels_on_left(lines: list[Line], values: list[bool], first_value: int, floor: int) -> Places:
    """Names, then a label with one figure for each name, and then more such rows."""
    label = first_value - 1
    if label < floor or not _could_head(lines[label]):
        return []
    width = 0
    while width < _WIDEST_BARE_GRID and first_value + width < len(lines) and values[first_value + width]:
        if not _suits(lines[label], lines[first_value + width]):
            return []
        width += 1
    if width < 2:
        return []
    while label - width - 1 - width >= floor and _is_label([lines[label - width - 1]]):
        label -= width + 1  # an earlier row of words, such as towns
    names = lines[max(label - width, floor) : label]
    if len(names) < width or not all(name.is_few_words and _could_head(name) for name in names):
        return []
    places = [(label - width + column, 0, column + 1) for column in range(width)]
    for row, first in enumerate(range(label, len(lines) - width, width + 1), 1):
        cells = lines[first : first + width + 1]
        if not _could_head(cells[0]) or not all(cell.is_short for cell in cells):
            break
        if not _is_label(cells[:1]) and not all(map(is_value, cells[1:])):
            break
        places += [(first + column, row, column) for column in range(width + 1)]
    return places


def _values_over_labels(lines: list[Line], values: list[bool], first: int) -> Places:
    width = 0
    while width < _WIDEST_BARE_GRID and first + width < len(lines) and values[first + width]:
        width += 1
    labels = lines[first + width : first + 2 * width]
    if width < 2 or len(labels) < width:
        return []
    if not all(_could_head(label) and _suits(label, lines[first + at]) for at, label in enumerate(labels)):
        return []
    return [(first + at, at // width, at % width) for at in range(2 * width)]
