"""Runs the stages that find what a page says and about which site, before any value is chosen."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.scoring import Candidate
from dci_scrapy.reading.sites.candidates.addresses import MAX_ADDRESSES, FoundAddress, find_addresses
from dci_scrapy.reading.sites.candidates.structured import Place, find_structured_places
from dci_scrapy.reading.sites.checks import is_plausible
from dci_scrapy.reading.sites.layout.runs import with_runs_cut
from dci_scrapy.reading.sites.layout.tables import with_tables_rewritten
from dci_scrapy.reading.sites.layout.tabs import with_tabs_in_place
from dci_scrapy.reading.sites.layout.tiles import pair_values, with_units_attached
from dci_scrapy.reading.sites.lines import Line, Zone, lines_of
from dci_scrapy.reading.sites.measurements import Measurement, measure_line
from dci_scrapy.reading.sites.names import Naming
from dci_scrapy.reading.sites.places import known_town_in
from dci_scrapy.reading.sites.regions.extents import find_regions
from dci_scrapy.reading.sites.regions.identity import complete_subject
from dci_scrapy.reading.sites.regions.named_sites import MAX_SITES, Sites
from dci_scrapy.reading.sites.regions.owners import assign_owners
from dci_scrapy.reading.sites.regions.page_name import find_subject
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.surroundings import surrounding_features
from dci_scrapy.reading.sites.regions.titles import Facts, Region
from dci_scrapy.reading.sites.regions.zones import mark_zones
from dci_scrapy.text import places

MAX_FIGURES = 2000
SUBJECT = ""  # the owner of all that is said of the page's own site

ADDRESS_ZONES = (Zone.CONTENT, Zone.JUST_ABOVE, Zone.ASIDE, Zone.SITES, Zone.COMPANY)
_NAMED_JUST_BEFORE = 25  # characters before an address


@dataclass(frozen=True)
class Options:
    """What the connector tells the reader."""

    naming: Naming
    operator: str = ""
    decimal: str | None = None
    country: str | None = None
    unlabelled_area: str | None = None
    is_one_site: bool = False  # the whole document is one site's card


@dataclass
class Survey:
    """All that a page says, each piece with its owner."""

    page: Page
    options: Options
    subject: Subject
    names: list[Candidate]
    lines: list[Line]
    is_cut: bool
    lead: list[Line] = field(default_factory=list)
    measurements: list[Measurement] = field(default_factory=list)
    addresses: list[FoundAddress] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    country_hint: str | None = None
    sites: Sites = field(init=False)

    def give_to_subject(self, key: str) -> None:
        """Count all that is said of a named site as said of the page's subject."""
        self.sites.by_key.pop(key, None)
        self.sites.titled = {name: "" if owner == key else owner for name, owner in self.sites.titled.items()}
        for line in self.lines:
            if line.owner == key:
                line.owner = ""
                if line.zone is Zone.SITES:
                    line.zone = Zone.CONTENT
        pieces: list[Measurement | FoundAddress] = [*self.measurements, *self.addresses]
        for piece in pieces:
            if piece.owner == key:
                piece.owner = ""
                piece.features[:] = [Zone.CONTENT.value if name == Zone.SITES else name for name in piece.features]


def survey_page(page: Page, options: Options) -> Survey:
    """Find a page's lines, its subject, its figures and addresses, and whose each of them is."""
    lines, is_cut = lines_of(page.layout)
    for rewrite in (with_runs_cut, with_tabs_in_place, with_units_attached, with_tables_rewritten):
        lines = rewrite(lines)
    for number, line in enumerate(lines):
        line.number = number

    subject, names = find_subject(page, lines, options.naming)
    if options.is_one_site and lines:
        subject = _subject_of_card(lines, options.naming)
    survey = Survey(page, options, subject, names, lines, is_cut)
    survey.lead = lines if options.is_one_site else mark_zones(lines, subject)
    pair_values(lines)
    complete_subject(subject, lines, survey.lead, page.url)

    _find_candidates(survey)
    if not options.is_one_site:
        survey.regions = find_regions(lines, _facts(survey), subject, survey.lead)
    survey.sites = Sites(subject, survey.regions)
    _assign_owners(survey)
    if len(survey.sites.by_key) >= MAX_SITES or len(survey.addresses) >= MAX_ADDRESSES:
        survey.is_cut = True
    return survey


def _subject_of_card(lines: list[Line], naming: Naming) -> Subject:
    heading = next((line for line in lines if line.heading), lines[0])
    name = heading.first_part if heading.has_figure else heading.text
    subject = Subject(name, naming, heading=heading)
    subject.take_code(name)
    return subject


def _country_of_name(name: str) -> str | None:
    town = known_town_in(name)
    if town is None:
        return None
    return town.country or places.country_of_city(town.name)


def _find_candidates(survey: Survey) -> None:
    options = survey.options
    for line in survey.lines:
        if len(survey.measurements) >= MAX_FIGURES:
            survey.is_cut = True
            break
        if line.zone is not Zone.ABOVE and line.has_digit:
            found = measure_line(line, options.decimal, options.unlabelled_area)
            survey.measurements += islice(found, MAX_FIGURES)
    del survey.measurements[MAX_FIGURES:]

    survey.country_hint = options.country or _country_of_name(survey.subject.name)
    survey.addresses = find_addresses(survey.lines, ADDRESS_ZONES, survey.country_hint)
    survey.places = find_structured_places(survey.page)


def _facts(survey: Survey) -> Facts:
    """Note, for each line, the kinds of fact that it could state of a site."""
    facts: Facts = defaultdict(set)
    for measurement in survey.measurements:
        figure = measurement.figure
        is_a_size = figure.measure != "buildings" and not measurement.is_objected_to
        if is_a_size and is_plausible(measurement.field, figure.value, "campus", figure.unit):
            facts[measurement.line.number].add(measurement.field)
    for found in survey.addresses:
        if "an_office" not in found.features:
            for line in _from_street_on(found.lines):
                facts[line.number].add("address")
    return dict(facts)


def _from_street_on(address: list[Line]) -> list[Line]:
    """Leave out a name above the street, since it may be the site's."""
    match address:
        case [name, street, _, *_] if not name.has_digit and street.text[0].isdigit():
            return address[1:]
    return address


def _assign_owners(survey: Survey) -> None:
    sites = survey.sites
    for found in survey.addresses:  # first, since they give codes in full: "ASH1 DC2: 22280 Randolph Drive"
        preface = found.preface
        named = [site for site in sites.named_in(preface) if len(preface.text) - site.end < _NAMED_JUST_BEFORE]
        found.owner = sites.key_of(named[-1].text) if named else found.lines[0].owner
        if named:
            found.features.append("names_site")
    assign_owners(survey.measurements, sites)
    for measurement in survey.measurements:
        measurement.features += surrounding_features(measurement, survey.lines, survey.subject)
    for site in list(sites.by_key.values()):
        if site.has("names_a_part"):
            _treat_as_part(survey, site.key)


def _treat_as_part(survey: Survey, key: str) -> None:
    """What is said under "Phase 2" or "Hall 1" is said of a part of the subject."""
    for measurement in survey.measurements:
        if measurement.owner == key and not measurement.has("of_part"):
            measurement.features.append("of_part")
    survey.give_to_subject(key)
