"""Finds the lines whose words could name a site. `title_evidence` weighs them by what follows."""

import re
from dataclasses import dataclass, field

from dci_scrapy.reading.scoring import Candidate, features_where, scorers
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.names import Naming, is_numbered_building, is_suffix, words_in_terms
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.reading.sites.regions.subject import Subject, is_headline
from dci_scrapy.text.codes import find_codes, letters_of

# By line number, what the line could state of a site: `address`, and the fields of its figures.
Facts = dict[int, set[str]]

SITE_ZONES = (Zone.CONTENT, Zone.SITES, Zone.ASIDE)
# Lines from a title within which its first facts come. Markup vouches for a longer way.
PLAIN_REACH = 8
MARKED_REACH = 30

_LONGEST_NAME = 8  # words
_LONGEST_PART_NAME = 4  # words, as in "Phase 2 (under construction)"
_WORDS_BEFORE_CODE = 4  # a code that comes later in a line is only mentioned there
_LONGEST_ROW = 160  # characters; a longer line of facts is a paragraph
_TITLE_TAGS = ("summary", "dt", "button", "strong", "b", "th", "label", "a")
_OPENS_ROW = re.compile(
    r"([^\W\d_][^:|(–—]{1,50}?)(?::| \|| \(| [-–—]|,(?= \d)|(?= \d[\d.,]*\+? ?MW)) ?",
)
_OPENS_PARAGRAPH = re.compile(r"([^\W\d_][^:,.–—]{1,40}?)(?::| [-–—]) ")
_LOWER_CASE_WORD = re.compile(r"(?<= )[a-zß-ÿ]{4,}\b")
_IS_A_PHRASE = re.compile(r",| of ")
# A line with no other words than these terms' is a label, a topic or a button.
_NOT_A_NAME = (
    *("topic", "own_section", "in_numbers", "about", "praise", "offering", "other_page"),
    *("address", "town", "postcode", "country_label", "office", "contact"),
    *("onward", "button", "legal", "footer_link"),
    *("it_power", "utility_power", "other_power", "some_power", "from_grid", "for_it"),
    *("hall_area", "building_area", "land_area", "some_area", "other_area"),
    *("pue", "racks", "buildings", "company_count", "renewable", "cooling"),
    *("status", "operational", "under_construction", "planning", "announced", "unbuilt"),
    *("total", "available", "future", "live", "full_build", "potential", "opened", "opening"),
    *("trade", "structure", "site", "campus", "many_sites"),
)


@dataclass(eq=False)
class Region:
    """A title that may name a site, and the lines that go with it."""

    title: Line
    name: str
    features: list[str]
    facts: set[str] = field(default_factory=set)  # the kinds that come first after the title
    lines: list[Line] = field(default_factory=list)
    group: "list[Region]" = field(default_factory=list)  # the titles set like it, itself included
    context: list[Line] = field(default_factory=list)  # the headings above it, the nearest first
    score: float = 0.0

    def has(self, *features: str) -> bool:
        """Tell whether the title has one of these features."""
        return not set(features).isdisjoint(self.features)

    @property
    def is_part(self) -> bool:
        return self.has("names_a_part")

    @property
    def is_marked(self) -> bool:
        """Tell whether the markup sets the title apart from plain text."""
        return self.has("heading", "set_apart")

    @property
    def is_inline(self) -> bool:
        """Tell whether the name only opens a line, which goes on with the site's facts."""
        return self.has("opens_a_line")

    @property
    def is_certain(self) -> bool:
        """Tell whether the name alone shows it to be a site's."""
        return self.has("has_code", "numbered_name")

    def weigh(self, *features: str) -> None:
        """Add features, and score the title anew."""
        self.features += features
        self.score = scorers("site")["title"].score(self.features)

    def as_candidate(self) -> Candidate:
        candidate = Candidate("name", self.name, self.title.text, self.features)
        return scorers("site")["title"].weigh(candidate)


def find_titles(
    lines: list[Line],
    facts: Facts,
    subject: Subject,
    lead: list[Line],
) -> list[Region]:
    """List each line that could name a site, with the evidence of its own words."""
    near_facts = _lines_before(facts, PLAIN_REACH)
    within_marked_reach = _lines_before(facts, MARKED_REACH)
    page_heading = _page_heading(subject, lead)

    titles = []
    for line in lines:
        if line.zone not in SITE_ZONES or line is page_heading:
            continue
        within_reach = within_marked_reach if line.heading or line.is_key else near_facts
        could_be_a_code = line.has_digit and line.is_few_words
        if line.number not in within_reach and not could_be_a_code:
            continue
        name = _name_in(line, lines, facts)
        features = _name_features(name, subject.naming)
        if features:
            titles.append(Region(line, name, features + _markup_features(line, name)))
    return titles


