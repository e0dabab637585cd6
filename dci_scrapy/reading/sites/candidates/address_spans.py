"""Finds the words that may make up a postal address, in a paragraph or over several lines."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from dci_scrapy.reading.sites.figures import find_quantities
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.places import place_at
from dci_scrapy.text import address_words, places
from dci_scrapy.text.codes import find_codes, letters_of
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
_MOST_LINES = 5
_LOOK_BACK = 160
_ADDRESS_LINE = 130  # characters, up to which a line without a sentence may be all address


class Span(NamedTuple):
    """The words of a possible address."""

    lines: list[Line]
    start: int  # in the first line
    parts: list[str]


def find_spans(lines: list[Line]) -> Iterator[Span]:
    for number, line in enumerate(lines):
        if not line.has_digit and not (line.is_short and "," in line.text):
            continue
        for start, end in _anchors(line):
            yield _with_adjoining_lines(lines, number, start, end)
        for found in _POSTCODE_IN_BRACKETS.finditer(line.text) if ")" in line.text else ():
            yield Span([line], found.start(), [found["street"], f"{found['postcode']} {found['town']}"])
        if not line.is_short and " at " in line.text:
            for found in _STREET_IN_PROSE.finditer(line.text):
                has_postcode = any(find_postcodes(line.text[found.end("street") : found.end() + 24]))
                is_street = address_words.is_street_ending(found["street"].split()[-1])
                if is_street and not has_postcode:
                    yield Span([line], found.start(), [found["street"], found["town"].strip(" .")])


def _anchors(line: Line) -> Iterator[tuple[int, int]]:
    """Yield the words around each postcode, or a short line that names a street without one."""
    text = line.text
    postcodes = [found for found in find_postcodes(text) if not _is_a_quantity(found)]
    for found, following in zip_longest(postcodes, postcodes[1:]):
        start, end = _start(line, found.start()), _end(line, found.end())
        is_house_number = following is not None and following.start() <= end
        if not is_house_number and (line.is_short or text.count(" ", start, end) > 1):
            yield start, end
    if postcodes or len(text) > _ADDRESS_LINE or not ("," in text or text[0].isdigit()) or line.has_figure:
        return
    start = _start(line, len(text))
    if any(map(address_words.names_a_street, text[start:].split(",")[:3])):
        yield start, len(text)


def _is_a_quantity(postcode: re.Match[str]) -> bool:
    words = postcode.string[postcode.start() : postcode.end() + 16]
    return any(figure.start == 0 for figure in find_quantities(words))


def _start(line: Line, postcode: int) -> int:
    """Go back over names and numbers, as far as a label, a site's code, a figure or a word of prose."""
    text = line.text
    floor = max(0, postcode - _LOOK_BACK)
    stops = [label.end for label in line.terms.between(floor, postcode).named("address", "site_address", "office")]
    stops += [floor + figure.end for figure in find_quantities(text[floor:postcode])]
    for code in find_codes(text[floor : postcode + 10]):
        if len(letters_of(code.text)) > 1 and floor + code.end < postcode:
            stops.append(floor + code.end)
    floor = max([floor, *stops])
    start = postcode
    for word in reversed(list(_WORD.finditer(text, floor, postcode))[-_MOST_WORDS:]):
        written = word[0]
        if written in (")", ":", "|") and not line.is_short:
            break
        is_name = not written.lstrip("(#")[:1].islower() and not written.endswith((":", "!", "?", ");"))
        if is_name and written[0] not in "):":
            start = word.start()
        elif written.rstrip(",") not in _LINKING_WORDS and not (line.is_short and written[0].islower()):
            break
    return start


def _end(line: Line, postcode: int) -> int:
    """Go on over a town and a country. In a paragraph, only over names that are known to be such."""
    text = line.text
    if line.is_short and not line.has_figure:
        return len(text)
    end = postcode
    for _ in range(3):
        has_comma = text.startswith((", ", " - ", " – "), end)
        start = end + 1 + (2 if text.startswith((" - ", " – "), end) else has_comma)
        place = place_at(text, start)
        if place and place.known.country:
            return start + len(place.text)
        name = _PLACE_NAME.match(text[start : start + 50])
        words = name[0] if name else ""
        if place and (place.known.towns or place.known.regions) and not (name and name[0].count(" ") == 0):
            words = place.text
        if not words or (not has_comma and _ENDS_WITH_POSTCODE.search(text, max(0, end - 10), end)):
            break
        end = start + len(words)
    return end


def _with_adjoining_lines(lines: list[Line], number: int, start: int, end: int) -> Span:
    """Take in the other lines of an address that is set on several."""
    line = lines[number]
    first = last = number
    is_whole = line.text[0].isdigit() and line.text.count(",") > 1
    if line.is_short and start == 0 and not is_whole:
        for earlier in range(number - 1, max(-1, number - _MOST_LINES - 1), -1):
            if not _could_be_part(lines[earlier]) or (lines[earlier].heading and not line.heading):
                break
            text = lines[earlier].text.strip(",")
            is_town = earlier >= number - 2 and first == number and bool(places.cities_named(text, 0))
            has_street = any(address_words.names_a_street(later.text) for later in lines[first : number + 1])
            is_part = address_words.names_premises(text) if has_street else address_words.is_street_part(text)
            has_own_town = number == first and any(map(str.isalpha, line.text[:3])) and len(line.text) > 9
            if is_part or (is_town and not has_street and not has_own_town):
                first = earlier
            elif has_street:
                break
    if line.is_short:
        while last + 1 < len(lines) and last < number + 3 and _continues(lines[first : last + 1], lines[last + 1]):
            last += 1
    parts = [other.text for other in lines[first : last + 1]]
    parts[number - first] = line.text[start:end]
    return Span(lines[first : last + 1], start, parts)


def _could_be_part(line: Line) -> bool:
    if not line.is_short or not any(map(str.isalpha, line.text)) or line.text.endswith(":") or line.has_figure:
        return False
    if line.is_label or line.has("hall_area", "building_area", "other_area", "onward"):
        return False
    if line.has("address", "site_address", "office", "own_section", "site", "postcode") or places.country_code(
        line.text
    ):
        return False
    is_complete = any(found.start() > 0 for found in find_postcodes(line.text))
    is_sentence = line.text.endswith(".") and address_words.is_prose(line.text)
    has_code = any(len(letters_of(code.text)) > 1 for code in find_codes(line.text))
    return not (is_complete or is_sentence or has_code)


def _continues(address: list[Line], line: Line) -> bool:
    """Tell whether the next line is the address's town, region or country, and not the next site's name."""
    name = line.text.partition(",")[0].strip(" .")
    if len(line.text) >= 40 or line.heading > address[-1].heading or line.depth < address[-1].depth - 1:
        return False
    if line.is_only("town", "country_label", "topic", "not_a_town"):
        return False
    if places.country_code(name):
        return True
    last = address[-1].text
    postcodes = find_postcodes(last)
    is_complete = bool(postcodes) and any(map(str.isalpha, last.replace(postcodes[-1][0], "").rpartition(",")[2]))
    is_complete |= bool(postcodes) and last.count(",") > 1
    if is_complete or any(places.country_code(other.text) for other in address):
        return bool(places.regions_named(name)) and not places.cities_named(name)
    return bool(places.cities_named(name) or places.regions_named(name))
