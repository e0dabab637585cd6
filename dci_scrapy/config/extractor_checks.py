"""The rules that tie the keys of one extractor to each other."""

from collections.abc import Iterator

from dci_scrapy.config.expressions import KEY_PART, compile_regex
from dci_scrapy.config.extractors import AS_OF, FIELD_ALIASES, Extractor, Rule, field_of
from dci_scrapy.config.yaml_file import Location, Problem, suggest
from dci_scrapy.model.kinds import KINDS, Field
from dci_scrapy.text.units import Dimension, dimension_of, unit_in

_UNIT_TRANSFORMS: dict[str | None, Dimension] = {"mw": "power", "sqm": "area", "ha": "area"}
_UNIT_EXAMPLES = {"power": "kW, MW or GW", "area": "sq ft, m², acres or ha", "money": "USD or EUR million"}


def check_extractor(extractor: Extractor, at: Location) -> Iterator[Problem]:
    """Yield what is wrong with an extractor whose keys are each valid alone."""
    known: dict[str, Field] = {}
    for kind in extractor.kinds:
        known |= KINDS[kind]
    if not extractor.parser and not extractor.fields:
        yield Problem(at, "needs `parser`, `fields` or both")
    yield from _rows(extractor, at)
    for name in [*extractor.fields, *extractor.left_out]:
        yield from _field_name(name, extractor, known, (*at, "fields", name))
    for name, rule in extractor.fields.items():
        yield from _rule(rule, name, (*at, "fields", name))
        field = known.get(field_of(name))
        if field and field.choices:
            yield from _map_values(rule, field.choices, (*at, "fields", name, "map"))
    if extractor.kind_from:
        yield from _rule(extractor.kind_from, "kindFrom", (*at, "kindFrom"))
        yield from _map_values(extractor.kind_from, tuple(KINDS), (*at, "kindFrom", "map"))
    if extractor.key:
        yield from _key(extractor, (*at, "key"))


def _rows(extractor: Extractor, at: Location) -> Iterator[Problem]:
    """Check that the keys for tables come together."""
    has_rows = extractor.reads_rows or extractor.reads_json_items
    if extractor.columns and not has_rows:
        yield Problem(at, "names columns, so it needs `each: row`, or a JSONPath to a list of objects")
    if has_rows and extractor.parser:
        yield Problem((*at, "each"), "must be a CSS selector beside `parser`")
    chooses_kinds = extractor.kind_from or extractor.unbuilt
    if chooses_kinds and not extractor.columns:
        yield Problem(at, "`kindFrom` and `unbuilt` are for tables, whose rules have `column`")


def _field_name(name: str, extractor: Extractor, known: dict[str, Field], at: Location) -> Iterator[Problem]:
    """Check that a name in `fields` is a field, an entry of one that is a map, or a part of the key."""
    field = known.get(field_of(name))
    if field is None and name not in (AS_OF, *extractor.key_parts):
        aliases = [alias for alias in FIELD_ALIASES if field_of(alias) in known]
        yield Problem(at, f"not a field of {extractor.kind}{suggest(name, [*known, *aliases])}")
    elif field and "." in name and field.type != "map":
        yield Problem(at, f"{field_of(name)} has no parts")


def _key(extractor: Extractor, at: Location) -> Iterator[Problem]:
    """Check that the key's template can be filled, and tells records apart."""
    available = {"url", *extractor.fields, *map(field_of, extractor.fields)}
    if extractor.parser:
        available |= KINDS[extractor.kind].keys()
    between_parts = KEY_PART.sub("", extractor.key or "")
    if "{" in between_parts or "}" in between_parts:
        yield Problem(at, "has an unmatched brace")
    for part in extractor.key_parts:
        if part not in available:
            yield Problem(at, f"{{{part}}} is not one of this extractor's fields{suggest(part, available)}")
    fields_in_key = set(extractor.key_parts) - {"url"}
    if extractor.each and not fields_in_key:
        yield Problem(at, "needs a field, such as {code}, or every match of `each` would get the same key")


