"""What identifies a project: its parties, name, place, sizes and date, each in one spelling."""

import re
from datetime import date
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from dci_scrapy.index.matching.names import (
    COMMON_FIRST_WORDS,
    GROWTH,
    MAX_LENGTH,
    NONE,
    Name,
    read_name,
)
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.entity import Member
from dci_scrapy.text import places
from dci_scrapy.text.companies import Company, Directory, Words, company_words, plain_words

TownSize = Literal["small", "large", "metropolis"]
_SMALL_TOWN = 100_000  # people. Few have two projects at once.
_METROPOLIS = 1_500_000  # here, even one developer often has several
_MAX_PARTIES = 8

# Words that are in the names of many unrelated projects.
_GENERIC_WORDS = """
    advanced ai an annex application area artificial borough business city cloud commerce complex
    compute computing corporate county datacenters development developments digital district energy
    factory farm for formerly future gigawatt gw hpc hub hyperscale industrial infrastructure
    innovation intelligence land logistics mega megasite mw near new on parcel parcels parish park
    planned plant potential power property proposal proposed rezoning sites supercomputer tbd tech
    technologies technology town township twp undisclosed unknown unnamed us usa village with
"""
_GENERIC = frozenset(_GENERIC_WORDS.split()) | GROWTH
_NOBODY = frozenset(("anonymous", "confidential", "na", "tba", "tbd", "undisclosed", "unknown", "unnamed"))
_BETWEEN_PARTIES = re.compile(r"\bw/|[/();,+]|\s(?:and|with|for|via|&|[-–—])\s")
_FIGURE_IN_NAME = re.compile(r"\$?\d[\d,.]*[ -]?(?:[MG]W|acres?|bn|billion|B)\b", re.IGNORECASE)
_CODENAME = re.compile(r"\bProject ([A-Z]\w+)")
_COUNTY = re.compile(r" (?:county|parish|co\.?)$", re.IGNORECASE)
_KIND_OF_TOWN = re.compile(
    r"^(?:city|town|village|borough) of | (?:charter )?(?:township|twp\.?|borough|city)$",
    re.IGNORECASE,
)
_MEASURES = {"plannedPowerMw": "MW", "siteAreaHa": "ha", "buildingSqm": "m²"}


class Place(NamedTuple):
    """Where a project is. An unknown part is empty."""

    town: str = ""
    county: str = ""
    region: str = ""  # a first-level ISO subdivision
    town_size: TownSize = "small"
    words: frozenset[str] = NONE  # those that only name the place


class Project(NamedTuple):
    """A project's record, read for comparing."""

    name: Name
    place: Place = Place()
    developers: frozenset[str] = NONE
    parties: frozenset[str] = NONE  # developers, tenants, and a company that its name begins with
    party_words: frozenset[str] = NONE
    words: frozenset[str] = NONE  # of its name, but for parties, places and generic words
    codename: str = ""  # `sail`, of "Project Sail"
    is_named_after_place: bool = False  # its name has its town or county, as in "Alder Abilene"
    sizes: dict[str, float] = {}  # by unit or currency
    is_near: bool = False  # it is only said to be near its town
    is_story: bool = False
    day: int | None = None  # of its story, as an ordinal
    tokens: frozenset[str] = NONE  # its parties, words and rounded sizes
    summary: str = ""  # equal where two records state the same

    @property
    def is_loosely_placed(self) -> bool:
        """Whether it may well lie outside the town that its record names."""
        return self.is_near or self.place.town_size == "metropolis"

    @property
    def is_placed_by_party(self) -> bool:
        """Whether a party and its town or county are enough to tell it from other projects."""
        is_local = bool(self.place.town or self.place.county)
        return bool(self.parties) and is_local and self.place.town_size != "metropolis"


NO_PROJECT = Project(read_name("", "", (), ""))


def read_project(member: Member, values: dict[str, Any], label: str, policy: Policy) -> Project:
    """Reads a project's record. `label` is its name, if its source states one."""
    written_place = [values.get(field) or "" for field in ("city", "county", "regionName", "countryIso2")]
    city, county, region, country = written_place
    if not (city or county or region):
        region = _region_in_name(label, country)
    place = _read_place(city, county, region, country)
    if place.town_size == "small" and not _keys_of_hubs(policy.config.hubs).isdisjoint((place.town, place.county)):
        place = place._replace(town_size="large")
    directory = policy.directory
    developer = _developers_as_written(member)
    tenants = "; ".join(map(str, values.get("tenants") or ()))
    developers = _parties(developer, place.words, country or None, directory)
    parties = developers | _parties(tenants, place.words, country or None, directory)
    party_words = frozenset(plain_words(f"{developer} {tenants}"[:MAX_LENGTH]))

    label = _FIGURE_IN_NAME.sub(" ", label[:MAX_LENGTH])
    label_words = plain_words(label)
    brand, length = directory.leading(label_words, country or None)
    if brand:
        parties |= {brand.owner}
        party_words |= set(label_words[:length])
    house = str(values.get("address") or "").partition(" ")[0]
    name = read_name(label, values.get("code") or "", tuple(sorted(party_words)), house)
    words = name.words - _GENERIC - place.words - party_words
    codename = _CODENAME.search(label)

    sizes = {unit: float(values[field]) for field, unit in _MEASURES.items() if values.get(field)}
    if values.get("investment"):
        sizes[values["investment"]["currency"]] = float(values["investment"]["amount"])
    elif values.get("investmentUsd"):
        sizes["USD"] = float(values["investmentUsd"])

    record = member.record
    is_near = "city" in record.claims and record.claims["city"].qualifier == "near"
    # A tracker's row has a pin or cites stories, and its date is that of an edit, not of an event.
    is_story = record.kind == "project" and values.get("lat") is None and not values.get("citations")
    stated = (label, developer, tenants, written_place, is_near, sizes, record.is_follow_up, is_story)
    return Project(
        name=name,
        place=place,
        developers=developers,
        parties=parties,
        party_words=party_words,
        words=words,
        codename=codename[1].lower() if codename else "",
        is_named_after_place=not name.words.isdisjoint(set(plain_words(f"{city} {county}")) - _GENERIC),
        sizes=sizes,
        is_near=is_near,
        is_story=is_story,
        day=_day(record.as_of) if is_story else None,
        tokens=parties | words | set(size_tokens(sizes)),
        summary=repr(stated),
    )


