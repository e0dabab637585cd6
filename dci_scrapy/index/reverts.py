"""Keeps out of a run's plan the changes that a person took back."""

from collections.abc import Iterable
from typing import NamedTuple

from dci_scrapy.model.staged import Change, Plan, Revert, Row, Staged

REMOVAL = ""  # the digest of a revert that brought a removed record back


class Revival(NamedTuple):
    """A record that was withdrawn by retirement, and whose page still gives the reverted statement."""

    restored_id: int
    lineage: str
    row: Row


def keep_out(plan: Plan, in_force: list[Revert]) -> list[Revival]:
    """Takes the reverted changes out of the plan. Returns what may be published in their place."""
    by_digest = {revert.digest: revert for revert in in_force if revert.digest != REMOVAL}
    must_stay = {revert.lineage for revert in in_force if revert.digest == REMOVAL}

    repeated = []
    revivals = []
    for change in plan.changes:
        if change.new is None:
            continue
        revert = _revert_of(change.new, by_digest)
        if revert is None:
            continue
        repeated.append(change)
        must_stay.add(revert.lineage)
        if change.old is None and revert.restored_id:
            revivals.append(Revival(revert.restored_id, revert.lineage, change.new))

    removals = []
    for change in plan.changes:
        if change.old and change.new is None and change.old.lineage in must_stay:
            removals.append(change)
    doubles = [Change(row, None) for row in plan.doubles if row.lineage in must_stay]
    plan.doubles = [row for row in plan.doubles if row.lineage not in must_stay]
    plan.hold_back(repeated + removals + doubles, "revert")
    for change in removals + doubles:
        plan.vacated.pop(change.document_id, None)
    return revivals


def still_in_force(in_force: list[Revert], plan: Plan, staged: Staged) -> list[Revert]:
    """Returns the reverts that outlast this plan. One ends when its page says something else."""
    restated = {row.lineage for row in plan.restated}
    restated.update(change.old.lineage for change in plan.changes if change.old)
    added = {(new.document_id, new.key) for _, new in plan.changes if new}
    repeated = _digests(staged.rows)

    def has_ended(revert: Revert) -> bool:
        if revert.digest in repeated:
            return False
        return revert.lineage in restated or (revert.document_id, revert.key) in added

    return [revert for revert in in_force if not has_ended(revert)]


def _revert_of(row: Row, by_digest: dict[str, Revert]) -> Revert | None:
    return by_digest.get(row.value_digest) or by_digest.get(row.digest)


def _digests(rows: Iterable[Row]) -> set[str]:
    return {digest for row in rows for digest in (row.digest, row.value_digest)}
