"""Turns the filters as typed into tests on profiles. A value that means nothing is an error."""

import math
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from sqlalchemy import ColumnElement, Table, func, or_, select

from dci_scrapy.index.derived import words
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.field import STATUSES
from dci_scrapy.query import search
from dci_scrapy.query.filters import Box, Circle, Filters, nearest, split_at_commas, unknown
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.text import places
from dci_scrapy.text.vocabulary import fold

_NAMES_COMPARED = 5000  # in looking for what a misspelt value meant


class Conditions:
    """The filters, read against one view of the index.

    A company or a town is known if reference data lists it, or if one of `known_in` has it.
    """

    def __init__(
        self,
        filters: Filters,
        index: IndexView,
        known_in: Iterable[IndexView] = (),
    ) -> None:
        self.filters = filters
        self.index = index
        self._known_in = [index, *known_in]
        self.kinds = {one_of(KINDS, word, "type") for word in split_at_commas(filters.type)}
        self.statuses = {one_of(STATUSES, word, "status") for word in split_at_commas(filters.status)}
        self.countries = _read_each(filters.country, _country)
        self.subdivisions = _read_each(filters.subdivision, self._subdivision)
        self.markets = _read_each(filters.market, self._market)

        self.terms = search.terms_of(filters.search, index) if filters.search else []
        for values, read in ((filters.county, self._county), (filters.city, self._city)):
            if values:
                self.terms.append([choice for value in values for choice in read(value)])
        if filters.operator:
            self.terms.append(
                [choice for name in filters.operator for choice in self._operator(name)],
            )

    def on(self, table: Table) -> list[ColumnElement[bool]]:
        """Returns the tests that a profile in this table must pass."""
        tests: list[ColumnElement[bool]] = []
        for column, wanted in (
            (table.c.kind, self.kinds),
            (table.c.status, self.statuses),
            (table.c.subdivision, self.subdivisions),
            (table.c.market, self.markets),
        ):
            if wanted:
                tests.append(column.in_(sorted(wanted)))
        if self.countries:
            tests.append(_in_countries(table, sorted(self.countries)))
        if self.filters.min_mw is not None:
            tests.append(table.c.mw >= self.filters.min_mw)
        if self.filters.near:
            tests += _within(table, self.filters.near)
        if self.filters.bbox:
            tests += _inside(table, self.filters.bbox)
        if self.terms:
            tests.append(search.matching(table, self.terms, self.index.conn.dialect.name))
        return tests

    def _market(self, value: str) -> str:
        return one_of(self.index.profiler.markets.markets, value, "market")

    def _subdivision(self, value: str) -> str:
        codes = [places.subdivision_code(value, country) for country in sorted(self.countries)]
        code = next(filter(None, codes), None) or places.subdivision_code(value)
        if code is None:
            namesakes = ", ".join(region.subdivision for region in places.regions_named(value))
            if namesakes:
                raise ConfigError(
                    f"The subdivision {value!r} could be {namesakes}; give one of those",
                )
            raise unknown("subdivision", value, instead="an ISO code such as US-TX, or a name")
        holder = places.top_subdivision(code)
        if holder != code:
            name = places.subdivision_name(holder)
            raise ConfigError(
                f"{value!r} is part of {name} ({holder}), and only first-level subdivisions are kept",
            )
        return code

    def _county(self, value: str) -> search.Term:
        """Reads `Loudoun`, `Washington County, OR` or `Loudoun, Fairfax`."""
        choices = []
        for name, area_tags in _places_in(value):
            tag = words.county_tag(name)
            spellings = (name, f"{name} County", f"{name} Parish")
            if not any(map(places.is_us_county, spellings)):
                self._require([tag], "county", name, "county")
            choices.append([tag, *area_tags])
        return choices

    def _city(self, value: str) -> search.Term:
        """Reads `München`, `Portland, OR` or `Slough, London`."""
        choices = []
        for name, area_tags in _places_in(value):
            tags = search.town_tags(name)
            own_tag = words.town_tag(name, None)
            if not tags:
                self._require([own_tag], "city", name, "town")
            choices += [[tag, *area_tags] for tag in sorted(tags | {own_tag})]
        return choices

    def _operator(self, name: str) -> search.Term:
        directory = self.index.profiler.directory
        tags = search.company_tags(name, self.index)
        if not any(company.is_listed for company in directory.companies_named(name)):
            self._require(tags, "operator", name, "company", directory.names())
        return search.any_tag(tags)

    def _require(
        self,
        tags: Iterable[str],
        what: str,
        value: str,
        column: str,
        listed: Iterable[str] = (),
    ) -> None:
        """Raises unless a visible entity has one of the tags. Only visible names are suggested."""
        conn = self.index.conn
        if not any(index.snapshot.entities for index in self._known_in):
            return
        visible = [each for index in self._known_in for each in index.profiles]
        for table, where in visible:
            has_tag = search.matching(table, [search.any_tag(tags)], conn.dialect.name)
            if conn.execute(select(table.c.id).where(where, has_tag).limit(1)).first():
                return
        names: list[str] = []
        for table, where in visible:
            query = select(table.c[column]).where(where, table.c[column].is_not(None)).distinct()
            names += conn.scalars(query.limit(_NAMES_COMPARED))
        raise unknown(what, value, names if nearest(value, names) else [*listed, *names])


