"""Finds the day on which a story was published, among the other dates that its page carries."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import chain
from typing import Any

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.story import Story
from dci_scrapy.text.dates import find_dates, read_date

_PUBLISHED_TAGS = ("article:published_time", "parsely-pub-date", "dcterms.issued", "dc.date.issued", "pubdate")
_VAGUE_TAGS = ("datePublished", "date", "dc.date", "dcterms.date")
_STORY_TYPES = ("Article", "Posting", "PressRelease", "Report")
_OWN_TIMES = "article time:not(aside *, a *), main time:not(aside *, a *)"
_EARLIEST = "1990"  # an empty date is often written as 1970 or as year 1
_CLOCK_MARGIN = timedelta(days=730)  # a later date is a placeholder, even if the clock is wrong
_TITLE_CHARS = 30
_TIMES_TRIED = 10
_LABEL_CHARS = 40


def read_published(page: Page, story: Story) -> str | None:
    """Take the first date that is the story's own, from the surest source to the least sure."""
    latest = (page.doc.fetched_at + _CLOCK_MARGIN).date().isoformat()
    stamps = _stamps(page, story) if page.is_html else []
    for stamp in chain(stamps, [page.doc.meta.get("published")], _written_days(story)):
        day = day_of(stamp)
        if day and day <= latest:
            return day
    return None


def day_of(stamp: object) -> str | None:
    day = read_date(str(stamp)) if stamp else None
    return day if day and day >= _EARLIEST else None


def _stamps(page: Page, story: Story) -> Iterator[object]:
    """Yield the dates of the page's markup, but not those of updates, of teasers or of the whole site."""
    yield from map(page.meta, _PUBLISHED_TAGS)
    yield from _structured_stamps(page, story)
    times = page.tree.css(_OWN_TIMES) or page.tree.css("article time")
    by_label = defaultdict(list)
    for time in times[:_TIMES_TRIED]:
        by_label[_label(time, story.lexicon)].append(time)
    yield from map(_stamp, by_label["published"])
    yield from map(page.meta, _VAGUE_TAGS)
    yield from map(_stamp, by_label[""])


def _structured_stamps(page: Page, story: Story) -> Iterator[object]:
    """Yield each `datePublished`: the article's in JSON-LD, then in microdata, then the web page's."""
    articles = _nodes_of_type(page, _STORY_TYPES)
    own = [node for node in articles if story.title[:_TITLE_CHARS] in str(node.get("headline"))]
    for node in own or articles[:1]:
        yield node.get("datePublished")
    element = page.tree.css_first('[itemprop~="datePublished"]:not(aside *)')
    if element is not None:
        yield element.attributes.get("datetime") or element.attributes.get("content") or element.text()
    for node in _nodes_of_type(page, ("WebPage",)):
        yield node.get("datePublished")


def _nodes_of_type(page: Page, kinds: tuple[str, ...]) -> list[dict[str, Any]]:
    return [node for node in page.jsonld if any(kind in str(node.get("@type")) for kind in kinds)]


def _written_days(story: Story) -> Iterator[str]:
    """Yield the whole dates of the dateline, which is all that many press releases have."""
    for date in find_dates(story.dateline.text):
        if len(date.value) == len("2028-03-14"):
            yield date.value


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
