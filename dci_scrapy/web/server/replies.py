"""JSON replies, and a memory of those that are slow to work out."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import orjson
from starlette.responses import Response

from dci_scrapy.query.index_view import IndexView
from dci_scrapy.store import profiles

_MOST_BYTES = 64 * 2**20
_LEAST_SIZE = 16 * 2**10  # what any answer counts as, so that their number is limited too

Answer = TypeVar("Answer")


def encoded(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def json_reply(value: Any) -> Response:
    """Returns a value, or JSON that is encoded already, without FastAPI's slower conversion."""
    body = value if isinstance(value, bytes) else encoded(value)
    return Response(body, media_type="application/json")


class Memory:
    """Keeps answers that depend only on a snapshot, its markets and its visible sources."""

    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def recall(self, index: IndexView, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """Returns the answer that this view gave before, or works it out."""
        view = (index.snapshot.id, index.snapshot.digest, profiles.state(index.conn), *index.sources.values())
        key = (view, question)
        with self._lock:
            if key in self._answers:
                self._answers.move_to_end(key)
                return self._answers[key]
        answer = work_out()
        with self._lock:
            if key not in self._answers:
                self._answers[key] = answer
                self._size += _size_of(answer)
            while self._size > _MOST_BYTES:
                _, oldest = self._answers.popitem(last=False)
                self._size -= _size_of(oldest)
        return answer


def _size_of(answer: object) -> int:
    if isinstance(answer, bytes):
        return max(len(answer), _LEAST_SIZE)
    return _MOST_BYTES // 4  # an object of unknown size
