"""What a site calls itself, and an id for its connector."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from dci_scrapy.authoring import words
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.extract.values import clean
from dci_scrapy.fetch.address_guard import literal_address
from dci_scrapy.text.companies import company_key, without_accents

NAME_MAX = 60
_TEXT_MAX = 100_000

_DECLARED, _IN_SMALL_PRINT, _IN_TITLE = 6, 3, 2
_LIKE_THE_HOST = 5  # times the weight
_TITLE_BREAK = re.compile(r"\s*\|\s*|\s+(?:[-–—·•»]|::)\s+")
_COPYRIGHT = re.compile(
    r"(?:©|\(c\)|copyright)[ ©\d,–-]{0,20}(?P<name>[^\W\d][^\n.,|·©]{1,59}?)(?= \d{4}| all rights| ?[\n.,|·]|$)",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"home(page)?|welcome|all rights.*|copyright.*|policy|notice", re.IGNORECASE)
_COMMON_LABELS = frozenset({"www", "global", "services", "datacenters", "cloud", "home", "about"})
_SECOND_LEVELS = frozenset({"co", "com", "org", "net", "gov", "ac", "or", "ne"})


def names_on(page: Page) -> dict[str, int]:
    found: Counter[str] = Counter()
    label = host_label(urlsplit(page.url).hostname or "").replace("-", "")
    for text, weight in _candidates(page, label):
        name = clean(text).strip(" -–|")
        says_nothing = _NOT_A_NAME.fullmatch(name) or words.SITE_SECTION.fullmatch(name.replace(" ", "-"))
        if name and len(name) <= NAME_MAX and not says_nothing:
            found[name] += weight * (_LIKE_THE_HOST if _resembles(name, label) else 1)
    return found


def best_name(pages: Iterable[dict[str, int]]) -> str | None:
    """None if the site never says, or if its pages' titles each end differently."""
    pages = [names for names in pages if names]
    votes = sum(map(Counter, pages), Counter[str]())
    name, weight = votes.most_common(1)[0] if votes else (None, 0)
    return name if weight > _IN_TITLE or len(pages) == 1 else None


def host_label(host: str) -> str:
    """`acme` for www.acme.co.uk. Empty for an address."""
    if literal_address(host) or "." not in host:
        return ""
    *labels, ending = host.split(".")
    if labels[-1] in _COMMON_LABELS and len(ending) > 2 and ending not in _SECOND_LEVELS:  # a brand's own ending
        return ending
    return labels[-2] if len(labels) > 1 and labels[-1] in _SECOND_LEVELS else labels[-1]


def slugify(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", without_accents(text)))[:NAME_MAX].rstrip("-")


def _candidates(page: Page, label: str) -> Iterator[tuple[str, int]]:
    declared = [page.meta("og:site_name"), page.meta("application-name")]
    declared += [node.get("name") for node in page.jsonld if types_of(node) & {"website", "organization"}][:3]
    for name in declared:
        if isinstance(name, str) and (parts := _TITLE_BREAK.split(name[:300])):
            yield next((part for part in parts if _resembles(part, label)), parts[0]), _DECLARED
    parts = _TITLE_BREAK.split(page.title[:300])
    is_home = urlsplit(page.url).path == "/"
    for part in parts:
        if words.is_place(slugify(part.partition(",")[0])) and not _resembles(part, label):
            continue
        if is_home or (
            len(parts) > 1 and part in (parts[0], parts[-1]) and without_accents(part) not in without_accents(page.h1)
        ):
            yield part, _IN_TITLE if part == parts[-1] or is_home else 1
    if notice := _COPYRIGHT.search(page.text[-2000:]):
        yield notice["name"], _IN_SMALL_PRINT
    if len(label) > 2:  # the host's name, as the text spells it
        spelled = re.finditer(rf"\b{' ?'.join(map(re.escape, label))}\b(?![.@/]\w)", page.text[:_TEXT_MAX], re.I)
        for name, _ in Counter(found[0] for found in spelled if not found[0].islower()).most_common(1):
            yield name, _IN_SMALL_PRINT


def _resembles(name: str, label: str) -> bool:
    key = company_key(name)
    return len(key) > 2 and len(label) > 2 and (label.startswith(key) or key == label or slugify(name) == label)
