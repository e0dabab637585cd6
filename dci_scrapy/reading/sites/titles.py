"""Finds the lines that could name a site, and the evidence that each heads one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.names import is_numbered_building, is_suffix, words_of
from dci_scrapy.reading.sites.places import WELL_KNOWN, is_wide_area, known_town_in, town_at, towns_in
from dci_scrapy.reading.sites.subject import Subject, is_headline
from dci_scrapy.text.codes import find_codes, letters_of

Facts = dict[int, set[str]]  # by line number: `address`, and the fields that the line's figures could fill

SITE_ZONES = (Zone.CONTENT, Zone.SITES, Zone.ASIDE)
_MOST_WORDS = 8
_REACH = 8  # lines from a title within which its first facts come
_HEADING_REACH = 30
_TITLE_TAGS = ("summary", "dt", "button", "strong", "b", "th", "label", "a")
_INLINE_NAME = re.compile(r"([^\W\d_][^:|(–—]{1,50}?)(?::| \|| \(| [-–—]|,(?= \d)|(?= \d[\d.,]*\+? ?MW)) ?")
_LEAD_IN = re.compile(r"([^\W\d_][^:,.–—]{1,40}?)(?::| [-–—]) ")  # a name that opens a paragraph
_LONGEST_ROW = 160  # characters
_PRICE = re.compile(r"(?i)(?:[$€£] ?\d|\d ?(?:€|EUR|CHF)).{0,16}(?:/|\b(?:per|pro|par|por|mtl)\b)")
_NOT_A_NAME = (
    *("topic", "own_section", "address", "office", "contact", "onward", "button", "legal", "footer_link"),
    *("it_power", "utility_power", "other_power", "some_power", "hall_area", "building_area", "land_area"),
    *("some_area", "other_area", "pue", "racks", "status", "operational", "under_construction", "planning"),
    *("announced", "total", "available", "future", "live", "offering", "other_page", "many_sites", "in_numbers"),
    *("full_build", "potential", "opened", "opening", "company_count", "town", "postcode", "country_label"),
    *("from_grid", "for_it", "renewable", "cooling", "about", "trade", "structure", "site", "campus", "unbuilt"),
    "buildings",
    "praise",
)


@dataclass(eq=False)
class Region:
    """A title that may name a site, and the lines that go with it."""

    title: Line
    name: str
    features: list[str]
    facts: set[str] = field(default_factory=set)
    lines: list[Line] = field(default_factory=list)
    group: "list[Region]" = field(default_factory=list)  # the titles that are set like it, itself included
    context: list[Line] = field(default_factory=list)  # headings above it, which may name its town or country
    score: float = 0.0

    @property
    def is_part(self) -> bool:
        return "names_a_part" in self.features

    @property
    def is_certain(self) -> bool:
        """Tell whether the name alone shows it to be a site's."""
        return "has_code" in self.features or "numbered_name" in self.features

    def as_candidate(self) -> Candidate:
        return scorers("site")["title"].weigh(Candidate("name", self.name, self.title.text, self.features))


def find_titles(lines: list[Line], facts: Facts, subject: Subject, lead: list[Line]) -> Iterator[Region]:
    """Yield each line that could name a site, with the evidence of its own words."""
    ahead = {number - back for number in facts for back in range(-1, _REACH + 1)}
    farther = {number - back for number in facts for back in range(_HEADING_REACH + 1)}
    for line in lines:
        is_page_heading = line is subject.heading or (
            line in lead[:1] and subject.names_one_site and subject.is_named_by(line.text)
        )
        if line.zone not in SITE_ZONES or is_page_heading:
            continue
        is_marked = bool(line.heading or line.is_key)
        if not (
            line.number in ahead or (is_marked and line.number in farther) or (line.is_few_words and line.has_digit)
        ):
            continue
        name = _name_in(line, lines, facts)
        features = _name_features(name, line, subject) if name else None
        if features is not None:
            yield Region(line, name, features)


def _name_in(line: Line, lines: list[Line], facts: Facts) -> str:
    """The line's words if they could be a title, or the name that opens a line of facts."""
    if line.pair or line.is_pair:
        return ""
    if line.number in facts:
        if len(find_codes(line.text)) > 1:
            return ""
        if len(line.text) > _LONGEST_ROW or line.text.endswith("."):
            lead_in = _LEAD_IN.match(line.text)
            return lead_in[1] if lead_in and not Line(lead_in[1]).has_figure else ""
        opening = _INLINE_NAME.match(line.text)
        name = line.first_part or (opening[1] if opening else "")
        return "" if Line(name).has_figure or ("address" in facts[line.number] and not opening) else name
    if not line.is_short or line.has_figure or (line.text.endswith((".", "?", "!")) and not line.heading):
        return ""
    previous = lines[line.number - 1]
    if line.number and not line.heading and previous.is_only("address", "town", "country_label", "status"):
        return ""
    label, colon, value = line.text.partition(": ")
    is_labelled_value = colon and (value[0].isdigit() or Line(label).has(*_NOT_A_NAME))
    return "" if is_labelled_value and not line.heading else line.text.rstrip(":.")


