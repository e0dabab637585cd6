"""One name and one parent for each company, chosen among the profiles that a reader sees.

So a name never comes from a hidden source or a later snapshot, and never depends on the order of runs.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, bindparam, select

from dci_scrapy.store.profiles import Visible
from dci_scrapy.store.sql import upsert
from dci_scrapy.store.tables.search import company_names


class Parent(NamedTuple):
    """An owner, and what says so."""

    name: str
    method: str


class _Spelling(NamedTuple):
    rank: int
    name: str
    listed_parent: str | None


@dataclass(slots=True)
class Memory:
    """What has been looked up. Readers of the same profiles may share one."""

    best: dict[str, _Spelling] = field(default_factory=dict)
    identified: dict[str, str] | None = None
    stated_parents: dict[str, Parent] | None = None


class CompanyNames:
    """Looks companies up by `profiles.company_key`."""

    def __init__(
        self,
        conn: Connection,
        visible: Sequence[Visible],
        memory: Memory | None = None,
    ) -> None:
        self.conn = conn
        self.visible = visible
        self._memory = memory or Memory()

    def name(self, key: str | None) -> str | None:
        best = self._best_spelling(key)
        return best.name if best else None

    def parent(self, key: str | None) -> Parent | None:
        """Returns the owner that a source states, or else the one in the company list."""
        best = self._best_spelling(key)
        if key is None or best is None:
            return None
        stated = self.stated_parents.get(self.main_key(key))
        if stated:
            return stated
        if best.listed_parent:
            return Parent(best.listed_parent, "company list")
        return None

    def main_key(self, key: str) -> str:
        """Returns the key of the organisation that sources identify this name with, or the key itself."""
        return self.identified.get(key, key)

    @property
    def identified(self) -> dict[str, str]:
        """The names whose sites all give one organisation's Wikidata item, each with that organisation."""
        if self._memory.identified is None:
            self._memory.identified = self._read_identified()
        return self._memory.identified

    @property
    def stated_parents(self) -> dict[str, Parent]:
        """The owner that sources give for each organisation, unless they disagree."""
        if self._memory.stated_parents is None:
            self._memory.stated_parents = self._read_stated_parents()
        return self._memory.stated_parents

    def _read_identified(self) -> dict[str, str]:
        organisations: dict[str, str] = {}
        items_by_key: dict[str, set[str]] = defaultdict(set)
        for table, where in self.visible:
            query = select(table.c.company_key, table.c.wikidata, table.c.kind).distinct()
            for key, item, kind in self.conn.execute(
                query.where(table.c.wikidata.between("Q", "R"), where),
            ):
                if key and kind == "operator":
                    organisations[item] = min(key, organisations.get(item, key))
                elif key:
                    items_by_key[key].add(item)
        own_keys = set(organisations.values())
        identified = {}
        for key, (item, *others) in items_by_key.items():
            if item in organisations and not others and key not in own_keys:
                identified[key] = organisations[item]
        return identified

    def _read_stated_parents(self) -> dict[str, Parent]:
        stated: dict[str, list[Parent]] = defaultdict(list)
        for table, where in self.visible:
            query = select(table.c.company_key, table.c.stated_parent, table.c.methods)
            for key, name, methods in self.conn.execute(
                query.where(table.c.stated_parent > "", where),
            ):
                stated[key].append(Parent(name, orjson.loads(methods)["parent"]))
        return {key: min(found) for key, found in stated.items() if min(found).name == max(found).name}

    def _best_spelling(self, key: str | None) -> _Spelling | None:
        if key is None:
            return None
        key = self.main_key(key)
        best = self._memory.best
        if key not in best:
            queries = map(_best_spelling_query, self.visible)
            rows = [self.conn.execute(query, {"key": key}).first() for query in queries]
            found = min((_Spelling(*row) for row in rows if row), default=None)
            if found is None:  # not kept, as any word of any search is looked up
                return None
            best[key] = found
        return best[key]


@lru_cache(maxsize=32)
def _best_spelling_query(visible: Visible) -> Select[*tuple[Any, ...]]:
    table, where = visible
    return (
        select(table.c.company_rank, table.c.company, table.c.listed_parent)
        .where(table.c.company_key == bindparam("key"), table.c.company.is_not(None), where)
        .order_by(table.c.company_rank, table.c.company)
        .limit(1)
    )


def store_for_views(names: CompanyNames, keys: Iterable[str]) -> None:
    """Writes these companies' names where the SQL views read them."""
    rows = []
    for key in keys:
        parent = names.parent(key)
        rows.append(
            {"key": key, "company": names.name(key), "parent": parent.name if parent else None},
        )
    upsert(names.conn, company_names, rows, ("company", "parent"))


def keys_with_items(conn: Connection, visible: Visible) -> set[str]:
    """Returns the companies whose names may change when an organisation does."""
    table, where = visible
    query = select(table.c.company_key).where(table.c.wikidata.between("Q", "R"), where).distinct()
    return set(conn.scalars(query)) - {None}
