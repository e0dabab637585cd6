"""One declarative rule: find the text, narrow it by a regex, read it, and quote it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.expressions import compile_jmespath, compile_json_path, search
from dci_scrapy.config.extractors import Rule, word_key
from dci_scrapy.extract.labels import values_beside
from dci_scrapy.extract.readings import Locale, Reader, Reading, is_bare_number, is_number, qualifier_at
from dci_scrapy.extract.scopes import Scope, json_in_text, spread
from dci_scrapy.extract.values import DIMENSIONS, MEASURES, SMALL_NUMBERS, TRANSFORMS
from dci_scrapy.model.record import QUOTE_MAX, Claim, clip_quote
from dci_scrapy.text.units import Unit, unit_in

ANY_OTHER_WORD = "*"

_CONTEXT = 60  # characters quoted on each side of a value, within its line
_UNIT_ROOM = 30  # characters after a figure in which its unit may stand
LONGEST_HEADING = 60  # in a quote, so that the value has room
_INSIDE_FIGURE = re.compile(r"(?<=\d)[.,]?\d|(?<=\d[.,])\d")


class Found(NamedTuple):
    """A piece of a document that a rule found."""

    raw: Any
    context: str  # the text in which it was found
    heading: str = ""  # the header or label under which it stands
    start: int = 0  # of the part to quote
    end: int | None = None
    group: tuple[int, int] | None = None  # where `raw` itself lies, if a regex found it
    quote: str = ""  # where the page's own words hold both the heading and the value


class Outcome(NamedTuple):
    """What a rule gave."""

    claim: Claim | None
    raw: Any = None  # what the rule found, whether or not it could be read


def evaluate(rule: Rule, scope: Scope, locale: Locale, reader: Reader | None = None, *, many: bool = False) -> Outcome:
    """Apply a rule to a page or a container.

    `reader` is the field's own, used unless the rule names a transform. `many` keeps a JSON array whole.
    """
    path = rule.json_path or rule.jmespath or ""
    found = _matches(rule, scope)
    keeps_every_match = rule.all or (many and path)
    if not keeps_every_match:
        # Only the first counts: were it unreadable ("TBC"), the next would be another site's figure.
        found = islice(found, 1)
    pieces = list(found)
    heading = pieces[0].heading if pieces else ""
    unit = unit_for(rule, reader, heading or path.removeprefix("$"))
    return read_found(rule, pieces, locale._replace(unit=unit), chosen_reader(rule, reader), _method(rule))


def read_found(rule: Rule, found: list[Found], locale: Locale, read: Reader, method: str) -> Outcome:
    """Make one claim of what a rule found, or of its default if it found nothing."""
    if not found:
        return Outcome(_default_claim(rule, locale, read))
    if rule.map:
        found = [_mapped(rule, item) for item in found]
        found = [item for item in found if item.raw is not None]
        if not found:
            return Outcome(None)
    readings = []
    for item in found:
        reading = _read(item, read, locale)
        if reading:
            readings.append((item, reading))
    if not readings:
        return Outcome(None, found[0].raw)
    if not rule.all and len(readings) == 1:
        item, reading = readings[0]
        qualifier = reading.qualifier or rule.qualifier
        return Outcome(Claim(reading.value, method, _quote(item, reading), None, qualifier), item.raw)
    values = list(spread([reading.value for _, reading in readings]))
    quotes = [_quote(item, reading) for item, reading in readings[:QUOTE_MAX]]
    return Outcome(Claim(values, method, clip_quote("; ".join(quotes))), [item.raw for item in found])


def chosen_reader(rule: Rule, own: Reader | None) -> Reader:
    """Return the rule's transform, or else the field's own reader.

    `float` gives way to a field that knows better: 52.123 degrees has no thousands, and 500 kW is not 500 MW.
    """
    if rule.transform in (None, "trim"):  # every field's own reader trims
        return own or TRANSFORMS["trim"]
    named = TRANSFORMS[str(rule.transform)]
    if own is None:
        return named
    if own in SMALL_NUMBERS and rule.transform == "float":
        return own
    if own in MEASURES and rule.transform in ("float", "int"):
        return partial(_measure_or_number, own, named)
    return named


def _measure_or_number(as_measure: Reader, as_number: Reader, raw: Any, locale: Locale) -> Reading | None:
    """Read a figure with its unit, or as a plain number if nothing names a unit."""
    reading = as_measure(raw, locale)
    if reading or locale.unit:
        return reading
    return as_number(raw, locale)


def unit_for(rule: Rule, own: Reader | None, heading: str) -> Unit | None:
    """Return the unit of the rule's bare figures: its `unit`, or else the one that their heading names."""
    for reader in (own, TRANSFORMS.get(rule.transform or "")):
        if reader in DIMENSIONS:
            return unit_in(rule.unit or heading, DIMENSIONS[reader])
    return None


def narrowed(rule: Rule, whole: Found) -> Iterator[Found]:
    """Yield the parts of a text that the rule's regex keeps, or all of it if there is no regex."""
    if rule.regex is None:
        yield whole
        return
    for match in search(rule.regex, whole.context, rule.regex_flags, every=rule.all):
        group = _first_used_group(match.groups()) if rule.group is None else rule.group
        if not match[group]:
            continue
        start, end = match.span()
        if end - start > QUOTE_MAX:
            start, end = match.span(group)
        yield whole._replace(raw=match[group], start=start, end=end, group=match.span(group))


def _first_used_group(groups: tuple[Any, ...]) -> int:
    """Return the number of the alternative that took part in a match, or 0 for the whole match."""
    for number, part in enumerate(groups, 1):
        if part is not None:
            return number
    return 0


