"""Closes the gaps that one part of a page leaves and another fills: a missing unit, kind or figure."""

import re

from dci_scrapy.reading.sites.assembly.quantities import as_it_load, is_stated
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.figures import LABELS, find_quantities
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.measurements import Measurement, measure_line
from dci_scrapy.reading.sites.names import words_of
from dci_scrapy.reading.sites.regions.owners import Site, assign_owners

_NUMBER_BEFORE_LABEL = re.compile(r"(?<![\w.,+])(?<!N \+ )(\d{1,4}(?:\.\d+)?)\+? (?:Total )?$")
_SAME_SUM = 0.01
_LONGEST_DESCRIPTION = 500


def with_page_data(survey: Survey, own: list[Measurement], place: Place | None) -> list[Measurement]:
    """Add to the subject's figures those of its structured data, and of the page's description."""
    properties = place.properties if place else []
    for measurement in own:
        if measurement.figure.value == 0 and measurement.figure.unit == "MW":
            _fill_counter(measurement, properties)
    own = _with_kinds_from_tiles(own, survey) + from_properties(place, survey)
    measures = {measurement.figure.measure for measurement in own if is_stated(measurement)}
    page = survey.page
    words = page.meta("description") or page.meta("og:description") or ""
    description = Line(" ".join(words[:_LONGEST_DESCRIPTION].split()), is_sentence=True)
    described = list(measure_line(description, survey.options.decimal)) if description.text else []
    assign_owners(described, survey.sites)
    key_words = survey.subject.key_words
    is_own = any(word in description.text.lower() for word in key_words) and survey.subject.names_one_site
    for measurement in described:
        if not measurement.owner and measurement.figure.measure not in measures:
            measurement.features.append("in_description" if is_own else "in_general_description")
            own.append(measurement)
    return own


def from_properties(place: Place | None, survey: Survey) -> list[Measurement]:
    found = []
    for name, value in place.properties if place else ():
        line = Line(f"{name}: {value}", is_pair=True)
        for measurement in measure_line(line, survey.options.decimal, survey.options.unlabelled_area):
            measurement.features.append("in_page_data")
            found.append(measurement)
    return found


def _fill_counter(measurement: Measurement, properties: list[tuple[str, str]]) -> None:
    """An animated counter shows "0 MW" by its label, while the page's data has the number but not the unit."""
    for name, value in properties:
        is_same_label = set(words_of(name)) <= set(words_of(measurement.quote))
        if is_same_label and find_terms(name).has(*LABELS["power"]):
            for figure in find_quantities(f"{value} MW"):
                measurement.figure, measurement.quote = figure, f"{name}: {value}"
            return


def _with_kinds_from_tiles(own: list[Measurement], survey: Survey) -> list[Measurement]:
    """A tile that reads "210 IT load" says what kind of power the same page's "210MW" is."""
    if not any(map(_is_vague_power, own)):
        return own
    unitless = {}
    for line in survey.lines:
        passage = line.pair or line
        if line.owner or line.zone is not Zone.CONTENT or not line.has_digit or not passage.has("it_power"):
            continue
        for term in passage.terms.named("it_power"):
            number = _NUMBER_BEFORE_LABEL.search(passage.text, max(0, term.start - 16), term.start)
            if number:
                unitless[float(number[1])] = passage.text[number.start() : term.end]
    completed = []
    for measurement in own:
        tile = unitless.get(measurement.figure.value) if _is_vague_power(measurement) else None
        completed.append(
            as_it_load(measurement, "kind_from_tile", f"{tile} … {measurement.quote}") if tile else measurement
        )
    return completed


def _is_vague_power(measurement: Measurement) -> bool:
    return measurement.field == "statedMw" and not measurement.is_objected_to


def infer_kind_from_total(survey: Survey, buildings: list[Site]) -> None:
    """Buildings whose megawatts add up to the campus's IT load are given in IT load too."""
    first: dict[str, int] = {}  # by owner, where its first vague power stands among the measurements
    for at, measurement in enumerate(survey.measurements):
        if _is_vague_power(measurement):
            first.setdefault(measurement.owner, at)
    parts = [first[site.key] for site in buildings if site.key in first]
    if len(parts) < 2 or len(parts) < len(buildings):
        return
    total = sum(survey.measurements[at].figure.value for at in parts)
    wholes = [own.figure.value for own in survey.measurements if not own.owner and own.field == "itCapacityMw"]
    if any(abs(whole - total) <= whole * _SAME_SUM for whole in wholes):
        for at in parts:
            survey.measurements[at] = as_it_load(survey.measurements[at], "kind_from_total")
