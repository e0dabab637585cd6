"""One language's words for stories, and the few facts of grammar that the reader needs."""

import re
from functools import cache, lru_cache

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.vocabulary import Vocabulary, language, spellings

NO_TERMS: frozenset[str] = frozenset()
_MOST_REMEMBERED = 8192  # phrases

# The last part of a German compound says what it is: a "Technologiekonzern" is a "Konzern".
_SHORTEST_HEAD = 4
_SHORTEST_MODIFIER = 3
_NOT_HEADS = frozenset({"in", "of", "article", "auxiliary", "verb", "count", "compass", "question"})


class Lexicon:
    """The `story` sections of a language file, with the words that all languages share."""

    def __init__(self, code: str) -> None:
        sections = language(code)
        grammar = sections["story_grammar"]
        self.code = code
        self.head_first = "head_first" in grammar  # "centre de données", against "data center"
        self.capital_nouns = "capital_nouns" in grammar
        self.title_case = "title_case" in grammar
        self.compounds = "compounds" in grammar
        self.subject_may_follow = "subject_may_follow" in grammar
        self.local_datelines = "local_datelines" in grammar  # a dateline is the scene, not the newsroom
        self.euro_country: str = grammar.get("euro_country", "")
        self.decimal: str | None = grammar.get("decimal")
        self.countries: list[str] = grammar.get("countries", [])
        self.future_endings = tuple(grammar.get("future_endings", ()))
        self.verb_endings = tuple(grammar.get("verb_endings", ()))
        self.finite_endings = tuple(grammar["finite_endings"])  # of a verb that follows its subject
        self.town_adjective_ending: str = grammar.get("town_adjective_ending", "")
        self.noun_endings = tuple(grammar.get("noun_endings", ()))

        tables = [sections["story"], shared_words()["story"]]
        tables.append({"under_construction": sections["site"]["under_construction"]})
        for country, adjectives in sections["story_countries"].items():
            tables.append({"nationality": adjectives, f"nationality {country}": adjectives})
        for number, words in sections["story_numbers"].items():
            tables.append({f"number {number}": words})
        self.vocabulary = Vocabulary(*tables)
        self.usage = Vocabulary(sections.get("story_usage", {}))  # its terms are countries
        self.heads = _single_words(sections["story"]) if self.compounds else {}
        self.pairs = _pairs(sections["story_pairs"])
        self._site_words = re.compile("|".join(map(re.escape, _site_words(sections["story"]))))
        self.terms_of = lru_cache(maxsize=_MOST_REMEMBERED)(self._terms_of)

    def mentions_site(self, text: str) -> bool:
        """Tell quickly whether a text speaks of data centers."""
        lowered = text.lower().replace("-", " ")
        return self._site_words.search(lowered) is not None

    def _terms_of(self, phrase: str) -> frozenset[str]:
        """Return the terms that list this whole phrase."""
        terms = self.vocabulary.find(phrase)
        return frozenset(term.name for term in terms if (term.start, term.end) == (0, len(phrase)))

    def terms_of_compound(self, word: str) -> frozenset[str]:
        """Return the terms of the longest listed word that ends this one."""
        for start in range(_SHORTEST_MODIFIER, len(word) - _SHORTEST_HEAD + 1):
            terms = self.heads.get(word[start:])
            if terms:
                return frozenset(terms)
        return NO_TERMS


@cache
def lexicon(code: str) -> Lexicon:
    return Lexicon(code)


def _single_words(table: dict[str, list[str]]) -> dict[str, set[str]]:
    """Index the nouns that may end a compound."""
    words: dict[str, set[str]] = {}
    for term, templates in table.items():
        if term in _NOT_HEADS:
            continue
        for template in templates:
            for word in spellings(template):
                if word.istitle():
                    words.setdefault(word.lower(), set()).add(term)
    return words


def _site_words(table: dict[str, list[str]]) -> list[str]:
    """List the phrases for data centers, less those that hold a shorter one."""
    phrases = set()
    for template in table["site"] + table["sites"] + table["topic"]:
        phrases |= {" ".join(phrase.lower().split()) for phrase in spellings(template)}
    return [phrase for phrase in sorted(phrases) if not any(other in phrase for other in phrases - {phrase})]


def _pairs(table: dict[str, list[str]]) -> dict[str, dict[str, str]]:
    """Index split verbs, such as "turn ... into", by their first word and then their last."""
    pairs: dict[str, dict[str, str]] = {}
    for term, templates in table.items():
        for template in templates:
            for phrase in spellings(template):
                first, _, last = phrase.partition(" ... ")
                pairs.setdefault(first, {})[last] = term
    return pairs
