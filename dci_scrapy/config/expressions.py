"""The small languages of a connector file, each compiled once. A bad expression raises ValueError."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from functools import cache
from typing import Any

import regex

from dci_scrapy.model.errors import Unreadable

REGEX_SECONDS = 1.0
LINK_HEADER = "header"
KEY_PART = re.compile(r"\{([^{}]*)\}")

# `g` and `u` mean something only in JavaScript, from which patterns are often copied.
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL, "x": regex.VERBOSE, "g": 0, "u": 0}
_HUGE_REPEAT = re.compile(r"\{\d{5,}")  # compiling unrolls it
_NAMED_INTERVALS = {
    "hourly": "1h",
    "daily": "1d",
    "weekly": "1w",
    "biweekly": "2w",
    "monthly": "30d",
    "quarterly": "90d",
}
_INTERVAL = re.compile(r"(\d{1,5}(?:\.\d+)?) ?([mhdw])")
_LONGEST_INTERVAL = timedelta(days=3653)
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


@cache
def compile_regex(pattern: str, flags: str = "i") -> regex.Pattern[str]:
    unknown = set(flags) - _FLAGS.keys()
    if unknown:
        raise ValueError(f"unknown regex flag {min(unknown)!r}; use i, m, s or x")
    if _HUGE_REPEAT.search(pattern):
        raise ValueError("bad regex: a repeat count may not pass 9999")
    try:
        return regex.compile(pattern, sum(_FLAGS[flag] for flag in set(flags)))
    except (regex.error, RecursionError) as error:
        raise ValueError(f"bad regex: {error}") from None


def search(pattern: str, text: str, flags: str = "i", *, every: bool = False) -> list[regex.Match[str]]:
    """Return the first match or all of them, within the time limit."""
    compiled = compile_regex(pattern, flags)
    try:
        if every:
            return list(compiled.finditer(text, timeout=REGEX_SECONDS))
        first = compiled.search(text, timeout=REGEX_SECONDS)
    except TimeoutError:
        raise Unreadable("regex_timeout", f"The regex {pattern} ran for more than {REGEX_SECONDS:g} s") from None
    return [first] if first else []


def matches_any(patterns: Iterable[str], text: str) -> bool:
    return any(search(pattern, text) for pattern in patterns)


@cache
def compile_json_path(path: str) -> Callable[[Any], Iterable[Any]]:
    import jsonpath

    try:
        compiled = jsonpath.compile(path)
    except (jsonpath.JSONPathError, RecursionError) as error:
        raise ValueError(f"bad JSONPath: {str(error).splitlines()[0]}") from None

    def find(data: Any) -> Iterator[Any]:
        """Find lazily, since most rules want only the first."""
        if isinstance(data, str):  # the library would parse it as JSON
            yield from [data] if path == "$" else []
            return
        try:
            for match in compiled.finditer(data):
                if match.parent:
                    match.parent.children.clear()  # or the library keeps every item of a long list
                yield match.obj
        except jsonpath.JSONPathError as error:
            raise Unreadable("json_path_failed", f"{path}: {str(error).splitlines()[0]}") from None

    return find


@cache
def compile_jmespath(path: str) -> Callable[[Any], list[Any]]:
    import jmespath
    from jmespath.exceptions import JMESPathError, JMESPathTypeError

    try:
        compiled = jmespath.compile(path)
    except (JMESPathError, RecursionError) as error:
        raise ValueError(f"bad JMESPath: {str(error).splitlines()[0].rstrip(':')}") from None

    def find(data: Any) -> list[Any]:
        try:
            return [compiled.search(data)]
        except JMESPathTypeError:  # a function met a missing value
            return []

    return find


def compile_path(path: str) -> Callable[[Any], Iterable[Any]]:
    """Compile a JSONPath, which starts with `$`, or else a JMESPath."""
    return compile_json_path(path) if path.startswith("$") else compile_jmespath(path)


@cache
def check_selector(selector: str) -> None:
    from selectolax.lexbor import LexborHTMLParser, SelectolaxError

    if "::text" in selector or "::attr" in selector:
        raise ValueError("leave out ::text and ::attr(); a rule reads the text, or the attribute that `attr` names")
    try:
        LexborHTMLParser("").css(selector)
    except SelectolaxError:
        hint = '; to select by text, use :lexbor-contains("words" i)' if ":contains(" in selector else ""
        raise ValueError(f"bad CSS selector {selector!r}{hint}") from None


def check_containers(each: str) -> None:
    """Check `each`: JSONPath when it starts with `$`, and otherwise CSS on markup or JMESPath on JSON."""
    if each.startswith("$"):
        compile_json_path(each)
        return
    try:
        check_selector(each)
    except ValueError as not_css:
        try:
            compile_jmespath(each)
        except ValueError:
            raise not_css from None


def check_next_page(path: str) -> None:
    """Check `pagination.next`, which is a JSONPath or the word for the reply's Link header."""
    if path == LINK_HEADER:
        return
    if not path.startswith("$"):
        raise ValueError(f"must be a JSONPath such as $.links.next, or `{LINK_HEADER}` for the Link header")
    compile_json_path(path)


def read_interval(words: str) -> timedelta | None:
    """Return the length of an interval, or None for `never`."""
    words = words.strip().lower()
    if words == "never":
        return None
    found = _INTERVAL.fullmatch(_NAMED_INTERVALS.get(words, words))
    if not found or not float(found[1]):
        names = ", ".join([*_NAMED_INTERVALS, "never"])
        raise ValueError(f"{words!r} is not an interval; use {names}, or a length such as 30m, 3h, 2d or 1w")
    interval = timedelta(**{_UNITS[found[2]]: float(found[1])})
    if interval > _LONGEST_INTERVAL:
        raise ValueError(f"{words!r} is longer than ten years; use never")
    return interval
