"""Finds the words that may make up a postal address, in a paragraph or over several lines."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from dci_scrapy.reading.sites.candidates.address_lines import first_line_of, last_line_of
from dci_scrapy.reading.sites.figures import find_quantities
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.places import place_at
from dci_scrapy.text import address_words
from dci_scrapy.text.codes import find_codes, letters_of
from dci_scrapy.text.place_names import PlaceName
from dci_scrapy.text.postcodes import find_postcodes

# A postcode in a form that the town comes before.
_ENDS_WITH_POSTCODE = re.compile(r"(?:\b\d[A-Z]{2}|[A-Z] \d[A-Z]\d|[A-Z]{2},? \d+)$")
_PLACE_NAME = re.compile(r"(?:[A-ZÀ-Ý][\w'’-]*+ ?){1,3}(?=[,.)]|$)")
_NAME = r"[A-ZÀ-Ý][\w'’-]{0,30}+"
_STREET_IN_PROSE = re.compile(
    rf"(?<= at )(?P<street>\d[\d-]{{0,8}}+[A-Z]?(?: {_NAME}\.?){{2,5}}+)(?:,| in)(?P<town>(?: {_NAME}){{1,3}}+)"
)
_POSTCODE_IN_BRACKETS = re.compile(  # as the French write it in a sentence
    r"\b(?P<street>\d{1,4},? (?:rue|avenue|boulevard|allée|chemin|route|quai) [^,.()]{3,50}?)(?:, à|,| à) "
    r"(?P<town>[A-ZÀ-Ý][^,.()]{1,40}) \((?P<postcode>\d{5})\)"
)
_WORD = re.compile(r"\S+")
_LINKING_WORDS = frozenset(  # the lower-case words of an address
    "de del des du da do dos das la le les el los of to am an der den im upon on sur y e & - – "  # noqa: SIM905
    "rue avenue boulevard route chemin allée quai calle avenida rua via bis nº n° s/n km".split()
)
_MOST_WORDS = 18
_PARTS_WITH_STREET = 3  # the first of an address, between commas
_PARTS_AFTER_POSTCODE = 3  # town, region and country
_SEPARATORS = (", ", " - ", " – ")
# Characters:
_LOOK_BACK = 160
_ADDRESS_LINE = 130  # up to which a line without a sentence may be all address
_POSTCODE_AFTER = 24  # from a town to its postcode's end
_LONGEST_POSTCODE = 10
_LONGEST_UNIT = 16
_LONGEST_TOWN = 50


class Span(NamedTuple):
    """The words of a possible address."""

    lines: list[Line]
    start: int  # in the first line
    parts: list[str]


def find_spans(lines: list[Line]) -> Iterator[Span]:
    for number, line in enumerate(lines):
        may_lack_numbers = line.is_short and "," in line.text
        if not line.has_digit and not may_lack_numbers:
            continue
        for start, end in _anchors(line):
            yield _with_adjoining_lines(lines, number, start, end)
        yield from _with_postcode_in_brackets(line)
        yield from _without_postcode_in_prose(line)


def _with_postcode_in_brackets(line: Line) -> Iterator[Span]:
    if ")" not in line.text:
        return
    for found in _POSTCODE_IN_BRACKETS.finditer(line.text):
        yield Span([line], found.start(), [found["street"], f"{found['postcode']} {found['town']}"])


def _without_postcode_in_prose(line: Line) -> Iterator[Span]:
    """As in "It stands at 4 Mill Road in Leeds"."""
    if line.is_short or " at " not in line.text:
        return
    for found in _STREET_IN_PROSE.finditer(line.text):
        after_street = line.text[found.end("street") : found.end() + _POSTCODE_AFTER]
        is_street = address_words.is_street_ending(found["street"].split()[-1])
        if is_street and not find_postcodes(after_street):
            yield Span([line], found.start(), [found["street"], found["town"].strip(" .")])


def _anchors(line: Line) -> Iterator[tuple[int, int]]:
    """Yield the words around each postcode, or a short line that names a street without one."""
    text = line.text
    postcodes = [found for found in line.wording.postcodes if not _is_a_quantity(found)]
    for found, following in zip_longest(postcodes, postcodes[1:]):
        start, end = _start(line, found.start()), _end(line, found.end())
        is_house_number = following is not None and following.start() <= end
        is_enough = line.is_short or text.count(" ", start, end) > 1
        if is_enough and not is_house_number:
            yield start, end

    if not postcodes and _may_be_all_address(line):
        start = _start(line, len(text))
        parts = text[start:].split(",")[:_PARTS_WITH_STREET]
        if any(map(address_words.names_a_street, parts)):
            yield start, len(text)


def _may_be_all_address(line: Line) -> bool:
    if len(line.text) > _ADDRESS_LINE or line.has_figure:
        return False
    return "," in line.text or line.text[0].isdigit()


def _is_a_quantity(postcode: re.Match[str]) -> bool:
    words = postcode.string[postcode.start() : postcode.end() + _LONGEST_UNIT]
    return any(figure.start == 0 for figure in find_quantities(words))


def _start(line: Line, postcode: int) -> int:
    """Go back from a postcode over names and numbers, as far as a word of prose."""
    words = list(_WORD.finditer(line.text, _floor(line, postcode), postcode))
    start = postcode
    for word in reversed(words[-_MOST_WORDS:]):
        if _is_a_name(word[0]) and (line.is_short or word[0] != "|"):
            start = word.start()
        elif not _may_link(word[0], line):
            break
    return start


def _floor(line: Line, postcode: int) -> int:
    """Where the last label, figure or site's code before a postcode ends."""
    floor = max(0, postcode - _LOOK_BACK)
    stops = [floor]
    for label in line.terms.between(floor, postcode).named("address", "site_address", "office"):
        stops.append(label.end)
    for figure in find_quantities(line.text[floor:postcode]):
        stops.append(floor + figure.end)
    for code in find_codes(line.text[floor : postcode + _LONGEST_POSTCODE]):
        if len(letters_of(code.text)) > 1 and floor + code.end < postcode:
            stops.append(floor + code.end)
    return max(stops)