def _rule(rule: Rule, name: str, at: Location) -> Iterator[Problem]:
    yield from _finders(rule, at)
    yield from _transform(rule, name, at)
    yield from _unit(rule, name, at)
    yield from _regex(rule, at)
    must_be_stated = name in ("lat", "lng") or name.endswith("Mw")
    if must_be_stated and rule.default is not None:
        yield Problem((*at, "default"), "coordinates and capacities come from the source, never from a default")


def _finders(rule: Rule, at: Location) -> Iterator[Problem]:
    """Check that the rule has one way to find its value."""
    path = rule.json_path or rule.jmespath
    in_markup = (rule.selector, rule.attr, rule.meta, rule.jsonld)
    finds_something = any((*in_markup, rule.label, rule.column, path, rule.regex))
    if not finds_something and rule.default is None:
        yield Problem(at, "needs selector, attr, meta, jsonld, label, column, jsonPath, jmespath, regex or default")
    places = list(filter(None, (rule.selector, rule.meta, rule.jsonld)))
    if len(places) > 1:
        yield Problem(at, "takes only one of selector, meta and jsonld")
    if rule.json_path and rule.jmespath:
        yield Problem(at, "takes jsonPath or jmespath, not both")
    if rule.jsonld and not path:
        yield Problem((*at, "jsonld"), "needs jsonPath or jmespath to say which property to read")
    if rule.column and any((*in_markup, rule.label, path)):
        yield Problem((*at, "column"), "finds the value by itself, with no selector, label or path")
    if rule.label and any((rule.attr, rule.meta, rule.jsonld, path)):
        yield Problem((*at, "label"), "goes with `selector` and `regex` only")


def _transform(rule: Rule, name: str, at: Location) -> Iterator[Problem]:
    """Check that a transform such as `ha` gives the unit with which the field's name ends."""
    if rule.transform not in _UNIT_TRANSFORMS:
        return
    for own in ("mw", "sqm", "ha"):
        if name.endswith(own.title()) and rule.transform != own:
            yield Problem((*at, "transform"), f"{rule.transform} gives the wrong unit for {name}; use {own}")


def _unit(rule: Rule, name: str, at: Location) -> Iterator[Problem]:
    """Check that `unit` measures what the field does."""
    if rule.unit is None:
        return
    dimension = dimension_of(name) or _UNIT_TRANSFORMS.get(rule.transform)
    if dimension is None:
        yield Problem((*at, "unit"), f"{name} has no unit")
        return
    if not _is_unit_of(rule.unit, dimension):
        yield Problem((*at, "unit"), f"{rule.unit!r} is not a unit of {dimension}, such as {_UNIT_EXAMPLES[dimension]}")


def _is_unit_of(words: str, dimension: Dimension) -> bool:
    unit = unit_in(words, dimension)
    if unit is None or unit.factor is None:
        return False
    return dimension != "money" or unit.currency is not None


def _regex(rule: Rule, at: Location) -> Iterator[Problem]:
    """Check that the regex compiles, and has the group that is asked for."""
    if rule.regex is None:
        if rule.group is not None:
            yield Problem((*at, "group"), "needs `regex`")
        return
    try:
        pattern = compile_regex(rule.regex, rule.regex_flags)
    except ValueError as error:
        yield Problem((*at, "regex"), str(error))
        return
    groups = [None, *range(pattern.groups + 1), *pattern.groupindex]
    if rule.group not in groups:
        yield Problem((*at, "group"), f"the regex has no group {rule.group}")


def _map_values(rule: Rule, choices: tuple[str, ...], at: Location) -> Iterator[Problem]:
    """Check that `map` gives only values that the field may have."""
    for word, value in rule.map.items():
        if value not in (None, *choices):
            hint = suggest(str(value), choices) or f"; use one of {', '.join(choices)}, or null"
            yield Problem(at, f"{word!r} cannot stand for {value!r}{hint}")
