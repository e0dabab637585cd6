"""One snapshot in the making: records are added and withdrawn, and the entities around them resolved again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain, count

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.matching_file import MatchConfig
from dci_scrapy.index import identity, matching
from dci_scrapy.index.identity import Holder
from dci_scrapy.model.entity import Entity, Member, Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.store import entities, records, snapshots, tables
from dci_scrapy.store.database import Database
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.snapshots import Snapshot
from dci_scrapy.store.sql import batches, next_number

RESOLVE_BATCH = 1000


@contextmanager
def publishing(database: Database) -> Iterator[Connection]:
    """A transaction under the one lock that every writer of the index takes."""
    with database.write() as conn:
        database.lock(conn, "publish")
        yield conn


class SnapshotWriter:
    def __init__(self, conn: Connection) -> None:
        stored = snapshots.policy_in_force(conn)
        assert stored, "a policy is applied before anything is published"
        self.conn = conn
        self.previous = snapshots.latest(conn)
        self.number = self.previous.id + 1
        self.policy = _policy(stored.body)
        self.accepted = set(stored.accepted)
        self.sources = snapshots.sources_at(conn)
        self.first_record_id = next_number(conn, tables.records.c.id)
        self.record_ids = count(self.first_record_id)
        self.issues: list[Issue] = []
        self._entity_rows = count(next_number(conn, tables.entities.c.row))
        self._unresolved: dict[int, str] = {}  # record id → its locality
        self._resolved: set[int] = set()
        self._has_news = False
        self._digest = self.previous.digest
        self._changes: Counter[str] = Counter()

    def describe(self, source: Source) -> None:
        """Records a source's priority and licence. A change to them may change which values win."""
        if self.sources.get(source.id) != source:
            snapshots.describe_source(self.conn, source, self.number)
            self.sources[source.id] = source
            self._has_news |= self._refile(records.live_ids(self.conn, source.id))

    def add(self, new: list[StoredRecord]) -> None:
        members = [self._member(record) for record in new]
        targets = {
            (record.id, each.target)
            for record, member in zip(new, members, strict=True)
            for each in member.record.relations
        }
        records.add(self.conn, new, targets)
        records.file_under(self.conn, self._filings(new, members))
        self._has_news |= bool(new)

    def withdraw(self, ids: Iterable[int], cause: str) -> None:
        for batch in batches(ids):
            old = records.by_ids(self.conn, batch)
            records.end(self.conn, batch, self.number, cause)
            records.unfile(self.conn, self._filings(old, map(self._member, old)))
            self._has_news = True

    def rebuild(self) -> None:
        """Resolves every record again, as a new policy demands."""
        records.unfile_all(self.conn)
        self._refile(records.live_ids(self.conn))

    def close(self, cause: str, run_id: str | None = None, connector: str | None = None) -> Snapshot:
        """The new snapshot, or the previous one if nothing changed."""
        waiting = sorted(self._unresolved, key=self._unresolved.__getitem__)
        self._unresolved.clear()
        for batch in batches((record_id for record_id in waiting if record_id not in self._resolved), RESOLVE_BATCH):
            self._resolve(batch)
        if not (self._has_news or self._changes.total()):
            return self.previous
        changes = {name: self._changes[name] for name in ("added", "changed", "merged", "removed")}
        total = self.previous.entities + changes["added"] - changes["merged"] - changes["removed"]
        snapshot = Snapshot(self.number, clock.now(), cause, run_id, connector, self._digest, total, changes)
        snapshots.add(self.conn, snapshot)
        return snapshot

    def _member(self, record: StoredRecord) -> Member:
        return record.member(self.sources[record.connector])

    def _filings(self, stored: list[StoredRecord], members: Iterable[Member]) -> Iterator[tuple[str, int]]:
        """(block, record id) for each block of these records, which now wait to be resolved."""
        for record, member in zip(stored, members, strict=True):
            keys = matching.block_keys(member, self.policy)
            self._unresolved[record.id] = matching.locality(keys)
            yield from ((key, record.id) for key in keys)

    def _refile(self, ids: list[int]) -> bool:
        for batch in batches(ids):
            stored = records.by_ids(self.conn, batch)
            records.file_under(self.conn, self._filings(stored, map(self._member, stored)))
        return bool(ids)

    def _is_barred(self, record: StoredRecord) -> bool:
        return self.sources[record.connector].license_policy == "restricted" and record.connector not in self.accepted

    def _resolve(self, ids: list[int]) -> None:
        stored: dict[str, StoredRecord] = {}  # by ref
        loaded: dict[int, Member | None] = {}

        def admit(found: Iterable[StoredRecord]) -> list[Member]:
            """Decodes each record once, and leaves out those that are not part of the index."""
            admitted = []
            for record in found:
                if record.id not in loaded:
                    counts = record.valid_to is None and not self._is_barred(record)
                    loaded[record.id] = self._member(record) if counts else None
                if member := loaded[record.id]:
                    stored[member.ref] = record
                    admitted.append(member)
            return admitted

        def lookup(keys: set[str]) -> list[Member]:
            filed = records.filed_under(self.conn, keys)
            admit(records.by_ids(self.conn, filed - loaded.keys()))
            return [member for record_id in filed if (member := loaded[record_id])]

        seeds = records.by_ids(self.conn, ids)
        live = admit(seeds)
        gone = [self._member(record) for record in seeds if not loaded[record.id]]
        members: dict[str, Member] = {}
        before: dict[int, EntityRow] = {}
        asked: set[str] = set()
        known: dict[str, matching.Facts] = {}
        lineages = {record.lineage for record in seeds}
        while live or gone:
            reached = matching.neighbourhood(live, gone, lookup, self.policy, known)
            members |= {member.ref: member for member in reached}
            present = {stored[ref].lineage for ref in members}
            found = entities.holding(self.conn, (lineages | present) - asked)
            asked |= lineages | present
            before |= {row.row: row for row in found}
            # An entity is always resolved whole, with whatever now carries on its former members.
            absent = {citation.lineage for row in found for citation in row.citations()} - present
            live, gone = admit(records.live_by_lineage(self.conn, absent)), []
        self._resolved.update(stored[ref].id for ref in members)
        self._replace(list(before.values()), matching.resolve(members.values(), self.policy, known), stored)

    def _replace(self, before: list[EntityRow], after: list[Entity], stored: dict[str, StoredRecord]) -> None:
        groups = [[stored[member.ref].lineage for member in entity.members] for entity in after]
        old = {row.id: row for row in before}
        held = {citation.lineage: Holder(row.born, row.id) for row in before for citation in row.citations()}
        holders = self._with_new_ids(after, groups, identity.inherit_ids(groups, held), set(old))

        new: list[EntityRow] = []
        memberships: list[tuple[int, int]] = []
        ended: dict[int, str | None] = {}
        for entity, holder in zip(after, holders, strict=True):
            fields, evidence = entities.encode(entity, stored)
            former = old.pop(holder.id, None)
            if former and (former.fields, former.evidence) == (fields, evidence):
                continue
            if former:
                ended[former.row] = None
            self._changes["changed" if former else "added"] += 1
            name = entity.values.get("name") or entity.values.get("title")
            digest = identity.entity_digest(entity)
            described = (holder.id, entity.kind, name, fields, evidence, digest, holder.born, len(entity.reviews))
            new.append(EntityRow(next(self._entity_rows), *described, None, self.number, None))
            memberships += [(stored[member.ref].id, new[-1].row) for member in entity.members]
            self.issues += _issues_of(entity, stored)

        now_in = {lineage: holder.id for group, holder in zip(groups, holders, strict=True) for lineage in group}
        for row in old.values():
            ended[row.row] = next((now_in[each.lineage] for each in row.citations() if each.lineage in now_in), None)
            self._changes["merged" if ended[row.row] else "removed"] += 1
        entities.end(self.conn, ended, self.number)
        entities.add(self.conn, new, memberships)
        replaced = (row.digest for row in before if row.row in ended)
        self._digest = identity.combine(self._digest, (row.digest for row in new), replaced)

    def _with_new_ids(
        self, after: list[Entity], groups: list[list[str]], kept: list[Holder | None], taken: set[str]
    ) -> list[Holder]:
        """A new entity takes the id that one of its records would have alone, so an undone merge restores it."""
        wanted = (group for group, holder in zip(groups, kept, strict=True) if holder is None)
        taken |= entities.ids_in_use(self.conn, chain.from_iterable(wanted))
        return [
            holder or Holder(self.number, min(set(group) - taken, default="") or self._spare_id(entity))
            for entity, group, holder in zip(after, groups, kept, strict=True)
        ]

    def _spare_id(self, entity: Entity) -> str:
        return identity.make_id(entity.kind, entity.members[0].ref, self.number)


def _issues_of(entity: Entity, stored: dict[str, StoredRecord]) -> Iterator[Issue]:
    for review in entity.reviews:
        if review.rule == "key_collision":
            record = stored[review.left]
            message = f"Another document gives this key to a different record. {review.evidence}"
            yield Issue("key_collision", "warning", message, record.url, record.key)
    for ref, reason in entity.withheld.items():
        yield Issue("shared_pin", "warning", reason, stored[ref].url, stored[ref].key, "lat")


_policy = cache(MatchConfig.model_validate_json)
