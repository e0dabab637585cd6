"""Deletes the history that nothing needs. All of it runs under the publishing lock."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, func, select, tuple_, union, update

from dci_scrapy.store import profiles
from dci_scrapy.store.snapshots import latest
from dci_scrapy.store.sql import is_live
from dci_scrapy.store.tables import (
    captures,
    credits,
    documents,
    entities,
    links,
    memberships,
    model_replies,
    records,
    runs,
    snapshots,
    sources,
    staged_documents,
)


def drop_snapshots(conn: Connection, before: datetime) -> int:
    """Prunes the snapshots from before that time, and returns their number.

    The one that was in force then stays, as do pinned ones. A pruned one keeps its line in the history.
    """
    old = (snapshots.c.id < latest(conn, before).id, ~snapshots.c.pinned, ~snapshots.c.pruned)
    count = conn.execute(update(snapshots).where(*old).values(pruned=True)).rowcount
    if count:
        _drop_versions(conn)
    return count


def _drop_versions(conn: Connection) -> None:
    """Deletes the versions of entities and records that no readable snapshot shows."""
    # Former ids must still resolve, so an entity that was ever merged away keeps its rows.
    other = entities.alias()
    was_merged = exists().where(other.c.id == entities.c.id, other.c.merged_into.is_not(None))
    conn.execute(delete(entities).where(~_is_shown(conn, entities), ~was_merged))
    profiles.drop_orphans(conn)
    conn.execute(delete(memberships).where(~exists().where(entities.c.row == memberships.c.entity_row)))

    # A key's last version stays, or reprocessing an old reply could bring back what a later one deleted.
    # `+ ""` and `+ 0` keep the planner from using those columns' indexes, here and below.
    later = records.alias()
    same_key = (later.c.key == records.c.key) & (later.c.connector + "" == records.c.connector)
    is_superseded = exists().where(same_key, later.c.id + 0 > records.c.id)
    is_cited = exists().where(memberships.c.record_id == records.c.id)
    conn.execute(delete(records).where(~_is_shown(conn, records), is_superseded, ~is_cited))
    conn.execute(delete(links).where(~exists().where(records.c.id == links.c.record_id)))


def _is_shown(conn: Connection, table: Table) -> ColumnElement[bool]:
    """Whether a version is live, or part of a snapshot that can still be read."""
    last_pruned = conn.scalar(select(func.max(snapshots.c.id)).where(snapshots.c.pruned)) or 0
    spared = conn.scalars(select(snapshots.c.id).where(snapshots.c.id < last_pruned, ~snapshots.c.pruned)).all()
    spanned = (snapshots.c.id + 0 >= table.c.valid_from) & (snapshots.c.id + 0 < table.c.valid_to)
    in_spared = exists().where(snapshots.c.id.in_(spared), spanned).correlate(table)
    return is_live(table) | (table.c.valid_to > last_pruned + 1) | in_spared


def drop_runs(conn: Connection, before: datetime) -> int:
    """Deletes old runs and credits, and returns the number of runs.

    Each connector's last run stays, as do those under way or held, and those whose snapshot is kept.
    """
    later = runs.alias()
    unwanted = (
        runs.c.started_at < before,
        runs.c.status != "running",
        runs.c.review.is_distinct_from("pending"),
        exists().where(later.c.connector == runs.c.connector, later.c.number > runs.c.number),
        ~exists().where(snapshots.c.id == runs.c.snapshot, ~snapshots.c.pruned),
    )
    conn.execute(delete(credits).where(credits.c.day < before.date().isoformat()))
    return conn.execute(delete(runs).where(*unwanted)).rowcount


def drop_captures(conn: Connection, before: datetime, connectors: Collection[str]) -> None:
    """Forgets the earlier bodies of these connectors' documents that no readable snapshot cites."""
    its_document = documents.c.id == captures.c.document_id
    is_former = exists().where(
        its_document,
        (documents.c.connector + "").in_(connectors),
        documents.c.body_hash.is_distinct_from(captures.c.body_hash),
        documents.c.published_body.is_distinct_from(captures.c.body_hash),
    )
    is_cited = exists().where(
        records.c.document_id == captures.c.document_id,
        records.c.body_hash == captures.c.body_hash,
        _is_shown(conn, records),
    )
    conn.execute(delete(captures).where(captures.c.fetched_at < before, is_former, ~is_cited, ~_is_staged()))


def expire_articles(conn: Connection, before: datetime, connectors: Collection[str], empty_body: str) -> int:
    """Forgets these connectors' old bodies, cited or not. The claims stay, with their quotes.

    A document with no body is passed over when rules change, and is fetched in full when its
    schedule next says so.
    """
    theirs = documents.c.connector.in_(connectors)
    old = (captures.c.fetched_at < before, captures.c.body_hash != empty_body, ~_is_staged())
    is_theirs = captures.c.document_id.in_(select(documents.c.id).where(theirs))
    count = conn.execute(delete(captures).where(*old, is_theirs)).rowcount
    kept = exists().where(captures.c.document_id == documents.c.id, captures.c.body_hash == documents.c.body_hash)
    bare = update(documents).where(theirs, documents.c.body_hash.is_not(None), ~kept)
    conn.execute(bare.values(body_hash=None, validators=None))
    return count


def _is_staged() -> ColumnElement[bool]:
    """Whether a capture belongs to a run that is under way or held."""
    staged = select(staged_documents.c.document_id, staged_documents.c.body_hash)
    with_body = staged.where(staged_documents.c.body_hash.is_not(None))
    return tuple_(captures.c.document_id, captures.c.body_hash).in_(with_body)


def tracked_connectors(conn: Connection) -> set[str]:
    return set(conn.scalars(select(documents.c.connector).distinct()))


def kinds_of_sources(conn: Connection) -> dict[str, str]:
    """Returns each source's kind as it was last published, which outlasts its YAML."""
    described = conn.scalars(select(sources.c.description).order_by(sources.c.valid_from))
    return {source["id"]: source["kind"] for source in described}


def referenced_bodies(conn: Connection) -> set[str]:
    """Returns the digest of each body that any capture, document, staged run or model's reply refers to."""
    referring = (select(table.c.body_hash) for table in (captures, documents, staged_documents, model_replies))
    return set(conn.scalars(union(*referring))) - {None}


def current_bodies(conn: Connection) -> list[tuple[str, str]]:
    """Returns the connector and the body of each document that its source still serves."""
    is_served = documents.c.listed & (documents.c.gone == 0) & documents.c.body_hash.is_not(None)
    rows = conn.execute(select(documents.c.connector, documents.c.body_hash).where(is_served))
    return [(connector, digest) for connector, digest in rows]
