"""Takes a story's headline and own paragraphs from its page, without menus and teasers."""

import re
from collections import Counter
from itertools import accumulate
from urllib.parse import urlsplit

from selectolax.lexbor import LexborNode

from dci_scrapy.extract.blocks import Block, Box
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.walk import lay_out
from dci_scrapy.reading.language_of import language_of
from dci_scrapy.reading.stories.lexicon import Lexicon, lexicon
from dci_scrapy.reading.stories.published import day_of, read_published
from dci_scrapy.reading.stories.story import TEXT_MAX, TITLE_MAX, Story
from dci_scrapy.text.places import country_name

_SITE_NAME = re.compile(r" [|•·] .*$| [-–—] (?:\S+ ?){1,4}$")
_NOT_THE_STORY = re.compile(
    r"related|recommend|trending|popular|sidebar|comment|teaser|caption|newsletter|promo|advert|byline|author|share"
    r"|social|breadcrumb|paywall|subscri|read-?more|credit|consent|cookie|modal|banner|alert",
    re.I,
)
_NOT_PROSE_TAGS = frozenset({"figure", "figcaption", "button", "label", "td", "th"})
_HEADINGS_TRIED = 50
_PARAGRAPHS_TRIED = 400
_BLOCKS_READ = 1500
_PROSE_CHARS = 80
_SHORTEST_STANDFIRST = 25
_LONGEST_LABEL = 60  # characters of a heading such as "More in Construction"
_MOST_LEVELS_UP = 2
_LEVELS_CHECKED = 5
# These domains are sold worldwide, so they say nothing of the publisher's country.
_VANITY_DOMAINS = frozenset({"AI", "IO", "CO", "TV", "FM", "ME", "LY", "TO", "CC", "WS", "GG"})


def read_story(page: Page, *, on_topic: bool = False) -> Story:
    """Read a story's page, or the feed item that stands in for it."""
    hints = page.doc.meta
    summary = hints.get("summary") or ""
    story = Story(hints.get("title") or "", summary, "feed", day_of(hints.get("published")), summary)
    story.on_topic = on_topic
    story.country = publisher_country(page)
    if hints.get("fromFeed"):
        return story
    story.medium = "article"
    story.declared_language = page.lang
    story.title = (_headline(page) or story.title)[:TITLE_MAX]
    story.description = (page.meta("og:description") or page.meta("description") or summary)[:TEXT_MAX]
    blocks = _prose_blocks(page, story.title)
    sample = " ".join([story.title, *[block.text for block in blocks[:6]]])
    words = lexicon(language_of(sample, page.lang) or "en")
    story.text = "\n".join(_own_paragraphs(blocks, story.title, words)) or story.description
    if story.description and not _is_repeated(story.description, story):
        story.text = _with_standfirst(story)
    story.published = read_published(page, story)
    return story


def publisher_country(page: Page) -> str | None:
    """Return the country of the page's domain or locale. Templates declare `en-US` everywhere."""
    host = urlsplit(page.canonical or page.url).hostname or ""
    ending = host.rpartition(".")[2].upper().replace("UK", "GB")
    if len(ending) == 2 and ending not in _VANITY_DOMAINS and country_name(ending):
        return ending
    region = page.locale.partition("-")[2].upper()
    return region if region in ("CA", "AU", "NZ", "MX", "CL", "BR", "CH", "AT") else None


