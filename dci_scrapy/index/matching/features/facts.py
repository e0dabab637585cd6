"""What the rules compare: a member's values, each in one spelling."""

from functools import cached_property, lru_cache
from math import pi, sqrt
from typing import Any
from zlib import crc32

from dci_scrapy.index.field_selection import member_order
from dci_scrapy.index.matching.features import pages
from dci_scrapy.index.matching.features.names import MAX_LENGTH, NONE, read_name
from dci_scrapy.index.matching.features.parties import party_of
from dci_scrapy.index.matching.features.place import marks_a_centre
from dci_scrapy.index.matching.features.project import NO_PROJECT, Project, read_project
from dci_scrapy.index.matching.features.streets import postcode_key, read_street, street_in_name
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.entity import Member
from dci_scrapy.model.kinds.sites import HEADLINE_OR_PLANNED_POWER
from dci_scrapy.text.addresses import read_address
from dci_scrapy.text.companies import Company, Directory, Words, company_words, plain_words
from dci_scrapy.text.places import town_key

SITES = ("facility", "campus")
_KINDS_WITH_ADDRESSES = (*SITES, "project")
_KINDS_WITH_PINS = (*_KINDS_WITH_ADDRESSES, "ixp")
_OPERATOR_FIELDS = {"operator": "name", "cloud_region": "providerName"}
_PEERINGDB_LISTINGS = {"facility": "fac", "campus": "campus", "operator": "org", "ixp": "ix"}
_LONGEST_TEXT = 10 * MAX_LENGTH
_PIN_DECIMALS = 5  # about a metre
_SQM_A_HECTARE = 10_000
_UNEVEN_GROUNDS = 1.3  # land reaches further than a circle of its area does
_MOST_REACHES = 2.5  # so that a campus is filed under few map cells


