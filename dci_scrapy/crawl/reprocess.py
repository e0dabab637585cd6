"""Reads documents again from the archive, with no request."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from dci_scrapy.crawl.documents import DocumentReader, DocumentResult
from dci_scrapy.crawl.run import Run
from dci_scrapy.index.scheduling import LONG_AGO
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.state import DocumentState
from dci_scrapy.store.sql import batches


async def reprocess(run: Run, document_reader: DocumentReader) -> AsyncIterator[DocumentResult]:
    """Yields the records of each archived body that the run's options take."""
    wanted = [state for state in run.documents if _is_wanted(run, state)]
    # Oldest first, so that of two replies about one key the later has the last word.
    wanted.sort(key=lambda state: (state.attempted_at or LONG_AGO, state.url))
    async for state, taken in reread(run, document_reader, wanted[: run.options.limit]):
        if taken is None:
            run.report(Issue("body_not_archived", "warning", "The archive no longer has this page", state.url))
            continue
        yield taken


async def reread(
    run: Run, document_reader: DocumentReader, wanted: list[DocumentState]
) -> AsyncIterator[tuple[DocumentState, DocumentResult | None]]:
    """Yields what each archived body gives, in order, with several under way at once."""
    run.plan(len(wanted))
    under_way: deque[tuple[DocumentState, asyncio.Task[DocumentResult | None]]] = deque()

    async def finish_oldest() -> tuple[DocumentState, DocumentResult | None]:
        state, task = under_way.popleft()
        run.tally.finish_one()
        await run.writer.catch_up()
        return state, await task

    try:
        for batch in batches(wanted):
            captures = await document_reader.captures(batch)
            for state in batch:
                task = asyncio.create_task(document_reader.take_archived(state, captures.get(state.id)))
                under_way.append((state, task))
                if len(under_way) >= run.source.documents_at_once:
                    yield await finish_oldest()
        while under_way:
            yield await finish_oldest()
    finally:
        for _, task in under_way:
            task.cancel()


def _is_wanted(run: Run, state: DocumentState) -> bool:
    if not state.body_hash or state.moved_to or run.options.group not in (None, state.group):
        return False
    if state.gone and not (run.source.has_pages and run.source.is_story(state)):
        return False
    return not (run.options.stale and state.is_published(run.version))
