"""Map pins that a template or a geocoder gave to records in different places."""

from collections import defaultdict
from collections.abc import Iterable

from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.grid import Pin

_STREETS_OF_ONE_BUILDING = 2  # a corner


def withheld_pins(everyone: Iterable[Facts]) -> dict[Facts, str]:
    """Why each is withheld. The tenants or halls of one building share a pin, and keep it."""
    sharing: dict[tuple[str, Pin], list[Facts]] = defaultdict(list)
    for facts in everyone:
        if facts.pin and not facts.is_patch:
            sharing[facts.source, facts.pin].append(facts)
    withheld: dict[Facts, str] = {}
    for (source, pin), group in sharing.items():
        if len(group) > 1 and _in_different_places(group):
            reason = f"{source} gives the pin {pin.lat}, {pin.lng} to records in different places"
            withheld |= dict.fromkeys(group, reason)
    return withheld


def _in_different_places(group: list[Facts]) -> bool:
    countries = {facts.country for facts in group} - {""}
    towns = {facts.town for facts in group} - {""}
    streets = {facts.street.name for facts in group if facts.street.house}
    postcodes = {facts.postcode for facts in group} - {""}
    if len(countries) > 1 or len(streets) > _STREETS_OF_ONE_BUILDING or (len(streets) > 1 and len(postcodes) > 1):
        return True
    # One building's town has several names: a suburb, the city beside it, a translation.
    located = [facts for facts in group if facts.town]
    one_street = len(streets) == 1 and len(postcodes) <= 1 and all(facts.street.house for facts in located)
    one_postcode = len(postcodes) == 1 and all(facts.postcode for facts in located)
    return len(towns) > 3 or (len(towns) > 1 and not (one_street or one_postcode))
