"""Files records under their blocks, and finds which other records that disturbs."""

from collections.abc import Iterable

from sqlalchemy import Connection

from dci_scrapy.index.matching import blocking, pins
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.entity import Member
from dci_scrapy.store import blocks
from dci_scrapy.store.blocks import Filing


def doubts_block(source: str) -> str:
    """Names the block of a connector's records that have doubts. Matching never looks in it."""
    return f"doubts {source}"


class Filer:
    """Files and unfiles the records of one snapshot."""

    def __init__(self, conn: Connection, policy: Policy) -> None:
        self.conn = conn
        self.policy = policy
        self.localities: dict[int, str] = {}  # of each record that came or went, by its id
        self.doubting_sources: set[str] = set()  # those with such a record that has doubts
        self._touched: set[str] = set()

    def file(self, members: Iterable[tuple[int, Member]]) -> None:
        """Files members, each of which is given with its record's id."""
        blocks.file(self.conn, [self._filing(record_id, member) for record_id, member in members])

    def unfile(self, members: Iterable[tuple[int, Member]]) -> None:
        blocks.unfile(self.conn, [self._filing(record_id, member) for record_id, member in members])

    def disturbed(self) -> set[int]:
        """Brings the list of crowded blocks up to date, and returns other records to resolve again.

        These are the records of a block that became or ceased to be crowded, and those that share a
        pin with a record that came or went.
        """
        touched = {blocks.number_of(name): name for name in self._touched}
        self._touched = set()
        counts = blocks.count_different(self.conn, touched, more_than=blocking.CROWD)
        crowded = {number for number, count in counts.items() if blocking.is_crowd(touched[number], count)}
        were_crowded = blocks.crowded(self.conn) & touched.keys()
        blocks.mark_crowded(self.conn, crowded - were_crowded, were_crowded - crowded)

        names = {touched[number] for number in crowded ^ were_crowded}
        names.update(name for number, name in touched.items() if pins.is_pin_block(name) and number not in crowded)
        return {record_id for ids in blocks.filed_under(self.conn, names).values() for record_id in ids}

    def _filing(self, record_id: int, member: Member) -> Filing:
        facts = Facts(member, self.policy)
        names = blocking.blocks_of(facts, self.policy)
        self.localities[record_id] = blocking.locality(names)
        self._touched |= names
        if member.record.doubts is not None:
            names.add(doubts_block(member.source.id))
            self.doubting_sources.add(member.source.id)
        return Filing(record_id, facts.likeness, names)
