"""A record's claims and relations as they are stored: one JSON text a record."""

from hashlib import blake2b
from typing import Any

import orjson

from dci_scrapy.model.record import Claim, Doubts, Origin, Record, Relation, claims_of


def encode(record: Record) -> str:
    statement: dict[str, Any] = {
        "claims": record.claims,
        "relations": record.relations,
        "asOf": record.as_of,
        "certainty": record.certainty,
    }
    if record.doubts is not None:
        statement["doubts"] = record.doubts
    return _json(statement)


def decode(kind: str, key: str, text: str, origin: Origin | None = None, *, as_parsed: bool = False) -> Record:
    """Returns the stored record, or with `as_parsed` what it was before its doubts were settled."""
    statement = orjson.loads(text)
    stored_claims = statement.get("parsed", statement["claims"]) if as_parsed else statement["claims"]
    claims = claims_of(stored_claims, stored_claims.values())
    relations = [Relation(*parts) for parts in statement["relations"]]
    record = Record(kind, key, claims, relations, statement["certainty"], statement["asOf"], origin=origin)
    if "doubts" in statement:
        record.doubts = Doubts.from_json(statement["doubts"])
    return record


def outline(text: str) -> tuple[str, list[str]]:
    """Returns a statement's town, or else its county or region, and its relations' targets."""
    statement = orjson.loads(text)
    claims = statement["claims"]
    place = claims.get("city") or claims.get("county") or claims.get("regionName") or [""]
    return (place[0] or "").lower(), [target for _, target, *_ in statement["relations"]]


def settled(text: str, claims: dict[str, Claim]) -> str:
    """Returns a statement with these claims. It keeps the parser's own too, if they differ."""
    statement = orjson.loads(text)
    parsed = statement.pop("parsed", statement["claims"])
    statement["claims"] = orjson.loads(_json(claims))
    if statement["claims"] != parsed:
        statement["parsed"] = parsed
    return _json(statement)


def digests(record: Record, text: str) -> tuple[str, str]:
    """Returns a digest of everything that a record says, and one of its values alone."""
    values = [record.values(), [relation[:2] for relation in record.relations]]
    whole = f"{record.kind} {text}".encode()
    return _short(whole), _short(orjson.dumps(values, option=orjson.OPT_SORT_KEYS))


def _json(value: Any) -> str:
    return orjson.dumps(value, default=tuple, option=orjson.OPT_SORT_KEYS).decode()


def _short(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()
