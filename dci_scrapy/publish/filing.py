"""Files records under their blocks, and finds which other records that disturbs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from sys import intern
from typing import NamedTuple

from sqlalchemy import Connection

from dci_scrapy.extract.packed_list import unpack
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.model.entity import Source
from dci_scrapy.publish.drafts import Draft
from dci_scrapy.publish.second_core import MapBatches
from dci_scrapy.publish.surveys import Survey, survey
from dci_scrapy.store import blocks, records
from dci_scrapy.store.sql import batches

SURVEY_BATCH = 250  # records, and then the rest of the last one's town. More would not stay in the CPU's cache.
_LARGEST_SURVEY = 4000
_MOST_DRAFT_BYTES = 20 * 2**20  # some 150,000 ordinary ones. Further entities are made again from their records.


class _Candidate(NamedTuple):
    """A record that matches no other of its batch, and so may be a loner."""

    contested: tuple[int, ...]  # blocks that it looks in, with records that it was not compared with
    compared_with: tuple[int, ...]  # record ids


class Filer:
    """Files and unfiles the records of one snapshot.

    Records are filed town by town, so that most are compared with their neighbours while all are at
    hand. One that nothing can match is a loner, and the resolver need not read it again.
    """

    def __init__(
        self, conn: Connection, policy_body: str, sources: Mapping[str, Source], map_batches: MapBatches
    ) -> None:
        self.conn = conn
        self.localities: dict[int, str] = {}  # by id, a sort key for each record that came or went
        self.doubting_sources: set[str] = set()  # those with such a record that has doubts
        self.loners: set[int] = set()  # known once `settle` has run
        self._survey = partial(survey, policy_body, sources)
        self._map_batches = map_batches
        self._unfiled_towns: dict[int, str] = {}  # of the records that wait to be filed
        self._candidates: dict[int, _Candidate] = {}
        self._drafts: list[bytes] = []  # of the candidates, packed
        self._draft_bytes = 0
        self._outdated: set[int] = set()  # records that were unfiled after their draft was made
        self._joined_pins: set[int] = set()  # records that were filed at another's pin
        # Blocks go by number. Each of these two gives their types.
        self._touched: dict[int, str] = {}  # a record left it, or joined others in it
        self._occupied: dict[int, str] = {}  # a batch found records in it that it could not compare
        self._contested: set[int] = set()  # occupied, and a new record looks in it

    def file(self, record_id: int, town: str) -> None:
        """Has a stored record filed by the next `flush`."""
        self._unfiled_towns[record_id] = self.localities[record_id] = intern(town)

    def flush(self) -> None:
        """Files the records that wait."""
        towns, self._unfiled_towns = self._unfiled_towns, {}
        crowded = blocks.crowded(self.conn) if towns else set()
        stored = (records.by_ids(self.conn, batch) for batch in _town_by_town(towns))
        for found in self._map_batches(self._survey, stored):
            self._note_occupied(found, crowded)
            blocks.file(self.conn, found.filings)
            if self._draft_bytes < _MOST_DRAFT_BYTES:
                self._drafts.append(found.drafts)
                self._draft_bytes += len(found.drafts)
            self.localities |= found.localities
            self.doubting_sources |= found.doubting_sources

    def unfile(self, record_ids: Iterable[int]) -> None:
        filed = [each for each in record_ids if self._unfiled_towns.pop(each, None) is None]
        stored = (records.by_ids(self.conn, batch) for batch in batches(filed, SURVEY_BATCH))
        for found in self._map_batches(partial(self._survey, compares=False), stored):
            blocks.unfile(self.conn, found.filings)
            self._touched.update((number, found.types[number]) for number, _, _ in found.filings)
            self.localities |= found.localities
            self.doubting_sources |= found.doubting_sources
        for record_id in filed:
            if self._candidates.pop(record_id, None):
                self._outdated.add(record_id)

    def settle(self) -> set[int]:
        """Finds the crowded blocks and the loners, and returns other records to resolve again.

        These are the records of a block that became or ceased to be crowded, and those that share a
        pin with a record that came or went.
        """
        crowded_before = blocks.crowded(self.conn)
        were_crowded = crowded_before & self._touched.keys()
        # A crowded block is not counted through, as it may be very large.
        sizes = blocks.sizes(self.conn, self._touched.keys() - crowded_before)
        large = were_crowded.union(number for number, size in sizes.items() if size > blocking.CROWD)
        crowded = set(filter(self._is_crowded, large))
        blocks.mark_crowded(self.conn, crowded - were_crowded, were_crowded - crowded)
        self._find_loners(crowded_before, (crowded_before - were_crowded) | crowded)

        disturbed = crowded ^ were_crowded
        disturbed |= _pins_among(self._touched) - crowded
        self._touched, self._occupied, self._contested, self._candidates = {}, {}, set(), {}
        return blocks.records_in(self.conn, disturbed)

    def drafts_of(self, loners: set[int]) -> Iterator[Draft]:
        """Yields the entities that it has kept of these loners, and takes those out of the set."""
        while self._drafts:
            for draft in unpack(self._drafts.pop(0)):
                record_id = draft.members[0].record_id
                if record_id in loners and record_id not in self._outdated:
                    loners.remove(record_id)
                    yield draft

    def _note_occupied(self, found: Survey, crowded: set[int]) -> None:
        """Notes where a batch that is about to be filed meets records that it was not compared with."""
        numbers = found.types.keys()
        known = (numbers & self._occupied.keys()) | crowded.intersection(numbers)  # and perhaps very large
        occupied = known | found.uncompared | blocks.occupied(self.conn, numbers - known)
        self._occupied.update((number, found.types[number]) for number in occupied)
        for number, record_id, _ in found.filings:
            if number in occupied:
                self._touched[number] = found.types[number]
                if found.types[number] == "pin":
                    self._joined_pins.add(record_id)
        contested = occupied & found.looked_in
        contested -= self._cells_of_one_list(found, contested - crowded)
        self._contested |= contested
        for record_id, unmatched in found.unmatched.items():
            its_contested = tuple(contested.intersection(unmatched.looks_in))
            self._candidates[record_id] = _Candidate(its_contested, tuple(unmatched.compared_with))

    def _cells_of_one_list(self, found: Survey, numbers: set[int]) -> set[int]:
        """Returns the map cells in which a batch meets only its own source and kind, and so matches nothing."""
        if len(found.kinds) > 1:
            return set()
        [(source, kind)] = found.kinds
        cells = {number for number in numbers if found.types[number] == "cell"}
        return cells - blocks.holding_others(self.conn, cells, source, kind)

    def _find_loners(self, crowded_before: set[int], crowded: set[int]) -> None:
        """Keeps the candidates that were compared with every record that could match them."""
        # Nothing is matched in a crowded block. But a shared pin may be withheld, which changes what matches.
        pins = _pins_among(self._occupied)
        met = blocks.records_in(self.conn, self._contested - crowded)
        pin_sharers = self._joined_pins | blocks.records_in(self.conn, pins - crowded_before)
        for record_id, candidate in self._candidates.items():
            if record_id in met or record_id in pin_sharers or not crowded.issuperset(candidate.contested):
                continue
            if pin_sharers.isdisjoint(candidate.compared_with):
                self.loners.add(record_id)

    def _is_crowded(self, number: int) -> bool:
        limit = blocking.crowd_limit(self._touched[number])
        return limit is not None and blocks.count_different(self.conn, number, up_to=limit + 1) > limit


def _town_by_town(towns: Mapping[int, str]) -> Iterator[list[int]]:
    """Yields record ids in batches that part no town, unless it is very large."""
    batch: list[int] = []
    for record_id in sorted(towns, key=towns.__getitem__):
        is_full = len(batch) >= SURVEY_BATCH and towns[record_id] != towns[batch[-1]]
        if is_full or len(batch) >= _LARGEST_SURVEY:
            yield batch
            batch = []
        batch.append(record_id)
    if batch:
        yield batch


def _pins_among(types: Mapping[int, str]) -> set[int]:
    return {number for number, block_type in types.items() if block_type == "pin"}
