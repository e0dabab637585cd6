"""A sentence as words, clauses and noun phrases, which is as much grammar as the reader has."""

from functools import cached_property
from typing import Literal

from dci_scrapy.reading.stories.clauses import mark_clauses
from dci_scrapy.reading.stories.lexicon import NO_TERMS, Lexicon
from dci_scrapy.reading.stories.phrases import Phrase, noun_phrases
from dci_scrapy.reading.stories.proper_names import join_names
from dci_scrapy.reading.stories.words import NOTHING, Word, any_has, cut_into_words

Part = Literal["title", "lead", "body", "dateline"]

QUOTE_WORDS = 10
_QUOTE_MARGIN = 2  # words on each side of a value
_QUOTATION_MARKS = ("'", '"')
_NO_PHRASE = Phrase([NOTHING])


class Sentence:
    """One sentence of a story. It is parsed only when its words are first asked for.

    `witness` is None where capitals show names. Otherwise it is text whose spelling shows them.
    """

    def __init__(self, text: str, part: Part, number: int, lexicon: Lexicon, witness: str | None) -> None:
        self.text = text
        self.part = part
        self.number = number  # the headline is 0
        self.lexicon = lexicon
        self.witness = witness

    @cached_property
    def words(self) -> list[Word]:
        words = cut_into_words(self.text, self.lexicon)
        words = join_names(self.text, words, self.lexicon, self.witness)
        mark_clauses(words)
        return words

    @cached_property
    def terms(self) -> frozenset[str]:
        return NO_TERMS.union(*[word.terms for word in self.words])

    @cached_property
    def phrases(self) -> list[Phrase]:
        return noun_phrases(self.words, self.lexicon)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return NO_TERMS.union(*[phrase.kinds for phrase in self.phrases])

    @cached_property
    def _phrase_by_word(self) -> dict[Word, Phrase]:
        return {word: phrase for phrase in self.phrases for word in phrase.words}

    def has(self, *terms: str) -> bool:
        return not self.terms.isdisjoint(terms)

    def is_about(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def having(self, *terms: str) -> list[Word]:
        if self.terms.isdisjoint(terms):
            return []
        return [word for word in self.words if not word.terms.isdisjoint(terms)]

    def beside(self, word: Word, steps: int) -> Word:
        """Return the word so many steps after this one, or before it if `steps` is negative."""
        words, index = self.words, word.index + steps
        return words[index] if word is not NOTHING and 0 <= index < len(words) else NOTHING

    def before(self, word: Word, reach: int) -> list[Word]:
        """Return up to `reach` words before this one in its clause, the nearest first."""
        earlier = self.words[max(0, word.index - reach) : word.index]
        return [other for other in reversed(earlier) if other.clause == word.clause]

    def after(self, word: Word, reach: int) -> list[Word]:
        later = self.words[word.index + 1 : word.index + 1 + reach]
        return [other for other in later if other.clause == word.clause]

    def has_before(self, word: Word, reach: int, *terms: str) -> bool:
        """Tell whether one of the `reach` words before this one, in its clause, has one of the terms."""
        return self.has(*terms) and any_has(self.before(word, reach), *terms)

    def has_after(self, word: Word, reach: int, *terms: str) -> bool:
        return self.has(*terms) and any_has(self.after(word, reach), *terms)

    @cached_property
    def names(self) -> set[str]:
        return {word.text for word in self.having("name")}

    def names_after(self, preposition: str) -> set[str]:
        """Return the names that this preposition leads to, such as Turin for `in`."""
        return {word.text for word in self.having("name") if self.phrase_of(word).preposition.has(preposition)}

    def phrase_of(self, word: Word) -> Phrase:
        """Return the phrase that holds a word. A word outside any is an empty phrase by itself."""
        return self._phrase_by_word.get(word) or Phrase([word])

    def phrase_before(self, phrase: Phrase) -> Phrase:
        """Return the phrase that this one's preposition hangs on."""
        return self.phrase_of(self.beside(phrase.preposition, -1))

    def phrase_after(self, phrase: Phrase, *prepositions: str) -> Phrase:
        """Return the phrase that hangs on this one by one of these prepositions."""
        link = self.beside(phrase.words[-1], 1)
        while link.is_inserted and not phrase.words[-1].is_inserted:  # "10 gigawatts (GW) of solar"
            link = self.beside(link, 1)
        if link.has(*prepositions):
            for later in self.phrases:
                if later.preposition is link:
                    return later
        return _NO_PHRASE

    def is_quoted(self, word: Word) -> bool:
        """Tell whether a word stands alone in quotation marks, as a nickname does."""
        return self.text.endswith(_QUOTATION_MARKS, 0, word.start) and self.text.startswith(_QUOTATION_MARKS, word.end)

    def quote(self, first: Word, last: Word) -> str:
        """Return the text from one word to another, cut to the words nearest the first."""
        words = self.text[min(first.start, last.start) : max(first.end, last.end)].split()
        return " ".join(words[:QUOTE_WORDS] if first.start <= last.start else words[-QUOTE_WORDS:])

    def quote_around(self, word: Word) -> str:
        """Return a word with its neighbours on each side."""
        margin = min(_QUOTE_MARGIN, max(0, QUOTE_WORDS - len(word.text.split())) // 2)
        before = self.text[: word.start].split(" ")[-margin - 1 :]
        after = self.text[word.end :].split(" ")[: margin + 1]
        quote = " ".join(before) + self.text[word.start : word.end] + " ".join(after)
        return " ".join(quote.split()[:QUOTE_WORDS])
