"""Keeps the entities' profiles in step with the published index, at a cost that follows the changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from hashlib import sha256
from itertools import count
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection

from dci_scrapy import __version__
from dci_scrapy.config.companies import directory_of
from dci_scrapy.config.markets import MarketsFile
from dci_scrapy.index.derived.markets import Markets
from dci_scrapy.index.derived.profile import Profile, Profiler
from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Source
from dci_scrapy.publish.second_core import MapBatches
from dci_scrapy.resources import bundled
from dci_scrapy.store import company_names, profiles, published, snapshots
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.profiles import SourceSet, State
from dci_scrapy.store.sql import next_number
from dci_scrapy.store.tables import search

# Each release derives all values again. Raise this to have that happen between releases.
METHOD = 3


def is_current(conn: Connection) -> bool:
    state = profiles.state(conn)
    latest = snapshots.latest(conn).id
    return latest == 0 or (state.snapshot == latest and state.inputs == _inputs(conn, state))


def catch_up(conn: Connection) -> None:
    """Profiles the entities published since the last call. The caller holds the publishing lock.

    If the method, the companies or the markets have changed, it profiles all of every snapshot.
    """
    ProfileWriter(conn).finish()


def profiler_in_force(conn: Connection) -> Profiler:
    return _profiler(_policy_body(conn), profiles.state(conn).own_markets)


def profile_row(profiler: Profiler, entity: Published, row: EntityRow, source_set: int, number: int) -> tuple[Any, ...]:
    """Returns a row of `store.tables.profiles`."""
    return _profiled(profiler, entity, row).row(number, source_set)


class _Profiled(NamedTuple):
    """One version of an entity, with its profile."""

    entity_row: int
    id: str
    valid_from: int
    valid_to: int | None
    connectors: frozenset[str]
    profile: Profile

    def row(self, number: int, source_set: int) -> tuple[Any, ...]:
        return number, self.entity_row, self.id, source_set, self.valid_from, self.valid_to, *self.profile


def _profile_all(policy_body: str, own_markets: str, rows: list[EntityRow]) -> list[_Profiled]:
    """Profiles entities from all of their sources. It needs no database, so another process can do it."""
    profiler = _profiler(policy_body, own_markets)
    return [_profiled(profiler, published.decode(row), row) for row in rows]


def _profiled(profiler: Profiler, entity: Published, row: EntityRow) -> _Profiled:
    connectors = frozenset([citation.connector for citation in entity.citations])
    return _Profiled(row.row, row.id, row.valid_from, row.valid_to, connectors, profiler.profile(entity))


class ProfileWriter:
    """Gives each entity a profile from all of its sources, and one without those that are restricted.

    It begins with the stored entities that lack theirs. Those that are stored later are given to `add`.
    """

    def __init__(self, conn: Connection, map_batches: MapBatches = map) -> None:
        self.conn = conn
        self._map_batches = map_batches
        self._state = profiles.state(conn)
        inputs = _inputs(conn, self._state)
        if inputs != self._state.inputs:
            profiles.clear(conn)
            self._state = self._state._replace(snapshot=0, inputs=inputs)
        sources = snapshots.sources_at(conn).values()
        self.restricted = {source.id for source in sources if source.license_policy == "restricted"}
        self.set_numbers = profiles.known_source_sets(conn)
        self.partial_sets: dict[frozenset[str], list[SourceSet]] = defaultdict(list)
        for source_set in self.set_numbers:
            if not source_set.is_whole:
                self.partial_sets[source_set.connectors].append(source_set)
        self.numbers = count(next_number(conn, search.profiles.c.number))
        self.touched_companies: set[str] = set()
        self.has_touched_organisation = False
        self._sources_by_snapshot: dict[int, dict[str, Source]] = {}
        self._add_public_profiles()
        self.add(profiles.entities_begun_after(conn, self._state.snapshot))

    def add(self, batches: Iterable[list[EntityRow]]) -> None:
        """Profiles stored entities. Another process may do so while this one makes the next batch."""
        profile_all = partial(_profile_all, _policy_body(self.conn), self._state.own_markets)
        for profiled in self._map_batches(profile_all, filter(None, batches)):
            self._store(profiled)

    def finish(self) -> None:
        """Ends the profiles of entities that have ended, and notes that all are up to date."""
        for kind, company_key, item in profiles.end_those_ended_after(self.conn, self._state.snapshot):
            self._touch(kind, company_key, item)
        self._name_companies()
        profiles.set_state(self.conn, self._state._replace(snapshot=snapshots.latest(self.conn).id))

    def _add_public_profiles(self) -> None:
        """Profiles earlier entities once more, where one of their sources has become restricted."""
        for source_set, number in list(self.set_numbers.items()):
            public = self._add_public_set(source_set.connectors) if source_set.is_whole else None
            if public:
                self._add_partial(public, profiles.entities_with_sets(self.conn, [number]))

    def _store(self, profiled: list[_Profiled]) -> None:
        whole = []
        mixed: dict[SourceSet, list[int]] = defaultdict(list)
        for each in profiled:
            source_set = SourceSet(each.connectors, each.connectors)
            if source_set not in self.set_numbers:
                self._add_set(source_set)
                self._add_public_set(each.connectors)
            whole.append(self._row(each, source_set))
            for partial_set in self.partial_sets[each.connectors]:
                mixed[partial_set].append(each.entity_row)
        profiles.add(self.conn, whole)
        for partial_set, rows in mixed.items():
            self._add_partial(partial_set, rows)

    def _name_companies(self) -> None:
        partial_numbers = [number for each, number in self.set_numbers.items() if not each.is_whole]
        live = profiles.seen_at(None, partial_numbers)
        if self.has_touched_organisation:
            self.touched_companies |= company_names.keys_with_items(self.conn, live)
        company_names.store_for_views(
            company_names.CompanyNames(self.conn, [live]),
            self.touched_companies,
        )

    def _add_set(self, source_set: SourceSet) -> None:
        self.set_numbers[source_set] = len(self.set_numbers) + 1
        profiles.add_source_set(self.conn, self.set_numbers[source_set], source_set)

    def _add_public_set(self, connectors: frozenset[str]) -> SourceSet | None:
        """Adds and returns the set without restricted sources, if it is needed and new."""
        public = SourceSet(connectors, connectors - self.restricted)
        if not public.shown or public in self.set_numbers:
            return None
        self._add_set(public)
        self.partial_sets[connectors].append(public)
        return public

    def _add_partial(self, source_set: SourceSet, entity_rows: list[int]) -> None:
        profiler = profiler_in_force(self.conn)
        for batch in profiles.entity_batches(self.conn, entity_rows):
            by_snapshot: dict[int, dict[int, EntityRow]] = defaultdict(dict)
            for row in batch:
                by_snapshot[row.valid_from][row.row] = row
            made = []
            for snapshot, versions in by_snapshot.items():
                sources = self._sources(snapshot, source_set.shown)
                for entity in published.seen_from(self.conn, versions.values(), sources):
                    made.append(self._row(_profiled(profiler, entity, versions[entity.row]), source_set))
            profiles.add(self.conn, made)

    def _sources(self, snapshot: int, shown: frozenset[str]) -> Mapping[str, Source]:
        if snapshot not in self._sources_by_snapshot:
            self._sources_by_snapshot[snapshot] = snapshots.sources_at(self.conn, snapshot)
        sources = self._sources_by_snapshot[snapshot]
        return {name: source for name, source in sources.items() if name in shown}

    def _row(self, profiled: _Profiled, source_set: SourceSet) -> tuple[Any, ...]:
        profile = profiled.profile
        self._touch(profile.kind, profile.company_key, profile.wikidata)
        return profiled.row(next(self.numbers), self.set_numbers[source_set])

    def _touch(self, kind: str, company_key: str | None, item: str | None) -> None:
        if company_key:
            self.touched_companies.add(company_key)
        if kind == "operator" or item:
            self.has_touched_organisation = True


def _policy_body(conn: Connection) -> str:
    stored = snapshots.policy_in_force(conn)
    return stored.body if stored else "{}"


def _inputs(conn: Connection, state: State) -> str:
    """Returns a digest of all that a profile depends on, other than its entity."""
    return _digest(_policy_body(conn), state.own_markets)


@lru_cache(maxsize=4)
def _digest(policy_body: str, own_markets: str) -> str:
    operators = orjson.loads(policy_body).get("operators", {})
    return sha256(
        orjson.dumps([__version__, METHOD, _bundled_lists(), operators, own_markets]),
    ).hexdigest()


@cache
def _bundled_lists() -> list[str]:
    return [(bundled("config") / name).read_text("utf-8") for name in ("markets.yaml", "companies.yaml")]


@lru_cache(maxsize=4)
def _profiler(policy_body: str, own_markets: str) -> Profiler:
    markets = Markets(MarketsFile.model_validate_json(own_markets).over_bundled())
    return Profiler(directory_of(policy_body), markets)
