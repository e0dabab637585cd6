"""What stands between two members. It holds through any chain of links."""

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import codes_differ, marks_differ, neither_within
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.alike import are_two_places, is_duplicate, is_recoded, own_words
from dci_scrapy.index.matching.rules.large_sites import are_in_two_districts
from dci_scrapy.index.matching.rules.operators import same_operator
from dci_scrapy.index.matching.rules.projects.weighing import project_agreements, project_differences


def differences(left: Facts, right: Facts, policy: Policy) -> int:
    """Returns the ways in which two members differ, as the bits of `links`."""
    decision = policy.decisions_on(left.key).get(right.key)
    found = links.DECIDED if decision and decision.different else 0
    if left.is_patch or right.is_patch:
        return found
    if left.kind != right.kind:
        return found | _kind_differences(left, right)
    if left.key == right.key:
        collides = not decision and collision(left, right)
        return found | links.COLLISION if collides else found
    if left.kind == "project":
        return found | project_differences(left, right, policy)

    if differ(left.country, right.country):
        found |= links.PLACE
    if left.is_site:
        found |= _site_differences(left, right)
    if left.source == right.source and not is_duplicate(left, right):
        found |= links.LISTED_APART
    if left.source != right.source and _identifiers_conflict(left, right):
        found |= links.LISTED_APART
    return found


def agreements(left: Facts, right: Facts) -> int:
    """Returns the differences that this pair settles for the clusters that hold it.

    Where a decision has joined a site's old and new operator or code, a record with either belongs.
    """
    found = project_agreements(left, right) if left.kind == "project" else 0
    if agree(left.owner, right.owner):
        found |= links.OPERATOR
    if agree(left.name.codes, right.name.codes):
        found |= links.CODE
    return found


def collision(left: Facts, right: Facts) -> str:
    """Returns the field which shows that one connector gave one key to two things, if any does."""
    if left.source != right.source or left.is_patch or right.is_patch:
        return ""
    if left.kind in ("news_event", "country"):
        return ""
    if codes_differ(left.name, right.name):
        return "code"
    if left.street.conflicts(right.street):
        return "address"
    if differ(left.country, right.country):
        return "countryIso2"
    same_postcode = agree(left.postcode, right.postcode)
    if differ(left.town, right.town) and not same_postcode:
        return "city"
    return "name" if _names_collide(left, right) else ""


def _names_collide(left: Facts, right: Facts) -> bool:
    if marks_differ(left.name, right.name):
        return True
    if left.kind == "operator":
        return differ(left.owner, right.owner) and not same_operator(left, right)
    if left.street.is_same(right.street):
        return False
    return neither_within(own_words(left, right), own_words(right, left))


def _kind_differences(left: Facts, right: Facts) -> int:
    one_corrects = left.member.source.corrections != right.member.source.corrections
    if one_corrects and left.key == right.key:
        return 0  # a correction need not say what kind of thing it corrects
    return links.SITE_KIND if left.is_site and right.is_site else links.KIND


def _site_differences(left: Facts, right: Facts) -> int:
    found = 0
    one_source = left.source == right.source
    if codes_differ(left.name, right.name) and not is_recoded(left, right):
        found |= links.CODE
    if marks_differ(left.name, right.name):
        found |= links.MARKS
    if same_operator(left, right) is False:
        found |= links.OPERATOR | links.TENANTS if one_source else links.OPERATOR
    if one_source and are_two_places(left, right):
        found |= links.PLACE
    if left.kind == "campus" and are_in_two_districts(left, right):
        found |= links.TOWN
    return found


def _identifiers_conflict(left: Facts, right: Facts) -> bool:
    """Tells whether some third dataset has a row for each of the two."""
    if not left.identifiers.isdisjoint(right.identifiers):
        return False
    schemes = {scheme for scheme, _ in left.identifiers}
    return any(scheme in schemes for scheme, _ in right.identifiers)
