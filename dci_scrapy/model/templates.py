"""Tells what a website's template repeats from what each of its pages says of its own site.

A company's total or a head office looks like a site's own on any single page. So a parser notes its
doubts on the record, and this check settles them across all of one connector's records.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from dci_scrapy.model.record import Claim, Doubts, Record

ADDRESS_FIELDS = ("address", "postalCode", "city", "regionName", "countryIso2")
PIN_FIELDS = ("lat", "lng", "geoPrecision")
FIGURE_FIELDS = (
    *("itCapacityMw", "totalPowerMw", "statedMw", "plannedPowerMw", "liveCapacityMw"),
    *("buildingSqm", "technicalSpaceSqm", "siteAreaHa", "rackCount", "pue"),
)

_UNREVIEWED = ("reader:", "model:pointed")  # methods; a rule's figure or an accepted one is never doubted
_TEMPLATE_SHARE = 0.6  # of the sites; like buildings share a figure, but seldom most of an operator's
_FEWEST_SITES = 3
_FEWEST_TO_COMPARE = 2  # sites; one page alone shows no template
# A figure that every page sets out as its own is still the company's if it is this large in so many towns.
_LARGE_MW = 50
_MANY_TOWNS = 3


class _Figure(NamedTuple):
    """A figure as one page states it."""

    field: str
    value: float
    quote: str


def settle_doubts(records: Sequence[Record]) -> list[Record]:
    """Return one connector's records, in order, without the claims that its template repeats.

    An unconfirmed address that differs from page to page becomes a claim. A record that needs no change
    is returned itself, and any other as a copy. Records without `doubts` neither count nor change.
    """
    website = _Website([record for record in records if record.doubts is not None])
    if website.site_count < _FEWEST_TO_COMPARE:
        return list(records)
    return [website.settled(record) if record.doubts else record for record in records]


def address_key(street: str | None, postcode: str | None) -> str:
    """Return one spelling of an address, for telling whether two pages give the same. Empty if there is none."""
    return "".join(filter(str.isalnum, f"{street or ''}{postcode or ''}")).casefold()


def _key_of(claims: Mapping[str, Claim]) -> str:
    """Return the key of the address among these claims."""
    street, postcode = claims.get("address"), claims.get("postalCode")
    return address_key(street.value if street else None, postcode.value if postcode else None)


def _doubts(record: Record) -> Doubts:
    assert record.doubts is not None
    return record.doubts


def _figures(record: Record) -> list[_Figure]:
    """Return the figures that a reader found and no person has checked."""
    figures = []
    for name in FIGURE_FIELDS:
        claim = record.claims.get(name)
        if claim is not None and claim.method.startswith(_UNREVIEWED):
            figures.append(_Figure(name, claim.value, claim.quote))
    return figures


def _count_sites(records: list[Record]) -> int:
    return len({record.key for record in records})


class _Website:
    """What the pages of one connector have in common."""

    def __init__(self, records: list[Record]) -> None:
        self.site_count = _count_sites(records)
        by_figure: dict[_Figure, list[Record]] = defaultdict(list)
        by_address: dict[str, list[Record]] = defaultdict(list)
        untied = set()  # the addresses that stand where a head office's would
        for record in records:
            doubts = _doubts(record)
            for figure in _figures(record):
                by_figure[figure].append(record)
            for address in {_key_of(record.claims), *doubts.seen} - {""}:
                by_address[address].append(record)
            if "address" in doubts.loose:
                untied.add(_key_of(record.claims))
            else:
                untied.add(_key_of(doubts.unconfirmed))

        self.repeated: set[Hashable] = set()  # the figures and addresses that are the template's
        for figure, group in by_figure.items():
            if self._is_companys(figure.field, group):
                self.repeated.add(figure)
        for address, group in by_address.items():
            if self._is_an_office(address, group):
                self.repeated.add(address)

        # An address that changes from page to page is no head office.
        self.confirmed = {key for key in untied - {""} if _count_sites(by_address[key]) == 1}
        if len(self.confirmed) < _FEWEST_TO_COMPARE:
            self.confirmed.clear()

    def _is_on_most_pages(self, group: list[Record]) -> bool:
        return _count_sites(group) >= max(_FEWEST_TO_COMPARE, self.site_count * _TEMPLATE_SHARE)

    def _is_companys(self, name: str, group: list[Record]) -> bool:
        """Tell whether the figure that these records share describes the company and no one site."""
        if not self._is_on_most_pages(group):
            return False
        towns = {record.get("city") for record in group} - {None}
        if all(name in _doubts(record).loose for record in group):
            return len(towns) > 1 or _count_sites(group) >= _FEWEST_SITES
        is_large = name.endswith("Mw") and group[0].get(name) >= _LARGE_MW
        return is_large and _count_sites(group) == self.site_count and len(towns) >= _MANY_TOWNS

    def _is_an_office(self, address: str, group: list[Record]) -> bool:
        """Tell whether the address that these records share is the company's office.

        The buildings of one campus share an address too, but their pages name one town.
        """
        if not self._is_on_most_pages(group):
            return False
        claiming = [record for record in group if _key_of(record.claims) == address]
        if all("address" in _doubts(record).loose for record in claiming) and _count_sites(group) >= _FEWEST_SITES:
            return True
        named = [_doubts(record).fallback.get("city") for record in claiming]
        return len({town.value for town in named if town}) > 1

    def settled(self, record: Record) -> Record:
        """Return the record without the template's claims, and with its second choices in their place."""
        doubts = _doubts(record)
        claims = dict(record.claims)
        withdrawn = [figure.field for figure in _figures(record) if figure in self.repeated]
        replaceable: list[str] = []
        if withdrawn:
            replaceable += FIGURE_FIELDS
        if _key_of(claims) in self.repeated:
            withdrawn += ADDRESS_FIELDS
            replaceable += ADDRESS_FIELDS
            if "lat" in doubts.loose:
                withdrawn += PIN_FIELDS

        for name in withdrawn:
            if name in claims and claims[name].basis != "default":
                del claims[name]
        for name, claim in doubts.fallback.items():
            if name in replaceable and _Figure(name, claim.value, claim.quote) not in self.repeated:
                claims.setdefault(name, claim)
        if _key_of(doubts.unconfirmed) in self.confirmed and "address" not in claims:
            claims |= doubts.unconfirmed
        if not any(name.endswith("Mw") for name in claims):
            claims.pop("capacityStage", None)

        if claims == record.claims:
            return record
        return replace(record, claims=claims)
