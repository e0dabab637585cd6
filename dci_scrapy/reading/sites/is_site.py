"""The evidence that a page's subject is a data center, and not a product, a topic or a list."""

import re
from urllib.parse import urlsplit

from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.identity import is_called_one_site, speaks_of_many
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.measurements import POWER_FIELDS
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.reading.sites.subject import is_headline
from dci_scrapy.reading.sites.survey import Survey

_SIZES = (*POWER_FIELDS, "buildingSqm", "technicalSpaceSqm")
_OUR_SITES = re.compile(r"(?i)\b(?:our|operates|has|have) (?:\w+ ){0,2}(?:data ?cent(?:er|re)s|facilities)\b")
_MOST_TOWNS = 2
_SHORT_NAME = 7  # words


def site_features(survey: Survey, record: Record) -> list[str]:
    return [*_of_name(survey, record), *_of_facts(survey, record), *_of_wording(survey, record)]


def _of_name(survey: Survey, record: Record) -> list[str]:
    subject = survey.subject
    name = Line(subject.name)
    features = []
    if subject.code:
        return ["has_code"]
    if is_headline(subject.name):
        features.append("headline")
    if subject.is_plural and not subject.is_campus:
        features.append("plural_name")
    elif subject.is_generic:
        features.append("generic_name")
        features += ["a_specification"] if name.has("own_section") else []
        features += ["has_site_noun"] if name.has("site", "campus") else []
        features += ["operators_only_site"] if _is_named_for_operator(survey) else []
    elif not subject.names_one_site and is_wide_area(subject.name):
        features.append("names_an_area")
    elif name.has("site", "campus"):
        features.append("has_site_noun")
    city = record.claims.get("city")
    is_placed = city is not None and (city.value in subject.name or city.method in ("reader:heading", "reader:label"))
    if len(subject.name.split()) <= _SHORT_NAME and not subject.is_generic:
        if is_placed or (city and known_town_in(subject.name)):
            features.append("named_for_town")
        elif survey.lead and subject.is_named_by(survey.lead[0].text):
            features.append("name_heads_the_text")
    path = find_terms(urlsplit(survey.page.url).path)
    if is_a_company_page(survey):
        features.append("company_page")
    elif (name.has("offering") and "has_site_noun" not in features and not subject.is_slogan) or path.has("other_page"):
        features.append("product_or_topic")
    return features


def is_a_company_page(survey: Survey) -> bool:
    """Tell whether the page's heading or title calls it one for contact, careers or the like."""
    names = [name for name in survey.names if "main_heading" in name.features or "opens_title" in name.features]
    topics = ("office", "contact", "legal", "footer_link")
    return not survey.subject.code and any(Line(name.value).has(*topics) for name in names)


def _is_named_for_operator(survey: Survey) -> bool:
    """As "Acme Data Centre" is, in the singular."""
    name = Line(survey.subject.name)
    if not name.has("site") or name.has("other_page", "offering"):
        return False
    return (
        name.text.split()[0].lower() in survey.options.naming.operator_words and name.terms.named("site")[0].start > 0
    )


def _of_facts(survey: Survey, record: Record) -> list[str]:
    claims = record.claims
    features = []
    if "address" in claims or "postalCode" in claims or "lat" in claims:
        features.append("has_address")
    elif "city" in claims:
        features.append("has_town")
    elif "countryIso2" not in claims:
        features.append("has_no_place")
    if "address" not in claims and sum(bool(site.regions) for site in survey.sites.by_key.values()) > _MOST_TOWNS:
        features.append("lists_sites")
    sizes = [claims[name] for name in _SIZES if name in claims]
    if sizes:
        features.append("has_size")
    if len(sizes) + ("pue" in claims) + ("rackCount" in claims) > 1:
        features.append("has_several_figures")
    addresses = [found.address for found in survey.addresses if found.lines[0].zone is Zone.CONTENT and not found.owner]
    if len({address.city for address in addresses} - {None}) > _MOST_TOWNS and "address" not in claims:
        features.append("lists_addresses")
    return features


def _of_wording(survey: Survey, record: Record) -> list[str]:
    features = []
    page, subject = survey.page, survey.subject
    has_size = not record.claims.keys().isdisjoint(_SIZES)
    lines = [Line(page.title[:300]), Line(page.url[:300]), *survey.lines]
    if not (subject.code and has_size) and not any(line.has("trade", "it_power", "hall_area", "pue") for line in lines):
        features.append("not_about_data_centers")
    if not subject.names_one_site:
        paragraph = next((line for line in survey.lead if line.is_prose or line.has_figure), None)
        if Line(subject.name).has("this_site") or is_called_one_site(survey.lead, subject.naming.operator_words):
            features.append("called_one_site")
        elif paragraph and speaks_of_many(paragraph.sentences()[0], subject.naming.operator_words):
            features.append("speaks_of_many")
    elif not (subject.code or subject.is_campus or Line(subject.name).has("site") or "address" in record.claims):
        opening = [line.sentences()[0] for line in survey.lead if line.is_prose][:1]
        if opening and _OUR_SITES.search(opening[0].text):
            features.append("a_markets_page")
    has_facts = not record.claims.keys().isdisjoint((*_SIZES, "address"))
    if not has_facts and any(line.is_short and line.has("not_found") for line in survey.lines):
        features.append("says_not_found")
    return features
