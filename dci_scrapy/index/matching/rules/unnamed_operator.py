"""The rule `name_and_place`, for a building that a record knows only by its name, code or address."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.names import same_codes
from dci_scrapy.index.matching.features.streets import read_street
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.rules.alike import own_words
from dci_scrapy.index.matching.rules.site_pair import SitePair

_RULE = "name_and_place"


def name_and_place(pair: SitePair) -> Findings:
    """Yields the finding for two sites, of which at least one names no operator."""
    if pair.one_source and not pair.same_address:
        return
    has_code = same_codes(pair.left.name, pair.right.name)
    is_named = any(_name_is_within(*sides) for sides in _unstated_sides(pair))
    is_close = pair.same_address or pair.within("name_and_place")

    if is_close and (is_named or has_code):
        yield _by_name_or_code(pair, is_named, has_code)
    elif is_named and pair.same_town and not pair.addresses_differ:
        is_sure = has_code and pair.metres is None
        finding = pair.finding("name_and_place", Strength.NEARBY, _both_names(pair), is_sure=is_sure)
        yield finding._replace(metres=0)
    elif pair.same_address and not pair.one_source:
        yield _by_address_alone(pair)


def operator_unstated(pair: SitePair) -> Finding:
    """Queues two records at one address, of which one could be any tenant's."""
    evidence = f"{pair.their_address()}; an operator is not stated"
    return Finding(_RULE, Strength.NEARBY, evidence, is_sure=False)


def _by_name_or_code(pair: SitePair, is_named: bool, has_code: bool) -> Finding:
    # Many operators call their first site in Dallas DAL1, and a word before the code may be another
    # operator's name.
    may_be_another = not is_named and all(own_words(*sides) for sides in _unstated_sides(pair))
    is_next_door = pair.addresses_differ and not has_code
    is_sure = not any((may_be_another, is_next_door, pair.doubt()))
    strength = Strength.CODE if has_code and is_named else Strength.NEARBY
    return pair.finding("name_and_place", strength, _both_names(pair), is_sure=is_sure)


def _by_address_alone(pair: SitePair) -> Finding:
    """Joins a building whose name is only its address to the site there."""
    is_named_by_address = any(_is_named_by_address(*sides) for sides in _unstated_sides(pair))
    if not is_named_by_address or pair.doubt():
        return operator_unstated(pair)
    # Among a building's tenants, the one that is named after it too comes first.
    both_are = pair.left.name.house and pair.right.name.house
    strength = Strength.NEARBY if both_are else Strength.AROUND
    return pair.finding("name_and_place", strength, pair.their_address())._replace(metres=0)


def _unstated_sides(pair: SitePair) -> list[tuple[Facts, Facts]]:
    """Returns each record that names no operator, together with the other record."""
    both_ways = ((pair.left, pair.right), (pair.right, pair.left))
    return [(facts, other) for facts, other in both_ways if not facts.company]


def _name_is_within(facts: Facts, other: Facts) -> bool:
    words = own_words(facts, other)
    return bool(words) and words <= other.name.words


def _is_named_by_address(facts: Facts, other: Facts) -> bool:
    """Tells whether a site's name says nothing but where it is."""
    return bool(facts.name.house) and read_street(facts.label).is_same(other.street)


def _both_names(pair: SitePair) -> str:
    return f"names {pair.left.label} and {pair.right.label}"
