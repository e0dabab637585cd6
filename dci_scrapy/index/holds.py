"""Reasons to hold a run for review instead of publishing it. Each function returns one, or None."""

from collections import Counter
from dataclasses import dataclass, field

SPIKE_RECORDS = 500
MASS_CHANGE_MIN = 10
REMOVAL_SHARE_MAX = 0.3
REMOVAL_WINDOW_DAYS = 30


@dataclass(slots=True)
class Impact:
    """What a run would do to its source's records."""

    created: int = 0
    updated: int = 0
    removed: int = 0
    altered: Counter[str] = field(default_factory=Counter)  # field → records on which it is blanked or changed


def spike(impact: Impact) -> str | None:
    if impact.created < SPIKE_RECORDS:
        return None
    return f"It would create {impact.created} records, and is neither a first nor a full run"


def mass_removal(impact: Impact, live: int, lately_removed: int) -> str | None:
    removed = impact.removed + lately_removed
    had = live + lately_removed
    if not impact.removed or removed < MASS_CHANGE_MIN or removed <= had * REMOVAL_SHARE_MAX:
        return None
    return f"It would bring removals in {REMOVAL_WINDOW_DAYS} days to {removed} of {had} records"


def mass_change(impact: Impact, reread: int) -> str | None:
    if not impact.altered:
        return None
    name, count = impact.altered.most_common(1)[0]
    if count < MASS_CHANGE_MIN or count * 2 <= reread:
        return None
    return f"It would blank or change {name} on {count} of the {reread} records that it re-read"
