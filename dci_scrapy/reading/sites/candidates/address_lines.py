"""Tells which neighbouring lines belong to an address that is set on several."""

from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.text import address_words, places
from dci_scrapy.text.codes import find_codes, letters_of
from dci_scrapy.text.postcodes import find_postcodes

_MOST_LINES_ABOVE = 5
_MOST_LINES_BELOW = 3
_TOWN_ABOVE = 2  # lines from the postcode, since a county may stand between
_LONGEST_POSTCODE = 9  # characters
_LONGEST_LINE_BELOW = 39
_POSTCODE_LETTERS = 3
_OTHER_TERMS = (
    "hall_area", "building_area", "other_area", "onward",
    "address", "site_address", "office", "own_section", "site", "postcode",
)  # fmt: skip


def first_line_of(lines: list[Line], anchor: int) -> int:
    """Go up from the line with the postcode, over the town, the street and the building's name."""
    line = lines[anchor]
    is_whole = line.text[0].isdigit() and line.text.count(",") > 1
    if is_whole:
        return anchor

    first = anchor
    for number in reversed(range(max(0, anchor - _MOST_LINES_ABOVE), anchor)):
        above = lines[number]
        if not _could_be_part(above) or (above.heading and not line.heading):
            break
        text = above.text.strip(",")
        may_be_town = first == anchor and number >= anchor - _TOWN_ABOVE
        if _has_street(lines[first : anchor + 1]):
            if not address_words.names_premises(text):
                break
            first = number
        elif address_words.is_street_part(text) or (may_be_town and _is_town_of(text, line)):
            first = number
    return first


def last_line_of(lines: list[Line], first: int, anchor: int) -> int:
    """Go down from the line with the postcode, over the town, the region and the country."""
    last = anchor
    for below in lines[anchor + 1 : anchor + 1 + _MOST_LINES_BELOW]:
        if not _continues(lines[first : last + 1], below):
            break
        last += 1
    return last


def _has_street(lines: list[Line]) -> bool:
    return any(address_words.names_a_street(line.text) for line in lines)


def _is_town_of(text: str, postcode_line: Line) -> bool:
    """Tell whether a text is a town that the postcode's line does not already give."""
    written = postcode_line.text
    opens_with_letters = any(map(str.isalpha, written[:_POSTCODE_LETTERS]))
    has_own_town = opens_with_letters and len(written) > _LONGEST_POSTCODE
    return not has_own_town and bool(places.cities_named(text, 0))


def _could_be_part(line: Line) -> bool:
    text = line.text
    if not line.is_short or line.has_figure or not any(map(str.isalpha, text)):
        return False
    if line.is_label or text.endswith(":") or line.has(*_OTHER_TERMS):
        return False

    ends_another = places.country_code(text) or any(found.start() > 0 for found in find_postcodes(text))
    is_a_sentence = text.endswith(".") and address_words.is_prose(text)
    has_code = any(len(letters_of(code.text)) > 1 for code in find_codes(text))
    return not (ends_another or is_a_sentence or has_code)


def _continues(address: list[Line], line: Line) -> bool:
    """Tell whether a line is the address's town, region or country, and not the next site's name."""
    last = address[-1]
    is_set_apart = line.heading > last.heading or line.depth < last.depth - 1
    if is_set_apart or len(line.text) > _LONGEST_LINE_BELOW:
        return False
    if line.is_only("town", "country_label", "topic", "not_a_town"):
        return False

    name = line.text.partition(",")[0].strip(" .")
    if places.country_code(name):
        return True
    if places.cities_named(name):
        has_country = any(places.country_code(other.text) for other in address)
        return not has_country and not _has_postcode_and_town(last.text)
    return bool(places.regions_named(name))


def _has_postcode_and_town(text: str) -> bool:
    postcodes = find_postcodes(text)
    if not postcodes:
        return False
    beside_postcode = text.replace(postcodes[-1][0], "").rpartition(",")[2]
    return text.count(",") > 1 or any(map(str.isalpha, beside_postcode))
