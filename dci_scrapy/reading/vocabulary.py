"""Loads `languages/<code>.yaml`, and finds its terms in a text in one pass, whatever their number."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from importlib.resources import files
from itertools import accumulate, product
from operator import itemgetter
from typing import Any, NamedTuple

import yaml

WORD = re.compile(r"([^\W\d_²]+|\d+)")

_FOLDER = files(__package__) / "languages"
_CHOICE = re.compile(r"\(([^()]*)\)")
_NAME = itemgetter(0)
_START = itemgetter(1)
_WITHIN_PHRASE = frozenset({"", " ", "-", "‑", "'", "’", "."})


class Term(NamedTuple):
    """A phrase of the vocabulary in a text. `name` is the key that lists the phrase."""

    name: str
    start: int
    end: int


_new_term = partial(tuple.__new__, Term)  # three times as fast as the constructor, and pages have thousands


class Terms(list[Term]):
    """The terms of one text, in its order. They may overlap."""

    def named(self, *names: str) -> "Terms":
        return Terms([term for term in self if term.name in names])

    def between(self, start: int, end: int) -> "Terms":
        first = bisect_left(self, start, key=_START)
        last = bisect_left(self, end, key=_START)
        return Terms([term for term in self[first:last] if term.end <= end])

    def moved(self, offset: int) -> "Terms":
        return Terms([_new_term((name, start + offset, end + offset)) for name, start, end in self])

    def has(self, *names: str) -> bool:
        return not frozenset(names).isdisjoint(map(_NAME, self))

    def longest(self) -> "Terms":
        """Without those that lie inside another: "IT power" is not also "power"."""
        kept = Terms()
        for term in sorted(self, key=lambda term: (term.start, -term.end)):
            if not kept or term.end > kept[-1].end:
                kept.append(term)
        return kept


class _Branch(NamedTuple):
    """One word of some phrases, in a tree of words."""

    names: list[str]  # of the terms whose phrase ends with this word
    next_words: dict[str, "_Branch"]


class Vocabulary:
    """Named lists of phrases. A phrase matches whole words, in any case, with or without accents."""

    def __init__(self, *tables: dict[str, list[str]]) -> None:
        self._root = _Branch([], {})
        for table in tables:
            for name, templates in table.items():
                for template in templates:
                    for phrase in spellings(template):
                        self._add(name, phrase)

    def _add(self, name: str, phrase: str) -> None:
        branch = self._root
        for word in WORD.findall(phrase.lower()):
            if word not in branch.next_words:
                branch.next_words[word] = _Branch([], {})
            branch = branch.next_words[word]
        if name not in branch.names:
            branch.names.append(name)

    def find(self, text: str) -> Terms:
        lowered = text.replace("İ", "I").lower()  # its lower case is longer, and would shift offsets
        pieces = WORD.split(lowered)  # gaps and words in turn
        first_words = self._root.next_words
        starts = [at for at in range(1, len(pieces), 2) if pieces[at] in first_words]
        found = Terms()
        if not starts:
            return found
        offsets = [0, *accumulate(map(len, pieces))]
        for first in starts:
            last = first
            branch = first_words.get(pieces[first])
            while branch is not None:
                for name in branch.names:
                    found.append(_new_term((name, offsets[first], offsets[last + 1])))
                last += 2
                if last >= len(pieces) or pieces[last - 1] not in _WITHIN_PHRASE:
                    break
                branch = branch.next_words.get(pieces[last])
        return found


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a vocabulary file."""
    names = [file.name for file in _FOLDER.iterdir() if file.name.endswith(".yaml")]
    return tuple(sorted(name.removesuffix(".yaml") for name in names))


@cache
def language(code: str) -> dict[str, Any]:
    """The sections of one language's vocabulary. Every scalar is a string, so `no` and `on` are words."""
    source = (_FOLDER / f"{code}.yaml").read_bytes()
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def vocabulary(section: str, *codes: str) -> Vocabulary:
    """The terms of one section, in these languages together, or in all if none is named."""
    return Vocabulary(*[language(code).get(section, {}) for code in codes or languages()])


def spellings(template: str) -> Iterator[str]:
    """Yield each phrase that a template allows. `(a|b)` is a choice, and `(a|)` is optional."""
    choices = [part.split("|") for part in _CHOICE.split(template)]
    for parts in product(*choices):
        phrase = "".join(parts)
        yield phrase
        if not phrase.isascii() and len(phrase) > 3:  # capitals often lack accents, but `à` is not `a`
            decomposed = unicodedata.normalize("NFKD", phrase.replace("ß", "ss").replace("’", "'"))
            yield "".join([letter for letter in decomposed if not unicodedata.combining(letter)])
