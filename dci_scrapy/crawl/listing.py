"""The URLs that discovery found, after the connector's filters."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from w3lib.url import safe_url_string

from dci_scrapy.config.expressions import matches_any
from dci_scrapy.config.schema import Classify, Connector, Seed
from dci_scrapy.model.errors import DciError, Unreadable
from dci_scrapy.text.urls import canonical_url

URLS_MAX = 500_000
URL_LENGTH_MAX = 2000
SLOW_URLS_MAX = 10


class ListedUrl(NamedTuple):
    """How a URL was found, and what its listing says of it."""

    by: str  # how, in a word or two, and where
    lastmod: str | None = None
    hints: dict[str, str] | None = None
    seed: Seed | None = None


class Listing:
    """Gathers the wanted URLs of one run's discovery."""

    def __init__(self, connector: Connector, known_spelling: Callable[[str], str] = str) -> None:
        """`known_spelling` returns the copy of a URL that is in memory already, if there is one."""
        self._known_spelling = known_spelling
        self._rules = connector.discovery
        self.found: dict[str, ListedUrl] = {}
        self.whole = True  # every sitemap, feed and index page was read to its end
        self.overflowed = False
        self.has_sitemap_index = False
        self.too_slow: list[str] = []  # URLs on which a pattern ran out of time

    def add(self, link: str, found: ListedUrl) -> str | None:
        """Lists a link. Returns its canonical URL, if it is wanted and new."""
        url = usable_url(link)
        if url is None or not (found.seed or self.wants(url)):
            return None
        known = self.found.get(url)
        if known:
            self.found[url] = known._replace(lastmod=known.lastmod or found.lastmod, hints=known.hints or found.hints)
            return None
        if len(self.found) >= URLS_MAX:
            self.overflowed = True
            self.note_gap()
            return None
        self.found[self._known_spelling(url)] = found
        return url

    def note_gap(self) -> None:
        """Notes that some URLs may be missing, so that no absence proves anything."""
        self.whole = False

    def note_sitemap_index(self) -> None:
        self.has_sitemap_index = True

    def wants(self, url: str) -> bool:
        if self._rules.include and not self._matches(self._rules.include, url):
            return False
        return not self.excludes(url)

    def names(self, url: str) -> bool:
        """Whether `include` asks for this very URL, as against letting everything in."""
        return bool(self._rules.include) and self.wants(url)

    def excludes(self, url: str) -> bool:
        return self._matches(self._rules.exclude, url)

    def follows(self, url: str) -> bool:
        return self._matches(self._rules.follow, url)

    def classify(self, url: str) -> Classify | None:
        return next((rule for rule in self._rules.classify if self._matches([rule.pattern], url)), None)

    def _matches(self, patterns: list[str], url: str) -> bool:
        try:
            return bool(patterns) and url not in self.too_slow and matches_any(patterns, url)
        except Unreadable as error:
            self.note_gap()
            self.too_slow.append(url)
            if len(self.too_slow) > SLOW_URLS_MAX:
                raise DciError(f"{error.message} on more than {SLOW_URLS_MAX} URLs") from None
            return False


def usable_url(link: str) -> str | None:
    """Returns the link's canonical form, if it can be requested."""
    if len(link) > URL_LENGTH_MAX:
        return None
    try:
        url = canonical_url(link)
    except ValueError:
        return None
    origin = url[: url.find("/", len("https://"))]
    return url if _can_request(origin) else None


@lru_cache
def _can_request(origin: str) -> bool:
    try:
        return origin.startswith(("http://", "https://")) and bool(urlsplit(safe_url_string(origin)).hostname)
    except ValueError:
        return False
