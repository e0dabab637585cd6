"""Counts and megawatts. No total mixes stages or kinds of power, or counts anything twice."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Select, Table, func, select

from dci_scrapy.index.derived.power import ENDED, KINDS_OF_POWER, SITES, STAGES, Figure
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.query.conditions import one_of
from dci_scrapy.query.double_counting import Counted, Overlaps
from dci_scrapy.query.filters import GROUPINGS
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.selection import Selection
from dci_scrapy.store.sql import AnyRow, where_in
from dci_scrapy.text.companies import company_key

_BASES = list(product(KINDS_OF_POWER, STAGES))  # in the order in which a row gives them
_COUNTED_KINDS = (*SITES, "project")
_DETAILS = (
    "id",
    "kind",
    "status",
    "company_key",
    "listed_parent",
    "country",
    "town",
    "lat",
    "lng",
    "figures",
    "links",
)

# A group's name, and the state of a county, since many counties share a name.
GroupKey = tuple[str | None, str | None]


class _Sum:
    """The figures of one kind and stage in one group. They must be added in order of id."""

    __slots__ = ("bounds", "entities", "inferred", "left_out", "megawatts")

    def __init__(self) -> None:
        self.megawatts: list[float] = []
        self.entities: list[str] = []
        self.left_out: list[str] = []
        self.inferred: list[str] = []
        self.bounds: list[str] = []

    def add(self, entity_id: str, figure: Figure) -> None:
        self.megawatts.append(figure.mw)
        self.entities.append(entity_id)
        if figure.is_inferred:
            self.inferred.append(entity_id)
        if figure.is_bound:
            self.bounds.append(entity_id)

    def as_json(self, kind: str, stage: str) -> Json:
        return {
            "kind": kind,
            "stage": stage,
            "mw": round(math.fsum(self.megawatts), 3),
            "entities": self.entities,
            "leftOut": self.left_out,
            "inferred": self.inferred,
            "bounds": self.bounds,
        }


@dataclass(slots=True)
class _Group:
    """One row of a summary, as it is added up."""

    sites: int = 0
    projects: int = 0
    sites_with_power: int = 0
    projects_with_power: int = 0
    campuses: int = 0
    ended: int = 0
    sums: dict[tuple[str, str], _Sum] = field(default_factory=lambda: defaultdict(_Sum))
    counted_elsewhere: list[str] = field(default_factory=list)

    def count(self, kind: str, number: int, with_power: int = 0) -> None:
        if kind == "project":
            self.projects += number
            self.projects_with_power += with_power
        else:
            self.sites += number
            self.sites_with_power += with_power
        if kind == "campus":
            self.campuses += number

    def as_json(self, heading: Json) -> Json:
        """Returns the row, which begins with what names the group."""
        power = []
        for basis in sorted(self.sums, key=_BASES.index):
            power.append(self.sums[basis].as_json(*basis))
        return {
            **heading,
            "sites": self.sites,
            "projects": self.projects,
            "withPower": self.sites_with_power,
            "withoutPower": self.sites - self.sites_with_power,
            "projectsWithPower": self.projects_with_power,
            "campuses": self.campuses,
            "ended": self.ended,
            "countedElsewhere": self.counted_elsewhere,
            "power": power,
        }


def summarise(selection: Selection, by: str | None = None) -> list[Json]:
    """Returns a row for each group, the largest first, or one row for all that fits.

    Closed and cancelled entities count only where the question is about status.
    """
    totals = _Totals(selection, None if by is None else one_of(GROUPINGS, by, "grouping"))
    totals.count_plain_entities()
    totals.add_figures()
    return totals.rows()


def counting_rules(index: IndexView) -> dict[str, Json]:
    """Returns, by entity, what a page needs to add up any selection by itself.

    A figure is left out if it is `leftOut`, or if a campus in its `coveredBy` is selected too. A campus is
    not counted as a site if a selected building has it among its `campuses`.
    """
    details: list[AnyRow] = []
    for table, where in index.profiles:
        details += index.conn.execute(
            _select_details(table).where(where, _is_detailed(table)),
        ).all()
    entities = _counted(index, details)
    overlaps = Overlaps(entities, _related_sites(index, entities))
    rules = {}
    for entity in entities.values():
        figures = [
            {
                "kind": figure.kind,
                "stage": figure.stage,
                "mw": figure.mw,
                "isBound": figure.is_bound,
                "isInferred": figure.is_inferred,
                "leftOut": overlaps.is_always_left_out(entity, figure),
                "coveredBy": overlaps.covering_campuses(entity, figure),
            }
            for figure in entity.figures
        ]
        rules[entity.id] = {
            "elsewhere": overlaps.is_always_counted_elsewhere(entity),
            "campuses": overlaps.campuses_holding(entity),
            "figures": figures,
        }
    return rules


class _Totals:
    """Adds one selection up. Only campuses, and entities with a figure or a relation, are read one by one."""

    def __init__(self, selection: Selection, by: str | None) -> None:
        self.selection = selection
        self.index = selection.index
        self.by = by
        self.counts_ended = by == "status" or bool(selection.conditions.statuses)
        self.groups: dict[GroupKey, _Group] = defaultdict(_Group)
        self._group_by_columns: dict[GroupKey, _Group] = {}

    def count_plain_entities(self) -> None:
        def columns(table: Table) -> list[ColumnElement[Any]]:
            return [*self._grouping(table), table.c.status, table.c.kind]

        for table, query in self.selection.selects(columns):
            plain = query.where(_is_plain(table))
            counting = plain.group_by(*query.selected_columns).add_columns(func.count())
            for value, state, status, kind, number in self.index.conn.execute(counting).all():
                group = self._group(value, state)
                if status in ENDED and not self.counts_ended:
                    group.ended += number
                else:
                    group.count(kind, number)

    def add_figures(self) -> None:
        def columns(table: Table) -> list[ColumnElement[Any]]:
            return [*self._grouping(table), *(table.c[name] for name in _DETAILS)]

        group_of: dict[str, _Group] = {}
        details = []
        for table, query in self.selection.selects(columns):
            for row in self.index.conn.execute(query.where(_is_detailed(table))).all():
                value, state, entity_id = row[:3]
                group_of[entity_id] = self._group(value, state)
                details.append(row[2:])

        selected = _counted(self.index, details)
        overlaps = Overlaps(selected, _related_sites(self.index, selected))
        for entity_id in sorted(selected):
            entity, group = selected[entity_id], group_of[entity_id]
            if entity.has_ended and not self.counts_ended:
                group.ended += 1
                continue
            if overlaps.is_counted_elsewhere(entity):
                group.counted_elsewhere.append(entity_id)
            else:
                group.count(entity.kind, 1, int(overlaps.has_power(entity)))
            for figure in entity.figures:
                total = group.sums[figure.kind, figure.stage]
                if overlaps.is_left_out(entity, figure):
                    total.left_out.append(entity_id)
                else:
                    total.add(entity_id, figure)

    def rows(self) -> list[Json]:
        if self.by is None:
            return [self.groups[None, None].as_json({"group": None})]
        rows = []
        for (name, state), group in self.groups.items():
            heading = {"group": name}
            if self.by == "county":
                heading["subdivision"] = state
            rows.append(group.as_json(heading))
        return sorted(rows, key=_row_order)

    def _grouping(self, table: Table) -> list[ColumnElement[Any]]:
        """Returns the two columns that tell an entity's group."""
        if self.by is None:
            return [table.c.kind.label("first"), table.c.kind.label("second")]
        column = table.c.company_key if self.by in ("company", "parent") else table.c[self.by]
        second = table.c.subdivision if self.by == "county" else column
        return [column.label("first"), second.label("second")]

    def _group(self, value: str | None, state: str | None) -> _Group:
        group = self._group_by_columns.get((value, state))
        if group is None:
            group = self.groups[self._group_key(value, state)]
            self._group_by_columns[value, state] = group
        return group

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
    return (
        row["group"] is None,
        -row["sites"] - row["projects"],
        row["group"] or "",
        row.get("subdivision") or "",
    )


