"""Postal addresses from anywhere, on one line or several. A part that is in doubt is left out."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from dci_scrapy.text import address_words as words
from dci_scrapy.text.address_layout import MOST_WORDS, STATE_REQUIRED, AddressLayout, lay_out
from dci_scrapy.text.places import cities_named, country_code, country_name, country_of_city, regions_named
from dci_scrapy.text.postcodes import countries_by_form, segments, zip_fits
from dci_scrapy.text.vocabulary import any_of, phrases

LONGEST_ADDRESS = 300  # characters


class Address(NamedTuple):
    """The parts of a postal address that could be told apart."""

    street: str | None = None
    city: str | None = None
    region: str | None = None
    postcode: str | None = None
    country: str | None = None
    country_basis: Literal["stated", "inferred"] | None = None


_CITY_STATES = words.countries("city_states")
_TIMES_LARGER = 10  # than a namesake abroad, for a town's size to settle the country
_UNIQUE_POSTCODES = ("GB", "CA")  # no other country has postcodes of these forms
_LONGEST_CODE = 3  # letters
_PLAIN_ABBREVIATIONS = ("US", "USA", "UK", "UAE")  # these can only mean the country
_SHORT_POSTCODE = 4  # digits, which might as well be any other number
_PLACE_NAMES_TRIED = 3  # counted from the end of the address
_MOST_ENDING_WORDS = 3

_HAS_PARTS = re.compile(r"[,\d\n]")
_SEPARATOR = re.compile(r"[\n\r|•·;，、]|(?<!\d) [-–—] | [-–—] (?!\d)|(?<=[a-z]{3})[-–] ?(?=\d{3} ?\d{3}\b)")
_CONTACT = re.compile(
    rf"(?i:\b{any_of(phrases(words.WORDS['contacts']))}\b)(?! [A-Z]\w+ ?,)|\b[TPF]: |\+\d|\(\d{{3}}\) ?\d"
)
_LEAD_IN = re.compile(r"^(?:[^,]*(?<!CEP)(?<!PIN): |(?i:address|adresse|anschrift|dirección),? |.* at (?=\d))")
_POSTCODE_AT_END = re.compile(r"(?: [A-Z\d-]*\d[A-Z\d-]*){1,2}$")
_YEAR = re.compile(r"19[89]\d|20[0-4]\d")
_PLACE_NAME = re.compile(r"[^\W\d_][^\d,()]*")


def read_address(text_or_lines: str | Sequence[str], country_hint: str | None = None) -> Address | None:
    """Read a text that is an address, or return None.

    A town with its state or country, such as `Ashburn, VA`, counts; it has no street and no postcode. `country_hint`
    says whose customs to try first. It is returned as the country only if the address bears it out.
    """
    text = text_or_lines if isinstance(text_or_lines, str) else "\n".join(text_or_lines)
    if len(text) > LONGEST_ADDRESS or not _HAS_PARTS.search(text):
        return None
    text = _tidy(text)
    if all(map(words.is_prose, segments(text))):
        return None

    rest, written, stated = _without_country(text)
    if stated and not _may_be_no_country(written):
        return _with_stated_country(rest, written, stated)

    layout, is_sure = _best_layout(text, country_hint and country_hint.upper())
    is_clearly_elsewhere = is_sure and layout.region and layout.country != stated and layout.town
    if stated and not is_clearly_elsewhere:
        address = _with_stated_country(rest, written, stated)
        if address and _bears_out_country(address, rest, stated, has_rival=is_sure):
            return address

    if not _is_address(layout, is_stated=False):
        return None
    if is_sure:
        return _address(layout, layout.country, "inferred")
    return _address(layout, None, None)


def _may_be_no_country(written: str) -> bool:
    """Tell whether a country's name may mean something else.

    Georgia, CA and IL are states too, and EC may end a Dutch postcode.
    """
    if _is_bare_code(written):
        return True
    return any(region.country in STATE_REQUIRED for region in regions_named(written))


def _bears_out_country(address: Address, text: str, country: str, *, has_rival: bool) -> bool:
    """Tell whether the other parts support a country whose name was in doubt."""
    if words.towns(address.city or "", country):
        return True
    if country in countries_by_form(text):
        return True
    return bool(address.postcode and address.city) and not has_rival


def _tidy(text: str) -> str:
    """Separate the parts by commas, and cut off any label before them and phone number after them."""
    text = " ".join(_SEPARATOR.sub(",", text.replace("‑", "-")).split())
    text = _LEAD_IN.sub("", text)
    contact = _CONTACT.search(text)
    if contact:
        text = text[: contact.start()]
    return ", ".join(segments(text))


def _without_country(text: str) -> tuple[str, str, str | None]:
    """Return the text without its country, the country as written, and its code. Stray lines may follow it."""
    parts = segments(text)
    for index in reversed(range(len(parts))):
        segment = parts[index].rstrip(".")
        found = _POSTCODE_AT_END.search(segment)
        postcode = found[0] if found else ""
        names = segment.removesuffix(postcode).split()
        following = parts[index + 1 :]
        for start in range(max(0, len(names) - MOST_WORDS), len(names)):
            name = " ".join(names[start:])
            country = country_code(name)
            if not country:
                if regions_named(name):
                    break  # New Mexico, New South Wales
                continue
            head = names[:start]
            if _names_the_country(name, country, head, postcode, following):
                rest = _rejoined(parts[:index], head, postcode, following)
                return _without_second_name(rest, name, country)
    return text, "", None


def _rejoined(earlier: list[str], head: list[str], postcode: str, following: list[str]) -> str:
    """Join what stands around a country's name. `head` is the words before it in its segment."""
    kept = list(earlier)
    if not all(map(words.is_compass_word, head)):  # South Wales
        kept.append(" ".join(head))
    kept.append(postcode)
    if following and _is_postcode_like(following[0]):
        kept.append(following[0])
    return ", ".join(segments(",".join(kept)))


