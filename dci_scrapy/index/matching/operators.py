"""Whether two sites have one operator, by what they state or by what their names say."""

from itertools import accumulate

from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.names import FILLER
from dci_scrapy.text.operators import Words, plain_words

# Many unrelated companies' names begin with these.
_COMMON_FIRST_WORDS = """
    advanced american atlantic bank blue canadian capital central city cloud county digital east edge enterprise first
    general global great green international internet metro national net network new north northern one open pacific
    prime secure south southern state telecom united university us west western
"""
_COMMON_FIRST = frozenset(_COMMON_FIRST_WORDS.split())
_SHORTEST_MISSPELT = 7  # letters


def same_operator(left: Facts, right: Facts) -> bool | None:
    """None if a record has no operator, and its name does not mention the other's."""
    if left.company and right.company:
        if left.owner == right.owner or (left.company.is_listed and right.company.is_listed):
            return left.owner == right.owner
        short, long = sorted((left.operator_words or left.brand, right.operator_words or right.brand), key=len)
        # `Acme` is `Acme Communications`, but not `Acme 2` or `Acme B`.
        rest = words_after("".join(short), long)
        is_longer = rest is not None and all(word.isalpha() and len(word) > 1 for word in rest)
        return is_longer or _is_misspelt(left.company.key, right.company.key)
    run, unknown = (left, right) if left.company else (right, left)
    operator, named = run.operator_words or run.brand, plain_words(unknown.label)
    telling = set(operator) - FILLER - run.place_words
    if not (telling and named):
        return None
    begins_alike = named[0] == operator[0] and named[0] in telling - _COMMON_FIRST
    return begins_alike or telling <= set(named) or words_after("".join(operator), named) is not None or None


def words_after(spelling: str, words: Words) -> Words | None:
    """What follows, if the words begin with these letters, however they are spaced."""
    for count, letters in enumerate(accumulate(words), 1):
        if letters == spelling:
            return words[count:]
    return None


def _is_misspelt(one: str, other: str) -> bool:
    """A letter too many or too few, inside a long name."""
    short, long = sorted((one, other), key=len)
    if len(short) < _SHORTEST_MISSPELT or len(long) != len(short) + 1 or not long.isalpha():
        return False
    return any(long[:at] + long[at + 1 :] == short for at in range(1, len(short)))
