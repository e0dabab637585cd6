"""Look-ups in the sorted tables that `scripts/build_places.py` writes. A table is searched as bytes, never parsed."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache

import zstandard

from dci_scrapy.text.vocabulary import fold, read_data

_SHORT_FORMS = {"st": "saint", "sankt": "saint", "ste": "sainte", "ft": "fort", "mt": "mount"}
_BLOCK_BYTES = 2048


@lru_cache(maxsize=8192)
def place_key(name: str) -> str:
    """One spelling for `St. Louis`, `Saint-Louis` and `SAINT LOUIS`."""
    words = fold(name).removeprefix("the ").split()
    return " ".join([_SHORT_FORMS.get(word, word) for word in words] if len(words) > 1 else words)


def rows(table: str, key: str) -> list[list[str]]:
    """Returns the other columns of each line whose first column is `key`."""
    return _table(table).rows(key)


def all_rows(table: str) -> Iterator[list[str]]:
    """Yields every line of a table as its columns, the key first."""
    for line in _table(table).lines.decode().split("\n"):
        if line:
            yield line.split("\t")


def has_longer_key(table: str, key: str) -> bool:
    """Says whether some key of the table goes on after these words."""
    return _table(table).find(f"{key} ") >= 0


class _Table:
    """Sorted lines, with the first key of each block so that a search reads one block."""

    def __init__(self, lines: bytes) -> None:
        self.lines = b"\n" + lines
        self.starts: list[int] = []
        self.keys: list[bytes] = []
        start = 0
        while 0 <= start < len(self.lines) - 1:
            self.starts.append(start)
            self.keys.append(self.lines[start : self.lines.index(b"\t", start) + 1])
            start = self.lines.find(b"\n", start + _BLOCK_BYTES)

    def find(self, opening: str) -> int:
        """Returns where the first line with this opening begins, or -1."""
        wanted = f"\n{opening}".encode(errors="replace")
        block = bisect_left(self.keys, wanted)
        start = self.starts[max(block - 1, 0)]
        end = self.starts[block] + len(wanted) if block < len(self.starts) else len(self.lines)
        return self.lines.find(wanted, start, end)

    def rows(self, key: str) -> list[list[str]]:
        start = self.find(f"{key}\t")
        if start < 0:
            return []
        opening = f"\n{key}\t".encode()
        found = []
        while self.lines.startswith(opening, start):
            end = self.lines.index(b"\n", start + 1)
            found.append(self.lines[start + len(opening) : end].decode().split("\t"))
            start = end
        return found


@cache
def _table(name: str) -> _Table:
    return _Table(zstandard.decompress(read_data(f"{name}.tsv.zst")))