class Facts:
    """One member, read for comparing. `withheld` is a reason to leave its pin out."""

    def __init__(self, member: Member, policy: Policy, withheld: str = "") -> None:
        record = member.record
        self.member = member
        self.order = member_order(member)
        self.source = member.source.id
        self.key = record.key
        self.kind = record.kind
        self.is_site = record.kind in SITES
        self.is_follow_up = record.is_follow_up
        self.withheld = withheld
        self._policy = policy
        # A correction blanks a field by claiming None for it.
        self.values = {name: claim.value for name, claim in record.claims.items() if claim.value is not None}
        self.identifiers = _identifiers(record.kind, self.values.get("externalIds", {}))

        self.targets = member.targets()
        self.is_named = "name" in self.values or "title" in self.values
        # A patch is a correction that may disagree with its target in anything, so only keys match it.
        self.is_patch = member.source.corrections and (bool(self.targets) or not self.is_named)

        self._read_place()
        self._read_pin()
        self._read_operator_and_name()
        self._read_pages()
        self.project = NO_PROJECT
        if self.kind == "project" and not self.is_patch:
            self._read_project()
        self.is_repeated_story = self._is_repeatable_story()
        self.twin = self._twin()

    def text(self, field: str) -> str:
        return str(self.values[field])[:_LONGEST_TEXT] if field in self.values else ""

    def as_project(self) -> Project:
        """Returns it as the rules for projects see it. A site is read so only once that is needed."""
        if self.project is NO_PROJECT and not self.is_patch:
            self.project = read_project(self.member.record, self.values, self.label, self._policy)
        return self.project

    def metres_to(self, other: "Facts") -> float | None:
        """Measures between two exact pins."""
        return _metres(self.pin, other.pin)

    def rough_metres_to(self, other: "Facts") -> float | None:
        """Measures between two pins, even if they mark only a town."""
        return _metres(self.rough_pin, other.rough_pin)

    @property
    def site_pin(self) -> Pin | None:
        """Its pin, unless that is a rough one at the centre of a town or a county."""
        if self.pin or self.rough_pin is None:
            return self.pin
        return None if marks_a_centre(self.rough_pin) else self.rough_pin

    @property
    def is_tracked(self) -> bool:
        """Whether it is a row of a tracker, which cites its sources and often guesses at a pin."""
        return "citations" in self.values

    @property
    def stands_alone(self) -> bool:
        """Whether it is an entity even if it joins nothing. A follow-up or a mere correction is not."""
        if self.is_follow_up or self.member.is_manual:
            return False
        return self.is_named or not self.is_patch

    @cached_property
    def place_words(self) -> frozenset[str]:
        """The words that name its town, in its own spelling and the gazetteer's, and its region."""
        return _word_set(f"{self.text('city')} {self.town} {self.text('regionName')}")

    @property
    def megawatts(self) -> float:
        """Its largest power figure, of whatever kind."""
        return max(self.values.get(field, 0) for field in HEADLINE_OR_PLANNED_POWER)

    @property
    def likeness(self) -> int:
        """A number that twins share, so that the store can count a block's different members."""
        return crc32(self.twin.encode(errors="replace"))

    def _read_place(self) -> None:
        self.country: str | None = self.values.get("countryIso2")
        address = self.text("address")
        if "," in address and "city" not in self.values:
            self.values = _place_in_address(address, self.country) | self.values
        self.town = town_key(self.text("city"), self.country)
        self.postcode = postcode_key(self.text("postalCode"))
        self.street = read_street(address)

    def _read_pin(self) -> None:
        precision = self.values.get("geoPrecision")
        # A rough pin may mark only the town. It tells projects apart, but no two buildings.
        self.rough_pin = None if self.withheld else _pin(self.kind, self.values)
        self.pin = None if precision == "city" else self.rough_pin
        # A loose pin is at the gate, or amid the grounds.
        self.is_pin_loose = precision in ("street", "parcel")
        # How many metres a campus's land reaches from its pin.
        self.grounds = 0.0
        if self.kind == "campus" and self.pin and "siteAreaHa" in self.values:
            self.grounds = min(_radius(self.values["siteAreaHa"]), _MOST_REACHES * self._policy.reach)

    def _read_operator_and_name(self) -> None:
        # An inferred name is only a description, made from the other facts.
        claims = self.member.record.claims
        is_name_stated = "name" in claims and claims["name"].basis == "stated"
        self.label = self.text("name") if is_name_stated else ""

        operator = self.text(_OPERATOR_FIELDS.get(self.kind, "operatorName"))
        directory = self._policy.directory
        self.company, self.brand = _company(operator, self.label, self.is_site, self.country, directory)
        self.owner = self.company.owner if self.company else ""
        self.operator_words = company_words(operator) or self.brand
        # A key for its operator that `Acme` and `Acme Networks` share.
        self.party = party_of(self.company, self.operator_words) if self.company else ""

        if self.kind in _KINDS_WITH_ADDRESSES and not self.street.house:
            named_street = street_in_name(self.label, self.brand)
            if named_street.house:
                self.street = named_street
        self.name = read_name(self.label, self.text("code"), self.brand, self.street.house)
        is_named = self.name.words or self.name.is_marked
        self.is_nameless_building = self.kind == "facility" and bool(self.pin) and not is_named

    def _read_pages(self) -> None:
        self.citations = NONE
        self.website = ""
        self.own_page = self.page_in_any_language = ""  # of a page's main site
        if "citations" in self.values:
            self.citations = pages.page_keys(self.values["citations"])
        if self.is_site:
            self.website = pages.page_key(self.text("website"))
            if self.member.record.doubts is not None:  # only a page's main site has them
                self.own_page = pages.page_key(self.member.url)
                self.page_in_any_language = pages.without_language(self.member.url)

    def _read_project(self) -> None:
        project = self.as_project()
        self.name = project.name
        if project.is_story:  # so that it meets the rows that cite it
            self.citations = pages.page_keys([self.member.url])

    def _is_repeatable_story(self) -> bool:
        """Tells whether any other story that states just the same is about the same project."""
        if not (self.project.is_story and self.project.is_placed_by_party):
            return False
        if self.identifiers or self.targets:
            return False
        return self._policy.rule("project_place").action == "join"

    def _twin(self) -> str:
        """Returns what twins have in common: members that are one thing and that no rule tells apart.

        Only the first of them is compared with others, so a site's card on 500 pages or 500 stories
        about one project cost no more than one.
        """
        written = f"{self.text('address')} {self.text('code')}"
        if self.is_repeated_story:
            return f"{self.project.summary} {self.is_follow_up} {written}"
        keys_join = self._policy.rule("same_key").action == "join"
        if self.is_site and keys_join and not self.is_patch:
            identity = f"{self.label} {self.owner} {self.text('externalIds')} {self.website}"
            place = f"{self.town} {self.postcode} {self.country} {self.rough_pin}"
            return f"{self.kind} {self.source} {self.key} {identity} {written} {place} {sorted(self.targets)}"
        return f"{self.source} {self.key} {self.member.url}"


