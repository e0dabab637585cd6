"""What a row's claims mean together: its kind, the parts of its address, and which values cannot be true."""

from collections.abc import Iterator
from datetime import datetime

from dci_scrapy.extract.fields import Claims
from dci_scrapy.model.plausibility import Finding, implausibilities
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.text.addresses import read_address

UNBUILT = ("announced", "planning", "approved", "under_construction", "stalled", "cancelled")

_HEADLINE_POWER = ("itCapacityMw", "statedMw", "totalPowerMw")
_TOO_LARGE = ("facility_too_large", "building_too_large")
_FIVE_DIGIT_POSTCODES = ("US", "DE", "FR", "ES", "IT", "FI", "MX", "MY")
_POSTCODE_LENGTH = 5


def is_unbuilt(claims: Claims) -> bool:
    return "status" in claims and claims["status"].value in UNBUILT


def fit_to_project(claims: Claims) -> None:
    """Move a site's figures to the fields that a project has for them."""
    headline = next((claims[name] for name in _HEADLINE_POWER if name in claims), None)
    if headline is None:
        return
    is_live = "capacityStage" in claims and claims["capacityStage"].value == "live"
    claims.setdefault("liveCapacityMw" if is_live else "plannedPowerMw", headline)


def settle_opening(claims: Claims, today: str) -> None:
    """Take the opening date of a site that has not opened for an expected one, as one column often holds both."""
    opened = claims.get("openedOn")
    if opened is None:
        return
    # A quarter or a half of this year sorts after any day of it, so only its year is compared.
    is_period = opened.value[5:6] in ("Q", "H")
    is_ahead = (opened.value[:4] if is_period else opened.value) > today
    if is_ahead or is_unbuilt(claims):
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
    if postcode is None or country not in _FIVE_DIGIT_POSTCODES:
        return
    digits = postcode.value.removesuffix(".0")
    if digits.isdecimal() and len(digits) in (_POSTCODE_LENGTH - 1, _POSTCODE_LENGTH):
        claims["postalCode"] = postcode._replace(value=digits.zfill(_POSTCODE_LENGTH))


def withhold_implausible(record: Record, now: datetime) -> Iterator[Finding]:
    """Remove each value that cannot be true, and yield why. A site too large for one building becomes a campus."""
    for finding in list(implausibilities(record, now)):
        if finding.code in _TOO_LARGE:
            record.kind = "campus"
        elif finding.code == "integer_coordinates":
            record.claims.pop("geoPrecision", None)
        elif finding.level == "error" and finding.field not in (None, "name", "lat"):
            record.claims.pop(finding.field or "", None)
            yield finding


def estimate_claim(figure: Claim) -> Claim:
    """Return the claim of `isEstimate`, on the words of the figure that is called one."""
    return figure._replace(value=True, qualifier=None)
