"""What identifies a project: its parties, name, place, sizes and date, each in one spelling."""

import re
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from dci_scrapy.index.matching.features.headline import NO_HEADLINE, Headline, read_headline
from dci_scrapy.index.matching.features.names import FILLER, GENERIC, MAX_LENGTH, NONE, SIDES, Name, read_name
from dci_scrapy.index.matching.features.parties import key_of_word, read_project_parties
from dci_scrapy.index.matching.features.place import Place, county_in_name, hub_keys, read_place, region_in_name
from dci_scrapy.index.matching.features.streets import street_in_name
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.text.companies import Words, company_words, plain_words

_FIGURE_IN_NAME = re.compile(r"\$?\d[\d,.]*[ -]?(?:[MG]W|acres?|bn|billion|B)\b", re.IGNORECASE)
_CODENAME = re.compile(r"\bProject ([A-Z]\w+)")
_REMARK = re.compile(r"[(—].*")
_RANGE = re.compile(r"(\d[\d,]{0,9}(?:\.\d+)?) ?(?:[-–]|to) ?(\d[\d,]{0,9}(?:\.\d+)?)")
_PLACE_FIELDS = ("city", "county", "regionName", "countryIso2")
_UNITS = {"plannedPowerMw": "MW", "siteAreaHa": "ha", "buildingSqm": "m²"}


class Project(NamedTuple):
    """A project's record, read for comparing."""

    name: Name
    place: Place = Place()
    developers: frozenset[str] = NONE
    parties: frozenset[str] = NONE  # developers, tenants, and a company that its name begins with
    party_words: frozenset[str] = NONE
    developer_words: Words = ()  # of its operator's name
    is_developer_a_shell: bool = False  # it may be any company's vehicle for this one site
    title: tuple[str, ...] = ()  # its name's words in order, without filler or a remark in brackets
    words: frozenset[str] = NONE  # of its name, but for parties, places and generic words
    codename: str = ""  # `sail`, of "Project Sail"
    is_phase: bool = False  # its name numbers a phase, and not a building or a site
    place_in_name: frozenset[str] = NONE  # the words of its town or county, as in "Alder Abilene"
    possible_parties: frozenset[str] = NONE  # the keys that its name's words would have as companies
    sizes: dict[str, float] = {}  # by unit or currency
    most_mw: float = 0  # the top of its megawatts, if they are stated as a range
    is_mw_of_a_part: bool = False  # it has at least so many, as a phase or a lease does
    is_near: bool = False  # it is only said to be near its town
    is_story: bool = False
    headline: Headline = NO_HEADLINE
    day: int | None = None  # of its story, as an ordinal
    tokens: frozenset[str] = NONE  # its parties, words and rounded sizes
    written: tuple[str | None, ...] = ()  # its name, parties and place, as its record spells them

    @property
    def summary(self) -> str:
        """A text that is equal where two stories state the same."""
        power = (self.most_mw, self.is_mw_of_a_part)
        return repr((self.written, self.is_near, self.sizes, power, self.headline.summary))

    @property
    def is_loosely_placed(self) -> bool:
        """Whether it may well lie outside the town that its record names."""
        return self.is_near or self.place.town_size == "metropolis"

    @property
    def is_placed_by_party(self) -> bool:
        """Whether a party and its town or county are enough to tell it from other projects."""
        return bool(self.parties) and self.place.is_local and self.place.town_size != "metropolis"


NO_PROJECT = Project(read_name("", "", (), ""))


