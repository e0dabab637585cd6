"""What kind of page this is, judged from its address and headings before anything costlier."""

import re
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.text.challenges import is_challenge_title
from dci_scrapy.text.codes import find_codes
from dci_scrapy.text.folders import NEWS_FOLDER, PRESS_FOLDER, SITE_FOLDER
from dci_scrapy.text.patterns import one_of
from dci_scrapy.text.titles import LONGEST_TITLE, split_title

_SHORTEST_PAGE = 500  # bytes; a shorter body may be only a message
_LONGEST_SECTION = 2  # words in the last part of a URL
_LONGEST_TAG = 3
_LONGEST_SITE_SLUG = 5
_LONGEST_NAME = 8  # words in a heading
_LONGEST_NAME_IN_FOLDER = 12
_SHORTEST_HEADLINE = 6
_FILE_ENDING = re.compile(r"(/index)?\.(html?|php|aspx?)$")
_APOLOGY = r"(?:(?:oops|whoops|uh[ -]oh|(?:we're |we are )?sorry|(?:it )?looks like|but|error|fehler|erreur|404)\W*)*"
_THE_PAGE = (
    r"(?:the |this |that )?(?:requested )?(?:page|content|article|url|file|location)"
    r"(?: (?:that )?you(?:'re| are| were)? (?:looking for|requested))?"
)
_NOT_FOUND = one_of(
    r"(?:not|nothing(?: was)?) found(?: at this location)?",
    rf"{_THE_PAGE} (?:(?:was |is )?not|(?:can't|cannot|can not|couldn't|could not) be) found",
    rf"{_THE_PAGE} (?:doesn't exist|does not exist|no longer exists|is no longer available|is missing)",
    rf"we (?:can't|cannot|couldn't|could not) (?:seem to )?find {_THE_PAGE}",
    r"404 (?:error|page)(?: page)?|error 404",
    r"(?:die )?seite (?:wurde |konnte )?nicht gefunden(?: werden)?|nicht gefunden",
    r"page (?:introuvable|non trouvée)|p[áa]gina (?:no encontrada|não encontrada|non trovata|niet gevonden)",
    r"ページが見つかりません(?:でした)?",
)
_NOT_FOUND_HEADING = re.compile(
    rf"{_APOLOGY}(?:{_NOT_FOUND.pattern})\W*(?:(?:error )?404\W*|(?<=[.!] ).*)?", re.IGNORECASE
)

_LISTING = one_of(r"category|categories|tags?|topics?|authors?|archives?|page|search")
_DATED_PATH = re.compile(r"/20\d\d[/-][01]?\d[/-]")
_PLANNING = one_of(
    r"\bplanning (?:application|commission|committee|permission|statement)",
    r"\b(?:rezoning|special exception|staff report|public hearing|conditional use)\b",
)
_EXPANSION = one_of(r"\bexpan(?:ds?|ding|sion)\b")
_PROJECT = one_of(r"\b(?:to build|will build|breaks? ground|broke ground|groundbreaking|propos(?:es|ed)|plans)\b")
_ANNOUNCES = one_of(r"\b(?:announc(?:es|ed)|unveils|acquires|to build|breaks ground|expands|to invest)\b")
_MANY_SITES = one_of(r"^(?:\w+ ){0,3}(?:data ?cent(?:er|re)s|locations|facilities)(?: (?:in|across|near) .*)?$")
_ONE_SITE = one_of(r"\b(?:data ?cent(?:er|re)|campus|facility|rechenzentrum)\b")
ARTICLE_TYPES = {"newsarticle", "blogposting", "reportagenewsarticle", "analysisnewsarticle"}


def is_soft_404(page: Page) -> bool:
    """Tell whether a heading says "not found", and nothing else: "404 Wellington Street" is an address."""
    title_parts = _title_parts(page)
    headings = [heading.replace("’", "'") for heading in (_top_heading(page)[:LONGEST_TITLE], *title_parts)]
    if any(map(_NOT_FOUND_HEADING.fullmatch, headings)):
        return True
    if page.h1 == "404":
        return True
    may_name_a_site = "404" in page.h1 or _ONE_SITE.search(page.h1)
    return "404" in title_parts and not may_name_a_site


def _title_parts(page: Page) -> list[str]:
    """Split the title. A colon also ends a part here, as in "Error 404: Page not found"."""
    return split_title(page.title[:LONGEST_TITLE].replace(":", "|"))


