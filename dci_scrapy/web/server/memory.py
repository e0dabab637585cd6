"""Answers that the server keeps, for as long as they are sure to be the same."""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dci_scrapy.config import markets
from dci_scrapy.model.errors import DciError
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.store.database import connect, database_url
from dci_scrapy.store.writes import WriteWatcher
from dci_scrapy.web.server.replies import json_reply

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

MOST_BYTES = 64 * 2**20
_LEAST_SIZE = 16 * 2**10  # what any answer counts as, so that their number is limited too
_REPEATED_PATHS = ("/api/entities", "/api/summary", "/pages/rows")
_REPEAT_SECONDS = 60  # since a value goes stale by the clock alone

Answer = TypeVar("Answer")


class Memory:
    """The answers that were used last, up to `MOST_BYTES`."""

    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            if key in self._answers:
                self._answers.move_to_end(key)
            return self._answers.get(key)

    def keep(self, key: Hashable, answer: Any) -> None:
        with self._lock:
            if key not in self._answers and _size_of(answer) <= MOST_BYTES:
                self._answers[key] = answer
                self._size += _size_of(answer)
            while self._size > MOST_BYTES:
                _, oldest = self._answers.popitem(last=False)
                self._size -= _size_of(oldest)

    def recall(self, index: IndexView, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """Returns an answer that depends only on a snapshot, its markets and its visible sources."""
        view = (index.snapshot.id, index.snapshot.digest, index.profile_state, *index.sources.values())
        answer = self.get((view, question))
        if answer is None:
            answer = work_out()
            self.keep((view, question), answer)
        return answer


class Repeater:
    """ASGI middleware that repeats a reply, while nothing is written to the database or the config."""

    def __init__(self, app: ASGIApp, settings: "BaseSettings") -> None:
        self.app = app
        self._memory = Memory()
        self._database_url = database_url(settings)
        self._config_dir = Path(settings["DCI_CONFIG_DIR"])
        self._writes = WriteWatcher()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        state = None
        if scope.get("method") == "GET" and scope["path"] in _REPEATED_PATHS:
            with suppress(DciError):  # which the route then meets, and tells of
                state = await run_in_threadpool(self._state)
        if state is None:
            await self.app(scope, receive, send)
            return

        key = (state, scope["path"], scope["query_string"])
        body = self._memory.get(key)
        if body is not None:
            await json_reply(body)(scope, receive, send)
            return

        status = None

        async def send_and_keep(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            if status == 200 and "body" in message:  # these routes reply in one piece
                self._memory.keep(key, message["body"])
            await send(message)

        await self.app(scope, receive, send_and_keep)

    def _state(self) -> Hashable:
        period = int(time.monotonic() // _REPEAT_SECONDS)
        return period, self._writes.mark(connect(self._database_url)), self._config_edits()

    def _config_edits(self) -> int:
        """Returns a number that changes with the files that can restrict a source or redraw a market."""
        paths = [str(self._config_dir / markets.FILE_NAME)]
        with suppress(OSError), os.scandir(self._config_dir / "connectors") as entries:
            paths += [entry.path for entry in entries]
        edits = []
        for path in paths:
            with suppress(OSError):
                status = os.stat(path)
                edits.append((path, status.st_ctime_ns, status.st_size))
        return hash(tuple(edits))


def _size_of(answer: object) -> int:
    if isinstance(answer, bytes):
        return max(len(answer), _LEAST_SIZE)
    return MOST_BYTES // 4  # an object of unknown size
