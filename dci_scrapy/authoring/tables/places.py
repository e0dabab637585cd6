"""Recognises the columns that say where a site is."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from dci_scrapy.authoring.tables.columns import MOST, WORDS, CandidateColumn
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.config.extractors import Rule
from dci_scrapy.extract.readings import Locale
from dci_scrapy.extract.tables.column import Column
from dci_scrapy.extract.tables.geometry import UnusableGeometry, is_geometry, pin_of
from dci_scrapy.extract.tables.pins import Geometries
from dci_scrapy.extract.tables.table import Table
from dci_scrapy.extract.values import TRANSFORMS, field_reader
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.text import places

_LOCALE = Locale("file:")
_PINS_SAMPLED = 200
_NEAREST_TOWN_KM = 80
_MOST_PRECISION_WORDS = 15
_LONGEST_WORDS = 200
_HALF = 0.5
_NEARLY_ALL = 0.95
_MOST_UNPLACED = 0.1  # of the rows, where the rest lie in one country
_MOST_ABROAD = 0.02  # of the pins, since borders are drawn roughly
_PLACE_WORD = re.compile(r"city|town|state|zip|address|country|postal")
_PAIR = re.compile(r"[\[(]?\s*(-?\d{1,3}\.\d+)\s*[,; ]\s*(-?\d{1,3}\.\d+)\s*[\])]?")
_FIRST_OF_PAIR = r"^[\[(]?\s*(-?\d+\.\d+)\s*[,; ]"
_SECOND_OF_PAIR = r"[,; ]\s*(-?\d+\.\d+)\s*[\])]?$"
_TOWN_PART = r"^(?!near )(?![^,]*\b(?:County|Parish)\b)([^,\d(/]+?)\s*(?:,|$)"
_COUNTY_PART = r"([^,(]+ (?:County|Parish))\b"
_LAST_PART = r",\s*([^,\d]+)$"
_MIDDLE_PART = r",\s*([^,\d]+),[^,]+$"
_POSTCODE = re.compile(r"(?=.*\d)[A-Z\d][A-Z\d .-]{2,9}", re.IGNORECASE)


def map_places(mapping: Mapping) -> None:
    """Map the columns of the address and the pin, and find the country if no column gives it."""
    mapping.add_first("countryIso2", _is_country)
    for column in mapping.headed("regionName"):
        if column.mostly(is_words) and _holds_subdivisions(column):
            mapping.add("regionName", column)
            break
    mapping.add_first("county", is_words)
    mapping.add_first("postalCode", _POSTCODE.fullmatch)
    mapping.add_first("address", _is_street)
    _map_town(mapping)
    _map_pin(mapping)
    _map_precision(mapping)
    if "countryIso2" not in mapping.fields:
        mapping.country = _only_country(mapping)
    for column in mapping.free():
        if column.is_about_another and _PLACE_WORD.search(column.words):
            mapping.reasons[column.header] = "not the site's own place"


def _is_country(text: str) -> bool:
    return bool(places.country_code(text) or places.country_code(text.upper()))


def _is_street(text: str) -> bool:
    return is_words(text) and "@" not in text and not is_geometry(text)


def is_words(text: str) -> bool:
    """Whether a cell is a name of some kind, and neither a figure, a link nor a paragraph."""
    is_short = len(text) <= _LONGEST_WORDS and not text.startswith(("http", "{"))
    return is_short and any(map(str.isalpha, text)) and text.lower() not in ("true", "false", "yes", "no")


def _holds_subdivisions(column: CandidateColumn) -> bool:
    """Whether a column has states or provinces. "Region" may be EMEA, and "State" a status."""
    if column.mostly(places.regions_named):
        return True
    is_vague = column.core in ("region", "region name", "land", "st", "estado")
    return not is_vague and column.share_read_by(TRANSFORMS["status"]) < 1 - MOST


def _map_town(mapping: Mapping) -> None:
    """Map the town's column, or take the town out of one that has `Ashburn, VA` or a whole address."""
    town = mapping.first_headed("city", is_words)
    if town is None:
        _map_general_place(mapping)
    elif town.mostly(lambda text: "," in text) or town.share(places.is_us_county):
        _split_place(mapping, town)
    else:
        mapping.add("city", town)


def _map_general_place(mapping: Mapping) -> None:
    """Map the first column such as `Location`: as an address if it has numbers, and else as a town."""
    column = next(filter(_is_general_place, mapping.free()), None)
    if column is None:
        return
    if column.share(lambda text: re.search(r"\d", text)) >= _HALF:
        if "address" not in mapping.fields:
            mapping.add("address", column)
    elif column.share(_begins_with_town) >= _HALF:
        _split_place(mapping, column)


