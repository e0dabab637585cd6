"""What was added, changed, merged and removed between two snapshots, and why."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.store import history, reading
from dci_scrapy.store.entities import Citation, EntityRow
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import batches

Json = dict[str, Any]
KINDS_OF_CHANGE = ("added", "changed", "merged", "removed")


class Step(NamedTuple):
    """One snapshot's effect on one entity."""

    snapshot: int
    before: Published | None
    after: Published | None


class Comparison:
    def __init__(self, earlier: IndexView, later: IndexView) -> None:
        self.earlier = earlier
        self.later = later
        self.conn = later.conn
        self.start, self.end = earlier.snapshot.id, later.snapshot.id
        self._snapshots = history.snapshots_after(self.conn, self.start, self.end)
        self._redescribed = history.redescribed_at(self.conn)
        self._records: dict[int, StoredRecord] = {}  # of the batch in hand

    def changes(self) -> Iterator[Json]:
        """In order of id. An entity with the same values and source keys at both ends is no change."""
        for ids in batches(history.touched_ids(self.conn, self.start, self.end)):
            rows = history.versions(self.conn, ids, self.start, self.end)
            old = self.earlier.visible(row for row in rows if row.valid_from <= self.start)
            new = self.later.visible(row for row in rows if row.valid_from > self.start)
            shown = {entity.row: entity for entity in old + new}
            self._records = self.later.records_of(shown.values())
            lives = defaultdict(list)
            for row in rows:
                lives[row.id].append(row)
            for entity_id in sorted(lives):
                if change := self._change(self._steps(lives[entity_id], shown), lives[entity_id][-1]):
                    yield change

    def _steps(self, rows: list[EntityRow], shown: dict[int, Published]) -> list[Step]:
        states: dict[int, Published | None] = {self.start: None}
        for row in rows:
            states[max(row.valid_from, self.start)] = shown.get(row.row)
            if row.valid_to is not None and row.valid_to <= self.end:
                states[row.valid_to] = None
        return [Step(now, states[then], states[now]) for then, now in pairwise(sorted(states))]

    def _change(self, steps: list[Step], last_row: EntityRow) -> Json | None:
        before, after = steps[0].before, steps[-1].after
        entity = after or before
        if entity is None or (before and after and _substance(before) == _substance(after)):
            return None
        told: Json = {"change": "changed", "id": entity.id, "entityType": entity.kind, "name": entity.name}
        old, new = _values(before), _values(after)
        fields = {
            name: {side: values[name] for side, values in (("before", old), ("after", new)) if name in values}
            for name in sorted(old.keys() | new.keys())
            if old.get(name) != new.get(name)
        }
        if before and after:
            causes = [self._field_cause(steps, name) for name in fields]
            for field, cause in zip(fields.values(), causes, strict=True):
                field |= cause
            latest = max(causes, key=lambda cause: cause["snapshot"], default=None)
            why = latest or self._cause(_last(steps, _keys))
        elif after:
            told["change"], why = "added", self._cause(_last(steps, bool))
        elif heir := self._heir(last_row):
            told |= {"change": "merged", "into": heir.id, "intoName": heir.name}
            self._records |= self.later.records_of([heir])
            why = self._cause(_last(steps, bool)._replace(after=heir))
        else:
            told["change"], why = "removed", self._cause(_last(steps, bool))
        told |= {name: why[name] for name in ("cause", "connector", "snapshot") if name in why}
        return told | {
            "at": self._snapshots[why["snapshot"]].created_at,
            "fields": fields,
            "keysAdded": sorted(_keys(after) - _keys(before)),
            "keysRemoved": sorted(_keys(before) - _keys(after)),
        }

    def _heir(self, row: EntityRow) -> Published | None:
        found = reading.by_id(self.conn, self.end, row.merged_into) if row.merged_into else None
        return next(iter(self.later.visible([found] if found else [])), None)

    def _field_cause(self, steps: list[Step], name: str) -> Json:
        step = _last(steps, lambda entity: _values(entity).get(name))
        givers = [each.citation_of(name) for each in (step.after, step.before) if each and name in each.values]
        told = self._cause(step, givers)
        if (now := steps[-1].after) and name in now.values:
            record = self._records[now.citation_of(name).record_id]
            if claim := record.record().claims.get(name):
                told |= {"url": record.url, "quote": claim.quote}
        return told

    def _cause(self, step: Step, suspects: list[Citation] | None = None) -> Json:
        """The record that began or ended in this step gives the cause. With none, the snapshot does."""
        at, snapshot = step.snapshot, self._snapshots[step.snapshot]
        beside = self._snapshots.get(at - 1) if step.before is None else snapshot if step.after is None else None
        if beside and beside.pruned:  # a version may be missing here, and the true step with it
            return {"cause": "pruned", "snapshot": at}
        members = [each for entity in (step.after, step.before) if entity for each in entity.citations]
        for citation in [*(suspects or ()), *members]:
            record = self._records[citation.record_id]
            if at in (record.valid_from, record.valid_to):
                cause = record.cause if record.valid_from == at else record.end_cause
                return {"cause": cause, "connector": record.connector, "snapshot": at}
        if snapshot.cause != "run":
            return {"cause": snapshot.cause, "snapshot": at}
        return {"cause": "policy" if at in self._redescribed else "neighbour", "snapshot": at}


def _last(steps: list[Step], aspect: Callable[[Published | None], object]) -> Step:
    """The last step that changed this aspect of the entity."""
    return next(step for step in reversed(steps) if aspect(step.before) != aspect(step.after))


def _values(entity: Published | None) -> Json:
    return entity.values if entity else {}


def _keys(entity: Published | None) -> set[str]:
    return {citation.key for citation in entity.citations} if entity else set()


def _substance(entity: Published) -> tuple[Json, set[str]]:
    return entity.values, _keys(entity)
