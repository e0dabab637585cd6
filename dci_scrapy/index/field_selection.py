"""Chooses which of several claims becomes an entity's value."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from dci_scrapy.index import timelines
from dci_scrapy.index.matching.features.streets import read_street
from dci_scrapy.model.entity import Entity, Member, Stated
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.reference import INDICATORS
from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.record import Claim
from dci_scrapy.text.companies import company_key

COORDINATES = ("lat", "lng", "geoPrecision")
_ADDRESS = ("address", "postalCode", "city", "regionName")
# Fields that mean something only together. The best claim to the first brings the others.
_WHOLES = (
    COORDINATES,
    ("investment", "investmentUsd", "isEstimate"),
    *((name, f"{name}Year") for name in INDICATORS),
)
_MAY_BE_VAGUE = (*COORDINATES, "city", "operatorName")
_MAY_BE_SET_ASIDE = ("plannedPowerMw", "operatorName")
_INITIALS = re.compile("[A-Z]{2,4}")
_LAST_PRIORITY = 5  # a dataset with it, such as a user's own sheet, wins no disagreement
_PLAIN_CLAIM = Claim(None, "")
_BASES = {"stated": 0, "inferred": 1, "default": 2}
_WEAK_BASES = {"inferred": "it was inferred, not stated", "default": "it is the connector's default"}
_CONFIDENCES = {"high": 0, "moderate": 1, None: 1, "low": 2}
_LATER_FIRST = str.maketrans("0123456789", "9876543210")

Best = dict[str, Stated]  # the best claim to each field


def member_order(member: Member) -> tuple[int, str, str, str]:
    return member.source.priority, member.source.id, member.record.key, member.url


def ranked(members: Iterable[Member], field: str) -> list[Stated]:
    """Returns every claim to a field, the best first."""
    claims = [Stated(each, each.record.claims[field]) for each in members if field in each.record.claims]
    if len(claims) > 1:
        claims.sort(key=partial(_rank, field))
    return claims


def choose(members: Iterable[Member], withheld: Mapping[str, str]) -> Entity:
    """Returns the entity that these members make. `withheld` has the refs whose pins are not used."""
    members = sorted(members, key=member_order)
    first = members[0]
    # A correction need not say what kind of thing it corrects.
    kind = next((each for each in members if not each.source.corrections), first).record.kind
    if len(members) == 1 and first.ref not in withheld:
        best = {name: Stated(first, claim) for name, claim in first.record.claims.items()}
    else:
        best = _best_claims(members, withheld, kind)

    steps = []
    if kind == "project" and "status" in best:
        steps = _follow_status(members, best)
    chosen = {name: stated for name, stated in best.items() if stated.claim.value is not None}
    values = {name: stated.claim.value for name, stated in chosen.items()}
    if "externalIds" in values and len(members) > 1:
        values["externalIds"] = _united_ids(members)
    if steps and "status" in values:
        values["timeline"] = steps
    return Entity(kind, members, values, chosen, _relations(members), withheld=dict(withheld))


def why_outranked(field: str, loser: Stated, winner: Stated) -> str:
    """Says why one claim to a field is ranked below another."""
    if field == "status" and winner.member.record.kind == "project" and not _corrects(winner):
        return "the status follows the latest event"
    lost, won = _rank(field, loser), _rank(field, winner)
    priorities = f"{loser.member.source.priority}, against {winner.member.source.priority}"
    reasons = {
        "is_uncorrected": "a correction overrides it",
        "only_fills_gaps": f"a dataset with priority {_LAST_PRIORITY} only fills gaps",
        "basis": _WEAK_BASES.get(loser.claim.basis, "it is less precise"),
        "is_stale": "its source has not confirmed it lately",
        "is_follow_up": "its story is about a deal or a contract, which may cover only a part",
        "is_vague": "it is less precise",
        "priority": f"its source has priority {priorities}",
        "confidence": "it has lower confidence",
        "age": "the other statement is more recent",
        "gaps": "it is less complete",
    }
    for criterion, reason in reasons.items():
        if getattr(lost, criterion) != getattr(won, criterion):
            return reason
    return "a tie, settled by connector id and URL"


class _Rank(NamedTuple):
    """The criteria by which claims to one field are sorted, the weightiest first. Less is better."""

    is_uncorrected: bool
    only_fills_gaps: bool
    basis: int
    is_stale: bool
    is_follow_up: bool
    is_vague: bool
    priority: int
    confidence: int
    age: str
    gaps: int
    origin: tuple[str, str, str]


def _rank(field: str, stated: Stated) -> _Rank:
    member, claim = stated
    record = member.record
    is_vague = field in _MAY_BE_VAGUE and _is_vague(field, stated)
    return _Rank(
        not _corrects(stated),
        member.source.kind == "dataset" and member.source.priority >= _LAST_PRIORITY,
        _BASES["default"] if field == "operatorName" and is_vague else _BASES[claim.basis],
        member.is_stale,
        record.is_follow_up,
        is_vague,
        member.source.priority,
        _CONFIDENCES[claim.confidence],
        _later_first(record.as_of),
        sum(name not in record.claims for name in _ADDRESS) if field == "address" else 0,
        (member.source.id, member.url, record.key),
    )


def _rank_of_member(member: Member) -> _Rank:
    """Ranks members as their claims would be ranked, if those were all alike."""
    return _rank("", Stated(member, _PLAIN_CLAIM))


def _best(field: str, claims: list[Stated]) -> Stated:
    """Returns the best of some claims, which are in the order of their members' rank."""
    if len(claims) == 1:
        return claims[0]
    if field in _MAY_BE_SET_ASIDE:
        claims = [each for each in claims if not why_set_aside(field, each, claims)] or claims
    if _members_decide(field, claims):
        return claims[0]
    return min(claims, key=partial(_rank, field))


