"""Records from an extractor's `fields` on a page, alone or laid over a parser's."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from dci_scrapy.config.extractors import Extractor, field_of
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.fields import Claims, certainty_of, fill, single_valued, target_of
from dci_scrapy.extract.keys import full_key, give_container_keys, templated_key
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.rules import evaluate
from dci_scrapy.extract.scopes import Scope, whole_page
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record, clip_quote

Parse = Callable[[Page, Context], Iterable[Record] | None]

_COORDINATES = ("lat", "lng", "geoPrecision")


def read_records(extractor: Extractor, page: Page, ctx: Context, page_key: str) -> list[Record]:
    """Read a page by rules alone. `page_key` keys its one record, or begins the keys under `each`."""
    whole = whole_page(page, extractor)
    if extractor.each is None:
        record = _record_in(whole, extractor, ctx)
        if record is None:
            return []
        record.key = record.key or page_key
        return [record]
    found = [_record_in(scope, extractor, ctx) for scope in whole.containers(extractor.each)]
    records = list(filter(None, found))
    give_container_keys([record for record in records if not record.key], page_key)
    return records


def parse_records(parse: Parse, extractor: Extractor, page: Page, ctx: Context, page_key: str) -> Iterable[Record]:
    """Read a page, or each of its containers, with a parser, and lay the rules over what it finds."""
    if extractor.each:
        records = _parse_containers(parse, extractor, page, ctx, page_key)
    else:
        parsed = parse(page, ctx) or ()
        certain = (record for record in parsed if _is_certain(record, extractor, ctx))
        if not (extractor.fields or extractor.key or extractor.left_out):
            return certain  # one at a time, as a file may have too many to hold
        records = list(certain)
        if records and (extractor.fields or extractor.key):
            _overlay(extractor, page, ctx, records)
    if extractor.left_out:
        _leave_out(extractor.left_out, records, ctx)
    return records


def _record_in(scope: Scope, extractor: Extractor, ctx: Context) -> Record | None:
    """Return the record that the rules find in a page or a container, if they find enough."""
    scope.check_time()
    claims = _read_fields(extractor, scope, ctx)
    filled = sum(claim.basis != "default" for claim in claims.values())
    if not filled:
        return None
    record = Record(extractor.kind, "", certainty=certainty_of(claims, extractor))
    fill(record, claims)
    if not _is_certain(record, extractor, ctx):
        return None
    record.key = templated_key(extractor, claims | record.claims, ctx)
    is_bare_heading = extractor.key and not record.key and filled == 1  # of some other page
    return None if is_bare_heading else record


def _parse_containers(parse: Parse, extractor: Extractor, page: Page, ctx: Context, page_key: str) -> list[Record]:
    """Hand the parser each container as a page of its own, and keep one record of each."""
    records = []
    contexts = []
    for scope in whole_page(page).containers(extractor.each or ""):
        scope.check_time()
        own_ctx = replace(ctx, container=True, candidates=[], suggestions=[])
        parsed = list(parse(scope.as_page(), own_ctx) or ())
        record = _main_record(extractor, parsed) or Record(extractor.kind, "")
        record.relations = []  # their targets were keyed as if the container were the page
        claims = _read_fields(extractor, scope, ctx)
        fill(record, claims)
        is_stated = any(claim.basis != "default" for claim in record.claims.values())
        if is_stated and _is_certain(record, extractor, ctx):
            record.key = templated_key(extractor, claims | record.claims, ctx)
            records.append(record)
            contexts.append(own_ctx)
    give_container_keys([record for record in records if not record.key], page_key)
    for record, own_ctx in zip(records, contexts, strict=True):
        ctx.candidates += [(record.key, candidate) for _, candidate in own_ctx.candidates]
        unsettled = [each for each in own_ctx.suggestions if each.field not in record.claims]
        ctx.suggestions += [each._replace(key=record.key) for each in unsettled]
    return records


def _overlay(extractor: Extractor, page: Page, ctx: Context, records: list[Record]) -> None:
    """Lay `fields` over the parser's main record, and key its records by the template."""
    own = [record for record in records if record.kind == extractor.kind]
    claims = _read_fields(extractor, whole_page(page, extractor), ctx)
    main = _main_record(extractor, records)
    if main is not None:
        fill(main, claims)
        _drop_settled_suggestions(main, claims, ctx)
    defaults = {name: claim for name, claim in claims.items() if claim.basis == "default"}
    for record in own:
        fill(record, defaults)
    tells_records_apart = bool(set(extractor.key_parts) - {"url"})
    if extractor.key is None or (len(own) > 1 and not tells_records_apart):
        return
    renamed = {}
    for record in own:
        available = claims | record.claims if record is main else record.claims
        key = templated_key(extractor, available, ctx)
        if key:
            renamed[full_key(ctx.connector.namespace, record.key)] = key
            record.key = key
    _follow_new_keys(renamed, records, ctx)