def _without_second_name(text: str, written: str, country: str) -> tuple[str, str, str | None]:
    """Remove a country's other name, as in `England, UK`, `Singapore 139963, Singapore` or `Hong Kong, China`."""
    rest, name, second = _without_country(text)
    if second in _CITY_STATES and country in (second, "CN"):
        return rest, name, second
    if second == country and not words.towns(name, country):
        return rest, written, country
    return text, written, country


def _is_bare_code(name: str) -> bool:
    return len(name) <= _LONGEST_CODE and name not in _PLAIN_ABBREVIATIONS


def _names_the_country(name: str, country: str, head: list[str], postcode: str, following: list[str]) -> bool:
    """Tell whether a country's name or code means the country where it stands."""
    is_a_short_word = len(name) <= _LONGEST_CODE and not name.isupper()
    if is_a_short_word or words.is_prose(name):
        return False
    if _is_bare_code(name) and (head or postcode):
        # Within a segment, only two letters that follow a postcode count: `60314 DE`.
        follows_a_number = bool(head) and head[-1][-1].isdigit()
        if len(name) == _LONGEST_CODE or not follows_a_number:
            return False
    for segment in following:
        if words.is_street_part(segment) and not _is_postcode_like(segment):
            return False
        if regions_named(_POSTCODE_AT_END.sub("", segment)):
            return False  # Lebanon, OH
    if following and cities_named(following[0]):
        return False
    # In "Rue de France" and "New England" the country is part of a name.
    return not (head and words.leads_into_a_name(head[-1]))


def _is_postcode_like(segment: str) -> bool:
    return _POSTCODE_AT_END.fullmatch(f" {segment}") is not None


def _with_stated_country(rest: str, written: str, country: str) -> Address | None:
    """Read the rest of an address by the customs of the country that it names."""
    layout = lay_out(rest, country)
    lacks_only_a_city = layout.postcode and not layout.city
    if country in _CITY_STATES or (lacks_only_a_city and layout.towns(written)):
        # The country is also the city, as with Singapore or Luxembourg.
        layout.city = written if layout.towns(written) else country_name(country)
    if not _is_address(layout, is_stated=True):
        return None
    return _address(layout, country, "stated")


def _best_layout(text: str, hint: str | None) -> tuple[AddressLayout, bool]:
    """Find the most likely reading, and whether its country is beyond doubt."""
    for country in countries_by_form(text):
        layout = lay_out(text, country)
        if not layout.postcode:
            continue
        if layout.town or country in _UNIQUE_POSTCODES or _names_a_street(layout):
            return layout, True

    layouts = [lay_out(text, country) for country in dict.fromkeys(_candidates(text, hint))]
    for layout in layouts:
        if _state_settles_it(layout):
            return layout, True

    with_known_town = [layout for layout in layouts if layout.town]
    if not with_known_town:
        return lay_out(text, hint), False
    return _best_by_town(with_known_town, hint)


def _best_by_town(layouts: list[AddressLayout], hint: str | None) -> tuple[AddressLayout, bool]:
    """Choose among the countries that have such a town, and say whether the choice is beyond doubt."""
    most_parts = max(map(_parts_explained, layouts))
    fullest = [layout for layout in layouts if _parts_explained(layout) == most_parts]
    fullest.sort(key=_population, reverse=True)
    for layout in fullest:
        if layout.country == hint:
            return layout, True

    best, *rivals = fullest
    if best.postcode and best.country not in STATE_REQUIRED:
        is_far_larger = all(_population(rival) * _TIMES_LARGER < _population(best) for rival in rivals)
        return best, is_far_larger
    if best.region and not rivals:
        return best, True
    return best, country_of_city(best.city or "") == best.country


