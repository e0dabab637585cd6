"""A story as the reader sees it: a headline and sentences, without datelines or a feed's footer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from dci_scrapy.model.record import Qualifier
from dci_scrapy.reading.language_of import language_of
from dci_scrapy.reading.sentences import split_sentences
from dci_scrapy.reading.stories.lexicon import Lexicon, lexicon
from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.sentence import Part, Sentence
from dci_scrapy.reading.stories.terms import DIVIDERS, PREPOSITIONS
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.place_names import look_up

TITLE_MAX = 300
SENTENCE_MAX = 700
TEXT_MAX = 12_000
LEAD_SENTENCES = 3
OPENING_SENTENCES = 8  # all of these are read; a later one only if it has a figure or a site's noun
_MOST_TELLING = 32  # of those later sentences
_MOST_IN_A_PAPER = 120  # a planning paper has one subject throughout
_PAST_REACH = 80  # characters
_WITNESS_CHARS = 3000
_SUBHEADINGS_MAX = 4
_OPENER_CHARS = 20
_SENTENCE_ENDS = (".", "!", "?", '"')
_DATELINE_PARAGRAPHS = 6
_MOST_LOWER_CASE = 2  # words of a dateline: "3 de mayo"

_PLAIN_MARKS = str.maketrans("’‘“”„«»‑\u00a0\u202f", '\'\'"""""-  ')
_SMALL_WORDS = PREPOSITIONS | DIVIDERS
_LONG_WORD = re.compile(r"(?<!-)\b[A-Za-z][a-z]{3,}\b")
_LOWER_WORD = re.compile(r"(?<![\w./@-])[a-zà-ÿ]{2,}\b")
_IN_CAPITALS = re.compile(r"\b[A-ZÀ-Ý]{3,}\b")
_BRACKETS = re.compile(r"\([^)]{0,20}\)")
_YEAR = re.compile(r"(?:19|20)\d\d")
_DIGIT = re.compile(r"\d")
_FEED_FOOTER = re.compile(
    r"(?:\b[A-Z]\w* (?:de )?){0,3}\[(?:…|\.\.\.)\]|Read more\W{0,3}$"
    r"|(?:The post|Der Beitrag|L.article|La entrada|O post) .{0,400}? "
    r"(?:appeared first|erschien zuerst|est apparu en premier|se publicó primero|apareceu primeiro) .{0,100}$"
    r"|The post .{0,200}$"
)
_DATELINES = (
    re.compile(r"^(?=[A-ZÀ-Ý(])(?P<line>.{2,100}?)(?: ?(?:--|[–—►]|\.-) ?| - )"),
    re.compile(r"^(?P<line>[A-Z][^()]{2,40} \([^)]{0,16}\d{4}\)):? "),
    re.compile(r"^(?P<line>\([A-Z][^)]{2,40}\) [^:]{0,16}\d{4})[:,] "),
    re.compile(r"\b(?P<line>[A-Z]{2}[A-Z. ]{1,25},.{3,50}?\d{4}\)?(?: [/(]\w+ ?\w*[/)])?) ?(?:--|[–—-]) ?"),
)
_TOWN_AND_STOP = re.compile(r"(?P<town>[^./]{3,30})(?:/[^.]{3,30})?\. ")


class Finding(NamedTuple):
    """A value, the method that found it and the words that state it."""

    value: Any
    method: str
    quote: str
    qualifier: Qualifier | None = None