def _developers_as_written(member: Member) -> str:
    """Returns the developer, with the partners that a table's cell names after it: `Acme / Borealis`."""
    claim = member.record.claims.get("operatorName")
    if claim is None or not claim.value:
        return ""
    cell = claim.quote.partition(": ")[2]
    names_partners = cell.startswith((f"{claim.value} / ", f"{claim.value} ("))
    return cell if names_partners else str(claim.value)


def size_tokens(sizes: dict[str, float]) -> list[str]:
    """Spells each size to two digits, since sources round."""
    return [f"{size:.1e} {unit}" for unit, size in sizes.items()]


@lru_cache(maxsize=4096)
def _parties(written: str, place_words: frozenset[str], country: str | None, directory: Directory) -> frozenset[str]:
    """Returns a key for each company in a text such as `Acme (w/ Borealis Energy LLC)`."""
    if not written:
        return NONE
    whole = directory.company(written, country)
    if whole.is_listed and "(" not in written:
        return frozenset([whole.owner])
    parts = _BETWEEN_PARTIES.split(written[:MAX_LENGTH])[:_MAX_PARTIES]
    return frozenset(_party(part, place_words, country, directory) for part in parts) - {""}


def _party(name: str, place_words: frozenset[str], country: str | None, directory: Directory) -> str:
    """Returns a listed company's key, or else its first word: sources shorten `Acme Land Partners`."""
    words = company_words(f"x {name}")[1:]  # the `x` lets a lone "LLC" be dropped
    if words[:1] == ("the",):
        words = words[1:]
    if not words or not _NOBODY.isdisjoint(words):
        return ""
    listed, _ = directory.leading(words, country)
    if listed:
        return listed.owner
    return "".join(words[:2]) if words[0] in place_words else _short_key(words)


def party_of(company: Company, words: Words) -> str:
    """Returns the key that a site's operator would have as a party to a project."""
    return company.owner if company.is_listed or not words else _short_key(words)


@lru_cache(maxsize=4096)
def _short_key(words: Words) -> str:
    if not all(word.isalpha() and len(word) > 1 for word in words[1:]):
        return "".join(words)  # `Acme 2` is not `Acme`
    is_vague = words[0] in COMMON_FIRST_WORDS or words[0] in _GENERIC or len(words[0]) < 3
    return "".join(words[:2]) if is_vague else words[0]


@lru_cache(maxsize=8192)
def _read_place(city: str, county: str, region_name: str, country: str) -> Place:
    region = places.subdivision_code(region_name, country or None) if region_name else None
    if _COUNTY.search(city):
        city, county = "", county or city
    if region_name and not region and not county:
        county = region_name  # a county or a district is as close as many stories come

    town = places.resolve_town(city, country or None, region) if city else None
    if town and country and not region:
        region = town.subdivision
    if county and country == "US" and not region:
        known_county = places.resolve_county(county)
        region = known_county.subdivision if known_county else None
    region = places.top_subdivision(region) if region else ""

    population = town.population if town else _largest_namesake(city, country, region)
    size: TownSize = "small"
    if population >= _SMALL_TOWN:
        size = "metropolis" if population >= _METROPOLIS else "large"

    written = f"{city} {county} {region_name} {places.subdivision_name(region) or ''} {region[3:]}"
    return Place(
        town=project_town_key(city, country),
        county=county_key(county),
        region=region,
        town_size=size,
        words=frozenset(plain_words(written[:MAX_LENGTH])),
    )


@lru_cache(maxsize=4)
def _keys_of_hubs(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(county_key(name) if _COUNTY.search(name) else project_town_key(name, "") for name in names)


def _region_in_name(name: str, country: str) -> str:
    """Returns the state that a name such as "Acme New Mexico" ends in, if it does."""
    words = name.split()
    for ending in (" ".join(words[-2:]), " ".join(words[-1:])):
        if country and len(ending) > 3 and places.subdivision_code(ending, country):
            return ending
    return ""


@lru_cache(maxsize=4096)
def county_key(county: str) -> str:
    """Returns one key for `Loudoun` and `Loudoun County`."""
    return "".join(plain_words(_COUNTY.sub("", county)))


def project_town_key(city: str, country: str) -> str:
    """Returns one key for `Saline` and `Saline Township`, which stories use for the same place."""
    return places.town_key(_KIND_OF_TOWN.sub("", city), country or None)


def _largest_namesake(city: str, country: str, region: str) -> int:
    """Returns the population of the largest town that an ambiguous name could mean."""
    for town in places.cities_named(city):
        if country in ("", town.country) and region in ("", town.subdivision or region):
            return town.population
    return 0


def _day(as_of: str | None) -> int | None:
    try:
        return date.fromisoformat((as_of or "")[:10]).toordinal()
    except ValueError:  # no date, or only a year or a month
        return None
