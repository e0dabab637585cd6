"""Joins a sentence's words into the names of companies, places and people.

A capital shows a name in the middle of most sentences. It shows nothing at the start of one, in a
Title Case headline or in German, so there a word must also be missing from the vocabulary.
"""

import re

from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.terms import DEEDS, NOUNS, PREPOSITIONS, VERBS
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text.place_names import is_well_known, look_up, place_at

_NAME = frozenset({"name"})
_NEVER_IN_NAMES = PREPOSITIONS | {
    *("acronym", "month", "nationality", "person", "not_a_party", "continent", "legal_form"),
    *("site", "sites", "article", "auxiliary", "and", "based", "power", "sum", "area", "law"),
}
_ENDS_A_NAME = PREPOSITIONS | VERBS | {"future", "auxiliary", "comma", "possessive", "legal_form", "and"}
_OF_INSTITUTIONS = ("authority", "estate", "plan", "consent", "campus", "plot", "review", "phase", "region")
_CAPITAL = re.compile(r"[a-z]{0,3}[A-ZÀ-ÖØ-ÞĀ-Ž]|\d+[a-z]?[A-Z][A-Za-z]*$")
_LINKS = (" ", "-", " & ", "'", ". ")
_PLACE_REACH = 4  # words within which a place's name has its next capital: "Rosbach vor der Höhe"
_LARGE_TOWN = 15_000
_METROPOLIS = 500_000
_MOST_WORDS = 7


def join_names(text: str, words: list[Word], lexicon: Lexicon, witness: str | None) -> list[Word]:
    """Return the words with each name as one word.

    `witness` is None where capitals show names. Otherwise it is text whose spelling shows them.
    """
    return _Joiner(text, _join_places(text, words), lexicon, witness).joined()


def _join_places(text: str, words: list[Word]) -> list[Word]:
    """Make one word of each place whose name has several, such as "Council Bluffs"."""
    joined: list[Word] = []
    for index, word in enumerate(words):
        if joined and word.start < joined[-1].end:
            continue
        if word.text[:1].isupper() and not word.has("developer", "in", "near", "site", "sites", "acronym"):
            ahead = words[index + 1 : index + 1 + _PLACE_REACH]
            if any(later.text[:1].isupper() for later in ahead):
                word = _whole_place(text, word, ahead) or word
        joined.append(word)
    return joined


def _whole_place(text: str, first: Word, ahead: list[Word]) -> Word | None:
    place = place_at(text, first.start)
    if first.text == "The" and not first.start:
        return None
    if place is None or place.end <= first.end or text[place.end : place.end + 1].isalnum():
        return None
    last = [word for word in ahead if word.end >= place.end][:2]
    if len(last) == 2 and all(word.has("authority") for word in last) and last[0].has("town") and look_up(first.text):
        if not is_well_known(place.text):
            return None  # "Bessemer City Council" is not that of Bessemer City
    rest = look_up(text[first.end + 1 : place.end])
    if rest and rest.towns and place.known.towns and first.has("compass"):
        if rest.towns[0].population > 10 * place.known.towns[0].population and not place.known.regions:
            if rest.towns[0].country not in place.known.countries:
                return None  # "East London" is far more often a part of London
    return Word(place.text, place.start, place.end, frozenset({"name", "place"}))


