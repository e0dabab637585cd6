"""Corrects or hides an entity at once, and takes that back.

Each corrected field is a record of the source `MANUAL`, which names its entity by id. So it is
matched, chosen, cited and kept in history as any other record is.
"""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.extractors import FIELD_ALIASES
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.extract.values import Locale, field_reader
from dci_scrapy.index import identity
from dci_scrapy.model.entity import HIDDEN, MANUAL
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.plausibility import IDENTIFIED_BY, implausibilities
from dci_scrapy.model.record import Claim, Record, Relation, clip_quote
from dci_scrapy.ops.match_review import local_author, named_entities
from dci_scrapy.publish.references import nearest_key
from dci_scrapy.publish.rematch import apply_policy
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.store import entities, records, references, statements
from dci_scrapy.store.database import open_database
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.text.credentials import hide_credentials

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

METHOD = "correction"
_BLANKS = ("", "null")
_NO_SOURCE = "dci:correct"  # in place of a URL


class Correction(NamedTuple):
    """One field that a person set, or with the field `hidden`, an entity that they hid."""

    entity_id: str
    field: str
    value: Any
    author: str
    at: str
    note: str
    source: str | None


class Corrected(NamedTuple):
    """The outcome of correcting an entity, or of taking corrections back."""

    entity_id: str
    name: str
    corrections: list[Correction]  # those that were made or taken back
    snapshot: int


def correct(
    settings: "BaseSettings",
    reference: str,
    values: Mapping[str, Any],
    *,
    hide: bool = False,
    source: str | None = None,
    note: str = "",
    author: str | None = None,
) -> Corrected:
    """Sets fields of the entity with this id or key, or hides it. A value of None blanks its field."""
    if source and urlsplit(source).scheme not in ("http", "https"):
        raise ConfigError(f"The source must be an http or https URL, not {source!r}")
    method = f"{METHOD}:{author or local_author()}"
    apply_policy(settings)
    with publishing(open_database(settings)) as conn:
        entity = _one_entity(IndexView(conn, settings), reference.strip().lower())
        claims = _checked_claims(entity, values, method, note)
        if hide:
            claims[HIDDEN] = Claim(True, method, clip_quote(note), "high")

        writer = SnapshotWriter(conn)
        writer.describe(MANUAL)
        earlier = [each.record_id for each in entity.citations if each.connector == MANUAL.id]
        replaced = [each for each in records.by_ids(conn, earlier) if _field_of(each) in claims]
        writer.withdraw([each.id for each in replaced], "source")
        url = hide_credentials(source) if source else _NO_SOURCE
        new = [_stored(writer, entity, name, claim, url, note) for name, claim in claims.items()]
        writer.add(new)
        snapshot = writer.close("correction")
        return Corrected(entity.id, entity.name, list(map(_correction, new)), snapshot.id)


def undo(settings: "BaseSettings", reference: str, fields: Collection[str] = ()) -> Corrected:
    """Takes back an entity's corrections of these fields, or all of them. `hidden` is such a field."""
    reference = reference.strip().lower()
    fields = {FIELD_ALIASES.get(name, name) for name in fields}
    if fields & {"lat", "lng"}:
        fields |= {"lat", "lng", "geoPrecision"}
    if "investment" in fields:
        fields.add("investmentUsd")
    apply_policy(settings)
    with publishing(open_database(settings)) as conn:
        made = _corrections_of(IndexView(conn, settings), reference)
        undone = [record for record in made if not fields or _field_of(record) in fields]
        if not undone:
            what = f" of {', '.join(sorted(fields))}" if fields else ""
            raise ConfigError(f"{reference} has no correction{what} to take back. `dci correct --list` shows them all")
        corrections = list(map(_correction, undone))
        entity_id = corrections[-1].entity_id
        writer = SnapshotWriter(conn)
        writer.wanted_ids[references.loose(conn).get(entity_id) or ""] = entity_id
        writer.withdraw([record.id for record in undone], "source")
        snapshot = writer.close("correction")
        found = named_entities(IndexView(conn, settings), entity_id)
        return Corrected(entity_id, found[0].name if found else reference, corrections, snapshot.id)


def all_corrections(conn: Connection) -> list[Correction]:
    """Returns what `dci correct` has set and hidden, the oldest first."""
    return list(map(_correction, _manual_records(conn)))


def _one_entity(index: IndexView, reference: str) -> Published:
    found = named_entities(index, reference)
    if len(found) == 1:
        return found[0]
    if found:
        raise ConfigError(f"Several entities have the key {reference}. Give one id: {', '.join(e.id for e in found)}")
    if any(_field_of(record) == HIDDEN for record in _corrections_of(index, reference)):
        raise ConfigError(f"{reference} is hidden. `dci correct {reference} --hide --undo` shows it again")
    nearest = nearest_key(reference, references.keys_of_sources(index.conn, index.sources.keys() - {MANUAL.id}))
    hint = f" The nearest key is {nearest}" if nearest else ""
    raise ConfigError(f"No record or entity {reference!r} is in the index.{hint}")


