"""The database as a `BlockStore`, from which matching loads only the members that it needs."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection

from dci_scrapy.model.entity import Member, Source
from dci_scrapy.store import blocks, records, staleness
from dci_scrapy.store.records import StoredRecord


class StoredBlocks:
    """Loads and decodes each record once. Only live records of `sources` are members."""

    def __init__(self, conn: Connection, sources: Mapping[str, Source], crowded: set[int]) -> None:
        self.conn = conn
        self.sources = sources
        self.by_ref: dict[str, StoredRecord] = {}  # the record of each member
        self._crowded = crowded
        self._members: dict[int, Member | None] = {}
        self._any_stale = staleness.any_stale(conn)

    def members_of(self, names: Collection[str]) -> dict[str, list[Member]]:
        filed = blocks.filed_under(self.conn, (name for name in names if not self.is_crowded(name)))
        unloaded = {record_id for ids in filed.values() for record_id in ids if record_id not in self._members}
        self.admit(records.by_ids(self.conn, unloaded))
        return {name: list(filter(None, map(self._members.get, ids))) for name, ids in filed.items()}

    def is_crowded(self, name: str) -> bool:
        return bool(self._crowded) and blocks.number_of(name) in self._crowded

    def admit(self, found: Iterable[StoredRecord]) -> list[Member]:
        """Returns the members among these records."""
        found = list(found)
        new = [record for record in found if record.id not in self._members]
        stale = staleness.stale_among(self.conn, [record.id for record in new]) if self._any_stale else ()
        for record in new:
            self._members[record.id] = None
            if record.valid_to is None and record.connector in self.sources:
                member = record.member(self.sources[record.connector])
                self._members[record.id] = member._replace(is_stale=True) if record.id in stale else member
                self.by_ref[member.ref] = record
        return list(filter(None, (self._members[record.id] for record in found)))
