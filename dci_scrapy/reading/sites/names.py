"""How sites are named: by a code, by a town and a number, or as "Building 2"."""

import re
from typing import NamedTuple

from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.vocabulary import WORD
from dci_scrapy.text.codes import GENERIC_LETTERS, Code, code_key, find_codes, letters_of

_COMMON_WORDS = frozenset(
    "the our in of and at data center centre dc de do da des du la le el em en im colocation".split()  # noqa: SIM905
)
_SUFFIX_WORDS = frozenset(
    "north south east west nord süd sud ost ouest norte sur sul oeste one two three four "  # noqa: SIM905
    "i ii iii iv v vi vii viii ix".split()
)
_NOT_A_LONGER_NAME = r"(?! (?!Data|Campus)[A-Z][a-z]+\b[^:])"
_COMPASS_POINT = rf"(?:North|South|East|West|Nord|Süd|Sud|Ost)(?: (?:One|Two|Three|\d))?\b{_NOT_A_LONGER_NAME}"
_NOT_IN_A_LIST = r"(?!,? ?&? ?\d\b(?![.,]\d| ?MW)| and \d\b)"
_NOT_A_FIGURE = r"(?![.,:/-]\d|[%+]| \d{3}\b(?! ?MW)| ?(?:[MGk]W|km|mi|ms|ha\b|acre|hect|year|data hall))"
_SUFFIX = re.compile(rf" (?:{_COMPASS_POINT}|\d\d?\b{_NOT_IN_A_LIST}{_NOT_A_FIGURE}|(?:I{{1,3}}|IV|VI{{0,3}})\b)")
_SPACED_CODE = re.compile(r"(?<![\w-])([A-Z]{2,4}) (\d{1,2})(?=$| [A-Z][a-z]| [-–|(]|[:)])")
_NAME_ENDS = re.compile(r"$|:| [-–—(|]")


class Named(NamedTuple):
    """A site's name or code where it stands in a line."""

    text: str
    start: int
    end: int


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def words_in_terms(line: Line, *names: str) -> set[str]:
    """The words of a line that belong to terms of these names."""
    words = set()
    for term in line.terms.named(*names):
        words.update(words_of(line.text[term.start : term.end]))
    return words


def is_suffix(word: str) -> bool:
    """Tell whether a word tells siblings apart, as in "London 5" and "London East"."""
    return word.isdigit() or word in _SUFFIX_WORDS


def is_numbered_building(name: str) -> bool:
    return Line(name).is_only("numbered_building")


class Naming:
    """Reads site names on one operator's pages, where the operator's own name is no part of them."""

    def __init__(self, operator_words: frozenset[str]) -> None:
        self.operator_words = operator_words
        self._distinctive: dict[str, list[str]] = {}

    def distinctive_words(self, text: str) -> list[str]:
        """The words that tell this site from the operator's others."""
        if text not in self._distinctive:
            self._distinctive[text] = self._without_common_words(text)
        return self._distinctive[text]

    def _without_common_words(self, text: str) -> list[str]:
        for term in reversed(find_terms(text).named("site", "campus", "many_sites").longest()):
            text = text[: term.start] + text[term.end :]
        words = [word for word in words_of(text) if word not in _COMMON_WORDS]
        return [word for word in words if word not in self.operator_words or is_suffix(word)]

    def names_operator(self, text: str) -> bool:
        return not self.operator_words.isdisjoint(words_of(text))

    def without_operator(self, text: str) -> str:
        return " ".join([word for word in text.split() if word.lower() not in self.operator_words])

    def codes(self, text: str, *, with_short: bool = False) -> list[Code]:
        """Find a text's codes. One letter and a number is more often a road, and "DATA4" may be the company."""
        found = [code for code in find_codes(text) if with_short or len(letters_of(code.text)) > 1]
        return [code for code in found if not self.operator_words.issuperset(words_of(code.text))]

    def codes_in_name(self, name: str) -> list[Code]:
        """In a heading, `S3` and `FRA 1` are codes too."""
        codes = self.codes(name, with_short=True)
        spaced = None if codes or name.count(" ") > 4 else _SPACED_CODE.search(name)
        if spaced and (spaced[0] == name or not name.isupper()):
            is_a_word = spaced[1].lower() in self.operator_words or not find_codes(spaced[1] + spaced[2])
            if not is_a_word and not find_terms(spaced[0]).has("part", "topic", "continent"):
                return [Code(spaced[0], *spaced.span())]
        return codes

    def key(self, name: str) -> str:
        """One spelling for all the ways in which a page names a site."""
        codes = self.codes_in_name(name)
        if codes and letters_of(codes[0].text) not in GENERIC_LETTERS:
            return code_key(codes[0].text)
        if codes:  # Paris DC2 is not Lyon DC2
            return " ".join([*self.distinctive_words(name.replace(codes[0].text, "")), code_key(codes[0].text)])
        return " ".join(self.distinctive_words(name) or words_of(name))

    def stems(self, name: str) -> list[str]:
        """The words of a name that its siblings would share: "London", for London 4."""
        telling = self.operator_words.union(self.distinctive_words(name)) - _COMMON_WORDS
        words = [word for word in WORD.findall(name) if word[0].isupper() and len(word) > 3]
        return [word for word in words if word.lower() in telling and not is_suffix(word.lower())][:3]


def siblings_named(text: str, stems: list[str]) -> list[Named]:
    """Find the names that are a stem and a suffix, such as "London 5" and "Milton Keynes East"."""
    found: list[Named] = []
    for stem in stems:
        at = text.find(stem)
        while at >= 0 and len(found) < 20:
            suffix = _SUFFIX.match(text, at + len(stem))
            if suffix:
                earlier = [len(other) + 1 for other in stems if text.endswith(f"{other} ", 0, at)]
                start = at - max(earlier, default=0)
                found.append(Named(text[start : suffix.end()], start, suffix.end()))
            at = text.find(stem, at + 1)
    return found


def numbered_buildings(line: Line) -> list[Named]:
    """Find "Building 2" as a heading or a caption. In a sentence it is a part of the site, and no more."""
    if not line.is_short or not line.has("numbered_building"):
        return []
    terms = line.terms.named("numbered_building")
    return [
        Named(line.text[:end], 0, end) for _, start, end in terms if start == 0 and _NAME_ENDS.match(line.text, end)
    ]
