"""Tells what a website's template repeats from what each of its pages says of its own site.

A company's total or a head office looks like a site's own on any single page. So a parser notes its
doubts on the record, and this check settles them across all of one connector's records.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from dci_scrapy.model.record import Doubts, Record

ADDRESS_FIELDS = ("address", "postalCode", "city", "regionName", "countryIso2")
PIN_FIELDS = ("lat", "lng", "geoPrecision")
FIGURE_FIELDS = (
    *("itCapacityMw", "totalPowerMw", "statedMw", "plannedPowerMw", "liveCapacityMw"),
    *("buildingSqm", "technicalSpaceSqm", "siteAreaHa", "rackCount", "pue"),
)

_TEMPLATE_SHARE = 0.6  # of the sites; like buildings share a figure, but seldom most of an operator's
_FEWEST_SITES = 3
# A figure that every page sets out as its own is still the company's if it is this large in so many towns.
_LARGE_MW = 50
_MANY_TOWNS = 3


def settle_doubts(records: Sequence[Record]) -> list[Record]:
    """Return one connector's records, in order, without the claims that its template repeats.

    An unconfirmed address that differs from page to page becomes a claim. A record that needs no change
    is returned itself, and any other as a copy. Records without `doubts` neither count nor change.
    """
    doubtful = [record for record in records if record.doubts is not None]
    site_count = len({record.key for record in doubtful})
    if site_count < 2:
        return list(records)
    sharing: dict[tuple[str, Hashable], list[Record]] = defaultdict(list)
    for record in doubtful:
        for statement in _statements(record):
            sharing[statement].append(record)
    repeated = {statement for statement, group in sharing.items() if _is_template(statement[0], group, site_count)}
    unconfirmed = {
        statement: len({record.key for record in group})
        for statement, group in sharing.items()
        if statement[0] == "unconfirmed"
    }
    confirmed = {statement for statement, count in unconfirmed.items() if count == 1 and len(unconfirmed) > 1}
    return [_settled(record, repeated, confirmed) if record.doubts else record for record in records]


def _doubts(record: Record) -> Doubts:
    assert record.doubts is not None
    return record.doubts


def _statements(record: Record) -> list[tuple[str, Hashable]]:
    """What the record says that a template could repeat: each a field's name and its words."""
    statements: list[tuple[str, Hashable]] = []
    for name in FIGURE_FIELDS:
        claim = record.claims.get(name)
        if claim and claim.method.startswith("reader:"):
            statements.append((name, (claim.value, claim.quote)))
    if record.get("address") or record.get("postalCode"):
        statements.append(("address", (record.get("address"), record.get("postalCode"))))
    unconfirmed = _doubts(record).unconfirmed
    if unconfirmed:
        place = [unconfirmed[name].value for name in ("address", "postalCode") if name in unconfirmed]
        statements.append(("unconfirmed", tuple(place)))
    return statements


def _is_template(name: str, group: list[Record], site_count: int) -> bool:
    sites = len({record.key for record in group})
    if name == "unconfirmed" or sites < 2 or sites < site_count * _TEMPLATE_SHARE:
        return False
    towns = {_named_town(record, name) for record in group} - {None}
    is_loose = all(name in _doubts(record).loose for record in group)
    if name == "address":
        return len(towns) > 1 or (is_loose and sites >= _FEWEST_SITES)
    if is_loose:
        return len(towns) > 1 or sites >= _FEWEST_SITES
    is_large = name.endswith("Mw") and group[0].get(name) >= _LARGE_MW
    return is_large and sites == site_count and len(towns) >= _MANY_TOWNS


def _named_town(record: Record, name: str) -> str | None:
    """The town that the page names, apart from in the address that is in question."""
    named = _doubts(record).fallback.get("city")
    if named:
        return str(named.value)
    return None if name == "address" else record.get("city")


def _settled(record: Record, repeated: set[tuple[str, Hashable]], confirmed: set[tuple[str, Hashable]]) -> Record:
    doubts = _doubts(record)
    claims = dict(record.claims)
    for statement in _statements(record):
        name = statement[0]
        if statement in repeated and name == "address":
            withdrawn = [*ADDRESS_FIELDS, *(PIN_FIELDS if "lat" in doubts.loose else ())]
            kept = {
                field: claim for field, claim in claims.items() if field not in withdrawn or claim.basis == "default"
            }
            claims = kept | doubts.fallback
        elif statement in repeated:
            del claims[name]
        elif statement in confirmed and "address" not in claims:
            claims |= doubts.unconfirmed
    if not any(name.endswith("Mw") for name in claims):
        claims.pop("capacityStage", None)
    return record if claims == record.claims else replace(record, claims=claims)