def _counted(index: IndexView, details: Iterable[Sequence[Any]]) -> dict[str, Counted]:
    """Reads rows of `_DETAILS`, and finds the entities that their relations point at."""
    counted = {}
    links_by_id = {}
    for row in details:
        entity_id, kind, status, company, parent, country, town, lat, lng, figures, links = row
        counted[entity_id] = Counted(
            id=entity_id,
            kind=kind,
            owner=_owner_key(parent) if parent else company,
            town=(country, town) if town else None,
            pin=None if lat is None or lng is None else Pin(lat, lng),
            figures=_figures(figures) if figures else (),
            related=[],
            has_ended=status in ENDED,
            is_built=status == "operational",
        )
        if links:
            links_by_id[entity_id] = orjson.loads(links)
    ids = index.ids_of_any({key for links in links_by_id.values() for _, key in links})
    for entity_id, links in links_by_id.items():
        counted[entity_id].related = [(relation, ids[key]) for relation, key in links if key in ids]
    return counted


def _related_sites(index: IndexView, selected: dict[str, Counted]) -> dict[str, Counted]:
    """Returns the visible sites outside the selection that decide what in it is counted."""
    outside = _beside_built_projects(index, selected)
    asked = selected.keys() | outside.keys()
    latest = selected | outside
    while latest:
        wanted = {target for entity in latest.values() for _, target in entity.related} - asked
        if not wanted:
            break
        asked |= wanted
        details: list[AnyRow] = []
        for table, where in index.profiles:
            details += where_in(index.conn, _select_details(table).where(where), table.c.id, wanted)
        latest = _counted(index, details)
        outside |= latest
    return outside


def _beside_built_projects(index: IndexView, selected: dict[str, Counted]) -> dict[str, Counted]:
    """Returns the linked sites near those that projects have become, as they may be parts of one campus."""
    built: set[str] = set()
    for entity in selected.values():
        if entity.kind == "project":
            built.update(target for _, target in entity.related)
    if not built:
        return {}
    subdivisions: set[str | None] = set()
    for table, where in index.profiles:
        found = where_in(index.conn, select(table.c.subdivision).where(where), table.c.id, built)
        subdivisions.update(row.subdivision for row in found)
    details: list[AnyRow] = []
    for table, where in index.profiles:
        linked = _select_details(table).where(
            where,
            table.c.links.is_not(None),
            table.c.kind.in_(SITES),
        )
        for subdivision in subdivisions:
            details += index.conn.execute(linked.where(table.c.subdivision == subdivision)).all()
    return _counted(index, [row for row in details if row.id not in selected])


def _select_details(table: Table) -> Select[*tuple[Any, ...]]:
    return select(*(table.c[name] for name in _DETAILS))


@lru_cache(maxsize=8)
def _is_detailed(table: Table) -> ColumnElement[bool]:
    return table.c.figures.is_not(None) | table.c.links.is_not(None) | (table.c.kind == "campus")


@lru_cache(maxsize=8)
def _is_plain(table: Table) -> ColumnElement[bool]:
    return table.c.kind.in_(_COUNTED_KINDS) & ~_is_detailed(table)


@lru_cache(maxsize=4096)  # most figures are round numbers, which many sites share
def _figures(text: str) -> tuple[Figure, ...]:
    return tuple(Figure(*parts) for parts in orjson.loads(text))


_owner_key = lru_cache(maxsize=1024)(company_key)
