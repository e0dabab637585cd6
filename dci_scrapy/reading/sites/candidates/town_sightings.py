"""Finds each mention of a town that may be a site's, apart from in its address."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from dci_scrapy.reading.sites.candidates.setting import Setting
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.measurements import is_about_company
from dci_scrapy.reading.sites.places import Town, place_at, town_after, town_at, towns_in
from dci_scrapy.reading.vocabulary import Term
from dci_scrapy.text import address_words, places
from dci_scrapy.text.codes import code_key, is_within

_BEFORE_A_TOWN = re.compile(r"(?: in| at| à| en| em|,)(?= [A-ZÀ-Ž])")
_NAME_AND_COMMA = re.compile(r" ([A-ZÀ-Ž][\w'’-]{1,30}(?: [A-ZÀ-Ž][\w'’-]{2,30})?),")
_LINKING_WORDS = re.compile(r" (?:the )?(?:(?:historic|vibrant|thriving|heart of|suburb of|downtown) )+")
_VILLAGE_TERMS = {"estate", "compass", "not_a_town"}  # that the name of one may hold
_MOST_SENTENCES = 60
_MOST_VERBS = 5  # in one sentence
_LONGEST_SUBTITLE = 6  # words
# Characters:
_LONGEST_NAME = 200
_LONGEST_FOLDER = 40
_PARAGRAPH_OPENING = 60
_SENTENCE_REACH = 400
_LINE_REACH = 2500
_SUBJECT_BEFORE = 40  # from a noun to the verb that places it
_CODE_BEFORE = 50
_COMMA_AND_SPACE = 2
_NEXT_WORDS = 22
_NOUN_AFTER = 13  # " data center"


class Sighting(NamedTuple):
    """A mention of a town, with the feature that says where it stands."""

    town: Town
    feature: str
    quote: str


def find_sightings(setting: Setting) -> Iterator[Sighting]:
    """Yield the mentions, with those that make the best quotes first."""
    for value, quote in worded_values(setting.lines, "address", "site_address", "town"):
        for town in _towns_of_value(value, setting):
            yield Sighting(town, "under_label", quote)
    for sentence in _placing_sentences(setting):
        yield from _said_to_be_in(sentence, setting)
    yield from _in_subtitle(setting)
    yield from _in_first_sentence(setting)
    yield from _in_headings(setting)
    yield from _in_heading_above(setting)


def _towns_of_value(value: str, setting: Setting) -> Iterator[Town]:
    """Yield what the words under a label such as "Location" could mean."""
    name = re.split(r"[,(]", value)[0].strip()
    if not address_words.could_be_a_town(name) and not places.cities_named(name):
        return

    town = town_at(value, 0)
    if town and town.name == name:
        yield town
    if _may_be_a_suburb(name, town, setting):
        yield Town(name)


def _may_be_a_suburb(name: str, known: Town | None, setting: Setting) -> bool:
    """One that the gazetteer lacks, or knows only abroad, counts if the prose also names it."""
    if not _is_plain_name(name) or not _is_placed_in_prose(name, setting.lead):
        return False
    if known is None:
        return not _is_a_known_place(name)
    if known.name == name and known.country:
        return False
    return any(map(known.is_far_from, _towns_in_name(setting.name, setting)))


def _is_plain_name(name: str) -> bool:
    """Tell whether words could be a village's name, as "Eastern Creek" could and "Data Center" not."""
    terms = {term.name for term in find_terms(name)}
    return not terms or (" " in name and terms <= _VILLAGE_TERMS)


def _is_a_known_place(name: str) -> bool:
    place = place_at(name, 0)
    return place is not None and place.text == name


def _is_placed_in_prose(name: str, lead: list[Line]) -> bool:
    for line in lead:
        for verb in line.terms.named("located"):
            if line.text.startswith(name, verb.end + 1):
                return True
    return False


def _placing_sentences(setting: Setting) -> list[Line]:
    """List the opening text's sentences, and the first of each later paragraph, that may place a site."""
    sentences = []
    for line in setting.lead:
        if line.has("located"):
            sentences += line.sentences()

    lead = set(setting.lead)
    later = [line for line in setting.lines if not line.is_short and line not in lead]
    for line in later[:_MOST_SENTENCES]:
        if find_terms(line.text[:_PARAGRAPH_OPENING]).has("located"):
            sentences.append(line.sentences()[0])
    return sentences[:_MOST_SENTENCES]


def _said_to_be_in(sentence: Line, setting: Setting) -> Iterator[Sighting]:
    for verb in sentence.terms.named("located").longest()[:_MOST_VERBS]:
        filler = _LINKING_WORDS.match(sentence.text, verb.end)
        space = filler.end() - 1 if filler else verb.end
        town = town_after(sentence, space) or _village_at(sentence, space)
        town = town or _town_after_district(sentence, space)
        if town is None or _places_something_else(sentence, verb, setting):
            continue
        end = max(space, sentence.text.find(town.name, space) - 1) + len(town.name)
        is_a_district = sentence.text.startswith(("’s", "'s"), end + 1)  # "in London's Docklands"
        feature = "in_first_sentence" if is_a_district else "said_to_be_in"
        yield Sighting(town, feature, sentence.quote(verb.start, end))


def _places_something_else(sentence: Line, verb: Term, setting: Setting) -> bool:
    """As in "businesses based in Leeds", and in "FRA2, our site in Hanau" on the page of FRA1."""
    terms = sentence.terms
    if terms.between(verb.start - _SUBJECT_BEFORE, verb.end).has("office", "neighbour", "company", "distance"):
        return True

    outsiders = terms.between(0, verb.start).named("outsider")
    follows_outsider = any(term.end >= verb.start - _COMMA_AND_SPACE for term in outsiders)
    is_a_noun = terms.between(verb.start, verb.end).has("site", "campus")
    if follows_outsider and not is_a_noun:  # unlike "an enterprise facility in"
        return True
    return bool(setting.code) and _follows_other_code(sentence, verb, setting)


