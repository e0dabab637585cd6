"""A file's entries as records. A bad entry is named by file and line, and costs only itself."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args
from urllib.parse import unquote, urlsplit

from dci_scrapy.config.extractors import AS_OF
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.keys import full_key, row_digest, with_row_keys
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.sites import restore_postcode
from dci_scrapy.extract.values import TRANSFORMS, Locale
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.plausibility import IDENTIFIED_BY, implausibilities, lacks_identity
from dci_scrapy.model.record import Claim, Predicate, Qualifier, Record
from dci_scrapy.parsers.files.claims import METHOD, BadEntry, claim_of, read_value, shared_claim
from dci_scrapy.parsers.files.layouts import FileEntry, entries
from dci_scrapy.parsers.files.names import field_name, is_bookkeeping, kind_name
from dci_scrapy.parsers.files.references import PREDICATE_BY_FIELD, Reference, links_in, references_in, written_as_text
from dci_scrapy.parsers.files.sheets import SheetReader, is_table, tables_of
from dci_scrapy.text.places import country_code

MAX_FAULTS_NAMED = 100

_KEY_SHOWN_MAX = 100  # characters, in a message
_LONGEST_SHARED = 100  # characters. A longer value is seldom repeated.


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    if not page.doc.meta.get("listing"):  # a repository's tree, archived for its ETag
        yield from FileReader(page, ctx).records()


class FileReader:
    """Reads the records of one file."""

    def __init__(self, page: Page, ctx: Context) -> None:
        self.page = page
        self.ctx = ctx
        self.name = unquote(urlsplit(page.url).path).lstrip("/")
        self.locale = Locale("file:", ctx.connector.decimal)  # a link in a record is never relative to its file
        self.line_of_key: dict[str, int] = {}
        self.unknown_fields: set[str] = set()
        self.faults = 0
        self.needs_keys = True  # a table may have no column of keys

    def records(self) -> Iterator[Record]:
        if is_table(self.name, self.page):
            yield from with_row_keys(self._table_rows(), self.ctx.connector.namespace)
        else:
            yield from self._records(entries(self.name, self.page))
        if self.faults > MAX_FAULTS_NAMED:
            self.ctx.report("too_many_faults", f"{self.name}: {self.faults:,} faults in all", "error")

    def _table_rows(self) -> Iterator[tuple[Record, str]]:
        """Yield each row's record, with the row's digest if it has no key."""
        for table in tables_of(self.name, self.page):
            sheet = SheetReader(table, self.locale)
            self.needs_keys = sheet.has_keys or self.ctx.connector.is_correction
            for record in self._records(sheet.entries()):
                restore_postcode(record.claims, record.get("countryIso2"))
                yield record, "" if record.key else row_digest(record.values().items())

    def _records(self, written: Iterable[FileEntry]) -> Iterator[Record]:
        for entry in written:
            try:
                record = self._record(entry)
            except BadEntry as error:
                self.ctx.partial = True
                self._fault("invalid_line", entry, str(error))
                continue
            for why in self._grounds_for_rejection(record):
                self._fault("invalid_record", entry, why)
            yield record

    def _grounds_for_rejection(self, record: Record) -> Iterator[str]:
        """Yield why validation will reject a record, since it does not know the line."""
        for problem in implausibilities(record, self.page.doc.fetched_at):
            if problem.level == "error" and problem.code != "coordinates_invalid":  # those are only withheld
                yield problem.message
        if record.kind not in IDENTIFIED_BY and lacks_identity(record) and not self.ctx.connector.is_correction:
            yield "`name` is required, except in a correction"
        country = record.get("countryIso2")
        if country and country_code(country) != country:
            yield f"{country!r} is not an ISO 3166 country code"

    def _fault(self, code: str, entry: FileEntry, why: str) -> None:
        self.faults += 1
        if self.faults <= MAX_FAULTS_NAMED:
            self.ctx.report(code, f"{self.name}:{entry.line}: {why}", "error")

    def _record(self, entry: FileEntry) -> Record:
        """Return an entry's record. Raises BadEntry."""
        if not isinstance(entry.fields, dict):
            raise BadEntry(entry.fault or "a record must be an object of fields")
        fields = {field_name(str(name)): value for name, value in entry.fields.items()}
        record = self._identified(fields.pop("key", None), fields.pop("entityType", None))
        for name, value in fields.items():
            self._read_field(record, name, value, entry)
        _qualify(record, fields.get("qualifiers"))
        if entry.prose:
            for link in dict.fromkeys(links_in(entry.prose)):
                self._relate(record, "mentions", link)
        self._reserve_key(record.key, entry.line)
        return record

    def _read_field(self, record: Record, name: str, value: Any, entry: FileEntry) -> None:
        """Add one written field to a record, as a claim, a relation or its date."""
        if isinstance(value, str) and value.strip().lower() in ("", "n/a"):
            return
        if name in KINDS[record.kind]:
            self._claim(record, name, value)
        elif value is None or is_bookkeeping(name):
            return
        elif name in PREDICATE_BY_FIELD:
            self._refer(record, name, value)
        elif name == AS_OF:
            record.as_of = read_value(TRANSFORMS["date"], name, value, self.locale).value
        else:
            self._warn_of_unknown(name, record.kind, entry)

    def _reserve_key(self, key: str, line: int) -> None:
        """Note the line on which a key is used. Raises BadEntry if an earlier one has it."""
        if key in self.line_of_key:
            raise BadEntry(f"the key {key[:_KEY_SHOWN_MAX]} is already used on line {self.line_of_key[key]}")
        if key:
            self.line_of_key[key] = line

    def _warn_of_unknown(self, name: str, kind: str, entry: FileEntry) -> None:
        if name not in self.unknown_fields and len(self.unknown_fields) < MAX_FAULTS_NAMED:
            self.unknown_fields.add(name)
            why = f"{name[:60]!r} is not a field of {kind}{suggest(name, KINDS[kind])}"
            self.ctx.report("unknown_field", f"{self.name}:{entry.line}: {why}")

    def _identified(self, key: Any, written_kind: Any) -> Record:
        """Return an empty record with its kind and key."""
        kind = kind_name(str(written_kind or "facility"))
        if kind is None:
            raise BadEntry(f"entityType {str(written_kind)[:60]!r} is not one of {', '.join(KINDS)}")
        if not self.needs_keys:
            return Record(kind, "")
        if type(key) not in (str, int) or not str(key).strip():
            raise BadEntry("`key` is required, and must be text")
        written = str(key).strip().lower()
        record = Record(kind, full_key(self.ctx.connector.namespace, written))
        if ":" in written and written != record.key:  # another source's key: this record speaks of that one
            record.relate("same_as", written, METHOD, written)
        return record

    def _claim(self, record: Record, name: str, value: Any) -> None:
        value = written_as_text(value)
        if value is None:
            if self.ctx.connector.is_correction:
                record.claims[name] = Claim(None, METHOD, "null")
        elif isinstance(value, Claim):  # a table's cell
            record.claims[name] = value
        elif name in ("operatorName", "providerName") and isinstance(value, str) and "[[" in value:
            self._refer(record, "operator", value)
        elif isinstance(value, int | float) or (isinstance(value, str) and len(value) <= _LONGEST_SHARED):
            record.claims[name] = shared_claim(record.kind, name, value, self.locale)
        elif value:
            record.claims[name] = claim_of(record.kind, name, value, self.locale)

    def _refer(self, record: Record, name: str, value: Any) -> None:
        """Read a field that refers to other records."""
        references = references_in(value)
        if references is None:
            raise BadEntry(f'{name} must be a reference such as "[[key]]", or a list of them')
        for reference in references:
            if name == "operator":
                self._refer_to_operator(record, reference)
            else:
                self._relate(record, PREDICATE_BY_FIELD[name], reference)

    def _refer_to_operator(self, record: Record, reference: Reference) -> None:
        """Read an operator, which may be a plain name, a link, or a link with a name as its label."""
        is_a_name = reference.key == reference.words.strip() and ":" not in reference.key
        label = reference.key if is_a_name else reference.label
        if label and "operatorName" in KINDS[record.kind] and not record.get("operatorName"):
            record.set("operatorName", label, METHOD, reference.words)
        if not is_a_name:
            self._relate(record, PREDICATE_BY_FIELD["operator"], reference)

    def _relate(self, record: Record, predicate: Predicate, reference: Reference) -> None:
        target = reference.key if ":" in reference.key else self.ctx.key(reference.key)
        record.relate(predicate, target, METHOD, reference.words)


def _qualify(record: Record, qualifiers: Any) -> None:
    """Restore an export's qualifiers, so that "at least 10 MW" does not come back as 10 MW."""
    if not isinstance(qualifiers, dict):
        return
    for name, qualifier in qualifiers.items():
        if qualifier not in get_args(Qualifier):
            raise BadEntry(f"qualifiers: each must be one of {', '.join(get_args(Qualifier))}")
        if name in record.claims:
            record.claims[name] = record.claims[name]._replace(qualifier=qualifier)
