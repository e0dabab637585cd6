"""Splits a JSON, NDJSON or Markdown file into entries, each with the line on which it starts."""

import json
import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import ConfigError, Unreadable

WRAPPERS = ("records", "entities")

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_ARRAY_START = re.compile(r"\s*+\[\s*+[{\]]")
_OBJECT_A_LINE = re.compile(r"\s*+\{[^\r\n]*\}[ \t]*[\r\n]\s*+\{")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{},\n]|[^\s"\[\]{},]+')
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
    text = _decoded(name, page.doc.body, has_lines)
    if not text or text.isspace():  # as a failed export leaves it
        raise _unreadable(name, 1, "the file is empty; write [] if it has no records")
    if (has_lines and not _ARRAY_START.match(text)) or _OBJECT_A_LINE.match(text):
        return _lines(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if name.lower().endswith((".md", ".markdown")) or text.lstrip().startswith("---"):
        return _markdown(name, text)
    return _json(name, text)


def _decoded(name: str, body: bytes, has_lines: bool) -> str:
    """Decode UTF-8 or UTF-16. In a file of lines, a bad byte is kept for the JSON reader to refuse its line alone."""
    try:
        return body.decode(json.detect_encoding(body), "surrogateescape" if has_lines else "strict")
    except UnicodeDecodeError as error:
        raise _unreadable(name, body.count(b"\n", 0, error.start) + 1, _NOT_UTF8) from None


def _lines(text: str) -> Iterator[FileEntry]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        written = line[1].strip().removeprefix("\ufeff")  # files that were joined keep their marks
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


def _json(name: str, text: str) -> Iterator[FileEntry]:
    try:
        whole = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise _unreadable(name, error.lineno, _why_not_json(error)) from None
    start = 0
    for wrapper in WRAPPERS:
        if isinstance(whole, dict) and wrapper in whole:
            whole = whole[wrapper]
            start = max(0, text.find(f'"{wrapper}"'))
            break
    if not isinstance(whole, list):
        return iter([FileEntry(1, whole)])
    lines = chain(_item_lines(text, text.index("[", start)), repeat(1))
    return map(FileEntry, lines, whole)


def _item_lines(text: str, opening: int) -> Iterator[int]:
    """Yield the line of each item of the array that opens at this offset."""
    line = _line_at(text, opening)
    depth = 0
    is_item_next = True
    for found in _JSON_TOKEN.finditer(text, opening + 1):
        token = found[0]
        if token == "\n":
            line += 1
            continue
        if is_item_next:
            yield line
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        is_item_next = token == "," and depth == 0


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
