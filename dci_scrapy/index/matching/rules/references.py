"""The rules for operators, exchanges, cloud regions, countries and news events.

Each of these kinds is identified by a single value.
"""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import differ
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.text.companies import company_key, plain_words
from dci_scrapy.text.urls import url_fingerprint, without_random_values


def identity_of(facts: Facts) -> str:
    """Returns what two members of this kind must share, or nothing if the member lacks it."""
    match facts.kind:
        case "operator" if facts.company:
            return facts.company.key
        case "cloud_region" if facts.company and facts.text("code"):
            return f"{facts.company.key} {''.join(plain_words(facts.text('code')))}"
        case "ixp":
            return "".join(plain_words(facts.label))
        case "country":
            return facts.text("countryIso2")
        case "news_event" if facts.text("url"):
            return _story_identity(facts)
    return ""


def _story_identity(facts: Facts) -> str:
    """Returns a story's link. A random value in it may be a session id, so the headline and day stand in for that."""
    url, title = facts.text("url"), facts.text("title")
    link = url_fingerprint(url)
    if "?" not in url or not title:
        return link
    steady_link = url_fingerprint(without_random_values(url))
    if steady_link == link:
        return link
    return f"{steady_link} {facts.text('publishedAt')} {' '.join(plain_words(title))}"


def reference_findings(left: Facts, right: Facts) -> Findings:
    """Yields the finding of their kind's rule, if two members have one identity."""
    if not identity_of(left) or identity_of(left) != identity_of(right):
        return
    is_abroad = differ(left.country, right.country)  # unrelated firms in two countries may share a name
    match left.kind:
        case "operator" if company_key(left.label) != company_key(right.label):
            yield Finding("operator_name", Strength.CODE, f"{left.label} is an alias of {right.label}", not is_abroad)
        case "operator" if left.source != right.source:
            yield Finding("operator_name", Strength.NAME, f"name {left.label}", not is_abroad)
        case "ixp" if left.source != right.source and not is_abroad:
            is_local = bool(left.country and right.country) or bool(left.town and right.town)
            is_sure = is_local and not differ(left.town, right.town)
            yield Finding("exchange_name", Strength.NAME, f"name {left.label}", is_sure)
        case "cloud_region":
            yield Finding("provider_and_code", Strength.CODE, f"{left.text('providerName')} {left.text('code')}")
        case "country":
            yield Finding("country_code", Strength.CODE, f"country {left.country}")
        case "news_event":
            yield Finding("same_link", Strength.CODE, f"link {left.text('url')}")
