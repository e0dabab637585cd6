"""Keeps the policy and the decisions stored with the index in step with the user's files."""

import socket
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.matching import Decision, MatchConfig
from dci_scrapy.config.matching_file import DECISIONS_FILE_NAME, FILE_NAME, load_policy
from dci_scrapy.config.rights import accepted_licenses
from dci_scrapy.index.identity import digest_of
from dci_scrapy.model.entity import Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, matcher_digest, publishing
from dci_scrapy.store import match_decisions, references, snapshots
from dci_scrapy.store.database import open_database
from dci_scrapy.store.match_decisions import DecisionRow
from dci_scrapy.store.snapshots import Snapshot, StoredPolicy

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

OLDER_COPY = (
    "This matching.yaml is older than the policy stored with the index, which stays in force. "
    "`dci policy --force` applies it all the same."
)


class Applied(NamedTuple):
    """What became of the user's files."""

    snapshot: Snapshot | None  # the one that a new policy or new decisions made
    refused: bool  # this machine has an older copy of the rules
    issues: list[Issue]  # that, and each decision on which the files and the database disagree


class _Update(NamedTuple):
    """What the user's files would change."""

    policy: StoredPolicy | None
    decisions: list[Decision]
    refused: bool
    issues: list[Issue]


def apply_policy(settings: "BaseSettings", *, force: bool = False, exact_licenses: bool = False) -> Applied:
    """Stores the user's rules and new decisions, and resolves again what they change.

    Licences accepted here are added to those stored. With `exact_licenses` they replace them.
    """
    database = open_database(settings)
    local = local_policy(settings)
    in_files = _local_config(settings).decisions

    def planned(conn: Connection) -> _Update:
        policy, refused = _new_policy(conn, local, force, exact_licenses)
        decisions, issues = _new_decisions(conn, in_files)
        if refused:
            issues.insert(0, Issue("policy_outdated", "warning", OLDER_COPY))
        return _Update(policy, decisions, refused, issues)

    with database.read() as conn:  # as a rule nothing has changed, and no lock is needed
        update = planned(conn)
    snapshot = None
    if update.policy or update.decisions:
        with publishing(database) as conn:
            update = planned(conn)
            snapshot = _store(conn, update)
    return Applied(snapshot, update.refused, update.issues)


def apply_terms(settings: "BaseSettings", sources: Iterable[Source]) -> Snapshot | None:
    """Brings the priority and licence of sources up to date, without waiting for their next run."""
    with publishing(open_database(settings)) as conn:
        writer = SnapshotWriter(conn)
        for source in sources:
            if source.id in writer.sources:
                writer.describe(source)
        snapshot = writer.close("policy")
        return snapshot if snapshot.id == writer.number else None


def local_policy(settings: "BaseSettings") -> StoredPolicy:
    """Returns this machine's rules, companies and licences, as they would be stored."""
    path = Path(settings["DCI_CONFIG_DIR"], FILE_NAME).absolute()
    body = _local_config(settings).model_dump_json(by_alias=True, exclude={"decisions"})
    return StoredPolicy(
        id=1,
        digest=digest_of(body),
        body=body,
        accepted=sorted(accepted_licenses(settings)),
        origin=digest_of([socket.gethostname(), str(path)]),
        edited_at=_edited_at(path),
        matcher=matcher_digest(),
        applied_at=clock.now(),
    )


def _store(conn: Connection, update: _Update) -> Snapshot | None:
    former = snapshots.policy_in_force(conn)
    if update.policy:
        snapshots.add_policy(conn, update.policy)
    match_decisions.add(conn, update.decisions, is_from_file=True)
    writer = SnapshotWriter(conn)
    writer.reconsider(key for decision in update.decisions for key in decision.keys)
    if former and update.policy and _changes_entities(former, update.policy, set(writer.sources)):
        writer.rebuild()
    snapshot = writer.close("policy")
    return snapshot if snapshot.id == writer.number else None


def _new_policy(
    conn: Connection, local: StoredPolicy, force: bool, exact_licenses: bool
) -> tuple[StoredPolicy | None, bool]:
    """Returns the policy to store, if any, and whether the local rules are refused as older."""
    stored = snapshots.policy_in_force(conn)
    if stored is None:
        return local, False
    differs = local.digest != stored.digest
    refused = differs and not force and _is_older(conn, local, stored)
    accepted = local.accepted if exact_licenses else sorted({*local.accepted, *stored.accepted})
    wanted = local if differs and not refused else stored
    wanted = wanted._replace(accepted=accepted, matcher=local.matcher)
    if wanted == stored:
        return None, refused
    return wanted._replace(id=stored.id + 1, applied_at=clock.now()), refused


def _changes_entities(former: StoredPolicy, policy: StoredPolicy, sources: set[str]) -> bool:
    relicensed = (set(former.accepted) ^ set(policy.accepted)) & sources
    return (former.digest, former.matcher) != (policy.digest, policy.matcher) or bool(relicensed)


def _is_older(conn: Connection, local: StoredPolicy, stored: StoredPolicy) -> bool:
    """Tells a stale copy from an edit. Text that was in force before is an undo only in its own file."""
    is_restored = local.edited_at == int(stored.edited_at)  # a backup keeps only whole seconds
    if local.edited_at < stored.edited_at and not is_restored:
        return True
    return local.origin != stored.origin and snapshots.was_in_force(conn, local.digest)


def _new_decisions(conn: Connection, in_files: Iterable[Decision]) -> tuple[list[Decision], list[Issue]]:
    """Returns the files' decisions on pairs that the database has left open, and the disagreements."""
    meanings = references.loose(conn) if in_files else {}

    def pair_of(keys: tuple[str, str]) -> frozenset[str]:
        return frozenset(meanings.get(key) or key for key in keys)

    in_force: dict[frozenset[str], DecisionRow] = {}
    taken_back: dict[tuple[frozenset[str], str], DecisionRow] = {}
    for row in match_decisions.history(conn) if in_files else ():
        if row.ended_at:
            taken_back[pair_of(row.keys), row.verdict] = row
        else:
            in_force[pair_of(row.keys)] = row

    new, issues = [], []
    # Of two lines on one pair, the later holds.
    for pair, decision in {pair_of(each.keys): each for each in in_files}.items():
        stored = in_force.get(pair) or taken_back.get((pair, decision.verdict))
        if stored is None:
            new.append(decision)
        elif stored.ended_at or stored.verdict != decision.verdict:
            issues.append(_disagreement(decision, stored))
    return new, issues


def _disagreement(decision: Decision, stored: DecisionRow) -> Issue:
    left, right = decision.keys
    if stored.ended_at:
        what = f"{stored.ended_by or 'someone'} took that back on {stored.ended_at:%Y-%m-%d}"
    else:
        who = f" by {stored.author}" if stored.author else ""
        what = f"the database has `{stored.verdict}`, decided{who} on {stored.decided_at:%Y-%m-%d}"
    message = (
        f"Your file says `{decision.verdict}` of {left} and {right}, but {what}. The database stands. "
        f"Remove the line, or run `dci matches --{decision.verdict} {left} {right}`."
    )
    return Issue("decision_conflict", "warning", message, key=left)


def _local_config(settings: "BaseSettings") -> MatchConfig:
    folder = Path(settings["DCI_CONFIG_DIR"]).absolute()
    return _config_as_of(folder, _edited_at(folder / FILE_NAME), _edited_at(folder / DECISIONS_FILE_NAME))


@lru_cache(maxsize=8)
def _config_as_of(folder: Path, *_edited: float) -> MatchConfig:
    return load_policy(folder)


def _edited_at(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0.0
