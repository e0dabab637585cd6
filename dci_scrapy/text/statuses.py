"""A site's stage of life and its use, from a label or a short phrase."""

import re

from dci_scrapy.text.vocabulary import any_of, fold, meanings, phrases, vocabulary

_WORDS = vocabulary("statuses")


def _folded(listed: str) -> list[str]:
    return [fold(phrase) for phrase in phrases(listed)]


def _whole_words(choices: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(choices)}\b")


_STATUSES = {fold(phrase): status for phrase, status in meanings(_WORDS["status"]).items()}
_TYPES = {fold(phrase): kind for phrase, kind in meanings(_WORDS["type"]).items()}
_ONLY_ALONE = frozenset(_folded(_WORDS["only_alone"]))
_STATUS = _whole_words([*_STATUSES.keys() - _ONLY_ALONE, *_folded(_WORDS["unrelated"])])
_TYPE = _whole_words([*_TYPES, *_folded(_WORDS["unrelated_to_type"]["phrases"])])
_NEGATION = _whole_words(_folded(_WORDS["negations"]))
_FUTURE = _whole_words(_folded(_WORDS["future"]))
_LOOK_BACK = 30


def read_status(text: str) -> str | None:
    """Return the one status that the text states, or None if it is denied, only promised, or one of several."""
    words = fold(text).removeprefix("status ")
    if words in _STATUSES:
        return _STATUSES[words]
    stated = set()
    for found in _STATUS.finditer(words):
        status = _STATUSES.get(found[0])
        before = (words, max(0, found.start() - _LOOK_BACK), found.start())
        if status and (_NEGATION.search(*before) or _FUTURE.search(*before)):
            continue
        if status == "operational" and words.startswith(" by ", found.end()):
            continue
        stated.add(status)
    return _only(stated)


def read_facility_type(text: str) -> str | None:
    """Return the one use that the text names."""
    return _only({_TYPES.get(phrase) for phrase in _TYPE.findall(fold(text))})


def _only(found: set[str | None]) -> str | None:
    found.discard(None)
    return found.pop() if len(found) == 1 else None
