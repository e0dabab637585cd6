"""Records from a table's rows, by an extractor's rules."""

from collections import Counter
from collections.abc import Iterator

from dci_scrapy.config.extractors import Extractor, field_of
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.fields import Claims, Target, certainty_of, fill, single_valued, target_of
from dci_scrapy.extract.keys import row_digest, templated_key, with_row_keys
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.tables import sites
from dci_scrapy.extract.tables.cells import Ambiguous, cell_text
from dci_scrapy.extract.tables.figures import ESTIMATE
from dci_scrapy.extract.tables.filters import RowFilter
from dci_scrapy.extract.tables.geometry import UnusableGeometry
from dci_scrapy.extract.tables.pins import Geometries, settle_precision
from dci_scrapy.extract.tables.row_rules import RowRule
from dci_scrapy.extract.tables.selection import tables_for
from dci_scrapy.extract.tables.table import Row, Table
from dci_scrapy.model.issue import Issue, Level
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.record import Claim, Record, claim_of_parts, clip_quote
from dci_scrapy.text.units import spaced

MOST_NAMED_OF_A_FAULT = 10  # for each code and field; the rest are counted

_SITES = ("facility", "campus")


def read_rows(extractor: Extractor, page: Page, ctx: Context) -> Iterator[Record]:
    """Yield one record for each row of the document's table that passes the extractor's filter."""
    return with_row_keys(_rows_of_tables(extractor, page, ctx), ctx.connector.namespace)


def _rows_of_tables(extractor: Extractor, page: Page, ctx: Context) -> Iterator[tuple[Record, str]]:
    for table in tables_for(extractor, page):
        if table.is_cut_short and not page.doc.meta.get("paged"):
            ctx.partial = True
            ctx.report("listing_cut_short", "The reply says that there are more rows, so nothing is removed")
        yield from sites.without_border_repeats(_rows_of(RowReader(extractor, table, page, ctx)))


def _rows_of(reader: "RowReader") -> Iterator[tuple[Record, str]]:
    """Yield each row's record, with the row's digest if it has no key."""
    for row in reader.table.rows.drain():
        record = reader.record(row)
        if record:
            yield record, "" if record.key else row_digest(row.cells)
    reader.report_counts()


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
        self.fields: dict[str, RowRule] = {}
        for name, rule in extractor.fields.items():
            if name == "externalIds":  # a lone id is the source's own
                name = f"{name}.{ctx.connector.namespace}"
            name = name if "." in name else field_of(name)
            self.fields[name] = RowRule(name, rule, target_of(extractor, name), table, page, locale)
        self.kind_from = None
        if extractor.kind_from:
            self.kind_from = RowRule("kindFrom", extractor.kind_from, Target(), table, page, locale)
        self.uses_geometry = "lat" not in extractor.left_out
        self.geometries = Geometries(table)
        defaults = ctx.connector.defaults
        self.default_country = defaults.get("countryIso2") or defaults.get("country")

    def record(self, row: Row) -> Record | None:
        """Return a row's record, with no key unless the template gives one. None if the row gives none."""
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
        self._settle_pin(claims, row)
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
        for name, rule in self.fields.items():
            claim = self._claim(rule, row)
            if claim is None:
                continue
            if claim.basis == "default":
                claims[name] = claim
                continue
            method = f"{place}, {claim.method}" if claim.method else place
            claims[name] = claim_of_parts((claim.value, method, claim.quote, None, claim.qualifier, "stated"))
            if rule.is_figure and claim.qualifier and ESTIMATE.search(spaced(claim.quote)):
                claims.setdefault("isEstimate", sites.estimate_claim(claims[name]))
        return claims

    def _claim(self, rule: RowRule, row: Row) -> Claim | None:
        try:
            claim, raw = rule.outcome(row)
        except Ambiguous as error:
            self._report("ambiguous_value", rule.name, row, f"{rule.name}: {error}")
            return None
        if claim and isinstance(claim.value, list):
            claim = single_valued(rule.name, rule.target.field, claim)
        if claim is None and raw is not None and rule.name != "citations":  # a source may be named with no link
            words = clip_quote(cell_text(raw))[:60]
            self._report("unreadable_value", rule.name, row, f"{rule.name}: {words!r} cannot be read")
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

    def _settle_pin(self, claims: Claims, row: Row) -> None:
        if self.uses_geometry and "lat" not in claims:
            try:
                self.geometries.add_pin(claims, row)
            except UnusableGeometry as error:
                self._report("coordinates_invalid", "lat", row, f"the geometry is left out, as {error}")
        precision = self.fields.get("geoPrecision")
        if precision:
            settle_precision(claims, precision.has_remark(row))

    def _settle_place(self, claims: Claims) -> None:
        country = claims["countryIso2"].value if "countryIso2" in claims else self.default_country
        sites.split_address(claims, country)
        sites.restore_postcode(claims, country)

    def _report(self, code: str, field: str | None, row: Row, why: str, level: Level = "warning") -> None:
        self.faults[code, field] += 1
        if self.faults[code, field] <= MOST_NAMED_OF_A_FAULT:
            message = f"{self.table.place_of(row)}: {why}"
            self.ctx.issues.append(Issue(code, level, message, self.ctx.url, field=field))
