"""Addresses reduced to what two sources would write alike."""

import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.index.matching.names import FILLER, MAX_LENGTH, NONE, SIDES
from dci_scrapy.text.operators import fold, plain_words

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
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_STREET_ENDING = re.compile(r"(?<=\w{3})(?:strasse|str|straat)$")
_POSTCODE_EXTRAS = re.compile(r"^[A-Z]{1,2}-(?=\d{4,5}$)|(?<=^\d{5})[- ]?\d{4}$|\W")


class Street(NamedTuple):
    name: str
    house: str  # the first number of a range
    last_house: str
    letter: str
    sides: frozenset[str]
    unit: str

    def is_same(self, other: "Street") -> bool:
        """The same door, though perhaps another suite."""
        if not (self.house and other.house) or self.name != other.name:
            return False
        if differ(self.letter, other.letter) or differ(self.sides, other.sides):
            return False
        return self._spans(other.house) or other._spans(self.house)

    def conflicts(self, other: "Street") -> bool:
        return bool(self.house and other.house) and not self.is_same(other)

    def shares_number(self, other: "Street") -> bool:
        """Next door, a long number in common means a street with two names: `JFK Blvd` and `Kennedy Boulevard`."""
        return len(self.house) >= 3 and self.house == other.house and self.name != other.name

    def _spans(self, house: str) -> bool:
        if house == self.house or not (house.isdecimal() and self.last_house):
            return house == self.house
        return int(house) in range(int(self.house), int(self.last_house) + 1, 2)


NO_STREET = Street("", "", "", "", NONE, "")


def differ(left: object, right: object) -> bool:
    """Both are known, and they are not equal."""
    return bool(left and right and left != right)


@lru_cache(maxsize=4096)
def read_street(address: str) -> Street:
    """The first part of an address that has a street and a number, else its first words."""
    text = _FLOOR.sub(",", fold(address[:MAX_LENGTH]))
    unit = " ".join(_UNIT.findall(text))
    parts = [part.strip() for part in _PART_BREAK.split(_UNIT.sub(",", text)) if part.strip()]
    for at, part in enumerate(parts[:-1]):
        if at + 1 < len(parts) and (_HOUSE.fullmatch(part) or _HOUSE.fullmatch(parts[at + 1])):  # Rue Haute, 114
            parts[at : at + 2] = [f"{part} {parts[at + 1]}"]
            break
    streets = [street for part in parts if (street := _read_part(part, unit)).name]
    return next((street for street in streets if street.house), streets[0] if streets else NO_STREET)


def street_in_name(name: str, operator: tuple[str, ...]) -> Street:
    """Of `1102 Alder`, `Acme (60 Birch)` or `Acme 60 Birch St`, but not of `365 Data Centers` or `Hall 12 Reno`."""
    if not (found := _ADDRESS_IN_NAME.search(name[:MAX_LENGTH])):
        return NO_STREET
    house, *words = plain_words(found["address"])
    if house in operator or not words or words[0] in FILLER or (found["midway"] and _SKIPPED.isdisjoint(words)):
        return NO_STREET
    return read_street(" ".join([house, *(word for word in words if word in _SKIPPED or word not in FILLER)]))


def _read_part(part: str, unit: str) -> Street:
    part = f"1 {part[4:]}" if part.startswith("one ") else part
    house = last = letter = ""
    if number := _HOUSE.search(part):
        part = f"{part[: number.start()]} {part[number.end() :]}"
        house, letter, further = number[1].lstrip("0"), number[2], re.findall(r"\d+", number[3])
        if len(further) == 1 and house and int(further[0]) > int(house) and "/" not in number[3]:
            last, letter = further[0], ""
        elif "&" in number[3]:
            letter = ""
        elif further:  # a block and a lot, as in Japan, or a unit before its number
            house = "-".join((house, *further))
    words = [_street_word(word) for word in plain_words(part)]
    named = [word for word in words if word not in _SKIPPED]
    core = [word for word in named if word not in _SIDES]
    if core and core[0][0].isdigit() and not _AVENUE.isdisjoint(words):  # 8th Street is not 8th Avenue
        core.append("avenue")
    sides = frozenset(_SIDES[word] for word in named if word in _SIDES) if core else NONE
    return Street("".join(core or named or words), house, last, letter, sides or NONE, unit)


@lru_cache(maxsize=4096)
def _street_word(word: str) -> str:
    if ordinal := _ORDINAL.fullmatch(word):
        return f"{ordinal[1]}th"
    return _SPELLINGS.get(word) or _STREET_ENDING.sub("", word)


@lru_cache(maxsize=4096)
def postcode_key(postcode: str) -> str:
    """Without spaces, a country's letter or the last four digits of a ZIP+4."""
    return _POSTCODE_EXTRAS.sub("", postcode.strip().upper())
