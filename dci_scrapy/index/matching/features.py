"""What the rules compare: a member's values, each in one spelling."""

import re
from functools import lru_cache
from typing import Any
from zlib import crc32

from dci_scrapy.index.field_selection import member_order
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.names import MAX_LENGTH, NONE, read_name
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.project_features import NO_PROJECT, Project, read_project
from dci_scrapy.index.matching.streets import postcode_key, read_street, street_in_name
from dci_scrapy.model.entity import Member
from dci_scrapy.text.addresses import read_address
from dci_scrapy.text.companies import Company, Directory, Words, company_words, plain_words
from dci_scrapy.text.places import town_key
from dci_scrapy.text.urls import url_fingerprint

SITES = ("facility", "campus")
_KINDS_WITH_PINS = (*SITES, "project", "ixp")
_OPERATOR_FIELDS = {"operator": "name", "cloud_region": "providerName"}
_PEERINGDB_LISTINGS = {"facility": "fac", "campus": "campus", "operator": "org", "ixp": "ix"}
_POWER_FIELDS = ("itCapacityMw", "totalPowerMw", "statedMw", "plannedPowerMw")
# Only the first folder: further on, two letters are as often a state or a country.
_LANGUAGE = re.compile(r"^([^/]+)/[a-z]{2}(?:[-_][a-z]{2})?(?=/.)|\b(?:lang|language|locale)=[\w-]+&?")
_HOME_PAGE = re.compile(r"https?://[^/?]+(?:/[a-z]{2}(?:[-_][a-zA-Z]{2})?)?/?")
_LONGEST_TEXT = 10 * MAX_LENGTH


class Facts:
    """One member, read for comparing. `withheld` is a reason to leave its pin out."""

    def __init__(self, member: Member, policy: Policy, withheld: str = "") -> None:
        record = member.record
        self.member = member
        self.order = member_order(member)
        self.source = member.source.id
        self.key = record.key
        self.kind = record.kind
        self.is_site = self.kind in SITES
        self.values = record.values()
        self.withheld = withheld

        self.targets = member.targets()
        self.is_named = bool(self.values.get("name") or self.values.get("title"))
        # Such a correction may disagree with its target in anything, so it is matched by keys alone.
        self.is_patch = member.source.corrections and (bool(self.targets) or not self.is_named)
        self.is_follow_up = record.is_follow_up
        self.identifiers = _identifiers(self.kind, self.values.get("externalIds"))

        self.country = self.text("countryIso2")
        if "city" not in self.values and "," in self.text("address"):
            self.values = _place_in_address(self.text("address"), self.country) | self.values
        self.town = town_key(self.text("city"), self.country or None)
        self.postcode = postcode_key(self.text("postalCode"))
        self.street = read_street(self.text("address"))
        precision = self.values.get("geoPrecision")
        # A rough pin may mark only the town. It tells projects apart, but no two buildings.
        self.rough_pin = None if withheld or precision == "region" else _pin(self.kind, self.values)
        self.pin = None if precision == "city" else self.rough_pin
        # A loose pin is at the gate, or amid the grounds.
        self.is_pin_loose = precision in ("street", "parcel")

        # An inferred name is only a description, made from the other facts.
        name = record.claims.get("name")
        self.label = self.text("name") if name and name.basis == "stated" else ""
        operator = self.text(_OPERATOR_FIELDS.get(self.kind, "operatorName"))
        self.company, self.brand = _company(operator, self.label, self.is_site, self.country or None, policy.directory)
        self.owner = self.company.owner if self.company else ""
        self.operator_words = company_words(operator)
        if self.is_site and not self.street.house:
            named_street = street_in_name(self.label, self.brand)
            self.street = named_street if named_street.house else self.street
        self.name = read_name(self.label, self.text("code"), self.brand, self.street.house)

        is_own_page = self.is_site and record.doubts is not None  # only a page's main site has them
        self.page_in_any_language = _without_language(member.url) if is_own_page else ""
        self.citations = _pages(self.values.get("citations"))
        has_website = self.is_site and "website" in self.values
        self.website = min(_pages([self.text("website")]), default="") if has_website else ""
        self._policy = policy
        self.project = NO_PROJECT
        if self.kind == "project" and not self.is_patch:
            self.as_project()
            self.name = self.project.name
            self.citations |= {url_fingerprint(member.url)} if self.project.is_story else NONE
        self.is_repeated_story = self._is_repeatable_story(policy)
        self.twin = self._twin(policy)

    def text(self, field: str) -> str:
        value = self.values.get(field)
        return "" if value is None else str(value)[:_LONGEST_TEXT]

    def as_project(self) -> Project:
        """Returns it as the rules for projects see it. A site is read so only once that is needed."""
        if self.project is NO_PROJECT and not self.is_patch:
            self.project = read_project(self.member, self.values, self.label, self._policy)
        return self.project

    def metres_to(self, other: "Facts") -> float | None:
        return self.pin.metres_to(other.pin) if self.pin and other.pin else None

    def rough_metres_to(self, other: "Facts") -> float | None:
        return self.rough_pin.metres_to(other.rough_pin) if self.rough_pin and other.rough_pin else None

    @property
    def stands_alone(self) -> bool:
        """Whether it is an entity even if it joins nothing, as a follow-up or a mere correction is not."""
        is_nameless_patch = self.is_patch and not self.is_named
        return not (self.is_follow_up or is_nameless_patch or self.member.is_manual)

    @property
    def place_words(self) -> frozenset[str]:
        """The words that name its town, in its own spelling and the gazetteer's, and its region."""
        return _word_set(f"{self.text('city')} {self.town} {self.text('regionName')}")

    @property
    def megawatts(self) -> float:
        """Its largest power figure, of whatever kind."""
        return max(self.values.get(field) or 0 for field in _POWER_FIELDS)

    @property
    def likeness(self) -> int:
        """A number that twins share, so that the store can count a block's different members."""
        return crc32(self.twin.encode(errors="replace"))

    def _is_repeatable_story(self, policy: Policy) -> bool:
        """Tells whether any other story that states just the same is about the same project."""
        if not (self.project.is_story and self.project.is_placed_by_party):
            return False
        if self.identifiers or self.targets:
            return False
        return policy.rule("project_place").action == "join"

    def _twin(self, policy: Policy) -> str:
        """Returns what twins have in common: members that are one thing and that no rule tells apart.

        Only the first of them is compared with others, so a site's card on 500 pages or 500 stories
        about one project cost no more than one.
        """
        if self.is_repeated_story:
            return f"{self.project.summary} {self.text('address')} {self.text('code')}"
        if self.is_site and not self.is_patch and policy.rule("same_key").action == "join":
            place = f"{self.text('address')} {self.town} {self.postcode} {self.country} {self.rough_pin}"
            identity = f"{self.label} {self.text('code')} {self.owner} {self.text('externalIds')} {self.website}"
            return f"{self.kind} {self.source} {self.key} {identity} {place} {sorted(self.targets)}"
        return f"{self.source} {self.key} {self.member.url}"


