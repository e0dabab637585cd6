"""What was added, changed, merged and removed between two snapshots, and why."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Citation
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.selection import Selection
from dci_scrapy.store import history, reading, snapshots
from dci_scrapy.store.entities import EntityRow
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import batches
from dci_scrapy.text.dates import read_date, read_timestamp

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

__all__ = ["KINDS_OF_CHANGE", "Comparison", "Json", "open_comparison"]

KINDS_OF_CHANGE = ("added", "changed", "merged", "removed")
_AGO = re.compile(r"(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24, "w": 24 * 7}
_ISO_DAY = re.compile(r"(\d{4})(?:-(\d\d))?(?:-(\d\d))?")


class _Step(NamedTuple):
    """One snapshot's effect on one entity."""

    snapshot: int
    before: Published | None
    after: Published | None


class Comparison:
    """Two views of the index. With `filters`, only entities that fit at either end are compared."""

    def __init__(
        self,
        earlier: IndexView,
        later: IndexView,
        filters: Filters | None = None,
        known_in: Sequence[IndexView] = (),
    ) -> None:
        """A filter may name a company or a town that only one of `known_in` has."""
        self.earlier = earlier
        self.later = later
        self.conn = later.conn
        self.start, self.end = earlier.snapshot.id, later.snapshot.id
        self._selections = []
        if filters and replace(filters, sources=(), snapshot=None) != Filters():
            self._selections = [
                Selection(earlier, filters, [later, *known_in]),
                Selection(later, filters, [earlier, *known_in]),
            ]
        self._snapshots = history.snapshots_after(self.conn, self.start, self.end)
        self._redescribed = history.redescribed_at(self.conn)
        self._records: dict[int, StoredRecord] = {}  # of the batch in hand

    def changes(self) -> Iterator[Json]:
        """Yields them in order of id. An entity with the same values and keys at both ends is no change."""
        for ids in batches(self._touched_ids()):
            rows = history.versions(self.conn, ids, self.start, self.end)
            old = self.earlier.visible(row for row in rows if row.valid_from <= self.start)
            new = self.later.visible(row for row in rows if row.valid_from > self.start)
            self.earlier.add_derived(old)
            self.later.add_derived(new)
            shown = {entity.row: entity for entity in old + new}
            self._records = self.later.records_of(shown.values())

            versions = defaultdict(list)
            for row in rows:
                versions[row.id].append(row)
            for entity_id in sorted(versions):
                change = self._change(
                    self._steps(versions[entity_id], shown),
                    versions[entity_id][-1],
                )
                if change:
                    yield change

    def _touched_ids(self) -> list[str]:
        if not self._selections:
            return history.touched_ids(self.conn, self.start, self.end)
        before, after = (selection.ids_changed(self.start, self.end) for selection in self._selections)
        return sorted(before | after)

    def _steps(self, rows: list[EntityRow], shown: dict[int, Published]) -> list[_Step]:
        states: dict[int, Published | None] = {self.start: None}
        for row in rows:
            states[max(row.valid_from, self.start)] = shown.get(row.row)
            if row.valid_to is not None and row.valid_to <= self.end:
                states[row.valid_to] = None
        return [_Step(now, states[then], states[now]) for then, now in pairwise(sorted(states))]

    def _change(self, steps: list[_Step], last_row: EntityRow) -> Json | None:
        before, after = steps[0].before, steps[-1].after
        entity = after or before
        if entity is None or (_values(before) == _values(after) and _keys(before) == _keys(after)):
            return None
        change: Json = {
            "change": "changed",
            "id": entity.id,
            "entityType": entity.kind,
            "name": entity.name,
        }
        fields = _changed_fields(_values(before), _values(after))
        heir = None if after else self._heir(last_row)
        if before and after:
            why = self._explain_fields(steps, fields)
        elif heir:
            change |= {"change": "merged", "into": heir.id, "intoName": heir.name}
            self._records |= self.later.records_of([heir])
            why = self._cause(_last(steps, bool)._replace(after=heir))
        else:
            change["change"] = "added" if after else "removed"
            why = self._cause(_last(steps, bool))
        change |= {name: why[name] for name in ("cause", "connector", "snapshot") if name in why}
        return change | {
            "at": self._snapshots[why["snapshot"]].created_at,
            "fields": fields,
            "keysAdded": sorted(_keys(after) - _keys(before)),
            "keysRemoved": sorted(_keys(before) - _keys(after)),
            "derived": entity.derived,
        }

    def _heir(self, row: EntityRow) -> Published | None:
        """Returns the entity that this one was merged into, if the reader may see it."""
        found = reading.by_id(self.conn, self.end, row.merged_into) if row.merged_into else None
        heirs = self.later.visible([found]) if found else []
        self.later.add_derived(heirs)
        return heirs[0] if heirs else None

    def _explain_fields(self, steps: list[_Step], fields: dict[str, Json]) -> Json:
        """Adds its cause to each changed field, and returns the latest cause."""
        if not fields:
            return self._cause(_last(steps, _keys))
        for name, field in fields.items():
            field |= self._field_cause(steps, name)
        return max(fields.values(), key=lambda field: field["snapshot"])

    def _field_cause(self, steps: list[_Step], name: str) -> Json:
        step = _last(steps, lambda entity: _values(entity).get(name))
        givers = [each.citation_of(name) for each in (step.after, step.before) if each and name in each.values]
        cause = self._cause(step, givers)
        now = steps[-1].after
        if now and name in now.values:
            record = self._records[now.citation_of(name).record_id]
            claim = record.record().claims.get(name)
            if claim:
                cause |= {"url": record.url, "quote": claim.quote}
        return cause

    def _cause(self, step: _Step, suspects: list[Citation] | None = None) -> Json:
        """Returns the cause of the record that began or ended in this step, or else the snapshot's."""
        at, snapshot = step.snapshot, self._snapshots[step.snapshot]
        if self._may_be_pruned(step):
            return {"cause": "pruned", "snapshot": at}
        members = [each for entity in (step.after, step.before) if entity for each in entity.citations]
        for citation in (suspects or []) + members:
            record = self._records[citation.record_id]
            if at in (record.valid_from, record.valid_to):
                cause = record.cause if record.valid_from == at else record.end_cause
                return {"cause": cause, "connector": record.connector, "snapshot": at}
        if snapshot.cause != "run":
            return {"cause": snapshot.cause, "snapshot": at}
        return {"cause": "policy" if at in self._redescribed else "neighbour", "snapshot": at}

    def _may_be_pruned(self, step: _Step) -> bool:
        """Says whether a version may be missing beside this step, and the true step with it."""
        if step.before and step.after:
            return False
        beside = self._snapshots.get(step.snapshot if step.before else step.snapshot - 1)
        return beside is not None and beside.pruned


