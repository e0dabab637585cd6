"""Shares batches of work with one more process, while this one holds the transaction.

The standard pool would fork a process that has threads, or else run the caller's main script again.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from dci_scrapy.garbage import collect_less

if TYPE_CHECKING:  # every command imports this module, and few start the process
    from multiprocessing.connection import Connection

# As the built-in `map`, for a function and batches that can be pickled.
MapBatches = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

_SENT_AHEAD = 4  # batches, so that the other process need not wait for its next
_MOST_HELD = 16  # batches whose results wait for an earlier one


@contextmanager
def second_core() -> Iterator[MapBatches]:
    """Starts the other process, and gives a `map` that shares its batches with it."""
    from multiprocessing import Pipe

    ours, theirs = Pipe()
    try:
        process = _start(theirs.fileno())
    except OSError:  # the machine allows no more processes
        process = None
    theirs.close()
    if process is None:
        ours.close()
        yield map
        return
    with ours, process, ThreadPoolExecutor(1) as sender, ThreadPoolExecutor(1) as receiver:
        try:
            yield _Sharing(ours, sender, receiver).map
        finally:
            process.kill()


def _start(descriptor: int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({descriptor})"],
        stdin=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,  # whatever fails there is done again here
        pass_fds=[descriptor],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # under scrapyd this package is an egg on it
        start_new_session=True,  # Ctrl-C is for the parent
    )


def serve(descriptor: int) -> None:
    """Answers each batch, until the parent closes the pipe or dies."""
    from multiprocessing.connection import Connection

    collect_less()
    with Connection(descriptor) as pipe:
        while True:
            function, batch = pipe.recv()
            pipe.send(function(batch))


class _Turn(NamedTuple):
    """A batch that was sent to the other process, or else the result of one that was done here."""

    reply: "Future[bytes] | None" = None
    batch: Any = None
    result: Any = None

    @property
    def is_ready(self) -> bool:
        return self.reply is None or self.reply.done()


class _Sharing:
    """Sends a batch to the other process if that has room for it, and else does it here."""

    def __init__(self, pipe: "Connection", sender: ThreadPoolExecutor, receiver: ThreadPoolExecutor) -> None:
        self._pipe = pipe
        self._sender = sender
        self._receiver = receiver

    def map(self, function: Callable[[Any], Any], batches: Iterable[Any]) -> Iterator[Any]:
        turns: deque[_Turn] = deque()
        for batch in batches:
            if sum(not turn.is_ready for turn in turns) < _SENT_AHEAD:
                self._sender.submit(self._pipe.send_bytes, pickle.dumps((function, batch)))
                turns.append(_Turn(self._receiver.submit(self._pipe.recv_bytes), batch))
            else:
                turns.append(_Turn(result=function(batch)))
            if turns[0].is_ready or len(turns) > _MOST_HELD:
                yield _result_of(turns.popleft(), function)
        while turns:
            yield _result_of(turns.popleft(), function)


def _result_of(turn: _Turn, function: Callable[[Any], Any]) -> Any:
    if turn.reply is None:
        return turn.result
    with suppress(OSError, EOFError):  # the other process has died
        return pickle.loads(turn.reply.result())
    return function(turn.batch)