def _pin(kind: str, values: dict[str, Any]) -> Pin | None:
    lat, lng = values.get("lat"), values.get("lng")
    if lat is None or lng is None or kind not in _KINDS_WITH_PINS:
        return None
    return Pin(round(lat, 5), round(lng, 5))


@lru_cache(maxsize=4096)
def _place_in_address(written: str, country: str) -> dict[str, str]:
    """Returns the town, region and postcode of an address that is given in one line."""
    address = read_address(written, country or None)
    if address is None:
        return {}
    parts = {"city": address.city, "regionName": address.region, "postalCode": address.postcode}
    return {field: part for field, part in parts.items() if part}


def _without_language(url: str) -> str:
    """Returns what the addresses of a page's translations have in common."""
    return _LANGUAGE.sub(r"\1", url.partition("//")[2].lower()).rstrip("/?")


def _identifiers(kind: str, external_ids: dict[str, Any] | None) -> frozenset[tuple[str, str]]:
    """Returns (scheme, value) for each identifier, in lower case."""
    if not external_ids:
        return NONE
    found = set()
    for written, values in external_ids.items():
        scheme = written.lower()
        for value in values if isinstance(values, list) else [values]:
            text = "" if value is None else str(value).strip().lower()
            if scheme == "peeringdb" and text.isdigit():
                text = f"{_PEERINGDB_LISTINGS.get(kind)}/{text}"
            if text:
                found.add((scheme, text))
    return frozenset(found)


def _pages(urls: list[str] | None) -> frozenset[str]:
    """Returns the fingerprints of these pages, but for home pages, which are about no one site."""
    if not urls:
        return NONE
    found = set()
    for url in map(str, urls):
        if url.startswith("http") and not _HOME_PAGE.fullmatch(url):
            try:
                found.add(url_fingerprint(url))
            except ValueError:
                continue
    return frozenset(found)


def _company(
    operator: str, name: str, is_site: bool, country: str | None, directory: Directory
) -> tuple[Company | None, Words]:
    """Returns who runs it, and the words of its name that only say so.

    Where no operator is stated, a site's name may begin with one.
    """
    words = company_words(operator)
    company = _stated_company(operator, is_site, country, directory) if words else None
    if company and not company.is_listed:
        return company, words
    named = plain_words(name[:MAX_LENGTH])
    brand, length = directory.leading(named, country)
    leading = named[:length]
    if company is None:
        return (brand, leading) if is_site else (None, ())
    if brand and brand.owner == company.owner:
        return company, leading + tuple(word for word in words if word not in leading)
    return company, words


@lru_cache(maxsize=4096)
def _stated_company(operator: str, is_site: bool, country: str | None, directory: Directory) -> Company:
    company = directory.company(operator, country)
    if is_site and not company.is_listed:  # it may be a national subsidiary
        return directory.leading(company_words(operator), country)[0] or company
    return company


@lru_cache(maxsize=4096)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))