def _is_general_place(column: CandidateColumn) -> bool:
    return column.says("place_column") and column.mostly(is_words) and not column.share(is_geometry)


def _begins_with_town(text: str) -> bool:
    first = text.partition(",")[0].strip()
    if "," not in text and (places.regions_named(first) or places.country_code(first)):
        return False
    return bool(places.cities_named(first, 0)) or places.is_us_county(first)


def _split_place(mapping: Mapping, column: CandidateColumn) -> None:
    """Map the parts of cells such as `Ashburn, VA`. A field that has a column of its own keeps it."""

    def add_part(name: str, regex: str) -> None:
        if name not in mapping.fields:
            mapping.add(name, column, regex=regex)

    mapping.add("city", column, regex=_TOWN_PART)
    if column.share(re.compile(_COUNTY_PART).search):
        add_part("county", _COUNTY_PART)
    # "CA" and "Georgia" name countries too, so states are tried first.
    if _share_of_part(column, _LAST_PART, _is_state) >= _NEARLY_ALL:
        add_part("regionName", _LAST_PART)
    elif _share_of_part(column, _LAST_PART, _is_only_a_country) >= _NEARLY_ALL:
        add_part("countryIso2", _LAST_PART)
        if _share_of_part(column, _MIDDLE_PART, places.regions_named) >= MOST:
            add_part("regionName", _MIDDLE_PART)


def _share_of_part(column: CandidateColumn, pattern: str, test: Callable[[str], object]) -> float:
    """Return the share that pass a test, of the parts that a pattern finds in the cells."""
    matches = [re.search(pattern, str(cell)) for cell in column.sample]
    passed = [bool(test(match[1])) for match in matches if match]
    return sum(passed) / max(len(passed), 1)


def _is_only_a_country(name: str) -> bool:
    return bool(places.country_code(name)) and not _is_state(name)


def _is_state(name: str) -> bool:
    return any(region.country in ("US", "CA", "AU") for region in places.regions_named(name))


def _degrees_in(table: Table, position: int, cells: list[Any], regex: str | None = None) -> list[float | None]:
    """Read cells as a run would read them for a coordinate."""
    rule = Rule(regex=regex)
    reader = Column(table, position, rule, KINDS["facility"]["lat"], field_reader("facility", "lat"), _LOCALE)
    claims = [reader.outcome(cell).claim for cell in cells]
    return [claim and claim.value for claim in claims]


def _holds_degrees(table: Table, column: CandidateColumn, limit: int) -> bool:
    cells = [cell for cell in column.sample if cell not in (0, "0")]
    degrees = [value for value in _degrees_in(table, column.position, cells) if value and abs(value) <= limit]
    return len(degrees) >= len(cells) * MOST and any(value % 1 for value in degrees)


def _map_pin(mapping: Mapping) -> None:
    lats = [column for column in mapping.headed("lat") if _holds_degrees(mapping.table, column, 90)]
    lngs = [column for column in mapping.headed("lng") if _holds_degrees(mapping.table, column, 180)]
    if lats and lngs:
        mapping.add("lat", lats[0])
        mapping.add("lng", lngs[0])
        return
    for column in mapping.free():
        is_named = column.rank_for("coordinates") is not None or column.says("place_column")
        if column.mostly(is_geometry) or any(map(is_geometry, column.sample[:1])):
            mapping.used.add(column.header)  # a geometry is read without a rule
        elif is_named and column.mostly(_PAIR.fullmatch):
            _map_pair(mapping, column)
            return


def _map_pair(mapping: Mapping, column: CandidateColumn) -> None:
    """Map `39.04, -77.48`. People write the latitude first, and GeoJSON's arrays the longitude."""
    pairs = list(filter(None, map(_PAIR.fullmatch, column.counts)))
    largest_first = max(abs(float(pair[1])) for pair in pairs)
    largest_second = max(abs(float(pair[2])) for pair in pairs)
    said_first = re.search(r"\b(lat|lon|lng)", column.words)
    if max(largest_first, largest_second) > 90:
        lat_is_first = largest_first <= 90
    elif said_first:
        lat_is_first = said_first[1] == "lat"
    elif isinstance(column.sample[0], str):
        lat_is_first = True
    else:
        mapping.reasons[column.header] = "cannot tell latitude from longitude"
        return
    parts = [_FIRST_OF_PAIR, _SECOND_OF_PAIR]
    if not lat_is_first:
        parts.reverse()
    mapping.add("lat", column, regex=parts[0])
    mapping.add("lng", column, regex=parts[1])


