"""The pairs that wait for review, and people's decisions on them."""

import getpass
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import Connection, Select

from dci_scrapy.config.matching import Decision, Verdict
from dci_scrapy.index.matching.features.facts import SITES
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish.rematch import apply_policy
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.store import entities, match_decisions, pairs, reading, records, references
from dci_scrapy.store.database import open_database
from dci_scrapy.store.match_decisions import DecisionRow
from dci_scrapy.store.pairs import PairRow
from dci_scrapy.store.sql import batches

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

    from dci_scrapy.store.records import StoredRecord


class Side(NamedTuple):
    """One record of a pair."""

    entity: Published
    record: "StoredRecord"  # `.record()` gives its claims and quotes, which its entity may not show


class Pair(NamedTuple):
    """Two records that may be one thing."""

    rule: str
    evidence: str
    building: str  # equal for the pairs about one address, spot or town
    left: Side
    right: Side


class Decided(NamedTuple):
    """The outcome of a decision, or of forgetting one."""

    keys: tuple[str, str]
    entity_ids: list[str]  # that hold the two keys now


def count_waiting(index: IndexView, entity_rows: Select[Any] | None = None) -> int:
    return pairs.count(index.conn, index.sources.keys(), entity_rows)


def waiting_pairs(
    index: IndexView, entity_rows: Select[Any] | None = None, limit: int | None = None, offset: int = 0
) -> Iterator[Pair]:
    """Yields the pairs that the user may see, building by building, with the most megawatts first.

    With `entity_rows`, a query for `entities.row`, only those with a side among these entities.
    """
    for batch in batches(pairs.in_order(index.conn, index.sources.keys(), entity_rows, limit, offset)):
        sides = _sides(index, batch)
        for row in batch:
            if row.left_record in sides and row.right_record in sides:
                yield Pair(row.rule, row.evidence, row.building, sides[row.left_record], sides[row.right_record])


def decide(
    settings: "BaseSettings", verdict: Verdict, left: str, right: str, note: str = "", author: str | None = None
) -> Decided:
    """Records a decision on two keys or entity ids, in place of any earlier one, and applies it."""
    author = author or local_author()
    apply_policy(settings)
    with publishing(open_database(settings)) as conn:
        keys = _keys_to_decide(IndexView(conn, settings), verdict, _cleaned(left), _cleaned(right))
        match_decisions.end(conn, [row.id for row in _decisions_between(conn, [keys[0]], [keys[1]])], author)
        decision = Decision.model_validate({verdict: keys, "note": note, "author": author})
        match_decisions.add(conn, [decision], is_from_file=False)
        return _applied(conn, settings, keys)


def forget(settings: "BaseSettings", left: str, right: str, author: str | None = None) -> Decided:
    """Takes back the decision on two keys or entity ids, so that the rules apply to them again."""
    left, right = _cleaned(left), _cleaned(right)
    apply_policy(settings)
    with publishing(open_database(settings)) as conn:
        index = IndexView(conn, settings)
        # A decision outlives its records, so a key that is no longer in the index may name it.
        in_force = _decisions_between(conn, [left], [right])
        in_force = in_force or _decisions_between(conn, _keys_of_entity(index, left), _keys_of_entity(index, right))
        if not in_force:
            raise ConfigError(f"There is no decision on {left} and {right}. `dci matches --decisions` lists them all")
        if len({frozenset(row.keys) for row in in_force}) > 1:
            listed = "; ".join(" ".join(row.keys) for row in in_force)
            raise ConfigError(f"Several decisions are about these. Name the two keys of one: {listed}")
        match_decisions.end(conn, [row.id for row in in_force], author or local_author())
        return _applied(conn, settings, in_force[0].keys)


def decisions_in_force(conn: Connection) -> list[Decision]:
    """Returns the decisions in force, in the order of their keys, each as its records are keyed now."""
    meanings = references.loose(conn)
    found = []
    for row in match_decisions.in_force(conn):
        left, right = sorted(meanings.get(key) or key for key in row.keys)
        found.append(row._replace(left_key=left, right_key=right).decision())
    return sorted(found, key=lambda decision: decision.keys)