def read_project(record: Record, stated: dict[str, Any], label: str, policy: Policy) -> Project:
    """Reads a record as a project. `stated` has its values, and `label` its name if that is stated."""
    country = stated.get("countryIso2")
    place, local_words = _read_place(stated, label, policy)
    label = _FIGURE_IN_NAME.sub(" ", label[:MAX_LENGTH])
    label_words = plain_words(label)
    parties = read_project_parties(record, label_words, place.words, country, policy)
    known_words = place.words | parties.words
    headline = read_headline(record, known_words, is_placed=place.is_local, has_party=bool(parties.every))

    name = _read_name(label, stated, parties.words, place)
    words = name.words - GENERIC - known_words
    possible_parties = words | _joined_pairs(label_words, place)
    possible_parties |= {key_of_word(word, country, policy.directory) for word in headline.companies}

    sizes = _sizes(stated)
    # A tracker's row has a pin or cites stories, and its date is that of an edit, not of an event.
    is_story = record.kind == "project" and stated.keys().isdisjoint(("lat", "citations"))
    return Project(
        name=name,
        place=place,
        developers=parties.developers,
        parties=parties.every,
        party_words=parties.words,
        developer_words=company_words(stated.get("operatorName", "")[:MAX_LENGTH]),
        is_developer_a_shell=parties.is_developer_a_shell,
        title=tuple(word for word in plain_words(_REMARK.sub("", label)) if word not in FILLER),
        words=words,
        codename=_codename(label),
        is_phase="phase" in label_words,
        place_in_name=name.words & local_words,
        possible_parties=possible_parties,
        sizes=sizes,
        most_mw=_top_of_range(record.claims.get("plannedPowerMw")),
        is_mw_of_a_part=_qualifier(record, "plannedPowerMw") == "at_least",
        is_near=_qualifier(record, "city") == "near",
        is_story=is_story,
        headline=headline,
        day=_day(record.as_of) if is_story else None,
        tokens=parties.every | possible_parties | set(size_tokens(sizes)),
        written=(label, parties.written, *(stated.get(field) for field in _PLACE_FIELDS)),
    )


def _read_place(stated: dict[str, Any], label: str, policy: Policy) -> tuple[Place, frozenset[str]]:
    """Returns its place, with a state or county that only its name gives, and the words of its town and county."""
    city, county, region = (stated.get(field, "") for field in ("city", "county", "regionName"))
    country = stated.get("countryIso2")
    if not any((city, county, region)):
        region = region_in_name(label, country)
    hubs = hub_keys(policy.config.hubs)
    place = read_place(city, county, region, country, hubs)
    named_county = "" if place.county else county_in_name(label, place)
    if named_county:
        county = named_county
        place = read_place(city, county, region, country, hubs)
    return place, frozenset(plain_words(f"{city} {county}")) - GENERIC


def _read_name(label: str, stated: dict[str, Any], party_words: frozenset[str], place: Place) -> Name:
    house = stated.get("address", "").partition(" ")[0] or street_in_name(label, ()).house
    name = read_name(label, stated.get("code", ""), tuple(sorted(party_words)), house)
    return _without_sides_of(place, name)


def _qualifier(record: Record, field: str) -> str | None:
    claim = record.claims.get(field)
    return claim.qualifier if claim else None


def _without_sides_of(place: Place, name: Name) -> Name:
    """Drops the compass point of a place in a name: `Acme West Memphis` is not a western campus."""
    if name.words.isdisjoint(place.words):
        return name
    sides_of_place = {SIDES.get(word) for word in place.words}
    return name._replace(sides=name.sides - sides_of_place)


def _joined_pairs(words: Words, place: Place) -> set[str]:
    """Joins each word of a name to the next, as a company's key does, unless the two name its place."""
    return {"".join(pair) for pair in pairwise(words) if not place.words.issuperset(pair)}


def size_tokens(sizes: dict[str, float]) -> list[str]:
    """Spells each size to two digits, since sources round."""
    return [f"{size:.1e} {unit}" for unit, size in sizes.items()]


def _sizes(stated: dict[str, Any]) -> dict[str, float]:
    """Returns its megawatts, land, floor area and money, by unit or currency."""
    sizes = {}
    for field, unit in _UNITS.items():
        if stated.get(field):
            sizes[unit] = float(stated[field])
    if "investment" in stated:
        money = stated["investment"]
        sizes[money["currency"]] = float(money["amount"])
    elif stated.get("investmentUsd"):
        sizes["USD"] = float(stated["investmentUsd"])
    return sizes


def _top_of_range(claim: Claim | None) -> float:
    """Returns the upper end of a range, in the unit of the claim, whose value is the lower end."""
    if claim is None or claim.qualifier != "range_low" or not claim.value:
        return 0
    found = _RANGE.search(claim.quote[:MAX_LENGTH])
    if not found:
        return 0
    low, high = (float(end.replace(",", "")) for end in found.groups())
    return claim.value * high / low if 0 < low < high else 0


def _codename(label: str) -> str:
    found = _CODENAME.search(label)
    return found[1].lower() if found else ""


def _day(as_of: str | None) -> int | None:
    try:
        return date.fromisoformat(str(as_of)[:10]).toordinal()
    except ValueError:  # no date, or only a year or a month
        return None
