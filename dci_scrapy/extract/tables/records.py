"""Records from a table's rows, by an extractor's rules."""

import math
from collections import Counter
from typing import Any

from dci_scrapy.config.extractors import Extractor, Rule, field_of
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.fields import Claims, Target, certainty_of, fill, single_valued, target_of
from dci_scrapy.extract.keys import give_row_keys, row_digest, templated_key
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.rules import Outcome, chosen_reader, evaluate, read_found
from dci_scrapy.extract.scopes import JsonScope, spread
from dci_scrapy.extract.tables import sites
from dci_scrapy.extract.tables.cells import ESTIMATE, Ambiguous, Column, cell_text
from dci_scrapy.extract.tables.filters import RowFilter
from dci_scrapy.extract.tables.formats import json_items, read_tables
from dci_scrapy.extract.tables.geometry import UnusableGeometry, is_geometry, pin_of
from dci_scrapy.extract.tables.items import is_feature
from dci_scrapy.extract.tables.table import Row, Table, header_key, is_empty
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue, Level
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.record import Claim, Record, clip_quote
from dci_scrapy.text.units import spaced

MOST_NAMED_OF_A_FAULT = 10  # for each code and field; the rest are counted

_SITES = ("facility", "campus")
_HEADERS_SHOWN = 12
_NOTHING = Outcome(None)


def read_rows(extractor: Extractor, page: Page, ctx: Context) -> list[Record]:
    """Read one record from each row of the document's table that passes the extractor's filter."""
    records = []
    keyless = []
    for table in tables_for(extractor, page):
        if table.is_cut_short and not page.doc.meta.get("paged"):
            ctx.partial = True
            ctx.report("listing_cut_short", "The server left rows out of this reply (exceededTransferLimit)")
        reader = RowReader(extractor, table, page, ctx)
        borders = sites.BorderRows()
        table.rows.reverse()
        while table.rows:
            row = table.rows.pop()  # so that a large table's cells and records are not all held at once
            record = reader.record(row)
            if record is None or borders.is_repeat(record):
                continue
            records.append(record)
            if not record.key:
                keyless.append((record, row_digest(row.cells)))
        reader.report_counts()
    give_row_keys(keyless, ctx.connector.namespace)
    return records


def tables_for(extractor: Extractor, page: Page) -> list[Table]:
    """Return the tables that have the extractor's columns. A renamed column must not blank a field."""
    needed = extractor.columns
    if extractor.reads_rows:
        keys = {header_key(name) for alternatives in needed for name in alternatives}
        tables = read_tables(page, lambda header: header_key(header) in keys, extractor.sheet)
    else:
        tables = [json_items(page, extractor)]
    missing = [_missing_columns(table, needed) for table in tables]
    for table, names in zip(tables, missing, strict=True):
        # A sheet with most of the columns was meant to be read. One with few holds something else.
        is_meant = bool(extractor.sheet) or names == min(missing, key=len) or len(names) * 4 <= len(needed)
        if names and is_meant:
            raise Unreadable("missing_column", _why_missing(table, names[0]))
    return [table for table, names in zip(tables, missing, strict=True) if not names]


def _missing_columns(table: Table, needed: list[list[str]]) -> list[str]:
    missing = [names[0] for names in needed if all(table.position(name) is None for name in names)]
    if table.has_fixed_columns or (table.rows and len(missing) == len(needed)):
        return missing
    return []


def _why_missing(table: Table, column: str) -> str:
    where = f"Sheet {table.sheet}" if table.sheet else "The table"
    shown = ", ".join(header[:40] for header in table.headers[:_HEADERS_SHOWN])
    hint = suggest(column, table.headers) or f"; its columns begin: {shown}"
    return f"{where} has no column {column!r}{hint}"


