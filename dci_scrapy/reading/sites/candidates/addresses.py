"""The postal addresses on a page, and the evidence that one is a site's."""

import re
from dataclasses import dataclass
from itertools import islice

from dci_scrapy.model.record import Record
from dci_scrapy.reading.scoring import features_where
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
_LINE_OPENING = 30  # characters; an address that begins later has no label above it
_LABELS_ABOVE = 2  # lines
_LONGEST_LABELLED_LINE = 159
_LONGEST_POSTCODE = 10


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
        features += features_where(has_postcode=address.postcode)

        begins_alike = bool(found) and found[-1].lines[0] is first
        if begins_alike and len(span.lines) > 1:
            found.pop()  # the street alone, before the line with its postcode was reached
        found.append(FoundAddress(address, " ".join(span.parts), span.lines, preface, features))
    return found


def _read(span: Span, country_hint: str | None) -> Address | None:
    if len(span.parts) == 1:
        address = _with_town_first(span.parts[0])
        if address:
            return address

    address = read_address(span.parts, country_hint)
    if address is None:
        return _as_street_and_town(span)
    return address if address.street or address.postcode else None


def _with_town_first(text: str) -> Address | None:
    """Read an address that goes from the town to the street, as in Russia."""
    town = town_at(text, 0)
    if town is None or find_postcodes(text):
        return None
    first, _, street = text.partition(", ")
    if first == town.name and address_words.names_a_street(street.partition(",")[0]):
        return Address(street, town.name)
    return None


def _as_street_and_town(span: Span) -> Address | None:
    """A sentence's "at 4 Mill Road in Fernby" has already told the two apart."""
    match span.parts:
        case [street, town] if not span.lines[0].is_short and address_words.could_be_a_town(town):
            return Address(street, town)
    return None


def _labels(span: Span, preface: Line, lines: list[Line]) -> list[str]:
    """Name what the words before an address say of it."""
    first = span.lines[0]
    said = _terms_around(span, preface, lines)
    is_in_passing = not first.is_short and "address" not in said
    features = features_where(
        after_company_name="company_form" in said,
        under_contact="contact" in said,
        of_a_neighbour=is_in_passing and preface.has("neighbour", "member_of"),
    )
    if "site_address" in said:
        return ["labelled_as_site", *features]
    if "office" in said:
        return ["an_office", *features]

    is_introduced = preface.text.endswith((": ", "Address ", " at "))
    if "address" in said and (is_introduced or len(first.text) <= _LONGEST_LABELLED_LINE):
        return ["labelled", *features]
    return features


def _terms_around(span: Span, preface: Line, lines: list[Line]) -> set[str]:
    """The names of the terms just before an address, and in it if it is a line of its own."""
    first = span.lines[0]
    labels = [preface]
    if span.start < _LINE_OPENING:
        labels += filter(_could_label, lines[max(0, first.number - _LABELS_ABOVE) : first.number])
    if first.is_short:
        labels.append(first)
    return {term.name for label in labels for term in label.terms}


def _could_label(line: Line) -> bool:
    if not line.is_short:
        return False
    return not (line.has_figure or line.has("some_area") or line.wording.postcodes)


def address_under_labels(lines: list[Line]) -> tuple[Address, str] | None:
    """Read a postcode that has a label of its own, with a quote."""
    labelled = [pair for pair in worded_values(lines, "postcode") if len(pair[0]) <= _LONGEST_POSTCODE]
    if len(labelled) != 1:
        return None
    postcode, quote = labelled[0]
    if not find_postcodes(postcode):
        return None
    return Address(postcode=postcode, country=next(countries_by_form(postcode), None)), quote


def address_from_parts(parts: list[str]) -> Address | None:
    """Make an address of a street, town, region, postcode and country that are already told apart."""
    street, city, region, postcode, written = parts
    if not (city or postcode):
        return read_address([street, written]) if street else None

    address = Address(street or None, city or None, region or None, postcode or None)
    country = places.country_code(written)
    if country:
        return address._replace(country=country, country_basis="stated")

    read = read_address([street, city, f"{region} {postcode}"]) or Address()
    country = read.country or next(countries_by_form(postcode), None)
    return address._replace(country=country, country_basis="inferred")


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
    """Set an address from a better source than the page's text, whose parts are kept if they agree."""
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
    if not one or not other:
        return False
    return _differ(one, other) and places.town_key(one) != places.town_key(other)


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and _letters(one) != _letters(other))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
