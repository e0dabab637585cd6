"""The evidence that a page's subject is a data center, and not a product, a topic or a list."""

import re
from urllib.parse import urlsplit

from dci_scrapy.model.record import Record
from dci_scrapy.reading.scoring import features_where
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.measurements import SIZE_FIELDS
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.reading.sites.regions.opening import is_called_one_site, speaks_of_many
from dci_scrapy.reading.sites.regions.subject import Subject, is_headline
from dci_scrapy.text.titles import LONGEST_TITLE

_OUR_SITES = re.compile(r"(?i)\b(?:our|operates|has|have) (?:\w+ ){0,2}(?:data ?cent(?:er|re)s|facilities)\b")
_COMPANY_TOPICS = ("office", "contact", "legal", "footer_link")
_MOST_TOWNS = 2
_SHORT_NAME = 7  # words


def site_features(survey: Survey, record: Record) -> list[str]:
    """Name all that speaks for and against the subject's record being a site's."""
    features = _of_facts(survey, record) + _of_wording(survey, record)
    if survey.subject.code:
        return ["has_code", *features]
    return _of_name(survey, record) + features + _of_opening(survey, record)


def is_a_company_page(survey: Survey) -> bool:
    """Tell whether the page's heading or title calls it one for contact, careers or the like."""
    if survey.subject.code:
        return False
    for name in survey.names:
        if name.has("main_heading", "opens_title") and Line(name.value).has(*_COMPANY_TOPICS):
            return True
    return False


def _of_name(survey: Survey, record: Record) -> list[str]:
    subject = survey.subject
    is_plural = subject.is_plural and not subject.is_campus
    has_noun = subject.has("site", "campus") and not is_plural
    is_a_product = subject.has("offering") and not (has_noun or subject.is_slogan)
    is_in_another_folder = find_terms(urlsplit(survey.page.url).path).has("other_page")

    features = features_where(
        headline=is_headline(subject.name),
        plural_name=is_plural,
        names_an_area=not subject.names_one_site and is_wide_area(subject.name),
        has_site_noun=has_noun,
        company_page=is_a_company_page(survey),
        product_or_topic=is_a_product or is_in_another_folder,
    )
    if not subject.is_generic:
        return features + _of_proper_name(survey, record)
    if not is_plural:
        features += features_where(
            generic_name=True,
            a_specification=subject.has("own_section"),
            operators_only_site=_is_named_for_operator(subject),
        )
    return features


def _of_proper_name(survey: Survey, record: Record) -> list[str]:
    subject = survey.subject
    if len(subject.name.split()) > _SHORT_NAME:
        return []
    if subject.is_plural and not known_town_in(subject.name):
        return []
    if _is_named_for_town(subject.name, record):
        return ["named_for_town"]
    if survey.lead and subject.is_named_by(survey.lead[0].text):
        return ["name_heads_the_text"]
    return []


def _is_named_for_town(name: str, record: Record) -> bool:
    city = record.claims.get("city")
    if city is None:
        return False
    is_set_out = city.method in ("reader:heading", "reader:label")
    return is_set_out or city.value in name or bool(known_town_in(name))


def _is_named_for_operator(subject: Subject) -> bool:
    """As "Acme Data Centre" is, in the singular."""
    nouns = find_terms(subject.name).named("site")
    if not nouns or subject.has("other_page", "offering"):
        return False
    first_word = subject.name.split()[0].lower()
    return first_word in subject.naming.operator_words and nouns[0].start > 0


def _of_facts(survey: Survey, record: Record) -> list[str]:
    claimed = set(record.claims)
    features = features_where(
        has_size=claimed.intersection(SIZE_FIELDS),
        has_several_figures=len(claimed & {*SIZE_FIELDS, "pue", "rackCount"}) > 1,
    )
    if claimed & {"address", "postalCode", "lat"}:
        features.append("has_address")
    elif "city" in claimed:
        features.append("has_town")
    elif "countryIso2" not in claimed:
        features.append("has_no_place")

    if "address" not in claimed:
        sections = [site for site in survey.sites.by_key.values() if site.regions]
        features += features_where(
            lists_sites=len(sections) > _MOST_TOWNS,
            lists_addresses=len(_towns_of_own_addresses(survey)) > _MOST_TOWNS,
        )
    return features


def _towns_of_own_addresses(survey: Survey) -> set[str]:
    towns = set()
    for found in survey.addresses:
        is_own = found.lines[0].zone is Zone.CONTENT and not found.owner
        if is_own and found.address.city:
            towns.add(found.address.city)
    return towns


def _of_wording(survey: Survey, record: Record) -> list[str]:
    has_size = not record.claims.keys().isdisjoint(SIZE_FIELDS)
    is_plainly_a_site = has_size and bool(survey.subject.code)
    has_facts = has_size or "address" in record.claims
    return features_where(
        not_about_data_centers=not is_plainly_a_site and not _is_about_data_centers(survey),
        says_not_found=not has_facts and any(map(_says_not_found, survey.lines)),
    )


def _says_not_found(line: Line) -> bool:
    return line.is_short and line.has("not_found")


def _is_about_data_centers(survey: Survey) -> bool:
    title = Line(survey.page.title[:LONGEST_TITLE])
    url = Line(survey.page.url[:LONGEST_TITLE])
    return any(line.has("trade", "it_power", "hall_area", "pue") for line in (title, url, *survey.lines))


def _of_opening(survey: Survey, record: Record) -> list[str]:
    """Name whether the opening text speaks of one site or of several."""
    subject = survey.subject
    operator_words = subject.naming.operator_words
    first = _first_sentence(survey.lead)

    if subject.names_one_site:
        is_a_building = subject.is_campus or subject.has("site") or "address" in record.claims
        return features_where(a_markets_page=not is_a_building and _OUR_SITES.search(first.text))
    if subject.has("this_site") or is_called_one_site(survey.lead, operator_words):
        return ["called_one_site"]
    return features_where(speaks_of_many=speaks_of_many(first, operator_words))


def _first_sentence(lead: list[Line]) -> Line:
    for line in lead:
        if line.is_prose or line.has_figure:
            return line.sentences()[0]
    return Line("")
