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
_DOMINANCE = 10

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
    # Georgia, CA and IL are states too, and EC may end a Dutch postcode.
    is_doubtful = _is_bare_code(written) or any(region.country in STATE_REQUIRED for region in regions_named(written))
    if stated and not is_doubtful:
        return _with_stated_country(rest, written, stated)
    layout, is_sure = _best_layout(text, country_hint and country_hint.upper())
    if stated and not (is_sure and layout.town and layout.region and layout.country != stated):
        address = _with_stated_country(rest, written, stated)
        if address and (words.towns(address.city or "", stated) or stated in countries_by_form(rest)):
            return address
        if address and address.postcode and address.city and not is_sure:
            return address
    if not _is_address(layout, is_stated=False):
        return None
    return _address(layout, layout.country if is_sure else None, "inferred" if is_sure else None)


def _tidy(text: str) -> str:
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
            if not country and regions_named(name):
                break  # New Mexico, New South Wales
            if country and _names_the_country(name, country, names[:start], postcode, following):
                head = "" if all(map(words.is_compass_word, names[:start])) else " ".join(names[:start])  # South Wales
                kept = [*parts[:index], head, postcode, *filter(_is_postcode_like, following[:1])]
                rest = ", ".join(segments(",".join(kept)))
                return _without_second_name(rest, name, country)
    return text, "", None


def _without_second_name(text: str, written: str, country: str) -> tuple[str, str, str | None]:
    """For `England, UK`, `Singapore 139963, Singapore` and `Hong Kong, China`."""
    rest, name, second = _without_country(text)
    if second in _CITY_STATES and country in (second, "CN"):
        return rest, name, second
    return (rest if second == country and not words.towns(name, country) else text), written, country


def _is_bare_code(name: str) -> bool:
    return len(name) <= 3 and name not in ("US", "USA", "UK", "UAE")


def _names_the_country(name: str, country: str, head: list[str], postcode: str, following: list[str]) -> bool:
    if (len(name) <= 3 and not name.isupper()) or words.is_prose(name):
        return False
    if _is_bare_code(name) and (head or postcode) and (len(name) == 3 or not head or not head[-1][-1].isdigit()):
        return False
    if any(words.is_street_part(segment) and not _is_postcode_like(segment) for segment in following):
        return False
    if any(regions_named(_POSTCODE_AT_END.sub("", segment)) for segment in following):
        return False  # Lebanon, OH
    if following and cities_named(following[0]):
        return False
    # In "Rue de France" and "New England" the country is part of a name.
    return not (head and words.leads_into_a_name(head[-1]))


def _is_postcode_like(segment: str) -> bool:
    return _POSTCODE_AT_END.fullmatch(f" {segment}") is not None


def _with_stated_country(rest: str, written: str, country: str) -> Address | None:
    layout = lay_out(rest, country)
    is_also_the_city = country in _CITY_STATES or (not layout.city and layout.postcode and layout.towns(written))
    if is_also_the_city:
        layout.city = written if layout.towns(written) else country_name(country)
    return _address(layout, country, "stated") if _is_address(layout, is_stated=True) else None


def _best_layout(text: str, hint: str | None) -> tuple[AddressLayout, bool]:
    """Find the most likely reading, and whether its country is beyond doubt."""
    for country in countries_by_form(text):
        layout = lay_out(text, country)
        if layout.postcode and (layout.town or country in ("GB", "CA") or _names_a_street(layout)):
            return layout, True
    layouts = [lay_out(text, country) for country in dict.fromkeys(_candidates(text, hint))]
    for layout in layouts:
        if _state_settles_it(layout):
            return layout, True
    known = sorted((layout for layout in layouts if layout.town), key=_weight, reverse=True)
    if not known:
        return lay_out(text, hint), False
    best = known[0]
    rivals = [layout for layout in known[1:] if _weight(layout)[0] == _weight(best)[0]]
    for layout in (best, *rivals):
        if layout.country == hint:
            return layout, True
    if best.postcode and best.country not in STATE_REQUIRED:
        return best, all(_weight(rival)[1] * _DOMINANCE < _weight(best)[1] for rival in rivals)
    return best, (bool(best.region) and not rivals) or country_of_city(best.city or "") == best.country


def _candidates(text: str, hint: str | None) -> Iterator[str]:
    """The countries of the towns and states that the last few segments could name."""
    if hint:
        yield hint
    for run in _PLACE_NAME.findall(text)[-3:]:
        names = run.split()
        endings = [" ".join(names[start:]) for start in range(max(0, len(names) - 3), len(names))]
        beginnings = [" ".join(names[:end]) for end in range(1, min(len(names), MOST_WORDS + 1))]
        for name in filter(words.is_name, [run.strip(), *endings, *beginnings]):
            yield from (region.country for region in regions_named(name) if region.country in STATE_REQUIRED)
            yield from (city.country for city in cities_named(name, 0))


def _state_settles_it(layout: AddressLayout) -> bool:
    state = layout.state if layout.country in STATE_REQUIRED else None
    if not state:
        return False
    if layout.country == "US" and layout.postcode:
        return zip_fits(layout.postcode, state)
    return bool(layout.postcode or layout.town)


def _weight(layout: AddressLayout) -> tuple[int, int]:
    """How much of the address a country explains, and then the size of its town."""
    has_postcode = bool(layout.postcode) and not (layout.country == "US" and not layout.region)
    return has_postcode + bool(layout.region), layout.town.population if layout.town else 0


def _names_a_street(layout: AddressLayout) -> bool:
    return any(map(words.names_a_street, layout.street))


def _is_address(layout: AddressLayout, is_stated: bool) -> bool:
    """Tell whether enough parts agree, since numbers and place names are everywhere."""
    has_number = any(map(words.has_house_number, layout.street)) or any(map(str.isdecimal, layout.street))
    has_place = is_stated or bool(layout.region)
    if layout.postcode and _YEAR.fullmatch(layout.postcode) and not (layout.town or layout.region):
        return is_stated and bool(layout.city) and _names_a_street(layout)
    if layout.postcode:
        is_distinctive = not layout.postcode.replace(" ", "").isdecimal()
        if _names_a_street(layout):
            return bool(layout.city) or is_distinctive or has_place
        if layout.town:
            is_bare = (is_stated or not layout.has_stray_words) and len(layout.postcode) > 4
            return is_distinctive or has_number or bool(layout.region) or is_bare or (is_stated and bool(layout.street))
        return bool(layout.city or layout.street) and (has_place + is_distinctive + has_number >= 2 or _is_sure(layout))
    if _names_a_street(layout):
        return bool(layout.town) or (has_place and (has_number or bool(layout.city)))
    if not layout.town or not has_place:
        return False
    if not has_number and layout.country not in _CITY_STATES:
        return not layout.has_stray_words
    return has_number


def _is_sure(layout: AddressLayout) -> bool:
    return _state_settles_it(layout) or (layout.country in ("GB", "CA") and not layout.has_stray_words)


def _address(layout: AddressLayout, country: str | None, basis: Literal["stated", "inferred"] | None) -> Address:
    city = layout.city
    if layout.town and city and city.upper() == city == layout.town.name.upper():
        city = layout.town.name
    return Address(", ".join(layout.street) or None, city, layout.region, layout.postcode, country, basis)
