"""Splits a JSON, NDJSON or Markdown file into entries, each with the line on which it starts."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.loose_json import strict_json
from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.model.errors import ConfigError, Unreadable

WRAPPERS = ("records", "entities")

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_ARRAY_START = re.compile(r"\s*+\[\s*+[{\]]")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{},\n]|[^\s"\[\]{},]+')
_FRONT_MATTER = re.compile(r"\s*+^---[ \t]*$(?P<yaml>.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"


class Entry(NamedTuple):
    line: int
    fields: Any = None
    prose: str = ""  # what follows the front matter
    fault: str = ""  # why the line cannot be read


def entries(name: str, text: str) -> Iterator[Entry]:
    """Raises Unreadable, naming the line, if nothing in the file can be trusted."""
    lower = name.lower()
    if not text or text.isspace():  # as a failed export leaves it
        raise _unreadable(name, 1, "the file is empty; write [] if it has no records")
    if lower.endswith((".ndjson", ".jsonl")) and not _ARRAY_START.match(text):
        return _lines(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\ufffd" in text:
        raise _unreadable(name, _line_at(text, text.index("\ufffd")), _NOT_UTF8)
    if lower.endswith((".md", ".markdown")) or text.lstrip().startswith("---"):
        return _markdown(name, text)
    return _json(name, text)


def _lines(text: str) -> Iterator[Entry]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        written = line[1].strip().removeprefix("\ufeff")  # files that were joined keep their marks
        if "\ufffd" in written:
            yield Entry(number, fault=_NOT_UTF8)
        elif written:
            try:
                yield Entry(number, _loads(written)[0])
            except orjson.JSONDecodeError as error:
                if not written.startswith("//"):
                    yield Entry(number, fault=f"not JSON at column {error.colno}: {error.msg}")


def _loads(text: str) -> tuple[Any, str]:
    """The value, and its text less any comments and trailing commas."""
    try:
        return orjson.loads(text), text
    except orjson.JSONDecodeError:
        text = strict_json(text)
    return orjson.loads(text), text


def _json(name: str, text: str) -> Iterator[Entry]:
    try:
        whole, text = _loads(text)
    except orjson.JSONDecodeError as error:
        if (first := next(_lines(text), None)) and isinstance(first.fields, dict):
            return _lines(text)  # NDJSON under another name
        raise _unreadable(name, error.lineno, f"not JSON at column {error.colno}: {error.msg}") from None
    start = 0
    if isinstance(whole, dict) and (wrapper := next((key for key in WRAPPERS if key in whole), None)):
        whole, start = whole[wrapper], max(0, text.find(f'"{wrapper}"'))
    if not isinstance(whole, list):
        return iter([Entry(1, whole)])
    return map(Entry, chain(_item_lines(text, text.index("[", start)), repeat(1)), whole)


def _item_lines(text: str, opening: int) -> Iterator[int]:
    """The line of each item of the array that opens at this offset."""
    line, depth, awaited = _line_at(text, opening), 0, True
    for found in _JSON_TOKEN.finditer(text, opening + 1):
        token = found[0]
        if token == "\n":
            line += 1
            continue
        if awaited:
            yield line
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        awaited = token == "," and depth == 0


def _markdown(name: str, text: str) -> Iterator[Entry]:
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
    return iter([Entry(opening, fields, text[found.end() :])])


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _unreadable(name: str, line: int, why: str) -> Unreadable:
    return Unreadable("invalid_file", f"{name}:{line}: {why}")
