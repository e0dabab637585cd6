"""Where a row of a user's sheet and a published entity disagree. Another spelling is no disagreement."""

import math
from collections.abc import Iterator
from typing import Any

from dci_scrapy.index.matching.features.streets import postcode_key, read_street
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.sites import ANY_POWER
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.query.index_view import Published
from dci_scrapy.text import places
from dci_scrapy.text.companies import Directory, same_company
from dci_scrapy.text.vocabulary import fold

TOLERANCE = 0.02  # for rounding, and for a figure that was converted from another unit
TOLERANCE_OF_ABOUT = 0.1
FARTHEST_PINS_METRES = 1000

_TEXT_COMPARED = (
    *("code", "operatorName", "address", "city", "regionName", "postalCode", "countryIso2"),
    *("status", "facilityType", "tier"),
)
_FINE_PINS = ("exact", "parcel", "street")
_QUALIFIER_WORDS = {"at_least": "at least ", "range_low": "from ", "up_to": "up to ", "about": "about "}


def conflicts(record: Record, entity: Published, companies: Directory) -> Iterator[str]:
    """Yield each disagreement, with its field and both values."""
    for name, claim in record.claims.items():
        if claim.basis == "default":
            continue
        if name in ANY_POWER:
            yield from _power_conflict(name, record, entity)
        elif name in entity.values and _differs(name, claim, record, entity, companies):
            yield _worded(name, claim, name, entity)
    if _pins_are_apart(record, entity):
        ours = f"{record.get('lat')} {record.get('lng')}"
        yield f"lat lng: {ours} in the file, {entity.values['lat']} {entity.values['lng']} in the index"


def _power_conflict(name: str, record: Record, entity: Published) -> Iterator[str]:
    """Compare a capacity with those that may be of its kind. A bare "MW" may be of any."""
    is_bare = name == "statedMw" or (name == "plannedPowerMw" and record.kind == "project")
    if is_bare:
        alike = [name, *ANY_POWER]
    elif name in entity.values:
        alike = [name]
    else:
        alike = ["plannedPowerMw"] if entity.kind == "project" and name != "liveCapacityMw" else ["statedMw"]
    alike = [other for other in alike if other in entity.values]
    claim = record.claims[name]
    if alike and not any(_figures_agree(claim, entity, other) for other in alike):
        yield _worded(name, claim, alike[0], entity)


def _figures_agree(claim: Claim, entity: Published, name: str) -> bool:
    ours, theirs = claim.value, entity.values[name]
    our_qualifier, their_qualifier = claim.qualifier, entity.qualifiers.get(name)
    tolerance = TOLERANCE_OF_ABOUT if "about" in (our_qualifier, their_qualifier) else TOLERANCE
    if math.isclose(ours, theirs, rel_tol=tolerance):
        return True
    lower, higher = (our_qualifier, their_qualifier) if ours < theirs else (their_qualifier, our_qualifier)
    return lower in ("at_least", "range_low") or higher == "up_to"


def _differs(name: str, claim: Claim, record: Record, entity: Published, companies: Directory) -> bool:
    ours, theirs = claim.value, entity.values[name]
    field_type = KINDS[record.kind][name].type
    if field_type in ("number", "integer"):
        return name not in ("lat", "lng") and not _figures_agree(claim, entity, name)
    if field_type == "date":  # 2028-Q3 and 2028-08 are compared by their year alone
        length = 4 if {"Q", "H"} & set(ours + theirs) else min(len(ours), len(theirs))
        return bool(ours[:length] != theirs[:length])
    if name not in _TEXT_COMPARED:
        return False
    if name == "address":
        return read_street(ours).conflicts(read_street(theirs))
    country = entity.values.get("countryIso2")
    if name == "operatorName":
        return not same_company(ours, theirs, companies, country)
    return _text_key(name, ours, country) != _text_key(name, theirs, country)


def _text_key(name: str, text: str, country: str | None) -> str:
    if name == "city":
        return places.town_key(text, country)
    if name == "postalCode":
        return postcode_key(text)
    if name == "regionName":
        return places.subdivision_code(text, country) or fold(text)
    return fold(text).replace(" ", "")


def _pins_are_apart(record: Record, entity: Published) -> bool:
    theirs = entity.values
    if record.get("geoPrecision") not in _FINE_PINS or theirs.get("geoPrecision") not in _FINE_PINS:
        return False
    ours = Pin(record.get("lat"), record.get("lng"))
    return ours.metres_to(Pin(theirs["lat"], theirs["lng"])) > FARTHEST_PINS_METRES


def _worded(name: str, claim: Claim, their_name: str, entity: Published) -> str:
    ours = _spelt(claim.value, claim.qualifier)
    theirs = _spelt(entity.values[their_name], entity.qualifiers.get(their_name))
    other_field = "" if their_name == name else f" ({their_name})"
    return f"{name}: {ours} in the file, {theirs}{other_field} in the index"


def _spelt(value: Any, qualifier: str | None) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    return _QUALIFIER_WORDS.get(qualifier or "", "") + text
