"""The words behind an entity's values, the claims that lost, and the rules behind its merges."""

from collections.abc import Iterator, Sequence
from typing import Any

from dci_scrapy.index.field_selection import COORDINATES, ranked, why_outranked, why_set_aside
from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Join, Member, Stated
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.query.index_view import IndexView, key_of
from dci_scrapy.store.published import members_of

Json = dict[str, Any]


def provenance(entity: Published, members: Sequence[Member]) -> dict[str, Json]:
    """Returns, for each value, where it was stated."""
    citations = {}
    for name in entity.values:
        giver = members[entity.chosen.get(name, 0)]
        if name in giver.record.claims:
            citations[name] = _cited(Stated(giver, giver.record.claims[name]))
    return citations


def dossiers(index: IndexView, entities: Sequence[Published]) -> Iterator[Json]:
    """Yields all the evidence for each entity, as `dci explain --json` prints it."""
    stored = index.records_of(entities)
    reviews = index.reviews_of(entities)
    for entity in entities:
        members = members_of(entity, stored, index.sources)
        sources = zip(index.as_json(entity)["sources"], members, strict=True)
        dossier = {
            "id": entity.id,
            "entityType": entity.kind,
            "name": entity.name,
            "snapshot": index.snapshot.id,
            "lastConfirmedAt": entity.confirmed_at,
            "stale": entity.stale,
            "fields": _fields(entity, members),
            "derived": entity.derived,
            "relations": [_relation(index, entity, relation, members) for relation in entity.relations],
            "merges": [_joined(join) for join in entity.merges],
            "reviews": [_joined(review) | {"id": other} for review, other in reviews[entity.id]],
            "sources": [source | _dates(member) for source, member in sources],
        }
        yield {name: part for name, part in dossier.items() if part is not None}


def _fields(entity: Published, members: list[Member]) -> dict[str, Json]:
    """Returns each field's claims. A field with claims but no `value` is not published."""
    present = set(entity.values)
    for member in members:
        present.update(member.record.claims)
    order = dict.fromkeys([*KINDS[entity.kind], *sorted(entity.values)])
    return {name: _field(entity, members, name) for name in order if name in present}


def _field(entity: Published, members: list[Member], name: str) -> Json:
    ranking = ranked(members, name)
    field: Json = {}
    winner = None
    if name in entity.values:
        field["value"] = entity.values[name]
        giver = members[entity.chosen.get(name, 0)]
        winner = next((stated for stated in ranking if stated.member is giver), None)
    if winner:
        field |= _cited(winner)
    for stated in ranking:
        if stated is winner:
            continue
        other = {"value": stated.claim.value, **_cited(stated)}
        if winner and _agrees(name, stated, winner, field["value"]):
            field.setdefault("agreeing", []).append(other)
        else:
            other["reason"] = _why_lost(entity, name, stated, winner, ranking)
            field.setdefault("lost", []).append(other)
    return field


def _agrees(name: str, stated: Stated, winner: Stated, value: Any) -> bool:
    claimed = stated.claim.value
    if name == "externalIds" and claimed:  # the published map unites every source's
        return bool(claimed.items() <= value.items())
    return bool(claimed == value and stated.claim.qualifier == winner.claim.qualifier)


def _why_lost(
    entity: Published,
    name: str,
    loser: Stated,
    winner: Stated | None,
    ranking: list[Stated],
) -> str:
    if name in COORDINATES and loser.member.ref in entity.withheld:
        return entity.withheld[loser.member.ref]
    if loser.claim.value is None and winner is None:
        return "this correction blanks the field"
    if ranking[0].claim.value is None:
        return "a correction blanks the field"
    set_aside = why_set_aside(name, loser, ranking)
    if set_aside:
        return set_aside
    follows_events = name == "status" and entity.kind == "project"
    if winner is None or (ranking.index(loser) < ranking.index(winner) and not follows_events):
        return "it goes with values that were taken from another record"
    return why_outranked(name, loser, winner)


def _cited(stated: Stated) -> Json:
    member = stated.member
    where = {"connector": member.source.id, "key": member.record.key, "url": member.url}
    return where | _dates(member) | stated.claim.provenance()


def _dates(member: Member) -> Json:
    assert member.record.origin
    dates: Json = {"fetchedAt": member.record.origin.fetched_at}
    if member.record.as_of:
        dates["asOf"] = member.record.as_of
    return dates


def _relation(index: IndexView, entity: Published, relation: dict[str, str], members: list[Member]) -> Json:
    """Adds the words that state a relation, or else the rule that made it and its evidence."""
    for member in members:
        for stated in member.record.relations:
            if (stated.predicate, stated.target) == (relation["type"], relation["key"]):
                return relation | {
                    "connector": member.source.id,
                    "method": stated.method,
                    "quote": stated.quote,
                }
    for join in entity.joins:
        # The evidence quotes the other record too, so the reader must be allowed to see that.
        if key_of(join.right) == relation["key"] and index.shows_record(join.right):
            return relation | {"method": f"match policy: {join.rule}", "evidence": join.evidence}
    return relation | {"method": "match policy"}


def _joined(join: Join) -> Json:
    return {
        "left": key_of(join.left),
        "right": key_of(join.right),
        "rule": join.rule,
        "evidence": join.evidence,
    }
