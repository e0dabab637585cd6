"""The towns that a page puts a site in, apart from in its address."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.measurements import is_about_company
from dci_scrapy.reading.sites.names import Naming, is_suffix
from dci_scrapy.reading.sites.places import LARGE_CITY, WELL_KNOWN, Town, place_at, town_after, town_at, towns_in
from dci_scrapy.reading.vocabulary import Term
from dci_scrapy.text import address_words, places
from dci_scrapy.text.codes import code_key, is_within

_IN_HEADINGS = ("in_name", "in_title", "in_url", "in_heading_above")
_POINTED_TO = ("under_label", "said_to_be_in", "in_subtitle", "after_market")
# Orion and Atlas are towns too. A small town in a name is believed unaided only where most data centers are.
_LARGEST_MARKETS = frozenset({"US", "CA", "GB", "IE", "DE", "FR", "NL", "CH", "SE", "NO", "FI", "DK", "AU", "JP"})
_SIZEABLE = 100_000  # people
_MOST_SENTENCES = 60
_MOST_SUBTITLE_SPACES = 5
_BEFORE_A_TOWN = re.compile(r"(?: in| at| à| en| em|,)(?= [A-ZÀ-Ž])")
_NAME_AND_COMMA = re.compile(r" ([A-ZÀ-Ž][\w'’-]{2,30}(?: [A-ZÀ-Ž][\w'’-]{2,30})?),")
_LINKING_WORDS = re.compile(r" (?:the )?(?:(?:historic|vibrant|thriving|heart of|suburb of|downtown) )+")


@dataclass
class Setting:
    """The words that may say where one site is."""

    name: str
    code: str
    naming: Naming
    lead: list[Line]  # its opening lines, from its heading on
    lines: list[Line]  # all of its own
    titles: list[str]  # the page's title, for its subject
    above: list[str]  # the headings over its region, the nearest first
    url: str = ""


def find_towns(setting: Setting, page_countries: Callable[[], set[str]]) -> list[Candidate]:
    """Weigh each town that is named for the site. The best comes first, and each value is a Town."""
    candidates = _merged(_sightings(setting))
    for candidate in candidates:
        _weigh(candidate, *_own_features(candidate, setting, page_countries))
    markets = [other for other in candidates if other.score >= STATED and _has(other, _IN_HEADINGS)]
    for candidate in candidates if markets else ():
        _compare_with_headings(candidate, markets)
    exact = [other.value for other in candidates if other.score >= STATED and _is_pointed_to(other)]
    for candidate in candidates:
        if any(_lies_in(town, candidate.value) for town in exact):
            _weigh(candidate, "only_the_market")
    return ranked(candidates)


def _weigh(candidate: Candidate, *features: str) -> None:
    candidate.features += features
    scorers("site")["town"].weigh(candidate)


def _merged(sightings: Iterator[tuple[Town, str, str]]) -> list[Candidate]:
    """Make one candidate of all the mentions of a town."""
    by_name: dict[str, Candidate] = {}
    for town, feature, quote in sightings:
        candidate = by_name.setdefault(places.town_key(town.name), Candidate("city", town, quote))
        if town.country and not candidate.value.country:
            candidate.value = town
        is_echo = feature in _IN_HEADINGS and _has(candidate, _IN_HEADINGS)  # a title only repeats the name
        if feature not in candidate.features and not is_echo:
            candidate.features.append(feature)
    return list(by_name.values())


def _compare_with_headings(candidate: Candidate, markets: list[Candidate]) -> None:
    """Weigh a town against those in the headings: it may lie in one, or one of the two is a mistake."""
    town: Town = candidate.value
    if any(_lies_in(town, market.value) for market in markets):
        _weigh(candidate, "in_named_market")
    if not all(town.is_far_from(market.value) for market in markets):
        return
    is_plain = town.country or town.population >= _SIZEABLE
    if is_plain and _has(candidate, ("under_label", "in_subtitle")):
        for market in markets:  # "Black Mesa", in Casper, WY
            _weigh(market, "contradicted")
    else:
        _weigh(candidate, "far_from_heading")


def _has(candidate: Candidate, features: tuple[str, ...]) -> bool:
    return any(name in candidate.features for name in features)


def _is_pointed_to(candidate: Candidate) -> bool:
    is_whole_in_name = "in_name" in candidate.features and "part_of_longer_name" not in candidate.features
    return is_whole_in_name or _has(candidate, (*_POINTED_TO, "in_first_sentence"))


def _lies_in(town: Town, market: Town) -> bool:
    """A heading often names the nearest big city, and not the site's own town."""
    is_smaller = town.population * 2 < market.population
    near = town.countries_near(market)
    if near:
        is_smaller = min(city.population for city in town.cities if city.country in near) * 2 < market.population
    return town.name != market.name and is_smaller and (bool(near) or not town.cities)


