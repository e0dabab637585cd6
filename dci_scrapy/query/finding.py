"""Finds the entity that a person means by an id, a key or some words."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from dci_scrapy.index.derived.profile import sort_name
from dci_scrapy.index.published import Published
from dci_scrapy.model.errors import NotFound
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.query.selection import Selection
from dci_scrapy.store import profiles
from dci_scrapy.text.companies import company_key


class Found(NamedTuple):
    """How many entities fit, and all of them, a batch at a time."""

    total: int
    batches: Iterator[list[Published]]

    def entities(self) -> Iterator[Published]:
        return chain.from_iterable(self.batches)


def find(index: IndexView, reference: str) -> Found:
    """Finds by id, former id or key, or else by a search. Raises NotFound if nothing fits.

    Of several that a search finds, one whose whole name is the reference is taken alone.
    """
    known = index.by_reference(reference) if reference.isprintable() else []
    if known:
        return Found(len(known), iter([known]))
    if sort_name(reference) and not _is_key(reference):
        selection = Selection(index, Filters.of(search=reference))
        named = _with_whole_name(selection, reference)
        if len(named) == 1:
            return Found(1, iter([named]))
        total = selection.count()
        if total:
            return Found(total, selection.batches("name"))
    hint = "If it was removed, give an earlier --snapshot."
    if index.snapshot.id == 0:
        hint = "Nothing is published yet."
    raise NotFound(
        f"No entity in snapshot {index.snapshot.id} has the id, key or name {reference!r}. {hint}",
    )


def _is_key(reference: str) -> bool:
    """Says whether the reference has the form of a key. Its words would find some other site."""
    connector, colon, rest = reference.strip().lower().partition(":")
    return bool(colon) and " " not in connector and not rest.startswith(" ")


def _with_whole_name(selection: Selection, reference: str) -> list[Published]:
    """Lists the entities of just this name, but for sites that bear only their company's."""
    index = selection.index
    rows: list[int] = []
    for table, query in selection.selects(lambda table: [table.c.entity_row]):
        rows += index.conn.scalars(query.where(table.c.sort_name == sort_name(reference)))
    named = []
    for batch in profiles.entity_batches(index.conn, rows):
        for entity in index.shown(batch):
            is_company = company_key(entity.derived.get("company", "")) == company_key(reference)
            if entity.name.casefold() == reference.strip().casefold() and not is_company:
                named.append(entity)
    return named