def local_author() -> str:
    """Returns the login name of whoever runs this process."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


def named_entities(index: IndexView, reference: str) -> list[Published]:
    """Returns the entities that a key or an id names. A key that collides names several."""
    conn, snapshot = index.conn, index.snapshot.id
    keyed = index.shown(reading.by_key(conn, snapshot, reference))
    found = [entity for entity in keyed if any(each.key == reference for each in entity.citations)]
    if found:
        return found
    row = reading.by_id(conn, snapshot, reference)
    return index.shown([row]) if row else []


def _cleaned(reference: str) -> str:
    return reference.strip().lower()


def _sides(index: IndexView, rows: list[PairRow]) -> dict[int, Side]:
    ids = {record_id for row in rows for record_id in (row.left_record, row.right_record)}
    stored = {record.id: record for record in records.by_ids(index.conn, ids)}
    sides = {}
    for entity in index.visible(entities.with_records(index.conn, ids)):
        for citation in entity.citations:
            if citation.record_id in stored:
                sides[citation.record_id] = Side(entity, stored[citation.record_id])
    return sides


def _applied(conn: Connection, settings: "BaseSettings", keys: tuple[str, str]) -> Decided:
    meanings = references.loose(conn)
    left, right = (meanings.get(key) or key for key in keys)
    writer = SnapshotWriter(conn)
    writer.reconsider(keys)
    writer.close("decision")
    index = IndexView(conn, settings)
    ids = {entity.id for key in (left, right) for entity in named_entities(index, key)}
    return Decided((left, right), sorted(ids))


def _decisions_between(conn: Connection, left_keys: list[str], right_keys: list[str]) -> list[DecisionRow]:
    """Returns the decisions between a key of one list and a key of the other, as first written or as now."""
    meanings = references.loose(conn)
    left, right = ({meanings.get(key) or key for key in keys} for keys in (left_keys, right_keys))
    found = []
    for row in match_decisions.in_force(conn):
        one, other = (meanings.get(key) or key for key in row.keys)
        if (one in left and other in right) or (other in left and one in right):
            found.append(row)
    return found


def _keys_of_entity(index: IndexView, reference: str) -> list[str]:
    """Returns the keys that a reference may stand for: itself, or all those of the entity with this id."""
    found = named_entities(index, reference)
    keys = [citation.key for entity in found for citation in entity.citations]
    if reference in keys or not found:
        return [reference]
    # A correction's own key goes when the correction does.
    corrections = {each.key for each in found[0].citations if index.sources[each.connector].corrections}
    return [key for key in keys if key not in corrections] or keys


def _keys_to_decide(index: IndexView, verdict: Verdict, left: str, right: str) -> tuple[str, str]:
    named = []
    for reference in (left, right):
        found = named_entities(index, reference)
        if not found:
            raise ConfigError(
                f"No record or entity {reference!r} is in the index. Give a key or an id, as `dci matches` shows"
            )
        named += found
    kinds = {entity.kind for entity in named}
    if verdict == "same" and len(kinds) > 1 and not kinds <= set(SITES):
        raise ConfigError(f"{left} and {right} are of different kinds ({', '.join(sorted(kinds))}), which never join")

    left_keys, right_keys = _keys_of_entity(index, left), _keys_of_entity(index, right)
    is_unclear = len(left_keys + right_keys) > 2 or left_keys == right_keys
    if len({entity.id for entity in named}) == 1 and is_unclear:
        keys = ", ".join(sorted({citation.key for citation in named[0].citations}))
        raise ConfigError(f"{left} and {right} are one entity. Name two different keys; its own are: {keys}")

    # Of two entities' keys, those that the user has seen are a decision's or a waiting pair's.
    key_of = {each.record_id: each.key for entity in named for each in entity.citations}
    meanings = references.loose(index.conn)
    seen = [
        (meanings.get(row.left_key) or row.left_key, meanings.get(row.right_key) or row.right_key)
        for row in _decisions_between(index.conn, left_keys, right_keys)
    ]
    for row in pairs.of_records(index.conn, key_of):
        seen.append((key_of.get(row.left_record, ""), key_of.get(row.right_record, "")))
    for one, other in seen:
        if one in left_keys and other in right_keys:
            return one, other
        if other in left_keys and one in right_keys:
            return other, one
    return left_keys[0], right_keys[0]