def _own_features(candidate: Candidate, setting: Setting, page_countries: Callable[[], set[str]]) -> list[str]:
    town: Town = candidate.value
    if town.country:
        return ["with_its_region"]
    if not town.cities:
        return ["not_in_gazetteer"]
    features = []
    if town.population < WELL_KNOWN:
        features.append("little_known")
        if town.countries & page_countries():
            features.append("country_agrees")
    elif town.population < _SIZEABLE and set(candidate.features) <= set(_IN_HEADINGS):
        likely = {city.country for city in town.cities if city.population >= WELL_KNOWN}
        if likely.isdisjoint(_LARGEST_MARKETS) and likely.isdisjoint(page_countries()):
            features += [] if _is_used_as_place(town, setting) else ["may_be_only_a_name"]
    if town.population < LARGE_CITY and not _has(candidate, _POINTED_TO):
        if _is_in_longer_name(town, candidate.quote, setting):
            features.append("part_of_longer_name")
        if " " in town.name and Line(town.name).has("estate"):
            features.append("names_an_estate")
    return features


def _is_used_as_place(town: Town, setting: Setting) -> bool:
    uses = [f" {word} {town.name}" for word in ("in", "à", "en", "em")]
    return any(use in line.text for line in setting.lines for use in uses)


def _is_in_longer_name(town: Town, heading: str, setting: Setting) -> bool:
    """As Brent is in "London Brent Cross"."""
    before, _, after = heading.partition(town.name)
    touching = before.split()[-1:] if before.endswith(" ") else []
    touching += after.split()[:1] if after.startswith(" ") else []
    for word in touching:
        is_a_name = word.isalpha() and word.istitle() and word.lower() in setting.naming.distinctive_words(heading)
        if is_a_name and not find_terms(word) and not is_suffix(word.lower()):
            other = town_at(word, 0)
            if other is None or other.population < LARGE_CITY:
                return True
    return False


def _sightings(setting: Setting) -> Iterator[tuple[Town, str, str]]:
    """Yield each mention of a town, with the feature that says where it stands, and a quote."""
    yield from _under_labels(setting)
    later = [line for line in setting.lines if line not in setting.lead[:80] and not line.is_short]
    sentences = [sentence for line in setting.lead if line.has("located") for sentence in line.sentences()]
    sentences += [line.sentences()[0] for line in later[:_MOST_SENTENCES] if _opens_with_place(line)]
    for sentence in sentences[:_MOST_SENTENCES]:
        yield from _said_to_be_in(sentence, setting)
    yield from _in_subtitle(setting)
    yield from _in_first_sentence(setting)
    headings = [line.text for line in setting.lead[:1] if line.is_short and line.text != setting.name]
    named = [("in_name", setting.name), *[("in_title", text) for text in (*setting.titles, *headings)]]
    named += [("in_url", text) for text in _confirmed_path(setting)]
    for feature, text in named:
        for town in _towns_in_name(text, setting):
            yield town, feature, text
            yield from _after_market(town, setting)
    for text in setting.above:
        towns = _towns_in_name(text, setting)
        if towns:
            yield from ((town, "in_heading_above", text) for town in towns if len(towns) == 1)
            break


def _opens_with_place(line: Line) -> bool:
    return find_terms(line.text[:60]).has("located")


def _towns_in_name(text: str, setting: Setting) -> list[Town]:
    """Without the operator's own name, unless that is part of a longer one."""
    return [town for town in towns_in(text[:200]) if town.name.lower() not in setting.naming.operator_words]


def _under_labels(setting: Setting) -> Iterator[tuple[Town, str, str]]:
    for value, quote in worded_values(setting.lines, "address", "site_address", "town"):
        name = re.split(r"[,(]", value)[0].strip()
        if not address_words.could_be_a_town(name) and not places.cities_named(name):
            continue
        town = town_at(value, 0)
        if town and town.name == name:
            yield town, "under_label", quote
        known = place_at(name, 0)
        is_area = town is None and known is not None and known.text == name
        if not is_area and _is_plain_name(name) and _is_confirmed(name, setting.lead):
            is_known_nearby = town is not None and town.name == name and town.country
            if not is_known_nearby and not _is_in_market(town, setting):
                yield Town(name), "under_label", quote


def _is_plain_name(name: str) -> bool:
    """Tell whether unknown words could be a village's name, as "Eastern Creek" could and "Data Center" not."""
    terms = find_terms(name)
    return not terms or (" " in name and all(term.name in ("estate", "compass", "not_a_town") for term in terms))


def _is_in_market(town: Town | None, setting: Setting) -> bool:
    markets = _towns_in_name(setting.name, setting)
    return town is not None and not any(town.is_far_from(market) for market in markets)


def _is_confirmed(name: str, lead: list[Line]) -> bool:
    """A suburb that the gazetteer lacks, or knows only abroad, counts if the prose also puts the site there."""
    return any(line.text.startswith(name, term.end + 1) for line in lead for term in line.terms.named("located"))


