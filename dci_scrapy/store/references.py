"""Finds the record that a decision or a correction means, when no live record has the key it names."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection, select

from dci_scrapy.model.entity import ENTITY_ID, MANUAL
from dci_scrapy.store import entities
from dci_scrapy.store import records as stored_records
from dci_scrapy.store.sql import batches, insert, is_live, where_in
from dci_scrapy.store.tables import records
from dci_scrapy.store.tables.index import loose_references

_LIVE_KEYS = select(records.c.key).where(is_live(records))
_VERSIONS = select(records.c.id, records.c.key, records.c.lineage, records.c.connector, records.c.url, records.c.name)


def loose(conn: Connection) -> dict[str, str | None]:
    """Returns each reference that is no live key, with the key that it was last found to mean."""
    return {row.reference: row.current_key for row in conn.execute(select(loose_references))}


def save_loose(conn: Connection, before: Mapping[str, str | None], after: Mapping[str, str | None]) -> None:
    outdated = [reference for reference, _ in before.items() - after.items()]
    for batch in batches(outdated):
        conn.execute(loose_references.delete().where(loose_references.c.reference.in_(batch)))
    new = after.items() - before.items()
    insert(conn, loose_references, [{"reference": reference, "current_key": key} for reference, key in new])


def live_keys(conn: Connection, keys: Iterable[str]) -> set[str]:
    """Returns those of these keys that a live record has."""
    return {row.key for row in where_in(conn, _LIVE_KEYS, records.c.key, keys)}


def keys_of_sources(conn: Connection, sources: Collection[str]) -> list[str]:
    return list(conn.scalars(_LIVE_KEYS.where(records.c.connector.in_(sources)).order_by(records.c.key)))


def current_keys(conn: Connection, references: Collection[str], prefixes: Collection[str]) -> dict[str, str]:
    """Returns the present key for each former key or entity id that still means a live record.

    `prefixes` are those that a renamed connector's keys may have now.
    """
    ids = {reference for reference in references if ENTITY_ID.fullmatch(reference)}
    versions = where_in(conn, _VERSIONS, records.c.key, set(references) - ids)
    last_versions = {row.key: row for row in sorted(versions)}
    # An entity's id is as a rule the lineage of the record that founded it.
    lineages = {key: row.lineage for key, row in last_versions.items()} | {each: each for each in ids}
    live = {each.lineage: each.key for each in stored_records.live_by_lineage(conn, set(lineages.values()))}
    found = {reference: live[lineage] for reference, lineage in lineages.items() if lineage in live}

    for entity_id in ids - found.keys():
        key = _key_in_entity(conn, entity_id)
        if key:
            found[entity_id] = key

    # A renamed connector gives the same page's record a new lineage, under a key with a new prefix.
    lost = {key: row for key, row in last_versions.items() if key not in found}
    renamed = {f"{prefix}:{key.partition(':')[2]}" for key in lost for prefix in prefixes}
    successors = where_in(conn, _VERSIONS.where(is_live(records)), records.c.key, renamed)
    by_page = {(row.key.partition(":")[2], row.url, row.name): row.key for row in sorted(successors)}
    for key, row in lost.items():
        successor = by_page.get((key.partition(":")[2], row.url, row.name))
        if successor:
            found[key] = successor
    return found


def _key_in_entity(conn: Connection, entity_id: str) -> str | None:
    """Returns the key of a live record that an entity held when it was last published."""
    row = entities.last_version(conn, entity_id)
    cited = [each.lineage for each in row.citations() if each.connector != MANUAL.id] if row else []
    live = {each.lineage: each.key for each in stored_records.live_by_lineage(conn, cited)}
    # Corrections come first among an entity's members, so the last is the likeliest to be none.
    return next((live[lineage] for lineage in reversed(cited) if lineage in live), None)
