"""Decides whether a page is one site's, a campus's with its buildings, a list, or none of these."""

from typing import NamedTuple

from dci_scrapy.reading.sites.assembly.buildings import buildings_of_campus, buildings_of_code
from dci_scrapy.reading.sites.assembly.is_site import is_a_company_page
from dci_scrapy.reading.sites.assembly.site_facts import SiteFacts
from dci_scrapy.reading.sites.assembly.survey import SUBJECT, Survey
from dci_scrapy.reading.sites.lines import Zone
from dci_scrapy.reading.sites.names import is_numbered_building
from dci_scrapy.reading.sites.regions.named_sites import Site

_LONG_LIST = 4  # entries
_NEARLY_ALL = 0.95  # of its sites' sum; a figure that large is their total


class Plan(NamedTuple):
    """The records that a page gives."""

    has_subject: bool  # whether the subject itself may be one
    sites: list[Site]  # the subject's buildings, or the entries of a list


_SUBJECT_ALONE = Plan(True, [])


def plan_records(survey: Survey) -> Plan:
    """Decide which named sites get records. One that turns out to be the subject is merged into it."""
    _merge_into_subject(survey)
    if survey.options.is_one_site:
        return _SUBJECT_ALONE

    subject = survey.subject
    facts = SiteFacts(survey)
    sites = [site for site in survey.sites.by_key.values() if facts.describes(site.key)]

    numbered = [site for site in sites if is_numbered_building(site.name)]
    if len(numbered) > 1 and subject.names_one_site:
        return Plan(True, numbered)
    if subject.code:
        return Plan(True, buildings_of_code(subject, sites))
    return _plan_by_name(facts, _without_far_teasers(facts, sites))


def _plan_by_name(facts: SiteFacts, sites: list[Site]) -> Plan:
    subject = facts.subject
    campuses = [site for site in sites if site.is_campus]
    is_a_market = len(campuses) > 1 or (subject.is_plural and facts.have_own_streets(sites))
    is_its_own_section = len(sites) == 1 and bool(campuses) and SUBJECT not in facts.sizes
    if subject.is_campus and not (is_a_market or is_its_own_section):
        return Plan(True, buildings_of_campus(facts, sites))

    if len(sites) == 1 and _is_really_the_subject(sites[0], facts):
        _adopt(facts.survey, sites[0])
        return _SUBJECT_ALONE

    if subject.names_one_site:
        return _plan_for_one_site(facts, sites)
    return _plan_for_list(facts, sites)


def _plan_for_one_site(facts: SiteFacts, sites: list[Site]) -> Plan:
    """Plan a page whose name could be one site's, though it may be a list after all."""
    if len(sites) <= 1 or _has_facts_of_its_own(facts, sites):
        return _SUBJECT_ALONE

    is_headed_as_a_site = facts.subject.heading and facts.subject.has("site")
    if is_headed_as_a_site:
        if SUBJECT in facts.sizes:  # one data center, with a total of its parts
            return Plan(True, buildings_of_campus(facts, sites))
        if facts.town is None and all(site.has("leads_on") for site in sites):
            return _SUBJECT_ALONE
    return _plan_for_list(facts, sites)


def _plan_for_list(facts: SiteFacts, sites: list[Site]) -> Plan:
    if is_a_company_page(facts.survey):
        return Plan(False, [])
    listed = [site for site in sites if _is_worth_a_record(site, facts)]
    return Plan(not listed and len(sites) <= 1, listed)


def _merge_into_subject(survey: Survey) -> None:
    """Give the subject all that is said under its own name or code."""
    facts = SiteFacts(survey)
    for site in list(survey.sites.by_key.values()):
        if _is_named_as_subject(site, facts):
            survey.give_to_subject(site.key)


def _is_named_as_subject(site: Site, facts: SiteFacts) -> bool:
    subject = facts.subject
    if facts.survey.options.is_one_site:
        return not subject.code or subject.is_same_site(site.name)
    if not subject.names_one_site or not subject.is_same_site(site.name):
        return False

    # The title of a list may name one of its entries.
    is_only_a_title = not (subject.code or subject.heading or facts.describes(SUBJECT))
    return not (is_only_a_title and site.is_an_entry)


def _without_far_teasers(facts: SiteFacts, sites: list[Site]) -> list[Site]:
    """On one city's page, a card for another city is a teaser."""
    if facts.town is None or _is_a_list_despite_its_title(facts):
        return sites
    if len(sites) == 1 and _opens_the_page(sites[0], facts.survey):
        return sites
    near = []
    for site in sites:
        town = facts.town_of(site)
        if town is None or not town.is_far_from(facts.town):
            near.append(site)
    return near


