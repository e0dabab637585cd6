"""What a site calls itself, and an id for its connector."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from dci_scrapy.authoring import words
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import clean
from dci_scrapy.extract.structured import types_of
from dci_scrapy.fetch.address_guard import literal_address
from dci_scrapy.text.companies import company_key, without_accents
from dci_scrapy.text.folders import SITE_FOLDER
from dci_scrapy.text.hosts import host_of, registered_name
from dci_scrapy.text.titles import split_title

NAME_MAX = 60

# The weight of a name, by where it stands.
_DECLARED = 6
_IN_SMALL_PRINT = 3
_IN_TITLE = 2
_EARLY_IN_TITLE = 1
_LIKE_THE_HOST = 5  # times the weight

_TEXT_MAX = 100_000
_SMALL_PRINT_LENGTH = 2000
_MOST_DECLARATIONS = 3
_SHORTEST_LABEL = 3
_COPYRIGHT = re.compile(
    r"(?:©|\(c\)|copyright)[ ©\d,–-]{0,20}(?P<name>[^\W\d][^\n.,|·©]{1,59}?)"
    r"(?= \d{4}| all rights| ?[\n.,|·]|$)",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"home(page)?|welcome|all rights.*|copyright.*|policy|notice", re.IGNORECASE)
# What a company with an ending of its own puts before it, as in `global.acme`.
_COMMON_LABELS = frozenset({"www", "global", "services", "datacenters", "cloud", "home", "about"})
_COMMON_ENDINGS = frozenset({"com", "org", "net", "gov"})


def names_on(page: Page) -> dict[str, int]:
    """Return the names that a page gives its site, each with a weight."""
    found: Counter[str] = Counter()
    label = host_label(host_of(page.url)).replace("-", "")
    candidates = [*_declared(page, label), *_in_title(page, label), *_in_text(page, label)]
    for text, weight in candidates:
        name = clean(text).strip(" -–|")
        says_nothing = _NOT_A_NAME.fullmatch(name) or SITE_FOLDER.fullmatch(name.replace(" ", "-"))
        if says_nothing or not 0 < len(name) <= NAME_MAX:
            continue
        if _resembles(name, label):
            weight *= _LIKE_THE_HOST
        found[name] += weight
    return found


def best_name(pages: Iterable[dict[str, int]]) -> str | None:
    """Return the weightiest name. None if the site never says, or if its titles each end differently."""
    named_pages = list(filter(None, pages))
    votes = sum(map(Counter, named_pages), Counter[str]())
    if not votes:
        return None
    name, weight = votes.most_common(1)[0]
    if weight > _IN_TITLE or len(named_pages) == 1:
        return name
    return None


def host_label(host: str) -> str:
    """Return `acme` for www.acme.co.uk, and nothing for an IP address."""
    if literal_address(host) or "." not in host:
        return ""
    label = registered_name(host).partition(".")[0]
    ending = host.rpartition(".")[2]
    is_own_ending = len(ending) > 2 and ending not in _COMMON_ENDINGS
    return ending if label in _COMMON_LABELS and is_own_ending else label


def slugify(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", without_accents(text)))[:NAME_MAX].rstrip("-")


def _declared(page: Page, label: str) -> Iterator[tuple[str, int]]:
    """Yield the names in the page's metadata."""
    described = [node.get("name") for node in page.jsonld if types_of(node) & {"website", "organization"}]
    for name in [page.meta("og:site_name"), page.meta("application-name"), *described[:_MOST_DECLARATIONS]]:
        if not isinstance(name, str):
            continue
        parts = split_title(name)
        parts.sort(key=lambda part: not _resembles(part, label))
        if parts:
            yield parts[0], _DECLARED


def _in_title(page: Page, label: str) -> Iterator[tuple[str, int]]:
    """Yield the parts of a home page's title, and the ends of another's that are not its heading."""
    parts = split_title(page.title)
    is_home = urlsplit(page.url).path == "/"
    for part in parts:
        is_a_place = words.is_place(slugify(part.partition(",")[0]))
        if is_a_place and not _resembles(part, label):
            continue
        is_heading = without_accents(part) in without_accents(page.h1)
        if is_home:
            yield part, _IN_TITLE
        elif len(parts) == 1 or is_heading:
            continue
        elif part == parts[-1]:
            yield part, _IN_TITLE
        elif part == parts[0]:
            yield part, _EARLY_IN_TITLE


def _in_text(page: Page, label: str) -> Iterator[tuple[str, int]]:
    """Yield the holder of the copyright, and the host's name as the text spells it."""
    notice = _COPYRIGHT.search(page.text[-_SMALL_PRINT_LENGTH:])
    if notice:
        yield notice["name"], _IN_SMALL_PRINT
    if len(label) < _SHORTEST_LABEL:
        return
    with_spaces = " ?".join(map(re.escape, label))
    spellings = re.findall(rf"\b{with_spaces}\b(?![.@/]\w)", page.text[:_TEXT_MAX], re.IGNORECASE)
    capitalised = Counter(spelling for spelling in spellings if not spelling.islower())
    for name, _ in capitalised.most_common(1):
        yield name, _IN_SMALL_PRINT


def _resembles(name: str, label: str) -> bool:
    key = company_key(name)
    if min(len(key), len(label)) < _SHORTEST_LABEL:
        return False
    return label.startswith(key) or slugify(name) == label
