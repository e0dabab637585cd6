"""Site codes such as `FRA1`, `KLON-06` and `ASH1 DC2`."""

import re
from typing import NamedTuple

# Letters that number a building and name no place, so that every operator has a "DC1".
GENERIC_LETTERS = frozenset({"DC", "RZ", "CPD", "IDC"})

_ONE = r"[A-Z]{1,10}-?\d{1,3}[A-Zx]?"
_NOT_A_POSTCODE = r"(?! ?\d[A-Z][A-Z\d]\b)"
_START = r"(?<![\w/+.-])(?<!CLLI: )(?<!CLLI )"  # a CLLI is the telephone network's name for a building
_CODE = re.compile(
    rf"{_START}(?P<first>{_ONE})(?:[ -]DC\d\d?|(?P<link> ?[-–] ?)(?P<last>{_ONE}))?"
    rf"(?![\w+]|[.,]\d){_NOT_A_POSTCODE}"
)
# Standards, quarters, roads, gases and units that are spelled like codes.
_LOOKALIKE = re.compile(
    r"(?:EN|SP|FM|IG|OM|IL|SR)-?\d{3}"
    r"|(?:ISO|SOC|SSAE|ISAE|SAS|TIA|IEC|NIST|FIPS|PCI|NIS|NOVEC|TIER|RATED|TYPE|LEVEL|CLASS|PHASE|HALL|TOP"
    r"|ASX|FTSE|NFPA|HFC|FK|STM|ASHRAE|COVID|IPV|FY|CAT|PUE|WUE|IP|RJ(?=45)|VK|I|US)-?\d+[A-Z]?"
    r"|EC2|AS\d{3}|Q[1-4]|CO2E?|H2O|[BP]2[BCP]|N\d|X\d+|[A-Z]{1,2}[1-9]00|R-?\d{2,}A?"
)
_LETTER_THEN_DIGIT = re.compile(r"[A-Z]-?\d")
_LETTERS = re.compile(r"[A-Z]+")
_NUMBER = re.compile(r"\d+")
_SEPARATOR = re.compile(r"[\s–-]")
_LEADING_ZEROS = re.compile(r"(?<=[a-z])0+(?=\d)")


class Code(NamedTuple):
    """A code where it stands in a text."""

    text: str
    start: int
    end: int
    is_range: bool = False  # PHX1-PHX8


def find_codes(text: str) -> list[Code]:
    """Find the codes that a text writes in capitals."""
    found: list[Code] = []
    if not _LETTER_THEN_DIGIT.search(text):
        return found
    for match in _CODE.finditer(text):
        if is_lookalike(match[0]):
            continue
        is_range = bool(match["last"]) and letters_of(match["last"]) == letters_of(match["first"])
        is_two_things = match["last"] and not is_range and " " in match["link"]
        end = match.end("first") if is_two_things else match.end()
        found.append(Code(text[match.start() : end], match.start(), end, is_range))
    return found


def is_code(name: str) -> bool:
    """Tell a whole code from a name such as "London 6"."""
    return _CODE.fullmatch(name) is not None and not is_lookalike(name)


def is_lookalike(word: str) -> bool:
    """Tell whether a word such as `SOC2`, `Q3` or `I-95` is spelled like a code but is none."""
    return _LOOKALIKE.fullmatch(word.upper()) is not None


def letters_of(code: str) -> str:
    letters = _LETTERS.search(code)
    return letters[0] if letters else ""


def code_key(code: str) -> str:
    """One spelling for `FRA-01` and `fra1`."""
    return _LEADING_ZEROS.sub("", _SEPARATOR.sub("", code.lower()))


def is_within(code: str, whole: str) -> bool:
    """Tell whether a code names a part of another: CHI01A of CHI01, or PHX3 of PHX1-PHX8. LON10 is no part of LON1."""
    letters = letters_of(whole)
    ends = [int(number) for number in _NUMBER.findall(whole)]
    number = _NUMBER.search(code)
    if number and len(ends) == 2 and whole.count(letters) == 2 and letters_of(code) == letters:
        return ends[0] <= int(number[0]) <= ends[1]
    part, start = code_key(code), code_key(whole)
    return part.startswith(start) and part[len(start) :][:1].isalpha()
