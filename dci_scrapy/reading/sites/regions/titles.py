"""Finds the lines that could name a site, and the evidence that each heads one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from dci_scrapy.reading.scoring import STATED, Candidate, features_where, scorers
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.names import is_numbered_building, is_suffix, words_in_terms
from dci_scrapy.reading.sites.places import WELL_KNOWN, is_wide_area, known_town_in, town_at, towns_in
from dci_scrapy.reading.sites.regions.subject import Subject, is_headline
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
_LOWER_CASE_WORD = re.compile(r"(?<= )[a-zß-ÿ]{4,}\b")
_IS_A_PHRASE = re.compile(r",| of ")
_TELLING_FIELDS = frozenset({"itCapacityMw", "totalPowerMw", "technicalSpaceSqm"})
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
    def is_marked(self) -> bool:
        """Tell whether the markup sets the title apart from plain text."""
        return "heading" in self.features or "set_apart" in self.features

    @property
    def is_inline(self) -> bool:
        """Tell whether the name only opens a line, which goes on with the site's facts."""
        return "opens_a_line" in self.features

    @property
    def is_certain(self) -> bool:
        """Tell whether the name alone shows it to be a site's."""
        return "has_code" in self.features or "numbered_name" in self.features

    def weigh(self, *features: str) -> None:
        self.features += features
        self.score = scorers("site")["title"].score(self.features)

    def as_candidate(self) -> Candidate:
        return scorers("site")["title"].weigh(Candidate("name", self.name, self.title.text, self.features))


def find_titles(lines: list[Line], facts: Facts, subject: Subject, lead: list[Line]) -> Iterator[Region]:
    """Yield each line that could name a site, with the evidence of its own words."""
    ahead = {number - back for number in facts for back in range(-1, _REACH + 1)}
    farther = {number - back for number in facts for back in range(_HEADING_REACH + 1)}
    page_heading = subject.heading
    if page_heading is None and lead and subject.names_one_site and subject.is_named_by(lead[0].text):
        page_heading = lead[0]
    for line in lines:
        if line.zone not in SITE_ZONES or line is page_heading or line.pair or line.is_pair:
            continue
        within_reach = farther if line.heading or line.is_key else ahead
        could_be_a_code = line.has_digit and line.is_few_words
        if line.number not in within_reach and line.number not in ahead and not could_be_a_code:
            continue
        name = _opening_name(line, facts[line.number]) if line.number in facts else _whole_name(line, lines)
        features = _name_features(name, subject)
        if features:
            yield Region(line, name, features + _markup_features(line, name))


def _opening_name(line: Line, facts: set[str]) -> str:
    """The name that opens a line of facts, as in "Orion: 24 MW"."""
    if len(find_codes(line.text)) > 1:
        return ""
    is_a_paragraph = len(line.text) > _LONGEST_ROW or line.text.endswith(".")
    opening = (_LEAD_IN if is_a_paragraph else _INLINE_NAME).match(line.text)
    name = opening[1] if opening else ""
    if line.first_part and not is_a_paragraph and (opening or "address" not in facts):
        name = line.first_part
    return "" if Line(name).has_figure else name


def _whole_name(line: Line, lines: list[Line]) -> str:
    """The line's words, if they could be a title."""
    if not line.is_short or line.has_figure:
        return ""
    if line.heading:
        return line.text.rstrip(":.")
    if line.text.endswith((".", "?", "!")):
        return ""
    if line.number and lines[line.number - 1].is_only("address", "town", "country_label", "status"):
        return ""
    label, colon, value = line.text.partition(": ")
    if colon and (value[0].isdigit() or Line(label).has(*_NOT_A_NAME)):
        return ""
    return line.text.rstrip(":")


def _markup_features(line: Line, name: str) -> list[str]:
    is_a_heading = line.heading or line.is_key
    return features_where(
        heading=is_a_heading,
        set_apart=not is_a_heading and line.box is not None and line.box.tag in _TITLE_TAGS,
        opens_a_line=name != line.text.rstrip(":."),
    )


def _name_features(name: str, subject: Subject) -> list[str]:
    """Name the kind of site's name that some words are. The list is empty if they cannot be one."""
    words = name.split()
    if not 0 < len(words) <= _MOST_WORDS or not (name[0].isupper() or name[0].isdigit()):
        return []
    title = Line(name)
    codes = subject.naming.codes_in_name(name)
    if len(codes) > 1 or title.has("member_of", "office", "onward", "contact"):
        return []
    if codes and name.count(" ", 0, codes[0].start) < 5:
        return [_code_feature(codes[0].text)]
    if is_headline(name):
        return []
    if is_numbered_building(name):
        return ["numbered_building"]
    if title.has("part") and len(words) < 5:
        return ["names_a_part"]
    return _plain_name_features(title, subject)


def _code_feature(code: str) -> str:
    letters = letters_of(code)
    if letters == "DH":  # a data hall
        return "names_a_part"
    return "has_code" if len(letters) > 1 else "has_short_code"


