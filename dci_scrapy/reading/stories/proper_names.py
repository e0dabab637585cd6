"""Joins a sentence's words into the names of companies, places and people."""

from dci_scrapy.reading.stories.capitals import Capitals
from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.place_words import join_places, join_villages
from dci_scrapy.reading.stories.terms import NEVER_IN_NAMES, PARTS_OF_NAMES, PREPOSITIONS, VERBS
from dci_scrapy.reading.stories.words import Word, any_has, word_at
from dci_scrapy.text.place_names import look_up

_FOLLOW_A_NAME = PREPOSITIONS | VERBS | {"future", "auxiliary", "comma", "possessive", "legal_form", "and"}
# Capitalised words that are all in the vocabulary are a name ("New Era"), unless one has such a term.
_OF_INSTITUTIONS = ("authority", "estate", "plan", "consent", "campus", "plot", "review", "phase", "region", "site")
# A name whose last word has one of these terms gets the term `ends in <term>`.
_ENDINGS = frozenset({"county", "counties", "township", "authority", "name_tail", "estate", "street", "campus"})
_ENDINGS |= {"other_site", "landscape", "building_trade"}
_LINKS = (" ", "-", " & ", "'", ". ")
_LARGE_TOWN = 15_000  # people
_METROPOLIS = 500_000
_MOST_WORDS = 7


def join_names(text: str, words: list[Word], lexicon: Lexicon, witness: str | None) -> list[Word]:
    """Return the words with each name as one word, which has the term `name`."""
    words = join_places(text, words)
    words = _Joiner(text, words, Capitals(words, lexicon, witness)).joined()
    return join_villages(text, words, lexicon)


def _is_place_of(word: Word, population: int) -> bool:
    """Tell whether the word names a region, a country, or a town of this size."""
    known = look_up(word.text)
    if known is None:
        return False
    return not known.towns or bool(known.regions or known.country) or known.towns[0].population >= population


