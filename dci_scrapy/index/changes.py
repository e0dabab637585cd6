"""Works out which records a run would add, replace and remove."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from dci_scrapy.index.moves import Fading, Moves, Replaces
from dci_scrapy.model.staged import Change, Plan, PublishOptions, Row, Staged


class _Comparison(NamedTuple):
    restated: list[tuple[Row, Row]]  # the published record, and the staged one
    added: list[Row]
    rejected: list[Row]  # published records whose new statement cannot be right
    unmentioned: list[Row]


def plan_changes(
    staged: Staged, live: list[Row], fading: dict[str, Fading], options: PublishOptions, replaces: Replaces
) -> Plan:
    """Returns every change for which there is evidence. Doubts and reverts are applied afterwards.

    `live` covers the staged and the fading documents, and whatever else has one of their keys.
    """
    plan = Plan()
    compared = _compare(staged, live, options)
    dropped = [row for row in compared.unmentioned if _is_dropped(row, staged, options)]
    moves = Moves(staged, live, fading, dropped, replaces)

    successors = moves.successors(compared.added, pages=options.pages)
    doubles = moves.doubles(successors)
    homes = doubles | {old: new.document_id for old, new in successors.items()}
    plan.reread = len(compared.restated) + len(successors)
    plan.doubles = list(doubles)
    plan.vacated = moves.vacated(homes)

    for old, new in compared.restated:
        if old in homes:
            continue
        if _differs(old, new, staged):
            plan.changes.append(Change(old, new))
        else:
            plan.restated.append(old)
    predecessors = {new: old for old, new in successors.items()}
    plan.changes += [Change(predecessors.get(new), new) for new in compared.added]

    carried_on = {row.document_id for row in homes}
    for row in dropped:
        if row in homes:
            continue
        # A redirect alone removes nothing, since it may lead to a notice or to a neighbour.
        if staged.actions.get(row.document_id) == "moved" and row.document_id not in carried_on:
            plan.unsettled.add(row.document_id)
        else:
            plan.changes.append(Change(row, None))

    _note_unconfirmed(plan, compared, staged, options, homes)
    return plan


def postpone_removals(plan: Plan, staged: Staged) -> None:
    """Leaves the removals to the next whole run."""
    for old, new in plan.changes:
        if old and not new:
            plan.unsettled.add(staged.deleted.get(old.key, old.document_id))
    plan.changes = [change for change in plan.changes if change.new]


def _compare(staged: Staged, live: list[Row], options: PublishOptions) -> _Comparison:
    def identity(row: Row) -> Hashable:
        return row.key if options.keys_move else (row.document_id, row.key)

    published = {identity(row): row for row in live}
    stated = {identity(row): row for row in staged.rows if row.key not in staged.deleted}
    rejected = {identity(row) for row in staged.rejected}
    if not options.keys_move:
        rejected.update(map(identity, _rejected_under_another_key(staged, live)))

    compared = _Comparison([], [], [], [])
    for name, row in stated.items():
        if name in published:
            compared.restated.append((published[name], row))
        else:
            compared.added.append(row)
    for name, row in published.items():
        if name in stated:
            continue
        if name in rejected:
            compared.rejected.append(row)
        else:
            compared.unmentioned.append(row)
    return compared


def _rejected_under_another_key(staged: Staged, live: list[Row]) -> list[Row]:
    """Returns each record that is alone on a page whose only record is now rejected. New rules may key it anew."""
    if not staged.rejected:
        return []
    pages = {row.document_id for row in staged.rejected} - {row.document_id for row in staged.rows}
    records_by_page = Counter(row.document_id for row in live)
    return [row for row in live if row.document_id in pages and records_by_page[row.document_id] == 1]


def _is_dropped(row: Row, staged: Staged, options: PublishOptions) -> bool:
    """Whether there is evidence that the source no longer gives this record."""
    action = staged.actions.get(row.document_id)
    if action in ("gone", "moved") or row.key in staged.deleted:
        return True
    # A reply that lists only what has changed says nothing by its silence.
    return action == "read" and (options.complete or not options.keys_move)


def _differs(old: Row, new: Row, staged: Staged) -> bool:
    rehomed = old.document_id != new.document_id and old.document_id in staged.actions
    return old.digest != new.digest or rehomed


def _note_unconfirmed(
    plan: Plan, compared: _Comparison, staged: Staged, options: PublishOptions, homes: dict[Row, str]
) -> None:
    """Notes the records that stay although their document was read and did not state them."""
    for row in compared.rejected:
        if row not in homes:
            plan.unconfirmed.append(row)
            plan.withheld[row.document_id] = "rejected"
    if options.keys_move:
        return
    for name, action in staged.actions.items():
        if action == "unreadable":
            plan.withheld[name] = "unreadable"
    for row in compared.unmentioned:
        if row not in homes and staged.actions.get(row.document_id) in ("partial", "unreadable"):
            plan.unconfirmed.append(row)
            plan.withheld[row.document_id] = "unreadable"
