"""One declarative rule: find the text, narrow it by a regex, read it, and quote it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.expressions import compile_jmespath, compile_json_path, search
from dci_scrapy.config.extractors import Rule
from dci_scrapy.extract.scopes import Scope, spread
from dci_scrapy.extract.structured import read_json
from dci_scrapy.extract.values import (
    MEASURES,
    SMALL_NUMBERS,
    TRANSFORMS,
    Locale,
    Reader,
    Reading,
    is_bare_number,
    qualifier_at,
)
from dci_scrapy.model.record import QUOTE_MAX, Claim, clip_quote

_CONTEXT = 60  # characters quoted on each side of a value, within its line
_UNIT_ROOM = 30
_INSIDE_FIGURE = re.compile(r"(?<=\d)[.,]?\d|(?<=\d[.,])\d")


class Found(NamedTuple):
    raw: Any
    context: str  # the text in which it was found
    start: int = 0  # of the part to quote
    end: int | None = None
    group: tuple[int, int] | None = None  # where `raw` itself lies, if a regex found it


class Outcome(NamedTuple):
    claim: Claim | None
    raw: Any = None  # what the rule found, whether or not it could be read


def evaluate(rule: Rule, scope: Scope, locale: Locale, reader: Reader | None = None, *, many: bool = False) -> Outcome:
    """`reader` is the field's own, used unless the rule names a transform. `many` keeps a JSON array whole."""
    read = _reader(rule, reader)
    found: Iterable[Found] = _matches(rule, scope)
    if not rule.all and not (many and (rule.json_path or rule.jmespath)):
        # Only the first counts: were it unreadable ("TBC"), the next would be another site's figure.
        first = next(iter(found), None)
        found = [first] if first else []
    found = list(found)
    if not found:
        default = None if rule.default is None else read(rule.default, locale)
        return Outcome(default and Claim(default.value, "default", basis="default"))
    readings = [(item, reading) for item in found if (reading := _read(item, read, locale))]
    if not readings:
        return Outcome(None, found[0].raw)
    item, reading = readings[0]
    if not rule.all and len(readings) == 1:
        return Outcome(Claim(reading.value, _method(rule), _quote(item, reading), None, reading.qualifier), item.raw)
    values = list(spread([reading.value for _, reading in readings]))
    quote = clip_quote("; ".join(_quote(*pair) for pair in readings[:QUOTE_MAX]))
    return Outcome(Claim(values, _method(rule), quote), [item.raw for item in found])


def _reader(rule: Rule, own: Reader | None) -> Reader:
    """`float` gives way to a field that knows better: 52.123 degrees has no thousands, and 500 kW is not 500 MW."""
    if rule.transform is None:
        return own or TRANSFORMS["trim"]
    named = TRANSFORMS[rule.transform]
    if own and own in SMALL_NUMBERS and rule.transform == "float":
        return own
    if own and own in MEASURES and rule.transform in ("float", "int"):
        return lambda raw, locale: own(raw, locale) or named(raw, locale)
    return named


def _read(found: Found, read: Reader, locale: Locale) -> Reading | None:
    """A figure that a regex cut out keeps the unit and the qualifier that stand beside it."""
    reading = read(found.raw, locale)
    if reading is None or found.group is None or type(reading.value) not in (int, float):
        return reading
    text, (start, end) = found.context, found.group
    if read in MEASURES:
        if _INSIDE_FIGURE.match(text, start) or _INSIDE_FIGURE.match(text, end):
            return None
        if is_bare_number(found.raw):
            with_unit = read(text[start : end + _UNIT_ROOM], locale)
            if with_unit and with_unit.words.startswith(found.raw.strip()):
                reading = with_unit
    if read in SMALL_NUMBERS or reading.qualifier:
        return reading
    return reading._replace(qualifier=qualifier_at(text, start, end))


def _matches(rule: Rule, scope: Scope) -> Iterator[Found]:
    for raw in _raw_values(rule, scope):
        scope.check_time()
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            continue
        text = raw if isinstance(raw, str) else orjson.dumps(raw, default=str).decode()
        if rule.regex is None:
            yield Found(raw, text)
            continue
        for match in search(rule.regex, text, rule.regex_flags, every=rule.all):
            group = rule.group
            if group is None:  # of alternatives, the one that took part
                group = next((n for n, part in enumerate(match.groups(), 1) if part is not None), 0)
            if match[group]:
                start, end = match.span() if len(match[0]) <= QUOTE_MAX else match.span(group)
                yield Found(match[group], text, start, end, match.span(group))


def _raw_values(rule: Rule, scope: Scope) -> Iterable[Any]:
    path = compile_json_path(rule.json_path) if rule.json_path else rule.jmespath and compile_jmespath(rule.jmespath)
    texts: Iterable[str | None]
    if rule.meta:
        texts = scope.page.metas.get(rule.meta.lower(), ())
    elif rule.selector or rule.attr:
        places = scope.select(rule.selector) if rule.selector else [scope]
        texts = (place.attribute(rule.attr) if rule.attr else place.text() for place in places)
    elif path:
        documents = scope.jsonld(rule.jsonld) if rule.jsonld else scope.documents()
        return (value for document in documents for value in spread(path(document)))
    else:
        return [scope.text()] if rule.regex else []
    if not path:
        return texts
    return (value for text in texts if text and (data := read_json(text)) for value in spread(path(data)))


def _method(rule: Rule) -> str:
    steps = (
        rule.meta and f"meta:{rule.meta}",
        rule.selector and f"css:{rule.selector}",
        rule.attr and f"@{rule.attr}",
        rule.jsonld and f"json-ld:{rule.jsonld}",
        rule.json_path and f"jsonpath:{rule.json_path}",
        rule.jmespath and f"jmespath:{rule.jmespath}",
        rule.regex and "regex",
    )
    return " ".join(filter(None, steps))


def _quote(found: Found, reading: Reading) -> str:
    """The source's words around the value, always including those that state it."""
    text, start, end = found.context, found.start, found.end
    if end is None:
        start = text.find(reading.words)
        if len(text) <= QUOTE_MAX or not reading.words:
            return clip_quote(text)
        if start < 0:  # it spans a line break
            return reading.words
        end = start + len(reading.words)
    room = min(_CONTEXT, max(0, QUOTE_MAX - (end - start)) // 2)
    before, after = text[max(0, start - room) : start], text[end : end + room]
    if "\n" in before or start > room:
        before = before.rpartition("\n")[2] if "\n" in before else before.partition(" ")[2]
    if "\n" in after or end + room < len(text):
        after = after.partition("\n")[0] if "\n" in after else after.rpartition(" ")[0]
    return clip_quote(before + text[start:end] + after)