def _candidates(text: str, hint: str | None) -> Iterator[str]:
    """Yield the countries of the towns and states that the last few segments could name."""
    if hint:
        yield hint
    for phrase in _PLACE_NAME.findall(text)[-_PLACE_NAMES_TRIED:]:
        for name in filter(words.is_name, _names_within(phrase)):
            for region in regions_named(name):
                if region.country in STATE_REQUIRED:
                    yield region.country
            for city in cities_named(name, 0):
                yield city.country


def _names_within(phrase: str) -> Iterator[str]:
    """Yield a phrase, then its endings, then its beginnings."""
    yield phrase.strip()
    parts = phrase.split()
    for start in range(max(0, len(parts) - _MOST_ENDING_WORDS), len(parts)):
        yield " ".join(parts[start:])
    for end in range(1, min(len(parts), MOST_WORDS + 1)):
        yield " ".join(parts[:end])


def _state_settles_it(layout: AddressLayout) -> bool:
    """Tell whether the layout has a state of its country, which its postcode or town bears out."""
    if layout.country not in STATE_REQUIRED:
        return False
    state = layout.state
    if not state:
        return False
    if layout.country == "US" and layout.postcode:
        return zip_fits(layout.postcode, state)
    return bool(layout.postcode or layout.town)


def _parts_explained(layout: AddressLayout) -> int:
    """Count the postcode and the region, if the layout has them. A ZIP code counts only beside a state."""
    if layout.region:
        return 2 if layout.postcode else 1
    if layout.postcode and layout.country != "US":
        return 1
    return 0


def _population(layout: AddressLayout) -> int:
    town = layout.town
    return town.population if town else 0


def _names_a_street(layout: AddressLayout) -> bool:
    return any(map(words.names_a_street, layout.street))


def _is_address(layout: AddressLayout, is_stated: bool) -> bool:
    """Tell whether enough parts agree, since numbers and place names are everywhere.

    `is_stated` says that the text names its country.
    """
    if not layout.postcode:
        return _is_address_without_postcode(layout, is_stated)
    may_be_a_year = _YEAR.fullmatch(layout.postcode) and not (layout.town or layout.region)
    if may_be_a_year:
        return is_stated and bool(layout.city) and _names_a_street(layout)
    return _is_address_with_postcode(layout, layout.postcode, is_stated)


def _is_address_with_postcode(layout: AddressLayout, postcode: str, is_stated: bool) -> bool:
    has_place = is_stated or bool(layout.region)
    is_distinctive = not postcode.replace(" ", "").isdecimal()
    if _names_a_street(layout):
        return bool(layout.city) or is_distinctive or has_place

    has_number = _has_house_number(layout)
    if layout.town:
        if is_distinctive or has_number or layout.region:
            return True
        is_long = len(postcode) > _SHORT_POSTCODE
        if is_stated:
            return is_long or bool(layout.street)
        return is_long and not layout.has_stray_words

    if not (layout.city or layout.street):
        return False
    signs = [has_place, is_distinctive, has_number]
    return signs.count(True) >= 2 or _is_sure(layout)


def _is_address_without_postcode(layout: AddressLayout, is_stated: bool) -> bool:
    names_a_street = _names_a_street(layout)
    if names_a_street and layout.town:
        return True
    if not (is_stated or layout.region):
        return False
    has_number = _has_house_number(layout)
    if names_a_street:
        return has_number or bool(layout.city)
    if not layout.town:
        return False
    if has_number:
        return True
    return layout.country not in _CITY_STATES and not layout.has_stray_words


def _has_house_number(layout: AddressLayout) -> bool:
    return any(words.has_house_number(part) or part.isdecimal() for part in layout.street)


def _is_sure(layout: AddressLayout) -> bool:
    """Tell whether the state or the postcode's form can only be an address's."""
    if _state_settles_it(layout):
        return True
    return layout.country in _UNIQUE_POSTCODES and not layout.has_stray_words


def _address(layout: AddressLayout, country: str | None, basis: Literal["stated", "inferred"] | None) -> Address:
    """Make the address. A town that is written in capitals gets the gazetteer's spelling."""
    city = layout.city
    town = layout.town
    if town and city == town.name.upper():
        city = town.name
    street = ", ".join(layout.street)
    return Address(street or None, city, layout.region, layout.postcode, country, basis)
