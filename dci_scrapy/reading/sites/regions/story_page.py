"""Tells a story from a site's page by its URL, its title and its metadata, before its body is read."""

import re
from urllib.parse import urlsplit

from dci_scrapy.extract.classify import ARTICLE_TYPES
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.reading.sites.lines import find_terms
from dci_scrapy.reading.sites.names import Naming, words_of
from dci_scrapy.reading.sites.regions.page_name import title_parts
from dci_scrapy.reading.sites.regions.subject import (
    DATED_OR_ASKING,
    NAME_ENDINGS,
    is_headline,
    without_slogan,
)
from dci_scrapy.text.codes import find_codes
from dci_scrapy.text.titles import LONGEST_TITLE

_YEAR_FOLDER = re.compile(r"/20\d\d(?:/|$)")
_LONGEST_PLAIN_NAME = 7  # words
_OPENING_WORDS = 4


def is_story(page: Page, naming: Naming) -> bool:
    """Tell whether a page is a story, or of another kind that never describes a site."""
    if not page.is_pdf and _is_in_a_story_folder(page.url):
        return True

    heading = page.h1[:LONGEST_TITLE]
    title = next(filter(naming.distinctive_words, title_parts(page)), heading)
    if find_terms(title).has("no_site_page"):
        return True

    name = without_slogan(title)
    if find_codes(name) or find_terms(name).has("site", "campus"):
        title = name
    return _reads_as_story(page, title, heading)


def _is_in_a_story_folder(url: str) -> bool:
    folders = urlsplit(url).path.rstrip("/").rpartition("/")[0]
    return find_terms(folders).has("story_folder") or bool(_YEAR_FOLDER.search(folders))


def _reads_as_story(page: Page, title: str, heading: str) -> bool:
    """Some site builders mark every page as an article, so the mark alone does not decide."""
    types = set().union(*map(types_of, page.jsonld))
    is_dated = "article" in types or page.meta("article:published_time") is not None
    name = heading or title

    are_headlines = is_headline(title) and is_headline(name)
    if are_headlines and (is_dated or _is_one_headline(title, heading)):
        return True

    is_long = len(name.split()) > _LONGEST_PLAIN_NAME
    has_code = bool(find_codes(name))
    if types & ARTICLE_TYPES:
        names_a_site = has_code or name.endswith(NAME_ENDINGS)
        return is_long or not names_a_site
    return is_dated and is_long and not has_code


def _is_one_headline(title: str, heading: str) -> bool:
    """Tell a story's headline from a long title for search engines over a long slogan."""
    if find_terms(f"{title} | {heading}").has("story") or DATED_OR_ASKING.search(title):
        return True
    return words_of(heading)[:_OPENING_WORDS] == words_of(title)[:_OPENING_WORDS]
