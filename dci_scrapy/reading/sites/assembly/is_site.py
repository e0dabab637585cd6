"""The evidence that a page's subject is a data center, and not a product, a topic or a list."""

import re
from urllib.parse import urlsplit

from dci_scrapy.model.record import Record
from dci_scrapy.reading.scoring import features_where
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.measurements import POWER_FIELDS
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.reading.sites.regions.opening import is_called_one_site, speaks_of_many
from dci_scrapy.reading.sites.regions.subject import is_headline

_SIZES = (*POWER_FIELDS, "buildingSqm", "technicalSpaceSqm")
_OUR_SITES = re.compile(r"(?i)\b(?:our|operates|has|have) (?:\w+ ){0,2}(?:data ?cent(?:er|re)s|facilities)\b")
_MOST_TOWNS = 2
_SHORT_NAME = 7  # words


def site_features(survey: Survey, record: Record) -> list[str]:
    return [*_of_name(survey, record), *_of_facts(survey, record), *_of_wording(survey, record)]


def _of_name(survey: Survey, record: Record) -> list[str]:
    subject = survey.subject
    if subject.code:
        return ["has_code"]
    name = Line(subject.name)
    is_plural = subject.is_plural and not subject.is_campus
    is_generic = subject.is_generic and not is_plural
    has_noun = name.has("site", "campus") and not is_plural
    is_short = len(subject.name.split()) <= _SHORT_NAME and not subject.is_generic
    is_placed = _is_named_for_town(subject.name, record)
    heads_text = any(subject.is_named_by(line.text) for line in survey.lead[:1])
    is_a_product = name.has("offering") and not (has_noun or subject.is_slogan)
    return features_where(
        headline=is_headline(subject.name),
        plural_name=is_plural,
        generic_name=is_generic,
        a_specification=is_generic and name.has("own_section"),
        operators_only_site=is_generic and _is_named_for_operator(survey),
        names_an_area=not subject.names_one_site and is_wide_area(subject.name),
        has_site_noun=has_noun,
        named_for_town=is_short and is_placed,
        name_heads_the_text=is_short and heads_text and not is_placed,
        company_page=is_a_company_page(survey),
        product_or_topic=is_a_product or find_terms(urlsplit(survey.page.url).path).has("other_page"),
    )


def _is_named_for_town(name: str, record: Record) -> bool:
    city = record.claims.get("city")
    if city is None:
        return False
    return city.value in name or city.method in ("reader:heading", "reader:label") or bool(known_town_in(name))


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
    claimed = record.claims.keys()
    has_address = not claimed.isdisjoint(("address", "postalCode", "lat"))
    own = [found for found in survey.addresses if found.lines[0].zone is Zone.CONTENT and not found.owner]
    towns = {found.address.city for found in own} - {None}
    others = [site for site in survey.sites.by_key.values() if site.regions]
    return features_where(
        has_address=has_address,
        has_town="city" in claimed and not has_address,
        has_no_place=claimed.isdisjoint(("city", "countryIso2")) and not has_address,
        has_size=claimed & set(_SIZES),
        has_several_figures=len(claimed & {*_SIZES, "pue", "rackCount"}) > 1,
        lists_sites="address" not in claimed and len(others) > _MOST_TOWNS,
        lists_addresses="address" not in claimed and len(towns) > _MOST_TOWNS,
    )


def _of_wording(survey: Survey, record: Record) -> list[str]:
    subject = survey.subject
    has_size = not record.claims.keys().isdisjoint(_SIZES)
    has_facts = has_size or "address" in record.claims
    return _of_opening(survey, record) + features_where(
        not_about_data_centers=not (subject.code and has_size) and not _is_about_data_centers(survey),
        says_not_found=not has_facts and any(line.is_short and line.has("not_found") for line in survey.lines),
    )


def _is_about_data_centers(survey: Survey) -> bool:
    lines = [Line(survey.page.title[:300]), Line(survey.page.url[:300]), *survey.lines]
    return any(line.has("trade", "it_power", "hall_area", "pue") for line in lines)


def _of_opening(survey: Survey, record: Record) -> list[str]:
    """Name whether the opening text speaks of one site or of several."""
    subject = survey.subject
    name = Line(subject.name)
    operator_words = subject.naming.operator_words
    if subject.code:
        return []
    first = next((line for line in survey.lead if line.is_prose or line.has_figure), Line("")).sentences()[0]
    if subject.names_one_site:
        is_only_a_place = not (subject.is_campus or name.has("site") or "address" in record.claims)
        return features_where(a_markets_page=is_only_a_place and _OUR_SITES.search(first.text))
    if name.has("this_site") or is_called_one_site(survey.lead, operator_words):
        return ["called_one_site"]
    return features_where(speaks_of_many=speaks_of_many(first, operator_words))