def why_set_aside(field: str, stated: Stated, claims: list[Stated]) -> str:
    """Says why other records show a claim to be of something else, whatever its rank, if they do."""
    if _corrects(stated):
        return ""
    if field == "plannedPowerMw" and _is_of_a_part(stated, claims):
        return "it is a least figure, such as that of a phase"
    if field == "operatorName" and _is_called_a_tenant(stated, claims):
        return "another record calls this company a tenant"
    return ""


def _is_called_a_tenant(stated: Stated, claims: list[Stated]) -> bool:
    company = company_key(str(stated.claim.value))
    for member, _ in claims:
        tenants = member.record.get("tenants") or ()
        if member is not stated.member and company in map(company_key, tenants):
            return True
    return False


def _is_of_a_part(stated: Stated, claims: list[Stated]) -> bool:
    """Tells whether megawatts are only a least figure, such as a phase's, and a plain one is larger."""
    if stated.claim.qualifier != "at_least":
        return False
    for member, claim in claims:
        is_plain = claim.qualifier != "at_least" and claim.value is not None and not member.is_stale
        if is_plain and claim.value > stated.claim.value:
            return True
    return False


def _members_decide(field: str, claims: list[Stated]) -> bool:
    """Tells whether claims differ in nothing but their members' rank, which saves ranking each."""
    if field == "address":
        return False
    confidence = claims[0].claim.confidence
    for stated in claims:
        if stated.claim.basis != "stated" or stated.claim.confidence != confidence:
            return False
        if field in _MAY_BE_VAGUE and _is_vague(field, stated):
            return False
    return True


def _is_vague(field: str, stated: Stated) -> bool:
    """Tells whether a claim is a pin of a whole town, a town that is only near, or initials."""
    member, claim = stated
    if member.source.corrections:
        return False
    if field == "operatorName":
        return member.source.kind != "operator" and bool(_INITIALS.fullmatch(str(claim.value)))
    if field == "city":
        return claim.qualifier == "near"
    return member.record.get("geoPrecision") in ("city", "region")


def _later_first(date: str | None) -> str:
    # The tilde sorts a vaguer or missing date after the others.
    return f"{(date or '').translate(_LATER_FIRST)}~"


def _corrects(stated: Stated) -> bool:
    return stated.member.source.corrections and stated.claim.basis == "stated"


def amends(member: Member) -> bool:
    """Tells whether a member corrects some fields of another record, whose other fields stand."""
    return member.source.corrections and bool(member.targets())


