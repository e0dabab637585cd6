"""Splits a JSON, NDJSON or Markdown file into entries, each with the line on which it starts."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.extract.large_bodies import large_json
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import ConfigError, Unreadable

WRAPPERS = ("records", "entities")

_LINE = re.compile(rb"([^\r\n]*)(?:\r\n?|\n|\Z)")
_BLANK = re.compile(rb"\s*+")
_ARRAY_START = re.compile(rb"\s*+\[\s*+[{\]]")
_OBJECT_A_LINE = re.compile(rb"\s*+\{[^\r\n]*\}[ \t]*[\r\n]\s*+\{")
_MARKDOWN_START = re.compile(rb"\s*+---")
_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"|[\[\]{},\n]|\r\n?|[^\s"\[\]{},]+')
_FRONT_MATTER = re.compile(r"\s*+^---[ \t]*$(?P<yaml>.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"


class FileEntry(NamedTuple):
    """One record as it was written."""

    line: int
    fields: Any = None
    prose: str = ""  # what follows the front matter
    fault: str = ""  # why the line cannot be read


def entries(name: str, page: Page) -> Iterator[FileEntry]:
    """Yield a file's entries. Raises Unreadable, naming the line, if nothing in the file can be trusted."""
    has_lines = name.lower().endswith((".ndjson", ".jsonl"))
    body = _in_utf8(name, page.doc.body)
    if _BLANK.fullmatch(body):  # as a failed export leaves it
        raise _unreadable(name, 1, "the file is empty; write [] if it has no records")
    if (has_lines and not _ARRAY_START.match(body)) or _OBJECT_A_LINE.match(body):
        return _lines(body)
    if name.lower().endswith((".md", ".markdown")) or _MARKDOWN_START.match(body):
        return _markdown(name, _text_of(name, body))
    return _json(name, body)


def _in_utf8(name: str, body: bytes) -> bytes:
    """Return a body in UTF-8 with no mark. It stays bytes, as its text may take four times the memory."""
    encoding = json.detect_encoding(body)
    if encoding.startswith("utf-8"):
        return body.removeprefix(codecs.BOM_UTF8)
    return _text_of(name, body, encoding).encode()


def _text_of(name: str, body: bytes, encoding: str = "utf-8") -> str:
    try:
        return body.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise _unreadable(name, body.count(b"\n", 0, error.start) + 1, _NOT_UTF8) from None


def _lines(body: bytes) -> Iterator[FileEntry]:
    """Yield an entry for each line. A bad byte costs only its own line."""
    for number, line in enumerate(_LINE.finditer(body), 1):
        text = line[1].decode(errors="surrogateescape")
        written = text.strip().removeprefix("\ufeff")  # files that were joined keep their marks
        if not written:
            continue
        try:
            yield FileEntry(number, orjson.loads(written))
        except orjson.JSONDecodeError as error:
            yield FileEntry(number, fault=_why_not_json(error))


def _why_not_json(error: orjson.JSONDecodeError) -> str:
    if "UTF-8" in error.msg:
        return _NOT_UTF8
    if error.doc[error.pos : error.pos + 1] in ("/", "#"):
        return "JSON has no comments; remove this one"
    return f"not JSON at column {error.colno}: {error.msg}"


def _json(name: str, body: bytes) -> Iterator[FileEntry]:
    try:
        whole = large_json(body) or orjson.loads(_text_of(name, body))
    except orjson.JSONDecodeError as error:
        raise _unreadable(name, error.lineno, _why_not_json(error)) from None
    start = 0
    for wrapper in WRAPPERS:
        if isinstance(whole, dict) and wrapper in whole:
            whole = whole[wrapper]
            start = max(0, body.find(f'"{wrapper}"'.encode()))
            break
    if not isinstance(whole, list):
        return iter([FileEntry(1, whole)])
    lines = chain(_item_lines(body, body.index(b"[", start)), repeat(1))
    return map(FileEntry, lines, whole)


def _item_lines(body: bytes, opening: int) -> Iterator[int]:
    """Yield the line of each item of the array that opens at this offset."""
    line = len(body[: opening + 1].splitlines())
    depth = 0
    is_item_next = True
    for found in _JSON_TOKEN.finditer(body, opening + 1):
        token = found[0]
        if token in (b"\n", b"\r\n", b"\r"):
            line += 1
            continue
        if is_item_next:
            yield line
        if token in (b"[", b"{"):
            depth += 1
        elif token in (b"]", b"}"):
            depth -= 1
        is_item_next = token == b"," and depth == 0


def _markdown(name: str, text: str) -> Iterator[FileEntry]:
    found = _FRONT_MATTER.match(text)
    if found is None:
        if name.lower().rpartition("/")[2] == "readme.md":
            return iter(())
        raise _unreadable(name, 1, "there is no front matter between two `---` lines")
    opening = _line_at(text, found.start("yaml"))
    try:
        fields = read_yaml("\n" * (opening - 1) + found["yaml"], name)
    except ConfigError as error:
        raise Unreadable("invalid_file", str(error)) from None
    return iter([FileEntry(opening, fields, text[found.end() :])])


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _unreadable(name: str, line: int, why: str) -> Unreadable:
    return Unreadable("invalid_file", f"{name}:{line}: {why}")
