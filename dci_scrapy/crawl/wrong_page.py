"""Recognises a body that is not the page that was asked for, although the server called it a success."""

import re
from urllib.parse import urlsplit

from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.extract.page import Page
from dci_scrapy.model.events import NotThePage
from dci_scrapy.text.patterns import one_of
from dci_scrapy.text.titles import LONGEST_TITLE, split_title

NOTICE_CHARS_MAX = 4000  # of visible text
HEADLINE_WORDS_MIN = 3
HEADLINE_SHARE_MIN = 0.3  # of a feed item's words, that its page must have somewhere
END_BYTES = 4096  # within which whole HTML closes

_CONSENT = one_of(
    r"before you (?:continue|go on)(?: to .{1,40})?|bevor sie (?:fortfahren|zu .{1,30} weitergehen)",
    r"avant (?:de continuer|d'accéder à .{1,30})|antes de (?:continuar|ir a .{1,30})|prima di continuare",
    r"voordat je verdergaat(?: naar .{1,30})?",
    r"we (?:value|care about|respect) your privacy|your privacy(?: choices| matters| is important to us)?",
    r"(?:we|this (?:web)?site) uses? cookies|(?:cookie|privacy)[ -](?:consent|wall|gate|preferences)",
    r"(?:manage )?(?:your )?consent(?: required)?|please (?:accept|enable) cookies",
    r"wir (?:verwenden|nutzen) cookies|(?:cookie-)?(?:zustimmung|einwilligung)|ihre privatsphäre",
    r"nous (?:utilisons des cookies|respectons votre vie privée)|(?:utilizamos|usamos) cookies",
    r"valoramos [ts]u privacidad|cookiemelding|cookiewall",
)
_NOTICE = one_of(
    r"(?:we(?:'re| are) )?(?:(?:site|website) )?(?:is )?(?:currently |temporarily )?"
    r"(?:down for|under|undergoing|scheduled) (?:scheduled )?maintenance",
    r"maintenance mode|we(?:'ll| will) be (?:right )?back(?: soon| shortly)?|wartungsarbeiten|site en maintenance",
    r"(?:service|site|website) (?:is )?(?:temporarily )?unavailable|something went wrong|an error (?:has )?occurred",
    r"(?:please )?(?:subscribe|log ?in|sign ?in|register) to (?:continue|read|keep)(?: reading| more| on)?",
)
_ABOUT_PRIVACY = re.compile(r"privacy|cookie|consent|datenschutz", re.IGNORECASE)
_GATE_ADDRESS = re.compile(r"consent|cookie|gdpr|log-?in|sign-?in|\bsso\b|\bauth|captcha|challenge|maintenance")
_LONG_WORD = re.compile(r"[a-z0-9à-öø-ÿ]{4,}")


def wrong_page(page: Page, extraction: Extraction) -> NotThePage | None:
    """Returns why this is not the page, or None if it is."""
    for issue in extraction.issues:
        if issue.code == "challenge_page":
            return NotThePage(issue.code, issue.message)
    if extraction.unreadable or extraction.soft_404 or not page.is_html or page.doc.meta.get("fromFeed"):
        return None
    is_asked_for = page.doc.url == page.url and _ABOUT_PRIVACY.search(urlsplit(page.url).path)
    if not is_asked_for and _is_headed(page, _CONSENT):
        return NotThePage("consent_page", "This asks for consent to cookies, and is not the page that was asked for")
    if _is_headed(page, _NOTICE):
        return NotThePage("notice_page", "This is a notice, and not the page that was asked for")
    if _lacks_headline(page, str(page.doc.meta.get("title") or "")):
        return NotThePage("not_the_story", "This page says nothing of what its feed item says")
    return None


def is_gate(url: str) -> bool:
    """Whether an address is that of a consent, login or maintenance page."""
    parts = urlsplit(url.lower())
    return _GATE_ADDRESS.search(f"{parts.hostname}{parts.path}") is not None


def is_cut_off(page: Page) -> bool:
    """Whether HTML that opens properly never closes."""
    body = page.doc.body
    if not page.is_html or b"<html" not in body[:END_BYTES].lower():
        return False
    end = body[-END_BYTES:].lower()
    return b"</html" not in end and b"</body" not in end


def _is_headed(page: Page, pattern: re.Pattern[str]) -> bool:
    """Whether the page as a whole is about this. A banner on a real page is not."""

    def says_so(heading: str) -> bool:
        return pattern.fullmatch(heading.replace("’", "'").strip(" .!…")) is not None

    title_parts = split_title(page.title)
    if title_parts and says_so(title_parts[0]):
        return True
    return says_so(page.h1[:LONGEST_TITLE]) and len(page.tree.css("h1")) == 1 and len(page.text) < NOTICE_CHARS_MAX


def _lacks_headline(page: Page, headline: str) -> bool:
    words = set(_LONG_WORD.findall(headline.lower()))
    if len(words) < HEADLINE_WORDS_MIN:
        return False

    def has_them(text: str) -> bool:
        lowered = text.lower()
        return sum(word in lowered for word in words) >= len(words) * HEADLINE_SHARE_MIN

    # The headings nearly always settle it, and are far cheaper than the text.
    return not has_them(f"{page.title} {page.h1} {page.meta('og:title')}") and not has_them(page.text)
