"""The published index as this user may see it. Every output reads through here, so that none can leak a source."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

import orjson
from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.rights import is_permitted
from dci_scrapy.model.entity import Entity, Join, Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store import reading, records, snapshots
from dci_scrapy.store.database import open_database
from dci_scrapy.store.entities import Citation, EntityRow, qualifiers_of
from dci_scrapy.store.records import StoredRecord

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

    from dci_scrapy.config.matching import MatchConfig

NAME_MATCHES = 20
_DESCRIBING = ("name", "title", "code", "operatorName", "providerName", "city")


@dataclass(slots=True)
class Published:
    id: str
    kind: str
    values: dict[str, Any]
    qualifiers: dict[str, str]
    citations: list[Citation]
    chosen: dict[str, int]  # field → index of the citation behind it, where that is not the first
    relations: list[dict[str, str]]  # `type`, the target's `key`, and its `id` once it has arrived
    joins: list[Join]
    reviews: list[Join]
    withheld: dict[str, str]
    row: int  # of this version
    confirmed_at: datetime | None = None
    stale: bool = False

    @property
    def name(self) -> str:
        values = self.values
        return str(values.get("name") or values.get("title") or values.get("code") or self.citations[0].key)

    @property
    def operator(self) -> str | None:
        values = self.values
        return values.get("name") if self.kind == "operator" else values.get("operatorName", values.get("providerName"))

    def citation_of(self, field: str) -> Citation:
        return self.citations[self.chosen.get(field, 0)]


class IndexView:
    def __init__(
        self, conn: Connection, settings: "BaseSettings", snapshot: int | None = None, only: Collection[str] = ()
    ) -> None:
        """With `only`, values are chosen again from those sources alone."""
        self.conn = conn
        self.snapshot = snapshots.latest(conn) if snapshot is None else snapshots.get(conn, snapshot)
        every = snapshots.sources_at(conn, self.snapshot.id)
        if unknown := sorted(set(only) - every.keys()):
            raise ConfigError(f"No source {', '.join(unknown)} is in the index, which has: {', '.join(sorted(every))}")
        asked = {name: source for name, source in every.items() if not only or name in only}
        today = snapshots.sources_at(conn)  # a source that has since become restricted is so in every snapshot
        self.sources = {name: each for name, each in asked.items() if is_permitted(today.get(name, each), settings)}
        self.barred: dict[str, Source] = {name: each for name, each in asked.items() if name not in self.sources}
        self._now = clock.now()

    def batches(self, kinds: Collection[str] = ()) -> Iterator[list[Published]]:
        return map(self.shown, reading.entity_batches(self.conn, self.snapshot.id, kinds))

    def entities(self, kinds: Collection[str] = ()) -> Iterator[Published]:
        return (entity for batch in self.batches(kinds) for entity in batch)

    def find(self, reference: str) -> list[Published]:
        """By id, former id or key, or else by words of its name, to which its operator, code and city may be added."""
        conn, snapshot, lowered = self.conn, self.snapshot.id, reference.strip().lower()
        if row := reading.by_id(conn, snapshot, lowered):
            return self.shown([row])
        keyed = self.shown(reading.by_key(conn, snapshot, lowered))
        if found := [entity for entity in keyed if any(each.key == lowered for each in entity.citations)]:
            return found
        words = reference.split()
        fitting: dict[str, Published] = {}
        for search in (reading.by_name, reading.by_values) if words else ():
            candidates = self.shown(search(conn, snapshot, words, NAME_MATCHES * 10))
            fitting |= {entity.id: entity for entity in candidates if _is_described_by(entity, words)}
            if exact := [entity for entity in fitting.values() if entity.name.lower() == lowered]:
                return exact[:NAME_MATCHES]
        return list(fitting.values())[:NAME_MATCHES]

    def ids_of(self, keys: Iterable[str]) -> dict[str, str]:
        """The entity that each key is part of, if the user may see that key."""
        return reading.ids_of_keys(self.conn, self.snapshot.id, keys, self.sources)

    def reviews_of(self, entities: Collection[Published]) -> dict[str, list[tuple[Join, str]]]:
        """By entity id, each waiting pair with the other entity's id. It quotes both, so both must be visible."""
        others = self.ids_of({key_of(review.right) for entity in entities for review in entity.reviews})
        return {
            entity.id: [(each, others[key_of(each.right)]) for each in entity.reviews if key_of(each.right) in others]
            + [pair for citation in entity.citations for pair in self._reviews_by_right.get(citation.ref, ())]
            for entity in entities
        }

    @cached_property
    def _reviews_by_right(self) -> dict[str, list[tuple[Join, str]]]:
        """A pair is stored with its left entity only. Here it is turned round."""
        turned: dict[str, list[tuple[Join, str]]] = {}
        is_latest = self.snapshot.id == snapshots.latest(self.conn).id
        for entity in self.visible(reading.with_reviews(self.conn)) if is_latest else ():
            for each in entity.reviews:
                turned.setdefault(each.right, []).append((each._replace(left=each.right, right=each.left), entity.id))
        return turned

    def record_counts(self, kinds: Collection[str] = ()) -> dict[str, int]:
        return reading.record_counts(self.conn, self.snapshot.id, self.sources, kinds)

    def rights_blocks(self, kinds: Collection[str] = ()) -> dict[str, int]:
        """How many records of each barred source are left out."""
        return reading.record_counts(self.conn, self.snapshot.id, self.barred, kinds)

    def operator_policy(self) -> "MatchConfig":
        """Only the operators of the policy in force, whose rules another version of DCI may have written."""
        from dci_scrapy.config.matching import MatchConfig

        stored = snapshots.policy_in_force(self.conn)
        return MatchConfig.model_validate({"operators": orjson.loads(stored.body)["operators"]} if stored else {})

    def records_of(self, entities: Iterable[Published]) -> dict[int, StoredRecord]:
        """The records that they cite, by `Citation.record_id`."""
        cited = {citation.record_id for entity in entities for citation in entity.citations}
        return {record.id: record for record in records.by_ids(self.conn, cited)}

    def as_json(self, entity: Published) -> dict[str, Any]:
        told = {
            "qualifiers": entity.qualifiers,
            "relations": entity.relations,
            "lastConfirmedAt": entity.confirmed_at,
            "stale": entity.stale,
        }
        cited = [self._source_json(citation) for citation in entity.citations]
        extras = {name: part for name, part in told.items() if part}
        return {"id": entity.id, "entityType": entity.kind, **entity.values, **extras, "sources": cited}

    def shown(self, rows: Iterable[EntityRow]) -> list[Published]:
        """Like `visible`, with relations resolved and the time of the last confirmation."""
        entities = self.visible(rows)
        ids = self.ids_of({relation["key"] for entity in entities for relation in entity.relations})
        checks = reading.confirmations(
            self.conn, {each.document_id for entity in entities for each in entity.citations}
        )
        for entity in entities:
            for relation in entity.relations:
                if relation["key"] in ids:
                    relation["id"] = ids[relation["key"]]
            if entity.kind == "project":
                entity.relations = [shown for each in entity.relations if (shown := self._without_hidden_key(each))]
            seen = [checks.get(citation.document_id, (None, None)) for citation in entity.citations]
            entity.confirmed_at = max((at for at, _ in seen if at), default=None)
            entity.stale = all(stale_at and stale_at < self._now for _, stale_at in seen)
        return entities

    def visible(self, rows: Iterable[EntityRow]) -> list[Published]:
        """Stored rows as the user may see them. One with no permitted source is left out."""
        kept, mixed = [], []
        for entity in map(_decode, rows):
            visible = [citation for citation in entity.citations if citation.connector in self.sources]
            if len(visible) < len(entity.citations):
                entity.citations = visible
                mixed += [entity] if visible else []
            kept += [entity] if visible else []
        if mixed:
            from dci_scrapy.index.field_selection import choose

            stored = self.records_of(mixed)
            for entity in mixed:
                members = [stored[each.record_id].member(self.sources[each.connector]) for each in entity.citations]
                _take_choice(entity, choose(members, entity.withheld))
        return kept

    def _without_hidden_key(self, relation: dict[str, str]) -> dict[str, str] | None:
        """Matching ties a project to a site by any of the site's keys, which may be one that the user cannot see."""
        rows = [] if "id" in relation else reading.by_key(self.conn, self.snapshot.id, relation["key"])
        if not rows:
            return relation
        return next((relation | {"key": site.citations[0].key, "id": site.id} for site in self.visible(rows)), None)

    def _source_json(self, citation: Citation) -> dict[str, str]:
        source = self.sources[citation.connector]
        terms = {"license": source.license, "attribution": source.attribution}
        return {"connector": source.id, "key": citation.key, "url": citation.url, **terms}


