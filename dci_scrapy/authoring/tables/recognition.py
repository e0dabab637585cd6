"""Maps a table's columns to fields, by their headers and their cells. What is ambiguous is left out."""

import re

from dci_scrapy.authoring.tables.columns import CandidateColumn, is_known_header, readable_as, shared_prefix
from dci_scrapy.authoring.tables.figures import map_figures, map_investment
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.names import PLACE_FIELDS, guess_name, map_id, map_names
from dci_scrapy.authoring.tables.places import is_words, map_places
from dci_scrapy.authoring.tables.statuses import map_status, map_type
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.formats import json_items, json_of, read_tables, with_coded_values
from dci_scrapy.extract.tables.items import check_for_error, is_feature, items_table, lists_in
from dci_scrapy.extract.tables.table import Table, joined
from dci_scrapy.extract.values import field_reader
from dci_scrapy.model.errors import Unreadable

_LINKS_IN_CITATIONS = 0.25  # of the cells; a source may also be named in words
_DATE_CELL = re.compile(r".{0,20}(?:19|20)\d\d.{0,25}|\d{5}|\d{9,13}|\d\d?/\d\d?/\d\d")


def map_pages(pages: list[Page]) -> Mapping:
    """Map a listing by its first page, and then again by the rows of all the pages given."""
    first = map_document(pages[0])
    if len(pages) == 1:
        return first
    if first.each == "row":
        tables = [read_tables(page, is_known_header)[0] for page in pages]
    else:
        tables = [json_items(page, Extractor(each=first.each)) for page in pages]
    mapping = map_table(joined(tables))
    mapping.each = first.each
    return mapping


def map_document(page: Page) -> Mapping:
    """Map the table or the list of JSON objects, of those in a document, that says most about sites."""
    if page.format == "json":
        return map_json(with_coded_values(page, json_of(page)))
    tables = read_tables(page, is_known_header)
    best = max(map(map_table, tables), key=_worth)
    alike = [table for table in tables if table.headers == best.table.headers]
    if len(alike) > 1:
        best = map_table(joined(alike))
    if len(tables) > len(alike):
        best.sheets = [table.sheet for table in alike]
    return best


def map_json(data: object) -> Mapping:
    """Map the best list of objects in some JSON. Its path is the mapping's `each`."""
    check_for_error(data)
    mappings = []
    for path, items in lists_in(data):
        if items:
            mapping = map_table(items_table(items, data))
            is_plain = path == "$[*]" or (path == "$.features[*]" and is_feature(items[0]))
            mapping.each = "row" if is_plain else path
            mappings.append(mapping)
    if not mappings:
        raise Unreadable("not_a_table", "The JSON has no list of objects")
    return max(mappings, key=_worth)


def map_table(table: Table) -> Mapping:
    prefix = shared_prefix(table.headers)
    mapping = Mapping(table, [CandidateColumn(table, position, prefix) for position in range(len(table.headers))])
    map_names(mapping)
    map_places(mapping)
    map_status(mapping)
    map_type(mapping)
    map_figures(mapping)
    _map_dates(mapping)
    _map_details(mapping)
    _map_links(mapping)
    _map_project_fields(mapping)
    map_id(mapping)
    guess_name(mapping)
    return mapping


def why_unusable(mapping: Mapping) -> str | None:
    """Return why a table cannot be drafted as one site a row, or None if it can."""
    if not mapping.table.rows:
        return "it has no rows"
    names = mapping.column_of("name")
    if names is None and not {"operatorName", "address"} & mapping.fields.keys():
        shown = ", ".join(header[:30] for header in mapping.table.headers[:10])
        return f"no column names the sites; head one `Name`. Its columns begin: {shown}"
    [first_row] = mapping.table.first_rows(1)
    tells_rows_apart = any(name in mapping.fields for name in PLACE_FIELDS) or is_feature(first_row.item)
    if names and len(names.counts) * 2 < len(names.cells) and not tells_rows_apart:
        return f"each value of {names.header!r} has several rows, as in a history. A table needs one row a site"
    return None


def _worth(mapping: Mapping) -> tuple[bool, int, int]:
    return why_unusable(mapping) is None, len(mapping.fields), len(mapping.table.rows)


def _map_dates(mapping: Mapping) -> None:
    dated = [column for column in mapping.free() if column.mostly(_DATE_CELL.fullmatch)]
    for column in dated:
        if column.says("opening") and not column.says("not_opening"):
            name = "expectedOpening" if column.says("expected") else "openedOn"
            if name not in mapping.fields:
                mapping.add(name, column)
    for column in mapping.headed("asOf"):
        if column in dated:
            mapping.add("asOf", column)
            return


def _map_details(mapping: Mapping) -> None:
    for name in ("pue", "rackCount", "tier"):
        mapping.add_first(name, readable_as(field_reader("facility", name)))
    mapping.add_first("coolingType", is_words)
    mapping.add_first("certifications", is_words)
    mapping.add_first("isEstimate", readable_as(field_reader("facility", "isEstimate")))


def _map_links(mapping: Mapping) -> None:
    """Map the site's own page, and the columns that cite sources."""
    mapping.add_first("website", lambda text: text.startswith(("http", "www.")))
    cited = []
    for column in mapping.free():
        has_links = column.share(lambda text: "http" in text) >= _LINKS_IN_CITATIONS
        if has_links and column.says("citations") and not column.says("not_citations"):
            cited.append(column)
    if len(cited) == 1:
        mapping.add("citations", cited[0])
    elif cited:
        mapping.add("citations", *cited, all=True)


def _map_project_fields(mapping: Mapping) -> None:
    """Map what only a project has. A list of projects or applications needs no status to be one."""
    names = mapping.column_of("name")
    looks_ahead = "plannedPowerMw" in mapping.fields or "expectedOpening" in mapping.fields
    is_of_projects = names is not None and "proje" in names.words and looks_ahead
    is_of_applications = sum(column.says("application") for column in mapping.columns) > 1
    statuses_mapped = mapping.fields.get("status", {}).get("map", {}).values()
    if (is_of_projects or is_of_applications) and "operational" not in statuses_mapped:
        mapping.kind_from = {"default": "project"}
    elif not mapping.unbuilt_as_projects:
        return
    map_investment(mapping)
    for column in mapping.headed("tenants")[:1]:
        if column.mostly(is_words):
            mapping.add("tenants", column)
