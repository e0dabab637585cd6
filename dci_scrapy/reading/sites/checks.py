"""The checks that a figure must pass to be a site's, whoever proposed it."""

from dci_scrapy.model.plausibility import MAX_FACILITY_MW, MAX_FACILITY_SQM, MAX_MW
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import OBJECTIONS, is_about_company, measure_line

_SMALLEST_MW = 0.01
_SMALLEST_IN_KILOWATTS = 0.25  # MW; less than that, in kW, is a rack's or a unit's
_SMALLEST_SQM = 20
_FEWEST_RACKS = 10
_MOST_BUILDINGS = 49
_CAMPUS_FACTOR = 10


def is_plausible(field: str, value: float, kind: str = "facility", unit: str = "") -> bool:
    """Tell whether a site could have this value. `unit` is the one that the page wrote, such as `kW`."""
    is_campus = kind != "facility"
    if field.endswith("Mw"):
        smallest = _SMALLEST_IN_KILOWATTS if unit == "kW" else _SMALLEST_MW
        return smallest <= value <= (MAX_MW if is_campus else MAX_FACILITY_MW)
    if field.endswith("Sqm"):
        return _SMALLEST_SQM <= value <= MAX_FACILITY_SQM * (_CAMPUS_FACTOR if is_campus else 1)
    if field == "pue":
        return 1 < value <= 3
    if field == "rackCount":
        return value >= _FEWEST_RACKS
    if field == "buildingCount":
        return is_campus and value <= _MOST_BUILDINGS
    return value > 0


def objections(quote: str, words: str, decimal: str | None = None) -> list[str]:
    """Name what a quote says against the figure in `words` being a whole site's, such as `for_each`.

    The list is empty if the quote says nothing against it, or if DCI finds no figure there.
    """
    line = Line(quote)
    found = ["of_company"] if is_about_company(line) else []
    for measurement in measure_line(line, decimal):
        start = measurement.sentence.text.find(words)
        if start >= 0 and measurement.figure.start < start + len(words) and start < measurement.figure.end:
            found += [name for name in measurement.features if name in OBJECTIONS or name == "still_available"]
    return found
