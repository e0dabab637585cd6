"""Counts and megawatts. No total mixes stages or kinds of power, or counts anything twice."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Table, func, select

from dci_scrapy.index.derived.power import ENDED, KINDS_OF_POWER, SITES, STAGES, Figure
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.query.conditions import one_of
from dci_scrapy.query.double_counting import Counted, Overlaps
from dci_scrapy.query.filters import GROUPINGS
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.selection import Selection
from dci_scrapy.store.sql import AnyRow, where_in
from dci_scrapy.text.companies import company_key

_COUNTED_KINDS = (*SITES, "project")
_DETAILS = ("id", "kind", "company_key", "listed_parent", "country", "town", "lat", "lng", "figures", "links")

# A group's name, and the state of a county, since many counties share a name.
GroupKey = tuple[str | None, str | None]


@dataclass(slots=True)
class _Sum:
    """The figures of one kind and stage in one group."""

    figures: dict[str, Figure] = field(default_factory=dict)  # by entity id
    left_out: list[str] = field(default_factory=list)

    def as_json(self, kind: str, stage: str) -> Json:
        ids = sorted(self.figures)
        return {
            "kind": kind,
            "stage": stage,
            "mw": round(math.fsum(figure.mw for figure in self.figures.values()), 3),
            "entities": ids,
            "leftOut": sorted(self.left_out),
            "inferred": [each for each in ids if self.figures[each].is_inferred],
            "bounds": [each for each in ids if self.figures[each].is_bound],
        }


@dataclass(slots=True)
class _Group:
    """One row of a summary, as it is added up."""

    counts: Counter[str] = field(default_factory=Counter)
    sums: dict[tuple[str, str], _Sum] = field(default_factory=lambda: defaultdict(_Sum))
    counted_elsewhere: list[str] = field(default_factory=list)

    def count(self, kind: str, number: int, *, has_power: bool = False) -> None:
        family = "projects" if kind == "project" else "sites"
        self.counts[family] += number
        if has_power:
            self.counts[f"{family} with power"] += number
        if kind == "campus":
            self.counts["campuses"] += number

    def as_json(self) -> Json:
        counts = self.counts
        order = [(kind, stage) for kind in KINDS_OF_POWER for stage in STAGES]
        return {
            "sites": counts["sites"],
            "projects": counts["projects"],
            "withPower": counts["sites with power"],
            "withoutPower": counts["sites"] - counts["sites with power"],
            "projectsWithPower": counts["projects with power"],
            "campuses": counts["campuses"],
            "ended": counts["ended"],
            "countedElsewhere": sorted(self.counted_elsewhere),
            "power": [self.sums[basis].as_json(*basis) for basis in order if basis in self.sums],
        }


def summarise(selection: Selection, by: str | None = None) -> list[Json]:
    """Returns a row for each group, the largest first, or one row for all that fits.

    Closed and cancelled entities count only where the question is about status.
    """
    totals = _Totals(selection, None if by is None else one_of(GROUPINGS, by, "grouping"))
    totals.count_plain_entities()
    totals.add_figures()
    return totals.rows()


class _Totals:
    """Adds one selection up. Only entities with a figure or a relation are read one by one."""

    def __init__(self, selection: Selection, by: str | None) -> None:
        self.selection = selection
        self.index = selection.index
        self.by = by
        self.counts_ended = by == "status" or bool(selection.conditions.statuses)
        self.groups: dict[GroupKey, _Group] = defaultdict(_Group)
        self._keys: dict[GroupKey, GroupKey] = {}

    def count_plain_entities(self) -> None:
        def columns(table: Table) -> list[ColumnElement[Any]]:
            return [*self._grouping(table), table.c.status, table.c.kind, func.count()]

        for table, query in self.selection.selects(columns):
            is_plain = table.c.figures.is_(None) & table.c.links.is_(None)
            query = query.where(table.c.kind.in_(_COUNTED_KINDS), is_plain).group_by(*columns(table)[:-1])
            for value, state, status, kind, number in self.index.conn.execute(query):
                group = self._group(value, state)
                if status in ENDED and not self.counts_ended:
                    group.counts["ended"] += number
                else:
                    group.count(kind, number)

    def add_figures(self) -> None:
        def columns(table: Table) -> list[ColumnElement[Any]]:
            return [*self._grouping(table), table.c.status, *(table.c[name] for name in _DETAILS)]

        group_of: dict[str, _Group] = {}
        details = []
        for table, query in self.selection.selects(columns):
            is_detailed = table.c.figures.is_not(None) | table.c.links.is_not(None)
            for value, state, status, *detail in self.index.conn.execute(query.where(is_detailed)).all():
                group = self._group(value, state)
                if status in ENDED and not self.counts_ended:
                    group.counts["ended"] += 1
                else:
                    group_of[detail[0]] = group
                    details.append(detail)

        selected = _counted(self.index, details)
        overlaps = Overlaps(selected, _pointed_at(self.index, selected))
        for entity in selected.values():
            group = group_of[entity.id]
            if overlaps.is_counted_elsewhere(entity):
                group.counted_elsewhere.append(entity.id)
            else:
                group.count(entity.kind, 1, has_power=bool(entity.figures))
            for figure in entity.figures:
                total = group.sums[figure.kind, figure.stage]
                if overlaps.is_left_out(entity, figure):
                    total.left_out.append(entity.id)
                else:
                    total.figures[entity.id] = figure

    def rows(self) -> list[Json]:
        if self.by is None:
            return [{"group": None, **self.groups[None, None].as_json()}]
        rows = []
        for (name, state), group in self.groups.items():
            where = {"subdivision": state} if self.by == "county" else {}
            rows.append({"group": name, **where, **group.as_json()})
        return sorted(rows, key=_row_order)

    def _grouping(self, table: Table) -> list[ColumnElement[Any]]:
        """Returns the two columns that tell an entity's group."""
        if self.by is None:
            return [table.c.kind.label("first"), table.c.kind.label("second")]
        column = table.c.company_key if self.by in ("company", "parent") else table.c[self.by]
        second = table.c.subdivision if self.by == "county" else column
        return [column.label("first"), second.label("second")]

    def _group(self, value: str | None, state: str | None) -> _Group:
        if (value, state) not in self._keys:
            self._keys[value, state] = self._group_key(value, state)
        return self.groups[self._keys[value, state]]

    def _group_key(self, value: str | None, state: str | None) -> GroupKey:
        if self.by is None or value is None:
            return None, None
        if self.by == "county":
            return value, state
        if self.by not in ("company", "parent"):
            return value, None
        parent = self.index.company_names.parent(value) if self.by == "parent" else None
        return (parent.name if parent else self.index.company_names.name(value)), None