@contextmanager
def open_comparison(
    settings: "BaseSettings",
    filters: Filters,
    start: int | None = None,
    since: str | datetime | None = None,
) -> Iterator[Comparison]:
    """Compares `filters.snapshot`, or the latest, with `start`, a moment or the snapshot before."""
    if since is not None and start is not None:
        raise ConfigError("Give snapshots or --since, not both")
    with bring_up_to_date(settings).read() as conn:
        later = IndexView(conn, settings, filters.snapshot, filters.sources)
        end = later.snapshot.id
        if since is not None:
            start = min(_snapshot_at(conn, since), end)
        elif start is None:
            start = max(end - 1, 0)
        earlier = IndexView(conn, settings, start, filters.sources)
        if start > end:
            raise ConfigError(f"Name the earlier snapshot first: dci diff {end} {start}")
        yield Comparison(earlier, later, filters)


def read_moment(text: str) -> datetime:
    """Reads a date or time, in UTC unless it says otherwise, or a time ago such as `7d`."""
    ago = _AGO.fullmatch(text.strip())
    if ago:
        return clock.now() - timedelta(hours=int(ago[1]) * _HOURS[ago[2][0].lower()])
    moment = read_timestamp(text)
    if moment:
        return moment
    day = _ISO_DAY.fullmatch(read_date(text) or "")
    # Of 03/04/2026, only the year is certain.
    if day and len(re.findall(r"\d+", text)) <= (day.lastindex or 0):
        year, month, day_of_month = map(int, day.groups("1"))
        return datetime(year, month, day_of_month, tzinfo=UTC)
    raise ConfigError(
        f"--since {text!r} is not a date, or could mean two. Write it like 2027-01-31, or like 7d.",
    )


def _snapshot_at(conn: Connection, since: str | datetime) -> int:
    if isinstance(since, datetime):
        moment = since if since.tzinfo else since.replace(tzinfo=UTC)
    else:
        moment = read_moment(str(since))
    return snapshots.latest(conn, before=moment).id


def _changed_fields(old: Json, new: Json) -> dict[str, Json]:
    fields: dict[str, Json] = {}
    for name in sorted(old.keys() | new.keys()):
        if old.get(name) != new.get(name):
            sides = {"before": old, "after": new}
            fields[name] = {side: values[name] for side, values in sides.items() if name in values}
    return fields


def _last(steps: list[_Step], aspect: Callable[[Published | None], object]) -> _Step:
    """Returns the last step that changed this aspect of the entity."""
    return next(step for step in reversed(steps) if aspect(step.before) != aspect(step.after))


def _values(entity: Published | None) -> Json:
    return entity.values if entity else {}


def _keys(entity: Published | None) -> set[str]:
    return {citation.key for citation in entity.citations} if entity else set()
