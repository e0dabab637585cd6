"""A site's name taken apart: its site codes, the marks that tell siblings apart, and its other words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from dci_scrapy.text.codes import is_lookalike
from dci_scrapy.text.operators import Words, fold, plain_words

MAX_LENGTH = 300
_STREET_WORDS = 3
NONE: frozenset[Any] = frozenset()  # shared, since each empty set takes 216 bytes

_FILLER_WORDS = """
    a and at bldg building by campus center centre centro co colo colocation corp data datacenter datacenters datos dc
    de der du facility gmbh hall ibx idc in inc la le llc ltd no of phase pop project rechenzentrum site the
    ave avenue blvd boulevard dr drive rd road st street
"""
FILLER = frozenset(_FILLER_WORDS.split())
# Many unrelated companies' names begin with these.
_COMMON_FIRST_WORDS = """
    advanced american atlantic bank big black blue canadian capital central city cloud core county
    data digital east edge enterprise first general global great green international internet metro
    national net network new north northern one open pacific prime red secure south southern state
    telecom united university us west western white
"""
COMMON_FIRST_WORDS = frozenset(_COMMON_FIRST_WORDS.split())
GROWTH = frozenset(("addition", "expansion", "extension"))
# A code with one of these before its number says nothing of where the site is.
_PLACELESS_PREFIXES = FILLER - {"la"} | {"unit", "dh", "rz", "cpd", "fac"}
_NUMBERED = frozenset(("bldg", "building", "campus", "datacenter", "dc", "facility", "hall", "phase", "site"))
_SPELLED = ("i ii iii iv v vi vii viii ix x", "one two three four five six seven eight nine ten")
_NUMERALS = {word: str(number) for row in _SPELLED for number, word in enumerate(row.split(), 1)}
_ORDINALS = frozenset(map(str, range(1, 21)))  # a higher number in a name is more often a street's
SIDES = {side: side[0] for side in ("north", "south", "east", "west")}
SIDES |= {first + second: first[0] + second[0] for first in ("north", "south") for second in ("east", "west")}
_SIDES_IN_NAMES = SIDES | {"nord": "n", "sud": "s", "ost": "e", "ouest": "w"}

_PREFIX = r"[A-Za-z]{1,8}|(?:[A-Za-z]{1,4}|[A-Z]{5,6})[-–‑]|[A-Z]{2,4} (?=\d{1,2}\b(?! \w))"
_NUMBER = r"\d{1,6}[A-Za-z]?(?:(?:[-–./]| ?& ?)\d{1,3}\b|-[A-Z]\b){0,8}"
_CODE = re.compile(rf"\b(?:{_PREFIX})(?:{_NUMBER})\b")
_STREET_MARK = re.compile(r"\d+(?:st|nd|rd|th)|[nsew]|(?:north|south)?(?:east|west)?")
_CODE_PARTS = re.compile(r"\d+|[^\W\d_]+")
# A former name, a tier or a status is no part of a name.
_ASIDE = re.compile(
    r"\b(?:formerly|former|previously|fka)\b[^)]*"
    r"|\btier[ -]?[1-4iv]{1,3}\b"
    r"|\b(?:closed|decommissioned|defunct|planned|proposed|cancell?ed|withdrawn|suspended|under construction)\b",
    re.IGNORECASE,
)


class Code(NamedTuple):
    """`FRA-01` and `fra1` are both ("fra", "1"). `LON1-3` is ("lon", "1.3")."""

    prefix: str
    number: str

    def __str__(self) -> str:
        return f"{self.prefix}{self.number}".upper()

    @property
    def names_a_place(self) -> bool:
        return len(self.prefix) > 1 and self.prefix not in _PLACELESS_PREFIXES

    def is_same(self, other: "Code") -> bool:
        """Operators drop their own or their country's letters from a code: `US-POR1` is `POR1`."""
        short, long = sorted((self.prefix, other.prefix), key=len)
        return self.number == other.number and (short == long or (len(short) >= 3 and long.endswith(short)))


class Name(NamedTuple):
    codes: tuple[Code, ...]
    numbers: frozenset[str]  # `Frankfurt 2`, `Building B`, `Phase III`
    sides: frozenset[str]  # `London North`
    words: frozenset[str]
    says_campus: bool
    house: str  # the site's street number, where the name repeats it: `Acme (60 Alder)`


