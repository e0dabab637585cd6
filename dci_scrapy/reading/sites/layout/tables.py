"""Rewrites grids as plain lines: each row's or column's name, and then its cells with their labels.

After this a table of sites reads like a list of cards.
"""

from collections import defaultdict
from itertools import dropwhile, groupby

from dci_scrapy.reading.sites.figures import find_quantities
from dci_scrapy.reading.sites.layout.bare_grids import FIGURE_LABELS, PLACE_LABELS, is_label, mark_bare_grids
from dci_scrapy.reading.sites.layout.tiles import is_value
from dci_scrapy.reading.sites.lines import Line

Entry = dict[int, list[Line]]  # a row's cells by column, or a column's by row

_MOST_LINES_A_CELL = 6  # with more, the table only lays out the page
_STAGES = ("total", "live", "future", "full_build", "available", "under_construction", "potential")


def with_tables_rewritten(lines: list[Line]) -> list[Line]:
    mark_bare_grids(lines)
    rewritten: list[Line] = []
    for table, group in groupby(lines, key=lambda line: line.cell and line.cell.table):
        if table is None:
            rewritten += group
        else:
            rewritten += _rewrite(list(group))
    return rewritten


def _rewrite(lines: list[Line]) -> list[Line]:
    """Rewrite one table, or leave it as it is if its labels cannot be found."""
    rows = _rows(lines)
    grid = list(dropwhile(lambda row: len(row) == 1, rows))
    if len(grid) <= 1 or any(map(_has_a_long_cell, grid)):
        return lines
    entries = _alternating(grid) or _by_rows(grid) or _by_columns(grid)
    if not any(entries):
        return lines

    rewritten = []
    for caption in rows[: -len(grid)]:
        rewritten += caption[min(caption)]

    depth = max(line.depth for line in lines)
    for entry in filter(None, entries):  # each as if it had a box of its own
        for line in entry:
            line.depth = depth + 1
            line.cell = None
        entry[0].depth = depth
        rewritten += entry
    rewritten[0].depth = lines[0].depth
    return rewritten


def _rows(lines: list[Line]) -> list[Entry]:
    rows: dict[int, Entry] = defaultdict(dict)
    for line in lines:
        assert line.cell is not None
        rows[line.cell.row].setdefault(line.cell.column, []).append(line)
    return [rows[number] for number in sorted(rows)]


def _columns(grid: list[Entry]) -> list[Entry]:
    columns: dict[int, Entry] = defaultdict(dict)
    for number, row in enumerate(grid):
        for column, cell in row.items():
            columns[column][number] = cell
    return [columns[number] for number in sorted(columns)]


def _has_a_long_cell(row: Entry) -> bool:
    return max(map(len, row.values())) > _MOST_LINES_A_CELL


def _text(cell: list[Line], separator: str = " ") -> str:
    return separator.join([line.text for line in cell])


def _is_label(cell: list[Line] | None) -> bool:
    if not cell:
        return False
    return is_label(cell[0] if len(cell) == 1 else Line(_text(cell)))


def _has_values(entry: Entry) -> bool:
    texts = [cell[0].text for cell in entry.values()]
    return any(text[0].isdigit() or find_quantities(text) for text in texts)


def _alternating(grid: list[Entry]) -> list[list[Line]]:
    """Read rows of figures, each over or under a row of their labels."""
    if len(grid) % 2:
        return []
    entries = []
    for upper, lower in zip(grid[::2], grid[1::2], strict=True):
        values, labels = (upper, lower) if _has_values(upper) else (lower, upper)
        if values.keys() != labels.keys() or _has_values(labels):
            return []
        if not all(is_value(cell[0]) for cell in values.values()):
            return []
        for column, cell in values.items():
            entries.append(_tile(cell, labels[column], is_label_first=labels is upper))
    return entries


def _tile(value: list[Line], label: list[Line], *, is_label_first: bool) -> list[Line]:
    if not _is_label(label):
        return label + value
    words = f"{_text(label)}: {_text(value)}" if is_label_first else _text(value + label)
    return [value[0].reworded(words, is_pair=True)]


def _by_rows(grid: list[Entry]) -> list[list[Line]]:
    """Read a table whose first row has more labels than its first column."""
    head, *rows = grid
    on_top = [cell for cell in head.values() if _is_label(cell)]
    on_left = [row for row in grid if _is_label(row.get(0))]
    if _has_values(head) or len(on_top) <= len(on_left):
        return []
    return [_entry(head, row) for row in rows]


def _by_columns(grid: list[Entry]) -> list[list[Line]]:
    """Read a table with labels in its first column, and a site in each of several others."""
    labels, *columns = _columns(grid)
    if len(columns) <= 1 or _has_values(grid[0]):
        return []
    if not any(map(_is_label, labels.values())) or any(map(_is_mostly_labels, columns)):
        return []
    return [_entry(labels, column) for column in columns]


def _is_mostly_labels(column: Entry) -> bool:
    _, *cells = column.values()
    return len(list(filter(_is_label, cells))) > len(column) / 2


def _entry(labels: Entry, cells: Entry) -> list[Line]:
    """Write one row or column: its name, if it has one, and then "label: value" for each cell."""
    key_position = _key_position(labels, cells)
    lines = []
    prefix = ""
    if key_position is not None:
        key = cells[key_position][0]
        if key.has(*_STAGES, *FIGURE_LABELS) and not key.has("site", "campus", "part"):
            prefix = f"{key.text} | "  # "Planned" names no site, but qualifies each cell
        else:
            key.is_key = True
            lines += cells[key_position]

    for position, cell in cells.items():
        if position == key_position:
            continue
        if position in labels:
            lines.append(_labelled(cell, _text(labels[position]).rstrip(":"), prefix))
        else:
            lines += cell
    return lines


def _key_position(labels: Entry, cells: Entry) -> int | None:
    """Find the cell that names an entry: the one labelled "Name", or else the first."""
    named = [at for at in cells if at in labels and Line(_text(labels[at])).is_only("name_label")]
    if not named and min(cells) > min(labels):
        return None
    position = named[0] if named else min(cells)
    text = cells[position][0].text
    is_words = any(map(str.isalpha, text)) and not find_quantities(text)
    return position if is_words else None


def _labelled(cell: list[Line], label: str, prefix: str) -> Line:
    separator = ", " if Line(label).has(*PLACE_LABELS) else " "
    line = cell[0].reworded(f"{prefix}{label}: {_text(cell, separator)}", is_pair=True)
    line.heading = 0
    return line
