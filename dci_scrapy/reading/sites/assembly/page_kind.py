"""Decides what a page is: one site's, a campus's with its buildings, a list of sites, or none of these."""

from typing import NamedTuple

from dci_scrapy.reading.sites.assembly.is_site import is_a_company_page
from dci_scrapy.reading.sites.assembly.quantities import is_stated
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import POWER_FIELDS, Measurement
from dci_scrapy.reading.sites.names import is_numbered_building, is_suffix, words_of
from dci_scrapy.reading.sites.places import Town, known_town_in, town_named
from dci_scrapy.reading.sites.regions.owners import Site
from dci_scrapy.text.codes import GENERIC_LETTERS, code_key, is_within, letters_of

_SIZES = (*POWER_FIELDS, "buildingSqm", "technicalSpaceSqm")
_MARKET_TOWN = 100_000  # people; a smaller town in a name may be only a name
_LONG_LIST = 4  # entries
_NEARLY_ALL = 0.95  # of its sites' sum; a figure that large is their total


class Plan(NamedTuple):
    """The records that a page gives."""

    has_subject: bool  # whether the subject itself may be one
    sites: list[Site]  # the subject's buildings, or the entries of a list


def plan_records(survey: Survey) -> Plan:
    """Decide which of the named sites get records. A site that turns out to be the subject is merged into it."""
    subject = survey.subject
    _merge_into_subject(survey)
    if survey.options.is_one_site:
        return Plan(True, [])
    evidence = _Evidence(survey)
    sites = list(filter(evidence.is_described, survey.sites.by_key.values()))
    numbered = [site for site in sites if is_numbered_building(site.name)]
    if len(numbered) > 1 and subject.names_one_site:
        return Plan(True, numbered)
    if subject.code:
        return Plan(True, list(filter(evidence.is_building_of_code, sites)))
    sites = [site for site in sites if not evidence.is_far_away(site)]
    if subject.is_campus and not (subject.is_plural and evidence.have_own_streets(sites)):
        return Plan(True, evidence.buildings_of_campus(sites))
    if len(sites) == 1 and evidence.is_really_the_subject(sites[0]):
        _adopt(survey, sites[0])
        return Plan(True, [])
    plan = _plan_for_one_site(evidence, sites) if subject.names_one_site else None
    return plan or _plan_for_list(evidence, sites)


def _merge_into_subject(survey: Survey) -> None:
    """Give the subject all that is said under its own name or code."""
    subject = survey.subject
    evidence = _Evidence(survey)
    for site in list(survey.sites.by_key.values()):
        if survey.options.is_one_site:
            is_own = not subject.code or subject.is_same_site(site.name)
        else:
            is_own = subject.names_one_site and subject.is_same_site(site.name) and not evidence.is_one_entry(site)
        if is_own:
            survey.give_to_subject(site.key)


def _plan_for_one_site(evidence: "_Evidence", sites: list[Site]) -> Plan | None:
    """Plan a page whose name could be one site's. Return None if it is a list after all."""
    subject = evidence.subject
    if len(sites) < 2 or evidence.has_facts_of_its_own(sites):
        return Plan(True, [])
    if not (subject.heading and Line(subject.name).has("site")):
        return None
    if "" in evidence.sizes:  # one data center, with a total of its parts
        return Plan(True, evidence.buildings_of_campus(sites))
    if evidence.town is None and all(site.has("leads_on") for site in sites):
        return Plan(True, [])
    return None


def _plan_for_list(evidence: "_Evidence", sites: list[Site]) -> Plan:
    if is_a_company_page(evidence.survey):
        return Plan(False, [])
    listed = list(filter(evidence.is_worth_a_record, sites))
    return Plan(not listed and len(sites) < 2, listed)


def _adopt(survey: Survey, site: Site) -> None:
    """Make the page's only site its subject."""
    subject = survey.subject
    is_only_in_title = any("not_on_page" in name.features for name in survey.names[:1])
    is_better_name = bool(site.code) or site.has("names_a_town") or not Line(subject.name).has("site", "campus")
    is_unnamed = not subject.names_one_site or is_only_in_title or (subject.method == "title" and site.has("heading"))
    if is_unnamed and is_better_name:
        subject.name, subject.method, subject.is_slogan = site.name, "heading", False
        subject.is_campus = Line(site.name).has("campus")
        if site.regions:
            subject.heading = site.regions[0].title
            survey.lead = [*site.lines, *[line for line in survey.lead if not line.owner]]
    subject.take_code(site.code)
    survey.give_to_subject(site.key)


