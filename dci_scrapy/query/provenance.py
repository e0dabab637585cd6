"""What a snapshot is made of: its sources, their terms, and what is left out for rights."""

from collections import Counter
from collections.abc import Iterable

from dci_scrapy.index.published import Published
from dci_scrapy.model.entity import Source
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.store.snapshots import Snapshot

UNRESOLVED_LISTED = 100


def snapshot_json(snapshot: Snapshot) -> Json:
    told = {
        "snapshot": snapshot.id,
        "createdAt": snapshot.created_at,
        "cause": snapshot.cause,
        "connector": snapshot.connector,
        "runId": snapshot.run_id,
        "digest": snapshot.digest,
        "entities": snapshot.entities,
        "changes": snapshot.changes,
        "pinned": snapshot.pinned,
        "pruned": snapshot.pruned,
    }
    return {name: value for name, value in told.items() if value is not None}


class ProvenanceReport:
    """Counts the entities as they stream past, so that a caller needs only one pass over them."""

    def __init__(self, index: IndexView) -> None:
        self.index = index
        self._kinds: Counter[str] = Counter()
        self._values_won: Counter[str] = Counter()
        self._unresolved: list[Json] = []
        self._unresolved_count = 0

    def take(self, entities: Iterable[Published]) -> None:
        for entity in entities:
            self._kinds[entity.kind] += 1
            for name in entity.values.keys() - {"timeline"}:
                self._values_won[entity.citation_of(name).connector] += 1
            for relation in entity.relations:
                if "id" not in relation:
                    self._add_unresolved(entity, relation)

    def _add_unresolved(self, entity: Published, relation: dict[str, str]) -> None:
        self._unresolved_count += 1
        if self._unresolved_count <= UNRESOLVED_LISTED:
            link = {"type": relation["type"], "target": relation["key"]}
            self._unresolved.append({"id": entity.id, "name": entity.name, **link})

    def as_json(self) -> Json:
        index = self.index
        return snapshot_json(index.snapshot) | {
            "entityTypes": {kind: self._kinds[kind] for kind in KINDS if self._kinds[kind]},
            "sources": [
                _terms(index.sources[name], records) | {"valuesWon": self._values_won[name]}
                for name, records in index.record_counts().items()
            ],
            "rightsBlocks": [_terms(index.barred[name], records) for name, records in index.rights_blocks().items()],
            "unresolvedCount": self._unresolved_count,
            "unresolved": self._unresolved,
        }


def _terms(source: Source, records: int) -> Json:
    return {
        "connector": source.id,
        "name": source.name,
        "priority": source.priority,
        "license": source.license,
        "attribution": source.attribution,
        "licensePolicy": source.license_policy,
        "records": records,
    }
