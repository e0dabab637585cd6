"""Splits a paragraph into sentences."""

import re
from functools import cache

from dci_scrapy.reading.vocabulary import language

_STOP = re.compile(r"""[.!?]["”»)]? (?=["“„«¿¡]? ?[A-ZÀ-ÖØ-Þ\d])""")
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:\w\.)*[^\W\d]")
_LONGEST_ABBREVIATION = 12


def split_sentences(text: str, code: str = "en") -> list[str]:
    """Split at full stops, except those of initials and of the language's abbreviations."""
    sentences = []
    start = 0
    for stop in _STOP.finditer(text):
        if (
            stop[0] == ". "
            and _is_abbreviated(text, stop.start(), code)
            and not _opens_sentence(text, stop.end(), code)
        ):
            continue
        sentences.append(text[start : stop.end() - 1])
        start = stop.end()
    if start < len(text):
        sentences.append(text[start:])
    return sentences


def _is_abbreviated(text: str, stop: int, code: str) -> bool:
    found = _LAST_WORD.search(text[max(0, stop - _LONGEST_ABBREVIATION) : stop])
    word = found[0] if found else ""
    if word.isdecimal():  # German writes "am 3. Mai"
        return len(word) <= 2 and "ordinal_stops" in language(code).get("story_grammar", {})
    return word.lower() in _abbreviations(code) or _INITIALS.fullmatch(word) is not None


def _opens_sentence(text: str, start: int, code: str) -> bool:
    """Tell whether a word such as "The" follows, which shows that "Inc." also ended its sentence."""
    word = text[start : start + _LONGEST_ABBREVIATION].partition(" ")[0]
    return word in language(code).get("sentence_openers", "").split()


@cache
def _abbreviations(code: str) -> frozenset[str]:
    return frozenset(language(code).get("abbreviations", "").split())
