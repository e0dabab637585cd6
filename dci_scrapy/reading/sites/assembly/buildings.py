"""Tells a campus's buildings from the other sites that its page names."""

from dci_scrapy.reading.sites.assembly.site_facts import SiteFacts
from dci_scrapy.reading.sites.lines import Zone
from dci_scrapy.reading.sites.names import is_suffix, words_of
from dci_scrapy.reading.sites.regions.named_sites import Site
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.text.codes import GENERIC_LETTERS, code_key, is_within, letters_of


def buildings_of_code(subject: Subject, sites: list[Site]) -> list[Site]:
    """Find the buildings of a subject that has a code."""
    return [site for site in sites if _is_building_of_code(site, subject)]


def _is_building_of_code(site: Site, subject: Subject) -> bool:
    if not site.code:
        is_named = site.has("other_name", "has_site_noun")
        return subject.is_campus and is_named and site.is_an_entry

    if is_within(site.code, subject.code):
        return True

    if letters_of(site.code) in GENERIC_LETTERS:  # DC1 is a building of ASH1, but not of DC2
        is_a_sibling = letters_of(subject.code) in GENERIC_LETTERS
        return not is_a_sibling and (subject.is_campus or site.has("repeated"))

    # CWL11 is a building of CWL1 only where the page is a campus's and gives it a section.
    extends_code = code_key(site.code).startswith(code_key(subject.code))
    return extends_code and subject.is_campus and bool(site.regions)


def buildings_of_campus(facts: SiteFacts, sites: list[Site]) -> list[Site]:
    """Find the buildings of a subject that has only a name."""
    is_one_family = len({letters_of(site.code) for site in sites if site.code}) == 1
    return [site for site in sites if _is_building(site, facts, is_one_family)]


def _is_building(site: Site, facts: SiteFacts, is_one_family: bool) -> bool:
    if site.code:
        has_own_section = bool(site.regions) and not site.has("leads_on")
        return is_one_family or has_own_section
    if site.is_campus:
        return False

    last_word = "".join(words_of(site.name)[-1:])
    if is_suffix(last_word):  # the page of "Paris 5 & 6" is not also that of Paris 7
        numbers = facts.subject.numbers
        return not numbers or last_word in numbers

    is_in_content = all(region.title.zone is Zone.CONTENT for region in site.regions)
    is_a_teaser = site.has("leads_on") and site.has("names_a_town")
    is_sized = site.key in facts.sizes or facts.subject.is_campus
    return is_in_content and site.has("repeated") and is_sized and not is_a_teaser
