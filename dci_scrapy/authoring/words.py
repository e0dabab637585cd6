"""What the words in a URL say about the page or the file that it leads to."""

import re
from functools import lru_cache
from itertools import pairwise
from urllib.parse import unquote

from dci_scrapy.text import places
from dci_scrapy.text.codes import find_codes
from dci_scrapy.text.folders import NEWS_FOLDER, PRESS_FOLDER, SITE_FOLDER, SITE_NOUNS
from dci_scrapy.text.patterns import one_of

_LANGUAGES = "ar|cs|da|de|el|en|es|fi|fr|he|hi|hu|id|it|ja|jp|ko|kr|ms|nb|nl|no|pl|pt|br|ro|ru|sv|th|tr|vi|zh|cn|tw"
LANGUAGE = one_of(
    rf"(?:{_LANGUAGES})(?:[-_](?:[a-z]{{2}}|han[st]|\d{{3}}))?",
    rf"[a-z]{{2}}[-_](?:{_LANGUAGES})",
)
LANGUAGE_SUFFIX = one_of(rf"[-_](?:{_LANGUAGES})$")
SITE_WORD = one_of(rf"\b(?:{SITE_NOUNS}|dc|colocation|portfolio|footprint|markets?|regions?|map)\b")
STORY_FOLDER = one_of(NEWS_FOLDER.pattern, PRESS_FOLDER.pattern, r"(?:news|media)(?:-\w+){1,2}", r"\w+-press")
OTHER_FOLDER = one_of(
    r"(?:our-)?(?:services?|solutions?|products?|industries|partners?|customers?|enterprises?)",
    r"(?:our-)?(?:people|team|leadership|company)",
    r"(?:about|contact|why|careers?|privacy|terms|cookies?|legal|investors?|case-stud(?:y|ies))(?:-[\w-]+)?",
    r"jobs?|events?|resources?|support|faqs?|pricing|sustainability|security|glossary|log-?in|search",
    r"sitemap|page|tags?|category|categories|authors?|topics?|feed|impressum|datenschutz|kontakt|karriere",
)
_GENERAL_PAGE = one_of(r"about(?:-us)?|(?:our-)?(?:company|services|solutions|products)")
SHEET_WORD = one_of(r"sheet|spec|fact|datenblatt|fiche|ficha")
DOWNLOADS_FOLDER = one_of(r"downloads?|resources?|documents?|library|brochures?|(?:data|spec|fact)-?sheets?")
# Papers that may name a town, an address and megawatts, and describe no site. A draft spells this out.
OTHER_PAPERS = r"terms|privacy|policy|report|white.?paper|case.?stud|certific|statement|agreement|press.?release"
OTHER_PAPER = one_of(OTHER_PAPERS)

_HEADLINE_HYPHENS = 4
HEADLINE = rf"[^/?-]+(-[^/?-]+){{{_HEADLINE_HYPHENS},}}"

_CONTINENT = one_of(
    r"emea|apac|latam|us|usa|uk|nordics?|europe|africa|oceania|middle-east|asia(?:-pacific)?",
    r"(?:(?:north|south|latin)-)?americas?",
)
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBER_AFTER_HYPHEN = re.compile(r"(?<![A-Z])([A-Z]{2,4}) (?=\d{1,2}\b)")
_LONGEST_SLUG = 200
_SHORTEST_PLACE = 4  # letters; shorter words are too often something else
_SIGNS_OF_A_SITE_FOLDER = 3


def codes_in(slug: str) -> list[str]:
    """Return the site codes in a slug, in lower case: `fra1` of `frankfurt-fra1`."""
    spaced = re.sub(r"[-_.]", " ", slug[:_LONGEST_SLUG].upper())
    text = _NUMBER_AFTER_HYPHEN.sub(r"\1-", spaced)
    return [code.text.lower() for code in find_codes(text)]


def is_headline(segment: str) -> bool:
    """Whether a slug is as long as a story's, and does not begin with a site's code."""
    if segment.count("-") < _HEADLINE_HYPHENS:
        return False
    return not segment.startswith(tuple(codes_in(segment)))


@lru_cache(maxsize=4096)
def is_place(segment: str) -> bool:
    """Whether a whole segment names a continent, a country, a region or a town."""
    if _CONTINENT.fullmatch(segment):
        return True
    name = unquote(segment).replace("-", " ").title()
    if len(name) < _SHORTEST_PLACE:
        return False
    return bool(places.country_code(name) or places.regions_named(name) or places.cities_named(name))


def names_a_place(text: str) -> bool:
    """Whether any word of a slug, or any two in a row, is a place."""
    words = _LETTERS.findall(unquote(text[:_LONGEST_SLUG]).lower())
    pairs = map("-".join, pairwise(words))
    return any(map(is_place, [*words, *pairs]))


def may_list_sites(slug: str) -> bool:
    """Whether a page of this name may have a list or a map of sites. A contact page has offices."""
    return site_likelihood(slug) >= 0 or bool(_GENERAL_PAGE.fullmatch(slug.partition(".")[0]))


def names_one_site(slug: str) -> bool:
    """Whether a slug has a code or a place in it."""
    return bool(codes_in(slug)) or names_a_place(slug)


@lru_cache(maxsize=4096)
def site_likelihood(slug: str) -> int:
    """Count the signs that a page of this name describes or lists sites. -1 means that it does not."""
    stem = slug.partition(".")[0]
    if OTHER_FOLDER.fullmatch(stem):
        return -1
    signs = [codes_in(stem), SITE_WORD.search(stem), names_a_place(stem)]
    count = sum(map(bool, signs))
    if SITE_FOLDER.fullmatch(stem):
        count += _SIGNS_OF_A_SITE_FOLDER
    return count
