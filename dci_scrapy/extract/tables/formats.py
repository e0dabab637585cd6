"""From a document to its tables, whichever format it is in."""

import re
from typing import Any

import orjson

from dci_scrapy.config.expressions import compile_path
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.extract.large_bodies import large_json, text_pieces
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.scopes import spread, whole_page
from dci_scrapy.extract.tables.delimited import read_delimited
from dci_scrapy.extract.tables.grid import IsKnownHeader
from dci_scrapy.extract.tables.items import check_for_error, has_more_rows, items_table, rows_in
from dci_scrapy.extract.tables.table import Table
from dci_scrapy.model.errors import Unreadable


def read_tables(page: Page, is_known: IsKnownHeader, sheets: list[str] | None = None) -> list[Table]:
    """Return the document's table, or one for each sheet. `is_known` tells the headers being looked for."""
    if page.format == "workbook":
        # Imported here, as only workbooks need the library.
        from dci_scrapy.extract.tables.workbook import read_workbook

        return read_workbook(page.doc.body, is_known, sheets or [])
    if page.format == "json":
        reply = with_coded_values(page, json_of(page))
        return [items_table(rows_in(reply), reply, page.doc.body)]
    if page.is_pdf or is_markup(page):
        raise Unreadable("not_a_table", f"This is {page.format.upper()}, not a table; is it a sign-in or error page?")
    return [read_delimited(page, is_known)]


def with_coded_values(page: Page, reply: Any) -> Any:
    """Add the fields that an ArcGIS layer described, since a query's reply often lacks their coded values."""
    if isinstance(reply, dict) and "fields" in page.doc.meta:
        return reply | {"fields": [*page.doc.meta["fields"], *(reply.get("fields") or ())]}
    return reply


def json_items(page: Page, extractor: Extractor) -> Table:
    """Return the JSON objects that the extractor's `each` selects, as a table.

    An error page or a changed reply is refused, since an empty list would remove every record.
    """
    each = extractor.each or "$"
    if page.format != "json" or extractor.json_in or extractor.json_list:
        items = [scope.node for scope in whole_page(page, extractor).containers(each)]
        if not items:
            raise Unreadable("not_a_table", f"{each} finds nothing in this {page.format}; is it an error page?")
        return items_table(items)
    reply = json_of(page)
    check_for_error(reply)
    table = items_table(spread(compile_path(each)(reply)), reply, page.doc.body)
    holders = compile_path(list_path(each))(reply)
    if not table.rows and not any(isinstance(found, list) or found == {} for found in holders):
        raise Unreadable("not_a_table", f"The reply has no list at {each}")
    if "[?" in each:  # a filter explains why there are fewer rows than the stated total
        table.is_cut_short = has_more_rows(reply)
    return table


def list_path(each: str) -> str:
    """Return the path of the list from which `each` selects: `$.data` for `$.data[?@.live]`."""
    return re.split(r"\[[*?]|\.\*", each)[0] or "$"


def is_markup(page: Page) -> bool:
    """Whether the body is HTML or XML. Servers give a CSV file those content types too."""
    return page.format in ("html", "xml") and next(text_pieces(page))[:1024].lstrip().startswith("<")


def json_of(page: Page) -> Any:
    """Return the body's JSON. One object a line counts as a list."""
    large = large_json(page.doc.body, or_lines=True)
    if large is not None:
        return large
    try:
        return page.json
    except Unreadable as not_one_value:
        try:
            return [orjson.loads(line) for line in page.source.split("\n") if line.strip()]
        except orjson.JSONDecodeError:
            raise not_one_value from None
