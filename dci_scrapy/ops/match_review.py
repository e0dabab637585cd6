"""The pairs that wait for review, and a user's decision on one."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from dci_scrapy.config.matching import Verdict
from dci_scrapy.config.matching_file import record_decision
from dci_scrapy.index.matching.features import SITES
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.publish.rematch import OLDER_COPY, apply_policy
from dci_scrapy.query.index_view import IndexView, Published, open_index
from dci_scrapy.store import reading
from dci_scrapy.store.entities import Citation

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


class Side(NamedTuple):
    entity: Published
    citation: Citation
    values: dict[str, Any]  # what this record states, which its entity may not show


class Pair(NamedTuple):
    rule: str
    evidence: str
    left: Side
    right: Side


class Decided(NamedTuple):
    keys: tuple[str, str]
    entity_ids: list[str]  # that hold the two keys now


def waiting_pairs(index: IndexView) -> Iterator[Pair]:
    """Those whose two records the user may both see."""

    @cache
    def holders(key: str) -> list[Published]:
        return index.shown(reading.by_key(index.conn, index.snapshot.id, key))

    def side(ref: str, entities: list[Published]) -> Side | None:
        for entity in entities:
            for citation in entity.citations:
                if citation.ref == ref:
                    stored = index.records_of([entity])[citation.record_id]
                    return Side(entity, citation, stored.member(index.sources[citation.connector]).record.values())
        return None

    seen: set[frozenset[str]] = set()  # a collision is told by both of its records
    for entity in index.shown(reading.with_reviews(index.conn)):
        for review in entity.reviews:
            left, right = side(review.left, [entity]), side(review.right, holders(review.right.rpartition("@")[0]))
            if left and right and (refs := frozenset((review.left, review.right))) not in seen:
                seen.add(refs)
                yield Pair(review.rule, review.evidence, left, right)


def decide(settings: "BaseSettings", verdict: Verdict, left: str, right: str, note: str) -> Decided:
    """Records a decision on two keys or entity ids in `matching.yaml`, and re-resolves the index."""
    if apply_policy(settings).refused:  # a decision would make the older copy look new
        raise DciError(OLDER_COPY)
    with open_index(settings) as index:
        keys = _keys_to_decide(index, verdict, left.strip().lower(), right.strip().lower())
    record_decision(settings["DCI_CONFIG_DIR"], verdict, *keys, note)
    if apply_policy(settings).refused:
        raise DciError(OLDER_COPY)
    with open_index(settings) as index:
        ids = {row.id for key in keys for row in reading.by_key(index.conn, index.snapshot.id, key)}
    return Decided(keys, sorted(ids))


def _keys_to_decide(index: IndexView, verdict: Verdict, left: str, right: str) -> tuple[str, str]:
    (ones, left_keys), (others, right_keys) = _named(index, left), _named(index, right)
    kinds = {entity.kind for entity in ones + others}
    if verdict == "same" and len(kinds) > 1 and not kinds <= set(SITES):
        raise ConfigError(f"{left} and {right} are of different kinds ({', '.join(sorted(kinds))}), which never join")
    if len({entity.id for entity in ones + others}) == 1 and (
        len(left_keys + right_keys) > 2 or left_keys == right_keys
    ):
        keys = ", ".join(sorted({citation.key for citation in ones[0].citations}))
        raise ConfigError(f"{left} and {right} are one entity. Name two different keys; its own are: {keys}")
    # Of an entity's keys, those of the pair that waits are the ones that the user has seen.
    for review in (review for entity in ones + others for review in entity.reviews):
        first, second = (ref.rpartition("@")[0] for ref in (review.left, review.right))
        if (first in left_keys and second in right_keys) or (second in left_keys and first in right_keys):
            return first, second
    return left_keys[0], right_keys[0]


def _named(index: IndexView, reference: str) -> tuple[list[Published], list[str]]:
    """The entities that a key or an id names, and the keys that it may stand for."""
    conn, snapshot = index.conn, index.snapshot.id
    if found := index.shown(reading.by_key(conn, snapshot, reference)):
        return found, [reference]
    if (row := reading.by_id(conn, snapshot, reference)) and (found := index.shown([row])):
        return found, [citation.key for citation in found[0].citations]
    raise ConfigError(f"No record or entity {reference!r} is in the index. Give a key or an id, as `dci matches` shows")