def _default_claim(rule: Rule, locale: Locale, read: Reader) -> Claim | None:
    if rule.default is None:
        return None
    reading = read(rule.default, locale._replace(unit=None))
    if reading is None:
        return None
    return Claim(reading.value, "default", basis="default")


def _mapped(rule: Rule, found: Found) -> Found:
    """Put the value that `map` gives in place of the source's word, which stays in the quote."""
    for word in (word_key(found.raw), ANY_OTHER_WORD):
        if word in rule.map:
            return found._replace(raw=rule.map[word], group=None)
    return found


def _read(found: Found, read: Reader, locale: Locale) -> Reading | None:
    """Read one piece. A figure that a regex cut out keeps the unit and the qualifier that stand beside it."""
    reading = read(found.raw, locale)
    if reading is None or found.group is None or not is_number(reading.value):
        return reading
    text = found.context
    start, end = found.group
    if read in MEASURES:
        if _INSIDE_FIGURE.match(text, start) or _INSIDE_FIGURE.match(text, end):
            return None
        reading = _with_following_unit(found.raw, text[start : end + _UNIT_ROOM], read, locale) or reading
    if read in SMALL_NUMBERS or reading.qualifier:
        return reading
    return reading._replace(qualifier=qualifier_at(text, start, end))


def _with_following_unit(figure: str, text: str, read: Reader, locale: Locale) -> Reading | None:
    """Read a bare figure again from the text that begins with it, where its unit may follow."""
    if not is_bare_number(figure):
        return None
    reading = read(text, locale)
    if reading and reading.words.startswith(figure.strip()):
        return reading
    return None


def _matches(rule: Rule, scope: Scope) -> Iterator[Found]:
    """Yield what the rule finds, in the page's order."""
    wholes = _beside_label(rule, rule.label, scope) if rule.label else _selected(rule, scope)
    for whole in wholes:
        yield from narrowed(rule, whole)


def _beside_label(rule: Rule, label: str, scope: Scope) -> Iterator[Found]:
    for place in _places(rule, scope):
        for beside in values_beside(place.blocks(), label):
            yield Found(beside.value, beside.value, beside.label, quote=beside.quote)


def _selected(rule: Rule, scope: Scope) -> Iterator[Found]:
    """Yield each value that is not blank, with its text."""
    for raw in _raw_values(rule, scope):
        scope.check_time()
        if isinstance(raw, str):
            if raw.strip():
                yield Found(raw, raw)
        elif raw is not None:
            yield Found(raw, orjson.dumps(raw, default=str).decode())


def _raw_values(rule: Rule, scope: Scope) -> Iterator[Any]:
    find = _path_finder(rule)
    if rule.meta or rule.selector or rule.attr:
        for text in _texts(rule, scope):
            if find is None:
                yield text
            elif text:
                yield from spread(find(json_in_text(text) or {}))
    elif find:
        documents = scope.jsonld(rule.jsonld) if rule.jsonld else scope.documents()
        for document in documents:
            yield from spread(find(document))
    elif rule.regex:
        yield scope.text()


def _path_finder(rule: Rule) -> Callable[[Any], Iterable[Any]] | None:
    if rule.json_path:
        return compile_json_path(rule.json_path)
    if rule.jmespath:
        return compile_jmespath(rule.jmespath)
    return None


def _texts(rule: Rule, scope: Scope) -> Iterator[str | None]:
    if rule.meta:
        yield from scope.page.metas.get(rule.meta.lower(), ())
        return
    for place in _places(rule, scope):
        yield place.attribute(rule.attr) if rule.attr else place.text()


def _places(rule: Rule, scope: Scope) -> Iterable[Scope]:
    return scope.select(rule.selector) if rule.selector else [scope]


def _method(rule: Rule) -> str:
    """Spell the steps of a rule, as a claim records them."""
    steps = {
        "meta:": rule.meta,
        "css:": rule.selector,
        "label:": rule.label,
        "@": rule.attr,
        "json-ld:": rule.jsonld,
        "jsonpath:": rule.json_path,
        "jmespath:": rule.jmespath,
    }
    words = [prefix + step for prefix, step in steps.items() if step]
    if rule.regex:
        words.append("regex")
    return " ".join(words)


def _quote(found: Found, reading: Reading) -> str:
    if found.quote and len(found.quote) <= QUOTE_MAX:
        return clip_quote(found.quote)
    words = _words_around(found, reading)
    if found.heading:
        return clip_quote(f"{found.heading[:LONGEST_HEADING]}: {words}")
    return clip_quote(words)


def _words_around(found: Found, reading: Reading) -> str:
    """Return the source's words around the value, always including those that state it."""
    text, start, end = found.context, found.start, found.end
    if end is None:
        if len(text) <= QUOTE_MAX or not reading.words:
            return text
        start = text.find(reading.words)
        if start < 0:  # it spans a line break
            return reading.words
        end = start + len(reading.words)
    room = min(_CONTEXT, max(0, QUOTE_MAX - (end - start)) // 2)
    return _words_before(text, start, room) + text[start:end] + _words_after(text, end, room)


def _words_before(text: str, start: int, room: int) -> str:
    """Return the whole words of the same line that fit before a position."""
    before = text[max(0, start - room) : start]
    if "\n" in before:
        return before.rpartition("\n")[2]
    if start > room:
        return before.partition(" ")[2]
    return before


def _words_after(text: str, end: int, room: int) -> str:
    """Return the whole words of the same line that fit after a position."""
    after = text[end : end + room]
    if "\n" in after:
        return after.partition("\n")[0]
    if end + room < len(text):
        return after.rpartition(" ")[0]
    return after
