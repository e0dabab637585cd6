"""Map pins that a template or a geocoder gave to records in different places."""

from collections.abc import Iterable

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
    countries = _known([facts.country for facts in group])
    towns = _known([facts.town for facts in group])
    postcodes = _known([facts.postcode for facts in group])
    streets = {facts.street.name for facts in group if facts.street.house}
    if len(countries) > 1:
        return True
    if len(streets) > _STREETS_OF_ONE_BUILDING or len(towns) > _NAMES_OF_ONE_TOWN:
        return True
    if len(streets) > 1 and len(postcodes) > 1:
        return True
    if len(towns) <= 1:
        return False

    # Several towns are names of one, if every record that names a town has the same street or postcode.
    located = [facts for facts in group if facts.town]
    if len(postcodes) == 1 and all(facts.postcode for facts in located):
        return False
    is_one_street = len(streets) == 1 and len(postcodes) <= 1
    return not (is_one_street and all(facts.street.house for facts in located))


def _known(values: Iterable[str | None]) -> set[str]:
    return set(filter(None, values))
