"""Compares what a run staged with what its source has published."""

from collections.abc import Hashable

from dci_scrapy.index.moves import Moves
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Change, Plan, PublishOptions, Row, Staged


def plan_changes(staged: Staged, live: list[Row], fading: dict[str, bool], terms: PublishOptions) -> Plan:
    """`fading` documents are unlisted (False) or lately gone (True).

    `live` covers them, the staged documents, and whatever else has one of their keys.
    """
    plan = Plan(withheld={name for name, action in staged.actions.items() if action == "unreadable"})
    restated, added, unmentioned = _compare(staged, live, terms)
    moves = Moves(staged, live, fading, _dropped(unmentioned, staged, terms, plan))

    successors = moves.successors(added, pages=terms.pages)
    doubles = moves.doubles(successors)
    homes = doubles | {old: new.document_id for old, new in successors.items()}
    predecessors = {new: old for old, new in successors.items()}

    plan.reread = len(restated) + len(successors)
    plan.doubles, plan.vacated = list(doubles), moves.vacated(homes)
    plan.changes = [Change(old, new) for old, new in restated if old not in homes and _differs(old, new, staged)]
    plan.changes += [Change(predecessors.get(new), new) for new in added]

    carried_on = {row.document_id for row in homes}
    for row in (row for row in moves.dropped if row not in homes):
        # A redirect alone removes nothing, since it may lead to a notice or to a neighbour.
        unproven = staged.actions.get(row.document_id) == "moved" and row.document_id not in carried_on
        if terms.may_remove and not unproven:
            plan.changes.append(Change(row, None))
        else:
            plan.unsettled.add(staged.deleted.get(row.key, row.document_id))
    return plan


def _compare(
    staged: Staged, live: list[Row], terms: PublishOptions
) -> tuple[list[tuple[Row, Row]], list[Row], list[Row]]:
    """Records that are stated again, those that are new, and those of which the run says nothing."""

    def identity(row: Row) -> Hashable:
        return row.key if terms.keys_move else (row.document_id, row.key)

    published = {identity(row): row for row in live}
    stated = {identity(row): row for row in staged.rows if row.key not in staged.deleted}
    mentioned = stated.keys() | set(map(identity, staged.rejected))
    return (
        [(published[name], row) for name, row in stated.items() if name in published],
        [row for name, row in stated.items() if name not in published],
        [row for name, row in published.items() if name not in mentioned],
    )


def _dropped(unmentioned: list[Row], staged: Staged, terms: PublishOptions, plan: Plan) -> list[Row]:
    """Those for whose end there is evidence. A page that gives nothing at all is no evidence, and is withheld."""
    speaking = {row.document_id for row in staged.rows}
    dropped = []
    for row in unmentioned:
        action = staged.actions.get(row.document_id)
        absent = action == "read" and (terms.complete or not terms.keys_move)
        if absent and row.document_id not in speaking and terms.pages and not terms.accept_losses:
            plan.withheld.add(row.document_id)
        elif absent or action in ("gone", "moved") or row.key in staged.deleted:
            dropped.append(row)
    return dropped


def _differs(old: Row, new: Row, staged: Staged) -> bool:
    rehomed = old.document_id != new.document_id and old.document_id in staged.actions
    return old.digest != new.digest or rehomed


def altered_fields(old: Record, new: Record) -> list[str]:
    """Fields that had a value, and now have none or another."""
    return [name for name, claim in old.claims.items() if claim.value != new.get(name)]


def lost_fields(old: Record, new: Record) -> list[str]:
    stated = [name for name, claim in old.claims.items() if claim.basis == "stated"]
    return [name for name in stated if name not in new.claims or new.claims[name].basis == "default"]


def is_gutted(lost: int, had: int) -> bool:
    """Whether so many fields are lost that a redesign is likelier than an edit."""
    return lost >= 2 and lost * 2 >= had
