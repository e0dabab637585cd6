"""Sitemaps in the forms that sitemaps.org allows: XML, an index, a list of URLs, or a feed.

XML is scanned, not parsed: a parser either refuses a bare ampersand or damages the URL that holds it.
"""

import html
import re
from dataclasses import dataclass, field

from w3lib.encoding import html_to_unicode

from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.packed import unpack
from dci_scrapy.model.errors import Unreadable

_LONGEST_LASTMOD = 40  # characters

_ROOT = re.compile(r"<(?P<prefix>(?:[\w.-]{1,40}:)?)(?P<name>urlset|sitemapindex)[\s>/]")
_FEED_END = re.compile(r"</(?:[\w.-]{1,40}:)?(?:rss|rdf|feed)\s*>|\}\s*+\Z", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});")


@dataclass(slots=True)
class Sitemap:
    """What one sitemap lists: pages, or other sitemaps if it is an index."""

    is_index: bool = False
    entries: list[tuple[str, str | None]] = field(default_factory=list)  # (URL, lastmod)
    malformed: bool = False  # it has a bare ampersand
    truncated: bool = False


def read_sitemap(body: bytes, url: str = "", content_type: str = "") -> Sitemap:
    """Reads a sitemap in any of its forms. Raises Unreadable."""
    body = unpack(body)
    _, text = html_to_unicode(content_type, body)
    text = _COMMENT.sub("", text)
    root = _ROOT.search(text)
    if root:
        return _read_xml(text, root["prefix"], root["name"])
    lines = text.split()
    if lines and all(line.startswith(("http://", "https://")) for line in lines):
        return Sitemap(entries=[(line, None) for line in lines])
    try:
        items = read_feed(body, url, content_type)
    except Unreadable:
        raise Unreadable("not_a_sitemap", "The reply is not a sitemap") from None
    # An item's date is that of its publication, so it cannot show that the page is unchanged.
    return Sitemap(entries=[(item.url, None) for item in items], truncated=not _FEED_END.search(text))


def _read_xml(text: str, prefix: str, root_name: str) -> Sitemap:
    sitemap = Sitemap(is_index=root_name == "sitemapindex")
    escaped_prefix = re.escape(prefix)
    value = rf"<{escaped_prefix}(loc|lastmod)\s*>\s*+(?:<!\[CDATA\[([^<>]*)\]\]>|([^<]*+))\s*+</"
    entry_end = rf"</{escaped_prefix}(?:url|sitemap)\s*>"
    url = lastmod = ""
    for tag, verbatim, escaped in re.findall(f"{value}|{entry_end}", text):
        if tag == "lastmod":
            lastmod = (verbatim or escaped).strip()[:_LONGEST_LASTMOD]
        elif tag == "loc":
            url = (verbatim or _unescape(escaped, sitemap)).strip()
        else:
            if url:
                sitemap.entries.append((url, lastmod or None))
            url = lastmod = ""
    has_content = bool(sitemap.entries or url)
    sitemap.truncated = has_content and f"</{prefix}{root_name}" not in text
    return sitemap


def _unescape(text: str, sitemap: Sitemap) -> str:
    """Undoes XML's own escapes, and notes a bare ampersand. `&copy=3` is a parameter, not a ©."""
    if "&" not in text:
        return text
    unescaped, entities = _ENTITY.subn(lambda entity: html.unescape(entity[0]), text)
    if entities < text.count("&"):
        sitemap.malformed = True
    return unescaped