def _said_to_be_in(sentence: Line, setting: Setting) -> Iterator[tuple[Town, str, str]]:
    for term in sentence.terms.named("located").longest()[:5]:
        filler = _LINKING_WORDS.match(sentence.text, term.end)
        end = filler.end() - 1 if filler else term.end
        town = town_after(sentence, end) or _village_at(sentence, end)
        if town and not _places_something_else(sentence, term, setting):
            following = sentence.text[end + 1 + len(town.name) :][:2]
            feature = "in_first_sentence" if following in ("’s", "'s") else "said_to_be_in"
            yield town, feature, sentence.quote(term.start, end + len(town.name))


def _places_something_else(sentence: Line, verb: Term, setting: Setting) -> bool:
    """As in "businesses based in Leeds", and in "FRA2, our site in Hanau" on the page of FRA1."""
    if sentence.terms.between(verb.start - 40, verb.end).has("office", "neighbour", "company", "distance"):
        return True
    is_a_noun = sentence.terms.between(verb.start, verb.end).has("site", "campus")  # "an enterprise facility in"
    outsiders = sentence.terms.between(0, verb.start).named("outsider")
    if not is_a_noun and any(term.end >= verb.start - 2 for term in outsiders):
        return True
    codes = [code.text for code in setting.naming.codes(sentence.text) if verb.start - 50 < code.end <= verb.start]
    if not (setting.code and codes):
        return False
    return code_key(codes[-1]) != code_key(setting.code) and not is_within(codes[-1], setting.code)


def _village_at(sentence: Line, end: int) -> Town | None:
    """Find one that the gazetteer lacks, by its being placed: "in Jawczyce, 10 km from Warsaw"."""
    found = _NAME_AND_COMMA.match(sentence.text, end)
    if not found or not address_words.could_be_a_town(found[1]):
        return None
    known = place_at(found[1], 0)
    if known and known.text == found[1]:
        return None
    if not _is_plain_name(found[1]):
        return None
    wider = place_at(sentence.text, found.end() + 1)
    if wider and wider.known.regions:
        return Town(found[1])
    is_placed = sentence.terms.between(found.end(), found.end() + 22).has("distance")
    return Town(found[1]) if is_placed or (wider and wider.known.country) else None


def _in_subtitle(setting: Setting) -> Iterator[tuple[Town, str, str]]:
    """Find a town on a line of its own near the heading, such as "Iver, Buckinghamshire"."""
    is_a_card = not setting.titles and not setting.url
    nearby = setting.lines[:12] if is_a_card else setting.lead[1:2]
    for line in nearby:
        if line.text == setting.name or not line.is_short or line.text.count(" ") > _MOST_SUBTITLE_SPACES:
            continue
        town = town_at(line.text, 0)
        if town is None or line.is_label or (line.leads_away and not is_a_card):
            continue
        if town.name != line.text and not town.country:
            continue
        following = setting.lead[2:3] if not (town.country or is_a_card) else []
        if not any(other.is_short and (other.has_figure or town_at(other.text, 0)) for other in following):
            yield town, "in_subtitle", line.text


def _in_first_sentence(setting: Setting) -> Iterator[tuple[Town, str, str]]:
    """As in "Our campus stands on a former airfield in Keflavík", or "at Woodlands Park, Iver, Buckinghamshire"."""
    paragraph = next((line for line in setting.lead if line.is_prose), None)
    if paragraph is None:
        return
    sentence = paragraph.sentences()[0]
    if is_about_company(sentence) or sentence.has("office", "neighbour", "cloud_access"):
        return
    for link in _BEFORE_A_TOWN.finditer(sentence.text, 0, 400):
        town = town_after(sentence, link.end())
        is_elsewhere = sentence.terms.between(link.start() - 22, link.start()).has(
            "buildings", "many_sites", "outsider"
        )
        if town and (town.country or link[0] not in (",", " at")) and not is_elsewhere:
            yield town, "in_first_sentence", sentence.quote(link.start(), link.end() + len(town.name))
            return


def _after_market(market: Town, setting: Setting) -> Iterator[tuple[Town, str, str]]:
    """The "Tokyo Inzai campus" is in Inzai."""
    for line in setting.lead:
        at = line.text.find(f"{market.name} ", 0, 2500)
        while at >= 0:
            start = at + len(market.name) + 1
            town = town_at(line.text, start)
            if town and _lies_in(town, market):
                end = start + len(town.name)
                if line.terms.between(end, end + 13).has("site", "campus"):
                    yield town, "after_market", line.quote(at, end)
                    return
            at = line.text.find(f"{market.name} ", start, 2500)


def _confirmed_path(setting: Setting) -> Iterator[str]:
    """Yield the URL's last two parts, where the opening text has the same words."""
    for part in reversed(urlsplit(setting.url).path.strip("/").split("/")[-2:]):
        name = part[:40].replace("-", " ").title()
        if name and any(name in line.text for line in setting.lead):
            yield name
