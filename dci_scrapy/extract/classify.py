"""What kind of page this is, judged from its address and headings before anything costlier."""

import re
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.text.challenges import is_challenge_title
from dci_scrapy.text.codes import find_codes
from dci_scrapy.text.patterns import one_of

_SEPARATOR = re.compile(r"\s[-–—·•»]\s|\s?[|:]\s?")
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

_NEWS_SECTION = one_of(
    r"news\w*|blogs?|articles?|stories|story|insights?|posts?|media|analysis|actualites|noticias",
    r"(?:\w+-){0,3}(?:news|updates)",
)
_PRESS_SECTION = one_of(r"press\w*(?:-\w+)*|(?:news|media)-?(?:releases?|cent(?:er|re))|newsroom|announcements?")
_SITE_SECTION = one_of(
    r"(?:our-|all-|global-)?(?:data-?cent(?:er|re)s?(?:-locations?)?|locations?|facilit(?:y|ies)|campus(?:es)?|sites?)",
    r"colocation|dcs?|rechenzentr(?:um|en)|standorte?|centros?-de-datos",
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
    title_parts = _SEPARATOR.split(page.title[:300])
    headings = [heading.replace("’", "'") for heading in (_top_heading(page)[:300], *title_parts)]
    if any(map(_NOT_FOUND_HEADING.fullmatch, headings)):
        return True
    return page.h1 == "404" or ("404" in title_parts and "404" not in page.h1 and not _ONE_SITE.search(page.h1))


def _top_heading(page: Page) -> str:
    if page.h1:
        return page.h1
    second = page.tree.css_first("h2") if page.is_html else None
    if second is not None:
        return " ".join(second.text().split())
    return page.text.strip() if page.format in ("html", "text") and len(page.doc.body) < 500 else ""


def is_challenge(page: Page) -> bool:
    return page.doc.headers.get("cf-mitigated") == "challenge" or is_challenge_title(page.title)


def classify(page: Page) -> str:
    """Name the page's type, such as `facility_page` or `press_release`."""
    if page.is_pdf:
        return "planning_document"
    if page.format in ("json", "xml"):
        return "data"
    address = urlsplit(page.url)
    path = re.sub(r"(/index)?\.(html?|php|aspx?)$", "", address.path.lower())
    *sections, leaf = [part for part in path.split("/") if part] or [""]
    heading = (page.h1 or _SEPARATOR.split(page.title)[0] or str(page.doc.meta.get("title", "")))[:300]
    in_press = any(map(_PRESS_SECTION.fullmatch, sections))
    in_news = in_press or any(map(_NEWS_SECTION.fullmatch, sections))
    is_listing = any(map(_LISTING.fullmatch, sections[-2:])) and leaf.count("-") < 3

    if page.doc.meta.get("fromFeed") or page.doc.meta.get("published"):
        return _story_type(heading, in_press)
    if _NEWS_SECTION.fullmatch(leaf) or (_PRESS_SECTION.fullmatch(leaf) and leaf.count("-") < 2):
        return _story_type(heading, in_press) if "id=" in address.query.lower() else "news_index"
    if is_listing:
        return "news_index" if in_news else "index"
    if in_news or _DATED_PATH.search(path) or _ANNOUNCES.search(heading):
        return _story_type(heading, in_press)
    if _PLANNING.search(heading):
        return "planning_document"
    names_one_site = bool(find_codes(heading))
    if not names_one_site and (_MANY_SITES.search(heading) or (_SITE_SECTION.fullmatch(leaf) and not address.query)):
        return "facility_index"
    if any(map(_SITE_SECTION.fullmatch, sections)) and len(heading.split()) <= 12:
        return "facility_page"
    types = {name for node in page.jsonld for name in types_of(node)}
    tells_of_plans = _PROJECT.search(heading) and _ONE_SITE.search(heading)
    is_headline = (leaf.count("-") >= 5 or tells_of_plans) and len(heading.split()) >= 6 and not names_one_site
    if is_headline or types & ARTICLE_TYPES:
        return _story_type(heading, in_press)
    if names_one_site or (_ONE_SITE.search(heading) and len(heading.split()) <= 8):
        return "facility_page"
    if page.meta("article:published_time"):
        return _story_type(heading, in_press)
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
