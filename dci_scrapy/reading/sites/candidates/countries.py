"""The country of a site whose address does not give one. A town that has namesakes needs a second sign."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.sites.candidates.towns import Setting
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.places import (
    LARGE_CITY,
    WELL_KNOWN,
    Town,
    countries_in,
    country_of_area,
    place_at,
    town_after,
)
from dci_scrapy.text import places
from dci_scrapy.text.codes import letters_of
from dci_scrapy.text.place_names import PlaceName, find_places
from dci_scrapy.text.postcodes import countries_by_form

# With one of these, the page states the country. Otherwise it is inferred.
STATING = ("named_with_town", "named_in_heading", "named_under_label")

_REACH = 2500  # characters of a line, or of a page's end, that are searched for names
_MOST_PARAGRAPHS = 60
_OFTEN = 3
_NEARLY_ALL = 0.75
_SIZEABLE = 100_000  # people
_NATIONAL_LANGUAGES = ("de", "fr", "es", "pt", "it", "nl", "pl", "fi", "no", "ru", "tr", "ro", "hu")
_NAMESAKE = {"has_the_town", "has_a_large_namesake"}
_GENERIC_DOMAINS = ("io", "co", "ai", "tv", "me", "cc", "ws", "to", "ly", "sh", "gg")

Sign = tuple[str | None, str, str]  # a country, the feature that points to it, and a quote


class PageSigns:
    """What a whole page says of the country of any site on it."""

    def __init__(self, page: Page, lead: list[Line], default: str | None) -> None:
        self.page = page
        self.lead = lead
        self.default = default

    def countries(self) -> set[str]:
        """The countries that the page's opening, its domain or its connector points to."""
        signs = [*_in_lead(self.lead), *self.signs]
        return {country for country, feature, _ in signs if country and feature != "in_small_print"}

    @cached_property
    def signs(self) -> list[Sign]:
        host = urlsplit(self.page.url).hostname or ""
        suffix = host.rpartition(".")[2]
        signs: list[Sign] = [(self.default, "connectors_country", "")]
        if len(suffix) == 2 and suffix not in _GENERIC_DOMAINS:
            signs.append((places.country_code(suffix.upper()), "websites_domain", ""))
        language, _, region = self.page.locale.partition("-")
        if language.lower() != "en" and (region or language.lower() in _NATIONAL_LANGUAGES):
            signs.append((places.country_code((region or language).upper()), "pages_language", ""))
        ending = self.page.text[-_REACH:]
        in_small_print = [country for country, _ in countries_in(ending)] + list(countries_by_form(ending))
        signs += [(country, "in_small_print", "") for country in dict.fromkeys(in_small_print)]
        return signs


def find_countries(
    setting: Setting, town: Town | None, others: list[Town], page: PageSigns, quote: str
) -> list[Candidate]:
    """Weigh each country that the site could be in, the best first. `others` are the other towns named for it."""
    found: dict[str, Candidate] = {}

    def add(signs: Iterator[Sign] | list[Sign]) -> None:
        for country, feature, words in signs:
            if country:
                candidate = found.setdefault(country, Candidate("countryIso2", country, words))
                candidate.quote = candidate.quote or words
                if feature not in candidate.features:
                    candidate.features.append(feature)

    add(_stated(setting, town, quote))
    add(_by_town(town, others, quote))
    add(_by_state(town, setting.lead))
    is_contested = len({country for country, one in found.items() if set(one.features) - _NAMESAKE}) > 1
    is_settled = town is not None and bool(town.country or places.country_of_city(town.name))
    if is_contested or not is_settled or (town is not None and not town.country and town.population < _SIZEABLE):
        add(_in_prose(setting, town))
        add(_in_lead(page.lead))
        add([sign for sign in page.signs if sign[0] in found])
    scorer = scorers("site")["country"]
    if all(scorer.score(candidate.features) < STATED for candidate in found.values()):
        add(_named_throughout(setting.lines))
        add([sign for sign in page.signs if sign[0] in found])
    for candidate in found.values():
        if town and not town.could_be_in(candidate.value):
            candidate.features.append("lacks_the_town" if town.population >= WELL_KNOWN else "lacks_the_village")
    return ranked(map(scorer.weigh, found.values()))


def _stated(setting: Setting, town: Town | None, quote: str) -> Iterator[Sign]:
    if town and town.country:
        yield town.country, "region_named_with_town" if town.region else "named_with_town", quote
    is_a_card = not setting.url
    subtitles = [line.text for line in (setting.lines[:12] if is_a_card else setting.lead[1:2]) if line.is_few_words]
    for text in (setting.name, *subtitles, *setting.above):
        for place in find_places(text):
            is_the_town = town is not None and place.text in town.name
            if place.known.country and not (is_the_town and town and place.text != town.name):
                yield country_of_area(place), "named_in_heading", text
            elif not is_the_town and not place.known.towns and (text != setting.name or _is_a_state(place)):
                yield country_of_area(place), "area_in_heading", text
            elif not is_the_town and place.known.regions:
                yield country_of_area(place), "area_named", text
    for value, words in worded_values(setting.lines, "address", "site_address", "country_label"):
        yield from ((country, "named_under_label", words) for country, _ in countries_in(value[:160]))
    if len(letters_of(setting.code)) > 4:  # LONDON14
        yield places.country_of_city(letters_of(setting.code)), "of_town_in_code", setting.code


