"""Calls a function in a run's worker process, so that a bad file meets the same time and memory limits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from scrapy.settings import Settings

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.jobs import DATASET_SECONDS_PER_MB, JOB_SECONDS, Job
from dci_scrapy.crawl.pool import most_workers, workers
from dci_scrapy.model.errors import ConfigError, DciError, Unreadable

Result = TypeVar("Result")

# The pool wants a connector with each job. A call has no use for it.
_NO_CONNECTOR = Connector(id="call", name="call", domain="localhost", kind="dataset", license="-", attribution="-")


@dataclass
class _Call:
    """Stands where the pool expects a Job."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: int

    def perform(self, connector: Connector, allow: Callable[[int], object] | None) -> Any:
        if allow:
            allow(self.seconds)
        return self.function(*self.arguments)


class Worker:
    """One worker process, or a thread if DCI_WORKERS is 0."""

    def __init__(self, settings: Settings) -> None:
        self._processes = min(1, most_workers(settings.get("DCI_WORKERS"), None))

    async def call(self, function: Callable[..., Result], *arguments: Any, table_bytes: int = 0) -> Result:
        """Return the function's result. Raises Unreadable if it takes too long or too much memory."""
        seconds = JOB_SECONDS + DATASET_SECONDS_PER_MB * table_bytes // 2**20
        job = cast(Job, _Call(function, arguments, seconds))
        return cast(Result, await workers.perform(_NO_CONNECTOR, job, self._processes))


@asynccontextmanager
async def open_worker(settings: Settings) -> AsyncIterator[Worker]:
    """Give a worker, whose process starts at its first call and ends with the block."""
    workers.join()
    try:
        yield Worker(settings)
    finally:
        await workers.leave()


def read_in_worker(settings: Settings, path: Path, function: Callable[..., Result], *arguments: Any) -> Result:
    """Call `function(path, *arguments)`, from code that has no event loop. Raises DciError past a limit."""
    if not path.is_file():
        raise ConfigError(f"There is no file {path}")

    async def call() -> Result:
        async with open_worker(settings) as worker:
            return await worker.call(function, path, *arguments, table_bytes=path.stat().st_size)

    try:
        return asyncio.run(call())
    except Unreadable as error:
        raise DciError(f"{path}: {error.message}") from None