def _lines_before(facts: Facts, reach: int) -> set[int]:
    """Return the lines that have a fact soon after them, or just before them."""
    numbers: set[int] = set()
    for number in facts:
        numbers.update(range(number - reach, number + 2))
    return numbers


def _page_heading(subject: Subject, lead: list[Line]) -> Line | None:
    """Return the line that heads the whole page, and so no region."""
    if subject.heading:
        return subject.heading
    is_one_place = subject.names_one_site or subject.is_campus
    if lead and is_one_place and subject.is_named_by(lead[0].text):
        return lead[0]
    return None


def _name_in(line: Line, lines: list[Line], facts: Facts) -> str:
    """Return the words of a line that could be a name; empty if there are none."""
    if line.pair or line.is_pair:
        return ""
    if line.number in facts:
        return _opening_name(line, facts[line.number])
    return _whole_name(line, lines)


def _opening_name(line: Line, facts: set[str]) -> str:
    """Return the name that opens a line of facts, as in "Orion: 24 MW"."""
    if len(find_codes(line.text)) > 1:
        return ""

    if len(line.text) > _LONGEST_ROW or line.text.endswith("."):
        opening = _OPENS_PARAGRAPH.match(line.text)
        name = opening[1] if opening else ""
    else:
        opening = _OPENS_ROW.match(line.text)
        name = opening[1] if opening else ""
        # An address may be in several elements too, and its first is no name.
        if line.first_part and (opening or "address" not in facts):
            name = line.first_part

    return "" if Line(name).has_figure else name


def _whole_name(line: Line, lines: list[Line]) -> str:
    """Return the line's words, unless they are a sentence or the value of a label."""
    if not line.is_short or line.has_figure:
        return ""
    if line.heading:
        return line.text.rstrip(":.")
    if line.text.endswith((".", "?", "!")):
        return ""

    previous = lines[line.number - 1]
    if line.number > 0 and previous.is_only("address", "town", "country_label", "status"):
        return ""
    label, colon, value = line.text.partition(": ")
    if colon and (value[0].isdigit() or Line(label).has(*_NOT_A_NAME)):
        return ""
    return line.text.rstrip(":")


def _markup_features(line: Line, name: str) -> list[str]:
    is_a_heading = line.heading or line.is_key
    return features_where(
        heading=is_a_heading,
        set_apart=not is_a_heading and line.tag in _TITLE_TAGS,
        opens_a_line=name != line.text.rstrip(":."),
    )


def _name_features(name: str, naming: Naming) -> list[str]:
    """Name the kind of site's name that some words are. The list is empty if they cannot be one."""
    if not name[:1].isupper() and not name[:1].isdigit():
        return []
    title = Line(name)
    if title.word_count > _LONGEST_NAME or title.has("member_of", "office", "onward", "contact"):
        return []

    codes = naming.codes_in_name(name)
    if len(codes) > 1:
        return []
    if codes and name.count(" ", 0, codes[0].start) <= _WORDS_BEFORE_CODE:
        return [_code_feature(codes[0].text)]

    if is_headline(name):
        return []
    if is_numbered_building(name):
        return ["numbered_building"]
    if title.has("part") and title.word_count <= _LONGEST_PART_NAME:
        return ["names_a_part"]
    return _plain_name_features(title, naming)


def _code_feature(code: str) -> str:
    letters = letters_of(code)
    if letters == "DH":  # a data hall
        return "names_a_part"
    if len(letters) == 1:
        return "has_short_code"
    return "has_code"


def _plain_name_features(title: Line, naming: Naming) -> list[str]:
    """Name the kind of a name that has no code: "London 2", "Leeds", "Kestrel Data Center" or "Orion"."""
    name = title.text
    if name[0].isdigit() or title.has("many_sites", "own_section", "topic"):
        return []

    general = words_in_terms(title, *_NOT_A_NAME)
    distinctive = naming.distinctive_words(name)
    own_words = [word for word in distinctive if word not in general]
    plain_words = [word for word in _LOWER_CASE_WORD.findall(name) if word not in general]
    if not own_words or len(plain_words) > 1:
        return []

    has_noun = title.has("site", "campus")
    has_town = known_town_in(naming.without_operator(name)) is not None
    has_general_word = len(own_words) < len(distinctive)
    if has_general_word and not (has_town or has_noun):
        return []

    is_noun_and_number = has_noun and len(own_words) == 1
    has_stem = has_town or is_noun_and_number or naming.names_operator(name)
    if has_stem and is_suffix(own_words[-1]) and not _IS_A_PHRASE.search(name):
        return ["numbered_name"]
    if has_town:
        return features_where(names_a_town=True, has_site_noun=has_noun)
    if plain_words:
        return []
    if is_wide_area(name):
        return ["names_an_area"]
    if has_noun:
        return ["has_site_noun"]
    return ["other_name"]
