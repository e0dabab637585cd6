"""Which of several claims becomes an entity's value."""

from collections.abc import Iterable, Mapping
from typing import Any

from dci_scrapy.model.entity import Entity, Member, Stated
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.reference import INDICATORS

COORDINATES = ("lat", "lng", "geoPrecision")
_ADDRESS = ("address", "postalCode", "city", "regionName")
_HEADLINE_POWER = ("itCapacityMw", "totalPowerMw", "statedMw")
# Fields that mean something only together. The best claim to the first brings the others from its record.
_WHOLES = (
    COORDINATES,
    ("investment", "investmentUsd", "isEstimate"),
    *((name, f"{name}Year") for name in INDICATORS),
)
_BASES = {"stated": 0, "inferred": 1, "default": 2}
_CONFIDENCES = {"high": 0, "moderate": 1, None: 1, "low": 2}
_PROGRESS = {"announced": 1, "planning": 2, "approved": 3, "under_construction": 4, "operational": 5}
_LATER_FIRST = str.maketrans("0123456789", "9876543210")


def member_order(member: Member) -> tuple[int, str, str, str]:
    return member.source.priority, member.source.id, member.record.key, member.url


def ranked(members: Iterable[Member], field: str) -> list[Stated]:
    """Every claim to a field, the best first."""
    claims = [Stated(member, member.record.claims[field]) for member in members if field in member.record.claims]
    if len(claims) > 1:
        by_date = field == "status" and any(stated.member.record.kind == "project" for stated in claims)
        claims.sort(key=_status_rank if by_date else _rank)
    return claims


def choose(members: Iterable[Member], withheld: Mapping[str, str]) -> Entity:
    """The entity that these members make. `withheld` holds the refs whose coordinates must not be used."""
    members = sorted(members, key=member_order)
    # A correction need not say what kind of thing it corrects.
    kind = next((member for member in members if not member.source.corrections), members[0]).record.kind
    if len(members) == 1 and members[0].ref not in withheld:
        chosen = {name: Stated(members[0], claim) for name, claim in members[0].record.claims.items()}
    else:
        chosen = _best_claims(members, withheld, kind)
    chosen = {name: stated for name, stated in chosen.items() if stated.claim.value is not None}
    values = {name: stated.claim.value for name, stated in chosen.items()}
    if "externalIds" in values and len(members) > 1:
        values["externalIds"] = _united_ids(members)
    if kind == "project" and "status" in values and (timeline := _timeline(members)):
        values["timeline"] = timeline
    return Entity(kind, members, values, chosen, _relations(members))


def _rank(stated: Stated) -> tuple[Any, ...]:
    (_, source, url, record), claim = stated
    merit = _BASES[claim.basis], source.priority, _CONFIDENCES[claim.confidence]
    return not _corrects(stated), *merit, _later_first(record.as_of), source.id, url, record.key


def _status_rank(stated: Stated) -> tuple[Any, ...]:
    """The latest story first, and of one moment's stories the furthest stage."""
    progress = _PROGRESS.get(stated.claim.value, len(_PROGRESS) + 1)
    when = _later_first(stated.member.record.as_of)
    return not _corrects(stated), stated.claim.basis == "default", when, -progress, _rank(stated)


def _later_first(date: str | None) -> str:
    return f"{(date or '').translate(_LATER_FIRST)}~"  # the tilde sorts a vaguer or missing date after the others


def _corrects(stated: Stated) -> bool:
    return stated.member.source.corrections and stated.claim.basis == "stated"


def _amends(member: Member) -> bool:
    """A correction of some fields of another record, whose other fields stand."""
    return member.source.corrections and any(each.predicate == "same_as" for each in member.record.relations)


def _keeps_stage(member: Member) -> bool:
    return _amends(member) and "capacityStage" not in member.record.claims


def _best_claims(members: list[Member], withheld: Mapping[str, str], kind: str) -> dict[str, Stated]:
    names = dict.fromkeys(name for member in members for name in member.record.claims if name in KINDS[kind])
    pinned = [member for member in members if member.ref not in withheld]
    claims = {name: ranked(pinned if name in COORDINATES else members, name) for name in names}
    best = {name: ranking[0] for name, ranking in claims.items() if ranking}
    for whole in _WHOLES:
        if whole[0] in best:
            _take_from(best[whole[0]].member, whole, best)
    if any(name in best and best[name].claim.value is None for name in ("lat", "lng")):
        for name in COORDINATES:
            best.pop(name, None)
    _keep_address_whole(best)
    _keep_one_stage(best, claims)
    return best


def _take_from(member: Member, names: Iterable[str], best: dict[str, Stated]) -> None:
    """Makes these fields the member's, present or absent, except where they were corrected."""
    for name in names:
        if name not in best or (_corrects(best[name]) and not member.source.corrections):
            continue
        if name in member.record.claims:
            best[name] = Stated(member, member.record.claims[name])
        elif not _corrects(best[name]):
            del best[name]


def _keep_address_whole(best: dict[str, Stated]) -> None:
    """A street comes with its own postcode and town. Only a town or region that it lacks is taken from elsewhere."""
    if "address" in best and best["address"].claim.value is not None and not _amends(best["address"].member):
        giver = best["address"].member
        _take_from(giver, [name for name in _ADDRESS if name == "postalCode" or name in giver.record.claims], best)


def _keep_one_stage(best: dict[str, Stated], claims: Mapping[str, list[Stated]]) -> None:
    """The best power figure brings its stage, and the other figures must be of that same stage."""
    published = [name for name in _HEADLINE_POWER if name in best and best[name].claim.value is not None]
    if not published:
        return
    # A corrected figure is of the stage that it corrects, unless it says otherwise.
    figures = [each for name in published for each in claims[name] if each.claim.value is not None]
    leader = min(figures, key=lambda each: (_keeps_stage(each.member), _rank(each))).member
    stage = leader.record.get("capacityStage")
    _take_from(leader, ["capacityStage"], best)
    for name in published:
        if not _corrects(best[name]):
            del best[name]
            if alike := [each for each in claims[name] if each.member.record.get("capacityStage") == stage]:
                best[name] = alike[0]


def _united_ids(members: list[Member]) -> dict[str, Any]:
    united: dict[str, Any] = {}
    for stated in reversed(ranked(members, "externalIds")):
        united |= stated.claim.value or {}
    return {scheme: value for scheme, value in sorted(united.items()) if value is not None}


def _timeline(members: list[Member]) -> list[dict[str, str]]:
    """Each change of status, dated by the first story that told it."""
    told = [each for each in ranked(members, "status") if each.claim.value and each.claim.basis != "default"]
    told.sort(key=lambda stated: _status_rank(stated)[1:], reverse=True)
    steps: list[dict[str, str]] = []
    for member, claim in told:
        if member.record.as_of and not (steps and steps[-1]["status"] == claim.value):
            steps.append({"date": member.record.as_of[:10], "status": claim.value, "url": member.url})
    return steps


def _relations(members: list[Member]) -> list[tuple[str, str]]:
    stated = {(each.predicate, each.target) for member in members for each in member.record.relations}
    own = {member.record.key for member in members} if stated else ()
    return sorted((predicate, target) for predicate, target in stated if predicate != "same_as" and target not in own)
