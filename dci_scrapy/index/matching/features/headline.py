"""What a story's headline says beyond the values that were read from it.

None of this is sure enough to publish. It counts only where another record bears it out: "Alder
supervisors reject data center" gives no town, but it fits the project in Alder County.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from dci_scrapy.index.matching.features.names import FILLER, GENERIC, MAX_LENGTH, NONE, SIDES, spell
from dci_scrapy.model.record import Record
from dci_scrapy.text.companies import plain_words

_WORDS_AFTER_A_PLACE = """
    board borough campus city co commission commissioners council county data datacenter parish
    planning residents site supervisors town township zoning
"""
_AFTER_A_PLACE = frozenset(_WORDS_AFTER_A_PLACE.split())
_BEFORE_A_PLACE = frozenset(("in", "near", "outside", "sues"))
_OTHER_COMMON_WORDS = frozenset(("appeals", "charter", "from", "its", "s", "to"))
_COMMON = FILLER | GENERIC | _AFTER_A_PLACE | _BEFORE_A_PLACE | _OTHER_COMMON_WORDS
_NO_PART_OF_A_NAME = _COMMON - {"de", "la", "new", "st"}
_WORD = re.compile(r"[^\W_]+|[,:;]")
_MAY_BE_A_PARTY = re.compile(r"(?<!near )(?<!next to )(?<!former )\b[a-z]?[A-Z]\w+")
_FORMER_USE = re.compile(r"\b(?:former|old|abandoned|shuttered|vacant) (\w+)", re.IGNORECASE)
_NAMED_SPOT = re.compile(r"\b([A-Z]\w+) (?:Avenue|Farm|Mall|Mill|Ranch|Road|Street|Zoo)\b")
_ANOTHER = re.compile(
    r"\b(?:another|second|third|fourth|2nd|3rd|4th) (?!phase|building|stage|time|vote|hearing)"
    r"(?:(?!(?:at|for|in|of|on|over|to) )\S+ ){0,4}?(?:data ?cent(?:er|re)|campus|site)\b(?! building)",
    re.IGNORECASE,
)
_REVEALS = re.compile(
    r"\b(?:behind(?!-| the meter| schedule)|(?:confirmed|named|revealed) as|(?:connected|linked) to)\b", re.IGNORECASE
)


class Headline(NamedTuple):
    """The hints in one headline. They are found only in English."""

    place: str = ""  # a name that is used as a town's or a county's would be, spelled as their keys are
    companies: frozenset[str] = NONE  # the words that may name one, if no party was read from it
    landmarks: frozenset[str] = NONE  # `alder`, of "the former Alder store" or "Alder Mall"
    tells_of_another: bool = False  # as "Acme plans second data center" does
    reveals_a_company: bool = False  # as "Acme is behind data center" does

    @property
    def summary(self) -> str:
        """A text that is equal where two headlines give the same hints."""
        return f"{self.place} {spell(self.landmarks)} {self.tells_of_another} {self.reveals_a_company}"


NO_HEADLINE = Headline()


def read_headline(record: Record, known_words: frozenset[str], *, is_placed: bool, has_party: bool) -> Headline:
    """Reads a story's headline. `known_words` are those of its parties and its place."""
    text = _headline_of(record)
    if not text:
        return NO_HEADLINE
    spots = _words_found(_FORMER_USE, text) | _words_found(_NAMED_SPOT, text)
    return Headline(
        place="" if is_placed else _place_in(text, known_words),
        companies=NONE if has_party else _words_found(_MAY_BE_A_PARTY, text) - _COMMON - known_words,
        landmarks=(spots.difference(_COMMON, SIDES, known_words)) or NONE,
        tells_of_another=bool(_ANOTHER.search(text)),
        reveals_a_company=bool(_REVEALS.search(text)),
    )


def _headline_of(record: Record) -> str:
    """Returns the headline, which a story that names no project quotes for its description."""
    name = record.claims.get("name")
    if name is None or name.basis != "inferred":
        return ""
    return name.quote[:MAX_LENGTH]


def _place_in(text: str, known_words: frozenset[str]) -> str:
    """Returns the name that a headline uses as a place. Of several, any may be the site's, so none counts."""
    written = _WORD.findall(_NAMED_SPOT.sub("", text))
    words = ["".join(plain_words(word)) for word in written]
    is_name = []
    for word, plain in zip(written, words, strict=True):
        is_name.append(word[0].isupper() and plain not in _NO_PART_OF_A_NAME and plain not in known_words)

    subject, places = "", []
    for start, end in _runs(is_name):
        name = "".join(words[start:end])
        before, after = words[max(0, start - 1) : start], words[end : end + 1]
        if name in _COMMON:
            continue
        if _BEFORE_A_PLACE.intersection(before) or _AFTER_A_PLACE.intersection(after):
            places.append(name)
        elif start == 0:  # as in "Alder rejects data center"
            subject = name
    if not places:
        return subject
    return places[0] if len(places) == 1 else ""


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    """Yields where each run of true flags starts and ends, so that `Alder Lake` is not `Lake`."""
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end


def _words_found(pattern: re.Pattern[str], text: str) -> frozenset[str]:
    return frozenset(plain_words(" ".join(pattern.findall(text))))