class _Joiner:
    def __init__(self, text: str, words: list[Word], lexicon: Lexicon, witness: str | None) -> None:
        self.text = text
        self.words = words
        self.lexicon = lexicon
        self.witness = witness

    def joined(self) -> list[Word]:
        result: list[Word] = []
        index = 0
        while index < len(self.words):
            if not self._is_name_word(index) and not self._opens_name(index):
                result.append(self.words[index])
                index += 1
                continue
            end = index + 1
            while self._goes_on(index, end):
                end += 1
            end = self._with_tail(index, end)
            result += self._split(index, end)
            index = end
        return result

    def _at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NOTHING

    def _capital_tells(self, index: int) -> bool:
        return self.witness is None and index > 0 and not self.words[index - 1].has("colon", "break")

    def _is_name_word(self, index: int) -> bool:
        word = self._at(index)
        if word.text.islower():  # a brand spelled without capitals may open a headline
            return index == 0 and not word.terms and self._at(1).has(*VERBS)
        if not _CAPITAL.match(word.text):
            return False
        if word.has("developer", "place"):
            return True
        if word.has("company") and self._at(index - 1).has("site", "colon"):
            return False
        if word.has("continent") and self._capital_tells(index) and self._at(index + 1).has("name_tail"):
            return True
        if word.has("article") and self.lexicon.head_first and self._capital_tells(index):
            return self._is_linked(index + 1) and self._is_name_word(index + 1)  # "El Marqués"
        if not word.terms.isdisjoint(_NEVER_IN_NAMES):
            return False
        if self._capital_tells(index):
            is_adverb = word.text.endswith("ly") and word.has("ordinary")
            is_verb = word.text.endswith("s") and word.has(*DEEDS) and not word.has(*NOUNS)
            return not (is_adverb or is_verb)  # as in a headline that is only partly in Title Case
        if word.terms - {"landscape"} or f" {word.text.lower()} " in (self.witness or ""):
            return False
        return not self._is_common_noun(index)

    def _is_common_noun(self, index: int) -> bool:
        """Know a German noun by its last part or its ending, and give it that part's meaning."""
        word = self.words[index]
        if not self.lexicon.capital_nouns or not word.text.istitle():
            return False
        terms = self.lexicon.terms_of_compound(word.text.lower())
        if not terms and not word.text.endswith(self.lexicon.noun_endings):
            return False
        if look_up(word.text) or self._at(index + 1).has("legal_form"):
            return False
        if not terms and self._at(index - 1).has("company", "near", "district"):
            return False
        word.terms = terms or frozenset({"ordinary"})
        return True

    def _opens_name(self, index: int) -> bool:
        """Tell whether a listed word begins a name, as in "Digital Halo" and "Project Heron"."""
        word = self.words[index]
        if not word.has("name_tail", "codename", "works") or not word.text[:1].isupper() or word.has("sites"):
            return False
        following = self._at(index + 1)
        if not self._is_linked(index + 1) or following.has("developer") or look_up(following.text):
            return word.has("codename") and self._capital_tells(index + 1) and self._is_name_word(index + 1)
        may_open = word.has("codename") or (index == 0 and not word.has("acronym"))
        return may_open and self._is_name_word(index + 1)

    def _is_linked(self, index: int) -> bool:
        if index >= len(self.words):
            return False
        return self.text[self.words[index - 1].end : self.words[index].start] in _LINKS

    def _goes_on(self, first: int, index: int) -> bool:
        if not self._is_linked(index) or index - first >= _MOST_WORDS:
            return False
        before, word = self.words[index - 1], self.words[index]
        if self.text[before.end : word.start] == "-" and not word.terms and not self._is_large_place(before):
            return not before.has("developer")
        if f"{before.text} {word.text}" in (self.witness or "") and word.text.istitle():
            return word.terms.isdisjoint(_NEVER_IN_NAMES | VERBS)
        if not self._is_name_word(index):
            return False
        if self.text[before.end : word.start] == "-":
            return not self._is_large_place(before)  # Frankfurt-Sossenheim
        if self.text[before.end : word.start] == " & " and index - first > 1:
            return False
        if self._capital_tells(index) or before.has("codename"):
            return True
        # Where capitals tell nothing, two known names side by side are two names.
        if before.has("developer", "place") or word.has("developer", "place"):
            return False
        if self.lexicon.capital_nouns:
            return not (look_up(word.text) or look_up(before.text)) or self._at(index + 1).has("legal_form")
        return not (self._is_large_place(word) or self._is_large_place(before))

    def _is_large_place(self, word: Word) -> bool:
        known = look_up(word.text)
        if known is None:
            return False
        return not known.towns or bool(known.regions) or known.towns[0].population >= _LARGE_TOWN

    def _with_tail(self, first: int, end: int) -> int:
        """Take in words such as "Data Centers" or "Energy", where they close the name."""
        if self._is_linked(end) and self.words[end].has("county", "township") and self.words[end].text.istitle():
            return end + 1 if not self.lexicon.capital_nouns else end
        longer = end
        while self._is_linked(longer) and self.words[longer].text[:1].isupper():
            if not self.words[longer].has("name_tail", "site", "street"):
                break
            longer += 1
        last, tail, following = self.words[end - 1], self.words[longer - 1], self._at(longer)
        if longer == end or following.has("legal_form"):
            return longer
        is_subject = following.has(*VERBS, "to")
        if tail.has("site") and not (is_subject and self._capital_tells(end) and not look_up(last.text)):
            return end
        if tail.has("street") or following.terms.isdisjoint(_ENDS_A_NAME):
            return end
        if last.has("developer"):
            return longer if self._capital_tells(end) and not tail.has("site") else end
        if self._is_large_place(last) and not self._capital_tells(end):
            return longer if first == 0 and is_subject and not tail.has("sites") else end
        return longer

    def _split(self, first: int, end: int) -> list[Word]:
        """Make the run one name, or a place and the ordinary words around it: "West Texas"."""
        run = self.words[first:end]
        own = [at for at, word in enumerate(run) if not word.terms or word.has("developer", "place", "landscape")]
        if not own:
            is_name = len(run) > 1 and not any(word.has(*_OF_INSTITUTIONS) for word in run)
            is_town = len(run) == 1 and self._at(first - 1).has("in") and look_up(run[0].text)
            return [self._name(first, end)] if is_name or is_town else run
        start, stop = own[0], own[-1] + 1
        around = run[:start] + run[stop:]
        if around and not any(word.has("name_tail", "codename", "county", "township") for word in around):
            inner = self._name(first + start, first + stop)
            if inner.has("developer") or self._stands_apart(inner, around):
                return [*run[:start], inner, *run[stop:]]
        if len(run) == 2 and run[0].text in ("US", "UK") and is_well_known(run[1].text):
            return [self._name(first, first + 1), self._name(first + 1, end)]
        last = look_up(run[-1].text)
        if len(run) > 1 and last and last.country and self._at(first - 1).has("in", "near"):
            return [self._name(first, end - 1), self._name(end - 1, end)]  # "in Mäntsälä Finland"
        return [self._name(first, end)]

    def _stands_apart(self, inner: Word, around: list[Word]) -> bool:
        """Tell "West Texas" and "Hanau City Council" from "East Windsor" and "Jane Street"."""
        known = look_up(inner.text)
        if known is None:
            return False
        if any(word.has("article") for word in around):
            return False
        if any(word.has("authority", "estate") for word in around):
            return True
        return not known.towns or bool(known.regions or known.country) or known.towns[0].population >= _METROPOLIS

    def _name(self, first: int, end: int) -> Word:
        run = self.words[first:end]
        terms = set(_NAME)
        if run[0].has("developer"):
            terms.add("developer")
        if run[0].has("codename") and len(run) > 1:
            terms.add("codename")
        if len(run) > 1:
            for term in (
                "county",
                "counties",
                "township",
                "authority",
                "name_tail",
                "estate",
                "street",
                "campus",
                "other_site",
                "landscape",
            ):
                if run[-1].has(term):
                    terms.add(f"ends in {term}")
        is_brand = any(map(str.isupper, run[0].text[1:])) and not run[0].text.isupper() and not run[0].has("place")
        if not is_brand and not run[0].has("developer") and not any(map(self._capital_tells, range(first, end))):
            terms.add("doubtful")
        start, stop = run[0].start, run[-1].end
        return Word(self.text[start:stop], start, stop, frozenset(terms))
