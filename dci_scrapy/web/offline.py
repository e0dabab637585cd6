"""What a report needs to filter in the browser, worked out by the query layer.

The browser gets each entity's searchable words, and what each known name stands for. So it knows
no company, place or spelling of its own, and only looks names up.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Table

from dci_scrapy.index.derived import words
from dci_scrapy.index.derived.companies import companies_named
from dci_scrapy.query import search
from dci_scrapy.query.index_view import Json, Published
from dci_scrapy.query.selection import Selection
from dci_scrapy.text import places
from dci_scrapy.text.companies import SAYS_NOTHING_FIRST, SAYS_NOTHING_LAST, company_key
from dci_scrapy.text.gazetteer import all_rows

_COLUMNS = ("id", "countries", "sort_name", "lat", "lng", "company_key", "company", "words")
_SHORT_FORMS = {"saint": ("st", "sankt"), "sainte": ("ste",), "fort": ("ft",), "mount": ("mt",)}


class OfflineFilters:
    """Collects the names in the entities as they pass. Words go to the browser as numbers."""

    def __init__(self, everything: Selection) -> None:
        self.index = everything.index
        self._numbers: dict[str, int] = {}
        self._companies: set[str] = set()
        self._towns: set[tuple[str, str | None]] = set()  # each with its country
        self._counties: set[str] = set()

        def columns(table: Table) -> list[ColumnElement[Any]]:
            return [table.c[name] for name in _COLUMNS]

        self._profiles = {}
        for _, query in everything.selects(columns):
            for profile in self.index.conn.execute(query):
                self._profiles[profile.id] = profile

    def add(self, entity: Published) -> Json:
        """Returns what filters, sorts and groupings read of an entity, beyond its row."""
        values, derived = entity.values, entity.derived
        profile = self._profiles[entity.id]
        self._companies.update(companies_named(values))
        self._companies.update(filter(None, (profile.company, derived.get("company"), derived.get("parent"))))
        self._counties.update(filter(None, (values.get("county"), derived.get("county"))))
        for town in (values.get("city"), derived.get("town"), *values.get("mentions", {}).get("cities", ())):
            if town:
                self._towns.add((town, derived.get("country")))

        parts = {
            "words": [self._numbers.setdefault(word, len(self._numbers)) for word in profile.words.split()],
            "countries": profile.countries,
            "sortName": profile.sort_name,
            "sortCompany": profile.company if profile.company != derived.get("company") else None,
            "parent": derived.get("parent"),
            "lat": profile.lat,
            "lng": profile.lng,
        }
        return {name: value for name, value in parts.items() if value is not None}

    def names(self) -> Json:
        """Returns, for each filter, what the names that it may be given stand for."""
        towns = {_phrase(name): name for name in sorted(self._town_names())}
        countries = {_phrase(name): code for name, code, *_ in all_rows("countries")}
        areas = self._area_codes()
        subdivisions = _subdivision_names(areas)
        place_tags = {}
        for name in (*towns, *countries, *subdivisions):
            place_tags[name] = self._known(search.place_tags(name.split(), self.index))
        return {
            "words": list(self._numbers),
            "fillerFirst": sorted(SAYS_NOTHING_FIRST),
            "fillerLast": sorted(SAYS_NOTHING_LAST),
            "company": self._company_tags(),
            "divisions": self._divisions(),
            "place": {name: tags for name, tags in place_tags.items() if tags},
            "country": countries,
            "subdivision": subdivisions,
            "city": {phrase: self._city_tags(name) for phrase, name in towns.items()},
            "county": self._county_tags(),
            "area": {code: self._known([words.area_tag(code)]) for code in sorted(areas)},
        }

    def _known(self, tags: Iterable[str]) -> list[int]:
        return sorted(self._numbers[tag] for tag in tags if tag in self._numbers)

    def _town_names(self) -> Iterator[str]:
        """Yields every name, in any language, of the towns in the index."""
        proper_names = set()
        for name, country in self._towns:
            yield name
            for town in places.cities_named(name.partition(",")[0], 0):
                if country in (None, town.country):
                    proper_names.add((town.name, town.country))
        for key, own_name, country, *_ in all_rows("cities"):
            if (own_name or key.title(), country) in proper_names:
                yield key
                first, _, rest = key.partition(" ")
                for short_form in _SHORT_FORMS.get(first, ()):
                    yield f"{short_form} {rest}"

    def _area_codes(self) -> set[str]:
        codes = {code for _, code, *_ in all_rows("countries")} | {code for code, *_ in all_rows("subdivisions")}
        return {code for code in codes if words.area_tag(code) in self._numbers}

    def _city_tags(self, name: str) -> list[int]:
        return self._known(search.town_tags(name) | {words.town_tag(name, None)})

    def _county_tags(self) -> dict[str, list[int]]:
        tags = {}
        for county in self._counties:
            bare = _phrase(county).removesuffix(" county").removesuffix(" parish")
            for name in (bare, f"{bare} county", f"{bare} parish"):
                tags[name] = self._known([words.county_tag(name)])
        return tags

    def _company_tags(self) -> dict[str, list[int]]:
        """Files each company under its key, and under its spelling where only that tells it apart."""
        directory = self.index.profiler.directory
        keys = {company_key(name) for name in self._companies}.union(directory.spellings())
        tags = {key: self._known(search.company_tags(key, self.index)) for key in sorted(keys)}
        for name in directory.names():
            exact = self._known(search.company_tags(name, self.index))
            if exact != tags.get(company_key(name)):
                tags[f"={name.lower()}"] = exact
        return tags

    def _divisions(self) -> list[str]:
        """Lists the keys such as `equinixparis`, which `operator` takes for a company and a search does not."""
        return sorted({company_key(name) for name in self._companies if not search.is_company(name, self.index)})


def _subdivision_names(areas: set[str]) -> dict[str, list[str]]:
    """Returns the codes that each name may mean. The first holds where no country is given."""
    names = {code for code in areas if "-" in code}
    names |= {code.partition("-")[2] for code in names}
    names |= {key for key, country, code, _ in all_rows("regions") if f"{country}-{code}" in areas}
    countries = sorted(code for code in areas if "-" not in code)
    meanings = {}
    for name in sorted(names):
        within_countries = [places.subdivision_code(name, country) for country in countries]
        meanings[_phrase(name)] = [places.subdivision_code(name) or "", *filter(None, within_countries)]
    return meanings


def _phrase(name: str) -> str:
    return " ".join(words.words_of(name))
