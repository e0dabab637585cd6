"""Recognises the columns that say where a site is."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from dci_scrapy.authoring.tables.columns import WORDS, Candidate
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

MOST = 0.7  # of a column's cells must look like the field

_LOCALE = Locale("file:")
_PINS_SAMPLED = 200
_NEAREST_TOWN_KM = 80
_MOST_PRECISION_WORDS = 15
_PAIR = re.compile(r"[\[(]?\s*(-?\d{1,3}\.\d+)\s*[,; ]\s*(-?\d{1,3}\.\d+)\s*[\])]?")
_FIRST_OF_PAIR = r"^[\[(]?\s*(-?\d+\.\d+)\s*[,; ]"
_SECOND_OF_PAIR = r"[,; ]\s*(-?\d+\.\d+)\s*[\])]?$"
_TOWN_PART = r"^(?!near )(?![^,]*\b(?:County|Parish)\b)([^,\d(/]+?)\s*(?:,|$)"
_COUNTY_PART = r"([^,(]+ (?:County|Parish))\b"
_LAST_PART = r",\s*([^,\d]+)$"
_MIDDLE_PART = r",\s*([^,\d]+),[^,]+$"
_POSTCODE = re.compile(r"(?=.*\d)[A-Z\d][A-Z\d .-]{2,9}", re.IGNORECASE)


def map_places(mapping: Mapping) -> None:
    tests: dict[str, Callable[[str], object]] = {
        "countryIso2": lambda text: places.country_code(text) or places.country_code(text.upper()),
        "regionName": is_words,
        "county": is_words,
        "postalCode": _POSTCODE.fullmatch,
        "address": lambda text: is_words(text) and "@" not in text and not is_geometry(text),
    }
    for name, test in tests.items():
        for column in mapping.headed(name):
            if column.share(test) >= MOST and (name != "regionName" or _holds_subdivisions(column)):
                mapping.add(name, column)
                break
    _map_town(mapping)
    _map_pin(mapping)
    _map_precision(mapping)
    if "countryIso2" not in mapping.fields:
        mapping.country = _only_country(mapping)
    for column in mapping.free():
        if column.is_about_another and re.search(r"city|town|state|zip|address|country|postal", column.words):
            mapping.reasons[column.header] = "not the site's own place"


def is_words(text: str) -> bool:
    """Whether a cell is a name of some kind, and neither a figure, a link nor a paragraph."""
    is_short = len(text) <= 200 and not text.startswith(("http", "{"))
    return is_short and any(map(str.isalpha, text)) and text.lower() not in ("true", "false", "yes", "no")


def _holds_subdivisions(column: Candidate) -> bool:
    """Whether a column has states or provinces. "Region" may be EMEA, and "State" a status."""
    if column.share(places.regions_named) >= MOST:
        return True
    is_vague = column.core in ("region", "region name", "land", "st", "estado")
    return not is_vague and column.share_read_by(TRANSFORMS["status"]) < 1 - MOST


def _map_town(mapping: Mapping) -> None:
    """Map the town's column, or take the town out of one that has `Ashburn, VA` or a whole address."""
    towns = [column for column in mapping.headed("city") if column.share(is_words) >= MOST]
    if towns:
        has_more = towns[0].share(lambda text: "," in text) >= MOST or towns[0].share(places.is_us_county) > 0
        if has_more:
            _split_place(mapping, towns[0])
        else:
            mapping.add("city", towns[0])
        return
    for column in [column for column in mapping.free() if column.says("place_column")]:
        if column.share(is_words) < MOST or column.share(is_geometry):
            continue
        if column.share(lambda text: re.search(r"\d", text)) >= 0.5:
            if "address" not in mapping.fields:
                mapping.add("address", column)
        elif column.share(_begins_with_town) >= 0.5:
            _split_place(mapping, column)
        return


def _begins_with_town(text: str) -> bool:
    first = text.partition(",")[0].strip()
    if "," not in text and (places.regions_named(first) or places.country_code(first)):
        return False
    return bool(places.cities_named(first, 0)) or places.is_us_county(first)


def _split_place(mapping: Mapping, column: Candidate) -> None:
    mapping.add("city", column, regex=_TOWN_PART)
    if "county" not in mapping.fields and column.share(lambda text: re.search(_COUNTY_PART, text)):
        mapping.add("county", column, regex=_COUNTY_PART)

    def share_of_part(pattern: str, test: Any) -> float:
        parts = [re.search(pattern, str(cell)) for cell in column.sample]
        names = [part[1] for part in parts if part]
        return sum(map(bool, map(test, names))) / len(names) if names else 0

    # "CA" and "Georgia" name countries too, so states are tried first.
    if share_of_part(_LAST_PART, _is_state) >= 0.95:
        if "regionName" not in mapping.fields:
            mapping.add("regionName", column, regex=_LAST_PART)
    elif share_of_part(_LAST_PART, lambda name: places.country_code(name) and not _is_state(name)) >= 0.95:
        if "countryIso2" not in mapping.fields:
            mapping.add("countryIso2", column, regex=_LAST_PART)
        if "regionName" not in mapping.fields and share_of_part(_MIDDLE_PART, places.regions_named) >= MOST:
            mapping.add("regionName", column, regex=_MIDDLE_PART)


