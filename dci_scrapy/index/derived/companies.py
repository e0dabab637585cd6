"""The company behind an entity, as far as the entity itself and the company list tell."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.index.derived.places import Values
from dci_scrapy.text.companies import Company, Directory, company_key, plain_words, short_name

BY_LIST = "company list"
LONGEST_NAME = 200  # characters. A PostgreSQL index takes no entry of any length.

_NAMED_AFTER_OPERATORS = ("facility", "campus", "project")
# What sources write where they know no operator.
_WITHHELD = frozenset(("unknown", "undisclosed", "unnamed"))
_NOBODY = _WITHHELD | {"confidential", "none", "na", "tbd", "tba"}


class Rank(IntEnum):
    """How good a spelling is as the one name of its company. The lowest is shown."""

    LISTED = 0
    ORGANISATION = 1  # a source's record of the company itself
    MIXED_CASE = 2
    OTHER = 3


class Spelling(NamedTuple):
    """A company as one entity names it."""

    key: str
    name: str | None  # None where a source gives only the company's Wikidata item
    rank: Rank
    parent: str | None  # by the company list
    method: str


def naming_field(kind: str, values: Values) -> str | None:
    """Returns the field that names the entity's company."""
    candidates = ("name",) if kind == "operator" else ("operatorName", "providerName", "buyer")
    for field in (*candidates, "mentions"):
        if field in values:
            return field
    return None


def company_of(
    kind: str,
    values: Values,
    connector: str,
    country: str | None,
    directory: Directory,
) -> Spelling | None:
    """Returns the entity's company. `connector` is the source of its `naming_field`."""
    field = naming_field(kind, values)
    name = _subject_of_story(values) if field == "mentions" else values.get(field or "")
    if name and company_key(name) and not _is_nobody(name):
        return _stated(kind, name[:LONGEST_NAME], connector, country, directory)
    if kind in _NAMED_AFTER_OPERATORS and "name" in values:
        company = directory.named_in(values["name"][:LONGEST_NAME], country)
        if company:
            return _listed(company, directory, "site name")
    item = wikidata_item(values, "operatorIds")
    if item:
        return Spelling(item.lower(), None, Rank.OTHER, None, "")
    return None


@lru_cache(maxsize=4096)
def _is_nobody(name: str) -> bool:
    """Tells whether a name only says that there is none, as "N/A" and "Undisclosed developer" do."""
    words = plain_words(name[:LONGEST_NAME])
    return "".join(words) in _NOBODY or (bool(words) and words[0] in _WITHHELD)


def stated_parent(values: Values, company: Spelling | None, directory: Directory) -> str | None:
    """Returns the owner that a source gives for an organisation, under its listed name if it has one."""
    name = values.get("parentName", "")[:LONGEST_NAME]
    if company is None or not company_key(name):
        return None
    parent = directory.company(name)
    if parent.key == company.key:
        return None
    return directory.name_of(parent.key) or short_name(name)


def companies_named(values: Values) -> list[str]:
    """Lists every company that a story names."""
    names = list(values.get("mentions", {}).get("operators", ()))
    return names + [values[field] for field in ("buyer", "seller") if field in values]


def wikidata_item(values: Values, field: str) -> str | None:
    item = values.get(field, {}).get("wikidata")
    return item[:LONGEST_NAME] if isinstance(item, str) else None


@lru_cache(maxsize=4096)
def _stated(
    kind: str,
    name: str,
    connector: str,
    country: str | None,
    directory: Directory,
) -> Spelling:
    company = directory.identify(name, country)
    method = f"stated by {connector}"
    if company.is_listed:
        is_alias = company_key(name) != company_key(directory.name_of(company.key) or "")
        return _listed(company, directory, BY_LIST if is_alias else method)
    shown = short_name(name)
    if kind == "operator":
        rank = Rank.ORGANISATION
    elif shown.isupper() or shown.islower():
        rank = Rank.OTHER
    else:
        rank = Rank.MIXED_CASE
    return Spelling(company.key, shown, rank, None, method)


def _listed(company: Company, directory: Directory, method: str) -> Spelling:
    parent = directory.name_of(company.owner) if company.owner != company.key else None
    return Spelling(company.key, directory.name_of(company.key), Rank.LISTED, parent, method)


def _subject_of_story(values: Values) -> str | None:
    """Returns the company that a story's headline names first, or else the first that it names."""
    names = companies_named(values)
    title = values.get("title", "").casefold()
    in_title = [name for name in names if name.casefold() in title]
    if in_title:
        return min(in_title, key=lambda name: title.index(name.casefold()))
    return names[0] if names else None