def _follow_new_keys(renamed: dict[str, str], records: list[Record], ctx: Context) -> None:
    """Point relations, candidates and suggestions at the keys that the template gave."""

    def new_key(key: str) -> str:
        return renamed.get(key, key)

    for record in records:
        record.relations = [link._replace(target=new_key(link.target)) for link in record.relations]
    ctx.candidates = [(new_key(key), candidate) for key, candidate in ctx.candidates]
    ctx.suggestions = [each._replace(key=new_key(each.key)) for each in ctx.suggestions]


def _drop_settled_suggestions(main: Record, claims: Claims, ctx: Context) -> None:
    """Drop the parser's suggestions for the fields that a rule has stated."""
    key = full_key(ctx.connector.namespace, main.key)
    settled = {(key, field_of(name)) for name, claim in claims.items() if claim.basis != "default"}
    ctx.suggestions = [each for each in ctx.suggestions if (each.key, each.field) not in settled]


def _leave_out(names: list[str], records: list[Record], ctx: Context) -> None:
    """Remove the fields that were given null. A pin goes whole."""
    fields = set(map(field_of, names))
    if fields & {"lat", "lng"}:
        fields.update(_COORDINATES)
    for record in records:
        record.claims = {name: claim for name, claim in record.claims.items() if name not in fields}
    ctx.suggestions = [each for each in ctx.suggestions if each.field not in fields]


def _is_certain(record: Record, extractor: Extractor, ctx: Context) -> bool:
    if record.certainty >= extractor.min_certainty:
        return True
    ctx.report("low_certainty", f"Dropped a {record.kind} of certainty {record.certainty:.2f}", "info")
    return False


def _main_record(extractor: Extractor, records: list[Record]) -> Record | None:
    """Return what the page as a whole is about. A page-wide rule cannot tell several buildings apart."""
    own = [record for record in records if record.kind == extractor.kind]
    if len(own) == 1:
        return own[0]
    campuses = [record for record in records if record.kind == "campus"]
    if extractor.kind == "facility" and len(campuses) == 1:
        return campuses[0]
    return None


def _read_fields(extractor: Extractor, scope: Scope, ctx: Context) -> Claims:
    locale = Locale(ctx.url, ctx.connector.decimal)
    claims = {}
    for name, rule in extractor.fields.items():
        target = target_of(extractor, name)
        claim, raw = evaluate(rule, scope, locale, target.reader, many=target.is_list)
        if name == "externalIds" and not claim and type(raw) in (str, int):  # a lone id is the source's own
            name = f"{name}.{ctx.connector.namespace}"
            claim, raw = evaluate(rule, scope, locale)
        if claim:
            claim = single_valued(name, target.field, claim)
        if claim:
            claims[name] = claim
        elif raw is not None:
            message = f"{name}: {clip_quote(str(raw))[:60]!r} cannot be read"
            ctx.issues.append(Issue("unreadable_value", "warning", message, ctx.url, field=field_of(name)))
    return claims
