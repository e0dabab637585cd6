"""What a page is about, from its title and heading alone, so that a story is turned away before its body is read."""

import re
from urllib.parse import urlsplit

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.classify import ARTICLE_TYPES
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.parsers.facility.place.towns import first_town
from dci_scrapy.parsers.facility.subject.codes import find_codes
from dci_scrapy.parsers.facility.subject.names import Name, distinctive_words
from dci_scrapy.parsers.facility.subject.site import Subject
from dci_scrapy.parsers.facility.vocabulary import find_terms, words_of

MAX_NAME_WORDS = 10

_TITLE_BREAK = re.compile(r"\s*\|\s*|\s+(?:[-–—·•»]|::)\s+")


def find_subject(page: Page, connector: Connector) -> Subject | None:
    operator_words = frozenset(words_of(f"{connector.defaults.get('operatorName', '')} {urlsplit(page.url).netloc}"))
    title_parts = _TITLE_BREAK.split((page.title or page.meta("og:title") or "")[:300])
    titles = [part for part in title_parts if distinctive_words(part, operator_words)]
    heading = " ".join(_TITLE_BREAK.split(page.h1[:300]))
    candidates = [text for text in [heading, *titles[:2]] if distinctive_words(text, operator_words)]
    if not candidates and any(map(_has_site_noun, title_parts)):  # "Data Centre | Acme": an operator with one site
        candidates = [" ".join(sorted(title_parts, key=_has_site_noun))]
    if not candidates or _is_story(page, titles[0] if titles else heading):
        return None
    best = max(candidates, key=lambda text: _fitness(text, page, titles))
    name = _without_slogan(best)
    subject = Subject(Name(name, operator_words, "heading" if best == heading else "title"))
    for text in (name, heading, *titles):
        if not (subject.code or subject.is_campus):
            subject.take_code(text)
    is_something_else = find_terms(name).has("other_page") and not (subject.code or first_town(name))
    return None if is_something_else or _is_headline(name) else subject


def _has_site_noun(text: str) -> bool:
    return find_terms(text).has("site", "campus")


def _fitness(name: str, page: Page, titles: list[str]) -> tuple[bool, bool]:
    """A main heading may be a slogan, and a title may be written for search engines."""
    echoes = words_of(urlsplit(page.url).path) + ([] if name in titles else words_of(" ".join(titles)))
    is_short_title = name in titles[:1] and len(name.split()) < 5 and not find_terms(name).has("other_page")
    name = _without_slogan(name)
    is_echoed = not set(distinctive_words(name)).isdisjoint(echoes)
    is_a_name = is_short_title or is_echoed or find_codes(name) or first_town(name) or _is_plain_site_name(name)
    return not _is_headline(name), bool(is_a_name)


def _is_plain_site_name(name: str) -> bool:
    return name.istitle() and len(name.split()) < 7 and _has_site_noun(name)


def _without_slogan(name: str) -> str:
    first, _, rest = name.partition(": ")
    return first if len(rest.split()) > 3 else name


def _is_headline(text: str) -> bool:
    is_dated_or_asks = re.search(r"\b20\d\d$|\?$", text) is not None
    return len(text.split()) > MAX_NAME_WORDS or is_dated_or_asks or find_terms(text).has("story")


def _is_story(page: Page, title: str) -> bool:
    folders = urlsplit(page.url).path.rstrip("/").rpartition("/")[0]
    if find_terms(folders).has("story_folder") or re.search(r"/20\d\d/", f"{folders}/"):
        return True
    label = _without_slogan(title)
    title = label if find_codes(label) or _has_site_noun(label) else title
    if _is_headline(title) and _is_headline(page.h1[:300] or title):
        return True
    types = {name for node in page.jsonld for name in types_of(node)}
    # Some site builders mark every page as an article, so that alone is not enough.
    is_dated = "article" in types or page.meta("article:published_time") is not None
    return bool(types & ARTICLE_TYPES) or (is_dated and len(title.split()) > 7 and not find_codes(title))
