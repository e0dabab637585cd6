"""A list that keeps most of its items compressed, which is how a large file's rows and records wait."""

import pickle
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any, Generic, TypeVar

import zstandard

T = TypeVar("T")

PACK_SIZE = 100  # items. More would not stay in the CPU's cache.
RECORDS_HELD_LIVE = 1000  # of a document, before the others are packed


class PackedList(Generic[T]):
    """Keeps its first `live` items as they are, or all if that is None, and packs the others.

    A packed item comes back as a copy, so a change to it does not last.
    """

    def __init__(self, items: Iterable[T] = (), live: int | None = None) -> None:
        self.live = live
        self.head: list[T] = []
        self._packs: list[bytes] = []
        self._tail: list[T] = []  # too few for a pack
        for item in items:
            self.append(item)

    def __len__(self) -> int:
        return len(self.head) + len(self._packs) * PACK_SIZE + len(self._tail)

    def __iter__(self) -> Iterator[T]:
        yield from self.head
        for packed in self._packs:
            yield from unpack(packed)
        yield from self._tail

    def append(self, item: T) -> None:
        if self.live is None or len(self.head) < self.live:
            self.head.append(item)
            return
        self._tail.append(item)
        if len(self._tail) == PACK_SIZE:
            self._packs.append(pack(self._tail))
            self._tail = []

    def drain(self) -> Iterator[T]:
        """Yields the items in their order, and lets go of them."""
        self.head.reverse()
        while self.head:
            yield self.head.pop()
        self._packs.reverse()
        while self._packs:
            yield from unpack(self._packs.pop())
        last, self._tail = self._tail, []
        yield from last

    def digest(self) -> str:
        """Returns a digest of the items after `head`. Equal items that were made in another way may differ in it."""
        digest = blake2b(pickle.dumps(self._tail), digest_size=12)
        for packed in self._packs:
            digest.update(packed)
        return digest.hexdigest()


def pack(items: list[Any]) -> bytes:
    compressed = zstandard.compress(pickle.dumps(items, pickle.HIGHEST_PROTOCOL), level=1)
    return bytes(memoryview(compressed))  # a copy, as the library's result keeps room for all of its input


def unpack(packed: bytes) -> list[Any]:
    return pickle.loads(zstandard.decompress(packed))
