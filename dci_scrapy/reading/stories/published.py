"""Finds the day on which a story was published, among the other dates that its page carries."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.text.dates import read_date

_PUBLISHED_TAGS = ("article:published_time", "parsely-pub-date", "dcterms.issued", "dc.date.issued", "pubdate")
_VAGUE_TAGS = ("datePublished", "date", "dc.date", "dcterms.date")
_STORY_TYPES = ("Article", "Posting", "PressRelease", "Report")
_EARLIEST = "1990"  # an empty date is often written as 1970 or as year 1
_TIMES_TRIED = 10
_LABEL_CHARS = 40


def read_published(page: Page, words: Lexicon) -> str | None:
    """Take the first date that is the story's own, from the surest source to the least sure."""
    if not page.is_html:
        return None
    for stamp in _stamps(page, words):
        day = day_of(stamp)
        if day:
            return day
    return None


def day_of(stamp: object) -> str | None:
    day = read_date(str(stamp)) if stamp else None
    return day if day and day >= _EARLIEST else None


def _stamps(page: Page, words: Lexicon) -> Iterator[object]:
    for name in _PUBLISHED_TAGS:
        yield page.meta(name)
    for node in page.jsonld:
        if any(kind in str(node.get("@type")) for kind in _STORY_TYPES):
            yield node.get("datePublished")
    for element in page.tree.css('[itemprop~="datePublished"]:not(aside *)')[:1]:
        yield element.attributes.get("datetime") or element.attributes.get("content") or element.text()
    for node in page.jsonld:
        if "WebPage" in str(node.get("@type")):
            yield node.get("datePublished")
    times = page.tree.css("article time:not(aside *, a *), main time:not(aside *, a *)") or page.tree.css(
        "article time"
    )
    labelled = [(_label(time, words), time) for time in times[:_TIMES_TRIED]]
    yield from (_stamp(time) for label, time in labelled if label == "published")
    for name in _VAGUE_TAGS:
        yield page.meta(name)
    yield from (_stamp(time) for label, time in labelled if label == "")


def _stamp(time: LexborNode) -> str:
    return time.attributes.get("datetime") or time.text()


def _label(time: LexborNode, words: Lexicon) -> str:
    """Return `published`, `updated` or nothing, by the element's attributes or the words before its date."""
    attributes = time.attributes
    names = f"{attributes.get('itemprop')} {attributes.get('class')}".lower()
    if "publish" in names:
        return "published"
    if "modif" in names or "update" in names:
        return "updated"
    previous = time.prev
    if previous is not None and not previous.text().strip():
        previous = previous.prev
    before = previous.text()[-_LABEL_CHARS:] if previous is not None and previous.tag != "time" else ""
    labels = words.vocabulary.find(f"{before} {time.text()[:_LABEL_CHARS]}").named("published", "updated")
    return labels[-1].name if labels else ""
