"""Reads stored entities as they look with only some of their sources."""

from collections.abc import Iterable, Mapping

import orjson
from sqlalchemy import Connection

from dci_scrapy.index.field_selection import amends, choose
from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Citation, Join, Member, Source
from dci_scrapy.store import records
from dci_scrapy.store.entities import EntityRow, qualifiers_of
from dci_scrapy.store.records import StoredRecord


def decode(row: EntityRow) -> Published:
    evidence = orjson.loads(row.evidence)
    return Published(
        id=row.id,
        kind=row.kind,
        values=orjson.loads(row.fields),
        qualifiers=evidence.get("qualifiers", {}),
        citations=[Citation(*parts) for parts in evidence["members"]],
        chosen=evidence.get("chosen", {}),
        relations=_relations(evidence.get("relations", ())),
        joins=[Join(*parts) for parts in evidence.get("joins", ())],
        withheld=evidence.get("withheld", {}),
        stale_refs=evidence.get("stale", []),
        row=row.row,
    )


def records_of(conn: Connection, entities: Iterable[Published]) -> dict[int, StoredRecord]:
    """Returns the records that the entities cite, by `Citation.record_id`."""
    cited = {citation.record_id for entity in entities for citation in entity.citations}
    return {record.id: record for record in records.by_ids(conn, cited)}


def members_of(
    entity: Published,
    stored: Mapping[int, StoredRecord],
    sources: Mapping[str, Source],
) -> list[Member]:
    """Returns an entity's members, in the order of its citations."""
    members = [stored[each.record_id].member(sources[each.connector]) for each in entity.citations]
    return [member._replace(is_stale=member.ref in entity.stale_refs) for member in members]


def seen_from(
    conn: Connection,
    rows: Iterable[EntityRow],
    sources: Mapping[str, Source],
) -> list[Published]:
    """Returns the entities with their values chosen from these sources alone.

    One that has nothing from them, or only a correction of what another source said, is left out.
    """
    entities = [decode(row) for row in rows]
    mixed = []
    hidden = set()
    for entity in entities:
        shown = sum(citation.connector in sources for citation in entity.citations)
        if shown == 0:
            hidden.add(entity.row)
        elif shown < len(entity.citations):
            mixed.append(entity)
    stored = records_of(conn, mixed)
    for entity in mixed:
        matched = _matched_relations(entity, stored)
        entity.citations = [each for each in entity.citations if each.connector in sources]
        members = members_of(entity, stored, sources)
        if all(map(amends, members)):
            hidden.add(entity.row)
        else:
            _choose_again(entity, members, matched)
    return [entity for entity in entities if entity.row not in hidden]


def _matched_relations(
    entity: Published,
    stored: Mapping[int, StoredRecord],
) -> set[tuple[str, str]]:
    """Returns the relations that matching made. Like its joins, they hold whoever is looking."""
    relations = {(each["type"], each["key"]) for each in entity.relations}
    if relations:
        for citation in entity.citations:
            stated = stored[citation.record_id].record().relations
            relations -= {(each.predicate, each.target) for each in stated}
    return relations


def _choose_again(entity: Published, members: list[Member], matched: set[tuple[str, str]]) -> None:
    choice = choose(members, entity.withheld)
    position = {citation.ref: number for number, citation in enumerate(entity.citations)}
    entity.values = dict(sorted(choice.values.items()))
    entity.qualifiers = qualifiers_of(choice)
    entity.chosen = {name: position[stated.member.ref] for name, stated in choice.chosen.items()}
    entity.relations = _relations(sorted(matched.union(choice.relations)))
    # A join's evidence quotes both of its records, so it goes with either.
    entity.joins = [join for join in entity.joins if join.left in position and join.right in position]
    entity.withheld = {ref: reason for ref, reason in entity.withheld.items() if ref in position}


def _relations(pairs: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"type": predicate, "key": key} for predicate, key in pairs]
