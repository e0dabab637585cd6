"""Map pins that a template or a geocoder gave to records in different places."""

from dci_scrapy.index.matching.features.facts import Facts

_STREETS_OF_ONE_BUILDING = 2  # a corner
_NAMES_OF_ONE_TOWN = 3  # a suburb, the city beside it, a translation


def pin_block(facts: Facts) -> str | None:
    """Returns the block of the records to which a member's source gives its very pin."""
    if facts.pin is None or facts.is_patch:
        return None
    return f"pin {facts.source} {facts.pin.lat} {facts.pin.lng}"


def why_withheld(facts: Facts) -> str:
    assert facts.pin
    pin = f"{facts.pin.lat}, {facts.pin.lng}"
    return f"{facts.source} gives the pin {pin} to records in different places"


def are_in_different_places(group: list[Facts]) -> bool:
    """Tells whether records cannot be of one building, whose tenants or halls do share a pin."""
    countries = {facts.country for facts in group} - {None}
    towns = {facts.town for facts in group} - {""}
    postcodes = {facts.postcode for facts in group} - {""}
    streets = {facts.street.name for facts in group if facts.street.house}
    if len(countries) > 1 or len(streets) > _STREETS_OF_ONE_BUILDING:
        return True
    if len(towns) > _NAMES_OF_ONE_TOWN or (len(streets) > 1 and len(postcodes) > 1):
        return True
    located = [facts for facts in group if facts.town]
    all_on_street = all(facts.street.house for facts in located)
    one_street = len(streets) == 1 and len(postcodes) <= 1 and all_on_street
    one_postcode = len(postcodes) == 1 and all(facts.postcode for facts in located)
    return len(towns) > 1 and not (one_street or one_postcode)
