"""A run's writes, batched and made off the event loop."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from dci_scrapy.model.record import Record
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store import documents, staging
from dci_scrapy.store.documents import Capture
from dci_scrapy.store.leases import RENEW_SECONDS, Lease
from dci_scrapy.store.staging import StagedDocument

BATCH_ROWS = 1000
FLUSH_SECONDS = 2


@dataclass(slots=True)
class Batch:
    """What one transaction will write."""

    states: dict[str, DocumentState] = field(default_factory=dict)
    captures: list[Capture] = field(default_factory=list)
    documents: dict[str, StagedDocument] = field(default_factory=dict)
    records: list[dict[str, Any]] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.states) + len(self.documents) + len(self.records)


class BatchWriter:
    """Gathers a run's writes. With no lease, as in a dry run or after a failed write, it drops them."""

    def __init__(self, run_id: str, on_error: Callable[[Exception], None]) -> None:
        self.run_id = run_id
        self.unfinished: set[str] = set()  # documents whose records are not all staged yet
        self._on_error = on_error
        self._lease: Lease | None = None
        self._batch = Batch()
        self._positions = count()
        self._one_at_a_time = asyncio.Lock()
        self._writing: asyncio.Task[None] | None = None  # the latest write
        self._heartbeat: asyncio.Task[None] | None = None
        self._written_at = time.monotonic()

    def open(self, lease: Lease) -> None:
        self._lease = lease
        self._heartbeat = asyncio.create_task(self._beat())

    def save(self, state: DocumentState) -> None:
        self._batch.states[state.id] = state

    def capture(self, capture: Capture) -> None:
        self._batch.captures.append(capture)

    def stage_document(self, document: StagedDocument) -> None:
        self._batch.documents[document.document_id] = document

    def stage_record(self, record: Record, *, rejected: bool = False) -> None:
        self._batch.records.append(staging.record_row(self.run_id, next(self._positions), record, rejected=rejected))

    async def catch_up(self) -> None:
        """Starts to write a full batch. A fast producer waits for the one before, which keeps memory flat."""
        if len(self._batch) >= BATCH_ROWS:
            earlier = self._writing
            self._start_writing()
            if earlier:
                await asyncio.shield(earlier)

    async def close(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        await self._flush()

    async def _flush(self) -> None:
        self._start_writing()
        if self._writing:
            await asyncio.shield(self._writing)

    def _start_writing(self) -> None:
        batch, self._batch = self._batch, Batch()
        if self._lease:
            self._writing = asyncio.create_task(self._write_in_turn(batch))

    async def _write_in_turn(self, batch: Batch) -> None:
        async with self._one_at_a_time:
            if self._lease is None:  # an earlier write has failed
                return
            try:
                await asyncio.to_thread(self._write, self._lease, batch)
            except Exception as error:
                self._lease = None
                self._on_error(error)

    def _write(self, lease: Lease, batch: Batch) -> None:
        with lease.database.write() as conn:
            lease.renew(conn)
            documents.save(conn, batch.states.values())
            documents.save_captures(conn, batch.captures)
            staging.add(conn, self.run_id, batch.documents.values(), batch.records)
        self._written_at = time.monotonic()

    async def _beat(self) -> None:
        """Writes what has waited long enough, and keeps the lease alive while nothing does."""
        while True:
            await asyncio.sleep(FLUSH_SECONDS)
            quiet_for = time.monotonic() - self._written_at
            if quiet_for >= RENEW_SECONDS or (self._batch and quiet_for >= FLUSH_SECONDS):
                await self._flush()
