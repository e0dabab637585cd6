"""Runs jobs in worker processes, more of them the larger the run.

The pool is our own. A job that crashes or hangs must cost one document, and the standard pool then
fails all. Pebble does not, but a page cost the crawling process twice the CPU with it (0.14 ms, not
0.07), and it cannot use workers that were started ahead of the imports.
"""

import asyncio
import os
import pickle
import signal
import subprocess
from collections import deque
from contextlib import closing, suppress
from typing import NamedTuple

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.jobs import Job, JobResult, NeedsWorker
from dci_scrapy.crawl.spawning import spawn
from dci_scrapy.crawl.worker import LENGTH_BYTES, frame
from dci_scrapy.model.errors import ConfigError, DciError, Unreadable

JOBS_PER_WORKER = 100
WORKERS_MAX = 8


class _Task(NamedTuple):
    """A job that waits for its result."""

    connector: Connector
    job: Job
    result: "asyncio.Future[JobResult | None]"


class _Worker:
    """One process, which is started again whenever a job takes it down."""

    def __init__(self) -> None:
        self.tasks: deque[_Task] = deque()
        self._pipe: asyncio.WriteTransport | None = None
        self._knows: set[str] = set()
        self._life = asyncio.create_task(self._live())

    def give(self, task: _Task) -> None:
        self.tasks.append(task)
        self._send(task)

    async def stop(self) -> None:
        self._life.cancel()
        await asyncio.wait([self._life])

    def _send(self, task: _Task) -> None:
        if self._pipe and not self._pipe.is_closing():
            name = task.connector.id
            connector = None if name in self._knows else task.connector  # it is sent only once
            self._pipe.write(frame((name, connector, task.job)))
            self._knows.add(name)

    async def _live(self) -> None:
        while True:
            try:
                process = spawn()
            except OSError as error:
                await self._fail_all(DciError(f"Cannot start a worker process: {error}"))
                continue
            try:
                await self._serve(process)
                await asyncio.to_thread(process.wait)
            finally:
                process.kill()
                process.wait()
            if self.tasks:
                self._settle(_cause_of_death(process.returncode))

    async def _serve(self, process: "subprocess.Popen[bytes]") -> None:
        """Sends the process its jobs and hands on their results, until it ends."""
        loop = asyncio.get_running_loop()
        replies = asyncio.StreamReader()
        reading, _ = await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(replies), process.stdout)
        writing, _ = await loop.connect_write_pipe(asyncio.Protocol, process.stdin)
        self._pipe, self._knows = writing, set()
        for task in self.tasks:
            self._send(task)
        with closing(reading), closing(writing), suppress(asyncio.IncompleteReadError):
            while True:
                length = int.from_bytes(await replies.readexactly(LENGTH_BYTES))
                self._settle(pickle.loads(await replies.readexactly(length)))

    def _settle(self, outcome: JobResult | Exception | None) -> None:
        result = self.tasks.popleft().result
        if result.cancelled():
            return
        if isinstance(outcome, Exception):
            result.set_exception(outcome)
        else:
            result.set_result(outcome)

    async def _fail_all(self, error: Exception) -> None:
        while self.tasks:
            self._settle(error)
        await asyncio.sleep(1)


def _cause_of_death(status: int | None) -> Unreadable:
    if status == -signal.SIGALRM:
        return Unreadable("extraction_timeout", "Reading it took longer than is allowed")
    if status == -signal.SIGABRT:
        message = "The process that read it aborted, as a library does when it needs more memory than is allowed"
        return Unreadable("extraction_crashed", message)
    return Unreadable("extraction_crashed", f"The process that read it ended with status {status}")


class Workers:
    """The pool, which every run in the process shares."""

    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._users = 0

    def join(self) -> None:
        self._users += 1

    async def leave(self) -> None:
        self._users -= 1
        if not self._users:
            stopping, self._workers = self._workers, []
            await asyncio.gather(*(worker.stop() for worker in stopping))

    def expect(self, jobs: int, most: int) -> None:
        """Starts as many workers as this many jobs repay."""
        self._grow_to(min(jobs // JOBS_PER_WORKER, most))

    def _grow_to(self, count: int) -> None:
        self._workers += [_Worker() for _ in range(count - len(self._workers))]

    async def perform(self, connector: Connector, job: Job, most: int) -> JobResult | None:
        """Returns the job's result. With `most` 0 it runs in a thread, if that is safe.

        Raises Unreadable if the job takes its worker down.
        """
        if not most:
            with suppress(NeedsWorker):
                return await asyncio.to_thread(job.perform, connector, None)
        self._grow_to(1)
        result: asyncio.Future[JobResult | None] = asyncio.get_running_loop().create_future()
        idlest = min(self._workers, key=lambda worker: len(worker.tasks))
        idlest.give(_Task(connector, job, result))
        return await result


def most_workers(setting: str | int | None, archive: str | None) -> int:
    """Returns the size that the pool may grow to. `setting` is DCI_WORKERS."""
    if setting in (None, ""):
        cores = os.cpu_count() or 1
        if archive and archive.startswith("s3://"):
            return min(cores * 2, WORKERS_MAX)  # each spends much of its time waiting on uploads
        return min(cores, WORKERS_MAX)
    if not str(setting).strip().isdecimal():
        raise ConfigError(f"DCI_WORKERS must be a whole number, not {setting!r}")
    return int(str(setting))


workers = Workers()