def _map_precision(mapping: Mapping) -> None:
    """Map the column that rates the pins, or else the notes, if any of them calls a pin approximate."""
    if not _pins(mapping):
        return
    doubt = WORDS["patterns"]["approximate_pin"]
    notes = next(filter(_has_notes_that_doubt_a_pin, mapping.free()), None)
    rating = next((column for column in mapping.free() if column.says("precision")), None)
    if rating is None:
        if notes:
            mapping.add("geoPrecision", notes, regex=doubt, map={"*": "city"})
        return
    keys: dict[str, Any] = {}
    if len(rating.counts) <= _MOST_PRECISION_WORDS:
        keys["map"] = {word: _precision_of(word, rating) for word in rating.counts}
    if notes:  # a row that fails this has no claim to be exact
        keys["when"] = {notes.header: {"regex": f"^(?!(?s:.*)(?:{doubt}))"}}
    mapping.add("geoPrecision", rating, **keys)


def _has_notes_that_doubt_a_pin(column: CandidateColumn) -> bool:
    if not column.says("notes"):
        return False
    all_notes = " . ".join(column.counts)
    return re.search(WORDS["patterns"]["approximate_pin"], all_notes, re.IGNORECASE) is not None


def _precision_of(word: str, column: CandidateColumn) -> str:
    """Return what a source's word says of a pin. A word that is not known promises no more than the town."""
    is_so = TRANSFORMS["bool"](word, _LOCALE)
    if is_so:
        is_exact = not is_so.value if "approx" in column.words else is_so.value
        return "exact" if is_exact else "city"
    if word.lower() in ("high", "very high", "confirmed", "verified"):
        return "exact"
    reading = field_reader("facility", "geoPrecision")(word, _LOCALE)
    return reading.value if reading else "city"


def _pins(mapping: Mapping) -> list[tuple[float, float]]:
    """Return the pins of rows from all over the table."""
    table = mapping.table
    rows = list(table.rows)[:: len(table.rows) // _PINS_SAMPLED + 1]
    geometries = Geometries(table)
    axes = []
    for name in ("lat", "lng"):
        column = mapping.column_of(name)
        if column:
            cells = [row.cells[column.position] for row in rows]
            axes.append(_degrees_in(table, column.position, cells, mapping.fields[name].get("regex")))
    pins = list(zip(*axes, strict=True))
    if not axes:
        pins = [_pin_of_shape(geometries.of(row), table) for row in rows]
    return [(lat, lng) for lat, lng in pins if lat and lng and abs(lat) <= 90 and abs(lng) <= 180]


def _pin_of_shape(shape: Any, table: Table) -> tuple[float | None, float | None]:
    try:
        pin = pin_of(shape, table.spatial_reference)
    except UnusableGeometry:
        pin = None
    return (pin.lat, pin.lng) if pin else (None, None)


def _only_country(mapping: Mapping) -> str | None:
    """Return the country that all the rows' states or pins lie in."""
    pins = _pins(mapping)
    region = mapping.column_of("regionName")
    countries: Counter[str] = Counter()
    if region:
        for text in region.counts:
            code = places.subdivision_code(text.rpartition(",")[2].strip())
            countries[code[:2] if code else ""] += 1
    elif pins:
        countries.update(map(_country_near, pins))
    else:
        return _country_of_towns(mapping.column_of("city"))
    unknown = countries.pop("", 0)
    if len(countries) != 1 or unknown > countries.total() * _MOST_UNPLACED:
        return None
    (country,) = countries
    abroad = [pin for pin in pins if not places.lies_in_country(*pin, country)]
    return country if len(abroad) <= len(pins) * _MOST_ABROAD else None


def _country_near(pin: tuple[float, float]) -> str:
    town = places.nearest_town(*pin, _NEAREST_TOWN_KM)
    return town.country if town else ""


def _country_of_towns(column: CandidateColumn | None) -> str | None:
    """Return the country that has all of a column's towns, if some of them are known to be nowhere else."""
    towns = list(column.counts)[:_PINS_SAMPLED] if column else []
    countries = {places.country_of_city(town) for town in towns} - {None}
    if len(countries) != 1:
        return None
    (country,) = countries
    for town in towns:
        if country not in [city.country for city in places.cities_named(town, 0)]:
            return None
    return country