def _is_a_state(place: PlaceName) -> bool:
    """A site may be named for a river or a star that is also a small province, but seldom for a state."""
    return bool(place.known.area_country) or any(region.country in ("US", "CA", "AU") for region in place.known.regions)


def _by_town(town: Town | None, others: list[Town], quote: str) -> Iterator[Sign]:
    if town:
        yield places.country_of_city(town.name), "of_well_known_town", quote
        for city in town.cities:
            yield city.country, "has_the_town", quote
            if city is town.cities[0] or city.population >= _SIZEABLE:
                yield city.country, "has_a_large_namesake", quote
    for other in others:
        if town and town.cities:
            for country in town.countries_near(other) if other.name != town.name else ():
                yield country, "has_both_towns", f"{town.name} … {other.name}"
        else:
            yield other.country or places.country_of_city(other.name), "of_nearby_town", other.name
            yield from ((city.country, "has_the_town", other.name) for city in other.cities[:5])


def _by_state(town: Town | None, lead: list[Line]) -> Iterator[Sign]:
    """A Dublin whose page speaks of Ohio is the one there."""
    paragraphs = [line for line in lead if line.is_prose][:2]
    for city in town.cities if town else ():
        state = places.subdivision_name(city.subdivision) if city.region and city.subdivision else None
        if not state or city.population < WELL_KNOWN:
            continue
        for line in paragraphs:
            at = line.text.find(state, 0, _REACH)
            if at >= 0:
                yield city.country, "state_of_namesake", line.quote(at, at + len(state))


def _in_prose(setting: Setting, town: Town | None) -> Iterator[Sign]:
    """A campus "near London" or "in Oxfordshire" may have no town, but it has a country."""
    paragraphs = [line for line in setting.lead if line.is_prose or line.has("address", "located")]
    known = town if town and town.cities else None
    for line in paragraphs[:6]:
        for term in line.terms.between(0, _REACH).named("near", "located"):
            start = term.end + len(" the " if line.text.startswith(" the ", term.end) else " ")
            quote = line.quote(term.start, start)
            near = town_after(line, start - 1)
            yield from _near_town(near, known, quote) if near else _in_area(line.text, start, quote)
    for line in paragraphs[:2] if known else ():
        for place in find_places(line.text[:_REACH]):
            city = Town(place.text, tuple(place.known.towns[:1]))
            if city.population >= LARGE_CITY:
                yield from _near_town(city, known, place.text)


def _near_town(near: Town, own: Town | None, quote: str) -> Iterator[Sign]:
    """A Hayes near London is the English one. A site with no town of its own is in the other town's country."""
    if own and near.name != own.name:
        for country in own.countries_near(near):
            yield country, "has_both_towns", quote
    elif not own and near.population >= WELL_KNOWN:
        yield near.country or places.country_of_city(near.name), "of_nearby_town", quote
        yield near.cities[0].country, "has_the_town", quote
        yield near.cities[0].country, "has_a_large_namesake", quote


def _in_area(text: str, start: int, quote: str) -> Iterator[Sign]:
    """Find a country, a state or a county at `start`, or after the village that stands there."""
    comma = text.find(", ", start, start + 25) if text[start : start + 1].isupper() else -1
    for at in (start, comma + 2) if comma > 0 else (start,):
        place = place_at(text, at)
        if place:
            yield country_of_area(place), "said_to_be_in", quote


def _named_throughout(lines: list[Line]) -> Iterator[Sign]:
    """Find the country that a site's text keeps naming, or naming parts of, to the exclusion of others."""
    counts: Counter[str] = Counter()
    quotes: dict[str, str] = {}
    for line in [line for line in lines if line.is_prose][:_MOST_PARAGRAPHS]:
        for place in find_places(line.text[:_REACH]):
            country = country_of_area(place) if place.known.country or _is_a_state(place) else None
            if country:
                counts[country] += 1
                quotes.setdefault(country, line.quote(place.start, place.end))
    for country, count in counts.most_common(1):
        if count >= _OFTEN and count >= counts.total() * _NEARLY_ALL:
            yield country, "named_throughout", quotes[country]


def _in_lead(lead: list[Line]) -> Iterator[Sign]:
    for line in [line for line in lead if line.is_prose][:5]:
        for country, place in countries_in(line.text[:_REACH]):
            yield country, "named_in_lead", line.quote(place.start, place.end)