def _plain_name_features(title: Line, subject: Subject) -> list[str]:
    name, naming = title.text, subject.naming
    if name[0].isdigit() or title.has("many_sites", "own_section", "topic"):
        return []
    general = words_in_terms(title, *_NOT_A_NAME)
    distinctive = naming.distinctive_words(name)
    own_words = [word for word in distinctive if word not in general]
    plain_words = [word for word in _LOWER_CASE_WORD.findall(name) if word not in general]
    if not own_words or len(plain_words) > 1:
        return []
    has_noun = title.has("site", "campus")
    town = known_town_in(naming.without_operator(name))
    if len(own_words) < len(distinctive) and not (town or has_noun):
        return []
    has_stem = town or naming.names_operator(name) or (has_noun and len(own_words) == 1)
    if has_stem and is_suffix(own_words[-1]) and not _IS_A_PHRASE.search(name):
        return ["numbered_name"]
    if town:
        return features_where(names_a_town=True, has_site_noun=has_noun)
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
    markup = (box.tag, title.heading, first_class, box.depth, region.is_inline)
    following = lines[title.number + 1] if title.number + 1 < len(lines) else title
    if first_class or region.is_marked or region.is_inline:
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
        region.weigh(*_fact_features(region, alike, has_certain, lines))
        region.weigh(*features_where(part_of_opening=alike < 2 and _is_part_of_opening(region, lead)))
        region.weigh(*_setting_features(region, lines, subject))
    repeated = [region for region in group if "repeated" in region.features]
    if any(region.score >= STATED for region in repeated):
        for region in repeated:
            region.weigh(*features_where(set_like_a_site=region.score < STATED))


def _first_facts(region: Region, lines: list[Line], facts: Facts, end: int) -> set[str]:
    title = region.title
    if region.is_inline:
        return set(facts.get(title.number, ()))
    is_marked = region.is_marked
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


def _fact_features(region: Region, alike: int, has_certain: bool, lines: list[Line]) -> list[str]:
    """`alike` is how many titles of its group have one of its kinds of fact."""
    facts, title = region.facts, region.title
    nearby = lines[title.number : title.number + _REACH]
    is_numbered = region.is_part or "numbered_building" in region.features
    return features_where(
        no_facts=not facts,
        repeated=alike > 1,
        repeated_often=alike > 2,
        set_like_a_code=has_certain and not region.is_certain and (alike > 1 or title.is_key),
        has_address="address" in facts,
        several_facts=len(facts) > 1,
        has_telling_figure=facts & _TELLING_FIELDS,
        leads_on=title.leads_away or any(line.is_few_words and line.has("onward") for line in nearby),
        lone_part=is_numbered and len(region.group) < 2,
    )


def _is_part_of_opening(region: Region, lead: list[Line]) -> bool:
    """Tell whether a lone title is only the page's subtitle, or repeats what its opening has said."""
    earlier = [line for line in lead if line.number < region.title.number]
    if region.is_certain or region.is_part or not earlier:
        return False
    first_word = region.name.split()[0].strip(",")
    if any(first_word in line.text for line in earlier):
        return True
    if region.title.heading and earlier[0].is_only("many_sites", "our_sites"):
        return False
    return not any(line.is_prose or line.has_figure for line in earlier)


def _setting_features(region: Region, lines: list[Line], subject: Subject) -> list[str]:
    """Name what tells a site from a product or a slogan with a size under it."""
    if not region.facts or region.is_certain:
        return []
    title = region.title
    nearby = [line for line in lines[max(0, title.number - 1) : title.number + 5] if line is not title]
    following = [line for line in lines[title.number : title.number + _REACH] if line.is_short]
    is_unplaced = "names_a_town" not in region.features and "address" not in region.facts
    has_place = is_unplaced and any(map(is_a_place, nearby))
    is_on_a_list = subject.is_plural or title.zone is Zone.SITES
    features = features_where(
        has_price=any(_PRICE.search(line.text) for line in following),
        has_place=has_place,
        on_a_list=is_on_a_list,
    )
    if "other_name" not in region.features:
        return features
    is_nowhere = is_unplaced and not (has_place or is_on_a_list or subject.is_campus)
    features += features_where(could_be_a_product=is_nowhere and Line(subject.name).has("offering", "other_page"))
    return features + _doubts_of_plain_name(region, lines, subject)


def _doubts_of_plain_name(region: Region, lines: list[Line], subject: Subject) -> list[str]:
    if "leads_on" in region.features:
        return []
    if "repeated" not in region.features:
        return ["lone_plain_name"]
    following = lines[min(region.title.number + 1, len(lines) - 1)]
    if not (region.is_marked or region.is_inline) and following.is_prose and region.name not in following.text:
        return ["unmarked_before_prose"]
    is_one_building = subject.names_one_site and not subject.is_campus
    return features_where(on_a_sites_page=is_one_building and (subject.code or Line(subject.name).has("site")))


def is_a_place(line: Line) -> bool:
    """Tell whether a line only says where: "Leeds", "Casper, WY" or "Location: Bergen"."""
    if not line.is_short or line.has_digit:
        return False
    words = line.text.rpartition(": ")[2]
    town = town_at(words, 0)
    if town is None:
        return is_wide_area(words)
    return bool(town.country) or (town.name == words and town.population >= WELL_KNOWN)
