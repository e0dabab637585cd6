"""Whether two sites have one operator, by what they state or by what their names say."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.names import COMMON_FIRST_WORDS, FILLER
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.text.companies import plain_words, same_words, words_after


def same_operator(left: Facts, right: Facts) -> bool | None:
    """Returns None if a record has no operator, and its name does not mention the other's."""
    if not (left.company and right.company):
        known, unknown = (left, right) if left.company else (right, left)
        return True if _names_operator_of(unknown, known) else None
    if left.owner == right.owner:
        return True
    if left.company.is_listed and right.company.is_listed:
        return False
    return same_words(left.operator_words, right.operator_words)


def is_carrier(facts: Facts, policy: Policy) -> bool:
    """Tells whether a site is run by a network, which mostly rents its rooms from others."""
    if facts.values.get("operatorKind") == "carrier":
        return True
    return facts.company is not None and facts.company.key in policy.config.carrier_keys


def _names_operator_of(unknown: Facts, known: Facts) -> bool:
    """Tells whether the name of a site with no operator mentions the operator of another."""
    operator = known.operator_words
    telling = set(operator) - FILLER - known.place_words
    named = plain_words(unknown.label)
    if not (telling and named):
        return False
    if named[0] == operator[0] and named[0] in telling - COMMON_FIRST_WORDS:
        return True
    return telling <= set(named) or words_after("".join(operator), named) is not None
