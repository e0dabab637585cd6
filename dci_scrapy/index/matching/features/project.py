"""What identifies a project: its parties, name, place, sizes and date, each in one spelling."""

import re
from datetime import date
from typing import Any, NamedTuple

from dci_scrapy.index.matching.features.names import GENERIC, MAX_LENGTH, NONE, Name, read_name
from dci_scrapy.index.matching.features.parties import developers_as_written, read_parties
from dci_scrapy.index.matching.features.place import Place, hub_keys, read_place, region_in_name
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.record import Record
from dci_scrapy.text.companies import plain_words

_FIGURE_IN_NAME = re.compile(r"\$?\d[\d,.]*[ -]?(?:[MG]W|acres?|bn|billion|B)\b", re.IGNORECASE)
_CODENAME = re.compile(r"\bProject ([A-Z]\w+)")
_UNITS = {"plannedPowerMw": "MW", "siteAreaHa": "ha", "buildingSqm": "m²"}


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
        return bool(self.parties) and self.place.is_local and self.place.town_size != "metropolis"


NO_PROJECT = Project(read_name("", "", (), ""))


def read_project(record: Record, stated: dict[str, Any], label: str, policy: Policy) -> Project:
    """Reads a record as a project. `stated` has its values, and `label` its name if that is stated."""
    country = stated.get("countryIso2")
    city = stated.get("city", "")
    county = stated.get("county", "")
    region = stated.get("regionName", "")
    if not any((city, county, region)):
        region = region_in_name(label, country)
    place = read_place(city, county, region, country, hub_keys(policy.config.hubs))

    developer = developers_as_written(record)
    tenants = "; ".join(map(str, stated.get("tenants", ())))
    developers = read_parties(developer, place.words, country, policy.directory)
    parties = developers | read_parties(tenants, place.words, country, policy.directory)
    party_words = frozenset(plain_words(f"{developer} {tenants}"[:MAX_LENGTH]))

    label = _FIGURE_IN_NAME.sub(" ", label[:MAX_LENGTH])
    label_words = plain_words(label)
    brand, length = policy.directory.leading(label_words, country)
    if brand:
        parties |= {brand.owner}
        party_words |= set(label_words[:length])
    house = stated.get("address", "").partition(" ")[0]
    name = read_name(label, stated.get("code", ""), tuple(sorted(party_words)), house)
    words = name.words - GENERIC - place.words - party_words
    local_words = set(plain_words(f"{city} {county}")) - GENERIC

    sizes = _sizes(stated)
    is_near = "city" in record.claims and record.claims["city"].qualifier == "near"
    # A tracker's row has a pin or cites stories, and its date is that of an edit, not of an event.
    is_story = record.kind == "project" and stated.keys().isdisjoint(("lat", "citations"))
    written = (label, developer, tenants, city, county, region, country, is_near, sizes)
    return Project(
        name=name,
        place=place,
        developers=developers,
        parties=parties,
        party_words=party_words,
        words=words,
        codename=_codename(label),
        is_named_after_place=not name.words.isdisjoint(local_words),
        sizes=sizes,
        is_near=is_near,
        is_story=is_story,
        day=_day(record.as_of) if is_story else None,
        tokens=parties | words | set(size_tokens(sizes)),
        summary=repr((written, record.is_follow_up, is_story)),
    )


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


def _codename(label: str) -> str:
    found = _CODENAME.search(label)
    return found[1].lower() if found else ""


def _day(as_of: str | None) -> int | None:
    try:
        return date.fromisoformat(str(as_of)[:10]).toordinal()
    except ValueError:  # no date, or only a year or a month
        return None
