"""The items of an RSS, Atom or JSON feed: a link, and the few hints that may stand in for its page.

XML feeds are scanned, not parsed, since many are not well formed. feedparser forgives them too, but
it damages links with a bare ampersand and takes quadratic time: see `benchmarks/feeds.py`.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from w3lib.encoding import html_to_unicode

from dci_scrapy.extract.html_limits.nesting import ATTRIBUTES, without_tags
from dci_scrapy.extract.markup import unescape
from dci_scrapy.extract.packed import unpack
from dci_scrapy.extract.page import absolute_url, base_url
from dci_scrapy.extract.values import clean
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.text.dates import read_timestamp

FEED_BYTES_MAX = 10 * 2**20
HINT_MAX = 400  # no more of a publisher's text is ever stored
_MARKUP_MAX = 20_000  # characters of one field that are read
_WORDPRESS_TAIL = re.compile(r"(\[(…|\.\.\.)\] ?)?(The post .{1,300} (appeared first|first appeared) on .{1,120})?$")

_ROOT_TAGS = ("rss", "rdf", "feed")
_ITEM_TAGS = ("item", "entry")
# In each of these lists the best comes first.
_TITLE_TAGS = ("title", "dc:title", "media:title")
_DATE_TAGS = ("pubdate", "published", "issued", "dcterms:issued", "dc:date", "updated", "modified")
_SUMMARY_TAGS = (
    "description",
    "summary",
    "dc:description",
    "content:encoded",
    "content",
    "media:description",
)
_LINK_TAGS = ("feedburner:origlink", "link")
_ID_TAGS = ("guid", "id")
_FOREIGN_TAGS = (
    "source",
    "image",
    "author",
)  # the titles and links inside these are not the item's
_FIELD_TAGS = {*_TITLE_TAGS, *_DATE_TAGS, *_SUMMARY_TAGS, *_LINK_TAGS, *_ID_TAGS, *_FOREIGN_TAGS}

_CDATA = r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)"
_COMMENT = r"<!--.*?(?:-->|\Z)"
_TAG = re.compile(
    rf"{_CDATA}|{_COMMENT}|<(?P<end>/?)(?P<name>[a-zA-Z][\w:.-]*+)(?P<rest>{ATTRIBUTES})>?",
    re.DOTALL,
)
_VERBATIM = re.compile(_CDATA, re.DOTALL)
_ATTRIBUTE = re.compile(r"""([\w:.-]++)(?:\s*+=\s*+(?:"([^"]*+)|'([^']*+)|([^\s>]*+)))?""")


class FeedItem(NamedTuple):
    """One story that a feed lists."""

    url: str
    hints: dict[str, str]  # title, published and summary


class _Element(NamedTuple):
    """One XML element, as it is written."""

    attributes: str
    content: str = ""

    def attribute(self, wanted: str) -> str | None:
        for name, *spellings in _ATTRIBUTE.findall(self.attributes):
            if name.lower() == wanted:
                return unescape("".join(spellings))
        return None

    def text(self) -> str:
        # Splitting leaves the CDATA sections, which hold no escapes, at the odd places.
        parts = _VERBATIM.split(self.content[:_MARKUP_MAX])
        parts[::2] = map(unescape, parts[::2])
        return "".join(parts).strip()

    def base(self, outer: str) -> str:
        """Returns the URL that links in this element are relative to."""
        return base_url(outer, self.attribute("xml:base"))


class _XmlItem:
    """The fields of one `<item>` or `<entry>`, collected tag by tag."""

    def __init__(self, base: str) -> None:
        self.base = base
        self.fields: dict[str, list[_Element]] = {}
        self._open_tag: re.Match[str] | None = None

    def take(self, tag: re.Match[str], name: str) -> None:
        if self._open_tag is not None:
            if tag["end"] and tag["name"].lower() == self._open_tag["name"].lower():
                content = tag.string[self._open_tag.end() : tag.start()]
                self.fields.setdefault(name, []).append(_Element(self._open_tag["rest"], content))
                self._open_tag = None
        elif tag["rest"].endswith("/") or (name == "link" and "href" in tag["rest"]):
            self.fields.setdefault(name, []).append(_Element(tag["rest"]))
        elif not tag["end"]:
            self._open_tag = tag

    def url(self) -> str | None:
        """Returns the item's own page, not its comments or enclosure.

        Failing that, an id that is a URL.
        """
        for link in self._elements(_LINK_TAGS):
            relation = link.attribute("rel") or "alternate"
            media_type = link.attribute("type") or "text/html"
            url = absolute_url(link.base(self.base), link.attribute("href") or link.text())
            if url and relation == "alternate" and "html" in media_type:
                return url
        for identifier in self._elements(_ID_TAGS):
            url = absolute_url("", identifier.text())
            if url and (identifier.attribute("ispermalink") or "").lower() != "false":
                return url
        return None

    def first_text(self, tags: tuple[str, ...]) -> str:
        for element in self._elements(tags):
            text = _plain_text(element.text())
            if text:
                return text
        return ""

    def _elements(self, tags: tuple[str, ...]) -> Iterator[_Element]:
        for tag in tags:
            yield from self.fields.get(tag, ())


def read_feed(body: bytes, url: str, content_type: str = "") -> list[FeedItem]:
    """Lists a feed's items that have a link. Raises Unreadable."""
    body = unpack(body)
    if len(body) > FEED_BYTES_MAX:
        raise Unreadable("too_large", f"The feed is larger than {FEED_BYTES_MAX // 2**20} MB")
    _, text = html_to_unicode(content_type, body)
    if text.lstrip().startswith("{"):
        return list(_read_json_feed(text, url))
    return list(_read_xml_feed(text, url))