def _corrections_of(index: IndexView, reference: str) -> list[StoredRecord]:
    """Returns the corrections of the entity with this id or key, which may be hidden."""
    visible = named_entities(index, reference)
    if visible:
        cited = [each.record_id for entity in visible for each in entity.citations if each.connector == MANUAL.id]
        return sorted(records.by_ids(index.conn, cited))

    made = _manual_records(index.conn)
    meanings = references.loose(index.conn)
    for entity_id in dict.fromkeys(_entity_id_of(record) for record in reversed(made)):
        last_shown = entities.last_version(index.conn, entity_id)
        citations = last_shown.citations() if last_shown else []
        names = {entity_id, meanings.get(entity_id)}
        names.update(name for each in citations for name in (each.key, each.lineage))
        if reference in names:
            return [record for record in made if _entity_id_of(record) in names]
    return []


def _manual_records(conn: Connection) -> list[StoredRecord]:
    return sorted(records.by_ids(conn, records.live_ids(conn, MANUAL.id)))


def _checked_claims(entity: Published, values: Mapping[str, Any], method: str, note: str) -> dict[str, Claim]:
    """Reads each value as a source's would be read, and refuses what cannot be true."""
    claims = {}
    for written_name, written in values.items():
        name = FIELD_ALIASES.get(written_name, written_name)
        claims[name] = _claim(entity.kind, name, written, method, note)
    if ("lat" in claims) != ("lng" in claims):
        raise ConfigError("Give `lat` and `lng` together")
    if "investment" in claims and "investmentUsd" not in claims:
        claims["investmentUsd"] = _dollars(claims["investment"])
    for name in IDENTIFIED_BY.get(entity.kind, ("name",)):
        if name in claims and claims[name].value is None:
            raise ConfigError(f"`{name}` cannot be blanked. To remove the entity, use --hide")

    named = {"name": Claim(entity.name, method)} | claims  # a name may say that it is a campus
    for finding in implausibilities(Record(entity.kind, entity.id, named), clock.now()):
        if finding.level == "error" and finding.field in claims:
            raise ConfigError(finding.message)
    return claims


def _dollars(investment: Claim) -> Claim:
    """Returns the same sum as `investmentUsd`. Another currency blanks it, as it is no longer known."""
    is_in_dollars = investment.value and investment.value["currency"] == "USD"
    return investment._replace(value=investment.value["amount"] if is_in_dollars else None)


def _claim(kind: str, name: str, written: Any, method: str, note: str) -> Claim:
    fields = KINDS[kind]
    if name not in fields:
        raise ConfigError(f"{name!r} is not a field of a {kind}{suggest(name, fields)}")
    quote = clip_quote(f"{written} ({note})" if note else str(written))
    if written is None or (isinstance(written, str) and written.strip().lower() in _BLANKS):
        return Claim(None, method, clip_quote(note or "null"), "high")
    reading = field_reader(kind, name)(written, Locale("file:", None))
    if reading is None:
        choices = f". Give one of: {', '.join(fields[name].choices)}" if fields[name].choices else ""
        raise ConfigError(f"{name}: {written!r} cannot be read as a {fields[name].type}{choices}")
    is_whole = isinstance(reading.value, float) and reading.value.is_integer()
    value = int(reading.value) if is_whole else reading.value
    return Claim(value, method, quote, "high", reading.qualifier)


def _stored(writer: SnapshotWriter, entity: Published, name: str, claim: Claim, url: str, note: str) -> StoredRecord:
    now = clock.now()
    key = f"{METHOD}:{entity.id}/{name.lower()}"
    record = Record(entity.kind, key, {name: claim}, as_of=now.strftime("%Y-%m-%dT%H:%M:%SZ"))
    record.relations.append(Relation("same_as", entity.id, claim.method, note))
    statement = statements.encode(record)
    digest, value_digest = statements.digests(record, statement)
    return StoredRecord(
        id=next(writer.record_ids),
        lineage=identity.make_id(entity.kind, MANUAL.id, key),
        connector=MANUAL.id,
        document_id=MANUAL.id,
        key=key,
        kind=entity.kind,
        name=None,
        url=url,
        statement=statement,
        digest=digest,
        value_digest=value_digest,
        body_hash=None,
        fetched_at=now,
        version="",
        cause="source",
        end_cause=None,
        valid_from=writer.number,
        valid_to=None,
    )


def _correction(stored: StoredRecord) -> Correction:
    record = stored.record()
    ((name, claim),) = record.claims.items()
    return Correction(
        entity_id=_entity_id_of(stored),
        field=name,
        value=claim.value,
        author=claim.method.partition(":")[2],
        at=record.as_of or "",
        note=record.relations[0].quote,
        source=None if stored.url == _NO_SOURCE else stored.url,
    )


def _field_of(stored: StoredRecord) -> str:
    return next(iter(stored.record().claims))


def _entity_id_of(stored: StoredRecord) -> str:
    return stored.key.partition(":")[2].partition("/")[0]