def _best_claims(members: list[Member], withheld: Mapping[str, str], kind: str) -> Best:
    fields = KINDS[kind]
    members = sorted(members, key=_rank_of_member)
    claims: dict[str, list[Stated]] = {}
    for member in members:
        unused = COORDINATES if member.ref in withheld else ()
        for name, claim in member.record.claims.items():
            if name in fields and name not in unused:
                claims.setdefault(name, []).append(Stated(member, claim))
    best = {name: _best(name, found) for name, found in claims.items()}

    for whole in _WHOLES:
        if whole[0] in best:
            _take_from(best[whole[0]].member, whole, best)
    if not all(name in best and best[name].claim.value is not None for name in ("lat", "lng")):
        for name in COORDINATES:
            best.pop(name, None)
    _keep_address_whole(best, claims)
    _keep_one_stage(best, claims)
    return best


def _take_from(member: Member, names: Iterable[str], best: Best) -> None:
    """Makes these fields the member's, present or absent, except where they were corrected."""
    for name in names:
        if name not in best or _corrects(best[name]):
            continue
        if name in member.record.claims:
            best[name] = Stated(member, member.record.claims[name])
        else:
            del best[name]


def _keep_address_whole(best: Best, claims: Mapping[str, list[Stated]]) -> None:
    """Gives a street its own postcode and town. A postcode that it lacks must be of the same street."""
    street = best.get("address")
    if street is None or street.claim.value is None or amends(street.member):
        return
    own_claims = street.member.record.claims
    _take_from(street.member, [name for name in _ADDRESS if name in own_claims], best)
    if "postalCode" not in best or "postalCode" in own_claims or _corrects(best["postalCode"]):
        return
    address = str(street.claim.value)
    of_same_door = [each for each in claims["postalCode"] if _is_same_door(address, each.member.record.get("address"))]
    if of_same_door:
        best["postalCode"] = _best("postalCode", of_same_door)
    else:
        del best["postalCode"]


def _is_same_door(address: str, other_address: str | None) -> bool:
    street, other = read_street(address), read_street(other_address or "")
    return street.is_same(other) or (bool(street.name) and street == other)


def _keep_one_stage(best: Best, claims: Mapping[str, list[Stated]]) -> None:
    """Lets the best power figure bring its stage. The other figures must be of that same stage."""
    published = [name for name in HEADLINE_POWER if name in best and best[name].claim.value is not None]
    if not published:
        return
    figures = [each for name in published for each in claims[name] if each.claim.value is not None]
    leader = min(figures, key=lambda each: (_keeps_stage(each.member), _rank("statedMw", each))).member
    stage = leader.record.get("capacityStage")
    _take_from(leader, ["capacityStage"], best)
    for name in published:
        if _corrects(best[name]):
            continue
        alike = [each for each in claims[name] if each.member.record.get("capacityStage") == stage]
        if alike:
            best[name] = _best(name, alike)
        else:
            del best[name]


def _keeps_stage(member: Member) -> bool:
    """Tells whether a corrected figure is of the stage that it corrects, as it names no other."""
    return amends(member) and "capacityStage" not in member.record.claims


def _follow_status(members: list[Member], best: Best) -> list[dict[str, str]]:
    """Gives a project the status of its latest event, and returns its timeline."""
    whole = best.get("plannedPowerMw")
    events = timelines.events(ranked(members, "status"), whole.claim.value if whole else None)
    if events and not _corrects(best["status"]):
        best["status"] = events[-1]
    return timelines.steps(events)


def _united_ids(members: list[Member]) -> dict[str, Any]:
    united: dict[str, Any] = {}
    for stated in reversed(ranked(members, "externalIds")):
        united |= stated.claim.value or {}
    return {scheme: value for scheme, value in sorted(united.items()) if value is not None}


def _relations(members: list[Member]) -> list[tuple[str, str]]:
    """Returns what the members point at, other than each other."""
    own_keys = {member.record.key for member in members}
    found = set()
    for member in members:
        for relation in member.record.relations:
            if relation.predicate != "same_as" and relation.target not in own_keys:
                found.add((str(relation.predicate), relation.target))
    return sorted(found)