def _follows_other_code(sentence: Line, verb: Term, setting: Setting) -> bool:
    for code in reversed(setting.naming.codes(sentence.text)):
        if verb.start - _CODE_BEFORE < code.end <= verb.start:
            is_own = code_key(code.text) == code_key(setting.code) or is_within(code.text, setting.code)
            return not is_own
    return False


def _village_at(sentence: Line, space: int) -> Town | None:
    """Find one that the gazetteer lacks, by its being placed: "in Jawczyce, 10 km from Warsaw"."""
    found = _NAME_AND_COMMA.match(sentence.text, space)
    if found is None:
        return None
    name = found[1]
    if not address_words.could_be_a_town(name) or _is_a_known_place(name) or not _is_plain_name(name):
        return None

    wider = place_at(sentence.text, found.end() + 1)
    has_its_area = wider is not None and bool(wider.known.regions or wider.known.country)
    has_a_distance = sentence.terms.between(found.end(), found.end() + _NEXT_WORDS).has("distance")
    return Town(name) if has_its_area or has_a_distance else None


def _town_after_district(sentence: Line, space: int) -> Town | None:
    """Find the town of "in Gangnam-gu, Seoul"."""
    district = _NAME_AND_COMMA.match(sentence.text, space)
    if district is None or _is_a_known_place(district[1]):
        return None
    return town_at(sentence.text, district.end() + 1)


def _in_subtitle(setting: Setting) -> Iterator[Sighting]:
    """Find a town on a line of its own near the heading, such as "Iver, Buckinghamshire"."""
    for line in setting.subtitles:
        town = town_at(line.text, 0) if _could_be_a_subtitle(line, setting) else None
        if town is None:
            continue
        without_county = line.text.partition(", Co")[0]  # "Arklow, Co. Wicklow"
        is_alone = town.name == without_county and not _opens_a_list(setting)
        if is_alone or town.country:
            yield Sighting(town, "in_subtitle", line.text)


def _could_be_a_subtitle(line: Line, setting: Setting) -> bool:
    if line.text == setting.name or line.is_label:
        return False
    if line.leads_away and not setting.is_a_card:
        return False
    return line.is_short and line.word_count <= _LONGEST_SUBTITLE


def _opens_a_list(setting: Setting) -> bool:
    """Under a page's heading, a town followed by a figure or another town is an entry's name."""
    if setting.is_a_card:
        return False
    following = [line for line in setting.lead[2:3] if line.is_short]
    return any(line.has_figure or town_at(line.text, 0) for line in following)


def _in_first_sentence(setting: Setting) -> Iterator[Sighting]:
    """As in "Our campus stands on an airfield in Keflavík", or "at Oak Park, Iver, England"."""
    paragraph = next((line for line in setting.lead if line.is_prose), None)
    if paragraph is None:
        return
    sentence = paragraph.sentences()[0]
    if is_about_company(sentence) or sentence.has("office", "neighbour", "cloud_access"):
        return

    for link in _BEFORE_A_TOWN.finditer(sentence.text, 0, _SENTENCE_REACH):
        town = town_after(sentence, link.end())
        needs_its_region = link[0] in (",", " at")
        if town is None or (needs_its_region and not town.country):
            continue
        before = sentence.terms.between(link.start() - _NEXT_WORDS, link.start())
        if not before.has("buildings", "many_sites", "outsider"):
            quote = sentence.quote(link.start(), link.end() + len(town.name))
            yield Sighting(town, "in_first_sentence", quote)
            return


def _in_headings(setting: Setting) -> Iterator[Sighting]:
    for feature, text in _headings(setting):
        for town in _towns_in_name(text, setting):
            yield Sighting(town, feature, text)
            yield from _after_market(town, setting.lead)


def _headings(setting: Setting) -> Iterator[tuple[str, str]]:
    """Yield the name, the titles, and the URL's last parts if the opening text has their words."""
    yield "in_name", setting.name
    for title in setting.titles:
        yield "in_title", title
    for line in setting.lead[:1]:
        if line.is_short and line.text != setting.name:
            yield "in_title", line.text

    folders = urlsplit(setting.url).path.strip("/").split("/")
    for folder in reversed(folders[-2:]):
        name = folder[:_LONGEST_FOLDER].replace("-", " ").title()
        if name and any(name in line.text for line in setting.lead):
            yield "in_url", name


def _in_heading_above(setting: Setting) -> Iterator[Sighting]:
    """The nearest heading that names any town counts, if it names only one."""
    for text in setting.above:
        towns = _towns_in_name(text, setting)
        if len(towns) == 1:
            yield Sighting(towns[0], "in_heading_above", text)
        if towns:
            return


def _towns_in_name(text: str, setting: Setting) -> list[Town]:
    """Without the operator's own name, unless that is part of a longer one."""
    towns = towns_in(text[:_LONGEST_NAME])
    return [town for town in towns if town.name.lower() not in setting.naming.operator_words]


def _after_market(market: Town, lead: list[Line]) -> Iterator[Sighting]:
    """The "Tokyo Inzai campus" is in Inzai."""
    opening = f"{market.name} "
    for line in lead:
        start = line.text.find(opening, 0, _LINE_REACH)
        while start >= 0:
            after = start + len(opening)
            town = town_at(line.text, after)
            if town and town.lies_in(market):
                end = after + len(town.name)
                if line.terms.between(end, end + _NOUN_AFTER).has("site", "campus"):
                    yield Sighting(town, "after_market", line.quote(start, end))
                    return
            start = line.text.find(opening, after, _LINE_REACH)
