"""One snapshot in the making: records are added and withdrawn, and their entities resolved again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.extract.versions import code_digest
from dci_scrapy.index.identity import digest_of
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.search.blocking import key_block
from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.publish import doubts, references
from dci_scrapy.publish.derivation import ProfileWriter
from dci_scrapy.publish.entity_writer import EntityWriter
from dci_scrapy.publish.filing import Filer
from dci_scrapy.publish.second_core import MapBatches
from dci_scrapy.publish.surveys import stored_config
from dci_scrapy.store import (
    blocks,
    entities,
    match_decisions,
    records,
    restrictions,
    snapshots,
    staleness,
    statements,
    tables,
)
from dci_scrapy.store.database import Database
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import batches, next_number

RESOLVE_BATCH = 500
_MATCHING_CODE = (
    "index/matching",
    "index/field_selection.py",
    "index/timelines.py",
    "publish/filing.py",
    "publish/surveys.py",
    "text/addresses.py",
    "text/codes.py",
    "text/companies.py",
    "text/places.py",
    "text/data/cities.tsv.zst",
)


@contextmanager
def publishing(database: Database) -> Iterator[Connection]:
    """Opens a transaction under the one lock that every writer of the index takes."""
    with database.write() as conn:
        database.lock(conn, "publish")
        yield conn


@cache
def matcher_digest() -> str:
    """Returns a digest of the code that makes entities. An index that other code made is rebuilt."""
    return digest_of([code_digest(path) for path in _MATCHING_CODE])


class SnapshotWriter:
    """Collects changes to records and decisions. `close` turns them into a snapshot.

    `map_batches` does the work that needs no database, which may thus be shared with another process.
    """

    def __init__(self, conn: Connection, map_batches: MapBatches = map) -> None:
        stored = snapshots.policy_in_force(conn)
        assert stored, "a policy is applied before anything is published"
        self.conn = conn
        self.previous = snapshots.latest(conn)
        self.number = self.previous.id + 1
        self.config = stored_config(stored.body)
        self.accepted = set(stored.accepted)
        self.sources = snapshots.sources_at(conn)
        self.first_record_id = next_number(conn, tables.records.c.id)
        self.record_ids = count(self.first_record_id)
        self.issues: list[Issue] = []
        self.wanted_ids: dict[str, str] = {}  # record key → the id for its entity, if that is new
        self._map_batches = map_batches
        self._filer = Filer(conn, stored.body, self.sources, map_batches)
        self._has_news = False
        self._is_rebuilt = False
        self._reconsidered_keys: set[str] = set()
        self._doubtful_references: set[str] = set()  # keys and ids that may name no live record
        if stored.matcher != matcher_digest():
            current = stored._replace(id=stored.id + 1, matcher=matcher_digest(), applied_at=clock.now())
            snapshots.add_policy(conn, current)
            self.rebuild()

    def describe(self, source: Source) -> None:
        """Records a source's priority and licence. A change to them may change which values win."""
        source = restrictions.applied_to(self.conn, source)
        if self.sources.get(source.id) == source:
            return
        ids = records.live_ids(self.conn, source.id)
        self._filer.unfile(ids)
        snapshots.describe_source(self.conn, source, self.number)
        self.sources[source.id] = source
        self._file_again(ids)
        self._has_news |= bool(ids)

    def add(self, new: list[StoredRecord]) -> None:
        targets = []
        for record in new:
            town, its_targets = statements.outline(record.statement)
            targets += [(record.id, target) for target in its_targets]
            self._file(record, town)
        records.add(self.conn, new, targets)
        self._has_news |= bool(new)

    def withdraw(self, ids: Iterable[int], cause: str) -> None:
        ids = list(ids)
        records.end(self.conn, ids, self.number, cause)
        self._filer.unfile(ids)
        self._doubtful_references.update(records.keys_of(self.conn, ids))
        self._has_news |= bool(ids)

    def reconsider(self, keys: Iterable[str]) -> None:
        """Resolves the records with these keys again, as a decision on them was made or ended."""
        keys = set(keys)
        self._reconsidered_keys |= keys
        self._doubtful_references |= keys

    def rebuild(self) -> None:
        """Resolves every record again, as a new policy demands."""
        if self._is_rebuilt:
            return
        self._is_rebuilt = True
        blocks.clear(self.conn)
        self._file_again(records.live_ids(self.conn))
        self.reconsider(key for row in match_decisions.in_force(self.conn) for key in row.keys)

    def close(self, cause: str, run_id: str | None = None, connector: str | None = None) -> Snapshot:
        """Returns the new snapshot, or the previous one if nothing changed."""
        self._filer.flush()
        for source in sorted(self._filer.doubting_sources):
            self._settle_doubts(source)
        decisions = match_decisions.in_force(self.conn)
        meanings, lapsed = self._follow_references({key for row in decisions for key in row.keys})
        current_keys = {reference: key for reference, key in meanings.items() if key}
        policy = Policy(self.config, [row.decision() for row in decisions], current_keys)

        record_ids = self._waiting(policy)
        writer = EntityWriter(self.conn, self.number, self.previous.digest, self._permitted_sources(), policy)
        writer.wanted_ids = self.wanted_ids
        profile_writer = ProfileWriter(self.conn, self._map_batches)
        profile_writer.add(self._write_entities(writer, record_ids))
        self.issues += writer.issues
        self._report_unmatched(connector, meanings, lapsed)

        snapshot = self.previous
        if self._has_news or writer.changes.total():
            snapshot = self._add_snapshot(writer, cause, run_id, connector)
        profile_writer.finish()
        return snapshot

    def _write_entities(self, writer: EntityWriter, record_ids: list[int]) -> Iterator[list[EntityRow]]:
        """Stores the entities of these records, and yields each batch of new rows."""
        new_loners = {record_id for record_id in self._filer.loners if record_id >= self.first_record_id}
        # A loner that replaces an older record is reached from that one.
        yield from self._resolve(writer, [each for each in record_ids if each not in new_loners])
        new_loners -= writer.resolved
        for drafts in batches(self._filer.drafts_of(new_loners), RESOLVE_BATCH):
            yield writer.add_loners(drafts)
        yield from self._resolve(writer, sorted(new_loners))

    def _resolve(self, writer: EntityWriter, record_ids: list[int]) -> Iterator[list[EntityRow]]:
        unresolved = (record_id for record_id in record_ids if record_id not in writer.resolved)
        for batch in batches(unresolved, RESOLVE_BATCH):
            yield writer.resolve(batch, self._filer.loners)

    def _add_snapshot(self, writer: EntityWriter, cause: str, run_id: str | None, connector: str | None) -> Snapshot:
        changes = {name: writer.changes[name] for name in ("added", "changed", "merged", "removed")}
        total = self.previous.entities + changes["added"] - changes["merged"] - changes["removed"]
        snapshot = Snapshot(self.number, clock.now(), cause, run_id, connector, writer.digest, total, changes)
        snapshots.add(self.conn, snapshot)
        return snapshot

    def _file(self, record: StoredRecord, town: str) -> None:
        self._filer.file(record.id, town)
        source = self.sources[record.connector]
        if source.corrections:
            self._doubtful_references |= record.member(source).targets()

    def _file_again(self, ids: list[int]) -> None:
        for batch in batches(ids):
            for record in records.by_ids(self.conn, batch):
                town, _ = statements.outline(record.statement)
                self._file(record, town)

    def _permitted_sources(self) -> dict[str, Source]:
        return {
            name: source
            for name, source in self.sources.items()
            if source.license_policy != "restricted" or name in self.accepted
        }

    def _waiting(self, policy: Policy) -> list[int]:
        """Returns the ids of the records to resolve. Those that share blocks are near each other."""
        others = self._filer.settle()
        others.update(entities.joined_among(self.conn, staleness.update(self.conn, clock.now())))
        keys = self._reconsidered_keys | set(map(policy.current_key, self._reconsidered_keys))
        for ids in blocks.filed_under(self.conn, map(key_block, keys)).values():
            others.update(ids)
        localities = self._filer.localities
        return [*sorted(localities, key=localities.__getitem__), *sorted(others - localities.keys())]

    def _settle_doubts(self, source: str) -> None:
        """Gives a connector's records the claims that stand once all of its pages are compared."""
        changed = doubts.changed_statements(self.conn, source)
        for change in changed:
            self.issues += change.issues()

        # A version that this snapshot made is mended in place. An older one is history, and ends.
        fresh = [each.record.id for each in changed if each.record.valid_from == self.number]
        older = [each.record.id for each in changed if each.record.valid_from != self.number]
        self._filer.unfile(fresh)
        self.withdraw(older, "source")
        for record, statement, _ in changed:
            version = record._replace(statement=statement)
            if record.valid_from == self.number:
                doubts.rewrite(self.conn, version)
                self._file_again([version.id])
            else:
                self.add([version._replace(id=next(self.record_ids), valid_from=self.number, cause="source")])
        self._filer.flush()

    def _follow_references(self, decided_keys: set[str]) -> tuple[dict[str, str | None], set[str]]:
        """Returns what each loose reference means, and the references that have just lost their record."""
        if not (decided_keys or any(source.corrections for source in self.sources.values())):
            return {}, set()
        before, after = references.follow(self.conn, self.sources, decided_keys, self._doubtful_references)
        changed = {reference for reference, _ in before.items() ^ after.items()}
        self._reconsidered_keys |= changed
        self._reconsidered_keys.update(filter(None, map(before.get, changed)))
        return after, {reference for reference in changed & after.keys() if after[reference] is None}

    def _report_unmatched(self, connector: str | None, meanings: dict[str, str | None], lapsed: set[str]) -> None:
        """Reports all unmatched corrections of the connector that ran, and any that have just lapsed."""
        unmatched: list[tuple[Member, str]] = []
        source = self.sources.get(connector or "")
        if source and source.corrections:
            unmatched += references.unmatched_corrections(self.conn, source, meanings)
        for target, stored in references.corrections_by_target(self.conn, self.sources, lapsed).items():
            others = [record for record in stored if record.connector != connector]
            unmatched += [(record.member(self.sources[record.connector]), target) for record in others]
        self.issues += references.unmatched_issues(self.conn, self._permitted_sources(), unmatched)
