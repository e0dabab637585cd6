"""The country of a site whose address gives none. A town that has namesakes needs a second sign."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.scoring import Candidate, ranked, scorers
from dci_scrapy.reading.sites.candidates.setting import Setting
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.places import (
    LARGE_CITY,
    SIZEABLE,
    WELL_KNOWN,
    Town,
    countries_in,
    country_of_area,
    federations_of,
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
_LEAD_PARAGRAPHS = 5
_PLACING_PARAGRAPHS = 6
_INTRODUCTION = 2  # paragraphs
_OFTEN = 3  # mentions
_NEARLY_ALL = 0.75  # of the mentions of any country
_MOST_NAMESAKES = 5
_LONGEST_CODE = 4  # letters; a longer one may spell a town
_LONGEST_VALUE = 160
_LONGEST_VILLAGE = 25
_COUNTRY_SUFFIX = 2  # letters of a domain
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
        signs = [*_in_lead(self.lead), *self._of_website()]
        return {country for country, _, _ in signs if country}

    @cached_property
    def signs(self) -> list[Sign]:
        """Those that count only for a country that something else has suggested."""
        ending = self.page.layout.text[-_REACH:]
        named = [country for country, _ in countries_in(ending)]
        signs = list(self._of_website())
        for country in dict.fromkeys([*named, *countries_by_form(ending)]):
            signs.append((country, "in_small_print", ""))
        return signs

    def _of_website(self) -> Iterator[Sign]:
        yield self.default, "connectors_country", ""

        suffix = (urlsplit(self.page.url).hostname or "").rpartition(".")[2]
        if len(suffix) == _COUNTRY_SUFFIX and suffix not in _GENERIC_DOMAINS:
            yield places.country_code(suffix.upper()), "websites_domain", ""

        language, _, region = self.page.locale.lower().partition("-")
        if region and language != "en":
            yield places.country_code(region.upper()), "pages_language", ""
        elif language in _NATIONAL_LANGUAGES:
            yield places.country_code(language.upper()), "pages_language", ""


class _Tally:
    """A candidate for each country that a sign has pointed to."""

    def __init__(self) -> None:
        self.by_country: dict[str, Candidate] = {}

    def add(self, signs: Iterable[Sign]) -> None:
        for country, feature, quote in signs:
            if not country:
                continue
            candidate = self.by_country.setdefault(country, Candidate("countryIso2", country, quote))
            candidate.quote = candidate.quote or quote
            if not candidate.has(feature):
                candidate.features.append(feature)

    def confirm(self, signs: list[Sign]) -> None:
        """Add only the signs for countries that are already candidates."""
        self.add([sign for sign in signs if sign[0] in self.by_country])

    @property
    def is_contested(self) -> bool:
        """Tell whether several countries have more for them than a town of the right name."""
        backed = [one for one in self.by_country.values() if set(one.features) - _NAMESAKE]
        return len(backed) > 1

    def weighed(self) -> list[Candidate]:
        return ranked(map(scorers("site")["country"].weigh, self.by_country.values()))


def find_countries(
    setting: Setting, town: Town | None, others: list[Town], page: PageSigns, quote: str
) -> list[Candidate]:
    """Weigh each possible country, the best first. `others` are the other towns named for the site."""
    tally = _Tally()
    tally.add(_stated(setting, town, quote))
    if town:
        tally.add(_by_town(town, quote))
    for other in others:
        tally.add(_by_other_town(other, town))
    if town:
        tally.add(_by_state(town, setting.lead))

    # The prose is costlier to search, and is often not needed.
    if tally.is_contested or not _settles_country(town):
        tally.add(_in_prose(setting, town))
        tally.add(_in_lead(page.lead))
        tally.confirm(page.signs)
    if not any(candidate.is_stated for candidate in tally.weighed()):
        tally.add(_named_throughout(setting.lines))
        tally.confirm(page.signs)

    for country, candidate in tally.by_country.items():
        if town and not town.could_be_in(country):
            is_well_known = town.population >= WELL_KNOWN
            candidate.features.append("lacks_the_town" if is_well_known else "lacks_the_village")
    return tally.weighed()


def _settles_country(town: Town | None) -> bool:
    if town is None:
        return False
    if town.country:
        return True
    return town.population >= SIZEABLE and bool(places.country_of_city(town.name))


def _stated(setting: Setting, town: Town | None, quote: str) -> Iterator[Sign]:
    """Find the country, or an area of it, beside the town, in a heading or under a label."""
    if town and town.country:
        yield town.country, "region_named_with_town" if town.region else "named_with_town", quote

    subtitles = [line.text for line in setting.subtitles if line.is_few_words]
    for text in (setting.name, *subtitles, *setting.above):
        for place in find_places(text):
            feature = _kind_in_heading(place, town.name if town else "", text == setting.name)
            if feature:
                yield country_of_area(place), feature, text

    for value, words in worded_values(setting.lines, "address", "site_address", "country_label"):
        for country, _ in countries_in(value[:_LONGEST_VALUE]):
            yield country, "named_under_label", words

    letters = letters_of(setting.code)
    if len(letters) > _LONGEST_CODE:  # LONDON14
        yield places.country_of_city(letters), "of_town_in_code", setting.code


def _kind_in_heading(place: PlaceName, town_name: str, is_sites_name: bool) -> str | None:
    """Name how surely a place in a heading gives the country."""
    if place.text in town_name:  # Singapore is both, but Mexico City only holds a country's name
        is_both = place.known.country and place.text == town_name
        return "named_in_heading" if is_both else None
    if place.known.country:
        return "named_in_heading"

    may_be_only_a_name = is_sites_name and not _is_a_state(place)
    if not place.known.towns and not may_be_only_a_name:
        return "area_in_heading"
    return "area_named" if place.known.regions else None


def _is_a_state(place: PlaceName) -> bool:
    """A site may be named for a river that is also a small province, but seldom for a state."""
    return bool(place.known.area_country or federations_of(place))


def _by_town(town: Town, quote: str) -> Iterator[Sign]:
    yield places.country_of_city(town.name), "of_well_known_town", quote
    for city in town.cities:
        yield city.country, "has_the_town", quote
        if city is town.cities[0] or city.population >= SIZEABLE:
            yield city.country, "has_a_large_namesake", quote


def _by_other_town(other: Town, own: Town | None) -> Iterator[Sign]:
    if own is None or not own.cities:
        yield other.country or places.country_of_city(other.name), "of_nearby_town", other.name
        for city in other.cities[:_MOST_NAMESAKES]:
            yield city.country, "has_the_town", other.name
    else:
        yield from _with_both_towns(own, other, f"{own.name} … {other.name}")


def _with_both_towns(own: Town, other: Town, quote: str) -> Iterator[Sign]:
    """A Hayes near London is the English one."""
    if other.name != own.name:
        for country in own.countries_near(other):
            yield country, "has_both_towns", quote


def _by_state(town: Town, lead: list[Line]) -> Iterator[Sign]:
    """A Dublin whose page speaks of Ohio is the one there."""
    paragraphs = _paragraphs(lead, _INTRODUCTION)
    for city in town.cities:
        if city.population < WELL_KNOWN or not city.region or not city.subdivision:
            continue
        state = places.subdivision_name(city.subdivision)
        if not state:
            continue
        for line in paragraphs:
            start = line.text.find(state, 0, _REACH)
            if start >= 0:
                yield city.country, "state_of_namesake", line.quote(start, start + len(state))


def _paragraphs(lines: list[Line], most: int) -> list[Line]:
    return [line for line in lines if line.is_prose][:most]


def _in_prose(setting: Setting, town: Town | None) -> Iterator[Sign]:
    """A campus "near London" or "in Oxfordshire" may have no town, but it has a country."""
    paragraphs = [line for line in setting.lead if line.is_prose or line.has("address", "located")]
    own = town if town and town.cities else None
    for line in paragraphs[:_PLACING_PARAGRAPHS]:
        yield from _after_placing_words(line, own)
    if own:
        for line in paragraphs[:_INTRODUCTION]:
            yield from _by_large_cities(line, own)


def _after_placing_words(line: Line, own: Town | None) -> Iterator[Sign]:
    for term in line.terms.between(0, _REACH).named("near", "located"):
        article = " the" if line.text.startswith(" the ", term.end) else ""
        start = term.end + len(article) + 1
        quote = line.quote(term.start, start)
        near = town_after(line, start - 1)
        if near is None:
            yield from _in_area(line.text, start, quote)
        elif own:
            yield from _with_both_towns(own, near, quote)
        elif near.population >= WELL_KNOWN:
            yield near.country or places.country_of_city(near.name), "of_nearby_town", quote
            yield near.cities[0].country, "has_the_town", quote
            yield near.cities[0].country, "has_a_large_namesake", quote


def _by_large_cities(line: Line, own: Town) -> Iterator[Sign]:
    for place in find_places(line.text[:_REACH]):
        city = Town(place.text, tuple(place.known.towns[:1]))
        if city.population >= LARGE_CITY:
            yield from _with_both_towns(own, city, place.text)


def _in_area(text: str, start: int, quote: str) -> Iterator[Sign]:
    """Find a country, a state or a county at `start`, or after the village that stands there."""
    starts = [start]
    comma = text.find(", ", start, start + _LONGEST_VILLAGE)
    if comma > 0 and text[start].isupper():
        starts.append(comma + len(", "))
    for position in starts:
        place = place_at(text, position)
        if place:
            yield country_of_area(place), "said_to_be_in", quote


def _named_throughout(lines: list[Line]) -> Iterator[Sign]:
    """Find the country that a site's text keeps naming, or naming parts of, and hardly any other."""
    counts: Counter[str] = Counter()
    quotes: dict[str, str] = {}
    for line in _paragraphs(lines, _MOST_PARAGRAPHS):
        for place in find_places(line.text[:_REACH]):
            is_an_area = place.known.country or _is_a_state(place)
            country = country_of_area(place) if is_an_area else None
            if country:
                counts[country] += 1
                quotes.setdefault(country, line.quote(place.start, place.end))

    for country, count in counts.most_common(1):
        if count >= max(_OFTEN, counts.total() * _NEARLY_ALL):
            yield country, "named_throughout", quotes[country]


def _in_lead(lead: list[Line]) -> Iterator[Sign]:
    for line in _paragraphs(lead, _LEAD_PARAGRAPHS):
        for country, place in countries_in(line.text[:_REACH]):
            yield country, "named_in_lead", line.quote(place.start, place.end)
