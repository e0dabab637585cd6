"""Records from an extractor's `fields`, alone or laid over a parser's."""

from collections import Counter
from hashlib import sha256

from dci_scrapy.config.expressions import KEY_PART
from dci_scrapy.config.extractors import Extractor, field_of
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.rules import evaluate
from dci_scrapy.extract.scopes import Scope, whole_page
from dci_scrapy.extract.values import Locale, clean, field_reader
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.record import Claim, Record, clip_quote

Claims = dict[str, Claim]


def read_records(extractor: Extractor, page: Page, ctx: Context, page_key: str) -> list[Record]:
    """`page_key` is the key of the page's one record when there is no template, and the stem of keys under `each`."""
    whole = whole_page(page)
    records = []
    for scope in whole.containers(extractor.each) if extractor.each else [whole]:
        scope.check_time()
        claims = _read_fields(extractor, scope, ctx)
        if filled := sum(claim.basis != "default" for claim in claims.values()):
            record = Record(extractor.kind, "", certainty=min(1, filled / max(3, 0.6 * len(extractor.fields))))
            _fill(record, claims)
            if is_certain(record, extractor, ctx):
                record.key = _templated_key(extractor, claims | record.claims, ctx) or ""
                if record.key or filled > 1 or not extractor.key:  # a bare heading is some other page
                    records.append(record)
    _give_default_keys([record for record in records if not record.key], page_key, bool(extractor.each))
    return records


def overlay(extractor: Extractor, page: Page, ctx: Context, records: list[Record]) -> None:
    """Lays `fields` over the parser's main record, and keys its records by the template."""
    own = [record for record in records if record.kind == extractor.kind]
    claims = _read_fields(extractor, whole_page(page), ctx)
    main = _main_record(extractor, records)
    if main is not None:
        _fill(main, claims)
    for record in own:
        _fill(record, {name: claim for name, claim in claims.items() if claim.basis == "default"})
    if extractor.key is None or (len(own) > 1 and not set(extractor.key_parts) - {"url"}):
        return
    renamed = {}
    for record in own:
        key = _templated_key(extractor, (claims if record is main else {}) | record.claims, ctx)
        if key:
            renamed[full_key(ctx.connector.namespace, record.key)] = record.key = key
    for record in records:
        record.relations = [link._replace(target=renamed.get(link.target, link.target)) for link in record.relations]


def is_certain(record: Record, extractor: Extractor, ctx: Context) -> bool:
    if record.certainty >= extractor.min_certainty:
        return True
    ctx.report("low_certainty", f"Dropped a {record.kind} of certainty {record.certainty:.2f}", "info")
    return False


def full_key(namespace: str, key: str) -> str:
    key = clean(key).lower()
    return key if key.startswith(f"{namespace}:") else f"{namespace}:{key}"


def _main_record(extractor: Extractor, records: list[Record]) -> Record | None:
    """What the page as a whole is about. A page-wide rule cannot tell which of several buildings it describes."""
    own = [record for record in records if record.kind == extractor.kind]
    campuses = [record for record in records if record.kind == "campus" and extractor.kind == "facility"]
    return own[0] if len(own) == 1 else campuses[0] if len(campuses) == 1 else None


def _read_fields(extractor: Extractor, scope: Scope, ctx: Context) -> Claims:
    locale, known = Locale(ctx.url, ctx.connector.decimal), KINDS[extractor.kind]
    claims = {}
    for name, rule in extractor.fields.items():
        field = None if "." in name else known.get(field_of(name))
        reader = field and field_reader(extractor.kind, field_of(name))
        claim, raw = evaluate(rule, scope, locale, reader, many=field is not None and field.type == "list")
        if name == "externalIds" and not claim and type(raw) in (str, int):  # a lone id is the source's own
            name = f"{name}.{ctx.connector.namespace}"
            claim, raw = evaluate(rule, scope, locale)
        if claim and field and field.type != "list" and isinstance(claim.value, list):
            claim = _as_one(claim, joinable=field.type == "text" and not field.choices, is_address=name == "address")
        if claim:
            claims[name] = claim
        elif raw is not None:
            message = f"{name}: {clip_quote(str(raw))[:60]!r} cannot be read"
            ctx.issues.append(Issue("unreadable_value", "warning", message, ctx.url, field=field_of(name)))
    return claims


def _as_one(claim: Claim, *, joinable: bool, is_address: bool) -> Claim | None:
    """The matches of `all` in a field that holds one value: text is joined, and figures must agree."""
    if joinable:
        return claim._replace(value=(", " if is_address else " ").join(map(str, claim.value)))
    return claim._replace(value=claim.value[0]) if all(value == claim.value[0] for value in claim.value) else None


def _fill(record: Record, claims: Claims) -> None:
    for name, claim in claims.items():
        field, part = field_of(name), name.partition(".")[2]
        held = record.claims.get(field)
        if field not in KINDS[record.kind]:  # read only for the key
            continue
        if part:
            earlier = held.value if held and isinstance(held.value, dict) else {}
            quote = clip_quote(f"{held.quote}; {claim.quote}") if held else claim.quote
            record.claims[field] = claim._replace(value=earlier | {part: claim.value}, quote=quote)
        elif held is None or claim.basis != "default":
            record.claims[field] = claim


def _templated_key(extractor: Extractor, claims: Claims, ctx: Context) -> str | None:
    if extractor.key is None:
        return None
    parts = {name: _slug(claims[name].value) for name in extractor.key_parts if name in claims}
    if "url" not in parts or not extractor.each:
        parts["url"] = ctx.url
    if missing := [name for name in extractor.key_parts if not parts.get(name)]:
        ctx.report("key_incomplete", f"The key {extractor.key} lacks {missing[0]}, so the default key is used")
        return None
    return full_key(ctx.connector.namespace, KEY_PART.sub(lambda part: parts[part[1]], extractor.key))


def _give_default_keys(records: list[Record], page_key: str, several: bool) -> None:
    """Under `each` a key comes from what the record is called, so that reordering the page changes none."""
    labels = [_slug(record.get("code") or record.get("name") or record.get("title") or "") for record in records]
    counts = Counter(labels)
    for record, label in zip(records, labels, strict=True):
        if counts[label] > 1 or not label:
            place = [record.get(name) for name in ("name", "address", "city", "countryIso2", "url", "publishedAt")]
            label += "~" + sha256(ascii(place).encode()).hexdigest()[:8]
        record.key = f"{page_key}/{label[-120:]}" if several else page_key


def _slug(value: object) -> str:
    return "-".join(str(value).lower().split())