def _top_heading(page: Page) -> str:
    """Return the first `h1` or `h2`, or else the whole text of a very short page."""
    if page.h1:
        return page.h1
    second = page.tree.css_first("h2") if page.is_html else None
    if second is not None:
        return " ".join(second.text().split())
    if page.format in ("html", "text") and len(page.doc.body) < _SHORTEST_PAGE:
        return page.text.strip()
    return ""


def is_challenge(page: Page) -> bool:
    return page.doc.headers.get("cf-mitigated") == "challenge" or is_challenge_title(page.title)


def classify(page: Page) -> str:
    """Name the page's type, such as `facility_page` or `press_release`."""
    if page.is_pdf:
        return "planning_document"
    if page.format in ("json", "xml"):
        return "data"

    *folders, leaf = _path_parts(page.url)
    heading = _heading(page)
    kind = _type_by_address(page, folders, leaf, heading) or _type_by_content(page, leaf, heading)
    if kind == "story":
        return _story_type(heading, any(map(PRESS_FOLDER.fullmatch, folders)))
    return kind


def _path_parts(url: str) -> list[str]:
    path = _FILE_ENDING.sub("", urlsplit(url).path.lower())
    return [part for part in path.split("/") if part] or [""]


def _heading(page: Page) -> str:
    """Return the `h1`, or else the title's first part, or else the title that a feed gave."""
    if page.h1:
        return page.h1[:LONGEST_TITLE]
    title_parts = _title_parts(page)
    if title_parts:
        return title_parts[0]
    return str(page.doc.meta.get("title", ""))[:LONGEST_TITLE]


def _type_by_address(page: Page, folders: list[str], leaf: str, heading: str) -> str | None:
    """Go by where the page was found, unless its heading plainly says otherwise."""
    if page.doc.meta.get("fromFeed") or page.doc.meta.get("published"):
        return "story"

    address = urlsplit(page.url)
    leaf_words = len(leaf.split("-"))
    if NEWS_FOLDER.fullmatch(leaf) or (PRESS_FOLDER.fullmatch(leaf) and leaf_words <= _LONGEST_SECTION):
        return "story" if "id=" in address.query.lower() else "news_index"

    in_news = any(NEWS_FOLDER.fullmatch(name) or PRESS_FOLDER.fullmatch(name) for name in folders)
    if any(map(_LISTING.fullmatch, folders[-2:])) and leaf_words <= _LONGEST_TAG:
        return "news_index" if in_news else "index"
    if in_news or _DATED_PATH.search(address.path) or _ANNOUNCES.search(heading):
        return "story"
    if _PLANNING.search(heading):
        return "planning_document"

    is_a_list = _MANY_SITES.search(heading) or (_is_site_folder(leaf) and not address.query)
    if is_a_list and not find_codes(heading):
        return "facility_index"
    if any(map(_is_site_folder, folders)) and len(heading.split()) <= _LONGEST_NAME_IN_FOLDER:
        return "facility_page"
    return None


def _is_site_folder(name: str) -> bool:
    return name == "colocation" or SITE_FOLDER.fullmatch(name) is not None


def _type_by_content(page: Page, leaf: str, heading: str) -> str:
    """Go by the page's structured data and the wording of its heading."""
    types = set().union(*map(types_of, page.jsonld))
    if types & ARTICLE_TYPES:
        return "story"
    if find_codes(heading):
        return "facility_page"

    words = len(heading.split())
    names_a_site = _ONE_SITE.search(heading)
    tells_of_plans = names_a_site and _PROJECT.search(heading)
    has_long_slug = len(leaf.split("-")) > _LONGEST_SITE_SLUG
    if words >= _SHORTEST_HEADLINE and (has_long_slug or tells_of_plans):
        return "story"
    if names_a_site and words <= _LONGEST_NAME:
        return "facility_page"
    if page.meta("article:published_time"):
        return "story"
    if not leaf:
        return "index"
    return "facility_page" if "place" in types else "other"


def _story_type(heading: str, in_press: bool) -> str:
    if in_press:
        return "press_release"
    if _PLANNING.search(heading):
        return "planning_document"
    if _EXPANSION.search(heading):
        return "expansion"
    return "project" if _PROJECT.search(heading) else "news_article"