class _Evidence:
    """Answers the questions on which the page's kind turns."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.subject = survey.subject
        self.sizes: dict[str, list[Measurement]] = {}
        for measurement in survey.measurements:
            if (measurement.field in _SIZES or measurement.field == "rackCount") and is_stated(measurement):
                self.sizes.setdefault(measurement.owner, []).append(measurement)
        self.addresses = {found.owner: found for found in survey.addresses if "an_office" not in found.features}
        town = None if self.subject.is_generic else known_town_in(self.subject.name)
        self.town = town if town and (town.country or town.population >= _MARKET_TOWN) else None

    def is_described(self, site: Site) -> bool:
        return site.key in self.sizes or site.key in self.addresses

    def is_one_entry(self, site: Site) -> bool:
        """Tell whether the site that the title names is only one of several like cards, and the page a list."""
        if self.subject.code or self.subject.heading or "" in self.sizes or "" in self.addresses:
            return False
        return site.has("repeated") and not site.has("leads_on")

    def is_building_of_code(self, site: Site) -> bool:
        whole = self.subject.code
        if not site.code:
            is_named = site.has("other_name") or site.has("has_site_noun")
            return self.subject.is_campus and is_named and site.has("repeated") and not site.has("leads_on")
        if is_within(site.code, whole):
            return True
        if letters_of(site.code) in GENERIC_LETTERS:
            return letters_of(whole) not in GENERIC_LETTERS and (self.subject.is_campus or site.has("repeated"))
        # CWL11 is a building of CWL1 only where the page is a campus's and gives it a section.
        return self.subject.is_campus and bool(site.regions) and code_key(site.code).startswith(code_key(whole))

    def town_of(self, site: Site) -> Town | None:
        found = self.addresses.get(site.key)
        if found and found.address.city:
            return town_named(found.address.city)
        for text in (site.name, *[line.text for line in site.lines[:4] if line.is_few_words]):
            town = known_town_in(text)
            if town:
                return town
        return None

    def is_far_away(self, site: Site) -> bool:
        """A card for another city, on one city's page, is a teaser."""
        town = self.town_of(site) if self.town and not self.names_one_entry() else None
        return town is not None and self.town is not None and town.is_far_from(self.town)

    def names_one_entry(self) -> bool:
        """A title for search engines may name one town over a list of many."""
        has_facts = "" in self.sizes or "" in self.addresses
        return (
            self.subject.method == "title"
            and not has_facts
            and any(self.subject.is_same_site(site.name) for site in self.survey.sites.by_key.values())
        )

    def have_own_streets(self, sites: list[Site]) -> bool:
        postcodes = {self.addresses[site.key].address.postcode for site in sites if site.key in self.addresses}
        return len(postcodes) > 1

    def buildings_of_campus(self, sites: list[Site]) -> list[Site]:
        numbers = self.subject.numbers
        families = {letters_of(site.code) for site in sites if site.code}
        buildings = []
        for site in sites:
            last_word = "".join(words_of(site.name)[-1:])
            if Line(site.name).has("campus") and not site.code:
                continue
            if site.code:
                is_building = len(families) == 1 or (bool(site.regions) and not site.has("leads_on"))
            elif is_suffix(last_word):
                is_building = not numbers or last_word in numbers
            else:
                is_in_content = all(region.title.zone is Zone.CONTENT for region in site.regions)
                is_a_teaser = site.has("leads_on") and site.has("names_a_town")
                is_sized = site.key in self.sizes or self.subject.is_campus
                is_building = is_in_content and site.has("repeated") and is_sized and not is_a_teaser
            if is_building:
                buildings.append(site)
        return buildings

    def is_really_the_subject(self, site: Site) -> bool:
        """A page that describes one site, and says nothing of itself apart from that, is that site's page."""
        if site.regions and site.regions[0].title.leads_away:
            return False
        if site.has("repeated") or (not site.regions and not site.code and self.subject.names_one_site):
            return False
        if self.subject.is_plural and "" in self.addresses and site.key in self.addresses:
            return False
        if not self.subject.names_one_site:
            return len(self.survey.regions) <= len(site.regions) or (bool(site.regions) and site.has("heading"))
        has_same_facts = "" in self.sizes or ("" in self.addresses and site.key in self.addresses)
        return not has_same_facts and not site.has("leads_on") and bool(site.regions)

    def has_facts_of_its_own(self, sites: list[Site]) -> bool:
        """Tell a site with teasers for others from a city's page with a total."""
        first_site = min([site.lines[0].number for site in sites if site.regions], default=len(self.survey.lines))
        entries = [site for site in sites if site.has("repeated") and not site.has("leads_on")]
        own_address = self.addresses.get("")
        if own_address and own_address.lines[0].zone is Zone.CONTENT and own_address.lines[0].number < first_site:
            return True
        own = [size for size in self.sizes.get("", []) if size.figure.measure != "racks"]
        if len(entries) > 1:  # a site's own figures come before any others', and a stray one is no veto
            own = [size for size in own if size.line.number < first_site]
        if len(entries) >= _LONG_LIST and self.town is None:
            return False
        if any(size.figure.value < self._sum(sites, size.figure.measure) * _NEARLY_ALL for size in own):
            return True
        return bool(own) and all(site.has("leads_on") and not self.is_in_own_town(site) for site in sites)

    def _sum(self, sites: list[Site], measure: str) -> float:
        """Add up each site's largest power, or its largest area."""
        total = 0.0
        for site in sites:
            figures = [size.figure for size in self.sizes.get(site.key, [])]
            total += max([figure.value for figure in figures if figure.measure == measure], default=0)
        return total

    def is_in_own_town(self, site: Site) -> bool:
        return bool(site.code) or (self.town is not None and self.town_of(site) is not None)

    def is_worth_a_record(self, site: Site) -> bool:
        """A card that leads to the site's own page must add a power or an area. Without one it is only a link."""
        has_size = any(size.field in _SIZES for size in self.sizes.get(site.key, []))
        if site.has("names_an_area"):
            group = site.regions[0].group
            if sum(["names_an_area" in region.features for region in group]) * 2 > len(group):
                return False  # a total for each country
        if has_size:
            return bool(site.regions) or not is_numbered_building(site.name)
        if site.has("leads_on") and any(line.leads_away for line in site.lines):
            return False
        is_among_sites = self.subject.is_plural or Line(self.subject.name).has("trade") or site.has("on_a_list")
        return is_among_sites or bool(site.code) or site.has("has_site_noun")
