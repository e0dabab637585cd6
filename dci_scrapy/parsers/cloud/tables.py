"""The tables of a documentation page, whether it is written in Markdown or HTML, as rows of plain text."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.page import Page

Table = list[list[str]]

_IMAGE = re.compile(r':::image [^|]{0,200}?source="(?:[^"|]*/)?(?P<file>[^"|/]*)"[^|]{0,1000}?:::')
_MARKUP = re.compile(r"\\(?=[()\[\]*_])|`|\*\*|\[\^\w+\]")
_ROWSPAN = re.compile(r"[0-9]{1,4}")
_ZERO_WIDTH = re.compile("[\u200b\ufeff]")  # editors leave these in empty cells


def rows(page: Page, *headings: str, synonyms: Mapping[str, str] | None = None) -> Iterator[dict[str, str]]:
    """Yields the rows of every table that has all these headings, by heading in lower case.

    `synonyms` maps other wordings of a heading to the one that is asked for.
    """
    synonyms = synonyms or {}
    for header, *body in tables(page):
        names = [synonyms.get(name.lower(), name.lower()) for name in header]
        if not set(headings) <= set(names):
            continue
        for row in body:
            if len(row) == len(names):
                yield dict(zip(names, row, strict=True))


def tables(page: Page) -> Iterator[Table]:
    yield from _markdown_tables(page.source)
    for element in page.tree.css("table:not(:has(table))"):  # one that holds another is layout
        table = _html_table(element)
        if table:
            yield table


def _html_table(element: LexborNode) -> Table:
    """Reads a table, and repeats a cell that spans several rows in each of them."""
    table: Table = []
    rows_left: dict[int, int] = {}  # by column, how many more rows the cell above spans
    for row in element.css("tr"):
        cells = [cell for cell in row.iter() if cell.tag in ("td", "th")]
        # Some editors keep empty, hidden cells where the span is. Such a row is as wide as the first.
        has_placeholders = bool(table) and len(cells) == len(table[0])
        cells.reverse()
        texts: list[str] = []
        while cells or rows_left.get(len(texts)):
            column = len(texts)
            if rows_left.get(column) and column < len(table[-1]):
                rows_left[column] -= 1
                texts.append(table[-1][column])
                if has_placeholders and cells:
                    cells.pop()
            elif cells:
                cell = cells.pop()
                rows_left[column] = _rowspan(cell) - 1
                texts.append(_text_of(cell))
            else:
                break
        table.append(texts)
    return table


def _rowspan(cell: LexborNode) -> int:
    given = (cell.attributes.get("rowspan") or "").strip()
    if not _ROWSPAN.fullmatch(given):
        return 1
    return max(int(given), 1)


def _text_of(cell: LexborNode) -> str:
    return " ".join(_ZERO_WIDTH.sub("", cell.text(separator=" ")).split())


def _markdown_tables(text: str) -> Iterator[Table]:
    lines = [line.strip() for line in text.splitlines()]
    for in_table, table_lines in groupby(lines, key=lambda line: line.startswith("|")):
        if not in_table:
            continue
        # The line of dashes under the headings is no row.
        table = [_markdown_row(line) for line in table_lines if line.strip("|-: ")]
        if table:
            yield table


def _markdown_row(line: str) -> list[str]:
    """Splits a line into plain cells. An image becomes `[its file name]`, which is what it says."""
    cells = []
    for cell in line.removeprefix("|").removesuffix("|").split("|"):
        text = _MARKUP.sub("", _IMAGE.sub(r"[\g<file>]", cell))
        cells.append(" ".join(text.replace(r"\n", " ").split()))  # IBM writes a line break as `\n`
    return cells
