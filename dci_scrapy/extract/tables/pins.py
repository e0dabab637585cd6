"""A row's pin: taken from its geometry where no rule gave one, and never finer than its source says."""

from typing import Any

from dci_scrapy.extract.fields import Claims
from dci_scrapy.extract.tables.cells import cell_text
from dci_scrapy.extract.tables.geometry import is_geometry, pin_of
from dci_scrapy.extract.tables.items import is_feature
from dci_scrapy.extract.tables.table import Row, Table
from dci_scrapy.model.plausibility import is_rounded
from dci_scrapy.model.record import Claim, clip_quote

_SAMPLE_ROWS = 100


class Geometries:
    """Finds the geometry of each row of one table: a feature's own, or that in its one column of shapes."""

    def __init__(self, table: Table) -> None:
        self.table = table
        positions = set()
        for row in table.first_rows(_SAMPLE_ROWS):
            positions |= {position for position, cell in enumerate(row.cells) if is_geometry(cell)}
        self.position = positions.pop() if len(positions) == 1 else None

    def of(self, row: Row) -> Any:
        if is_feature(row.item):
            return row.item.get("geometry")
        return None if self.position is None else row.cells[self.position]

    def add_pin(self, claims: Claims, row: Row) -> None:
        """Claim the point that stands for the row's geometry, if it has one. Raises UnusableGeometry."""
        geometry = self.of(row)
        pin = pin_of(geometry, self.table.spatial_reference) if geometry else None
        if pin is None or (pin.lat, pin.lng) == (0, 0):
            return
        stated = Claim(pin.lat, self.table.place_of(row), clip_quote(f"geometry: {cell_text(geometry)}"))
        claims["lat"] = stated
        claims["lng"] = stated._replace(value=pin.lng)
        given = claims.get("geoPrecision")
        if pin.is_outline and (given is None or given.value == "exact"):
            claims["geoPrecision"] = stated._replace(value="parcel", basis="inferred")


def settle_precision(claims: Claims, has_remark: bool) -> None:
    """Keep a pin from being called exact without cause. `has_remark` says that the row rates its pin."""
    if "lat" not in claims or "lng" not in claims:
        return
    given = claims.get("geoPrecision")
    if given is None:
        if has_remark:  # and it was not understood
            claims["geoPrecision"] = claims["lat"]._replace(value="city", qualifier=None, basis="inferred")
        return
    are_rounded = all(is_rounded(claims[name].value) for name in ("lat", "lng"))
    if are_rounded and given.value == "exact":  # the decimals then tell
        del claims["geoPrecision"]