def _metres(one: Pin | None, other: Pin | None) -> float | None:
    if one is None or other is None:
        return None
    return one.metres_to(other)


def _radius(hectares: float) -> float:
    return sqrt(hectares * _SQM_A_HECTARE / pi) * _UNEVEN_GROUNDS


def _pin(kind: str, values: dict[str, Any]) -> Pin | None:
    """Returns a record's pin, unless it marks a whole region."""
    has_pin = "lat" in values and "lng" in values and kind in _KINDS_WITH_PINS
    if not has_pin or values.get("geoPrecision") == "region":
        return None
    return Pin(round(values["lat"], _PIN_DECIMALS), round(values["lng"], _PIN_DECIMALS))


@lru_cache(maxsize=4096)
def _place_in_address(written: str, country: str | None) -> dict[str, str]:
    """Returns the town, region and postcode of an address that is given in one line."""
    address = read_address(written, country)
    if address is None:
        return {}
    parts = {"city": address.city, "regionName": address.region, "postalCode": address.postcode}
    return {field: part for field, part in parts.items() if part}


def _identifiers(kind: str, external_ids: dict[str, Any]) -> frozenset[tuple[str, str]]:
    """Returns (scheme, value) for each identifier, in lower case."""
    if not external_ids:
        return NONE
    found = set()
    for scheme, given in external_ids.items():
        values = given if isinstance(given, list) else [given]
        for value in values:
            identifier = _identifier(kind, scheme.lower(), value)
            if identifier:
                found.add((scheme.lower(), identifier))
    return frozenset(found)


def _identifier(kind: str, scheme: str, value: object) -> str:
    """Spells one identifier. PeeringDB numbers each of its listings apart, so `7` may be `fac/7`."""
    if value is None:
        return ""
    text = str(value).strip().lower()
    if scheme == "peeringdb" and text.isdigit():
        return f"{_PEERINGDB_LISTINGS.get(kind)}/{text}"
    return text


def _company(
    operator: str, name: str, is_site: bool, country: str | None, directory: Directory
) -> tuple[Company | None, Words]:
    """Returns who runs it, and the words of its name that only say so.

    Where no operator is stated, a site's name may begin with one.
    """
    words = company_words(operator)
    if not words:
        return _brand_in(name, country, directory) if is_site else (None, ())
    company = _stated_company(operator, is_site, country, directory)
    if not company.is_listed:
        return company, words
    brand, leading = _brand_in(name, country, directory)
    if brand and brand.owner == company.owner:  # Digital Realty's "Interxion FRA1"
        return company, leading + tuple(word for word in words if word not in leading)
    return company, words


def _brand_in(name: str, country: str | None, directory: Directory) -> tuple[Company | None, Words]:
    """Returns the listed company that a name begins with, and the words that name it."""
    words = plain_words(name[:MAX_LENGTH])
    company, length = directory.leading(words, country)
    return company, words[:length]


@lru_cache(maxsize=4096)
def _stated_company(operator: str, is_site: bool, country: str | None, directory: Directory) -> Company:
    company = directory.company(operator, country)
    if is_site and not company.is_listed:  # it may be a national subsidiary
        parent, _ = directory.leading(company_words(operator), country)
        return parent or company
    return company


@lru_cache(maxsize=4096)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))