class _FieldReader:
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
        if self.only_column:
            outcome = self.only_column.outcome(row.cells[self.only_column.position])
            return self.default if outcome.raw is None else outcome
        if self.when and not self.when.passes(row):
            return _NOTHING
        if not self.rule.column:
            item = row.item or dict(zip(self.table.headers, row.cells, strict=False))
            scope = JsonScope(self.page, math.inf, item)
            return evaluate(self.rule, scope, self.locale, self.target.reader, many=self.target.is_list)
        unit = "" if self.unit_position is None else cell_text(row.cells[self.unit_position])
        if self.rule.unit_column and not unit and not self.rule.unit:
            unit = "(no unit)"
        found = []
        for column in self.columns:
            outcome = column.outcome(row.cells[column.position], unit)
            if outcome.raw is not None and not self.rule.all:
                return outcome
            if outcome.claim:
                found.append(outcome.claim)
        if not found:
            return self.default
        values = list(spread(claim.value for claim in found))
        quote = clip_quote("; ".join(claim.quote for claim in found))
        return Outcome(found[0]._replace(value=values, quote=quote), values)


class RowReader:
    """Makes a record of each row of one table."""

    def __init__(self, extractor: Extractor, table: Table, page: Page, ctx: Context) -> None:
        self.extractor = extractor
        self.table = table
        self.ctx = ctx
        self.now = page.doc.fetched_at
        self.today = self.now.date().isoformat()
        self.faults: Counter[tuple[str, str | None]] = Counter()
        locale = Locale(ctx.url, ctx.connector.decimal)
        self.where = RowFilter(table, extractor.where, locale)
        self.fields: dict[str, _FieldReader] = {}
        for name, rule in extractor.fields.items():
            if name == "externalIds":  # a lone id is the source's own
                name = f"{name}.{ctx.connector.namespace}"
            name = name if "." in name else field_of(name)
            self.fields[name] = _FieldReader(name, rule, target_of(extractor, name), table, page, locale)
        self.kind_from = None
        if extractor.kind_from:
            self.kind_from = _FieldReader("kindFrom", extractor.kind_from, Target(), table, page, locale)
        self.uses_geometry = "lat" not in extractor.left_out
        self.geometry_position = _geometry_position(table)
        defaults = ctx.connector.defaults
        self.default_country = defaults.get("countryIso2") or defaults.get("country")

    def record(self, row: Row) -> Record | None:
        if row.fault:
            self.ctx.partial = True
            self._report("invalid_row", None, row, row.fault, "error")
            return None
        if not row.is_data or not self.where.passes(row):
            return None
        claims = self._claims(row)
        certainty = certainty_of(claims, self.extractor)
        if not certainty or certainty < self.extractor.min_certainty:
            return None
        self._add_pin(claims, row)
        self._settle_place(claims)
        sites.settle_opening(claims, self.today)
        record = Record(self._kind(claims, row), "")
        sites.settle_power(claims, record.kind)
        fill(record, claims)
        for finding in sites.withhold_implausible(record, self.now):
            self._report(finding.code, finding.field, row, f"{finding.message}, so it is left out")
        record.key = templated_key(self.extractor, claims, self.ctx)
        return record

    def report_counts(self) -> None:
        """Say how many rows had a fault, where not all of them were named."""
        for (code, field), count in self.faults.items():
            if count > MOST_NAMED_OF_A_FAULT:
                message = f"{count:,} rows in all have this fault" + (f" in {field}" if field else "")
                self.ctx.issues.append(Issue(code, "info", message, self.ctx.url, field=field))

    def _claims(self, row: Row) -> Claims:
        place = self.table.place_of(row)
        claims = {}
        for name, reader in self.fields.items():
            claim = self._claim(reader, row)
            if claim is None:
                continue
            if claim.basis == "default":
                claims[name] = claim
                continue
            method = f"{place}, {claim.method}" if claim.method else place
            claims[name] = Claim(claim.value, method, claim.quote, None, claim.qualifier)
            if reader.is_figure and claim.qualifier and ESTIMATE.search(spaced(claim.quote)):
                claims.setdefault("isEstimate", sites.estimate_claim(claims[name]))
        return claims

    def _claim(self, reader: _FieldReader, row: Row) -> Claim | None:
        try:
            claim, raw = reader.outcome(row)
        except Ambiguous as error:
            self._report("ambiguous_value", reader.name, row, f"{reader.name}: {error}")
            return None
        if claim and isinstance(claim.value, list):
            claim = single_valued(reader.name, reader.target.field, claim)
        if claim is None and raw is not None and reader.name != "citations":  # a source may be named with no link
            words = clip_quote(cell_text(raw))[:60]
            self._report("unreadable_value", reader.name, row, f"{reader.name}: {words!r} cannot be read")
        return claim

    def _kind(self, claims: Claims, row: Row) -> str:
        kind: str = self.extractor.kind
        chosen = self.kind_from and self._claim(self.kind_from, row)
        if chosen and chosen.value.lower() in KINDS:
            kind = chosen.value.lower()
        if self.extractor.unbuilt and kind in _SITES and sites.is_unbuilt(claims):
            return self.extractor.unbuilt
        if kind == "facility" and sites.is_too_large_for_a_building(claims):
            return "campus"
        return kind

    def _add_pin(self, claims: Claims, row: Row) -> None:
        """Take the pin from the row's geometry where no rule gave one, and never call it finer than the source does."""
        if "lat" not in claims and self.uses_geometry:
            self._add_geometry(claims, row)
        precision = self.fields.get("geoPrecision")
        if precision is None or "lat" not in claims or "lng" not in claims:
            return
        if "geoPrecision" in claims:
            is_rounded = all(round(claims[name].value, 2) == claims[name].value for name in ("lat", "lng"))
            if is_rounded and claims["geoPrecision"].value == "exact":  # the decimals then tell
                del claims["geoPrecision"]
        elif precision.rule.regex is None:
            remarks = [row.cells[column.position] for column in precision.columns]
            if not all(map(is_empty, remarks)):
                claims["geoPrecision"] = claims["lat"]._replace(value="city", qualifier=None, basis="inferred")

    def _add_geometry(self, claims: Claims, row: Row) -> None:
        geometry: Any = None
        if is_feature(row.item):
            geometry = row.item.get("geometry")
        elif self.geometry_position is not None:
            geometry = row.cells[self.geometry_position]
        if not geometry:
            return
        try:
            pin = pin_of(geometry, self.table.spatial_reference)
        except UnusableGeometry as error:
            self._report("coordinates_invalid", "lat", row, f"the geometry is left out, as {error}")
            return
        if pin is None or (pin.lat, pin.lng) == (0, 0):
            return
        stated = Claim(pin.lat, self.table.place_of(row), clip_quote(f"geometry: {cell_text(geometry)}"))
        claims["lat"] = stated
        claims["lng"] = stated._replace(value=pin.lng)
        given = claims.get("geoPrecision")
        if pin.is_outline and (given is None or given.value == "exact"):
            claims["geoPrecision"] = stated._replace(value="parcel", basis="inferred")

    def _settle_place(self, claims: Claims) -> None:
        country = claims["countryIso2"].value if "countryIso2" in claims else self.default_country
        sites.split_address(claims, country)
        sites.restore_postcode(claims, country)

    def _report(self, code: str, field: str | None, row: Row, why: str, level: Level = "warning") -> None:
        self.faults[code, field] += 1
        if self.faults[code, field] <= MOST_NAMED_OF_A_FAULT:
            message = f"{self.table.place_of(row)}: {why}"
            self.ctx.issues.append(Issue(code, level, message, self.ctx.url, field=field))


def _geometry_position(table: Table) -> int | None:
    """Return the one column of WKT or GeoJSON shapes, if there is one."""
    sample = table.rows[:100]
    positions = {at for row in sample for at, cell in enumerate(row.cells) if is_geometry(cell)}
    return positions.pop() if len(positions) == 1 else None