@dataclass
class Story:
    """The text of a story, with what is known of where and when it appeared."""

    title: str
    text: str  # one paragraph a line
    medium: str = "article"  # or `feed`, `pdf`, `filing`; every method starts with it
    published: str | None = None
    description: str = ""  # the publisher's own
    declared_language: str = ""
    country: str | None = None  # the publisher's, where its address or locale shows it
    on_topic: bool = False  # the source writes of data centers, so "campus" means one

    @cached_property
    def language(self) -> str | None:
        """The code of the story's language, or None if DCI cannot read it."""
        return language_of(f"{self.title} {self.text[:1000]}", self.declared_language)

    @property
    def lexicon(self) -> Lexicon:
        return lexicon(self.language or "en")

    @cached_property
    def headline(self) -> Sentence:
        text = _plain(self.title[:TITLE_MAX])
        witness = None
        if self.lexicon.capital_nouns or _is_title_case(text, self.lexicon):
            witness = self.text[:_WITNESS_CHARS] if not self.lexicon.capital_nouns else ""
        return Sentence(text, "title", 0, self.lexicon, witness)

    @cached_property
    def _paragraphs(self) -> tuple[list[str], str]:
        """The paragraphs without a feed's footer or their dateline, and the dateline."""
        paragraphs = self.text[:TEXT_MAX].splitlines()
        dateline = ""
        for number, paragraph in enumerate(paragraphs[:_DATELINE_PARAGRAPHS]):
            paragraph = _plain(paragraph)
            if number == len(paragraphs) - 1:
                paragraph = without_footer(paragraph)
            if not dateline:
                paragraph, dateline = _without_dateline(paragraph)
            if not dateline and self.lexicon.local_datelines:
                paragraph, dateline = _without_town_and_stop(paragraph)
            paragraphs[number] = paragraph
        return paragraphs, dateline

    @cached_property
    def dateline(self) -> Sentence:
        recased = _IN_CAPITALS.sub(lambda word: word[0].title(), self._paragraphs[1])
        return Sentence(recased, "dateline", 0, self.lexicon, None)

    def texts(self) -> Iterator[str]:
        """Yield the text of each sentence. Most stories are settled by their first few."""
        for paragraph in self._paragraphs[0]:
            for text in split_sentences(_plain(paragraph).lstrip(".-•* "), self.lexicon.code):
                if text != self.headline.text:
                    yield text[:SENTENCE_MAX]

    @cached_property
    def first_sentences(self) -> list[Sentence]:
        """The lead, and the sentences just after it."""
        texts = list(islice(self.texts(), OPENING_SENTENCES))
        if texts and self._is_second_item(texts[0]):
            del texts[0]
        lead = LEAD_SENTENCES + _count_subheadings(texts)
        return [
            self._sentence(text, number, "lead" if number <= lead else "body") for number, text in enumerate(texts, 1)
        ]

    def _is_second_item(self, text: str) -> bool:
        """Tell whether a subheading turns to other news, as in "While Acme opens a site in Turin"."""
        if text.endswith(_SENTENCE_ENDS):
            return False
        terms = self.lexicon.vocabulary.find(text[:_OPENER_CHARS])
        return any(term.name == "second_item" and term.start == 0 for term in terms)

    @cached_property
    def lead(self) -> list[Sentence]:
        return [sentence for sentence in self.first_sentences if sentence.part == "lead"]

    @property
    def opening(self) -> list[Sentence]:
        return [self.headline, *self.lead]

    def opening_has(self, *terms: str) -> bool:
        return any(sentence.has(*terms) for sentence in self.opening)

    def opening_is_about(self, *kinds: str) -> bool:
        return any(sentence.is_about(*kinds) for sentence in self.opening)

    @property
    def lead_phrases(self) -> list[Phrase]:
        return [phrase for sentence in self.lead for phrase in sentence.phrases]

    @cached_property
    def whole(self) -> list[Sentence]:
        """The headline and every sentence that may hold a fact."""
        telling = []
        for number, text in islice(enumerate(self.texts(), 1), OPENING_SENTENCES, None):
            if self.medium == "pdf" or _DIGIT.search(text) or self.lexicon.mentions_site(text):
                telling.append(self._sentence(text, number, "body"))
        most = _MOST_IN_A_PAPER if self.medium == "pdf" else _MOST_TELLING
        return [self.headline, *self.first_sentences, *telling[:most]]

    def _sentence(self, text: str, number: int, part: Part) -> Sentence:
        is_subheading = part == "lead" and _is_title_case(text, self.lexicon) and not self._has_auxiliary(text)
        capitals_tell = not self.lexicon.capital_nouns and not is_subheading
        return Sentence(text, part, number, self.lexicon, None if capitals_tell else "")

    def _has_auxiliary(self, text: str) -> bool:
        """A verb without a capital shows that "Seller is Acme Capital" is not in Title Case."""
        return any("auxiliary" in self.lexicon.terms_of(word) for word in text.split() if word.islower())

    def is_past(self, sentence: Sentence, word: Word | None = None) -> bool:
        """Tell whether a sentence looks back: it says so, or it names an earlier year.

        With a word, only the sentence up to a little beyond that word counts.
        """
        end = word.end + _PAST_REACH if word else len(sentence.text)
        if any(marker.start < end for marker in sentence.having("past")):
            return True
        years = _YEAR.findall(sentence.text, 0, end) if self.published else []
        return bool(years) and max(years) < str(self.published)[:4]

    def finding(self, sentence: Sentence, value: Any, rule: str, quote: str) -> Finding:
        return Finding(value, f"{self.medium}:{sentence.part}:{rule}", quote)


def without_footer(text: str) -> str:
    """Remove what WordPress adds to a feed's summaries, which names the publisher."""
    return _FEED_FOOTER.sub("", " ".join(text.split())).strip()


def _plain(text: str) -> str:
    if not text.isascii():
        text = text.translate(_PLAIN_MARKS)
    return " ".join(text.split())


def _is_title_case(text: str, language_words: Lexicon) -> bool:
    """Tell whether every word has a capital, but for prepositions and the like."""
    words = _LONG_WORD.findall(text)
    lower = [word for word in words if word.islower() and not language_words.terms_of(word) & _SMALL_WORDS]
    return text.isupper() or (language_words.title_case and len(words) > 1 and not lower)


def _without_dateline(paragraph: str) -> tuple[str, str]:
    for pattern in _DATELINES:
        found = pattern.search(paragraph[:600])
        if found and len(_LOWER_WORD.findall(_BRACKETS.sub("", found["line"]))) <= _MOST_LOWER_CASE * bool(
            _DIGIT.search(found["line"])
        ):
            subheading = paragraph[: found.start()].rstrip(". ")
            rest = paragraph[found.end() :]
            return (f"{subheading}. {rest}" if subheading else rest), found["line"]
    return paragraph, ""


def _without_town_and_stop(paragraph: str) -> tuple[str, str]:
    """Take off a dateline such as "Hanau. " or "Hanau/Maintal. "."""
    found = _TOWN_AND_STOP.match(paragraph)
    known = look_up(found["town"]) if found else None
    if found and known and known.towns:
        return paragraph[found.end() :], found["town"]
    return paragraph, ""


def _count_subheadings(texts: list[str]) -> int:
    count = 0
    while count < min(len(texts), _SUBHEADINGS_MAX) and not texts[count].endswith(_SENTENCE_ENDS):
        count += 1
    return count