def _name_features(name: str, line: Line, subject: Subject) -> list[str] | None:
    """Name the evidence that some words are a site's name. None if they cannot be."""
    words = name.split()
    if not words or len(words) > _MOST_WORDS or not (name[0].isupper() or name[0].isdigit()):
        return None
    naming = subject.naming
    title = Line(name)
    codes = naming.codes_in_name(name)
    features = []
    if len(codes) > 1 or title.has("member_of", "office", "onward", "contact") or (not codes and is_headline(name)):
        return None
    if codes and letters_of(codes[0].text) == "DH":  # a data hall
        features.append("names_a_part")
    elif codes and name.count(" ", 0, codes[0].start) < 5:
        features.append("has_code" if len(letters_of(codes[0].text)) > 1 else "has_short_code")
    elif is_numbered_building(name):
        features.append("numbered_building")
    elif title.has("part") and len(words) < 5:
        features.append("names_a_part")
    else:
        features += _plain_name_features(name, title, subject)
        if not features:
            return None
    if line.heading or line.is_key:
        features.append("heading")
    elif line.box is not None and line.box.tag in _TITLE_TAGS:
        features.append("set_apart")
    if name != line.text.rstrip(":."):
        features.append("opens_a_line")
    return features


def _plain_name_features(name: str, title: Line, subject: Subject) -> list[str]:
    naming = subject.naming
    general = {word for term in title.terms.named(*_NOT_A_NAME) for word in words_of(name[term.start : term.end])}
    own_words = [word for word in naming.distinctive_words(name) if word not in general]
    if not own_words or name[0].isdigit():
        return []
    plain_words = [word for word in name.split()[1:] if word.islower() and len(word) > 3 and word not in general]
    has_noun = title.has("site", "campus")
    is_a_topic = bool(set(naming.distinctive_words(name)) & general)
    town = known_town_in(" ".join([word for word in name.split() if word.lower() not in naming.operator_words]))
    has_operator = not naming.operator_words.isdisjoint(words_of(name))
    if (
        title.has("many_sites", "own_section", "topic")
        or len(plain_words) > 1
        or (is_a_topic and not (town or has_noun))
    ):
        return []
    if (
        is_suffix(own_words[-1])
        and "," not in name
        and " of " not in name
        and (town or has_operator or (has_noun and len(own_words) == 1))
    ):
        return ["numbered_name"]
    if town:
        return ["names_a_town", *(["has_site_noun"] if has_noun else [])]
    if plain_words:
        return []
    if is_wide_area(name):
        return ["names_an_area"]
    return ["has_site_noun"] if has_noun else ["other_name"]


def shape_of(region: Region, lines: list[Line], facts: Facts) -> Hashable:
    """What like titles have in common: their markup or, where there is none, the kind of line that follows."""
    title = region.title
    box = title.box
    if region.is_part or "numbered_building" in region.features:
        return region.features[0]
    if title.is_key or box is None:
        return "key", box and box.depth
    first_class = "".join(filter(str.isalpha, box.classes.partition(" ")[0]))
    markup = (box.tag, title.heading, first_class, box.depth, "opens_a_line" in region.features)
    following = lines[title.number + 1] if title.number + 1 < len(lines) else title
    if title.heading or first_class or not {"set_apart", "opens_a_line"}.isdisjoint(region.features):
        return markup
    return markup, _form(following, lines, facts)


def _form(line: Line, lines: list[Line], facts: Facts) -> Hashable:
    if line.is_label and line.number + 1 in facts:
        line = lines[line.number + 1]
    if line.number in facts:
        return "address" if "address" in facts[line.number] else "figure"
    if line.is_prose:
        return "prose"
    if line.has("status", "operational", "under_construction", "planning", "announced"):
        return "status"
    if line.has("address", "town") or (line.is_short and towns_in(line.text)):
        return "place"
    return "".join(filter(str.isalpha, line.text))


def weigh_group(group: list[Region], lines: list[Line], facts: Facts, subject: Subject, lead: list[Line]) -> None:
    """Score titles that are set alike, by the facts that follow each and by how alike those are."""
    ends = [region.title.number for region in group[1:]] + [len(lines)]
    for region, end in zip(group, ends, strict=True):
        region.group = group
        region.facts = _first_facts(region, lines, facts, end)
    counts: dict[str, set[str]] = defaultdict(set)
    for region in group:
        for fact in region.facts:
            counts[fact].add(region.name)
    has_certain = any(region.is_certain and region.facts for region in group)
    for region in group:
        alike = max([len(counts[fact]) for fact in region.facts], default=0)
        region.features += _fact_features(region, alike, has_certain, lines, lead)
        region.features += _setting_features(region, lines, subject)
        region.score = scorers("site")["title"].score(region.features)
    if any(region.score >= STATED and "repeated" in region.features for region in group):
        for region in group:
            if region.score < STATED and "repeated" in region.features:
                region.features.append("set_like_a_site")
                region.score = scorers("site")["title"].score(region.features)


