"""Refuses a small workbook that would fill the memory, before the library opens it."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator

from dci_scrapy.extract.tables.table import MAX_CELLS
from dci_scrapy.model.errors import Unreadable

MAX_UNPACKED_BYTES = 256 * 2**20

_CHUNK_BYTES = 2**20
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,60}><(?!/)')
_SHARED_TEXT_CELL = re.compile(rb' t="s"[^<>]{0,60}><(?:\w+:)?v>(\d{1,9})<')
_END_OF_SHARED_TEXT = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_CELL_END = b"c>"


def check_workbook(body: bytes) -> None:
    if not body.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(body)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise _too_large()
        uses: Counter[bytes] = Counter()  # of each shared text, by its number
        for member in archive.infolist():
            # Reading a member to its end also finds one that is larger than it claims.
            _check_sheet(_pieces(archive, member), uses)
        for name in archive.namelist():
            if name.lower().endswith("sharedstrings.xml"):
                _check_shared_texts(archive.read(name), uses)


def too_wide_a_span() -> Unreadable:
    message = f"A sheet spans more than {MAX_CELLS:,} cells; split it, or look for a stray value far from the table"
    return Unreadable("too_many_cells", message)


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """Yield a member in large pieces, each of which ends with a whole cell if it has one."""
    rest = b""
    with archive.open(member) as stream:
        for chunk in iter(lambda: stream.read(_CHUNK_BYTES), b""):
            cells, end, following = chunk.rpartition(_CELL_END)
            yield rest + cells + end
            rest = following
    yield rest


def _check_sheet(pieces: Iterator[bytes], uses: Counter[bytes]) -> None:
    """Measure the rectangle around a sheet's values, all of which the library holds in memory."""
    rows = columns = 0
    for piece in pieces:
        uses.update(_SHARED_TEXT_CELL.findall(piece))
        filled = _FILLED_CELL.findall(piece)
        if filled:
            rows = max(rows, int(filled[-1][1]))
            columns = max(columns, *map(_column_number, {letters for letters, _ in filled}))
        if rows * columns > MAX_CELLS:
            raise too_wide_a_span()


def _check_shared_texts(part: bytes, uses: Counter[bytes]) -> None:
    """The file holds a text once, but the library copies it into each cell that has it."""
    size = start = 0
    for number, end in enumerate(_END_OF_SHARED_TEXT.finditer(part)):
        size += (end.start() - start) * uses[b"%d" % number]
        start = end.end()
    if size > MAX_UNPACKED_BYTES:
        raise _too_large()


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


def _too_large() -> Unreadable:
    message = f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB; save its table as CSV"
    return Unreadable("too_large", message)
