"""What a row's claims mean together: its kind, the parts of its address, and which values cannot be true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from dci_scrapy.extract.fields import Claims
from dci_scrapy.extract.packed_list import RECORDS_HELD_LIVE, PackedList
from dci_scrapy.model.plausibility import MAX_FACILITY_MW, MAX_FACILITY_SQM, RecordProblem, implausibilities
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.text.addresses import read_address

UNBUILT = ("announced", "planning", "approved", "under_construction", "stalled", "cancelled")

_HEADLINE_POWER = ("itCapacityMw", "statedMw", "totalPowerMw")
_AREAS = ("county", "regionName")
_MOST_IN_ONE_BUILDING = {
    **dict.fromkeys((*_HEADLINE_POWER, "plannedPowerMw", "liveCapacityMw"), MAX_FACILITY_MW),
    **dict.fromkeys(("buildingSqm", "technicalSpaceSqm"), MAX_FACILITY_SQM),
}
_FIVE_DIGIT_POSTCODES = ("US", "DE", "FR", "ES", "IT", "FI", "MX", "MY")
_POSTCODE_LENGTH = 5


class _FirstRow(NamedTuple):
    """The first row at a latitude."""

    position: int
    other_values: int  # a hash of all but its areas
    areas: list[str | None]


def without_border_repeats(rows: Iterable[tuple[Record, str]]) -> Iterator[tuple[Record, str]]:
    """Yield once a site that a table lists for each county or state that it touches, without those.

    Each record comes with its row's digest.
    """
    held: PackedList[tuple[Record, str]] = PackedList(live=RECORDS_HELD_LIVE)  # from the first that may repeat
    first_at: dict[float, _FirstRow] = {}
    lost: dict[int, set[str]] = defaultdict(set)  # by position
    for record, digest in rows:
        areas = [record.get(name) for name in _AREAS]
        if "lat" in record.claims and any(areas):
            row = _FirstRow(len(held), _hash_without_areas(record), areas)
            first = first_at.setdefault(record.get("lat"), row)
            if first.other_values == row.other_values and first.areas != areas:
                for index, name in enumerate(_AREAS):
                    if first.areas[index] != areas[index]:
                        first.areas[index] = None
                        lost[first.position].add(name)
                continue
        if first_at:
            held.append((record, digest))
        else:
            yield record, digest

    for position, (record, digest) in enumerate(held.drain()):
        for name in lost.get(position, ()):
            record.claims.pop(name, None)
        yield record, digest


def _hash_without_areas(record: Record) -> int:
    values = {name: claim.value for name, claim in record.claims.items() if name not in _AREAS}
    return hash(repr((record.kind, record.key, sorted(values.items()))))


def is_unbuilt(claims: Claims) -> bool:
    return "status" in claims and claims["status"].value in UNBUILT


def is_too_large_for_a_building(claims: Claims) -> bool:
    return any(name in claims and claims[name].value > most for name, most in _MOST_IN_ONE_BUILDING.items())


def settle_power(claims: Claims, kind: str) -> None:
    """Move a project's headline figure to the field that it has for it. With no figure, there is no stage."""
    headline = next((claims[name] for name in _HEADLINE_POWER if name in claims), None)
    if headline is None:
        claims.pop("capacityStage", None)
    elif kind == "project":
        is_live = "capacityStage" in claims and claims["capacityStage"].value == "live"
        claims.setdefault("liveCapacityMw" if is_live else "plannedPowerMw", headline)


def settle_opening(claims: Claims, today: str) -> None:
    """Take the opening date of a site that has not opened for an expected one, as one column often holds both."""
    opened = claims.get("openedOn")
    if opened is None:
        return
    # A quarter or a half of this year sorts after any day of it, so only its year is compared.
    year, _, rest = opened.value.partition("-")
    start = year if rest.startswith(("Q", "H")) else opened.value
    if start > today or is_unbuilt(claims):
        claims.setdefault("expectedOpening", claims.pop("openedOn"))


def split_address(claims: Claims, country: str | None) -> None:
    """Take the town, state, postcode and country out of an address that is written in one cell."""
    whole = claims.get("address")
    if whole is None or "," not in whole.value:
        return
    address = read_address(whole.value, country)
    if address is None or not address.city:
        return
    if "city" in claims and claims["city"].value.casefold() != address.city.casefold():
        return
    del claims["address"]
    parts = {
        "address": address.street,
        "city": address.city,
        "regionName": address.region,
        "postalCode": address.postcode,
    }
    for name, value in parts.items():
        if value:
            claims.setdefault(name, whole._replace(value=value))
    if address.country and address.country_basis:
        claims.setdefault("countryIso2", whole._replace(value=address.country, basis=address.country_basis))


def restore_postcode(claims: Claims, country: str | None) -> None:
    """Put back the zero that a spreadsheet drops from the front of a postcode such as 02110."""
    postcode = claims.get("postalCode")
    if postcode is None or postcode.value is None or country not in _FIVE_DIGIT_POSTCODES:
        return
    digits = str(postcode.value).removesuffix(".0")
    if digits.isdecimal() and len(digits) in (_POSTCODE_LENGTH - 1, _POSTCODE_LENGTH):
        claims["postalCode"] = postcode._replace(value=digits.zfill(_POSTCODE_LENGTH))


def withhold_implausible(record: Record, now: datetime) -> Iterator[RecordProblem]:
    """Remove each value that cannot be true, and yield why. The rest of the row is still good."""
    for problem in list(implausibilities(record, now)):
        if problem.level == "error" and problem.field not in (None, "name", "lat"):
            record.claims.pop(problem.field or "", None)
            yield problem


def estimate_claim(figure: Claim) -> Claim:
    """Return the claim of `isEstimate`, on the words of the figure that is called one."""
    return figure._replace(value=True, qualifier=None)
