"""Resolves the records around a change, and stores the entities that they make."""

from collections import Counter
from collections.abc import Container, Mapping
from itertools import count

from sqlalchemy import Connection

from dci_scrapy.index import identity
from dci_scrapy.index.field_selection import choose
from dci_scrapy.index.identity import Holder
from dci_scrapy.index.matching.links import KEY_COLLISION
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.resolving import Resolution, Resolver
from dci_scrapy.index.matching.search.finding import LinkSearch
from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.publish.drafts import Draft, draft_of
from dci_scrapy.publish.stored_blocks import StoredBlocks
from dci_scrapy.store import blocks, entities, pairs, records, tables
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.pairs import PairRow
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import next_number

ByRef = Mapping[str, StoredRecord]


class EntityWriter:
    """Writes the entities of one snapshot. Only the records of `sources` are part of them."""

    def __init__(
        self, conn: Connection, snapshot: int, digest: str, sources: Mapping[str, Source], policy: Policy
    ) -> None:
        self.conn = conn
        self.snapshot = snapshot
        self.digest = digest
        self.sources = sources
        self.policy = policy
        self.changes: Counter[str] = Counter()
        self.issues: list[Issue] = []
        self.resolved: set[int] = set()  # record ids
        self.wanted_ids: dict[str, str] = {}  # record key → the id that its entity is to have again
        self._rows = count(next_number(conn, tables.entities.c.row))
        self._crowded = blocks.crowded(conn)

    def resolve(self, record_ids: list[int], loners: Container[int] = ()) -> list[EntityRow]:
        """Resolves these records, live or not, with every record whose entity they bear on.

        `loners` are known to match no other record, so they need not be compared. Returns the new rows.
        """
        store = StoredBlocks(self.conn, self.sources, self._crowded)
        resolver = Resolver(LinkSearch(store, self.policy))
        reached: dict[int, StoredRecord] = {}
        before: dict[int, EntityRow] = {}
        lineages: set[str] = set()  # those whose entities are in `before`
        alone: dict[str, Member] = {}
        pending = records.by_ids(self.conn, record_ids)
        while pending:
            to_compare = []
            for member in store.admit(pending):
                is_alone = store.by_ref[member.ref].id in loners and not self.policy.mentions(member.record.key)
                if is_alone:
                    alone[member.ref] = member
                else:
                    to_compare.append(member)
            included = resolver.include(to_compare)
            found = [*pending, *(store.by_ref[member.ref] for member in included)]
            new = {record.id: record for record in found if record.id not in reached}
            reached |= new

            rows = entities.holding(self.conn, {record.lineage for record in new.values()} - lineages)
            lineages.update(record.lineage for record in new.values())
            rows = [row for row in rows if row.row not in before]
            before.update((row.row, row) for row in rows)
            # An entity is always resolved whole, with whatever now carries on its former members.
            former_members = {citation.lineage for row in rows for citation in row.citations()}
            pending = records.live_by_lineage(self.conn, former_members)
            pending += records.by_ids(self.conn, blocks.dependents_of(self.conn, new) - reached.keys())
            pending = [record for record in pending if record.id not in reached]

        resolution = resolver.resolution()
        self.resolved.update(reached)
        after = resolution.entities + [choose([member], {}) for member in alone.values()]
        written = self._replace_entities(list(before.values()), [draft_of(each, store.by_ref) for each in after])
        self._replace_links(list(reached), resolution, store.by_ref)
        return written

    def add_loners(self, drafts: list[Draft]) -> list[EntityRow]:
        """Stores the entities of new records that match no other by their values. Returns the new rows."""
        alone, mentioned = [], []
        for draft in drafts:
            [member] = draft.members
            if self.policy.mentions(member.key):
                mentioned.append(member.record_id)
            elif member.connector in self.sources:
                alone.append(draft)
        written = self._replace_entities([], alone)
        mentioned = [record_id for record_id in mentioned if record_id not in self.resolved]
        return written + self.resolve(mentioned) if mentioned else written

    def _replace_links(self, record_ids: list[int], resolution: Resolution, stored: ByRef) -> None:
        dependencies = [(stored[ref].id, stored[dependent].id) for ref, dependent in resolution.dependencies]
        blocks.replace_dependencies(self.conn, record_ids, dependencies)
        rows = []
        colliding: dict[StoredRecord, str] = {}
        for join, building, megawatts in resolution.waiting:
            left, right = stored[join.left], stored[join.right]
            sides = (left.id, right.id, left.connector, right.connector)
            rows.append(PairRow(*sides, join.rule, join.evidence, building, megawatts))
            if join.rule == KEY_COLLISION:
                colliding |= {left: join.evidence, right: join.evidence}
        pairs.replace(self.conn, record_ids, rows)
        for record, evidence in colliding.items():
            message = f"Another document gives this key to a different record. {evidence}"
            self.issues.append(Issue(KEY_COLLISION, "warning", message, record.url, record.key))

    def _replace_entities(self, before: list[EntityRow], after: list[Draft]) -> list[EntityRow]:
        groups = [[member.lineage for member in draft.members] for draft in after]
        holders = self._holders(before, after, groups)
        unclaimed = {row.id: row for row in before}
        ended: dict[int, str | None] = {}  # row → the id of the entity that it merged into
        new: list[EntityRow] = []
        memberships: list[tuple[int, int]] = []
        for draft, holder in zip(after, holders, strict=True):
            former = unclaimed.pop(holder.id, None)
            if former and (former.fields, former.evidence) == (draft.fields, draft.evidence):
                continue
            if former:
                ended[former.row] = None
            self.changes["changed" if former else "added"] += 1
            row = self._new_row(draft, holder)
            new.append(row)
            memberships += [(member.record_id, row.row) for member in draft.members]
            self.issues += draft.issues

        if unclaimed:
            now_in = {lineage: holder.id for group, holder in zip(groups, holders, strict=True) for lineage in group}
            for row in unclaimed.values():
                successors = [now_in[each.lineage] for each in row.citations() if each.lineage in now_in]
                ended[row.row] = successors[0] if successors else None
                self.changes["merged" if successors else "removed"] += 1
        entities.end(self.conn, ended, self.snapshot)
        entities.add(self.conn, new, memberships)
        replaced = [row.digest for row in before if row.row in ended]
        self.digest = identity.combine(self.digest, [row.digest for row in new], replaced)
        return new

    def _new_row(self, draft: Draft, holder: Holder) -> EntityRow:
        return EntityRow(
            row=next(self._rows),
            id=holder.id,
            kind=draft.kind,
            name=draft.name,
            fields=draft.fields,
            evidence=draft.evidence,
            digest=draft.digest,
            born=holder.born,
            merged_into=None,
            valid_from=self.snapshot,
            valid_to=None,
        )

    def _holders(self, before: list[EntityRow], after: list[Draft], groups: list[list[str]]) -> list[Holder]:
        """Gives each entity the oldest id that it may inherit, or else a new one."""
        held = {each.lineage: Holder(row.born, row.id) for row in before for each in row.citations()}
        inherited = identity.inherit_ids(groups, held)
        choices = [[] if holder else self._possible_ids(draft) for draft, holder in zip(after, inherited, strict=True)]
        taken = entities.ids_in_use(self.conn, {each for ids in choices for each in ids})
        holders = []
        for draft, ids, holder in zip(after, choices, inherited, strict=True):
            if holder is None:
                free = [each for each in ids if each not in taken]
                new_id = free[0] if free else identity.make_id(draft.kind, draft.members[0].ref, self.snapshot)
                holder = Holder(self.snapshot, new_id)
            holders.append(holder)
        return holders

    def _possible_ids(self, draft: Draft) -> list[str]:
        """Returns the ids that its records would have alone, so that an undone merge restores one."""
        wanted = [self.wanted_ids[member.key] for member in draft.members if member.key in self.wanted_ids]
        own = [member.lineage for member in draft.members if not self.sources[member.connector].corrections]
        return wanted + sorted(own or [member.lineage for member in draft.members])