class _Joiner:
    """Finds each run of name words, from `first` up to but without `end`."""

    def __init__(self, text: str, words: list[Word], capitals: Capitals) -> None:
        self.text = text
        self.words = words
        self.capitals = capitals

    def joined(self) -> list[Word]:
        result: list[Word] = []
        first = 0
        while first < len(self.words):
            end = first + 1
            if first and self.words[first].text.islower():
                result.append(self.words[first])
            elif self._institution_end(first):
                end = self._institution_end(first)
                result.append(self._name(first, end))
            elif self.capitals.is_name_word(first) or self._opens_name(first):
                while self._goes_on(first, end):
                    end += 1
                end = self._with_tail(first, end)
                result += self._split(first, end)
            else:
                result.append(self.words[first])
            first = end
        return result

    def _at(self, index: int) -> Word:
        return word_at(self.words, index)

    def _link(self, index: int) -> str:
        """Return what joins a word to the one before, or nothing if it cannot stand in a name."""
        if index >= len(self.words):
            return ""
        between = self.text[self.words[index - 1].end : self.words[index].start]
        return between if between in _LINKS else ""

    def _institution_end(self, first: int) -> int:
        """Find the end of a name that holds a place's, such as "University of Bonn". Return 0 for any other."""
        if not self.words[first].has("institution") or not self.words[first].text.istitle():
            return 0
        last = first + 2 if self._at(first + 1).has("of") else first + 1
        return last + 1 if self.capitals.is_name_word(last) and not self._at(last).has("developer") else 0

    def _opens_name(self, index: int) -> bool:
        """Tell whether a listed word begins a name, as in "Digital Halo" and "Project Heron"."""
        word, following = self.words[index], self._at(index + 1)
        is_adjective = word.has("ordinary") and self.capitals.tell(index + 1) and not self.capitals.lexicon.head_first
        if not (is_adjective or word.has("codename", "name_tail", "works")) or not word.text[:1].isupper():
            return False
        is_known = not self._link(index + 1) or following.has("developer") or look_up(following.text)
        if word.has("codename"):
            may_open = self.capitals.tell(index + 1) or not is_known
        else:
            may_open = index == 0 and not is_known and not word.has("acronym", "sites")
        return may_open and self.capitals.is_name_word(index + 1)

    def _goes_on(self, first: int, index: int) -> bool:
        link = self._link(index)
        if not link or index - first >= _MOST_WORDS:
            return False
        before, word = self.words[index - 1], self.words[index]
        if link == "-":  # but not "Frankfurt-Sossenheim" or "Google-linked"
            if before.has("developer") and (word.has("developer") or not word.terms):
                return False
            is_part = not word.terms or self.capitals.is_name_word(index)
            return is_part and not _is_place_of(before, _LARGE_TOWN)
        if self.capitals.are_witnessed(before, word):
            return not word.has(*NEVER_IN_NAMES, *VERBS)
        is_second_company = link == " & " and (index - first > 1 or self._are_two_companies(index))
        if is_second_company or not self.capitals.is_name_word(index):
            return False
        return self.capitals.tell(index) or before.has("codename") or not self._are_two_names(index)

    def _are_two_companies(self, index: int) -> bool:
        """Tell "Acme & Birch plan" from "Marks & Spencer plans"."""
        following = self._at(index + 1)
        if any_has(self.words[index - 1 : index + 1], "developer"):
            return True
        lexicon = self.capitals.lexicon
        if not lexicon.title_case or not following.has(*VERBS):  # only English shows the plural by no ending
            return False
        verb = following.text.split()[0]
        return verb != "to" and not verb.endswith(lexicon.finite_endings)

    def _are_two_names(self, index: int) -> bool:
        """Where capitals tell nothing, a known name beside another word is a name by itself."""
        pair = self.words[index - 1 : index + 1]
        if any_has(pair, "developer", "vendor", "place"):
            return True
        if self._at(index + 1).has("legal_form"):
            return False
        least = 0 if self.capitals.lexicon.capital_nouns else _LARGE_TOWN
        return any(_is_place_of(word, least) for word in pair)

    def _with_tail(self, first: int, end: int) -> int:
        """Take in words such as "County", "Data Centers" or "Energy", where they close the name."""
        following = self._at(end)
        if self._link(end) and following.has("county", "township") and following.text.istitle():
            return end if self.capitals.lexicon.capital_nouns else end + 1
        if self._link(end) and following.has("campus") and " " in following.text and following.text.istitle():
            return end + 1  # "Calvert Technology Campus"
        longer = end
        while self._link(longer) and self.words[longer].text[:1].isupper():
            if not self.words[longer].has("name_tail", "site", "street"):
                break
            longer += 1
        return longer if longer > end and self._is_own_tail(first, end, longer) else end

    def _is_own_tail(self, first: int, end: int, longer: int) -> bool:
        """Tell "Kestrel Data Centers Opens" from "Ohio Data Centers Face" and "Google Power Deal"."""
        last, tail, following = self.words[end - 1], self.words[longer - 1], self._at(longer)
        if following.has("legal_form"):
            return True
        if tail.has("street") or not following.has(*_FOLLOW_A_NAME):
            return False
        is_subject = following.has(*VERBS, "to") or self.capitals.lexicon.head_first
        if tail.has("site"):
            return is_subject and self.capitals.tell(end) and not look_up(last.text) and not last.has("developer")
        if self.capitals.tell(end):
            return True
        if _is_place_of(last, _LARGE_TOWN):
            return first == 0 and is_subject and not tail.has("sites") and not last.has("developer")
        return not last.has("developer")

    def _split(self, first: int, end: int) -> list[Word]:
        """Make the run one name, or a place and the words around it: "West Texas"."""
        run = self.words[first:end]
        own = [
            at
            for at, word in enumerate(run)
            if not word.terms or word.has("developer", "vendor", "place", *PARTS_OF_NAMES)
        ]
        if not own:
            return [self._name(first, end)] if self._is_name_of_listed_words(first, run) else run
        start, stop = own[0], own[-1] + 1
        inner = self._name(first + start, first + stop)
        if _stands_apart(inner, run[:start] + run[stop:]):
            return [*run[:start], inner, *run[stop:]]
        if len(run) > 1 and self._at(first - 1).has("in", "near"):  # "in Mäntsälä Finland", "in US Midwest"
            known = look_up(run[-1].text)
            if known and (known.country or known.area_country):
                return [self._name(first, end - 1), self._name(end - 1, end)]
        return [self._name(first, end)]

    def _is_name_of_listed_words(self, first: int, run: list[Word]) -> bool:
        if len(run) == 1:
            return self._at(first - 1).has("in") and look_up(run[0].text) is not None
        return not any_has(run, *_OF_INSTITUTIONS)

    def _name(self, first: int, end: int) -> Word:
        opening, last = self.words[first], self.words[end - 1]
        terms = {"name"} | (opening.terms & {"developer", "vendor", "occupier", "renter"})
        terms.update(term for term in last.terms if term.startswith("ends in "))
        if last is not opening:
            terms |= opening.terms & {"codename"}
            if opening.has("county"):  # "County Meath"
                terms.add("begins with county")
            if last.has("campus"):  # the name is also its phrase's noun
                terms |= last.terms & {"campus", "site"}
            terms.update(f"ends in {term}" for term in last.terms & _ENDINGS)
        has_inner_capital = not opening.text.isupper() and not opening.text[1:].islower() and not opening.has("place")
        is_plainly_a_name = has_inner_capital or opening.has("developer", "vendor")
        if not is_plainly_a_name and not any(map(self.capitals.tell, range(first, end))):
            terms.add("doubtful")
        return Word(self.text[opening.start : last.end], opening.start, last.end, frozenset(terms))


def _stands_apart(inner: Word, around: list[Word]) -> bool:
    """Tell "West Texas" and "Hanau City Council" from "East Windsor" and "Jane Street"."""
    if not around or any_has(around, "name_tail", "codename", "county", "township", "article"):
        return False
    is_its_own = any_has(around, "authority", "estate")
    return inner.has("developer") or _is_place_of(inner, 0 if is_its_own else _METROPOLIS)
