"""Reads a large body a piece at a time. Its whole text, or all of its JSON objects, would not fit in memory."""

import codecs
from collections.abc import Iterator
from typing import Any

import orjson
from w3lib.encoding import bom_encoding, decode, detect_encoding, http_content_type_encoding

from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable

LARGE_BYTES = 12 * 2**20
PIECE_BYTES = 2**20
MAX_JSON_PARTS = 25_000_000  # commas and line ends

_DEEPEST_LIST = 8  # a list within more objects than this is read whole


def is_large(body: bytes) -> bool:
    return len(body) > LARGE_BYTES


def text_pieces(page: Page) -> Iterator[str]:
    """Yields the text of `page.source`, in pieces that each end with a whole line."""
    body = page.doc.body
    encoding, start = _encoding_of(page) if is_large(body) else ("", 0)
    if not encoding or encoding.lower().startswith(("utf-16", "utf-32")):  # whose line ends are no single byte
        yield page.source
        return
    while start < len(body):
        end = body.find(b"\n", start + PIECE_BYTES) + 1 or len(body)
        yield decode(body[start:end], encoding)
        start = end


def json_value(page: Page) -> Any:
    """Returns `page.json`. A large body's long lists are each a `JsonList`."""
    return large_json(page.doc.body) or page.json


def large_json(body: bytes, *, or_lines: bool = False) -> Any:
    """Returns a large body's JSON, whose long lists read each item as it is asked for.

    With `or_lines`, a value on each line counts as a list. Returns None for a small body, and for one
    that is not valid JSON in UTF-8.
    """
    if not is_large(body) or not _is_utf8(body):
        return None
    import msgspec  # only a large body needs it

    if body.count(b",") + body.count(b"\n") > MAX_JSON_PARTS:
        raise Unreadable("too_many_cells", f"The JSON has more than {MAX_JSON_PARTS:,} values and lines; split it")
    start = len(codecs.BOM_UTF8) if body.startswith(codecs.BOM_UTF8) else 0
    try:
        values = msgspec.json.Decoder(msgspec.Raw).decode_lines(memoryview(body)[start:])
        if len(values) == 1:
            return _opened(values[0], _DEEPEST_LIST)
    except (ValueError, RecursionError):
        return None
    return JsonList(values) if values and or_lines else None


class JsonList(list[Any]):
    """A list of JSON texts that gives their values. It can only be counted, indexed and gone through."""

    def __iter__(self) -> Iterator[Any]:
        return map(_value_of, super().__iter__())

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return JsonList(found) if isinstance(index, slice) else _value_of(found)


def _opened(raw: Any, depth: int) -> Any:
    """Returns the value of a JSON text. A long list within it stays text."""
    import msgspec

    text = memoryview(raw)
    if len(text) < PIECE_BYTES or not depth or text[0] not in b"[{":
        return orjson.loads(text)
    if text[0] == ord("["):
        return JsonList(msgspec.json.decode(raw, type=list[msgspec.Raw]))
    members = msgspec.json.decode(raw, type=dict[str, msgspec.Raw])
    return {name: _opened(member, depth - 1) for name, member in members.items()}


def _value_of(raw: Any) -> Any:
    try:
        return orjson.loads(memoryview(raw))
    except orjson.JSONDecodeError as error:
        raise Unreadable("invalid_json", f"An item of the body cannot be read as JSON: {error.msg}") from None


def _is_utf8(body: bytes) -> bool:
    """Tells without making the whole text."""
    pieces = (body[start : start + PIECE_BYTES] for start in range(0, len(body), PIECE_BYTES))
    try:
        for _ in codecs.iterdecode(pieces, "utf-8"):
            pass
    except UnicodeDecodeError:
        return False
    return True


def _encoding_of(page: Page) -> tuple[str, int]:
    """Returns the body's encoding, and where its text begins."""
    body = page.doc.body
    return bom_encoding(body) or (detect_encoding(body, http_content_type_encoding(page.doc.content_type)), 0)
