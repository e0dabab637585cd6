"""Keeps the policy stored with the index in step with `matching.yaml`."""

import socket
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.matching_file import load_policy
from dci_scrapy.config.rights import accepted_licenses
from dci_scrapy.extract.versions import code_digest
from dci_scrapy.index.identity import digest_of
from dci_scrapy.model.entity import Source
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import snapshots
from dci_scrapy.store.database import open_database
from dci_scrapy.store.snapshots import Snapshot, StoredPolicy

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

OLDER_COPY = (
    "This matching.yaml is older than the policy stored with the index, which stays in force. "
    "`dci policy --force` applies it all the same."
)


class Applied(NamedTuple):
    snapshot: Snapshot | None  # the one that a new policy made
    refused: bool  # this machine has an older copy


def apply_policy(settings: "BaseSettings", *, force: bool = False, exact_licenses: bool = False) -> Applied:
    """Re-resolves the index if the policy has changed.

    Licences accepted here are added to those stored. With `exact_licenses` they replace them.
    """
    database = open_database(settings)
    local = local_policy(settings)

    def decide(conn: Connection) -> tuple[StoredPolicy | None, bool]:
        stored = snapshots.policy_in_force(conn)
        if stored is None:
            return local, False
        differs = local.digest != stored.digest
        refused = differs and not force and _is_older(conn, local, stored)
        accepted = local.accepted if exact_licenses else sorted({*local.accepted, *stored.accepted})
        wanted = (local if differs and not refused else stored)._replace(accepted=accepted, matcher=local.matcher)
        return None if wanted == stored else wanted._replace(id=stored.id + 1, applied_at=clock.now()), refused

    with database.read() as conn:
        policy, refused = decide(conn)
    if policy is None:
        return Applied(None, refused)
    with publishing(database) as conn:
        former = snapshots.policy_in_force(conn)
        policy, refused = decide(conn)
        if policy is None:
            return Applied(None, refused)
        snapshots.add_policy(conn, policy)
        edition = SnapshotWriter(conn)
        if former and _changes_entities(former, policy, set(edition.sources)):
            edition.rebuild()
        snapshot = edition.close("policy")
        return Applied(snapshot if snapshot.id == edition.number else None, refused)


def apply_terms(settings: "BaseSettings", sources: Iterable[Source]) -> Snapshot | None:
    """Brings the priority and licence of sources in the index up to date, without waiting for their next run."""
    with publishing(open_database(settings)) as conn:
        edition = SnapshotWriter(conn)
        for source in sources:
            if source.id in edition.sources:
                edition.describe(source)
        snapshot = edition.close("policy")
        return snapshot if snapshot.id == edition.number else None


def _changes_entities(former: StoredPolicy, policy: StoredPolicy, sources: set[str]) -> bool:
    relicensed = (set(former.accepted) ^ set(policy.accepted)) & sources
    return (former.digest, former.matcher) != (policy.digest, policy.matcher) or bool(relicensed)


def _is_older(conn: Connection, local: StoredPolicy, stored: StoredPolicy) -> bool:
    """Text that was in force before is an undo if it comes from the same file, and a stale copy if not."""
    return local.edited_at < stored.edited_at or (
        local.origin != stored.origin and snapshots.was_in_force(conn, local.digest)
    )


def local_policy(settings: "BaseSettings") -> StoredPolicy:
    path = Path(settings["DCI_CONFIG_DIR"], "matching.yaml").absolute()
    edited_at = path.stat().st_mtime if path.exists() else 0.0
    body = _body(path.parent, edited_at)
    origin = digest_of([socket.gethostname(), str(path)])
    accepted = sorted(accepted_licenses(settings))
    return StoredPolicy(1, digest_of(body), body, accepted, origin, edited_at, _matcher(), clock.now())


@cache
def _body(config_dir: Path, _edited_at: float) -> str:
    return load_policy(config_dir).model_dump_json(by_alias=True)


@cache
def _matcher() -> str:
    return digest_of(
        [code_digest(path) for path in ("index/matching", "index/field_selection.py", "text/operators.py")]
    )
