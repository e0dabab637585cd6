"""Tells which of a sentence's words can be part of a name.

A capital shows a name in the middle of most sentences. It shows nothing at the start of one, in a
Title Case headline or in German, so there a word must also be missing from the vocabulary.
"""

import re

from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.terms import DEEDS, NEVER_IN_NAMES, NOUNS, PARTS_OF_NAMES, VERBS
from dci_scrapy.reading.stories.words import Word, word_at
from dci_scrapy.text.place_names import look_up

_CAPITAL = re.compile(r"[a-z]{0,3}[A-ZÀ-ÖØ-ÞĀ-Ž]|\d+[a-z]?[A-Z][A-Za-z]*$")  # also xAI and 4iG


class Capitals:
    """The capitals of one sentence.

    `witness` is None where they show names. Otherwise it is text whose spelling shows them.
    """

    def __init__(self, words: list[Word], lexicon: Lexicon, witness: str | None) -> None:
        self.words = words
        self.lexicon = lexicon
        self.witness = witness

    def tell(self, index: int) -> bool:
        """Say whether a capital at this word would show a name."""
        return self.witness is None and index > 0 and not self.words[index - 1].has("colon", "break")

    def are_witnessed(self, first: Word, second: Word) -> bool:
        """Say whether the story's text writes these two words of its headline with their capitals."""
        return second.text.istitle() and f"{first.text} {second.text}" in (self.witness or "")

    def is_name_word(self, index: int) -> bool:
        word = word_at(self.words, index)
        if word.text.islower():  # a brand spelled without capitals may open a headline
            return index == 0 and not word.terms and word_at(self.words, 1).has(*VERBS)
        if not _CAPITAL.match(word.text):
            return False
        if word.has("developer", "vendor", "place"):
            return True
        if self.tell(index):
            return self._is_name_by_its_capital(index)
        if word.terms - PARTS_OF_NAMES or f" {word.text.lower()} " in (self.witness or ""):
            return False
        return not self._is_common_noun(index)

    def _is_name_by_its_capital(self, index: int) -> bool:
        word, following = self.words[index], word_at(self.words, index + 1)
        if word.has("article") and self.lexicon.head_first:  # "El Marqués"
            return self.is_name_word(index + 1)
        if word.has("continent"):  # "Helios Nordic Energy"
            return following.has("name_tail")
        if word.has(*NEVER_IN_NAMES) or (word.has("company") and self.words[index - 1].has("site")):
            return False
        # Some headlines are only partly in Title Case.
        is_adverb = word.has("ordinary") and word.text.endswith(self.lexicon.verb_endings)
        is_verb = word.has(*DEEDS) and not word.has(*NOUNS) and word.text.endswith(self.lexicon.finite_endings)
        return not (is_adverb or is_verb)

    def _is_common_noun(self, index: int) -> bool:
        """Know a German noun by its last part or its ending, and give it that part's meaning."""
        word = self.words[index]
        if not self.lexicon.capital_nouns or not word.text.istitle():
            return False
        terms = self.lexicon.terms_of_compound(word.text.lower())
        if not terms:
            is_introduced = word_at(self.words, index - 1).has("company", "near", "district")
            if is_introduced or not word.text.endswith(self.lexicon.noun_endings):
                return False
        if look_up(word.text) or word_at(self.words, index + 1).has("legal_form"):
            return False
        word.terms = terms or frozenset({"ordinary"})
        return True
