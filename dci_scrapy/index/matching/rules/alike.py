"""Small tests of how alike two sites are, which the rules and the differences share."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import (
    same_codes,
)
from dci_scrapy.index.matching.features.place import SMALL_TOWN
from dci_scrapy.index.matching.rules.operators import same_operator
from dci_scrapy.text.places import cities_named, town_key

# In metres.
UNDER_ONE_ROOF = 15
_SAME_BUILDING = 30
SAME_SPOT = 50  # two addresses may be two doors of one building
_NO_COINCIDENCE = 100  # a pin that its source calls rough is this near by more than chance
_SAME_GROUNDS = 500


def own_words(facts: Facts, other: Facts) -> frozenset[str]:
    """Returns the words of a name that say neither who runs the site nor in which town it is."""
    words = facts.name.words.difference(other.brand, facts.place_words, other.place_words)
    town = facts.town or other.town
    if not (words and town):
        return words
    country = facts.country or other.country
    return frozenset(word for word in words if town_key(word, country) != town)


def is_duplicate(left: Facts, right: Facts) -> bool:
    """Tells whether one source's two records are of one site."""
    if left.street.conflicts(right.street):
        return False
    if links_to_page_of(left, right) or links_to_page_of(right, left):
        return True
    if differ(left.town, right.town):
        return False
    if are_translations(left, right):
        return not are_two_places(left, right)
    if differ(left.street.unit, right.street.unit):
        return False
    if is_mapped_twice(left, right):
        return True
    same_name = bool(left.name.words) and left.name == right.name
    if are_pages_of_one_operator(left, right):
        return _are_card_and_page(left, right, same_name)
    return same_name and _are_one_building(left, right)


def is_mapped_twice(left: Facts, right: Facts) -> bool:
    """Tells whether one source has both a point and an outline for a building, and names only one.

    Two halls are never this close. Equal pins prove nothing, as a geocoder may have given both.
    """
    if not (left.is_nameless_building or right.is_nameless_building):
        return False
    metres = left.metres_to(right)
    if not metres or metres > UNDER_ONE_ROOF:
        return False
    if (left.is_pin_loose or right.is_pin_loose) and not left.street.is_same(right.street):
        return False
    return same_operator(left, right) is not False


def _are_card_and_page(left: Facts, right: Facts, same_name: bool) -> bool:
    """Tells whether an operator's two pages give one site. A card on a list may have no address."""
    if not same_marks(left, right):
        return False
    if _are_one_building(left, right):
        return same_name or own_words(left, right) == own_words(right, left)
    if left.metres_to(right) is None:
        return same_name and has_telling_name(left, right)
    return False


def _are_one_building(left: Facts, right: Facts) -> bool:
    metres = left.metres_to(right)
    if metres is None:
        return left.street.is_same(right.street)
    return metres <= _SAME_BUILDING


def links_to_page_of(card: Facts, site: Facts) -> bool:
    """Tells whether a card on a list links to the page, in the same source, whose main site this is."""
    if card.source != site.source or card.member.url == site.member.url or card.own_page:
        return False
    return agree(card.website, site.own_page)


def are_of_one_page(left: Facts, right: Facts) -> bool:
    """Tells whether two records stand for one page: as its translations, or as it and its card."""
    return any((are_translations(left, right), links_to_page_of(left, right), links_to_page_of(right, left)))


def are_translations(left: Facts, right: Facts) -> bool:
    """Tells whether two records are the main sites of one page in two languages."""
    same_page = agree(left.page_in_any_language, right.page_in_any_language)
    return same_page and are_pages_of_one_operator(left, right)


def are_pages_of_one_operator(left: Facts, right: Facts) -> bool:
    """Tells whether two records come from different pages of an operator's own website."""
    is_own_site = left.source == right.source and left.member.source.kind == "operator"
    return is_own_site and left.member.url != right.member.url


def same_marks(left: Facts, right: Facts) -> bool:
    """Tells whether two names have the same codes, numbers and compass points."""
    one, other = left.name, right.name
    return (one.codes, one.numbers, one.sides) == (other.codes, other.numbers, other.sides)


def are_two_places(left: Facts, right: Facts) -> bool:
    """Tells whether one source puts two records in different places, whatever their codes."""
    metres = left.metres_to(right)
    if metres is None:
        return left.street.conflicts(right.street)
    return metres > _SAME_GROUNDS


def are_plainly_two(left: Facts, right: Facts) -> bool:
    """Tells quickly that no rule would link one source's two sites, as with most pairs in a block."""
    if left.source != right.source or not left.identifiers.isdisjoint(right.identifiers):
        return False
    if left.name.codes and right.name.codes:
        if same_codes(left.name, right.name):
            return False
        if left.company == right.company:
            return True
    if left.street.is_same(right.street) or are_pages_of_one_operator(left, right):
        return False
    return not (left.own_page or right.own_page or is_mapped_twice(left, right))


def is_recoded(left: Facts, right: Facts) -> bool:
    """Tells whether two codes are a seller's and its buyer's for one site."""
    if not (left.company and right.company) or left.company.key == right.company.key:
        return False
    if left.owner != right.owner or left.name.codes[0].prefix == right.name.codes[0].prefix:
        return False
    if left.street.is_same(right.street):
        return True
    metres = left.metres_to(right)
    return metres is not None and metres <= SAME_SPOT and not left.street.conflicts(right.street)


def metres_between(left: Facts, right: Facts) -> float | None:
    """Measures between two exact pins. A rough one counts if it lies on a site of its operator or name."""
    if left.pin and right.pin:
        return left.pin.metres_to(right.pin)
    metres = left.rough_metres_to(right) if left.pin or right.pin else None
    if metres is None or metres > _NO_COINCIDENCE:
        return None
    has_its_name = bool(left.name.words) and left.name == right.name
    return metres if has_its_name or same_operator(left, right) else None


def has_telling_name(facts: Facts, other: Facts) -> bool:
    """Tells whether a name says more than the operator and the town."""
    return any((facts.name.numbers, facts.name.sides, own_words(facts, other)))


def is_anonymous(facts: Facts) -> bool:
    """Tells whether a record is only a building on a map, with no operator and no name of its own."""
    return not any((facts.company, facts.name.codes, facts.name.words))


def is_alone_in_town(facts: Facts, other: Facts) -> bool:
    """Tells whether "Acme Kuna" can mean only one site, as it does in a small town or of a campus."""
    if facts.kind == "campus":
        return True
    city = facts.text("city") or other.text("city")
    large_towns = cities_named(city, SMALL_TOWN)
    return not any(facts.country in (None, town.country) for town in large_towns)
