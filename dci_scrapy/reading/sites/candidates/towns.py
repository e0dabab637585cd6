"""Weighs the towns that a page puts a site in, apart from in its address."""

from collections.abc import Callable, Iterator

from dci_scrapy.reading.scoring import Candidate, features_where, ranked, scorers
from dci_scrapy.reading.sites.candidates.setting import Setting
from dci_scrapy.reading.sites.candidates.town_sightings import Sighting, find_sightings
from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.names import is_suffix
from dci_scrapy.reading.sites.places import LARGE_CITY, SIZEABLE, WELL_KNOWN, Town, town_at
from dci_scrapy.text import places
from dci_scrapy.text.place_names import find_places

_IN_HEADINGS = ("in_name", "in_title", "in_url", "in_heading_above")
_OPENING_LINES = 3
_POINTED_TO = ("under_label", "said_to_be_in", "in_subtitle", "after_market")
# Orion and Atlas are towns too. A small town in a name is believed unaided only in these countries.
_LARGEST_MARKETS = frozenset({"US", "CA", "GB", "IE", "DE", "FR", "NL", "CH", "SE", "NO", "FI", "DK", "AU", "JP"})


def find_towns(setting: Setting, page_countries: Callable[[], set[str]]) -> list[Candidate]:
    """Weigh each town that is named for the site. The best comes first, and each value is a Town."""
    candidates = _merged(find_sightings(setting))
    for candidate in candidates:
        _weigh(candidate, *_own_features(candidate, setting, page_countries))

    markets = [other for other in candidates if other.is_stated and other.has(*_IN_HEADINGS)]
    if markets:
        for candidate in candidates:
            _compare_with_headings(candidate, markets)

    exact = [other.value for other in candidates if other.is_stated and _is_pointed_to(other)]
    for candidate in candidates:
        if any(town.lies_in(candidate.value) for town in exact):
            _weigh(candidate, "only_the_market")
    return ranked(candidates)


def _weigh(candidate: Candidate, *features: str) -> None:
    candidate.features += features
    scorers("site")["town"].weigh(candidate)


def _merged(sightings: Iterator[Sighting]) -> list[Candidate]:
    """Make one candidate of all the mentions of a town."""
    by_name: dict[str, Candidate] = {}
    for town, feature, quote in sightings:
        candidate = by_name.setdefault(places.town_key(town.name), Candidate("city", town, quote))
        if town.country and not candidate.value.country:
            candidate.value = town
        only_echoes_name = feature in _IN_HEADINGS and candidate.has(*_IN_HEADINGS)
        if not candidate.has(feature) and not only_echoes_name:
            candidate.features.append(feature)
    return list(by_name.values())


def _compare_with_headings(candidate: Candidate, markets: list[Candidate]) -> None:
    """Weigh a town against those in the headings: it may lie in one, or one of the two is wrong."""
    town: Town = candidate.value
    market_towns = [market.value for market in markets]
    if any(map(town.lies_in, market_towns)):
        _weigh(candidate, "in_named_market")
    if not all(map(town.is_far_from, market_towns)):
        return

    is_plain = town.country or town.population >= SIZEABLE
    if is_plain and candidate.has("under_label", "in_subtitle"):
        for market in markets:  # "Black Mesa", in Casper, WY
            _weigh(market, "contradicted")
    else:
        _weigh(candidate, "far_from_heading")


def _is_pointed_to(candidate: Candidate) -> bool:
    is_whole_in_name = candidate.has("in_name") and not candidate.has("part_of_longer_name")
    return is_whole_in_name or candidate.has(*_POINTED_TO, "in_first_sentence")


def _own_features(candidate: Candidate, setting: Setting, page_countries: Callable[[], set[str]]) -> list[str]:
    """Name how surely the words mean a town at all."""
    town: Town = candidate.value
    if town.country:
        return ["with_its_region"]
    if not town.cities:
        return ["not_in_gazetteer"]

    features = []
    is_only_in_headings = set(candidate.features) <= set(_IN_HEADINGS)
    if town.population < WELL_KNOWN:
        features += features_where(
            little_known=True,
            country_agrees=town.countries & page_countries(),
            state_agrees=_is_in_named_state(town, setting),
        )
    elif town.population < SIZEABLE and is_only_in_headings:
        features += features_where(may_be_only_a_name=_is_unlikely(town, setting, page_countries))

    if town.population < LARGE_CITY and not candidate.has(*_POINTED_TO):
        features += features_where(
            part_of_longer_name=_is_in_longer_name(town, candidate.quote, setting),
            names_an_estate=" " in town.name and Line(town.name).has("estate"),
        )
    return features


def _is_in_named_state(town: Town, setting: Setting) -> bool:
    """Tell whether the title or the opening lines name a state that has a town of this name."""
    states = {(city.country, city.region) for city in town.cities if city.region}
    if not states:
        return False
    opening = [line.text for line in setting.lead[:_OPENING_LINES] if line.is_short]
    for place in find_places(" | ".join([*setting.titles, *opening])):
        if any((region.country, region.code) in states for region in place.known.regions):
            return True
    return False


def _is_unlikely(town: Town, setting: Setting, page_countries: Callable[[], set[str]]) -> bool:
    """Tell whether a town is far from where the site would be, and is never used as a place."""
    countries = {city.country for city in town.cities if city.population >= WELL_KNOWN}
    if countries & _LARGEST_MARKETS or countries & page_countries():
        return False
    text = "\n".join([line.text for line in setting.lines])
    return not any(f" {word} {town.name}" in text for word in ("in", "à", "en", "em"))


def _is_in_longer_name(town: Town, heading: str, setting: Setting) -> bool:
    """As Brent is in "London Brent Cross"."""
    before, _, after = heading.partition(town.name)
    touching = []
    if before.endswith(" "):
        touching += before.split()[-1:]
    if after.startswith(" "):
        touching += after.split()[:1]

    telling = setting.naming.distinctive_words(heading)
    return any(word.lower() in telling and _could_extend_a_name(word) for word in touching)


def _could_extend_a_name(word: str) -> bool:
    """Not a word of the trade, a suffix such as "North", or the city that the town lies in."""
    if not word.isalpha() or not word.istitle():
        return False
    if find_terms(word) or is_suffix(word.lower()):
        return False
    town = town_at(word, 0)
    return town is None or town.population < LARGE_CITY
