"""Finds the lists of objects that a page hands to its scripts, as it does for a map. No script is run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import chompjs
import orjson

from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable

Rows = list[dict[str, Any]]

LISTS_MAX = 500  # on one page; each may be as long as its script

_QUOTED_KEY = r"""["'][\w$ -]{1,60}["']"""
_OPENING = rf"\[\s*+(?://.*+\s*+)?\{{|\{{\s*+(?:{_QUOTED_KEY}|[\w$]{{1,60}})\s*+:\s*+\{{"
# `sites = [{`, `"sites": [{`, `showSites([{`, and an object of objects such as `sites = {fra1: {`.
_NAMED_LIST = re.compile(rf"""(?<![\w$])([\w$]{{1,60}}+)["']?\s*+[=:(]\s*+(?={_OPENING})""")
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_PARSED_STRING = re.compile(rf"JSON\.parse\(\s*({_STRING})\s*\)")
_NEXT_JS_CHUNK = re.compile(rf"self\.__next_f\.push\(\[1,\s*({_STRING})\]\)")
_QUOTED_WORD = re.compile(r"""["'`]([\w$.!]{1,100}+(?:\([^()"'`]{0,100}\))?)(?=["'`])""")
_VARIABLE = re.compile(r"[A-Za-z_$!][\w$.!]{0,99}")
_CALL = re.compile(r"function\b.*\}|(?:new )?[\w$.]+\(.*\)", re.DOTALL)
_LAT_LNG_CALL = re.compile(r"(?:new )?[\w.]*LatLng\(\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*\)", re.IGNORECASE)


def list_named(page: Page, name: str) -> Rows:
    """Return the objects of every list of this name, each once. Raises Unreadable if there is none."""
    rows = lists_by_name(page, name).get(name)
    if not rows:
        raise Unreadable("invalid_json", f"The page has no list of objects named {name}")
    return rows


def lists_by_name(page: Page, wanted: str | None = None) -> dict[str, Rows]:
    """Return the lists in a page, a script or some JSON. Those that share a name are joined."""
    found: dict[str, dict[str, dict[str, Any]]] = {}
    lists_read = 0
    for script in scripts_of(page):
        quoted_words = set(_QUOTED_WORD.findall(script))
        for match in _NAMED_LIST.finditer(script):
            name = match[1]
            if wanted not in (None, name):
                continue
            lists_read += 1
            if lists_read > LISTS_MAX:
                if wanted:
                    raise Unreadable("too_many_lists", f"Over {LISTS_MAX} lists are named {name}")
                break
            for row in _rows_at(script[match.end() :], quoted_words):
                found.setdefault(name, {})[repr(row)] = row
    return {name: list(rows.values()) for name, rows in found.items()}


def scripts_of(page: Page) -> Iterator[str]:
    """Yield the texts in which data may stand. An attribute is spelled as an assignment to its name."""
    if not page.is_html:
        yield _with_parsed_strings(page.source)
        return
    next_js_chunks: list[str] = []
    for kind, text, script_id in page.scripts:
        if "ld+json" in kind:
            continue
        chunks = _NEXT_JS_CHUNK.findall(text)
        if chunks:
            next_js_chunks += map(_unquoted, chunks)
        else:
            yield _assigned(script_id or "script", _with_parsed_strings(text))
    yield "".join(next_js_chunks)
    for node in page.tree.css("*"):
        for name, value in node.attributes.items():
            if value and value.startswith(("[", "{")):
                yield _assigned(name, value)


def _assigned(name: str, text: str) -> str:
    """Give a name to a bare value: `data-sites="[…]"` becomes `data_sites = […]`."""
    if not text.lstrip().startswith(("[", "{")):
        return text
    variable = re.sub(r"\W", "_", name)
    return f"{variable} = {text}"


def _with_parsed_strings(script: str) -> str:
    return _PARSED_STRING.sub(lambda call: _unquoted(call[1]), script)


def _unquoted(string: str) -> str:
    """Return the text of a JavaScript string, or nothing if it is broken."""
    with suppress(orjson.JSONDecodeError):
        return str(orjson.loads(string))
    try:
        return str(chompjs.parse_js_object(f"[{string}]")[0])
    except (ValueError, IndexError):
        return ""


def _rows_at(text: str, quoted_words: set[str]) -> Rows:
    """Read the list, or the object of objects, with which a text begins."""
    try:
        value: Any = chompjs.parse_js_object(text, loader_kwargs={"strict": False})
        value = _without_code(value, quoted_words)
    except (ValueError, RecursionError):
        return []
    items = list(value.values()) if isinstance(value, dict) else value
    if all(isinstance(item, dict) for item in items):
        return items
    return []


def _without_code(value: Any, quoted_words: set[str]) -> Any:
    """Blank the variables and calls in a value, which chompjs returns as if they were text."""
    if isinstance(value, dict):
        return {key: _without_code(item, quoted_words) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_code(item, quoted_words) for item in value]
    if not isinstance(value, str):
        return value
    pin = _LAT_LNG_CALL.fullmatch(value)
    if pin:
        return {"lat": pin[1], "lng": pin[2]}
    looks_like_code = _VARIABLE.fullmatch(value) or _CALL.fullmatch(value)
    if looks_like_code and value.isascii() and value not in quoted_words:
        return None
    return value
