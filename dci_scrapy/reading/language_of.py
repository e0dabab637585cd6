"""Tells which of the known languages a text is in, by its most common words."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from dci_scrapy.reading.vocabulary import language, languages

_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u024f]")
_SAMPLE_CHARS = 800
_LEAST_SHARE = 0.12  # prose has 30% or more; a headline may have none
_NEAR_RIVAL = 0.35  # Italian and Catalan share many words with Spanish
_TELLING_LETTERS = 5  # a longer word is seldom shared by chance
_PROSE_WORDS = 40
_MOST_OTHER_SCRIPT = 0.2
_OVERRULES_DECLARED = 3  # common words; templates often declare the wrong language


def language_of(text: str, declared: str = "") -> str | None:
    """Return the code of the text's language, or None if it is one that has no vocabulary."""
    sample = text[:_SAMPLE_CHARS]
    if len(_NOT_LATIN.findall(sample)) > _MOST_OTHER_SCRIPT * len(sample):
        return None
    words = _WORD.findall(sample.lower())
    counts = {code: _count(words, _common_words(code)) for code in languages()}
    best = max(counts, key=lambda code: (counts[code], code == declared, code == "en"))
    foreign = _other_words() - _common_words(best)
    others = _count(_WORD.findall(sample), foreign)  # as written, since AZ and Van are no such words
    others += 2 * _count([word for word in words if len(word) >= _TELLING_LETTERS], foreign)
    if others > counts[best] or (others > 1 and others > counts[best] * _NEAR_RIVAL):
        return None
    if len(words) >= _PROSE_WORDS and counts[best] < _LEAST_SHARE * len(words):
        return None
    if declared and declared not in counts and (others or counts[best] < _OVERRULES_DECLARED):
        return None
    return best


@cache
def shared_words() -> dict[str, Any]:
    """Load the words and tables that belong to no one language."""
    source = (files(__package__) / "stories" / "names.yaml").read_bytes()
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _count(words: list[str], listed: frozenset[str]) -> int:
    return len([word for word in words if word in listed])


@cache
def _common_words(code: str) -> frozenset[str]:
    return frozenset(language(code).get("common_words", "").split())


@cache
def _other_words() -> frozenset[str]:
    return frozenset(shared_words()["other_languages"].split())
