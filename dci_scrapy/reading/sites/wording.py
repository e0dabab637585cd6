"""What a line's words say by themselves, wherever they stand. Each thing is worked out on first use."""

import re
from functools import lru_cache

from propcache.api import cached_property  # the standard one takes a lock in Python 3.11

from dci_scrapy.reading.sentences import split_sentences
from dci_scrapy.reading.vocabulary import Terms, vocabulary
from dci_scrapy.text.postcodes import find_postcodes
from dci_scrapy.text.quantities import may_hold_quantity

_UNIT = r"(?:[kMG]W\b|[kM]Watt|m[eé]ga[wv]at|m ?[²2]|sq|sf\b|ft|acre|he[ck]tar)"
FIGURE = re.compile(rf"(?:\d\+? ?|^){_UNIT}|PUE|^[<~ ]{{0,2}}\d{{1,3}}[.,]\d{{1,3}}\+?$", re.IGNORECASE)

_LONGEST_SHARED = 2000  # characters
_LONGEST_ABBREVIATION = 20
_LONGEST_UNIT_LINE = 29  # characters of a line such as "MW IT load", whose number stands apart
_PROSE_SAMPLE = 3000  # characters
_LOWER_CASE_SHARE = 1 / 3  # of the words of prose, at least
_LOWER_CASE_WORD = re.compile(r" [a-zß-ÿа-я]")
_DIGIT = re.compile(r"\d")


class Wording:
    """A text and what was found in it. Lines with the same text share one, so leave its lists as they are."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.has_digit = _DIGIT.search(text) is not None

    @cached_property
    def terms(self) -> Terms:
        """Of every language's `site` section."""
        return vocabulary("site").find(self.text)

    @cached_property
    def term_names(self) -> frozenset[str]:
        return frozenset([term.name for term in self.terms])

    @cached_property
    def is_mostly_lower_case(self) -> bool:
        opening = self.text[:_PROSE_SAMPLE]
        return len(_LOWER_CASE_WORD.findall(opening)) > opening.count(" ") * _LOWER_CASE_SHARE

    @cached_property
    def has_figure(self) -> bool:
        is_possible = self.has_digit or len(self.text) <= _LONGEST_UNIT_LINE
        return is_possible and FIGURE.search(self.text) is not None

    @cached_property
    def may_hold_quantity(self) -> bool:
        return may_hold_quantity(self.text)

    @cached_property
    def postcodes(self) -> list[re.Match[str]]:
        return find_postcodes(self.text)

    @cached_property
    def sentences(self) -> list[str]:
        """Empty if the text is one sentence."""
        texts = _sentence_texts(self.text)
        if len(texts) == 1:
            return []
        start = 0
        for text in texts:
            sentence = wording_of(text)
            if "terms" in vars(self):  # they need not be found twice
                sentence.terms = self.terms.between(start, start + len(text)).moved(-start)
            start += len(text) + 1
        return texts

    def is_only(self, *names: str) -> bool:
        """Tell whether the whole text, but for punctuation, is one term of these names."""
        if self.term_names.isdisjoint(names):
            return False
        length = len(self.text.strip(" :.?*"))
        return any(term.end - term.start >= length for term in self.terms.named(*names))


def wording_of(text: str) -> Wording:
    return _shared_wording(text) if len(text) <= _LONGEST_SHARED else Wording(text)


_shared_wording = lru_cache(maxsize=8192)(Wording)  # a website's pages share most of their lines


def _sentence_texts(text: str) -> list[str]:
    """Split as English would, and mend the breaks after other languages' abbreviations."""
    texts: list[list[str]] = []
    for piece in split_sentences(text):
        last_word = texts[-1][-1].rpartition(" ")[2] if texts else ""
        is_short = len(last_word) <= _LONGEST_ABBREVIATION
        if is_short and wording_of(last_word.rpartition("-")[2]).is_only("abbreviation"):
            texts[-1].append(piece)
        else:
            texts.append([piece])
    return [" ".join(pieces) for pieces in texts]
