"""What a column's header says and what its cells hold."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from dci_scrapy.extract.readings import Locale, Reader
from dci_scrapy.extract.tables.cells import cell_text, is_placeholder
from dci_scrapy.extract.tables.table import Table
from dci_scrapy.text.units import spaced, unit_in
from dci_scrapy.text.vocabulary import fold, phrases

SAMPLE_CELLS = 300
MOST = 0.7  # of a column's cells must look like the field

WORDS: dict[str, Any] = tomllib.loads((files(__package__) / "headers.toml").read_text(encoding="utf-8"))
FILLER = frozenset(phrases(WORDS["filler"]))
OTHERS = frozenset(phrases(WORDS["others"]))

_FEWEST_WITH_PREFIX = 3
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LOCALE = Locale("file:")


@cache
def headers_of(field: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in phrases(WORDS["fields"][field])]


@cache
def _all_headers() -> frozenset[str]:
    return frozenset(header for field in WORDS["fields"] for header in headers_of(field))


def words_of(header: str) -> str:
    return fold(spaced(header[:300]).replace(".", " ").replace("&", " "))


def core_of(header: str) -> str:
    """Return the words of a header that tell it from others: `Site Name (required)` gives `name`."""
    words = words_of(_IN_BRACKETS.sub(" ", header)).split()
    return " ".join(word for word in words if word not in FILLER)


def is_known_header(header: str) -> bool:
    """Whether a cell reads like one of the headers that a draft uses."""
    if not header or len(header) > 80 or header[0].isdigit():
        return False
    return core_of(header) in _all_headers() or unit_in(header, "power") is not None


def readable_as(reader: Reader) -> Callable[[str], object]:
    """Return the test of whether a reader can read a cell."""
    return lambda text: reader(text, _LOCALE)


def shared_prefix(headers: list[str]) -> str:
    """Return the word that a database puts before its columns of name and place, as in `AIRName` and `AIRCity`."""
    rests = defaultdict(set)
    for header in headers:
        first, _, rest = core_of(header).partition(" ")
        if first not in OTHERS:
            rests[first].add(rest)
    for prefix, endings in rests.items():
        is_only_name = not any(core_of(header) in headers_of("name") for header in headers)
        if is_only_name and "name" in endings and len(endings & _all_headers()) >= _FEWEST_WITH_PREFIX:
            return prefix
    return ""


class CandidateColumn:
    """One column of a table that is being drafted."""

    def __init__(self, table: Table, position: int, prefix: str = "") -> None:
        self.header = table.headers[position]
        self.position = position
        self.heading = table.heading(position)
        self.alias = table.units.get(position, "")
        self.words = words_of(self.heading)
        self.core = core_of(self.header).removeprefix(f"{prefix} ")
        self.cells = [cell for cell in table.column(position) if not is_placeholder(cell)]

    @cached_property
    def sample(self) -> list[Any]:
        """Cells from all over the column."""
        return self.cells[:: len(self.cells) // SAMPLE_CELLS + 1]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(map(cell_text, self.cells))

    @property
    def is_about_another(self) -> bool:
        return not OTHERS.isdisjoint(self.words.split())

    def says(self, pattern: str) -> bool:
        """Whether the header has any of the words of a pattern in `headers.toml`."""
        return re.search(WORDS["patterns"][pattern], self.words) is not None

    def rank_for(self, field: str) -> int | None:
        """Return the place of the header among the field's, or None if it is not one of them."""
        known = headers_of(field)
        spellings = [self.core, core_of(self.alias)]
        if field in ("lat", "lng"):
            spellings.append(re.sub(rf"\b(?:{WORDS['patterns']['pin_filler']})\b", "", self.core).strip())
        if field in ("city", "regionName", "county", "postalCode", "countryIso2"):
            spellings.append(re.sub(r"^(?:address|addr|adresse) (?:address )?", "", self.core))
        ranks = [known.index(spelling) for spelling in spellings if spelling in known]
        return min(ranks, default=None)

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the sampled cells whose text passes a test."""
        passed = [cell for cell in self.sample if test(cell_text(cell))]
        return len(passed) / len(self.sample) if self.sample else 0

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether nearly all the sampled cells pass a test."""
        return self.share(test) >= MOST

    def share_read_by(self, reader: Reader) -> float:
        return self.share(readable_as(reader))