def _opens_the_page(site: Site, survey: Survey) -> bool:
    return bool(survey.lead) and survey.lead[0].owner == site.key


def _is_a_list_despite_its_title(facts: SiteFacts) -> bool:
    """A title for search engines may name one town over a list of many."""
    if facts.subject.method != "title" or facts.describes(SUBJECT):
        return False
    sites = facts.survey.sites.by_key.values()
    entries = [site for site in sites if site.is_an_entry]
    return len(entries) > 1 or any(facts.subject.is_same_site(site.name) for site in sites)


def _is_really_the_subject(site: Site, facts: SiteFacts) -> bool:
    """A page that describes one site, and says nothing else of itself, is that site's page."""
    subject = facts.subject
    is_a_link = bool(site.regions) and site.regions[0].title.leads_away
    if is_a_link or site.has("repeated"):
        return False

    if subject.names_one_site:
        has_rival_facts = SUBJECT in facts.sizes or facts.both_have_addresses(site)
        return bool(site.regions) and not has_rival_facts and not site.has("leads_on")

    if subject.is_plural and facts.both_have_addresses(site):
        return False
    has_every_region = len(site.regions) >= len(facts.survey.regions)
    return has_every_region or site.has("heading")


def _adopt(survey: Survey, site: Site) -> None:
    """Make the page's only site its subject."""
    subject = survey.subject
    if _has_better_name(site, survey):
        subject.name = site.name
        subject.method = "heading"
        subject.is_slogan = False
        subject.is_campus = site.is_campus
        if site.regions:
            subject.heading = site.regions[0].title
            survey.lead = site.lines + [line for line in survey.lead if not line.owner]
    subject.take_code(site.code)
    survey.give_to_subject(site.key)


def _has_better_name(site: Site, survey: Survey) -> bool:
    subject = survey.subject
    is_telling = bool(site.code) or site.has("names_a_town")
    if subject.has("site", "campus") and not is_telling:
        return False
    if not subject.names_one_site or any(name.has("not_on_page") for name in survey.names[:1]):
        return True
    return subject.method == "title" and site.has("heading")


def _has_facts_of_its_own(facts: SiteFacts, sites: list[Site]) -> bool:
    """Tell a site with teasers for others from a city's page with a total."""
    starts = [site.lines[0].number for site in sites if site.regions]
    first_start = min(starts, default=len(facts.survey.lines))

    if SUBJECT in facts.addresses:
        line = facts.addresses[SUBJECT].lines[0]
        if line.zone is Zone.CONTENT and line.number < first_start:
            return True

    entries = [site for site in sites if site.is_an_entry]
    if len(entries) >= _LONG_LIST and facts.town is None:
        return False

    own = [size for size in facts.sizes.get(SUBJECT, []) if size.figure.measure != "racks"]
    if len(entries) > 1:  # a site's own figures come before any others', so a stray one is no veto
        own = [size for size in own if size.line.number < first_start]
    for size in own:
        if size.figure.value < facts.total(sites, size.figure.measure) * _NEARLY_ALL:
            return True
    return bool(own) and all(_is_only_a_teaser(site, facts) for site in sites)


def _is_only_a_teaser(site: Site, facts: SiteFacts) -> bool:
    """A card with a code, or with a town on a city's page, may be a part of the page's total."""
    if site.code or not site.has("leads_on"):
        return False
    return facts.town is None or facts.town_of(site) is None


def _is_worth_a_record(site: Site, facts: SiteFacts) -> bool:
    """A card that leads to the site's own page must add a power or an area, or it is only a link."""
    if _is_one_of_several_areas(site):
        return False
    if facts.has_power_or_area(site):
        return bool(site.regions) or not is_numbered_building(site.name)
    if site.has("leads_on") and any(line.leads_away for line in site.lines):
        return False

    is_a_list_of_sites = facts.subject.is_plural or facts.subject.has("trade")
    return is_a_list_of_sites or bool(site.code) or site.has("on_a_list", "has_site_noun")


def _is_one_of_several_areas(site: Site) -> bool:
    """Tell whether the list gives a total for each country or state."""
    if not site.has("names_an_area"):
        return False
    group = site.regions[0].group
    areas = [region for region in group if "names_an_area" in region.features]
    return len(areas) > len(group) / 2
