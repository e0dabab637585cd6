"""Recognises the columns of power, area and money. One whose unit cannot be told is left out."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from dci_scrapy.authoring.tables.columns import WORDS, CandidateColumn
from dci_scrapy.authoring.tables.mapping import Mapping, RuleKeys
from dci_scrapy.extract.measures import find_quantities
from dci_scrapy.extract.tables.cells import cell_text
from dci_scrapy.extract.tables.figures import qualifier_in
from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.text.money import find_money
from dci_scrapy.text.units import Dimension, unit_in
from dci_scrapy.text.vocabulary import fold

_HALF = 0.5
_FIRMEST_FIRST = (None, "about", "at_least", "up_to")
_LAND_UNITS = ("acres", "ha", "km²", "sq mi")
_CELL_UNITS = {"sqm": "m²", "sqft": "sq ft", "acre": "acres"}
_HAS_UNIT = r"[^\W\d]{2}|²|m2"
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_FIGURE_CELL = re.compile(r"(?:[^\W\d]+\.? ){0,3}\W{0,3}\d[^:]{0,60}", re.DOTALL)
_UNIT_WORDS = re.compile(
    r"\b(?:[kmg]we?|(?:kilo|mega|giga)watts?|sq|ft|sqft|sf|sqm|m2|m|square|feet|foot|meters?|metres?|acres?|ha"
    r"|hectares?|in|of|the|total|site|facility|data|center|centre|dc|project|power|capacity|size|area|est|estimated"
    r"|approx|reported|stated)\b"
)


class FigureColumn(NamedTuple):
    """A column of figures, with the keys that give its unit."""

    column: CandidateColumn
    keys: RuleKeys


def map_figures(mapping: Mapping) -> None:
    _map_power(mapping)
    _map_areas(mapping)


def map_investment(mapping: Mapping) -> None:
    figures = []
    for column in mapping.free():
        if not column.says("investment") or column.says("not_investment"):
            continue
        unit = unit_in(column.heading, "money")
        if unit and unit.factor and unit.currency and _holds_figures(column):
            figures.append(FigureColumn(column, {"unit": unit.name}))
        elif column.share(find_money) >= _HALF:
            figures.append(FigureColumn(column, {}))
        else:
            mapping.reasons[column.header] = "no currency is stated"
    _add_best(mapping, "investment", figures)


def _map_power(mapping: Mapping) -> None:
    by_field = defaultdict(list)
    for figure in _figures(mapping, "power"):
        if figure.column.says("not_power"):
            mapping.reasons[figure.column.header] = "not the site's capacity"
        elif figure.column.says("partial"):
            by_field["partial"].append(figure)
        else:
            by_field[_power_field(figure.column)].append(figure)
    for figure in by_field.pop("partial", ()):
        mapping.reasons[figure.column.header] = "a part of the capacity"
    if "liveCapacityMw" in by_field and not by_field.keys() & set(HEADLINE_POWER):
        # With no other figure, the live one is the site's headline figure.
        for figure in by_field.pop("liveCapacityMw"):
            by_field[_headline_field(figure.column)].append(figure)
        mapping.fields["capacityStage"] = {"default": "live"}
    for name, figures in by_field.items():
        _add_best(mapping, name, figures)
    _split_by_basis(mapping)


def _split_by_basis(mapping: Mapping) -> None:
    """Send each row's figure to its own field, where a column says whether it is IT or utility power."""
    basis = next((column for column in mapping.free() if column.says("power_basis")), None)
    rule = mapping.fields.get("statedMw")
    if basis is None or rule is None or "when" in rule:
        return
    taken: list[str] = []
    for name, pattern in (("itCapacityMw", "it_power"), ("totalPowerMw", "total_power")):
        words = [word for word in basis.counts if re.search(WORDS["patterns"][pattern], fold(word))]
        words = [word for word in words if word not in taken]
        if words and name not in mapping.fields:
            mapping.fields[name] = rule | {"when": {basis.header: words}}
            taken += words
    if taken:
        rule["when"] = {basis.header: {"not": taken}}
        mapping.used.add(basis.header)


def _power_field(column: CandidateColumn) -> str:
    if column.says("planned"):
        return "plannedPowerMw"
    if column.says("live"):
        return "liveCapacityMw"
    return _headline_field(column)


def _headline_field(column: CandidateColumn) -> str:
    if column.says("it_power"):
        return "itCapacityMw"
    return "totalPowerMw" if column.says("total_power") else "statedMw"


def _map_areas(mapping: Mapping) -> None:
    by_field = defaultdict(list)
    for figure in _figures(mapping, "area"):
        name = _area_field(figure)
        if name:
            by_field[name].append(figure)
        else:
            mapping.reasons[figure.column.header] = "cannot tell what it measures"
    for name, figures in by_field.items():
        _add_best(mapping, name, figures)
    size = mapping.column_of("buildingSqm")
    kinds = mapping.kind_from or {}
    campuses = [word for word, kind in kinds.get("map", {}).items() if kind == "campus"]
    if size and campuses and not size.says("building_area"):  # the size of a campus may be its land
        mapping.fields["buildingSqm"].setdefault("when", {})[kinds["column"]] = {"not": campuses}


