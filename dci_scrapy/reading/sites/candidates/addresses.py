"""The postal addresses on a page, and the evidence that one is a site's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.candidates.address_spans import Span, find_spans
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.places import town_at
from dci_scrapy.text import address_words, places
from dci_scrapy.text.addresses import Address, read_address
from dci_scrapy.text.postcodes import countries_by_form, find_postcodes

MAX_ADDRESSES = 300  # tried on one page
FIELDS = {"street": "address", "city": "city", "region": "regionName", "postcode": "postalCode"}

_PREFACE = 90  # characters before an address that may say whose it is


@dataclass(eq=False)
class FoundAddress:
    """An address in a page's text."""

    address: Address
    quote: str
    lines: list[Line]
    preface: Line  # the words before it on its first line
    features: list[str]
    owner: str = ""


def find_addresses(lines: list[Line], zones: tuple[Zone, ...], country_hint: str | None) -> list[FoundAddress]:
    """Read the addresses in some zones of a page."""
    found: list[FoundAddress] = []
    for span in islice(find_spans([line for line in lines if line.zone in zones]), MAX_ADDRESSES):
        address = _read(span, country_hint)
        if address is None:
            continue
        first = span.lines[0]
        preface = Line(first.text[max(0, span.start - _PREFACE) : span.start])
        features = [first.zone.value, *_labels(span, preface, lines)]
        if address.postcode:
            features.append("has_postcode")
        if found and found[-1].lines[0] is first and len(span.lines) > 1:
            found.pop()  # the street alone, before the line with its postcode was reached
        found.append(FoundAddress(address, " ".join(span.parts), span.lines, preface, features))
    return found


def _read(span: Span, country_hint: str | None) -> Address | None:
    text = span.parts[0]
    town = town_at(text, 0) if len(span.parts) == 1 else None
    if town and text.startswith(f"{town.name}, ") and not find_postcodes(text):
        street = text[len(town.name) + 2 :]
        if address_words.names_a_street(street.partition(",")[0]):  # the town comes first, as in Russia
            return Address(street, town.name)
    address = read_address(span.parts, country_hint)
    if address is None and len(span.parts) == 2 and not span.lines[0].is_short:
        return Address(span.parts[0], span.parts[1]) if address_words.could_be_a_town(span.parts[1]) else None
    return address if address and (address.street or address.postcode) else None


def _labels(span: Span, preface: Line, lines: list[Line]) -> Iterator[str]:
    """Name what the words before an address say of it."""
    first = span.lines[0]
    above = lines[max(0, first.number - 2) : first.number] if span.start < 30 else []
    labels = [preface, *[line for line in above if _could_label(line)]]
    said = {term.name for label in labels for term in label.terms}
    if first.is_short:
        said.update(term.name for term in first.terms)
    if "site_address" in said:
        yield "labelled_as_site"
    elif "office" in said:
        yield "an_office"
    elif "address" in said and (len(first.text) < 160 or preface.text.endswith((": ", "Address ", " at "))):
        yield "labelled"
    if "company_form" in said:
        yield "after_company_name"
    if "contact" in said:
        yield "under_contact"
    if preface.has("neighbour", "member_of") and not first.is_short and "address" not in said:
        yield "of_a_neighbour"


def _could_label(line: Line) -> bool:
    return line.is_short and not (line.has_figure or line.has("some_area") or find_postcodes(line.text))


def address_under_labels(lines: list[Line]) -> tuple[Address, str] | None:
    """Read a postcode that has a label of its own, and a street that has one, with a quote."""
    postcodes = [(value, quote) for value, quote in worded_values(lines, "postcode") if len(value) <= 10]
    if len(postcodes) != 1 or not find_postcodes(postcodes[0][0]):
        return None
    postcode, quote = postcodes[0]
    return Address(postcode=postcode, country=next(countries_by_form(postcode), None)), quote


def address_from_parts(parts: list[str]) -> Address | None:
    """Make an address of a street, town, region, postcode and country that a site has already told apart."""
    street, city, region, postcode, written = parts
    if not (city or postcode):
        return read_address([street, written]) if street else None
    country = places.country_code(written)
    if country:
        return Address(street or None, city or None, region or None, postcode or None, country, "stated")
    read = read_address([street, city, f"{region} {postcode}"])
    country = (read and read.country) or next(countries_by_form(postcode), None)
    return Address(street or None, city or None, region or None, postcode or None, country, "inferred")


def set_address(record: Record, address: Address, method: str, quote: str) -> None:
    """Claim the parts that the record lacks, unless the two disagree on a part that they share."""
    if _differ(record.get("postalCode"), address.postcode) or towns_differ(record.get("city"), address.city):
        return
    for part, name in FIELDS.items():
        if name not in record.claims:
            record.set(name, getattr(address, part), method, quote)
    if "countryIso2" not in record.claims:
        record.set("countryIso2", address.country, method, quote, basis=address.country_basis or "inferred")


def replace_address(record: Record, address: Address | None, method: str, quote: str) -> None:
    """Set an address from a better source than the page's text, whose parts are kept only where they agree."""
    if not address:
        return
    names = [name for name in (*FIELDS.values(), "countryIso2") if name in record.claims]
    former = {name: record.claims.pop(name) for name in names}
    set_address(record, address, method, quote)
    shared = former.keys() & {"city", "countryIso2"}
    if not any(_differ(former[name].value, record.get(name)) for name in shared):
        record.claims = former | record.claims


def shared_parts(addresses: list[Address]) -> Address:
    """Of several different addresses, keep only what they have in common."""
    fullest, *others = sorted(addresses, key=lambda address: address.count(None))
    parts = fullest._asdict()
    for part in ("city", "region", "postcode", "country"):
        if any(_differ(parts[part], getattr(other, part)) for other in others):
            parts[part] = parts["street"] = None
    streets = sorted((_letters(address.street) for address in addresses if address.street), key=len)
    if any(street not in streets[-1] for street in streets):
        parts["street"] = None
    return Address(**parts)


def towns_differ(one: str | None, other: str | None) -> bool:
    return _differ(one, other) and places.town_key(one or "") != places.town_key(other or "")


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and _letters(one) != _letters(other))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
