"""The published index as one reader may see it. Rights are enforced here, for every output."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

import orjson
from sqlalchemy import Connection, Table, select, true

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.index.derived.profile import Profiler
from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Join, Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish import derivation
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.store import pairs, profiles, published, reading, records, snapshots
from dci_scrapy.store.company_names import CompanyNames, Memory
from dci_scrapy.store.entities import Citation, EntityRow
from dci_scrapy.store.lookup import Lookup
from dci_scrapy.store.profiles import SourceSet, Visible
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import AnyRow
from dci_scrapy.store.writes import kept_until_write

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

__all__ = ["IndexView", "Published", "key_of", "open_index"]

Json = dict[str, Any]
Found = TypeVar("Found")
_STORED_DERIVED = ("label", "country", "subdivision", "county", "town", "market")


class IndexView:
    """One snapshot, with only the sources that the reader may see and has asked for."""

    def __init__(
        self,
        conn: Connection,
        settings: "BaseSettings",
        snapshot: int | None = None,
        only: Collection[str] = (),
        kept: dict[Hashable, Any] | None = None,
    ) -> None:
        """With `only`, values are chosen again from those sources alone.

        `kept` holds what earlier readers found, if nothing has been written since.
        """
        self.conn = conn
        self._kept = {} if kept is None else kept
        self.snapshot = self._read(snapshots.latest) if snapshot is None else snapshots.get(conn, snapshot)
        today = self._read(snapshots.sources_at)
        unknown = sorted(set(only) - today.keys())
        if unknown:
            known = ", ".join(name for name in sorted(today) if is_permitted(today[name], settings))
            raise ConfigError(f"No source {', '.join(unknown)} is in the index, which has: {known}")

        self.sources: dict[str, Source] = {}
        self.barred: dict[str, Source] = {}
        self._all_sources = today if snapshot is None else snapshots.sources_at(conn, snapshot)
        for name, source in self._all_sources.items():
            if only and name not in only:
                continue
            # A source that has since become restricted is so in every snapshot.
            if is_permitted(today.get(name, source), settings):
                self.sources[name] = source
            else:
                self.barred[name] = source
        self._now = clock.now()

    def _read(self, read: Callable[[Connection], Found]) -> Found:
        """Calls a function of the store, unless its result is kept. The result must not be changed."""
        if read not in self._kept:
            self._kept[read] = read(self.conn)
        found: Found = self._kept[read]
        return found

    # Entities

    def entities(self, kinds: Collection[str] = ()) -> Iterator[Published]:
        """Yields every entity, or those of some kinds, in order of id."""
        for rows in reading.entity_batches(self.conn, self.snapshot.id, kinds):
            yield from self.shown(rows)

    def by_reference(self, reference: str) -> list[Published]:
        """Finds entities by id, former id or a source's key."""
        lowered = reference.strip().lower()
        row = reading.by_id(self.conn, self.snapshot.id, lowered)
        if row:
            return self.shown([row])
        keyed = self.shown(reading.by_key(self.conn, self.snapshot.id, lowered))
        return [entity for entity in keyed if any(each.key == lowered for each in entity.citations)]

    def visible(self, rows: Iterable[EntityRow]) -> list[Published]:
        """Returns stored rows as the reader may see them. One with no permitted source is left out."""
        return published.seen_from(self.conn, rows, self.sources)

    def shown(self, rows: Iterable[EntityRow]) -> list[Published]:
        """Like `visible`, with derived values, resolved relations and the last confirmation."""
        entities = self.visible(rows)
        self.add_derived(entities)
        self._resolve_relations(entities)
        self._add_confirmations(entities)
        return entities

    def add_derived(self, entities: Collection[Published]) -> None:
        by_row = {entity.row: entity for entity in entities}
        for visible in self.profiles:
            for profile in _derived_lookup(visible).rows(self.conn, by_row):
                by_row[profile[0]].derived = self._derived(profile)

    def as_json(self, entity: Published) -> Json:
        """Returns the entity as `dci export` writes it."""
        row = {"id": entity.id, "entityType": entity.kind, **entity.values}
        optional = (
            ("derived", entity.derived),
            ("qualifiers", entity.qualifiers),
            ("relations", entity.relations),
            ("lastConfirmedAt", entity.confirmed_at),
            ("stale", entity.stale),
        )
        for name, part in optional:
            if part:
                row[name] = part
        row["sources"] = [self._source_json(citation) for citation in entity.citations]
        return row

    # Records and sources

    def ids_of(self, keys: Iterable[str]) -> dict[str, str]:
        """Returns the entity that each key is part of, if the reader may see that key."""
        return reading.ids_of_keys(self.conn, self.snapshot.id, keys, self.sources)

    def ids_of_any(self, keys: Collection[str]) -> dict[str, str]:
        """Like `ids_of`, for hidden keys too. Neither the keys nor the ids may be shown as they are."""
        if not keys:
            return {}
        return reading.ids_of_keys(self.conn, self.snapshot.id, keys, self._all_sources)

    def records_of(self, entities: Iterable[Published]) -> dict[int, StoredRecord]:
        return published.records_of(self.conn, entities)

    def reviews_of(self, entities: Collection[Published]) -> dict[str, list[tuple[Join, str]]]:
        """Returns, by entity id, each waiting pair with the other entity's id.

        A pair quotes both of its records, so both must be visible.
        """
        is_latest = self.snapshot.id == snapshots.latest(self.conn).id
        cited = [each.record_id for entity in entities for each in entity.citations]
        by_record = pairs.by_record(self.conn, cited, self.sources) if is_latest else {}
        waiting: dict[str, list[tuple[Join, str]]] = defaultdict(list)
        for entity in entities:
            for citation in entity.citations:
                waiting[entity.id] += by_record.get(citation.record_id, ())
        return waiting

    def record_counts(self, kinds: Collection[str] = ()) -> dict[str, int]:
        return reading.record_counts(self.conn, self.snapshot.id, self.sources, kinds)

    def rights_blocks(self, kinds: Collection[str] = ()) -> dict[str, int]:
        """Returns how many records of each barred source are left out."""
        return reading.record_counts(self.conn, self.snapshot.id, self.barred, kinds)

    def awaiting_policy(self) -> list[str]:
        """Lists the sources that the reader accepts, but that `dci policy` has taken out of the index."""
        restricted = [name for name, source in self.sources.items() if source.license_policy == "restricted"]
        policy = snapshots.policy_in_force(self.conn) if restricted else None
        return sorted(set(restricted) - set(policy.accepted)) if policy else []

    # Profiles

    @cached_property
    def profiler(self) -> Profiler:
        """The companies and markets in force."""
        return self._read(derivation.profiler_in_force)

    @property
    def profile_state(self) -> profiles.State:
        return self._read(profiles.state)

    @cached_property
    def company_names(self) -> CompanyNames:
        snapshot, inputs = self.snapshot, self.profile_state.inputs
        memory = _memory_of(
            self.conn.engine,
            snapshot.id,
            snapshot.created_at,
            inputs,
            frozenset(self.sources),
        )
        return CompanyNames(self.conn, self.profiles, memory)

    @cached_property
    def profiles(self) -> list[Visible]:
        """Exactly one profile for each visible entity, made from the visible sources alone.

        Those with all of an entity's sources, and with all but the restricted, are stored. For
        any other choice of sources they are made now, in a temporary table.
        """
        sees_all = self.sources.keys() == self._all_sources.keys()
        stored = self._read(_partial_source_sets if sees_all else profiles.known_source_sets)
        unseen, missing = [], []
        for source_set, number in stored.items():
            wanted = SourceSet(
                source_set.connectors,
                source_set.connectors.intersection(self.sources),
            )
            if sees_all or source_set != wanted:
                unseen.append(number)
            if source_set.is_whole and wanted.shown and wanted not in stored:
                missing.append(number)
        found = [profiles.seen_at(self.snapshot.id, unseen)]
        if missing:
            found.append(Visible(self._make_profiles(missing), true()))
        return found

    def _make_profiles(self, source_sets: list[int]) -> Table:
        table = profiles.temporary_table(self.conn)
        numbers = count(1)
        wanted = profiles.entities_with_sets(self.conn, source_sets, self.snapshot.id)
        for batch in profiles.entity_batches(self.conn, wanted):
            rows = {row.row: row for row in batch}
            made = [
                derivation.profile_row(self.profiler, entity, rows[entity.row], 0, next(numbers))
                for entity in self.visible(batch)
            ]
            profiles.add(self.conn, made, table)
        return table

    def _derived(self, profile: AnyRow) -> Json:
        _row, company_key, methods_json, label, country, subdivision, county, town, market = profile
        names = self.company_names
        methods = orjson.loads(methods_json)
        if company_key in names.identified:
            methods["company"] = "Wikidata item"
        methods.pop("parent", None)
        parent = names.parent(company_key)
        if parent:
            methods["parent"] = parent.method
        values = {
            "label": label,
            "company": names.name(company_key),
            "parent": parent.name if parent else None,
            "country": country,
            "subdivision": subdivision,
            "county": county,
            "town": town,
            "market": market,
            "methods": methods,
        }
        return {name: value for name, value in values.items() if value}

    def shows_record(self, ref: str) -> bool:
        """Tells whether the reader may see the record with this ref."""
        for entity in self.visible(reading.by_key(self.conn, self.snapshot.id, key_of(ref))):
            if any(citation.ref == ref for citation in entity.citations):
                return True
        return False

    def _resolve_relations(self, entities: list[Published]) -> None:
        """Gives each relation its target's id.

        Matching relates sites by any of their keys, which may be one that the reader cannot see.
        Such a relation gets a visible key of the same target, or is dropped.
        """
        keys = {relation["key"] for entity in entities for relation in entity.relations}
        if not keys:
            return
        ids = self.ids_of(keys)
        hidden = self.ids_of_any(keys - ids.keys())
        stand_ins = {}
        for key in hidden:
            for target in self.visible(reading.by_key(self.conn, self.snapshot.id, key)):
                stand_ins[key] = {"key": target.citations[0].key, "id": target.id}
        for entity in entities:
            resolved = []
            for relation in entity.relations:
                key = relation["key"]
                if key in ids:
                    resolved.append(relation | {"id": ids[key]})
                elif key in stand_ins:
                    resolved.append(relation | stand_ins[key])
                elif key not in hidden:
                    resolved.append(relation)
            entity.relations = resolved

    def _add_confirmations(self, entities: list[Published]) -> None:
        cited = {citation.record_id for entity in entities for citation in entity.citations}
        checks = records.confirmations(self.conn, cited)
        for entity in entities:
            entity.stale = True
            for citation in entity.citations:
                confirmed_at, stale_at = checks.get(citation.record_id, (None, None))
                if confirmed_at:
                    entity.confirmed_at = max(confirmed_at, entity.confirmed_at or confirmed_at)
                if not stale_at or stale_at >= self._now:
                    entity.stale = False

    def _source_json(self, citation: Citation) -> dict[str, str]:
        source = self.sources[citation.connector]
        return {
            "connector": source.id,
            "key": citation.key,
            "url": citation.url,
            "license": source.license,
            "attribution": source.attribution,
        }


@contextmanager
def open_index(
    settings: "BaseSettings",
    snapshot: int | None = None,
    only: Collection[str] = (),
) -> Iterator[IndexView]:
    """Opens one consistent view, once new restrictions and markets have been applied."""
    with bring_up_to_date(settings).read() as conn:
        yield IndexView(conn, settings, snapshot, only, kept_until_write(conn))


def _partial_source_sets(conn: Connection) -> dict[SourceSet, int]:
    return profiles.known_source_sets(conn, only_partial=True)


@lru_cache(maxsize=32)
def _derived_lookup(visible: Visible) -> Lookup:
    table, where = visible
    columns = ("entity_row", "company_key", "methods", *_STORED_DERIVED)
    return Lookup(select(*(table.c[name] for name in columns)).where(where), table.c.entity_row)


@lru_cache(maxsize=16)
def _memory_of(*_view: Hashable) -> Memory:
    """Returns the company names that earlier readers of this very view have looked up."""
    return Memory()


def key_of(ref: str) -> str:
    """Returns the key in a member's `key@document`."""
    return ref.rpartition("@")[0]
