"""A project's life: which of its records tell of an event, in the order in which they happened."""

from datetime import date

from dci_scrapy.model.entity import Stated

_PROGRESS = {"announced": 1, "planning": 2, "approved": 3, "under_construction": 4, "operational": 5}
_ENDED = len(_PROGRESS) + 1  # stalled, cancelled or closed
_DAY_LENGTH = len("2026-01-31")
_DAYS_OF_OLD_NEWS = 30  # for so long after an end, a story that still tells of the plan is only late
_MOST_OF_THE_WHOLE = 0.8  # of the planned power; an opening of less is that of a part


def events(claims: list[Stated], planned_mw: float | None) -> list[Stated]:
    """Returns the claims to `status` that tell of an event, the earliest first.

    `claims` has the best first. A story that only repeats the plan is no event, and nor is the
    opening of a part.
    """
    told = [each for each in reversed(claims) if each.claim.value and each.claim.basis != "default"]
    # Stale records and the openings of parts count only where there is nothing else.
    fresh = [each for each in told if not each.member.is_stale]
    if fresh:
        told = fresh
    of_the_whole = [each for each in told if not _opens_a_part(each, planned_mw)]
    if of_the_whole:
        told = of_the_whole
    # Of one moment's claims the furthest stage comes last, and of those the best.
    told.sort(key=lambda each: (each.member.record.as_of or "", _progress(each)))
    found: list[Stated] = []
    for stated in told:
        if not (found and _repeats_the_plan(stated, found[-1])):
            found.append(stated)
    return found


def steps(found: list[Stated]) -> list[dict[str, str]]:
    """Returns each change of status, dated by the first story that told it."""
    changes: list[dict[str, str]] = []
    for member, claim in found:
        is_change = not changes or changes[-1]["status"] != claim.value
        if member.record.as_of and is_change:
            changes.append({"date": member.record.as_of[:_DAY_LENGTH], "status": claim.value, "url": member.url})
    return changes


def _progress(stated: Stated) -> int:
    return _PROGRESS.get(stated.claim.value, _ENDED)


def _opens_a_part(stated: Stated, planned_mw: float | None) -> bool:
    if stated.claim.value != "operational" or stated.member.source.corrections:
        return False
    record = stated.member.record
    opened_mw = record.get("liveCapacityMw") or record.get("plannedPowerMw")
    return bool(opened_mw and planned_mw and opened_mw < planned_mw * _MOST_OF_THE_WHOLE)


def _repeats_the_plan(stated: Stated, last: Stated) -> bool:
    """Tells whether a later story names an earlier stage without the project having gone back."""
    if stated.member.source.corrections or not last.member.record.as_of:
        return False
    stage, last_stage = _progress(stated), _progress(last)
    if stage >= last_stage:
        return False
    is_only_a_plan = stated.claim.value == "announced"
    building = _PROGRESS["under_construction"]
    if last_stage == _ENDED:
        return is_only_a_plan and _days_between(last, stated) <= _DAYS_OF_OLD_NEWS
    # Once building has begun, an application or a permit is for a further part.
    return is_only_a_plan or stage < building <= last_stage


def _days_between(earlier: Stated, later: Stated) -> float:
    try:
        return (_day_of(later) - _day_of(earlier)).days
    except ValueError:  # only a year or a month is given
        return float("inf")


def _day_of(stated: Stated) -> date:
    moment = stated.member.record.as_of or ""
    return date.fromisoformat(moment[:_DAY_LENGTH])