def _row_order(row: Json) -> tuple[bool, int, str, str]:
    return row["group"] is None, -row["sites"] - row["projects"], row["group"] or "", row.get("subdivision") or ""


def _counted(index: IndexView, details: Iterable[AnyRow | list[Any]]) -> dict[str, Counted]:
    """Reads rows of `_DETAILS`, and finds the entities that their relations point at."""
    counted = {}
    links_by_id = {}
    for entity_id, kind, company, parent, country, town, lat, lng, figures, links in details:
        counted[entity_id] = Counted(
            id=entity_id,
            kind=kind,
            owner=_owner_key(parent) if parent else company,
            town=(country, town) if town else None,
            pin=None if lat is None or lng is None else Pin(lat, lng),
            figures=_figures(figures) if figures else [],
            related=[],
        )
        if links:
            links_by_id[entity_id] = orjson.loads(links)
    ids = index.ids_of_any({key for links in links_by_id.values() for _, key in links})
    for entity_id, links in links_by_id.items():
        counted[entity_id].related = [(relation, ids[key]) for relation, key in links if key in ids]
    return counted


def _pointed_at(index: IndexView, selected: dict[str, Counted]) -> dict[str, Counted]:
    """Returns the visible, open sites outside the selection that its relations lead to."""
    outside: dict[str, Counted] = {}
    asked = set(selected)
    latest = selected
    while latest:
        wanted = {target for entity in latest.values() for _, target in entity.related} - asked
        asked |= wanted
        details: list[AnyRow] = []
        for table, where in index.profiles:
            is_open = func.coalesce(table.c.status, "").not_in(ENDED)
            query = select(*(table.c[name] for name in _DETAILS)).where(where, is_open)
            details += where_in(index.conn, query, table.c.id, wanted)
        latest = _counted(index, details)
        outside |= latest
    return outside


def _figures(text: str) -> list[Figure]:
    return [Figure(*parts) for parts in orjson.loads(text)]


_owner_key = lru_cache(maxsize=1024)(company_key)
