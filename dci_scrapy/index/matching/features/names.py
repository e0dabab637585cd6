"""A site's name taken apart: its site codes, the marks that tell siblings apart, and its other words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from dci_scrapy.text.codes import is_lookalike
from dci_scrapy.text.companies import Words, plain_words, without_accents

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
# Words that are in the names of many unrelated projects.
_GENERIC_WORDS = """
    advanced ai an annex application area artificial borough business city cloud commerce complex
    compute computing corporate county datacenters development developments digital district energy
    factory farm for formerly future gigawatt global gw hpc hub hyperscale industrial infrastructure
    innovation intelligence land logistics mega megasite mw near new on parcel parcels parish park
    planned plant potential power property proposal proposed rezoning sites supercomputer tbd tech
    technologies technology town township twp undisclosed unknown unnamed us usa village with
"""
GENERIC = frozenset(_GENERIC_WORDS.split()) | GROWTH
# A code with one of these before its number says nothing of where the site is.
_PLACELESS_PREFIXES = FILLER - {"la"} | {"unit", "dh", "rz", "cpd", "fac"}
_NUMBERED = frozenset(("bldg", "building", "campus", "datacenter", "dc", "facility", "hall", "phase", "site"))
_SPELLED = ("i ii iii iv v vi vii viii ix x", "one two three four five six seven eight nine ten")
_NUMERALS = {word: str(number) for row in _SPELLED for number, word in enumerate(row.split(), 1)}
_ORDINALS = frozenset(map(str, range(1, 21)))  # a higher number in a name is more often a street's
SIDES = {"north": "n", "south": "s", "east": "e", "west": "w"}
SIDES |= {"northeast": "ne", "northwest": "nw", "southeast": "se", "southwest": "sw"}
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
        """Compares two codes. Operators drop their own or a country's letters: `US-POR1` is `POR1`."""
        short, long = sorted((self.prefix, other.prefix), key=len)
        return self.number == other.number and (short == long or (len(short) >= 3 and long.endswith(short)))


class Name(NamedTuple):
    """The parts of a name, without its operator and without words that any name may have."""

    codes: tuple[Code, ...]
    numbers: frozenset[str]  # `Frankfurt 2`, `Building B`, `Phase III`
    sides: frozenset[str]  # `London North`
    words: frozenset[str]
    says_campus: bool
    house: str  # the site's street number, where the name repeats it: `Acme (60 Alder)`

    @property
    def is_numbered(self) -> bool:
        """Whether it has a code or a number, as one of several buildings does."""
        return bool(self.codes or self.numbers)

    @property
    def is_marked(self) -> bool:
        """Whether a code, a number or a compass point shows it to have siblings."""
        return self.is_numbered or bool(self.sides)


@lru_cache(maxsize=4096)
def read_name(name: str, code: str, operator: Words, house: str) -> Name:
    """Takes a name apart. `operator` has the words that are the operator's, and `house` is its street number."""
    rest, codes = _take_codes(_ASIDE.sub(" ", name[:MAX_LENGTH]), operator)
    words = list(plain_words(rest))
    for word in operator:
        if word in words:
            words.remove(word)
    words, house = _without_address_marks(words, house)
    numbers, sides, other_words = _sort_words(words)

    stated = read_code(code) if code else None
    if stated and (stated.prefix or stated.number):
        if len(codes) > 1:  # `ATL1 DC2` with the code ATL1 is one building of several
            numbers = numbers.union(each.number for each in codes if not each.is_same(stated))
        codes = (stated,)
    return Name(codes, numbers, sides, other_words, "campus" in words, house)


@lru_cache(maxsize=4096)
def read_code(text: str) -> Code:
    parts = [part.lstrip("0") or "0" for part in _CODE_PARTS.findall(without_accents(text[:MAX_LENGTH]))]
    letters = list(takewhile(lambda part: not part.isdigit(), parts))
    return Code("".join(letters), ".".join(parts[len(letters) :]))


def _take_codes(name: str, operator: Words) -> tuple[str, tuple[Code, ...]]:
    """Returns a name without its site codes, and those codes.

    Other sources' names write codes more loosely than `text.codes` finds them in prose: `fra1`, `IAD 2`.
    """
    codes = set()

    def take(match: re.Match[str]) -> str:
        written = plain_words(match[0])
        if written[0] in operator or "".join(written) == "".join(operator):  # H5, Data4, NTT 1
            return match[0]
        code = read_code(match[0])
        if not is_lookalike(match[0]):
            codes.add(code)
        elif code.prefix in _NUMBERED:  # Phase1
            return f"{code.prefix} {code.number}"
        return " "

    rest = _CODE.sub(take, name)
    return rest, tuple(sorted(codes))


