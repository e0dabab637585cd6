"""Snapshots, and the policy and sources in force at each."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from dci_scrapy.index.identity import EMPTY_DIGEST
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store.sql import is_live, valid_at
from dci_scrapy.store.tables import policies, snapshots, sources


class Snapshot(NamedTuple):
    """The index after one publish. With its defaults, it is the empty index."""

    id: int = 0
    created_at: datetime | None = None
    cause: str = "none"
    run_id: str | None = None
    connector: str | None = None
    digest: str = EMPTY_DIGEST
    entities: int = 0
    changes: dict[str, int] | None = None
    pinned: bool = False
    pruned: bool = False


class StoredPolicy(NamedTuple):
    """The rules, companies and accepted licences by which every node resolves the index."""

    id: int
    digest: str
    body: str
    accepted: list[str]
    origin: str
    edited_at: float
    matcher: str
    applied_at: datetime


def latest(conn: Connection, before: datetime | None = None) -> Snapshot:
    """Returns the newest snapshot, or the newest before a time. Snapshot 0 is the empty index."""
    query = select(snapshots).order_by(snapshots.c.id.desc()).limit(1)
    row = conn.execute(query.where(snapshots.c.created_at < before) if before else query).first()
    return Snapshot(*row) if row else Snapshot()


def get(conn: Connection, number: int) -> Snapshot:
    if number == 0:
        return Snapshot()
    last = latest(conn).id
    if not 0 < number <= last:
        raise ConfigError(f"There is no snapshot {number}; the latest is {last}")
    found = Snapshot(*conn.execute(select(snapshots).where(snapshots.c.id == number)).one())
    if found.pruned:
        raise ConfigError(f"Snapshot {number} was pruned")
    return found


def history(conn: Connection, limit: int | None = None) -> list[Snapshot]:
    return [Snapshot(*row) for row in conn.execute(select(snapshots).order_by(snapshots.c.id.desc()).limit(limit))]


def add(conn: Connection, snapshot: Snapshot) -> None:
    conn.execute(snapshots.insert().values(snapshot._asdict()))


def sources_at(conn: Connection, snapshot: int | None = None) -> dict[str, Source]:
    in_force = is_live(sources) if snapshot is None else valid_at(sources, snapshot)
    return {found["id"]: Source(**found) for found in conn.scalars(select(sources.c.description).where(in_force))}


def describe_source(conn: Connection, source: Source, snapshot: int) -> None:
    its = sources.c.connector == source.id
    conn.execute(sources.delete().where(its, sources.c.valid_from == snapshot))
    conn.execute(sources.update().where(its, is_live(sources)).values(valid_to=snapshot))
    conn.execute(sources.insert().values(connector=source.id, valid_from=snapshot, description=source._asdict()))


def policy_in_force(conn: Connection) -> StoredPolicy | None:
    row = conn.execute(select(policies).order_by(policies.c.id.desc()).limit(1)).first()
    return StoredPolicy(*row) if row else None


def was_in_force(conn: Connection, digest: str) -> bool:
    return conn.scalar(select(policies.c.id).where(policies.c.digest == digest).limit(1)) is not None


def add_policy(conn: Connection, policy: StoredPolicy) -> None:
    conn.execute(policies.insert().values(policy._asdict()))