@contextmanager
def open_index(
    settings: "BaseSettings", snapshot: int | None = None, only: Collection[str] = ()
) -> Iterator[IndexView]:
    with open_database(settings).read() as conn:
        yield IndexView(conn, settings, snapshot, only)


def _decode(row: EntityRow) -> Published:
    evidence = orjson.loads(row.evidence)
    return Published(
        row.id,
        row.kind,
        orjson.loads(row.fields),
        evidence.get("qualifiers", {}),
        [Citation(*parts) for parts in evidence["members"]],
        evidence.get("chosen", {}),
        _relations(evidence.get("relations", ())),
        [Join(*parts) for parts in evidence.get("joins", ())],
        [Join(*parts) for parts in evidence.get("reviews", ())],
        evidence.get("withheld", {}),
        row.row,
    )


def key_of(ref: str) -> str:
    return ref.rpartition("@")[0]


def _is_described_by(entity: Published, words: list[str]) -> bool:
    description = " ".join(str(entity.values.get(name, "")) for name in _DESCRIBING).lower()
    return all(word.lower() in description for word in words)


def _take_choice(entity: Published, choice: Entity) -> None:
    """A join's evidence quotes both of its records, so it goes with either."""
    position = {citation.ref: number for number, citation in enumerate(entity.citations)}
    entity.values = dict(sorted(choice.values.items()))
    entity.qualifiers = qualifiers_of(choice)
    entity.chosen = {name: position[stated.member.ref] for name, stated in choice.chosen.items()}
    entity.relations = _relations(choice.relations)
    entity.joins = [join for join in entity.joins if join.left in position and join.right in position]
    entity.reviews = [review for review in entity.reviews if review.left in position]
    entity.withheld = {ref: reason for ref, reason in entity.withheld.items() if ref in position}


def _relations(pairs: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"type": predicate, "key": key} for predicate, key in pairs]
