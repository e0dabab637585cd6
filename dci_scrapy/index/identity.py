"""Entity ids that last, and a digest that depends on neither ids nor order."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from dci_scrapy.model.entity import Entity

EMPTY_DIGEST = "0" * 64
_PREFIXES = {"facility": "fac", "campus": "cmp", "operator": "opr", "project": "prj", "cloud_region": "reg"}
_PREFIXES |= {"ixp": "ixp", "news_event": "evt", "country": "cty"}


class Holder(NamedTuple):
    """An entity id and the snapshot in which it first appeared. The oldest sorts first."""

    born: int
    id: str


def make_id(kind: str, *parts: object) -> str:
    return f"{_PREFIXES[kind]}_{sha256(repr(parts).encode()).hexdigest()[:14]}"


def inherit_ids(groups: list[list[str]], held: dict[str, Holder]) -> list[Holder | None]:
    """Returns for each group of lineages the oldest id that it may keep. `held` says where each lineage was.

    When an entity splits, its id stays with the record that founded it.
    """
    heirs: dict[Holder, int] = {}
    for position, lineages in enumerate(groups):
        for lineage in lineages:
            holder = held.get(lineage)
            if holder and (holder not in heirs or holder.id == lineage):
                heirs[holder] = position
    kept: list[Holder | None] = [None] * len(groups)
    for holder in sorted(heirs, reverse=True):
        kept[heirs[holder]] = holder
    return kept


def digest_of(value: Any) -> str:
    return sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def entity_digest(entity: Entity) -> str:
    keys = sorted({(member.source.id, member.record.key) for member in entity.members})
    return digest_of([entity.kind, entity.values, keys, entity.relations])


def combine(digest: str, added: Iterable[str] = (), removed: Iterable[str] = ()) -> str:
    """Adds and subtracts hashes, so that a publish updates the digest without reading the whole index."""
    total = int(digest, 16) + sum(int(part, 16) for part in added) - sum(int(part, 16) for part in removed)
    return f"{total % 2**256:064x}"
