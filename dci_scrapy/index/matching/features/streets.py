"""Addresses reduced to what two sources would write alike."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dci_scrapy.index.matching.features.known import differ
from dci_scrapy.index.matching.features.names import FILLER, MAX_LENGTH, NONE, SIDES
from dci_scrapy.text.companies import plain_words, without_accents

_STREET_TYPES = """
    al allee alley av ave avenida avenue bd blvd boulevard calle carrer chemin cir circle close court cres crescent ct
    dr drive expressway expy freeway fwy highway hwy jalan jl jln lane ln loop parade parkway pde pike pkwy pky pl place
    plaza plz rd road route rte rua rue sq square st str strasse street ter terrace tpke trail trl turnpike ul ulica
    utca via viale way wy  de del della der des di do du la le les no of saint the
"""
_SKIPPED = frozenset(_STREET_TYPES.split())
_AVENUE = frozenset(("av", "ave", "avenue"))
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SPELLINGS = {word: f"{number}th" for number, word in enumerate(_ORDINALS.split(), 1)}
_SPELLINGS |= {"mt": "mount", "ft": "fort", "ctr": "center", "centre": "center", "pk": "park", "one": "1"}
_SIDES = SIDES | {short: short for short in SIDES.values()}

_UNIT_WORD = r"suites?|ste|units?|building|bldg|block|blk|room|rm|hall|gebaude|batiment"
_UNIT = re.compile(rf"(?:\b(?:{_UNIT_WORD})\b\.? ?#? ?|#)(\d[\w-]*|[a-z](?:-?\d+)?)\b")
_FLOOR = re.compile(r"\b(?:\d+(?:st|nd|rd|th)? (?:floor|fl)|\d+/f|(?:floor|level|lvl|po box|p\.o\. box) \d+)\b")
_PART_BREAK = re.compile(r"[,;()\n]| / | - ")
_HOUSE = re.compile(r"(?<![\w-])(\d{1,6})([a-z]?)((?: ?[-–‑/&] ?\d{1,6}[a-z]?){0,3})(?!\w)")
_ADDRESS_IN_NAME = re.compile(r"(?:^|[(@] ?|[-,:] |(?P<midway> ))(?P<address>\d{2,6} [^\W_][^-(),:]*)")
_DIGITS = re.compile(r"\d+")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_STREET_ENDING = re.compile(r"(?<=\w{3})(?:strasse|str|straat)$")
_POSTCODE_EXTRAS = re.compile(r"^[A-Z]{1,2}-(?=\d{4,5}$)|(?<=^\d{5})[- ]?\d{4}$|\W")


class Street(NamedTuple):
    """A street address, without the words that sources spell differently."""

    name: str
    house: str  # the first number of a range
    last_house: str
    letter: str
    sides: frozenset[str]
    unit: str

    def is_same(self, other: "Street") -> bool:
        """Tells whether both are the same door, though perhaps other suites."""
        if not (self.house and other.house) or self.name != other.name:
            return False
        if differ(self.letter, other.letter) or differ(self.sides, other.sides):
            return False
        return self._spans(other.house) or other._spans(self.house)

    def conflicts(self, other: "Street") -> bool:
        return bool(self.house and other.house) and not self.is_same(other)

    def shares_number(self, other: "Street") -> bool:
        """Tells whether both have one long number. Next door, that means a street with two names."""
        return len(self.house) >= 3 and self.house == other.house and self.name != other.name

    def _spans(self, house: str) -> bool:
        if house == self.house or not (house.isdecimal() and self.last_house):
            return house == self.house
        return int(house) in range(int(self.house), int(self.last_house) + 1, 2)


NO_STREET = Street("", "", "", "", NONE, "")


@lru_cache(maxsize=4096)
def read_street(address: str) -> Street:
    """Reads the first part of an address that has a street and a number, else its first words."""
    text = _FLOOR.sub(",", without_accents(address[:MAX_LENGTH]))
    unit = " ".join(_UNIT.findall(text))
    first_named = NO_STREET
    for part in _parts(_UNIT.sub(",", text) if unit else text):
        street = _read_part(part, unit)
        if street.name and street.house:
            return street
        if street.name and first_named is NO_STREET:
            first_named = street
    return first_named


def street_in_name(name: str, operator: tuple[str, ...]) -> Street:
    """Reads the address in `1102 Alder` or `Acme (60 Birch)`, but none in `365 Data Centers` or `Hall 12 Reno`."""
    found = _ADDRESS_IN_NAME.search(name[:MAX_LENGTH])
    if not found:
        return NO_STREET
    house, *words = plain_words(found["address"])
    if house in operator or not words or words[0] in FILLER:
        return NO_STREET
    if found["midway"] and _SKIPPED.isdisjoint(words):  # there, only a word such as "St" shows an address
        return NO_STREET
    kept = [word for word in words if word in _SKIPPED or word not in FILLER]
    return read_street(" ".join([house, *kept]))


def _parts(address: str) -> list[str]:
    """Splits an address at its commas, but keeps a lone number with its street: `Rue Haute, 114`."""
    parts = [part.strip() for part in _PART_BREAK.split(address) if part.strip()]
    for place, (part, following) in enumerate(pairwise(parts)):
        if _HOUSE.fullmatch(part) or _HOUSE.fullmatch(following):
            return [*parts[:place], f"{part} {following}", *parts[place + 2 :]]
    return parts


def _read_part(part: str, unit: str) -> Street:
    if part.startswith("one "):
        part = f"1 {part.removeprefix('one ')}"
    house = last_house = letter = ""
    number = _HOUSE.search(part)
    if number:
        part = f"{part[: number.start()]} {part[number.end() :]}"
        house, last_house, letter = _read_number(*number.groups())
    name, sides = _read_street_name(part.strip())
    return Street(name, house, last_house, letter, sides, unit)


def _read_number(digits: str, letter: str, rest: str) -> tuple[str, str, str]:
    """Returns the house number, the last one of a range, and the letter."""
    house = digits.lstrip("0")
    further = _DIGITS.findall(rest)
    is_range = len(further) == 1 and house and int(further[0]) > int(house) and "/" not in rest
    if is_range:
        return house, further[0], ""
    if "&" in rest:
        return house, "", ""
    # A block and a lot, as in Japan, or a unit before its number.
    return "-".join((house, *further)), "", letter


@lru_cache(maxsize=4096)
def _read_street_name(text: str) -> tuple[str, frozenset[str]]:
    """Returns the words that tell a street from others, closed up, and its compass points."""
    words = [_street_word(word) for word in plain_words(text)]
    named = [word for word in words if word not in _SKIPPED]
    core = [word for word in named if word not in _SIDES]
    if not core:  # West Street
        return "".join(named or words), NONE
    if core[0][0].isdigit() and not _AVENUE.isdisjoint(words):  # 8th Street is not 8th Avenue
        core.append("avenue")
    sides = frozenset(_SIDES[word] for word in named if word in _SIDES)
    return "".join(core), sides or NONE


@lru_cache(maxsize=4096)
def _street_word(word: str) -> str:
    ordinal = _ORDINAL.fullmatch(word)
    if ordinal:
        return f"{ordinal[1]}th"
    return _SPELLINGS.get(word) or _STREET_ENDING.sub("", word)


@lru_cache(maxsize=4096)
def postcode_key(postcode: str) -> str:
    """Returns a postcode without spaces, a country's letter or the last four digits of a ZIP+4."""
    return _POSTCODE_EXTRAS.sub("", postcode.strip().upper())