def _is_state(name: str) -> bool:
    return any(region.country in ("US", "CA", "AU") for region in places.regions_named(name))


def _degrees_in(table: Table, position: int, cells: list[Any], regex: str | None = None) -> list[float | None]:
    """Read cells as a run would read them for a coordinate."""
    rule = Rule(regex=regex)
    reader = Column(table, position, rule, KINDS["facility"]["lat"], field_reader("facility", "lat"), _LOCALE)
    claims = [reader.outcome(cell).claim for cell in cells]
    return [claim and claim.value for claim in claims]


def _holds_degrees(table: Table, column: Candidate, limit: int) -> bool:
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
        if column.share(is_geometry) >= MOST or any(map(is_geometry, column.sample[:1])):
            mapping.used.add(column.header)  # a geometry is read without a rule
        elif is_named and column.share(_PAIR.fullmatch) >= MOST:
            _map_pair(mapping, column)
            return


def _map_pair(mapping: Mapping, column: Candidate) -> None:
    """Map `39.04, -77.48`. People write the latitude first, and GeoJSON's arrays the longitude."""
    pairs = [_PAIR.fullmatch(text) for text in column.counts]
    firsts = [abs(float(pair[1])) for pair in pairs if pair]
    seconds = [abs(float(pair[2])) for pair in pairs if pair]
    said_first = re.search(r"\b(lat|lon|lng)", column.words)
    if max(firsts) > 90 or max(seconds) > 90:
        lat_is_first = max(firsts) <= 90
    elif said_first:
        lat_is_first = said_first[1] == "lat"
    elif isinstance(column.sample[0], str):
        lat_is_first = True
    else:
        mapping.reasons[column.header] = "cannot tell latitude from longitude"
        return
    mapping.add("lat", column, regex=_FIRST_OF_PAIR if lat_is_first else _SECOND_OF_PAIR)
    mapping.add("lng", column, regex=_SECOND_OF_PAIR if lat_is_first else _FIRST_OF_PAIR)


def _map_precision(mapping: Mapping) -> None:
    """Map the column that rates the pins, or else the notes, if any of them calls a pin approximate."""
    if not _pins(mapping):
        return
    doubt = WORDS["patterns"]["approximate_pin"]
    notes = [column for column in mapping.free() if column.says("notes")]
    doubting = next((column for column in notes if re.search(doubt, " . ".join(column.counts), re.I)), None)
    for column in mapping.free():
        if not column.says("precision"):
            continue
        if len(column.counts) > _MOST_PRECISION_WORDS:
            mapping.add("geoPrecision", column)
        else:
            mapping.add("geoPrecision", column, map={word: _precision_of(word, column) for word in column.counts})
        if doubting:  # a row that fails this has no claim to be exact
            mapping.fields["geoPrecision"]["when"] = {doubting.header: {"regex": f"^(?!(?s:.*)(?:{doubt}))"}}
        return
    if doubting:
        mapping.add("geoPrecision", doubting, regex=doubt, map={"*": "city"})


def _precision_of(word: str, column: Candidate) -> str:
    """Return what a source's word says of a pin. A word that is not known promises no more than the town."""
    is_so = TRANSFORMS["bool"](word, _LOCALE)
    if is_so:
        return "exact" if is_so.value != ("approx" in column.words) else "city"
    if word.lower() in ("high", "very high", "confirmed", "verified"):
        return "exact"
    reading = field_reader("facility", "geoPrecision")(word, _LOCALE)
    return reading.value if reading else "city"


def _pins(mapping: Mapping) -> list[tuple[float, float]]:
    """Return the pins of rows from all over the table."""
    table = mapping.table
    rows = table.rows[:: len(table.rows) // _PINS_SAMPLED + 1]
    geometries = Geometries(table)
    axes = []
    for name in ("lat", "lng"):
        column = mapping.column_of(name)
        if column:
            cells = [row.cells[column.position] for row in rows]
            axes.append(_degrees_in(table, column.position, cells, mapping.fields[name].get("regex")))
    pins = list(zip(*axes, strict=True)) if axes else [_pin_of_shape(geometries.of(row), table) for row in rows]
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
    elif not pins:
        return _country_of_towns(mapping.column_of("city"))
    else:
        for lat, lng in pins:
            town = places.nearest_town(lat, lng, _NEAREST_TOWN_KM)
            countries[town.country if town else ""] += 1
    unknown = countries.pop("", 0)
    if len(countries) != 1 or unknown * 10 > countries.total():
        return None
    (country,) = countries
    abroad = [pin for pin in pins if not places.lies_in_country(*pin, country)]
    return country if len(abroad) * 50 <= len(pins) else None


def _country_of_towns(column: Candidate | None) -> str | None:
    """Return the country that has all of a column's towns, if some of them are known to be nowhere else."""
    towns = list(column.counts)[:_PINS_SAMPLED] if column else []
    countries = {places.country_of_city(town) for town in towns} - {None}
    if len(countries) != 1:
        return None
    (country,) = countries
    found = [town for town in towns if any(city.country == country for city in places.cities_named(town, 0))]
    return country if len(found) == len(towns) else None
