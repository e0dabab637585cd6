"""The companies that take part in a project, each under a key that its spellings share."""

import re
from functools import lru_cache
from typing import NamedTuple

from dci_scrapy.index.matching.features.names import COMMON_FIRST_WORDS, GENERIC, MAX_LENGTH, NONE
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.record import Record
from dci_scrapy.text.companies import Company, Directory, Words, company_words, plain_words

_MAX_PARTIES = 8  # in one field. More is a sentence, and not a list.
_SHORTEST_TELLING_WORD = 3  # letters
_NOBODY = frozenset(("anonymous", "confidential", "na", "nda", "tba", "tbd", "undisclosed", "unknown", "unnamed"))
_SHELL = re.compile(r"[^;/(]+\bL\.?L\.?C\.?", re.IGNORECASE)
_BETWEEN_PARTIES = re.compile(r"\bw/|[/();,+]|\b(?:with|for|via|by|DBA)\s|\s(?:and|&|[-–—])\s")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-z]+(?!\S)")


class Parties(NamedTuple):
    """The companies of one project."""

    developers: frozenset[str]
    every: frozenset[str]  # developers, tenants, and companies in its name
    words: frozenset[str]  # that name any of them
    is_developer_a_shell: bool
    written: str


def read_project_parties(
    record: Record, name: Words, place_words: frozenset[str], country: str | None, policy: Policy
) -> Parties:
    """Reads the companies in a record's fields, and in the words of its `name`."""

    def keys_in(written: str) -> frozenset[str]:
        return _read_parties(written, place_words, country, policy.directory)

    developer, tenants = _developers_as_written(record), _listed(record, "tenants")
    developers = keys_in(developer)
    every = developers | keys_in(tenants)
    if record.get("operatorName"):  # a large tenant is the partner of many developers
        developers -= keys_in(_listed(record, "partners")) & policy.config.tenant_keys
    written = f"{developer} | {tenants}"
    words = frozenset(plain_words(written[:MAX_LENGTH]))

    brand, length = policy.directory.leading(name, country)
    if brand:
        every |= {brand.owner}
        words |= set(name[:length])
    named_tenants = _tenants_in_name(name, country, policy)
    every |= set(named_tenants.values())
    words |= set(named_tenants)
    return Parties(developers, every, words, _is_shell(developer, country, policy.directory), written)


def _listed(record: Record, field: str) -> str:
    return "; ".join(map(str, record.get(field) or ()))


def _developers_as_written(record: Record) -> str:
    """Returns the developer, its partners and those who sold it the site, as one text."""
    others = (*(record.get("partners") or ()), *(record.get("sellers") or ()))
    return "; ".join(filter(None, (_whole_cell(record), *map(str, others))))


def _whole_cell(record: Record) -> str:
    """Returns the developer, with any others that a table's cell names after it: `Acme / Birch`."""
    developer = record.get("operatorName")
    if not developer:
        return ""
    cell = record.claims["operatorName"].quote.partition(": ")[2]
    if cell.startswith((f"{developer} / ", f"{developer} (")):
        return cell
    return str(developer)


@lru_cache(maxsize=4096)
def _read_parties(
    written: str, place_words: frozenset[str], country: str | None, directory: Directory
) -> frozenset[str]:
    """Returns a key for each company in a text such as `Acme (w/ Borealis Energy LLC)`."""
    if not written:
        return NONE
    whole = directory.company(written, country)
    if whole.is_listed and "(" not in written:  # AT&T is one company
        return frozenset([whole.owner])
    parties = set()
    first, *others = _BETWEEN_PARTIES.split(written[:MAX_LENGTH])[:_MAX_PARTIES]
    for name in (first, *others):
        is_remark = name is not first and not first.islower() and _NOBODY.isdisjoint(plain_words(name))
        if is_remark and not directory.company(name, country).is_listed:
            name = _LOWER_CASE_WORD.sub("", name)  # as in "(joint venture)" or "tenant Acme"
        parties.add(_read_party(name, place_words, country, directory))
    parties.discard("")
    return frozenset(parties)


def _is_shell(written: str, country: str | None, directory: Directory) -> bool:
    """Tells whether a developer is a lone, unlisted LLC, such as companies found for each site."""
    if not _SHELL.fullmatch(written[:MAX_LENGTH]):
        return False
    return not directory.company(written, country).is_listed


def _tenants_in_name(words: Words, country: str | None, policy: Policy) -> dict[str, str]:
    """Returns the words of a name that are one of the policy's `tenants`, each with that party's key."""
    found = {}
    for word in words:
        key = key_of_word(word, country, policy.directory)
        if key in policy.config.tenant_keys:
            found[word] = key
    return found


@lru_cache(maxsize=8192)
def key_of_word(word: str, country: str | None, directory: Directory) -> str:
    """Returns the key that a word would have as a company's name."""
    return directory.company(word, country).owner


def party_of(company: Company, words: Words) -> str:
    """Returns the key that a site's operator would have as a party to a project."""
    if company.is_listed or not words:
        return company.owner
    return _short_key(words)


def _read_party(name: str, place_words: frozenset[str], country: str | None, directory: Directory) -> str:
    """Returns one company's key, or nothing if the name is of nobody."""
    # A company's last word is kept if it is its only one. The `x` lets a lone "LLC" be dropped.
    words = company_words(f"x {name}")[1:]
    if words[:1] == ("the",):
        words = words[1:]
    if not words or not _NOBODY.isdisjoint(words):
        return ""
    listed, _ = directory.leading(words, country)
    if listed:
        return listed.owner
    if words[0] in place_words:  # Abilene Holdings is not Abilene Power
        return "".join(words[:2])
    return _short_key(words)


@lru_cache(maxsize=4096)
def _short_key(words: Words) -> str:
    """Returns a name's first telling word, since sources shorten `Acme Land Partners` to `Acme`."""
    first, *rest = words
    if any(map(_is_mark, rest)):  # `Acme 2` is not `Acme`
        return "".join(words)
    is_common = first in COMMON_FIRST_WORDS or first in GENERIC
    if is_common or len(first) < _SHORTEST_TELLING_WORD:
        return "".join(words[:2])
    return first


def _is_mark(word: str) -> bool:
    return len(word) == 1 or not word.isalpha()
