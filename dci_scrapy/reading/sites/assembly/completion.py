"""Closes the gaps that one part of a page leaves and another fills: a missing unit, kind or figure."""

import re
from urllib.parse import urlsplit

from dci_scrapy.reading.sites.assembly.quantities import as_it_load, is_stated
from dci_scrapy.reading.sites.assembly.survey import SUBJECT, Survey
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.figures import LABELS, find_quantities
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.measurements import Measurement, measure_line
from dci_scrapy.reading.sites.names import words_of
from dci_scrapy.reading.sites.regions.named_sites import Site
from dci_scrapy.reading.sites.regions.owners import assign_owners

_NUMBER_BEFORE_LABEL = re.compile(r"(?<![\w.,+])(?<!N \+ )(\d{1,4}(?:\.\d+)?)\+? (?:Total )?$")
_LONGEST_NUMBER = 16  # characters
_LONGEST_DESCRIPTION = 500
_SAME_SUM = 0.01  # the share by which two sums may differ
_NAMES_COMPARED = 3  # of a place in structured data


def data_of_subject(survey: Survey) -> Place | None:
    """Find the page's subject in its structured data."""
    subject = survey.subject
    slug = urlsplit(survey.page.url).path.rstrip("/").rpartition("/")[2]
    for place in survey.places:
        may_be_the_company = place.kind == "company" and not subject.code
        if place.is_an_office or may_be_the_company:
            continue
        if place.is_main or slug in place.names or any(map(subject.is_named_by, place.names)):
            return place
    return None


def data_of_site(survey: Survey, site: Site) -> Place | None:
    """Find a building or a list's entry in the page's structured data."""
    for place in survey.places:
        keys = map(survey.subject.naming.key, place.names[:_NAMES_COMPARED])
        if place.kind != "company" and site.key in keys:
            return place
    return None


def property_lines(place: Place | None) -> list[Line]:
    """Write a place's properties as labels with their values."""
    if place is None:
        return []
    return [Line(f"{name}: {value}", is_pair=True) for name, value in place.properties]


def from_properties(place: Place | None, survey: Survey) -> list[Measurement]:
    found: list[Measurement] = []
    for line in property_lines(place):
        found += measure_line(line, survey.options.decimal, survey.options.unlabelled_area)
    for measurement in found:
        measurement.features.append("in_page_data")
    return found


def with_page_data(survey: Survey, own: list[Measurement], place: Place | None) -> list[Measurement]:
    """Add to the subject's figures those of its structured data, and of the page's description."""
    if place:
        for measurement in own:
            _fill_counter(measurement, place)
    own = _with_kinds_from_tiles(own, survey) + from_properties(place, survey)

    known = {measurement.figure.measure for measurement in own if is_stated(measurement)}
    for measurement in _from_description(survey):
        if not measurement.owner and measurement.figure.measure not in known:
            own.append(measurement)
    return own


def _from_description(survey: Survey) -> list[Measurement]:
    page, subject = survey.page, survey.subject
    description = page.meta("description") or page.meta("og:description") or ""
    text = " ".join(description[:_LONGEST_DESCRIPTION].split())
    if not text:
        return []

    found = list(measure_line(Line(text, is_sentence=True), survey.options.decimal))
    assign_owners(found, survey.sites)
    is_own = subject.names_one_site and subject.is_mentioned_in(text)
    for measurement in found:
        measurement.features.append("in_description" if is_own else "in_general_description")
    return found


def _fill_counter(measurement: Measurement, place: Place) -> None:
    """An animated counter shows "0 MW", while the page's data has the number but not the unit."""
    if measurement.figure.value != 0 or measurement.figure.unit != "MW":
        return
    for name, value in place.properties:
        is_same_label = set(words_of(name)) <= set(words_of(measurement.quote))
        if is_same_label and find_terms(name).has(*LABELS["power"]):
            for figure in find_quantities(f"{value} MW"):
                measurement.figure = figure
                measurement.quote = f"{name}: {value}"
            return


def _with_kinds_from_tiles(own: list[Measurement], survey: Survey) -> list[Measurement]:
    """A tile that reads "210 IT load" says what kind of power the same page's "210MW" is."""
    if not any(map(_is_vague_power, own)):
        return own
    tiles = _unitless_it_loads(survey.lines)
    completed = []
    for measurement in own:
        tile = tiles.get(measurement.figure.value)
        if tile and _is_vague_power(measurement):
            completed.append(as_it_load(measurement, "kind_from_tile", f"{tile} … {measurement.quote}"))
        else:
            completed.append(measurement)
    return completed


def _unitless_it_loads(lines: list[Line]) -> dict[float, str]:
    """Find the subject's numbers that are labelled as IT load, each with its words."""
    found = {}
    for line in lines:
        if line.owner or line.zone is not Zone.CONTENT or not line.has_digit:
            continue
        passage = line.pair or line
        for label in passage.terms.named("it_power"):
            floor = max(0, label.start - _LONGEST_NUMBER)
            number = _NUMBER_BEFORE_LABEL.search(passage.text, floor, label.start)
            if number:
                found[float(number[1])] = passage.text[number.start() : label.end]
    return found


def _is_vague_power(measurement: Measurement) -> bool:
    return measurement.field == "statedMw" and not measurement.is_objected_to


def infer_kind_from_total(survey: Survey, buildings: list[Site]) -> None:
    """Buildings whose megawatts add up to the campus's IT load are given in IT load too."""
    measurements = survey.measurements
    first_vague: dict[str, int] = {}  # by owner, its position among the measurements
    wholes = []
    for position, measurement in enumerate(measurements):
        if _is_vague_power(measurement):
            first_vague.setdefault(measurement.owner, position)
        elif measurement.owner == SUBJECT and measurement.field == "itCapacityMw":
            wholes.append(measurement.figure.value)

    parts = [first_vague[site.key] for site in buildings if site.key in first_vague]
    if len(parts) <= 1 or len(parts) < len(buildings):
        return
    total = sum(measurements[position].figure.value for position in parts)
    if any(abs(whole - total) <= whole * _SAME_SUM for whole in wholes):
        for position in parts:
            measurements[position] = as_it_load(measurements[position], "kind_from_total")
