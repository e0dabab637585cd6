"""What the rules compare: a member's values, each in one spelling."""

from functools import lru_cache
from typing import Any

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.field_selection import member_order
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.names import MAX_LENGTH, NONE, read_name
from dci_scrapy.index.matching.streets import postcode_key, read_street, street_in_name, town_key
from dci_scrapy.model.entity import Member
from dci_scrapy.model.record import Record
from dci_scrapy.text.operators import Company, Directory, Words, operator_words, plain_words

SITES = ("facility", "campus")
_PEERINGDB_LISTINGS = {"facility": "fac", "campus": "campus", "operator": "org", "ixp": "ix"}


class Facts:
    def __init__(self, member: Member, policy: MatchConfig) -> None:
        record = member.record
        self.member = member
        self.order = member_order(member)
        self.source = member.source.id
        self.key = record.key
        self.kind = record.kind
        self.targets = frozenset(each.target for each in record.relations if each.predicate == "same_as") or NONE
        # Such a correction may disagree with its target in anything, so it is matched by keys alone.
        self.is_named = bool(record.get("name") or record.get("title"))
        self.is_patch = member.source.corrections and (bool(self.targets) or not self.is_named)
        self.is_follow_up = self.kind == "project" and record.certainty == 0
        self.identifiers = _identifiers(record)

        self.street = read_street(self.text("address"))
        self.town = town_key(self.text("city"))
        self.postcode = postcode_key(self.text("postalCode"))
        self.country = self.text("countryIso2")
        self.region = ""
        self.pin = _pin(record)
        self.is_pin_loose = record.get("geoPrecision") in ("street", "parcel")  # at the gate, or amid the grounds

        # An inferred name is only a description, made from the other facts.
        self.label = self.text("name") if "name" in record.claims and record.claims["name"].basis == "stated" else ""
        self.size: float | None = None
        self.money: tuple[str, float] | None = None
        if self.kind == "project":
            self._read_project(record)
        runner = self.text({"operator": "name", "cloud_region": "providerName"}.get(self.kind, "operatorName"))
        self.company, self.brand = _runner(runner, self.label, self.kind in SITES, policy.directory)
        self.owner = self.company.owner if self.company else ""
        self.operator_words = operator_words(runner)
        if self.kind in SITES and not self.street.house and (named := street_in_name(self.label, self.brand)).house:
            self.street = named
        self.name = read_name(self.label, self.text("code"), self.brand, self.street.house)
        self.twin = self._twin(policy)

    def text(self, field: str) -> str:
        claim = self.member.record.claims.get(field)
        return "" if claim is None or claim.value is None else str(claim.value)[: MAX_LENGTH * 10]

    def metres_to(self, other: "Facts") -> float | None:
        return self.pin.metres_to(other.pin) if self.pin and other.pin else None

    @property
    def place_words(self) -> frozenset[str]:
        return _word_set(f"{self.text('city')} {self.text('regionName')}")

    def _read_project(self, record: Record) -> None:
        if written := self.text("regionName"):
            self.region = _region_code(written, self.country)
            if not (self.region or self.town):
                self.town = town_key(written)  # a county is as close as many stories come
        self.size = record.get("plannedPowerMw")
        if money := record.get("investment"):
            self.money = money["currency"], float(money["amount"])

    def _twin(self, policy: MatchConfig) -> tuple[Any, ...]:
        """Equal for members that no rule can tell apart and that one rule joins. They are compared as one."""
        seen = self.kind, self.company, self.name, self.street, self.town, self.postcode, self.country, self.pin
        told = (
            self.identifiers,
            self.targets,
            self.is_patch,
            self.is_named,
            self.is_pin_loose,
            self.is_follow_up,
            self.region,
            self.size,
            self.money,
        )
        is_story = self.kind == "project" and self.owner and self.town and not (self.is_patch or self.pin)
        if is_story and self.key not in policy.decided and policy.rule("project_place").action == "join":
            return seen, told
        if self.kind in SITES and self.key not in policy.decided and policy.rule("same_key").action == "join":
            return seen, told, self.source, self.key, self.label, self.operator_words, self.place_words
        return self.order


def facts_of(member: Member, policy: MatchConfig, known: dict[str, Facts]) -> Facts:
    """`known` holds the facts of live members by ref, so that searching and resolving read each once."""
    if member.ref not in known:
        known[member.ref] = Facts(member, policy)
    return known[member.ref]


def _pin(record: Record) -> Pin | None:
    lat, lng = record.get("lat"), record.get("lng")
    if lat is None or lng is None or record.get("geoPrecision") in ("city", "region"):
        return None
    return Pin(round(lat, 5), round(lng, 5)) if record.kind in (*SITES, "project", "ixp") else None


def _identifiers(record: Record) -> frozenset[tuple[str, str]]:
    found = set()
    for written, values in (record.get("externalIds") or {}).items():
        scheme = written.lower()
        for value in values if isinstance(values, list) else [values]:
            text = "" if value is None else str(value).strip().lower()
            if scheme == "peeringdb" and text.isdigit():
                text = f"{_PEERINGDB_LISTINGS.get(record.kind)}/{text}"
            if text:
                found.add((scheme, text))
    return frozenset(found) or NONE


@lru_cache(maxsize=4096)
def _runner(operator: str, name: str, is_site: bool, directory: Directory) -> tuple[Company | None, Words]:
    """Who runs it, and the words of its name that only say so. A site's name may be all that tells."""
    named = plain_words(name[:MAX_LENGTH])
    brand, length = directory.leading(named)
    if not (words := operator_words(operator)):
        return (brand, named[:length]) if is_site else (None, ())
    company = directory.company(operator)
    if is_site and not company.is_listed:
        company = directory.leading(words)[0] or company  # a national subsidiary
    if brand and brand.owner == company.owner:
        return company, named[:length] + tuple(word for word in words if word not in named[:length])
    return company, words


@lru_cache(maxsize=4096)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))


@lru_cache(maxsize=1024)
def _region_code(written: str, country: str) -> str:
    from dci_scrapy.text.places import regions_named

    regions = [region for region in regions_named(written) if country in ("", region.country)]
    return f"{regions[0].country} {regions[0].code}" if len(regions) == 1 else ""