def _is_a_name(word: str) -> bool:
    """Tell whether a word could begin an address: a number, or one with a capital."""
    if word.startswith((")", ":")) or word.endswith((":", "!", "?", ");")):
        return False
    return not word.lstrip("(#")[:1].islower()


def _may_link(word: str, line: Line) -> bool:
    """On a line of its own, any word in lower case may be within an address."""
    return word.rstrip(",") in _LINKING_WORDS or (line.is_short and word[0].islower())


def _end(line: Line, postcode: int) -> int:
    """Go on over a town and a country. In a paragraph, only over names that are known to be such."""
    text = line.text
    if line.is_short and not line.has_figure:
        return len(text)

    end = postcode
    for _ in range(_PARTS_AFTER_POSTCODE):
        separator = next((mark for mark in _SEPARATORS if text.startswith(mark, end)), " ")
        start = end + len(separator)
        place = place_at(text, start)
        if place and place.known.country:
            return start + len(place.text)

        name = _town_or_region(text, start, place)
        is_finished = separator == " " and _ENDS_WITH_POSTCODE.search(text, max(0, end - _LONGEST_POSTCODE), end)
        if not name or is_finished:
            break
        end = start + len(name)
    return end


def _town_or_region(text: str, start: int, place: PlaceName | None) -> str:
    """Return the name that ends its clause at `start`, or else the known one that begins there."""
    found = _PLACE_NAME.match(text[start : start + _LONGEST_TOWN])
    name = found[0] if found else ""
    if name and " " not in name:
        return name
    if place and (place.known.towns or place.known.regions):
        return place.text
    return name


def _with_adjoining_lines(lines: list[Line], number: int, start: int, end: int) -> Span:
    """Take in the other lines of an address that is set on several."""
    line = lines[number]
    if not line.is_short:
        return Span([line], start, [line.text[start:end]])

    first = first_line_of(lines, number) if start == 0 else number
    taken = lines[first : last_line_of(lines, first, number) + 1]
    parts = [other.text for other in taken]
    parts[number - first] = line.text[start:end]
    return Span(taken, start, parts)