def _headline(page: Page) -> str:
    """Take the heading that opens as the page's title does, since a page may have a dozen."""
    if not page.is_html:
        return ""
    full_title = " ".join((page.meta("og:title") or page.title).split())[:TITLE_MAX]
    title = _SITE_NAME.sub("", full_title)
    headings = [" ".join(node.text(separator=" ").split()) for node in page.tree.css("h1")[:_HEADINGS_TRIED]]
    opening = title[: len(title) * 2 // 3]
    for heading in headings:
        if heading and opening in heading:
            return heading
    long_headings = [heading for heading in headings if len(heading.split()) > len(title.split()) + 2]
    return long_headings[0] if long_headings and len(title.split()) <= 4 else title


def _prose_blocks(page: Page, title: str) -> list[Block]:
    """Lay out only the part of the page that holds the story, which saves most of the time."""
    container = _container(page) if page.is_html else None
    blocks = lay_out(container).blocks if container else page.blocks
    offsets = [0, *accumulate(len(block.text) for block in blocks)]
    own = [block for block in blocks[:_BLOCKS_READ] if not block.link and not _is_furniture(block.box, offsets)]
    headed = [number for number, block in enumerate(own) if block.heading and title[:30] in block.text]
    if headed:
        return own[headed[0] + 1 :]
    return _standfirst(page, title, container) + own if container else own


def _standfirst(page: Page, title: str, container: LexborNode) -> list[Block]:
    """Find the summary that stands between the headline and the element that holds the text."""
    found: list[Block] = []
    is_below_headline = page.tree.css_first("h1") is None
    for node in page.tree.css("h1, h2, p")[:_PARAGRAPHS_TRIED]:
        text = node.text(separator=" ")
        if node.tag == "h1":
            is_below_headline = True
            if title[:30] in " ".join(text.split()):
                found = []
        elif is_below_headline and len(text) >= _PROSE_CHARS:
            holders = _holders(node)
            if any(holder.mem_id == container.mem_id for holder in holders):
                break
            if not any(map(_is_beside_the_story, holders[:_LEVELS_CHECKED])):
                found += [block for block in lay_out(node).blocks if not block.link]
    return found[:2]


def _holders(node: LexborNode | None) -> list[LexborNode]:
    """List an element and those around it, the innermost first."""
    holders = []
    while node is not None and node.tag != "html":
        holders.append(node)
        node = node.parent
    return holders


def _is_beside_the_story(node: LexborNode) -> bool:
    if node.tag in ("aside", "footer", "nav", "figure", "a", "dialog", "noscript"):
        return True
    attributes = node.attributes
    names = f"{attributes.get('class')} {attributes.get('id')}"
    return node.tag != "body" and ("hidden" in attributes or _NOT_THE_STORY.search(names) is not None)


def _container(page: Page) -> LexborNode | None:
    """Find the element whose paragraphs hold the most prose. Its parent counts where the prose is split."""
    sizes: Counter[int] = Counter()
    nodes: dict[int, LexborNode] = {}
    for paragraph in page.tree.css("p, main li, article li")[:_PARAGRAPHS_TRIED]:
        length = len(paragraph.text(deep=False)) or len(paragraph.text()) // 2
        if length < _PROSE_CHARS:
            continue
        node, share = paragraph.parent, 1.0
        if paragraph.tag == "li" and node is not None:
            node, share = node.parent, 0.5
        for _ in range(_MOST_LEVELS_UP + 1):
            if node is None or node.tag == "html":
                break
            if _is_beside_the_story(node):
                share /= 5
            nodes[node.mem_id] = node
            sizes[node.mem_id] += round(length * share)
            node, share = node.parent, share * 0.7
    if not sizes:
        return None
    return nodes[sizes.most_common(1)[0][0]]


def _is_furniture(box: Box | None, offsets: list[int]) -> bool:
    """Tell whether a box lies in a menu, a caption or a teaser. A wrapper that holds most of the text is none."""
    if box is not None and box.landmark not in ("", "header", "form"):
        return True
    while box is not None and box.parent is not None:
        if box.tag in _NOT_PROSE_TAGS or (box.classes and _NOT_THE_STORY.search(box.classes)):
            size = offsets[box.end] - offsets[box.first]
            if size < offsets[-1] / 2 or (box.end - box.first == 1 and size < offsets[-1]):
                return True
        box = box.parent
    return False


def _own_paragraphs(blocks: list[Block], title: str, words: Lexicon) -> list[str]:
    """Take the text up to a heading such as "More in Construction", without teasers and bylines."""
    paragraphs: list[str] = []
    length = 0
    for block in blocks:
        text = block.text.removeprefix(title).strip()
        label = _label(text, words)
        if length > TEXT_MAX or (paragraphs and "story_end" in label):
            break
        is_prose = len(text) >= _SHORTEST_STANDFIRST or text.endswith(".") or len(blocks) == 1
        if is_prose and label.isdisjoint(("teaser", "by", "updated", "published")):
            paragraphs.append(text)
            length += len(text)
    return paragraphs


def _label(text: str, words: Lexicon) -> set[str]:
    """Return the terms that open a line which is no sentence, or that stand before its colon."""
    opening = text[:_LONGEST_LABEL]
    if len(text) < _LONGEST_LABEL and not text.endswith("."):
        return {term.name for term in words.vocabulary.find(text) if term.start == 0}
    if ":" in opening:
        return set(words.terms_of(opening.partition(":")[0].strip()) & {"teaser"})
    return set()


def _is_repeated(description: str, story: Story) -> bool:
    opening = " ".join(description.split())[:40].casefold()
    return opening in f"{story.title} {story.text[:2000]}".casefold()


def _with_standfirst(story: Story) -> str:
    """Add the publisher's summary after the lead, where it is about this story and not the whole site."""
    summary_words = set(story.description.casefold().split())
    shared = [word for word in story.title.casefold().split() if len(word) > 4 and word in summary_words]
    if len(shared) < 2:
        return story.text
    first, _, rest = story.text.partition("\n")
    return f"{first}\n{' '.join(story.description.split())}\n{rest}"