@lru_cache(maxsize=4096)
def read_name(name: str, code: str, operator: Words, house: str) -> Name:
    """`operator` holds words of the name that are the operator's, and `house` is the site's street number."""
    found: list[Code] = []

    def take(match: re.Match[str]) -> str:
        written = plain_words(match[0])
        if written[0] in operator or "".join(written) == "".join(operator):  # H5, Data4, NTT 1
            return match[0]
        if is_lookalike(match[0]):  # I-95 is a road, and Phase1 gives only its number
            return re.sub(r"(?i)^(phase|hall)-?", r"\1 ", match[0]) if match[0][1].isalpha() else " "
        found.append(read_code(match[0]))
        return " "

    words = list(plain_words(_CODE.sub(take, _ASIDE.sub(" ", name[:MAX_LENGTH]))))
    for word in operator:
        if word in words:
            words.remove(word)
    words, house = _without_address_marks(words, house)
    numbers, sides, rest = _sort_words(words)
    codes = tuple(sorted(set(found)))
    if code and any(stated := read_code(code)):
        if len(codes) > 1:  # `ATL1 DC2` with the code ATL1 is one building of several
            numbers = numbers.union(each.number for each in codes if not each.is_same(stated))
        codes = (stated,)
    return Name(codes, numbers, sides, rest, "campus" in words, house)


def read_code(text: str) -> Code:
    parts = [part.lstrip("0") or "0" for part in _CODE_PARTS.findall(fold(text[:MAX_LENGTH]))]
    letters = next((at for at, part in enumerate(parts) if part.isdigit()), len(parts))
    return Code("".join(parts[:letters]), ".".join(parts[letters:]))


def _without_address_marks(words: list[str], house: str) -> tuple[list[str], str]:
    """The number, ordinal and compass point of `36 NE 2nd St` or `151 Front St W` tell no siblings apart."""
    if house not in words[:-1] or ((at := words.index(house)) and words[at - 1] in _NUMBERED):
        return words, ""
    street, after = words[at + 1 : at + 1 + _STREET_WORDS], words[at + 1 + _STREET_WORDS :]
    return [*words[:at], *(word for word in street if not _STREET_MARK.fullmatch(word)), *after], house


def _sort_words(words: list[str]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    numbers, sides, rest = set(), set(), set()
    for at, word in enumerate(words):
        is_last = at == len(words) - 1
        counts = is_last or (at > 0 and words[at - 1] in _NUMBERED)
        if word[0].isdigit():
            numbers.add(word.lstrip("0") or "0")
        elif counts and (word in _NUMERALS or (len(word) == 1 and word.isascii())):
            numbers.add(_NUMERALS.get(word, word))
        elif word in _SIDES_IN_NAMES:
            sides.add(_SIDES_IN_NAMES[word])
        elif word not in FILLER and (len(word) > 1 or not word.isascii()):
            rest.add(word)
    return frozenset(numbers) or NONE, frozenset(sides) or NONE, frozenset(rest) or NONE


def same_codes(left: Name, right: Name) -> bool:
    """`DC2 / PAR2` is one site with two codes, and equals either. `CH1 / CH2` is two sites, and equals neither."""
    if len(left.codes) == len(right.codes):
        return bool(left.codes) and all(map(Code.is_same, left.codes, right.codes))
    few, many = sorted((left.codes, right.codes), key=len)
    return len(few) == 1 and len({code.prefix for code in many}) == len(many) and any(map(few[0].is_same, many))


def codes_differ(left: Name, right: Name) -> bool:
    return bool(left.codes and right.codes) and not same_codes(left, right)


def codes_overlap(left: Name, right: Name) -> bool:
    """Unequal codes that could still mean one site: a list and one of its items, or two numbering schemes."""
    codes = left.codes + right.codes
    return len(codes) > 2 or codes[0].prefix != codes[1].prefix or any(_is_range(code) for code in codes)


def _is_range(code: Code) -> bool:
    return "." in code.number and code.number[-1].isdigit()


def marks_differ(left: Name, right: Name) -> bool:
    """Whether the numbers, letters or compass points in two names belong to siblings."""
    if left.house and right.house and left.house != right.house:
        return True
    if neither_within(left.numbers, right.numbers) or neither_within(left.sides, right.sides):
        return True
    return _number_denies_code(left, right) or _number_denies_code(right, left)


def _number_denies_code(numbered: Name, coded: Name) -> bool:
    """`Frankfurt 2` is not `FRA1`."""
    if numbered.codes or not numbered.numbers or not coded.codes or numbered.numbers & coded.numbers:
        return False
    ordinals = {number for number in numbered.numbers if number in _ORDINALS}
    in_codes = {part for code in coded.codes for part in code.number.split(".") if part}
    return bool(ordinals and in_codes) and ordinals.isdisjoint(in_codes)


def neither_within(left: frozenset[str], right: frozenset[str]) -> bool:
    return not (left <= right or right <= left)


def spell(parts: Iterable[object]) -> str:
    return " ".join(sorted(map(str, parts)))
