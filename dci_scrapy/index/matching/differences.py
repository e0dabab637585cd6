"""What stands between two members. It holds through any chain of links."""

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features import SITES, Facts
from dci_scrapy.index.matching.names import codes_differ, marks_differ, neither_within
from dci_scrapy.index.matching.operators import same_operator
from dci_scrapy.index.matching.projects import project_differences
from dci_scrapy.index.matching.sites import are_two_places, is_duplicate, is_recoded, own_words
from dci_scrapy.index.matching.streets import differ


def differences(left: Facts, right: Facts, policy: MatchConfig) -> int:
    decision = policy.decided.get(left.key, {}).get(right.key)
    found = links.DECIDED if decision and decision.different else 0
    if left.is_patch or right.is_patch:
        return found
    if left.kind != right.kind:
        if left.key == right.key and (left.member.source.corrections != right.member.source.corrections):
            return found
        return found | (links.SITE_KIND if left.kind in SITES and right.kind in SITES else links.KIND)
    if left.key == right.key:
        return found | (links.COLLISION if not decision and collision(left, right) else 0)
    if left.kind == "project":
        return found | _place_differences(left, right) | project_differences(left, right)
    if left.kind in SITES:
        found |= _place_differences(left, right)
    elif differ(left.country, right.country):
        found |= links.PLACE
    if left.source == right.source:
        found |= 0 if is_duplicate(left, right) else links.LISTED_APART
        found |= links.PLACE if left.kind in SITES and are_two_places(left, right) else 0
        found |= links.TENANTS if found & links.OPERATOR else 0
    elif _identifiers_conflict(left, right):
        found |= links.LISTED_APART
    return found


def agreements(left: Facts, right: Facts) -> int:
    """Where a decision has joined a site's old and new operator or code, a record with either still belongs."""
    found = links.OPERATOR if left.owner and left.owner == right.owner else 0
    if left.name.codes and left.name.codes == right.name.codes:
        found |= links.CODE
    if left.size and left.size == right.size:
        found |= links.SIZE
    return found


def collision(left: Facts, right: Facts) -> str:
    """Why one connector's two records with one key are evidently different things, if they are."""
    if left.source != right.source or left.is_patch or right.is_patch or left.kind in ("news_event", "country"):
        return ""
    if codes_differ(left.name, right.name):
        return "code"
    if left.street.conflicts(right.street):
        return "address"
    if differ(left.country, right.country):
        return "countryIso2"
    at_one_address = left.street.is_same(right.street)
    if differ(left.town, right.town) and not (left.postcode and left.postcode == right.postcode):
        return "city"
    if marks_differ(left.name, right.name):
        return "name"
    if left.kind == "operator":
        return "name" if differ(left.owner, right.owner) and not same_operator(left, right) else ""
    return "name" if neither_within(own_words(left, right), own_words(right, left)) and not at_one_address else ""


def _place_differences(left: Facts, right: Facts) -> int:
    found = links.PLACE if differ(left.country, right.country) else 0
    if codes_differ(left.name, right.name) and not is_recoded(left, right):
        found |= links.CODE
    if marks_differ(left.name, right.name):
        found |= links.MARKS
    if left.company and right.company and not same_operator(left, right):
        found |= links.OPERATOR
    return found


def _identifiers_conflict(left: Facts, right: Facts) -> bool:
    if not (left.identifiers and right.identifiers and left.identifiers.isdisjoint(right.identifiers)):
        return False
    return not dict(left.identifiers).keys().isdisjoint(dict(right.identifiers))