def _first_facts(region: Region, lines: list[Line], facts: Facts, end: int) -> set[str]:
    title = region.title
    if "opens_a_line" in region.features:
        return set(facts.get(title.number, ()))
    is_marked = title.heading or title.is_key or "set_apart" in region.features
    found: set[str] = set()
    for line in lines[title.number + 1 : min(end, title.number + (_HEADING_REACH if is_marked else _REACH) + 1)]:
        is_tile = line.number in facts or line.is_label
        if line.zone is not title.zone or (0 < line.heading < title.heading and not is_tile):
            break
        if line.depth < title.depth or (not found and not is_marked and line.number - title.number > _REACH // 2):
            break
        found |= facts.get(line.number, set())
    if not found and title.number and lines[title.number].depth > lines[title.number - 1].depth:
        found = set(facts.get(title.number - 1, ()))  # a card whose figure stands above its name
    return found


def _fact_features(region: Region, alike: int, has_certain: bool, lines: list[Line], lead: list[Line]) -> list[str]:
    facts = region.facts
    features = []
    if not facts:
        features.append("no_facts")
    if alike > 1:
        features.append("repeated")
    if alike > 2:
        features.append("repeated_often")
    if has_certain and not region.is_certain and (alike > 1 or region.title.is_key):
        features.append("set_like_a_code")
    if "address" in facts:
        features.append("has_address")
    if len(facts) > 1:
        features.append("several_facts")
    if not facts.isdisjoint({"itCapacityMw", "totalPowerMw", "technicalSpaceSqm"}):
        features.append("has_telling_figure")
    title = region.title
    nearby = lines[title.number : title.number + _REACH]
    if title.leads_away or any(line.is_few_words and line.has("onward") for line in nearby):
        features.append("leads_on")
    if alike < 2 and not region.is_certain and not region.is_part:
        first_word = region.name.split()[0].strip(",")
        earlier = [line for line in lead if line.number < title.number]
        is_subtitle = bool(earlier) and not any(line.is_prose or line.has_figure for line in earlier)
        is_subtitle = is_subtitle and not (title.heading and earlier[0].is_only("many_sites", "our_sites"))
        if is_subtitle or any(first_word in line.text for line in earlier):
            features.append("part_of_opening")
    if (region.is_part or "numbered_building" in region.features) and len(region.group) < 2:
        features.append("lone_part")
    return features


def _setting_features(region: Region, lines: list[Line], subject: Subject) -> list[str]:
    """Name what tells a site from a product with a name and a size."""
    if not region.facts or region.is_certain:
        return []
    title = region.title
    nearby = lines[max(0, title.number - 1) : title.number + 5]
    features = []
    if any(_PRICE.search(line.text) for line in lines[title.number : title.number + _REACH] if line.is_short):
        features.append("has_price")
    is_unplaced = "names_a_town" not in region.features and "address" not in region.facts
    if is_unplaced and any(line is not title and is_a_place(line) for line in nearby):
        features.append("has_place")
    if "other_name" in region.features and "leads_on" not in region.features:
        following = lines[min(title.number + 1, len(lines) - 1)]
        is_unmarked = not (title.heading or title.is_key) and {"set_apart", "opens_a_line"}.isdisjoint(region.features)
        if "repeated" not in region.features:
            features.append("lone_plain_name")
        elif is_unmarked and following.is_prose and region.name not in following.text:
            features.append("unmarked_before_prose")
        elif not subject.is_campus and subject.names_one_site and (subject.code or Line(subject.name).has("site")):
            features.append("on_a_sites_page")
    if subject.is_plural or title.zone is Zone.SITES:
        features.append("on_a_list")
    elif "other_name" in region.features and is_unplaced and "has_place" not in features and not subject.is_campus:
        if Line(subject.name).has("offering", "other_page"):
            features.append("could_be_a_product")
    return features


def is_a_place(line: Line) -> bool:
    """Tell whether a line only says where: "Leeds", "Casper, WY" or "Location: Bergen"."""
    if not line.is_short or line.has_digit:
        return False
    words = line.text.rpartition(": ")[2]
    town = town_at(words, 0)
    if town is None:
        return is_wide_area(words)
    return bool(town.country) or (town.name == words and town.population >= WELL_KNOWN)
