"""Records as bytes, which is how most of a large file's leave a worker and wait for the pipelines."""

import pickle
from collections.abc import Iterator

import zstandard

from dci_scrapy.model.record import Record

RECORDS_A_PACK = 1000


class PackedRecords:
    """A queue of records that takes a small part of their memory. They are unpacked as they are taken."""

    def __init__(self) -> None:
        self.count = 0
        self._packs: list[bytes] = []  # the last records first

    def take_tail(self, records: list[Record]) -> None:
        """Moves records here from the end of the list, until it has no more than one pack's worth."""
        while len(records) > RECORDS_A_PACK:
            tail = records[-RECORDS_A_PACK:]
            del records[-RECORDS_A_PACK:]
            self._packs.append(zstandard.compress(pickle.dumps(tail, pickle.HIGHEST_PROTOCOL), level=1))
            self.count += len(tail)

    def drain(self) -> Iterator[Record]:
        """Yields the records in their order, and lets go of them."""
        for pack in self.drain_packs():
            yield from pack

    def drain_packs(self) -> Iterator[list[Record]]:
        while self._packs:
            yield pickle.loads(zstandard.decompress(self._packs.pop()))
