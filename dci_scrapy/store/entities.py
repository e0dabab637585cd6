"""Published entities, one row a version."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, select

from dci_scrapy.model.entity import Citation, Entity
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import insert_tuples, is_live, where_in
from dci_scrapy.store.tables import entities, memberships, records


class EntityRow(NamedTuple):
    """One version of an entity. `fields` and `evidence` are JSON."""

    row: int
    id: str
    kind: str
    name: str | None
    fields: str
    evidence: str
    digest: str
    born: int
    merged_into: str | None
    valid_from: int
    valid_to: int | None

    def citations(self) -> list[Citation]:
        return [Citation(*parts) for parts in orjson.loads(self.evidence)["members"]]


def encode(entity: Entity, stored: Mapping[str, StoredRecord]) -> tuple[str, str]:
    """Returns the `fields` and `evidence` columns. `stored` holds each member's record by its ref."""
    members = [stored[member.ref] for member in entity.members]
    evidence: dict[str, Any] = {
        "members": [(each.id, each.lineage, each.connector, each.key, each.url, each.document_id) for each in members],
        "qualifiers": qualifiers_of(entity),
        "relations": entity.relations,
        "joins": entity.joins,
        "withheld": entity.withheld,
    }
    if len(members) > 1:
        position = {member.ref: number for number, member in enumerate(entity.members)}
        givers = {name: position[stated.member.ref] for name, stated in entity.chosen.items()}
        # A field that is missing here comes from the first member.
        evidence["chosen"] = {name: giver for name, giver in givers.items() if giver}
        stale = [member.ref for member in entity.members if member.is_stale]
        evidence["stale"] = stale if len(stale) < len(members) else []  # else it changed no choice
    return _json(entity.values), _json({name: part for name, part in evidence.items() if part})


def qualifiers_of(entity: Entity) -> dict[str, str]:
    return {name: stated.claim.qualifier for name, stated in entity.chosen.items() if stated.claim.qualifier}


def holding(conn: Connection, lineages: Iterable[str]) -> list[EntityRow]:
    """Returns the live entities that any version of these records belongs to."""
    # One query with joins would be planned from its wrong end.
    versions = [row.id for row in where_in(conn, select(records.c.id), records.c.lineage, lineages)]
    return with_records(conn, versions)


def with_records(conn: Connection, record_ids: Iterable[int]) -> list[EntityRow]:
    """Returns the live entities that these records belong to."""
    found = where_in(conn, select(memberships.c.entity_row), memberships.c.record_id, record_ids)
    live = select(entities).where(is_live(entities))
    return [EntityRow(*row) for row in where_in(conn, live, entities.c.row, {row.entity_row for row in found})]


def published_among(conn: Connection, record_ids: Collection[int]) -> set[int]:
    """Returns those of these records that belong to a live entity."""
    cited = {each.record_id for row in with_records(conn, record_ids) for each in row.citations()}
    return cited.intersection(record_ids)


def joined_among(conn: Connection, record_ids: Collection[int]) -> set[int]:
    """Returns those of these records that share a live entity with another."""
    joined: set[int] = set()
    for row in with_records(conn, record_ids):
        citations = row.citations()
        if len(citations) > 1:
            joined.update(each.record_id for each in citations)
    return joined.intersection(record_ids)


def last_version(conn: Connection, entity_id: str) -> EntityRow | None:
    """Returns the newest row with this id, whether it is live or not."""
    query = select(entities).where(entities.c.id == entity_id).order_by(entities.c.row.desc()).limit(1)
    row = conn.execute(query).first()
    return EntityRow(*row) if row else None


def ids_in_use(conn: Connection, ids: Iterable[str]) -> set[str]:
    return {row.id for row in where_in(conn, select(entities.c.id).where(is_live(entities)), entities.c.id, ids)}


def add(conn: Connection, new: Sequence[EntityRow], members: Iterable[tuple[int, int]]) -> None:
    insert_tuples(conn, entities, new)
    insert_tuples(conn, memberships, list(members))


def end(conn: Connection, successors: Mapping[int, str | None], snapshot: int) -> None:
    """Ends rows. Each maps to the id of the entity that it merged into, if it did."""
    if successors:
        ending = entities.update().where(entities.c.row == bindparam("ended"))
        rows = [{"ended": row, "successor": successor} for row, successor in successors.items()]
        conn.execute(ending.values(valid_to=snapshot, merged_into=bindparam("successor")), rows)


def _json(value: Any) -> str:
    return orjson.dumps(value, default=tuple, option=orjson.OPT_SORT_KEYS).decode()
