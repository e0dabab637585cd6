"""The words behind each of an entity's values, the claims that lost, and the rules that joined its records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dci_scrapy.index.field_selection import COORDINATES, ranked
from dci_scrapy.model.entity import Join, Member, Stated
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.query.index_view import IndexView, Published, key_of
from dci_scrapy.store.records import StoredRecord

Json = dict[str, Any]
_BASES = {"inferred": "it was inferred, not stated", "default": "it is the connector's default"}


def members_of(index: IndexView, entity: Published, stored: Mapping[int, StoredRecord]) -> list[Member]:
    """In the order of its citations."""
    return [stored[each.record_id].member(index.sources[each.connector]) for each in entity.citations]


def provenance(entity: Published, members: Sequence[Member]) -> dict[str, Json]:
    """Where each value was stated."""
    givers = {name: members[entity.chosen.get(name, 0)] for name in entity.values}
    return {
        name: _cited(Stated(member, member.record.claims[name]))
        for name, member in givers.items()
        if name in member.record.claims
    }


def dossiers(index: IndexView, entities: Sequence[Published]) -> Iterator[Json]:
    stored = index.records_of(entities)
    reviews = index.reviews_of(entities)
    for entity in entities:
        members = members_of(index, entity, stored)
        flat = index.as_json(entity)
        told = {
            "id": entity.id,
            "entityType": entity.kind,
            "name": entity.name,
            "snapshot": index.snapshot.id,
            "lastConfirmedAt": entity.confirmed_at,
            "stale": entity.stale,
            "fields": _fields(entity, members),
            "relations": [_relation(relation, members) for relation in entity.relations],
            "merges": [_joined(join) for join in entity.joins],
            "reviews": [_joined(review) | {"id": other} for review, other in reviews[entity.id]],
            "sources": [cited | _dates(member) for cited, member in zip(flat["sources"], members, strict=True)],
        }
        yield {name: part for name, part in told.items() if part is not None}


def _fields(entity: Published, members: list[Member]) -> dict[str, Json]:
    """A field with claims but no `value` is one that is not published."""
    present = {name for member in members for name in member.record.claims} | entity.values.keys()
    order = dict.fromkeys([*KINDS[entity.kind], *sorted(entity.values)])
    return {name: _field(entity, members, name) for name in order if name in present}


def _field(entity: Published, members: list[Member], name: str) -> Json:
    claims = ranked(members, name)
    giver = members[entity.chosen.get(name, 0)] if name in entity.values else None
    winner = next((stated for stated in claims if stated.member is giver), None)
    told = {"value": entity.values[name]} if giver else {}
    if winner:
        told |= _cited(winner)
    for stated in claims:
        if stated is winner:
            continue
        other = {"value": stated.claim.value, **_cited(stated)}
        if winner and _agrees(name, stated, winner, told["value"]):
            told.setdefault("agreeing", []).append(other)
        else:
            told.setdefault("lost", []).append(other | {"reason": _why_lost(entity, name, stated, winner, claims)})
    return told


def _agrees(name: str, stated: Stated, winner: Stated, value: Any) -> bool:
    claimed = stated.claim.value
    if name == "externalIds" and claimed:  # the published map unites every source's
        return bool(claimed.items() <= value.items())
    return bool(claimed == value and stated.claim.qualifier == winner.claim.qualifier)


def _why_lost(entity: Published, name: str, loser: Stated, winner: Stated | None, ranking: list[Stated]) -> str:
    if name in COORDINATES and loser.member.ref in entity.withheld:
        return entity.withheld[loser.member.ref]
    if loser.claim.value is None and winner is None:
        return "this correction blanks the field"
    if ranking[0].claim.value is None:
        return "a correction blanks the field"
    if winner is None or ranking.index(loser) < ranking.index(winner):
        return "it goes with values that were taken from another record"
    won, lost = winner.member, loser.member
    later = (won.record.as_of or "") > (lost.record.as_of or "")
    reasons = {
        "a correction overrides it": won.source.corrections and not lost.source.corrections,
        "a later story gives the status": name == "status" and entity.kind == "project" and later,
        _BASES.get(loser.claim.basis, ""): loser.claim.basis not in ("stated", winner.claim.basis),
        f"its source has priority {lost.source.priority}, against {won.source.priority}": (
            lost.source.priority > won.source.priority
        ),
        "it has lower confidence": loser.claim.confidence != winner.claim.confidence,
        "the other statement is more recent": later,
    }
    return next((reason for reason, holds in reasons.items() if holds), "a tie, settled by connector id and URL")


def _cited(stated: Stated) -> Json:
    member = stated.member
    where = {"connector": member.source.id, "key": member.record.key, "url": member.url}
    return where | _dates(member) | stated.claim.provenance()


def _dates(member: Member) -> Json:
    assert member.record.origin
    own = {"asOf": member.record.as_of} if member.record.as_of else {}
    return {"fetchedAt": member.record.origin.fetched_at, **own}


def _relation(relation: dict[str, str], members: list[Member]) -> Json:
    for member in members:
        for stated in member.record.relations:
            if (stated.predicate, stated.target) == (relation["type"], relation["key"]):
                return relation | {"connector": member.source.id, "method": stated.method, "quote": stated.quote}
    return relation | {"method": "match policy"}


def _joined(join: Join) -> Json:
    return {"left": key_of(join.left), "right": key_of(join.right), "rule": join.rule, "evidence": join.evidence}
