"""The rules that tie one key of a connector to another, and the legal ones."""

from collections.abc import Iterator

from dci_scrapy.config.expressions import KEY_PART, compile_regex
from dci_scrapy.config.extractors import DEFAULTABLE, FIELD_ALIASES, Extractor, Rule, field_of
from dci_scrapy.config.schema import PUBLIC_SECTOR, Connector, asks_to_keep_text
from dci_scrapy.config.yaml_file import Location, Problem, suggest
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.page_types import PAGE_TYPES

_UNITS = ("mw", "sqm", "ha")
_CREDENTIAL_HEADERS = ("authorization", "proxy-authorization", "cookie")


def check_connector(connector: Connector) -> Iterator[Problem]:
    yield from _levels(connector)
    yield from _access(connector)
    yield from _text_rights(connector, ("params",), connector.params)
    if connector.folder is not None:
        yield Problem(("folder",), "unknown key")
    if connector.implementation and connector.extractors:
        yield Problem(("extractors",), "not used beside `implementation`, which has its own parser")
    for name in connector.defaults:
        if field_of(name) not in DEFAULTABLE:
            hint = suggest(name, DEFAULTABLE) or f"; only these may: {', '.join(DEFAULTABLE)}"
            yield Problem(("defaults", name), f"cannot have a default{hint}")
    page_types = {*PAGE_TYPES, *connector.discovery.page_types.values()}
    for name, extractor in connector.extractors.items():
        at = ("extractors", name)
        yield from _text_rights(connector, (*at, "params"), extractor.params)
        yield from _extractor(extractor, at)
        for number, page_type in enumerate(extractor.page_types):
            if page_type not in page_types:
                hint = suggest(page_type, page_types) or "; a type of your own must be given in `discovery`"
                yield Problem((*at, "pageTypes", number), f"unknown page type {page_type!r}{hint}")


def _levels(connector: Connector) -> Iterator[Problem]:
    levels: list[tuple[Location, int | None]] = [(("fetch", "level"), connector.fetch.level)]
    for section in ("seeds", "classify"):
        entries = getattr(connector.discovery, section)
        levels += [(("discovery", section, n, "minLevel"), entry.min_level) for n, entry in enumerate(entries)]
    for location, level in levels:
        if level is not None and level > connector.fetch.max_level:
            yield Problem(location, f"{level} is above fetch.maxLevel, which is {connector.fetch.max_level}")


def _access(connector: Connector) -> Iterator[Problem]:
    fetch, is_api = connector.fetch, connector.mode in ("api", "dataset")
    if not fetch.respect_robots and not (is_api and fetch.max_level == 1 and fetch.api_policy):
        yield Problem(
            ("fetch", "respectRobots"),
            "may be false only with mode api or dataset, fetch.maxLevel 1, "
            "and fetch.apiPolicy naming the service's published usage policy",
        )
    for header in fetch.headers:
        if header.lower() in _CREDENTIAL_HEADERS and not (is_api or connector.implementation):
            yield Problem(("fetch", "headers", header), "a site is read as the public sees it, with no login or cookie")


def _text_rights(connector: Connector, at: Location, params: dict[str, object]) -> Iterator[Problem]:
    if asks_to_keep_text(params) and connector.kind not in PUBLIC_SECTOR:
        yield Problem((*at, "keepText"), f"only a source of kind {', '.join(PUBLIC_SECTOR)} may keep its text")


def _extractor(extractor: Extractor, at: Location) -> Iterator[Problem]:
    known = KINDS[extractor.kind]
    if not extractor.parser and not extractor.fields:
        yield Problem(at, "needs `parser`, `fields` or both")
    for name, rule in extractor.fields.items():
        field = known.get(field_of(name))
        if field is None and name not in extractor.key_parts:
            hint = suggest(name, [*known, *(alias for alias in FIELD_ALIASES if field_of(alias) in known)])
            yield Problem((*at, "fields", name), f"not a field of {extractor.kind}{hint}")
        elif field and "." in name and field.type != "map":
            yield Problem((*at, "fields", name), f"{field_of(name)} has no parts")
        yield from _rule(rule, name, (*at, "fields", name))
    if extractor.key:
        yield from _key(extractor, (*at, "key"))


def _key(extractor: Extractor, at: Location) -> Iterator[Problem]:
    available = {"url", *extractor.fields, *map(field_of, extractor.fields)}
    if extractor.parser:
        available |= KINDS[extractor.kind].keys()
    if {"{", "}"} & set(KEY_PART.sub("", extractor.key or "")):
        yield Problem(at, "has an unmatched brace")
    for part in extractor.key_parts:
        if part not in available:
            yield Problem(at, f"{{{part}}} is not one of this extractor's fields{suggest(part, available)}")
    if extractor.each and not set(extractor.key_parts) - {"url"}:
        yield Problem(at, "needs a field, such as {code}, or every match of `each` would get the same key")


def _rule(rule: Rule, name: str, at: Location) -> Iterator[Problem]:
    path = rule.json_path or rule.jmespath
    finders = (rule.selector, rule.attr, rule.meta, rule.jsonld, rule.label, rule.column, path, rule.regex)
    if not any(finders) and rule.default is None:
        yield Problem(at, "needs selector, attr, meta, jsonld, label, column, jsonPath, jmespath, regex or default")
    if sum(map(bool, (rule.selector, rule.meta, rule.jsonld))) > 1:
        yield Problem(at, "takes only one of selector, meta and jsonld")
    if rule.json_path and rule.jmespath:
        yield Problem(at, "takes jsonPath or jmespath, not both")
    if rule.jsonld and not path:
        yield Problem((*at, "jsonld"), "needs jsonPath or jmespath to say which property to read")
    if rule.default is not None and (name in ("lat", "lng") or name.endswith("Mw")):
        yield Problem((*at, "default"), "coordinates and capacities come from the source, never from a default")
    unit = next((unit for unit in _UNITS if name.endswith(unit.title())), None)
    if unit and rule.transform in _UNITS and rule.transform != unit:
        yield Problem((*at, "transform"), f"{rule.transform} gives the wrong unit for {name}; use {unit}")
    if rule.regex is None:
        if rule.group is not None:
            yield Problem((*at, "group"), "needs `regex`")
        return
    try:
        pattern = compile_regex(rule.regex, rule.regex_flags)
    except ValueError as error:
        yield Problem((*at, "regex"), str(error))
        return
    if rule.group is not None and rule.group not in (*range(pattern.groups + 1), *pattern.groupindex):
        yield Problem((*at, "group"), f"the regex has no group {rule.group}")
