"""What a page is about: its name, its code, and whether it is one site, a campus or a list."""

import re
from dataclasses import dataclass
from functools import lru_cache

from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.names import Naming, is_suffix, words_in_terms, words_of
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.text.codes import code_key, find_codes, letters_of

MAX_NAME_WORDS = 10
NAME_ENDINGS = (" Data Center", " Data Centre", " Datacenter", " Campus")
DATED_OR_ASKING = re.compile(r"\b20\d\d$|\?$")

_NUMBERS = re.compile(r"(?<=[a-z] )\d\d?(?:(?:,? |, ?| ?& ?| and )\d\d?)*\b")
_GENERAL_TERMS = (
    "offering", "other_page", "trade", "topic", "own_section", "our_sites", "this_site", "praise",
)  # fmt: skip
_FILLER_WORDS = frozenset({"as", "a", "for"})
_LONGEST_SUBTITLE = 3  # words
_MOST_TELLING_WORDS = 2  # in the name of a site that also names a topic


@dataclass
class Subject:
    """The site, campus or list that a page is about."""

    name: str
    naming: Naming
    method: str = "heading"  # or "title"
    heading: Line | None = None  # the line that the name was read from
    code: str = ""
    code_quote: str = ""
    is_campus: bool = False
    is_slogan: bool = False  # the page has no better name than its slogan

    @property
    def key_words(self) -> list[str]:
        return self.naming.distinctive_words(self.name)

    @property
    def numbers(self) -> list[str]:
        """Those of "London 4" or "Paris 5 & 6"."""
        found = _NUMBERS.search(self.name)
        return re.findall(r"\d+", found[0]) if found else []

    @property
    def lacks_code(self) -> bool:
        """Tell whether a code could still be found. A heading with several has none of its own."""
        return not (self.code or self.is_campus)

    @property
    def is_plural(self) -> bool:
        return not self.code and is_plural_name(self.name, self.naming)

    @property
    def is_generic(self) -> bool:
        """Tell whether the name could head any operator's page, as "Colocation" could."""
        if self.code:
            return False
        return self.is_slogan or is_generic_name(self.name, self.naming)

    @property
    def names_one_site(self) -> bool:
        if self.code:
            return True
        if self.is_plural or self.is_generic:
            return False
        return not is_wide_area(self.name, with_markets=not self.is_campus)

    def has(self, *terms: str) -> bool:
        """Tell whether the name holds a term of one of these names."""
        return find_terms(self.name).has(*terms)

    def is_mentioned_in(self, text: str) -> bool:
        """Tell whether a text has any of the words that set the name apart."""
        lowered = text.lower()
        return any(word in lowered for word in self.key_words)

    def take_code(self, text: str) -> None:
        """Take a heading's code. Several in one heading name a campus, and none is its own."""
        codes = self.naming.codes_in_name(text)
        if len({code_key(code.text) for code in codes}) > 1:
            self.is_campus = True
        elif codes:
            self.code, self.code_quote = codes[0].text, text
            self.is_campus |= codes[0].is_range

    def is_named_by(self, text: str) -> bool:
        """Tell whether a heading, or a name in the page's data, means this site."""
        codes = find_codes(text)
        if codes and self.code:
            return code_key(self.code) in [code_key(code.text) for code in codes]
        if codes:
            text = text.replace(codes[0].text, "")

        theirs = set(self.naming.distinctive_words(text))
        ours = set(self.key_words)
        shared = theirs & ours
        shares_a_word = any(map(str.isalpha, shared))
        if not shares_a_word or len(shared) < len(theirs) / 2:
            return False
        has_same_suffix = set(filter(is_suffix, theirs)) == set(filter(is_suffix, ours))
        return has_same_suffix or bool(self.code)

    def is_same_site(self, name: str) -> bool:
        """Tell whether a name in the text is this site's, and not a sibling's or a building's."""
        codes = self.naming.codes_in_name(name)
        if codes:
            return self._has_code(code_key(codes[0].text))

        theirs = self.naming.distinctive_words(name)
        adds_no_word = set(theirs) <= set(self.key_words)
        suffixes = list(filter(is_suffix, theirs))
        if not suffixes:
            return bool(theirs) and adds_no_word

        is_numbered = suffixes[-1].isdigit() and not find_terms(name).has("numbered_building")
        if self.code and is_numbered:  # "London 4" is LON4
            spelt_as_code = letters_of(self.code).lower() + suffixes[-1]
            return adds_no_word or spelt_as_code == code_key(self.code)
        return suffixes == list(filter(is_suffix, self.key_words))

    def _has_code(self, key: str) -> bool:
        """The page of "London 4" may write it as LONDON4."""
        is_its_name = len(self.numbers) == 1 and key in code_key(self.name)
        return is_its_name or key == code_key(self.code)


@lru_cache(maxsize=64)
def is_plural_name(name: str, naming: Naming) -> bool:
    """True for "London Data Centres". In "Acme Data Centres London" the plural is the company's."""
    for term in find_terms(name).named("many_sites"):
        rest = name[term.end :]
        if not rest or rest.startswith((" in ", " near ", " across ")):
            return True
        word_before = words_of(name[: term.start])[-1:]
        if naming.operator_words.isdisjoint(word_before):
            return True
    return False


@lru_cache(maxsize=64)
def is_generic_name(name: str, naming: Naming) -> bool:
    """Tell whether a name is only of the trade's words, or is a topic's."""
    if naming.codes_in_name(name):
        return False
    line = Line(name)
    general = words_in_terms(line, *_GENERAL_TERMS) | _FILLER_WORDS
    telling = [word for word in naming.distinctive_words(name) if word not in general]
    if not telling:
        return True
    if len(telling) <= _MOST_TELLING_WORDS and line.has("site", "campus"):
        return False
    return line.has("other_page", "own_section") and not known_town_in(name)


def is_headline(text: str) -> bool:
    """Tell whether a heading is too long for a name, or is worded as a story's."""
    if len(text.split()) > MAX_NAME_WORDS:
        return True
    return bool(DATED_OR_ASKING.search(text)) or find_terms(text).has("story")


def without_slogan(name: str) -> str:
    """Cut "LON1: the heart of the city's networks" at its colon, and drop a full stop."""
    first, _, rest = name.partition(": ")
    if len(rest.split()) > _LONGEST_SUBTITLE:
        name = first
    return name.rstrip(".") if name.count(".") == 1 else name
