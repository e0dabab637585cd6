"""Reads documents again from the archive, with no request."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator

from dci_scrapy.crawl.documents import DocumentResult, Intake
from dci_scrapy.crawl.run import Run
from dci_scrapy.index import scheduling
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store.sql import batches

PAGES_IN_FLIGHT = 64


async def reprocess(run: Run, intake: Intake) -> AsyncIterator[Record]:
    options = run.options
    wanted = [
        tracked
        for tracked in run.documents.values()
        if tracked.body_hash and not (tracked.moved_to or tracked.gone)
        if options.group in (None, tracked.group) and not (options.stale and tracked.is_published(run.version))
    ]
    # Oldest first, so that of two replies about one key the later has the last word.
    wanted.sort(key=lambda tracked: (tracked.attempted_at or scheduling.LONG_AGO, tracked.url))
    async for tracked, taken in reread(run, intake, wanted[: options.limit]):
        if taken is None:
            run.report(Issue("body_not_archived", "warning", "The archive no longer has this body", tracked.url))
            continue
        for record in drain(taken):
            yield record


async def reread(
    run: Run, intake: Intake, wanted: list[DocumentState]
) -> AsyncIterator[tuple[DocumentState, DocumentResult | None]]:
    """In order, with several under way at once."""
    run.plan(len(wanted))
    window = 1 if run.connector.implementation else PAGES_IN_FLIGHT
    under_way: deque[tuple[DocumentState, asyncio.Task[DocumentResult | None]]] = deque()

    async def finish_oldest() -> tuple[DocumentState, DocumentResult | None]:
        tracked, task = under_way.popleft()
        run.done += 1
        await run.journal.catch_up()
        return tracked, await task

    try:
        for batch in batches(wanted):
            captures = await intake.captures(batch)
            for tracked in batch:
                under_way.append((tracked, asyncio.create_task(intake.archived(tracked, captures.get(tracked.id)))))
                if len(under_way) >= window:
                    yield await finish_oldest()
        while under_way:
            yield await finish_oldest()
    finally:
        for _, task in under_way:
            task.cancel()


def drain(taken: DocumentResult) -> Iterator[Record]:
    """Lets go of each record as it is handed on, since one file can hold a great many."""
    taken.records.reverse()
    while taken.records:
        yield taken.records.pop()
