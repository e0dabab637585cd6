"""JSON inside HTML, read as sites really publish it."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

import orjson

from dci_scrapy.extract.markup import unescape

_OPENING = re.compile(r"(?:\s|<!--|/\*|\*/|//|<!\[CDATA\[)*+")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[}\]])', re.DOTALL)
_STATE = re.compile(r"\s*+(?:window\.|self\.|var |let |const )[\w$.]++\s*+=\s*+(?=[{\[])")
_HALF_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)
_LONGEST_INTEGER = 18  # digits; a longer one does not fit 64 bits


def _number(written: str) -> int | float | None:
    if len(written) <= _LONGEST_INTEGER and written.lstrip("-").isdecimal():
        return int(written)
    number = float(written)
    return number if math.isfinite(number) else None


_LENIENT = json.JSONDecoder(strict=False, parse_int=_number, parse_float=_number, parse_constant=_number)


def read_json(text: str) -> Any:
    """Read JSON, or return None. A comment or CDATA around it, a trailing comma and raw line breaks are forgiven."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        text = text[len(_OPENING.match(text)[0]) :]  # type: ignore[index]
    if "&quot;" in text[:20]:
        text = unescape(text)
    return _first_value(_TRAILING_COMMA.sub(r"\1", text))


def assigned_json(script: str) -> Any:
    """The value in a script that opens like `window.__STATE__ = {…}`, if that is JSON."""
    assignment = _STATE.match(script)
    return assignment and _first_value(script[assignment.end() :])


def _first_value(text: str) -> Any:
    if "\\ud" in text or "\\uD" in text:
        text = _HALF_SURROGATE.sub(r"\1", text)
    try:
        return _LENIENT.raw_decode(text)[0]
    except (ValueError, RecursionError):
        return None


def jsonld_nodes(block: Any) -> Iterator[dict[str, Any]]:
    """Yield every typed node, each before those inside it. HTML entities in their text are decoded in place."""
    waiting = [block]
    while waiting:
        item = waiting.pop()
        if isinstance(item, list):
            waiting.extend(reversed(item))
        elif isinstance(item, dict):
            for name, value in reversed(item.items()):
                if isinstance(value, str):
                    if "&" in value and ";" in value:
                        item[name] = unescape(value)
                else:
                    waiting.append(value)
            if "@type" in item:
                yield item


def types_of(node: dict[str, Any]) -> set[str]:
    """In lower case, and without a `schema:` or `https://schema.org/` prefix."""
    given = node.get("@type")
    names = given if isinstance(given, list) else [given]
    return {name.rpartition("/")[2].rpartition(":")[2].lower() for name in names if isinstance(name, str)}