def one_of(known: Collection[str], word: str, what: str) -> str:
    """Returns the known name that differs from the word only in case, accents and punctuation."""
    if word in known:
        return word
    letters = _letters(word)
    for name in known:
        if _letters(name) == letters:
            return name
    raise unknown(what, word, known)


def _letters(word: str) -> str:
    return re.sub(r"[\W_]", "", fold(word))


def _read_each(values: Iterable[str], read: Callable[[str], str]) -> set[str]:
    """Reads each value whole, as a name may hold a comma, or else as a list."""
    found = set()
    for value in values:
        with suppress(ConfigError):
            found.add(read(value))
            continue
        found.update(map(read, split_at_commas([value])))
    return found


def _country(value: str) -> str:
    code = places.country_code(value)
    if code is None:
        import pycountry  # slow, and needed only for the suggestion

        names = [country.name for country in pycountry.countries]
        raise unknown("country", value, names, "an ISO code such as DE, or a name")
    return code


def _places_in(value: str) -> list[tuple[str, list[str]]]:
    """Splits a list of places. A state or country after a name narrows it, as a tag beside it."""
    found: list[tuple[str, list[str]]] = []
    for part in split_at_commas([value]):
        area = _area_holding(found[-1][0], part) if found else None
        if area:
            found[-1][1].append(words.area_tag(area))
        else:
            found.append((part, []))
    return found


def _area_holding(name: str, area: str) -> str | None:
    """Returns the code of the state or country that `area` names, if it has a place of this name."""
    counties = places.counties_named(name) + places.counties_named(f"{name} County")
    holders = {county.subdivision for county in counties}
    for town in places.cities_named(name, 0):
        holders.update(filter(None, (town.subdivision, town.country)))
    codes = [region.subdivision for region in places.regions_named(area)]
    for code in (*codes, area.upper(), places.country_code(area)):
        if code in holders:
            return code
    return None


def _in_countries(table: Table, codes: list[str]) -> ColumnElement[bool]:
    mentions_one = or_(*(table.c.countries.contains(code) for code in codes))
    return table.c.countries.in_(codes) | ((table.c.kind == "news_event") & mentions_one)


def _inside(table: Table, box: Box) -> list[ColumnElement[bool]]:
    latitude = table.c.lat.between(box.south, box.north)
    if box.west <= box.east:
        return [latitude, table.c.lng.between(box.west, box.east)]
    return [latitude, (table.c.lng >= box.west) | (table.c.lng <= box.east)]


def _within(table: Table, circle: Circle) -> list[ColumnElement[bool]]:
    """Returns the tests for a pin in the circle: a band of latitude, and the great-circle distance."""
    degrees = circle.km / places.KM_A_DEGREE
    lat, lng = math.radians(circle.lat), math.radians(circle.lng)
    its_lat, its_lng = func.radians(table.c.lat), func.radians(table.c.lng)
    cosine = math.sin(lat) * func.sin(its_lat) + math.cos(lat) * func.cos(its_lat) * func.cos(
        its_lng - lng,
    )
    return [
        table.c.lat.between(circle.lat - degrees, circle.lat + degrees),
        cosine >= math.cos(math.radians(degrees)),
    ]
