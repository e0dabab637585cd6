"""Follows a record through a redirect, a move to another URL or a change of key."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from enum import Enum

from dci_scrapy.model.staged import Row, Staged
from dci_scrapy.text.urls import without_random_values

# Whether the second record can take the place of the first with nothing lost.
Replaces = Callable[[Row, Row], bool]
# What two records must share to be paired. None pairs with nothing.
Trait = Callable[[Row], Hashable]


class Fading(Enum):
    """Why a published document may have moved, though that is not proven."""

    UNLISTED = "unlisted"
    LATELY_GONE = "lately gone"


class Moves:
    """Pairs the records that are leaving a document with those that have appeared in another."""

    def __init__(
        self, staged: Staged, live: list[Row], fading: dict[str, Fading], dropped: list[Row], replaces: Replaces
    ) -> None:
        self._staged = staged
        self._live = live
        self._fading = fading
        self._dropped = set(dropped)  # records that their documents no longer give
        self._replaces = replaces
        self._movers = self._dropped | {row for row in live if row.document_id in fading}

    def successors(self, added: list[Row], *, pages: bool) -> dict[Row, Row]:
        """Returns old row → the new row that carries it on. The surest likeness is tried first."""
        found: dict[Row, Row] = {}
        if not (added and self._movers):
            return found

        def pair(candidates: set[Row], trait: Trait) -> None:
            olds = _only_ones(candidates - found.keys(), trait)
            news = _only_ones(set(added) - set(found.values()), trait)
            for shared in olds.keys() & news.keys():
                if self._may_follow(olds[shared], news[shared]):
                    found[olds[shared]] = news[shared]

        # An unlisted page that still answers may be another site, so it needs a closer likeness.
        lately_gone = {row for row in self._movers if self._fading.get(row.document_id) is Fading.LATELY_GONE}
        vanished = self._dropped | lately_gone
        pair(self._movers, lambda row: (row.kind, row.key, row.name))
        pair(vanished, lambda row: (row.kind, row.key))
        if pages:
            pair(self._dropped, self._page_where_alone())
            pair(self._movers, lambda row: (row.kind, row.value_digest))
            pair(self._movers, self._name_and_address)
            pair(vanished, lambda row: row.name and (row.kind, row.name))
        return found

    def doubles(self, followed: Iterable[Row]) -> dict[Row, str]:
        """Returns rows left behind by a move → the document where an earlier run published their copy."""
        if not (self._fading or self._staged.moves):
            return {}
        staying = set(self._live) - self._movers
        by_name = {(row.kind, row.key, row.name): row for row in staying}
        by_place = {(row.kind, row.key, row.document_id): row for row in staying}

        found = {}
        for row in self._movers.difference(followed):
            target = self._staged.moves.get(row.document_id)
            if not target and row.document_id not in self._fading:
                continue
            copy = by_place.get((row.kind, row.key, target or "")) or by_name.get((row.kind, row.key, row.name))
            if copy and self._replaces(row, copy):
                found[row] = copy.document_id
        return found

    def vacated(self, homes: dict[Row, str]) -> dict[str, str]:
        """Returns the documents all of whose records now live in another → that other."""
        if not homes:
            return {}
        occupied = {row.document_id for row in self._live if row not in homes}
        vacated = {}
        for row, home in homes.items():
            if home != row.document_id and row.document_id not in occupied:
                vacated[row.document_id] = home
        return vacated

    def _may_follow(self, old: Row, new: Row) -> bool:
        """A page that is merely fading gives way only to a record that says as much."""
        if old in self._dropped:
            return True
        return old.document_id != new.document_id and self._replaces(old, new)

    def _name_and_address(self, row: Row) -> Hashable:
        """One name at one address is one thing, even if the link's session id has a name that is not known."""
        evidence = self._staged.evidence.get(row.document_id)
        if evidence is None or not row.name:
            return None
        return row.kind, row.name, without_random_values(evidence.url)

    def _page_where_alone(self) -> Trait:
        """The only record of its kind on a page stays the same thing, whatever its key."""
        before = Counter((row.document_id, row.kind) for row in self._live)
        after = Counter((row.document_id, row.kind) for row in self._staged.rows)

        def page_of(row: Row) -> Hashable:
            page = self._staged.moves.get(row.document_id, row.document_id)
            if before[row.document_id, row.kind] > 1 or after[page, row.kind] > 1:
                return None
            return page, row.kind

        return page_of


def _only_ones(rows: Iterable[Row], trait: Trait) -> dict[Hashable, Row]:
    """Returns each value of the trait that exactly one row has → that row."""
    groups = defaultdict(list)
    for row in rows:
        groups[trait(row)].append(row)
    return {shared: group[0] for shared, group in groups.items() if shared and len(group) == 1}
