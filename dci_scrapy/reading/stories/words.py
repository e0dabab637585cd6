"""Cuts a sentence into words: figures, phrases of the vocabulary, other words and punctuation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from dci_scrapy.reading.stories.lexicon import NO_TERMS, Lexicon
from dci_scrapy.text.money import Money, find_money
from dci_scrapy.text.quantities import Quantity, find_areas, find_power

_PIECE = re.compile(r"(?:[A-Z]\.){2,}|\d+(?:[.,]\d+)+|(?<=\w) ?'s\b|(?<=s)'(?= )|\w+(?:[&+.]\w+)*|[,;:()?|]| [-–] |—")
# No site's power is stated to a thousandth of a megawatt, so this mark groups thousands.
_THOUSANDS_OF_MW = re.compile(r"\d([.,])\d{3}[ -]?(?:MW|[Mm][eé]ga)")
_MARKS = {
    ",": frozenset({"comma"}),
    ";": frozenset({"break"}),
    "|": frozenset({"break"}),
    "-": frozenset({"break"}),
    "–": frozenset({"break"}),
    "—": frozenset({"break"}),
    ":": frozenset({"colon"}),
    "?": frozenset({"colon"}),
    "(": frozenset({"bracket"}),
    ")": frozenset({"bracket_end"}),
    "'s": frozenset({"possessive"}),
    "'": frozenset({"possessive"}),
}
_LISTED_PIECES = _MARKS | {str(number): frozenset({"count"}) for number in range(2, 100)}
_LONGEST_SPLIT_VERB = 16  # words between its parts


@dataclass(slots=True, eq=False)
class Word:
    """A word, a listed phrase, a figure or a name. Its terms say what it may mean."""

    text: str
    start: int
    end: int
    terms: frozenset[str] = NO_TERMS
    figure: Quantity | Money | None = None
    index: int = 0  # in its sentence
    clause: int = 0
    is_verb: bool = False
    is_in_side_clause: bool = False  # which gives circumstances, or a second piece of news
    is_inserted: bool = False  # in brackets, or in a description between commas

    def has(self, *terms: str) -> bool:
        return not self.terms.isdisjoint(terms)

    def suffix_of(self, family: str) -> str | None:
        """Return `DE` for the term `nationality DE`."""
        for term in self.terms:
            if term.startswith(f"{family} "):
                return term.partition(" ")[2]
        return None


NOTHING = Word("", 0, 0)  # stands before a sentence's first word and after its last


def any_has(words: Iterable[Word], *terms: str) -> bool:
    """Tell whether one of the words has one of the terms."""
    for word in words:
        if not word.terms.isdisjoint(terms):
            return True
    return False


def any_verb(words: Iterable[Word]) -> bool:
    return any(word.is_verb for word in words)


def word_at(words: list[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else NOTHING


def cut_into_words(text: str, lexicon: Lexicon) -> list[Word]:
    """Take the longest figure or listed phrase at each point, and otherwise one word."""
    pieces = [piece.span() for piece in _PIECE.finditer(text)]
    phrases = _phrases(text, lexicon, {end for _, end in pieces})
    figures = _figures(text, lexicon)
    words: list[Word] = []
    reached = 0
    for start, end in pieces:
        if start < reached:
            continue
        if figures and figures[-1].start < end:
            word = figures.pop()
        elif start in phrases:
            end, terms = phrases[start]
            word = Word(text[start:end], start, end, frozenset(terms))
        else:
            written = text[start:end].strip()
            word = Word(written, start, end, _LISTED_PIECES.get(written, NO_TERMS))
        words.append(word)
        reached = word.end
    _join_split_verbs(words, lexicon)
    return words


def _phrases(text: str, lexicon: Lexicon, word_ends: set[int]) -> dict[int, tuple[int, list[str]]]:
    """Find the longest listed phrase at each offset, with its end and its terms."""
    longest: dict[int, tuple[int, list[str]]] = {}
    for name, start, end in lexicon.vocabulary.find(text):
        if end not in word_ends or (name == "developer" and _takes_in_common_noun(text, start, end)):
            continue
        if start not in longest or end > longest[start][0]:
            longest[start] = (end, [name])
        else:
            longest[start][1].append(name)
    return longest


def _takes_in_common_noun(text: str, start: int, end: int) -> bool:
    """Tell "Prime data centers" and "hyperscale data center" from Prime Data Centers and Hyperscale Data."""
    name = text[start:end]
    if name.lower().endswith(" data"):
        return text[end : end + len(" cent")].lower() == " cent"
    return name.endswith((" data centers", " data centres"))


def _figures(text: str, lexicon: Lexicon) -> list[Word]:
    """Find power, areas and sums, the last first."""
    grouped = _THOUSANDS_OF_MW.search(text) if lexicon.decimal else None
    decimal = "." if grouped and grouped[1] == "," else lexicon.decimal
    found: list[tuple[str, Quantity | Money]] = [("power", power) for power in find_power(text, decimal)]
    found += [("area", area) for area in find_areas(text, lexicon.decimal)]
    found += [("sum", money) for money in find_money(text, dollar="$")]
    words: list[Word] = []
    for term, figure in sorted(found, key=lambda pair: pair[1].start):
        if not words or figure.start >= words[-1].end:
            words.append(Word(figure.text, figure.start, figure.end, frozenset({term}), figure))
    return words[::-1]


def _join_split_verbs(words: list[Word], lexicon: Lexicon) -> None:
    """Give "lehnt" in "lehnt den Plan ab" the meaning of the whole verb."""
    for index, word in enumerate(words):
        endings = lexicon.pairs.get(word.text.lower())
        if not endings:
            continue
        second = _second_part(words, index, endings, lexicon)
        if second is NOTHING:
            continue
        term = endings[second.text.lower()]
        if term == "become":  # its object follows the second part
            word.terms = frozenset({"converts"})
            second.terms = frozenset({term})
        else:
            word.terms = frozenset({term})
            second.terms = frozenset({"auxiliary"})


def _second_part(words: list[Word], first: int, endings: dict[str, str], lexicon: Lexicon) -> Word:
    """Find the rest of a split verb. In German it ends its clause."""
    clause_ends = ["colon", "break"]
    if lexicon.capital_nouns:
        clause_ends.append("comma")
    for index in range(first + 1, min(first + _LONGEST_SPLIT_VERB, len(words))):
        word, following = words[index], word_at(words, index + 1)
        if word.has(*clause_ends):
            break
        if word.text.lower() not in endings:
            continue
        is_last = following is NOTHING or following.has(*clause_ends, "and")
        if is_last or not lexicon.capital_nouns:
            return word
    return NOTHING