def _without_address_marks(words: list[str], house: str) -> tuple[list[str], str]:
    """Drops the number, ordinal and compass point of `36 NE 2nd St`, which tell no siblings apart.

    Also returns the house number, if the name has it.
    """
    if house not in words[:-1]:
        return words, ""
    start = words.index(house)
    if start and words[start - 1] in _NUMBERED:  # Building 36
        return words, ""
    end = start + 1 + _STREET_WORDS
    street = [word for word in words[start + 1 : end] if not _STREET_MARK.fullmatch(word)]
    return [*words[:start], *street, *words[end:]], house


def _sort_words(words: list[str]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """Sorts a name's words into numbers, compass points and the rest."""
    numbers, sides, rest = set(), set(), set()
    for place, word in enumerate(words):
        is_letter = len(word) == 1 and word.isascii()
        # `II` and `B` number a building only at the end, or after a word such as "Phase".
        may_number = place == len(words) - 1 or (place > 0 and words[place - 1] in _NUMBERED)
        if word[0].isdigit():
            numbers.add(word.lstrip("0") or "0")
        elif may_number and (is_letter or word in _NUMERALS):
            numbers.add(_NUMERALS.get(word, word))
        elif word in _SIDES_IN_NAMES:
            sides.add(_SIDES_IN_NAMES[word])
        elif word not in FILLER and not is_letter:
            rest.add(word)
    return frozenset(numbers) or NONE, frozenset(sides) or NONE, frozenset(rest) or NONE


def same_codes(left: Name, right: Name) -> bool:
    """Tells whether two names have the same codes.

    `DC2 / PAR2` is one site with two codes, and equals either. `CH1 / CH2` is two, and equals neither.
    """
    if len(left.codes) == len(right.codes):
        return bool(left.codes) and all(map(Code.is_same, left.codes, right.codes))
    few, many = sorted((left.codes, right.codes), key=len)
    is_one_site = len({code.prefix for code in many}) == len(many)
    return len(few) == 1 and is_one_site and any(map(few[0].is_same, many))


def codes_differ(left: Name, right: Name) -> bool:
    return bool(left.codes and right.codes) and not same_codes(left, right)


def codes_hold(whole: Name, part: Name) -> bool:
    """Tells whether a campus's codes cover a building's: `ALD1` has `ALD1B`, and `DC1-DC9` has `DC4`."""
    if same_codes(whole, part):
        return True
    if len(part.codes) != 1:
        return False
    (code,) = part.codes
    number, _, suffix = code.number.partition(".")
    if suffix.isalpha() and any(Code(code.prefix, number).is_same(own) for own in whole.codes):
        return True
    listed = ".".join(own.number for own in whole.codes if own.prefix == code.prefix)
    numbers = [int(each) for each in listed.split(".") if each.isdecimal()]
    return len(numbers) > 1 and number.isdecimal() and min(numbers) <= int(number) <= max(numbers)


def codes_overlap(left: Name, right: Name) -> bool:
    """Tells whether unequal codes could mean one site: a list and its item, or two numbering schemes."""
    codes = left.codes + right.codes
    return len(codes) > 2 or codes[0].prefix != codes[1].prefix or any(_is_range(code) for code in codes)


def _is_range(code: Code) -> bool:
    return "." in code.number and code.number[-1].isdigit()


def marks_differ(left: Name, right: Name) -> bool:
    """Tells whether the numbers, letters or compass points in two names belong to siblings."""
    if left.house and right.house and left.house != right.house:
        return True
    if neither_within(left.numbers, right.numbers) or neither_within(left.sides, right.sides):
        return True
    return _number_denies_code(left, right) or _number_denies_code(right, left)


def _number_denies_code(numbered: Name, coded: Name) -> bool:
    """Tells whether a name's number contradicts the other's code: `Frankfurt 2` is not `FRA1`."""
    if numbered.codes or not numbered.numbers or not coded.codes or numbered.numbers & coded.numbers:
        return False
    ordinals = {number for number in numbered.numbers if number in _ORDINALS}
    in_codes = {part for code in coded.codes for part in code.number.split(".") if part}
    return bool(ordinals and in_codes) and ordinals.isdisjoint(in_codes)


def neither_within(left: frozenset[str], right: frozenset[str]) -> bool:
    return not (left <= right or right <= left)


def spell(parts: Iterable[object]) -> str:
    """Returns the parts as one text that does not depend on their order."""
    return " ".join(sorted(map(str, parts)))
