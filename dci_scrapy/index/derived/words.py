"""The words under which search finds an entity, and the tags that stand for companies and places.

A tag is the same for every spelling of what it stands for. It begins with a sign that no word has.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from dci_scrapy.text import places
from dci_scrapy.text.companies import plain_words

_LONGEST_WORD = 60
# Chinese and Japanese put no spaces between words, so each of their characters counts as one.
_UNSPACED = re.compile("([\u3040-\u30ff\u3400-\u9fff])")
_KIND_OF_COUNTY = re.compile(r" (?:county|parish|co)$")


def words_of(text: str) -> list[str]:
    """Splits text into words without case or accents, alike for the index and for a search."""
    if not text.isascii():
        text = _UNSPACED.sub(r" \1 ", text)
    words = []
    for word in plain_words(text):
        if word == "datacenter":
            words += ["data", "center"]
        else:
            words.append(word[:_LONGEST_WORD])
    return words


def company_tag(key: str) -> str:
    return _tag("c", [key])


@lru_cache(maxsize=4096)
def town_tag(name: str, country: str | None) -> str:
    return _tag("t", [places.town_key(name, country)])


@lru_cache(maxsize=4096)
def county_tag(name: str) -> str:
    """Returns one tag for `Loudoun` and `Loudoun County`."""
    return _tag("k", _KIND_OF_COUNTY.sub("", " ".join(words_of(name))).split())


@lru_cache(maxsize=4096)
def area_tag(code: str) -> str:
    """Returns the tag of a country or a subdivision, given its ISO code."""
    return _tag("a", words_of(code))


def _tag(letter: str, words: Iterable[str]) -> str:
    return f"§{letter}{''.join(words)[:_LONGEST_WORD]}"
