"""Files records under their blocks, and finds which other records that disturbs."""

from array import array
from collections.abc import Iterable
from sys import intern
from typing import NamedTuple

from sqlalchemy import Connection

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.index.matching.search.blocking import Blocks
from dci_scrapy.model.entity import Member
from dci_scrapy.store import blocks
from dci_scrapy.store.sql import batches

_VISITS_AT_ONCE = 20_000


def doubts_block(source: str) -> str:
    """Names the block of a connector's records that have doubts. Matching never looks in it."""
    return f"doubts {source}"


class _Visit(NamedTuple):
    """Where a newly filed record would look for others."""

    blocks: "array[int]"  # by number. An array takes a fifth of a list's memory.
    own_filings: int  # in how many of them it is filed itself


class Filer:
    """Files and unfiles the records of one snapshot."""

    def __init__(self, conn: Connection, policy: Policy) -> None:
        self.conn = conn
        self.policy = policy
        self.localities: dict[int, str] = {}  # of each record that came or went, by its id
        self.doubting_sources: set[str] = set()  # those with such a record that has doubts
        self.loners: set[int] = set()  # new records that no other is filed near, once `settle` has run
        self._touched: dict[int, str] = {}  # block number → its type
        self._visits: dict[int, _Visit] = {}

    def file(self, members: Iterable[tuple[int, Member]]) -> None:
        """Files members, each of which is given with its record's id."""
        filings = []
        for record_id, member in members:
            facts = Facts(member, self.policy)
            found = Blocks(facts, self.policy)
            numbers = self._touch(record_id, facts, found)
            likeness = facts.likeness
            filings += [(number, record_id, likeness) for number in numbers.values()]
            if facts.stands_alone and not facts.targets:
                looked_in = found.looked_in()
                visited = array("q", [numbers.get(name) or blocks.number_of(name) for name in looked_in])
                self._visits[record_id] = _Visit(visited, len(looked_in & numbers.keys()))
        blocks.file(self.conn, filings)

    def unfile(self, members: Iterable[tuple[int, Member]]) -> None:
        filings = []
        for record_id, member in members:
            facts = Facts(member, self.policy)
            numbers = self._touch(record_id, facts, Blocks(facts, self.policy))
            filings += [(number, record_id, 0) for number in numbers.values()]
            self._visits.pop(record_id, None)
        blocks.unfile(self.conn, filings)

    def settle(self) -> set[int]:
        """Finds the crowded blocks and the loners, and returns other records to resolve again.

        These are the records of a block that became or ceased to be crowded, and those that share a
        pin with a record that came or went.
        """
        all_crowded = blocks.crowded(self.conn)
        were_crowded = all_crowded & self._touched.keys()
        # A crowded block is not counted through, as it may be very large.
        sizes = blocks.sizes(self.conn, self._touched.keys() - all_crowded)
        large = were_crowded.union(number for number, size in sizes.items() if size > blocking.CROWD)
        crowded = set(filter(self._is_crowded, large))
        sizes |= dict.fromkeys(all_crowded, blocking.CROWD)
        blocks.mark_crowded(self.conn, crowded - were_crowded, were_crowded - crowded)

        for batch in batches(self._visits.items(), _VISITS_AT_ONCE):
            untouched = {number for _, visit in batch for number in visit.blocks} - self._touched.keys() - all_crowded
            sizes |= blocks.sizes(self.conn, untouched)
            for record_id, visit in batch:
                if sum([sizes.get(number, 0) for number in visit.blocks]) == visit.own_filings:
                    self.loners.add(record_id)

        disturbed = crowded ^ were_crowded
        disturbed.update(number for number, kind in self._touched.items() if kind == "pin" and number not in crowded)
        self._touched, self._visits = {}, {}
        return blocks.records_in(self.conn, disturbed)

    def _is_crowded(self, number: int) -> bool:
        limit = blocking.crowd_limit(self._touched[number])
        return limit is not None and blocks.count_different(self.conn, number, up_to=limit + 1) > limit

    def _touch(self, record_id: int, facts: Facts, found: Blocks) -> dict[str, int]:
        """Notes that a record came or went, and returns the number of each of its blocks, by name."""
        names = found.filed_under()
        if facts.member.record.doubts is not None:
            names.add(doubts_block(facts.source))
            self.doubting_sources.add(facts.source)
        self.localities[record_id] = blocking.locality(facts)
        numbers = {name: blocks.number_of(name) for name in names}
        for name, number in numbers.items():
            self._touched[number] = intern(blocking.type_of(name))
        return numbers