def _area_field(figure: FigureColumn) -> str | None:
    column = figure.column
    is_land_unit = figure.keys.get("unit") in _LAND_UNITS
    if column.says("not_area"):
        return None
    if column.says("hall_area"):
        return "technicalSpaceSqm"
    if is_land_unit:  # a building in hectares may be its floors or its plot
        return None if re.search(r"building|bldg|floor|gebaude|batiment", column.words) else "siteAreaHa"
    if column.says("building_area"):
        return "buildingSqm"
    if column.says("land_area"):
        return None if "campus" in column.words else "siteAreaHa"
    return "buildingSqm"


def _holds_figures(column: CandidateColumn) -> bool:
    return column.share(_FIGURE_CELL.fullmatch) >= _HALF


def _figures(mapping: Mapping, dimension: Dimension) -> list[FigureColumn]:
    """Return the columns of this dimension whose unit is in their header, in their cells or in a column of units."""
    figures = []
    for column in filter(_holds_figures, mapping.free()):
        unit = unit_in(column.heading, dimension)
        if unit and unit.factor:
            figures.append(FigureColumn(column, {"unit": unit.name}))
        elif column.says(dimension) and unit:
            mapping.reasons[column.header] = f"its unit is not one of {dimension}"
        elif column.says(dimension):
            keys = _unit_in_cells(column, dimension) or _unit_column(mapping, column, dimension)
            if keys:
                figures.append(FigureColumn(column, keys))
            else:
                mapping.reasons.setdefault(column.header, "no unit is stated; give it a rule with `unit`")
    return figures


def _unit_in_cells(column: CandidateColumn, dimension: Dimension) -> RuleKeys | None:
    units: Counter[str] = Counter()
    for cell in column.sample:
        for quantity in find_quantities(cell_text(cell), dimension, None)[:1]:
            units[_CELL_UNITS.get(quantity.unit, quantity.unit)] += 1
    if units.total() < len(column.sample) * _HALF:
        return None
    if dimension == "area" and len({unit in _LAND_UNITS for unit in units}) > 1:
        return None  # floors in some rows, and land in others
    # Nothing says that a bare figure among them has the commonest unit.
    return {"unit": units.most_common(1)[0][0], "when": {column.header: {"regex": _HAS_UNIT}}}


def _unit_column(mapping: Mapping, column: CandidateColumn, dimension: Dimension) -> RuleKeys | None:
    """Return the keys for a column of units that is named after this one, or stands next to it."""

    def is_unit(text: str) -> bool:
        unit = unit_in(text, dimension)
        return unit is not None and unit.factor is not None

    for other in mapping.free():
        is_its_own = other.position == column.position + 1 or other.words.startswith(column.words)
        if is_its_own and other.says("unit_column") and other.share(is_unit) >= _HALF:
            if dimension == "area" and other.share(lambda text: re.search(r"acre|\bha\b|hect", text.lower())):
                return None
            return {"unitColumn": other.header}
    return None


def _add_best(mapping: Mapping, name: str, figures: list[FigureColumn]) -> None:
    """Give a field the column with the plainest header. Equally plain rivals are all left out.

    An estimate or an end of a range fills in where that column is empty.
    """
    by_firmness = defaultdict(list)
    for figure in sorted(figures, key=lambda figure: (_extra_words(figure), -len(figure.column.cells))):
        by_firmness[_FIRMEST_FIRST.index(qualifier_in(figure.column.heading))].append(figure)
        mapping.reasons[figure.column.header] = f"one of several columns for {name}"
    chosen = []
    for _, rivals in sorted(by_firmness.items()):
        if len(rivals) == 1 or not _is_undecided(rivals[0], rivals[1]):
            chosen.append(rivals[0])
    if not chosen:
        return
    keys = chosen[0].keys
    mapping.add(name, *(figure.column for figure in chosen if figure.keys == keys), **keys)
    if "unitColumn" in keys:
        mapping.used.add(keys["unitColumn"])


def _extra_words(figure: FigureColumn) -> int:
    return len(_UNIT_WORDS.sub("", figure.column.words).split())


def _is_undecided(best: FigureColumn, rival: FigureColumn) -> bool:
    """Whether two columns are equally plain and equally full, and are not one figure in two units."""
    if _extra_words(best) < _extra_words(rival):
        return False
    if _YEAR.search(best.column.words) and _YEAR.search(rival.column.words):
        return True
    is_other_unit = best.keys.get("unit") != rival.keys.get("unit")
    return not is_other_unit and len(best.column.cells) < 2 * len(rival.column.cells)
