"""`dci reconcile`: a user's rows, each with the published entity that it matches. Nothing is stored."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from dci_scrapy.authoring.tables.conflicts import conflicts
from dci_scrapy.authoring.tables.drafting import local_page, usable_mapping
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import is_bare_number
from dci_scrapy.extract.tables.cells import cell_text
from dci_scrapy.extract.tables.records import RowReader
from dci_scrapy.extract.tables.selection import tables_for
from dci_scrapy.extract.tables.table import Row, Table, joined
from dci_scrapy.model.entity import Member
from dci_scrapy.model.errors import ConfigError, DciError, Unreadable
from dci_scrapy.model.record import Origin, Record
from dci_scrapy.ops.match_lookup import Match, find_matches
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.text.spreadsheets import spreadsheet_text

ADDED_COLUMNS = ("dci_match", "dci_id", "dci_reason", "dci_conflicts")

_SOURCE_ID = "dci-reconcile"
_OTHERS_NAMED = 3


class ReconcileSheet(NamedTuple):
    """A user's table, and the record that each of its rows gives, if any."""

    table: Table
    records: list[Record | None]
    connector: Connector
    unread: dict[str, str]  # the columns that were recognised but left out, with the reasons


class Answer(NamedTuple):
    """What is added to one row, in the order of ADDED_COLUMNS."""

    match: str
    entity_id: str = ""
    reason: str = ""
    conflicts: str = ""


def read_sheet(path: Path, connector: Connector | None) -> ReconcileSheet:
    """Read a file by a connector's rules, or else by those that `dci new` would draft for it."""
    page = local_page(path)
    unread = {}
    if connector is None:
        mapping = usable_mapping([page], str(path))
        unread = {header: reason for header, reason in mapping.left_out().items() if reason}
        connector = _drafted_connector(mapping.as_extractor(_SOURCE_ID), mapping.country)
        extractor, table = connector.extractors["sites"], mapping.table
    else:
        extractor, table = _table_by_rules(connector, page, path)
        connector = connector.model_copy(update={"id": _SOURCE_ID, "source_namespace": None})
    reader = RowReader(extractor, table, page, Context(connector, page.url))
    records = [reader.record(row) for row in table.rows]
    for number, record in enumerate(records):
        if record:
            record.key = f"{_SOURCE_ID}:{number}"
            record.origin = Origin(page.doc.id, page.url, page.doc.fetched_at)
            normalize(record, connector)
    return ReconcileSheet(table, records, connector, unread)


def _drafted_connector(extractor: dict[str, Any], country: str | None) -> Connector:
    about = dict.fromkeys(("id", "name", "license", "attribution"), _SOURCE_ID)
    rules = {"extractors": {"sites": extractor}, "defaults": {"countryIso2": country} if country else {}}
    return Connector.model_validate(about | rules | {"domain": "localhost", "kind": "dataset", "priority": 5})


def _table_by_rules(connector: Connector, page: Page, path: Path) -> tuple[Extractor, Table]:
    extractor = next((each for each in connector.extractors.values() if each.columns), None)
    if extractor is None:
        raise ConfigError(f"{connector.id} has no rules for a table's columns")
    try:
        return extractor, joined(tables_for(extractor, page))
    except Unreadable as error:
        raise DciError(f"{path}: {error.message}") from None


def answers(sheet: ReconcileSheet, index: IndexView) -> Iterator[Answer]:
    """Yield the answer for each row of the sheet, in order."""
    source = sheet.connector.source
    members = [Member(record.key, source, "file:", record) for record in sheet.records if record]
    found = find_matches(index, members)
    companies = index.profiler.directory
    for row, record in zip(sheet.table.rows, sheet.records, strict=True):
        if record is None:
            yield Answer("none", reason=_why_not_read(row))
            continue
        matches = next(found)
        entities = index.by_reference(matches[0].entity_id) if matches else []
        if entities:
            differences = "; ".join(conflicts(record, entities[0], companies))
            yield Answer(matches[0].verdict, entities[0].id, _reason(matches, entities[0].name), differences)
        else:
            yield Answer("none", reason=_why_unmatched(record))


def _reason(matches: list[Match], name: str) -> str:
    best, *others = matches
    reason = f"{best.rule.replace('_', ' ')}: {best.evidence}. The index calls it {name}"
    if others:
        reason += f". Also possible: {', '.join(other.entity_id for other in others[:_OTHERS_NAMED])}"
    return reason


def _why_not_read(row: Row) -> str:
    return f"not read: {row.fault}" if row.fault else "the row describes no site"


def _why_unmatched(record: Record) -> str:
    if not any(map(record.get, ("lat", "address", "city", "postalCode"))):
        return "nothing matches; the row has no town, address or coordinates"
    return "nothing in the index matches"


def write_rows(table: Table, answered: list[Answer], stream: BinaryIO) -> None:
    """Write the table as CSV with the answers added. Answers from an earlier time are replaced."""
    kept = [position for position, header in enumerate(table.headers) if header not in ADDED_COLUMNS]
    text = io.TextIOWrapper(stream, encoding="utf-8", errors="replace", newline="")
    writer = csv.writer(text)
    writer.writerow([*(_given_back(table.headers[position], table) for position in kept), *ADDED_COLUMNS])
    for row, answer in zip(table.rows, answered, strict=True):
        cells = [_given_back(row.cells[position], table) for position in kept]
        writer.writerow([*cells, *map(spreadsheet_text, answer)])
    text.detach()


def _given_back(cell: Any, table: Table) -> str:
    """Return a cell as it came. Text from a workbook or from JSON must not turn into a formula in CSV."""
    if table.delimiter or not isinstance(cell, str) or is_bare_number(cell):
        return cell_text(cell)
    return spreadsheet_text(cell)
