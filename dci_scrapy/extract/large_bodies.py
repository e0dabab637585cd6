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
MAX_JSON_VALUES = 20_000_000
MAX_JSON_LINES = 10_000_000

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


def large_json(body: bytes) -> Any:
    """Returns a large body's JSON, whose long lists read each item as it is asked for.

    Returns None for a small body, and for one that is not one valid value in UTF-8.
    """
    if not is_large(body):
        return None
    import msgspec  # only a large body needs it

    if body.count(b",") > MAX_JSON_VALUES:
        raise Unreadable("too_many_cells", f"The JSON has more than {MAX_JSON_VALUES:,} values; split it")
    try:
        _check_utf8(body)
        return _opened(msgspec.json.decode(_after_mark(body), type=msgspec.Raw), _DEEPEST_LIST)
    except (ValueError, RecursionError):
        return None


def large_json_lines(body: bytes) -> "JsonList | None":
    """Returns the values of a large body that has one on each line, or None for any other body."""
    if not is_large(body):
        return None
    import msgspec

    if body.count(b"\n") > MAX_JSON_LINES:
        raise Unreadable("too_many_rows", f"The JSON has more than {MAX_JSON_LINES:,} lines; split it")
    try:
        _check_utf8(body)
        return JsonList(msgspec.json.Decoder(msgspec.Raw).decode_lines(_after_mark(body)))
    except (ValueError, RecursionError):
        return None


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


def _after_mark(body: bytes) -> memoryview:
    start = len(codecs.BOM_UTF8) if body.startswith(codecs.BOM_UTF8) else 0
    return memoryview(body)[start:]


def _check_utf8(body: bytes) -> None:
    """Raises UnicodeDecodeError, without making the whole text."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    for start in range(0, len(body), PIECE_BYTES):
        decoder.decode(body[start : start + PIECE_BYTES])


def _encoding_of(page: Page) -> tuple[str, int]:
    """Returns the body's encoding, and where its text begins."""
    body = page.doc.body
    return bom_encoding(body) or (detect_encoding(body, http_content_type_encoding(page.doc.content_type)), 0)
