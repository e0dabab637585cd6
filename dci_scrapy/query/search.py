"""Whole-word search, in which a company or a place is found under any of its names."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Table, and_, cast, column, func, literal, or_, select, table
from sqlalchemy.types import UserDefinedType

from dci_scrapy.index.derived import words
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.store import tables
from dci_scrapy.text import places
from dci_scrapy.text.companies import company_key

MOST_WORDS = 20
_LONGEST_NAME = 5  # words
_LONGEST_ABBREVIATION = 4  # letters
_SMALLEST_TOWN = 5000  # people

# One part of a search: any of these lists of words, where a list must be found whole.
Term = list[list[str]]

_SQLITE_INDEX = table("profile_words", column("rowid"), column("profile_words"))


class _TextQuery(UserDefinedType[str]):
    cache_ok = True

    def get_col_spec(self, **_options: object) -> str:
        return "tsquery"


def any_tag(tags: Iterable[str]) -> Term:
    return [[tag] for tag in sorted(tags)]


def terms_of(text: str, index: IndexView) -> list[Term]:
    """Splits a search into terms, which must all be found. A known name is one term."""
    remaining = words.words_of(text)
    if not 0 < len(remaining) <= MOST_WORDS:
        raise ConfigError(
            f"A search needs from 1 to {MOST_WORDS} words, which {text!r} does not have",
        )
    if is_company(text, index):
        return [[remaining, *any_tag(company_tags(text, index) | place_tags(remaining, index))]]
    terms = []
    while remaining:
        for length in range(min(len(remaining), _LONGEST_NAME), 0, -1):
            tags = place_tags(remaining[:length], index) | _tags_of_company(
                remaining[:length],
                index,
            )
            if tags:
                break
        terms.append([remaining[:length], *any_tag(tags)])
        remaining = remaining[length:]
    return terms


def company_tags(name: str, index: IndexView) -> set[str]:
    """Returns the tags of a company under all its names, and of the companies that it owns."""
    directory, names = index.profiler.directory, index.company_names
    keys = {names.main_key(company.key) for company in directory.companies_named(name)}
    known = 0
    while len(keys) > known:
        known = len(keys)
        for key in list(keys):
            keys |= directory.acquired_by(key)
        for key, parent in names.stated_parents.items():
            if directory.company(parent.name).key in keys:
                keys.add(key)
        keys |= {key for key, main_key in names.identified.items() if main_key in keys}
    return {words.company_tag(key) for key in keys}


def town_tags(name: str, smallest: int = 0) -> set[str]:
    """Returns the tags of the known towns with this name, in any language."""
    return {words.town_tag(name, town.country) for town in places.cities_named(name, smallest)}


def matching(profiles: Table, terms: list[Term], dialect: str) -> ColumnElement[bool]:
    """Returns the test that a profile has all the terms."""
    if profiles is not tables.profiles:  # a temporary table has no index of words
        padded = literal(" ") + profiles.c.words + " "
        tests = []
        for term in terms:
            choices = [and_(*(padded.contains(f" {word} ") for word in choice)) for choice in term]
            tests.append(or_(*choices))
        return and_(*tests)
    if dialect == "sqlite":
        has_terms = _SQLITE_INDEX.c.profile_words.op("MATCH")(
            _expression(terms, '"', " AND ", " OR "),
        )
        return profiles.c.number.in_(select(_SQLITE_INDEX.c.rowid).where(has_terms))
    vector = func.array_to_tsvector(
        func.string_to_array(profiles.c.words, literal(" ", literal_execute=True)),
    )
    return vector.op("@@")(cast(_expression(terms, "'", " & ", " | "), _TextQuery()))


def place_tags(phrase: list[str], index: IndexView) -> set[str]:
    """Returns the tags of the towns, subdivisions and countries that these words name."""
    name = " ".join(phrase)
    if len(name) <= _LONGEST_ABBREVIATION and index.profiler.directory.lists(
        name,
    ):  # Ark, and not Arkansas
        return set()
    tags = town_tags(name, _SMALLEST_TOWN)
    country = places.country_code(name)
    if country:
        tags.add(words.area_tag(country))
    tags |= {words.area_tag(region.subdivision) for region in places.regions_named(name)}
    if places.subdivision_name("-".join(phrase).upper()):
        tags.add(words.area_tag(name))
    return tags


def _tags_of_company(phrase: list[str], index: IndexView) -> set[str]:
    name = " ".join(phrase)
    has_no_other_word = company_key(name) == "".join(phrase)
    if has_no_other_word and is_company(name, index):
        return company_tags(name, index)
    return set()


def is_company(name: str, index: IndexView) -> bool:
    """Says whether this is a company's whole name, which `Equinix Paris` is not."""
    whole = name.replace("(", " ")  # in a search, words in brackets count too
    if index.profiler.directory.lists(whole):
        return True
    return index.company_names.name(company_key(whole)) is not None


def _expression(terms: list[Term], quote: str, both: str, either: str) -> str:
    """Writes the terms in the database's query language. Words hold no punctuation to escape."""
    written = []
    for term in terms:
        choices = [both.join(f"{quote}{word}{quote}" for word in choice) for choice in term]
        written.append(either.join(f"({choice})" for choice in choices))
    return both.join(f"({term})" for term in written)