def _read_xml_feed(text: str, feed_url: str) -> Iterator[FeedItem]:
    if "<!ENTITY" in text:
        raise Unreadable("xml_entities", "The feed declares XML entities, which are never expanded")
    for item in _xml_items(text, feed_url):
        url = item.url()
        if url:
            hints = _hints(
                item.first_text(_TITLE_TAGS),
                item.first_text(_DATE_TAGS),
                item.first_text(_SUMMARY_TAGS),
            )
            yield FeedItem(url, hints)


def _xml_items(text: str, feed_url: str) -> Iterator[_XmlItem]:
    """Yields each item that is finished, by its end tag or by the next item."""
    tags = (tag for tag in _TAG.finditer(text) if tag["name"])
    root = _find_root(tags)
    root_prefix = root["name"].lower().rpartition(":")[0]
    own_prefixes = {root_prefix, "rss", "atom", "a10"}
    feed_base = _Element(root["rest"]).base(feed_url)
    item: _XmlItem | None = None
    for tag in tags:
        name = tag["name"].lower()
        prefix, _, local_name = name.rpartition(":")
        if prefix in own_prefixes:
            name = local_name
        if name in _ITEM_TAGS:
            if item:
                yield item
            item = None if tag["end"] else _XmlItem(_Element(tag["rest"]).base(feed_base))
        elif item and name in _FIELD_TAGS:
            item.take(tag, name)


def _find_root(tags: Iterator[re.Match[str]]) -> re.Match[str]:
    for tag in tags:
        if tag["name"].lower().rpartition(":")[2] in _ROOT_TAGS:
            return tag
    raise Unreadable("not_a_feed", "The reply is not RSS, Atom or a JSON Feed")


def _read_json_feed(text: str, feed_url: str) -> Iterator[FeedItem]:
    try:
        feed = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable("not_a_feed", f"The reply is broken JSON: {error}") from None
    if "jsonfeed.org" not in _first_string(feed, "version") or not isinstance(feed.get("items"), list):
        raise Unreadable("not_a_feed", "The reply is JSON, but no JSON Feed")
    for item in feed["items"]:
        if not isinstance(item, dict):
            continue
        url = absolute_url(feed_url, _first_string(item, "url")) or absolute_url("", _first_string(item, "id"))
        url = url or absolute_url(feed_url, _first_string(item, "external_url"))
        if url:
            title = _plain_text(_first_string(item, "title"))
            date = _first_string(item, "date_published", "date_modified")
            summary = _plain_text(_first_string(item, "summary", "content_text", "content_html"))
            yield FeedItem(url, _hints(title, date, summary))


def _first_string(fields: dict[str, Any], *names: str) -> str:
    for name in names:
        value = fields.get(name)
        if isinstance(value, str) and value.strip():
            return value[:_MARKUP_MAX]
    return ""


def _plain_text(html: str) -> str:
    return clean(unescape(without_tags(html)))


def _hints(title: str, date: str, summary: str) -> dict[str, str]:
    published = read_timestamp(date)
    # The tail is looked for only where it could reach into what is kept.
    summary = _WORDPRESS_TAIL.sub("", summary[: HINT_MAX * 3]).strip()
    hints = {
        "title": _clip(title),
        "published": published.isoformat() if published else "",
        "summary": _clip(summary),
    }
    return {name: value for name, value in hints.items() if value}


def _clip(text: str) -> str:
    """Cuts a long text between words, so that no figure loses its last digits."""
    if len(text) <= HINT_MAX:
        return text
    return text[:HINT_MAX].rpartition(" ")[0]
